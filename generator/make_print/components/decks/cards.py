"""Makes a deck's cards from its faces, and gathers what each of them reported."""

import re
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from make_print.components.checks.inspection import ShownSlot, in_the_game
from make_print.components.decks.allowance import Allowance, Effort
from make_print.components.decks.face import Face, FaceMaker
from make_print.components.decks.known_columns import LeftOff, left_off_note
from make_print.components.decks.variants import ONLY, Variant
from make_print.components.rows import MOST_ROWS, Row, pick
from make_print.compose.books.anchors import Anchors
from make_print.impose.cards import CutPiece, Piece
from make_print.load.data.values import field_name
from make_print.load.settings.schema import Deck
from make_print.load.settings.setting_values import Copies
from make_print.model.diagnostic import ContentError, Diagnostic
from make_print.model.frame import Frame
from make_print.model.writing.saying import Saying


class Card(NamedTuple):
    # With the card's own identity, if the row gives several.
    row: Row
    piece: Piece
    copies: int
    # If it has been finished for the sheet, when `piece` can no longer be looked into: its sides
    # with their bleed, and its digest for the print record if that was asked for.
    cut: CutPiece | None = None
    look: str = ""
    # Its row's, from 0.
    number: int = 0
    variant: Variant = ONLY
    # What its front and its back reported.
    faults: tuple[Sequence[Diagnostic], Sequence[Diagnostic]] = ((), ())
    slots: Sequence[ShownSlot] = ()

    @property
    def label(self) -> str:
        """Its name, and which of its text's cards it is."""
        return self.called(self.row.name)

    @property
    def title(self) -> str:
        """The same, for those who read the game in the language that it prints in."""
        return self.called(self.row.title)

    def called(self, name: str) -> str:
        _, part, parts = self.variant
        if parts > 1:
            return Saying("{name} (card {number} of {total})", name=name, number=part, total=parts)
        return name


class CardOutcome(NamedTuple):
    """One card as it was made, with what it has to report."""

    piece: Piece
    diagnostics: Sequence[Diagnostic]
    back_diagnostics: Sequence[Diagnostic]
    back_digest: bytes
    slots: Sequence[ShownSlot]
    anchors: Sequence[Anchors]
    variant: Variant
    cut: CutPiece | None = None
    look: str = ""


class RowOutcome(NamedTuple):
    """All that comes of one row. It is what a worker sends back."""

    cards: Sequence[CardOutcome]
    effort: Effort


# Gives the outcome of each row, in order. It is told which components are waiting on this deck.
CardSource = Callable[[FaceMaker, Sequence[str]], Generator[RowOutcome, None, None]]


def lay_row(faces: FaceMaker, number: int) -> RowOutcome:
    before = faces.typesetter.effort
    cards = lay_copy(faces, number, 0)
    if count := faces.copies.different(number):
        cards = [card._replace(variant=card.variant._replace(copy=1)) for card in cards]
        allowance = Allowance(faces.deck, count)
        for copy in range(2, count + 1):
            earlier = faces.typesetter.effort
            cards += lay_copy(faces, number, copy)
            allowance.spend(faces.typesetter.effort.since(earlier))
    return RowOutcome(cards, faces.typesetter.effort.since(before))


def lay_copy(faces: FaceMaker, number: int, copy: int) -> list[CardOutcome]:
    """The cards that make up one copy of a row. With a `copy` of 0, they stand for all."""
    pairs = sides_of(faces, number, copy)
    if faces.deck.overflow == "error":
        return [_outcome(faces, *pairs[0], Variant(copy))]
    variants = (Variant(copy, part, len(pairs)) for part in range(1, len(pairs) + 1))
    return [_outcome(faces, *pair, each) for pair, each in zip(pairs, variants, strict=True)]


def sides_of(faces: FaceMaker, number: int, copy: int) -> list[tuple[Face, Face | None]]:
    if faces.deck.overflow != "error":
        from make_print.components.decks.continuation import continued_cards

        return continued_cards(faces, number, copy)
    front = faces.face(number, "front", copy)
    has_back = faces.deck.back or faces.parts.backs.field
    return [(front, faces.face(number, "back", copy) if has_back else None)]


def _outcome(faces: FaceMaker, front: Face, back: Face | None, variant: Variant) -> CardOutcome:
    sides = [front, back] if back else [front]
    piece = Piece(front.frame or Frame(*faces.deck.size), back and back.frame)
    if faces.deck.piece == "standee" and not piece.back:
        from make_print.components.pieces.mirroring import seen_from_behind

        piece = Piece(piece.front, seen_from_behind(piece.front))
    return CardOutcome(
        piece,
        front.diagnostics,
        back.diagnostics if back else (),
        back.digest if back else b"",
        [slot for side in sides for slot in side.slots],
        [side.anchors for side in sides if not side.anchors.is_empty],
        variant,
    )


def open_cards(faces: FaceMaker, waiting: Sequence[str]) -> Generator[RowOutcome, None, None]:
    """Cards as frames that can still be looked into, for previews and exports."""
    return (lay_row(faces, number) for number in range(len(faces.rows)))


