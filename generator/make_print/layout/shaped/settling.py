"""Lays out a face again until its texts agree with what is round them and with each other.

A text learns what overlaps it only once all is placed, and making way may move it in turn.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from make_print.layout.shaped.placings import Placing, placings
from make_print.layout.shaped.room import Boundary, Labour, Room
from make_print.layout.shaped.rooms import Rooms
from make_print.layout.shaped.shapes import spill
from make_print.layout.shaped.size_groups import SizeGroup, size_groups
from make_print.layout.shaped.ties import Idle
from make_print.layout.sizing import SLACK
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Container, Element, Flow, children_of
from make_print.model.frame import Frame, Note, Overflow
from make_print.model.shapes.geometry import Rect
from make_print.model.walk import find_all

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

_MOST_PASSES = 30
# In lines: how much taller a text may get in one pass. One that rises as it grows may then be
# clear of what was in its way, and need no more.
_GROWTH = 1.01
# In points: what is this near the end of a line leaves no room for a word there.
_NEARLY = 20.0


def settled(layout: "Layout", root: Element, width: float, height: float | None) -> Frame:
    return _Settling(layout, _unshared(root, set()), width, height).frame()


class _Settling:
    def __init__(self, layout: "Layout", root: Element, width: float, height: float | None) -> None:
        self._layout, self._root, self._size = layout, root, (width, height)
        self._lineages = dict(_lineages([root]))
        # A text that was still moving in the last pass.
        self._restless: Flow | None = None

    def frame(self) -> Frame:
        layout = self._layout
        layout.labour = Labour(self._root.place)
        plain = self._lay()
        for holder, distance in Rooms(layout.cut, layout.labour).drops(plain):
            if distance:
                layout.drops[holder.element] = distance
                layout.forget({*holder.lineage})
        groups = size_groups(self._lineages, layout.ties.held) if layout.shrinks else []
        frame = self._shrunk(groups)
        return frame._replace(items=(*frame.items, *self._notes(frame, groups)))

    def _lay(self) -> Frame:
        return self._layout.lay(self._root, *self._size)

    def _again(self, rooms: dict[Flow, Room]) -> Frame:
        layout = self._layout
        changed = (*layout.rooms, *rooms, *layout.sizes)
        layout.rooms = rooms
        layout.forget({each for text in changed for each in self._lineages[text]})
        return self._lay()

    def _in_rooms(self) -> Frame:
        layout, finder = self._layout, Rooms(self._layout.cut, self._layout.labour)
        frame = self._again({})
        for _ in range(_MOST_PASSES):
            rooms, self._restless = {}, None
            for text, boundaries in finder.of(frame):
                flow = text.element
                assert isinstance(flow, Flow)
                # One that has moved clear keeps the height with which it did.
                if (before := layout.rooms.get(flow)) or boundaries:
                    self._lineages.setdefault(flow, text.lineage)
                    rooms[flow] = room = self._room(text, boundaries, before)
                    is_same = before and (before.boundaries, before.wider) == (
                        boundaries,
                        room.wider,
                    )
                    if not (before and is_same and room.least < before.most - SLACK):
                        self._restless = flow
            if not self._restless:
                break
            frame = self._again(rooms)
        return frame

    def _room(self, text: Placing, boundaries: tuple[Boundary, ...], before: Room | None) -> Room:
        box, style, area = text.element.box, text.element.style, text.inner[0]
        own = self._layout.measured(text.element, text.width) - box.padding.top - box.padding.bottom
        most = (own if own > 0 else area.height) + style.size * style.leading * _GROWTH
        wider = _covered_end(text, boundaries) if text.hugs else 0.0
        # It never gets smaller again, or it might rise and fall for ever.
        if before:
            return Room(boundaries, max(own, 0.0), most, max(wider, before.wider))
        return Room(boundaries, 0.0, most, wider)

    def _shrunk(self, groups: list[SizeGroup]) -> Frame:
        """With each group at the largest of its steps that fits, or else at its last. They are
        all tried at once, so that none gives way for another."""
        steps = dict.fromkeys(groups, 0)
        frame, strained = self._at(steps)
        # The step that is known to be too large, and one that fits or is the last.
        bounds = {group: (0, len(group.scales) - 1) for group in strained}
        while wide := {group for group, (large, small) in bounds.items() if small - large > 1}:
            steps |= {group: math.ceil(sum(pair) / 2) for group, pair in bounds.items()}
            strained = self._at(steps)[1]
            for group in wide:
                (large, small), step = bounds[group], steps[group]
                bounds[group] = (step, small) if group in strained else (large, step)
        later = {group: small for group, (_, small) in bounds.items()}
        # One may have fitted only while its neighbour was tried at too small a size.
        while later:
            steps |= later
            frame, strained = self._at(steps)
            later = {each: steps[each] + 1 for each in strained if each.scales[steps[each] + 1 :]}
        for group, step in steps.items():
            self._layout.ties.taken |= group.taken(step)
        return frame

    def _at(self, steps: dict[SizeGroup, int]) -> tuple[Frame, list[SizeGroup]]:
        """With it come the groups that overflow, make a box too tall, or have a word cut."""
        layout = self._layout
        for group, step in steps.items():
            layout.sizes |= group.sizes(step)
        frame = self._in_rooms()
        if not steps:
            return frame, []
        notes = (note.about for note, _ in find_all(frame, Note))
        full = {each.element for each in notes if type(each) is Overflow and each.way != "wide"}
        for text in placings(frame):
            flow = text.element
            if isinstance(flow, Flow) and flow in layout.sizes and not flow.box.along:
                width = text.inner[0].width * flow.style.size / layout.sizes[flow]
                full |= {flow} if layout.cuts_a_word(flow, width) else set()
        return frame, [
            group
            for group in steps
            if any(not full.isdisjoint(self._lineages[text]) for text in group.texts)
        ]

    def _notes(self, frame: Frame, groups: list[SizeGroup]) -> list[Note]:
        layout, finder = self._layout, Rooms(self._layout.cut, self._layout.labour)
        notes = [spill(element, run) for element, run in finder.strays(frame)]
        uses = [("avoid", each.element, used) for each, used in finder.avoided(frame)]
        uses += [use for group in groups for use in group.uses(layout.cut is not None)]
        layout.ties.used |= {Idle(name, element.place) for name, element, used in uses if used}
        for name, element, _ in uses:
            # In a loop, one tag makes several boxes.
            if (idle := Idle(name, element.place)) not in layout.ties.used:
                layout.ties.idle[idle] = idle.warning(element is self._root)
        # A deck first looks at its other cards.
        if not layout.cut:
            notes += (Note(Rect(0.0, 0.0, 0.0, 0.0), each) for each in layout.ties.idle.values())
        overflows = any(type(note.about) is Overflow for note, _ in find_all(frame, Note))
        if self._restless and not overflows:
            message = "this text moves whenever it makes way, so it may not be clear"
            place = self._restless.place
            notes.append(
                Note(frame.rect, Diagnostic("warning", message, place, "give it a `height`"))
            )
        return notes


def _lineages(lineage: list[Element]) -> Iterator[tuple[Element, list[Element]]]:
    """Each element, with those that hold it and itself. An `optional` one may not be placed yet."""
    yield lineage[-1], lineage
    for child in children_of(lineage[-1]):
        yield from _lineages([*lineage, child])


def _covered_end(text: Placing, boundaries: tuple[Boundary, ...]) -> float:
    """How much obstacles take from the end of its box that stays put as it widens."""
    box, width = text.element.box, text.inner[0].width
    near = [each.path.bounds.grown(each.gap) for each in boundaries if not each.holds]
    if box.right is not None and box.x is None:
        taken = [width - each.left for each in near if each.right > width - _NEARLY]
    else:
        taken = [each.right for each in near if each.left < _NEARLY]
    return math.ceil(max([0.0, *taken]))


def _unshared(element: Element, seen: set[Element]) -> Element:
    """A tag in a loop may give one element many times, and each needs a room of its own."""
    if isinstance(element, Container):
        children = [_unshared(child, seen) for child in element.children]
        element = element if children == element.children else replace(element, children=children)
    element = replace(element, laid=None) if element in seen else element
    seen.add(element)
    return element
