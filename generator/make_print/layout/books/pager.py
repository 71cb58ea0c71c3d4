"""Fills pages with slices, and places what goes at their top and foot."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import NamedTuple

from make_print.layout.books.page import Page, is_band, is_spread, notes_height, with_gap
from make_print.layout.checks import faults
from make_print.layout.regions import Queue, balance, fill_columns, floats_to_the_ends, take
from make_print.layout.sizing import SLACK
from make_print.layout.slices import Slice, height_of, stacked
from make_print.model.element import FullPage
from make_print.model.frame import Note, Shape
from make_print.model.length import Size
from make_print.model.paints.colour import Stroke
from make_print.model.shapes.geometry import Rect, line

# A heading across the columns needs room for this much text under it.
_ROOM_UNDER_HEADING = 42.0
# The most of a page that one footnote may take.
_TALLEST_NOTE = 0.4

Columns = list[list[Slice]]
# Gives the footnotes that a slice cites, each as slices.
Cited = Callable[[Slice], list[list[Slice]]]


class TextArea(NamedTuple):
    size: Size
    columns: int
    gutter: float
    keeps_tables_whole: bool = True

    @property
    def column_width(self) -> float:
        return (self.size.width - self.gutter * (self.columns - 1)) / self.columns


class Run(NamedTuple):
    """Slices that share their columns, and the margin below them."""

    area: TextArea
    queue: Queue
    margin: float


class PageTop(NamedTuple):
    """How things stood as a page was begun, so that it can be poured again."""

    pager: "Pager"
    runs: list[Run]


class Pager:
    def __init__(
        self, area: TextArea, cited: Cited | None, band_depth: Callable[[FullPage], float]
    ) -> None:
        self.area, self._cited, self._band_depth = area, cited, band_depth
        self.pages = [Page()]
        # How far the text may run past the foot of its area.
        self.overrun = 0.0
        # A picture that is written at the top of a page takes that page, and not the next.
        self.is_in_pair = False
        # What did not fit on its own page: blocks for the next one's top, and the ends of notes.
        self._blocks: list[list[Slice]] = []
        self._notes: list[Slice] = []
        self._placed: frozenset[Slice] = frozenset()
        self._gap = 0.0

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def is_left(self) -> bool:
        """The first page is a right-hand one."""
        return len(self.pages) % 2 == 0

    def fork(self) -> "Pager":
        other = copy(self)
        other.pages = [*self.pages[:-1], self.page.copy()]
        other._blocks, other._notes = self._blocks[:], self._notes[:]
        return other

    @property
    def outlook(self) -> tuple[object, ...]:
        """All that pouring more text depends on."""
        return len(self.pages), {**vars(self.fork()), "pages": self.page.copy()}

    def after(self, earlier: list[Page]) -> "Pager":
        """A copy that has those as its first pages, and copies of its own for the rest."""
        other = self.fork()
        other.pages = [*earlier, *(page.copy() for page in self.pages[len(earlier) :])]
        return other

    def pour(self, runs: Sequence[Run]) -> list[PageTop]:
        """Text with no page break in it. Gives the top of each page that the text is on."""
        tops = [PageTop(self.fork(), list(runs))]
        for index, run in enumerate(runs):
            queue = run.queue
            while not (queue := self._fill_page(queue, run.area)).is_empty:
                tops = tops if self.page.runs_on else []
                tops.append(PageTop(self.fork(), [run._replace(queue=queue), *runs[index + 1 :]]))
            self._gap = run.margin
        return tops

    def new_page(self) -> None:
        """What lies across two pages may still be waiting for a left-hand one."""
        while not self.page.is_unused:
            self._turn(is_full=False)
        self.page.runs_on = False

    def clear(self) -> None:
        """A blank page, with nothing waiting."""
        self.new_page()
        while self.page.across or self._blocks:
            self._add_page()
            self.new_page()

    def skip_page(self) -> None:
        """Leaves this page blank."""
        self.pages.append(Page())

    def cover(self, element: FullPage) -> None:
        """Gives it the next whole page, or the next two that face."""
        # Notes that run on wait for the next page of text.
        waiting = self.page.notes if not self.page.items else []
        self.page.notes = [] if waiting else self.page.notes
        self.new_page()
        while self.page.across or (is_spread(element) and not self.is_left):
            self._add_page()
            self.new_page()
        self._lay(element, waiting)
        self._land_blocks()

    def _lay(self, element: FullPage, notes: list[Slice]) -> None:
        page = self.page
        page.across = element if is_spread(element) else None
        if is_band(element):
            page.lost, page.notes = self._band_depth(element), notes
            return
        page.full, page.notes, page.runs_on = element.content, [], False
        self.pages += [Page(full=page.full, across=element)] if page.across else []
        self.pages.append(Page(notes=notes))

    def _turn(self, is_full: bool = True) -> None:
        page, width = self.page, self.area.size.width
        height = self.area.size.height + self.overrun - page.lost
        if page.is_blank:
            return
        if page.holds_only_marks and not is_full:
            page.items, page.text, page.used = [], [], 0.0
            self._land_blocks()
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
        self._add_page()
        self.page.runs_on = is_full

    def _add_page(self) -> None:
        last, goes_on = self.page, self.is_left
        self.pages.append(page := Page(across=last.across, lost=last.lost) if goes_on else Page())
        page.notes, self._notes = self._first_part(self._notes)
        self._land_blocks()

    def _land_blocks(self) -> None:
        """Whole pages keep their order, and go before the rest if one of them is a spread."""
        blocks, self._blocks = self._blocks, []
        if any(is_spread(block[0].element) for block in blocks):
            blocks.sort(key=lambda block: not isinstance(block[0].element, FullPage))
        for block in blocks:
            element, page = block[0].element, self.page
            if not isinstance(element, FullPage):
                queue = Queue(block)
                while not queue.is_empty:
                    queue = self._fill_page(queue, self.area._replace(columns=1))
                self._gap = block[0].before
            elif page.across or (is_spread(element) and (page.items or not self.is_left)):
                self._blocks.append(block)
            elif page.items:
                self.cover(element)
            else:
                self._lay(element, page.notes)

    def _first_part(self, note: list[Slice]) -> tuple[list[Slice], list[Slice]]:
        first, rest = take(Queue(note), self.area.size.height * _TALLEST_NOTE, True)
        return first, note[rest.at :]

    def _fill_page(self, queue: Queue, area: TextArea) -> Queue:
        """Gives what is left. If there is any, the page has been turned."""
        while not queue.is_empty and (queue.next.is_break or self._takes_this_page(queue.next)):
            element = queue.next.insertion[0] if queue.next.insertion else queue.next.element
            if isinstance(element, FullPage):
                self.cover(element)
            else:
                self.new_page()
            queue = queue._replace(at=queue.at + 1)
        if queue.is_empty:
            return queue
        page, count = self.page, area.columns
        top = page.used + max(self._gap, queue.next.before) if page.items else 0.0
        room = area.size.height + self.overrun - page.lost - top - page.reserved
        if page.items and count < self.area.columns and _strands_a_heading(queue, room):
            self._turn()
            return queue
        columns, rest, room = self._fill(queue, count, room, page)
        ended = rest.is_empty or rest.next.is_break
        if ended:
            columns = balance(queue, count, columns)
        width, height = area.size.width, area.size.height + self.overrun - page.lost
        for number, column in enumerate(columns):
            left = number * (area.column_width + area.gutter)
            column = floats_to_the_ends(column, room, below_title=page.opens_chapter)
            items, foot = stacked(column, left, top)
            page.items += items
            page.text += column
            page.used = max(page.used, foot if column else 0.0)
            if foot > height + SLACK and column:
                fault = faults.taller_than_page(column[-1].element, foot - height)
                page.items.append(Note(Rect(left, top, width, height), fault))
        if not ended:
            self._turn()
        return rest

    def _takes_this_page(self, part: Slice) -> bool:
        if not (part.insertion and self.page.is_blank) or self._blocks:
            return False
        block = part.insertion[0]
        return self.is_left if is_spread(block) else self.is_in_pair and isinstance(block, FullPage)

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
            if isinstance(block, FullPage):
                may_stay = is_band(block) and self.is_left and not page.across
                needs = self._band_depth(block) if may_stay else 0.0
            else:
                may_stay, needs = block.box.keep != "top", with_gap(parts)
            is_behind = any(is_spread(each[0].element) <= is_spread(block) for each in self._blocks)
            if may_stay and not is_behind:
                trial = self._fill_with_notes(queue, count, room - needs, False)
                if any(mark in column for column in trial[0]):
                    (columns, rest, used), room = trial, room - needs
                    if isinstance(block, FullPage):
                        page.across, page.lost = block, needs
                    else:
                        page.floats += parts
                    continue
            self._blocks.append(parts)
        for note in self._notes_in(columns):
            first, more = self._first_part(note)
            self._placed |= {note[0]}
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
                not notes or max(map(height_of, columns)) + notes_height(notes) <= room,
            )

        columns, rest, fits = attempt(room)
        short, tall = 0.0, room
        if fits:
            return (
                columns,
                rest,
                room - notes_height([p for n in self._notes_in(columns) for p in n]),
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


def _strands_a_heading(queue: Queue, room: float) -> bool:
    needed = height_of(queue.slices[queue.at :]) + _ROOM_UNDER_HEADING
    return queue.slices[-1].sticky and needed > room
