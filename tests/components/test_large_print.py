"""Large print, as measured in the PDF."""

import math
import re

import pypdfium2
import pytest
from pypdfium2 import raw

import make_print
from make_print.components.typesetter import no_progress
from make_print.run.export import ExportOptions, export_showing
from support import Pdf, book, deck, game, where

FOX = "The quick brown fox jumps over the lazy dog, and runs far away into the hills. "


def glyphs(pdf):
    """Each character, with its size on the paper and its page."""
    found, matrix = [], raw.FS_MATRIX()
    for number, page in enumerate(pypdfium2.PdfDocument(pdf.path.read_bytes())):
        text = page.get_textpage()
        for at in range(text.count_chars()):
            if not (letter := chr(raw.FPDFText_GetUnicode(text, at))).isspace():
                raw.FPDFText_GetMatrix(text, at, matrix)
                scale = math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
                found.append((letter, raw.FPDFText_GetFontSize(text, at) * scale, number))
    return found


def smallest(pdf):
    return min(size for _, size, _ in glyphs(pdf))


def size_of(pdf, word):
    found = glyphs(pdf)
    return found["".join(letter for letter, _, _ in found).index(word)][1]


def large(desk, files, name="book", **options):
    result = desk.build(files, **{"only": [name], "large_print": True, "strict": True, **options})
    assert result.ok, [str(each) for each in result.diagnostics]
    return Pdf(result.files[0].path), result


def table(headings, *rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in (headings, "-" * len(headings), *rows))


def tags(count, pattern):
    return "".join(pattern.format(n) for n in range(count))


BLOCKS = {
    "marks": f'Note.[^a] x<sup>2</sup> <span size="5pt">tiny</span> `code`\n\n[^a]: {FOX}',
    "badges": 'A <span over="heart">12</span>, <span shape="diamond" fill="ink">3</span> and '
    + " ".join(f'<span shape="{shape}" fill="ink">4</span>' for shape in ("round", "rect", "hex")),
    "shrinking": f'<text size="8pt" height="14mm" min-size="4pt" fit="shrink">{FOX * 6}</text>',
    "columns": f'<text size="7pt" columns="3" stroke="ink">{FOX * 9}</text>',
    "row": "<row>" + tags(7, '<text width="15mm" size="6pt">Characteristic{}</text>') + "</row>",
    "grid": '<grid columns="6">' + tags(8, f'<text size="6pt">Cell{{}} {FOX}</text>') + "</grid>",
    "tall box": f'<column height="90mm" fill="ink 5%"><text size="6pt">{FOX * 40}</text></column>',
    "ornament": f'<stack><path x="0" y="0" d="M0 0H3"/><text size="6pt">{FOX * 40}</text></stack>',
    "sidebar": f"::: sidebar Aside\n{FOX * 40}\n:::",
    "page": f'<page fill="ink 5%"><text size="6pt">{FOX * 70}</text></page>',
    "wrap": f'<text width="30mm" wrap="right" size="7pt">{FOX}</text>\n\n{FOX * 4}',
    "stat line": "**Goblin** (HP 4, Armor 1, STR 8, DEX 12, WIL 8, spear d6)",
    "roll table": table(["d20", "Omen"], *([str(n), f"Omen{n}"] for n in range(1, 21))),
    "diagram": '<stack height="20mm"><text x="2mm" y="2mm" size="6pt">North gate</text></stack>',
}


@pytest.mark.parametrize("name", BLOCKS)
def test_every_word_is_kept_and_is_large(desk, name):
    files = book(f"# Title\n\n{BLOCKS[name]}\n")
    pdf, result = large(desk, files)
    assert not result.diagnostics
    assert smallest(pdf) >= 16
    assert desk.build(only=["book"], draft=True).ok
    usual, words = desk.read("book").text(), pdf.text()
    for word in ("fox", "hills", "Characteristic", "Cell", "Omen1", "gate", "spear", "tiny"):
        assert words.count(word) >= usual.count(word)


