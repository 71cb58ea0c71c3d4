"""Writes what `pull` has fetched, and only over files that are just as it left them."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

from make_print.load.data.reader import DATA_SUFFIXES, WORKBOOK_SUFFIXES
from make_print.load.files.folder import LARGEST_TEXT, Folder
from make_print.model.diagnostic import ContentError, Place
from make_print.run.links import is_link
from make_print.run.output.store import made_folders
from make_print.run.output.whole_files import WriteFile, replace_file, unstoppable

# A game may ship one, so it is only ever asked for a digest, and never for a file's name.
_RECORD = "data/.pulled.json"
_TEXT_SUFFIXES = {*DATA_SUFFIXES, ".svg"} - {*WORKBOOK_SUFFIXES}


class EditedFile(ContentError):
    """It holds someone's work."""


class PulledFiles:
    def __init__(self, folder: Folder, write: WriteFile = replace_file) -> None:
        self._folder, self._write = folder, write
        self._record = self.path(_RECORD)
        self._digests: dict[str, object] = {}
        # A damaged record makes every file someone else's, which loses nothing.
        with suppress(ContentError, ValueError, LookupError, TypeError, RecursionError):
            self._digests |= json.loads(folder.read_bytes(self._record, LARGEST_TEXT))["files"]

    def path(self, name: str) -> Path:
        """Where a file of the game is or will be, in the letter case that it already has."""
        path, parts = self._folder.base, name.split("/")
        for count, part in enumerate(parts, 1):
            path = self._folder.find(part, path) or path / part
            is_last = count == len(parts)
            if is_link(path):
                message = "nothing is pulled through a link, which may be a game's doing"
                raise ContentError(message, "remove the link", Place(str(path)))
            if os.path.lexists(path) and not (path.is_file() if is_last else path.is_dir()):
                message = f"this is in the way of `{name}`"
                raise ContentError(message, "move it, and pull again", Place(str(path)))
        return path

    def put(self, name: str, data: bytes) -> bool:
        """Whether that changed the file."""
        path, new = self.path(name), _digest(name, data)
        old = _digest(name, self._folder.read_bytes(path)) if path.exists() else ""
        if old not in ("", new, self._digests.get(name)):
            why = "was edited since the last pull" if name in self._digests else "was not pulled"
            hint = "to take what the link has, move or delete this file and pull again"
            raise EditedFile(f"this file {why}, so it is kept", hint, Place(str(path)))
        try:
            with unstoppable(), made_folders([path.parent, self._record.parent]):
                if old != new:
                    self._write(path, data)
                if self._digests.get(name) != new:
                    self._digests[name] = new
                    known = {k: v for k, v in self._digests.items() if {type(k), type(v)} == {str}}
                    text = json.dumps({"format": 1, "files": known}, indent=1, sort_keys=True)
                    self._write(self._record, f"{text}\n".encode())
        except OSError as error:
            hint = "close it in any other program, and check for room and permission"
            message = f"cannot write here: {error.strerror}"
            raise ContentError(message, hint, Place(str(path))) from None
        return old != new


def _digest(name: str, data: bytes) -> str:
    """Git changes line ends by itself, and that is no edit."""
    is_text = Path(name).suffix.lower() in _TEXT_SUFFIXES
    return hashlib.sha256(data.replace(b"\r\n", b"\n") if is_text else data).hexdigest()
