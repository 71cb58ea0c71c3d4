"""Lays cards and tokens on sheets, with their backs, bleed and marks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from make_print.impose.marks import DIVIDER_PEN, FOLD_PEN, ON_ART_PEN, clear_of, crosses, ticks
from make_print.impose.packing import Packing, SheetPlan
from make_print.impose.paper import Footer, place_footer, place_moved_footer
from make_print.impose.pattern import Spot
from make_print.impose.shared_cuts import shared_cuts
from make_print.impose.veils import over_bleed
from make_print.model.frame import CutLine, Frame, Item, Placed, Shape, transform_of
from make_print.model.length import MM, Size
from make_print.model.paper.sheet_layout import AUTOMATIC, SheetLayout
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import (
    IDENTITY,
    Matrix,
    Path,
    Rect,
    around,
    joined,
    line,
    rotation,
)
from make_print.model.shapes.outlines import FIRST_SHAPES, edge_of, mirrored
from make_print.model.shapes.rings import grown
from make_print.model.writing.saying import Saying

# Shaped pieces that do not nest cannot share cuts, so they always have this much.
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
    face, under = _with_bleed(face, bleed, shape, is_back)
    return CutSide(over_bleed(face, under, bleed > 0, is_whole=True) if under else face, under)


def _with_bleed(face: Frame, bleed: float, shape: str, is_back: bool) -> CutSide:
    if not (bleed or is_back):
        return CutSide(face)
    from make_print.impose.bleed import bleed_of
    from make_print.impose.shaped_bleed import shaped_bleed_of, unshaped
    from make_print.impose.square_corners import with_square_corners

    if shape == "rect":
        face = with_square_corners(face)
        return CutSide(face, bleed_of(face, bleed or _DRIFT))
    shape = mirrored(shape) if is_back else shape
    face = unshaped(face, shape)
    face = with_square_corners(face, shape == "round") if shape in FIRST_SHAPES else face
    return CutSide(face, shaped_bleed_of(face, shape, bleed or _DRIFT))


class CutLot(NamedTuple):
    """Pieces of one size and shape."""

    pieces: Sequence[CutPiece]
    size: Size
    shape: str
    bleed: float
    is_nested: bool = False
    # They are folded or stuck on afterwards, so their sheet must not be doubled.
    is_one_ply: bool = False


class _InCell(NamedTuple):
    side: CutSide
    spot: Spot
    lot: CutLot
    is_back: bool = False

    def edge(self, outward: float = 0.0) -> Path:
        """Its cut, on its own face. A back's is the mirror image of its front's."""
        shape = mirrored(self.lot.shape) if self.is_back else self.lot.shape
        if outward and (shape in ("diamond", "arch") or (shape == "hex" and self.lot.is_nested)):
            # In a larger box, their slanting sides would have less bleed than the others.
            return grown(edge_of(shape, self.side.face.rect), outward)
        return edge_of(shape, self.side.face.rect, outward)


@dataclass(frozen=True)
class CardSheets:
    lots: Sequence[CutLot]
    packing: Packing
    footer: Footer
    layout: SheetLayout = AUTOMATIC
    # How many other sheets its file has, before and after these.
    others: tuple[int, int] = (0, 0)

    def __len__(self) -> int:
        return len(self.packing.sheets)

    def fronts(self, index: int) -> Frame:
        has_backs = any(piece.back for piece, *_ in self._on(index))
        return self._sheet(index, self._fronts(index), [], Saying("fronts") if has_backs else "")

    def backs(self, index: int, flip: str, offset: tuple[float, float]) -> Frame:
        """`offset` is how far the page will be moved, which the footer allows for."""
        return self._sheet(index, [], self._backs(index, flip), Saying("backs"), offset)

    def folded(self, index: int) -> Frame:
        return self._sheet(
            index,
            self._fronts(index),
            self._backs(index, ""),
            Saying("fold on the dashes, glue, then cut"),
        )

    def back_cells(self, flip: str) -> list[Rect]:
        return [face.spot.cell for index in range(len(self)) for face in self._backs(index, flip)]

    def outlines(self, index: int) -> list[Path]:
        """The cut round each piece, where it lies on the front of the sheet."""
        return [_outline(lot, spot) for _, spot, lot in self._on(index)]

    def _on(self, index: int) -> Iterator[tuple[CutPiece, Spot, CutLot]]:
        for block in self.packing.sheets[index].blocks:
            lot = self.lots[block.lot]
            for number, spot in enumerate(block.spots, block.first):
                yield lot.pieces[number], spot, lot

    def _fronts(self, index: int) -> list[_InCell]:
        return [_InCell(piece.front, spot, lot) for piece, spot, lot in self._on(index)]

    def _backs(self, index: int, flip: str) -> list[_InCell]:
        grid = self.packing.grid
        by_columns = grid.reverses_columns(flip)
        return [
            _InCell(piece.back, grid.behind(spot, by_columns), lot, True)
            for piece, spot, lot in self._on(index)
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
        paper, spots, fold = self.packing.grid
        faces = fronts + backs
        block = around(f.spot.cell.grown(f.lot.bleed) for f in faces or self._fronts(index))
        if self.layout.is_pre_cut:
            # Labels that are not used are kept clean.
            block = around((block, *(spot.cell.grown(self.lots[0].bleed) for spot in spots)))
        number, count = self.others[0] + index + 1, len(self) + sum(self.others)
        words = self.footer(Saying("sheet {number} of {total}", number=number, total=count), side)
        footer, area = self._footer(words, block, offset)
        items: list[Item] = []
        if spreading := [face for face in backs if not face.lot.bleed]:
            room = area
            if fold:
                # The spread must not cross the fold on to the fronts.
                middle = {"across": "top", "down": "left"}[fold]
                room = area._replace(**{middle: paper.size[fold == "across"] / 2})
            spread = (_placed(_spread(face), face) for face in spreading if face.side.bleed)
            items.append(Placed(Frame(*paper.size, tuple(spread), room.path)))
        items += (_placed(_trimmed(face), face) for face in faces)
        if fronts:
            words_at = [transform_of(each, IDENTITY).bounds(each.frame.rect) for each in footer]
            items += self._marks(self.packing.sheets[index], block, area, words_at)
            items += map(CutLine, self.outlines(index))
        return Frame(*paper.size, (*items, *footer))

    def _footer(
        self, words: Frame, block: Rect, offset: tuple[float, float]
    ) -> tuple[list[Placed], Rect]:
        """The footer, if there is to be one, and the area that is left for marks."""
        paper, layout = self.packing.grid.paper, self.layout
        if not layout.has_footer:
            footers, area = [], paper.area
        else:
            if any(offset) or layout.origin:
                footer, area = place_moved_footer(words, paper, block, offset)
            else:
                footer, area = place_footer(words, paper, block)
            footers = [footer]
        return footers, around((area, block)) if layout.is_fixed else area

    def _marks(self, plan: SheetPlan, whole: Rect, area: Rect, words: Sequence[Rect]) -> list[Item]:
        paper, _, fold = self.packing.grid
        marks: list[Item] = []
        for block in plan.blocks if self.layout.has_marks(self.lots[0].shape) else ():
            lot, cells = self.lots[block.lot], block.cells
            if lot.shape != "rect":
                outlines = (_outline(lot, spot) for spot in block.spots)
                cuts = shared_cuts(outlines) if lot.is_nested else joined(outlines)
                marks.append(Shape(cuts, None, ON_ART_PEN))
                continue
            bleed = lot.bleed
            xs = tuple([x for cell in cells for x in (cell.left, cell.right)])
            ys = tuple([y for cell in cells for y in (cell.top, cell.bottom)])
            if block.room:
                inked, room = around(cells).grown(bleed), block.room.within(area)
            else:
                inked, room = whole.grown(_DRIFT) if fold and not bleed else whole, area
            lines = (ticks(xs, ys, inked, room), crosses(cells, bleed, room))
            marks += (clear_of(each, tuple(words), around(cells)) for each in lines)
        if plan.dividers:
            dotted = Frame(
                *paper.size, (Shape(joined(plan.dividers), None, DIVIDER_PEN),), area.path
            )
            marks.append(Placed(dotted))
        x, y = (length / 2 for length in paper.size)
        if fold == "across":
            marks.append(Shape(line(area.left, y, area.right, y), None, FOLD_PEN))
            marks.append(CutLine(line(0.0, y, 2 * x, y), is_fold=True))
        elif fold == "down":
            marks.append(Shape(line(x, area.top, x, area.bottom), None, FOLD_PEN))
            marks.append(CutLine(line(x, 0.0, x, 2 * y), is_fold=True))
        return marks


def _trimmed(placed: _InCell) -> Frame:
    (face, bleed), lot = placed.side, placed.lot
    if not (lot.bleed and bleed):
        return Frame(face.width, face.height, (Placed(face),), placed.edge())
    trimmed = Frame(face.width, face.height, (Placed(face),), face.rect.path)
    edge = placed.edge(lot.bleed) if lot.shape != "rect" else None
    return Frame(face.width, face.height, (Placed(bleed), Placed(trimmed)), edge)


def _spread(placed: _InCell) -> Frame:
    face, bleed = placed.side
    assert bleed
    if placed.lot.shape == "rect":
        return bleed
    return Frame(face.width, face.height, (Placed(bleed),), placed.edge(_DRIFT))


def _corner(spot: Spot) -> tuple[float, float]:
    """Where the top left corner of its face lies."""
    left, top, right, bottom = spot.cell
    return {0: (left, top), 90: (right, top), 180: (right, bottom), 270: (left, bottom)}[spot.turn]


def _placed(frame: Frame, face: _InCell) -> Placed:
    spot = face.spot
    placed = Placed(frame, *_corner(spot), rotation(spot.turn) if spot.turn else None)
    if not spot.reach:
        return placed
    reach = spot.reach.within(spot.cell.grown(2 * max(face.lot.bleed, _DRIFT)))
    return Placed(Frame(reach.right, reach.bottom, (placed,), reach.path))


def _outline(lot: CutLot, spot: Spot) -> Path:
    if not spot.turn:
        return edge_of(lot.shape, spot.cell)
    x, y = _corner(spot)
    upright = edge_of(lot.shape, Rect(0.0, 0.0, *lot.size))
    return upright.transformed(rotation(spot.turn).then(Matrix(x=x, y=y)))
