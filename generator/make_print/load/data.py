"""Reads a data file of any kind."""

from pathlib import Path

from make_print.load.columns import looks_like_cards
from make_print.load.folder import Folder
from make_print.load.tables.delimited import read_delimited
from make_print.load.tables.grid import Reading, table_of
from make_print.load.values import Cell, Record, SpreadsheetRows, Value, field_name
from make_print.load.yaml_file import read_yaml
from make_print.model.diagnostic import ContentError, Place, Report

YAML_SUFFIXES, WORKBOOK_SUFFIXES = (".yaml", ".yml"), (".xlsx", ".ods")
DATA_SUFFIXES = (*YAML_SUFFIXES, *WORKBOOK_SUFFIXES, ".csv", ".tsv")


def read_data(path: Path, folder: Folder, reading: Reading, report: Report) -> Value:
    if path.suffix.lower() in YAML_SUFFIXES:
        return read_yaml(folder.read_text(path, reading.encoding), path, report)
    if path.suffix.lower() not in WORKBOOK_SUFFIXES:
        lines = read_delimited(folder.read_text(path, reading.encoding), path)
        return table_of(lines, reading, report)
    from make_print.load.tables.workbooks import read_workbook

    worksheets = read_workbook(folder.read_bytes(path), path, report)
    tables = {
        field_name(name): table_of(lines, reading, report) for name, lines in worksheets.items()
    }
    # A sheet of notes often comes before the cards.
    ranked = sorted(tables.values(), key=lambda rows: not looks_like_cards(rows))
    first = SpreadsheetRows(ranked[0] if ranked else ())
    first.worksheets = Record(
        {**tables}, {field_name(name): Cell(name) for name in worksheets}, None
    )
    return first


def read_data_folder(folder: Folder, reading: Reading, report: Report) -> Record:
    tables: dict[str, Value] = {}
    names: dict[str, Cell] = {}
    for path in folder.files("data", DATA_SUFFIXES):
        name = field_name(path.stem)
        with report.catching(Place(str(path))):
            if name in names:
                message = f"two files in data/ would both be the table `{path.stem}`"
                raise ContentError(message, "rename or remove one")
            names[name] = Cell(path.stem, Place(str(path)))
            tables[name] = read_data(path, folder, reading, report)
    return Record(tables, names, None)