@pytest.mark.parametrize(("paper", "size"), [("letter", (215.9, 279.4)), ("a4", (210, 297))])
def test_a_whole_book(desk, paper, size):
    text = f"# Alpha\n\n## Beta\n\n### Gamma\n\nDelta.\n\n{FOX * 60}\n\n<index/>\n"
    parts = "cover: book-cover, back-cover: book-back-cover, front-matter: [title, copyright]"
    files = book(text, f"{parts}, columns: 2, booklet: true")
    pdf, result = large(desk, files, paper=paper)
    assert [file.path.relative_to(desk.out).as_posix() for file in result.files] == [
        "game-large-print/book.pdf"
    ]
    assert all(pdf.size(n) == pytest.approx(size, abs=0.1) for n in range(len(pdf)))
    assert smallest(pdf) >= 16
    sizes = [size_of(pdf, word) for word in ("Alpha", "Beta", "Gamma", "Delta")]
    assert sizes == sorted({*sizes}, reverse=True)
    assert pdf.text().count(FOX.strip()) > 50


def test_a_wide_table_of_figures_is_split_with_its_first_column_repeated(desk):
    rows = [[name, *(f"{name[0]}{n}00" for n in range(12))] for name in ("Wizard", "Knight")]
    pdf, _ = large(desk, book(table(["Class", *(f"Level{n}" for n in range(12))], *rows)))
    assert smallest(pdf) >= 16
    parts = pdf.text().split("Class")[1:]
    assert len(parts) > 1
    for part in parts:
        levels = re.findall(r"Level(\d+)", part)
        assert f"Knight {' '.join(f'K{n}00' for n in levels)}" in part
    assert re.findall(r"Level(\d+)", pdf.text()) == [str(n) for n in range(12)]


def test_a_table_drawn_with_rows_keeps_its_cells_in_line(desk):
    cells = tags(10, '<text width="11mm" size="6pt">@Weather{}</text>')
    rows = "".join(f"<row>{cells.replace('@', name)}</row>" for name in "ABC")
    pdf, _ = large(desk, book(f"<column>{rows}</column>"))
    assert smallest(pdf) >= 16
    assert pdf.text().count("CWeather0") > 1
    lefts = {round(pdf.find(f"{name}Weather2").centre[0] / 5) for name in "BC"}
    assert len(lefts) == 1


def test_a_row_that_wraps_keeps_its_direction(desk):
    cells = tags(7, '<text width="15mm" size="6pt">Characteristic{}</text>')
    pdf, _ = large(desk, book(f'<row direction="rtl">{cells}</row>'))
    first, second, last = (pdf.find(f"Characteristic{n}").centre for n in (0, 1, 6))
    assert first[0] > second[0]
    assert last[1] > first[1]


def test_cards_in_a_grid_do_not_grow_over_each_other(desk):
    card = '<text size="9pt">{{ card.name }}</text>'
    shown = tags(3, '<embed component="cards" card="Imp{}"/>')
    rows = "[{name: Imp0}, {name: Imp1}, {name: Imp2}]"
    pdf, _ = large(desk, with_cards(f'<grid columns="3">{shown}</grid>', card, rows))
    assert smallest(pdf) >= 16
    assert "Imp1" not in pdf.text(0)


def test_a_wide_table_of_sentences_becomes_a_list(desk):
    rows = [[name, *(f"{name}{n} {FOX}" for n in range(4))] for name in ("Imp", "Ogre")]
    pdf, _ = large(desk, book(table(["Name", "What", "Why", "How", "When"], *rows)))
    assert f"Name: Ogre What: Ogre0 {FOX}Why: Ogre1" in pdf.text()


def test_breaks_for_small_pages_leave_no_empty_ones(desk):
    pdf, _ = large(desk, book("One.\n\n<break/>\n\nTwo.\n\n\\page\n\nThree.\n\n# Next\n"))
    assert "One. Two. Three." in pdf.text(0)
    assert len(pdf) == 2


def test_a_sheet_takes_the_pages_that_it_needs_and_its_footer_is_clear_of_them(desk):
    sheet = "aid: {kind: sheet, chapters: aid.md, pages: 1, size: paper landscape, columns: 3}"
    files = game(sheet, **{"short-credit": FOX * 2}) | {"aid.md": f"{FOX * 4}\n\n" * 18}
    pdf, _ = large(desk, files, "aid", margin="15mm")
    assert len(pdf) > 2
    assert pdf.size() == pytest.approx((215.9, 279.4), abs=0.1)
    assert smallest(pdf) >= 16


def test_a_master_in_fixed_boxes_grows(desk):
    master = """<page padding="0">
    <text x="15mm" y="8mm" width="60mm" height="4mm" size="6pt">{{ running_head }}</text>
    <text x="65mm" y="203mm" width="6mm" height="4mm" size="7pt">{{ folio }}</text>
    <text right="7mm" y="90mm" width="4mm" height="40mm" rotate="90" size="7pt">Thumb tab</text>
    </page>"""
    files = book(f"# A rather long title for a chapter\n\n{FOX * 50}", "master: own")
    pdf, result = large(desk, files | {"templates/own.xml": master})
    assert not result.diagnostics
    assert "Thumb tab" in pdf.text(1)
    assert smallest(pdf) >= 16


