"""Works out what a SOURCE on the command line names."""

import os
import re
from pathlib import Path

from make_print.load.data.reader import DATA_SUFFIXES, WORKBOOK_SUFFIXES
from make_print.load.files.survey import MARKDOWN_SUFFIXES, files_in, in_order
from make_print.load.game import GAME_FILES
from make_print.model.diagnostic import UsageError, suggest
from make_print.resources import bundled
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES

_WRITING_SUFFIXES = (*MARKDOWN_SUFFIXES, ".docx")
_LONE_SUFFIXES = (*DATA_SUFFIXES, *_WRITING_SUFFIXES)


def _names_in(folder: Path) -> list[str]:
    try:
        return [file.name.lower() for file in folder.iterdir() if not file.name.startswith(".")]
    except (OSError, ValueError):
        return []


def is_game_folder(path: Path) -> bool:
    return any(name in GAME_FILES for name in _names_in(path))


def games_in(folder: Path) -> dict[str, Path]:
    return {path.name: path for path in sorted(folder.glob("*")) if is_game_folder(path)}


def known_games() -> dict[str, Path]:
    return games_in(bundled.GAMES) | games_in(Path("content"))


def locate(source: str | Path) -> Path:
    """A name is looked for as a path, then under ./content, then among the installed games."""
    if re.match(r"https?:[/\\]", str(source), re.IGNORECASE):
        hint = "type it after `make-print build`, or put it under `sources:` in game.yaml"
        raise UsageError("a link is not fetched here", hint)
    path = Path(source)
    if path.name.lower() in GAME_FILES and is_game_folder(path.parent):
        return path.parent
    if not _is_file(path):
        for candidate in (path, "content" / path, bundled.GAMES / path):
            if is_game_folder(candidate):
                return candidate
        if any(name.endswith((*PICTURE_SUFFIXES, *_WRITING_SUFFIXES)) for name in _names_in(path)):
            return path
        if _has_chapters_below(path):
            return path
        raise _not_found(path)
    if path.suffix.lower() not in _LONE_SUFFIXES and not _is_brew(path):
        hint = f"save it as one of {' '.join(_LONE_SUFFIXES)}; for pictures, name their folder"
        raise UsageError(f"`{path.name}` is not a kind of file that can be read", hint)
    return path


def _is_brew(path: Path) -> bool:
    """Homebrewery downloads a brew as a .txt file that starts with its metadata."""
    if path.suffix.lower() != ".txt":
        return False
    try:
        with path.open("rb") as file:
            return b"```metadata" in file.read(16)
    except OSError:
        return False


def _has_chapters_below(path: Path) -> bool:
    """A spreadsheet at the top is more likely what was meant. YAML may be a site's settings."""
    tables = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
    if not os.path.isdir(path) or any(name.endswith(tables) for name in _names_in(path)):
        return False
    return any(file.suffix.lower() in _WRITING_SUFFIXES for file in files_in(path))


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def _not_found(path: Path) -> UsageError:
    if inside := [name for name in _names_in(path) if name.endswith(_LONE_SUFFIXES)]:
        return UsageError(
            f"`{path}` holds no game.yaml", f"name one file, like {path / min(inside)}"
        )
    if os.path.isdir(path):
        if deeper := in_order(p for p in files_in(path) if p.suffix.lower() in PICTURE_SUFFIXES):
            message = f"the folder `{path}` holds nothing to print, and its subfolders are not read"
            return UsageError(message, f"name one of them, like {deeper[0].parent}")
        hint = "put a game.yaml, pictures or Markdown files in it, or start with `make-print new`"
        return UsageError(f"the folder `{path}` holds nothing to print", hint)
    beside = [name for name in _names_in(path.parent) if name.endswith(_LONE_SUFFIXES)]
    if path.suffix.lower() in _LONE_SUFFIXES:
        return UsageError(f"there is no file `{path}`", suggest(path.name, beside))
    hint = suggest(path.name, [*known_games(), *beside])
    return UsageError(f"there is no game `{path}`", f"{hint} (or give a folder with a game.yaml)")
