"""Cuts running text into slices that keep to a room: inside a shape, and round obstacles."""

from collections.abc import Sequence
from copy import copy
from typing import TYPE_CHECKING

from make_print.layout.flow import flow, margin_below
from make_print.layout.shaped.course import Berth, Course, Descent
from make_print.layout.sizing import SLACK, aligned, width_in
from make_print.layout.slices import Panel, Slice, advance, height_of
from make_print.layout.text.paragraph import set_paragraph
from make_print.model.element import Element, Flow, ListItem, Paragraph
from make_print.model.frame import Frame, Placed
from make_print.model.shapes.geometry import Rect

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

# A block that is narrowed grows taller, and may then have to be narrowed again.
_MOST_NARROWINGS = 4
# The share of its width below which a block is moved down rather than narrowed.
_NARROWEST = 0.4
# In points: a step in a list's edge that would not be noticed.
_UNSEEN = 0.3


def _is_list(block: Element) -> bool:
    return isinstance(block, Flow) and any(type(each) is ListItem for each in block.children[:1])


class ShapedFlow:
    """As `flow` does, but from top to bottom, since each line must know how far down it is."""

    def __init__(
        self, layout: "Layout", course: Course, text: Flow, width: float, top: float
    ) -> None:
        self.slices: list[Slice] = []
        # The foot of each slice, and the index of the first that the shape has no place for.
        self.feet: list[float] = []
        self.first_lost: int | None = None
        # Where the first slice's letters start.
        self.start = top
        self.cut_a_word = False
        self._layout, self._course, self._y = layout, course, top
        self._panels: tuple[Panel, ...] = ()
        # The margin so far above the next slice, which a panel's edge closes to further ones.
        self._before, self._is_closed = 0.0, False
        # The markers of list items that wait for a first line, and where each is in the indent.
        self._markers: list[tuple[Frame, float]] = []
        # How far the lists round it indent a line. It keeps that far from an edge on its left too.
        self._hang = 0.0
        # Where the room for each line began, with that for its markers.
        self._lefts: list[float] = []
        self._blocks(text.children, 0.0, width)

    def _blocks(self, blocks: Sequence[Element], x: float, width: float) -> None:
        previous = None
        for block in blocks:
            box, count, before = block.box, len(self.slices), self._before
            if not self._is_closed:
                self._before = max(before, box.margin.top) + min(box.margin.top, 0.0)
            own = width_in(self._layout, block, width)
            left = x + aligned(block, own, width)
            if isinstance(block, Paragraph):
                is_alike = isinstance(previous, Paragraph) and previous.box is box
                self._paragraph(block, left, own, block.style.indent * is_alike)
            elif _is_list(block) and self._course.has_shape and self._is_open(block):
                assert isinstance(block, Flow)
                self._straight_list(block, left, own)
            elif isinstance(block, Flow | ListItem) and self._is_open(block):
                self._panel(block, left, own)
            else:
                self._whole(block, x, width)
            if len(self.slices) > count:
                self._before, previous = 0.0 if box.wrap else margin_below(block), block
            else:
                self._before = before

    def _is_open(self, block: Element) -> bool:
        """Whether its lines find their own widths. A panel that shows must stay within a shape."""
        box = block.box
        is_whole = box.is_whole or box.wrap or box.columns[1:]
        return not (is_whole or (self._course.has_shape and (box.fill or box.stroke)))

    def _straight_list(self, block: Flow, x: float, width: float) -> None:
        """Its markers stand one under another, as far in as the shape pushes any of its lines."""
        for _ in range(_MOST_NARROWINGS):
            trial = copy(self)
            trial.slices, trial.feet, trial._lefts = [*self.slices], [*self.feet], []
            trial._course, trial._markers = copy(self._course), [*self._markers]
            trial._course.boundaries = [*self._course.boundaries]
            trial._panel(block, x, width)
            pushed = max(trial._lefts, default=x) - x - block.box.padding.left
            if pushed < _UNSEEN or trial.first_lost is not None or pushed > width / 2:
                break
            x, width = x + pushed, width - pushed
        self._panel(block, x, width)

    def _panel(self, block: Flow | ListItem, x: float, width: float) -> None:
        box, outer, hang = block.box, self._panels, self._hang
        self._panels = (*outer, Panel(box, x, width, block.role))
        self._is_closed |= bool(box.padding.top or box.fill or box.stroke)
        left, right = x + box.padding.left, x + width - box.padding.right
        if isinstance(block, ListItem):
            needed = self._layout.natural_width(block.marker, width) + box.gap
            left += max(needed - box.padding.left, 0.0)
            self._hang += left - x
            marker = self._layout.lay(block.marker, needed - box.gap + 0.01)
            self._markers.append((marker, self._hang - needed))
        self._blocks(block.children, left, right - left)
        if self._markers:
            empty = Frame(right - left, self._markers[-1][0].height)
            self._add(Slice(empty, left, block), Berth(0.0, left, right))
        self._panels, self._hang, self._is_closed = outer, hang, False

    def _paragraph(self, paragraph: Paragraph, x: float, width: float, indent: float) -> None:
        descent = Descent(self._course, x, self._top(paragraph), self._hang)
        lines, cut_a_word, _ = set_paragraph(
            paragraph, width, indent, self._layout.variable, broken=descent.lines
        )
        self.cut_a_word |= cut_a_word
        if paragraph.style.align in ("left", "justify"):
            self._lefts += [berth.left - self._hang for berth in descent.berths]
        berths = [*descent.berths, Berth(0.0, x, x + width)]
        for line, berth in zip(lines, berths, strict=False):
            self._add(Slice(line, x, paragraph), berth)

    def _whole(self, block: Element, x: float, width: float) -> None:
        """A rule, table or picture takes the widest rectangle that is free where it falls."""
        layout, top, within = self._layout, self._top(block), (x - self._hang, x + width)
        least = min(max(layout.extent(block)[0], width * _NARROWEST), width)
        laid = {width: flow(layout, [block], width)}
        berth = Berth(0.0, x, x + width, True)
        for skip in self._course.skips(top, block.style.size / 2):
            own = width
            for _ in range(_MOST_NARROWINGS):
                foot = top + skip + height_of(laid[own])
                left, right = self._course.stretch(top + skip, foot, within)
                left += self._hang
                if right - left >= own - SLACK or right - left < least - SLACK:
                    break
                own = right - left
                laid[own] = laid.get(own) or flow(layout, [block], own)
            if right - left >= own - SLACK:
                berth = Berth(skip, left, left + own)
                break
        else:
            own = width
        parts = laid[own]
        for part in parts:
            part.x += berth.left
        for panel in {panel for part in parts for panel in part.panels}:
            panel.x += berth.left
        if block.box.wrap and len(parts) == 2 and not parts[0].frame.height:
            # The second is the blank beside it, which the text is to fill.
            hung, gap, y = parts[0], block.style.size, top + berth.skip
            right = hung.x + hung.frame.width + gap
            self._course.keep_clear_of(Rect(hung.x - gap, y, right, y + parts.pop().frame.height))
        for part in parts:
            self._before = self._before if part is parts[0] else part.before
            self._add(part, berth if part is parts[0] else berth._replace(skip=0.0))

    def _top(self, element: Element) -> float:
        """Where the next slice starts, unless it skips."""
        probe = Slice(Frame(0.0, 0.0), 0.0, element, self._before, panels=self._panels)
        return self._y + advance(self.slices[-1] if self.slices else None, probe)

    def _add(self, part: Slice, berth: Berth) -> None:
        if berth.skip or self._markers:
            left = berth.left - self._hang - part.x
            markers = (Placed(marker, left + at, berth.skip) for marker, at in self._markers)
            items = (*markers, Placed(part.frame, 0.0, berth.skip))
            part.frame = Frame(part.frame.width, part.frame.height + berth.skip, items)
        part.before, part.panels = self._before, (*self._panels, *part.panels)
        if berth.is_lost and self.first_lost is None:
            self.first_lost = len(self.slices)
        self.start += 0.0 if self.slices else berth.skip
        self._y += advance(self.slices[-1] if self.slices else None, part)
        self.slices.append(part)
        self.feet.append(self._y)
        self._before, self._is_closed, self._markers = 0.0, False, []
