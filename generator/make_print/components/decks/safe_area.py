"""The part of a piece where words are clear of the cut."""

import math
import re
from functools import lru_cache
from itertools import pairwise

from make_print.load.data.values import Record
from make_print.model.length import INCH, MM, Size
from make_print.model.shapes.geometry import Rect
from make_print.model.shapes.outlines import FIRST_SHAPES, edge_of
from make_print.model.shapes.rings import Ring, rings_in

_STAMP_INSET = 3.2 * MM
# A shape is tried at this many steps each way.
_STEPS = 80
# A box is worth no more for being wider, or taller, than this.
_WIDEST, _TALLEST = 1.5, 1.0


def safe_inset(size: Size) -> float:
    """How far inside a cut text must keep. A small token has no room to spare."""
    return min(INCH / 8, size.width / 12, size.height / 12)


def safe_area(shape: str, size: Size) -> Record:
    """For templates, in mm."""
    box = largest_box(shape, size)
    lengths = {"x": box.left, "y": box.top, "width": box.width, "height": box.height}
    return Record.of(**{name: round(length / MM, 2) for name, length in lengths.items()})


def stamp_corner(shape: str, size: Size, stamp: Size) -> tuple[float, float]:
    """At the middle of a piece's foot, or of its safe area's if the cut would take some there."""
    x, y = (size.width - stamp.width) / 2, size.height - _STAMP_INSET - stamp.height / 2
    if shape in FIRST_SHAPES:
        return x, y
    rings, step = rings_in(edge_of(shape, Rect(0.0, 0.0, *size))), size.width / _STEPS
    first, last = max(int(x / step), 0), math.ceil((x + stamp.width) / step)
    span = (1 << last + 1) - (1 << first)
    if all(_inside(rings, level, step) & span == span for level in (y, y + stamp.height)):
        return x, y
    box = largest_box(shape, size)
    return (box.left + box.right - stamp.width) / 2, box.bottom - stamp.height


@lru_cache(maxsize=64)
def largest_box(shape: str, size: Size) -> Rect:
    whole = Rect(0.0, 0.0, *size)
    if shape == "rect":
        return whole.grown(-safe_inset(size))
    # The extra is for a line that strays between two of the levels that are tried.
    rings = rings_in(edge_of(shape, whole, -safe_inset(size) * 1.05))
    across, down = (length / _STEPS for length in size)
    levels = [_inside(rings, n * down, across) for n in range(_STEPS + 1)]
    best = ((0.0, 0.0, 0.0), whole.grown(-min(size) / 3))
    for top, shared in enumerate(levels):
        for bottom in range(top + 1, _STEPS + 1):
            if not (shared := shared & levels[bottom]):
                break
            run = max(re.finditer("1+", f"{shared:b}"[::-1]), key=lambda each: len(each[0]))
            box = Rect(run.start() * across, top * down, (run.end() - 1) * across, bottom * down)
            useful = min(box.width, box.height * _WIDEST) * min(box.height, box.width * _TALLEST)
            merit = (
                round(useful, 1),
                round(box.width * box.height, 1),
                -abs(top + bottom - _STEPS),
            )
            best = max(best, (merit, box))
    return best[1]


def _inside(rings: list[Ring], y: float, step: float) -> int:
    """A bit for each step along this level that is within the rings."""
    sides = (side for ring in rings for side in pairwise([*ring, ring[0]]))
    xs = sorted(
        x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in sides
        if (y1 > y) != (y2 > y)
    )
    bits = 0
    for start, end in zip(xs[::2], xs[1::2], strict=True):
        first, last = max(math.ceil(start / step), 0), math.floor(end / step)
        bits |= (1 << last + 1) - (1 << first) if last >= first else 0
    return bits
