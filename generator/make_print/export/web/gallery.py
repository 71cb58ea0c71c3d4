"""A deck's cards as the gallery shows them: only what is printed on them, and their names."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from make_print.components.decks.cards import Card
from make_print.components.decks.deck import MadeDeck
from make_print.export.web.faces import described, face_lines, is_among, plain_cell, public_name
from make_print.export.web.names import SiteNames
from make_print.export.web.snapshots import Sitter, Snapshot, Taker
from make_print.load.data.values import Cell, LanguageHeading, Record, sort_key, unformatted
from make_print.load.settings.symbols import Symbol
from make_print.load.translation import twins
from make_print.load.translation.wording import Wording
from make_print.model.diagnostic import Place, Report
from make_print.model.frame import Frame
from make_print.model.length import MM
from make_print.model.shapes.outlines import mirrored

_MOST_PIXELS = 1000
_MOST_FILTERS, _MOST_CHOICES, _LONGEST_CHOICE, _FEWEST_FILTERED = 3, 16, 28, 6
# A narrower piece is shown small, and a wider one large.
_TOKEN, _LARGE = 40 * MM, 80 * MM


class ShownSide(NamedTuple):
    picture: Snapshot
    lines: list[str]
    description: str


class ShownCard(NamedTuple):
    anchor: str
    name: str
    copies: int
    front: ShownSide
    # Unless the whole deck has one.
    back: ShownSide | None
    # Its value for each of its deck's filters.
    traits: dict[str, str]


class ShownDeck(NamedTuple):
    anchor: str
    title: str
    holds: str
    # "small", "medium" or "large".
    scale: str
    cards: list[ShownCard]
    back: ShownSide | None
    filters: dict[str, list[str]]
    # The first name that the gallery gives and its card does not print.
    unprinted: Place | None


def shown_deck(
    made: MadeDeck, anchors: SiteNames, take: Taker, symbols: Sequence[Symbol], wording: Wording
) -> ShownDeck:
    deck, cards = made.component, [card for card in made.cards if card.copies]
    sitters = []
    for card in cards:
        (front, back), shape = made.in_hand(card.piece)
        sitters.append(Sitter(front, _MOST_PIXELS, shape, True))
        sitters += [Sitter(back, _MOST_PIXELS, mirrored(shape), True)] if back else []
    pictures, read = iter(take(sitters)), dict[int, tuple[list[str], str]]()

    def side(face: Frame) -> ShownSide:
        if id(face) not in read:
            read[id(face)] = face_lines(face, symbols), described(face)
        return ShownSide(next(pictures), *read[id(face)])

    sides = [(side(card.piece.front), card.piece.back and side(card.piece.back)) for card in cards]
    backs = {back and back.picture for _, back in sides}
    shared = sides[0][1] if len(backs) == 1 and len(cards) > 1 else None
    names = [
        wording.of(_name(card, front, deck.label))
        for card, (front, _) in zip(cards, sides, strict=True)
    ]
    lines = [[n, *f.lines] for n, (f, _) in zip(names, sides, strict=True)]
    traits = traits_of(cards, lines, made.faces.typesetter.report)
    anchor = anchors.new(deck.name, "deck")
    shown = [
        ShownCard(
            anchors.new(f"{anchor} {name if name.isascii() else f'{name} {n + 1}'}", "card"),
            name,
            card.copies,
            front._replace(lines=_less_name(front.lines, name)),
            None if shared else back,
            {heading: values[n] for heading, values in traits.items()},
        )
        for n, (card, name, (front, back)) in enumerate(zip(cards, names, sides, strict=True))
    ]
    cells = (card.row.record.text("name", "title") for card in cards)
    faces = ([*front.lines, *(back.lines if back else ())] for front, back in sides)
    unprinted = (
        cell.place
        for cell, lines in zip(cells, faces, strict=True)
        if not is_among(plain_cell(cell), lines)
    )
    width = deck.size.width
    return ShownDeck(
        anchor,
        deck.label,
        made.counted(sum(card.copies for card in cards)),
        "small" if width < _TOKEN else "large" if width > _LARGE else "medium",
        shown,
        shared,
        {heading: sorted({*values} - {""}, key=sort_key) for heading, values in traits.items()},
        next(filter(None, unprinted), None),
    )


def _name(card: Card, front: ShownSide, deck: str) -> str:
    if name := public_name(card.row, front.lines):
        return card.called(name)
    return front.lines[0][:60] if front.lines else f"{deck} {card.number + 1}"


def _bare(cell: Cell) -> str:
    return cell if isinstance(cell, twins.Twinned) else unformatted(cell)


def _less_name(lines: list[str], name: str) -> list[str]:
    """A cost or the like may share its line."""
    title = re.compile(rf"(?i)^{re.escape(name)}(?=(?: \d+| \[[^\]]*\])*$)")
    return [rest for line in lines if (rest := title.sub("", line).strip())]


def traits_of(
    cards: Sequence[Card], printed: Sequence[Sequence[str]], report: Report
) -> dict[str, list[str]]:
    """The columns that sort the cards into a few kinds, if every card prints its own."""
    found: dict[str, list[str]] = {}
    headings = cards[0].row.record.headings if len(cards) >= _FEWEST_FILTERED else {}
    for key, heading in headings.items():
        cells = (card.row.record.fields.get(key) for card in cards)
        named = (cell.text("name", "title") if isinstance(cell, Record) else cell for cell in cells)
        values = [plain_cell(_bare(cell)) if isinstance(cell, Cell) else "" for cell in named]
        kinds = Counter(filter(None, values))
        if (
            key not in ("name", "title", "id", "count")
            and not isinstance(heading, LanguageHeading)
            and 1 < len(kinds) <= min(_MOST_CHOICES, kinds.total() / 2)
            and max(map(len, kinds)) <= _LONGEST_CHOICE
            and all(is_among(v, lines) for v, lines in zip(values, printed, strict=True) if v)
        ):
            words = twins.printed(heading, report)
            found[words[:1].upper() + words[1:].replace("_", " ")] = values
    return dict(list(found.items())[:_MOST_FILTERS])
