"""Paths as polygons, to ask what lies inside them."""

import math
from functools import lru_cache
from itertools import pairwise

from make_print.model.shapes.geometry import IDENTITY, Matrix, Path
from make_print.model.shapes.rings import on_curve

Polygon = list[tuple[float, float]]


def corners_of(path: Path) -> Polygon:
    """The path as one polygon."""
    if "C" not in path.steps:
        return list(zip(path.points[::2], path.points[1::2], strict=True))
    return [corner for ring in rings_of(path) for corner in ring]


@lru_cache(maxsize=1024)
def rings_of(path: Path, matrix: Matrix = IDENTITY) -> list[Polygon]:
    """Each of the path's outlines as a polygon, with each curve in four pieces."""
    rings: list[Polygon] = []
    points = map(matrix.point, path.points[::2], path.points[1::2])
    for step in path.steps.replace("Z", ""):
        if step == "M":
            rings.append([])
        if step != "C":
            rings[-1].append(next(points))
            continue
        controls = (rings[-1][-1], next(points), next(points), next(points))
        rings[-1] += (on_curve(controls, t) for t in (0.25, 0.5, 0.75, 1.0))
    return rings


def inside(rings: list[Polygon], x: float, y: float, even_odd: bool = False) -> bool:
    """Whether filling these outlines paints the point."""
    winding = 0
    for ring in rings:
        x1, y1 = ring[-1]
        for x2, y2 in ring:
            if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                winding += 1 if y2 > y1 else -1
            x1, y1 = x2, y2
    return bool(winding % 2 if even_odd else winding)


def holds(rings: list[Polygon], convex: Polygon) -> bool:
    """Whether all of it is inside, with no notch of the outlines between its corners."""
    if not all(inside(rings, *corner) for corner in convex):
        return False
    xs, ys = zip(*convex, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    return not any(
        overlap(convex, [(x1, y1), (x2, y2)])
        for ring in rings
        for (x1, y1), (x2, y2) in pairwise([*ring, ring[0]])
        if (y1 > top or y2 > top)
        and (y1 < bottom or y2 < bottom)
        and (x1 > left or x2 > left)
        and (x1 < right or x2 < right)
    )


def overlap(one: Polygon, other: Polygon) -> bool:
    """Two convex shapes overlap unless a line along one of their sides parts them."""
    for shape in (one, other):
        for (x1, y1), (x2, y2) in pairwise([*shape, shape[0]]):
            ours, theirs = (
                [x * (y2 - y1) - y * (x2 - x1) for x, y in each] for each in (one, other)
            )
            if max(ours) <= min(theirs) or max(theirs) <= min(ours):
                return False
    return True


@lru_cache(maxsize=256)
def sides_of(path: Path, matrix: Matrix) -> list[tuple[float, float, float, float]]:
    """The straight pieces along which a pen draws the path, each from (x, y) to (x, y)."""
    closed = [outline.endswith("Z") for outline in path.steps.split("M")[1:]]
    rings = zip(rings_of(path, matrix), closed, strict=True)
    return [(*a, *b) for ring, closes in rings for a, b in pairwise(ring + ring[:closes])]


def distance(side: tuple[float, float, float, float], x: float, y: float) -> float:
    x1, y1, x2, y2 = side
    dx, dy = x2 - x1, y2 - y1
    along = min(max(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy or 1.0), 0.0), 1.0)
    return math.hypot(x1 + along * dx - x, y1 + along * dy - y)
