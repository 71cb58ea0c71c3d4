"""Widths, slant axes, named instances and symbol fonts."""

import pytest
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

from font_making import font, ink, opened, printed, saved, specimen


def face(bar, style, menu, **os2):
    names = {"familyName": menu, "typographicFamily": "Bars", "typographicSubfamily": style}
    return font("A", bar=bar, names=names, **os2)


FAMILY = {
    "a": face(100, "Condensed", "Bars Condensed", usWidthClass=3),
    "b": face(150, "Condensed Bold", "Bars Condensed", usWidthClass=3, usWeightClass=700),
    # It does not declare its width.
    "c": face(125, "Narrow", "Bars Narrow"),
    "d": face(50, "Light", "Bars Light", usWeightClass=300),
    "e": face(250, "Caption", "Bars Caption"),
    "f": face(200, "Book", "Bars"),
    "g": face(400, "Bold", "Bars", usWeightClass=700),
}


@pytest.mark.parametrize(
    ("name", "text", "width"),
    [
        ("Bars", "A", 4),
        ("Bars", "**A**", 8),
        ("Bars Condensed", "A", 2),
        ("bars-condensed", "**A**", 3),
        ("Bars Narrow", "A", 2.5),
        ("Bars Caption", "A", 5),
        ("Bars Light", "A", 1),
        ("Bars Light", "**A**", 8),
        ("Bars Condensed Bold", "A", 3),
    ],
)
def test_a_face_is_chosen_by_its_name_and_weight(desk, name, text, width):
    pdf = desk.pdf("sheet", specimen(text, f'font="{name}"', **FAMILY))
    assert ink(pdf)[0] == pytest.approx(width, abs=0.2)


def test_a_normal_width_is_thickened_before_a_condensed_bold_is_used(desk):
    pdf, said = printed(desk, specimen("**A**", b=FAMILY["b"], f=FAMILY["f"]))
    assert ink(pdf)[0] == pytest.approx(4.7, abs=0.2) and "no bold" in said[0]


@pytest.mark.parametrize(
    ("slope", "name", "text", "width"),
    [
        ("slnt", "Bars", "A", 4),
        ("slnt", "Bars", "*A*", 10),
        ("ital", "Bars", "*A*", 9),
        ("slnt", "Bars", "***A***", 22),
        ("slnt", "Bars Condensed", "A", 2),
        ("slnt", "Bars Condensed", "**A**", 14),
        ("slnt", "Bars Poster", "A", 9),
        ("slnt", "Bars Poster", "**A**", 15),
        ("slnt", "Bars Poster", "*A*", 15),
    ],
)
def test_a_variable_fonts_axes_and_instances_are_used(desk, slope, name, text, width):
    poster = ("Poster", {"wght": 550, "wdth": 87.5, slope: 0})
    bars = font("A", "variable", axes=("wght", "wdth", slope), instances=[poster])
    pdf = desk.pdf("sheet", specimen(text, f'font="{name}"', bars=bars))
    assert ink(pdf)[0] == pytest.approx(width, abs=0.25)


def test_a_width_that_a_family_lacks_is_an_unknown_font(desk):
    fault = desk.fault(specimen("A", 'font="Bars Condensed"', bars=font("A")))
    assert fault.message == "unknown font `Bars Condensed`"


def symbol_font(platform, first):
    """It has bars for what `l`, `-` and `Ÿ` are in Windows."""
    made, table = opened(font("l")), CmapSubtable.newSubtable(4 if platform == 3 else 6)
    table.platformID, table.platEncID, table.language = platform, 0, 0
    table.cmap = {first + code: "bar" for code in b"l-\x9f"} | {first + 32: "empty"}
    made["cmap"].tables = [table]
    return saved(made)


@pytest.mark.parametrize(
    ("platform", "first", "text"),
    [(3, 0xF000, "l"), (3, 0xF000, "Ÿ"), (3, 0xF000, "\uf06c"), (3, 0, "l"), (1, 0, "l")],
)
def test_a_symbol_font_prints_its_symbols(desk, platform, first, text):
    pdf = desk.pdf("sheet", specimen(text, bars=symbol_font(platform, first)))
    assert ink(pdf) == pytest.approx((4, 14), abs=0.2) and pdf.text() == text


def test_a_symbol_font_is_not_restyled(desk):
    style = 'font="Bars" weight="bold" italic="true" case="small-caps"'
    pdf = desk.pdf("sheet", specimen("l l", style, bars=symbol_font(3, 0xF000)))
    assert ink(pdf) == pytest.approx((44, 14), abs=0.2)


def test_a_font_with_no_space_borrows_one(desk):
    pdf = desk.pdf("sheet", specimen("A A", bars=font("A")))
    assert 26 < ink(pdf)[0] < 30 and pdf.text() == "A A"
