"""Pours a book's blocks into pages, until its page references settle."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from operator import is_
from typing import Protocol

from make_print.layout.books.facing import unheeded, with_pairs_ended, written_at
from make_print.layout.books.heads import give_heads
from make_print.layout.books.page import Page
from make_print.layout.books.pager import Cited, Pager, Run, TextArea
from make_print.layout.books.pouring import PouredPassages, Pouring
from make_print.layout.books.pulling_back import Leeway
from make_print.layout.books.sections import Section, SectionSetter
from make_print.layout.engine import Layout
from make_print.layout.flow import flow
from make_print.layout.regions import Queue
from make_print.layout.slices import Slice
from make_print.model.element import (
    Break,
    Element,
    Flow,
    Footnote,
    FullPage,
    Paragraph,
    children_of,
)
from make_print.model.frame import Anchor, Frame, Item, Link
from make_print.model.spreading import Spread
from make_print.model.style import FLOATING
from make_print.model.walk import find_all
from make_print.model.writing.numerals import roman

_MOST_PASSES = 5
# By a page's index: its items in the last pass, and the anchors in them.
_Searched = dict[int, tuple[tuple[Item, ...], list[Anchor]]]


class Surrounds(Protocol):
    """What pouring must know of the page round the text area."""

    @property
    def pitch(self) -> float:
        """From one line of the text to the next."""

    def overrun(self) -> float:
        """How far the text may run into the bottom margin."""

    def band_depth(self, band: FullPage) -> float:
        """How much of the text area it takes."""

    def anchors_across(self, spread: FullPage, is_left: bool) -> list[Anchor]: ...


def paginate(
    blocks: list[Element],
    area: TextArea,
    book: str,
    setter: SectionSetter,
    surrounds: Surrounds,
    pulls_back: bool = True,
    spread: Spread | None = None,
) -> tuple[list[Page], Mapping[str, str]]:
    """The pages, and the variables that they give: the folio of each anchor, and so on."""
    variables: dict[str, str] = {}
    notes = {f"#{block.name}": block for block in blocks if isinstance(block, Footnote)}
    text = with_pairs_ended([block for block in blocks if not isinstance(block, Footnote)])
    sections = _sections(text, area)
    leeway = Leeway(cache(surrounds.overrun), partial(written_at, text))
    poured: PouredPassages = {}
    searched: _Searched = {}
    for count in range(2 * _MOST_PASSES):
        # Saving a page can shorten a reference, and so take away the need to save it.
        leeway = leeway._replace(tightens=count < _MOST_PASSES)
        runs, asked = [], set[str]()
        if spread:
            setter.set_ahead(book, sections, variables, spread)
        for index, section in enumerate(sections):
            slices, answers = setter.set(book, index, section, variables)
            runs.append(Run(section.area, Queue(slices), section.margin))
            asked |= answers.keys()
        layout = Layout(variables)
        cited = _citations(notes, layout, area) if notes else None
        pager = Pager(area, cited, surrounds.band_depth)
        pages = Pouring(pager, leeway if pulls_back else None, surrounds.pitch, poured).pages(runs)
        previous, variables = variables, _number(pages, surrounds, searched)
        if all(previous.get(name) == variables.get(name) for name in asked | layout.asked):
            break
    pages[0].faults += unheeded(text, [part for run in runs for part in run.queue.slices])
    return pages, variables


def _citations(notes: Mapping[str, Footnote], layout: Layout, area: TextArea) -> Cited:
    @cache
    def set_note(target: str) -> list[Slice]:
        return flow(layout, [notes[target].content], area.size.width)

    @cache
    def cited(part: Slice) -> list[list[Slice]]:
        """A note may cite another, which then follows it."""
        targets, unread = {}, [part]
        while unread:
            for link, _ in find_all(unread.pop().frame, Link):
                if link.target in notes and link.target not in targets:
                    targets[link.target] = set_note(link.target)
                    unread += targets[link.target]
        return list(targets.values())

    return cited


def _sections(blocks: list[Element], area: TextArea) -> list[Section]:
    chapter = 0

    def key(block: Element) -> tuple[bool, int, Element | None]:
        nonlocal chapter
        box = block.box
        chapter += isinstance(block, Break) and block.opens
        is_bare = not (box.height or box.fill or box.stroke or any(box.padding) or box.keep != "no")
        has_columns = isinstance(block, Flow) and box.columns[1:] and area.columns == 1 and is_bare
        spans = area.columns > 1 and box.span and box.keep not in FLOATING
        return spans, chapter, block if has_columns else None

    sections = []
    for (spans, _, columned), group in groupby(blocks, key):
        own, section = area._replace(columns=1) if spans else area, list(group)
        margin = section[-1].box.margin.bottom
        if isinstance(columned, Flow):
            own = area._replace(columns=len(columned.box.columns), gutter=columned.box.gap)
            section = columned.children
        sections.append(Section(own, section, margin))
    return sections


def _anchors_in(element: Element) -> Iterator[Anchor]:
    """Those of a full page, which is laid out only once the folios are known."""
    if element.box.id:
        yield Anchor(element.box.id)
    if isinstance(element, Paragraph):
        yield from [element.anchor] if element.anchor else ()
        for span in element.spans:
            yield from (anchor for anchor, _ in find_all(span.icon, Anchor)) if span.icon else ()
    for child in children_of(element):
        yield from _anchors_in(child)


def variables_of(pages: Sequence[Element]) -> dict[str, str]:
    """Where each id is, among pages that a template drew."""
    variables: dict[str, str] = {}
    for number, page in enumerate(pages, 1):
        for anchor in _anchors_in(page):
            for name in (anchor.name, *anchor.aliases):
                variables.setdefault(f"#{name}", str(number))
                variables.setdefault(f"title#{name}", anchor.title or name)
    return variables


def _anchors_on(page: Page, index: int, searched: _Searched) -> list[Anchor]:
    """A passage that was not poured again has the very items that it had."""
    items, anchors = searched.get(index, ((), []))
    if len(items) != len(page.items) or not all(map(is_, items, page.items)):
        items = tuple(page.items)
        anchors = [anchor for anchor, _ in find_all(Frame(0.0, 0.0, items), Anchor)]
        searched[index] = (items, anchors)
    return anchors[:]


def _number(pages: list[Page], surrounds: Surrounds, searched: _Searched) -> dict[str, str]:
    """Gives each page its folio and running head. Pages before a restart count in Roman."""
    variables: dict[str, str] = {}
    in_front, number, found = any(page.restarts_at for page in pages), 0, []
    for index, page in enumerate(pages):
        in_front, number = in_front and not page.restarts_at, page.restarts_at or number + 1
        page.folio = roman(number).lower() if in_front else str(number)
        anchors = _anchors_on(page, index, searched)
        if page.across:
            anchors += surrounds.anchors_across(page.across, index % 2 == 1)
        elif page.full:
            anchors += _anchors_in(page.full)
        for anchor in anchors:
            for name in (anchor.name, *anchor.aliases):
                if not name.startswith("@"):
                    variables.setdefault(f"#{name}", page.folio)
                    variables.setdefault(f"title#{name}", anchor.title or name)
                elif page.folio not in (folios := variables.get(name, "").split()):
                    variables[name] = " ".join([*folios, page.folio])
        found.append(anchors)
    give_heads(pages, found)
    return variables
