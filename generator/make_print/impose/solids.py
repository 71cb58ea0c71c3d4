"""The solids that dice are, each as a belt of faces with caps hinged to it."""

import math
from functools import cache
from itertools import product
from typing import NamedTuple

Vector = tuple[float, float, float]
Point = tuple[float, float]
FACE_COUNTS = (4, 6, 8, 10, 12, 20)
_GOLDEN = (1 + math.sqrt(5)) / 2


class Solid(NamedTuple):
    # Each face as the numbers of its corners, clockwise as seen from outside. The first face lies
    # opposite the last, the second opposite the last but one, and so on.
    faces: tuple[tuple[int, ...], ...]
    # The corners of a face that is upright and 1 wide, from the top left of the box round it.
    corners: tuple[Point, ...]
    # The faces that go round its middle, in order.
    belt: tuple[int, ...]
    # The radians by which the faces at its bluntest corner fall short of a full turn.
    gap: float
    # Where each numbered corner is, about its centre.
    points: tuple[Vector, ...]

    @property
    def height(self) -> float:
        return max(y for _, y in self.corners)

    @property
    def is_regular(self) -> bool:
        return len(self.faces) != 10

    @property
    def circle(self) -> tuple[float, float]:
        """The largest within a face: how far down its centre is, and its diameter."""
        pairs = list(zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True))
        area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairs) / 2
        radius = 2 * area / sum(math.dist(*pair) for pair in pairs)
        (x1, y1), (x2, _) = pairs[0]
        # It touches the first side, which starts at the top.
        return y1 + radius * math.dist(*pairs[0]) / (x2 - x1), 2 * radius


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _unit(a: Vector) -> Vector:
    length = math.hypot(*a)
    return a[0] / length, a[1] / length, a[2] / length


def _signed(x: float, y: float, z: float) -> list[Vector]:
    """With every choice of signs, and with its parts taken in turn."""
    found = {(a, b, c) for a, b, c in product((x, -x), (y, -y), (z, -z))}
    return sorted({each for a, b, c in found for each in ((a, b, c), (b, c, a), (c, a, b))})


def _zigzag(height: float, phase: int) -> list[Vector]:
    angles = [n * math.tau / 10 for n in range(10)]
    return [(math.cos(a), math.sin(a), height * (-1) ** (n + phase)) for n, a in enumerate(angles)]


def _frame_of(count: int) -> tuple[list[Vector], list[Vector], Vector]:
    """Its corners, the way that each face looks, and the axis that its belt goes round."""
    cube, axes = _signed(1, 1, 1), _signed(1, 0, 0)
    twelve, twenty = _signed(0, 1, _GOLDEN), cube + _signed(0, _GOLDEN, 1 / _GOLDEN)
    if count == 4:
        even, odd = ([each for each in cube if math.prod(each) == sign] for sign in (1, -1))
        return even, odd, axes[0]
    if count == 10:
        # As tall as it is wide, which leaves its kites flat if the zigzag is this deep.
        cos = math.cos(math.tau / 10)
        depth = (1 - cos) / (1 + cos)
        poles: list[Vector] = [(0.0, 0.0, 1.0), (0.0, 0.0, -1.0)]
        return poles + _zigzag(depth, 0), _zigzag(1 / (1 + depth), 1), poles[0]
    return {
        6: (cube, axes, axes[0]),
        8: (axes, cube, cube[0]),
        12: (twenty, twelve, twelve[0]),
        20: (twelve, twenty, twelve[0]),
    }[count]


def _flattened(points: list[Vector], normal: Vector, up: Vector) -> list[Point]:
    """As seen from where `normal` points, with y downward."""
    right = _unit(_cross(up, normal))
    down = _unit(_cross(right, normal))
    return [(_dot(point, right), _dot(point, down)) for point in points]


def _clockwise(points: list[Point]) -> list[int]:
    """Their order about the origin, from straight up."""
    turns = [(math.atan2(x, -y) + 1e-6) % math.tau for x, y in points]
    return sorted(range(len(points)), key=turns.__getitem__)


@cache
def solid_of(count: int) -> Solid:
    points, normals, axis = _frame_of(count)
    if count > 4:
        upper = [each for each in normals if _dot(each, (0.1, 0.01, 1.0)) > 0]
        # Odd and even numbers then lie on different halves, which mixes high with low.
        upper = [(-x, -y, -z) if n % 2 else (x, y, z) for n, (x, y, z) in enumerate(upper)]
        normals = upper + [(-x, -y, -z) for x, y, z in reversed(upper)]
    faces: list[tuple[int, ...]] = []
    for normal in normals:
        reach = max(_dot(point, normal) for point in points)
        own = [n for n, point in enumerate(points) if _dot(point, normal) > reach - 1e-6]
        flat = _flattened([points[n] for n in own], normal, points[own[0]])
        faces.append(tuple(own[n] for n in _clockwise(flat)))
    flat = _flattened([points[n] for n in faces[0]], normals[0], points[faces[0][0]])
    flat = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)] if count == 6 else flat
    xs, ys = zip(*flat, strict=True)
    width = max(xs) - min(xs)
    corners = tuple(((x - min(xs)) / width, (y - min(ys)) / width) for x, y in flat)
    tilts = [abs(_dot(normal, axis)) for normal in normals]
    belt = [n for n, tilt in enumerate(tilts) if tilt < min(tilts) + 1e-6]
    order = _clockwise(_flattened([normals[n] for n in belt], axis, normals[belt[0]]))
    gap = _gap(faces, corners)
    return Solid(tuple(faces), corners, tuple(belt[n] for n in order), gap, tuple(points))


def _gap(faces: list[tuple[int, ...]], corners: tuple[Point, ...]) -> float:
    flat, taken = [complex(*corner) for corner in corners], dict[int, float]()
    for face in faces:
        for n, corner in enumerate(face):
            turn = (flat[n - 1] - flat[n]) / (flat[(n + 1) % len(face)] - flat[n])
            taken[corner] = taken.get(corner, 0.0) + abs(math.atan2(turn.imag, turn.real))
    return math.tau - max(taken.values())
