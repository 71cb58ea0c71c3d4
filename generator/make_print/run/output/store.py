"""The output folder. Files change all together or not at all, and only ours are ever replaced."""

import contextlib
import hashlib
import json
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from make_print.load.game import Game
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report
from make_print.model.lazy_pattern import lazy_pattern
from make_print.run.links import is_link, shipped_link
from make_print.run.options import Options
from make_print.run.output.owner import OutputOwner
from make_print.run.output.whole_files import Parts, parts_in, unstoppable

# What earlier builds wrote. A game may ship one, so nothing in it is taken on trust.
_RECORD = ".make-print.json"
_LARGEST_RECORD = 32 * 2**20
_NAME = r"[^/\\:\0\ud800-\udc7f\udd00-\udfff]+"
_SUFFIXES = "pdf|epub|png|json|svg|html|css|js|webp|jpg|woff|txt"
_OUR_NAME = lazy_pattern(rf"(?:(?=\w){_NAME}/)?{_NAME}\.(?:{_SUFFIXES})")
_DIGEST = re.compile(r"[0-9a-f]{64}")
_CHANGED = "this file is not as make-print left it"
_MOST_IN_MEMORY = 4 * 2**20


class _Entry(NamedTuple):
    """A file in the record: its component, and the digests that it may have."""

    component: str
    sha256: list[str]


class Store:
    """Staged files have no name on the disk until the commit, so a killed run leaves none."""

    def __init__(
        self,
        folder: Path,
        link: Path | None,
        spool: IO[bytes],
        report: Report,
        owner: OutputOwner | None = None,
    ) -> None:
        """`link` is one on the way to `folder` that must not be followed."""
        self._owner = owner
        self._folder, self._link, self._spool, self._report = folder, link, spool, report
        self._staged: dict[str, _Entry] = {}
        # Where each is in the spool: its start and its length.
        self._spans: dict[str, tuple[int, int]] = {}

    def stage(self, name: str, component: str, data: bytes) -> Path:
        self._staged[name] = _Entry(component, [hashlib.sha256(data).hexdigest()])
        self._spans[name] = (self._spool.tell(), len(data))
        self._spool.write(data)
        return self._folder / name

    def commit(self, is_current: Callable[[str], bool]) -> None:
        """`is_current` says whether to leave the files of a component that this build skipped."""
        folders = sorted({(self._folder / name).parent for name in self._staged})
        if link := self._link or next(
            (f for f in folders if f != self._folder and is_link(f)), None
        ):
            message = "cannot write here: it is a link to another folder, and may be a game's doing"
            hint = "remove the link, or name the folder that you want with --out"
            raise ContentError(message, hint, Place(str(link)))
        with made_folders([self._folder, *folders]), parts_in(self._folder) as parts:
            known, made_by = _read_record(self._folder)
            if self._owner:
                self._refuse_another_games(self._owner, known, made_by)
            why = _CHANGED
            if self._owner and self._owner.is_namesake(made_by):
                known, why = {}, "this file seems to be of another game of the same name"
            present = {name: _digest(self._folder / name) for name in known | self._staged}
            # If the build is cut off half way, the next one must know both versions as ours.
            either = {
                name: new._replace(sha256=new.sha256 + known[name].sha256) if name in known else new
                for name, new in self._staged.items()
            }
            ours = {name for name, each in (known | either).items() if present[name] in each.sha256}
            for name in ours & either.keys():
                # A viewer's lock shows here, before anything has changed.
                (self._folder / name).open("r+b").close()
            waiting = {name: parts.write(name, self._data(name)) for name in either}
            kept = {name: entry for name, entry in known.items() if is_current(entry.component)}
            with unstoppable():
                self._write_record(known | either, parts)
                # These go first: where case does not count, one may have a new file's name.
                for name in ours - kept.keys() - either.keys():
                    (self._folder / name).unlink(missing_ok=True)
                for name, part in waiting.items():
                    if name not in ours and os.path.lexists(self._folder / name):
                        self._keep(self._folder / name, why)
                    os.replace(part, self._folder / name)
                self._write_record(kept | self._staged, parts)
                _remove_if_empty([(self._folder / name).parent for name in ours - either.keys()])

    def _refuse_another_games(
        self, owner: OutputOwner, known: dict[str, _Entry], made_by: object
    ) -> None:
        records = {self._folder: (known, made_by)}
        if owner.is_export:
            records[self._folder.parent] = _read_record(self._folder.parent)
        for folder, (files, stored) in records.items():
            if any(os.path.lexists(folder / name) for name in files):
                owner.refuse_other(stored, folder, folder == self._folder)

    def _data(self, name: str) -> bytes:
        start, length = self._spans[name]
        self._spool.seek(start)
        return self._spool.read(length)

    def _keep(self, path: Path, why: str = _CHANGED) -> None:
        number = 1
        while os.path.lexists(kept := path.with_stem(f"{path.stem}-kept-{number}")):
            number += 1
        path.rename(kept)
        message = f"{why}, so it is kept as {kept.name}"
        self._report.add(Diagnostic("note", message, Place(str(path))))

    def _write_record(self, entries: dict[str, _Entry], parts: Parts) -> None:
        path, files = self._folder / _RECORD, {name: e._asdict() for name, e in entries.items()}
        if path.is_dir():
            self._keep(path)
        record = {"format": 1, "files": files} | (
            {"game": self._owner.stored} if self._owner else {}
        )
        data = json.dumps(record, sort_keys=True).encode()
        os.replace(parts.write(_RECORD, data), path)


