"""The record of what has been printed, and what has changed since."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from make_print.components.decks.cards import Card
from make_print.components.decks.deck import MadeDeck
from make_print.components.printout import Made
from make_print.load.game import Game
from make_print.model.diagnostic import ContentError, Place, Report, UsageError, counted, short_path
from make_print.resources import bundled
from make_print.run.lay_out import LaidOutGame
from make_print.run.options import Options
from make_print.run.output.whole_files import WriteFile, replace_file
from make_print.run.records.looks import Looks
from make_print.run.records.redrawn import DRAWING, redrawn_parts

_FORMAT = 1
# What follows the name of a card that is one of several.
_PART = re.compile(r" \(card \d+ of \d+\)$")
# For each deck, its cards: id, name, look and copies.
Decks = dict[str, list[dict[str, Any]]]


class _PrintRecord(NamedTuple):
    decks: Decks
    # For each deck, the drawing of the stock faces that it was printed with.
    drawings: dict[str, int]


def record_path(game: Game) -> Path:
    """An installed game's folder is not the user's to write in."""
    base, overlays = game.folder.base, game.overlays
    # The two are marked differently, so that an edition called `es` has a record of its own.
    edition, language = overlays.edition, overlays.language
    file = "printed" + f"-{edition}" * bool(edition) + f".{language}" * bool(language) + ".json"
    named = f"{overlays.game_of(game.name)}.{file}"
    if base.is_relative_to(bundled.GAMES) and not base.is_relative_to(Path.cwd()):
        return Path.cwd() / named
    return base / (named if game.is_lone else file)


def record_printed(laid_out: LaidOutGame, report: Report, write: WriteFile = replace_file) -> str:
    """Says what it did, or gives "" if it could not."""
    path = record_path(laid_out.game)
    decks = [
        made
        for made in laid_out.maker.made
        if isinstance(made, MadeDeck) and made.component.name in laid_out.names
    ]
    if not decks:
        raise UsageError("there is no deck to record", "only decks are tracked")
    with report.catching(Place(str(path))):
        old = _read(path) or _PrintRecord({}, {})
        gone = _gone(old, laid_out.game)
        kept = {name: cards for name, cards in old.decks.items() if name not in gone}
        looks = Looks()
        kept |= {
            deck.component.name: [_entry(card, deck, looks) for card in deck.cards]
            for deck in decks
        }
        drawings = {name: old.drawings[name] for name in kept if name in old.drawings}
        drawings |= {deck.component.name: DRAWING for deck in decks}
        record = {"format": _FORMAT, "printed": kept, "drawings": drawings}
        text = json.dumps(record, indent=1, ensure_ascii=False)
        try:
            write(path, text.encode("utf-8", "backslashreplace"))
        except OSError as error:
            raise ContentError(
                f"cannot write here: {error.strerror}", "check its permissions"
            ) from None
        total = sum(card.copies for deck in decks for card in deck.cards)
        later = f"Later, build with{laid_out.game.overlays.flags} --changed."
        return f"Recorded {counted(total, 'card')} in {short_path(path)}. {later}"
    return ""


def changes(
    laid_out: LaidOutGame, kit: Sequence[Made], options: Options, report: Report
) -> tuple[list[Made], list[str]]:
    """Decks of just the cards to print, and what to tell the person."""
    if options.draft:
        raise UsageError("--changed cannot judge a --draft", "its labels would count as changes")
    command = f"make-print printed{laid_out.game.overlays.flags}"
    path, record = record_path(laid_out.game), None
    with report.catching(Place(str(path))):
        record = _read(path)
    if record is None:
        return [], [
            "Nothing is recorded as printed, so --changed has nothing to compare. "
            f"Run `{command}` after printing."
        ]
    reprints: list[Made] = []
    remarks, looks = [], Looks()
    for deck in (
        made for made in kit if isinstance(made, MadeDeck) and made.component.name in laid_out.names
    ):
        old = record.decks.get(deck.component.name, [])
        spare: Counter[tuple[str, str]] = Counter()
        for entry in old:
            spare[_key(entry)] += entry["copies"]
        cards = []
        for card in deck.cards:
            key = _key(_entry(card, deck, looks))
            held = min(spare[key], card.copies)
            spare[key] -= held
            cards += [card._replace(copies=card.copies - held)] * (card.copies > held)
        reprints += [deck.with_cards(cards, "-changed")] if cards else []
        names = {_key(entry): entry["name"] for entry in old}
        picked = {card.row.name for card in deck.cards}
        out = [
            f"{n} × {names[key]}"
            for key, n in (+spare).items()
            if not options.cards or _PART.sub("", names[key]) in picked
        ]
        if out and (parts := redrawn_parts(deck, record.drawings.get(deck.component.name, 1))):
            remarks.append(
                f"This make-print has redrawn {' and '.join(parts)} since {deck.component.name} "
                "was printed, which is why cards that you did not edit count as changed. "
                f"To keep the cards that you have, run `{command}`."
            )
        remarks += [f"Take out of {deck.component.name}: {', '.join(out)}."] if out else []
    remarks += (f"Take out all of {name}." for name in _gone(record, laid_out.game))
    return reprints, remarks or [
        "No card needs taking out." if reprints else "No card has changed since it was printed."
    ]


def _gone(record: _PrintRecord, game: Game) -> list[str]:
    """The recorded decks that are no more. A lone file's may only have been left out by --sheet."""
    return [] if game.is_lone else [name for name in record.decks if name not in game.components]


def _key(entry: dict[str, Any]) -> tuple[str, str]:
    """The suffix of a repeated name follows the order of rows, so it does not count."""
    name = _PART.sub("", entry["name"])
    repeat = re.fullmatch(rf"{re.escape(name)}-\d+(-part-\d+)?", entry["id"])
    return name + (repeat[1] or "") if repeat else entry["id"], entry["look"]


def _read(path: Path) -> _PrintRecord | None:
    if not os.path.lexists(path):
        return None
    try:
        record = json.loads(b"" if path.is_symlink() or not path.is_file() else path.read_bytes())
        if record["format"] > _FORMAT:
            raise ContentError("this record is from a newer make-print", "install that version")
        decks = {
            name: [
                {key: str(card[key]) for key in ("id", "name", "look")}
                | {"copies": int(card["copies"])}
                for card in cards
            ]
            for name, cards in record["printed"].items()
        }
        drawings = {name: int(number) for name, number in record.get("drawings", {}).items()}
        return _PrintRecord(decks, drawings)
    except (
        OSError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RecursionError,
        OverflowError,
    ):
        hint = "if it is yours, move it; if it is damaged, delete it"
        raise ContentError("this is not a record of printed cards", hint) from None


def _entry(card: Card, deck: MadeDeck, looks: Looks) -> dict[str, Any]:
    look = card.look or looks.of(card.piece)
    if assembly := deck.assembly:
        look += hashlib.sha256(assembly.encode(errors="replace")).hexdigest()[:8]
    return {"id": card.row.identity, "name": card.label, "look": look, "copies": card.copies}
