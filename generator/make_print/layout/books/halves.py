"""Cuts one page out of a wider frame."""

from make_print.model.frame import (
    Field,
    Frame,
    Item,
    Link,
    Note,
    Picture,
    Placed,
    Shape,
    Text,
    Unprinted,
    transform_of,
)
from make_print.model.shapes.geometry import Matrix, Rect
from make_print.model.walk import Walk


def part_of(frame: Frame, left: float, width: float) -> Frame:
    """What is wholly outside is left out, so that it is not read, searched or checked there."""
    kept = _Between(width).frame(frame, Matrix(x=-left))
    part = Frame(width, frame.height, (Placed(kept, -left),))
    return part._replace(clip=part.rect.path)


class _Between(Walk[Matrix, Item | None]):
    def __init__(self, width: float) -> None:
        self._width = width

    def frame(self, frame: Frame, matrix: Matrix) -> Frame:
        return frame._replace(items=tuple(filter(None, self.items(frame, matrix))))

    def _if_shown(self, item: Item, rect: Rect, matrix: Matrix) -> Item | None:
        bounds = matrix.bounds(rect)
        return item if bounds.right > 0 and bounds.left < self._width else None

    def placed(self, item: Placed, outer: Matrix) -> Item | None:
        child, matrix = item.frame, transform_of(item, outer)
        if child.drawing or child.is_shadow or child.is_tiles:
            return self._if_shown(item, child.rect, matrix) if child.embedded else item
        kept = self.frame(child, matrix)
        return item._replace(frame=kept) if kept.items else None

    def text(self, item: Text, matrix: Matrix) -> Item | None:
        return self._if_shown(item, item.bounds, matrix)

    def shape(self, item: Shape, matrix: Matrix) -> Item | None:
        return self._if_shown(item, item.bounds, matrix)

    def picture(self, item: Picture, matrix: Matrix) -> Item | None:
        return self._if_shown(item, Rect(0.0, 0.0, item.width, item.height), matrix)

    def unprinted(self, item: Unprinted, matrix: Matrix) -> Item | None:
        if isinstance(item, Link | Field | Note):
            return self._if_shown(item, item.rect, matrix)
        return item
