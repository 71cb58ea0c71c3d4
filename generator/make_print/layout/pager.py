"""Fills pages with slices, and places what goes at their top and foot."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from make_print.layout import faults
from make_print.layout.regions import Queue, balance, fill_columns, take
from make_print.layout.sizing import SLACK
from make_print.layout.slices import Slice, height_of, stacked
from make_print.model.colour import Stroke
from make_print.model.element import Break, Element, FullPage
from make_print.model.frame import Item, Note, Shape
from make_print.model.geometry import Rect, line
from make_print.model.length import Size

# A heading across the columns needs room for this much text under it.
_ROOM_UNDER_HEADING = 42.0
# The space above a page's footnotes, and the most of a page that one of them may take.
_ABOVE_NOTES, _TALLEST_NOTE = 14.0, 0.4

Columns = list[list[Slice]]
# Gives the footnotes that a slice cites, each as slices.
Cited = Callable[[Slice], list[list[Slice]]]


class TextArea(NamedTuple):
    size: Size
    columns: int
    gutter: float

    @property
    def column_width(self) -> float:
        return (self.size.width - self.gutter * (self.columns - 1)) / self.columns


class Run(NamedTuple):
    """Slices that share their columns, and the margin below them."""

    area: TextArea
    slices: list[Slice]
    margin: float


@dataclass
class Page:
    """What lies in one page's text area; or, for a full page, the element that covers it."""

    items: list[Item] = field(default_factory=list)
    used: float = 0.0
    full: Element | None = None
    opens_chapter: bool = False
    restarts_at: int = 0
    folio: str = ""
    running_head: str = ""
    # Those that led to it.
    breaks: list[Break] = field(default_factory=list)
    has_head: bool = True
    # It has no folio either.
    is_bare: bool = False
    # The share of its spare room that goes above its text.
    sinks: float = 0.0
    # What waits to go at its foot.
    floats: list[Slice] = field(default_factory=list)
    notes: list[Slice] = field(default_factory=list)

    @property
    def is_blank(self) -> bool:
        return not self.items and not self.notes and self.full is None

    @property
    def reserved(self) -> float:
        return _with_gap(self.floats) + _notes_height(self.notes)


def _with_gap(slices: list[Slice]) -> float:
    return height_of(slices) + slices[0].before if slices else 0.0


def _notes_height(notes: list[Slice]) -> float:
    return height_of(notes) + _ABOVE_NOTES if notes else 0.0


