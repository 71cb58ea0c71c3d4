"""A game master's screen: a sheet to each panel, and one picture across the players' side."""

from make_print.components.cutting import Cutting
from make_print.components.inspection import Subject
from make_print.components.panel_book import PanelBook, is_none
from make_print.components.panel_setter import PanelRoom
from make_print.components.printout import Printout
from make_print.components.typesetter import Typesetter
from make_print.compose.templates import size_values
from make_print.impose.cards import Piece
from make_print.load.schema import Book
from make_print.model.diagnostic import counted
from make_print.model.frame import DECORATION, Frame, Placed
from make_print.model.length import MM, Sides, Size

# It is read from further off than a book.
_GROWTH = 1.4
_NARROWEST_COLUMN = 76 * MM
# Under each part of the players' side, for its label.
_LABEL_ROOM = 4 * MM


class MadeScreen(PanelBook):
    def __init__(self, component: Book, typesetter: Typesetter) -> None:
        paper = typesetter.printing.paper
        size = component.size.on(paper.size)
        side = paper.margin + 4 * MM
        margin = Sides(side + 8 * MM, side, side, side)
        columns = component.columns or min(
            max(int((size.width - 2 * side) / _NARROWEST_COLUMN), 1), 6
        )
        super().__init__(component, typesetter, size, margin, columns)
        asked = component.panels
        room = PanelRoom(asked, asked, asked, _GROWTH if self._may_grow else 1.0)
        setting = self._setter.fitted([], self._blocks(), room)
        count = max(asked, len(setting.pages))
        self._values["panels"] = self._setter.values["panels"] = count
        panels = self._setter.panels(setting)
        panels += [self._spare(index) for index in range(len(panels), count)]
        self._count, self._cutting = count, Cutting(typesetter, component, size)
        self._is_cut = size != paper.both_ways[size.is_landscape].size and self._cutting.fits
        self.pages = panels + ([] if is_none(component.cover) else self._outside())

    def _outside(self) -> list[Frame]:
        """The back of each panel in turn. The players see the first panel on their right."""
        typesetter, book, count = self._typesetter, self.component, self._count
        # A panel that is not cut out has a border, so that the printer loses none of the picture.
        border = 0.0 if self._is_cut else typesetter.printing.paper.margin
        part = self.size.inset(border)
        part = part._replace(height=part.height - (0.0 if self._is_cut else _LABEL_ROOM))
        whole = Size(part.width * count, part.height)
        element = self._drawn(book.cover, **size_values(*whole))
        subject = Subject(f"{book.label}, players' side", book)
        picture = typesetter.lay(element, whole, subject, self._setter.variables)
        backs = []
        for index in range(count):
            shown = Placed(picture, -part.width * (count - 1 - index))
            window = Frame(*part, (shown,), Frame(*part).rect.path)
            items = [Placed(window, border, border)]
            if not self._is_cut:
                label = typesetter.footer(book)(f"back of panel {index + 1}")
                top = self.size.height - border - label.height
                items.append(Placed(label, (self.size.width - label.width) / 2, top))
            backs.append(Frame(*self.size, tuple(items), role=DECORATION))
        return backs

    def printouts(self) -> list[Printout]:
        return [self.one_sided(1)._replace(is_readable=True)]

    def one_sided(self, copies: int) -> Printout:
        name, pages, holds = self.component.name, self.pages * copies, counted(self._count, "panel")
        finish = ("mount",)
        if self.pages[self._count :]:
            holds, finish = f"{holds} and their backs", ("mount", "mount-backs")
        if not self._is_cut:
            return Printout(name, pages, holds, len(pages), finish=finish)
        pieces = [self._cutting.piece(Piece(page)) for page in pages]
        sheets = self._cutting.printouts(pieces, holds, "none")[0]
        return sheets._replace(finish=(*sheets.finish, *finish))
