"""Asks a block that can be set in several ways, as a table can, for the one that suits a page."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from make_print.layout.slices import Pressure, Slice, height_of
from make_print.model.frame import Frame, Placed

# More lines than a column holds.
_FURTHEST = 150


def refitted(
    slices: Sequence[Slice], at: int, room: float, pressure: Pressure
) -> tuple[Slice, int]:
    """A slice to stand for the one at `at` and some that follow, and how many it stands for."""
    mark = slices[at]
    assert mark.refit
    frame, count, may_wait = mark.refit(room, pressure)
    if mark.frame.items:
        frame = Frame(frame.width, frame.height, (Placed(mark.frame), Placed(frame)))
    after = slices[at + count : at + count + _FURTHEST]
    is_cut = bool(after) and after[0].element is mark.element
    sticky = slices[at + count - 1].sticky and not is_cut
    # It lets only the text of its own section go ahead, and only if that fills the hole.
    ahead = list(takewhile(_is_plain_text, after))
    waits = may_wait and len(mark.panels) == 1 and not sticky and height_of(ahead) >= room
    floats = "float" if waits and not mark.frame.items else ""
    return replace(mark, frame=frame, sticky=sticky, floats=floats, refit=None), count


def _is_plain_text(part: Slice) -> bool:
    kept = (box.keep for box in (part.element.box, *(panel.box for panel in part.panels)))
    return not (part.is_break or part.refit or part.header) and all(keep == "no" for keep in kept)
