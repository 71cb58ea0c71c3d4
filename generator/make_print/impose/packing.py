"""Says which sheet each piece lies on. Pieces of several sizes are packed in blocks."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

from make_print.impose.grid import FOLD_GUTTER, Grid, plan_grid
from make_print.impose.paper import Paper
from make_print.impose.pattern import Pattern, Spot, fitting, moved
from make_print.model.length import MM, TOLERANCE, Size
from make_print.model.shapes.geometry import Matrix, Path, Rect, around, line

# Between blocks: room for each one's marks and spread back, and a line to cut them apart on.
_GUTTER = 8 * MM
_FOOTER_ROOM = 4 * MM
# More lots than this are tried in a few likely orders, not in all.
_MOST_PERMUTED = 4


class Lot(NamedTuple):
    """Pieces of one size, which can share cuts."""

    size: Size
    bleed: float
    number: int
    # Their shape, if they nest.
    nested: str = ""

    @property
    def pattern(self) -> Pattern:
        return Pattern(self.size, self.bleed, self.nested)


class Block(NamedTuple):
    """Some of a lot's pieces, side by side on one sheet."""

    lot: int
    first: int
    spots: tuple[Spot, ...]
    # The part of the sheet that its marks may use, if it has neighbours.
    room: Rect | None = None

    @property
    def cells(self) -> tuple[Rect, ...]:
        return tuple(spot.cell for spot in self.spots)

    @property
    def is_turned(self) -> bool:
        return self.spots[0].turn % 180 == 90


class SheetPlan(NamedTuple):
    blocks: Sequence[Block]
    # Straight cuts, each across all that is left, which part the blocks.
    dividers: Sequence[Path] = ()


class Packing(NamedTuple):
    # Gives the paper and the fold.
    grid: Grid
    sheets: Sequence[SheetPlan]


def pack(lots: Sequence[Lot], paper: Paper, fold: bool) -> Packing | None:
    """On as few sheets as it can find a way to. None if some piece does not fit."""
    if len(lots) > 1:
        return _mixed(lots, paper.both_ways[0], fold)
    grid = plan_grid(lots[0].pattern, paper.both_ways, lots[0].number, fold)
    return grid and filled(grid, lots[0].number)


def filled(grid: Grid, number: int) -> Packing:
    """As many sheets of one grid as this many pieces need."""
    firsts = range(0, number, len(grid.spots))
    return Packing(grid, [SheetPlan([Block(0, n, grid.spots[: number - n])]) for n in firsts])


def _mixed(lots: Sequence[Lot], paper: Paper, fold: bool) -> Packing | None:
    both = (True, False)
    tried = (
        (sheets, tightness, grid, room)
        for (tightness, grid, room), order, in_rows, cuts_across in product(
            _rooms(paper, fold), _orders(lots), both, both
        )
        if (sheets := _fill(lots, order, room, in_rows, cuts_across))
    )
    if (best := min(tried, key=lambda each: _cost(each[0], each[1]), default=None)) is None:
        return None
    sheets, _, grid, room = best
    return Packing(grid, [_settled(blocks, lots, grid, room) for blocks in sheets])


def _cost(sheets: Sequence[Sequence[Block]], tightness: int) -> tuple[int, ...]:
    """Paper counts first, then room for marks, the cutting, and how much must be read sideways."""
    blocks = [block for sheet in sheets for block in sheet]
    return len(sheets), tightness, len(blocks), sum(block.is_turned for block in blocks)


def _rooms(paper: Paper, fold: bool) -> Iterator[tuple[int, Grid, Rect]]:
    """Where the fronts may lie, ranked by how much room for the footer and fold is lost."""
    across, down = (length / 2 for length in paper.size)
    ways = product((_FOOTER_ROOM, 0.0), (FOLD_GUTTER, 0.0) if fold else (0.0,))
    for tightness, (footer, gutter) in enumerate(ways):
        area = paper.area._replace(bottom=paper.area.bottom - footer)
        if fold:
            # The backs mirror the fronts, so here the footer's room is taken from the top.
            above = area._replace(top=area.top + footer, bottom=down - gutter)
            yield tightness, Grid(paper, (), "across"), above
            yield tightness, Grid(paper, (), "down"), area._replace(right=across - gutter)
        else:
            yield tightness, Grid(paper, ()), area


def _orders(lots: Sequence[Lot]) -> list[Sequence[int]]:
    by_area = sorted(range(len(lots)), key=lambda n: -math.prod(lots[n].size))
    if len(lots) <= _MOST_PERMUTED:
        return list(permutations(by_area))
    return [by_area, *(sorted(by_area, key=lambda n: -side(lots[n].size)) for side in (max, min))]


