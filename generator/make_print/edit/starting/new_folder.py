"""Where a new game goes, and its writing there: whole, and never over anything."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from make_print.edit.free_names import free_name
from make_print.load.files.folder import folded
from make_print.load.files.web_links import portable_name
from make_print.model.diagnostic import ContentError, Report
from make_print.resources import bundled
from make_print.run.new.game import Files, write_game

# Output goes in the first, and games are looked for in the second.
_RESERVED = ("build", "content")
_INSTALLED = (bundled.GAMES, bundled.TEMPLATES, bundled.PREVIEW.parent, Path(__file__).parents[2])


def new_folder(name: str, copied: Path | None = None) -> Path:
    """In the current folder, or beside the folder that is `copied` if that would be inside it."""
    home = Path.cwd().resolve()
    home = copied.parent if copied and home.is_relative_to(copied) else home
    if any(home.is_relative_to(each.resolve()) for each in _INSTALLED):
        message = "a new game cannot go among make-print's own files"
        raise ContentError(message, "run `make-print edit` in a folder of your own")
    words = re.split(r"[\s.,!&()\[\]#$%;+=-]+", re.sub("['’`]", "", portable_name(name, "")))
    stem = portable_name("-".join(filter(None, words)).lower(), "my-game")
    try:
        taken = {*map(folded, os.listdir(home)), *_RESERVED}
    except OSError as error:
        raise _unwritable(home, error) from None
    return home / free_name(stem, lambda each: folded(each) in taken)


@contextmanager
def written(folder: Path, files: Files) -> Iterator[None]:
    """The game is there for the block, and stays unless that fails."""
    try:
        folder.mkdir()
    except OSError as error:
        raise _unwritable(folder.parent, error) from None
    try:
        write_game(folder, files, report := Report())
        stop_at_error(report)
        yield
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def stop_at_error(report: Report) -> None:
    for fault in report.diagnostics:
        if fault.severity == "error":
            raise ContentError(fault.message, fault.hint, fault.place)


def _unwritable(home: Path, error: OSError) -> ContentError:
    hint = "check for room and permission, or run `make-print edit` in another folder"
    return ContentError(f"cannot make a folder in `{home}`: {error.strerror}", hint)
