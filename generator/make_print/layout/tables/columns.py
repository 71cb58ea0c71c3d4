"""Keeps a table's number columns narrow and centred, and its short entries on one line."""

from dataclasses import replace
from typing import TYPE_CHECKING

from make_print.layout.sizing import SLACK
from make_print.layout.tables.shapes import parts_of
from make_print.layout.tables.table import column_extents
from make_print.model.element import Element, Table, TableRow
from make_print.model.length import Length
from make_print.model.style import Track

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

# In ems. A longer heading is divided between lines, rather than widen a column of numbers.
_WIDEST_HEADING = 6.0
# Entries are short if they take at most this share of the width, and of the longest column's.
_SHORT, _SHORT_BESIDE = 0.34, 0.5


def extents_of(layout: "Layout", table: Table, numbers: range) -> list[tuple[float, float]]:
    """The least and the most width of each column. A number is never divided."""
    _, headings, body = parts_of(table)
    extents = column_extents(layout, [row.cells for row in (*headings, *body)])
    entries = column_extents(layout, [row.cells for row in body]) if numbers else []
    for at in numbers:
        least, most = extents[at]
        width = max(least, entries[at][1], min(most, _WIDEST_HEADING * table.style.size)) + SLACK
        extents[at] = (width, width)
    return extents


def with_fitted_columns(layout: "Layout", table: Table, numbers: range, width: float) -> Table:
    """A copy that has `columns`; or the table itself, if it needs none or has no room to spare."""
    extents = [] if table.box.columns else extents_of(layout, table, numbers)
    widths = {at: extents[at][0] for at in numbers}
    fixed = _short_columns(extents, width) | widths
    if not fixed or sum([least for least, _ in extents]) + SLACK > width:
        return table
    others = [most for at, (_, most) in enumerate(extents) if at not in widths]
    # Runs that their author made are as even as ours.
    is_even = len(numbers) > 1 and max(others) * len(others) <= width - sum(widths.values())
    tracks = tuple(
        Track(Length(fixed[at])) if at in fixed else Track(share=float(is_even))
        for at in range(len(extents))
    )
    rows = [_with_centred(layout, row, widths) for row in table.rows]
    return replace(table, box=replace(table.box, columns=tracks), rows=rows, laid=None)


def _short_columns(extents: list[tuple[float, float]], width: float) -> dict[int, float]:
    """Where a long column must turn its lines anyway, these get all the width that they ask."""
    asked = [most for _, most in extents]
    if sum(asked) <= width:
        return {}
    limit = min(width * _SHORT, max(asked) * _SHORT_BESIDE)
    short = {at: most + SLACK for at, most in enumerate(asked) if most <= limit}
    long = [max(low, width * _SHORT) for at, (low, _) in enumerate(extents) if at not in short]
    return short if sum(long) + sum(short.values()) <= width else {}


def _with_centred(layout: "Layout", row: TableRow, widths: dict[int, float]) -> TableRow:
    cells, at = [], 0
    for cell in row.cells:
        is_ours = at in widths and cell.box.colspan == 1 and not cell.box.align
        if is_ours and cell.style.align in ("left", "justify"):
            cells.append(_indented(cell, max(widths[at] - layout.extent(cell)[1] - SLACK, 0.0) / 2))
        else:
            cells.append(cell)
        at += cell.box.colspan
    return replace(row, cells=cells, laid=None)


def _indented(cell: Element, indent: float) -> Element:
    padding = cell.box.padding._replace(left=cell.box.padding.left + indent)
    return replace(cell, box=replace(cell.box, padding=padding), laid=None)
