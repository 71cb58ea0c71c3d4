"""Text in an SVG has the width and slant that other text has."""

import pytest

from font_making import font, ink, printed, specimen
from support import page

NARROW = {"familyName": "Bars Condensed", "typographicFamily": "Bars", "psName": "BarsCondensed"}
STATIC = {
    "wide": font("I", usWidthClass=5),
    "narrow": font("I", bar=100, names=NARROW, usWidthClass=4),
}
VARIABLE = {"bars": font("I", "variable", axes=("wght", "wdth", "slnt"))}


def drawn(attributes, fonts):
    """A red letter, 20 mm to the em, within black text in the plain face."""
    letter = f'<tspan fill="red" {attributes}>I</tspan>'
    text = f'<text x="2" y="20" font-size="20" font-family="Bars">I{letter}</text>'
    files = page(f'<svg width="60mm" viewBox="0 0 60 25">{text}</svg>')
    files["game.yaml"] += "paper: 100x140mm\n"
    return files | {f"fonts/{name}.ttf": data for name, data in fonts.items()}


@pytest.mark.parametrize(
    ("fonts", "in_svg", "in_text"),
    [
        (STATIC, 'font-family="Bars Condensed"', 'font="Bars Condensed"'),
        (STATIC, 'font-stretch="condensed"', 'font="Bars Condensed"'),
        (STATIC, 'style="font: condensed 20px Bars"', 'font="Bars Condensed"'),
        (VARIABLE, 'font-family="Bars Condensed"', 'font="Bars Condensed"'),
        (VARIABLE, 'font-stretch="75%"', 'font="Bars Condensed"'),
        (
            VARIABLE,
            'font-style="italic" font-weight="700"',
            'font="Bars" italic="true" weight="700"',
        ),
    ],
    ids=["named", "stretch", "shorthand", "instance", "percent", "slant"],
)
def test_it_matches_other_text(desk, fonts, in_svg, in_text):
    expected = ink(printed(desk, specimen("I", in_text, **fonts))[0])
    pdf, faults = printed(desk, drawn(in_svg, fonts))
    assert expected[0] != pytest.approx(4, abs=1)
    assert (ink(pdf), faults) == (pytest.approx(expected, abs=0.4), [])


def test_a_width_that_the_font_lacks_is_named(desk):
    _, faults = printed(desk, drawn('font-stretch="expanded"', STATIC))
    assert faults == ["warning: the font Bars has no expanded, so this SVG's text is plain"]


def test_faces_that_the_rasteriser_cannot_tell_apart_are_named(desk):
    fonts = STATIC | {"narrow": font("I", bar=100, names=NARROW, usWidthClass=5)}
    _, faults = printed(desk, drawn('font-family="Bars Condensed"', fonts))
    assert len(faults) == 1 and "cannot tell wide.ttf and narrow.ttf apart" in faults[0]
