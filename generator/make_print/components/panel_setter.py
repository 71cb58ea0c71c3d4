"""Finds the size of type at which a folded piece's text best fills its panels."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from make_print.components.flowing import PageSetter
from make_print.layout.page import Page
from make_print.layout.pager import TextArea
from make_print.layout.panels import FilledPanels, PanelText
from make_print.layout.sections import SectionSetter
from make_print.model.diagnostic import ContentError, Diagnostic, counted
from make_print.model.element import Art, Break, Element, children_of
from make_print.model.frame import Frame, Placed, Text
from make_print.model.length import MM, Size
from make_print.model.walk import find_all

_SMALLEST_AREA = Size(20 * MM, 20 * MM)
_STEP = 0.25
# Type may be this many steps smaller than it need be, so that each panel starts with a heading.
_FOR_WHOLE_SECTIONS = 4
# Text is spread over more panels while each is this full; over the opening, while this full.
_WELL_FILLED, _BARELY_FILLED = 0.62, 0.25


class PanelRoom(NamedTuple):
    """The panels that text may have."""

    # 0 for as many as it takes at its own size.
    most: int
    # Those that it is spread over if it fills them well, and if it barely does.
    wanted: int
    opening: int
    # How much its type may grow.
    growth: float


class Setting(NamedTuple):
    pages: Sequence[Page]
    variables: Mapping[str, str]
    scale: float


class PanelSetter(PageSetter):
    def fitted(self, covers: list[Element], blocks: list[Element], room: PanelRoom) -> Setting:
        """The `covers` are poured first, and are not counted in `room`."""
        style, first = self._text.text, len(covers)
        sections, name = self.typesetter.sections or SectionSetter(), self.component.name
        # A card that is shown must not be larger than life.
        shows_a_piece = any(isinstance(e, Art) and e.frame.embedded for e in _all(blocks))
        largest = style.size * (1.0 if shows_a_piece else room.growth)
        steps = range(math.floor((largest - style.size) / _STEP), -400, -1)
        least = min(style.min_size, style.size)
        sizes = [*(s for n in steps if (s := style.size + n * _STEP) > least + 1e-6), least]

        @cache
        def at(step: int) -> PanelText:
            area = self._area(scale := sizes[step] / style.size)
            return PanelText([*covers, *blocks], area, name, sections, self._surrounds(scale))

        def setting(poured: FilledPanels, step: int) -> Setting:
            return Setting(poured.pages, poured.variables, sizes[step] / style.size)

        most = first + room.most
        if not room.most:
            most = len(at(sizes.index(style.size)).filled.pages)
        step, last = 0, len(sizes) - 1
        while step < last:
            middle = (step + last) // 2
            step, last = (step, middle) if at(middle).filled.fits(most) else (middle + 1, last)
        filled = at(step).filled
        if len(filled.pages) > most:
            self._report_excess(filled.pages[most:], most - first, least, blocks)
        # Whoever breaks the panels has chosen what goes on each.
        if not filled.fits(most) or _has_breaks(blocks):
            return setting(filled, step)
        load = filled.load - first
        count = max(
            len(filled.pages),
            first + min(room.wanted, int(load / _WELL_FILLED)),
            first + min(room.opening, int(load / _BARELY_FILLED)),
        )
        for smaller in range(step, min(step + _FOR_WHOLE_SECTIONS + 1, len(sizes))):
            poured = at(smaller).levelled(count, True)
            if poured and poured.is_even and len(poured.pages) == count:
                return setting(poured, smaller)
        return setting(at(step).levelled(count, False) or filled, step)

    def panels(self, setting: Setting) -> list[Frame]:
        pages, self.variables, scale = setting
        return [self._page(page, n, scale, self.variables) for n, page in enumerate(pages)]

    def on_background(self, panel: Frame, index: int) -> Frame:
        return Frame(*self.size, (*self._background(index % 2 == 1), Placed(panel)))

    def _area(self, scale: float) -> TextArea:
        top, outer, bottom, inner = self.margin
        size = Size(self.size.width - outer - inner, self.size.height - top - bottom)
        area = TextArea(size, self.component.columns, self._box.gap)
        if not Size(area.column_width, size.height).holds(_SMALLEST_AREA):
            hint = "use smaller margins, fewer columns or larger paper"
            raise ContentError("a panel has no room for text", hint, self.component.place)
        size = Size(size.width / scale, size.height / scale)
        return area._replace(size=size, gutter=area.gutter / scale)

    def _report_excess(
        self, over: Sequence[Page], most: int, size: float, blocks: list[Element]
    ) -> None:
        runs = (run for page in over for run, _ in find_all(Frame(0, 0, (*page.items,)), Text))
        words = sum(any(map(str.isalnum, part.text)) for run in runs for part in run.parts)
        message = (
            f"the text of `{self.component.name}` takes {counted(most + len(over), 'panel')}, "
            f"and has {most}, even at {size:.3g} pt"
        )
        ways = [f"cut about {counted(words, 'word')}" if words else "cut a picture"]
        if _has_breaks(blocks):
            ways.append("remove a break")
        ways += ["allow more `panels`"] * bool(getattr(self.component, "panels", 0))
        hint = f"{', '.join(ways)}, or lower its style's `min-size`; --draft shows what is over"
        self.typesetter.layout_fault(Diagnostic("error", message, self.component.place, hint))


def _has_breaks(blocks: Sequence[Element]) -> bool:
    return any(isinstance(each, Break) for each in _all(blocks))


def _all(elements: Sequence[Element]) -> Iterator[Element]:
    for element in elements:
        yield element
        yield from _all(children_of(element))
