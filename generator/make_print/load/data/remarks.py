"""Finds the tables that templates and chapters reach through `data`, and reports on them.

Their code is searched, not run, so in doubt a table counts as read.
"""

import re
from collections.abc import Iterable, Iterator

from make_print.load.data.values import Record, SpreadsheetRows, field_name
from make_print.load.files.folder import Folder
from make_print.load.files.survey import STEP, game_code, mentions
from make_print.load.settings.schema import Component, FromRows
from make_print.model.diagnostic import Report
from make_print.model.lazy_pattern import lazy_pattern

# In game.yaml, `data:` is a key and `data/` a folder.
_REACH = lazy_pattern(rf"(?<![\w.])data\b(?!\s*[:/])(?:{STEP}(?:{STEP})?)?(\s*\[(?![-\d:]))?")


def report_tables_in_templates(data: Record, folder: Folder, report: Report) -> None:
    files = {key: rows for key, rows in data.fields.items() if isinstance(rows, SpreadsheetRows)}
    if not any(table.remarks for rows in files.values() for table in _worksheets(rows).values()):
        return
    for table in _reached(files, game_code(folder)):
        for remark in table.remarks:
            report.add(remark.diagnostic)


def tables_named(components: Iterable[Component], code: str) -> set[str]:
    """The files in data/ that settings and code ask for by name."""
    names: list[object] = []
    for each in components:
        if isinstance(each, FromRows):
            names += each.data.values() if isinstance(each.data, dict) else [each.data]
            names += each.lookup.fields.values()
    # A mistaken `data/cards.json` counts, so that the error can say what to write.
    found = {name.rpartition("/")[2].partition(".")[0] for name in names if isinstance(name, str)}
    found |= {file or quoted_file for file, quoted_file, *_ in _REACH.findall(code)}
    return {*map(field_name, found)}


def _worksheets(rows: SpreadsheetRows) -> dict[str, SpreadsheetRows]:
    """A CSV file is its own only worksheet."""
    tables = rows.worksheets.fields.items()
    return {key: table for key, table in tables if isinstance(table, SpreadsheetRows)} or {"": rows}


def _reached(files: dict[str, SpreadsheetRows], code: str) -> Iterator[SpreadsheetRows]:
    for file, quoted_file, sheet, quoted_sheet, is_computed in dict.fromkeys(_REACH.findall(code)):
        file, sheet = field_name(file or quoted_file), field_name(sheet or quoted_sheet)
        for key, rows in files.items():
            sheets = _worksheets(rows)
            if key == file and sheet in sheets.keys() - {""}:
                yield sheets[sheet]
            elif not file or (key == file and is_computed):
                yield from sheets.values()
            elif key == file:
                yield rows
                # The workbook may be given a name, and its worksheets reached through that.
                named = (name for name in sheets if name and _is_attribute(code, name))
                yield from map(sheets.__getitem__, named)


def _is_attribute(code: str, name: str) -> bool:
    code = re.sub(r"(?m)^\s*(?:data|lookup):.*", "", code)
    steps = re.findall(rf"(?<!\bcard)(?<!\brow){STEP}", code)
    return mentions(" | ".join(map("".join, steps)), name)
