"""Links and what they lead to."""

import json
import pickle

import pytest

from make_print.compose.books.anchors import Anchors
from make_print.model.diagnostic import Place, Report
from support import book, deck, game, where


def test_one_cards_link_may_lead_to_another_card():
    first, second, deck, report = Anchors(), Anchors(), Anchors(), Report()
    first.refer("#there", Place("a.csv", 2))
    first.refer("#gone", Place("a.csv", 3))
    second.places["there"] = None
    assert deck.is_empty and not first.is_empty and not second.is_empty
    for card in (first, second):
        deck.merge(pickle.loads(pickle.dumps(card)))
    deck.check(report)
    assert [each.place.line for each in report.diagnostics] == [3]


def pages_linked_from(pdf, page):
    links = (link.get_object() for link in pdf.reader.pages[page].get("/Annots", ()))
    pages = [each.indirect_reference for each in pdf.reader.pages]
    return [pages.index(link["/Dest"][0]) for link in links]


@pytest.mark.parametrize(
    "target", ["/rules/nowhere", "notes.md", "b.png", "www.example.com", "ftp://x/b", "b.md#gone"]
)
@pytest.mark.parametrize("is_game", [False, True])
def test_a_dead_link_is_warned_of_at_its_line(desk, target, is_game):
    files = {"a.md": f"# A\n\n[live](/rules/b/) [too](B.html#b)\n\n[dead]({target})", "b.md": "# B"}
    if is_game:
        files |= game("book: {kind: book, chapters: '*.md'}")
    (warning,) = (each for each in desk.build(files).diagnostics if each.severity != "note")
    assert where(warning) == "a.md:5:1" and target.rpartition("#")[2] in warning.message


def test_a_dead_link_on_a_card_names_its_cell(desk):
    files = deck("- text: '[a](rules.md)'", "<card><text>{{ card.text|markdown }}</text></card>")
    assert where(desk.fault(files, "warning")).startswith("cards.yaml:1")


def test_a_long_run_of_dead_links_shares_one_warning(desk):
    found = desk.build(book("\n\n".join(f"[a](#gone{n})" for n in range(20)))).diagnostics
    assert [each.count for each in found] == [1, 1, 1, 1, 1, 15]


def test_two_chapters_may_share_a_stem(desk):
    files = game("book: {kind: book, plain: true, chapters: [top.md, a/*.md, b/*.md]}") | {
        "top.md": "# Top\n\n[one](a/intro.md) x [two](/b/intro#more) x [which](intro.md)",
        "a/intro.md": "# A\n\n## More",
        "b/intro.md": "# B\n\n## More\n\n[own](#more) x [other](../a/intro.md) x [bare](z.md)",
        "b/z.md": "\\page\n\nNo heading",
    }
    assert "`a/intro.md` or `b/intro.md`" in desk.fault(files, "warning").message
    pdf = desk.read("book")
    assert (pages_linked_from(pdf, 0), pages_linked_from(pdf, 2)) == ([1, 2], [2, 1, 3])


HOLDERS = [
    '<text columns="2">\n@\n</text>',
    "<row><box><text>\n@\n</text></box></row>",
    "<table><tr><td>\n@\n</td></tr></table>",
    '<table border="1"><tr><td>\n@\n</td></tr></table>',
    "::: example\n@\n:::",
    "<div>\n@\n</div>",
    "{{ data.notes.text|markdown }}",
]


@pytest.mark.parametrize("holder", HOLDERS)
def test_headings_notes_and_terms_count_wherever_they_are(desk, holder):
    inside = '## Centaur\n\nHooves[^a] and <span index="Mane">hair</span>.[^b]\n\n[^b]: Within'
    chapter = (
        f"# Start\n\n<contents/>\n\nSee [](#centaur).\n\n# Beasts\n\n{holder.replace('@', inside)}"
        "\n\nLast\n\n[^a]: Without\n\n# Index\n\n<index/>"
    )
    notes = {"data/notes.yaml": f"text: {json.dumps(inside)}"}
    pdf = desk.pdf("book", book(chapter) | notes)
    assert "Centaur 2" in pdf.text(0) and "Centaur (page 2)" in pdf.text(0)
    assert "Centaur, 2" in pdf.text(2) and "Mane, 2" in pdf.text(2)
    assert pdf.reader.outline[2][0].title == "Centaur" and "[^" not in pdf.text()
    assert all(pdf.find(note, 1).top > pdf.find("Last", 1).bottom for note in ("Within", "Without"))


def test_each_value_has_its_own_footnotes(desk):
    notes = {"data/notes.yaml": '- "A[^1]\\n\\n[^1]: One"\n- "B[^1]\\n\\n[^1]: Two"'}
    chapter = "{% for note in data.notes %}\n{{ note|markdown }}\n\n{% endfor %}"
    assert "A 1 B 2 1 One 2 Two" in desk.pdf("book", book(chapter) | notes).text()


def test_only_the_chapters_own_headings_are_listed(desk):
    files = game(
        "book: {kind: book, chapters: book.md, opener: opener}, "
        "cards: {kind: deck, data: cards, front: front}"
    ) | {
        "book.md": '# One <a name="x"></a>\n\n<embed component="cards" card="a"/>\n\n'
        "<text># Two</text>\n\n[Back](#x)",
        "templates/opener.xml": "<text>## {{ chapter.title }}</text>",
        "templates/front.xml": "<card><text>## Card</text></card>",
        "data/cards.yaml": "[{name: a}]",
    }
    pdf = desk.pdf("book", files)
    assert [each.title for each in pdf.reader.outline] == ["One", "Two"]
    assert len(pdf) == 1 and pages_linked_from(pdf, 0) == [0]


def test_a_dead_link_within_a_tag_is_warned_of_at_its_own_line(desk):
    chapter = '# A\n\n<text columns="2">\n  One\n\n  Two\n\n  [three](gone.md)\n</text>'
    assert where(desk.fault(book(chapter), "warning")) == "book.md:8:1"
