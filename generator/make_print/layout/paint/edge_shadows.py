"""A band that ends at the face's edge runs into the bleed, so its shadow must not fade there."""

from make_print.layout.paint.shadows import outer_shadow
from make_print.model.frame import (
    Frame,
    Item,
    Picture,
    Placed,
    Shape,
    Text,
    Unprinted,
    transform_of,
)
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect
from make_print.model.walk import Walk

_NEAR = 0.75
# The transform to the face, and how far to draw out each side of what casts the shadow.
_Reach = tuple[Matrix, tuple[bool, ...]]


def with_shadows_run_off(face: Frame) -> Frame:
    return _RunningOff(face.rect).frame(face, (IDENTITY, ()))


class _RunningOff(Walk[_Reach, Item]):
    def __init__(self, face: Rect) -> None:
        self._face = face

    def frame(self, frame: Frame, reach: _Reach) -> Frame:
        """The very same frame if nothing in it changes, since frames are shared by identity."""
        items = self.items(frame, reach)
        is_same = all(new is old for new, old in zip(items, frame.items, strict=True))
        return frame if is_same else frame._replace(items=tuple(items))

    def placed(self, item: Placed, reach: _Reach) -> Item:
        frame, matrix, sides = item.frame, transform_of(item, reach[0]), reach[1]
        if frame.drawing or matrix.b or matrix.c or min(matrix.a, matrix.d) <= 0:
            return item
        if frame.is_shadow and frame.width:
            pairs = zip(matrix.bounds(frame.rect), self._face, strict=True)
            sides = tuple([abs(own - edge) < _NEAR for own, edge in pairs])
        inner = self.frame(frame, (matrix, sides))
        return item if inner is frame else item._replace(frame=inner)

    def picture(self, item: Picture, reach: _Reach) -> Item:
        cast, sides = item.image.cast, reach[1]
        if not (cast and any(sides)) or cast.shadow.inset or len(cast.silhouette) > 1:
            return item
        part = cast.silhouette[0]
        if type(part.item) is not Shape or part.clips or part.masks:
            return item
        path = _drawn_out(part.item.path, sides, 2 * cast.shadow.fade)
        longer = part._replace(item=part.item._replace(path=path))
        return Placed(Frame(0.0, 0.0, tuple(outer_shadow((longer,), cast.shadow))))

    def _unchanged(self, item: Text | Shape | Unprinted, reach: _Reach) -> Item:
        return item

    text = shape = unprinted = _unchanged


def _drawn_out(path: Path, sides: tuple[bool, ...], by: float) -> Path:
    """Only a side with two square corners is the end of a band."""
    bounds, points = path.bounds, list(path.points)
    corners = set(zip(points[::2], points[1::2], strict=True))
    left, top, right, bottom = bounds
    ends = ((left, bottom), (left, top), (right, top), (right, bottom), (left, bottom))
    for side, is_at_edge in enumerate(sides):
        if is_at_edge and {*ends[side : side + 2]} <= corners:
            edge, step = bounds[side], by if side > 1 else -by
            points[side % 2 :: 2] = [at + step * (at == edge) for at in points[side % 2 :: 2]]
    return Path(path.steps, tuple(points))
