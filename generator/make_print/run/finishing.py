"""Takes a card as far as it can go alone: digest, stamp, bleed, ink, and last its operators."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from make_print.components.cards import CardOutcome, lay_card
from make_print.components.deck import CardCutter
from make_print.components.face import FaceMaker
from make_print.components.inputs import BuildInputs
from make_print.components.maker import ComponentMaker
from make_print.impose.cards import CutPiece, CutSide, Piece
from make_print.impose.ink import Inker
from make_print.load.schema import Deck
from make_print.model.diagnostic import Report
from make_print.model.memo import Memo
from make_print.render.predrawn import Predrawer
from make_print.run.looks import Looks
from make_print.run.workers import in_order

_MOST_BACKS = 64


class CardFinisher:
    def __init__(self, faces: FaceMaker, with_looks: bool) -> None:
        typesetter = faces.typesetter
        self._faces, self._cutter = faces, CardCutter(faces.deck, typesetter)
        self._inker, self._predrawer = Inker(typesetter.printing.ink), Predrawer()
        self._looks = Looks() if with_looks else None
        self._backs = Memo[CutSide](_MOST_BACKS)

    def __call__(self, number: int) -> CardOutcome:
        """The card of one row, in a form that is small and quick to send between processes."""
        made = lay_card(self._faces, number)
        look = self._looks.of(made.piece) if self._looks else ""
        front, back = self._cutter.cut(made.piece)
        drawn = back and self._backs.get(made.back_digest, lambda: self._drawn(back))
        cut = CutPiece(self._drawn(front), drawn)
        return made._replace(piece=Piece(cut.front.face, drawn and drawn.face), cut=cut, look=look)

    def _drawn(self, side: CutSide) -> CutSide:
        draw, ink = self._predrawer.draw, self._inker.page
        return CutSide(draw(ink(side.face)), side.bleed and draw(ink(side.bleed)))


class DeckJob(NamedTuple):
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
) -> Generator[CardOutcome, None, None]:
    """A deck's cards, ready for their sheets. A large deck is spread over the cores."""
    job = DeckJob(faces.typesetter.inputs, faces.deck, waiting, with_looks)
    return in_order(CardFinisher(faces, with_looks), job, len(faces.rows))
