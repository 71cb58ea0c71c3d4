"""A large --back-offset."""

import pytest

from support import deck, game

FACE = {"templates/back.xml": '<card fill="red"/>'}


@pytest.mark.parametrize("offset", ["0,9mm", "0,-9mm", "9mm,0", "-9mm,0", "-20mm,20mm"])
@pytest.mark.parametrize(
    ("backs", "size", "file", "number"),
    [
        ("long-edge", "poker", "cards", 1),
        ("short-edge", "60 x 95mm", "cards", 1),
        ("separate", "88 x 63mm", "cards-backs", 0),
    ],
)
def test_the_footer_stays_on_the_page_and_off_the_cards(desk, offset, backs, size, file, number):
    files = deck("- {name: a, count: 8}", settings=f"back: back, size: {size}") | FACE
    assert desk.build(files, only=["cards"], backs=backs, back_offset=offset).ok
    pdf = desk.read(file)
    footer, cards = pdf.find("backs", number), pdf.area((255, 0, 0), number, 2)
    width, height = pdf.size(number)
    assert min(footer.left, footer.top, width - footer.right, height - footer.bottom) > 6
    gaps = (footer.top - cards.bottom, cards.top - footer.bottom)
    assert max(*gaps, footer.left - cards.right, cards.left - footer.right) > -0.5


@pytest.mark.parametrize("backs", ["long-edge", "separate"])
def test_a_sheet_whose_text_is_moved_out_of_reach_is_warned_of(desk, backs):
    files = game("s: {kind: sheet, template: s, sides: 2}")
    files["templates/s.xml"] = '<page padding="10mm"><text>Top left</text></page>' * 2
    assert not desk.build(files, only=["s"], backs=backs, back_offset="9mm,9mm").diagnostics
    fault = desk.fault({}, "warning", only=["s"], backs=backs, back_offset="0,-9mm")
    assert "printable area" in fault.message
