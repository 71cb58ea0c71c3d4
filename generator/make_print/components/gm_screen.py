"""A game master's screen: a sheet to each panel, and one picture across the players' side."""

from dataclasses import replace

from make_print.components.covers import Covers
from make_print.components.cutting import Cutting
from make_print.components.inspection import Subject
from make_print.components.panel_book import PanelBook
from make_print.components.panel_setter import PanelRoom, all_within
from make_print.components.printout import Printout
from make_print.components.typesetter import Typesetter
from make_print.compose.templates import size_values
from make_print.impose.cards import Piece
from make_print.load.schema import Book
from make_print.load.values import BLANK
from make_print.model.diagnostic import Diagnostic, counted
from make_print.model.element import Element
from make_print.model.folds import MOST_PANELS
from make_print.model.frame import DECORATION, Frame, Placed, Role
from make_print.model.length import MM, Sides, Size

# It is read from further off than a book.
_GROWTH = 1.4
_COLUMN = 84 * MM
# Under each part of the players' side, for its label.
_LABEL_ROOM = 4 * MM


class MadeScreen(PanelBook):
    def __init__(self, component: Book, typesetter: Typesetter) -> None:
        paper = typesetter.printing.paper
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
        is_whole_sheet = size == paper.both_ways[size.is_landscape].size
        self._is_cut = not is_whole_sheet and self._cutting.fits
        self._is_kept = not (is_whole_sheet or self._is_cut)
        self.pages = panels + (self._outside() if self.component.cover else [])
        # To other editions, a cover is the first page.
        self.component = replace(self.component, cover=BLANK)
        self._report(blocks, fitted.filled.parted_tables)

    def _needed(self, blocks: list[Element]) -> int:
        """Three or four, if larger or smaller type can make it so."""
        setter = self._setter
        usual = setter.at_size(blocks, setter.own_size).filled
        count = len(usual.pages)
        if count == 2 and self._may_grow and usual.load * _GROWTH**2 > 2.5:
            return 3
        if 4 < count < 8 and setter.at_size(blocks, setter.least_size).filled.fits(4):
            return 4
        return min(count, MOST_PANELS)

    def _report(self, blocks: list[Element], parted: list[Role]) -> None:
        book, report = self.component, self._typesetter.report
        for table in (each for each in all_within(blocks) if each.role in parted):
            hint = "make two tables of it, or use a smaller `size` of type or larger panels"
            report.warn("this table is too long for one panel", table.place or book.place, hint)
        if self._is_kept:
            message = f"the panels of `{book.name}` are {self.size}, and need larger paper"
            hint = "its file has pages of that size; in print-and-play they are scaled to fit"
            report.add(Diagnostic("note", message, book.place, hint))

    def _outside(self) -> list[Frame]:
        """The back of each panel in turn. The players see the first panel on their right."""
        typesetter, book, count = self._typesetter, self.component, self._count
        # A panel that is not cut out has a border, so that the printer loses none of the picture.
        border = 0.0 if self._is_cut else typesetter.printing.paper.margin
        part = self.size.inset(border)
        part = part._replace(height=part.height - (0.0 if self._is_cut else _LABEL_ROOM))
        whole = Size(part.width * count, part.height)
        element = Covers(book, typesetter, whole, self._values | size_values(*whole)).front
        assert element
        subject = Subject(f"{book.label}, players' side", book)
        picture = typesetter.lay(element, whole, subject, self._setter.variables)
        backs = []
        for index in range(count):
            shown = Placed(picture, -part.width * (count - 1 - index))
            window = Frame(*part, (shown,), Frame(*part).rect.path)
            items = [Placed(window, border, border)]
            if not self._is_cut:
                label = typesetter.small_print(f"back of panel {index + 1} of {count}")
                top = self.size.height - border - label.height
                items.append(Placed(label, (self.size.width - label.width) / 2, top))
            backs.append(Frame(*self.size, tuple(items), role=DECORATION))
        return backs

    def printouts(self) -> list[Printout]:
        stock = f"sheets of {self.size}" if self._is_kept else ""
        return [self.one_sided(1)._replace(is_readable=True, stock=stock)]

    def one_sided(self, copies: int) -> Printout:
        name, pages, holds = self.component.name, self.pages * copies, counted(self._count, "panel")
        finish: tuple[str, ...] = ("mount",)
        if self.pages[self._count :]:
            holds, finish = f"{holds} and their backs", ("mount", "mount-backs")
        if not self._is_cut:
            return Printout(name, pages, holds, len(pages), finish=finish)
        pieces = [self._cutting.piece(Piece(page)) for page in pages]
        sheets = self._cutting.printouts(pieces, holds, "none")[0]
        return sheets._replace(finish=(*sheets.finish, *finish))