class Pager:
    def __init__(self, area: TextArea, cited: Cited | None) -> None:
        self._area, self._cited = area, cited
        self._pages = [Page()]
        # What did not fit on its own page: blocks for the next one's top, and the ends of notes.
        self._blocks: list[list[Slice]] = []
        self._notes: list[Slice] = []
        self._placed: set[Slice] = set()
        self._gap = 0.0

    def pour(self, runs: list[Run]) -> list[Page]:
        for area, slices, margin in runs:
            self._run(Queue(slices), area)
            self._gap = margin
        self._clear_page()
        return self._pages[:-1] or self._pages

    def _turn(self, is_full: bool = True) -> None:
        page, (width, height) = self._pages[-1], self._area.size
        if page.is_blank:
            return
        if page.floats:
            top = height - page.reserved if is_full else page.used
            page.items += stacked(page.floats, 0.0, top + page.floats[0].before)[0]
        if page.notes:
            top, pen = (
                height - height_of(page.notes),
                Stroke(page.notes[0].element.style.colour, 0.4),
            )
            page.items.append(Shape(line(0.0, top - 5, width / 4, top - 5), None, pen))
            page.items += stacked(page.notes, 0.0, top)[0]
        self._pages.append(page := Page())
        page.notes, self._notes = self._first_part(self._notes)
        blocks, self._blocks = self._blocks, []
        for block in blocks:
            self._run(Queue(block), self._area._replace(columns=1))
            self._gap = block[0].before

    def _clear_page(self) -> None:
        while not self._pages[-1].is_blank:
            self._turn(is_full=False)

    def _first_part(self, note: list[Slice]) -> tuple[list[Slice], list[Slice]]:
        first, rest = take(Queue(note), self._area.size.height * _TALLEST_NOTE, True)
        return first, note[rest.at :]

    def _run(self, queue: Queue, area: TextArea) -> None:
        (width, height), count = area.size, area.columns
        while not queue.is_empty:
            if queue.next.is_break:
                self._break(queue.next.element)
                queue = queue._replace(at=queue.at + 1)
                continue
            page = self._pages[-1]
            top = page.used + max(self._gap, queue.next.before) if page.items else 0.0
            room = height - top - page.reserved
            if page.items and count < self._area.columns and _strands_a_heading(queue, room):
                self._turn()
                continue
            columns, rest, room = self._fill(queue, count, room, page)
            ended = rest.is_empty or rest.next.is_break
            if ended:
                columns = balance(queue, count, columns)
            for number, column in enumerate(columns):
                left = number * (area.column_width + area.gutter)
                column = _floats_to_the_ends(column, room, below_title=page.opens_chapter)
                items, foot = stacked(column, left, top)
                page.items += items
                page.used = max(page.used, foot if column else 0.0)
                if foot > height + SLACK and column:
                    fault = faults.taller_than_page(column[-1].element, foot - height)
                    page.items.append(Note(Rect(left, top, width, height), fault))
            queue = rest
            if not ended:
                self._turn()

    def _fill(
        self, queue: Queue, count: int, room: float, page: Page
    ) -> tuple[Columns, Queue, float]:
        """The most text that fits with its footnotes. Wide floats go at the foot if they fit."""
        must = page.is_blank
        columns, rest, used = self._fill_with_notes(queue, count, room, must)
        for mark in [part for column in columns for part in column if part.insertion]:
            assert mark.insertion
            block, parts = mark.insertion
            if not parts or not any(mark in column for column in columns):
                continue
            less = room - _with_gap(parts)
            if not (self._blocks or isinstance(block, FullPage) or block.box.keep == "top"):
                trial = self._fill_with_notes(queue, count, less, False)
                if any(mark in column for column in trial[0]):
                    (columns, rest, used), room = trial, less
                    page.floats += parts
                    continue
            self._blocks.append(parts)
        for note in self._notes_in(columns):
            first, more = self._first_part(note)
            self._placed.add(note[0])
            if self._notes:
                self._notes += note
            else:
                page.notes += first
                self._notes += more
        return columns, rest, used

    def _fill_with_notes(
        self, queue: Queue, count: int, room: float, must: bool
    ) -> tuple[Columns, Queue, float]:
        def attempt(height: float) -> tuple[Columns, Queue, bool]:
            columns, rest = fill_columns(queue, count, height, must)
            notes = [part for note in self._notes_in(columns) for part in self._first_part(note)[0]]
            return (
                columns,
                rest,
                not notes or max(map(height_of, columns)) + _notes_height(notes) <= room,
            )

        columns, rest, fits = attempt(room)
        short, tall = 0.0, room
        if fits:
            return (
                columns,
                rest,
                room - _notes_height([p for n in self._notes_in(columns) for p in n]),
            )
        while tall - short > 1:
            middle = (short + tall) / 2
            short, tall = (middle, tall) if attempt(middle)[2] else (short, middle)
        return *attempt(short)[:2], short

    def _notes_in(self, columns: Columns) -> list[list[Slice]]:
        """Those not yet printed."""
        if self._cited is None:
            return []
        notes = (note for column in columns for part in column for note in self._cited(part))
        return list({note[0]: note for note in notes if note[0] not in self._placed}.values())

    def _break(self, element: Element) -> None:
        if isinstance(element, FullPage):
            # Notes that run on wait for the next page of text.
            waiting = self._pages[-1].notes if not self._pages[-1].items else []
            self._pages[-1].notes = [] if waiting else self._pages[-1].notes
            self._clear_page()
            self._pages[-1].full = element.content
            self._pages.append(Page(notes=waiting))
        elif isinstance(element, Break):
            self._clear_page()
            # Page 1 is a right-hand page, and so is every odd folio.
            side = ("left", "right")[element.folio % 2] if element.folio else element.to
            if side == ("right", "left")[len(self._pages) % 2]:
                self._pages.append(Page())
            self._pages[-1].opens_chapter |= element.opens
            self._pages[-1].restarts_at = element.folio
            self._pages[-1].breaks.append(element)


def _strands_a_heading(queue: Queue, room: float) -> bool:
    needed = height_of(queue.slices[queue.at :]) + _ROOM_UNDER_HEADING
    return queue.slices[-1].sticky and needed > room


def _floats_to_the_ends(column: list[Slice], room: float, below_title: bool) -> list[Slice]:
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
