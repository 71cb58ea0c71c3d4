"""Lays pieces where a deck's `sheet` says, which may be on pre-cut stock."""

import math
from collections.abc import Sequence

from make_print.impose.grid import Grid, centred
from make_print.impose.paper import Paper
from make_print.impose.pattern import Pattern, Spot, moved
from make_print.model.length import MM, TOLERANCE, Size
from make_print.model.paper.sheet_layout import SheetLayout
from make_print.model.shapes.geometry import Rect, around

# Makers round their figures: a third of an inch is 0.333.
_ROUNDING = 0.2 * MM
# Room for any number of rows or columns that was asked for.
_ENDLESS = 1e9


def papers_for(layout: SheetLayout, usual: Paper) -> Sequence[Paper]:
    """The ways round that its sheet may lie. An origin is measured on an upright one."""
    ways = usual._replace(size=layout.paper or usual.size).both_ways
    return [ways[layout.way == "landscape"]] if layout.way or layout.origin else ways


def turn_on(label: Size, piece: Size) -> int | None:
    """How far a piece must be turned to fit a label. None if it is too large."""
    room = label.inset(-_ROUNDING / 2)
    return 0 if room.holds(piece) else 90 if room.holds(piece.turned) else None


def fixed_grid(pattern: Pattern, layout: SheetLayout, usual: Paper, count: int) -> Grid:
    """It has the rows and columns that were asked for, even if they leave the paper."""
    on_labels = pattern._replace(size=layout.label or pattern.size)
    grids = (_placed(on_labels, layout, paper) for paper in papers_for(layout, usual))
    grid = min(grids, key=lambda each: _cost(each, count))
    if not layout.label:
        return grid
    turn = turn_on(layout.label, pattern.size) or 0
    size = pattern.size.turned if turn else pattern.size
    return grid._replace(spots=tuple(_on_label(spot, size, turn) for spot in grid.spots))


def block_of(grid: Grid) -> Rect:
    return around(spot.cell for spot in grid.spots)


def overhang(block: Rect, area: Rect) -> float:
    """How far `block` goes outside `area`, at most."""
    most = max(
        area.left - block.left,
        area.top - block.top,
        block.right - area.right,
        block.bottom - area.bottom,
    )
    return most if most > TOLERANCE else 0.0


def _cost(grid: Grid, count: int) -> tuple[float, ...]:
    return round(overhang(block_of(grid), grid.paper.area), 1), math.ceil(count / len(grid.spots))


def _placed(pattern: Pattern, layout: SheetLayout, paper: Paper) -> Grid:
    room, least = paper.printable, pattern.size.inset(-pattern.bleed)
    if layout.origin:
        left, top = (start - pattern.bleed for start in layout.origin)
        room = Size(paper.area.right - left, paper.area.bottom - top)
    # The first of a nest may lie lower than its neighbour, by up to half of the gap.
    drop = (pattern.gap[0] / 2 if pattern.gap else pattern.bleed) if pattern.nested else 0.0
    spots = pattern.spots(
        Size(
            _ENDLESS if layout.columns else max(room.width, least.width),
            _ENDLESS if layout.rows else max(room.height, least.height + drop),
        )
    )
    if not layout.origin:
        return Grid(paper, centred(pattern, spots, paper))
    first = spots[0].cell
    return Grid(paper, moved(spots, layout.origin[0] - first.left, layout.origin[1] - first.top))


def _on_label(label: Spot, size: Size, turn: int) -> Spot:
    left = label.cell.left + (label.cell.width - size.width) / 2
    top = label.cell.top + (label.cell.height - size.height) / 2
    return Spot(Rect(left, top, left + size.width, top + size.height), turn, label.reach)
