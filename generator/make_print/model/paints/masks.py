"""Masks that are made from gradients."""

from make_print.model.frame import Frame, Shape
from make_print.model.paints.colour import Colour, Gradient
from make_print.model.shapes.geometry import Rect


def gradient_mask(gradient: Gradient, area: Rect) -> Frame:
    """It shows as much as the gradient is opaque, and nothing outside `area`."""
    greys = gradient.recoloured(lambda colour: Colour(colour.alpha, colour.alpha, colour.alpha))
    return Frame(area.right, area.bottom, (Shape(area.path, greys),), area.path)