@pytest.mark.parametrize("fold", ["tri-fold", "zine", "screen"])
def test_a_folded_piece_becomes_pages(desk, fold):
    pdf, _ = large(desk, book(f"# One\n\n{FOX}\n\n# Two\n\nLast.", f"fold: {fold}"))
    assert pdf.size() == pytest.approx((215.9, 279.4), abs=0.1)
    assert smallest(pdf) >= 16
    assert "Last." in pdf.text()


def test_the_guide_is_large_and_its_ruler_is_true(desk):
    pdf, _ = large(desk, book("Words."), "how-to-print")
    assert smallest(pdf) >= 16
    assert pdf.find("12").centre[0] - pdf.find("11").centre[0] == pytest.approx(10, abs=0.4)


def test_what_cannot_grow_is_named_once_with_its_place(desk):
    card = '<text size="{{ card.size }}">{{ card.name }}</text>'
    shown = tags(2, '<embed component="cards" card="Imp{}" width="20mm"/>\n\n')
    rows = "[{name: Imp0, size: 9pt}, {name: Imp1, size: 4pt}]"
    pdf, result = large(desk, with_cards(shown, card, rows))
    kept, small = sorted(result.diagnostics, key=lambda note: note.place is not None)
    assert "`cards`" in kept.message
    assert where(small) == "b.md:3:1"
    assert f"down to {size_of(pdf, 'Imp1'):.1f}" in small.message
    assert size_of(pdf, "Imp0") >= 16 > size_of(pdf, "Imp1") > 8


def with_cards(chapter, card, rows="[{name: Imp}]"):
    files = deck(rows, f"<card>{card}</card>")
    files["game.yaml"] = files["game.yaml"].replace("{c", "{book: {kind: book, chapters: b.md}, c")
    return files | {"b.md": chapter}


def legible(pdf):
    return "".join(letter for letter, size, _ in glyphs(pdf) if size >= 16)


@pytest.mark.parametrize("turn", [0, 90])
def test_the_words_that_stay_small_on_a_card_follow_its_section(desk, turn):
    sizes = {"Name": 14, "Middling": 8.5, "Cost": 4, "Rarity": 4}
    card = "".join(f'<text size="{size}pt">{word}</text>' for word, size in sizes.items())
    card += '<text size="4pt">\n1. Lose a turn, and then draw two cards.\n</text>'
    shown = f'<embed component="cards" card="Imp" rotate="{turn}" alt="An imp"/>'
    pdf, _ = large(desk, with_cards(f"{shown}\n\nProse.\n\n## Next\n\nMore.", card), strict=False)
    repeated = "Small lettering in the figure (An imp) Cost · Rarity 1. Lose a turn, and then draw"
    assert re.search(f"Prose.{re.escape(repeated.replace(' ', ''))}twocards.*Next", legible(pdf))
    assert all(legible(pdf).count(word) == 1 for word in sizes)


def test_an_icon_from_a_dark_card_can_be_seen_where_it_is_repeated(desk):
    card = '<text fill="black" colour="white" size="6pt">Gain :heart: now</text>'
    pdf, _ = large(desk, with_cards('<embed component="cards" card="Imp"/>', card))
    assert "Gain" in legible(pdf)


def test_the_number_on_a_symbol_is_large(desk):
    files = book("Pay {2} or {12}.")
    files["game.yaml"] += 'symbols: {"{number}": badge}\n'
    pdf, _ = large(desk, files)
    assert "{" not in pdf.text()
    assert smallest(pdf) >= 16


def test_a_picture_that_text_ran_beside_does_not_hold_its_heading_back(desk):
    shown = '<embed component="cards" card="Imp" wrap="right" width="30mm"/>'
    chapter = f"# Title\n\n{FOX * 9}\n\n## Imps\n\n{shown}\n\nBeside it.\n\nAnd after."
    pdf, _ = large(desk, with_cards(chapter, '<text size="6pt">Horns</text>'))
    assert "Imps Beside it. And after." in pdf.text(0)
    assert "Horns" in pdf.text(1)


