"""Turns rows of cells into a table: finds the headings, and passes over what is not data."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from make_print.load.data.columns import is_known_heading
from make_print.load.data.values import (
    Cell,
    Record,
    Remark,
    SpreadsheetRows,
    StyledCell,
    Value,
    as_number,
    field_name,
    unformatted,
    unused_name,
)
from make_print.load.tables.error_values import error_value_in, warning_of
from make_print.load.tables.row_pictures import RowPicture, RowPictures
from make_print.model.diagnostic import ContentError, Diagnostic, Place, counted
from make_print.resources.pictures.bitmaps import BITMAP_SUFFIXES

MOST_CELLS, MOST_COLUMNS = 1_000_000, 500
# The most rows above the headings, and the most if nothing but their shape tells them apart.
_TITLE_ROWS, _UNMARKED_TITLE_ROWS = 10, 2


class GridRow(NamedTuple):
    """One row's cells that hold something, by their column from 0."""

    number: int
    cells: dict[int, Cell]


class CellFault(NamedTuple):
    row: int
    column: int
    message: str
    hint: str


class Reading(NamedTuple):
    """How to read a table, where its file cannot say."""

    encoding: str = ""
    # None leaves it to be guessed.
    has_header: bool | None = True
    # A workbook's cells keep their bold and italic, and its rows their pictures.
    is_formatted: bool = False
    # A key that YAML gives twice is a warning, and not an error.
    keeps_repeats: bool = False


def check_extent(cells: int, column: int, place: Place) -> None:
    if cells > MOST_CELLS or column >= MOST_COLUMNS:
        limits = f"{MOST_CELLS:,} cells or {MOST_COLUMNS} columns"
        raise ContentError(f"this table has more than the limit of {limits}", "split it", place)


def table_of(
    lines: Sequence[GridRow],
    reading: Reading,
    faults: Sequence[CellFault] = (),
    pictures: Sequence[RowPicture] = (),
) -> SpreadsheetRows:
    """What there is to say of it is kept in its `remarks`, since nothing may ever read it."""
    table, remarks = SpreadsheetRows(), list[Remark]()
    table.remarks = remarks
    lines = [line for line in lines if any(map(len, line.cells.values()))]
    if not lines:
        return table
    header, body = parted(lines, reading, remarks)
    columns = sorted({column for line in (header, *body) for column in line.cells})
    keys, headings = headings_of(header, columns)
    last = max(header.cells, default=MOST_COLUMNS)
    rows: dict[int, Place | None] = {header.number: None}
    faults = [*faults, *_error_values([header, *body])]
    for line in body:
        if repeats_headings(line, header):
            continue
        fields: dict[str, Value] = {}
        for column, cell in sorted(line.cells.items()):
            fields[keys[column]], cell.field = cell, headings[keys[column]]
        rows[line.number] = _first(line).place
        table.append(Record(fields, headings, rows[line.number]))
        if column > last and len(cell):
            remarks.append(_stray(cell, rows[line.number], keys[column]))
    cells, start = {line.number: line.cells for line in lines}, _first(lines[0]).place
    for row, column, message, hint in faults:
        # A row that has cells and is not in the table is a title or a total.
        if start and (row in rows or row not in cells):
            shown = cells.get(row, {}).get(column)
            place = start._replace(line=row, column=column + 1) if shown is None else shown.place
            diagnostic = _warning(message, place, hint)
            remarks.append(Remark(diagnostic, rows.get(row), keys.get(column, "")))
    if reading.is_formatted:
        _undress(body)
    if pictures and start:
        others = {*range(1, header.number + 1), *cells} - {n for n in rows if n != header.number}
        remarks += RowPictures(table, headings, keys, start).add(pictures, others)
    return table


def repeats_headings(line: GridRow, header: GridRow) -> bool:
    """Joined or paged exports do."""
    return line.cells == header.cells and len(line.cells) > 1


def _undress(body: Sequence[GridRow]) -> None:
    """A column that is all bold is so for the worksheet's sake, and not for the cards'."""
    columns: dict[int, list[Cell]] = {}
    for line in body:
        for column, cell in line.cells.items():
            columns.setdefault(column, []).append(cell)
    for cells in columns.values():
        styled = [cell for cell in cells if isinstance(cell, StyledCell) and cell.runs]
        if len(styled) == len(cells) > 1:
            shared = set.intersection(*({*s.split()} for cell in styled for _, s in cell.runs))
            for cell in styled if shared else ():
                runs = [(n, " ".join(sorted({*s.split()} - shared))) for n, s in cell.runs]
                cell.runs = tuple(runs) if any(style for _, style in runs) else ()


