"""Tables as people really save them."""

import csv
import datetime
import io
import random
import zipfile

import openpyxl
import pytest

from make_print.load.data.reader import read_data
from make_print.load.files.folder import Folder
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Report
from support import where

CLEAN = [{"name": "Épée", "text": "Cut, thrust"}, {"name": "Axe"}]


@pytest.fixture
def read(tmp_path):
    def read(data, name="cards.csv", **reading):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        read.report = Report()
        folder = Folder(tmp_path, read.report)
        read.table = read_data(folder.base / name, folder, Reading(**reading), read.report)
        for remark in getattr(read.table, "remarks", ()):
            read.report.add(remark.diagnostic)
        return [row.fields for row in read.table]

    return read


@pytest.mark.parametrize(
    "text",
    [
        'name,text\nÉpée,"Cut, thrust"\nAxe,\n',
        'name,text\r\nÉpée,"Cut, thrust"\r\nAxe',
        'name,text\rÉpée,"Cut, thrust"\rAxe,\r',
        "NAME;Text\nÉpée;Cut, thrust\nAxe;\n",
        "name\ttext\nÉpée\tCut, thrust\nAxe\t\n",
        "name|text\nÉpée|Cut, thrust\nAxe|\n",
        "sep=;\nname;text\nÉpée;Cut, thrust\nAxe;\n",
        'My cards\n\nname,text\n\nÉpée,"Cut, thrust"\n,\nAxe\n\n',
        'My cards,,\n,,\n,name,text\n,Épée,"Cut, thrust"\n,name,text\n,Axe,\n',
        ' Name , Text \nÉpée , "Cut, thrust" \n Axe ,\n',
    ],
)
def test_every_way_of_saving_gives_the_same_rows(read, text):
    assert read(text) == CLEAN
    assert all(each.severity == "note" for each in read.report.diagnostics)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_is_known_by_sight(read, encoding):
    assert read("name\nÉpée".encode(encoding)) == [{"name": "Épée"}]
    assert not read.report.diagnostics


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Épée"),
        ("cp1252", "L’Œuf — “größer” à 5 €"),
        ("cp1252", "¿Qué daño hace? ¡Sí!"),
        ("cp1250", "Żółć: weź dwie karty i połóż je na stół"),
        ("cp850", "Le général a été tué à côté"),
        ("cp1251", "Жук наносит урон"),
        ("cp932", "炎の剣で攻撃する"),
    ],
)
def test_a_guessed_encoding_is_named(read, encoding, text):
    assert read(f"name\n{text}".encode(encoding)) == [{"name": text}]
    (warning,) = read.report.diagnostics
    assert encoding in warning.message and "--encoding" in warning.hint


def test_the_encoding_can_be_set(read):
    assert read("name\nŻółć".encode("iso8859-2"), encoding="iso8859-2") == [{"name": "Żółć"}]
    assert not read.report.diagnostics


@pytest.mark.parametrize("cell", ["a b", "a:b", "Fire, then ice; or both", '"Tap" it', '6" range'])
def test_one_column_is_not_cut(read, cell):
    assert read(f"name\n{cell}\n{cell}!\n") == [{"name": cell}, {"name": f"{cell}!"}]


def test_a_row_of_totals_is_not_a_card_unless_it_does_not_add_up(read):
    assert len(read("name,qty\nAxe,2\nBow,3\nTotal,5")) == 2
    assert len(read("name,qty\nAxe,2\nBow,3\nTotal,1")) == 3


def test_a_worksheet_of_notes_before_the_cards_is_passed_over(read):
    def change(book):
        book.create_sheet("Read me", 0).append(["Exported today"])
        book["Read me"].append(["by me"])

    assert read(workbook([["name"], ["Axe"]], change), "cards.xlsx") == [{"name": "Axe"}]


def test_a_cell_knows_its_line_and_column(read):
    (row,) = read('name,text,cost\nAxe,"one\ntwo",3')
    assert row["text"] == "one\ntwo" and row["cost"].place[1:3] == (3, 6)


def test_an_unclosed_quote_is_an_error_at_its_cell(read):
    with pytest.raises(ContentError, match="not closed") as raised:
        read('name,text\nAxe,"Chop\nBow,"Shoot"\n')
    assert raised.value.place[1:3] == (2, 5)


def test_cells_without_a_heading_and_repeated_headings_are_kept(read):
    assert read("name,x,x\nAxe,1,2,3") == [{"name": "Axe", "x": "1", "x_2": "2", "column_4": "3"}]
    assert [each.severity for each in read.report.diagnostics] == ["warning"]


