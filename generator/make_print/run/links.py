"""Tells a link that a game ships from one that is the user's own."""

import os
import stat
from pathlib import Path

from make_print.load.files.source import is_game_folder

# Set in the tag of a Windows junction or symbolic link, and not in that of a cloud file.
_NAME_SURROGATE = 0x20000000


def is_link(path: Path) -> bool:
    """A symbolic link, or a junction on Windows."""
    try:
        status = os.lstat(path)
    except OSError:
        return False
    tag = getattr(status, "st_reparse_tag", 0)
    return stat.S_ISLNK(status.st_mode) or bool(tag & _NAME_SURROGATE)


def shipped_link(start: Path, way: Path, source: Path | None) -> Path | None:
    """The first link on the `way` from `start` that lies in the `source` folder, or in any game."""
    path = start
    for part in way.parts:
        path /= part
        if is_link(path):
            holder = path.parent.resolve()
            if any(each == source or is_game_folder(each) for each in (holder, *holder.parents)):
                return path
    return None
