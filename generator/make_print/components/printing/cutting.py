"""Puts things that are cut out on to sheets, in each way of printing their backs."""

from collections.abc import Sequence

from make_print.components.printing.sheet_control import SheetControl, layout_of, nests
from make_print.components.printout import Printout
from make_print.components.typesetter import Typesetter
from make_print.impose.cards import (
    SHAPED_BLEED,
    CardSheets,
    CutLot,
    CutPiece,
    CutSide,
    Piece,
    cut_side,
)
from make_print.impose.grid import plan_grid
from make_print.impose.packing import Lot, Packing, pack
from make_print.impose.pattern import Pattern
from make_print.load.settings.schema import Component
from make_print.model.diagnostic import ContentError, Diagnostic
from make_print.model.frame import Frame
from make_print.model.length import TOLERANCE, Size
from make_print.model.paper.sheet_layout import AUTOMATIC
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import Matrix, Rect, around
from make_print.model.writing.saying import Saying


@dataclass(frozen=True)
class Cutting:
    typesetter: Typesetter
    component: Component
    size: Size
    shape: str = "rect"

    @property
    def _bleed(self) -> float:
        asked, gap = self.typesetter.printing.bleed, layout_of(self.component).gap
        if self._is_nested:
            return min(max(asked, SHAPED_BLEED), gap[0] / 2) if gap else asked
        return max(asked, 0.0 if self.shape == "rect" else SHAPED_BLEED)

    @property
    def _is_nested(self) -> bool:
        return nests(layout_of(self.component), self.shape)

    @property
    def fits(self) -> bool:
        papers = self.typesetter.printing.paper.both_ways
        return plan_grid(Pattern(self.size, self._bleed), papers, 1, False) is not None

    def side(self, face: Frame, is_back: bool) -> CutSide:
        return cut_side(face, self._bleed, self.shape, is_back)

    def piece(self, piece: Piece) -> CutPiece:
        """With the bleed that its sheet needs."""
        return CutPiece(self.side(piece.front, False), piece.back and self.side(piece.back, True))

    def lot(self, pieces: Sequence[CutPiece]) -> CutLot:
        # A deck that lays out its own sheet may have another paper too.
        if layout_of(self.component) == AUTOMATIC and not self.fits:
            raise self._too_large()
        return CutLot(pieces, self.size, self.shape, self._bleed, self._is_nested)

    def printouts(self, pieces: Sequence[CutPiece], holds: str, backs: str) -> list[Printout]:
        return cut_printouts(self.typesetter, self.component, [self.lot(pieces)], holds, backs)

    def _too_large(self) -> ContentError:
        paper = self.typesetter.printing.paper
        message = (
            f"`{self.component.name}` is {self.size}{' plus bleed' if self._bleed else ''}, "
            f"and only {paper.printable} of the paper can be printed"
        )
        hint = "choose a larger --paper, a smaller --margin or --bleed, or a smaller `size`"
        return ContentError(message, hint, self.component.place)


def cut_printouts(
    typesetter: Typesetter,
    component: Component,
    lots: Sequence[CutLot],
    holds: str,
    backs: str,
    others: tuple[int, int] = (0, 0),
) -> list[Printout]:
    """`others` counts the sheets that will come before and after these in their file."""
    if backs == "none" or not any(piece.back for lot in lots for piece in lot.pieces):
        lots = [
            lot._replace(pieces=[CutPiece(piece.front) for piece in lot.pieces]) for lot in lots
        ]
        backs = "none"
    name, layout = component.name, layout_of(component)
    control = SheetControl(typesetter, component)
    if layout == AUTOMATIC:
        packing = _packed(lots, typesetter, component, backs == "fold")
    else:
        packing = control.packing(lots[0], backs)
    sheets = CardSheets(lots, packing, typesetter.footer(component), layout, others)
    numbers = range(len(sheets))
    steps = ["part"] * any(sheet.dividers for sheet in packing.sheets)
    steps += sorted({control.step(lot) for lot in lots})
    printout = Printout(name, [], holds, len(sheets), finish=tuple(steps), stock=control.stock)
    if packing.grid.fold:
        pages = [sheets.folded(index) for index in numbers]
        return [printout._replace(pages=pages, finish=("fold", *steps))]
    fronts = [sheets.fronts(index) for index in numbers]
    if backs == "none":
        return [printout._replace(pages=fronts)]
    flip = backs if backs == "short-edge" else "long-edge"
    across, down = (0.0, 0.0) if backs == "fold" else typesetter.printing.back_offset
    # A sideways sheet is turned upright to be moved.
    offset = (down, -across) if packing.grid.paper.size.is_landscape else (across, down)
    behind = [sheets.backs(index, flip, offset) for index in numbers]
    if any(offset) and _moves_backs_out_of_reach(sheets, flip, offset):
        message = f"the offset moves backs of `{name}` out of the printable area"
        hint = "widen --margin by the offset, so that fewer cards go on a sheet"
        hint = "leave more room round them in `sheet`" if layout.is_fixed else hint
        typesetter.report.add(Diagnostic("warning", message, component.place, hint, "offset"))
    if backs == "separate":
        theirs = Printout(f"{name}-backs", behind, Saying("their backs"), 0, finish=("feed",))
        return [
            printout._replace(name=f"{name}-fronts", pages=fronts),
            theirs._replace(is_backs=True, stock=printout.stock),
        ]
    pages = [page for pair in zip(fronts, behind, strict=True) for page in pair]
    if backs == "fold":
        # A front and its back cannot share a sheet.
        joining = "pair" if layout.is_pre_cut else "glue"
        return [printout._replace(pages=pages, sheets=len(pages), finish=(joining, *steps))]
    return [printout._replace(pages=pages, duplex=flip)]


def _packed(
    lots: Sequence[CutLot], typesetter: Typesetter, component: Component, fold: bool
) -> Packing:
    sizes = [Lot(lot.size, lot.bleed, len(lot.pieces), lot.shape * lot.is_nested) for lot in lots]
    folded = pack(sizes, typesetter.printing.paper, fold=True) if fold else None
    if not (packing := folded or pack(sizes, typesetter.printing.paper, fold=False)):
        message = f"some pieces of `{component.name}` are too large for the paper"
        raise ContentError(message, "choose a larger --paper, or a smaller `size`", component.place)
    return packing


def _moves_backs_out_of_reach(sheets: CardSheets, flip: str, offset: tuple[float, float]) -> bool:
    moved, area = Matrix(x=offset[0], y=offset[1]), sheets.packing.grid.paper.area.grown(TOLERANCE)
    cells = sheets.back_cells(flip)
    if sheets.layout.is_fixed and around((area, *cells)) != area:
        # They were put in the margin knowingly, so only the paper's edge is news.
        area = Rect(0.0, 0.0, *sheets.packing.grid.paper.size)
    return any(back.within(area) != back for back in map(moved.bounds, cells))
