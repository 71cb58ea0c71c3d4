"""The colours that a component has, in plain words, and where each is kept."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from make_print.components.decks.face import FaceMaker
from make_print.edit.look.paints_used import PaintsUsed
from make_print.edit.look.setting_files import SettingFiles
from make_print.edit.writers.data_file import KeyPath
from make_print.load.data.values import field_name
from make_print.load.game import Game
from make_print.load.settings.theme import stock_themes
from make_print.model.diagnostic import ContentError
from make_print.model.frame import Frame
from make_print.model.paints.colour import Colour
from make_print.model.paints.paint import parse_ink

_NAMES = {
    "ink": "Text",
    "paper": "Background",
    "accent": "Main colour",
    "muted": "Quiet text",
    "line": "Lines",
}
# Colours that the stock templates take from a style: its name, and the attribute.
_IN_STYLES = {
    "back": ("Back", "card-back", "accent"),
    "border": ("Border", "card-border", "fill"),
}
_HEX = re.compile("#[0-9a-fA-F]{6}")
_MOST_TYPES = 60
# In a face that takes its accent from the card's type.
_BY_TYPE = "face.accent"


def set_colour(files: SettingFiles, name: str, kind: str, key: str, value: str) -> None:
    """With no value, it goes back to what it would otherwise be."""
    if value and not _HEX.fullmatch(value):
        raise ContentError(f"`{value}` is not a colour", "write it like #17695f")
    if kind in ("deck", "type"):
        setting = ("colour",) if kind == "deck" else ("type-colours", key)
        if value:
            files.set_for_component(name, setting, value)
        else:
            files.clear_for_component(name, setting)
    elif value:
        files.set_in_theme(_theme_path(kind, key), value)
    else:
        files.clear_in_theme(_theme_path(kind, key))


def _theme_path(kind: str, key: str) -> KeyPath:
    is_style = kind == "style" and key in _IN_STYLES
    return ("styles", *_IN_STYLES[key][1:]) if is_style else ("colours", key)


def _accent_by_face(faces: FaceMaker, number: int, front: str) -> str:
    """The spell face has a colour of its own for each school."""
    if "stock_type_accent" not in front:
        return ""
    values = faces.face(number, "front").sources.values
    return next((v for v in values if isinstance(v, str) and v.startswith("accent")), "")


class ColourList:
    def __init__(self, game: Game, files: SettingFiles) -> None:
        self._theme, self._files = game.theme, files

    def groups(
        self, sides: Sequence[list[Frame]], faces: FaceMaker | None, front: str
    ) -> list[dict[str, Any]]:
        """`sides` are fronts and backs. `front` is the text of a deck's face."""
        fronts, backs = map(PaintsUsed, sides)
        if "card-back" in backs.styles:
            # The back has a row of its own.
            backs.roles = {role for role in backs.roles if not role.startswith("accent")}
        used = self._with_their_sources(fronts.roles | backs.roles)
        styles = fronts.styles | backs.styles
        cards = [*self._of_deck(faces, front)] if faces else []
        if (
            cards
            and _BY_TYPE in front
            and (cards[1:] or not any("accent-" in role for role in used))
        ):
            # The deck's rows stand for these, unless its face chooses among them for itself.
            used = {role for role in used if not role.startswith("accent")}
        in_styles = [self._of_style(key) for key, each in _IN_STYLES.items() if each[1] in styles]
        of_roles = {role: self._of_role(role) for role in self._theme.colours}
        first = [role for role in of_roles if role in used - {"white", "black"}]
        groups = {
            "deck": cards,
            "used": [*in_styles, *(of_roles[role] for role in first)],
            "other": [entry for role, entry in of_roles.items() if role not in first],
        }
        return [{"id": key, "colours": entries} for key, entries in groups.items() if entries]

    def _of_deck(self, faces: FaceMaker, front: str) -> Iterator[dict[str, Any]]:
        deck = faces.deck
        is_computed, is_by_type = "{" in deck.colour, _BY_TYPE in front
        kinds = [*map(faces.parts.type_of, faces.rows)] if is_by_type else []
        counts = Counter(map(field_name, kinds))
        firsts = {field_name(kind): number for number, kind in reversed([*enumerate(kinds)])}
        named = {field_name(kind): kind for kind in kinds if kind.strip()}
        # One whose cards have gone is listed last, so that it can be taken away.
        named |= {key: kind for kind in deck.type_colours if (key := field_name(kind)) not in named}
        own = {field_name(kind) for kind, colour in deck.type_colours.items() if colour}
        if not is_computed and (is_by_type or deck.colour):
            note = "One colour for every type" if named and not deck.colour else ""
            note = "Except those with their own" if own and deck.colour else note
            entry = self._entry("deck", "", "All cards", deck.colour or "accent", bool(deck.colour))
            yield entry | {"note": note, "isUnset": bool(named and not deck.colour)}
        for key, kind in [*named.items()][:_MOST_TYPES]:
            if key in own or counts[key]:
                written = faces.parts.accent_of(kind)
                if key not in own:
                    written = deck.colour or _accent_by_face(faces, firsts[key], front) or written
                card = faces.rows[firsts[key]].identity if key in firsts else None
                note = f"{counts[key]} card{'s' * (counts[key] != 1)}"
                entry = self._entry("type", kind, kind, written, key in own)
                yield entry | {"note": note, "isUnset": "{" in written, "card": card}

    def _of_style(self, key: str) -> dict[str, Any]:
        label, style, attribute = _IN_STYLES[key]
        given = {str(name): value for name, value in self._theme.styles.get(style, {}).items()}
        is_own = self._files.is_own_in_theme(_theme_path("style", key))
        return self._entry("style", key, label, given.get(attribute, ""), is_own)

    def _of_role(self, role: str) -> dict[str, Any]:
        label = _NAMES.get(role) or role.replace("-", " ").replace("_", " ").capitalize()
        givers = [path for path, layer in self._files.theme_layers.items() if role in layer.colours]
        # One that only the game has cannot be taken away, since templates name it.
        has_other = len(givers) > 1 or any(path in stock_themes().values() for path in givers)
        is_own = has_other and self._files.is_own_in_theme(("colours", role))
        return self._entry("role", role, label, role, is_own)

    def _entry(self, kind: str, key: str, label: str, written: str, is_own: bool) -> dict[str, Any]:
        colour = Colour(0.5, 0.5, 0.5)
        with suppress(ContentError):
            colour = parse_ink(written, self._theme.colours)
        note = "A gradient, which a new colour replaces" if colour.gradient else ""
        note = note or ("See-through, until it is changed" if colour.alpha < 1 else "")
        entry = {"kind": kind, "key": key, "label": label, "value": colour.hex}
        return entry | {"canReset": is_own, "note": note, "isUnset": False}

    def _with_their_sources(self, roles: set[str]) -> set[str]:
        """`muted: ink 70%` makes `ink` count too."""
        layers = self._files.theme_layers.values()
        written = {
            role.lower(): str(text) for each in layers for role, text in each.colours.items()
        }
        found = [*roles & written.keys()]
        for role in found:
            found += {*re.findall(r"[\w-]+", written[role].lower())} & written.keys() - {*found}
        return {*found}