@pytest.mark.parametrize("seed", range(40))
def test_whatever_the_csv_module_writes_reads_back(read, seed):
    dice = random.Random(seed)

    def cell():
        return "".join(dice.choices('ab é,;|\t"\n1', k=dice.randrange(8))).strip()

    rows = [[f"card {n}", cell(), cell()] for n in range(dice.randrange(1, 30))]
    quoting = dice.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
    writer = csv.writer(text := io.StringIO(), delimiter=dice.choice(",;\t|"), quoting=quoting)
    writer.writerows([["name", "text", "more"], *rows])
    found = read(text.getvalue().encode(dice.choice(["utf-8", "utf-8-sig", "utf-16"])))
    assert [[row.get(key, "") for key in ("name", "text", "more")] for row in found] == rows


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("name", ["cards.csv", "cards.yaml", "cards.xlsx"])
def test_a_damaged_file_never_crashes_a_reader(tmp_path, name, seed):
    dice = random.Random(seed)
    whole = {
        "cards.csv": b'name,text\nAxe,"Chop, ""hard"""\nBow,Shoot\n',
        "cards.yaml": b"- &a {name: Axe, text: 'Chop'}\n- <<: *a\n  tags: [x, y]\n",
    }
    data = bytearray(whole.get(name) or workbook([["name"], ["Axe"]]))
    for _ in range(3):
        data[dice.randrange(len(data))] = dice.choice(b'\0\xff\n"{[*&:,\t')
    (tmp_path / name).write_bytes(data[: dice.choice([None, len(data) // 2])])
    folder = Folder(tmp_path, Report())
    try:
        assert read_data(folder.base / name, folder, Reading(), Report()) is not None
    except ContentError as error:
        assert error.hint and error.place


def workbook(rows, change=lambda book: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(data := io.BytesIO())
    return data.getvalue()


def repacked(data, part, old, new):
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        assert old in source.read(part)
        for name in source.namelist():
            copy.writestr(
                name, source.read(name).replace(old, new) if name == part else source.read(name)
            )
    return out.getvalue()


def test_a_workbook_cell_reads_as_it_is_shown(read):
    def change(book):
        book.active["B2"].number_format = "0%"
        book.active["C2"].number_format = "d mmm yyyy"

    data = workbook([["a", "b", "c", "d"], [3.0, 0.5, datetime.date(2026, 3, 4), "=A2*2"]], change)
    data = repacked(data, "xl/worksheets/sheet1.xml", b"A2*2</f><v />", b"A2*2</f><v>6</v>")
    assert read(data, "cards.xlsx") == [{"a": "3", "b": "50%", "c": "4 Mar 2026", "d": "6"}]
    assert not read.report.diagnostics


def test_a_formula_with_no_saved_result_is_a_warning(read):
    read(workbook([["name", "cost"], ["Axe", "=1+1"]]), "cards.xlsx")
    (warning,) = read.report.diagnostics
    assert where(warning) == "cards.xlsx:2:2" and "no saved result" in warning.message


def test_worksheets_and_merged_cells(read):
    def change(book):
        book.active.merge_cells("B2:B3")
        book.create_sheet("Magic Items").append(["name"])
        book["Magic Items"].append(["Wand"])
        book.create_sheet("Secret").append(["x"])
        book["Secret"].sheet_state = "hidden"

    rows = read(workbook([["name", "type"], ["Axe", "Arm"], ["Bow"]], change), "cards.xlsx")
    assert [row["type"] for row in rows] == ["Arm", "Arm"]
    assert list(read.table.worksheets) == ["Sheet", "Magic Items"]


def opendocument(rows, preamble=""):
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("table", "text")
    )
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "content.xml",
            f'{preamble}<d {spaces}><table:table table:name="A">{rows}</table:table></d>',
        )
    return data.getvalue()


def cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def test_an_opendocument_sheet_reads_as_it_is_shown(read):
    rows = (
        f"<table:table-row>{cell('a')}{cell('b')}{cell('c')}</table:table-row>"
        '<table:table-row table:number-rows-repeated="2">'
        + cell("50%", 'table:number-columns-repeated="2"')
        + cell("x<text:s/><text:span>y</text:span></text:p><text:p>z")
        + '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
        '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    )
    assert read(opendocument(rows), "cards.ods") == [{"a": "50%", "b": "50%", "c": "x y\nz"}] * 2


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (opendocument("", '<!DOCTYPE d [<!ENTITY e "x">]>'), "XML entities"),
        (opendocument(" " * 41 * 2**20), "limit of 40 MB"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "old format"),
    ],
    ids=["entities", "unpacked size", "not a zip"],
)
def test_a_workbook_that_cannot_be_used_is_refused_by_name(read, data, words):
    with pytest.raises(ContentError, match=words):
        read(data, "cards.ods")


def test_a_cell_repeated_past_the_limit_is_an_error(read):
    wide = cell("x", 'table:number-columns-repeated="999999999"')
    read(opendocument(f"<table:table-row>{wide}</table:table-row>"), "cards.ods")
    (error,) = read.report.diagnostics
    assert error.severity == "error" and "500 columns" in error.message


def test_an_opendocument_cell_with_only_a_value_or_a_formula_is_not_lost(read):
    office = 'xmlns:o="urn:oasis:names:tc:opendocument:xmlns:office:1.0"'
    rows = (
        f"<table:table-row>{cell('a')}{cell('b')}</table:table-row><table:table-row>"
        f'<table:table-cell {office} o:value="4"/><table:table-cell table:formula="of:=1+1"/>'
        "</table:table-row>"
    )
    assert read(opendocument(rows), "cards.ods") == [{"a": "4"}]
    assert [where(each) for each in read.report.diagnostics] == ["cards.ods:2:2"]


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("cards.csv", 'name,text\nÉpée,"Cut, thrust"\nAxe,'),
        ("cards.csv", "sep=;\nname;text\nÉpée;Cut, thrust\nAxe;"),
        ("cards.csv", "| name | text |\n|---|:---:|\n| Épée | Cut, thrust |\n| Axe | |"),
        ("cards.tsv", "name\ttext\nÉpée\tCut, thrust\nAxe"),
        ("cards.yaml", "- name: Épée\n  text: Cut, thrust\n- name: Axe"),
    ],
)
@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ("```csv\n", "\n```\n", []),
        ("\n\n````\r\n", "\r\n````  \n\n", []),
        ("~~~ {.text}\n", "\n~~~", []),
        ("```csv,\n", "\n```,\n", []),
        ("```\n", "\n", []),
        ("", "\n```\n", []),
        ("Sure, here it is:\n\n```\n", "\n```\nSay if you want more, or fewer.\n", ["note"]),
        ("```\n", "\n```\nBow,Shoot\n", ["warning"]),
    ],
)
def test_a_table_in_a_code_fence_gives_the_clean_rows(read, name, table, before, after, said):
    assert read(before + table + after, name) == CLEAN
    assert [each.severity for each in read.report.diagnostics] == said
    text = before + table
    assert read.table[1].place.line == text[: text.index("Axe")].count("\n") + 1


