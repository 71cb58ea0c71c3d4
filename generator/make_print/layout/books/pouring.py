"""Takes a book from one page break to the next: sides, facing pairs and each passage's end."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from make_print.layout.books.page import Page
from make_print.layout.books.pager import Pager, Run
from make_print.layout.books.pulling_back import (
    Leeway,
    is_scant,
    lines_on,
    pulled_back,
    scant_fault,
)
from make_print.layout.regions import Queue
from make_print.model.breaks import PAIR_END, PAIR_START, SIDES
from make_print.model.diagnostic import Diagnostic, counted
from make_print.model.element import Break, Element, FullPage
from make_print.model.length import MM

# By a passage's number: all that its pages came of in the last pass, and how it left the pager.
PouredPassages = dict[int, tuple[object, Pager]]


class Pouring:
    def __init__(
        self, pager: Pager, leeway: Leeway | None, pitch: float, poured: PouredPassages
    ) -> None:
        """With no `leeway`, a near-empty page is let be. `pitch` is that of the text's lines."""
        self._pager, self._leeway, self._pitch = pager, leeway, pitch
        self._poured = poured
        # The pairs that are open, and the index of the outermost one's left-hand page.
        self._pairs: list[Break] = []
        self._pair_at = 0
        # The index of the last page whose side was asked for by a break of its own.
        self._sided = -1

    def pages(self, runs: Sequence[Run]) -> list[Page]:
        for number, (passage, ending) in enumerate(_passages(runs, self._pager.area.columns)):
            self._passage(number, passage)
            if isinstance(ending, FullPage):
                self._pager.cover(ending)
            elif isinstance(ending, Break):
                self._break(ending)
        self._pager.clear()
        pages = self._pager.pages[:-1] or self._pager.pages
        for last, page in pairwise(pages):
            if page.across and last.is_blank and not page.breaks:
                page.faults.append(_blank_before(page.across))
            if page.across and page.across is last.across and last.is_unused and page.is_unused:
                message = "no text is left in its chapter for the two pages that this runs across"
                hint = "write it earlier, or remove `.top` or `.bottom` for it to fill them"
                page.faults.append(Diagnostic("warning", message, page.across.place, hint))
        return pages

    @property
    def _index(self) -> int:
        return len(self._pager.pages) - 1

    def _passage(self, number: int, runs: list[Run]) -> None:
        """In a later pass, most passages are as they were and start where they did."""
        tightens, earlier = self._leeway and self._leeway.tightens, self._pager.pages[:-1]
        given = (self._pager.outlook, runs, tightens, bool(self._pairs), self._pair_at)
        if (known := self._poured.get(number)) and known[0] == given:
            self._pager = known[1].after(earlier)
        else:
            self._pour(runs)
            self._poured[number] = (given, self._pager.after(earlier))

    def _pour(self, runs: list[Run]) -> None:
        first, leeway, pitch, area = self._index, self._leeway, self._pitch, self._pager.area
        tops = self._pager.pour(runs)
        if not leeway:
            return
        is_last_scant = is_scant(self._pager.page, pitch, area)
        tighter = pulled_back(self._pager, tops, leeway, pitch) if is_last_scant else None
        self._pager = tighter or self._pager
        # An earlier one is left so by a tall block that had to move on. A pair has its own fault.
        for page in self._pager.pages[first : self._pair_at + 2 if self._pairs else None]:
            if is_scant(page, pitch, area):
                page.items.append(scant_fault(page, pitch, area, leeway))
        if tighter:
            # Its foot is settled now, before the next passage has the usual depth again.
            tighter.new_page()
            tighter.overrun = 0.0

    def _break(self, element: Break) -> None:
        pager, to = self._pager, element.to
        if to == PAIR_END:
            self._end_pair()
            return
        # A break that was written for this very page outranks the book's `start`.
        is_settled = self._pairs or (self._index == self._sided and pager.page.is_blank)
        side = "left" if to == PAIR_START else to if to in SIDES else ""
        if to == PAIR_START and self._pairs:
            message = "this facing pair is inside another, so it has no effect"
            pager.page.faults.append(Diagnostic("warning", message, element.place, "remove one"))
            self._pairs.append(element)
            if not element.opens:
                return
            side = ""
        elif element.opens and is_settled and to != PAIR_START:
            side = ""
        elif element.folio % 2 and not side:
            # Page 1 is a right-hand page, and so is every odd folio. An even one adds no blank.
            side = "right"
        if side or (element.opens and not (self._pairs and pager.page.is_unused)):
            pager.clear()
        else:
            pager.new_page()
        if side and pager.is_left != (side == "left"):
            pager.skip_page()
        if side and not element.opens:
            self._sided = self._index
        pager.page.opens_chapter |= element.opens
        pager.page.breaks.append(element)
        self._restart(element)
        if to == PAIR_START and not self._pairs:
            self._pairs, self._pair_at, pager.is_in_pair = [element], self._index, True

    def _restart(self, element: Break) -> None:
        page, folio = self._pager.page, element.folio
        if folio % 2 and self._pager.is_left:
            message = f"this chapter starts on a left-hand page, so it is page {folio + 1}"
            hint = f"odd numbers are right-hand pages: write `folio={folio + 1}`, or `start=right`"
            page.faults.append(Diagnostic("note", message, element.place, hint))
            folio += 1
        elif folio and not folio % 2 and not self._pager.is_left:
            message = f"this chapter is page {folio}, an even number on a right-hand page"
            hint = "give its heading `start=left` too"
            page.faults.append(Diagnostic("note", message, element.place, hint))
        page.restarts_at = folio or page.restarts_at

    def _end_pair(self) -> None:
        start, pager = self._pairs.pop(), self._pager
        if self._pairs:
            return
        pager.clear()
        pager.is_in_pair = False
        pages = pager.pages[self._pair_at : -1]
        if len(pages) > 2:
            pages[0].faults.append(self._too_long(start, pages))
        elif len(pages) < 2:
            message = (
                f"this facing pair {'fills one page, so the other is' if pages else 'is'} blank"
            )
            hint = "put `\\page` where its right-hand page should start, or add to it"
            pager.pages[self._pair_at].faults.append(Diagnostic("note", message, start.place, hint))
            for _ in range(2 - len(pages)):
                pager.skip_page()

    def _too_long(self, start: Break, pages: list[Page]) -> Diagnostic:
        area = self._pager.area
        whole = area.size.height * area.columns / self._pitch
        over = pages[2:]
        lines = sum([whole if page.full else lines_on(page, self._pitch, area) for page in over])
        if all(page.full for page in over):
            excess = counted(len(over), "whole page")
        else:
            depth = lines * self._pitch / area.columns / MM
            excess = f"about {counted(max(round(lines), 1), 'line')} ({math.ceil(depth)} mm)"
        message = f"this facing pair takes {len(pages)} pages: it is too long by {excess}"
        hint = "cut some text, make a picture smaller, or move a part out of the pair"
        return Diagnostic("warning", message, start.place, hint)


def _blank_before(spread: FullPage) -> Diagnostic:
    message = "this starts on a left-hand page, so the page before it is blank"
    hint = "write it earlier in its chapter, so that text can fill that page"
    if spread.box.keep == "no":
        hint = 'to let the text go on first, give a <page> keep="float", or remove `.here`'
    return Diagnostic("note", message, spread.place, hint)


def _passages(runs: Sequence[Run], columns: int) -> Iterator[tuple[list[Run], Element | None]]:
    """The text up to each break that ends a page, and that break."""
    passage: list[Run] = []
    for run in runs:
        slices, start = run.queue.slices, 0
        has_columns = max(columns, run.area.columns) > 1
        for at, part in enumerate(slices):
            if part.is_break and not (has_columns and getattr(part.element, "to", "") == "column"):
                yield [*passage, run._replace(queue=Queue(slices[start:at]))], part.element
                passage, start = [], at + 1
        passage.append(run._replace(queue=Queue(slices[start:])))
    yield passage, None
