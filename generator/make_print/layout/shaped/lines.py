"""Sets paragraphs in lines that are each as wide as a shape is at that height."""

import math
from collections.abc import Callable
from itertools import pairwise

from make_print.layout.shaped.polygons import Polygon
from make_print.layout.sizing import DOWN, SLACK
from make_print.layout.text.insets import Inset
from make_print.layout.text.paragraph import set_paragraph
from make_print.layout.text.text_box import SIZE_STEP
from make_print.layout.text.words import words_of
from make_print.model.element import Flow, Paragraph
from make_print.model.frame import Frame, Item, Placed, scaled

# In ems: how far text keeps from the edge, if its padding is less.
_CLEARANCE = 0.3
# In characters.
_SHORT_LABEL = 12


def lines_in_shape(
    flow: Flow, edge: Polygon, width: float, height: float, variable: Callable[[str], str]
) -> list[Item] | None:
    """At the largest size that fits. None if none does, or it holds more than paragraphs."""
    paragraphs = [child for child in flow.children if isinstance(child, Paragraph)]
    if len(paragraphs) < len(flow.children) or flow.box.lines or flow.box.columns:
        return None
    size = flow.style.size
    while True:
        scale = size / flow.style.size
        outline = [(x / scale, y / scale) for x, y in edge]
        frame = _Filling(flow, paragraphs, outline, width / scale, variable).within(height / scale)
        if frame:
            return [Placed(frame if scale == 1 else scaled(frame, scale))]
        if flow.box.fit != "shrink" or size <= flow.style.min_size:
            return None
        size = max(size - max(SIZE_STEP, size / 20), flow.style.min_size)


class _Filling:
    """One attempt, at one size."""

    def __init__(
        self,
        flow: Flow,
        paragraphs: list[Paragraph],
        edge: Polygon,
        width: float,
        variable: Callable[[str], str],
    ) -> None:
        self._flow, self._paragraphs, self._edge = flow, paragraphs, edge
        self._width, self._variable = width, variable
        self._pitch = flow.style.size * flow.style.leading
        self._clear = max(flow.box.padding.left, flow.style.size * _CLEARANCE)
        words = [word for each in paragraphs for word in words_of(each.spans, variable, each.style)]
        self._longest = max((word.width for word in words), default=0.0)
        # Each Chinese character is a word, but one alone makes a poor line of a longer text.
        if sum(word.is_unspaced for word in words) > _SHORT_LABEL:
            self._longest = max(self._longest, 3 * flow.style.size)

    def within(self, height: float) -> Frame | None:
        """The text takes the fewest lines that it can, placed as its `valign` says."""
        step, (above, _, below, _) = self._pitch / 4, self._flow.box.padding
        tops = [above + n * step for n in range(int((height - above - below) / step))]
        roomy = [top for top in tops if self._insets_at(top)]
        if not roomy:
            return None
        first, room = roomy[0], min(roomy[-1] + self._pitch, height - below) - roomy[0]
        for count in range(1, int(room / self._pitch + 0.5) + 1):
            taken = min(count * self._pitch, room)
            top = first + (room - taken) * DOWN.get(self._flow.box.valign, 0.0)
            if items := self._lines(top, top + taken):
                return Frame(self._width, height, tuple(items))
        return None

    def _insets_at(self, top: float) -> tuple[float, float] | None:
        """What the shape takes from each side of a line. None if a word might not fit there."""
        margin = (self._pitch - self._flow.style.size * 0.8) / 2
        chords = [self._chord(y) for y in (top + margin, top + self._pitch - margin)]
        left = max([chord[0] for chord in chords]) + self._clear
        right = min([chord[1] for chord in chords]) - self._clear
        return (left, self._width - right) if right - left >= self._longest else None

    def _chord(self, y: float) -> tuple[float, float]:
        crossings = [
            x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise([*self._edge, self._edge[0]])
            if (y1 > y) != (y2 > y)
        ]
        return min(crossings, default=math.inf), max(crossings, default=-math.inf)

    def _lines(self, y: float, foot: float) -> list[Item] | None:
        items: list[Item] = []
        for index, paragraph in enumerate(self._paragraphs):
            y += paragraph.box.margin.bottom if index else 0.0
            count = int((foot - y + SLACK) / self._pitch)
            sides = [self._insets_at(y + n * self._pitch) for n in range(count)]
            if not sides or None in sides:
                return None
            # Insets add up, so each is the difference between its line and the next.
            steps = pairwise([*filter(None, sides), (0.0, 0.0)])
            insets = [Inset(n, a[0] - b[0], a[1] - b[1]) for n, (a, b) in enumerate(steps, 1)]
            for line in set_paragraph(paragraph, self._width, 0.0, self._variable, insets).lines:
                items.append(Placed(line, 0.0, y))
                y += line.height
        return items if y <= foot + SLACK else None
