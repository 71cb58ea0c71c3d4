import random
import re

import pytest

from support import book, deck, game

WORDS = ["palace", "midnight", "extraordinary", "a", "of", "conversation", "mask", "is", "wedding"]


def prose(count, seed=1):
    return " ".join(random.Random(seed).choices(WORDS, k=count))


def chapters():
    parts = [
        f"# Part {n} {{#p{n}}}\n\n{prose(500, n)}\n\n## Inner {n}\n\n{prose(300, -n)}"
        for n in (1, 2, 3)
    ]
    return "<contents/>\n\nSee page {{ page('p3') }}.\n\n" + "\n\n".join(parts)


@pytest.mark.parametrize(("paper", "size"), [("letter", (139.7, 215.9)), ("a4", (148.5, 210))])
def test_text_flows_over_pages_and_none_is_lost(desk, paper, size):
    pdf = desk.pdf("book", book(prose(3000)), paper=paper)
    assert len(pdf) > 5 and pdf.size() == pytest.approx(size, abs=0.01)
    assert [word for word in pdf.text().split() if word in WORDS] == prose(3000).split()


def test_lines_are_justified_and_hyphenated(desk):
    pdf = desk.pdf("book", book(prose(3000)))
    assert "\xad" in "".join(page.extract_text() for page in pdf.reader.pages)
    ink = pdf.picture(2).convert("L").point(lambda value: 255 * (value < 200))
    bands = [ink.crop((0, y, ink.width, y + 20)).getbbox() for y in range(100, 700, 20)]
    rights = [box[2] for box in bands]
    assert max(rights) - min(rights) <= 4


def test_contents_references_and_bookmarks_give_true_pages(desk):
    pdf = desk.pdf("book", book(chapters()))
    outline = [entry for entry in pdf.reader.outline if not isinstance(entry, list)]
    assert [entry.title for entry in outline] == ["Part 1", "Part 2", "Part 3"]
    pages = [pdf.reader.get_destination_page_number(entry) for entry in outline]
    for number, page in enumerate(pages, 1):
        assert re.match(rf"{page + 1} Part {number} ", pdf.text(page))
        assert f"Part {number} {page + 1}" in pdf.text(0)
    assert f"See page {pages[2] + 1}." in pdf.text(0)
    targets = {link.get_object()["/Dest"][0] for link in pdf.reader.pages[0]["/Annots"]}
    assert {pdf.reader.pages[page].indirect_reference for page in pages} <= targets


def test_running_heads_name_the_game_and_the_chapter(desk):
    pdf = desk.pdf("book", book(f"# Voyage\n\n{prose(1500)}"))
    assert pdf.text(1).startswith("Test 2") and pdf.text(2).startswith("Voyage 3")


def test_every_kind_of_block_prints(desk):
    markdown = """
        # Title

        - one
          1. two

        > three

        | four | five |
        | --- | --- |
        | six | seven |

        ::: sidebar eight
        nine
        :::

        ten
        : eleven

        ![a picture](dot.svg "twelve")
    """
    dot = '<svg viewBox="0 0 90 30"><rect width="90" height="30" fill="red"/></svg>'
    pdf = desk.pdf("book", book(markdown) | {"art/dot.svg": dot})
    assert pdf.text().endswith(
        "• one 1. two three four five six seven eight nine ten eleven twelve"
    )
    assert pdf.area((255, 0, 0)).bottom < pdf.find("twelve").top


def test_a_long_table_repeats_its_header(desk):
    rows = "\n".join(
        f"| row{n} | a value that is too wide for the table to fold |" for n in range(80)
    )
    pdf = desk.pdf("book", book(f"| Name | Value |\n| - | - |\n{rows}"))
    assert len(pdf) > 1 and all("Name Value" in pdf.text(n) for n in range(len(pdf)))
    assert re.findall(r"row(\d+)", pdf.text()) == [str(n) for n in range(80)]


def test_a_dead_reference_is_a_warning(desk):
    assert "`intro`" in desk.fault(book("# Intro\n\n[see](#intor)"), "warning").hint


def test_the_back_cover_is_a_left_hand_page(desk):
    covers = {f"templates/{n}.xml": f"<page><text>{n}</text></page>" for n in ("front", "back")}
    pdf = desk.pdf("book", book("Words", "cover: front, back-cover: back") | covers)
    assert [pdf.text(n) for n in range(len(pdf))] == ["front", "Test 2 Words", "", "back"]


def test_a_book_shows_a_live_card(desk):
    files = game(
        "book: {kind: book, chapters: b.md}, cards: {kind: deck, data: cards, front: f}"
    ) | {
        "b.md": '<embed component="cards" card="Imp"/>',
        "data/cards.yaml": "[Ogre, Imp]",
        "templates/f.xml": '<card fill="red"><text>{{ card.name }}</text></card>',
    }
    pdf = desk.pdf("book", files)
    assert "Imp" in pdf.text() and pdf.area((255, 0, 0)).size == pytest.approx(
        (63.5, 88.9), abs=0.3
    )


