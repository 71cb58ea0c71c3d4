"""Puts things that are cut out on to sheets, in each way of printing their backs."""

from collections.abc import Sequence
from dataclasses import dataclass

from make_print.components.printout import Printout
from make_print.components.typesetter import Typesetter
from make_print.impose.cards import SHAPED_BLEED, CardSheets, CutPiece, CutSide, Piece, cut_side
from make_print.impose.grid import Grid, plan_grid
from make_print.load.schema import Component
from make_print.model.diagnostic import ContentError, Diagnostic
from make_print.model.frame import Frame
from make_print.model.geometry import Matrix
from make_print.model.length import TOLERANCE, Size


@dataclass(frozen=True)
class Cutting:
    typesetter: Typesetter
    component: Component
    size: Size
    shape: str = "rect"

    @property
    def _bleed(self) -> float:
        return max(self.typesetter.printing.bleed, 0.0 if self.shape == "rect" else SHAPED_BLEED)

    @property
    def fits(self) -> bool:
        return self._grid(1, fold=False) is not None

    def _grid(self, count: int, fold: bool) -> Grid | None:
        return plan_grid(self.size, self._bleed, self.typesetter.printing.paper, count, fold)

    def side(self, face: Frame, is_back: bool) -> CutSide:
        return cut_side(face, self._bleed, self.shape, is_back)

    def piece(self, piece: Piece) -> CutPiece:
        """With the bleed that its sheet needs."""
        return CutPiece(self.side(piece.front, False), piece.back and self.side(piece.back, True))

    def printouts(self, pieces: Sequence[CutPiece], holds: str, backs: str) -> list[Printout]:
        if backs == "none" or not any(piece.back for piece in pieces):
            pieces, backs = [CutPiece(piece.front) for piece in pieces], "none"
        folded = self._grid(len(pieces), fold=True) if backs == "fold" else None
        grid = folded or self._grid(len(pieces), fold=False)
        if grid is None:
            raise self._too_large()
        name, footer = self.component.name, self.typesetter.footer(self.component)
        sheets = CardSheets(pieces, grid, self._bleed, self.shape, footer)
        numbers = range(len(sheets))
        cut = "cut" if self.shape == "rect" else "outline"
        printout = Printout(name, [], holds, len(sheets), finish=(cut,))
        if folded:
            pages = [sheets.folded(index) for index in numbers]
            return [printout._replace(pages=pages, finish=("fold", cut))]
        fronts = [sheets.fronts(index) for index in numbers]
        if backs == "none":
            return [printout._replace(pages=fronts)]
        flip = backs if backs == "short-edge" else "long-edge"
        across, down = (0.0, 0.0) if backs == "fold" else self.typesetter.printing.back_offset
        # A sideways sheet is turned upright to be moved.
        offset = (down, -across) if grid.paper.size.is_landscape else (across, down)
        behind = [sheets.backs(index, flip, offset) for index in numbers]
        self._check_offset(sheets, flip, offset)
        if backs == "separate":
            return [
                printout._replace(name=f"{name}-fronts", pages=fronts),
                Printout(
                    f"{name}-backs", behind, "their backs", 0, finish=("feed",), is_backs=True
                ),
            ]
        pages = [page for pair in zip(fronts, behind, strict=True) for page in pair]
        if backs == "fold":
            # Too large for a front and a back to share a sheet.
            return [printout._replace(pages=pages, sheets=len(pages), finish=("glue", cut))]
        return [printout._replace(pages=pages, duplex=flip)]

    def _check_offset(self, sheets: CardSheets, flip: str, offset: tuple[float, float]) -> None:
        grid, (across, down) = sheets.grid, offset
        moved, area = Matrix(x=across, y=down), grid.paper.area.grown(TOLERANCE)
        cells = grid.cells[: len(sheets.pieces)]
        backs = (moved.bounds(grid.behind(cell, grid.reverses_columns(flip))) for cell in cells)
        if any(back.within(area) != back for back in backs):
            message = f"the offset moves backs of `{self.component.name}` out of the printable area"
            hint = "widen --margin by the offset, so that fewer cards go on a sheet"
            self.typesetter.report.add(
                Diagnostic("warning", message, self.component.place, hint, "offset")
            )

    def _too_large(self) -> ContentError:
        paper = self.typesetter.printing.paper
        message = (
            f"`{self.component.name}` is {self.size}{' plus bleed' if self._bleed else ''}, "
            f"and only {paper.printable} of the paper can be printed"
        )
        hint = "choose a larger --paper, a smaller --margin or --bleed, or a smaller `size`"
        return ContentError(message, hint, self.component.place)
