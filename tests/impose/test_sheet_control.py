"""A deck's `sheet`: rows, columns, gaps, origin and pre-cut stock."""

import pypdfium2
import pytest

import make_print
from support import deck, game, where

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
PLAIN = '<card fill="#ff0000"/>'
BACK = {"templates/back.xml": '<card fill="#0000ff"/>'}
POINT = 25.4 / 72


def cards(settings, count=1):
    return deck(f"- count: {count}", PLAIN, settings) | BACK


def built(desk, files, name="cards", **options):
    """With the messages of its notes."""
    result = desk.build(files, only=[name], **options)
    assert {each.severity for each in result.diagnostics} <= {"note"}, result.diagnostics
    return desk.read(name), " ".join(each.message for each in result.diagnostics)


def edges(box):
    return pytest.approx((box.left, box.top, box.right, box.bottom), abs=0.2)


@pytest.mark.parametrize(
    ("preset", "unit", "counts", "label", "origin", "pitch"),
    [
        ("avery-5371", 25.4, (2, 5), (3.5, 2), (0.75, 0.5), (3.5, 2)),
        ("Avery 5388", 25.4, (1, 3), (5, 3), (1.75, 1), (5, 3)),
        ("5395", 25.4, (2, 4), (3.375, 2.333), (0.6875, 0.5833), (3.75, 2.5)),
        ("avery-5160", 25.4, (3, 10), (2.625, 1), (0.15625, 0.5), (2.78125, 1)),
        ("avery-L7160", POINT, (3, 7), (181.4, 108), (21.2, 43.9), (187.2, 108)),
        ("l7165", POINT, (2, 4), (280.8, 192), (13.24, 36.96), (288.11, 192)),
    ],
)
def test_a_preset_fills_its_stock_exactly(desk, preset, unit, counts, label, origin, pitch):
    rows = "".join(f"- name: n{n}\n" for n in range(counts[0] * counts[1] + 1))
    pdf, _ = built(desk, deck(rows, PLAIN, f"sheet: {preset}"))
    page, found = pypdfium2.PdfDocument(pdf.path.read_bytes())[0], []
    for left, bottom, right, top in (each.get_bounds() for each in page.get_objects()):
        found += [
            edge * POINT for edge in (left, page.get_height() - top, right - left, top - bottom)
        ]
    wanted = [
        (origin[0] + column * pitch[0], origin[1] + row * pitch[1], *label)
        for row in range(counts[1])
        for column in range(counts[0])
    ]
    assert found == pytest.approx([length * unit for each in wanted for length in each], abs=0.01)
    assert len(pdf) == 2
    assert round(pdf.size()[0]) == (210 if unit == POINT else 216)
    assert not pdf.text()


def test_an_upright_card_is_turned_and_a_smaller_one_centred(desk):
    pdf, _ = built(desk, cards("size: 40mm x 80mm, sheet: avery-5371"))
    assert edges(pdf.area(RED)) == (23.5, 18.1, 103.5, 58.1)


def test_backs_are_mirrored_about_the_paper_and_moved_by_the_offset(desk):
    files = cards("size: 40mm, back: back, sheet: {origin: 10mm 30mm, footer: false}")
    for backs, offset, corner in [
        ("long-edge", "0,0", (165.9, 30)),
        ("long-edge", "1mm,-2mm", (166.9, 28)),
        ("short-edge", "0,0", (10, 209.4)),
    ]:
        back = built(desk, files, backs=backs, back_offset=offset, bleed="1mm")[0].area(BLUE, 1)
        assert (back.left + 1, back.top + 1) == pytest.approx(corner, abs=0.2)


def test_bleed_stops_half_way_across_a_gap(desk):
    sheet = "{columns: 2, rows: 2, gap: 2mm 10mm, origin: 20mm, marks: false}"
    pdf, notes = built(desk, cards(f"size: 40mm, sheet: {sheet}"), bleed="3mm")
    assert edges(pdf.area(RED)) == (17, 17, 61, 63)
    assert "room for 1 mm of bleed" in notes


def test_rows_and_columns_are_centred_and_turn_the_paper_if_they_must(desk):
    pdf, _ = built(desk, cards("sheet: {columns: 4, rows: 1, gap: 2mm, marks: false}", 5))
    assert (len(pdf), round(pdf.size()[0])) == (2, 279)
    assert edges(pdf.area(RED)) == (9.7, 63.5, 269.7, 152.4)
    assert "sheet 1 of 2" in pdf.text(0)


