"""Turns rows of cells into a table: finds the headings, and passes over what is not data."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from make_print.load.columns import is_known_heading
from make_print.load.values import Cell, Record, SpreadsheetRows, as_number, field_name
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report, counted
from make_print.resources.bitmaps import BITMAP_SUFFIXES

MOST_CELLS, MOST_COLUMNS = 1_000_000, 500
# The most rows above the headings, and the most if nothing but their shape tells them apart.
_TITLE_ROWS, _UNMARKED_TITLE_ROWS = 10, 2


class GridRow(NamedTuple):
    """One row's cells that hold something, by their column from 0."""

    number: int
    cells: dict[int, Cell]


class Reading(NamedTuple):
    """How to read a table, where its file cannot say."""

    encoding: str = ""
    # None leaves it to be guessed.
    has_header: bool | None = True


def check_extent(cells: int, column: int, place: Place) -> None:
    if cells > MOST_CELLS or column >= MOST_COLUMNS:
        limits = f"{MOST_CELLS:,} cells or {MOST_COLUMNS} columns"
        raise ContentError(f"this table has more than the limit of {limits}", "split it", place)


def table_of(lines: Sequence[GridRow], reading: Reading, report: Report) -> SpreadsheetRows:
    lines = [line for line in lines if line.cells]
    if not lines:
        return SpreadsheetRows()
    start = 0 if reading.has_header is False else _header_index(lines)
    header, body = lines[start], lines[start + 1 :]
    if start:
        message = f"{counted(start, 'row')} above the headings taken for a title, and left out"
        hint = "if they are cards, put a row of headings such as name,text first"
        report.add(Diagnostic("note", message, _first(lines[0]).place, hint))
    if reading.has_header is False or (reading.has_header is None and _is_data(header)):
        if reading.has_header is None:
            message = "the first row looks like a card, not like headings, and was read as one"
            hint = "add a row of headings, such as name,text"
            report.add(Diagnostic("note", message, _first(header).place, hint))
        header, body = GridRow(0, {}), lines[start:]
    if _is_total(body):
        message = "this row adds up the others, so it is not read as a card"
        report.add(Diagnostic("note", message, _first(body[-1]).place))
        body = body[:-1]
    columns = sorted({column for line in (header, *body) for column in line.cells})
    keys, headings = _headings(header, columns)
    table = SpreadsheetRows()
    for line in body:
        # Joined or paged exports repeat their headings.
        if line.cells == header.cells and len(line.cells) > 1:
            continue
        if header.cells and max(line.cells) > max(header.cells):
            message = "this cell has no heading above it, so it is read as a column of its own"
            hint = "add a heading; or, if it is the rest of a cell, put that cell in quotes"
            place = line.cells[max(line.cells)].place
            report.add(Diagnostic("warning", message, place, hint, (message, place and place.file)))
        for column, cell in line.cells.items():
            cell.field = headings[keys[column]]
        fields = {keys[column]: line.cells[column] for column in sorted(line.cells)}
        table.append(Record(dict(fields), headings, _first(line).place))
    return table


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


def _headings(header: GridRow, columns: list[int]) -> tuple[dict[int, str], dict[str, Cell]]:
    keys: dict[int, str] = {}
    headings: dict[str, Cell] = {}
    for column in columns:
        typed = header.cells.get(column, Cell(f"column {column + 1}"))
        name, repeat = " ".join(typed.split()), 1
        while field_name(name) in headings:
            repeat += 1
            name = f"{' '.join(typed.split())} {repeat}"
        keys[column] = field_name(name)
        headings[keys[column]] = typed.reworded(name)
    return keys, headings
