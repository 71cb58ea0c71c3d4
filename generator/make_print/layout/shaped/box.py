"""Text in a box of its own that a shape or an obstacle takes part of, shrunk if need be."""

import math
from typing import TYPE_CHECKING

from make_print.layout.checks import faults
from make_print.layout.checks.survey import Survey, body_of
from make_print.layout.shaped.room import Room
from make_print.layout.shaped.text import ShapedText, largest_rectangle
from make_print.layout.sizing import SLACK
from make_print.layout.slices import height_of, stacked
from make_print.layout.text.text_box import most_lines, plain_box, reduced, share_above, size_for
from make_print.model.element import Flow
from make_print.model.frame import Frame, Item, Note, Overflow, Placed
from make_print.model.shapes.geometry import Rect
from make_print.model.shapes.reflection import reflected, reflection_in

if TYPE_CHECKING:
    from make_print.layout.engine import Layout


def shaped_box(
    layout: "Layout", flow: Flow, width: float, height: float | None
) -> tuple[list[Item], float]:
    room, full, most = layout.rooms[flow], flow.style.size, most_lines(flow)
    if flow.box.columns[1:]:
        return _in_columns(layout, flow, room, width, height)
    key = (flow, room.boundaries, width)
    text = layout.shaped.get(key) or layout.shaped.setdefault(key, ShapedText(layout, *key))

    def size_within(limit: float) -> tuple[float, bool]:
        def fits(size: float) -> bool:
            scale = size / full
            return not (text.lines_over(scale, limit, most) or text.set(scale).cut_a_word)

        return (size := size_for(layout, flow, fits)), fits(size)

    if most and height is None:
        # It would sooner shrink within the height of its lines than move down for more width.
        plain = layout.slices(flow, width)
        count = min(max(len(plain), len(text.set(1.0).slices)), most)
        usual = height_of(plain[:count]) + max(count - len(plain), 0) * full * flow.style.leading
        height = usual if room.least <= usual and size_within(usual)[1] else None
    size = size_within(math.inf if height is None else height)[0]
    scale = size / full
    is_refused = text.lines_over(scale, math.inf if height is None else height, most)
    if is_refused and len(layout.slices(flow, width)) == 1:
        plain_items, own = plain_box(layout, flow, width, height)
        plain_frame = Frame(width, own, tuple(plain_items))
        if flow.box.is_rtl:
            # The room is seen from the right, but the letters of a line are where they will print.
            plain_frame = Frame(
                width, own, (Placed(reflected(plain_frame), matrix=reflection_in(width)),)
            )
        if _keeps_to(room, Survey(plain_frame)):
            return plain_items, own
    if height is None:
        height = max(min(text.foot(scale), room.most), room.least)
    top = text.top_for(scale, height, most, share_above(flow))
    slices = text.set(scale, top).slices
    items: list[Item] = [flow.anchor] if flow.anchor else []
    items = reduced(items + stacked(slices, 0.0, top / scale)[0], width, height, scale)
    if over := text.lines_over(scale, height, most, top):
        note = faults.too_long(flow, over / len(slices), over, size, Rect(0.0, 0.0, width, height))
        is_own_fault = height + SLACK < size * flow.style.leading
        items.append(note if is_own_fault else _blaming(note, room))
    return items, height


def _keeps_to(room: Room, survey: Survey) -> bool:
    """A line that is inside a box's shape is not refused for coming near its edge."""
    edges = [each._replace(gap=max(each.gap - each.spare, 0.0)) for each in room.boundaries]
    runs = (*survey.runs, *survey.icons)
    bodies = (run.matrix.bounds(body_of(run.text, 0.65)) for run in runs)
    return not survey.notes and all(edge.allows(body) for body in bodies for edge in edges)


def _in_columns(
    layout: "Layout", flow: Flow, room: Room, width: float, height: float | None
) -> tuple[list[Item], float]:
    is_given = height is not None
    if height is None:
        height = max(plain_box(layout, flow, width, None)[1], room.least)
    area = largest_rectangle(room.boundaries, width, height)
    if not area.width:
        area = Rect(0.0, 0.0, width, 0.0)
    items, _ = plain_box(layout, flow, area.width, area.height)
    if items and type(last := items[-1]) is Note:
        items[-1] = _blaming(last, room)
        height = height if is_given else room.most
    return [Placed(Frame(area.width, area.height, tuple(items)), area.left, area.top)], height


def _blaming(note: Note, room: Room) -> Note:
    """Its box may look large enough, so the message says what takes the room."""
    assert isinstance(note.about, Overflow)
    is_shaped = any(each.holds for each in room.boundaries)
    where = "for the room in its shape" if is_shaped else "for the room beside what it avoids"
    problem = note.about.problem.replace("for its box", where)
    return note._replace(about=note.about._replace(problem=problem))
