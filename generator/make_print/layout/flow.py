"""Cuts blocks of running text into slices."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from make_print.layout.checks import faults
from make_print.layout.keeping import keep_whole
from make_print.layout.sizing import SLACK, aligned, height_in, width_in
from make_print.layout.slices import Panel, Slice, advance, height_of, stacked
from make_print.layout.text.insets import Inset
from make_print.layout.text.paragraph import set_paragraph
from make_print.model.element import (
    Art,
    Break,
    Element,
    Flow,
    FullPage,
    ListItem,
    Paragraph,
    Table,
    children_of,
    paragraphs_in,
)
from make_print.model.frame import Frame, Note, Placed
from make_print.model.quick_dataclass import dataclass
from make_print.model.style import FLOATING, PLAIN, Box, TextStyle

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

# As shares of the page. A taller block would leave little else there, so it breaks like any other.
_TALLEST_FLOAT, _TALLEST_PICTURE = 0.72, 0.8
# As shares of the column: the width of a wrapped block that states none, and the most it may take.
_WRAPPED, _WIDEST_WRAPPED = 0.42, 0.66
# The lines of a short paragraph, which is never divided.
_SHORT = 3
_MARK = Element(PLAIN, TextStyle(), None)


@dataclass
class _Beside:
    """A block that text is running beside, and how much of its height is left."""

    inset: Inset
    height: float


def flow(
    layout: "Layout",
    blocks: Sequence[Element],
    width: float,
    x: float = 0.0,
    outer: _Beside | None = None,
) -> list[Slice]:
    """Margins between blocks overlap, as in CSS. `outer` is what the blocks start out beside."""
    slices: list[Slice] = []
    gap, previous, beside = 0.0, None, outer
    for block in blocks:
        box = block.box
        if layout.floats_on_page(block):
            slices.append(_insertion(layout, block, x, slices[-1].sticky if slices else False))
            continue
        above = box.margin.top
        before = (above if above > gap else gap) + (above if above < 0.0 else 0.0)
        if beside and not _runs_beside(block):
            slices.append(_filler(beside, previous or block, x))
            beside = None
        if box.wrap and (wrapped := _wrapped(layout, block, width, x, before)):
            slices.append(wrapped[0])
            gap, previous, beside = 0.0, block, wrapped[1]
            continue
        if beside and previous and previous.box.wrap:
            before = 0.0
        # The margin above the first block overlaps its parent's, which has been counted.
        left = beside and _Beside(beside.inset, beside.height - (before if slices else 0.0))
        parts = _parts(layout, block, width, x, previous, left)
        if not parts:
            continue
        if box.wrap:
            first = parts[0].frame
            note = Note(first.rect, faults.cannot_wrap(block))
            parts[0].frame = Frame(first.width, first.height, (Placed(first), note))
        if above < 0.0 or before > parts[0].before:
            parts[0].before = before
        if box.keep == "whole" and not beside:
            keep_whole(parts, slices, layout.page)
        elif box.keep != "no" and not beside:
            parts = _kept(parts, box, x, width, layout.page.height * _TALLEST_FLOAT)
        if isinstance(previous, Paragraph) and _introduces(previous, slices, parts):
            slices[-1].sticky = True
        if beside and height_of(parts) <= layout.page.height:
            # What follows was set for this height.
            for part in parts:
                part.refit = None
        for part in parts if beside else ():
            if beside and beside.height > SLACK:
                beside.height -= advance(slices[-1] if slices else None, part)
                part.sticky |= beside.height > SLACK
        slices += parts
        gap, previous = margin_below(block), block
        beside = beside if beside and beside.height > SLACK else None
    if beside and previous and beside is not outer:
        slices.append(_filler(beside, previous, x))
    return slices


def _parts(
    layout: "Layout",
    block: Element,
    width: float,
    x: float,
    previous: Element | None,
    beside: _Beside | None,
) -> list[Slice]:
    if beside and not (isinstance(block, Paragraph) or _is_open_list(block)):
        inset, beside = beside.inset, None
        width, x = width - inset.left - inset.right, x + inset.left
    own_width = width_in(layout, block, width)
    if own_width > width and _is_picture(block):
        margin = block.box.margin
        own_width = min(own_width, max(width, width - margin.left - margin.right))
    if isinstance(block, Art) and block.box.height is None:
        tallest = layout.page.height * _TALLEST_PICTURE
        own_width = min(own_width, tallest * block.frame.width / block.frame.height)
    left = x + aligned(block, own_width, width)
    if not isinstance(block, Paragraph):
        return _block(layout, block, own_width, left, beside)
    follows_its_like = isinstance(previous, Paragraph) and (
        previous.box is block.box or previous.is_lead
    )
    indent = block.style.indent * follows_its_like
    return _lines(layout, block, own_width, left, indent, [_inset(block, beside)] if beside else [])


def _is_picture(block: Element) -> bool:
    """A picture, with its caption if it has one."""
    return isinstance(
        block.children[0] if isinstance(block, Flow) and block.children else block, Art
    )


def _is_open_list(block: Element) -> bool:
    """A list or item with no edge of its own to keep straight, so its lines may widen part way."""
    box = block.box
    first = block.children[0] if isinstance(block, Flow) and block.children else block
    has_shape = box.stroke or box.width or box.is_whole or box.columns[1:]
    return isinstance(first, ListItem) and not has_shape


def _insertion(layout: "Layout", block: Element, x: float, sticky: bool) -> Slice:
    """A mark in the text, for a block that the page places at its top or foot."""
    parts = _parts(layout, block, layout.page.width, 0.0, None, None)
    for part in parts[:1]:
        part.before = max(block.box.margin.top, block.box.margin.bottom)
    return Slice(Frame(0.0, 0.0), x, _MARK, sticky=sticky, insertion=(block, parts))


def _runs_beside(block: Element) -> bool:
    box = block.box
    is_plain = not (box.fill or box.wrap or box.span or box.keep in FLOATING)
    if isinstance(block, Flow):
        return is_plain and not block.anchor and not _is_picture(block)
    return is_plain and isinstance(block, Paragraph | ListItem)


def _wrapped(
    layout: "Layout", block: Element, width: float, x: float, before: float
) -> tuple[Slice, _Beside] | None:
    """None if it would leave no room for text, and so must stand alone."""
    box = block.box
    own = width * _WRAPPED if box.width is None else width_in(layout, block, width)
    frame, gap = layout.lay(block, own, height_in(block, None)), block.style.size
    if own > width * _WIDEST_WRAPPED or frame.height > layout.page.height * _TALLEST_FLOAT:
        return None
    at_left = box.wrap == "left"
    hung = Frame(own, 0.0, (Placed(frame, 0.0, gap * 0.25),))
    inset = Inset(0, own + gap, 0.0) if at_left else Inset(0, 0.0, own + gap)
    part = Slice(hung, x if at_left else x + width - own, block, before, sticky=True)
    return part, _Beside(inset, frame.height + gap * 0.6)


def _inset(block: Element, beside: _Beside) -> Inset:
    pitch = block.style.size * block.style.leading
    return beside.inset._replace(lines=math.ceil((beside.height - SLACK) / pitch))


def _filler(beside: _Beside, element: Element, x: float) -> Slice:
    return Slice(Frame(0.0, beside.height), x, element)


def margin_below(block: Element) -> float:
    """A flow that only wraps a figure passes on the figure's margin."""
    box = block.box
    if isinstance(block, Flow) and block.children and not (box.padding.bottom or box.fill):
        last = block.children[-1]
        if not isinstance(last, Paragraph | ListItem):
            return max(box.margin.bottom, last.box.margin.bottom)
    return box.margin.bottom


