"""Sets a table's rows in one run, or in several side by side, which read down and then across."""

from dataclasses import replace
from functools import cached_property
from itertools import accumulate, pairwise, zip_longest
from typing import TYPE_CHECKING, NamedTuple

from make_print.layout.tables.columns import extents_of, with_fitted_columns
from make_print.layout.tables.shapes import column_count, parts_of
from make_print.layout.tables.table import column_widths, row_height, whole_row
from make_print.model.element import Table, TableRow
from make_print.model.frame import DECORATION, Frame, Item, Placed, scaled
from make_print.model.length import Sides
from make_print.model.rolls import rolling

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

_MOST_RUNS = 6
# In ems.
_GUTTER = 1.5
# The share of its entries that may run over their line, and the length of the longest, in lines:
# as a rule, and when a numbered table is set closer for want of room.
_TURNING, _TURNING_CLOSER = (0.15, 1.7), (0.35, 2.3)
# How much taller it may be for the sake of runs of one length, as two tens are beside 7, 7 and 6.
_PRICE_OF_EVEN = 1.4


class Closeness(NamedTuple):
    """The share that is kept of the cells' padding, down and across, and of the type's size."""

    down: float = 1.0
    across: float = 1.0
    scale: float = 1.0


def set_closer(table: Table, closeness: Closeness) -> Table:
    down, across, _ = closeness
    if down == across == 1:
        return table
    titles, rows = parts_of(table).titles, []
    for row in table.rows[len(titles) :]:
        cells = []
        for cell in row.cells:
            top, right, bottom, left = cell.box.padding
            padding = Sides(top * down, right * across, bottom * down, left * across)
            cells.append(replace(cell, box=replace(cell.box, padding=padding), laid=None))
        rows.append(replace(row, cells=cells, laid=None))
    return replace(table, rows=[*titles, *rows], laid=None)


def run_width(table: Table, width: float, count: int, closeness: Closeness) -> float:
    gutters = (count - 1) * _GUTTER * table.style.size * closeness.across
    return (width / closeness.scale - gutters) / count


def run_counts(
    layout: "Layout", table: Table, numbers: range, width: float, closeness: Closeness, least: int
) -> list[int]:
    """The numbers of runs, of `least` rows or more, that its entries have room in: best first."""
    body, extents = parts_of(table).body, extents_of(layout, table, numbers)
    entries = [[layout.extent(cell)[1] for cell in row.cells] for row in body]
    # A d66's runs had best start at 11, 31 and 51.
    rolled = rolling(table) if numbers else None
    is_by_digits = (
        rolled is not None and rolled.die.as_digits and len(rolled.die.outcomes) == len(body)
    )
    group, costs = rolled.die.sides if rolled and is_by_digits else 1, {}
    most_turned, longest = _TURNING_CLOSER if numbers and closeness != Closeness() else _TURNING
    for count in range(2, _MOST_RUNS + 1):
        room = run_width(table, width, count, closeness)
        if len(body) < count * (least + (count > 2)) or sum(low for low, _ in extents) > room:
            break
        narrow = with_fitted_columns(layout, table, numbers, room)
        rows = [row.cells for row in table.rows[len(parts_of(table).titles) :]]
        widths = column_widths(layout, narrow.box.columns, rows, room)
        shares = [
            max(most / max(own, 1.0) for most, own in zip(entry, widths, strict=True))
            for entry in entries
        ]
        turned = sum([share > 1 + 1e-6 for share in shares])
        if turned > len(body) * most_turned or max(shares) > longest:
            break
        # An entry that turns over is untidy, besides taking a line.
        lines = -(-len(body) // count) + 1.5 * turned
        costs[count] = lines * (_PRICE_OF_EVEN if len(body) % (count * group) else 1.0)
    return sorted(costs, key=costs.__getitem__)


class TableRuns:
    """One way to set a table. Rows that lie side by side are of one height."""

    def __init__(
        self,
        layout: "Layout",
        table: Table,
        numbers: range,
        width: float,
        count: int,
        closeness: Closeness,
    ) -> None:
        """`table` has been `set_closer` already."""
        self.count, self._layout, self._scale = count, layout, closeness.scale
        self._width, room = width / closeness.scale, run_width(table, width, count, closeness)
        self._pitch = (self._width - room) / max(count - 1, 1)
        self._across = [0.0, *[self._width] * column_count(table.rows)]
        table = with_fitted_columns(layout, table, numbers, room)
        self._titles, self._headings, self.body = parts_of(table)
        cells = [row.cells for row in (*self._headings, *self.body)]
        self._edges = [0.0, *accumulate(column_widths(layout, table.box.columns, cells, room))]
        self._is_striped = all(row.box is self.body[at % 2].box for at, row in enumerate(self.body))
        self._frames: dict[tuple[int, int], Frame] = {}

    @cached_property
    def row_heights(self) -> list[float]:
        return [row_height(self._layout, row, self._edges) for row in self.body]

    @property
    def blemishes(self) -> tuple[bool, bool]:
        """The worse first: its type is smaller; an entry in a run takes a second line."""
        return self._scale < 1, self.count > 1 and max(self.row_heights) > min(self.row_heights) + 1

    @cached_property
    def _tops(self) -> tuple[list[Frame], list[Frame]]:
        titles = [whole_row(self._layout, row, self._across) for row in self._titles]
        return titles, [whole_row(self._layout, row, self._edges) for row in self._headings]

    def height(self, start: int = 0, end: int | None = None) -> float:
        """Of these rows of its body, under their headings."""
        bands = self._bands(self._runs(start, len(self.body) if end is None else end))
        return (sum(top.height for tops in self._tops for top in tops) + sum(bands)) * self._scale

    def frame(self, start: int = 0, end: int | None = None) -> Frame:
        key = (start, len(self.body) if end is None else end)
        if key not in self._frames:
            frame = self._frame(self._runs(*key), is_first=not start)
            self._frames[key] = frame if self._scale == 1 else scaled(frame, self._scale)
        return self._frames[key]

    def _runs(self, start: int, end: int) -> list[range]:
        each, over = divmod(end - start, self.count)
        ends = accumulate((each + (run < over) for run in range(self.count)), initial=start)
        return [range(first, last) for first, last in pairwise(ends) if last > first]

    def _bands(self, runs: list[range]) -> list[float]:
        heights = (self.row_heights[run.start : run.stop] for run in runs)
        return [max(band) for band in zip_longest(*heights, fillvalue=0.0)]

    def _frame(self, runs: list[range], is_first: bool) -> Frame:
        """Its items are in the order of reading, and only the first headings are read."""
        (titles, headings), bands = self._tops, self._bands(runs)
        items: list[Item] = []

        def put(frames: list[Frame], x: float, y: float, is_read: bool) -> float:
            for frame in frames:
                again = Frame(frame.width, frame.height, (Placed(frame),), role=DECORATION)
                items.append(Placed(frame if is_read else again, x, y))
                y += frame.height
            return y

        top = foot = put(titles, 0.0, 0.0, is_first)
        for number, run in enumerate(runs):
            x = number * self._pitch
            rows = [
                whole_row(self._layout, self._row(at, band), self._edges, bands[band])
                for band, at in enumerate(run)
            ]
            foot = max(foot, put(rows, x, put(headings, x, top, is_first and not number), True))
        return Frame(self._width, foot, tuple(items))

    def _row(self, at: int, band: int) -> TableRow:
        """Stripes run straight across."""
        row = self.body[at]
        return replace(row, box=self.body[band % 2].box) if self._is_striped else row
