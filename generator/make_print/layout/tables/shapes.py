"""Reads a table's shape: which columns number its entries, and whether it would bear folding."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse, islice
from typing import NamedTuple

from make_print.model.dice import plain, stretches
from make_print.model.element import Element, Table, TableRow, children_of, has_words, paragraphs_in
from make_print.model.frame import Role
from make_print.model.rolls import cell_text, rolling

# What is done in order is read straight down.
_SEQUENCES = ("step", "turn", "round", "phase", "stage", "order")
# The fewest rows in each of two runs, and the most columns: of a roll table or a bare list, and
# of any other table.
_ROLLED, _LISTED = (3, 5), (5, 3)


class TableParts(NamedTuple):
    # Heading rows of one cell, such as a title, which stand once above all the runs.
    titles: list[TableRow]
    headings: list[TableRow]
    body: list[TableRow]


def parts_of(table: Table) -> TableParts:
    rows, count = table.rows, column_count(table.rows)
    start = next((at for at, row in enumerate(rows) if not row.is_header), len(rows))
    titled = 0
    while titled < start and count > 1 and _is_one_cell(rows[titled], count):
        titled += 1
    return TableParts(rows[:titled], rows[titled:start], rows[start:])


def column_count(rows: Sequence[TableRow]) -> int:
    return max((sum(cell.box.colspan for cell in row.cells) for row in rows), default=0)


def _is_one_cell(row: TableRow, count: int) -> bool:
    return [cell.box.colspan for cell in row.cells] == [count]


def number_columns(table: Table) -> range:
    """The first, if it numbers the entries; and those that repeat it in a table folded by hand."""
    count = column_count(table.rows)
    rows = [row.cells for row in parts_of(table).body if len(row.cells) == count]
    if count < 2 or not rows:
        return range(0)
    numeric = [_are_numbers(column) for column in zip(*rows, strict=True)]
    if not numeric[0] or (numeric[1] and not rolling(table)):
        return range(0)
    steps = (step for step in range(2, count) if count % step == 0)
    repeats = (step for step in steps if numeric == numeric[:step] * (count // step))
    return range(0, count, next((step for step in repeats if not numeric[1]), count))


def in_one_run(table: Table, numbers: range) -> Table | None:
    """A roll table that its author folded, as it was before. None if that could lose anything."""
    (titles, headings, body), step = parts_of(table), numbers.step
    count, rolled = column_count(table.rows), rolling(table)
    is_regular = all(len(row.cells) == count for row in (*headings, *body)) and all(
        row.box is body[at % 2].box and not (row.is_header or row.box.id)
        for at, row in enumerate(body)
    )
    if titles or not is_regular or not rolled:
        return None
    entries = [row.cells[at : at + step] for at in numbers for row in body]
    entries, rest = entries[: len(rolled.picks)], entries[len(rolled.picks) :]
    is_in_order = [n for pick in rolled.picks for n in pick.outcomes] == [*rolled.die.outcomes]
    is_lost = any(children_of(cell) for cells in rest for cell in cells) or any(
        has_words(cell) and cell_text(cell) != cell_text(row.cells[at % step])
        for row in headings
        for at, cell in enumerate(row.cells)
    )
    if is_lost or not is_in_order or [p.number for p in rolled.picks] != [e[0] for e in entries]:
        return None
    rows = [replace(row, cells=row.cells[:step], laid=None) for row in headings]
    for at, cells in enumerate(entries):
        rows.append(replace(body[at % 2], cells=cells, role=Role("TR"), laid=None))
    return replace(table, rows=rows, laid=None)


def _are_numbers(cells: Sequence[Element]) -> bool:
    """One in ten may be something else, such as a dash or a slip of the pen."""
    texts = [text for text in map(cell_text, cells) if text]
    others = filterfalse(stretches, texts)
    return bool(texts) and not any(islice(others, len(texts) // 10, None))


def shortest_run(table: Table, numbers: range) -> int:
    """The fewest rows that each of two runs may have; 0 if folding would confuse."""
    _, headings, body = parts_of(table)
    count = column_count(table.rows)
    if len(numbers) > 1 or any(row.is_header or len(row.cells) != count for row in body):
        return 0
    shortest, widest = _ROLLED if count == 1 or (numbers and rolling(table)) else _LISTED
    if len(body) < 2 * shortest or count > widest:
        return 0
    if any(row.cells and plain(cell_text(row.cells[0])) in _SEQUENCES for row in headings):
        return 0
    # A blank at the start continues the row above; blanks after it make a subheading, or are to
    # be written in. A last row that alone is bold is a total.
    filled = [[has_words(cell) for cell in row.cells] for row in body]
    if not all(own[0] and any(own[count > 1 :]) for own in filled):
        return 0
    is_total = _is_bold(body[-1]) and not _is_bold(body[-2])
    return 0 if is_total or not all(map(any, zip(*filled, strict=True))) else shortest


def _is_bold(row: TableRow) -> bool:
    spans = [span for paragraph in paragraphs_in(row.cells[0]) for span in paragraph.spans]
    return all(span.style.weight > row.style.weight for span in spans)
