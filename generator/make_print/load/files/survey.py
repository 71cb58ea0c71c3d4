"""Looks over a source's folder for the files that a person wrote, and for what they mention."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from make_print.load.data.values import field_name
from make_print.load.files.encoding import decode
from make_print.load.files.folder import LARGEST_TEXT, Folder, natural_order
from make_print.model.diagnostic import ContentError, Report
from make_print.model.lazy_pattern import lazy_pattern

MARKDOWN_SUFFIXES = (".md", ".markdown")
_ANY_MARKDOWN = (*MARKDOWN_SUFFIXES, ".mdown", ".mkd")
CHAPTER_SUFFIXES = (*_ANY_MARKDOWN, ".docx")
# Folders that are read for other things.
READ_FOLDERS = ("templates", "fonts", "icons")
PICTURE_FOLDERS = ("art", "images", "img", "pictures", "assets")
ASSET_FOLDERS = (*READ_FOLDERS, *PICTURE_FOLDERS, "attachments", "static", "excalidraw")
# The names of what an author has plainly put by.
PUT_BY = lazy_pattern(r"_.*|notes?|to-?do|ideas|drafts?|old|archive|backups?|unused")
# In a template's code, `.name` or `["name"]`.
STEP = r"""\s*(?:\.\s*(\w+)|\[\s*["']([^"']*)["']\s*\])"""
_MOST_FILES = 20_000
# A folder that holds one of these is our output, another game, or a program's.
_NOT_OURS = frozenset((".make-print.json", "game.yaml", "game.yml", "pyvenv.cfg"))
_SKIPPED = ("node_modules", "__pycache__", "__macosx")
_CODE = lazy_pattern(r"(?s)\{[{%](.*?)(?:[}%]\}|\Z)")


def files_in(base: Path, is_skipped: Callable[[Path], bool] = lambda _: False) -> list[Path]:
    """At any depth, less hidden ones and what programs leave. Links to folders are not followed."""
    found: list[Path] = []
    for top, folders, names in os.walk(base):
        here = Path(top)
        if len(found) > _MOST_FILES or (here != base and not _NOT_OURS.isdisjoint(names)):
            folders.clear()
            continue
        folders[:] = sorted(n for n in folders if n[0] != "." and n.lower() not in _SKIPPED)
        folders[:] = [name for name in folders if not is_skipped(here / name)]
        if here.is_relative_to(base / "build"):
            # That is the usual output folder, but a book may have chapters on building.
            names = [name for name in names if name.lower().endswith(_ANY_MARKDOWN)]
        found += (here / name for name in names if not name.startswith((".", "~$")))
    return found


def files_under(top: Path, folder: Folder) -> list[Path]:
    """As `files_in`, but of every layer, and less those of other editions and languages."""
    tops = folder.tops(folder.name_of(top)) if len(folder.layers) > 1 else [top]
    if folder.holds_overlays(top):
        return folder.uppermost(map(files_in, tops))
    return folder.uppermost(files_in(each, folder.is_overlay) for each in tops)


def in_order(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=natural_order)


def code_in(text: str) -> str:
    """What a template has between `{{ }}` and `{% %}`."""
    return "\n".join(_CODE.findall(text))


def game_code(folder: Folder) -> str:
    """The code of all of a game's templates and chapters, and the whole of its game.yaml."""
    parts = []
    for path in (p for layer in folder.layers for p in files_in(layer.path, folder.is_overlay)):
        is_settings = path.name.lower() in ("game.yaml", "game.yml")
        if is_settings or path.suffix.lower() in (".xml", *MARKDOWN_SUFFIXES):
            with suppress(ContentError):
                text = decode(folder.read_bytes(path, LARGEST_TEXT), path, Report())
                parts.append(re.sub(r"(?m)^\s*#.*", "", text) if is_settings else code_in(text))
    return "\n".join(parts)


def mentions(code: str, field: str) -> bool:
    """Whether it has this name, however its words are joined."""
    return bool(re.search(rf"(?<![^\W_]){re.escape(field)}(?![^\W_])", field_name(code)))
