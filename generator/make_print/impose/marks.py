"""Cut marks and fold lines."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import starmap

from make_print.model.frame import Shape
from make_print.model.length import LONGEST, MM, TOLERANCE
from make_print.model.paints.colour import BLACK, Colour, Stroke
from make_print.model.shapes.geometry import Path, Rect, joined, line

_TICK_PEN = Stroke(BLACK, 0.3)
# Mid grey shows on dark cards and on light ones.
ON_ART_PEN = Stroke(Colour(0.55, 0.55, 0.55), 0.3)
FOLD_PEN = Stroke(Colour(0.4, 0.4, 0.4), 0.5, (4.0, 3.0))
# Dotted, since dashes mean a fold.
DIVIDER_PEN = Stroke(BLACK, 1.0, (0.01, 3.0), cap=1)
_TICK, _CLEARANCE, _SHORTEST, _ARM = 5 * MM, 0.7 * MM, 1 * MM, 1.5 * MM
_ROUND_WORDS = 1.2 * MM


@lru_cache(maxsize=16)
def ticks(xs: tuple[float, ...], ys: tuple[float, ...], inked: Rect, area: Rect) -> Shape:
    """Marks in line with each cut, between what is printed and the edge of `area`."""
    start, end = inked.grown(_CLEARANCE), inked.grown(_CLEARANCE + _TICK).within(area)
    lines: list[Path] = []
    for x in sorted({round(x, 3) for x in xs}):
        spans = ((end.top, start.top), (start.bottom, end.bottom))
        lines += (line(x, near, x, far) for near, far in spans if far - near >= _SHORTEST)
    for y in sorted({round(y, 3) for y in ys}):
        spans = ((end.left, start.left), (start.right, end.right))
        lines += (line(near, y, far, y) for near, far in spans if far - near >= _SHORTEST)
    return Shape(joined(lines), None, _TICK_PEN)


@lru_cache(maxsize=16)
def crosses(trims: tuple[Rect, ...], bleed: float, area: Rect) -> Shape:
    """At each corner, since the first cuts take the ticks away. In bleed they keep off the card."""
    arms: dict[tuple[float, ...], None] = {}
    for left, top, right, bottom in trims:
        for x, across in ((left, -1), (right, 1)):
            for y, down in ((top, -1), (bottom, 1)):
                near, far = (min(_CLEARANCE, bleed / 2), bleed) if bleed else (-_ARM, _ARM)
                xs = sorted(min(max(x + across * d, area.left), area.right) for d in (near, far))
                ys = sorted(min(max(y + down * d, area.top), area.bottom) for d in (near, far))
                for arm in ((xs[0], y, xs[1], y), (x, ys[0], x, ys[1])):
                    arms[tuple(round(value, 3) for value in arm)] = None
    return Shape(joined(line(*arm) for arm in arms), None, ON_ART_PEN)


def clear_of(marks: Shape, words: tuple[Rect, ...], pieces: Rect) -> Shape:
    """Those of the marks that run up to some words beside the pieces stop short of them."""
    marks = _shortened(marks, (), pieces)
    for box in (each.grown(_ROUND_WORDS) for each in words):
        if box.width > box.height:
            side = "bottom" if box.bottom > pieces.bottom else "top"
        else:
            side = "right" if box.right > pieces.right else "left"
        limit = {
            "bottom": max(box.top, pieces.bottom),
            "top": min(box.bottom, pieces.top),
            "right": max(box.left, pieces.right),
            "left": min(box.right, pieces.left),
        }[side]
        room = pieces.grown(LONGEST)._replace(**{side: limit})
        marks = _shortened(marks, _meeting(marks, box), room)
    return marks


def _lines_of(marks: Shape) -> Iterator[tuple[float, float, float, float]]:
    points = marks.path.points
    return zip(points[::4], points[1::4], points[2::4], points[3::4], strict=True)


def _meeting(marks: Shape, box: Rect) -> tuple[int, ...]:
    """The numbers of the lines that meet the box."""
    left, top, right, bottom = box.grown(2 * TOLERANCE)
    near = [
        (number, Rect(x1, y1, x2, y2))
        for number, (x1, y1, x2, y2) in enumerate(_lines_of(marks))
        if y2 > top and y1 < bottom and x2 > left and x1 < right
    ]
    return tuple([number for number, each in near if _is_real(each.within(box))])


@lru_cache(maxsize=64)
def _shortened(marks: Shape, numbers: tuple[int, ...], room: Rect) -> Shape:
    """Each sheet's footer has a width of its own, but most meet the same lines."""
    whole = enumerate(starmap(Rect, _lines_of(marks)))
    lines = (each.within(room) if number in numbers else each for number, each in whole)
    return marks._replace(path=joined(line(*each) for each in lines if _is_real(each)))


def _is_real(part: Rect) -> bool:
    """Not what is left of one box within another that it does not meet."""
    return part.width > -TOLERANCE and part.height > -TOLERANCE
