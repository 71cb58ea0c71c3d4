"""Pours a book or sheet in large print.

Its text is set in a small area and scaled up, so that figures keep in proportion with it. Its
master and whole pages are set at about the size that they were drawn for, and zoomed to the paper.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import filterfalse, groupby, pairwise
from typing import Any

from make_print.components.books.flowing import PageSetter
from make_print.components.books.front_matter import page_on_side
from make_print.components.checks.inspection import in_the_game
from make_print.components.typesetter import Typesetter
from make_print.compose.templating.templates import size_values
from make_print.impose.paper import DEFAULT_MARGIN
from make_print.layout.books.page import Page
from make_print.layout.checks.survey import Survey
from make_print.layout.enlarging.fixed import is_fixed, is_framed_text, on_page, zoomed
from make_print.layout.enlarging.floor import Floor, raised, raised_style
from make_print.layout.enlarging.refitting import Refitter
from make_print.layout.enlarging.transcripts import Transcriber
from make_print.layout.enlarging.trials import TrialLayout, lettering
from make_print.load.settings.names import GUIDE, PRINT_AND_PLAY
from make_print.load.settings.schema import Book, Flowing, Sheet
from make_print.model.breaks import PAIR_START
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import (
    Art,
    Break,
    Container,
    Element,
    Flow,
    Footnote,
    FullPage,
    has_words,
)
from make_print.model.frame import Frame, Note
from make_print.model.length import MM, Sides, Size
from make_print.model.paper.folds import FOLDS
from make_print.model.style import PLAIN, Box
from make_print.model.writing.saying import Saying

LARGE = 16.0
# A hair over, so that no rounding in a PDF leaves it under.
LEAST = LARGE + 0.02
# On the paper: the least and the most margin, the longest line, and the gap to a folio.
_MARGIN, _MOST_MARGIN, _MEASURE, _CLEAR = 18 * MM, 42 * MM, 180 * MM, 6.5 * MM
_MOST_NAMED = 8


def usual_size(component: Flowing, paper: Size) -> Size:
    """Of a page or panel of its ordinary edition."""
    usual = component.usual
    assert isinstance(usual, Book | Sheet)
    fold = FOLDS.get(usual.fold) if isinstance(usual, Book) else None
    return fold.panel_on(paper) if fold else usual.size.on(paper)


def zoom_to_fit(size: Size, paper: Size) -> float:
    return min(paper.width / size.width, paper.height / size.height)


class LargePageSetter(PageSetter):
    """It is given the margins of the ordinary edition."""

    def __post_init__(self) -> None:
        paper, usual = self.size, self.component.usual or self.component
        drawn, given = usual_size(self.component, paper), self.margin
        style = (("style", usual.style),) if usual.style else ()
        text, box = self.typesetter.context.cascade.settle(
            self.scope, self.kind, style, usual.place
        )
        self._text, self._body = text, text.text.size
        # The guide has a ruler on it, which must be true.
        is_true = usual.place is None and usual.name in (GUIDE, PRINT_AND_PLAY)
        self._scale = 1.0 if is_true else max(LEAST / self._body, 1.0)
        self._zoom = min(zoom_to_fit(drawn, paper), self._scale)
        self._drawn = Size(paper.width / self._zoom, paper.height / self._zoom)
        self._unreached = max(self.typesetter.printing.paper.margin - DEFAULT_MARGIN, 0.0)
        self.margin = self._margins(given, bool(usual.master or usual.background))
        self._master_margin = Sides(*((m - self._unreached) / self._zoom for m in self.margin))
        self._head = ""
        columns = max(usual.columns, 1)
        column = (drawn.width - given.left - given.right - box.gap * (columns - 1)) / columns
        self._drawn_for = max(min(column, usual.measure or column), _MARGIN)
        self._most_zoom = 1.0 if is_true else 3.0
        super().__post_init__()
        # Its chapters are read as they were written, so that `span` is no mistake in them.
        self.values |= {**size_values(*self._drawn), "columns": columns}

    def _margins(self, given: Sides, has_own_ground: bool) -> Sides:
        """A designer's master or background may draw in theirs."""
        least = max(_MARGIN, self._unreached + DEFAULT_MARGIN + 9 * MM)
        own = (min(side * self._zoom, _MOST_MARGIN) * has_own_ground for side in given)
        top, outer, bottom, inner = (max(side, least) for side in own)
        spare = max(self.size.width - outer - inner - _MEASURE, 0.0) / 2
        return Sides(top, outer + spare, bottom, inner + spare)

    def blocks(
        self, opener: str = "", start: str = "run-on", contents: bool = False, promotion: int = 0
    ) -> list[Element]:
        # Front matter is drawn to the same margins as the master.
        margin, self.margin = self.margin, self._master_margin
        blocks = super().blocks(opener, start, contents, promotion)
        self.margin = margin
        return self._enlarged(blocks)

    def template_blocks(self, template: str) -> list[Element]:
        return self._enlarged(super().template_blocks(template))

    def _enlarged(self, blocks: list[Element]) -> list[Element]:
        self._clear_the_master(blocks)
        least = LEAST / self._scale
        floor = Floor(least, max(least - self._body, 0.0))
        area = self._area(self._scale).size
        refitter = Refitter(area, self._drawn_for, least, self._most_zoom)
        found: list[Element] = []
        turns = {b for a, b in pairwise(blocks) if isinstance(b, Break) and _is_contents(a)}

        def is_text(block: Element) -> bool:
            opens = isinstance(block, Break) and (block.opens or block in turns)
            return not (opens or isinstance(block, Footnote | FullPage))

        for are_text, run in groupby(blocks, is_text):
            if are_text:
                found += refitter.blocks(list(run), area.width, floor)
            else:
                found += (part for each in run for part in self._apart(each, refitter, floor))
        return self._transcriber(area.width, floor).after_each_section(found)

    def _transcriber(self, width: float, floor: Floor) -> Transcriber:
        scopes = (self._text, self.typesetter.context.cascade.settle(self._text, "strong")[0])
        body, bold = (raised_style(each.text, floor) for each in scopes)
        title = partial(self.typesetter.wording.of, Saying("Small lettering in the figure"))
        return Transcriber(width, floor.size, body, bold, title)

    def _apart(self, block: Element, refitter: Refitter, floor: Floor) -> list[Element]:
        """What is no part of the running text."""
        width = refitter.area.width
        if isinstance(block, Footnote):
            return [replace(block, content=refitter.fitted(block.content, width, floor)[0])]
        if isinstance(block, Break):
            return [replace(block, to="page") if block.to == PAIR_START else block]
        assert isinstance(block, FullPage)
        if page := self._whole_page(block):
            return [page]
        turn = Break(PLAIN, block.style, block.place, "page")
        return [turn, *refitter.fitted(_without_margins(block.content), width, floor), turn]

    def _whole_page(self, page: FullPage) -> FullPage | None:
        """None if its text must run over several."""
        content = page.content
        if isinstance(content, Art):
            # This page has another shape, and its lettering must not be cropped.
            box = content.box if page.box.span else replace(content.box, fit="contain")
            return replace(page, content=replace(content, box=box, laid=None))
        if isinstance(content, Flow) and page.box.span:
            return replace(page, content=raised(content, Floor(LEAST)))
        size = Size(self._drawn.width * (1 + page.box.span), self._drawn.height)
        may_flow = isinstance(content, Container) and has_words(content)
        may_flow = may_flow and (not is_fixed(content) or is_framed_text(content))
        fitted = on_page(content, size, LEAST / self._zoom, must_reach=may_flow)
        return replace(page, content=zoomed(fitted, self._zoom)) if fitted else None

    def _clear_the_master(self, blocks: Sequence[Element]) -> None:
        """Widens the margins until the master's words, which have grown, are clear of the text."""
        anchors = [getattr(block, "anchor", None) for block in blocks]
        titles = [each.title for each in anchors if each and (each.level == 1 or each.is_chapter)]
        layout = TrialLayout()
        layout.running_head = self._head = max(titles, key=len, default="")
        (top, outer, bottom, inner), (width, height) = self.margin, self.size
        sides = (False, True) if self.kind == "book" else (False,)
        for is_left, opens in ((side, opens) for side in sides for opens in (False, True)):
            for run in Survey(layout.lay(self._master(is_left, opens, False), *self.size)).runs:
                area = run.matrix.bounds(run.text.bounds).grown(_CLEAR)
                left, right = (outer, inner) if is_left != self.is_rtl else (inner, outer)
                if area.right - _CLEAR < left or area.left + _CLEAR > width - right:
                    continue
                if area.bottom < height / 4:
                    top = max(top, area.bottom)
                elif area.top > height * 3 / 4:
                    bottom = max(bottom, height - area.top)
        self.margin = Sides(top, outer, bottom, inner)

    def _master(self, is_left: bool, opens_chapter: bool, is_bare: bool) -> Element:
        if (key := (is_left, opens_chapter, is_bare)) not in self._masters:
            values: dict[str, Any] = {"is_bare": is_bare, **self.values, "columns": 1}
            values["opens_chapter"] = opens_chapter
            template = self.component.master or f"{self.kind}-master"
            margin = self._master_margin
            drawn = page_on_side(self.typesetter, template, values, margin, is_left != self.is_rtl)
            size = self._drawn.inset(self._unreached / self._zoom)
            fitted = on_page(drawn, size, LEAST / self._zoom, self._head) or drawn
            box = Box(padding=Sides(*[self._unreached] * 4))
            self._masters[key] = zoomed(fitted, self._zoom, box)
        return self._masters[key]

    def pour(
        self, blocks: list[Element], most: int = 0, must: bool = True
    ) -> tuple[list[Frame], list[str]]:
        """It takes as many pages as it needs."""
        pages, folios = self._paginate(blocks, self._scale, True)
        framed = self._framed(blocks, pages, folios, self._scale)
        if self.kind != "book":
            # A book waits for its covers.
            note_small_text(self.typesetter, self.component, *framed)
        return framed

    def _page(self, page: Page, index: int, scale: float, folios: Mapping[str, str]) -> Frame:
        # No one is asked to edit a text to suit these pages as well as its own.
        page.items = list(filterfalse(_is_advice, page.items))
        page.faults = [fault for fault in page.faults if fault.severity == "error"]
        return super()._page(page, index, scale, folios)


