"""Sizes a deck of dividers from the cards that it `divides`."""

from collections.abc import Mapping
from dataclasses import replace

from make_print.load.data.values import Cell, Record, merged
from make_print.load.settings.schema import Component, Deck
from make_print.model.diagnostic import ContentError, at, suggest
from make_print.model.length import CARD_SIZES, MM, SLEEVE, Size, parse_size
from make_print.model.pixels import in_points
from make_print.model.writing.saying import Saying

_TAB_KEYS = ("tab", "tabs", "tab_height")
_OWN_KEYS = (*_TAB_KEYS, "sleeved", "sideways")
_SMALLEST_CARD = 30 * MM
DIVIDER_NOTE = Saying("Cut out each rectangle, then cut along the line round its tab.")


def as_dividers(deck: Deck, entry: Record, components: Mapping[str, Component], dpi: int) -> Deck:
    """The deck as it is, unless it `divides` another."""
    if not deck.divides:
        if key := next((key for key in _OWN_KEYS if entry.text(key)), None):
            hint = "add `divides:` and the name of the deck that they stand in"
            written = entry.headings[key]
            raise ContentError(f"`{written}` is for dividers", hint, written.place)
        return deck
    for key in ("size", "shape", "piece"):
        if entry.text(key):
            hint = "remove it; `divides` takes a deck's name, or a card size like 63mm x 88mm"
            message = f"dividers take their `{key}` from the cards that they divide"
            raise ContentError(message, hint, entry.headings[key].place)
    with at(deck.divides.place):
        cards = _cards(deck, components, dpi)
    width, height = (side + SLEEVE * deck.sleeved for side in cards)
    width, height = (height, width) if deck.sideways else (width, height)
    front = deck.front if entry.text("front") else Cell("divider", deck.divides.place)
    tab = Record.of(deck.place, **{key: entry.text(key) for key in _TAB_KEYS})
    tab.fields["tab_height"] = Cell(f"{deck.tab_height / MM:.4f}", entry.text("tab_height").place)
    return replace(
        deck,
        size=Size(width, height + deck.tab_height),
        front=front,
        back=deck.back or front,
        note=deck.note or Cell(DIVIDER_NOTE),
        values=merged(tab, deck.values),
    )


def _cards(deck: Deck, components: Mapping[str, Component], dpi: int) -> Size:
    name = deck.divides
    decks = {key: c for key, c in components.items() if isinstance(c, Deck) and not c.divides}
    if name in decks:
        size = decks[name].size
    elif name[:1].isdigit() or name.lower().split()[0] in CARD_SIZES:
        size = parse_size(in_points(name, dpi), CARD_SIZES)
    else:
        message = f"`{name}` is neither a deck of cards nor a card size"
        raise ContentError(message, suggest(name, [*decks, *CARD_SIZES]))
    if min(size) < _SMALLEST_CARD:
        hint = "name cards of 30mm or more each way"
        raise ContentError(f"cards of {size} leave no room for a tab's words", hint)
    return size
