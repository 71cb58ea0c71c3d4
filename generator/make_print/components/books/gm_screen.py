"""A game master's screen: a sheet to each panel, and one picture across the players' side."""

from dataclasses import replace
from functools import partial
from typing import Literal

from make_print.components.books.covers import Covers
from make_print.components.books.panel_book import PanelBook
from make_print.components.books.panel_setter import PanelRoom, all_within
from make_print.components.checks.inspection import Subject
from make_print.components.printing.counts import several
from make_print.components.printing.cutting import Cutting
from make_print.components.printout import Printout
from make_print.components.typesetter import Typesetter
from make_print.compose.templating.templates import size_values
from make_print.impose.cards import Piece
from make_print.impose.pages import is_half_of, on_sheet, scale_to_fit, two_up
from make_print.impose.paper import DEFAULT_MARGIN
from make_print.impose.tiles import plan_tiles, tiles
from make_print.load.data.values import BLANK
from make_print.load.settings.schema import Book
from make_print.model.diagnostic import ContentError, Diagnostic
from make_print.model.element import Element
from make_print.model.frame import DECORATION, Frame, Placed, Role
from make_print.model.length import MM, Sides, Size
from make_print.model.paper.folds import MOST_PANELS
from make_print.model.writing.saying import Saying

# It is read from further off than a book.
_GROWTH = 1.4
# Half of Letter and half of A4 must have as many columns as each other.
_COLUMN = 86 * MM
# A Letter panel goes on A4 a little smaller. One that would shrink past this is tiled.
_LEAST_SCALE, _MOST_TILES = 0.9, 32
# Under each part of the players' side, for its label.
_LABEL_ROOM = 4 * MM


