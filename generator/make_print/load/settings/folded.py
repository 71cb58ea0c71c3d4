"""Reads a deck's `piece`, and gives standees and dice the size and face that they usually have."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from make_print.load.data.values import Cell, Record, Value
from make_print.load.files.folder import Folder
from make_print.load.settings.reader import Kind, as_cell
from make_print.model.diagnostic import ContentError, UsageError, suggest
from make_print.model.length import MM, Size, parse_distance

if TYPE_CHECKING:
    from make_print.load.lone.steering import Steering
    from make_print.load.settings.schema import Deck

DICE = ("die", "die-stickers")
# The stock face and the size of each.
_USUAL = {
    "standee": ("standee", Size(25 * MM, 40 * MM)),
    "die": ("die", Size(25 * MM, 25 * MM)),
    "die-stickers": ("die", Size(14 * MM, 14 * MM)),
}
_PIECES = ("card", *_USUAL)
_HINTS = {
    r"d\d+|dice|(die|dice)?-?nets?|cube": "write `piece: die`, and give it a row for each face",
    r".*(sticker|label).*": "write `piece: die-stickers`",
    r"(paper-)?mini.*|stand.*|pawn|figure": "write `piece: standee`",
    r".*(divider|separator).*": "leave `piece` out, and write `divides:` with a deck's name",
    r"tokens?|tiles?|chits?|counters?": "leave `piece` out, and give it a `size` and a `shape`",
}
_NO_MORE_FACES = "a die has no further faces for text to continue on"
_SMALLEST, _LEAST_BASE, _MOST_BASE = 8 * MM, 3 * MM, 100 * MM


def _piece(value: Value) -> str:
    word = re.sub(r"[\s_]+", "-", as_cell(value).strip().lower())
    if word in _PIECES:
        return word
    hints = (hint for pattern, hint in _HINTS.items() if re.fullmatch(pattern, word))
    raise ContentError(f"unknown piece `{word[:40]}`", next(hints, None) or suggest(word, _PIECES))


def _base(value: Value) -> float:
    text = as_cell(value)
    depth = 0.0 if text.strip().lower() in ("none", "false", "no") else parse_distance(text)
    if depth and not _LEAST_BASE <= depth <= _MOST_BASE:
        hint = "give the depth of each flap, like 12mm, or `none` for plastic stands"
        raise ContentError(f"`{text}` is not from 3mm to 100mm", hint)
    return depth


PIECE = Kind(_piece, {"enum": list(_PIECES)})
BASE = Kind(_base, {"type": ["string", "number"]})


def as_piece(deck: "Deck", entry: Record) -> "Deck":
    """`entry` tells what was written from what was left as it is for cards."""
    if deck.piece == "card":
        return deck
    front, size = _USUAL[deck.piece]
    deck = replace(
        deck,
        front=deck.front if entry.text("front") else Cell(front),
        size=deck.size if entry.text("size") else size,
    )
    if deck.piece == "die-stickers":
        deck = replace(deck, stock=deck.stock or Cell("Sticker paper"))
    _check_size(deck, entry.text("size"))
    if deck.piece in DICE and deck.back:
        raise ContentError("a die's faces have no backs", "remove `back`", deck.back.place)
    if deck.piece in DICE and deck.overflow != "error":
        hint = "remove `overflow`; shorten the words, or make the die larger"
        raise ContentError(_NO_MORE_FACES, hint, entry.text("overflow").place)
    if deck.piece == "die" and (shape := entry.text("shape")):
        hint = "remove `shape`; for round stickers, write `piece: die-stickers`"
        raise ContentError("the number of a die's faces gives their shape", hint, shape.place)
    return deck


def lone_piece(deck: "Deck", steering: "Steering", folder: Folder) -> "Deck":
    """`--template standee` asks for the piece too, unless it names a template of the user's."""
    name = steering.template.removeprefix("stock/").removesuffix(".xml")
    is_own = any(folder.find(f"{within}{name}.xml") for within in ("", "templates/"))
    if is_own and not steering.template.startswith("stock/"):
        return deck
    if name == "divider":
        # The size is that of the cards, and the tab stands above them.
        size = deck.size._replace(height=deck.size.height + deck.tab_height)
        return replace(deck, size=size, divides=Cell("cards"), back=deck.back or deck.front)
    if name not in _USUAL:
        return deck
    front, size = _USUAL[name]
    face = Cell(f"stock/{front}" if is_own else front)
    deck = replace(deck, piece=name, front=face, size=steering.card_size or size)
    if name in DICE and deck.place and deck.place.file == str(folder.base):
        # The pictures are the faces, and their files' names are not for printing.
        deck = replace(deck, ignore=(Cell("name"),))
    try:
        _check_size(deck, Cell(""))
    except ContentError as error:
        raise UsageError(f"--size: {error.message}", error.hint) from None
    if name in DICE and steering.back:
        raise UsageError("--back: a die's faces have no backs", "leave it out")
    if name in DICE and deck.overflow != "error":
        raise UsageError(f"--overflow: {_NO_MORE_FACES}", "leave it out")
    return deck


def _check_size(deck: "Deck", written: Cell) -> None:
    if deck.piece in DICE and deck.size.width != deck.size.height:
        hint = "give the width of a face, like 20mm"
        raise ContentError(f"a die's size is one length, not {deck.size}", hint, written.place)
    if deck.piece != "die-stickers" and min(deck.size) < _SMALLEST - 0.01:
        message = f"a {deck.piece} of {deck.size} is too small to fold"
        raise ContentError(message, "make it 8mm or more", written.place)
