"""The first pages of a book: their sides, and which of them have a running head or a folio."""

import pytest

from support import book, game, where

BODY = "# Marsh\n\nReeds.\n\n\\page\n\nEels.\n\n\\page\n\nFog.\n"
LONG = "\n\n".join(f"Paragraph {word} goes on." for word in ["again"] * 70)
ALL = "front-matter: [half-title, title, copyright, dedication.md]"
DEDICATION = {"dedication.md": "For Mab.\n"}


def texts(pdf):
    return [pdf.text(page).lower() for page in range(len(pdf))]


def test_each_page_is_on_its_side_with_no_head_or_folio(desk):
    files = book(BODY, f"cover: book-cover, contents: true, {ALL}, values: {{isbn: 978-0}}")
    pages = texts(desk.pdf("book", files | DEDICATION))
    assert pages[1:8] == ["", "test", "", "test", "test isbn 978-0", "for mab.", ""]
    assert pages[8:11] == ["9 contents marsh 11", "", "11 marsh reeds."]
    assert pages[11:] == ["test 12 eels.", "marsh 13 fog."]


def test_the_stock_pages_print_the_game_and_its_values(desk):
    values = "{publisher: Lantern, copyright: 2026 Ada, license: '*Share* alike.', isbn: ISBN 9}"
    settings = f"chapters: book.md, front-matter: [title, copyright], values: {values}"
    files = game(f"book: {{kind: book, {settings}}}", subtitle="A bog", credit="By Ada", version=2)
    title, back, *_ = texts(desk.pdf("book", files | {"book.md": BODY}))
    assert title == "test a bog by ada lantern"
    assert back == "test a bog version 2 by ada © 2026 ada share alike. lantern isbn 9"


@pytest.mark.parametrize("theme", ["classic", "gothic", "modern"])
@pytest.mark.parametrize("size", ["105mm x 148mm", "letter landscape"])
def test_a_long_title_fits_any_page(desk, theme, size):
    settings = f"chapters: book.md, size: {size}, front-matter: [half-title, title, copyright]"
    title = "Incomprehensibilities of the Marsh and the Fen " * 3
    files = game(f"book: {{kind: book, {settings}}}", title=title, theme=theme, credit="Ada " * 50)
    assert desk.pdf("book", files | {"book.md": "# A\n"}).text(2).lower().count("fen") == 3


def test_markdown_is_placed_by_what_it_is(desk):
    settings = "columns: 2, size: a4, front-matter: [title, copyright: small.md, dedication.md]"
    pdf = desk.pdf("book", book(BODY, settings) | DEDICATION | {"small.md": "Ours.\n"})
    assert pdf.find("Ours.", 1).top > 260
    across, down = pdf.find("For Mab.", 2).centre
    assert across == pytest.approx(105, abs=3) and 70 < down < 120


def test_a_preface_is_neither_listed_nor_counted_nor_printed_twice(desk):
    settings = "chapters: '*.md', front-matter: a.md, contents: true, opener: book-opener"
    files = game(f"book: {{kind: book, {settings}, values: {{chapter_label: Part}}}}")
    preface = f"# Preface\n\nSee [](b.md#marsh).[^1]\n\n## Thanks\n\n{LONG}\n\n[^1]: Wet.\n"
    pdf = desk.pdf("book", files | {"a.md": preface, "b.md": BODY})
    assert pdf.text().count("Preface") == pdf.text().count("Thanks") == 1
    assert [each.title for each in pdf.reader.outline] == ["Marsh"]
    assert "Marsh (page 7)" in pdf.text(0) and pdf.text(0).endswith("Wet.")
    assert pdf.text(1).startswith("Paragraph") and texts(pdf)[6] == "7 part 1 marsh reeds."


def test_a_game_replaces_and_extends_the_stock_pages(desk):
    more = '{% extends "stock/book-copyright" %}{% block more %}Second printing{% endblock %}'
    own = {"templates/title.xml": "<page><text>Mine, {{ side }}</text></page>"}
    files = book(BODY, "front-matter: [title, copyright]") | own
    pages = texts(desk.pdf("book", files | {"templates/book-copyright.xml": more}))
    assert pages[:2] == ["mine, right", "test second printing"]


def test_front_pages_lie_on_the_books_background(desk):
    pdf = desk.pdf("book", book(BODY, "background: '#ffeecc', front-matter: title"))
    assert pdf.colour_at(2, 2) == pdf.colour_at(2, 2, 1) == (255, 238, 204)


def test_a_frontispiece_is_not_on_the_inside_of_the_cover(desk):
    files = book(BODY, "cover: book-cover, front-matter: [frontispiece.md, title]")
    pages = texts(desk.pdf("book", files | {"frontispiece.md": "A view.\n"}))
    assert pages[1:5] == ["", "", "a view.", "test"]


@pytest.mark.parametrize(
    ("items", "hint"),
    [
        ("[titel]", "`title`"),
        ("[dedication]", "dedication.md"),
        ("[contents]", "contents: true"),
        ("[copyrite: a.md]", "`copyright`"),
        ("[bok.md]", "book.md"),
        ("true", "[half-title"),
        ("['']", "blank pages"),
    ],
)
def test_a_wrong_item_is_answered(desk, items, hint):
    fault = desk.fault(book(BODY, f"front-matter: {items}"))
    assert hint in fault.hint and where(fault).startswith("game.yaml:2:")


def test_words_before_the_first_chapter_have_no_head(desk):
    pages = texts(desk.pdf("book", book(f"Ours.\n\n\\page\n\nFor Mab.\n\n{BODY}")))
    assert pages[:2] == ["1 ours.", "2 for mab."]


def test_words_after_the_contents_do_not_take_its_head(desk):
    pages = texts(desk.pdf("book", book(f"Ours.\n\n{BODY}", "contents: true, cover: book-cover")))
    assert pages[2] == "3 ours."


def test_an_unlisted_first_chapter_heads_only_the_pages_that_it_runs_on_to(desk):
    front = f"# Bog {{.unlisted}}\n\n\\page\n\nOurs.\n\n# Preface {{.unlisted}}\n\n{LONG}\n\n"
    pages = texts(desk.pdf("book", book(front + BODY)))
    assert pages[1] == "2 ours." and pages[4].startswith("preface 5")


def test_an_unlisted_chapter_that_runs_on_gives_its_own_head(desk):
    pdf = desk.pdf("book", book(f"# Marsh\n\n# Terms {{.unlisted}}\n\n{LONG}", "start: run-on"))
    assert texts(pdf)[2].startswith("terms")


@pytest.mark.parametrize("master", ["", "master: own"])
def test_a_chapter_may_have_no_head_or_folio(desk, master):
    text = "# A\n\n# Map {folio=none}\n\n\\page\n\nKey.\n\n# B\n"
    own = {"templates/own.xml": '<page><text bottom="9mm" x="9mm">{{ folio }}</text></page>'}
    pages = texts(desk.pdf("book", book(text, f"start: run-on, {master}") | own))
    assert pages[1:] == ["map", "key.", "4 b"]


def test_an_even_folio_on_the_right_is_noted(desk):
    assert "start=left" in desk.fault(book("# Marsh {folio=2}\n"), "note").hint


def test_a_folio_where_no_chapter_starts_is_reported(desk):
    assert "no effect" in desk.fault(book("# A\n\n## B {folio=none}\n"), "note").message
