"""Decks of cards and sets of tokens."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from make_print.components.decks.cards import Card, in_sets, laid_again, matching
from make_print.components.decks.face import FaceMaker
from make_print.components.decks.safe_area import stamp_corner
from make_print.components.printing.counts import several
from make_print.components.printing.cutting import Cutting
from make_print.components.printout import Printout
from make_print.components.rows import MOST_ROWS
from make_print.components.typesetter import Typesetter
from make_print.impose.cards import CutLot, CutPiece, CutSide, Piece
from make_print.load.data.values import Cell
from make_print.load.settings.folded import DICE
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import ContentError, LimitError, unknown
from make_print.model.frame import Frame, Placed
from make_print.model.length import MM, Size
from make_print.model.memo import FrameMemo
from make_print.model.shapes.geometry import outline
from make_print.model.shapes.outlines import FIRST_SHAPES, mirrored, regular

# Anything smaller is called a token.
_SMALLEST_CARD = 40 * MM
_MOST_BACKS = 64
_NOUNS = {"standee": "standee", "die": "die", "die-stickers": "sticker"}


class MadeDeck:
    def __init__(self, component: Deck, faces: FaceMaker, cards: list[Card]) -> None:
        self.component, self.faces, self.cards = component, faces, cards
        self._typesetter = faces.typesetter

    def with_cards(self, cards: list[Card], suffix: str = "") -> "MadeDeck":
        deck = replace(
            self.component, name=self.component.name + suffix, title=Cell(self.component.label)
        )
        # A net cannot be printed in part.
        return MadeDeck(deck, self.faces, self.cards if deck.piece == "die" else cards)

    def joined(self, others: Sequence["MadeDeck"]) -> "MadeDeck":
        """One deck of them all, so that they share sheets."""
        decks = [self, *others]
        name = "+".join(deck.component.name for deck in decks)[:120]
        title = Cell(", ".join(deck.component.label for deck in decks))
        cards = [card for deck in decks for card in deck.cards]
        return MadeDeck(replace(self.component, name=name, title=title), self.faces, cards)

    def matching(self, wanted: str) -> list[Card]:
        return matching(self.faces, self.cards, wanted)

    @property
    def is_tokens(self) -> bool:
        deck = self.component
        return deck.piece != "card" or deck.shape != "rect" or min(deck.size) < _SMALLEST_CARD

    @property
    def _noun(self) -> str:
        deck = self.component
        if deck.piece in _NOUNS:
            return _NOUNS[deck.piece]
        if deck.divides:
            return "divider"
        if regular(deck.shape) and max(deck.size) >= _SMALLEST_CARD:
            return "tile"
        return "token" if self.is_tokens else "card"

    def counted(self, pieces: int) -> str:
        return several(pieces, self._noun)

    def in_hand(self, piece: Piece) -> tuple[Piece, str]:
        """One of its pieces as it is played with, and its shape, which for a divider is its own."""
        if not self.component.divides:
            return piece, self.component.shape
        from make_print.components.pieces.tabs import with_tab_cut

        return with_tab_cut(piece)

    @property
    def assembly(self) -> str:
        """What a print record must know of how its faces are cut out and put together."""
        deck = self.component
        if deck.piece == "die":
            return " ".join(f"{card.row.identity}*{card.copies}" for card in self.cards)
        cut = "" if deck.shape in FIRST_SHAPES else deck.shape
        return f"base {deck.base}{cut}" if deck.piece == "standee" else cut

    def _pieces(self, sets: int) -> tuple[Cutting, list[CutPiece], str]:
        """Everything to print, with the sides that repeat marked to be stored once."""
        if (total := sum(card.copies for card in self.cards) * sets) > MOST_ROWS:
            message = f"one table needs {total:,} of these cards, and the limit is {MOST_ROWS:,}"
            raise LimitError(message, "lower `copies` or --players", self.component.place)
        cutter = cutter_for(self.component, self._typesetter)
        cut = ((card, card.cut or cutter.cut(card.piece)) for card in self.cards if card.copies)
        cutting, pieces = cutter.gathered([card._replace(cut=piece) for card, piece in cut])
        pieces *= sets
        uses = Counter([id(side) for piece in pieces for side in piece])
        sides = {id(side): side for piece in pieces for side in piece if side}
        sides = {key: _shared(side) if uses[key] > 1 else side for key, side in sides.items()}
        return (
            cutting,
            [CutPiece(sides[id(front)], sides.get(id(back))) for front, back in pieces],
            self.counted(len(pieces)),
        )

    def printouts(self) -> list[Printout]:
        """A file of dice holds them all. Any other is printed once for each of its `copies`."""
        deck, printing = self.component, self._typesetter.printing
        sets = max(deck.copies.for_table(printing.players), 1) if deck.piece in DICE else 1
        cutting, pieces, holds = self._pieces(sets)
        return cutting.printouts(pieces, holds, printing.backs)

    def one_sided(self, copies: int) -> Printout:
        backs = "none" if self._typesetter.printing.backs == "none" else "fold"
        cutting, pieces, holds = self._pieces(copies)
        return cutting.printouts(pieces, holds, backs)[0]

    def lot(self, copies: int) -> CutLot:
        cutting, pieces, _ = self._pieces(copies)
        return cutting.lot(pieces)._replace(is_one_ply=self.component.piece != "card")

    def face(self, name: str, side: str) -> Frame:
        if side not in ("", "front", "back"):
            raise unknown("side", side, ("front", "back"))
        (front, back), shape = self.in_hand(laid_again(self.faces, self.cards, name))
        face = back if side == "back" else front
        if face is None:
            raise ContentError("this card has no back", "give its deck a `back`, or show the front")
        edge = outline(mirrored(shape) if side == "back" else shape, face.rect)
        return Frame(face.width, face.height, (Placed(face),), edge)


class Cutter(Protocol):
    """Takes a deck's faces to the pieces that lie on its sheets."""

    def cut(self, piece: Piece) -> CutPiece:
        """All that can be done to one card alone."""

    def gathered(self, cards: Sequence[Card]) -> tuple[Cutting, list[CutPiece]]:
        """One set, from cards that have been cut, and how it goes on paper."""