def _read_record(folder: Path) -> tuple[dict[str, _Entry], object]:
    """Its files and game. If it is damaged, every file is someone else's, which loses nothing."""
    path = folder / _RECORD
    try:
        if not _is_plain_file(path) or path.stat().st_size > _LARGEST_RECORD:
            return {}, None
        record = json.loads(path.read_bytes())
        files = {
            name: _Entry(str(each["component"]), [*filter(_DIGEST.fullmatch, each["sha256"])])
            for name, each in record["files"].items()
            if _OUR_NAME.fullmatch(name)
            and name != _RECORD
            and not ("/" in name and is_link((folder / name).parent))
        }
        return files, record.get("game")
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}, None


def _is_plain_file(path: Path) -> bool:
    return os.path.isfile(path) and not is_link(path)


def _digest(path: Path) -> str:
    if not _is_plain_file(path):
        return ""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextlib.contextmanager
def made_folders(folders: list[Path]) -> Iterator[None]:
    """Makes those that are missing, and removes them again if the block leaves them empty."""
    missing = [p for each in folders for p in (each, *each.parents) if not os.path.lexists(p)]
    try:
        for folder in folders:
            folder.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        _remove_if_empty(missing)


def _remove_if_empty(folders: list[Path]) -> None:
    for folder in sorted(set(folders), reverse=True):
        with contextlib.suppress(OSError):
            folder.rmdir()


@contextlib.contextmanager
def writing_to(
    options: Options, within: str | Path, game: Game | None, report: Report
) -> Iterator[Store]:
    """A store for the folder `within` the output folder, for that game's files.

    What stops the writing, in the game or on the disk, becomes an error in `report`.
    """
    folder = Path(options.out, within)
    # An `out` that the user gave is theirs, whatever it leads through.
    start = Path() if options.out == Options.out else Path(options.out)
    link = shipped_link(start, folder.relative_to(start), game.folder.base if game else None)
    owner = OutputOwner(game, len(Path(within).parts) > 1) if game else None
    try:
        # The system's temporary folder may be small, so the output's own disk is used.
        disk = None if link else next((str(p) for p in folder.parents if os.path.isdir(p)), None)
        with SpooledTemporaryFile(_MOST_IN_MEMORY, dir=disk) as spool, report.catching():
            yield Store(folder, link, spool, report, owner)
    except OSError as error:
        failed = Path(error.filename2 or error.filename or folder)
        place = Place(str(folder if failed.name.startswith(".") else failed))
        hint = "close it in any viewer, check for room and permission, or choose another --out"
        report.error(f"cannot write here: {error.strerror or error}", place, hint)
