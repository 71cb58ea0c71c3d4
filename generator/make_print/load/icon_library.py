"""Finds a name among the subfolders and the Iconify sets of `icons/`."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from make_print.load.files.folder import Folder, folded
from make_print.load.iconify import IconSet
from make_print.model.lazy_pattern import lazy_pattern
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES, UNREADABLE_SUFFIXES

# The value of `icons:` that asks for all this, and for recolouring.
AUTO = "auto"
# What lies in a folder of this name keeps its colours.
_COLOURED = frozenset(("coloured", "colored"))
_PUNCTUATION = re.compile(r"[\W_]+")
_PARTING = lazy_pattern(r"[/\\:]")
_SUFFIXES = frozenset((*PICTURE_SUFFIXES, *UNREADABLE_SUFFIXES))


class IconSource(NamedTuple):
    """A file, or one entry of a set."""

    # The folders between `icons/` and it, and then its set's prefix.
    folders: tuple[str, ...]
    name: str
    file: str
    within: IconSet | None = None
    # Which layer's `icons/` it is in, from 0 for the topmost.
    level: int = 0

    @property
    def keeps_colours(self) -> bool:
        if self.within and self.within.is_coloured(self.name):
            return True
        return not _COLOURED.isdisjoint(map(folded, self.folders))

    def told_from(self, others: Iterable["IconSource"]) -> str:
        """A short name that leads to it and to none of the others."""
        theirs = {_loose(folder) for other in others for folder in other.folders}
        own = [folder for folder in self.folders if _loose(folder) not in theirs]
        return "/".join([*(own[-1:] or self.folders), self.name])


def _loose(name: str) -> str:
    return _PUNCTUATION.sub("", folded(name)) or name


def _split(name: str) -> tuple[str, str]:
    """A name's stem, and its ending if that is a picture's."""
    stem, dot, ending = name.rpartition(".")
    suffix = f"{dot}{ending}".lower()
    return (stem, suffix) if stem and suffix in _SUFFIXES else (name, "")


def _lies_in(folders: Iterable[str], wanted: Iterable[str]) -> bool:
    """Whether the wanted folders are among them, in that order."""
    rest = map(_loose, folders)
    return all(folder in rest for folder in wanted)


class IconLibrary:
    """It holds names and not paths, since a download has thousands of files."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._found: dict[str, list[IconSource]] = {}
        self._indexes: dict[IconSet, dict[str, list[IconSource]]] = {}

    @cached_property
    def _tops(self) -> list[Path]:
        return self._folder.tops("icons")

    @cached_property
    def _tree(self) -> list[tuple[int, tuple[str, ...], list[str]]]:
        """Each folder's level, the folders that lead to it, and its files. The lowest is first."""
        levels = [*enumerate(map(self._folder.names_under, self._tops))][::-1]
        found = [(level, *each) for level, tree in levels for each in tree.items()]
        if gone := self._folder.left_out:
            for level, folders, files in found:
                files[:] = [file for file in files if self._path(level, folders, file) not in gone]
        return found

    @cached_property
    def _files(self) -> dict[str, list[IconSource]]:
        return _by_name(
            IconSource(folders, parts[0], file, level=level)
            for level, folders, files in self._tree
            for file in files
            if (parts := _split(file))[1] in PICTURE_SUFFIXES
        )

    @cached_property
    def sets(self) -> dict[IconSet, tuple[str, ...]]:
        """Each with the folders that it lies in."""
        paths = {
            (folders, file): self._path(level, folders, file)
            for level, folders, files in self._tree
            for file in files
            if file.lower().endswith(".json")
        }
        return {IconSet(path, self._folder): folders for (folders, _), path in paths.items()}

    def _index(self, icons: IconSet) -> dict[str, list[IconSource]]:
        if icons not in self._indexes:
            folders = (*self.sets[icons], icons.prefix)
            sources = (IconSource(folders, name, icons.path.name, icons) for name in icons.entries)
            self._indexes[icons] = _by_name(sources)
        return self._indexes[icons]

    def find(self, name: str) -> list[IconSource]:
        """The one to use, and then any that have as good a claim."""
        if name not in self._found:
            self._found[name] = self._search(name)
        return self._found[name]

    def _search(self, name: str) -> list[IconSource]:
        *folders, last = _PARTING.split(name.strip())
        wanted, (stem, suffix) = [_loose(f) for f in folders if _loose(f) != "icons"], _split(last)
        files = self._files.get(_loose(stem), ())
        found = [source for source in files if _lies_in(source.folders, wanted)]
        # A whole file name may come with the folders that it had on another machine.
        found = found or [source for source in files if suffix and not source.folders]
        if found:
            best = min((source.level, len(source.folders)) for source in found)
            found = [source for source in found if (source.level, len(source.folders)) == best]
            found = [source for source in found if _split(source.file)[1] == suffix] or found
        else:
            for icons, around in self.sets.items():
                if _lies_in((*around, icons.prefix), wanted):
                    found += self._index(icons).get(_loose(stem), ())
        found = [source for source in found if folded(source.name) == folded(stem)] or found
        # Of one icon in two formats, the drawing is the better.
        drawn = {s.folders for s in found if _split(s.file)[1] == ".svg"}
        return [s for s in found if s.folders not in drawn or _split(s.file)[1] == ".svg"]

    def path_of(self, source: IconSource) -> Path:
        if source.within:
            return source.within.path
        return self._path(source.level, source.folders, source.file)

    def _path(self, level: int, folders: tuple[str, ...], file: str) -> Path:
        return self._tops[level].joinpath(*folders, file)

    def unreadable(self, name: str) -> Path | None:
        """A picture of this name that is of a kind that cannot be read."""
        stem = _loose(_split(_PARTING.split(name)[-1])[0])
        return self._unreadable.get(stem)

    @cached_property
    def _unreadable(self) -> dict[str, Path]:
        return {
            _loose(parts[0]): self._path(level, folders, file)
            for level, folders, files in self._tree
            for file in files
            if (parts := _split(file))[1] in UNREADABLE_SUFFIXES
        }

    def names(self) -> Iterator[str]:
        for index in (self._files, *map(self._index, self.sets)):
            yield from (source.name for sources in index.values() for source in sources)


def _by_name(sources: Iterable[IconSource]) -> dict[str, list[IconSource]]:
    index: dict[str, list[IconSource]] = {}
    for source in sources:
        index.setdefault(_loose(source.name), []).append(source)
    return index
