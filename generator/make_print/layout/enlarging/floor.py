"""Raises all the text in an element to a least size, and sets it as clear print."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from make_print.layout.enlarging.trials import smallest_in
from make_print.layout.text.words import ICON_HEIGHT
from make_print.model.element import (
    Container,
    Element,
    Flow,
    LineArt,
    ListItem,
    Paragraph,
    Span,
    Table,
    TableRow,
    children_of,
    paragraphs_in,
)
from make_print.model.length import Length, Sides
from make_print.model.style import FIT, Box, LineBadge, TextStyle
from make_print.resources.badges import LEAST_SHRINK

# Lines are at least this far apart, up to a size at which they are a title's.
_LEADING, _TITLE_LEADING, _TITLE = 1.4, 1.15, 1.25
# In ems: a mark of full size would otherwise touch the line above.
_HIGHEST_RISE = 0.25
# In ems: smaller lettering on an icon is part of its picture.
_LEAST_ON_ICON = 0.5


class Floor(NamedTuple):
    size: float
    # What was added to the text round it. Adding as much to a heading keeps it above that text.
    lift: float = 0.0
    # If not, lines keep their distance, as they must in a box of fixed size.
    opens_lines: bool = True

    def within(self, element: Element) -> "Floor":
        """Each box of text starts afresh from its own size."""
        if isinstance(element, Flow | Table):
            return self._replace(lift=max(self.lift, self.size - element.style.size))
        return self._replace(lift=0.0) if isinstance(element, Container) else self

    def of(self, size: float) -> float:
        return max(size + self.lift, self.size)


def raised(element: Element, floor: Floor) -> Element:
    """A copy of it and of all that it holds."""
    inner = floor.within(element)
    return with_children(element, [raised(each, inner) for each in children_of(element)], floor)


def with_children(element: Element, children: list[Element], floor: Floor) -> Element:
    """A copy of it alone, round children that have been raised already."""
    floor = floor.within(element)
    style, changes = raised_style(element.style, floor), dict[str, Any]()
    growth = style.size / element.style.size
    if isinstance(element, Paragraph):
        changes["spans"] = [_span(span, floor) for span in element.spans]
        changes["hang"] = element.hang * growth
        if element.initial:
            # A drop capital is easily missed, or read as a word by itself.
            plain = element.initial._replace(style=(element.spans or [element.initial])[0].style)
            changes["spans"], changes["initial"] = [_span(plain, floor), *changes["spans"]], None
        changes["continued"] = element.continued and raised(element.continued, floor)
    elif isinstance(element, Container | Flow | ListItem):
        changes["children"] = children
    elif isinstance(element, Table | TableRow):
        changes["rows" if isinstance(element, Table) else "cells"] = children
    elif isinstance(element, LineArt) and element.entry:
        changes["entry"] = raised(element.entry, floor)
    if isinstance(element, ListItem):
        changes["marker"] = raised(element.marker, floor)
    box = element.box
    if growth > 1 and isinstance(element, Flow | Paragraph | ListItem):
        box = _grown(box, growth, min(_room_for_label(element, style.size), growth))
    copy = replace(element, box=box, style=style, laid=None, **changes)
    if isinstance(copy, Table) or box.fit == "shrink":
        # All of it shrinks together, so its smallest words decide how far.
        sizes = (span.style.size for each in paragraphs_in(copy) for span in each.spans)
        least = style.size * floor.size / min(sizes, default=style.size)
        copy.style = replace(style, min_size=max(style.min_size, least))
    return copy


def _room_for_label(text: Element, size: float) -> float:
    """How much its box must grow, if it is a few characters such as a number in a ring."""
    spans = [span for each in paragraphs_in(text) for span in each.spans]
    count, box = sum([3 if span.variable else len(span.text) for span in spans]), text.box
    if not (isinstance(text, Flow) and 0 < count <= 4):
        return 1.0
    top, right, bottom, left = box.padding
    needs = (size * (0.55 * count + 0.4) + left + right, size * 1.4 + top + bottom)
    pairs = zip(needs, (box.width, box.height), strict=True)
    return max([1.0, *(need / own.points for need, own in pairs if own and own.points > 0)])


def _span(span: Span, floor: Floor) -> Span:
    if span.icon and span.icon.height:
        # A number on it is smaller than the text round it.
        share = smallest_in(span.icon) * ICON_HEIGHT / span.icon.height
        if _LEAST_ON_ICON < share < 1:
            floor = floor._replace(size=floor.size / share)
    return span._replace(style=raised_style(span.style, floor))


def _in_a_badge(badge: LineBadge, floor: Floor) -> Floor:
    """Its label is shrunk to fit, unless it is a plain shape that grows round it."""
    is_roomy = badge.look.shape in ("rect", "round")
    return floor if is_roomy else floor._replace(size=floor.size / LEAST_SHRINK)


@lru_cache(maxsize=2048)
def raised_style(style: TextStyle, floor: Floor) -> TextStyle:
    """One for each, since words are measured once for a style, by its identity."""
    size = floor.of(style.size)
    if style.badges:
        size = max(size, _in_a_badge(style.badges[-1], floor).size)
    growth, leading = size / style.size, _LEADING if size < floor.size * _TITLE else _TITLE_LEADING
    badges = tuple(
        badge._replace(
            padding=Sides(*(side * growth for side in badge.padding)),
            around=raised_style(badge.around, floor),
            own=raised_style(badge.own, _in_a_badge(badge, floor)),
        )
        for badge in style.badges
    )
    return replace(
        style,
        size=size,
        min_size=max(style.min_size, floor.size),
        leading=max(style.leading, leading) if floor.opens_lines else style.leading,
        align="left" if style.align == "justify" else style.align,
        hyphenate=False,
        # Small capitals are only as tall as small letters.
        case="none" if style.case == "all-small-caps" else style.case,
        indent=style.indent * growth,
        rise=min(style.rise * growth, size * _HIGHEST_RISE),
        badges=badges,
    )


@lru_cache(maxsize=2048)
def _grown(box: Box, growth: float, widening: float) -> Box:
    """Equal boxes stay one, which is how layout knows paragraphs of a kind."""

    def longer(given: Length | None) -> Length | None:
        return given if given is None or given is FIT else Length(given[0] * widening, given[1])

    if widening > 1:
        box = replace(box, width=longer(box.width), height=longer(box.height))
    if not box.uses_size:
        return box
    margin, padding = (
        Sides(*(side * growth for side in each)) for each in (box.margin, box.padding)
    )
    return replace(box, margin=margin, padding=padding, gap=box.gap * growth)