def _fill(
    lots: Sequence[Lot], order: Sequence[int], room: Rect, in_rows: bool, cuts_across: bool
) -> list[list[Block]]:
    """Puts each lot in the earliest spaces that take it. Gives no sheets if none would."""
    sheets: list[list[Block]] = []
    spaces: list[tuple[int, Rect]] = []
    least = min(min(lot.size) for lot in lots)
    for number in order:
        lot, first = lots[number], 0
        while first < lot.number:
            choices = (
                ((-sheet, len(spots), not is_turned), sheet, space, spots)
                for sheet, space in (*spaces, (len(sheets), room))
                for is_turned in (False, True)
                if (spots := _spots(lot, lot.number - first, space, is_turned, in_rows))
            )
            if (best := max(choices, key=lambda each: each[0], default=None)) is None:
                return []
            _, sheet, space, spots = best
            if sheet == len(sheets):
                sheets.append([])
            else:
                spaces.remove((sheet, space))
            sheets[sheet].append(Block(number, first, spots))
            rest = _rest(space, lot.pattern.inked(spots), cuts_across)
            spaces += ((sheet, each) for each in rest if min(each.width, each.height) >= least)
            first += len(spots)
    return sheets


def _spots(lot: Lot, most: int, space: Rect, is_turned: bool, in_rows: bool) -> tuple[Spot, ...]:
    """From the top left of `space`, filling its width first or else its height."""
    if lot.nested:
        spots = _nested(lot.pattern, Size(space.width, space.height), is_turned, in_rows)
        return moved(spots[:most], space.left, space.top)
    width, height = (lot.size.turned if is_turned else lot.size).inset(-lot.bleed)
    columns, rows = fitting(space.width, width), fitting(space.height, height)
    if not (number := min(most, columns * rows)):
        return ()
    columns = columns if in_rows else math.ceil(number / rows)
    corners = (
        (space.left + n % columns * width, space.top + n // columns * height) for n in range(number)
    )
    cells = (Rect(x, y, x + width, y + height).grown(-lot.bleed) for x, y in corners)
    return tuple(Spot(cell, 90 * is_turned) for cell in cells)


@lru_cache(maxsize=256)
def _nested(pattern: Pattern, room: Size, is_turned: bool, in_rows: bool) -> Sequence[Spot]:
    ways = (each.spots(room, is_turned) for each in (pattern, pattern._replace(nested="")))
    spots = max(ways, key=len)
    return spots if in_rows else sorted(spots, key=lambda spot: round(spot.cell.left, 2))


def _rest(space: Rect, used: Rect, cuts_across: bool) -> tuple[Rect, Rect]:
    """What two straight cuts leave, beside and below."""
    beside = space._replace(left=used.right + _GUTTER)
    below = space._replace(top=used.bottom + _GUTTER)
    if cuts_across:
        return beside._replace(bottom=used.bottom), below
    return beside, below._replace(right=used.right)


def _settled(blocks: Sequence[Block], lots: Sequence[Lot], grid: Grid, room: Rect) -> SheetPlan:
    """Centred in `room`, or moved up to the fold, and with the lines between its blocks."""
    inked = [around(block.cells).grown(lots[block.lot].bleed) for block in blocks]
    used, area, (width, height) = around(inked), grid.paper.area, grid.paper.size
    shift = Matrix(
        x=(room.right - used.right) / (1 if grid.fold == "down" else 2),
        y=(room.bottom - used.bottom) / (1 if grid.fold == "across" else 2),
    )
    halves = {"down": area._replace(right=width / 2), "across": area._replace(bottom=height / 2)}
    shifted = [
        (shift.bounds(ink), block._replace(spots=moved(block.spots, shift.x, shift.y)))
        for ink, block in zip(inked, blocks, strict=True)
    ]
    return _parted(shifted, halves.get(grid.fold, area))


def _parted(blocks: Sequence[tuple[Rect, Block]], region: Rect) -> SheetPlan:
    """Cuts `region` in two where no block is crossed, and so on, until each block is alone."""
    for start, end in (("top", "bottom"), ("left", "right")):
        ordered = sorted(blocks, key=lambda each: getattr(each[0], start))
        for count in range(1, len(ordered)):
            near = max(getattr(ink, end) for ink, _ in ordered[:count])
            far = getattr(ordered[count][0], start)
            if far - near >= _GUTTER - TOLERANCE:
                middle = (near + far) / 2
                before = _parted(ordered[:count], region._replace(**{end: middle}))
                after = _parted(ordered[count:], region._replace(**{start: middle}))
                cut = line(*region._replace(**{start: middle, end: middle}))
                dividers = (cut, *before.dividers, *after.dividers)
                return SheetPlan((*before.blocks, *after.blocks), dividers)
    return SheetPlan([block._replace(room=region) for _, block in blocks])
