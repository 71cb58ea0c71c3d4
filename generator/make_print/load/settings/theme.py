"""Reads a theme and those that it extends."""

import os
import re
from functools import cache
from pathlib import Path

from make_print.load.data.values import Cell, Record, merged
from make_print.load.data.yaml_file import read_yaml
from make_print.load.files.folder import Folder, folded
from make_print.load.settings.reader import as_cell, as_record, read_settings
from make_print.load.settings.schema import NOTHING, ThemeSettings
from make_print.model.diagnostic import ContentError, Report, at, unknown
from make_print.model.paints.colour import Colour, parse_colour
from make_print.model.paints.paint import misread_paint, parse_ink
from make_print.model.quick_dataclass import dataclass
from make_print.resources import bundled

BASE_THEME = "classic"
_STOCK = os.path.join(bundled.TEMPLATES, "themes", "")
_WORD = re.compile(r"[^\s,()]+")


@dataclass(frozen=True)
class Theme:
    colours: dict[str, Colour]
    fonts: dict[str, Cell]
    # Attributes stay as text until compose knows the type size and accent that they refer to.
    styles: dict[str, dict[Cell, Cell]]
    book: Record
    # The styles that the game has added or changed.
    own_styles: tuple[str, ...]
    # As the game or the command line gave it.
    name: Cell


def load_theme(name: Cell, folder: Folder, report: Report) -> Theme:
    colours: dict[str, Cell] = {}
    fonts: dict[str, Cell] = {}
    styles: dict[str, dict[Cell, Cell]] = {}
    book = NOTHING
    layers = theme_layers(name, folder, report)
    for layer in layers.values():
        book = merged(book, layer.book)
        colours |= {role.lower(): as_cell(value) for role, value in layer.colours.items()}
        fonts |= {role.lower(): as_cell(value) for role, value in layer.fonts.items()}
        for style, attributes in layer.styles.items():
            with report.catching(style.place):
                own = {key: as_cell(value) for key, value in as_record(attributes).items()}
                if earlier := styles.get(style):
                    own = {key: value for key, value in earlier.items() if key not in own} | own
                styles[style] = own
    changed = tuple(name for name, keys in styles.items() if not all(map(_is_stock, keys)))
    return Theme(_palette(colours, report), fonts, styles, book, changed, name)


def theme_layers(name: Cell, folder: Folder, report: Report) -> dict[Path, ThemeSettings]:
    """Each file that has a say, the base theme first."""
    layers = _layers(name or Cell(BASE_THEME), folder, report, ())
    # An edition's or a language's theme.yaml counts whatever theme the game names.
    for path in reversed(folder.versions("theme.yaml")):
        if folder.layers[folder.level_of(path)].kind != "game" and path not in layers:
            layers[path] = layer = _read(path, folder.read_text(path), report)
            if layer.extends and folded(layer.extends) != "theme.yaml":
                files = {p: each for p, each in layers.items() if not str(p).startswith(_STOCK)}
                layers = _layers(layer.extends, folder, report, ()) | files
    return layers


def stock_themes() -> dict[str, Path]:
    return {path.stem: path for path in (bundled.TEMPLATES / "themes").glob("*.yaml")}


def _is_stock(key: Cell) -> bool:
    return key.place is not None and key.place.file.startswith(_STOCK)


def _layers(
    name: Cell, folder: Folder, report: Report, seen: tuple[Path, ...]
) -> dict[Path, ThemeSettings]:
    """The base theme first, and the one named last: each layer's file of that name, upward."""
    stock = stock_themes()
    with at(name.place):
        paths = [stock[name]] if name in stock else folder.versions(name)[::-1]
        if not paths:
            raise unknown("theme", name, [*stock, *(p.name for p in folder.files("", (".yaml",)))])
        if paths[0] in seen or len(seen) > 20:
            raise ContentError(f"the theme `{name}` extends itself", f"extend `{BASE_THEME}`")
        own = {
            path: _stock(path) if name in stock else _read(path, folder.read_text(path), report)
            for path in paths
        }
    if name == BASE_THEME:
        return own
    first, *rest = (each.extends for each in own.values())
    # A file that names itself means the one beneath it.
    start = next((each for each in rest[::-1] if each and folded(each) != folded(name)), first)
    return _layers(start or Cell(BASE_THEME), folder, report, (*seen, paths[0])) | own


@cache
def _stock(path: Path) -> ThemeSettings:
    """A preview loads its game again at every save."""
    return _read(path, path.read_text("utf-8"), Report())


def _read(path: Path, text: str, report: Report) -> ThemeSettings:
    return read_settings(ThemeSettings, read_yaml(text, path, report), report)


def _palette(colours: dict[str, Cell], report: Report) -> dict[str, Colour]:
    """Roles may refer to one another, in any order."""
    palette: dict[str, Colour] = {}
    for text in colours.values():
        if fault := misread_paint(text):
            report.add(fault.diagnostic(text.place, "warning"))
    waiting = dict(colours)
    while waiting:
        ready = [
            role
            for role, text in waiting.items()
            if not any(word in waiting and word != role for word in _WORD.findall(text.lower()))
        ]
        for role in ready or list(waiting):
            with report.catching(colours[role].place):
                # Placeholders and stock templates mix the accent, so it must be one colour.
                parse = parse_colour if role == "accent" else parse_ink
                palette[role] = parse(waiting.pop(role), palette)._replace(role=role)
    return palette
