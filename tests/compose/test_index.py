"""An index's sub-entries, and its pointers from one entry to another."""

import pytest

from support import REPOSITORY, book, game

RELEASED = REPOSITORY / "tests/release/format-1/games/copied/templates/index.xml"
MARKS = """
<span index="combat > surprise">a</span> <span index="Combat>round 10">b</span>
<span index="Combat: odds">c</span> <span index="Level > 3">d</span>

\\page

<span index="Combat > Surprise > at night">e</span> <span index="Combat > round 2">f</span>
<span index="Harm" see-also="combat > surprise">g</span>

<span index="Wounds" see="harm"></span><span index="Combat" see-also="Harm"></span>
"""


def indexed(marks, settings=""):
    return book(f'# Rules\n\n{marks}\n\n# Index\n\n<index of="none"/>\n', settings)


def lines(pdf, page=2):
    return pdf.text(page).replace("\xa0", " ").partition("Index ")[2]


def test_sub_entries_are_sorted_and_set_in_under_their_parent(desk):
    pdf = desk.pdf("book", indexed(MARKS))
    assert lines(pdf) == (
        "C Combat, see also Harm round 2, 2 round 10, 1 surprise, 1 at night, 2 Combat: odds, 1 "
        "H Harm, 2; see also Combat: surprise L Level > 3, 1 W Wounds, see Harm"
    )
    top, second, third = (pdf.find(words, 2).left for words in ("Combat,", "round", "at night"))
    assert top + 2 < second < third - 2


def test_a_pointer_is_a_link_to_its_entry(desk):
    marks = '<span index="Zeal">a</span><span index="Ardour" see="Zeal"/>'
    pdf = desk.pdf("book", indexed(marks))
    links = [each.get_object() for each in pdf.reader.pages[1]["/Annots"]]
    targets = {
        link["/Contents"]: pdf.reader.get_page_number(link["/Dest"][0].get_object())
        for link in links
    }
    assert targets == {"Zeal": 1, "1": 0}


def test_a_copy_of_the_released_template_prints_every_entry(desk):
    pdf = desk.pdf("book", indexed(MARKS) | {"templates/index.xml": RELEASED.read_bytes()})
    for line in ("Combat: surprise: at night, 2", "Combat, see also Harm", "Wounds, see Harm"):
        assert line in lines(pdf)


def test_turned_lines_hang_and_a_column_names_the_entry_that_it_continues(desk):
    long = '<span index="An entry of so many words that one line cannot hold it all">a</span>'
    marks = "".join(f'<span index="Spells > charm {n}">b</span> ' for n in range(40))
    pdf = desk.pdf("book", indexed(long + marks))
    assert pdf.find("hold it all", 1).left > pdf.find("charm 0", 1).left + 2
    assert pdf.text(1).count("Spells (continued) charm") == 1
    assert all(pdf.text(1).count(f"charm {n},") == 1 for n in range(40))


def test_a_target_may_be_a_form_of_a_keyword(desk):
    files = game("book: {kind: book, chapters: b.md}", keywords="{die: {forms: dice}}")
    text = '# A\n\nRoll a die.<span index="Bones" see="dice"></span>\n\n# Index\n\n<index/>'
    assert "Bones, see Die" in lines(desk.pdf("book", files | {"b.md": text}), 1)


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        ('<span index="Harm">a</span><span index="Hurt" see="Ham"/>', "did you mean `Harm`"),
        ('<span index="A" see="B"/><span index="B" see="A"/>', "circle"),
        ('<span index="A" see-also="a">a</span>', "circle"),
        ('<span index="A" see="B"/><span index="B" see="C"/><b index="C">c</b>', "no pages"),
        ('<span see="A">a</span>', "without `index`"),
        ('<span index="a > b > c > d">a</span>', "3 levels"),
    ],
)
def test_a_mark_that_misleads_is_warned_of(desk, marks, words):
    found = desk.check(indexed(f"Text {marks}")).diagnostics
    assert found and {(each.severity, each.place.line) for each in found} == {("warning", 3)}
    assert words in found[0].message + found[0].hint


def test_entries_with_pages_may_point_to_each_other(desk):
    marks = '<span index="A" see-also="B">a</span> <span index="B" see="A"/><b index="B">b</b>'
    assert lines(desk.pdf("book", indexed(marks)), 1) == "A A, 1; see also B B B, 1; see also A"


def test_the_spelling_of_latex_gets_a_hint(desk):
    fault = desk.fault(indexed('<span index="Combat!surprise">a</span>'), "note")
    assert "Combat > surprise" in fault.hint


@pytest.mark.parametrize("dialect", ["plain", "obsidian", "homebrewery", "pandoc"])
def test_a_plain_book_takes_the_marks(desk, dialect):
    text = '# A\n\nAn <span index="Combat > surprise" see-also="Harm">ambush</span> here.\n'
    assert desk.pdf("book", book(text, f"dialect: {dialect}")).text().endswith("An ambush here.")


def test_entries_that_start_with_a_figure_share_one_heading(desk):
    pdf = desk.pdf("book", indexed('<span index="1 hand">a</span> <span index="2 hands">b</span>'))
    assert lines(pdf, 1) == "0–9 1 hand, 1 2 hands, 1"
