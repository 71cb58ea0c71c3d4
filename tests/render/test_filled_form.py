import io

import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from PIL import ImageChops

from support import deck, game, page, where

FORM = """
<column gap="4mm">
  <field name="name" value="Żaneta Иванова" width="60mm"/>
  <tick name="hurt" ticked="yes"/>
  <tick name="well" ticked="no"/>
  <field name="notes" lines="3" value="Rope\\nLamp"/>
  <box rotate="90" width="9mm" height="40mm"><field name="turned" value="Sideways"/></box>
</column>
"""
STOCK = (
    "heroes: {kind: sheet, template: character-sheet, data: heroes, values: {details: [Name, "
    "'Home:'], stats: [STR, HP], tracks: {Fatigue: 4, Cursed: 1}, sections: [Gear]}}"
)


def values(pdf):
    return {name: field.get("/V") for name, field in pdf.reader.get_fields().items()}


def without_highlight(path, number=0):
    document = pypdfium2.PdfDocument(path.read_bytes())
    document.init_forms()
    pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
    return document[number].render(scale=2).to_pil().convert("L")


def test_values_are_in_the_fields_and_not_under_them(desk):
    pdf = desk.pdf("sheet", page(FORM))
    assert values(pdf) == {
        "name": "Żaneta Иванова",
        "hurt": "/Yes",
        "well": "/Off",
        "notes": "Rope\rLamp",
        "turned": "Sideways",
    }
    assert pdf.text() == ""
    assert "/NeedAppearances" not in pdf.reader.trailer["/Root"]["/AcroForm"]


def test_fields_show_just_what_print_and_play_prints(desk):
    assert desk.build(page(FORM)).ok
    flat = desk.read("print-and-play")
    assert flat.text(len(flat) - 1) == "Żaneta Иванова Rope Lamp Sideways"
    assert not flat.reader.get_fields()
    shown = without_highlight(desk.read("sheet").path)
    printed = without_highlight(flat.path, len(flat) - 1)
    assert ImageChops.difference(shown, printed).point(lambda v: v > 128 and 255).getbbox() is None


def test_what_is_typed_has_the_lining_figures_of_a_value(desk):
    form = desk.pdf("sheet", page(FORM)).reader.trailer["/Root"]["/AcroForm"]
    program = form["/DR"]["/Font"]["/Typed"]["/FontDescriptor"]["/FontFile2"].get_data()
    font = TTFont(io.BytesIO(program))
    nine, accented = (font["glyf"][font["cmap"].getcmap(3, 1).cmap[ord(each)]] for each in "9é")
    assert nine.yMin > -50 and accented.yMax > 600


def test_an_embedded_sheet_shows_its_values(desk):
    files = page(FORM) | game(
        "sheet: {kind: sheet, template: sheet}, b: {kind: book, chapters: b.md}"
    )
    pdf = desk.pdf("b", files | {"b.md": '# One\n\n<embed component="sheet" width="50mm"/>'})
    assert "Иванова" in pdf.text() and not pdf.reader.get_fields()


def test_each_card_has_its_own_value(desk):
    front = '<card padding="5mm"><column><field name="hp" value="{{ card.hp }}"/></column></card>'
    assert desk.build(deck("- {name: A, hp: 71}\n- {name: B, hp: 0}", front)).ok
    assert values(desk.read("cards")) == {"hp": "71", "hp 2": "0"}
    assert "71" in desk.read("print-and-play").text()


@pytest.mark.parametrize(
    ("words", "setting"), [(2, "/Typed 11.1"), (6, "/Typed 10"), (11, "/Close 9 ")]
)
def test_a_long_value_shrinks_and_then_doubles_its_lines(desk, words, setting):
    pdf = desk.pdf(
        "sheet", page(f'<column><field name="a" width="54mm" value="{"water " * words}"/></column>')
    )
    assert pdf.reader.pages[0]["/Annots"][0].get_object()["/DA"].startswith(setting)


def test_a_value_that_cannot_fit_the_stock_sheet_is_cut_with_a_warning_at_its_cell(desk):
    rows = f"- name: Wren\n  home: {'far away ' * 40}"
    fault = desk.fault(game(STOCK) | {"data/heroes.yaml": rows}, "warning", only=["heroes"])
    assert where(fault) == "heroes.yaml:2:9"
    assert 'the home of "Wren" is' in fault.message and "too long for its field" in fault.message


@pytest.mark.parametrize(
    ("given", "state"),
    [("checked", "/Yes"), ('ticked="X"', "/Yes"), ('ticked="0"', "/Off"), ('ticked=""', "/Off")],
)
def test_ways_to_tick(desk, given, state):
    assert values(desk.pdf("sheet", page(f'<tick name="a" {given}/>'))) == {"a": state}


def test_a_doubtful_tick_is_an_error(desk):
    assert "`maybe`" in desk.fault(page('<tick name="a" ticked="maybe"/>')).message


def test_the_stock_sheet_fills_from_matching_columns(desk):
    rows = """
    - {name: Wren, home: Fen, stats: {str: 12, luck: 3}, hp: 0, fatigue: 2/3, cursed: yes, age: 9,
       gear: [Rope, {name: Axe, damage: d8}]}
    - {id: blank}
    """
    note = desk.fault(game(STOCK) | {"data/heroes.yaml": rows}, "note", only=["heroes"])
    assert note.message.endswith("do not print: `age`, `stats.luck`")
    filled = {k: v for k, v in values(desk.read("heroes")).items() if v not in (None, "/Off")}
    assert filled == {
        "Name": "Wren",
        "Home:": "Fen",
        "Fatigue 1": "/Yes",
        "Fatigue 2": "/Yes",
        "Cursed 1": "/Yes",
        "STR": "12",
        "HP": "0",
        "Gear": "Rope\rAxe (damage: d8)",
    }


@pytest.mark.parametrize("cell", ["9", "tired", "3/2", "1/5000", "-1"])
def test_a_cell_that_cannot_fill_its_track_is_warned_of(desk, cell):
    files = game(STOCK) | {"data/heroes.csv": f"name,fatigue\nWren,{cell}\n"}
    assert where(desk.fault(files, "warning", only=["heroes"])).startswith("heroes.csv:2")


def test_a_value_that_cannot_fit_a_games_own_field_is_an_error(desk):
    field = f'<column><field name="a" width="20mm" value="{"water " * 30}"/></column>'
    assert "too long for its field" in desk.fault(page(field)).message


def test_a_tiled_mat_in_low_ink_prints_a_value_at_its_seam_and_types_in_dark_ink(desk):
    mat = '<page fill="black" colour="white" padding="20mm"><column><field name="a" value="Seam"/>'
    mat += '<field name="b" value="Whole" width="40mm"/></column></page>'
    files = game("m: {kind: mat, template: m, size: 300x150mm}") | {"templates/m.xml": mat}
    assert desk.build(files, only=["m"], ink="low", paper="a5", strict=True).ok
    pdf = desk.read("m")
    assert "Seam" in pdf.text(0) and values(pdf) == {"b": "Whole"}
    assert float(pdf.reader.pages[0]["/Annots"][0].get_object()["/DA"].split()[-2]) < 0.5
