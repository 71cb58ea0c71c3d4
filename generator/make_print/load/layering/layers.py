"""The folders that lie over one another to make a game, and when a file stands for another."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES

GAME_FILES = ("game.yaml", "game.yml")
EDITIONS, TRANSLATIONS = "editions", "translations"
# The folders of an extended game whose files join those of the game that extends it.
INHERITED = ("templates", "fonts", "icons", "data", "art", TRANSLATIONS)
_KINDS = {
    **dict.fromkeys((*PICTURE_SUFFIXES, ".pdf"), "picture"),
    **dict.fromkeys((".md", ".markdown", ".docx"), "chapter"),
    **dict.fromkeys((".ttf", ".otf"), "font"),
}
_TABLES = (".yaml", ".yml", ".xlsx", ".ods", ".csv", ".tsv")
FileKey = tuple[str, ...]


class FolderLayer(NamedTuple):
    path: Path
    kind: Literal["game", "edition", "language"] = "game"
    # It is of a game that this one extends.
    is_inherited: bool = False


def folded(name: str) -> str:
    """A name as Windows and macOS compare it."""
    return unicodedata.normalize("NFC", name).casefold()


def file_key(parts: Sequence[str]) -> FileKey:
    """The same for two files if one replaces the other, as `Ogre.png` does `ogre.svg`."""
    *folders, name = map(folded, parts)
    stem, dot, ending = name.rpartition(".")
    is_table = folders == ["data"] and dot + ending in _TABLES
    kind = "table" if is_table else _KINDS.get(dot + ending)
    if kind in ("picture", "table"):
        stem = re.sub(r"[\s_-]+", "_", stem)
    return (*folders, f"{stem}/{kind}" if kind and stem else name)
