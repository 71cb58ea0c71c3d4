"""Readies the shapes of a tile to meet those of the next with no seam."""

import math

from make_print.layout.paint.silhouettes import is_rectangle, is_see_through
from make_print.layout.shaped.polygons import sides_of
from make_print.model.frame import Shape
from make_print.model.paints.colour import Colour
from make_print.model.paints.shadow import Silhouette, SilhouettePart
from make_print.model.shapes.geometry import Matrix, Path, Rect, is_clockwise, joined
from make_print.resources.flat_drawing import bounds_of

_NEAR, _OVERLAP = 0.02, 0.4


def at_their_edges(parts: Silhouette, tile: Rect) -> list[tuple[SilhouettePart, bool]]:
    """Each part, and whether it stops just at the edge, so that its copies must be one path."""
    found: list[tuple[SilhouettePart, bool]] = []
    for part in parts:
        shape, cuts = part.item, [clip for clip in part.clips if not _is_edge(clip, tile)]
        if type(shape) is not Shape or cuts or part.masks:
            found.append((part, False))
        elif part.clips and not _is_line_within(shape, part.matrix, tile):
            # What runs on past the edge is the next tile's too.
            paints = (shape.fill, shape.stroke and shape.stroke.colour)
            is_clear = part.opacity < 1 or any(p and is_see_through(p) for p in paints)
            wider = part._replace(clips=(tile.grown(_OVERLAP).path,))
            found.append((part if is_clear else wider, False))
        else:
            part, inner = part._replace(clips=()), tile.grown(-_NEAR)
            is_plain = shape.fill is None or isinstance(shape.fill, Colour)
            stops = is_plain and (bounds := bounds_of((part,))).within(inner) != bounds
            both = _as_one(found[-1][0], part) if stops and found and found[-1][1] else None
            found[len(found) - bool(both) :] = [(both or _wound(part), stops)]
    return found


def _is_edge(clip: Path, tile: Rect) -> bool:
    return is_rectangle(clip) and all(
        abs(a - b) < _NEAR for a, b in zip(clip.bounds, tile, strict=True)
    )


def _is_line_within(shape: Shape, matrix: Matrix, tile: Rect) -> bool:
    """The blunt end of a line does not reach as far as its pen is wide."""
    if not shape.stroke or shape.stroke.cap:
        return False
    reach, outer = shape.stroke.width * matrix.scale / 2, tile.grown(_NEAR)
    for x1, y1, x2, y2 in sides_of(shape.path, matrix):
        share = reach / (math.hypot(x2 - x1, y2 - y1) or 1.0)
        area = Rect(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
        x, y = abs(y2 - y1) * share, abs(x2 - x1) * share
        if not (
            outer.holds(area.left - x, area.top - y)
            and outer.holds(area.right + x, area.bottom + y)
        ):
            return False
    return True


def _wound(part: SilhouettePart) -> SilhouettePart:
    """Neighbours that are wound opposite ways would still show a seam."""
    shape = part.item
    assert type(shape) is Shape
    if shape.stroke or shape.path.steps.count("M") > 1 or is_clockwise(shape.path):
        return part
    steps, points = shape.path.steps.strip("MZ")[::-1], shape.path.points
    backward = [each for at in range(len(points) - 2, -1, -2) for each in points[at : at + 2]]
    return part._replace(item=shape._replace(path=Path(f"M{steps}Z", tuple(backward))))


def _as_one(earlier: SilhouettePart, part: SilhouettePart) -> SilhouettePart | None:
    """If they are of one solid colour, and no hole in either could cut the other."""
    one, other = earlier.item, _wound(part).item
    assert type(one) is Shape and type(other) is Shape
    is_solid = one.fill and not (is_see_through(one.fill) or one.stroke or one.even_odd)
    if not is_solid or one[1:] != other[1:] or earlier[1:] != part[1:] or part.opacity < 1:
        return None
    if other.path.steps.count("M") > 1 or not is_clockwise(one.path):
        return None
    return part._replace(item=one._replace(path=joined((one.path, other.path))))


def joined_copies(part: SilhouettePart, corners: list[tuple[float, float]]) -> SilhouettePart:
    """One path, with a copy for the tile at each corner."""
    shape, back = part.item, part.matrix._replace(x=0.0, y=0.0).inverse
    assert type(shape) is Shape
    moves = (Matrix(1.0, 0.0, 0.0, 1.0, *back.point(*corner)) for corner in corners)
    return part._replace(item=shape._replace(path=joined(map(shape.path.transformed, moves))))