class MadeScreen(PanelBook):
    def __init__(self, component: Book, typesetter: Typesetter) -> None:
        self._paper = paper = typesetter.printing.paper
        size = component.size.on(paper.size)
        side = paper.margin + 4 * MM
        margin = Sides(side + 8 * MM, side, side, side)
        columns = component.columns or min(max(round((size.width - 2 * side) / _COLUMN), 1), 6)
        super().__init__(component, typesetter, size, margin, columns)
        blocks = self._blocks()
        count = self._setter.values["panels"] = component.panels or self._needed(blocks)
        room = PanelRoom(count, count, count, _GROWTH if self._may_grow else 1.0)
        fitted = self._setter.fitted([], blocks, room)
        count = self._count = max(component.panels, len(fitted.filled.pages))
        self._values["panels"] = self._setter.values["panels"] = count
        panels = self._setter.panels(fitted)
        panels += [self._spare(index) for index in range(len(panels), count)]
        self.poured, self._cutting = self._setter.poured, Cutting(typesetter, component, size)
        self._way = self._way_to_print()
        self.pages = panels + (self._outside() if self.component.cover else [])
        # To other editions, a cover is the first page.
        self.component = replace(self.component, cover=BLANK)
        self._report(blocks, fitted.filled.parted_tables)

    def _needed(self, blocks: list[Element]) -> int:
        """Three or four, if larger or smaller type can make it so."""
        setter = self._setter
        usual = setter.at_size(blocks, setter.own_size).filled
        count = setter.needed(blocks)
        if len(usual.pages) == 2 and self._may_grow and usual.load * _GROWTH**2 > 2.5:
            return 3
        if 4 < count < 8 and setter.at_size(blocks, setter.least_size).filled.fits(4):
            return 4
        return min(count, MOST_PANELS)

    def _report(self, blocks: list[Element], parted: list[Role]) -> None:
        if not self._typesetter.minds_pages:
            return
        book, report = self.component, self._typesetter.report
        for table in (each for each in all_within(blocks) if each.role in parted):
            hint = "make two tables of it, or use a smaller `size` of type or larger panels"
            report.warn("this table is too long for one panel", table.place or book.place, hint)
        if self._way == "whole" and (scale := self._scale) < 1:
            message = f"the panels of `{book.name}` are {self.size}, and are printed at {scale:.0%}"
            hint = "write `size: paper`, or choose a larger --paper"
            report.add(Diagnostic("note", message, book.place, hint))

    @property
    def _scale(self) -> float:
        """At which a panel would go on one sheet."""
        return scale_to_fit(self.size, self._paper.both_ways[self.size.is_landscape].size)

    def _way_to_print(self) -> Literal["halve", "cut", "whole", "join"]:
        if is_half_of(self.size, self._paper):
            return "halve"
        if self._cutting.fits:
            return "cut"
        return "whole" if self._scale >= _LEAST_SCALE else "join"

    def _outside(self) -> list[Frame]:
        """The back of each panel in turn. The players see the panels in the opposite order."""
        typesetter, book, count = self._typesetter, self.component, self._count
        # A panel that is not cut out has a border, so that the printer loses none of the picture.
        is_cut = self._way in ("cut", "join")
        border = 0.0 if is_cut else self._paper.margin
        part = self.size.inset(border)
        part = part._replace(height=part.height - (0.0 if is_cut else _LABEL_ROOM))
        whole = Size(part.width * count, part.height)
        element = Covers(
            book, typesetter, whole, self._values | size_values(*whole), self.is_rtl
        ).front
        assert element
        subject = Subject(f"{book.label}, players' side", book)
        picture = typesetter.lay(element, whole, subject, self._setter.variables)
        backs = []
        for index in range(count):
            shown = Placed(picture, -part.width * (index if self.is_rtl else count - 1 - index))
            window = Frame(*part, (shown,), Frame(*part).rect.path)
            items = [Placed(window, border, border)]
            if not is_cut:
                label = typesetter.small_print(self._name_of(count + index))
                top = self.size.height - border - label.height
                items.append(Placed(label, (self.size.width - label.width) / 2, top))
            backs.append(Frame(*self.size, tuple(items), role=DECORATION))
        return backs

    def printouts(self) -> list[Printout]:
        return [self.one_sided(1)._replace(is_readable=self._way != "join")]

    def one_sided(self, copies: int) -> Printout:
        return self._on_paper(copies)._replace(is_rtl=self.is_rtl)

    def _on_paper(self, copies: int) -> Printout:
        name, pages, holds = self.component.name, self.pages * copies, several(self._count, "panel")
        finish: tuple[str, ...] = ("mount",)
        if self.pages[self._count :]:
            holds = Saying(
                "{count} panel and its back", "{count} panels and their backs", count=self._count
            )
            finish = ("mount", "mount-backs")
        if self._way == "cut":
            pieces = [self._cutting.piece(Piece(page)) for page in pages]
            sheets = self._cutting.printouts(pieces, holds, "none")[0]
            return sheets._replace(finish=(*sheets.finish, *finish))
        if self._way == "whole":
            pages = [on_sheet(page, self._paper._replace(margin=0.0)) for page in pages]
            return Printout(name, pages, holds, len(pages), finish=finish)
        if self._way == "halve":
            pages = two_up(pages, self._paper._replace(margin=DEFAULT_MARGIN), True, self.is_rtl)
        else:
            pages = self._tiled() * copies
        return Printout(name, pages, holds, len(pages), finish=(self._way, *finish))

    def _tiled(self) -> list[Frame]:
        plan, book = plan_tiles(self.size, self._paper), self.component
        if (count := plan.columns * plan.rows) > _MOST_TILES:
            message = f"each panel takes {count:,} sheets, and the limit is {_MOST_TILES}"
            raise ContentError(message, "choose a smaller `size`, or a larger --paper", book.place)
        sheets, footer = [], self._typesetter.footer(book)
        for index, page in enumerate(self.pages):
            sheets += tiles(page, plan, partial(footer, self._name_of(index)))
        return sheets

    def _name_of(self, index: int) -> str:
        is_back, place = divmod(index, self._count)
        if is_back:
            return Saying("back of panel {number} of {total}", number=place + 1, total=self._count)
        return Saying("panel {number} of {total}", number=place + 1, total=self._count)
