"""Takes a picture or drawing apart, to find the shape that its shadow or outline has."""

import hashlib

from make_print.layout.shaped.polygons import rings_of
from make_print.model.frame import Frame, Picture, Placed, Shape, Text, Unprinted, transform_of
from make_print.model.paints.colour import BLACK, Colour, Gradient, Wash
from make_print.model.paints.shadow import Silhouette, SilhouettePart
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, surely_holds
from make_print.model.walk import Walk
from make_print.resources.flat_drawing import bounds_of
from make_print.resources.pictures.opacity import is_opaque

# As a share of its size: a drawing that touches its view's edge is not cut by it.
_GRAZE = 0.004
# The fields of a part but for its item.
_Setting = tuple[Matrix, tuple[Path, ...], float, tuple[Silhouette, ...]]


def silhouette_of(frame: Frame, matrix: Matrix = IDENTITY) -> Silhouette:
    parts = _Parting()
    parts.placed(Placed(frame), (matrix, (), 1.0, ()))
    return tuple(parts.found)


class _Parting(Walk[_Setting, None]):
    def __init__(self) -> None:
        self.found: list[SilhouettePart] = []

    def placed(self, item: Placed, setting: _Setting) -> None:
        frame, (outer, clips, opacity, masks) = item.frame, setting
        matrix = transform_of(item, outer)
        clips += (frame.clip.transformed(matrix),) if frame.clip else ()
        masks += (silhouette_of(frame.mask, matrix),) if frame.mask else ()
        if frame.opacity and not frame.is_shadow:
            self.items(frame, (matrix, clips, opacity * frame.opacity, masks))

    def shape(self, item: Shape, setting: _Setting) -> None:
        paints = (item.fill, item.stroke and item.stroke.colour)
        if item.path.steps and any(p.alpha if isinstance(p, Colour) else p for p in paints):
            self._add(item, setting)

    def _add(self, item: Shape | Picture | Text, setting: _Setting) -> None:
        matrix, clips, opacity, masks = setting
        reach = _reach(SilhouettePart(item, matrix))
        cutting = tuple([clip for clip in clips if not _holds(clip, reach)])
        self.found.append(SilhouettePart(item, matrix, cutting, opacity, masks))

    text = picture = _add

    def unprinted(self, item: Unprinted, setting: _Setting) -> None:
        """It casts nothing."""


def _reach(part: SilhouettePart) -> Rect:
    """The handles of a curve often lie outside the view, when the curve does not."""
    item = part.item
    if type(item) is Shape and "C" in item.path.steps:
        points = tuple([n for ring in rings_of(item.path) for point in ring for n in point])
        part = part._replace(item=item._replace(path=Path("", points)))
    return bounds_of((part,))


def _holds(clip: Path, area: Rect) -> bool:
    bounds = clip.bounds
    inner = area.grown(-_GRAZE * min(bounds.width, bounds.height))
    return surely_holds(clip, IDENTITY, inner)


def is_solid(part: SilhouettePart) -> bool:
    """Whether it is an upright rectangle through which nothing shows."""
    item, matrix, _, opacity, masks = part
    if opacity < 1 or masks or matrix.b or matrix.c:
        return False
    if type(item) is Picture:
        return is_opaque(item.image)
    if type(item) is not Shape or not item.fill or not is_rectangle(item.path):
        return False
    return not is_see_through(item.fill)


def is_see_through(paint: Colour | Gradient | Wash) -> bool:
    stops = [paint] if isinstance(paint, Colour) else [colour for _, colour in paint.stops]
    return any(colour.alpha < 1 for colour in stops)


def is_rectangle(path: Path) -> bool:
    left, top, right, bottom = path.bounds
    corners = {(left, top), (right, top), (right, bottom), (left, bottom)}
    is_straight = path.steps.rstrip("Z") in ("MLLL", "MLLLL")
    return is_straight and set(zip(path.points[::2], path.points[1::2], strict=True)) == corners


def simplified(silhouette: Silhouette) -> Silhouette:
    """A picture with a ground of its own is just a rectangle, so all of one size cast alike."""
    whole = bounds_of(silhouette) if silhouette else Rect(0.0, 0.0, 0.0, 0.0)
    for part in silhouette:
        if is_solid(part) and _holds(bounds_of((part,)).path, whole):
            clips = tuple([clip for clip in part.clips if not is_rectangle(clip)])
            if all(
                set(clips) <= set(other.clips) or not _is_cut(other, clips) for other in silhouette
            ):
                return (SilhouettePart(Shape(whole.path, BLACK), clips=clips),)
    return silhouette


def _is_cut(part: SilhouettePart, clips: tuple[Path, ...]) -> bool:
    return not all(_holds(clip, _reach(part)) for clip in clips)


def digest_of(silhouette: Silhouette, *numbers: float) -> str:
    """Print records hold it, so it is made of rounded positions and not of how they came about."""
    described = (_described(silhouette, False), _hundredths(*numbers))
    return hashlib.sha256(repr(described).encode()).hexdigest()


def _described(silhouette: Silhouette, with_colours: bool) -> list[object]:
    described: list[object] = []
    for item, matrix, clips, opacity, masks in silhouette:
        if type(item) is Picture:
            area = Rect(0.0, 0.0, item.width, item.height).path
            described += (item.image.digest, _traced(area, matrix))
        elif type(item) is Text:
            area = Rect(item.x, item.y, item.x + item.width, item.y + item.size).path
            described += [
                (p.font.digest, p.font.axes, [g.id for g in p.glyphs]) for p in item.parts
            ]
            described.append(_traced(area, matrix))
        else:
            assert type(item) is Shape
            pen = item.stroke
            described += (
                _traced(item.path, matrix),
                item.even_odd,
                _paint(item.fill, with_colours),
            )
            if pen:
                sizes = _hundredths(pen.width * matrix.scale, pen.cap, pen.join, *pen.dash)
                described += (sizes, _paint(pen.colour, with_colours))
        described += [_traced(clip, IDENTITY) for clip in clips]
        described += (_hundredths(opacity), [_described(mask, True) for mask in masks])
    return described


def _paint(paint: Colour | Gradient | None, with_colours: bool) -> object:
    if isinstance(paint, Gradient):
        stops = [(_hundredths(at), _paint(colour, with_colours)) for at, colour in paint.stops]
        return stops, _hundredths(*paint.coordinates, *paint.matrix)
    return paint and _hundredths(*paint[:4] if with_colours else (paint.alpha,))


def _traced(path: Path, matrix: Matrix) -> tuple[str, list[int]]:
    return path.steps, _hundredths(*path.transformed(matrix).points)


def _hundredths(*numbers: float) -> list[int]:
    return [round(number * 100 + 0.001) for number in numbers]
