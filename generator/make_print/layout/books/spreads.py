"""Lays a picture across two facing pages, and parts what lies across them into its halves."""

from collections.abc import Iterator
from dataclasses import replace

from make_print.layout.checks.survey import Survey
from make_print.layout.engine import Layout
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Art, Element, Flow, FullPage, Paragraph
from make_print.model.frame import (
    DECORATION,
    Anchor,
    Field,
    Frame,
    Item,
    Link,
    Picture,
    Placed,
    Shape,
    Text,
    Unprinted,
    transform_of,
)
from make_print.model.length import MM, Size
from make_print.model.paints.colour import Colour
from make_print.model.shapes.geometry import IDENTITY, Matrix, Rect
from make_print.model.shapes.reflection import reflected
from make_print.model.walk import Walk

# The most of a page's height that a band takes, and the space between a picture and its caption.
_DEEPEST_BAND, _ABOVE_CAPTION = 0.55, 2 * MM
_NARROWEST_CAPTION = 50 * MM
# A half keeps this much of the other's art, for its bleed.
_BEYOND = 15 * MM
_ORIGIN = Rect(0.0, 0.0, 0.0, 0.0)


def lay_across(layout: Layout, spread: FullPage, page: Size, inset: float) -> Frame:
    """Two pages wide; a band is only as tall as it needs. A caption keeps `inset` from edges."""
    content, width, edge = spread.content, 2 * page.width, spread.box.valign
    height = page.height * _DEEPEST_BAND if edge else page.height
    if isinstance(content, Flow):
        above, below = inset * (edge != "bottom"), inset * (edge != "top")
        room = Rect(inset, above, width - inset, height - below)
        plate = _plate(layout, content, room, below, edge)
        return reflected(plate) if content.style.is_rtl else plate
    if edge and isinstance(content, Art):
        height = min(height, width * content.frame.height / content.frame.width)
    return layout.lay(content, width, height)


def _plate(layout: Layout, figure: Flow, room: Rect, below: float, edge: str) -> Frame:
    """The whole picture, with its caption under it on the first page."""
    art, caption = figure.children
    assert isinstance(art, Art)
    caption, ratio = _ranged_left(caption), art.frame.width / art.frame.height
    end = (room.right + room.left) / 2 - room.left
    left, height = room.left, room.height
    # A narrower picture gives a narrower caption, which may then be deeper.
    for _ in range(3):
        words = layout.lay(caption, end - left)
        height = max(min(height, room.height - words.height - _ABOVE_CAPTION), MM)
        height = min(height, room.width / ratio)
        x = room.left + (room.width - height * ratio) / 2
        at, left = left, max(min(x, end - _NARROWEST_CAPTION), room.left)
    depth = height + _ABOVE_CAPTION + words.height
    top = room.top + (0.0 if edge else max(room.height - depth, 0.0) / 2)
    items = (
        Placed(layout.lay(art, height * ratio, height), x, top),
        Placed(words, at, top + height + _ABOVE_CAPTION),
    )
    foot = top + depth if edge else room.bottom
    return Frame(room.right + room.left, foot + below, items, role=figure.role)


def _ranged_left(caption: Element) -> Element:
    """Centred on one page, it would be centred on nothing."""
    if isinstance(caption, Paragraph) and caption.style.align == "center":
        return replace(caption, style=replace(caption.style, align="left"))
    return caption


def in_the_gutter(whole: Frame, clear: float) -> Iterator[Diagnostic]:
    """Text that is nearer the fold than `clear`."""
    fold = whole.width / 2
    for run in Survey(whole).runs:
        if run.bounds.left < fold + clear - 0.5 and run.bounds.right > fold - clear + 0.5:
            message = f"“{run.words[:30]}” lies in the gutter, where the binding may hide it"
            hint = f"keep text {clear / MM:.1f} mm from the middle of the spread"
            yield Diagnostic("warning", message, run.place, hint, ("gutter", run.place))


def half_of(whole: Frame, is_first: bool, is_rtl: bool = False) -> Frame:
    """Each word, link and id is on one page only. Art runs on past the fold, under the clip."""
    width, ground, is_left = whole.width / 2, list[Item](), is_first != is_rtl
    page, first = Rect(0.0, 0.0, width, whole.height).path, next(iter(whole.items), None)
    fill = first.fill if type(first) is Shape and first.path == whole.rect.path else None
    if type(fill) is Colour and not whole.is_group:
        # Low ink knows a page's ground by its size, and would outline any other.
        ground, whole = [Shape(page, fill)], whole._replace(items=whole.items[1:])
    kept = _Half(width, is_left, is_rtl).placed(Placed(whole), IDENTITY)
    items = (kept._replace(x=0.0 if is_left else -width),) if isinstance(kept, Placed) else ()
    return Frame(width, whole.height, (*ground, *items), page)


class _Half(Walk[Matrix, Item | None]):
    def __init__(self, fold: float, is_left: bool, is_rtl: bool) -> None:
        self._fold, self._is_left, self._is_rtl = fold, is_left, is_rtl

    def _reaches(self, rect: Rect, matrix: Matrix, beyond: float = -0.01) -> bool:
        left, _, right, _ = matrix.bounds(rect)
        return left < self._fold + beyond if self._is_left else right > self._fold - beyond

    def _starts_here(self, rect: Rect, matrix: Matrix) -> bool:
        if self._is_rtl:
            return (matrix.bounds(rect).right > self._fold + 0.01) != self._is_left
        return (matrix.bounds(rect).left < self._fold - 0.01) == self._is_left

    def placed(self, item: Placed, outer: Matrix) -> Item | None:
        frame, matrix = item.frame, transform_of(item, outer)
        if frame.drawing or frame.is_shadow or frame.is_tiles:
            if frame.width and not self._reaches(frame.rect, matrix, _BEYOND):
                return None
            is_on_both = self._reaches(frame.rect, matrix) and frame.drawing and not frame.embedded
            return item._replace(frame=frame._replace(shared=True)) if is_on_both else item
        # An id belongs to the corner where its frame starts.
        has_ids = self._starts_here(frame.rect if self._is_rtl else _ORIGIN, matrix)
        kept = (each for each in self.items(frame, matrix) if each is not None)
        items = tuple(each for each in kept if has_ids or type(each) is not Anchor)
        role = frame.role
        if role and role.kind == "Figure" and not self._reaches(frame.rect, matrix):
            role = DECORATION
        return item._replace(frame=frame._replace(items=items, role=role)) if items else None

    def text(self, item: Text, matrix: Matrix) -> Item | None:
        if self._starts_here(item.bounds, matrix):
            return item
        is_seen = self._reaches(item.bounds, matrix)
        return Placed(Frame(0.0, 0.0, (item,), role=DECORATION)) if is_seen else None

    def shape(self, item: Shape, matrix: Matrix) -> Item | None:
        return item if self._reaches(item.bounds, matrix, _BEYOND) else None

    def picture(self, item: Picture, matrix: Matrix) -> Item | None:
        area = Rect(0.0, 0.0, item.width, item.height)
        return item if self._reaches(area, matrix, _BEYOND) else None

    def unprinted(self, item: Unprinted, matrix: Matrix) -> Item | None:
        if isinstance(item, Link):
            return item if self._reaches(item.rect, matrix) else None
        if isinstance(item, Field):
            return item if self._starts_here(item.rect, matrix) else None
        return item if isinstance(item, Anchor) else None