def parted(
    lines: list[GridRow], reading: Reading, remarks: list[Remark]
) -> tuple[GridRow, list[GridRow]]:
    """The headings, and the rows that are data."""

    def note(message: str, line: GridRow, hint: str = "") -> None:
        place = _first(line).place
        where = f"in the worksheet `{place.worksheet}`, " if place and place.worksheet else ""
        remarks.append(Remark(Diagnostic("note", where + message, place, hint)))

    top = [*map(_unformatted, lines[:_TITLE_ROWS]), *lines[_TITLE_ROWS:]]
    start = 0 if reading.has_header is False else _header_index(top)
    header, body = top[start], lines[start + 1 :]
    if start:
        message = f"{counted(start, 'row')} above the headings taken for a title, and left out"
        note(message, lines[0], "if they are cards, put a row of headings such as name,text first")
    if reading.has_header is False or (reading.has_header is None and _is_data(header)):
        if reading.has_header is None:
            message = "the first row looks like a card, not like headings, and was read as one"
            note(message, header, "add a row of headings, such as name,text")
        header, body = GridRow(0, {}), lines[start:]
    elif body and body[0].cells.keys() >= header.cells.keys() and _is_rule(body[0]):
        body = body[1:]
    if _is_total(body):
        note("this row adds up the others, so it is not read as a card", body[-1])
        body = body[:-1]
    return header, body


def _unformatted(line: GridRow) -> GridRow:
    """A format such as `"Type: "@` is given to a whole column, and is not meant for its heading."""
    cells = {column: unformatted(cell) for column, cell in line.cells.items()}
    return GridRow(line.number, {column: cell for column, cell in cells.items() if len(cell)})


def _is_rule(line: GridRow) -> bool:
    """Markdown's line under the headings."""
    return len(line.cells) > 1 and all(re.fullmatch(":?-{3,}:?", c) for c in line.cells.values())


def _error_values(lines: Sequence[GridRow]) -> list[CellFault]:
    return [
        CellFault(line.number, column, *warning_of(found))
        for line in lines
        for column, cell in line.cells.items()
        if (found := error_value_in(cell))
    ]


def _stray(cell: Cell, row: Place | None, field: str) -> Remark:
    message = "this cell has no heading above it, so it is read as a column of its own"
    if cell.place and cell.place.worksheet:
        return Remark(_warning(message, cell.place, "add a heading"), row, field)
    # It matters even if its own column is not read, since the cell before may have lost its end.
    hint = "add a heading; or, if it is the rest of a cell, put that cell in quotes"
    return Remark(_warning(message, cell.place, hint), row)


def _warning(message: str, place: Place | None, hint: str) -> Diagnostic:
    """Those that say the same of one table are shown as one."""
    cause = (message, place and (place.file, place.worksheet))
    return Diagnostic("warning", message, place, hint, cause)


def _first(line: GridRow) -> Cell:
    return line.cells[min(line.cells)]


def _header_index(lines: Sequence[GridRow]) -> int:
    """Rows above it must be narrower, and either hold one cell or be set apart by an empty row."""
    top = lines[:_TITLE_ROWS]
    if any(map(is_known_heading, top[0].cells.values())):
        return 0
    widest = 0
    for index, line in enumerate(top):
        set_apart = index and line.number > top[index - 1].number + 1
        known = any(map(is_known_heading, line.cells.values()))
        if index and len(line.cells) > widest and (widest == 1 or set_apart or known):
            is_few = set_apart or index <= _UNMARKED_TITLE_ROWS
            if known or (is_few and _heads(line, lines[index + 1 :])):
                return index
        elif set_apart and known:
            return index
        widest = max(widest, len(line.cells))
    return 0


def _heads(line: GridRow, body: Sequence[GridRow]) -> bool:
    """It has no numbers, and most rows below it have several cells as it does."""
    has_number = any(as_number(cell) is not None for cell in line.cells.values())
    return not has_number and sum(len(row.cells) > 1 for row in body) * 2 > len(body)


def _is_total(body: Sequence[GridRow]) -> bool:
    if len(body) < 3 or not re.fullmatch(r"(?i)(grand )?(totals?|sum):?", _first(body[-1])):
        return False
    return any(
        as_number(cell) == sum(as_number(line.cells.get(column)) or 0 for line in body[:-1])
        for column, cell in body[-1].cells.items()
    )


def _is_data(line: GridRow) -> bool:
    cells = line.cells.values()
    return not any(map(is_known_heading, cells)) and any(
        as_number(cell) is not None or cell.lower().endswith(BITMAP_SUFFIXES) or len(cell) > 60
        for cell in cells
    )


def headings_of(header: GridRow, columns: list[int]) -> tuple[dict[int, str], dict[str, Cell]]:
    keys: dict[int, str] = {}
    headings: dict[str, Cell] = {}
    for column in columns:
        typed = header.cells.get(column, Cell(f"column {column + 1}"))
        name = unused_name(" ".join(typed.split()), headings)
        keys[column] = field_name(name)
        headings[keys[column]] = Cell(name, typed.place, typed.field, typed.end)
    return keys, headings
