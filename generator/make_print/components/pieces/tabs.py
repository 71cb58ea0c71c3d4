"""A divider as it is once its tab has been cut."""

from make_print.impose.cards import Piece
from make_print.model.frame import CutLine, Frame, Item, Placed
from make_print.model.shapes.geometry import Path, joined
from make_print.model.shapes.outlines import shape_of
from make_print.model.shapes.reflection import reflection_in
from make_print.model.walk import Walk, find_all

_NEAR = 0.1


def with_tab_cut(piece: Piece) -> tuple[Piece, str]:
    """Less the line to cut along, and its shape. That line must run from edge to edge, the way
    that the face is read."""
    front = piece.front
    lines = find_all(front, CutLine)
    cut = joined(line.path.transformed(matrix) for line, matrix in lines if not line.is_fold)
    if not cut.steps or "Z" in cut.steps:
        return piece, "rect"
    width, height = front[:2]
    if is_rtl := bool(front.element and front.element.box.is_rtl):
        cut = cut.transformed(reflection_in(width))
    (x, y), (last_x, last_y) = cut.points[:2], cut.points[-2:]
    if x >= last_x or min(x, y) > _NEAR or min(width - last_x, last_y) > _NEAR:
        return piece, "rect"
    points = (0.0, y, *cut.points, width, last_y, width, height, 0.0, height)
    edge = Path(f"M{cut.steps.replace('M', 'L')}LLLZ", points)
    if edge.bounds.top > _NEAR:
        return piece, "rect"
    edge = edge.transformed(reflection_in(width)) if is_rtl else edge
    return piece._replace(front=_Unmarking().frame(front)), shape_of(edge)


class _Unmarking(Walk[None, Item]):
    """Empties each path that is marked for cutting."""

    def frame(self, frame: Frame) -> Frame:
        items = tuple(self.items(frame, None))
        return frame._replace(items=() if any(map(_is_cut, items)) else items)

    def placed(self, item: Placed, _: None) -> Item:
        return item if item.frame.drawing else item._replace(frame=self.frame(item.frame))

    def _unchanged(self, item: Item, _: None) -> Item:
        return item

    text = shape = picture = unprinted = _unchanged


def _is_cut(item: Item) -> bool:
    return isinstance(item, CutLine) and not item.is_fold
