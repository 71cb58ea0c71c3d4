"""Paths and transforms. The y axis points down."""

import math
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

# How far a Bézier handle reaches to draw a quarter of a unit circle.
_HANDLE = 4 * (math.sqrt(2) - 1) / 3
# The shapes that are drawn here. model/shapes/outlines.py draws polygons and paths.
WORD_SHAPES = ("rect", "round", "diamond", "hex", "arch")
# Makes a named tuple from all its fields, in half the time of calling its class.
quickly = tuple.__new__


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, amount: float) -> "Rect":
        left, top, right, bottom = self
        return quickly(Rect, (left - amount, top - amount, right + amount, bottom + amount))

    def holds(self, x: float, y: float) -> bool:
        return self[0] <= x <= self[2] and self[1] <= y <= self[3]

    def within(self, other: "Rect") -> "Rect":
        (a, b, c, d), (left, top, right, bottom) = self, other
        return quickly(Rect, (max(a, left), max(b, top), min(c, right), min(d, bottom)))

    @property
    def path(self) -> "Path":
        left, top, right, bottom = self
        return quickly(Path, ("MLLLZ", (left, top, right, top, right, bottom, left, bottom)))


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


class Matrix(NamedTuple):
    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    x: float = 0.0
    y: float = 0.0

    def then(self, outer: "Matrix") -> "Matrix":
        """This transform followed by `outer`."""
        a, b, c, d, x, y = self
        e, f, g, h, u, v = outer
        turn = (a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h)
        return quickly(Matrix, (*turn, x * e + y * g + u, x * f + y * h + v))

    def point(self, x: float, y: float) -> tuple[float, float]:
        return x * self.a + y * self.c + self.x, x * self.b + y * self.d + self.y

    def bounds(self, rect: Rect) -> Rect:
        a, b, c, d, x, y = self
        if b or c or a <= 0 or d <= 0:
            return rect.path.transformed(self).bounds
        left, top, right, bottom = rect
        return quickly(Rect, (left * a + x, top * d + y, right * a + x, bottom * d + y))

    @property
    def inverse(self) -> "Matrix":
        a, b, c, d, x, y = self
        area = (a * d - b * c) or 1e-12
        undone = Matrix(d / area, -b / area, -c / area, a / area)
        return Matrix(x=-x, y=-y).then(undone)

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))


IDENTITY = Matrix()


def rotation(degrees: float, x: float = 0.0, y: float = 0.0) -> Matrix:
    """A clockwise turn about (x, y)."""
    cos, sin = (round(ratio(math.radians(degrees)), 12) for ratio in (math.cos, math.sin))
    return Matrix(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)


class Path(NamedTuple):
    """Steps (Move, Line, Curve, Z to close) and the x, y pairs that they consume."""

    steps: str
    points: tuple[float, ...]

    def transformed(self, matrix: Matrix) -> "Path":
        a, b, c, d, u, v = matrix
        points = list(self.points)
        pairs = list(zip(points[::2], points[1::2], strict=True))
        points[::2] = [x * a + y * c + u for x, y in pairs]
        points[1::2] = [x * b + y * d + v for x, y in pairs]
        return Path(self.steps, tuple(points))

    @property
    def bounds(self) -> Rect:
        """The box round all points, handles included."""
        xs, ys = self.points[::2] or (0.0,), self.points[1::2] or (0.0,)
        return quickly(Rect, (min(xs), min(ys), max(xs), max(ys)))


def joined(paths: Iterable[Path]) -> Path:
    parts = list(paths)
    return Path(
        "".join(p.steps for p in parts), tuple(chain.from_iterable([p.points for p in parts]))
    )


def line(x1: float, y1: float, x2: float, y2: float) -> Path:
    return Path("ML", (x1, y1, x2, y2))