@pytest.mark.parametrize("fence", ["", "```\n"])
@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("cards.csv", 'name,text\nAxe,"a\n```\nb\n```\nc"\n'),
        ("cards.yaml", "- name: Axe\n  text: |\n    a\n    ```\n    b\n    ```\n    c\n"),
    ],
)
def test_a_fence_inside_a_cell_stays(read, name, table, fence):
    assert read(fence + table + fence, name) == [{"name": "Axe", "text": "a\n```\nb\n```\nc"}]


def test_a_table_continued_in_a_second_fence_is_whole(read):
    assert read('```\nname,text\nÉpée,"Cut, thrust"\n```\n```\nname,text\nAxe\n```') == CLEAN


@pytest.mark.parametrize(
    "shown",
    [
        *("#REF!", "#SPILL!", "#CALC!", "#N/A", "#NAME?", "#DIV/0!", "#GETTING_DATA", "#ERROR!"),
        *("#BEZUG!", "#NV", "#¡VALOR!", "#¿NOMBRE?", "#ДЕЛ/0!", "#Н/Д", "#VIITTAUS!", "########"),
        *("Loading...", "Err:502", "Fehler:522", "Deal #REF! damage"),
    ],
)
@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx", "cards.ods"])
def test_an_error_value_is_a_warning_at_its_cell(read, name, shown):
    rows = [["name", "text"], ["Axe", shown]]
    lines = (f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    files = {"cards.csv": "\n".join(map(",".join, rows)), "cards.ods": opendocument("".join(lines))}
    assert read(files.get(name) or workbook(rows), name) == [{"name": "Axe", "text": shown}]
    (warning,) = read.report.diagnostics
    assert warning.severity == "warning" and warning.place == read.table[0].get("text").place


def test_an_error_value_in_yaml_is_a_warning(read):
    read("- {name: Axe, cost: '#REF!', colour: '#ff0000'}", "cards.yaml")
    assert [where(each) for each in read.report.diagnostics] == ["cards.yaml:1:21"]


@pytest.mark.parametrize("text", ["#1!", "#YOLO!", "#FFF", "N/A", "Loading dock", "#NVIDIA", "###"])
def test_text_that_only_looks_like_an_error_value_is_not_one(read, text):
    read(f"name,text\nAxe,{text}")
    assert not read.report.diagnostics
