"""The size of running text: how small it may be on one card, and what it is on several."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from make_print.model.element import (
    Container,
    Element,
    Flow,
    ListItem,
    Paragraph,
    Table,
    TableRow,
)
from make_print.model.length import Length, Sides
from make_print.model.style import FIT, Box, TextStyle

# In points. Text continues sooner than shrink past the first, and is then at least the second.
SMALLEST, READABLE = 7.0, 8.0


class TextSizes(NamedTuple):
    """Those that a text may have. They are the same unless it can shrink."""

    most: float
    least: float

    @classmethod
    def of(cls, text: Element) -> "TextSizes":
        size = text.style.size
        least = max(text.style.min_size, SMALLEST) if text.box.fit == "shrink" else size
        return cls(size, min(least, size))

    @property
    def readable(self) -> float:
        """Half way between, to a quarter of a point."""
        return min(max(round((self.most + self.least) * 2) / 4, READABLE, self.least), self.most)


def floored(text: Element) -> Element:
    """It shrinks no further than can be read."""
    least = TextSizes.of(text).least
    if text.box.fit != "shrink" or text.style.min_size >= least:
        return text
    return replace(text, style=replace(text.style, min_size=least), laid=None)


def held(text: Element, scale: float) -> Element:
    """If it can shrink, it does so by just this much, or as near as it may."""
    if text.box.fit != "shrink":
        return text
    most, least = TextSizes.of(text)
    scale = min(max(scale, least / most), 1.0)
    small = _scaled(text, scale)
    # Its deck may hold it smaller still, with `same-size`.
    style = replace(small.style, min_size=least)
    return replace(small, box=replace(text.box, fit=""), style=style, laid=None)


def _scaled(element: Element, scale: float) -> Element:
    if scale == 1:
        return element
    changes: dict[str, Any] = {}
    if isinstance(element, Paragraph):
        changes["spans"] = [s._replace(style=scaled_style(s.style, scale)) for s in element.spans]
    elif isinstance(element, Table):
        changes["rows"] = [_scaled(row, scale) for row in element.rows]
    elif isinstance(element, TableRow):
        changes["cells"] = [_scaled(cell, scale) for cell in element.cells]
    elif isinstance(element, Container | Flow | ListItem):
        changes["children"] = [_scaled(child, scale) for child in element.children]
    if isinstance(element, ListItem):
        changes["marker"] = _scaled(element.marker, scale)
    box, style = _scaled_box(element.box, scale), scaled_style(element.style, scale)
    return replace(element, box=box, style=style, laid=None, **changes)


@lru_cache(maxsize=2048)
def scaled_style(style: TextStyle, scale: float) -> TextStyle:
    """One for each, since words are measured once for a style, by its identity."""
    size, indent, rise = (round(x * scale, 6) for x in (style.size, style.indent, style.rise))
    badges = tuple(
        badge._replace(
            padding=Sides(*(side * scale for side in badge.padding)),
            around=scaled_style(badge.around, scale),
            own=scaled_style(badge.own, scale),
        )
        for badge in style.badges
    )
    least = min(style.min_size, size)
    return replace(style, size=size, indent=indent, rise=rise, min_size=least, badges=badges)


@lru_cache(maxsize=2048)
def _scaled_box(box: Box, scale: float) -> Box:
    def length(given: Length | None) -> Length | None:
        return given if given is None or given is FIT else Length(given.points * scale, given.share)

    return replace(
        box,
        width=length(box.width),
        height=length(box.height),
        min_height=box.min_height * scale,
        margin=Sides(*(side * scale for side in box.margin)),
        padding=Sides(*(side * scale for side in box.padding)),
        gap=box.gap * scale,
    )
