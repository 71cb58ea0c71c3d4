"""The only way to a game's files, so that nothing outside its folder is ever read."""

import fnmatch
import os
import re
import unicodedata
from collections.abc import Container, Iterator
from pathlib import Path

from make_print.load.encoding import decode
from make_print.model.diagnostic import ContentError, Place, Report
from make_print.resources.zipped import holder_of, is_zipped, read_file

LARGEST_TEXT = 10 * 2**20
LARGEST_BINARY = 200 * 2**20
_DEEPEST = 8


def folded(name: str) -> str:
    """A name as Windows and macOS compare it."""
    return unicodedata.normalize("NFC", name).casefold()


def natural_order(path: Path) -> list[str]:
    """So that chapter 2 comes before chapter 10."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(9), folded(part)) for part in path.parts]


class OutsideFolder(ContentError):
    """A name or a link leads out of the game's folder."""


class Folder:
    def __init__(self, base: Path, report: Report, root: Path | None = None) -> None:
        self.base = base.resolve()
        self._roots = [self.base, *([root.resolve()] if root else [])]
        self._report = report
        self._listings: dict[Path, dict[str, Path]] = {}
        self._walked: set[Path] = set()
        # For the web site: the lines of its files that must not be shown.
        self.withheld: Container[Place | None] = ()

    def holds(self, path: Path) -> bool:
        """Whether a path is written as one inside. No file is looked at."""
        return any(path.is_relative_to(root) for root in self._roots)

    def find(self, name: str, start: Path | None = None) -> Path | None:
        """The file or folder of this name, whatever its letter case and slashes."""
        path = Path(os.path.normpath((start or self.base) / name.replace("\\", "/")))
        root = next((root for root in self._roots if path.is_relative_to(root)), None)
        if root is None:
            raise _outside(name)
        found, parts = root, path.relative_to(root).parts
        for index, part in enumerate(parts):
            listing = self._listing(found)
            step = listing.get(part) or listing.get(folded(part))
            if step is None:
                return found / Path(*parts[index:]) if is_zipped(found) else None
            found = step
        return found

    def files(self, name: str, suffixes: tuple[str, ...], deep: bool = False) -> list[Path]:
        """The files of some kinds in a subfolder, less hidden ones and editors' lock files."""
        top = self.find(name)
        paths = self._walk(top, _DEEPEST if deep else 0) if top else ()
        return sorted(
            (path for path in paths if path.suffix.lower() in suffixes), key=natural_order
        )

    def names_under(self, name: str) -> dict[tuple[str, ...], list[str]]:
        """The names of the files in a subfolder and below it, by the folders that lead to them.

        It makes no paths, which for thousands of files would take most of the time.
        """
        top = self.find(name)
        tree: dict[tuple[str, ...], list[str]] = {}
        if top:
            self._check_inside(top)
            for path, folders, files in os.walk(top):
                self._walked.add(here := Path(path))
                parts = here.relative_to(top).parts
                shown = (each for each in folders if each[0] != "." and each != "__MACOSX")
                folders[:] = sorted(shown) if len(parts) < _DEEPEST else []
                tree[parts] = sorted(each for each in files if not each.startswith((".", "~$")))
        return tree

    @property
    def visited(self) -> set[Path]:
        """The folders that have been looked in."""
        return {*self._listings, *self._walked}

    def every_file(self) -> list[Path]:
        return list(self._walk(self.base, _DEEPEST))

    def matching(self, pattern: str) -> list[Path]:
        """The files that a name such as `rules/*.md` stands for."""
        if exact := self.find(pattern):
            return self.files(pattern, (".md",)) if exact.is_dir() else [exact]
        parent, _, name = pattern.replace("\\", "/").rpartition("/")
        top = self.find(parent)
        paths = self._walk(top, 0) if top else ()
        matches = (path for path in paths if fnmatch.fnmatchcase(folded(path.name), folded(name)))
        return sorted(matches, key=natural_order)

    def read_bytes(self, path: Path, limit: int = LARGEST_BINARY) -> bytes:
        place = Place(str(path))
        try:
            self._check_inside(path)
            if holder_of(path):
                return read_file(path)
            if not path.is_file():
                raise ContentError("this is not an ordinary file", "give a file's name", place)
            if path.stat().st_size > limit:
                message = f"this file is larger than the limit of {limit >> 20} MB"
                raise ContentError(message, "split it, or make it smaller", place)
            return path.read_bytes()
        except OSError as error:
            hint = "check its permissions, and close any program that has it locked"
            raise ContentError(f"this file cannot be read: {error.strerror}", hint, place) from None

    def read_text(self, path: Path, encoding: str = "") -> str:
        return decode(self.read_bytes(path, LARGEST_TEXT), path, self._report, encoding)

    def _check_inside(self, path: Path) -> None:
        if not self.holds(Path(os.path.realpath(path))):
            raise _outside(path.name)

    def _listing(self, folder: Path) -> dict[str, Path]:
        if folder not in self._listings:
            self._check_inside(folder)
            try:
                paths = sorted(folder.iterdir())
            except OSError:
                paths = []
            exact = {path.name: path for path in paths}
            self._listings[folder] = {folded(name): path for name, path in exact.items()} | exact
        return self._listings[folder]

    def _walk(self, folder: Path, depth: int) -> Iterator[Path]:
        for path in dict.fromkeys(self._listing(folder).values()):
            if path.name.startswith((".", "~$")):
                continue
            if not path.is_dir():
                yield path
            elif depth and not path.is_symlink():
                yield from self._walk(path, depth - 1)


def _outside(name: str) -> OutsideFolder:
    hint = "move it into the game's folder, or allow a wider folder with --root"
    return OutsideFolder(f"`{name}` leads outside the game's folder", hint)
