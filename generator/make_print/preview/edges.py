"""The cut and the safe zone of a piece that is not a rectangle, for the page to draw."""

from urllib.parse import quote

from make_print.components.decks.safe_area import safe_inset
from make_print.impose.cards import Piece
from make_print.impose.shaped_bleed import unshaped
from make_print.load.settings.pieces import from_behind
from make_print.load.settings.schema import Deck
from make_print.model.length import Size
from make_print.model.shapes.geometry import Path, Rect
from make_print.model.shapes.outlines import FIRST_SHAPES, edge_of
from make_print.model.shapes.rings import rings_in

_LINE = 'fill="none" stroke-width="1.5" vector-effect="non-scaling-stroke"'


def edges_of(deck: Deck) -> list[dict[str, str]]:
    """CSS pictures for the front and for the back, each the size of the face."""
    return [edge_pictures(shape, deck.size) for shape in (deck.shape, from_behind(deck).shape)]


def edge_pictures(shape: str, size: Size) -> dict[str, str]:
    rect = Rect(0.0, 0.0, *size)
    cut, safe = edge_of(shape, rect), edge_of(shape, rect, -safe_inset(size))
    return {
        "cut": _picture(cut, size, ""),
        "cut-line": _picture(cut, size, f'{_LINE} stroke="#ff2d8a"'),
        "safe-line": _picture(safe, size, f'{_LINE} stroke="#00b7d6" stroke-dasharray="4"'),
    }


def with_bleed_room(piece: Piece, deck: Deck) -> Piece:
    """Its faces as they lie on a sheet, running past the cut. The page cuts them out."""
    if deck.shape in FIRST_SHAPES:
        return piece
    back = piece.back and unshaped(piece.back, from_behind(deck).shape)
    return Piece(unshaped(piece.front, deck.shape), back)


def _picture(path: Path, size: Size, paint: str) -> str:
    rings = ("L".join(f"{x:.2f} {y:.2f}" for x, y in ring) for ring in rings_in(path))
    view = f'viewBox="0 0 {size.width:.2f} {size.height:.2f}" preserveAspectRatio="none"'
    line = f'<path d="{"".join(f"M{ring}Z" for ring in rings)}" {paint}/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {view}>{line}</svg>'
    return f'url("data:image/svg+xml,{quote(svg)}")'