def polygon(*points: float) -> Path:
    return Path("M" + "L" * (len(points) // 2 - 1) + "Z", points)


def is_clockwise(path: Path) -> bool:
    """Of its first outline, on the page."""
    steps = path.steps[1:].partition("M")[0]
    numbers = path.points[: 2 + 2 * steps.count("L") + 6 * steps.count("C")]
    points = list(zip(numbers[::2], numbers[1::2], strict=True))
    pairs = zip(points, points[1:] + points[:1], strict=True)
    return sum([x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairs]) >= 0


def all_but(edge: Path, area: Rect) -> Path:
    """A clip with a hole, for which the rectangle is wound the other way from the edge."""
    if not is_clockwise(edge):
        return joined((area.path, edge))
    left, top, right, bottom = area
    return joined((polygon(left, top, left, bottom, right, bottom, right, top), edge))


class Radii(NamedTuple):
    """The size of each corner of a box, in CSS's order."""

    top_left: float
    top_right: float
    bottom_right: float
    bottom_left: float

    def less(self, amount: float) -> "Radii":
        """A square corner stays square."""
        return Radii(*[radius and max(radius - amount, 0.0) for radius in self])


def rounded(rect: Rect, across: float, down: float, corner: str = "round") -> Path:
    """A rectangle whose corners are round, cut straight or scooped out."""
    across, down = min(across, rect.width / 2), min(down, rect.height / 2)
    if across <= 0 or down <= 0:
        return rect.path
    left, top, right, bottom = rect
    corners = (
        ((right - across, top), (right, top), (right, top + down)),
        ((right, bottom - down), (right, bottom), (right - across, bottom)),
        ((left + across, bottom), (left, bottom), (left, bottom - down)),
        ((left, top + down), (left, top), (left + across, top)),
    )
    return _turning(corners, corner)


def cornered(rect: Rect, radii: Radii, corner: str = "round") -> Path:
    """As in CSS, corners that would overlap all shrink alike."""
    sides = (rect.width, rect.height) * 2
    pairs = zip(radii, (*radii[1:], radii[0]), sides, strict=True)
    share = min([1.0, *(max(side, 0.0) / (a + b) for a, b, side in pairs if a + b)])
    (a, b, c, d), (left, top, right, bottom) = (radius * share for radius in radii), rect
    corners = (
        ((right - b, top), (right, top), (right, top + b)),
        ((right, bottom - c), (right, bottom), (right - c, bottom)),
        ((left + d, bottom), (left, bottom), (left, bottom - d)),
        ((left, top + a), (left, top), (left + a, top)),
    )
    return _turning(corners, corner)


def _turning(corners: Iterable[tuple[tuple[float, float], ...]], corner: str) -> Path:
    """Each corner is where the turn starts, the rectangle's own corner, and where it ends."""
    steps, points = "", list[float]()
    for (x1, y1), (x, y), (x2, y2) in corners:
        if (x1, y1) == (x2, y2):
            steps, points = f"{steps}L", [*points, x, y]
            continue
        steps += "LL" if corner == "cut" else "LC"
        if corner == "scoop":
            x, y = x1 + x2 - x, y1 + y2 - y
        points += (x1, y1)
        if corner != "cut":
            points += (x1 + (x - x1) * _HANDLE, y1 + (y - y1) * _HANDLE)
            points += (x2 + (x - x2) * _HANDLE, y2 + (y - y2) * _HANDLE)
        points += (x2, y2)
    return Path(f"M{steps[1:]}Z", tuple(points))


def surely_holds(path: Path, matrix: Matrix, area: Rect) -> bool:
    """A quick yes for an upright box, if `area` is inside it and clear of any shaped corners."""
    (a, b, c, d, x, y), p = matrix, path.points
    if b or c or a <= 0 or d <= 0:
        return False
    left, top, right, bottom = (
        (area[0] - x) / a,
        (area[1] - y) / d,
        (area[2] - x) / a,
        (area[3] - y) / d,
    )
    if path.steps == "MLLLZ" and (p[0], p[1], p[2], p[5]) == (p[6], p[3], p[4], p[7]):
        return p[0] <= left and right <= p[2] and p[1] <= top and bottom <= p[5]
    if path.steps != "MCLCLCLCZ" or (p[1], p[6], p[15], p[22]) != (p[31], p[8], p[17], p[24]):
        return False
    # As `rounded` draws it, it holds a tall rectangle and a wide one.
    if p[16] <= left >= p[30] and p[0] >= right <= p[14]:
        return p[1] <= top and bottom <= p[15]
    return p[22] <= left and right <= p[6] and p[7] <= top >= p[25] and p[9] >= bottom <= p[23]


def ellipse(rect: Rect) -> Path:
    return rounded(rect, rect.width / 2, rect.height / 2)


def outline(shape: str, rect: Rect, radius: float | Radii = 0.0, corner: str = "round") -> Path:
    """The edge of a box of any shape."""
    if shape not in WORD_SHAPES:
        # Imported here, since it is built on this module.
        from make_print.model.shapes.outlines import edge_of

        return edge_of(shape, rect)
    left, top, right, bottom = rect
    x, y = (left + right) / 2, (top + bottom) / 2
    if shape == "round":
        return ellipse(rect)
    if shape == "diamond":
        return polygon(x, top, right, y, x, bottom, left, y)
    if shape == "hex" and rect.width >= rect.height:
        near, far = left + rect.width / 4, right - rect.width / 4
        return polygon(near, top, far, top, right, y, far, bottom, near, bottom, left, y)
    if shape == "hex":
        near, far = top + rect.height / 4, bottom - rect.height / 4
        return polygon(x, top, right, near, right, far, x, bottom, left, far, left, near)
    if isinstance(radius, Radii):
        if shape == "rect":
            return cornered(rect, radius, corner)
        radius = max(radius)
    if shape == "arch":
        spring = top + min(radius or rect.width / 2, rect.height)
        reach, rise = rect.width / 2 * _HANDLE, (spring - top) * _HANDLE
        up = (left, spring - rise, x - reach, top, x, top)
        down = (x + reach, top, right, spring - rise, right, spring)
        return Path("MLCCLZ", (left, bottom, left, spring, *up, *down, right, bottom))
    return rounded(rect, radius, radius, corner)
