"""Makes an icon a plain ground for a number: its holes filled, and its margin cut away."""

import re
from typing import NamedTuple

from make_print.model.frame import Frame, Shape
from make_print.model.shapes.geometry import Matrix, Path, Rect, around
from make_print.resources.placeholders.pictograms import one_colour_shapes, points_on

_POINTS = {"M": 2, "L": 2, "C": 6, "Z": 0}
# A label strays no further than this from the middle, as a share of the icon's height.
_FURTHEST = 0.1


class SolidIcon(NamedTuple):
    frame: Frame
    # How far above its middle its weight lies, as a share of its height.
    lift: float = 0.0


def solid(icon: Frame) -> SolidIcon:
    """One of several colours stays as it is."""
    shapes = one_colour_shapes(icon, drops_ground=False) if icon.drawing else []
    parts = [
        Shape(ring, shape.fill or (shape.stroke and shape.stroke.colour), shape.stroke)
        for shape in shapes
        for ring in _rings(shape.path)
    ]
    if not parts:
        return SolidIcon(icon)
    edge = around(
        _bounds(part.path).grown(part.stroke.width / 2 if part.stroke else 0.0) for part in parts
    ).within(icon.rect)
    if not edge.width > 0 < edge.height:
        return SolidIcon(icon)
    # Low ink outlines each part, so the largest must come last and hide those within it.
    parts.sort(key=lambda part: area_and_level(part.path)[0])
    lift = 0.5 - (area_and_level(parts[-1].path)[1] - edge.top) / edge.height
    moved = Matrix(x=-edge.left, y=-edge.top)
    items = tuple(part._replace(path=part.path.transformed(moved)) for part in parts)
    frame = Frame(edge.width, edge.height, items, shared=True, drawing=True)
    return SolidIcon(frame, min(max(lift, -_FURTHEST), _FURTHEST))


def _rings(path: Path) -> list[Path]:
    rings, at = [], 0
    for steps in re.findall("M[^M]*", path.steps):
        end = at + sum(map(_POINTS.__getitem__, steps))
        rings += [Path(steps, path.points[at:end])] * (end - at > 2)
        at = end
    return rings


def _bounds(path: Path) -> Rect:
    return Path("", tuple(value for point in points_on(path) for value in point)).bounds


def area_and_level(ring: Path) -> tuple[float, float]:
    """Its area, and the y of its centre of gravity."""
    points = points_on(ring)
    sides = list(zip(points, [*points[1:], points[0]], strict=True))
    area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in sides)
    moment = sum((x1 * y2 - x2 * y1) * (y1 + y2) for (x1, y1), (x2, y2) in sides)
    return abs(area) / 2, moment / (3 * area) if area else points[0][1]
