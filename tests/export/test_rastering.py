"""Pictures are drawn by workers, and are the same whoever draws them."""

import pytest
from PIL import Image

from make_print.export.files import pdf_of
from make_print.model.frame import Frame, Shape
from make_print.model.paints.colour import BLACK, Colour
from make_print.model.shapes.geometry import Rect
from make_print.render.raster import Raster
from make_print.run.export import ExportOptions, export_showing
from make_print.run.options import Options
from make_print.run.parallel import workers
from support import deck, image_bytes

FRONT = """<card shape="{{ shape }}" padding="5mm"><column>
  <text>{{ card.name }}</text><image src="a.png" height="9mm"/></column></card>"""
FILES = {"art/a.png": image_bytes(Image.radial_gradient("L"))}


def exported(desk, wanted, bleed=None):
    options = Options(out=desk.out, bleed=bleed)
    result = export_showing(desk.game, wanted, options, lambda *_: None)
    assert result.ok, result.diagnostics
    return {file.path: file.path.read_bytes() for file in result.files}


@pytest.mark.parametrize("way", ["fork", "spawn"])
@pytest.mark.parametrize(
    ("wanted", "bleed", "shape"),
    [
        (ExportOptions("png", transparent=True), "3mm", "round"),
        (ExportOptions("tts"), None, "rect"),
        (ExportOptions("web"), None, "round"),
    ],
)
def test_the_bytes_do_not_depend_on_who_drew(
    desk, start_workers, monkeypatch, way, wanted, bleed, shape
):
    desk.write(FILES | deck("[a, b, c, d]", FRONT, f"size: 1.25in, shape: {shape}"))
    monkeypatch.setattr(workers, "cores", lambda: 1)
    alone = exported(desk, wanted, bleed)
    replies = start_workers(way)
    assert exported(desk, wanted, bleed) == alone
    # Only pictures go one to a batch, so only they reach a fourth.
    assert 3 in replies


def test_a_page_drawn_in_strips_is_the_same_page():
    shapes = (
        Shape(Rect(5, 5, 60, 90).path, BLACK),
        Shape(Rect(20, 30, 95, 50).path, Colour(1, 0, 0)),
    )
    with Raster(pdf_of([Frame(100, 100, shapes)])) as raster:
        whole, parted = raster.page(0, (50, 71)), raster.in_strips(0, (50, 71), 3)
    assert parted.tobytes() == whole.tobytes() and len(whole.getcolors()) > 2
