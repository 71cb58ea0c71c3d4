"""Lays cards and tokens on sheets, with their backs, bleed and marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from make_print.impose.bleed import bleed_of
from make_print.impose.grid import Grid
from make_print.impose.marks import FOLD_PEN, ON_ART_PEN, crosses, ticks
from make_print.impose.paper import Footer, place_footer, place_moved_footer
from make_print.impose.square_corners import with_square_corners
from make_print.model.frame import Frame, Item, Placed, Shape
from make_print.model.geometry import Rect, joined, line, outline, rotation
from make_print.model.length import MM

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


class _InCell(NamedTuple):
    side: CutSide
    cell: Rect
    upside_down: bool = False


@dataclass(frozen=True)
class CardSheets:
    pieces: Sequence[CutPiece]
    grid: Grid
    bleed: float
    shape: str
    footer: Footer

    def __len__(self) -> int:
        return -(-len(self.pieces) // len(self.grid.cells))

    def fronts(self, index: int) -> Frame:
        has_backs = any(piece.back for piece in self._on(index))
        return self._sheet(index, self._fronts(index), [], "fronts" if has_backs else "")

    def backs(self, index: int, flip: str, offset: tuple[float, float]) -> Frame:
        """`offset` is how far the page will be moved, which the footer allows for."""
        return self._sheet(index, [], self._backs(index, flip), "backs", offset)

    def folded(self, index: int) -> Frame:
        return self._sheet(
            index, self._fronts(index), self._backs(index, ""), "fold on the dashes, glue, then cut"
        )

    def _on(self, index: int) -> Sequence[CutPiece]:
        count = len(self.grid.cells)
        return self.pieces[index * count : (index + 1) * count]

    def _fronts(self, index: int) -> list[_InCell]:
        pairs = zip(self._on(index), self.grid.cells, strict=False)
        return [_InCell(piece.front, cell) for piece, cell in pairs]

    def _backs(self, index: int, flip: str) -> list[_InCell]:
        by_columns = self.grid.reverses_columns(flip)
        return [
            _InCell(piece.back, self.grid.behind(cell, by_columns), not by_columns)
            for piece, cell in zip(self._on(index), self.grid.cells, strict=False)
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
        paper, grid = self.grid.paper, self.grid
        faces = fronts + backs
        block = _around([face.cell for face in faces] or grid.cells).grown(self.bleed)
        words = self.footer(f"sheet {index + 1} of {len(self)}", side)
        if any(offset):
            footer, area = place_moved_footer(words, paper, block, offset)
        else:
            footer, area = place_footer(words, paper, block)
        items: list[Item] = []
        if backs and not self.bleed:
            room = area
            if grid.fold:
                # The spread must not cross the fold on to the fronts.
                middle = {"across": "top", "down": "left"}[grid.fold]
                room = area._replace(**{middle: paper.size[grid.fold == "across"] / 2})
            spread = (_placed(face.side.bleed, face) for face in backs if face.side.bleed)
            items.append(Placed(Frame(*paper.size, tuple(spread), room.path)))
        items += (_placed(self._trimmed(face.side), face) for face in faces)
        if fronts:
            items += self._marks([face.cell for face in fronts], block, area)
        return Frame(*paper.size, (*items, footer))

    def _trimmed(self, side: CutSide) -> Frame:
        face, bleed = side
        trimmed = Frame(face.width, face.height, (Placed(face),), face.rect.path)
        if not (self.bleed and bleed):
            return trimmed
        shaped = self.shape != "rect"
        layers = (Placed(bleed), Placed(trimmed))
        edge = outline(self.shape, face.rect.grown(self.bleed)) if shaped else None
        return Frame(face.width, face.height, layers, edge)

    def _marks(self, cells: list[Rect], block: Rect, area: Rect) -> list[Shape]:
        if self.shape == "rect":
            xs = (x for cell in cells for x in (cell.left, cell.right))
            ys = (y for cell in cells for y in (cell.top, cell.bottom))
            inked = block.grown(_DRIFT) if self.grid.fold and not self.bleed else block
            marks = [ticks(xs, ys, inked, area), crosses(tuple(cells), self.bleed, area)]
        else:
            marks = [Shape(joined(outline(self.shape, cell) for cell in cells), None, ON_ART_PEN)]
        x, y = (length / 2 for length in self.grid.paper.size)
        if self.grid.fold == "across":
            marks.append(Shape(line(area.left, y, area.right, y), None, FOLD_PEN))
        elif self.grid.fold == "down":
            marks.append(Shape(line(x, area.top, x, area.bottom), None, FOLD_PEN))
        return marks


def _placed(frame: Frame, face: _InCell) -> Placed:
    if face.upside_down:
        return Placed(frame, face.cell.right, face.cell.bottom, rotation(180))
    return Placed(frame, face.cell.left, face.cell.top)


def _around(cells: Sequence[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*cells, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))
