"""The faces, backs and themes that a component could have."""

import re
from contextlib import suppress
from typing import Any

from jinja2 import TemplateError

from make_print.compose.templating.template_names import templates_run
from make_print.compose.templating.templates import Templates
from make_print.edit.look.setting_files import SettingFiles
from make_print.load.game import Game
from make_print.load.settings.folded import DICE
from make_print.load.settings.schema import Component, Deck
from make_print.load.settings.theme import stock_themes
from make_print.model.diagnostic import ContentError
from make_print.model.length import MM
from make_print.resources.pictures.bitmaps import names_a_picture

_CARDS = {
    "card": "Art and text",
    "card-full-art": "Full art",
    "card-stats": "Stat block",
    "card-text": "Text only",
    "card-two-way": "Both ways up",
    "card-playing": "Playing card",
    "card-spell": "Spell",
    "card-creature": "Creature",
}
_BACKS = {"card-back": "Patterned", "card-back-plain": "Plain", "": "No back"}
_PIECES = {"token": "Token", "standee": "Standee", "die": "Die", "divider": "Divider"}
_SMALLEST_CARD = 40 * MM
_MACRO = re.compile(r"\{%[-+\s]*macro\b.*?\bendmacro\b", re.DOTALL)


def template_text(name: str, templates: Templates) -> str:
    """With those that it extends or includes. Blank for a picture, or one that cannot be read."""
    with suppress(ContentError, TemplateError, RecursionError):
        if name and not names_a_picture(name):
            return "\n".join(map(templates.source, templates_run(name, templates.syntax)))
    return ""


def face_gallery(deck: Deck, side: str, game: Game, templates: Templates) -> dict[str, Any]:
    own = [name.removesuffix(".xml") for name in templates.names() if name.endswith(".xml")]
    own = [name for name in own if not name.startswith("stock/")]
    offered = {name: f"Your “{name}”" for name in own if _suits(name, deck, side, game, templates)}
    # A template of the game's hides the stock one of its name.
    hidden = {name.casefold() for name in own}
    for name, label in _stock_faces(deck, side).items():
        offered[f"stock/{name}" if name in hidden else name] = label
    written = str(getattr(deck, side))
    names = (written.removesuffix(".xml"), written.removesuffix(".xml").removeprefix("stock/"))
    same = (each for name in names for each in offered if each.casefold() == name.casefold())
    if (chosen := next(same, None)) is None:
        label = "Each card’s own" if "{" in written else f"Your “{written}”"
        chosen, offered = written, {written: label, **offered}
    return _gallery(side, chosen, offered)


def _stock_faces(deck: Deck, side: str) -> dict[str, str]:
    piece = "die" if deck.piece in DICE else "divider" if deck.divides else deck.piece
    if piece == "card" and side == "back":
        return _BACKS
    if piece == "card":
        is_token = deck.shape != "rect" or min(deck.size) < _SMALLEST_CARD
        return {"token": _PIECES["token"], **_CARDS} if is_token else _CARDS
    return {piece: _PIECES[piece], **({"": _BACKS[""]} if side == "back" else {})}


def _suits(name: str, deck: Deck, side: str, game: Game, templates: Templates) -> bool:
    """Not one that another table's cards use, which would ask for other columns."""
    decks = [each for each in game.components.values() if isinstance(each, Deck)]
    uses = [
        (each, its_side)
        for each in decks
        for its_side in ("front", "back")
        if getattr(each, its_side).removesuffix(".xml").casefold() == name.casefold()
    ]
    if uses:
        return any(each.data == deck.data and its_side == side for each, its_side in uses)
    is_card = re.search(r"<card[\s/>]", _MACRO.sub("", template_text(name, templates)))
    return bool(is_card) and ("back" in name.lower()) == (side == "back")


def theme_gallery(files: SettingFiles) -> dict[str, Any]:
    offered = {name: name.capitalize() for name in sorted(stock_themes())}
    return _gallery("theme", files.stock_theme, offered)


def hiding_the_theme(files: SettingFiles, component: Component) -> list[str]:
    """What the game sets for itself, of that which a stock theme would set."""
    stock = [each for path, each in files.theme_layers.items() if path in stock_themes().values()]
    own = [each for each in files.theme_layers.values() if each not in stock]
    is_coloured = isinstance(component, Deck) and any(
        colour.startswith("#") for colour in (component.colour, *component.type_colours.values())
    )
    return [
        part
        for part in ("colours", "fonts", "styles")
        if (part == "colours" and is_coloured)
        or any(
            key in getattr(s, part) for each in own for key in getattr(each, part) for s in stock
        )
    ]


def _gallery(what: str, chosen: str, offered: dict[str, str]) -> dict[str, Any]:
    choices = [{"value": value, "label": label} for value, label in offered.items()]
    return {"what": what, "chosen": chosen, "choices": choices}
