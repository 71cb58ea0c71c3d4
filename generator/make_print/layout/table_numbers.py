"""Keeps a table's number columns narrow, with their numbers centred."""

from dataclasses import replace
from typing import TYPE_CHECKING

from make_print.layout.sizing import SLACK
from make_print.layout.table_shapes import parts_of
from make_print.layout.tables import column_extents
from make_print.model.element import Element, Table, TableRow
from make_print.model.length import Length
from make_print.model.style import Track

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

# In ems. A longer heading is divided between lines, rather than widen a column of numbers.
_WIDEST_HEADING = 6.0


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


def with_narrow_numbers(layout: "Layout", table: Table, numbers: range, width: float) -> Table:
    """A copy that has `columns`; or the table itself, if it has no room to spare."""
    extents = extents_of(layout, table, numbers) if numbers else []
    if not numbers or sum([least for least, _ in extents]) + SLACK > width:
        return table
    widths = {at: extents[at][0] for at in numbers}
    others = [most for at, (_, most) in enumerate(extents) if at not in widths]
    # Runs that their author made are as even as ours.
    is_even = len(numbers) > 1 and max(others) * len(others) <= width - sum(widths.values())
    tracks = tuple(
        Track(Length(widths[at])) if at in widths else Track(share=float(is_even))
        for at in range(len(extents))
    )
    rows = [_with_centred(layout, row, widths) for row in table.rows]
    return replace(table, box=replace(table.box, columns=tracks), rows=rows, laid=None)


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