def _is_contents(block: Element) -> bool:
    entries = block.children if isinstance(block, Flow) else []
    return bool(entries) and all(each.box.href.startswith("#") for each in entries)


def _is_advice(item: object) -> bool:
    about = item.about if isinstance(item, Note) else None
    return isinstance(about, Diagnostic) and about.severity != "error"


def _without_margins(page: Element) -> Element:
    """The page's own are round it now, so it needs padding only to show its ground."""
    padding = Sides(*(min(side, 4 * MM) * bool(page.box.fill) for side in page.box.padding))
    return replace(page, box=replace(page.box, padding=padding, keep="no"), laid=None)


def note_small_text(
    typesetter: Typesetter, component: Flowing, pages: Sequence[Frame], folios: Sequence[str]
) -> None:
    """One note, for all that could not be made large enough."""
    small = [
        (size, place, folio)
        for page, folio in zip(pages, folios, strict=True)
        for size, place, _, _ in lettering(page)
        # What has no place is a draft's label.
        if size < LARGE - 0.005 and place
    ]
    if not small:
        return
    on = list(dict.fromkeys(folio for _, _, folio in small))
    named = ", ".join(on[:_MOST_NAMED]) + (" and others" if on[_MOST_NAMED:] else "")
    least = min((size for size, _, _ in small if size), default=0.0)
    problem = f"is under {LARGE:g} pt, down to {least:.1f}" if least else "may be too small"
    message = (
        f"in `{component.name}`, lettering in cards, pictures or diagrams {problem} "
        f"(page{'s' if on[1:] else ''} {named})"
    )
    hint = (
        "it is as large as its page allows, and its words are set again after its section, "
        "unless it is a picture file, a cover, a master or a whole page"
    )
    for place in dict.fromkeys(place for _, place, _ in small):
        note = Diagnostic("note", message, place, hint, ("small text", component.name))
        typesetter.report.add(in_the_game(note, component.place))