def test_three_thousand_words_in_two_columns_keep_their_order(desk):
    words = [f"w{n}" for n in range(3000)]
    text = "\n\n".join(" ".join(words[start : start + 100]) for start in range(0, 3000, 100))
    pdf = desk.pdf("book", book(text, "columns: 2, size: paper"))
    assert re.findall(r"w\d+", pdf.text()) == words
    assert pdf.find("w0").left < 40 and any(
        pdf.find(f"w{n} ").left > 108 for n in range(400, 700, 50)
    )


def test_contents_that_run_over_pages_are_still_true(desk):
    text = "".join(f"## Topic{n}x\n\n{prose(90, n)}\n\n" for n in range(80))
    pdf = desk.pdf("book", book(text, "contents: true"))
    entries = re.findall(r"(Topic\d+x) (\d+)", " ".join(pdf.text(n) for n in range(4)))
    links = [
        link.get_object()["/Dest"][0]
        for n in range(4)
        for link in pdf.reader.pages[n].get("/Annots", [])
    ]
    assert len(entries) == 80 and "Topic79x" not in pdf.text(0)
    for title, folio in entries:
        assert title in pdf.text(int(folio) - 1)
        assert pdf.reader.pages[int(folio) - 1].indirect_reference in links


def test_a_row_taller_than_a_page_and_a_table_wider_than_the_text_lose_nothing(desk):
    tall = " ".join(f"t{n}" for n in range(1500))
    wide = "|".join(f"widecolumn{n}x" for n in range(12))
    files = book(f"|a|b|\n|-|-|\n|{tall}|x|\n\n|{wide}|\n|{'-|' * 12}", "margin: 20mm")
    assert "broken across lines" in desk.fault(files, "warning").message
    pdf = desk.read("book")
    assert re.findall(r"t\d+", pdf.text()) == tall.split()
    assert all(f"widecolumn{n}x" in pdf.text().replace(" ", "") for n in range(12))
    for number in range(len(pdf)):
        left, _, right, _ = pdf.picture(number).point(lambda value: 255 - value).getbbox()
        assert left >= 19.5 * 4 and right <= 120.2 * 4


def test_a_figure_keeps_its_margins(desk):
    pdf = desk.pdf("book", book('One\n\n<box height="9mm" fill="red" margin="20mm 0"/>\n\nTwo'))
    box = pdf.area((255, 0, 0))
    assert 20 < box.top - pdf.find("One").bottom < 23 and 20 < pdf.find("Two").top - box.bottom < 23


def test_a_line_that_ends_in_a_jinja_tag_keeps_its_end(desk):
    table = (
        "|{% for n in 'ab' %} {{ n }} |{% endfor %}\n|-|-|\n{% if true %}\n| c | d |\n{% endif %}"
    )
    assert desk.pdf("book", book(table)).text().endswith("a b c d")


def test_a_restart_of_the_folios_starts_a_page_among_run_on_chapters(desk):
    pdf = desk.pdf("book", book("# One\n\nA.\n\n# Two {folio=7}\n\nB.", "start: run-on"))
    assert "Two" in pdf.text(len(pdf) - 1) and pdf.reader.page_labels[-1] == "7"


def test_a_back_cover_knows_the_page_numbers(desk):
    files = book("# One\n\nWords\n\n# Two {#two}\n\nMore", "back-cover: back")
    back = '<page padding="20mm"><text>See {{ page("two") }}, not {{ folio }}.</text></page>'
    assert "See 2, not 4." in desk.pdf("book", files | {"templates/back.xml": back}).text(3)


def test_a_drawn_sheet_knows_its_page_numbers(desk):
    pages = (
        '<page padding="20mm"><text>{{ running_head }}: see {{ page("far") }}.</text></page>'
        '<page padding="20mm"><text id="far">Here</text></page>'
    )
    assert "Sheet: see 2." in desk.pdf(
        "sheet", game("sheet: {kind: sheet, template: sheet}") | {"templates/sheet.xml": pages}
    ).text(0)


@pytest.mark.parametrize("value", ['page("top")', "folio", "running_head"])
def test_a_page_number_on_a_card_is_warned_of(desk, value):
    front = f'<card padding="8mm"><text id="top">{{{{ {value} }}}}</text></card>'
    assert "numbered pages" in desk.fault(deck("[a, b]", front), "warning").message


def test_keeping_a_running_head_from_page_to_page_changes_nothing(desk, monkeypatch):
    chapters = (f"# Part {n}\n\n" + "Some words to fill a line.\n\n" * 150 for n in "AB")
    usual = desk.pdf("book", book("".join(chapters), "start: page"))
    data, heads = usual.path.read_bytes(), [usual.text(page) for page in range(len(usual))]
    assert all(sum(f"Part {n}" in text for text in heads) > 1 for n in "AB")
    monkeypatch.setattr("make_print.layout.books.kept_heads._is_steady", lambda _: False)
    assert desk.pdf("book").path.read_bytes() == data
