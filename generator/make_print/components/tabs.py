"""A divider as it is once its tab has been cut."""

from make_print.impose.cards import Piece
from make_print.model.frame import CutLine, Frame, Placed
from make_print.model.geometry import Path, joined
from make_print.model.outlines import shape_of
from make_print.model.walk import find_all

_NEAR = 0.1


def with_tab_cut(piece: Piece) -> tuple[Piece, str]:
    """Less the line to cut along, and its shape. That line must run rightward, edge to edge."""
    front = piece.front
    lines = find_all(front, CutLine)
    cut = joined(line.path.transformed(matrix) for line, matrix in lines if not line.is_fold)
    if not cut.steps or "Z" in cut.steps:
        return piece, "rect"
    width, height = front[:2]
    (x, y), (last_x, last_y) = cut.points[:2], cut.points[-2:]
    if x >= last_x or min(x, y) > _NEAR or min(width - last_x, last_y) > _NEAR:
        return piece, "rect"
    points = (0.0, y, *cut.points, width, last_y, width, height, 0.0, height)
    edge = Path(f"M{cut.steps.replace('M', 'L')}LLLZ", points)
    if edge.bounds.top > _NEAR:
        return piece, "rect"
    return piece._replace(front=_unmarked(front)), shape_of(edge)


def _unmarked(frame: Frame) -> Frame:
    if frame.drawing:
        return frame
    if any(isinstance(item, CutLine) and not item.is_fold for item in frame.items):
        return frame._replace(items=())
    items = (i._replace(frame=_unmarked(i.frame)) if type(i) is Placed else i for i in frame.items)
    return frame._replace(items=tuple(items))
