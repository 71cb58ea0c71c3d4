"""Pours a short text into a few panels, so that they are about equally full."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, product
from typing import NamedTuple

from make_print.layout.books.page import Page
from make_print.layout.books.pager import TextArea
from make_print.layout.books.pages import Surrounds, paginate
from make_print.layout.books.sections import Section, SectionSetter, SetSection
from make_print.layout.sizing import SLACK
from make_print.layout.slices import Slice, height_of
from make_print.model.element import Break, Element
from make_print.model.frame import Frame, Note, Placed, Role, SlotUse
from make_print.model.style import PLAIN
from make_print.model.walk import Walk, find_all

# Sections are kept whole only if the emptiest panel then holds this share of the fullest.
_LEAST_SHARE = 0.72
# A heading and the lines that lead from it to a table stay with that, up to this share of a column.
_LEAD_IN = 0.2
# How near to the least height the search goes.
_CLOSE = 3.0


def text_of(page: Page) -> Frame:
    return Frame(0.0, 0.0, tuple(page.items))


class _TableSearch(Walk[None, None]):
    def __init__(self, page: Page) -> None:
        self.found: dict[Role, None] = {}
        self.items(text_of(page), None)

    def placed(self, item: Placed, state: None) -> None:
        if (role := item.frame.role) and role.kind == "Table":
            self.found[role] = None
        elif not item.frame.drawing:
            self.items(item.frame, None)

    def _pass(self, item: object, state: None) -> None:
        """Only a frame can be a table."""

    text = shape = picture = unprinted = _pass


class FilledPanels(NamedTuple):
    pages: Sequence[Page]
    variables: Mapping[str, str]
    # That which the text was allowed.
    height: float
    # That of the tallest table or section that was to stay whole.
    held: float

    def fits(self, count: int) -> bool:
        tallest = max(self.held, *(page.used for page in self.pages))
        return len(self.pages) <= count and tallest <= self.height + SLACK

    @property
    def faults(self) -> int:
        """Such as words and tables that are too wide."""
        notes = (note for page in self.pages for note, _ in find_all(text_of(page), Note))
        return sum(not isinstance(note.about, SlotUse) for note in notes)

    @property
    def parted_tables(self) -> list[Role]:
        seen = Counter(role for page in self.pages for role in _TableSearch(page).found)
        return [role for role, pages in seen.items() if pages > 1]

    @property
    def load(self) -> float:
        """How many panels its text would fill to the foot."""
        return sum(1.0 if page.full else page.used / self.height for page in self.pages)

    def is_even(self, columns: int) -> bool:
        pages = [page for page in self.pages if not page.full]
        depths = [min(height_of(page.text) / columns, page.used) for page in pages]
        return not pages or min(depths) >= max(page.used for page in pages) * _LEAST_SHARE


class PanelText:
    """One text at one size. Its lines are set once, however many heights are tried."""

    def __init__(
        self,
        blocks: list[Element],
        area: TextArea,
        name: str,
        setter: SectionSetter,
        surrounds: Surrounds,
    ) -> None:
        self._blocks, self._area, self._name, self._setter = blocks, area, name, setter
        self._surrounds = surrounds
        # Tables that are taller than a column, and so have a panel's columns to themselves.
        self._fresh: set[Role] = set()
        self.filled = self._poured(area.size.height, 0.0)
        while area.columns > 1 and (more := [*filter(self._is_new, self.filled.parted_tables)]):
            self._fresh.add(more[0])
            self.filled = self._poured(area.size.height, 0.0)

    def _is_new(self, table: Role) -> bool:
        return table not in self._fresh

    def levelled(self, count: int, share: float) -> FilledPanels | None:
        """In the least height that takes no more than `count` panels, if any does.

        A section that takes no more than this `share` of a column stays whole.
        """
        short, best = 0.0, self._poured(self._area.size.height, share)
        parted = len(self.filled.parted_tables)
        if not best.fits(count) or len(best.parted_tables) > parted:
            return None
        while best.height - short > _CLOSE:
            middle = (short + best.height) / 2
            trial = self._poured(middle, share) if self._may_fit(middle, count) else None
            if trial and trial.fits(count) and len(trial.parted_tables) <= parted:
                best = trial
            else:
                short = middle
        return best

    def _may_fit(self, height: float, count: int) -> bool:
        """Spares pouring a text into hundreds of slivers."""
        return height * count * 2 > self.filled.load * self.filled.height

    def _poured(self, height: float, share: float) -> FilledPanels:
        whole = self._area.size
        setter = _Holding(self._setter, whole.height, share, self._fresh)
        area = self._area._replace(size=whole._replace(height=height))
        pages, variables = paginate(self._blocks, area, self._name, setter, self._surrounds, False)
        return FilledPanels(pages, variables, height, setter.held)


class _Holding(SectionSetter):
    """Sets sections as for a whole panel, and lets no column end within a table or a section."""

    def __init__(
        self, setter: SectionSetter, height: float, share: float, fresh: set[Role]
    ) -> None:
        """Each of the tables in `fresh` starts a panel."""
        super().__init__()
        self._fresh = fresh
        self._setter, self._height, self._share = setter, height, share
        # The height of the tallest run that must stay whole.
        self.held = 0.0

    def set(
        self, book: str, index: int, section: Section, variables: Mapping[str, str]
    ) -> SetSection:
        area = section.area._replace(size=section.area.size._replace(height=self._height))
        made = self._setter.set(book, index, section._replace(area=area), variables)
        slices = list(made.slices)
        most = self._height * self._share
        sections, runs = _sections(slices), _tables(slices)
        runs += [
            range(each.start, table.stop)
            for table, each in product(runs, sections)
            if table.start in each[1:]
            and height_of(slices[each.start : table.start]) <= self._height * _LEAD_IN
        ]
        runs += [r for r in sections if most and height_of(slices[r.start : r.stop]) <= most]
        starts = []
        for run in runs:
            table = _role(slices[run[-1]], _is_table)
            is_fresh = table in self._fresh and table is _role(slices[run.start], _is_table)
            while run.start and made.slices[run.start - 1].sticky:
                run = range(run.start - 1, run.stop)
            if (height := height_of(slices[run.start : run.stop])) <= self._height:
                self.held = max(self.held, height)
                for at in run[:-1]:
                    slices[at] = replace(slices[at], sticky=True)
            elif is_fresh:
                starts.append(run.start)
        for at in reversed(starts):
            turn = Break(PLAIN, slices[at].element.style, None, "page")
            slices.insert(at, Slice(Frame(0.0, 0.0), 0.0, turn))
        return made._replace(slices=slices)


def _role(part: Slice, is_wanted: Callable[[str], bool]) -> Role | None:
    roles = (*(panel.role for panel in part.panels), part.element.role)
    return next((role for role in roles if role and is_wanted(role.kind)), None)


def _is_table(kind: str) -> bool:
    return kind == "Table"


def _tables(slices: list[Slice]) -> list[range]:
    runs = []
    for table, group in groupby(range(len(slices)), lambda at: _role(slices[at], _is_table)):
        places = list(group)
        runs += [range(places[0], places[-1] + 1)] if table else []
    return runs


def _sections(slices: list[Slice]) -> list[range]:
    """Each heading, with all that lies under it."""
    runs, opened, last = [], list[tuple[str, int]](), None
    for at, part in enumerate(slices):
        heading = _role(part, lambda kind: kind[0] == "H")
        # One within a box heads only that box.
        is_boxed = any(panel.role not in (None, heading) for panel in part.panels)
        if heading and heading is not last and not is_boxed:
            while opened and opened[-1][0] >= heading.kind:
                runs.append(range(opened.pop()[1], at))
            opened.append((heading.kind, at))
        last = heading
    return runs + [range(start, len(slices)) for _, start in opened]
