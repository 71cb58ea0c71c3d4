"""Says what is painted at a point."""

from collections.abc import Callable, Iterator, Sequence

from make_print.layout.checks.survey import Ground, Surroundings, Survey
from make_print.layout.shaped.polygons import distance, inside, rings_of, sides_of
from make_print.model.frame import Frame, Picture, Shape
from make_print.model.length import LONGEST
from make_print.model.memo import FrameMemo
from make_print.model.paints.colour import WHITE, Colour, Gradient
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, quickly, surely_holds
from make_print.resources.pictures.opacity import opacity_at

# Next to nothing shows through paint that is this opaque, or of paint that is this clear.
_SOLID, _CLEAR = 0.9, 0.02
_PARTS = FrameMemo[list[Ground]](64)
# Of one channel, from the colour that is under and the one that is over.
_BLENDS: dict[str, Callable[[float, float], float]] = {
    "multiply": lambda under, over: under * over,
    "screen": lambda under, over: under + over - under * over,
    "overlay": lambda under, over: (
        2 * under * over if under <= 0.5 else 1 - 2 * (1 - under) * (1 - over)
    ),
}


def paint_of(item: Shape | Picture | Frame) -> Colour | Gradient | None:
    return item.fill or (item.stroke and item.stroke.colour) if type(item) is Shape else None


def is_clear_of(ground: Ground, area: Rect) -> bool:
    """A quick test for a border, whose bounds hold everything that it goes round."""
    item, matrix, _, _ = ground
    if type(item) is not Shape or item.fill or not item.stroke:
        return False
    left, top, right, bottom = reach = area.grown(item.stroke.width * matrix.scale / 2)
    if surely_holds(item.path, matrix, reach):
        return True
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
    """The colour that they leave there. None for art or an opaque gradient: eyes must judge."""
    # From the top down, as far as one that hides the rest.
    layers: list[tuple[Colour, str]] = []
    for ground in reversed(grounds):
        if not (ground.bounds[1] <= y <= ground.bounds[3] and reaches(ground, x, y)):
            continue
        if (share := shown(ground.around, x, y)) < _CLEAR and ground.around.masks:
            continue
        if (colour := colour_of(ground, x, y)) is None:
            return None
        colour = colour if share == 1 else colour._replace(alpha=colour.alpha * share)
        layers.append((colour, ground.around.blend))
        if colour.alpha == 1 and not ground.around.blend:
            break
    under = WHITE
    for colour, blend in reversed(layers):
        under = laid_on(under, colour, blend)
    return under


def plain_colour_under(grounds: Sequence[Ground], area: Rect) -> Colour | None:
    """A quick answer for a whole area, if one opaque box lies on top throughout it."""
    for item, matrix, around, (left, top, right, bottom) in reversed(grounds):
        if left <= area[2] and area[0] <= right and top <= area[3] and area[1] <= bottom:
            if type(item) is not Shape or type(fill := item.fill) is not Colour or fill.gradient:
                return None
            is_opaque = fill.alpha == around.opacity == 1 and not (around.masks or around.blend)
            is_under_all = area.within(around.visible) == area and all(
                [surely_holds(*each, area) for each in ((item.path, matrix), *around.clips)]
            )
            return fill if is_opaque and is_under_all else None
    return None


def colour_of(ground: Ground, x: float, y: float) -> Colour | None:
    """Its own colour at a point that it reaches, if that is one to judge text against."""
    paint = paint_of(ground.item)
    if isinstance(paint, Gradient) and paint.least_alpha == 1:
        return None
    return paint and _colour_at(paint, ground, x, y)


def _colour_at(paint: Colour | Gradient, ground: Ground, x: float, y: float) -> Colour:
    if isinstance(paint, Colour) and paint.gradient and isinstance(ground.item, Shape):
        paint = paint.paint(ground.item.bounds)
    if isinstance(paint, Colour):
        return paint
    return paint.colour_at(*ground.matrix.inverse.point(x, y))


def laid_on(under: Colour, colour: Colour, blend: str) -> Colour:
    """What an opaque colour becomes when another is painted on it."""
    if blend:
        red, green, blue = map(_BLENDS[blend], under[:3], colour[:3])
        colour = Colour(red, green, blue, colour.alpha)
    return colour if colour.alpha == 1 else colour.mixed(under, colour.alpha)._replace(alpha=1.0)


def shown(around: Surroundings, x: float, y: float) -> float:
    """How much of an item its frames' opacity and masks leave at a point."""
    return around.opacity * unmasked(around, x, y) if around.masks else around.opacity


def unmasked(around: Surroundings, x: float, y: float) -> float:
    share = 1.0
    for mask, matrix in around.masks:
        share *= _painted_at(mask, *matrix.inverse.point(x, y))[0]
    return share


def is_solid(drawing: Frame, points: Sequence[tuple[float, float]]) -> bool:
    """Whether it is opaque at all these points, and not all of one colour."""
    paints = {paint_of(ground.item) for ground in _parts(drawing)}
    is_varied = len(paints) > 1 or not all(isinstance(paint, Colour) for paint in paints)
    return is_varied and all(_painted_at(drawing, *point)[1] > 0.99 for point in points)


def _parts(drawing: Frame) -> list[Ground]:
    """Its shapes and pictures, however deep they lie."""

    def within(ground: Ground) -> Iterator[Ground]:
        item, matrix, around, _ = ground
        if isinstance(item, Frame):
            for part in Survey(item, matrix, around).grounds:
                yield from within(part)
        else:
            yield ground

    everywhere = Rect(-LONGEST, -LONGEST, LONGEST, LONGEST)
    whole = Ground(drawing, IDENTITY, Surroundings(everywhere), everywhere)
    return _PARTS.get(drawing, lambda _: list(within(whole)))


def _painted_at(drawing: Frame, x: float, y: float) -> tuple[float, float]:
    """Its lightness over black, and its opacity. A picture counts as white where it is opaque."""
    light = alpha = 0.0
    for ground in _parts(drawing):
        if reaches(ground, x, y):
            paint = paint_of(ground.item)
            own = _colour_at(paint, ground, x, y).lightness if paint else 1.0
            share = _alpha_at(ground, x, y)
            light, alpha = light + (own - light) * share, alpha + (1 - alpha) * share
    return light, alpha


def covers(ground: Ground, points: Sequence[tuple[float, float]]) -> bool:
    """Whether it hides what was painted earlier at any of the points."""
    item, matrix, around, _ = ground
    points = [point for point in points if reaches(ground, *point)]
    if not points or around.opacity < _SOLID or around.blend:
        return False
    if isinstance(item, Frame):
        return any(covers(part, points) for part in Survey(item, matrix, around).grounds)
    return any(_alpha_at(ground, *point) >= _SOLID for point in points)


def _alpha_at(ground: Ground, x: float, y: float) -> float:
    item, matrix, around, _ = ground
    if isinstance(item, Picture):
        across, down = matrix.inverse.point(x, y)
        return opacity_at(item.image, across / item.width, down / item.height) * shown(around, x, y)
    paint = paint_of(item)
    return _colour_at(paint, ground, x, y).alpha * shown(around, x, y) if paint else 0.0


def reaches(ground: Ground, x: float, y: float) -> bool:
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
