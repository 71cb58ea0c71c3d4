"""Workbooks as other programs write them, and what is said of the parts that are read."""

import io
import pickle
import zipfile

import openpyxl
import pytest
from openpyxl.drawing.image import Image as SheetPicture
from PIL import Image

from make_print.load.data.columns import copies_in
from make_print.load.data.reader import read_data
from make_print.load.files.folder import Folder
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import Report
from support import game, image_bytes
from workbooks import workbook

SHEET, STYLES, BOOK = "xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/workbook.xml"
CARDS = [["name", "text"], ["Axe", "Chop"]]


def rewritten(data, change):
    """`change` is given the parts, as text by name."""
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        parts = {name: source.read(name).decode() for name in source.namelist()}
    with zipfile.ZipFile(out := io.BytesIO(), "w") as copy:
        for name, text in change(parts).items():
            copy.writestr(name, text)
    return out.getvalue()


def replacing(part, old, new):
    def change(parts):
        assert old in parts[part]
        return parts | {part: parts[part].replace(old, new, 1)}

    return change


def strict(parts):
    old, new = "http://schemas.openxmlformats.org/", "http://purl.oclc.org/ooxml/"
    for space in ("spreadsheetml/2006/main", "officeDocument/2006/relationships"):
        parts = {
            n: t.replace(old + space, new + space.replace("/2006", "")) for n, t in parts.items()
        }
    return parts


def with_cells(cells, change=lambda book: None):
    """Its second row is this XML."""
    data = workbook(change, Cards=[list("abcd")])
    return rewritten(data, replacing(SHEET, "</sheetData>", f"<row>{cells}</row></sheetData>"))


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "a.xlsx").write_bytes(data)
        folder = Folder(tmp_path, Report())
        return read_data(folder.base / "a.xlsx", folder, Reading(), Report())

    return read


@pytest.mark.parametrize(
    "change",
    [
        strict,
        replacing(STYLES, "</fills>", "<fill/></fills>"),
        replacing(STYLES, '<family val="2"', '<family val="34"'),
        replacing(STYLES, "</fonts>", '<font><color rgb="red"/><u val="wavy"/></font></fonts>'),
        replacing(STYLES, '<xf numFmtId="0"', '<xf builtinId="x" numFmtId="900"'),
        replacing(SHEET, '<c r="A2"', '<c s="99" r="A2"'),
        replacing(SHEET, ' r="B2"', ""),
        replacing(SHEET, '<row r="2"', "<row"),
        replacing(SHEET, "A1:B2", "A1"),
        replacing(SHEET, "</sheetData>", '</sheetData><autoFilter ref="?"><filterColumn colId="0"><customFilters><customFilter operator="notEqual" val=" "/></customFilters></filterColumn></autoFilter>'),
        replacing(BOOK, "</sheets>", '</sheets><definedNames><definedName name="_xlnm.Print_Titles" localSheetId="7">#REF!</definedName></definedNames>'),
        replacing(BOOK, 'state="visible"', 'state="show"'),
        lambda parts: {name: text for name, text in parts.items() if name != STYLES},
        lambda parts: {name.replace("/", "\\").title(): text for name, text in parts.items()},
        lambda parts: parts | {"docProps/core.xml": "<not even XML"},
    ],
)  # fmt: skip
def test_a_harmless_oddity_changes_nothing(read, change):
    table = read(rewritten(workbook(Cards=CARDS), change))
    assert [row.fields for row in table] == [{"name": "Axe", "text": "Chop"}]
    assert not table.remarks
    text = table[0].get("text")
    assert text.place[1:] == (2, 2, "Cards") and text.end == text.place


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('<c t="d"><v>2026-03-04T00:00:00Z</v></c>', "2026-03-04"),
        ('<c t="d"><v>13:05:00</v></c>', "13:05:00"),
        ('<c t="b"><v>1</v></c>', "TRUE"),
        ("<c><v>many</v></c>", "many"),
        ('<c t="str"><f>A1</f><v>a_x000D_\nb_x005F_x0041_</v></c>', "a\nb_x0041_"),
        ('<c t="inlineStr"><is><r><t>剣</t></r><r><rPr/><t> x</t></r><rPh><t>ケン</t></rPh></is></c>', "剣 x"),
        ('<c t="inlineStr"><is><t>_xD83C__xDFB2_</t></is></c>', "🎲"),
    ],
)  # fmt: skip
def test_each_way_of_saving_a_value(read, cell, text):
    assert read(with_cells(cell))[0].fields == {"a": text}


