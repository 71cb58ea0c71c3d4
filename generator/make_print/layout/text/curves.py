"""The lines that text can follow."""

import math
from bisect import bisect_right
from itertools import accumulate, pairwise

from make_print.model.shapes.geometry import Matrix, Path, Rect
from make_print.model.shapes.rings import rings_in

Point = tuple[float, float]
_PIECES = 240
# In degrees clockwise from the top of an ellipse: where each curve starts, and where it ends.
_TURNS = {"top": (-90, 90), "bottom": (270, 90), "round": (-180, 180)}
# In points: how far a straight piece may stray from a path's curve.
_FINE = 0.005


class Curve:
    """Straight pieces, short enough to pass for a curve. Text reads from the first to the last."""

    def __init__(self, points: list[Point]) -> None:
        self._points = points[:1] + [b for a, b in pairwise(points) if math.dist(a, b) > 1e-6]
        self._marks = [0.0, *accumulate(map(math.dist, self._points, self._points[1:]))]
        self.length = self._marks[-1]

    def point(self, distance: float) -> Point:
        """Beyond its ends it runs straight on."""
        index = min(max(bisect_right(self._marks, distance), 1), len(self._marks) - 1)
        (x1, y1), (x2, y2) = self._points[index - 1 : index + 1]
        start, end = self._marks[index - 1 : index + 1]
        share = (distance - start) / (end - start)
        return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share

    def at(self, middle: float, width: float) -> Matrix:
        """For something this wide, whose own middle is its origin."""
        reach = max(width / 2, 0.5)
        (x1, y1), (x2, y2) = self.point(middle - reach), self.point(middle + reach)
        angle = math.atan2(y2 - y1, x2 - x1)
        cos, sin = round(math.cos(angle), 7), round(math.sin(angle), 7)
        return Matrix(cos, sin, -sin, cos, *self.point(middle))

    def lowered(self, depth: float) -> "Curve":
        """The curve that keeps this far towards the feet of its letters."""
        if abs(depth) < 1e-6:
            return self
        curve = Curve(self._beside(0.0, self.length, depth))
        return curve if curve.length else self

    def enlarged(self, factor: float) -> "Curve":
        return Curve([(x * factor, y * factor) for x, y in self._points])

    def band(self, start: float, end: float, top: float, bottom: float) -> Path:
        """A rectangle, bent to follow it."""
        points = self._beside(start, end, top) + self._beside(start, end, bottom)[::-1]
        return Path("M" + "L" * (len(points) - 1) + "Z", tuple([v for xy in points for v in xy]))

    def _beside(self, start: float, end: float, depth: float) -> list[Point]:
        count = min(math.ceil(end - start), 4 * _PIECES) or 1
        steps = (start + (end - start) * number / count for number in range(count + 1))
        return [self.at(step, 2 * abs(depth)).point(0.0, depth) for step in steps]


def named_curve(name: str, box: Rect, depth: float) -> Curve | None:
    """The middle of a band this deep that just keeps inside the box. None if that is too small."""
    inner = box.grown(-depth / 2)
    if min(inner.width, inner.height) <= 0.01:
        return None
    if name in _TURNS:
        return _elliptical(inner, *_TURNS[name])
    # Its ends lean, so their upper corners stand out sideways.
    lean = min(2 * math.atan2(inner.height, box.width / 2), math.pi / 2)
    half = box.width / 2 - depth / 2 * math.sin(lean)
    if inner.height < half:
        radius = (half * half + inner.height**2) / (2 * inner.height)
        reach, across, down = math.degrees(math.asin(min(half / radius, 1.0))), radius, radius
    else:
        reach, across, down = 90.0, half, inner.height
    left, right = box.width / 2 - across, box.width / 2 + across
    if name == "arch":
        return _elliptical(Rect(left, inner.top, right, inner.top + 2 * down), -reach, reach)
    whole = Rect(left, inner.bottom - 2 * down, right, inner.bottom)
    return _elliptical(whole, 180 + reach, 180 - reach)


def _elliptical(box: Rect, start: float, end: float) -> Curve:
    x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
    angles = (math.radians(start + (end - start) * n / _PIECES) for n in range(_PIECES + 1))
    return Curve(
        [(x + math.sin(a) * box.width / 2, y - math.cos(a) * box.height / 2) for a in angles]
    )


def path_curve(path: Path) -> Curve | None:
    # One more step closes it if it says so, and gives even a straight line three points.
    end = path.points[:2] if path.steps.endswith("Z") else path.points[-2:]
    curve = Curve(rings_in(Path(path.steps + "L", path.points + end), _FINE)[0])
    return curve if curve.length > 0.01 else None
