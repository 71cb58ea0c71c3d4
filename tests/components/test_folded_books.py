"""Pamphlets, screens and the file of spreads."""

import re

import pytest
from PIL import Image

from make_print.model.diagnostic import Report
from make_print.run.new.game import new_game
from support import book, game, image_bytes

SENTENCE = "The tide comes in over the old road and nobody stays to watch it. "


def sections(count, length=4):
    return "".join(f"## Room {n}\n\n{SENTENCE * length}\n\n" for n in range(count))


def table(name, rows):
    cells = "".join(f"| {name}{n}x | {SENTENCE} |\n" for n in range(rows))
    return f"| Key | Means |\n| --- | --- |\n{cells}\n"


def test_short_text_is_spread_over_the_inside_by_its_headings(desk):
    desk.pdf("book", book("# The Drowned Road\n\n" + sections(6), "fold: pamphlet"))
    panels = desk.read("book-panels")
    texts = [panels.text(n) for n in range(6)]
    assert "The Drowned Road" in texts[0] and "The Drowned Road" in texts[5]
    assert [text[:6] for text in texts[1:5]] == ["Room 0", "Room 2", "Room 4", ""]


def test_type_does_not_grow_past_the_end_of_a_panel_that_the_author_chose(desk):
    desk.pdf("book", book(f"{SENTENCE * 25}\n\n\\page\n\nSecond.", "fold: tri-fold"))
    assert desk.read("book-panels").text(2).strip() == "Second."


def test_a_table_keeps_its_heading_and_the_lines_that_lead_to_it(desk):
    text = f"{SENTENCE * 22}\n\n## Shop\n\nIt is open.\n\n{table('A', 13)}\\page\n\nEnd."
    desk.pdf("book", book(text, "fold: tri-fold"))
    second = desk.read("book-panels").text(2)
    assert second.startswith("Shop") and "A12x" in second


def test_a_background_lies_under_the_covers_too(desk):
    settings = "fold: half-fold, back-cover: fold-cover, background: '#00f'"
    sheet = desk.pdf("book", book("Words.", settings))
    assert [sheet.colour_at(x, 100) for x in (137, 142)] == [(0, 0, 255)] * 2


def test_text_that_is_too_long_is_an_error_and_a_draft_loses_none(desk):
    files = book(sections(30), "fold: zine")
    fault = desk.fault(files)
    assert re.search(r"takes \d+ panels, and has 7, even at 7 pt", fault.message)
    assert re.match(r"cut about \d+ words", fault.hint)
    assert desk.build(draft=True, only=["book"]).ok
    assert desk.read("book").text().count("nobody") == 120


@pytest.mark.parametrize(
    "settings, words",
    [
        ("fold: tri-fold, booklet: true", "`booklet` has no effect"),
        ("fold: tri-fold, size: a5", "`size` has no effect"),
        ("fold: tri-fold, spreads: true", "`spreads` has no effect"),
        ("fold: screen, back-cover: book-cover", "`back-cover` has no effect"),
        ("panels: 3", "`panels` has no effect"),
        ("fold: tri-fold, margin: 4mm", "too near the edge of the sheet"),
    ],
)
def test_what_cannot_go_with_a_fold_is_reported(desk, settings, words):
    assert words in desk.fault(book("Words.", settings), "warning", only=["book"]).message


def test_the_guide_and_the_single_file_hold_only_the_sheet(desk):
    assert desk.build(book("Words.", "fold: tri-fold")).ok
    guide, whole = desk.read("how-to-print").text(), desk.read("print-and-play")
    assert "from 1 sheet" in guide and "Two, short edge" in guide and "book-panels" not in guide
    assert len(whole) == 3 and "Back to back" in whole.text(0)


def test_a_new_game_keeps_the_fold_of_a_lone_file(desk, tmp_path):
    lone, _ = desk.lone("bell.md", {"bell.md": "# Bell\n\n" + sections(3)}, fold="Trifold")
    assert new_game(tmp_path / "made", str(desk.game / "bell.md"), Report(), fold="trifold")
    desk.game = tmp_path / "made"
    result = desk.build(only=["rulebook"])
    assert not result.diagnostics
    assert type(lone)(result.files[0].path).text() == lone.text()


def test_a_screen_numbers_its_panels_and_parts_no_table(desk):
    text = "".join(table(name, rows) for name, rows in zip("ABC", (12, 12, 30), strict=True))
    screen = desk.pdf("book", book(text, "fold: screen, panels: 2"))
    texts = [screen.text(n) for n in range(len(screen))]
    assert ["1 / 2" in texts[0], "2 / 2" in texts[1]] == [True, True]
    assert [sorted({*re.findall(r"([ABC])\d+x", text)}) for text in texts] == [["A", "B"], ["C"]]


def test_a_table_that_no_panel_can_hold_is_warned_of(desk):
    files = book(table("A", 24), "fold: screen, size: 90x90mm")
    assert "too long for one panel" in desk.fault(files, "warning", only=["book"]).message


@pytest.mark.parametrize(
    "size, paper, sheets, last",
    [
        ("half", "letter", 1, "2 / 2"),
        ("a5", "a4", 1, "2 / 2"),
        ("letter", "a4", 2, "2 / 2"),
        ("250x330mm", "a4", 4, "panel 2 of 2"),
    ],
)
def test_a_screen_of_any_size_goes_on_the_paper(desk, size, paper, sheets, last):
    files = book("Words.", f"fold: screen, panels: 2, size: {size}")
    assert desk.build(files, only=["book"], paper=paper).ok
    screen = desk.read("book")
    assert len(screen) == sheets and last in screen.text(sheets - 1)
    assert round(min(screen.size(0))) == {"letter": 216, "a4": 210}[paper]


def test_the_players_side_of_the_first_panel_is_the_right_of_the_picture(desk):
    picture = Image.new("RGB", (600, 390), "red")
    picture.paste("blue", (300, 0, 600, 390))
    files = book("Words.", "fold: screen, panels: 2, cover: view.png")
    assert desk.build(files | {"art/view.png": image_bytes(picture)}, only=["book"]).ok
    screen = desk.read("book")
    assert "back of panel 1" in screen.text(2)
    assert [screen.colour_at(100, 100, n) for n in (2, 3)] == [(0, 0, 255), (255, 0, 0)]


def test_spreads_keep_links_bookmarks_and_tags_and_are_not_printed(desk):
    text = "# One\n\nSee [](#four).\n\n# Two\n\nB.\n\n# Three\n\nC.\n\n# Four\n\nD."
    assert desk.build(book(text, "spreads: true")).ok
    spreads = desk.read("book-spreads")
    reader = spreads.reader
    assert [round(spreads.size(n)[0]) for n in range(len(spreads))] == [140, 279, 140]
    assert reader.page_labels == ["1", "2–3", "4"]
    assert [reader.get_destination_page_number(each) for each in reader.outline] == [0, 1, 1, 2]
    assert (
        reader.pages[0]["/Annots"][0].get_object()["/Dest"][0] == reader.pages[2].indirect_reference
    )
    assert "/StructTreeRoot" in reader.trailer["/Root"]
    assert "/PageLayout" not in reader.trailer["/Root"]
    assert "spreads" not in desk.read("how-to-print").text()


def test_a_component_may_be_named_like_a_file_of_spreads_until_there_is_one(desk):
    entry = "{kind: book, chapters: book.md}"
    files = game(f"a: {entry}, a-spreads: {entry}") | {"book.md": "Words."}
    assert desk.build(files, only=["a", "a-spreads"]).ok
    assert "so does the component" in desk.fault({}, spreads=True, only=["a"]).message