def test_a_caption_stays_with_its_picture(desk):
    figure = '<column><embed component="cards" card="Imp"/><text>Legend</text></column>'
    chapter = "".join(
        f"# Part\n\n{'Line.<br>' * lines}End.\n\n{figure}\n\n{FOX * 8}\n\n" for lines in range(3, 8)
    )
    pdf, _ = large(desk, with_cards(chapter, '<text size="8pt">Horns</text>'))
    assert all(("Horns" in pdf.text(n)) == ("Legend" in pdf.text(n)) for n in range(len(pdf)))


def test_labels_do_not_grow_over_their_neighbours(desk):
    look = 'y="0" width="3.4mm" height="4mm" size="7pt" align="center" fill="ink 10%"'
    labels = "".join(f'<text x="{20 + n * 3.4}mm" {look}>{25 + n}</text>' for n in range(3))
    pdf, _ = large(desk, book(f'<stack width="100mm" height="9mm">{labels}</stack>'))
    page = pypdfium2.PdfDocument(pdf.path.read_bytes())[0]
    grounds = [each.get_bounds() for each in page.get_objects([raw.FPDF_PAGEOBJ_PATH])]
    text = page.get_textpage()
    five = text.get_charbox(text.get_text_range().index("25") + 1)
    assert five[2] < sorted(grounds)[1][0] + 0.5


def test_a_long_line_of_code_hangs(desk):
    pdf, _ = large(desk, book(f"```\nfirst {'word ' * 9}turned\n\nsecond\n```"))
    first, turned, second = (pdf.find(word).centre for word in ("first", "turned", "second"))
    assert turned[0] > second[0] + 3
    assert second[1] - turned[1] == pytest.approx(2 * (turned[1] - first[1]), abs=1)


def test_a_cell_that_spans_columns_has_each_heading_in_a_list(desk):
    heads, cells = tags(5, "<th>Head{}</th>"), f"<td>{FOX * 2}</td>"
    rows = f'<tr>{heads}</tr><tr>{cells * 5}</tr><tr>{cells * 3}<td colspan="2">Both</td></tr>'
    pdf, _ = large(desk, book(f'<table border="1">{rows}</table>'))
    assert "Head3, Head4: Both" in pdf.text()


def test_a_row_that_wraps_has_a_gap_between_its_lines(desk):
    cells = tags(2, f'<text size="6pt" width="50mm" stroke="ink">{"m" * 24}{{}}</text>')
    pdf, _ = large(desk, book(f"<row>{cells}</row>"))
    first, second = (pdf.find(f"m{n}").centre[1] for n in range(2))
    assert second - first > 10


def test_a_chapter_knows_which_edition_it_is_in(desk):
    files = book('{{ "Large" if large_print|default(false) else "Usual" }} words.')
    assert "Large words." in large(desk, files)[0].text()
    assert "Usual words." in desk.pdf("book").text()


def test_a_source_with_nothing_to_reflow_is_refused(desk):
    fault = desk.fault(deck("[{name: Imp}]"), large_print=True)
    assert fault.message == "nothing here can be set in large print"


def test_a_lone_file_keeps_its_ordinary_build(desk):
    usual, _ = desk.lone("rules.md", {"rules.md": f"# Rules\n\n{FOX}"})
    before = usual.path.read_bytes()
    pdf, _ = desk.lone("rules.md", {}, large_print=True, ink="low")
    assert pdf.path.parent.name == "rules-large-print"
    assert smallest(pdf) >= 16 > smallest(usual)
    assert usual.path.read_bytes() == before


def test_an_edition_or_one_component_can_ask_for_it(desk):
    files = book("Words.") | {"editions/big/game.yaml": "large-print: true"}
    pdf, _ = large(desk, files, large_print=False, edition="big")
    assert (pdf.path.parent.name, smallest(pdf) >= 16) == ("game-big", True)
    assert smallest(desk.pdf("book", book("Words.", "large-print: true"))) >= 16
    both = book("Words.", "large-print: false")
    both["game.yaml"] += "large-print: true\n"
    assert smallest(desk.pdf("book", both)) < 16


@pytest.mark.parametrize("target", ["lulu", "epub", "web"])
def test_exports_that_set_books_refuse_it(desk, target):
    desk.write(book("Words."))
    options = make_print.Options(out=desk.out, large_print=True)
    with pytest.raises(make_print.UsageError, match="large print cannot be exported"):
        export_showing(desk.game, ExportOptions(target), options, no_progress)