def gather(faces: FaceMaker, outcomes: Generator[RowOutcome, None, None]) -> list[Card]:
    """Reports their faults, and lets cards with the same back share it."""
    typesetter, deck, rows = faces.typesetter, faces.deck, faces.rows
    allowance, counts = Allowance(deck, len(rows)), _counts(faces)
    cards: list[Card] = []
    backs: dict[bytes, CardOutcome] = {}
    left_off: set[str] = set()
    with closing(outcomes):
        for number, (row, count, outcome) in enumerate(zip(rows, counts, outcomes, strict=True)):
            errors = 0
            for made in outcome.cards:
                first = backs.setdefault(made.back_digest, made) if made.back_digest else made
                for fault in (*made.diagnostics, *_news(made, first)):
                    if isinstance(fault.cause, LeftOff):
                        left_off.add(fault.cause.column)
                        continue
                    typesetter.report.add(in_the_game(fault, row.record.place or deck.place))
                    errors += fault.severity == "error"
                typesetter.slots += made.slots
                for anchors in made.anchors:
                    typesetter.context.anchors.merge(anchors)
                piece, cut = Piece(made.piece.front, first.piece.back), made.cut
                cut = cut and first.cut and CutPiece(cut.front, first.cut.back)
                variant = made.variant
                own = row._replace(identity=variant.identity(row.identity))
                copies = min(count, 1) if variant.copy else count
                faults = (made.diagnostics or (), made.back_diagnostics or ())
                card = Card(own, piece, copies, cut, made.look, number, variant, faults, made.slots)
                cards.append(card)
            typesetter.progress(deck.name, (number + 1) / len(rows))
            if not allowance.spend(Effort(*outcome.effort[:2], errors)):
                break
    if left_off:
        typesetter.report.add(left_off_note(deck, left_off))
    if (total := sum([card.copies for card in cards])) > MOST_ROWS:
        raise _too_many(deck, total)
    if deck.overflow != "error":
        from make_print.components.decks.continuation import note_continued

        note_continued(faces, [(card.row.name, card.variant.part) for card in cards])
    if len(rows) == 1 and counts == [1] and cards[0].variant.copy and deck.copies != Copies():
        message = "`this_copy` numbers the copies of a row, and `copies` repeats the whole deck"
        typesetter.report.warn(message, deck.place, "give the deck a table with a `count` column")
    return cards


def in_sets(cards: Sequence[Card]) -> Iterator[Card]:
    """Every copy of each. The parts of one text lie together, a whole set at a time."""
    start = 0
    for end, card in enumerate(cards, 1):
        after = cards[end] if end < len(cards) else None
        if not after or (after.number, after.variant.part - 1) != (card.number, card.variant.part):
            parts, start = cards[start:end], end
            for copy in range(max([part.copies for part in parts])):
                yield from [part for part in parts if copy < part.copies]


def matching(faces: FaceMaker, cards: Sequence[Card], wanted: str) -> list[Card]:
    """By identity or name, however spaced; else by the row's number from 1, or a range like 3-7."""
    for spelt in (str.casefold, field_name):
        key = spelt(wanted)
        names = (
            (c.row.identity, c.row.name, c.label, faces.rows[c.number].identity) for c in cards
        )
        if named := [c for c, own in zip(cards, names, strict=True) if key in map(spelt, own)]:
            return named
    if not (numbers := re.fullmatch(r"([1-9]\d{0,5})(?:-(\d{1,6}))?", wanted)):
        return []
    return [c for c in cards if int(numbers[1]) <= c.number + 1 <= int(numbers[2] or numbers[1])]


def laid_again(faces: FaceMaker, cards: Sequence[Card], name: str) -> Piece:
    """The card of this identity or name, as frames: a finished one is only operators."""
    card = pick([(card.row, card) for card in cards], name)
    return lay_copy(faces, card.number, card.variant.copy)[card.variant.part - 1].piece


def _news(made: CardOutcome, first: CardOutcome) -> Sequence[Diagnostic]:
    """The faults of a back, less those of its template, if an earlier card had that back."""
    if made is first:
        return made.back_diagnostics
    known = {fault.place for fault in first.back_diagnostics}
    return [fault for fault in made.back_diagnostics if fault.place not in known]


def _too_many(deck: Deck, total: int) -> ContentError:
    message = f"`{deck.name}` has {total:,} cards, and the limit is {MOST_ROWS:,}"
    return ContentError(message, "lower the counts, or split the deck", deck.place)


def _counts(faces: FaceMaker) -> list[int]:
    deck, counts = faces.deck, [1] * len(faces.rows)
    for number in range(len(counts)):
        with faces.typesetter.report.catching():
            counts[number] = faces.copies.count(number)
    if sum(counts) > MOST_ROWS:
        raise _too_many(deck, sum(counts))
    if not sum(counts):
        raise ContentError(f"every card of `{deck.name}` has a count of 0", "raise one")
    return counts
