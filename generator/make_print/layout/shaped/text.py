"""A text that must keep to a room, at one size: how much of it fits, and where it starts."""

import math
from typing import TYPE_CHECKING

from make_print.layout.shaped.course import Course
from make_print.layout.shaped.flow import ShapedFlow
from make_print.layout.shaped.room import Boundary, free_stretches, middle_of, widest
from make_print.layout.sizing import SLACK
from make_print.layout.slices import closing
from make_print.layout.text.text_box import most_lines
from make_print.model.element import Flow
from make_print.model.shapes.geometry import Rect

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

# In points: how exactly a text is put in the middle or at the foot.
_NEAR_ENOUGH = 0.15
_BANDS = 24


class ShapedText:
    """Lengths are as they print. The slices are full-sized, and must be scaled."""

    def __init__(
        self, layout: "Layout", flow: Flow, boundaries: tuple[Boundary, ...], width: float
    ) -> None:
        self._layout, self._flow, self._boundaries, self._width = layout, flow, boundaries, width
        self._set: dict[tuple[float, float], ShapedFlow] = {}

    def set(self, scale: float, top: float = 0.0) -> ShapedFlow:
        if (scale, top) not in self._set:
            course = Course(self._boundaries, scale, most_lines(self._flow), self._layout.labour)
            width = self._width / scale
            self._set[scale, top] = ShapedFlow(self._layout, course, self._flow, width, top / scale)
        return self._set[scale, top]

    def foot(self, scale: float, top: float = 0.0) -> float:
        made = self.set(scale, top)
        return (made.feet[-1] + closing(made.slices[-1])) * scale if made.slices else top

    def lines_over(self, scale: float, height: float, most: int, top: float = 0.0) -> int:
        """How many slices the shape, the height or the `most` lines allowed leave out."""
        made = self.set(scale, top)
        count = len(made.slices)
        kept = sum([foot * scale <= height + SLACK for foot in made.feet])
        kept -= kept == count and self.foot(scale, top) > height + SLACK
        return count - min(
            kept, most or count, count if made.first_lost is None else made.first_lost
        )

    def top_for(self, scale: float, height: float, most: int, share: float) -> float:
        """Where it starts so that `share` of the spare height is above it.

        Moving it changes its lines, and so its height, which is why this is a search.
        """
        if not share or self.lines_over(scale, height, most):
            return 0.0
        shapes = [each for each in self._boundaries if each.holds]
        aim = middle_of(shapes, self._width, height) if share < 1 else height

        def miss(top: float) -> float:
            if self.lines_over(scale, height, most, top):
                return math.inf
            return (
                self.set(scale, top).start * scale * (1 - share)
                + self.foot(scale, top) * share
                - aim
            )

        high, low = 0.0, height
        # This is right whenever the lines there are as they are at the top.
        top = self.set(scale).start * scale - miss(0.0)
        while low - high > _NEAR_ENOUGH and high < top < low:
            if abs(off := miss(top)) < _NEAR_ENOUGH:
                return top
            high, low = (top, low) if off < 0 else (high, top)
            top = (high + low) / 2
        return low if abs(miss(low)) < abs(miss(high)) else high


def largest_rectangle(boundaries: tuple[Boundary, ...], width: float, height: float) -> Rect:
    """For text in columns, which have to be straight."""
    step = height / _BANDS

    def between(first: int, last: int) -> Rect:
        left, right = widest(free_stretches(boundaries, first * step, last * step, (0.0, width)))
        return Rect(left, first * step, right, last * step)

    found = (between(first, last) for last in range(_BANDS, 0, -1) for first in range(last))
    return max(found, key=lambda area: round(area.width * area.height))
