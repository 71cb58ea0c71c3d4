"""The theme's fonts and the size of its text, and adding a font file to a game."""

import re
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from make_print.components.typesetter import Typesetter
from make_print.edit.draft import FileDraft
from make_print.edit.free_names import free_name
from make_print.edit.look.setting_files import SettingFiles
from make_print.edit.pictured import as_picture
from make_print.layout.text.labels import label
from make_print.load.files.web_links import is_portable_name
from make_print.load.fonts import is_another_format, load_font
from make_print.load.game import Game
from make_print.load.settings.schema import Component, Deck, Flowing
from make_print.model.diagnostic import ContentError, Report
from make_print.model.frame import Frame, Placed
from make_print.model.paints.colour import BLACK
from make_print.model.writing.language import is_right_to_left
from make_print.resources.fonts.damage import SIGNATURES
from make_print.resources.fonts.faces import forbids_embedding, name_key
from make_print.resources.fonts.library import EMOJI, SCRIPT_FAMILIES, SYMBOLS, USABLE_SUFFIXES
from make_print.resources.fonts.open_fonts import open_font

_ROLES = {"display": "Titles", "body": "Text", "sans": "Labels and small print", "mono": "Code"}
_SMALLEST, _LARGEST = 4, 40
# Of a family's name in its own letters: its size and its box in points, and pixels to each.
_SIZE, _BOX, _SHARPNESS = 19.0, (280.0, 30.0), 2


def font_list(game: Game, files: SettingFiles) -> dict[str, Any]:
    unlisted = {
        EMOJI,
        SYMBOLS,
        *(() if is_right_to_left(game.settings.language) else SCRIPT_FAMILIES),
    }
    families = {name_key(each): each for each in game.fonts.families if each not in unlisted}
    roles = []
    for role in dict.fromkeys((*_ROLES, *game.theme.fonts)):
        name = str(game.theme.fonts[role])
        can_reset = role in _ROLES and files.is_own_in_theme(("fonts", role))
        entry = {"role": role, "label": _ROLES.get(role, role.capitalize()), "canReset": can_reset}
        roles.append(entry | {"family": families.setdefault(name_key(name), name)})
    return {"roles": roles, "families": [*families.values()]}


def set_font(files: SettingFiles, game: Game, role: str, family: str) -> None:
    if family:
        game.fonts.require(family)
        files.set_in_theme(("fonts", role), family)
    else:
        files.clear_in_theme(("fonts", role))


def in_its_own_letters(family: str, typesetter: Typesetter) -> str:
    fonts, root = typesetter.game.fonts.chain(family, 400, False), typesetter.context.cascade.root
    style = replace(root.text, font=family, fonts=fonts, size=_SIZE, colour=BLACK, leading=1.25)
    line = label(family, replace(style, is_rtl=False))
    frame = Frame(*_BOX, (Placed(line, 2.0, (_BOX[1] - line.height) / 2),))
    return as_picture(frame, round(_BOX[0] * _SHARPNESS))


def _sizing_style(component: Component, game: Game) -> str:
    if isinstance(component, Deck):
        return "card"
    own = component.style.split() if isinstance(component, Flowing) else []
    return own[-1] if own and own[-1] in game.theme.styles else component.kind


def text_size(component: Component, typesetter: Typesetter, files: SettingFiles) -> dict[str, Any]:
    cascade, style = typesetter.context.cascade, _sizing_style(component, typesetter.game)
    is_deck = isinstance(component, Deck)
    with typesetter.report.apart():
        scope = cascade.settle(cascade.root, "card" if is_deck else component.kind)[0]
        scope = scope if style in ("card", component.kind) else cascade.settle(scope, style)[0]
    can_reset = files.is_own_in_theme(("styles", style, "size"))
    limits = {"least": _SMALLEST, "most": _LARGEST}
    return {"points": round(scope.text.size, 2), "canReset": can_reset, **limits}


def set_text_size(files: SettingFiles, game: Game, component: Component, points: str) -> None:
    path = ("styles", _sizing_style(component, game), "size")
    if not points:
        files.clear_in_theme(path)
    elif re.fullmatch(r"[0-9]+(\.[0-9]+)?", points) and _SMALLEST <= float(points) <= _LARGEST:
        files.set_in_theme(path, f"{points}pt")
    else:
        hint = f"give a number of points from {_SMALLEST} to {_LARGEST}"
        raise ContentError(f"`{points}` is not a size for text", hint)


def add_font(draft: FileDraft, game: Game, name: str, data: bytes) -> list[str]:
    """Gives its families. Another file of its name is kept, and the same one is not repeated."""
    file = PurePosixPath(name.replace("\\", "/").rpartition("/")[2])
    families = _families_in(file.name, data)
    stem = file.stem if is_portable_name(f"{file.stem} 99.ttf") else "font"
    suffix = file.suffix if file.suffix.lower() in USABLE_SUFFIXES else ".ttf"
    folder = game.folder.with_layers([game.folder.layers[0]._replace(path=game.folder.base)])
    if any(
        folder.read_bytes(path) == data for path in folder.files("fonts", USABLE_SUFFIXES, True)
    ):
        return families
    stem = free_name(stem, lambda each: game.folder.versions(f"fonts/{each}{suffix}", True), " ")
    draft.write((folder.find("fonts") or folder.base / "fonts") / f"{stem}{suffix}", data)
    return families


def _families_in(name: str, data: bytes) -> list[str]:
    """Refuses a file that could not be put in a PDF."""
    if data.startswith(b"PK"):
        raise ContentError(f"`{name}` is a zip file", "unzip it, and add the .ttf or .otf files")
    if is_another_format(Path(name), data) or not data.startswith(SIGNATURES):
        message = f"`{name}` is not a kind of font that can be printed"
        raise ContentError(message, "use the font's .ttf or .otf file")
    try:
        font = load_font(Path(name), data, Report())
    except ContentError as error:
        raise ContentError(f"`{name}` cannot be used: {error.message}", error.hint) from None
    if not font.is_usable:
        hint = "use a version of it with plain outlines"
        raise ContentError(f"`{name}` has no letters that can be printed", hint)
    if any(forbids_embedding(open_font(face.font).face) for face in font.faces):
        message = f"the maker of `{name}` forbids embedding it, which a PDF must do"
        raise ContentError(message, "choose another font, or ask for a version that allows it")
    return [*dict.fromkeys(face.family for face in font.faces)]
