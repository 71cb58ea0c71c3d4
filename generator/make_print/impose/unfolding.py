"""Opens a solid out flat, and gives a glue tab to each pair of edges that were parted.

Points are complex numbers here, so that a turn is a product.
"""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

from make_print.impose.solids import Solid
from make_print.model.length import MM, Size
from make_print.model.shapes.geometry import Matrix, Path, line, polygon

_DEEPEST_TAB = 7 * MM
# A tab's ends slope no more than this, and this much less than the gap that it lies in.
_STEEPEST, _CLEARANCE = math.radians(45), math.radians(8)
# From one of the solid's corners to another.
_Edge = tuple[int, int]


class Unfolded(NamedTuple):
    size: Size
    # What takes each face, upright and with its origin at its top left, to its place.
    places: list[Matrix]
    # Each starts with the two ends of the edge that it hangs from.
    tabs: list[Path]
    folds: list[Path]
    edge: Path


class _Laid(NamedTuple):
    """Where a face lies: a point of the upright face is multiplied by `turn`, then moved."""

    turn: complex
    shift: complex
    # The solid's corners, in the order of the upright face's.
    corners: tuple[int, ...]


def unfold(solid: Solid, width: float) -> Unfolded:
    """`width` is that of a face."""
    outline = [complex(*corner) * width for corner in solid.corners]
    laid, hinges = _opened(solid, outline)
    owner = {edge: face for face, corners in enumerate(solid.faces) for edge in _edges(corners)}
    rank = {face: number for number, face in enumerate(laid)}
    tabs: list[list[complex]] = []
    folds: list[list[complex]] = []

    def round_from(face: int, entry: _Edge | None) -> Iterator[complex]:
        """The outer edge of a face and of all that hangs from it, clockwise."""
        edges = _edges(solid.faces[face])
        start = edges.index(entry) + 1 if entry else 0
        for a, b in (edges[start:] + edges[:start])[: len(edges) - bool(entry)]:
            ends = [_point(laid[face], outline, corner) for corner in (a, b)]
            if (face, other := owner[b, a]) in hinges:
                folds.append(ends)
                yield from round_from(other, (b, a))
                continue
            yield ends[0]
            # The caps have no tabs, so that the last to be glued is a lid that is pressed on.
            if rank[face] < rank[other]:
                theirs = [_point(laid[other], outline, corner) for corner in (a, b)]
                tip = _tab(ends, theirs, solid.gap)
                tabs.append([*ends, *reversed(tip)])
                folds.append(ends)
                yield from tip

    edge = list(round_from(solid.belt[0], None))
    box = _polygon(edge).bounds
    origin, moved = complex(box.left, box.top), Matrix(x=-box.left, y=-box.top)
    return Unfolded(
        Size(box.width, box.height),
        [_matrix(turn, shift - origin) for _, (turn, shift, _) in sorted(laid.items())],
        [_polygon(tab).transformed(moved) for tab in tabs],
        [line(a.real, a.imag, b.real, b.imag).transformed(moved) for a, b in folds],
        _polygon(edge).transformed(moved),
    )


def _opened(solid: Solid, outline: list[complex]) -> tuple[dict[int, _Laid], set[tuple[int, int]]]:
    """The belt runs from left to right. Also gives each hinge, as the faces that it joins."""
    faces, belt = solid.faces, solid.belt
    laid = {belt[0]: _Laid(1, 0, faces[belt[0]])}
    hinges: set[tuple[int, int]] = set()
    for face in (*belt[1:], *(n for n in range(len(faces)) if n not in belt)):
        # A cap hangs from near the belt's middle, where it adds nothing to the length.
        hosts = (
            [belt[belt.index(face) - 1]] if face in belt else [*belt[len(belt) // 2 - 1 :], *belt]
        )
        host = next(each for each in hosts if len({*faces[each]} & {*faces[face]}) == 2)
        shared = [corner for corner in faces[face] if corner in faces[host]]
        a, b = (_point(laid[host], outline, corner) for corner in shared)
        c, d = (outline[faces[face].index(corner)] for corner in shared)
        turn = (b - a) / (d - c)
        laid[face] = _Laid(turn, a - c * turn, faces[face])
        hinges.add((host, face))
    middle = sum(outline) / len(outline)
    run = laid[belt[2]].turn * middle + laid[belt[2]].shift - middle
    level = abs(run) / run
    for face, (turn, shift, corners) in laid.items():
        laid[face] = _Laid(turn * level, shift * level, corners)
        if solid.is_regular:
            laid[face] = _most_upright(laid[face], middle)
    return laid, hinges


def _most_upright(face: _Laid, middle: complex) -> _Laid:
    """A regular face fits its place in several ways."""
    (turn, shift, corners), step = face, math.tau / len(face.corners)
    steps = round(-cmath.phase(turn) / step + 1e-6)
    upright, first = turn * cmath.rect(1, steps * step), steps % len(corners)
    return _Laid(upright, shift + (turn - upright) * middle, corners[first:] + corners[:first])


def _tab(ends: list[complex], theirs: list[complex], gap: float) -> list[complex]:
    """Its two outer corners. `theirs` are the ends of the edge that it is glued under."""
    (start, end), length = ends, abs(ends[1] - ends[0])
    near, far = (
        1 / math.tan(min(_STEEPEST, gap - _CLEARANCE) if abs(own - other) < 1e-6 else _STEEPEST)
        for own, other in zip(ends, theirs, strict=True)
    )
    depth = min(0.8 * length / (near + far), 0.28 * length, _DEEPEST_TAB)
    along = (end - start) / length
    return [start + along * depth * complex(near, -1), end + along * depth * complex(-far, -1)]


def _edges(corners: tuple[int, ...]) -> list[_Edge]:
    return list(zip(corners, (*corners[1:], corners[0]), strict=True))


def _point(face: _Laid, outline: list[complex], corner: int) -> complex:
    return outline[face.corners.index(corner)] * face.turn + face.shift


def _polygon(points: list[complex]) -> Path:
    return polygon(*(value for point in points for value in (point.real, point.imag)))


def _matrix(turn: complex, shift: complex) -> Matrix:
    cos, sin = round(turn.real, 12), round(turn.imag, 12)
    return Matrix(cos, sin, -sin, cos, shift.real, shift.imag)