def _introduces(paragraph: Paragraph, slices: list[Slice], parts: list[Slice]) -> bool:
    """It ends in a colon, is a label or a lone line under a heading, or is short over a table."""
    is_table = parts[0].refit or (parts[-1].header and all(part.sticky for part in parts[:-1]))
    if is_table and sum([part.element is paragraph for part in slices[-_SHORT - 1 :]]) <= _SHORT:
        return True
    above = slices[-2].element if len(slices) > 1 else paragraph
    is_one_line = len(slices) == 1 or above is not paragraph
    if is_one_line and _is_label(paragraph) and not _is_label(parts[0].element):
        return True
    return paragraph.text.endswith(":") or (above is not paragraph and above.box.keep == "next")


def _is_label(paragraph: Element) -> bool:
    """All bold and no sentence, as writers type a small heading."""
    if not isinstance(paragraph, Paragraph):
        return False
    for span in paragraph.spans:
        if "strong" not in span.within and span.text.strip():
            return False
    return paragraph.text.rstrip()[-1:] not in ("", ".", "!")


def _lines(
    layout: "Layout",
    paragraph: Paragraph,
    width: float,
    x: float,
    indent: float,
    insets: Sequence[Inset],
) -> list[Slice]:
    width, x, indent = width - paragraph.hang, x + paragraph.hang, indent - paragraph.hang
    lines, cut_a_word, held = set_paragraph(paragraph, width, indent, layout.variable, insets)
    layout.cut_words += cut_a_word
    slices = [Slice(line, x, paragraph) for line in lines]
    if len(slices) > 1:
        # Neither the first line nor the last may stand alone on a page.
        slices[0].sticky = slices[-2].sticky = True
    for index in held:
        slices[index].sticky = True
    return slices


