"""Words that Markdown, HTML or Jinja would drop or change if left to themselves."""

import pytest
from PIL import Image

from support import book, deck, game, image_bytes, page, where

RED = (255, 0, 0)
PICTURE = {"a.png": image_bytes(Image.new("RGB", (2400, 1200), RED))}


def printed(desk, markdown):
    pdf, diagnostics = desk.lone("a.md", {"a.md": markdown, **PICTURE})
    return pdf, diagnostics


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ('<ol start="5"><li>a<li>b<li value="10">c<li>d</ol>', "5. a 6. b 10. c 11. d"),
        ('<ul><li>a<ol start="3"><li>b</li></ol></li></ul>', "• a 3. b"),
        ("1. a\n1. b", "1. a 2. b"),
        ("[Attack]: Roll\n\n[Hit]: 1/2", "[Attack]: Roll [Hit]: 1/2"),
        ("a [b] c\n\n[b]: https://example.com\n[//]: # (aside)", "a b c"),
    ],
)
def test_markdown_prints_as_meant(desk, markdown, text):
    pdf, diagnostics = printed(desk, markdown)
    assert (pdf.text().removeprefix("1 "), diagnostics) == (text, ())


@pytest.mark.parametrize(
    ("markdown", "texts", "words", "line"),
    [
        ("A[^1]\n\n[^1]: One\n\nB[^1]\n\n[^1]: Two", ["A 1 B 2 1 One 2 Two"], "again", 3),
        ("| a | b |\n|-|-|\n| c | d |\n| e | f | g |", ["e f | g"], "more cells", 4),
        ('<ol type="a"><li>one</ol>', ["1. one"], "`type`", 1),
        ("![a](a.png){.rigth}", [], "`rigth`", 1),
        ("One\n\n<index/>", ["<index/>"], "prints as typed", 3),
    ],
)
def test_a_slip_keeps_its_words_and_is_warned_of(desk, markdown, texts, words, line):
    pdf, (warning,) = printed(desk, markdown)
    assert all(text in pdf.text() for text in texts)
    assert words in warning.message and warning.hint and warning.place.line == line


@pytest.mark.parametrize(
    "text", ["Roll:\n1. miss\n3. hit\n6. crit", "~~~ Legendary ~~~", "Pay [2](fire) now"]
)
def test_a_cell_keeps_what_was_typed(desk, text):
    pdf, _ = desk.lone("a.csv", {"a.csv": f'name,text\nAxe,"{text}"'})
    assert " ".join(text.split()) in pdf.text()


def test_a_chapters_title_can_cite_a_footnote(desk):
    pdf, diagnostics = printed(desk, "# Setup[^a]\n\n[^a]: Aside\n\n# Play\n\n[Back](#setup)")
    assert not diagnostics and pdf.reader.outline[0].title == "Setup"
    assert pdf.find("Aside").top > pdf.find("Back").bottom and "Setup1" in pdf.text()


@pytest.mark.parametrize("width", ["150%", "9in"])
def test_a_picture_is_no_wider_than_its_column(desk, width):
    full = printed(desk, "![a](a.png){width=100%}")[0].area(RED)
    assert printed(desk, f"![a](a.png){{width={width}}}")[0].area(RED) == full


def test_a_captioned_picture_can_have_a_page_to_itself(desk):
    pdf, diagnostics = printed(desk, 'Before\n\n![a](a.png "The map"){.page}')
    assert not diagnostics and pdf.text(1) == "The map"
    assert pdf.area(RED, 1).bottom < pdf.find("The map", 1).top


@pytest.mark.parametrize("side", ["left", "right"])
def test_a_list_widens_again_below_a_picture(desk, side):
    items = "".join(f"- Item{n} {'word ' * 30}\n" for n in range(4))
    pdf, _ = printed(desk, f"![a](a.png){{.{side} width=50%}}\n\n{items}")
    picture, first, last = pdf.area(RED), pdf.find("Item0"), pdf.find("Item3")
    assert (pdf.find("•").left > picture.right) == (side == "left")
    pitch = last.top - pdf.find("Item2").top
    assert pdf.find("Item1").top - first.top > pitch * 1.2
    (desk.game / "a.md").unlink()
    assert not desk.check(book(f"![a](a.png){{.{side}}}\n\n{items}")).diagnostics


def test_an_html_table_works_in_a_games_chapter(desk):
    table = """
        <table border="1"><caption>Prices</caption>
        <tr><td rowspan="2">One</td><td>{{ 1 + 1 }}two</td></tr><tr><td>Three</td></tr></table>
    """
    pdf = desk.pdf("book", book(table))
    assert pdf.find("2two").left == pytest.approx(pdf.find("Three").left, abs=0.5)
    assert "Prices" in pdf.text()
    styled = book('<table><tr><td style="float:left">One</td></tr></table>')
    assert "`float`" in desk.fault(styled, "warning").message


def test_an_index_of_none_has_only_what_is_marked(desk):
    text = '## Topic\n\nA <span index="Zebra">horse</span>.\n\n<index of="none"/>'
    found = desk.pdf("book", book(text)).text()
    assert "Zebra," in found and "Topic," not in found


@pytest.mark.parametrize(
    ("body", "hint"),
    [
        ("{% block footer %}<text>A</text>{% endblock %}", "did you mean `foot`?"),
        ("<text>A</text>", "put it in a {% block %}"),
        ("{% if true %}{{ card.name }}{% endif %}", "put it in a {% block %}"),
    ],
)
def test_what_an_extending_template_would_discard_is_an_error(desk, body, hint):
    fault = desk.fault(deck("[a, b]", f'{{% extends "stock/card-text" %}}\n\n{body}'))
    assert hint in fault.hint and where(fault) == "front.xml:3:1"


@pytest.mark.parametrize(
    ("files", "hint"),
    [
        (game("c: {kind: deck, data: cards.csv}") | {"data/cards.csv": "name\nA"}, "write `cards`"),
        (deck("[a]", settings='where: name = "a"'), "write =="),
        (deck("[a]", "<card>{% if card.name = 1 %}{% endif %}</card>"), "write =="),
        (deck("[a]", "<card><text>{{ name }}</text></card>"), "`card.name`"),
        (page('<text font-size="9pt">A</text>'), "`size`"),
        (book("A", "columns: 12"), "6 or less"),
        (deck("[a]", settings="size: 63x88"), "63x88mm"),
    ],
)
def test_a_common_slip_is_told_its_remedy(desk, files, hint):
    assert hint in desk.fault(files).hint


@pytest.mark.parametrize("options", [{"back": "cardback"}, {"template": "empty"}])
def test_a_fault_in_every_rows_template_is_reported_once(desk, options):
    _, found = desk.lone("a.csv", {"a.csv": "name\nA\nB\nC", "empty.xml": ""}, **options)
    assert [each.count for each in found if each.severity == "error"] == [1]
