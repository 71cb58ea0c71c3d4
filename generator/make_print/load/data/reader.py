"""Reads a data file of any kind."""

import os
from collections.abc import Iterable, Sequence
from copy import copy
from pathlib import Path

from make_print.load.data.columns import unlikeliness
from make_print.load.data.fences import unfenced
from make_print.load.data.json_file import JSON_SUFFIXES, read_json
from make_print.load.data.remarks import report_tables_in_templates, tables_named
from make_print.load.data.shapes import tables_in
from make_print.load.data.values import (
    Cell,
    Record,
    Remark,
    SpreadsheetRows,
    Value,
    WrappedTable,
    field_name,
    unused_name,
)
from make_print.load.data.yaml_file import read_yaml
from make_print.load.files.folder import Folder
from make_print.load.files.survey import game_code
from make_print.load.lone.deck_tables import plain_choice
from make_print.load.settings.schema import Component
from make_print.load.tables.delimited import read_delimited
from make_print.load.tables.grid import Reading, table_of
from make_print.model.diagnostic import Diagnostic, Place, Report

YAML_SUFFIXES, WORKBOOK_SUFFIXES = (".yaml", ".yml"), (".xlsx", ".ods")
_TABLE_SUFFIXES = (*YAML_SUFFIXES, *WORKBOOK_SUFFIXES, ".csv", ".tsv")
DATA_SUFFIXES = (*_TABLE_SUFFIXES, *JSON_SUFFIXES)


def read_data(path: Path, folder: Folder, reading: Reading, report: Report) -> Value:
    if path.suffix.lower() in YAML_SUFFIXES:
        text = folder.read_text(path, reading.encoding)
        return read_yaml(text, path, report, keeps_repeats=reading.keeps_repeats)
    if path.suffix.lower() in JSON_SUFFIXES:
        return read_json(folder.read_text(path, reading.encoding), path, report)
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        return _workbook(path, folder, reading)
    text = unfenced(folder.read_text(path, reading.encoding), path, report)
    return table_of(read_delimited(text, path), reading)


def _workbook(path: Path, folder: Folder, reading: Reading) -> SpreadsheetRows:
    """Its first worksheet of cards, which also leads to them all."""
    from make_print.load.tables.workbooks import read_workbook

    tables: dict[str, SpreadsheetRows] = {}
    names: dict[str, Cell] = {}
    # By its real path, since a workbook of the same name in another layer has other pictures.
    file = Path(os.path.relpath(path, folder.base) if path.anchor == folder.base.anchor else path)
    for sheet in read_workbook(folder.read_bytes(path), path, reading.is_formatted):
        pictures = [each.within(file.as_posix()) for each in sheet.pictures]
        table = table_of(sheet.lines, reading, sheet.faults, pictures)
        table.worksheet = sheet.name
        table.remarks = [*map(Remark, sheet.diagnostics), *table.remarks]
        # Names that differ only in their hyphens and spaces would be one.
        name = unused_name(sheet.name, names)
        tables[field_name(name)], names[field_name(name)] = table, Cell(name, sheet.place)
    # A sheet of notes often comes before the cards.
    first = copy(min(tables.values(), key=unlikeliness, default=SpreadsheetRows()))
    first.worksheets = Record({**tables}, names, None)
    return first


def read_data_folder(
    folder: Folder, reading: Reading, report: Report, components: Iterable[Component] = ()
) -> Record:
    components = [*components]
    tables: dict[str, Value] = {}
    names: dict[str, Cell] = {}
    for name, paths in _table_files(folder, components, report).items():
        names[name] = Cell(paths[0].stem, Place(str(paths[0])))
        is_used_whole = any(field_name(str(getattr(c, "data", ""))) == name for c in components)
        for path in paths:
            with report.catching(Place(str(path))):
                table = read_data(path, folder, reading, report)
                if name in tables:
                    from make_print.load.layering.edition_rows import TableOverlay

                    table = TableOverlay(folder.name_of(paths[0]), report).whole(
                        tables[name], table
                    )
                elif path.suffix.lower() in JSON_SUFFIXES and isinstance(table, Record):
                    table = _wrapped(table, path, report) if is_used_whole else table
                tables[name] = table
    data = Record(tables, names, None)
    report_tables_in_templates(data, folder, report)
    return data


def _table_files(
    folder: Folder, components: Sequence[Component], report: Report
) -> dict[str, list[Path]]:
    """For each table, its file and then any edition's that changes it. Other layers replace it."""
    found: dict[str, list[Path]] = {}
    edition = next((layer.path for layer in folder.layers if layer.kind == "edition"), None)
    for layer in reversed(folder.layers):
        own, taken = folder.with_layers([layer], folder.left_out), set[str]()
        paths = own.files("data", _TABLE_SUFFIXES)
        # What the extended game passes over is no concern of this one.
        heard = Report() if layer.is_inherited else report
        json = own.files("data", JSON_SUFFIXES)
        for path in [*paths, *_json_in_use(json, folder, paths, components, heard)]:
            if (name := field_name(path.stem)) in taken:
                message = f"two files in data/ would both be the table `{path.stem}`"
                report.error(message, Place(str(path)), "rename or remove one")
                continue
            taken.add(name)
            # An edition's translation of its table takes that table's place.
            is_edition = bool(edition and path.is_relative_to(edition))
            beneath = found.get(name, [])[:1] if is_edition else []
            found[name] = [*(p for p in beneath if edition not in p.parents), path]
    return found


def _wrapped(whole: Record, path: Path, report: Report) -> Record:
    """With the way to its cards. In YAML, any mapping of mappings has always been the table."""
    if not (keys := plain_choice(whole)):
        return whole
    if rest := [name for name, _ in tables_in(whole) if name != keys]:
        hint = f"to choose, write the key too, like `data: {path.stem}.{rest[0]}`"
        report.add(Diagnostic("note", f"read `{keys}`, and no other list", Place(str(path)), hint))
    wrapped = WrappedTable(whole.fields, whole.headings, whole.place)
    wrapped.keys_to_cards = keys
    return wrapped


def _json_in_use(
    paths: Sequence[Path],
    folder: Folder,
    others: Sequence[Path],
    components: Iterable[Component],
    report: Report,
) -> list[Path]:
    """Programs leave JSON of all kinds about, so a file is a table only if the game names it."""
    if not paths:
        return []
    named = tables_named(components, game_code(folder))
    taken = {field_name(path.stem): path for path in others}
    used = []
    for path in paths:
        if other := taken.get(field_name(path.stem)):
            why, hint = f"`{other.name}` is the table of that name", "to read both, rename one"
        elif field_name(path.stem) not in named:
            why = "nothing names it"
            hint = f"to read it, write `data: {path.stem}` or `data.{field_name(path.stem)}`"
        else:
            used.append(path)
            continue
        message = f"passed over `data/{path.name}`, since {why}"
        report.add(Diagnostic("note", message, Place(str(path)), hint, ("json", bool(other))))
    return used