def _block(
    layout: "Layout", block: Element, width: float, x: float, beside: _Beside | None
) -> list[Slice]:
    box = block.box
    if isinstance(block, Break | FullPage):
        return [Slice(Frame(0.0, 0.0), x, block)]
    is_whole = box.is_whole or (box.columns[1:] and isinstance(block, Flow))
    if is_whole and not box.is_whole and box.keep == "whole":
        # Its columns cannot break, so it does without them rather than overflow the page.
        is_whole = layout.lay(block, width).height <= layout.page.height * _TALLEST_PICTURE
    if is_whole or not isinstance(block, Flow | ListItem | Table):
        return [Slice(layout.lay(block, width, height_in(block, None)), x, block)]
    inner, left = width - box.padding.left - box.padding.right, x + box.padding.left
    if isinstance(block, Table):
        # Imported here, since most cards have none.
        from make_print.layout.tables.fitting import fitted_table

        slices = fitted_table(layout, block, inner, left)
    elif isinstance(block, ListItem):
        slices = _item(layout, block, inner, left, beside)
    else:
        slices = flow(layout, block.children, inner, left, beside)
        if block.anchor:
            slices = slices or [Slice(Frame(inner, 0.0), left, block)]
            first = slices[0].frame
            slices[0].frame = Frame(first.width, first.height, (block.anchor, Placed(first)))
    # A stat block's name lies within its head.
    has_head = "stock-stat-block" in box.names
    line = next(paragraphs_in(block) if has_head else iter(children_of(block)), None)
    if isinstance(line, Paragraph) and line.continued:
        header = _lines(layout, line.continued, inner, left, 0.0, ())
        for part in slices[1:]:
            part.header = (*header, *part.header)
    if slices and (box.padding.top or box.fill or box.stroke):
        slices[0].before = 0.0
    panel = Panel(box, x, width, block.role)
    for part in slices:
        part.panels = (panel, *part.panels)
    return slices


def _item(
    layout: "Layout", item: ListItem, width: float, x: float, beside: _Beside | None
) -> list[Slice]:
    """The marker hangs in the item's left padding, which widens if it must."""
    room, gap = item.box.padding.left, item.box.gap
    needed = layout.natural_width(item.marker, width) + gap
    extra = max(needed - room, 0.0)
    slices = flow(layout, item.children, width - extra, x + extra, beside)
    x += beside.inset.left if beside else 0.0
    marker = layout.lay(item.marker, needed - gap + 0.01)
    slices = slices or [Slice(Frame(width, marker.height), x, item)]
    if any(panel.role and panel.role.kind == "Table" for panel in slices[0].panels):
        # The marker is no part of a table that opens the item.
        slices.insert(0, Slice(Frame(width, 0.0), x, item, slices[0].before, sticky=True))
        slices[1].before = 0.0
    first = slices[0]
    items = (Placed(marker, x + extra - needed - first.x), Placed(first.frame))
    first.frame = Frame(first.frame.width, first.frame.height, items)
    return slices


def _kept(slices: list[Slice], box: Box, x: float, width: float, tallest: float) -> list[Slice]:
    if box.keep in FLOATING and (len(slices) == 1 or height_of(slices) < tallest):
        items, height = stacked(slices, -x)
        whole = Frame(width, height, tuple(items))
        slices = [Slice(whole, x, slices[0].element, slices[0].before, floats=box.keep)]
    elif box.keep in ("together", "next"):
        for part in slices if box.keep == "next" else slices[:-1]:
            part.sticky = True
    return slices
