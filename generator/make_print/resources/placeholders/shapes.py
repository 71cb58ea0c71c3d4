"""The outlines from which placeholders are made. All are drawn about the origin."""

import math
from collections.abc import Callable, Iterable

from make_print.model.shapes.geometry import Matrix, Path, Rect, ellipse, joined, polygon, rotation


def disc(radius: float, x: float = 0.0, y: float = 0.0) -> Path:
    return ellipse(Rect(x, y, x, y).grown(radius))


def moved(path: Path, x: float, y: float, scale: float = 1.0) -> Path:
    return path.transformed(Matrix(scale, 0.0, 0.0, scale, x, y))


def ring_of(motif: Path, count: int, phase: float = 0.0) -> Path:
    turns = (rotation((index + phase) * 360 / count) for index in range(count))
    return joined(map(motif.transformed, turns))


def through(corners: Iterable[tuple[float, float]]) -> Path:
    return polygon(*(value for corner in corners for value in corner))


def radial(count: int, radius: Callable[[int], float], phase: float = 0.0) -> Path:
    """A polygon with evenly spaced corners, the first of them straight up."""
    angles = ((index, (index + phase) * math.tau / count) for index in range(count))
    return through((radius(n) * math.sin(a), -radius(n) * math.cos(a)) for n, a in angles)


def regular(sides: int, radius: float, phase: float = 0.0) -> Path:
    return radial(sides, lambda _: radius, phase)


def star(points: int, outer: float, inner: float) -> Path:
    return radial(2 * points, lambda index: inner if index % 2 else outer)


def lobed(count: int, inner: float, reach: float, spread: float) -> Path:
    """Round lobes between cusps at the radius `inner`. Their handles go out to `reach`."""
    step = 360 / count
    points = list(rotation(-step / 2).point(0, -inner))
    for index in range(count):
        for share, radius in ((-spread, reach), (spread, reach), (0.5, inner)):
            points += rotation((index + share) * step).point(0, -radius)
    return Path("M" + "C" * count + "Z", tuple(points))


def petal(start: float, end: float, half: float) -> Path:
    """It points upward, from one distance to the other."""
    near, far = -(start + (end - start) * 0.35), -(start + (end - start) * 0.7)
    return Path(
        "MCCZ", (0, -start, half, near, half, far, 0, -end, -half, far, -half, near, 0, -start)
    )
