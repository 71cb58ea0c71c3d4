"""Pours slices into regions of a given height: the columns of a page or of a text box."""

from dataclasses import replace
from typing import NamedTuple

from make_print.layout.sizing import SLACK
from make_print.layout.slices import Pressure, Slice, advance, closing, height_of
from make_print.model.frame import Frame, Placed

# A region is near-empty if it holds less than this share of its height.
_LITTLE = 0.12


class Queue(NamedTuple):
    """What is left of a list of slices: any floats that are waiting, then those from `at`."""

    slices: list[Slice]
    at: int = 0
    waiting: tuple[Slice, ...] = ()

    @property
    def is_empty(self) -> bool:
        return self.at >= len(self.slices) and not self.waiting

    @property
    def next(self) -> Slice:
        return self.waiting[0] if self.waiting else self.slices[self.at]


def take(
    queue: Queue, height: float, must: bool, pressure: Pressure = "some"
) -> tuple[list[Slice], Queue]:
    """As much as fits, up to any break. With `must`, a fresh region would be no better, so
    something is taken even if that parts sticky slices or overflows."""
    slices, at, waiting = queue.slices, queue.at, list(queue.waiting)
    taken: list[Slice] = []
    used = 0.0

    def add(part: Slice) -> bool:
        nonlocal used
        step = advance(taken[-1] if taken else None, part)
        foot = closing(part) if part.panels else 0.0
        if used + step + foot > height + SLACK and (taken or not must):
            return False
        taken.append(part)
        used += step
        return True

    def land_floats() -> None:
        while waiting and add(waiting[0]):
            del waiting[0]

    # Floats from the last region go on top, or after a box or table that runs on from it.
    held = bool(waiting) and _continues_a_panel(slices, at)
    if not held:
        land_floats()
    best, kept = (len(taken), at, tuple(waiting)), used
    repeats = slices[at].header if at < len(slices) else ()
    if repeats and height_of([*repeats, slices[at]]) + used <= height:
        row_role = slices[at].element.role
        panels = tuple(panel for panel in slices[at].panels if panel.role is not row_role)
        for row in repeats:
            add(replace(row, panels=panels))
    while at < len(slices) and not slices[at].is_break:
        part, count = slices[at], 1
        if part.refit:
            room = height - used - advance(taken[-1] if taken else None, part) - closing(part)
            need: Pressure = "much" if pressure == "some" and kept < height * _LITTLE else pressure
            part, count = _refitted(slices, at, room, "full" if must and not best[0] else need)
        may_wait = part.floats and not (taken and taken[-1].sticky)
        if (may_wait and waiting) or not add(part):
            if not may_wait:
                break
            waiting.append(part)
        at += count
        if held and not _continues_a_panel(slices, at):
            held = False
            land_floats()
        if not part.sticky:
            best, kept = (len(taken), at, tuple(waiting)), used
    if at == len(slices) or slices[at].is_break or (must and not best[0]):
        best = (len(taken), at, tuple(waiting))
    return taken[: best[0]], Queue(slices, *best[1:])


def _refitted(slices: list[Slice], at: int, room: float, pressure: Pressure) -> tuple[Slice, int]:
    """A slice to stand for the one at `at` and some that follow, and how many it stands for."""
    mark = slices[at]
    assert mark.refit
    frame, count = mark.refit(room, pressure)
    if mark.frame.items:
        frame = Frame(frame.width, frame.height, (Placed(mark.frame), Placed(frame)))
    is_cut = at + count < len(slices) and slices[at + count].element is mark.element
    sticky = slices[at + count - 1].sticky and not is_cut
    return replace(mark, frame=frame, sticky=sticky, refit=None), count


def _continues_a_panel(slices: list[Slice], at: int) -> bool:
    if not 0 < at < len(slices):
        return False
    this, last = slices[at], slices[at - 1]
    return this.element is last.element or bool(this.panels and this.panels[:1] == last.panels[:1])


def fill_columns(
    queue: Queue, count: int, height: float, must: bool, pressure: Pressure = "some"
) -> tuple[list[list[Slice]], Queue]:
    columns = []
    for number in range(count):
        if number and not queue.is_empty and getattr(queue.next.element, "to", "") == "column":
            queue = queue._replace(at=queue.at + 1)
        column, queue = take(queue, height, must, pressure)
        columns.append(column)
    return columns, queue


def balance(queue: Queue, count: int, columns: list[list[Slice]]) -> list[list[Slice]]:
    """The slices that `columns` holds, in columns as even as they can be."""
    total = sum(map(len, columns))
    end = fill_columns(queue, count, max(map(height_of, columns)), True)[1]
    if not (end.is_empty or end.next.is_break):
        # A table was fitted to the room that it had, and would be set otherwise in less.
        return columns
    short, tall = 0.0, max(map(height_of, columns))
    while count > 1 and total > 1 and tall - short > 1:
        middle = (short + tall) / 2
        trial, rest = fill_columns(queue, count, middle, False, "none")
        if (rest.at, rest.waiting) == (end.at, end.waiting):
            columns, tall = trial, middle
        else:
            short = middle
    return columns


def floats_to_the_ends(column: list[Slice], room: float, below_title: bool) -> list[Slice]:
    tops = [] if below_title else [part for part in column if part.floats == "top"]
    feet = [part for part in column if part.floats in ("top", "bottom") and part not in tops]
    text = (
        [part for part in column if part not in tops and part not in feet] if tops or feet else []
    )
    if not text:
        return column
    if tops:
        text[0] = replace(text[0], before=max(tops[-1].before, text[0].before))
    moved = [*tops, *text, *feet]
    return moved if height_of(moved) <= room + SLACK else column
