"""Decks of cards and sets of tokens."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from make_print.components.cards import Card, laid_again, matching
from make_print.components.cutting import Cutting
from make_print.components.face import FaceMaker
from make_print.components.printout import Printout
from make_print.components.rows import MOST_ROWS
from make_print.components.typesetter import Typesetter
from make_print.impose.cards import CutLot, CutPiece, CutSide, Piece
from make_print.load.pieces import from_behind
from make_print.load.schema import Deck
from make_print.load.values import Cell
from make_print.model.diagnostic import ContentError, LimitError, counted, unknown
from make_print.model.frame import Frame, Placed
from make_print.model.geometry import outline
from make_print.model.length import MM
from make_print.model.memo import FrameMemo

# Anything smaller is called a token.
_SMALLEST_CARD = 40 * MM
_STAMP_INSET = 3.2 * MM
_MOST_BACKS = 64


class MadeDeck:
    def __init__(self, component: Deck, faces: FaceMaker, cards: list[Card]) -> None:
        self.component, self.faces, self.cards = component, faces, cards
        self._typesetter = faces.typesetter

    def with_cards(self, cards: list[Card], suffix: str = "") -> "MadeDeck":
        deck = replace(
            self.component, name=self.component.name + suffix, title=Cell(self.component.label)
        )
        return MadeDeck(deck, self.faces, cards)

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
        return self.component.shape != "rect" or min(self.component.size) < _SMALLEST_CARD

    def _pieces(self, sets: int) -> tuple[list[CutPiece], str]:
        """Every card to print, with the sides that repeat marked to be stored once."""
        if (total := sum(card.copies for card in self.cards) * sets) > MOST_ROWS:
            message = f"one table needs {total:,} of these cards, and the limit is {MOST_ROWS:,}"
            raise LimitError(message, "lower `copies` or --players", self.component.place)
        cutter = CardCutter(self.component, self._typesetter)
        cut = ((card.cut or cutter.cut(card.piece), card.copies) for card in self.cards)
        pieces = [piece for piece, copies in cut for _ in range(copies)] * sets
        uses = Counter([id(side) for piece in pieces for side in piece])
        sides = {id(side): side for piece in pieces for side in piece if side}
        sides = {key: _shared(side) if uses[key] > 1 else side for key, side in sides.items()}
        return (
            [CutPiece(sides[id(front)], sides.get(id(back))) for front, back in pieces],
            counted(len(pieces), "token" if self.is_tokens else "card"),
        )

    def _cutting(self) -> Cutting:
        return Cutting(self._typesetter, self.component, self.component.size, self.component.shape)

    def printouts(self) -> list[Printout]:
        return self._cutting().printouts(*self._pieces(1), self._typesetter.printing.backs)

    def one_sided(self, copies: int) -> Printout:
        backs = "none" if self._typesetter.printing.backs == "none" else "fold"
        return self._cutting().printouts(*self._pieces(copies), backs)[0]

    def lot(self, copies: int) -> CutLot:
        return self._cutting().lot(self._pieces(copies)[0])

    def face(self, name: str, side: str) -> Frame:
        if side not in ("", "front", "back"):
            raise unknown("side", side, ("front", "back"))
        front, back = laid_again(self.faces, self.cards, name)
        face = back if side == "back" else front
        if face is None:
            raise ContentError("this card has no back", "give its deck a `back`, or show the front")
        deck = from_behind(self.component) if side == "back" else self.component
        edge = outline(deck.shape, face.rect)
        return Frame(face.width, face.height, (Placed(face),), edge)


class CardCutter:
    """Gives a deck's cards their stamp and their bleed."""

    def __init__(self, deck: Deck, typesetter: Typesetter) -> None:
        self._cutting = Cutting(typesetter, deck, deck.size, deck.shape)
        self._stamp = typesetter.stamp(deck)
        self._backs = FrameMemo[CutSide](_MOST_BACKS)

    def cut(self, piece: Piece) -> CutPiece:
        front, back = piece
        if stamp := self._stamp:
            x, y = (front.width - stamp.width) / 2, front.height - _STAMP_INSET - stamp.height / 2
            front = Frame(front.width, front.height, (Placed(front), Placed(stamp, x, y)))
        behind = back and self._backs.get(back, lambda face: self._cutting.side(face, True))
        return CutPiece(self._cutting.side(front, False), behind)


def _shared(side: CutSide) -> CutSide:
    face, bleed = side
    return CutSide(face._replace(shared=True), bleed and bleed._replace(shared=True))
