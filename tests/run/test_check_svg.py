import pytest

from make_print.resources.svg import raster as svg_raster
from support import deck, page

# Quick when it is small, and endless at the size of a card.
SVG = '<svg viewBox="0 0 9 9"><filter id="f"><feMorphology radius="5"/></filter><rect width="9" height="9" filter="url(#f)"/></svg>'
IMAGE = '<image src="a.svg" width="50mm" height="50mm"/>'


@pytest.mark.slow
@pytest.mark.parametrize("files", [page(IMAGE), deck("[a]", f"<card>{IMAGE}</card>")])
def test_check_finds_an_svg_that_a_build_could_not_draw(desk, monkeypatch, files):
    monkeypatch.setattr(svg_raster, "MOST_SECONDS", 0.2)
    result = desk.check(files | {"art/a.svg": SVG})
    assert not result.ok and "0.2 seconds" in result.diagnostics[-1].message
