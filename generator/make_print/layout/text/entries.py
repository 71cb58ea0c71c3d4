"""Sets what is filled in on a field's writing lines, or in a tick's box."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from make_print.layout.checks import faults
from make_print.layout.text.text_box import SIZE_STEP
from make_print.model.element import Flow, LineArt
from make_print.model.forms import tick_mark, typed_size
from make_print.model.frame import ENTRY, Field, Frame, Item, Placed, Shape
from make_print.model.paints.colour import Stroke
from make_print.model.shapes.geometry import Matrix

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

# In points: from this size down, a writing line may hold several lines of text.
_CLOSE_SET = 9.0
_CLOSEST_LEADING = 1.12
# In ems: how far a line stands clear of its rule. In points: the margin that viewers leave.
_LIFT, _INSET = 0.1, 2.0


def with_entry(layout: "Layout", figure: LineArt, items: list[Item]) -> list[Item]:
    """The figure's items, with its field in a frame that also shows the value."""
    return [
        Placed(_entry(layout, figure, item._replace(value=figure.value)))
        if type(item) is Field
        else item
        for item in items
    ]


def _entry(layout: "Layout", figure: LineArt, field: Field) -> Frame:
    colour, (_, _, width, height) = figure.style.colour, field.rect
    if figure.entry:
        items = _written(layout, figure.entry, field, bool(figure.box.pen))
    else:
        path, weight = tick_mark(width, height)
        items = [field, Shape(path, None, Stroke(colour, weight, cap=1, join=1))]
    return Frame(width, height, tuple(items), role=ENTRY)


def _written(layout: "Layout", words: Flow, field: Field, is_ruled: bool) -> list[Item]:
    style, (_, _, width, height) = words.style, field.rect
    pitch, room = height / field.lines, max(width - 2 * _INSET, 1.0)
    for size in _sizes(typed_size(height, field.lines), style.min_size):
        scale = size / style.size
        lines = layout.slices(words, room / scale)
        most = max(int(pitch / size / _CLOSEST_LEADING), 1) if size <= _CLOSE_SET else 1
        over = len(lines) - most * field.lines
        if over <= 0 and not layout.cuts_a_word(words, room / scale):
            break
    to_a_rule = min(math.ceil(len(lines) / field.lines), most)
    step, tall = pitch / to_a_rule, size * style.leading
    if field.lines == 1:
        step = min(step, tall)
    # Where the first line's share of the height ends.
    foot = step if field.lines > 1 else height - step * (to_a_rule - 1)
    if is_centred := field.lines == 1 and not is_ruled:
        foot -= (height - step * to_a_rule) / 2
    elif to_a_rule == 1:
        foot -= min(_LIFT * size, max(pitch - tall, 0.0))
    count, shrunk = field.lines * to_a_rule, Matrix(scale, 0.0, 0.0, scale)
    is_close_set = to_a_rule > 1 or is_centred
    items: list[Item] = [field._replace(lines=count, size=size, is_close_set=is_close_set)]
    for number, line in enumerate(lines[:count]):
        top = foot + number * step - line.frame.height * scale
        items.append(Placed(line.frame._replace(role=None), _INSET + line.x * scale, top, shrunk))
    if over > 0:
        items.append(faults.value_too_long(words, over, size, field.rect))
    return items


def _sizes(largest: float, least: float) -> Iterator[float]:
    size = max(largest, SIZE_STEP)
    while size > least:
        yield size
        size = math.ceil(size / SIZE_STEP - 1) * SIZE_STEP
    yield min(least, max(largest, SIZE_STEP))
