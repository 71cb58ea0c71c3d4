"""Where a line of text may lie, among shapes to keep inside and shapes to keep clear of."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from make_print.layout.shaped.polygons import inside
from make_print.model.diagnostic import LimitError, Place
from make_print.model.shapes.geometry import Matrix, Path, Rect
from make_print.model.shapes.rings import rings_in

# How far a straight piece may stray from its curve, in points.
_FINE = 0.1
_HAIR = 1e-6
_BANDS = 48
# It comes to a few seconds.
_MOST_LABOUR = 12_000_000
# From left to right.
Stretch = tuple[float, float]
_Side = tuple[float, float, float, float]


class Boundary(NamedTuple):
    """An outline that text keeps `gap` away from."""

    path: Path
    gap: float
    # Text keeps inside it. Otherwise it is an obstacle.
    holds: bool = False
    even_odd: bool = False
    # How much of the gap is only for looks, and may be given up by text that would be refused.
    spare: float = 0.0

    def seen_through(self, matrix: Matrix) -> "Boundary":
        """Rounded, so that one which has not moved is equal to what it was."""
        steps, points = self.path.transformed(matrix)
        path = Path(steps, tuple([round(value, 3) for value in points]))
        return self._replace(path=path, gap=round(self.gap * matrix.scale, 3))

    @property
    def sides(self) -> int:
        return len(_traced(self.path)[1])

    def encloses(self, x: float, y: float) -> bool:
        return inside(_traced(self.path)[0], x, y, self.even_odd)

    def allows(self, area: Rect) -> bool:
        whole = (area.left, area.right)
        return free_stretches([self], area.top, area.bottom, whole) == [whole]


class Room(NamedTuple):
    """What one text must keep to, measured from the corner of its padding."""

    boundaries: tuple[Boundary, ...]
    # If its height is its own to choose: the least and the most that it may choose.
    least: float = 0.0
    most: float = math.inf
    # If it is as wide as its words: the width that it needs besides, for what covers its end.
    wider: float = 0.0


class Labour:
    """Counts the work of fitting one face's texts, in sides of outlines, to stop a runaway."""

    def __init__(self, place: Place | None) -> None:
        self._place, self._left = place, _MOST_LABOUR

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            message = "fitting this text to its shapes and its neighbours takes too much work"
            hint = "use simpler shapes, fewer boxes with `avoid` or `shrink-with`, or less text"
            raise LimitError(message, hint, self._place)


def middle_of(shapes: Sequence[Boundary], width: float, height: float) -> float:
    """The level of the middle of their area in a box: where the eye puts that of a triangle."""
    levels = [(number + 0.5) * height / _BANDS for number in range(_BANDS)]
    bands = [widest(free_stretches(shapes, y, y, (0.0, width))) for y in levels]
    widths = [right - left for left, right in bands]
    moment = sum([width * y for width, y in zip(widths, levels, strict=True)])
    return moment / sum(widths) if any(widths) else height / 2


def free_stretches(
    boundaries: Sequence[Boundary], top: float, bottom: float, within: Stretch
) -> list[Stretch]:
    """The parts of a band in which text may lie."""
    x, end = within
    blocked = sorted(
        stretch for boundary in boundaries for stretch in _blocked(boundary, top, bottom)
    )
    between = []
    for left, right in [*blocked, (end, end)]:
        if min(left, end) - x > _HAIR:
            between.append((x, min(left, end)))
        x = max(x, right)
    # No outline crosses one of these, so its middle speaks for the whole of it.
    y = (top + bottom) / 2
    return [
        (left, right)
        for left, right in between
        if all([each.encloses((left + right) / 2, y) == each.holds for each in boundaries])
    ]


def widest(stretches: Iterable[Stretch]) -> Stretch:
    """The first, of those that differ by too little to see."""
    return max(stretches, key=lambda each: round(each[1] - each[0], 1), default=(0.0, 0.0))


def _blocked(boundary: Boundary, top: float, bottom: float) -> Iterator[Stretch]:
    """For each side, the part of the band that is within the gap of it."""
    gap = boundary.gap
    above, below = top - gap + _HAIR, bottom + gap - _HAIR
    for x1, y1, x2, y2 in _traced(boundary.path)[1]:
        if y2 <= above or y1 >= below:
            continue
        reached: list[float] = []
        for x, y in ((x1, y1), (x2, y2)):
            if (away := max(top - y, y - bottom, 0.0)) <= gap:
                reach = math.sqrt(gap * gap - away * away)
                reached += (x - reach, x + reach)
        if y1 < y2:
            slope, length = (x2 - x1) / (y2 - y1), math.hypot(x2 - x1, y2 - y1)
            across, down = gap * (y2 - y1) / length, gap * (x1 - x2) / length
            for sign in (1, -1):
                x, y = x1 + sign * across, y1 + sign * down
                ends = (at - y for at in (top, bottom) if 0 <= at - y <= y2 - y1)
                reached += [x + fall * slope for fall in ends]
        if reached:
            yield min(reached), max(reached)


@lru_cache(maxsize=256)
def _traced(path: Path) -> tuple[list[list[tuple[float, float]]], list[_Side]]:
    """Its outlines as polygons, and their sides, each from its upper end."""
    rings = rings_in(path, _FINE)
    ends = (pair for ring in rings for pair in pairwise([*ring, ring[0]]))
    return rings, [(*a, *b) if a[1] <= b[1] else (*b, *a) for a, b in ends]
