"""Takes a card as far as it can go alone: digest, stamp, bleed, ink, and last its operators."""

from collections.abc import Generator, Hashable, Sequence

from make_print.components.decks.cards import CardOutcome, RowOutcome, lay_row
from make_print.components.decks.deck import MadeDeck, cutter_for
from make_print.components.decks.face import FaceMaker
from make_print.components.inputs import BuildInputs
from make_print.components.maker import ComponentMaker
from make_print.impose.cards import CutPiece, CutSide, Piece
from make_print.impose.ink import Inker
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import Report
from make_print.model.memo import Memo
from make_print.model.quick_dataclass import dataclass
from make_print.render.predrawn import Predrawer
from make_print.run.parallel.workers import in_order
from make_print.run.records.looks import Looks

_MOST_BACKS = 64
# A small deck's art is often in the book too. A large one's is best drawn by the workers.
_SMALL_DECK = 64


class _SideFinisher:
    """Stamps, bleeds, inks and draws the cards of one deck."""

    def __init__(self, faces: FaceMaker, ink: str) -> None:
        self._cutter = cutter_for(faces.deck, faces.typesetter)
        self._inker, self._predrawer = Inker(ink), Predrawer(len(faces.rows) <= _SMALL_DECK)
        self._backs = Memo[CutSide](_MOST_BACKS)

    def finish(self, piece: Piece, back_key: Hashable) -> CutPiece:
        """Backs that have one key are one, unless it is blank."""
        front, back = self._cutter.cut(piece)
        if back and not back_key:
            return CutPiece(self._drawn(front), self._drawn(back))
        drawn = back and self._backs.get(back_key, lambda: self._drawn(back))
        return CutPiece(self._drawn(front), drawn)

    def _drawn(self, side: CutSide) -> CutSide:
        draw, ink = self._predrawer.draw, self._inker.page
        return CutSide(draw(ink(side.face)), side.bleed and draw(ink(side.bleed)))


class CardFinisher:
    """Gives the cards of a row, in a form that is small and quick to send between processes."""

    def __init__(self, faces: FaceMaker, with_looks: bool) -> None:
        self._faces, self._sides = faces, _SideFinisher(faces, faces.typesetter.printing.ink)
        self._looks = Looks() if with_looks else None

    def __call__(self, number: int) -> RowOutcome:
        cards, effort = lay_row(self._faces, number)
        return RowOutcome([self._finished(made) for made in cards], effort)

    def _finished(self, made: CardOutcome) -> CardOutcome:
        look = self._looks.of(made.piece) if self._looks else ""
        front, back = cut = self._sides.finish(made.piece, made.back_digest)
        return made._replace(piece=Piece(front.face, back and back.face), cut=cut, look=look)


def finished_deck(deck: MadeDeck, ink: str) -> MadeDeck:
    """A deck of open cards as a build would have made it."""
    sides, backs = _SideFinisher(deck.faces, ink), dict[int, CutSide | None]()
    cards = []
    for card in deck.cards:
        front, back = sides.finish(card.piece, key := id(card.piece.back))
        cards.append(card._replace(cut=CutPiece(front, backs.setdefault(key, back))))
    return MadeDeck(deck.component, deck.faces, cards)


@dataclass(frozen=True)
class DeckJob:
    """What a new process needs to finish a deck's cards."""

    inputs: BuildInputs
    deck: Deck
    # The components that are waiting on this deck, and it too.
    waiting: Sequence[str]
    with_looks: bool

    def __call__(self) -> CardFinisher:
        maker = ComponentMaker(self.inputs, Report(), waiting=self.waiting)
        return CardFinisher(FaceMaker(self.deck, maker.typesetter), self.with_looks)


def finished_cards(
    faces: FaceMaker, waiting: Sequence[str], with_looks: bool = False
) -> Generator[RowOutcome, None, None]:
    """A deck's cards, ready for their sheets. A large deck is spread over the cores."""
    job = DeckJob(faces.typesetter.inputs, faces.deck, waiting, with_looks)
    return in_order(CardFinisher(faces, with_looks), job, len(faces.rows))