@pytest.mark.parametrize(
    ("settings", "severity", "words"),
    [
        ("size: poker, sheet: avery-5371", "error", "only 88.9 × 50.8 mm"),
        ("sheet: {columns: 5, rows: 3}", "error", "317.5 × 266.7 mm for 5 columns and 3 rows"),
        ("sheet: {preset: 5160, rows: 11}", "error", "runs off the paper"),
        ("sheet: {origin: 2mm 10mm}", "warning", "4.35 mm into the printer's margin"),
        ("sheet: {preset: 5371, origin: 2mm 12mm}", "warning", "printer's margin"),
        ("sheet: {nest: true}", "error", "cannot nest"),
        ("shape: triangle, sheet: {gap: 1mm 2mm}", "error", "same gap"),
        ("sheet: avery-1", "error", "no preset"),
        ("sheet: {gutter: 1mm}", "error", "unknown key"),
        ("sheet: {gap: -1mm}", "error", "negative"),
        ("sheet: {rows: 0}", "error", "whole number"),
    ],
)
def test_a_bad_layout_is_reported_where_it_is_written(desk, settings, severity, words):
    fault = desk.fault(cards(settings), severity, only=["cards"])
    assert words in fault.message and where(fault).startswith("game.yaml:2")


def test_the_guide_names_the_stock_and_does_not_say_to_cut_it(desk):
    guide = built(desk, cards("sheet: avery-l7160"), "how-to-print")[0].text()
    assert "Avery L7160 labels (A4)" in guide and "Cut" not in guide


def test_print_and_play_keeps_pre_cut_stock_unfolded_and_unscaled(desk):
    pdf, _ = built(desk, cards("back: back, sheet: avery-l7160"), "print-and-play")
    assert len(pdf) == 3 and "Pair" in pdf.text(0)
    assert edges(pdf.area(RED, 1)) == (7.48, 15.49, 71.47, 53.59)


def test_options_that_cannot_be_followed_are_noted(desk):
    files = cards("back: back, sheet: avery-5371")
    pdf, notes = built(desk, files, backs="fold", paper="a4", margin="15mm")
    assert len(pdf) == 2
    assert all(words in notes for words in ("cannot be folded", "not A4", "margin of 15 mm"))


def test_only_decks_with_the_same_layout_share_sheets(desk):
    sheets = {"a": "avery-5371", "b": "avery-5371", "c": "avery-5395"}
    decks = ", ".join(
        f"{name}: {{kind: deck, data: cards, front: front, size: 40mm, sheet: {sheet}}}"
        for name, sheet in sheets.items()
    )
    result = desk.build(cards("") | game(decks), share_sheets=True, only=list(sheets))
    assert [file.path.stem for file in result.files] == ["a+b", "c"]
    gathered = game(decks, **{"shared-sheets": "{all: [a, b]}"})
    assert "`sheet` of its own" in desk.fault(gathered).message


@pytest.mark.parametrize("layout", ["avery-l7160", "l7160,marks=off,origin=21.2pt,43.9pt"])
def test_a_lone_file_takes_a_layout(desk, layout):
    files = {"cards.csv": "name\nA\n", "red.xml": PLAIN}
    pdf, _ = desk.lone("cards.csv", files, layout=layout, template="red")
    assert edges(pdf.area(RED)) == (7.48, 15.49, 71.47, 53.59)


@pytest.mark.parametrize("option", ["paper", "sheet"])
def test_a_preset_given_to_another_option_is_redirected(desk, option):
    with pytest.raises(make_print.UsageError) as caught:
        desk.lone("cards.csv", {"cards.csv": "name\nA\n"}, **{option: "avery-5371"})
    assert "--layout avery-5371" in caught.value.hint


@pytest.mark.parametrize("size", [15, 20])
def test_marks_keep_clear_of_the_footer(desk, size):
    pdf, _ = built(desk, cards(f"size: {size}mm", 221))
    words = pdf.find("Test · Cards · sheet")
    strip = (words.left, words.top - 1.1, words.right, words.top - 0.2)
    colours = pdf.picture(0, 10).crop([round(10 * edge) for edge in strip]).getcolors()
    assert [colour for _, colour in colours] == [WHITE]
