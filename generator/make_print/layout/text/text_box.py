"""Text in a box of its own, shrunk if need be."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from make_print.layout.checks import faults
from make_print.layout.regions import Queue, balance, fill_columns
from make_print.layout.sizing import DOWN, SLACK
from make_print.layout.slices import Slice, height_of, stacked
from make_print.model.element import Flow, paragraphs_in
from make_print.model.frame import Frame, Item, Placed
from make_print.model.shapes.geometry import Matrix, Rect

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

SIZE_STEP = 0.25
# The columns at a size, the share of them that does not fit, and their height before scaling.
_Attempt = tuple[list[list[Slice]], float, float]


def text_box(
    layout: "Layout", flow: Flow, width: float, height: float | None
) -> tuple[list[Item], float]:
    """Most cards have only plain boxes, so the code for the others is imported when needed."""
    if flow.box.along:
        from make_print.layout.text.curved_text import curved_text

        return curved_text(layout, flow, width, height)
    if layout.rooms and flow in layout.rooms:
        from make_print.layout.shaped.box import shaped_box

        return shaped_box(layout, flow, width, height)
    return plain_box(layout, flow, width, height)


def plain_box(
    layout: "Layout", flow: Flow, width: float, height: float | None
) -> tuple[list[Item], float]:
    """Shrinking sets the text in a larger box and scales that down, so no word is shaped twice."""
    box, style = flow.box, flow.style
    most = box.lines and most_lines(flow)
    if most and height is None:
        # Shrunk to keep to its lines, it still takes the room of full-sized ones.
        height = height_of(layout.slices(flow, width)[:most])

    tried: dict[float, _Attempt] = {}

    def attempt(size: float) -> _Attempt:
        columns = _columns(layout, flow, width * style.size / size)
        lines = len(columns[0])
        tallest = max(map(height_of, columns)) if len(columns) > 1 else height_of(columns[0])
        needed = tallest * size / style.size
        over = 0.0 if height is None or needed <= height + SLACK else 1 - height / needed
        tried[size] = columns, max(over, 1 - most / lines) if most and lines else over, tallest
        return tried[size]

    def fits(size: float) -> bool:
        return not attempt(size)[1] and not layout.cuts_a_word(flow, width * style.size / size)

    size = size_for(layout, flow, fits)
    (columns, over, tallest), scale = tried.get(size) or attempt(size), size / style.size
    needed = tallest * scale
    spare = (height or 0.0) - needed
    top = spare * share_above(flow) if spare > 0.0 else 0.0
    if over and box.height and height is not None:
        from make_print.layout.text.snug_lines import is_snug

        if is_snug(layout, flow, width, height):
            over, top = 0.0, (height - needed) / 2
    pitch = (width / scale + box.gap) / len(columns)
    items: list[Item] = [flow.anchor] if flow.anchor else []
    for number, column in enumerate(columns):
        items += stacked(column, number * pitch, top / scale)[0]
    items = reduced(items, width, needed, scale)
    if over:
        lines = math.ceil(over * sum(map(len, columns)) - 1e-6)
        area = Rect(0.0, 0.0, width, height or needed)
        items.append(faults.too_long(flow, over, lines, size, area))
    return items, needed if height is None else height


def size_for(layout: "Layout", flow: Flow, fits: Callable[[float], bool]) -> float:
    """The size that it shares with other texts, or the largest that fits, or else its least."""
    box, style = flow.box, flow.style
    if layout.sizes and flow in layout.sizes:
        return layout.sizes[flow]
    size = style.size
    if box.fit == "shrink" and (layout.shrinks or box.lines) and not fits(size):
        large, small = 0, max(math.ceil((size - style.min_size) / SIZE_STEP), 0)
        while small - large > 1:
            middle = (large + small) // 2
            large, small = (large, middle) if fits(size - middle * SIZE_STEP) else (middle, small)
        size = min(max(size - small * SIZE_STEP, style.min_size), size)
    return size


def reduced(items: list[Item], width: float, height: float, scale: float) -> list[Item]:
    """What was set in a larger box, scaled to one of this size."""
    if scale == 1:
        return items
    frame = Frame(width / scale, height / scale, tuple(items))
    return [Placed(frame, matrix=Matrix(scale, 0, 0, scale))]


def share_above(flow: Flow) -> float:
    """Of the height that it has to spare."""
    return DOWN.get(flow.box.valign or ("middle" if flow.box.lines else "top"), 0.0)


def most_lines(flow: Flow) -> int:
    """A line break in a cell asks for another line, whatever the template allows."""
    if not flow.box.lines:
        return 0
    paragraphs = list(paragraphs_in(flow))
    spans = (span for paragraph in paragraphs for span in paragraph.spans)
    breaks = sum([span.text.count("\n") for span in spans if span.value is not None])
    return max(flow.box.lines, breaks and breaks + len(paragraphs))


def column_width(flow: Flow, width: float) -> float:
    count = len(flow.box.columns) or 1
    return (width - flow.box.gap * (count - 1)) / count


def _columns(layout: "Layout", flow: Flow, width: float) -> list[list[Slice]]:
    slices, count = layout.slices(flow, width), len(flow.box.columns)
    if count < 2:
        return [slices]
    queue = Queue(slices)
    columns, rest = fill_columns(queue, count, math.inf, True)
    if not rest.is_empty:
        # Breaks that a box cannot honour are passed over.
        queue = Queue([part for part in slices if not part.is_break])
        columns = fill_columns(queue, count, math.inf, True)[0]
    return balance(queue, count, columns)
