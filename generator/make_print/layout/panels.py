"""Pours a short text into a few panels, so that they are about equally full."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from make_print.layout.page import Page
from make_print.layout.pager import TextArea
from make_print.layout.pages import Surrounds, paginate
from make_print.layout.sections import Section, SectionSetter, SetSection
from make_print.layout.sizing import SLACK
from make_print.layout.slices import Slice, height_of
from make_print.model.element import Element
from make_print.model.frame import Role

# Sections are kept whole only if the emptiest panel then holds this share of the fullest.
_LEAST_SHARE = 0.6
# How near to the least height the search goes.
_CLOSE = 3.0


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
    def load(self) -> float:
        """How many panels its text would fill to the foot."""
        return sum(1.0 if page.full else page.used / self.height for page in self.pages)

    @property
    def is_even(self) -> bool:
        depths = [page.used for page in self.pages if not page.full]
        return not depths or min(depths) >= max(depths) * _LEAST_SHARE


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
        self.filled = self._poured(area.size.height, False)

    def levelled(self, count: int, by_section: bool) -> FilledPanels | None:
        """In the least height that takes no more than `count` panels, if any does.

        `by_section` parts no heading from any of its text, if a column can hold them all.
        """
        short, best = 0.0, self._poured(self._area.size.height, by_section)
        if not best.fits(count):
            return None
        while best.height - short > _CLOSE:
            middle = (short + best.height) / 2
            trial = self._poured(middle, by_section) if self._may_fit(middle, count) else None
            if trial and trial.fits(count):
                best = trial
            else:
                short = middle
        return best

    def _may_fit(self, height: float, count: int) -> bool:
        """Spares pouring a text into hundreds of slivers."""
        return height * count * 2 > self.filled.load * self.filled.height

    def _poured(self, height: float, by_section: bool) -> FilledPanels:
        whole = self._area.size
        setter = _Holding(self._setter, whole.height, by_section)
        area = self._area._replace(size=whole._replace(height=height))
        pages, variables = paginate(self._blocks, area, self._name, setter, self._surrounds, False)
        return FilledPanels(pages, variables, height, setter.held)


class _Holding(SectionSetter):
    """Sets sections as for a whole panel, and lets no column end within a table or a section."""

    def __init__(self, setter: SectionSetter, height: float, by_section: bool) -> None:
        super().__init__()
        self._setter, self._height, self._by_section = setter, height, by_section
        # The height of the tallest run that must stay whole.
        self.held = 0.0

    def set(
        self, book: str, index: int, section: Section, variables: Mapping[str, str]
    ) -> SetSection:
        area = section.area._replace(size=section.area.size._replace(height=self._height))
        made = self._setter.set(book, index, section._replace(area=area), variables)
        slices = list(made.slices)
        runs = _tables(slices) + (_sections(slices) if self._by_section else [])
        for run in runs:
            while run.start and made.slices[run.start - 1].sticky:
                run = range(run.start - 1, run.stop)
            if (height := height_of(slices[run.start : run.stop])) <= self._height:
                self.held = max(self.held, height)
                for at in run[:-1]:
                    slices[at] = replace(slices[at], sticky=True)
        return made._replace(slices=slices)


def _role(part: Slice, is_wanted: Callable[[str], bool]) -> Role | None:
    roles = (*(panel.role for panel in part.panels), part.element.role)
    return next((role for role in roles if role and is_wanted(role.kind)), None)


def _tables(slices: list[Slice]) -> list[range]:
    runs = []
    for table, group in groupby(range(len(slices)), lambda at: _role(slices[at], "Table".__eq__)):
        places = list(group)
        runs += [range(places[0], places[-1] + 1)] if table else []
    return runs


def _sections(slices: list[Slice]) -> list[range]:
    """Each heading, with all that lies under it."""
    runs, opened, last = [], list[tuple[str, int]](), None
    for at, part in enumerate(slices):
        heading = _role(part, lambda kind: kind[0] == "H")
        # One within a box heads only that box.
        is_boxed = bool(part.panels) and part.panels[0].role is not heading
        if heading and heading is not last and not is_boxed:
            while opened and opened[-1][0] >= heading.kind:
                runs.append(range(opened.pop()[1], at))
            opened.append((heading.kind, at))
        last = heading
    return runs + [range(start, len(slices)) for _, start in opened]
