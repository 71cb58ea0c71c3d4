"""Lays cards and tokens on sheets, with their backs, bleed and marks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from make_print.impose.bleed import bleed_of
from make_print.impose.marks import DIVIDER_PEN, FOLD_PEN, ON_ART_PEN, crosses, ticks
from make_print.impose.packing import Packing, SheetPlan
from make_print.impose.paper import Footer, place_footer, place_moved_footer
from make_print.impose.square_corners import with_square_corners
from make_print.model.frame import Frame, Item, Placed, Shape
from make_print.model.geometry import Rect, around, joined, line, outline, rotation
from make_print.model.length import MM, Size
from make_print.model.outlines import edge_of, mirrored

# Round and hexagonal pieces cannot share cuts, so they always have this much.
SHAPED_BLEED = 1.5 * MM
# With shared cuts, the backs still spread this far outward, to hide a printer's drift.
_DRIFT = 2 * MM


class Piece(NamedTuple):
    front: Frame
    back: Frame | None = None


class CutSide(NamedTuple):
    """A face, and what runs past its edge."""

    face: Frame
    bleed: Frame | None = None


class CutPiece(NamedTuple):
    """A piece that is ready for its sheet."""

    front: CutSide
    back: CutSide | None = None


def cut_side(face: Frame, bleed: float, shape: str, is_back: bool) -> CutSide:
    if bleed or is_back:
        face = with_square_corners(face, shape == "round")
    if bleed:
        return CutSide(face, bleed_of(face, bleed, shape != "rect"))
    return CutSide(face, bleed_of(face, _DRIFT) if is_back else None)


class CutLot(NamedTuple):
    """Pieces of one size and shape."""

    pieces: Sequence[CutPiece]
    size: Size
    shape: str
    bleed: float


class _InCell(NamedTuple):
    side: CutSide
    cell: Rect
    lot: CutLot
    # Degrees clockwise.
    turn: int
    is_back: bool = False


@dataclass(frozen=True)
class CardSheets:
    lots: Sequence[CutLot]
    packing: Packing
    footer: Footer

    def __len__(self) -> int:
        return len(self.packing.sheets)

    def fronts(self, index: int) -> Frame:
        has_backs = any(piece.back for piece, *_ in self._on(index))
        return self._sheet(index, self._fronts(index), [], "fronts" if has_backs else "")

    def backs(self, index: int, flip: str, offset: tuple[float, float]) -> Frame:
        """`offset` is how far the page will be moved, which the footer allows for."""
        return self._sheet(index, [], self._backs(index, flip), "backs", offset)

    def folded(self, index: int) -> Frame:
        return self._sheet(
            index, self._fronts(index), self._backs(index, ""), "fold on the dashes, glue, then cut"
        )

    def back_cells(self, flip: str) -> list[Rect]:
        return [face.cell for index in range(len(self)) for face in self._backs(index, flip)]

    def _on(self, index: int) -> Iterator[tuple[CutPiece, Rect, CutLot, int]]:
        for block in self.packing.sheets[index].blocks:
            lot = self.lots[block.lot]
            for number, cell in enumerate(block.cells, block.first):
                yield lot.pieces[number], cell, lot, 90 * block.is_turned

    def _fronts(self, index: int) -> list[_InCell]:
        return [_InCell(piece.front, cell, lot, turn) for piece, cell, lot, turn in self._on(index)]

    def _backs(self, index: int, flip: str) -> list[_InCell]:
        grid = self.packing.grid
        by_columns = grid.reverses_columns(flip)
        upright = 0 if by_columns else 180
        return [
            _InCell(piece.back, grid.behind(cell, by_columns), lot, (upright - turn) % 360, True)
            for piece, cell, lot, turn in self._on(index)
            if piece.back
        ]

    def _sheet(
        self,
        index: int,
        fronts: list[_InCell],
        backs: list[_InCell],
        side: str,
        offset: tuple[float, float] = (0.0, 0.0),
    ) -> Frame:
        paper, _, fold = self.packing.grid
        faces = fronts + backs
        block = around(face.cell.grown(face.lot.bleed) for face in faces or self._fronts(index))
        words = self.footer(f"sheet {index + 1} of {len(self)}", side)
        if any(offset):
            footer, area = place_moved_footer(words, paper, block, offset)
        else:
            footer, area = place_footer(words, paper, block)
        items: list[Item] = []
        if spreading := [face for face in backs if not face.lot.bleed]:
            room = area
            if fold:
                # The spread must not cross the fold on to the fronts.
                middle = {"across": "top", "down": "left"}[fold]
                room = area._replace(**{middle: paper.size[fold == "across"] / 2})
            spread = (_placed(face.side.bleed, face) for face in spreading if face.side.bleed)
            items.append(Placed(Frame(*paper.size, tuple(spread), room.path)))
        items += (_placed(_trimmed(face), face) for face in faces)
        if fronts:
            items += self._marks(self.packing.sheets[index], block, area)
        return Frame(*paper.size, (*items, footer))

    def _marks(self, plan: SheetPlan, whole: Rect, area: Rect) -> list[Item]:
        paper, _, fold = self.packing.grid
        marks: list[Item] = []
        for block in plan.blocks:
            (_, _, shape, bleed), cells = self.lots[block.lot], block.cells
            if shape != "rect":
                marks.append(Shape(joined(outline(shape, c) for c in cells), None, ON_ART_PEN))
                continue
            xs = (x for cell in cells for x in (cell.left, cell.right))
            ys = (y for cell in cells for y in (cell.top, cell.bottom))
            if block.room:
                inked, room = around(cells).grown(bleed), block.room.within(area)
            else:
                inked, room = whole.grown(_DRIFT) if fold and not bleed else whole, area
            marks += [ticks(xs, ys, inked, room), crosses(cells, bleed, room)]
        if plan.dividers:
            lines = Frame(
                *paper.size, (Shape(joined(plan.dividers), None, DIVIDER_PEN),), area.path
            )
            marks.append(Placed(lines))
        x, y = (length / 2 for length in paper.size)
        if fold == "across":
            marks.append(Shape(line(area.left, y, area.right, y), None, FOLD_PEN))
        elif fold == "down":
            marks.append(Shape(line(x, area.top, x, area.bottom), None, FOLD_PEN))
        return marks


def _trimmed(placed: _InCell) -> Frame:
    (face, bleed), lot = placed.side, placed.lot
    trimmed = Frame(face.width, face.height, (Placed(face),), face.rect.path)
    if not (lot.bleed and bleed):
        return trimmed
    shape = mirrored(lot.shape) if placed.is_back else lot.shape
    edge = edge_of(shape, face.rect, lot.bleed) if lot.shape != "rect" else None
    return Frame(face.width, face.height, (Placed(bleed), Placed(trimmed)), edge)


def _placed(frame: Frame, face: _InCell) -> Placed:
    left, top, right, bottom = face.cell
    x, y = {0: (left, top), 90: (right, top), 180: (right, bottom), 270: (left, bottom)}[face.turn]
    return Placed(frame, x, y, rotation(face.turn) if face.turn else None)
