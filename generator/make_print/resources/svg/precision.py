"""Finds drawings whose numbers are too large or too fine to be written in a PDF."""

import math

from make_print.model.frame import Frame, Picture, Placed, Shape, Text, Unprinted, transform_of
from make_print.model.paints.colour import Gradient
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path
from make_print.model.shapes.path_data import LARGEST
from make_print.model.walk import Walk

# Points are written to three decimals and six figures, and matrices to six or seven decimals.
_STEP, _FIGURES, _FINEST_MATRIX = 5e-4, 5e-6, 1e-4
# How far a point may move, as a share of the drawing's longer side.
_TOLERANCE = 1.5e-3
# A translucent group is cut off this far from its origin.
_GROUP_REACH = 14400.0
_FINEST_LINE = 1e-4
# In frames, of which a group that is painted by itself counts for several.
_DEEPEST, _GROUP_DEPTH = 100, 6
# The transform to the drawing, and to the translucent group that holds the item, if one does.
_Transforms = tuple[Matrix, Matrix | None]


def is_writable(drawing: Frame) -> bool:
    check = _PrecisionCheck(max(drawing.width, drawing.height) * _TOLERANCE)
    return all(check.items(drawing, (IDENTITY, None)))


def is_shallow(drawing: Frame) -> bool:
    """Viewers leave out what lies within too many groups."""
    return _Depth().placed(Placed(drawing), {}) <= _DEEPEST


class _Depth(Walk[dict[int, int], int]):
    def placed(self, item: Placed, known: dict[int, int]) -> int:
        if id(frame := item.frame) not in known:
            masked = self.placed(Placed(frame.mask), known) if frame.mask else 0
            own = _GROUP_DEPTH if frame.is_group else 1
            known[id(frame)] = own + max([masked, *self.items(frame, known)])
        return known[id(frame)]

    def _other(self, item: object, known: dict[int, int]) -> int:
        return 0

    text = shape = picture = unprinted = _other


def _reach(path: Path) -> float:
    return max(map(abs, path.points), default=0.0)


def _is_moderate(matrix: Matrix) -> bool:
    return all(abs(value) < LARGEST for value in matrix) and matrix.scale > _FINEST_MATRIX


class _PrecisionCheck(Walk[_Transforms, bool]):
    def __init__(self, tolerance: float) -> None:
        self._tolerance = tolerance
        # By id, the largest scale at which each part that is used again has been checked.
        self._passed: dict[int, float] = {}

    def placed(self, item: Placed, transforms: _Transforms) -> bool:
        outer, group = transforms
        frame, matrix = item.frame, transform_of(item, outer)
        stretch = max(math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d))
        # What is in view has coordinates about as large as the shift that brings it there.
        error = max(_STEP * stretch, _FIGURES * math.hypot(matrix.x, matrix.y))
        if not (error <= self._tolerance and _is_moderate(item.matrix or IDENTITY)):
            return False
        if frame.mask and not self.placed(item._replace(frame=frame.mask), (outer, None)):
            return False
        if frame.is_group and not (frame.clip or frame.mask):
            group = IDENTITY
        elif group:
            group = transform_of(item, group)
        if group is None and stretch <= self._passed.get(id(frame), -1.0):
            return True
        self._passed[id(frame)] = stretch if group is None else -1.0
        return all(self.items(frame, (matrix, group)))

    def shape(self, item: Shape, transforms: _Transforms) -> bool:
        group, pen = transforms[1], item.stroke
        for paint in (item.fill, pen and pen.colour.gradient):
            if isinstance(paint, Gradient) and not _is_moderate(Matrix(*paint.matrix)):
                return False
        if pen and (pen.width < _FINEST_LINE or 0 < sum(pen.dash) < 10 * _FINEST_LINE):
            return False
        return not group or _reach(item.path.transformed(group)) <= _GROUP_REACH

    def _other(self, item: Text | Picture | Unprinted, transforms: _Transforms) -> bool:
        return True

    text = picture = unprinted = _other
