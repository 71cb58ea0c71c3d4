"""The lines between nested pieces, each drawn once."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from make_print.model.shapes.geometry import Path, joined, line

# Ends and lines that are this near one another, in points, are the same.
_SAME = 0.02


def shared_cuts(outlines: Iterable[Path]) -> Path:
    """The sides of these polygons, with those that lie on one another or run on joined up."""
    # For each direction: how far each side is from the origin, and where it starts and ends.
    sides: dict[float, list[tuple[float, float, float]]] = defaultdict(list)
    for outline in outlines:
        corners = list(zip(outline.points[::2], outline.points[1::2], strict=True))
        for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]]):
            degrees = round(math.degrees(math.atan2(y2 - y1, x2 - x1)), 4) % 180
            degrees = next((each for each in sides if abs(each - degrees) < 0.01), degrees)
            cos, sin = _direction(degrees)
            start, end = sorted((x1 * cos + y1 * sin, x2 * cos + y2 * sin))
            sides[degrees].append((y1 * cos - x1 * sin, start, end))
    lines = []
    for degrees, found in sides.items():
        cos, sin = _direction(degrees)
        for away, start, end in _runs(found):
            x, y = -away * sin, away * cos
            lines.append(line(x + start * cos, y + start * sin, x + end * cos, y + end * sin))
    return joined(lines)


def _direction(degrees: float) -> tuple[float, float]:
    return math.cos(math.radians(degrees)), math.sin(math.radians(degrees))


def _runs(sides: list[tuple[float, float, float]]) -> Iterator[tuple[float, float, float]]:
    in_line: list[tuple[float, list[tuple[float, float]]]] = []
    for away, start, end in sorted(sides):
        if not in_line or away - in_line[-1][0] > _SAME:
            in_line.append((away, []))
        in_line[-1][1].append((start, end))
    for away, spans in in_line:
        (start, end), *rest = sorted(spans)
        for near, far in rest:
            if near > end + _SAME:
                yield away, start, end
                start = near
            end = max(end, far)
        yield away, start, end
