"""Puts a step's files on disk: all of them or none, and never over what is not expected."""

import contextlib
import os
import secrets
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

from make_print.edit.editable_files import EditableFiles
from make_print.model.diagnostic import ContentError
from make_print.run.output.store import made_folders
from make_print.run.output.whole_files import parts_in


class Rewrite(NamedTuple):
    """One file's contents, or None where it does not exist."""

    before: bytes | None
    after: bytes | None


Rewrites: TypeAlias = Mapping[Path, Rewrite]


class ConflictError(Exception):
    """Some files have changed on disk."""

    def __init__(self, wanted: Rewrites, theirs: Mapping[Path, bytes | None]) -> None:
        super().__init__()
        self.wanted, self.theirs = wanted, theirs
        self.choice = secrets.token_hex(8)

    @property
    def over_theirs(self) -> Rewrites:
        return {
            path: Rewrite(self.theirs.get(path, before), after)
            for path, (before, after) in self.wanted.items()
        }


def save(files: EditableFiles, rewrites: Rewrites) -> None:
    path = files.base
    try:
        with contextlib.ExitStack() as stack:
            folders = sorted({path.parent for path in rewrites})
            stack.enter_context(made_folders(folders))
            parts = {folder: stack.enter_context(parts_in(folder)) for folder in folders}
            staged: dict[Path, Path] = {}
            for path, (_, after) in rewrites.items():
                if after is not None:
                    staged[path] = _durable(parts[path.parent].write(path.name, after), path)
            # As late as can be, since another program takes no lock.
            _check_unchanged(files, rewrites)
            with contextlib.ExitStack() as on_failure:
                for path, (before, _) in rewrites.items():
                    _put(staged.get(path), path)
                    on_failure.callback(
                        lambda path, old: _put(
                            None if old is None else parts[path.parent].write(path.name, old), path
                        ),
                        path,
                        before,
                    )
                on_failure.pop_all()
    except OSError as error:
        hint = "close it in any other program, and check for room and permission"
        message = f"`{files.name_of(path)}` cannot be written: {error.strerror}"
        raise ContentError(message, hint) from None


def _check_unchanged(files: EditableFiles, rewrites: Rewrites) -> None:
    found = {path: files.read(path) for path in rewrites}
    if theirs := {path: data for path, data in found.items() if data not in rewrites[path]}:
        raise ConflictError(rewrites, theirs)


def _durable(part: Path, like: Path) -> Path:
    """A power cut must not leave an empty file under the old name."""
    with part.open("r+b") as file:
        os.fsync(file.fileno())
    with contextlib.suppress(OSError):
        shutil.copymode(like, part)
    return part


def _put(part: Path | None, path: Path) -> None:
    if part:
        os.replace(part, path)
    else:
        path.unlink(missing_ok=True)
