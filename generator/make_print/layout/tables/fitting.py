"""Decides how a table stands in running text: folded or not, and whole or divided."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from make_print.layout.checks import faults
from make_print.layout.sizing import SLACK
from make_print.layout.slices import Offer, Pressure, Slice, height_of
from make_print.layout.tables.columns import extents_of, with_fitted_columns
from make_print.layout.tables.runs import Closeness, TableRuns, run_counts, run_width, set_closer
from make_print.layout.tables.shapes import in_one_run, number_columns, parts_of, shortest_run
from make_print.layout.tables.table import TALLEST_WHOLE_ROW, table_slices
from make_print.model.element import Table
from make_print.model.frame import Frame, Note, Placed
from make_print.model.style import FOLD_AS_NEEDED, FOLD_BY_TEXT

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

# Ever closer settings, each with the hole that it is worth using to fill, as a share of the page.
# Only a table that is folded, here or by its author, goes past the second.
_SETTINGS = (
    (Closeness(), 0.15),
    (Closeness(0.6, 0.7), 0.25),
    (Closeness(0.3, 0.6), 0.45),
    (Closeness(0.3, 0.6, 0.92), 0.55),
    (Closeness(0.25, 0.5, 0.85), 0.55),
)
# As shares of the page: the hole that is worth a blemish to fill, or a division if little else is
# there; and the tallest table that stays whole though it is neither numbered nor narrow.
_LARGEST_HOLE, _TALLEST_WIDE = 0.55, 0.4
# One that had to shrink to its column's width has no closer setting, so a heading needs room.
_TALLEST_SHRUNK = 0.85
# A table that asks for this many times its width turns too many of its lines.
_CRAMPED = 1.05
# In a run, and so on either side of the place where a table has to be divided.
_FEWEST_ROWS = 2
# In rows. No one expects more than a d100 on one page, so a longer table keeps its size of type.
_LONGEST_REDUCED = 110


def fitted_table(layout: "Layout", table: Table, width: float, x: float) -> list[Slice]:
    fold, body = table.style.fold, parts_of(table).body
    is_free = layout.is_running_text and not table.box.columns
    if len(body) < _FEWEST_ROWS or not (is_free or fold > 1):
        return table_slices(layout, table, width, x)
    numbers = range(0) if table.box.columns else number_columns(table)
    fitter = _refolded(layout, table, numbers, width) or _Fitter(layout, table, numbers, width)
    if fitter.is_folded:
        return fitter.slices(x)
    narrow = with_fitted_columns(layout, table, numbers, width)
    slices = table_slices(layout, narrow, width, x)
    if fold > 1 and len(body) >= 2 * _FEWEST_ROWS:
        first = slices[0].frame
        note = Note(first.rect, faults.cannot_fold(table, fold))
        slices[0].frame = Frame(first.width, first.height, (Placed(first), note))
    if not is_free or fold == FOLD_BY_TEXT or not layout.keeps_tables_whole:
        return slices
    share = height_of(slices) / layout.page.height
    is_listed = bool(numbers) or (share > _TALLEST_WIDE and _is_narrow(layout, table, width))
    if is_listed and fitter.can_be_whole:
        return fitter.slices(x)
    if share < (_TALLEST_SHRUNK if is_listed else _TALLEST_WIDE):
        for part in slices[:-1]:
            part.sticky = True
    return slices


def _refolded(layout: "Layout", table: Table, numbers: range, width: float) -> "_Fitter | None":
    """For a roll table that was folded by hand, into more runs than this column has room for."""
    if len(numbers) < 2 or table.style.fold != FOLD_AS_NEEDED:
        return None
    asked = sum([most for _, most in extents_of(layout, table, numbers)])
    single = in_one_run(table, numbers) if asked > width * _CRAMPED else None
    fitter = single and _Fitter(layout, single, range(1), width)
    return fitter if fitter and fitter.is_folded else None


def _is_narrow(layout: "Layout", table: Table, width: float) -> bool:
    """Few of its entries, if any, take more than a line."""
    rows = [row.cells for row in table.rows]
    lengths = sorted(sum([layout.extent(cell)[1] for cell in row]) for row in rows)
    return lengths[len(rows) * 3 // 4] <= width


class _Fitter:
    """The ways to set one table, and the choice among them for the room that a page has left."""

    def __init__(self, layout: "Layout", table: Table, numbers: range, width: float) -> None:
        self._layout, self._table, self._numbers, self._width = layout, table, numbers, width
        self._page = layout.page.height
        self._column = self._page - table.box.padding.top - table.box.padding.bottom
        is_ours = table.style.fold == FOLD_AS_NEEDED
        self._shortest = shortest_run(table, numbers) if is_ours else 0
        self._known: dict[Closeness, list[TableRuns]] = {}

    @property
    def is_folded(self) -> bool:
        may_fold = self._table.style.fold > 1 or self._shortest > 0
        return may_fold and any(self._within(1.0)) and self._usual.count > 1

    @property
    def can_be_whole(self) -> bool:
        if not any(self._within(1.0)):
            return False
        usual = self._usual
        return usual.height() <= self._column and max(usual.row_heights) <= TALLEST_WHOLE_ROW

    def slices(self, x: float) -> list[Slice]:
        """The whole table is in the second. Each that follows only marks where a row would start,
        and the first takes whatever is put before a block, such as a list's marker."""
        whole, rows = self._usual.frame(), len(self._usual.body)
        frames = [Frame(whole.width, 0.0), whole, *[Frame(whole.width, 0.0)] * (rows - 1)]
        slices = [Slice(frame, x, self._table, sticky=True) for frame in frames]
        slices[-1].sticky = False
        if self._layout.is_running_text:
            for start, part in enumerate([slices[0], *slices[2:]]):
                part.refit = partial(self._fit, start)
        return slices

    @cached_property
    def _usual(self) -> TableRuns:
        """The loosest that fits a column; or if none does, the loosest."""
        fitting = (way for way in self._within(1.0) if way.height() <= self._column)
        return next(fitting, None) or next(self._within(1.0))

    def _within(self, hole: float) -> Iterator[TableRuns]:
        """The ways that are worth trying, to fill a hole of this share of the page."""
        style, is_long = self._table.style, len(self._table.rows) > _LONGEST_REDUCED
        least_scale = 1.0 if is_long else min(style.min_size / style.size, 1.0)
        for at, (closeness, least_hole) in enumerate(_SETTINGS):
            if hole >= least_hole and closeness.scale >= least_scale:
                is_for_any = at < 2 or len(self._numbers) > 1
                yield from (way for way in self._ways(closeness) if is_for_any or way.count > 1)

    def _ways(self, closeness: Closeness) -> list[TableRuns]:
        if closeness not in self._known:
            table = set_closer(self._table, closeness)
            self._known[closeness] = [
                TableRuns(self._layout, table, self._numbers, self._width, count, closeness)
                for count in self._counts(table, closeness)
            ]
        return self._known[closeness]

    def _counts(self, table: Table, closeness: Closeness) -> list[int]:
        layout, numbers, width = self._layout, self._numbers, self._width
        count = max(min(table.style.fold, len(parts_of(table).body) // _FEWEST_ROWS), 1)
        least = sum([low for low, _ in extents_of(layout, table, numbers)])
        if least + SLACK > run_width(table, width, count, closeness):
            return []
        if not self._shortest:
            return [count]
        return run_counts(layout, table, numbers, width, closeness, self._shortest) or [1]

    def _fit(self, start: int, room: float, pressure: Pressure) -> Offer:
        """As many rows from `start` as should go in this room. If none should, all of them."""
        usual, rows, is_first = self._usual, len(self._usual.body), not start
        if usual.height(start) <= room + SLACK:
            return Offer(usual.frame(start), rows - start + is_first)
        if is_first and usual.height() <= self._column:
            hole = {"none": 0.0, "full": 1.0}.get(pressure, room / self._page)
            if pressure == "much" and hole > _LARGEST_HOLE:
                hole = 1.0
            ways = [way for way in self._within(hole) if way.height() <= room]
            best = min(ways, key=lambda way: way.blemishes, default=None)
            if best and (hole >= _LARGEST_HOLE or best.blemishes <= usual.blemishes):
                return Offer(best.frame(), rows + 1)
            if hole < 1 and self._layout.keeps_tables_whole:
                return Offer(usual.frame(), rows + 1)
        step, is_forced = usual.count, pressure == "full"
        first = start + step * (1 if is_forced else _FEWEST_ROWS)
        ends = range(first, rows - step * _FEWEST_ROWS + 1, step)
        ends = range(first, rows, step) if is_forced and not ends else ends
        fitting = bisect_right(ends, room + SLACK, key=partial(usual.height, start))
        end = ends[max(fitting - 1, 0)] if ends else rows
        return Offer(usual.frame(start, end), end - start + is_first)
