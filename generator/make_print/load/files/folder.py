"""The only way to a game's files, so that nothing outside its folder is ever read."""

import copy
import fnmatch
import os
import re
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from pathlib import Path
from typing import Self

from make_print.load.files.encoding import decode
from make_print.load.layering.layers import (
    EDITIONS,
    GAME_FILES,
    INHERITED,
    TRANSLATIONS,
    FileKey,
    FolderLayer,
    file_key,
)
from make_print.load.layering.layers import folded as folded
from make_print.model.diagnostic import ContentError, Place, Report
from make_print.model.writing.language import LANGUAGE_CODE
from make_print.resources.pictures.zipped import holder_of, is_zipped, read_file

LARGEST_TEXT = 10 * 2**20
LARGEST_BINARY = 200 * 2**20
_DEEPEST = 8


def natural_order(path: Path) -> list[str]:
    """So that chapter 2 comes before chapter 10."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(9), folded(part)) for part in path.parts]


class OutsideFolder(ContentError):
    """A name or a link leads out of the game's folder."""


class Folder:
    """A name finds the file of the topmost layer that has it. Every path given is a real one."""

    def __init__(self, base: Path, report: Report, root: Path | None = None) -> None:
        self.base = base.resolve()
        # The topmost first.
        self.layers: tuple[FolderLayer, ...] = (FolderLayer(self.base),)
        self._roots = [self.base, *([root.resolve()] if root else [])]
        # Files that it behaves as if it lacked.
        self.left_out: Collection[Path] = ()
        self._report = report
        self._listings: dict[Path, dict[str, Path]] = {}
        self._walked: set[Path] = set()
        # For the web site: the lines of its files that must not be shown.
        self.withheld: Container[Place | None] = ()

    def with_layers(self, layers: Iterable[FolderLayer], left_out: Collection[Path] = ()) -> Self:
        folder = copy.copy(self)
        folder.layers, folder.left_out = tuple(layers), left_out
        games = (layer.path for layer in folder.layers if layer.kind == "game")
        folder._roots = [*dict.fromkeys((*self._roots, *games))]
        return folder

    @property
    def _is_layered(self) -> bool:
        return len(self.layers) > 1 or self.layers[0].path != self.base or bool(self.left_out)

    def holds(self, path: Path) -> bool:
        """Whether a path is written as one inside. No file is looked at."""
        return any(path.is_relative_to(root) for root in self._roots)

    def level_of(self, path: Path) -> int:
        """The number of the layer that holds it, from 0 for the topmost."""
        if len(self.layers) == 1:
            return 0
        tops = [layer.path for layer in self.layers]
        holding = (top for top in tops if path.parts[: len(top.parts)] == top.parts)
        return tops.index(max(holding, key=lambda top: len(top.parts), default=tops[-1]))

    def is_inherited(self, place: Place | None) -> bool:
        return bool(place and self.layers[self.level_of(Path(place.file))].is_inherited)

    def as_own(self, path: Path) -> Path:
        """Where a layer's file would be if it were the game's own."""
        top = self.layers[self.level_of(path)].path
        is_moved = top != self.base and path.is_relative_to(top)
        return self.base / path.relative_to(top) if is_moved else path

    def name_of(self, path: Path) -> str:
        """As a setting would give it, like `art/ogre.png`, whichever layer it is in."""
        own = self.as_own(path)
        return (own.relative_to(self.base) if own.is_relative_to(self.base) else own).as_posix()

    def find(self, name: str, start: Path | None = None) -> Path | None:
        """The file or folder of this name, whatever its letter case and slashes."""
        return next(self._versions(name, start, True), None)

    def versions(self, name: str, any_suffix: bool = False) -> list[Path]:
        """What each layer has of this name, the topmost first."""
        return list(self._versions(name, None, any_suffix))

    def _versions(self, name: str, start: Path | None, any_suffix: bool) -> Iterator[Path]:
        start, steps = start or self.base, name.replace("\\", "/")
        path = Path(os.path.normpath(start / steps))
        # A picture within a workbook is of that very workbook.
        if self._is_layered and not holder_of(path):
            own = Path(os.path.normpath(self.as_own(start) / steps))
            if not own.is_relative_to(self.base) and self.as_own(start) != start:
                # It was written from where its file really lies.
                own = self.as_own(path)
            if own.is_relative_to(self.base):
                found = self._in_layers(own.relative_to(self.base).parts, any_suffix)
                if found or own == self.as_own(path) or own == path or not self.holds(path):
                    yield from found
                    return
        root = next((root for root in self._roots if path.is_relative_to(root)), None)
        if root is None:
            raise _outside(name)
        if (real := self._below(root, path.relative_to(root).parts)) and real not in self.left_out:
            yield real

    def _in_layers(self, parts: tuple[str, ...], any_suffix: bool) -> list[Path]:
        found = []
        for layer in self.layers:
            path = self._below(layer.path, parts)
            if any_suffix and not path and (parent := self._below(layer.path, parts[:-1])):
                alike = (each for each in self._listing(parent).values() if each.suffix)
                key = file_key(parts)
                path = next((p for p in alike if file_key((*parts[:-1], p.name)) == key), None)
            found += [path] if path and path not in self.left_out else []
        return found

    def _below(self, found: Path, parts: tuple[str, ...]) -> Path | None:
        for index, part in enumerate(parts):
            listing = self._listing(found)
            step = listing.get(part) or listing.get(folded(part))
            if step is None:
                return found / Path(*parts[index:]) if is_zipped(found) else None
            found = step
        return found

    def tops(self, name: str) -> list[Path]:
        """The folders whose files make up the subfolder of this name, the topmost first."""
        found = self.versions(name)
        if len(found) < 2 or folded(self.name_of(found[0])).split("/")[0] in INHERITED:
            return found
        # An expansion's `rules/*.md` are its own chapters, and not those of the game too.
        return [top for top in found if not self.layers[self.level_of(top)].is_inherited] or found

    def uppermost(self, layers: Iterable[Iterable[Path]]) -> list[Path]:
        """Of each layer's files, those that no layer before it replaces, in natural order."""
        if not self._is_layered:
            return sorted((p for paths in layers for p in paths), key=natural_order)
        found: list[Path] = []
        taken: set[FileKey] = set()
        for paths in layers:
            keys = {p: file_key(self.name_of(p).split("/")) for p in paths}
            found += (p for p in keys if keys[p] not in taken and p not in self.left_out)
            taken.update(keys.values())
        return sorted(found, key=lambda path: natural_order(self.as_own(path)))

    def files(self, name: str, suffixes: tuple[str, ...] | None, deep: bool = False) -> list[Path]:
        """The files of some kinds in a subfolder, less hidden ones and editors' lock files."""
        depth = _DEEPEST if deep else 0
        walks = (self._walk(top, depth, self.holds_overlays(top)) for top in self.tops(name))
        return self.uppermost(
            (path for path in walk if suffixes is None or path.suffix.lower() in suffixes)
            for walk in walks
        )

    def names_under(self, top: Path) -> dict[tuple[str, ...], list[str]]:
        """The names of the files in one real folder and below it, by the folders that lead to them.

        It makes no paths, which for thousands of files would take most of the time.
        """
        tree: dict[tuple[str, ...], list[str]] = {}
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
        """Of the game's own folder, with its editions and translations."""
        return list(self._walk(self.base, _DEEPEST, with_overlays=True))

    def matching(self, pattern: str) -> list[Path]:
        """The files that a name such as `rules/*.md` stands for."""
        if exact := self.find(pattern):
            return self.files(pattern, (".md",)) if exact.is_dir() else [exact]
        parent, _, name = pattern.replace("\\", "/").rpartition("/")
        walks = (self._walk(top, 0) for top in self.tops(parent))
        return self.uppermost(
            (path for path in walk if fnmatch.fnmatchcase(folded(path.name), folded(name)))
            for walk in walks
        )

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

    def entries(self, folder: Path) -> list[Path]:
        """All in one real folder, less hidden files and editors' lock files."""
        paths = dict.fromkeys(self._listing(folder).values())
        return [path for path in paths if not path.name.startswith((".", "~$"))]

    def _walk(self, folder: Path, depth: int, with_overlays: bool = False) -> Iterator[Path]:
        for path in self.entries(folder):
            if not path.is_dir():
                yield path
            elif depth and not path.is_symlink() and (with_overlays or not self.is_overlay(path)):
                yield from self._walk(path, depth - 1, with_overlays)

    def holds_overlays(self, top: Path) -> bool:
        """A search of `editions` or `translations` itself is for what the game keeps there."""
        return top.parent == self.base and folded(top.name) in (EDITIONS, TRANSLATIONS)

    def is_overlay(self, folder: Path) -> bool:
        """Whether it is an edition's or a language's, which no search of the game goes into."""
        kind, top = folded(folder.parent.name), folder.parent.parent
        if kind not in (EDITIONS, TRANSLATIONS) or all(top != each.path for each in self.layers):
            return False
        if top != self.base or any(name in self._listing(top) for name in GAME_FILES):
            return True
        # A folder of chapters has no editions, and may have a part on translations.
        return kind == TRANSLATIONS and bool(LANGUAGE_CODE.fullmatch(folder.name))


# `Folder`, or one that has some files from elsewhere than the disk.
OpenFolder = Callable[[Path, Report, Path | None], Folder]


def _outside(name: str) -> OutsideFolder:
    hint = "move it into the game's folder, or allow a wider folder with --root"
    return OutsideFolder(f"`{name}` leads outside the game's folder", hint)
