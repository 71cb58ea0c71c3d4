"""Pamphlets and zines: books that are folded from one sheet."""

from make_print.components.panel_book import PanelBook, is_none
from make_print.components.panel_setter import PanelRoom
from make_print.components.printout import Printout
from make_print.components.typesetter import Typesetter
from make_print.impose.folds import as_cut, impose_fold
from make_print.impose.pages import on_sheet
from make_print.load.schema import Book
from make_print.model.diagnostic import counted
from make_print.model.element import Element, FullPage
from make_print.model.folds import FOLDS, Fold
from make_print.model.frame import Frame
from make_print.model.length import MM, Sides, Size
from make_print.model.style import PLAIN

# Of short text, in a panel that is held in the hand.
_GROWTH = 1.2


class MadePamphlet(PanelBook):
    def __init__(self, component: Book, typesetter: Typesetter) -> None:
        self._fold = fold = FOLDS[component.fold]
        paper = typesetter.printing.paper
        size = fold.panel_on(paper.size)
        margin = _margins(fold, size, paper.margin)
        super().__init__(component, typesetter, size, margin, component.columns)
        blocks, covers = self._blocks(), list[Element]()
        if not is_none(component.cover):
            cover = self._drawn(component.cover)
            covers.append(FullPage(PLAIN, cover.style, cover.place, cover))
        has_back = not is_none(component.back_cover)
        most = fold.count - len(covers) - has_back
        # The back is written on only if it must be.
        wanted = fold.count - len(covers) - 1
        opening = fold.opening + (not covers)
        room = PanelRoom(most, wanted, opening, _GROWTH if self._may_grow else 1.0)
        panels = self._setter.panels(self._setter.fitted(covers, blocks, room))
        last = fold.count - 1
        # Only a draft has any.
        panels, self._excess = panels[: fold.count - has_back], panels[fold.count - has_back :]
        panels += [self._spare(index) for index in range(len(panels), last)]
        if has_back:
            panels.append(self._laid(self._drawn(component.back_cover), last))
        elif len(panels) == last:
            panels.append(self._spare(last, is_back=not component.back_cover))
        self.pages = [*as_cut(panels, fold), *self._excess]
        self._folios = [str(number) for number, _ in enumerate(self.pages, 1)]

    def _sides(self) -> list[Frame]:
        paper = self._typesetter.printing.paper
        sides = impose_fold(self.pages, self._fold, paper)
        return sides + [on_sheet(panel, paper) for panel in self._excess]

    @property
    def _holds(self) -> str:
        return counted(self._fold.count, "page" if self._fold.has_leaves else "panel")

    def printouts(self) -> list[Printout]:
        name, fold, sides = self.component.name, self.component.fold, self._sides()
        each = len(self._fold.sides)
        duplex = "short-edge" if each > 1 else ""
        sheet = Printout(name, sides, f"a {fold} of {self._holds}", -(-len(sides) // each), duplex)
        panels = Printout(f"{name}-panels", self.pages, f"{self._holds} in reading order", 0)
        return [
            sheet._replace(finish=(fold,)),
            panels._replace(
                folios=self._folios,
                is_readable=True,
                is_listed=False,
                is_paired=self._fold.has_leaves,
            ),
            *(self._spreads() if self._fold.has_leaves else ()),
        ]

    def one_sided(self, copies: int) -> Printout:
        pages, fold = self._sides() * copies, self.component.fold
        finish = ("back-to-back", fold) if self._fold.sides[1:] else (fold,)
        holds = f"a {fold} of {self._holds}"
        return Printout(self.component.name, pages, holds, len(pages), finish=finish)


def _margins(fold: Fold, size: Size, unprintable: float) -> Sides:
    """Any panel may lie at the sheet's edge, so each keeps clear of what cannot be printed."""
    side = max(unprintable + fold.tuck + 0.4 * MM, size.width * 0.09)
    if fold.has_leaves:
        # A page's head is at the middle of the sheet. Its foot has a folio.
        return Sides(8 * MM, side, unprintable + 5.5 * MM, max(6.75 * MM, size.width * 0.09))
    end = max(unprintable + 3.5 * MM, side)
    return Sides(end, side, end, side)
