"""Tables, and the column widths that grids share with them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, zip_longest
from typing import TYPE_CHECKING

from make_print.layout.paint.painting import painted
from make_print.layout.sizing import SLACK, narrowed, shared_out
from make_print.layout.slices import Panel, Slice, height_of, stacked
from make_print.model.element import Element, Flow, Table, TableRow
from make_print.model.frame import DECORATION, Frame, Item, Placed, scaled
from make_print.model.style import NO_SIDES, Track
from make_print.model.writing.language import han_form

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

# A taller row might not fit on a page, so it may break between its lines.
TALLEST_WHOLE_ROW = 200.0
# A table as short as this is not worth splitting.
_TALLEST_WHOLE_TABLE = 110.0
# Chinese and Japanese may break anywhere, but a cell this narrow, with its padding, is one word.
_UNBROKEN_EMS = 7.5


def column_extents(
    layout: "Layout", rows: Sequence[Sequence[Element]]
) -> list[tuple[float, float]]:
    """The least and the most width that each column could use."""
    count = max((sum(cell.box.colspan for cell in row) for row in rows), default=0)
    extents = [(0.0, 0.0)] * count
    ends = (accumulate(cell.box.colspan for cell in row) for row in rows)
    cells = [
        pair for row, own in zip(rows, ends, strict=True) for pair in zip(row, own, strict=True)
    ]
    for cell, end in sorted(cells, key=lambda pair: pair[0].box.colspan):
        (least, most), span = layout.extent(cell), range(end - cell.box.colspan, end)
        if most <= _UNBROKEN_EMS * cell.style.size and han_form(cell.style.language):
            least = most
        # A cell over several columns adds only what they lack to hold its longest word.
        lack = max(least - sum([extents[index][0] for index in span]), 0.0) / len(span)
        for index in span:
            low, high = extents[index]
            extents[index] = (low + lack, max(high, low + lack, most if len(span) == 1 else 0.0))
    return extents


def column_widths(
    layout: "Layout", tracks: Sequence[Track], rows: Sequence[Sequence[Element]], room: float
) -> list[float]:
    count = max(len(tracks), *(sum(cell.box.colspan for cell in row) for row in rows), 1)
    tracks = [*tracks, *[Track()] * (count - len(tracks))]
    extents = column_extents(layout, rows) if Track() in tracks else []
    least, most = [], []
    for track, extent in zip_longest(tracks, extents, fillvalue=(0.0, 0.0)):
        assert isinstance(track, Track)
        fixed = track.width.of(room) if track.width else 0.0
        least.append(extent[0] if track == Track() else fixed)
        most.append(extent[1] if track == Track() else fixed)
    widths = narrowed(room, least, most)
    if sum(widths) > room:
        # Even the longest words do not fit side by side, so the widest columns must cut theirs.
        cap = room / count
        for _ in range(count):
            wide = [width for width in widths if width > cap]
            cap = (room - sum(widths) + sum(wide)) / max(len(wide), 1)
        return [min(width, cap) for width in widths]
    shares = [track.share for track in tracks]
    if not any(shares):
        shares = [
            width + 1 if track == Track() else 0.0
            for track, width in zip(tracks, widths, strict=True)
        ]
    return shared_out(room, shares, widths)


def table_slices(layout: "Layout", table: Table, width: float, x: float) -> list[Slice]:
    """A table whose longest words do not fit side by side shrinks, down to its `min-size`."""
    extents = [] if table.box.columns else column_extents(layout, [row.cells for row in table.rows])
    least = sum([low for low, _ in extents]) + SLACK
    scale = max(width / least, table.style.min_size / table.style.size)
    if scale >= 1:
        return _slices(layout, table, width, x)
    slices = _slices(layout, table, width / scale, x)
    for part in {*slices, *slices[-1].header}:
        part.frame = scaled(part.frame, scale)
    for panel in {panel for part in slices for panel in part.panels}:
        panel.x, panel.width = x + (panel.x - x) * scale, panel.width * scale
    return slices


def _slices(layout: "Layout", table: Table, width: float, x: float) -> list[Slice]:
    widths = column_widths(layout, table.box.columns, [row.cells for row in table.rows], width)
    edges = [0.0, *accumulate(widths)]
    slices: list[Slice] = []
    header: tuple[Slice, ...] = ()
    for row in table.rows:
        parts = _row(layout, row, edges, x)
        if row.is_header and len(header) == len(slices) and len(parts) == 1:
            parts[0].sticky = True
            repeat = Frame(
                edges[-1], parts[0].frame.height, (Placed(parts[0].frame),), role=DECORATION
            )
            header += (Slice(repeat, x, row),)
        else:
            for part in parts:
                part.header = header
        slices += parts
    if height_of(slices) < _TALLEST_WHOLE_TABLE:
        for part in slices[:-1]:
            part.sticky = True
    elif len(slices) > len(header) + 2:
        slices[len(header)].sticky = slices[-2].sticky = True
    return slices


def _row(layout: "Layout", row: TableRow, edges: list[float], x: float) -> list[Slice]:
    if _natural_height(layout, row, edges) > TALLEST_WHOLE_ROW:
        return _row_by_lines(layout, row, _spans(row, edges), edges[-1], x)
    return [Slice(whole_row(layout, row, edges), x, row)]


def _spans(row: TableRow, edges: list[float]) -> list[tuple[Element, float, float]]:
    """Each cell, with its left edge and its width."""
    ends = accumulate(cell.box.colspan for cell in row.cells)
    return [
        (cell, edges[end - cell.box.colspan], edges[end] - edges[end - cell.box.colspan])
        for cell, end in zip(row.cells, ends, strict=True)
    ]


def _natural_height(layout: "Layout", row: TableRow, edges: list[float]) -> float:
    heights = (layout.lay(cell, width).height for cell, _, width in _spans(row, edges))
    return max(heights, default=0.0)


def row_height(layout: "Layout", row: TableRow, edges: list[float]) -> float:
    stated = row.box.height.points if row.box.height else 0.0
    return max(_natural_height(layout, row, edges), row.box.min_height, stated)


def whole_row(layout: "Layout", row: TableRow, edges: list[float], least: float = 0.0) -> Frame:
    height = max(row_height(layout, row, edges), least)
    items: list[Item] = [
        Placed(layout.lay(cell, width, height), left) for cell, left, width in _spans(row, edges)
    ]
    return painted(row.box, edges[-1], height, items, row.role)


def _row_by_lines(
    layout: "Layout",
    row: TableRow,
    spans: list[tuple[Element, float, float]],
    width: float,
    x: float,
) -> list[Slice]:
    columns = []
    for cell, left, room in spans:
        assert isinstance(cell, Flow)
        padding = cell.box.padding
        lines = layout.slices(cell, room - padding.left - padding.right)
        # An empty cell must still be there for a screen reader.
        lines = lines or [Slice(Frame(0.0, 0.0), 0.0, cell)]
        columns.append([(line, left + padding.left, cell.role) for line in lines])
    padding = row.cells[0].box.padding
    # A cell's ground and border must run on over pages as the row's do, so each is a panel too.
    grounds = [
        Panel(
            replace(cell.box, padding=NO_SIDES, clip=False, opacity=1.0, mask=None, blend=""),
            x + left,
            room,
            row.role,
        )
        for cell, left, room in spans
        if cell.box.fill or cell.box.stroke or cell.box.id or cell.box.href
    ]
    panels = (Panel(replace(row.box, padding=NO_SIDES), x, width, row.role), *grounds)
    panels[-1].box = replace(panels[-1].box, padding=padding)
    slices = []
    for band in zip_longest(*columns):
        items = []
        for line, left, role in filter(None, band):
            inner, foot = stacked([line], left, line.before)
            items.append(Placed(Frame(width, foot, tuple(inner), role=role)))
        whole = Frame(width, max(item.frame.height for item in items), tuple(items))
        slices.append(Slice(whole, x, row, panels=panels))
    return slices
