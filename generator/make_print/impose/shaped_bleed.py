"""Carries a face past the cut of a polygon or a path."""

import math
from collections.abc import Iterable
from itertools import pairwise

from make_print.impose.bleed import bleed_of
from make_print.impose.borders import border_of, is_cut
from make_print.impose.veils import is_veiled
from make_print.model.frame import (
    BLEED,
    Frame,
    Item,
    Picture,
    Placed,
    Shape,
    Text,
    Unprinted,
    transform_of,
)
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, joined
from make_print.model.shapes.outlines import FIRST_SHAPES, edge_of, regular
from make_print.model.walk import Walk, find_all

# Past this many sides, a picture is shifted each way to give its bleed, and not mirrored.
_MOST_MIRRORS = 8
# The mirror lies this far inside the cut, where a picture's soft edge is solid.
_TUCK = 0.75
_SHIFTS = 8


def unshaped(face: Frame, shape: str) -> Frame:
    """The ground, clip and border of a box that has the piece's own shape fill the whole face."""
    border, unshaping = border_of(face, shape), _Unshaping(face, shape)
    if not (border and border.is_solid):
        return unshaping.frame(face, IDENTITY)
    return border._replace(over=unshaping.frame(border.over, IDENTITY)).face()


def shaped_bleed_of(face: Frame, shape: str, amount: float) -> Frame:
    """What to draw under a face that has been `unshaped`."""
    square = bleed_of(face, amount, shape)
    if shape in FIRST_SHAPES or is_veiled(square) or border_of(face, shape):
        # Copies of its pictures alone would cover the fade or the border.
        return square
    if not (pictures := _Pictures(face).items(face, IDENTITY)) or not any(pictures):
        return square
    # A finished picture may be clear outside the cut, so there its own edge is carried on.
    art = Frame(face.width, face.height, tuple(filter(None, pictures)), shared=True)
    cut = edge_of(shape, face.rect)
    trimmed = Frame(face.width, face.height, (Placed(art),), cut)
    if (figure := regular(shape)) and figure.sides <= _MOST_MIRRORS:
        moves = _mirrors(edge_of(shape, face.rect, -_TUCK))
    else:
        angles = [math.tau * n / _SHIFTS for n in range(_SHIFTS)]
        reaches = (amount * 1.1, amount / 2)
        moves = [Matrix(x=r * math.cos(a), y=r * math.sin(a)) for r in reaches for a in angles]
    outside = joined((face.rect.grown(amount).path, _against(edge_of(shape, face.rect, -_TUCK))))
    copies = Frame(
        face.width, face.height, tuple(Placed(trimmed, matrix=m) for m in moves), outside
    )
    return Frame(face.width, face.height, (Placed(square), Placed(copies)), None, BLEED)


def _mirrors(edge: Path) -> list[Matrix]:
    corners = list(zip(edge.points[::2], edge.points[1::2], strict=True))
    found = []
    for (x, y), (x2, y2) in pairwise([*corners, corners[0]]):
        twice = 2 * math.atan2(y2 - y, x2 - x)
        cos, sin = math.cos(twice), math.sin(twice)
        found.append(Matrix(x=-x, y=-y).then(Matrix(cos, sin, sin, -cos, x, y)))
    return found


def _against(edge: Path) -> Path:
    """Polygons that run clockwise, drawn the other way, so that they are holes in a clip."""
    rings, start = [], 0
    for steps in edge.steps.split("Z")[:-1]:
        own = edge.points[start : (start := start + 2 * len(steps))]
        pairs = reversed(list(zip(own[::2], own[1::2], strict=True)))
        rings.append(Path(steps + "Z", tuple(value for pair in pairs for value in pair)))
    return joined(rings)


def _covers(face: Frame, frame: Frame | Picture, matrix: Matrix) -> bool:
    inner = face.rect.grown(-_TUCK)
    return matrix.bounds(Frame(frame.width, frame.height).rect).within(inner) == inner


class _Unshaping(Walk[Matrix, Item]):
    def __init__(self, face: Frame, shape: str) -> None:
        self._face, self._shape = face, shape
        # Where a box's ground and border may lie: on the cut, or half a border's width inside.
        middle = face.rect.grown(-min(face.width, face.height) / 4)
        self._insets = {0.0} | {
            pen.width / 2
            for item, matrix in find_all(face, Shape)
            if (pen := item.stroke)
            and matrix.bounds(item.bounds).within(middle) == middle
            and self._is_edge(item.path, matrix, [pen.width / 2])
        }

    def frame(self, frame: Frame, matrix: Matrix) -> Frame:
        is_edge = frame.clip and self._is_edge(frame.clip, matrix, [0.0])
        clip = self._face.rect.path.transformed(matrix.inverse) if is_edge else frame.clip
        return frame._replace(items=tuple(self.items(frame, matrix)), clip=clip)

    def _is_edge(self, path: Path, matrix: Matrix, insets: Iterable[float]) -> bool:
        placed = path.transformed(matrix)
        return any(is_cut(placed, self._face.rect, self._shape, inset) for inset in insets)

    def placed(self, item: Placed, outer: Matrix) -> Item:
        child, matrix = item.frame, transform_of(item, outer)
        # That of an inner shadow has a clip, but no size.
        is_edge = child.clip and self._is_edge(child.clip, matrix, [0.0])
        if child.drawing or child.embedded or not (is_edge or _covers(self._face, child, matrix)):
            return item
        return item._replace(frame=self.frame(child, matrix))

    def shape(self, item: Shape, matrix: Matrix) -> Item:
        if item.stroke or not self._is_edge(item.path, matrix, self._insets):
            return item
        return item._replace(path=self._face.rect.path.transformed(matrix.inverse))

    def _unchanged(self, item: Text | Picture | Unprinted, matrix: Matrix) -> Item:
        return item

    text = picture = unprinted = _unchanged


class _Pictures(Walk[Matrix, Item | None]):
    """Keeps the pictures and drawings that fill a face, if nothing lies behind them."""

    def __init__(self, face: Frame) -> None:
        self._face, self._has_ground = face, False

    def placed(self, item: Placed, outer: Matrix) -> Item | None:
        child, matrix = item.frame, transform_of(item, outer)
        if self._has_ground or not _covers(self._face, child, matrix):
            return None
        if child.drawing:
            return item
        kept = tuple(filter(None, self.items(child, matrix)))
        return item._replace(frame=child._replace(items=kept, role=None)) if kept else None

    def picture(self, item: Picture, matrix: Matrix) -> Item | None:
        return item if not self._has_ground and _covers(self._face, item, matrix) else None

    def shape(self, item: Shape, matrix: Matrix) -> None:
        self._has_ground |= bool(item.fill)

    def _dropped(self, item: Text | Unprinted, matrix: Matrix) -> None:
        """Only the face itself has words and links."""

    text = unprinted = _dropped
