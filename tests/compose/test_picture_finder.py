"""Which file a name shows, and what is said when it shows none."""

import pytest
from PIL import Image

from make_print.compose.context import ComposeContext
from make_print.load.game import load_game
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import Report
from support import book, deck, image_bytes, page, where

RED, BLUE = (image_bytes(Image.new("RGB", (200, 200), colour)) for colour in ("red", "blue"))


def slot(name, **files):
    return page(f'<art slot="{name}" width="20mm" height="20mm"/>') | files


@pytest.mark.parametrize(
    "files",
    [
        slot("hero") | {"art/Hero.psd": b"8BPS"},
        slot("hero.heic") | {"art/hero.heic": b"?"},
        slot("hero.png") | {"art/hero.xcf": b"?"},
        page('<image src="art/hero.unheard"/>') | {"art/hero.unheard": b"?"},
        page('{% if has_art("hero") %}<art slot="hero"/>{% endif %}') | {"art/hero.ai": b"?"},
        page("<text>:hero:</text>") | {"icons/hero.eps": b"%!"},
        page("<text>:coin:</text>") | {"icons/coin.ai": b"?"},
        book("![A map](hero.pdf)") | {"hero.pdf": b"%PDF"},
    ],
    ids=range(8),
)
def test_a_picture_of_a_kind_that_cannot_be_read_is_not_called_missing(desk, files):
    fault = desk.fault(files, "warning")
    assert "cannot be read" in fault.message and "export" in fault.hint


def test_a_source_file_beside_its_export_is_no_fault(desk):
    files = slot("hero") | {"art/hero.psd": b"8BPS", "art/hero.png": RED}
    assert desk.pdf("sheet", files).colour_at(20, 20) == (255, 0, 0)


def test_a_lone_table_hears_of_art_that_cannot_be_read(desk):
    pdf, faults = desk.lone("c.csv", {"c.csv": "name,text\nImp,Bites", "art/imp.psd": b"8BPS"})
    assert pdf and [
        "art/imp.psd" in fault.message for fault in faults if fault.severity == "warning"
    ] == [True]


def test_a_lone_file_gets_a_placeholder_for_what_is_outside_whether_or_not_it_exists(desk):
    rules = {"rules.md": "# Rules\n\n![Logo](../logo.png)"}
    _, without = desk.lone("rules.md", rules)
    pdf, faults = desk.lone("rules.md", {"../logo.png": RED})
    assert faults == without and not pdf.area((255, 0, 0))
    assert [(f.severity, f.place.line, "--root" in f.hint) for f in faults] == [
        ("warning", 3, True)
    ]
    pdf, faults = desk.lone("rules.md", {}, root=desk.game.parent)
    assert not faults and pdf.area((255, 0, 0))


def test_a_missing_picture_above_a_chapter_is_not_called_outside(desk):
    files = {"game.yaml": "title: T\ncomponents: {b: {kind: book, chapters: rules/a.md}}"}
    fault = desk.fault(files | {"rules/a.md": "![A](../gone.png)"}, "warning")
    assert "missing" in fault.message


@pytest.mark.parametrize(
    ("files", "names"),
    [
        (slot("hero"), ("art/hero.jpg", "art/hero.png")),
        (slot("hero"), ("art/new/hero.png", "art/old/hero.png")),
        (slot("fireball"), ("art/Fire Ball.png", "art/fire_ball.png")),
        (page('<icon name="hero"/>'), ("icons/hero.gif", "icons/hero.png")),
    ],
)
def test_two_files_that_match_one_name_are_both_named(desk, files, names):
    fault = desk.fault(files | dict.fromkeys(names, RED), "warning")
    assert all(name in fault.message for name in names) and where(fault).startswith("sheet.xml:2")


@pytest.mark.parametrize(
    ("name", "wanted", "other"),
    [
        ("+1", "art/+1.png", "art/-1.png"),
        ("cards/hero", "art/cards/hero.png", "art/tokens/hero.png"),
        ("hero.jpg", "art/hero.jpg", "art/hero.png"),
        ("hero.jpg", "art/cards/hero.jpg", "art/cards/hero.png"),
    ],
)
def test_the_file_that_is_named_more_exactly_wins(desk, name, wanted, other):
    result = desk.build(slot(name) | {wanted: RED, other: BLUE}, strict=True)
    assert result.ok and desk.read("sheet").colour_at(20, 20) == (255, 0, 0)


def test_a_fault_is_reported_at_every_use(desk):
    svg = '<svg viewBox="0 0 9 9"><text class="fill-nope" font-family="Gone" y="99">A</text></svg>'
    report = Report()
    game = load_game(desk.write(slot("a") | {"art/a.svg": svg}), Reading(), report, None)
    context = ComposeContext(game, report, 2, None)
    for _ in range(2):
        report.clear()
        context.pictures.slot("a", context.cascade.root, None)
        assert len(report.diagnostics) == 3


def test_a_back_that_cannot_be_read_is_not_taken_for_a_template(desk):
    files = deck("[a]", settings="back: back.psd") | {"art/back.psd": b"8BPS"}
    assert "cannot be read" in desk.fault(files, "warning").message


def test_a_missing_picture_is_asked_for_even_when_other_cards_have_theirs(desk):
    files = {
        "cards.csv": "name,art\nOgre,ogre.svg\nWizard,wizard.jpg\n",
        "art/ogre.svg": '<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>',
    }
    (missing,) = (each for each in desk.lone("cards.csv", files)[1] if "missing" in each.message)
    assert missing.hint == "put it in art/; or choose from art/ogre.svg"
