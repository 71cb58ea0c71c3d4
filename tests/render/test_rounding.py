"""Rounding error, which differs between systems and Pythons, must not reach the operators."""

from make_print.model.frame import Frame, Placed, Shape
from make_print.model.paints.colour import BLACK, Stroke
from make_print.model.shapes.geometry import Matrix, Rect
from make_print.render.content import Content
from make_print.render.pdf_file import PdfFile
from make_print.render.resources import Resources


def operators(error):
    halfway = 0.0625 + error
    shape = Shape(Rect(error, halfway, 5, 5).path, None, Stroke(BLACK, halfway / 2))
    inner = Frame(5, 5, (shape,))
    turned = Placed(inner, halfway, 0, Matrix(error, 1, -1, error))
    content = Content(Resources(PdfFile((1, 7)), {}, None))
    content.draw_page(Frame(9, 9, (Placed(inner, error), Placed(inner, halfway), turned)))
    return content.data


def test_rounding_error_changes_no_operator():
    assert operators(-1e-13) == operators(0.0) == operators(1e-13)
