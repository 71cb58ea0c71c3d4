"""Decks of cards and sets of tokens."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from make_print.components.cards import Card, CardMaker
from make_print.components.cutting import Cutting
from make_print.components.printout import Printout
from make_print.components.rows import MOST_ROWS, pick
from make_print.components.typesetter import Typesetter
from make_print.impose.cards import Piece
from make_print.load.schema import Deck
from make_print.load.values import Cell, field_name
from make_print.model.diagnostic import ContentError, LimitError, counted, unknown
from make_print.model.frame import Frame, Placed
from make_print.model.geometry import outline
from make_print.model.length import MM

# Anything smaller is called a token.
_SMALLEST_CARD = 40 * MM
_STAMP_INSET = 3.2 * MM


class MadeDeck:
    def __init__(
        self, component: Deck, typesetter: Typesetter, cards: list[Card] | None = None
    ) -> None:
        self.component, self._typesetter = component, typesetter
        self.cards = CardMaker(component, typesetter).cards if cards is None else cards

    def with_cards(self, cards: list[Card], suffix: str = "") -> "MadeDeck":
        deck = replace(
            self.component, name=self.component.name + suffix, title=Cell(self.component.label)
        )
        return MadeDeck(deck, self._typesetter, cards)

    def joined(self, others: Sequence["MadeDeck"]) -> "MadeDeck":
        """One deck of them all, so that they share sheets."""
        decks = [self, *others]
        name = "+".join(deck.component.name for deck in decks)[:120]
        title = Cell(", ".join(deck.component.label for deck in decks))
        cards = [card for deck in decks for card in deck.cards]
        return MadeDeck(replace(self.component, name=name, title=title), self._typesetter, cards)

    def matching(self, wanted: str) -> list[Card]:
        """By identity or name, however spaced; else by number from 1, or a range like 3-7."""
        named: list[Card] = []
        for spelt in (str.casefold, field_name):
            key = spelt(wanted)
            named = named or [
                c for c in self.cards if key in (spelt(c.row.identity), spelt(c.row.name))
            ]
        if named or not (numbers := re.fullmatch(r"([1-9]\d{0,5})(?:-(\d{1,6}))?", wanted)):
            return named
        return self.cards[int(numbers[1]) - 1 : int(numbers[2] or numbers[1])]

    @property
    def is_tokens(self) -> bool:
        return self.component.shape != "rect" or min(self.component.size) < _SMALLEST_CARD

    def _cutting(self) -> Cutting:
        return Cutting(self._typesetter, self.component, self.component.size, self.component.shape)

    def _pieces(self, sets: int) -> tuple[list[Piece], str]:
        """Every card to print, with the faces that repeat marked to be stored once."""
        if (total := sum(card.copies for card in self.cards) * sets) > MOST_ROWS:
            message = f"one table needs {total:,} of these cards, and the limit is {MOST_ROWS:,}"
            raise LimitError(message, "lower `copies` or --players", self.component.place)
        stamp = self._typesetter.stamp(self.component)
        stamped = (card._replace(piece=_stamped(card.piece, stamp)) for card in self.cards)
        pieces = [card.piece for card in stamped for _ in range(card.copies)] * sets
        uses = Counter(id(face) for piece in pieces for face in piece)
        faces = {id(face): face for piece in pieces for face in piece if face}
        faces = {key: face._replace(shared=uses[key] > 1) for key, face in faces.items()}
        return (
            [Piece(faces[id(front)], faces.get(id(back))) for front, back in pieces],
            counted(len(pieces), "token" if self.is_tokens else "card"),
        )

    def printouts(self) -> list[Printout]:
        return self._cutting().printouts(*self._pieces(1), self._typesetter.printing.backs)

    def one_sided(self, copies: int) -> Printout:
        backs = "none" if self._typesetter.printing.backs == "none" else "fold"
        return self._cutting().printouts(*self._pieces(copies), backs)[0]

    def face(self, name: str, side: str) -> Frame:
        if side not in ("", "front", "back"):
            raise unknown("side", side, ("front", "back"))
        piece = pick([(card.row, card.piece) for card in self.cards], name)
        face = piece.back if side == "back" else piece.front
        if face is None:
            raise ContentError("this card has no back", "give its deck a `back`, or show the front")
        edge = outline(self.component.shape, face.rect)
        return Frame(face.width, face.height, (Placed(face),), edge)


def _stamped(piece: Piece, stamp: Frame | None) -> Piece:
    if stamp is None:
        return piece
    front = piece.front
    placed = Placed(
        stamp, (front.width - stamp.width) / 2, front.height - _STAMP_INSET - stamp.height / 2
    )
    return piece._replace(front=Frame(front.width, front.height, (Placed(front), placed)))
