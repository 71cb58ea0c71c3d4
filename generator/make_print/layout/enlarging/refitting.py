"""Fits the blocks of a chapter to one column of large type."""

from collections.abc import Sequence
from dataclasses import field, replace
from math import inf

from make_print.layout.enlarging.fixed import (
    as_diagram,
    is_fixed,
    is_framed_text,
    loosened,
    without_ornaments,
)
from make_print.layout.enlarging.floor import Floor, raised, with_children
from make_print.layout.enlarging.matrices import as_table, in_runs
from make_print.layout.enlarging.stacking import (
    alone,
    code_lines,
    line_of,
    stacked_lines,
    unshared,
    with_captions_after,
    with_text_under_headings,
)
from make_print.layout.enlarging.trials import (
    TrialLayout,
    fault_count,
    has_drawn_words,
    is_cramped,
    smallest_in,
)
from make_print.layout.enlarging.wide_tables import narrowed_table
from make_print.layout.sizing import SLACK, height_in, width_in
from make_print.model.element import (
    Art,
    Break,
    Container,
    Element,
    Flow,
    ListItem,
    Paragraph,
    Table,
    children_of,
    has_words,
)
from make_print.model.frame import DECORATION
from make_print.model.length import Length, Sides, Size
from make_print.model.quick_dataclass import dataclass
from make_print.model.style import FIT, Track

# As shares of the page: the tallest figure, and the tallest that stays whole if it could divide.
_TALLEST, _TALLEST_DIVISIBLE = 0.8, 0.45
# In ems, the deepest that a title is.
_TITLE = 4.0
# The width of a picture that text ran beside, if it states none.
_WRAPPED = Length(0.0, 0.42)


