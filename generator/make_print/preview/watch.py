"""Notices when a game's files are saved."""

import os
import time
from collections.abc import Iterable
from pathlib import Path

from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.files.survey import MARKDOWN_SUFFIXES
from make_print.resources.fonts.library import FONT_SUFFIXES
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES

_OTHERS = (".xml", ".css", ".pdf", ".po")
_SUFFIXES = (*DATA_SUFFIXES, *MARKDOWN_SUFFIXES, *PICTURE_SUFFIXES, *FONT_SUFFIXES, *_OTHERS)
# A save is over when nothing has moved for this long, in seconds.
_QUIET = 0.015
# When each file was last written and its size; a folder has None, since only its presence counts.
Snapshot = dict[Path, tuple[int, int, int] | None]


def snapshot(folders: Iterable[Path]) -> Snapshot:
    """Polling a few folders is quick, and works alike on every system and on shared drives."""
    found: Snapshot = {}
    for folder in folders:
        try:
            entries = list(os.scandir(folder))
        except OSError:
            continue
        for entry in entries:
            # Editors' swap, lock and backup files.
            if entry.name.startswith((".", "~", "#")):
                continue
            try:
                if entry.name.lower().endswith(_SUFFIXES):
                    facts = entry.stat()
                    found[Path(entry.path)] = (facts.st_mtime_ns, facts.st_size, facts.st_ino)
                elif entry.is_dir():
                    found[Path(entry.path)] = None
            except OSError:
                continue
    return found


def settled(folders: Iterable[Path], seen: Snapshot) -> Snapshot:
    """Waits a little for a save that is under way."""
    for _ in range(40):
        time.sleep(_QUIET)
        seen, before = snapshot(folders), seen
        if seen == before:
            break
    return seen
