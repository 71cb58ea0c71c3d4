"""Pamphlets and zines: books that are folded from one sheet."""

from collections.abc import Sequence

from make_print.components.books.covers import Covers
from make_print.components.books.panel_book import PanelBook
from make_print.components.books.panel_setter import PanelRoom
from make_print.components.printing.counts import several
from make_print.components.printout import Printout
from make_print.components.typesetter import Typesetter
from make_print.impose.folds import as_cut, impose_fold, out_of_reach
from make_print.impose.pages import on_sheet
from make_print.layout.books.page import Page
from make_print.load.settings.schema import Book
from make_print.model.breaks import PAIR_START
from make_print.model.element import Element, FullPage, paragraphs_in
from make_print.model.frame import Frame
from make_print.model.length import MM, Sides, Size
from make_print.model.paper.folds import FOLDS, Fold
from make_print.model.style import PLAIN
from make_print.model.writing.saying import Saying

# Of short text, in a panel that is held in the hand.
_GROWTH = 1.2

_FOLDED = {
    "tri-fold": "a tri-fold of {pages}",
    "z-fold": "a z-fold of {pages}",
    "half-fold": "a half-fold of {pages}",
    "zine": "a zine of {pages}",
}


class MadePamphlet(PanelBook):
    def __init__(self, component: Book, typesetter: Typesetter) -> None:
        self._fold = fold = FOLDS[component.fold]
        paper = typesetter.printing.paper
        size = fold.panel_on(paper.size)
        margin = _margins(fold, size, paper.margin)
        super().__init__(component, typesetter, size, margin, component.columns)
        self._fold = fold = fold.from_the_right() if self.is_rtl else fold
        blocks, covers = self._blocks(), list[Element]()
        self.covers = Covers(self.component, typesetter, size, self._values, self.is_rtl)
        if cover := self.covers.front:
            covers.append(FullPage(PLAIN, cover.style, cover.place, cover))
        has_back = bool(self.component.back_cover)
        most = fold.panels - len(covers) - has_back
        # The back is written on only if it must be.
        wanted = fold.panels - len(covers) - 1
        opening = fold.opening + (not covers)
        room = PanelRoom(most, wanted, opening, _GROWTH if self._may_grow else 1.0)
        # A panel has no number, unless something refers to one.
        self._setter.values["has_folios"] = fold.has_leaves or _cites_a_page(blocks)
        fitted = self._setter.fitted(covers, blocks, room)
        self._check_pairs(fitted.filled.pages)
        panels = self._setter.panels(fitted)
        self.poured = self._setter.poured
        if covers:
            # The stock cover stops short of the panel's edges.
            panels[0] = self._setter.on_background(panels[0], 0)
        last = fold.panels - 1
        # Only a draft has any.
        panels, self._excess = panels[: fold.panels - has_back], panels[fold.panels - has_back :]
        panels += [self._spare(index) for index in range(len(panels), last)]
        if back := self.covers.back:
            panels.append(self._setter.on_background(self._laid(back, last), last))
        elif len(panels) == last:
            panels.append(self._spare(last, is_back=not component.back_cover))
        self.pages = [*as_cut(panels, fold), *self._excess]
        self.folios = [*self.poured.folios][: len(self.pages)]
        while len(self.folios) < len(self.pages):
            self.folios.append(str(int(n) + 1) if (n := self.folios[-1]).isdigit() else "")
        # A draft's labels may lie anywhere.
        if typesetter.minds_pages and not typesetter.printing.draft:
            self._check_reach()

    def _check_pairs(self, pages: Sequence[Page]) -> None:
        """Panels 4 and 5 of a tri-fold are on opposite sides of its sheet."""
        for page in () if self._fold.faces_next(4) else pages[3:4]:
            pairs = (each for each in page.breaks if each.to == PAIR_START)
            if self._typesetter.minds_pages and (pair := page.across or next(pairs, None)):
                message = "this falls on panels 4 and 5, which do not face each other"
                hint = "move it to the start of the text, so that it has panels 2 and 3"
                self._typesetter.report.warn(message, pair.place, hint)

    def _check_reach(self) -> None:
        component, typesetter = self.component, self._typesetter
        if far := out_of_reach(self.pages, self._fold, paper := typesetter.printing.paper):
            where = f"panel{'s' * bool(far[1:])} {', '.join(map(str, far))} of `{component.name}`"
            message = f"text on {where} is too near the edge of the sheet to be printed"
            clear = f"keep it {paper.margin / MM:.3g} mm from the edge"
            hint = f"{clear}: widen its `margin` or its template's `padding`, or lower --margin"
            typesetter.report.warn(message, component.place, hint)

    def _sides(self) -> list[Frame]:
        paper = self._typesetter.printing.paper
        sides = impose_fold(self.pages, self._fold, paper)
        return sides + [on_sheet(panel, paper) for panel in self._excess]

    @property
    def _holds(self) -> str:
        return several(self._fold.panels, "page" if self._fold.has_leaves else "panel")

    @property
    def _folded(self) -> str:
        return Saying(_FOLDED[self.component.fold], pages=self._holds)

    def printouts(self) -> list[Printout]:
        name, fold, sides = self.component.name, self.component.fold, self._sides()
        each = len(self._fold.sides)
        duplex = "short-edge" if each > 1 else ""
        sheet = Printout(name, sides, self._folded, -(-len(sides) // each), duplex)
        panels = Printout(
            f"{name}-panels",
            self.pages,
            Saying("{pages} in order, for the screen", pages=self._holds),
            0,
        )
        return [
            sheet._replace(finish=(fold,), is_rtl=self.is_rtl),
            panels._replace(
                folios=self.folios,
                is_readable=True,
                is_listed=False,
                is_rtl=self.is_rtl,
                is_paired=self._fold.has_leaves,
            ),
            *(self._spreads() if self._fold.has_leaves else ()),
        ]

    def one_sided(self, copies: int) -> Printout:
        pages, fold = self._sides() * copies, self.component.fold
        finish = ("back-to-back", fold) if self._fold.sides[1:] else (fold,)
        holds = self._folded
        return Printout(
            self.component.name, pages, holds, len(pages), finish=finish, is_rtl=self.is_rtl
        )


def _margins(fold: Fold, size: Size, unprintable: float) -> Sides:
    """They keep text, and a folio, clear of what cannot be printed."""
    side = max(unprintable + fold.tuck + 0.4 * MM, size.width * 0.09)
    foot = max(unprintable + 5 * MM, side)
    if fold.has_leaves:
        # Each page's head and spine are within the sheet.
        return Sides(size.width * 0.11, side, foot, size.width * 0.09)
    return Sides(max(unprintable + 3.5 * MM, side), side, foot, side)


def _cites_a_page(blocks: list[Element]) -> bool:
    spans = (span for block in blocks for each in paragraphs_in(block) for span in each.spans)
    return any(span.variable.startswith(("#", "@")) for span in spans)
