"""Works out where cards lie on a sheet, and where their backs must lie."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from make_print.impose.paper import Paper
from make_print.impose.pattern import Pattern, Spot, moved
from make_print.model.length import MM, Size
from make_print.model.shapes.geometry import Matrix

# Between a folded card and the fold, so that the fold is trimmed off.
FOLD_GUTTER = 3 * MM


class Grid(NamedTuple):
    paper: Paper
    # In the order that they are filled.
    spots: tuple[Spot, ...]
    # On a sheet to be folded: "across" or "down" its middle, with the cells on one side.
    fold: str = ""

    def behind(self, spot: Spot, columns_reversed: bool) -> Spot:
        """Where its back must lie, and which way up."""
        width, height = self.paper.size
        mirror = Matrix(a=-1.0, x=width) if columns_reversed else Matrix(d=-1.0, y=height)
        upright = 0 if columns_reversed else 180
        return spot.moved(mirror)._replace(turn=(upright - spot.turn) % 360)

    def reverses_columns(self, flip: str) -> bool:
        """If not, rows are reversed and each back is turned half way round."""
        if self.fold:
            return self.fold == "down"
        return self.paper.size.is_landscape == (flip == "short-edge")


def plan_grid(pattern: Pattern, papers: Sequence[Paper], count: int, fold: bool) -> Grid | None:
    """The grid that takes the fewest sheets, or None if not one card fits.

    `papers` are the ways round that the sheet may lie, the better first.
    """
    # Two or three large hexagons may fit side by side, and not staggered.
    patterns = [pattern, pattern._replace(nested="")] if pattern.nested else [pattern]
    grids = (grid for each in patterns for grid in (_folded if fold else _flat)(each, papers))
    return min(grids, key=lambda grid: math.ceil(count / len(grid.spots)), default=None)


def centred(pattern: Pattern, spots: Sequence[Spot], paper: Paper) -> tuple[Spot, ...]:
    inked = pattern.inked(spots)
    block = paper.centred(Size(inked.width, inked.height))
    return moved(spots, block.left - inked.left, block.top - inked.top)


def _flat(pattern: Pattern, papers: Sequence[Paper]) -> Iterator[Grid]:
    for sheet in papers:
        if spots := pattern.spots(sheet.printable):
            yield Grid(sheet, centred(pattern, spots, sheet))


def _folded(pattern: Pattern, papers: Sequence[Paper]) -> Iterator[Grid]:
    """Cells are numbered away from the fold, so that a part-filled sheet is still one block."""
    for gutter in (FOLD_GUTTER, 0.0):
        for sheet in papers:
            (width, height), (across, down) = sheet.printable, sheet.size
            if spots := pattern.spots(Size(width / 2 - gutter, height)):
                spots = centred(pattern, spots, sheet)
                spots = moved(spots, across / 2 - gutter - pattern.inked(spots).right, 0.0)
                ordered = sorted(spots, key=lambda spot: (-spot.cell.left, spot.cell.top))
                yield Grid(sheet, tuple(ordered), "down")
            if spots := pattern.spots(Size(width, height / 2 - gutter)):
                spots = centred(pattern, spots, sheet)
                spots = moved(spots, 0.0, down / 2 - gutter - pattern.inked(spots).bottom)
                ordered = sorted(spots, key=lambda spot: (-spot.cell.top, spot.cell.left))
                yield Grid(sheet, tuple(ordered), "across")
