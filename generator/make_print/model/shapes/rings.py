"""Measures, grows and joins the areas that paths enclose."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any

from make_print.model.diagnostic import ContentError
from make_print.model.shapes.geometry import Path, Rect, joined, polygon

Ring = list[tuple[float, float]]
# How far a straight piece may stray from the curve that it stands for, in points.
_FINE = 0.02
# Points that are nearer than this are one.
_GRAIN = 0.001
_MOST_CROSSINGS = 500


def _pieces(path: Path) -> Iterator[tuple[str, Ring]]:
    """Each step with its points. A curve has the point that it starts from too."""
    points = zip(path.points[::2], path.points[1::2], strict=True)
    last = (0.0, 0.0)
    for step in path.steps.replace("Z", ""):
        own = [last, next(points), next(points), next(points)] if step == "C" else [next(points)]
        last = own[-1]
        yield step, own


def on_curve(controls: Sequence[tuple[float, float]], t: float) -> tuple[float, float]:
    a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    return a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


def rings_in(path: Path, within: float = _FINE) -> list[Ring]:
    """Each outline as a polygon that keeps `within` this distance of it."""
    rings: list[Ring] = []
    for step, points in _pieces(path):
        if step == "M":
            rings.append([])
        if step == "C":
            length = sum(map(math.dist, points, points[1:]))
            count = min(math.ceil(math.sqrt(length / within / 4)) + 1, 64)
            points = [on_curve(points, n / count) for n in range(1, count + 1)]
        rings[-1] += points
    return [ring for ring in rings if len(ring) > 2]


def tight_bounds(path: Path) -> Rect:
    """The box round the line itself, which its handles may leave."""
    reached: Ring = []
    for step, points in _pieces(path):
        reached.append(points[-1])
        for p, q, r, s in zip(*points, strict=True) if step == "C" else ():
            a, b, c = s - 3 * r + 3 * q - p, 2 * (r - 2 * q + p), q - p
            if abs(a) > 1e-9 * abs(b):
                root = math.sqrt(max(b * b - 4 * a * c, 0.0))
                turns = [(-b + root) / (2 * a), (-b - root) / (2 * a)]
            else:
                turns = [-c / b] if b else []
            reached += (on_curve(points, t) for t in turns if 0 < t < 1)
    return Path("", tuple(chain.from_iterable(reached))).bounds


def area_of(rings: Iterable[Ring]) -> float:
    """Roughly, for one that crosses itself: enough to tell an area from a line."""
    return sum(
        abs((x1 - ring[0][0]) * (y2 - ring[0][1]) - (x2 - ring[0][0]) * (y1 - ring[0][1])) / 2
        for ring in rings
        for (x1, y1), (x2, y2) in pairwise(ring)
    )


def grown(path: Path, amount: float) -> Path:
    """With its edge moved outward all round, or inward. If nothing is left, it is a point."""
    steps = min(math.ceil(math.sqrt(abs(amount) / _FINE) * 0.6) + 1, 64)
    parts = _parts(_area(path).buffer(amount, quad_segs=steps))
    rings = [ring for part in parts for ring in (part.exterior, *part.interiors)]
    return _path(rings) if rings else polygon(*path.points[:2] * 3)


def silhouettes(paths: Iterable[Path]) -> list[Path]:
    """The outer edge of each separate part of what they cover together."""
    import shapely

    def filled(area: Any) -> Any:
        return shapely.union_all([shapely.Polygon(part.exterior) for part in _parts(area)])

    # Parts that only touch are joined by growing them a hair.
    areas = [filled(_area(path)).buffer(_FINE, join_style="mitre") for path in paths]
    return [_path([part.exterior]) for part in _parts(filled(shapely.union_all(areas)))]


def _area(path: Path) -> Any:
    """Shapely's form of what a fill would cover, even where the path crosses itself."""
    import shapely

    rings = [[*ring, ring[0]] for ring in rings_in(path)]
    refuse_tangle(rings)
    lines = shapely.union_all([shapely.LineString(ring) for ring in rings], grid_size=_GRAIN)
    cells = shapely.polygonize(shapely.get_parts(lines)).geoms
    return shapely.union_all(
        [cell for cell in cells if _winding(rings, *cell.point_on_surface().coords[0])]
    )


def refuse_tangle(rings: Iterable[Ring]) -> None:
    """The time to untangle one grows with the cube of its steps."""
    import shapely

    sides = [shapely.LineString(side) for ring in rings for side in pairwise(ring)]
    tree, crossings = shapely.STRtree(sides), 0
    for side in sides:
        crossings += len(tree.query(side, predicate="crosses"))
        if crossings > 2 * _MOST_CROSSINGS:
            message = f"this outline crosses itself more than {_MOST_CROSSINGS:,} times"
            raise ContentError(message, "draw only the line to cut along")


def _winding(rings: Iterable[Ring], x: float, y: float) -> int:
    return sum(
        1 if y2 > y1 else -1
        for ring in rings
        for (x1, y1), (x2, y2) in pairwise(ring)
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
    )


def _parts(area: Any) -> list[Any]:
    """Its polygons, which run clockwise on the page, and their holes the other way."""
    from shapely import get_parts
    from shapely.geometry.polygon import orient

    return [orient(part) for part in get_parts(area) if part.area]


def _path(rings: Iterable[Any]) -> Path:
    """Rounded, since the last digits may differ from one system to another."""
    return joined(
        polygon(*(round(value, 3) for point in ring.coords[:-1] for value in point))
        for ring in rings
    )
