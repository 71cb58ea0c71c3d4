"""Measures, grows and joins the areas that paths enclose."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise

from make_print.model.geometry import Path, Rect, joined, polygon

Ring = list[tuple[float, float]]
# How far a straight piece may stray from the curve that it stands for, in points.
_FINE = 0.02
# Clipper works in whole numbers.
_GRAIN = 1000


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
    import pyclipper

    whole = pyclipper.scale_to_clipper(rings_in(path), _GRAIN)
    offset = pyclipper.PyclipperOffset(arc_tolerance=_FINE * _GRAIN)
    simple = pyclipper.SimplifyPolygons(whole, pyclipper.PFT_NONZERO)
    offset.AddPaths(simple, pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    rings = offset.Execute(amount * _GRAIN)
    return _path(rings) if rings else polygon(*path.points[:2] * 3)


def silhouettes(paths: Iterable[Path]) -> list[Path]:
    """The outer edge of each separate part of what they cover together."""
    import pyclipper

    rings = (pyclipper.scale_to_clipper(rings_in(path), _GRAIN) for path in paths)
    simple = [r for each in rings for r in pyclipper.SimplifyPolygons(each, pyclipper.PFT_NONZERO)]
    # Parts that only touch are joined by growing them a hair.
    offset = pyclipper.PyclipperOffset()
    outer = list(filter(pyclipper.Orientation, simple))
    offset.AddPaths(outer, pyclipper.JT_MITER, pyclipper.ET_CLOSEDPOLYGON)
    return [_path([part.Contour]) for part in offset.Execute2(_FINE * _GRAIN).Childs]


def _path(rings: Iterable[Sequence[Sequence[int]]]) -> Path:
    return joined(polygon(*(value / _GRAIN for point in ring for value in point)) for ring in rings)