def test_an_old_mac_s_dates_count_from_1904(read):
    def change(book):
        book.epoch = openpyxl.utils.datetime.CALENDAR_MAC_1904
        book["Cards"]["A2"].number_format = "d mmm yyyy"

    assert read(workbook(change, Cards=[["a"], [44623]]))[0].fields == {"a": "4 Mar 2026"}


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ('<c t="e"><v>#NEWFANGLED!</v></c>', "shows #NEWFANGLED!"),
        ("<c><f>1+1</f><v>0</v></c>", "no saved result"),
    ],
)
def test_a_result_that_is_no_result_is_warned_of(read, cell, words):
    (remark,) = read(with_cells(cell)).remarks
    assert words in remark.diagnostic.message and remark.field == "a"


def formatted(pattern, *values):
    def change(book):
        for cell in book["Cards"]["B"]:
            cell.number_format = pattern

    return workbook(change, Cards=[["name", "qty"], *(["Axe", value] for value in values)])


def test_a_column_s_format_does_not_rename_it(read):
    assert read(formatted('"Type: "@', "Fire"))[0].fields == {"name": "Axe", "qty": "Type: Fire"}


@pytest.mark.parametrize("pattern", ['0;-0;"-"', "0;-0;;@", '0" off"'])
def test_a_count_is_the_number_that_its_format_hides(read, pattern):
    rows = pickle.loads(pickle.dumps(read(formatted(pattern, 0, 3))))
    assert [copies_in(row.get("qty")) for row in rows] == [0, 3]


def test_a_format_that_cannot_be_followed_prints_the_plain_value_with_a_warning(desk):
    pdf, (_, warning) = desk.lone("a.xlsx", {"a.xlsx": formatted(r"0\/10", 2)})
    assert pdf.text().count("Axe") == 2 and r"`0\/10`" in warning.message
    assert warning.severity == "warning" and warning.place[1:] == (2, 2, "Cards")


def test_worksheets_with_names_alike_are_both_kept(read):
    tables = read(workbook(**{"a b": CARDS, "a-b": [["name"], ["Bow"]]})).worksheets
    assert [rows[0].get("name") for _, rows in tables.items()] == ["Axe", "Bow"]


@pytest.fixture(scope="module")
def untidy():
    def change(book):
        picture = SheetPicture(io.BytesIO(image_bytes(Image.new("RGB", (9, 9)))))
        book["Sums"].add_image(picture, "B2")
        book["Wide"].cell(1, 600, "far")

    sums = [["My sums"], [], ["name", "worth"], ["Tax", "#REF!", "stray"], ["Fee", "=1+1"]]
    return workbook(change, Cards=CARDS, Sums=sums, Wide=[["x"], ["y"]])


def said(result):
    return sorted({(d.severity, d.place.worksheet) for d in result.diagnostics})


def test_nothing_is_said_of_the_worksheets_that_sheet_leaves_out(desk, untidy):
    pdf, (note,) = desk.lone("a.xlsx", {"a.xlsx": untidy}, sheet="Cards", strict=True)
    assert "Chop" in pdf.text() and "1 row of the worksheet `Cards`" in note.message


def test_all_that_is_said_of_a_worksheet_names_it(desk, untidy):
    _, found = desk.lone("a.xlsx", {"a.xlsx": untidy}, sheet="Sums", dialect="plain")
    assert [each.place.worksheet for each in found] == ["Sums"] * 6
    assert all("`Sums`" in each.message for each in found if each.severity == "note")


