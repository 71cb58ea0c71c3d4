"""Finds the size of type at which a folded piece's text best fills its panels."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from make_print.components.books.flowing import PageSetter
from make_print.layout.books.page import Page, is_spread
from make_print.layout.books.panels import FilledPanels, PanelText, text_of
from make_print.model.diagnostic import Diagnostic, counted
from make_print.model.element import Art, Break, Element, children_of
from make_print.model.frame import Frame, Placed, Text
from make_print.model.paper.folds import MOST_PANELS
from make_print.model.walk import find_all

_STEP, _MOST_STEPS = 0.25, 400
# Type may be this many steps smaller than it need be, so that each panel starts with a heading.
_FOR_WHOLE_SECTIONS = 3
# Sections of up to these shares of a column are kept whole: the first that leaves no large gap.
_WHOLE_SECTIONS = (1.0, 0.35)
# Text is spread over more panels while each is this full; over the opening, while this full.
_WELL_FILLED, _BARELY_FILLED = 0.82, 0.25
# Type shrinks to this share of its size sooner than run a little way on to another panel.
_TO_SAVE_A_PANEL = 0.9


class PanelRoom(NamedTuple):
    """The panels that text may have."""

    most: int
    # Those that it is spread over if it fills them well, and if it barely does.
    wanted: int
    opening: int
    # How much its type may grow.
    growth: float


class Fitted(NamedTuple):
    blocks: list[Element]
    filled: FilledPanels
    scale: float


class PanelSetter(PageSetter):
    def __post_init__(self) -> None:
        super().__post_init__()
        self._texts: dict[float, PanelText] = {}
        self.own_size, self.least_size = self._text.text.size, self._text.text.min_size
        self.least_size = min(self.least_size, self.own_size)

    def at_size(self, blocks: list[Element], size: float) -> PanelText:
        """The `blocks` must be the same each time."""
        if size not in self._texts:
            scale, setter = size / self.own_size, self.typesetter.sections or self._sections
            area, surrounds = self._area(scale), self._surrounds(scale)
            self._texts[size] = PanelText(blocks, area, self.component.name, setter, surrounds)
        return self._texts[size]

    def needed(self, blocks: list[Element]) -> int:
        """The panels that they take at about their own size."""
        near = [size for size in self._sizes(1.0) if size >= self.own_size * _TO_SAVE_A_PANEL]
        usual = self.at_size(blocks, self.own_size).filled
        if len(usual.pages) > 2 * MOST_PANELS:
            return len(usual.pages)
        return min(len(usual.pages), len(self.at_size(blocks, near[-1]).filled.pages))

    def fitted(self, covers: list[Element], text: list[Element], room: PanelRoom) -> Fitted:
        """The `covers` are poured first, and are not counted in `room`."""
        blocks, first = [*covers, *text], len(covers)
        most = first + room.most
        # Whoever breaks the panels has chosen what goes on each.
        is_chosen = _has_breaks(text) or any(map(is_spread, text))
        count, growth = min(self.needed(blocks), most), self._growth(blocks, room.growth)
        if not is_chosen and count < first + max(room.wanted, room.opening):
            load = self.at_size(blocks, self._sizes(growth)[0]).filled.load - first
            count = max(
                count,
                first + min(room.wanted, int(load / _WELL_FILLED)),
                first + min(room.opening, int(load / _BARELY_FILLED)),
            )
        sizes = self._sizes_that_fit(blocks, growth, count)
        largest, scale = self.at_size(blocks, sizes[0]), sizes[0] / self.own_size
        filled = largest.filled
        if len(filled.pages) > most:
            self._report_excess(filled.pages[most:], room.most, sizes[0], text)
        if is_chosen or not filled.fits(count):
            return Fitted(blocks, filled, scale)
        for size, share in product(sizes[: _FOR_WHOLE_SECTIONS + 1], _WHOLE_SECTIONS):
            tidy = self.at_size(blocks, size).levelled(count, share)
            if tidy and tidy.is_even(self.component.columns) and len(tidy.pages) == count:
                return Fitted(blocks, tidy, size / self.own_size)
        return Fitted(blocks, largest.levelled(count, 0.0) or filled, scale)

    def _growth(self, blocks: list[Element], allowed: float) -> float:
        """A card that is shown must not be larger than life."""
        shown = (each.frame for each in all_within(blocks) if isinstance(each, Art))
        return 1.0 if any(frame.embedded for frame in shown) else allowed

    def _sizes(self, growth: float) -> list[float]:
        own, least = self.own_size, self.least_size
        steps = range(math.floor(own * (growth - 1) / _STEP), -_MOST_STEPS, -1)
        return [*(size for n in steps if (size := own + n * _STEP) > least + 1e-6), least]

    def _sizes_that_fit(self, blocks: list[Element], growth: float, most: int) -> list[float]:
        """Largest first; or the least size alone, if none does."""
        own, least = self.own_size, self.least_size
        usual = self.at_size(blocks, own).filled
        sizes = self._sizes(growth if usual.fits(most) else 1.0)

        def fits(size: float) -> bool:
            filled = self.at_size(blocks, size).filled
            is_worse = filled.faults > usual.faults
            is_worse |= len(filled.parted_tables) > len(usual.parted_tables)
            return filled.fits(most) and not (size > own and is_worse)

        # A whole book is not worth setting at every size.
        if len(usual.pages) > 2 * most * (own / least) ** 2:
            return [least]
        return sizes[bisect_left(sizes, True, hi=len(sizes) - 1, key=fits) :]

    def panels(self, fitted: Fitted) -> list[Frame]:
        blocks, filled, scale = fitted
        return self._framed(blocks, filled.pages, filled.variables, scale)[0]

    def on_background(self, panel: Frame, index: int) -> Frame:
        return Frame(*self.size, (*self._background(index % 2 == 1), Placed(panel)))

    def _report_excess(
        self, over: Sequence[Page], most: int, size: float, blocks: list[Element]
    ) -> None:
        runs = (run for page in over for run, _ in find_all(text_of(page), Text))
        words = sum(any(map(str.isalnum, part.text)) for run in runs for part in run.parts)
        message = (
            f"the text of `{self.component.name}` takes {counted(most + len(over), 'panel')}, "
            f"and has {most}, even at {size:.3g} pt"
        )
        ways = [f"cut about {counted(words, 'word')}" if words else "cut a picture"]
        if _has_breaks(blocks):
            ways.append("remove a break")
        ways += ["allow more `panels`"] * bool(self.values.get("panels"))
        hint = f"{', '.join(ways)}, or lower its style's `min-size`; --draft shows what is over"
        self.typesetter.layout_fault(Diagnostic("error", message, self.component.place, hint))


def _has_breaks(blocks: Sequence[Element]) -> bool:
    return any(isinstance(each, Break) for each in all_within(blocks))


def all_within(elements: Sequence[Element]) -> Iterator[Element]:
    for element in elements:
        yield element
        yield from all_within(children_of(element))