@dataclass
class Refitter:
    """All sizes are those before the text area is scaled up."""

    area: Size
    # The width of the ordinary edition's text, for which its figures were drawn.
    drawn_for: float
    least: float
    # How far a diagram may be enlarged.
    most_zoom: float
    _layout: TrialLayout = field(default_factory=TrialLayout)

    def blocks(self, blocks: Sequence[Element], room: float, floor: Floor) -> list[Element]:
        found: list[Element] = []
        blocks = with_text_under_headings(blocks)
        for before, block in zip([None, *blocks], blocks, strict=False):
            parts = self.fitted(block, room, floor)
            if parts and isinstance(before, Break):
                parts[0] = self._set_apart(parts[0])
            if parts and found and self._heads(found[-1], parts[0], room):
                found[-1] = replace(found[-1], box=replace(found[-1].box, keep="next"), laid=None)
            found += parts
        return found

    def _set_apart(self, block: Element) -> Element:
        """It used to start a page."""
        margin = block.box.margin._replace(top=max(block.box.margin.top, 1.5 * self.least))
        return replace(block, box=replace(block.box, margin=margin), laid=None)

    def _heads(self, block: Element, after: Element, room: float) -> bool:
        """Whether it is a title that was drawn as a row, over something much taller."""
        inner = block.children[0] if isinstance(block, Flow) and block.children else block
        if not (isinstance(inner, Container) and has_words(inner)) or block.box.keep != "no":
            return False
        own, other = (self._layout.lay(each, room).height for each in (block, after))
        return own < _TITLE * self.least < other / 2

    def fitted(self, block: Element, room: float, floor: Floor) -> list[Element]:
        if isinstance(block, Break):
            # It was placed for other pages than these.
            return []
        if block.box.wrap:
            block = self._unwrapped(block)
        if isinstance(block, Paragraph):
            return [self._paragraph(block, room, floor)]
        if isinstance(block, Art):
            return [self._picture(block, room)]
        if isinstance(block, Table):
            table = raised(block, floor)
            assert isinstance(table, Table)
            return narrowed_table(table, room, self._layout)
        if isinstance(block, Flow) and "pre" in block.box.names:
            lines = [line for each in block.children for line in code_lines(each)]
            return [self._opened(block, lines, room, floor)]
        if isinstance(block, Flow | ListItem) and not block.box.is_whole:
            return [self._opened(block, children_of(block), room, floor)]
        if isinstance(block, Container) and (matrix := as_table(block)):
            whole = self._whole(block, room, floor, _TALLEST)
            return [whole] if whole else self.fitted(matrix, room, floor)
        if isinstance(block, Flow | Container):
            return [self._figure(block, room, floor)]
        return [_within(raised(block, floor), room)]

    def _unwrapped(self, block: Element) -> Element:
        """It had no one place in the text, so the text may go on while it waits for room."""
        box = block.box
        width = box.width or (None if has_words(block) else _WRAPPED)
        top, right, bottom, left = box.margin
        margin = Sides(max(top, self.least / 2), right, max(bottom, self.least), left)
        align = "center" if isinstance(block, Art) else box.align
        box = replace(box, wrap="", width=width, margin=margin, align=align, keep="float")
        return replace(block, box=box, laid=None)

    def _paragraph(self, paragraph: Paragraph, room: float, floor: Floor) -> Element:
        """A heading gives up some of its size sooner than have a word cut."""
        large = raised(paragraph, floor)
        if large.style.size > self.least and (need := self._layout.extent(large)[0]) > room:
            size = paragraph.style.size + floor.lift
            return raised(paragraph, floor._replace(lift=floor.lift - size * (1 - room / need) - 1))
        return large

    def _picture(self, art: Art, room: float) -> Element:
        """One with lettering grows until that is large enough, or it fills the page."""
        box, frame = art.box, art.frame
        room -= box.margin.left + box.margin.right
        across, down = frame[1::-1] if box.rotate % 180 == 90 else frame[:2]
        widest = min(room, self.area.height * _TALLEST * across / down)
        width = width_in(self._layout, art, room)
        is_map = art.role is not DECORATION and has_drawn_words(frame)
        wanted = widest if is_map else across * self.least / smallest_in(frame)
        if wanted and not art.is_icon:
            if box.height is None and not art.sized:
                wanted = max(wanted, width)
            sides = box.padding.left + box.padding.right
            width = min(wanted + sides, widest)
            # Without a height, one that is turned would be held to its upright shape.
            tall = Length(width * down / across) if box.rotate % 180 == 90 else None
            box = replace(box, width=Length(width), height=tall, grow=0.0)
        elif width > room + SLACK or (height_in(art, None) or 0.0) > self.area.height * _TALLEST:
            height = height_in(art, None) or 0.0
            share = min(room / width, self.area.height * _TALLEST / max(height, 1.0))
            tall = Length(height * share) if height else None
            box = replace(box, width=Length(width * share), height=tall)
        return replace(art, box=box, laid=None)

    def _opened(
        self, block: Element, children: Sequence[Element], room: float, floor: Floor
    ) -> Element:
        """As running text in one column, which may divide between pages."""
        box = block.box
        if box.columns[1:] or box.is_whole or box.lines or (box.width and has_words(block)):
            box = replace(box, columns=(), width=None, height=None, lines=0, rotate=0.0)
            box = replace(box, shape="rect")
        block = _within(replace(block, box=box), room)
        shell = with_children(block, [], floor)
        padding = shell.box.padding
        inner = width_in(self._layout, shell, room) if box.width is not FIT else room
        inner -= padding.left + padding.right
        if isinstance(shell, ListItem):
            inner -= max(self._layout.extent(shell.marker)[1] + shell.box.gap - padding.left, 0.0)
        opened = with_children(block, self.blocks(children, inner, floor.within(block)), floor)
        if box.keep in ("together", "whole") and self._is_tall(opened, room):
            opened.box = replace(opened.box, keep="no")
        return opened

    def _is_tall(self, block: Element, room: float) -> bool:
        """Kept whole, it might leave half a page empty."""
        return self._layout.lay(block, room).height > self.area.height * _TALLEST_DIVISIBLE

    def _figure(self, figure: Element, room: float, floor: Floor) -> Element:
        fixed = is_fixed(figure)
        divides = not fixed and getattr(figure, "arrangement", "column") in ("column", "grid")
        tallest = _TALLEST_DIVISIBLE if divides and has_words(figure) else _TALLEST
        if whole := self._whole(figure, room, floor, tallest):
            return whole
        if fixed or (not has_words(figure) and self._is_large_enough(figure, room)):
            room -= figure.box.margin.left + figure.box.margin.right
            area = Size(room, self.area.height * _TALLEST)
            most = self.most_zoom if fixed and has_words(figure) else 1.0
            diagram = as_diagram(figure, area, self.drawn_for, self.least, most)
            if not is_framed_text(figure) or self._is_large_enough(diagram, room):
                return diagram
            return self._figure(without_ornaments(figure), room, floor)
        if not isinstance(figure, Container):
            return self._opened(figure, children_of(figure), room, floor)
        box = replace(figure.box, width=None, height=None, columns=(), rotate=0.0, shape="rect")
        inner = room - sum([side.left + side.right for side in (box.margin, box.padding)])
        # A row's gap was meant for its parts' sides.
        gap = max(box.gap, self.least / 2) if figure.arrangement == "row" else box.gap
        lines = stacked_lines(self._lines(figure, inner, floor.within(figure)), gap)
        divided = Flow(box, figure.style, figure.place, lines, role=figure.role)
        if self._is_tall(divided, room) and box.keep != "next":
            divided.box = replace(box, keep="no")
        return divided

    def _whole(self, figure: Element, room: float, floor: Floor, tallest: float) -> Element | None:
        """It as it is arranged, if that still fits."""
        figure = self._with_legible_pictures(figure, room)
        close = raised(figure, floor._replace(opens_lines=False))
        is_diagram = is_fixed(figure) and not is_framed_text(figure)
        ways = [close] if is_diagram else [raised(figure, floor), close, loosened(close)]
        for way in (_within(way, room) if has_words(way) else way for way in ways):
            width = width_in(self._layout, way, room)
            frame = self._layout.lay(way, width, height_in(way, None))
            is_inside = width <= room + SLACK and frame.height <= self.area.height * tallest
            if not is_inside or smallest_in(frame) < self.least - 1e-6 or fault_count(frame):
                continue
            if is_fixed(figure) or not is_cramped(frame, self._layout):
                return way
        return None

    def _with_legible_pictures(self, element: Element, room: float) -> Element:
        if isinstance(element, Art) and not element.is_icon and smallest_in(element.frame) < inf:
            return self._picture(element, room)
        if not isinstance(element, Container) or is_fixed(element):
            return element
        children = [self._with_legible_pictures(child, room) for child in element.children]
        if children == element.children:
            return element
        box = replace(element.box, width=None, height=None)
        return replace(element, box=box, children=children, laid=None)

    def _is_large_enough(self, figure: Element, room: float) -> bool:
        frame = self._layout.lay(figure, room, height_in(figure, None))
        return smallest_in(frame) >= self.least - 1e-6

    def _lines(self, figure: Container, room: float, floor: Floor) -> list[Element]:
        """Its children one under another, with as many side by side as still fit."""
        children = [child for child in figure.children if not child.box.free]
        if figure.arrangement == "row":
            return self._wrapped(figure, children, room, floor)
        if figure.arrangement != "grid":
            return self.blocks(children, room, floor)
        tracks = figure.box.columns or (Track(share=1.0),) * 2
        counts = range(len(tracks), 1, -1) if len({*tracks}) == 1 else [len(tracks)]
        for count in counts:
            own = tracks if count == len(tracks) else (Track(share=1.0),) * count
            rows = (line_of(figure, each, "grid", own) for each in in_runs(children, count))
            lines = [self._whole(row, room, floor, _TALLEST) for row in rows]
            if all(lines):
                return [line for line in lines if line]
        if len({*tracks}) == 1:
            ordered = with_captions_after(in_runs(children, len(tracks)))
            return self.blocks([alone(child) for child in ordered], room, floor)
        runs = in_runs(children, len(tracks))
        return [line for run in runs for line in self._wrapped(figure, run, room, floor)]

    def _wrapped(
        self, figure: Container, children: list[Element], room: float, floor: Floor
    ) -> list[Element]:
        lines: list[Element] = []
        while children:
            count, found = 1, None
            while count < len(children):
                row = line_of(figure, [unshared(each) for each in children[: count + 1]], "row")
                if not (longer := self._whole(row, room, floor, _TALLEST)):
                    break
                count, found = count + 1, longer
            lines += [found] if found else self.fitted(alone(children[0]), room, floor)
            children = children[count:]
        return lines


def _within(element: Element, room: float) -> Element:
    width = element.box.width
    if width is None or width is FIT or width.of(room) <= room or is_fixed(element):
        return element
    return replace(element, box=replace(element.box, width=None), laid=None)
