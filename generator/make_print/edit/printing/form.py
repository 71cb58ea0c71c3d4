"""The choices that this game has, and the options that they come to."""

import contextlib
import re
from dataclasses import replace
from typing import Any

from make_print.components.printout import BACKS
from make_print.edit.printing.words import BACKS_WORDS, LABELS, TARGET_WORDS
from make_print.edit.request import PageRequest
from make_print.export.shops.binding import PERFECT, SADDLE_STITCH
from make_print.export.shops.vendors import VENDORS, vendor_named
from make_print.load.files.folder import Folder
from make_print.load.files.survey import game_code
from make_print.load.game import Game
from make_print.load.settings.schema import Book, Deck, Sheet
from make_print.model.diagnostic import ContentError, Report
from make_print.preview.session import Session
from make_print.run.export import TAKEN_BY, ExportOptions
from make_print.run.known_games import offers_of
from make_print.run.options import Options, printing_for
from make_print.run.records.printed import record_path

# The options that the form keeps in the open game, so that the proofs follow them.
_TEXTS = ("backs", "bleed", "margin", "back_offset", "edition", "language")
_SWITCHES = ("booklet", "share_sheets", "large_print", "lossless")
_KEPT = (*_TEXTS, *_SWITCHES, "players")
# An export's own. Its bleed is not that of the sheets.
_OF_EXPORTS = ("dpi", "transparent", "bleed", "binding", "spine", "base_url")


def described_form(session: Session) -> dict[str, Any]:
    options, maker = session.options, session.maker or session.salvaged
    game = maker.typesetter.game if maker else session.game
    values = {name: getattr(options, name) for name in _KEPT}
    offers = _offers(session, game)
    has_effect = {"edition": bool(offers["editions"]), "language": bool(offers["languages"])}
    has_effect |= _has_effect(game) if game else {}
    # One that is in force must be there to be taken back.
    in_force = [name for name in _KEPT if values[name] != getattr(Options, name)]
    return {
        "values": values | {"players": options.players or (game and game.settings.players)},
        "offered": [*dict.fromkeys([*filter(has_effect.get, has_effect), *in_force])],
        "labels": LABELS,
        "backs": [{"value": each, **BACKS_WORDS[each]._asdict()} for each in BACKS],
        "bindings": [SADDLE_STITCH, PERFECT],
        "writtenIn": _written_in(game),
        "targets": [_target(name) for name in sorted(VENDORS, key=[*TARGET_WORDS].index)],
        **offers,
    }


def _written_in(game: Game | None) -> str:
    return str(game.translated_from or game.settings.language) if game else ""


def _offers(session: Session, game: Game | None) -> dict[str, list[str]]:
    offers: dict[str, list[str]] = {"editions": [], "languages": []}
    with contextlib.suppress(ContentError):
        folder = game.folder if game else Folder(session.base, Report())
        offers = offers_of(folder, _written_in(game))
    return offers | ({"editions": []} if game and game.is_lone else {})


def _has_effect(game: Game) -> dict[str, bool]:
    parts = game.components.values()
    decks = [each for each in parts if isinstance(each, Deck)]
    is_cut = any(not isinstance(each, Book) for each in parts)
    reads_players = not game.is_lone and re.search(r"\bgame\W+players\b", game_code(game.folder))
    return {
        "backs": is_cut,
        "bleed": is_cut,
        "margin": True,
        "lossless": True,
        "back_offset": True,
        "players": any(each.copies.per_player for each in parts) or bool(reads_players),
        "booklet": any(isinstance(each, Book) and not each.fold for each in parts),
        "share_sheets": len(decks) > 1,
        "large_print": any(isinstance(each, Book | Sheet) and each.chapters for each in parts),
        "changed": bool(decks) and record_path(game).is_file(),
    }


def _target(name: str) -> dict[str, Any]:
    """Only the cutter follows the sheets, and a site has a kit for everybody's printer."""
    takes = [option for option, targets in TAKEN_BY.items() if name in targets]
    on_sheets = name == "cutter"
    shared = takes if on_sheets else [each for each in takes if each == "players"]
    shared += ["edition", "language", *["paper"] * (name not in ("web", "epub"))]
    shared += ["large_print"] if name in ("png", "cutter") else []
    shared += [] if on_sheets else ["ink"]
    own = [each for each in _OF_EXPORTS if each in takes and each not in shared]
    own = [] if name == "web" else own
    return {"value": name, **TARGET_WORDS[name]._asdict(), "shared": shared, "own": own}


def chosen_options(request: PageRequest) -> Options:
    """The open game's, with the one that the page has changed."""
    session, name = request.bench.session, request.get("name", str)
    value: object
    if name in _SWITCHES:
        value = request.get("value", bool)
    elif name == "players":
        value = _number(name, request.get("value", str))
    elif name in _TEXTS:
        value = request.get("value", str).strip() or getattr(Options, name)
    else:
        raise ContentError(f"`{name}` is not one of the choices", "reload the page")
    changes: dict[str, Any] = {name: value, "paper": request.editor.options.paper}
    options = replace(session.options, **changes)
    if session.game:
        # A game that will not load just now would hide a wrong value until it did.
        printing_for(options, session.game)
    return options


def asked_options(request: PageRequest) -> Options:
    """Paper and ink are each tab's own, as in the toolbar."""
    options, only = request.bench.session.options, request.get("only", list, [])
    draft = request.get("draft", bool, False)
    return replace(
        options,
        paper=request.get("paper", str, "") or request.editor.options.paper,
        ink=request.get("ink", str, "") or options.ink,
        only=[*map(str, only)],
        changed=request.get("changed", bool, False) and not draft,
        draft=draft,
    )


def asked_export(request: PageRequest) -> tuple[ExportOptions, Options]:
    """What the form does not show for this target has no part in it."""
    name, options = request.get("target", str), asked_options(request)
    vendor_named(name)
    target, typed = _target(name), request.get("own", dict, {})
    hidden = {*_KEPT, "paper", "ink", "changed", "spreads"} - {*target["shared"]}
    usual: dict[str, Any] = {each: getattr(Options, each) for each in hidden}
    own = {each: str(typed.get(each) or "").strip() for each in target["own"]}
    if own.get("bleed"):
        usual["bleed"] = own["bleed"]
    wanted = ExportOptions(
        name,
        dpi=_number("dpi", own.get("dpi", "")),
        spine=own.get("spine") or None,
        base_url=own.get("base_url") or None,
        transparent=bool(own.get("transparent")) or None,
        binding=own.get("binding") or None,
    )
    return wanted, replace(options, **usual)


def _number(name: str, text: str) -> int | None:
    if text.strip() and not re.fullmatch(r"\s*[0-9]{1,6}\s*", text):
        raise ContentError(f"{LABELS[name]}: `{text}` is not a whole number", "write it in digits")
    return int(text) if text.strip() else None