@pytest.mark.parametrize(
    ("settings", "code", "worksheets"),
    [
        ("data: book", "", []),
        ("data: book.Cards", "Sums and data", []),
        ("data: book.Cards", "{{ data.book|length }}{{ data.book.cards[0].name }}", []),
        ("data: book.Sums", "", ["Sums"]),
        ("data: {a: book, b: book.sums}", "", ["Sums"]),
        ("data: book", "{{ data.book.Sums[0].worth }}", ["Sums"]),
        ("data: book", "{{ data['book']['sums']|length }}", ["Sums"]),
        ("data: book", "{% set all = data.book %}{{ all.sums|length }}", ["Sums"]),
        ("data: book", "{{ data.book['su' ~ 'ms']|length }}", ["Sums", "Wide"]),
        ("data: book.Wide", "", ["Wide"]),
    ],
)
def test_a_game_hears_only_of_the_worksheets_that_it_reads(
    desk, untidy, settings, code, worksheets
):
    files = game(f"cards: {{kind: deck, front: front, {settings}}}")
    files |= {
        "data/book.xlsx": untidy,
        "templates/front.xml": f"<card><text>x {code}</text></card>",
    }
    found = desk.build(files, only=["cards"]).diagnostics
    assert sorted({each.place.worksheet for each in found}) == worksheets


@pytest.mark.parametrize(
    ("settings", "code", "severities"),
    [
        ("", "", ["warning"]),
        ("ignore: Mana Cost", "", []),
        ("where: 'name != \"Bow\"'", "", []),
        ("where: 'mana_cost == 1'", "", ["warning"]),
        ("count: spare", "", ["note"]),
        ("front: own", "{{ card.name }}, at no mana cost", []),
        ("front: own", "{{ card.mana_cost }}", ["warning"]),
        ("front: own", "{{ card['Mana Cost'] }}", ["warning"]),
        ("front: own", "{% for key in card %}{{ card[key] }} {% endfor %}", ["warning"]),
        ("front: own", "{% include 'part' %}", ["warning"]),
        ("front: own", "{% include 'pa' ~ 'rt' %}", ["warning"]),
        ("front: own", "{{ face.fields|length }}", ["warning"]),
        ("front: own", "{{ data.cards[1].mana_cost }}", ["warning"]),
        ("front: own, sort: mana-cost", "x", ["warning"]),
        ("front: own, back: \"{{ 'own' if spare == 1 else 'other' }}\"", "x", ["warning"]),
    ],
)
def test_a_cell_is_warned_of_only_if_its_row_and_column_are_read(desk, settings, code, severities):
    files = game(f"cards: {{kind: deck, data: cards, {settings}}}") | {
        "data/cards.csv": "name,Mana Cost,spare\nAxe,1,1\nBow,#REF!,0",
        "templates/own.xml": f"<card><text>{code}</text></card>",
        "templates/other.xml": "<card><text>{% include 'part' %}</text></card>",
        "templates/part.xml": "{{ card.mana_cost }}",
    }
    found = desk.build(files, only=["cards"]).diagnostics
    assert [each.severity for each in found] == severities
    assert all("#REF!" in each.message for each in found)


@pytest.mark.parametrize(("kind", "severities"), [("Arm", []), ("Spell", ["warning"])])
def test_a_row_that_is_looked_up_is_read(desk, kind, severities):
    files = game("cards: {kind: deck, data: cards, front: own, lookup: {type: types}}") | {
        "data/cards.csv": f"name,type\nAxe,{kind}",
        "data/types.csv": "name,sign\nArm,A\nSpell,#N/A",
        "templates/own.xml": "<card><text>{{ card.type.sign }}</text></card>",
    }
    assert [each.severity for each in desk.build(files, only=["cards"]).diagnostics] == severities


def test_a_damaged_worksheet_stops_only_what_reads_it(desk):
    data = rewritten(workbook(Old=CARDS, New=CARDS), replacing(SHEET, "</row>", ""))
    assert "Chop" in desk.lone("a.xlsx", {"a.xlsx": data}, sheet="New")[0].text()
    pdf, found = desk.lone("a.xlsx", {})
    errors = [each.message for each in found if each.severity == "error"]
    assert pdf is None and errors == ["the worksheet `Old` is damaged"]


def test_shared_strings_keep_their_runs(read):
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    strings = f"<sst {space}><si><t/></si><si><r><t>Fire </t></r><r><t>ball</t></r></si></sst>"
    data = workbook(Cards=[[1], [2]])
    data = rewritten(data, replacing(SHEET, 't="n"><v>2<', 't="s"><v>1<'))
    data = rewritten(data, lambda parts: parts | {"xl/sharedStrings.xml": strings})
    assert [row.get("1") for row in read(data)] == ["Fire ball"]
