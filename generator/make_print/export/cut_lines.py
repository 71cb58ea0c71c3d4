"""Finds the cut and fold lines of a sheet, each as far as it can be seen."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from make_print.export.cut_paths import Point, Segment, outlines_in, path_of
from make_print.layout.shaped.polygons import distance, inside
from make_print.model.frame import CutLine, Frame, Item, Placed, Unprinted, transform_of
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, surely_holds
from make_print.model.shapes.rings import Ring, on_curve, rings_in
from make_print.model.walk import Walk

# A line that is this near a clip's edge, in points, is on it.
_ON_EDGE = 0.05
_CURVE_PIECES = 32


class _Clipping(NamedTuple):
    matrix: Matrix = IDENTITY
    clips: tuple[tuple[Path, Matrix], ...] = ()


def cut_lines(sheet: Frame) -> list[CutLine]:
    """In the sheet's own coordinates. Those of a card that is only embedded are left out."""
    search = _Collecting()
    search.placed(Placed(sheet), _Clipping())
    return search.found


class _Collecting(Walk[_Clipping, None]):
    def __init__(self) -> None:
        self.found: list[CutLine] = []

    def placed(self, item: Placed, outer: _Clipping) -> None:
        if not item.frame.drawing:
            matrix, clip = transform_of(item, outer.matrix), item.frame.clip
            clips = (*outer.clips, (clip, matrix)) if clip else outer.clips
            self.items(item.frame, _Clipping(matrix, clips))

    def unprinted(self, item: Unprinted, within: _Clipping) -> None:
        if isinstance(item, CutLine):
            path = item.path.transformed(within.matrix)
            for clip, matrix in within.clips:
                if not surely_holds(clip, matrix, path.bounds):
                    path = _clipped(path, rings_in(clip.transformed(matrix)))
            self.found.append(item._replace(path=path))

    def _printed(self, item: Item, within: _Clipping) -> None:
        """Only what is marked is cut."""

    text = shape = picture = _printed


def _clipped(path: Path, rings: list[Ring]) -> Path:
    """A segment that is not crossed stays as it is, curve and all."""
    sides = [(*a, *b) for ring in rings for a, b in pairwise([*ring, ring[0]])]

    def is_shown(a: Point, b: Point) -> bool:
        x, y = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        return inside(rings, x, y) or any(distance(side, x, y) < _ON_EDGE for side in sides)

    kept: list[list[Segment]] = []
    for outline in outlines_in(path):
        kept.append([])
        for segment in outline:
            pieces = [piece for a, b in pairwise(_points(segment)) for piece in _split(a, b, sides)]
            shown: list[Segment] = [piece for piece in pieces if is_shown(*piece)]
            kept[-1] += [segment] if len(shown) == len(pieces) else shown
    return path_of(kept)


def _points(segment: Segment) -> Sequence[Point]:
    if len(segment) == 2:
        return segment
    return [on_curve(segment, n / _CURVE_PIECES) for n in range(_CURVE_PIECES + 1)]


def _split(
    a: Point, b: Point, sides: Sequence[tuple[float, float, float, float]]
) -> Iterator[tuple[Point, Point]]:
    """The line, parted wherever one of `sides` crosses it."""
    (x, y), dx, dy = a, b[0] - a[0], b[1] - a[1]
    shares, length = set[float](), math.hypot(dx, dy)
    for x1, y1, x2, y2 in sides:
        if abs(area := dx * (y2 - y1) - dy * (x2 - x1)) > 1e-9:
            ours = ((x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1)) / area
            theirs = ((x1 - x) * dy - (y1 - y) * dx) / area
            if -1e-9 <= theirs <= 1 + 1e-9 and _ON_EDGE < ours * length < length - _ON_EDGE:
                shares.add(round(ours, 9))
    return pairwise([a, *((x + share * dx, y + share * dy) for share in sorted(shares)), b])
