"""Says what is painted at a point."""

from collections.abc import Sequence
from functools import lru_cache

from make_print.layout.polygons import distance, inside, rings_of, sides_of
from make_print.layout.survey import Ground, Survey
from make_print.model.colour import WHITE, Colour, Gradient
from make_print.model.frame import Frame, Picture, Shape
from make_print.model.geometry import Matrix, Path, Rect, quickly, surely_holds
from make_print.resources.opacity import opacity_at

# Next to nothing shows through paint that is this opaque.
_SOLID = 0.9


@lru_cache(maxsize=1024)
def contrast(one: Colour, other: Colour) -> float:
    """As WCAG defines it, from 1 to 21."""
    dark, light = sorted((one.luminance, other.luminance))
    return (light + 0.05) / (dark + 0.05)


def paint_of(item: Shape | Picture | Frame) -> Colour | Gradient | None:
    return item.fill or (item.stroke and item.stroke.colour) if type(item) is Shape else None


def is_clear_of(ground: Ground, area: Rect) -> bool:
    """A quick test for a border, whose bounds hold everything that it goes round."""
    item, matrix, _, _ = ground
    if type(item) is not Shape or item.fill or not item.stroke:
        return False
    left, top, right, bottom = area.grown(item.stroke.width * matrix.scale / 2)
    for x1, y1, x2, y2 in sides_of(item.path, matrix):
        if (
            (x1 > left or x2 > left)
            and (x1 < right or x2 < right)
            and (y1 > top or y2 > top)
            and (y1 < bottom or y2 < bottom)
        ):
            return False
    return True


def colour_under(grounds: Sequence[Ground], x: float, y: float) -> Colour | None:
    """The colour that they leave there. None for art or a gradient, where only eyes can judge."""
    for index in reversed(range(len(grounds))):
        item, _, around, _ = ground = grounds[index]
        if not _reaches(ground, x, y):
            continue
        if not isinstance(paint := paint_of(item), Colour):
            return None
        if (alpha := paint.alpha * around.opacity) == 1:
            return paint
        under = colour_under(grounds[:index], x, y)
        return under and paint.mixed(under, alpha)._replace(alpha=1.0)
    return WHITE


def covers(ground: Ground, points: Sequence[tuple[float, float]]) -> bool:
    """Whether it hides what was painted earlier at any of the points."""
    item, matrix, around, _ = ground
    points = [point for point in points if _reaches(ground, *point)]
    if not points or around.opacity < _SOLID:
        return False
    if type(item) is Shape:
        fill = paint_of(item)
        return isinstance(fill, Gradient) or bool(fill and fill.alpha * around.opacity >= _SOLID)
    if type(item) is Picture:
        within = (matrix.inverse.point(*point) for point in points)
        return any(
            opacity_at(item.image, x / item.width, y / item.height) * around.opacity >= _SOLID
            for x, y in within
        )
    return any(covers(part, points) for part in Survey(item, matrix, around).grounds)


def _reaches(ground: Ground, x: float, y: float) -> bool:
    item, matrix, around, (left, top, right, bottom) = ground
    if not (left <= x <= right and top <= y <= bottom and around.visible.holds(x, y)):
        return False
    for clip in around.clips:
        if not _fills(*clip, x, y):
            return False
    return type(item) is not Shape or _paints(item, matrix, x, y)


def _fills(path: Path, matrix: Matrix, x: float, y: float, even_odd: bool = False) -> bool:
    point = quickly(Rect, (x, y, x, y))
    return surely_holds(path, matrix, point) or inside(rings_of(path, matrix), x, y, even_odd)


def _paints(shape: Shape, matrix: Matrix, x: float, y: float) -> bool:
    if shape.fill or not shape.stroke:
        return _fills(shape.path, matrix, x, y, shape.even_odd)
    reach = shape.stroke.width * matrix.scale / 2
    return any(distance(side, x, y) <= reach for side in sides_of(shape.path, matrix))
