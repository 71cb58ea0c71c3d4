"""One output as far as it could be made, with its faults marked on it."""

from collections.abc import Iterator, Sequence

from make_print.components.checks.inspection import in_the_game
from make_print.components.decks.cards import Card
from make_print.components.decks.deck import MadeDeck
from make_print.components.decks.known_columns import LeftOff
from make_print.components.decks.safe_area import largest_box
from make_print.components.maker import Attempt, ComponentMaker
from make_print.components.printing.outputs import Output, outputs
from make_print.components.printout import Made
from make_print.impose.cards import Piece
from make_print.load.data.values import place_of
from make_print.model.diagnostic import Diagnostic
from make_print.model.frame import Frame
from make_print.run.finishing import finished_deck


def errors_in(faults: Sequence[Diagnostic]) -> list[Diagnostic]:
    return [fault for fault in faults if fault.severity == "error"]


class ProofKit:
    def __init__(self, maker: ComponentMaker, name: str) -> None:
        self.name, self.typesetter = name, maker.typesetter
        self._needed = self.typesetter.game.needed_for([name])
        for each in self._needed:
            maker.make(each)
        self.attempts = attempts = dict(_with_others(maker, self._needed))
        self.faults = [fault for attempt in attempts.values() for fault in attempt.faults]
        # It has those that are only shown in this one too.
        self.made = {key: _marked(each.made, each) for key, each in attempts.items() if each.made}
        # There is too little of it to be worth printing.
        self.is_broken = any(self._is_broken(attempts[each]) for each in self._needed)

    def _is_broken(self, attempt: Attempt) -> bool:
        made, errors = attempt.made, errors_in(attempt.faults)
        if not (made and errors):
            return not made
        if isinstance(made, MadeDeck):
            return not any(card.piece.front.items for card in made.cards)
        of_layout = {fault.message for fault, _ in self.typesetter.layout_faults or ()}
        return any(error.message not in of_layout for error in errors)

    def outputs(self, ink: str | None) -> list[Output]:
        """With an `ink`, just as a build writes them. With none, their cards can still be inked."""
        if self.is_broken:
            return []
        report, files = self.typesetter.report, []
        with report.recording() as faults, report.catching():
            kit = [
                finished_deck(made, ink) if ink and isinstance(made, MadeDeck) else made
                for made in (self.made[name] for name in self._needed)
            ]
            files = list(outputs(self.typesetter, kit, [self.name], ink=ink or "full"))
        self.faults += faults
        return files


def _with_others(maker: ComponentMaker, names: Sequence[str]) -> Iterator[tuple[str, Attempt]]:
    waiting = [*names]
    for name in waiting:
        yield name, maker.attempts[name]
        waiting += [
            each for each in dict.fromkeys(maker.attempts[name].others) if each not in waiting
        ]


def _marked(made: Made, attempt: Attempt) -> Made:
    """Layout marks its own faults. This marks a card that was left blank, or has a wrong cell."""
    if not (isinstance(made, MadeDeck) and attempt.faults):
        return made
    on_faces = {fault.message for card in made.cards for side in card.faults for fault in side}
    in_cells = {
        fault.place: fault
        for fault in attempt.faults
        if fault.place and fault.message not in on_faces and fault.severity != "note"
    }
    deck, typesetter = made.component, made.faces.typesetter

    def mark(face: Frame, faults: Sequence[Diagnostic]) -> Frame:
        if not (errors := errors_in(faults)):
            return face
        return typesetter.marked(face, [(errors[0], largest_box(deck.shape, deck.size))])

    def marked_card(card: Card) -> Card:
        record, (front, back) = card.row.record, card.piece
        ahead, behind = (
            [
                in_the_game(fault, record.place or deck.place)
                for fault in side
                if fault.severity != "note" and not isinstance(fault.cause, LeftOff)
            ]
            for side in card.faults
        )
        places = map(place_of, record.fields.values()) if in_cells else ()
        own = [in_cells[place] for place in places if place and place in in_cells]
        front = mark(front, own if front.items else own + ahead)
        back = back if not back or back.items else mark(back, behind)
        return card._replace(piece=Piece(front, back), faults=(ahead + own, behind))

    return MadeDeck(deck, made.faces, [*map(marked_card, made.cards)])
