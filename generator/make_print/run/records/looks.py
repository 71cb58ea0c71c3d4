"""The digest by which a print record knows a card. Records are kept for years, so what goes into
it is part of their format: a change here would call every printed card changed."""

import hashlib
import json
from collections.abc import Sequence

from make_print.impose.cards import Piece
from make_print.model.frame import (
    CutLine,
    Frame,
    Picture,
    Placed,
    Shape,
    Text,
    Unprinted,
    transform_of,
)
from make_print.model.memo import FrameMemo
from make_print.model.paints.colour import Colour, Gradient
from make_print.model.shapes.geometry import IDENTITY, Matrix, Rect
from make_print.model.walk import Walk

_MOST_DRAWINGS = 256
# Any box serves to tell apart washes that layout has not spread.
_UNIT = Rect(0.0, 0.0, 100.0, 100.0)


class Looks(Walk[Matrix, list[object]]):
    """Digests of what a card shows and where, to a tenth of a point, however it was built."""

    def __init__(self) -> None:
        self._drawings = FrameMemo[str](_MOST_DRAWINGS)

    def of(self, piece: Piece) -> str:
        return _digest(
            [
                face and (round(face.width), round(face.height), self._marks(face, IDENTITY))
                for face in piece
            ]
        )

    def _marks(self, frame: Frame, matrix: Matrix) -> list[object]:
        marks: list[object] = [frame.opacity] if frame.opacity < 1 else []
        marks += [frame.blend] if frame.blend else []
        marks += [("mask", self._marks(frame.mask, matrix))] if frame.mask else []
        marks += [_rounded(frame.clip.transformed(matrix).points)] if frame.clip else []
        return marks + [mark for found in self.items(frame, matrix) for mark in found]

    def placed(self, item: Placed, matrix: Matrix) -> list[object]:
        frame, inner = item.frame, transform_of(item, matrix)
        if frame.element and frame.element.style.changes == "ignore":
            return []
        if frame.former and frame.former.items is frame.items:
            frame = frame._replace(items=frame.former.frame.items, clip=frame.former.frame.clip)
            return self._marks(frame, inner)
        if not frame.drawing:
            return self._marks(frame, inner)
        digest = self._drawings.get(frame, lambda each: _digest(self._marks(each, IDENTITY)))
        return [(digest, _placing(frame.width, frame.height, inner))]

    def text(self, item: Text, matrix: Matrix) -> list[object]:
        glyphs = [
            (part.font.digest, part.font.axes, [g.id for g in part.glyphs]) for part in item.parts
        ]
        start = Matrix(x=item.x, y=item.y).then(matrix)
        return [(glyphs, _paint(item.colour), _placing(item.width, item.size, start))]

    def shape(self, item: Shape, matrix: Matrix) -> list[object]:
        stroke = item.stroke
        pen = stroke and (_paint(stroke.colour), _rounded((stroke.width, *stroke.dash)))
        return [(_rounded(item.path.transformed(matrix).points), _paint(item.fill), pen)]

    def picture(self, item: Picture, matrix: Matrix) -> list[object]:
        image = item.image
        look = (image.digest, _paint(image.tint)) if image.tint else image.digest
        return [(look, _placing(item.width, item.height, matrix))]

    def unprinted(self, item: Unprinted, matrix: Matrix) -> list[object]:
        if isinstance(item, CutLine):
            return [(item.is_fold, _rounded(item.path.transformed(matrix).points))]
        return []


def _placing(width: float, height: float, matrix: Matrix) -> list[int]:
    return _rounded((*matrix.point(0, 0), *matrix.point(width, 0), *matrix.point(0, height)))


def _rounded(values: Sequence[float]) -> list[int]:
    return [round(value * 10 + 0.001) for value in values]


def _paint(paint: Colour | Gradient | None) -> object:
    if isinstance(paint, Gradient):
        stops = [(round(at, 3), c.hex if c.alpha == 1 else _paint(c)) for at, c in paint.stops]
        return stops, _rounded(paint.coordinates)
    if paint and paint.gradient:
        gradient = paint.paint(_UNIT)
        assert isinstance(gradient, Gradient)
        return _paint(gradient), [round(value * 100 + 0.001) for value in gradient.matrix]
    return paint and (paint.hex, round(paint.alpha, 2))


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:20]