def cutter_for(deck: Deck, typesetter: Typesetter) -> Cutter:
    if deck.piece == "standee":
        from make_print.components.pieces.standees import StandeeCutter

        return StandeeCutter(deck, typesetter)
    if deck.piece == "die":
        from make_print.components.pieces.dice import NetCutter

        return NetCutter(deck, typesetter)
    return CardCutter(deck, typesetter)


class CardCutter:
    """Gives a deck's cards their stamp and their bleed."""

    def __init__(self, deck: Deck, typesetter: Typesetter) -> None:
        self._cutting = Cutting(typesetter, deck, deck.size, deck.shape)
        self._stamp = typesetter.stamp(deck)
        self._backs = FrameMemo[CutSide](_MOST_BACKS)

    def cut(self, piece: Piece) -> CutPiece:
        front, back = piece
        if stamp := self._stamp:
            x, y = stamp_corner(self._cutting.shape, Size(*front[:2]), Size(*stamp[:2]))
            front = Frame(front.width, front.height, (Placed(front), Placed(stamp, x, y)))
        behind = back and self._backs.get(back, lambda face: self._cutting.side(face, True))
        return CutPiece(self._cutting.side(front, False), behind)

    def gathered(self, cards: Sequence[Card]) -> tuple[Cutting, list[CutPiece]]:
        return self._cutting, [card.cut for card in in_sets(cards) if card.cut]


def _shared(side: CutSide) -> CutSide:
    face, bleed = side
    return CutSide(face._replace(shared=True), bleed and bleed._replace(shared=True))
