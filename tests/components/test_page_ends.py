"""A page that would hold only a few lines is saved, or reported."""

import pytest

from support import game, where

# 300 pt of text area, and lines 15 pt apart with no space between them: twenty to a page.
THEME = {"theme.yaml": "styles: {book: {size: 10pt, leading: 1.5}, p: {margin: 0, indent: 0}}"}
PAGE = "size: 300x440pt, margin: 70pt 30pt"


def lines(count):
    return "".join(f"Line {n}.\n\n" for n in range(1, count + 1))


def made(desk, markdown, settings=PAGE):
    files = game(f"book: {{kind: book, chapters: book.md, {settings}}}", theme="theme.yaml")
    result = desk.build(files | THEME | {"book.md": markdown}, only=["book"])
    return desk.read("book"), result.diagnostics


@pytest.mark.parametrize(("count", "pages"), [(20, 1), (21, 1), (42, 2), (83, 4)])
def test_a_few_lines_are_pulled_back(desk, count, pages):
    pdf, said = made(desk, lines(count))
    assert (len(pdf), said) == (pages, ())
    assert all(f"Line {n}." in pdf.text() for n in range(1, count + 1))
    assert pdf.find(f"Line {count}.", pages - 1).size[1] == pytest.approx(
        pdf.find("Line 1.").size[1], abs=1.0
    )


def test_text_that_runs_long_keeps_clear_of_the_folio(desk):
    pdf, (warning,) = made(desk, lines(21), "size: 300x370pt, margin: 35pt 30pt")
    assert len(pdf) == 2 and warning.severity == "warning"
    assert "“Line 21.”" in warning.message and "only 1 line" in warning.message
    assert where(warning) == "book.md:41:1"


def test_more_lines_are_only_noted(desk):
    assert [each.severity for each in made(desk, lines(23))[1]] == ["note"]


def test_references_follow_the_page_that_was_saved(desk):
    pdf, said = made(desk, f"See page {{{{ page('next') }}}}.\n\n{lines(20)}# Next\n")
    assert (len(pdf), said) == (2, ())
    assert "See page 2" in pdf.text(0)


@pytest.mark.parametrize(
    "markdown",
    ["For Ada.\n\n# One\n\nShort.\n\n# Two\n", f"{lines(20)}\\page\n\nAlone.\n\n\\column\n\nEnd."],
)
def test_pages_that_are_meant_to_be_short_are_let_be(desk, markdown):
    pdf, said = made(desk, markdown)
    assert (len(pdf), said) == (3, ())


def test_a_few_entries_of_the_contents_are_pulled_back_or_warned_of(desk):
    outcomes = set()
    for count in range(17, 25):
        text = "<contents/>\n\n# One\n\n" + "".join(f"## S{n}\n\nA.\n\n" for n in range(count))
        pdf, said = made(desk, text, f"{PAGE}, opener: book-opener")
        said = [each for each in said if "contents end" in each.message]
        assert all(where(each) == "book.md:1:1" for each in said)
        outcomes.add((count, f"S{count - 1}" in pdf.text(0), len(said)))
    assert (20, True, 0) in outcomes
    assert all(fits != bool(warned) for count, fits, warned in outcomes if count < 23)


def test_a_sheet_saves_its_last_page_too(desk):
    theme = {"theme.yaml": THEME["theme.yaml"].replace("book", "sheet")}
    files = game(f"sheet: {{kind: sheet, chapters: a.md, {PAGE}}}", theme="theme.yaml")
    assert "Line 21." in desk.pdf("sheet", files | theme | {"a.md": lines(21)}).text(0)


def test_a_line_that_a_tall_block_leaves_alone_is_reported(desk):
    tall = '<box height="295pt" keep="together"/>\n\n'
    pdf, (warning,) = made(desk, lines(21) + tall + lines(10))
    assert "“Line 21.”" in warning.message and len(pdf) == 4


def test_a_chapter_in_the_contents_stays_with_its_first_section(desk):
    chapters = "".join(f"# Ch{n}\n\n## Sec{n}\n\nWords.\n\n" for n in range(24))
    for top in (70, 85):
        settings = f"size: 300x440pt, margin: {top}pt 30pt 70pt, contents: true, start: run-on"
        text = made(desk, chapters, settings)[0].text(0)
        assert text.count("Ch") == text.count("Sec") > 0
