"""A deck's cards as the gallery shows them: only what is printed on them, and their names."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from make_print.components.cards import Card
from make_print.components.deck import MadeDeck
from make_print.components.rows import Row
from make_print.export.printed_words import printed_words
from make_print.export.web.descriptions import described
from make_print.export.web.names import SiteNames
from make_print.export.web.snapshots import Sitter, Snapshot, Taker
from make_print.load.values import Cell, Record, sort_key, unformatted
from make_print.model.frame import Frame
from make_print.model.length import MM
from make_print.model.outlines import mirrored

_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3})(\S.*?)\1(?!\w)")
_COMMENT = re.compile(r"(?s)<!--.*?(?:-->|$)")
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


def shown_deck(made: MadeDeck, anchors: SiteNames, take: Taker) -> ShownDeck:
    deck, cards = made.component, [card for card in made.cards if card.copies]
    sitters = []
    for card in cards:
        (front, back), shape = made.in_hand(card.piece)
        sitters.append(Sitter(front, _MOST_PIXELS, shape, True))
        sitters += [Sitter(back, _MOST_PIXELS, mirrored(shape), True)] if back else []
    pictures, read = iter(take(sitters)), dict[int, tuple[list[str], str]]()

    def side(face: Frame) -> ShownSide:
        if id(face) not in read:
            read[id(face)] = printed_words(face).splitlines(), described(face)
        return ShownSide(next(pictures), *read[id(face)])

    sides = [(side(card.piece.front), card.piece.back and side(card.piece.back)) for card in cards]
    backs = {back and back.picture for _, back in sides}
    shared = sides[0][1] if len(backs) == 1 and len(cards) > 1 else None
    names = [_name(card, front, deck.label) for card, (front, _) in zip(cards, sides, strict=True)]
    traits = _traits(cards, [[n, *f.lines] for n, (f, _) in zip(names, sides, strict=True)])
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
    width = deck.size.width
    return ShownDeck(
        anchor,
        deck.label,
        made.counted(sum(card.copies for card in cards)),
        "small" if width < _TOKEN else "large" if width > _LARGE else "medium",
        shown,
        shared,
        {heading: sorted({*values} - {""}, key=sort_key) for heading, values in traits.items()},
    )


def _is_among(words: str, lines: Sequence[str]) -> bool:
    def bare(text: str) -> str:
        return " ".join(re.findall(r"\w+", text.casefold()))

    return bool(bare(words)) and f" {bare(words)} " in f" {bare(' '.join(lines))} "


def public_name(row: Row, lines: Sequence[str]) -> str:
    """A row with no name is known by some other column, which may be private."""
    is_public = row.record.text("name", "title") or _is_among(row.name, lines)
    return _plain(row.name) if is_public else ""


def _name(card: Card, front: ShownSide, deck: str) -> str:
    if name := public_name(card.row, front.lines):
        return name + card.label.removeprefix(card.row.name)
    return front.lines[0][:60] if front.lines else f"{deck} {card.number + 1}"


def _plain(cell: str) -> str:
    """Without comments, or the marks of emphasis that a face would not print."""
    return " ".join(_EMPHASIS.sub(r"\2", _COMMENT.sub("", cell)).split())


def _less_name(lines: list[str], name: str) -> list[str]:
    return [line for line in lines if line.casefold() != name.casefold()]


def _traits(cards: Sequence[Card], printed: Sequence[Sequence[str]]) -> dict[str, list[str]]:
    """The columns that sort the cards into a few kinds, if every card prints its own."""
    found: dict[str, list[str]] = {}
    headings = cards[0].row.record.headings if len(cards) >= _FEWEST_FILTERED else {}
    for key, heading in headings.items():
        cells = (card.row.record.fields.get(key) for card in cards)
        named = (cell.text("name", "title") if isinstance(cell, Record) else cell for cell in cells)
        values = [_plain(unformatted(cell)) if isinstance(cell, Cell) else "" for cell in named]
        kinds = Counter(filter(None, values))
        if (
            key not in ("name", "title", "id", "count")
            and 1 < len(kinds) <= min(_MOST_CHOICES, kinds.total() / 2)
            and max(map(len, kinds)) <= _LONGEST_CHOICE
            and all(_is_among(v, lines) for v, lines in zip(values, printed, strict=True) if v)
        ):
            found[heading[:1].upper() + heading[1:].replace("_", " ")] = values
    return dict(list(found.items())[:_MOST_FILTERS])
