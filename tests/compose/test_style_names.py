"""A name that the theme lacks is looked up among the stock styles."""

import pytest

from support import book

MARK = (255, 0, 255)
THEME = "stock-aside: {padding: 1mm}, stock-aside.h2: {fill: '#ff00ff'}"


def themed(name, styles=""):
    files = book(f"::: {name}\n## Tides\n\nThey turn.\n:::\n")
    files["game.yaml"] += "theme: theme.yaml\n"
    return files | {"theme.yaml": f"styles: {{{THEME}, {styles}}}"}


@pytest.mark.parametrize(
    ("name", "styles", "is_stock"),
    [
        ("aside", "", True),
        ("A_Side", "", True),
        ("aside", "aside: {italic: true}", False),
        ("Aside", "aside: {italic: true}", False),
        ("aside", "aside.p: {italic: true}", False),
        ("aside", "aside: {extends: stock-aside}", True),
        ("aside", "aside: {extends: aside}", True),
        ("mine", "mine: {extends: aside}", True),
    ],
)
def test_a_box_takes_the_stock_style_and_its_inner_ones_unless_the_game_has_its_own(
    desk, name, styles, is_stock
):
    pdf = desk.pdf("book", themed(name, styles))
    assert bool(pdf.area(MARK, len(pdf) - 1, dots_per_mm=1)) == is_stock


def test_a_misspelt_stock_name_is_hinted_without_its_prefix(desk):
    assert "`aside`" in desk.fault(themed("asside")).hint
