"""Finds the border that runs along a face's cut. Its mirror image would be too thin for bleed."""

from typing import NamedTuple

from make_print.model.frame import BLEED, Frame, Placed, Shape, transform_of
from make_print.model.paints.colour import Colour, Gradient
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, joined
from make_print.model.shapes.outlines import edge_of

# A line no wider than this is only a guide, and the ground goes on past it.
_HAIRLINE = 1.5
_NEAR, _SHORT = 0.1, 0.75


class Border(NamedTuple):
    line: Shape
    # From the line's frame to the face.
    matrix: Matrix
    # What the face paints before the line, and after it.
    under: Frame
    over: Frame

    @property
    def middle(self) -> Path:
        return self.line.path.transformed(self.matrix)

    @property
    def paint(self) -> Colour | Gradient:
        assert self.line.stroke
        paint = self.line.stroke.colour.paint(self.line.bounds)
        if isinstance(paint, Colour):
            return paint
        return paint._replace(matrix=Matrix(*paint.matrix).then(self.matrix))

    @property
    def is_solid(self) -> bool:
        return self.paint.least_alpha == 1

    def face(self) -> Frame:
        """What the line hides stops under it, or it would leave a hairline at the face's edge."""
        rect = self.under.rect
        size = (rect.width, rect.height)
        layers = (
            Placed(Frame(*size, (Placed(self.under),), self.middle)),
            Placed(Frame(*size, (self.carried_to(rect.grown(1)),), role=BLEED)),
            Placed(Frame(*size, (self.line,)), matrix=self.matrix),
            Placed(self.over),
        )
        return Frame(*size, layers, rect.path)

    def carried_to(self, outer: Rect) -> Shape:
        return Shape(joined((outer.path, self.middle)), self.paint, even_odd=True)


def border_of(face: Frame, shape: str = "rect") -> Border | None:
    """The topmost. That of a rectangle may have corners of any kind."""
    return _border_in(face, IDENTITY, face.rect, shape)


def is_cut(path: Path, face: Rect, shape: str, inset: float) -> bool:
    """Whether it follows the face's cut, that far inside."""
    edge = edge_of(shape, face, -inset)
    return path.steps == edge.steps and _is_near(path.points, edge.points, _NEAR)


def _border_in(frame: Frame, matrix: Matrix, face: Rect, shape: str) -> Border | None:
    if frame.is_group or frame.drawing or frame.is_shadow or frame.is_tiles:
        return None
    inner = face.grown(-_SHORT)
    for number, item in reversed(list(enumerate(frame.items))):
        before, after = frame.items[:number], frame.items[number + 1 :]
        if type(item) is Placed:
            within = transform_of(item, matrix)
            covers = within.bounds(item.frame.rect).within(inner) == inner
            if not (found := covers and _border_in(item.frame, within, face, shape)):
                continue
            line, within = found[:2]
            before += (item._replace(frame=found.under),)
            after = (item._replace(frame=found.over), *after)
        elif type(item) is Shape and _is_border(item, matrix, face, shape):
            line, within = item._replace(fill=None), matrix
            before += (item._replace(stroke=None),) if item.fill else ()
        else:
            continue
        return Border(line, within, frame._replace(items=before), frame._replace(items=after))
    return None


def _is_border(item: Shape, matrix: Matrix, face: Rect, shape: str) -> bool:
    if not (pen := item.stroke) or pen.dash or pen.width * matrix.scale <= _HAIRLINE:
        return False
    if shape != "rect":
        return is_cut(item.path.transformed(matrix), face, shape, pen.width * matrix.scale / 2)
    is_whole = _is_near(matrix.bounds(item.bounds), face, _SHORT)
    return is_whole and item.path.steps.endswith("Z") and has_four_sides(item.path)


def has_four_sides(path: Path) -> bool:
    """Whether it is one line that runs along each side of its bounds, not merely touching."""
    ends, at = [], 0
    for step in path.steps.replace("Z", ""):
        at += 6 if step == "C" else 2
        ends.append(path.points[at - 2 : at])
    along = (
        {round(end[1 - n % 2], 1) for end in ends if abs(end[n % 2] - side) < _NEAR}
        for n, side in enumerate(path.bounds)
    )
    return path.steps.count("M") == 1 and all(len(places) > 1 for places in along)


def _is_near(one: tuple[float, ...], other: tuple[float, ...], slack: float) -> bool:
    return all(abs(a - b) < slack for a, b in zip(one, other, strict=True))
