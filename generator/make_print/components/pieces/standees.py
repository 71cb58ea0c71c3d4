"""Puts each standee's front and back on one strip."""

from collections.abc import Sequence

from make_print.components.decks.cards import Card
from make_print.components.printing.cutting import Cutting
from make_print.components.typesetter import Typesetter
from make_print.impose.cards import SHAPED_BLEED, CutPiece, Piece, cut_side
from make_print.impose.square_corners import with_square_corners
from make_print.impose.standee import Strip
from make_print.layout.checks.grounds import colour_under
from make_print.layout.checks.survey import Survey
from make_print.load.settings.schema import Deck
from make_print.model.length import MM
from make_print.model.paints.colour import Colour

_LEAST_BASE, _MOST_BASE = 8 * MM, 25 * MM
# The base of a standee whose foot is not of one colour.
_NEUTRAL = Colour(0.25, 0.25, 0.25)


class StandeeCutter:
    """Makes one piece, printed on one side, of each front and back."""

    def __init__(self, deck: Deck, typesetter: Typesetter) -> None:
        usual = min(max(deck.size.width / 2, _LEAST_BASE), _MOST_BASE)
        self._strip = Strip(deck.size, deck.shape, usual if deck.base is None else deck.base)
        self._cutting = Cutting(typesetter, deck, self._strip.size, self._strip.edge)
        self._bleed = max(typesetter.printing.bleed, 0.0 if deck.shape == "rect" else SHAPED_BLEED)
        self._stamp = typesetter.stamp(deck)

    def cut(self, piece: Piece) -> CutPiece:
        sides = ((piece.front, False), (piece.back or piece.front, True))
        front, back = (
            cut_side(with_square_corners(face), self._bleed, self._strip.shape, is_back)
            for face, is_back in sides
        )
        foot = (piece.front.width / 2, piece.front.height - 0.3 * MM)
        # The middle of its foot may lie outside its shape, as between a figure's legs.
        whole = piece.front if self._strip.shape == "rect" else front.face
        ground = colour_under(Survey(whole).grounds, *foot) or _NEUTRAL
        return CutPiece(self._strip.drawn((front, back), ground, self._bleed, self._stamp))

    def gathered(self, cards: Sequence[Card]) -> tuple[Cutting, list[CutPiece]]:
        return self._cutting, [card.cut for card in cards if card.cut for _ in range(card.copies)]
