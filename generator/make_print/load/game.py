"""Reads a game folder."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from make_print.load.data import read_data_folder
from make_print.load.folder import Folder
from make_print.load.fonts import load_fonts
from make_print.load.schema import KINDS, Component, GameSettings, Keyword, Slot
from make_print.load.settings import as_record, read_settings
from make_print.load.tables.grid import Reading
from make_print.load.theme import Theme, load_theme
from make_print.load.values import Cell, Record, field_name, merged
from make_print.load.yaml_file import read_yaml
from make_print.model.diagnostic import (
    ContentError,
    Diagnostic,
    Place,
    Report,
    at,
    suggest,
    unknown,
)
from make_print.resources.fonts import FontLibrary

T = TypeVar("T")
GUIDE, PRINT_AND_PLAY = "how-to-print", "print-and-play"
GAME_FILES = ("game.yaml", "game.yml")
_RESERVED = re.compile(
    rf"{GUIDE}|{PRINT_AND_PLAY}|.*-(booklet|changed|fronts|backs)|con|prn|aux|nul|(com|lpt)\d"
)


@dataclass(frozen=True)
class Game:
    # The name of its folder under the output folder.
    name: str
    folder: Folder
    settings: GameSettings
    components: dict[str, Component]
    slots: dict[str, Slot]
    data: Record
    theme: Theme
    fonts: FontLibrary
    keywords: Sequence[Keyword] = ()
    # Of text files that are not UTF-8, if the user named it.
    encoding: str = ""
    # It was made from one file or a folder of them, and has no game.yaml.
    is_lone: bool = False

    @property
    def outputs(self) -> list[str]:
        return [*self.components, *(() if self.is_lone else (GUIDE, PRINT_AND_PLAY))]


def load_game(path: Path, reading: Reading, report: Report, root: Path | None) -> Game:
    folder = Folder(path, report, root)
    settings = read_game_settings(folder, report)
    theme = load_theme(settings.theme, folder, report)
    if not settings.theme and (unused := folder.find("theme.yaml")):
        message = "this theme is not used, since game.yaml does not name it"
        hint = "add `theme: theme.yaml` to game.yaml"
        report.add(Diagnostic("note", message, Place(str(unused)), hint))
    return Game(
        folder.base.name,
        folder,
        settings,
        _components(settings.components, theme, report),
        {field_name(slot.name): slot for slot in _named(Slot, settings.art, "brief", report)},
        read_data_folder(folder, reading, report),
        theme,
        load_fonts(folder, report),
        _named(Keyword, settings.keywords, "text", report),
        reading.encoding,
    )


def read_game_settings(folder: Folder, report: Report) -> GameSettings:
    file = next(filter(None, map(folder.find, GAME_FILES)))
    with at(Place(str(file), 1, 1)):
        return read_settings(GameSettings, read_yaml(folder.read_text(file), file, report), report)


def _components(entries: Record, theme: Theme, report: Report) -> dict[str, Component]:
    components = {}
    for name, entry in entries.items():
        with report.catching(name.place):
            if not re.fullmatch(r"\w[\w -]{0,79}", name) or _RESERVED.fullmatch(name.lower()):
                hint = (
                    f"use letters, digits and hyphens; {GUIDE}, {PRINT_AND_PLAY} and names that "
                    "end in -booklet, -changed, -fronts or -backs are reserved"
                )
                raise ContentError(f"`{name}` cannot name a component", hint)
            kind = as_record(entry).text("kind")
            if not kind:
                raise ContentError(f"`{name}` has no `kind`", suggest("", KINDS))
            with at(kind.place):
                if kind.lower() not in KINDS:
                    raise unknown("kind", kind, KINDS)
            entry = merged(theme.book, as_record(entry)) if kind.lower() == "book" else entry
            components[str(name)] = read_settings(
                KINDS[kind.lower()], entry, report, name=str(name), place=name.place
            )
    return components


def _named(cls: type[T], entries: Record, short: str, report: Report) -> list[T]:
    """An entry that is only text gives the setting `short`."""
    found = []
    for name, entry in entries.items():
        with report.catching(name.place):
            settings = Record.of(None, **{short: entry}) if isinstance(entry, Cell) else entry
            found.append(read_settings(cls, settings, report, name=name))
    return found
