"""Matches the names that a designer writes to picture files, and says when two would do."""

from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from make_print.load.files.folder import folded
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES, UNREADABLE_SUFFIXES

_SUFFIXES = frozenset((*PICTURE_SUFFIXES, *UNREADABLE_SUFFIXES))


class NameMatch(NamedTuple):
    path: Path
    # Other files that the name also matches.
    rivals: tuple[Path, ...] = ()
    # It alone has the name just as it is written.
    is_exact: bool = False
    # Of a PDF, if the name gives one.
    page: int | None = None


def _parts(name: str) -> tuple[str, ...]:
    """Its folders and its stem."""
    path = PurePosixPath(folded(name).replace("\\", "/"))
    return (*path.parts[:-1], path.stem if path.suffix in _SUFFIXES else path.name)


def loose(name: str) -> str:
    """`Fire Ball`, `fire-ball` and `fire_ball.png` name the same picture."""
    stem = _parts(name)[-1]
    return "".join(filter(str.isalnum, stem)) or stem


class PictureIndex:
    def __init__(
        self, paths: Iterable[Path], level_of: Callable[[Path], int] = lambda _: 0
    ) -> None:
        """Of files with like names, the top layer's wins, then the shallowest, then the last."""
        self._level_of = level_of
        self.paths = sorted(dict.fromkeys(paths), key=lambda path: -len(path.parts))
        self._by_name: dict[str, list[Path]] = {}
        for path in self.paths:
            self._by_name.setdefault(loose(path.name), []).append(path)
        self._matches: dict[str, NameMatch | None] = {}

    def match(self, name: str) -> NameMatch | None:
        if name not in self._matches:
            self._matches[name] = self._match(name)
        return self._matches[name]

    def files_for(self, name: str) -> list[Path]:
        return [match.path] if self.paths and (match := self.match(name)) else []

    def _match(self, name: str) -> NameMatch | None:
        paths = self._by_name.get(loose(name), [])
        if len(paths) < 2:
            return NameMatch(paths[0]) if paths else None
        *folders, stem = _parts(name)
        for start in range(len(folders)):
            # A folder in the name tells them apart.
            wanted = folders[start:]
            if within := [
                p for p in paths if [*_parts(p.as_posix())[-len(wanted) - 1 : -1]] == wanted
            ]:
                paths = within
                break
        top = min(map(self._level_of, paths))
        paths = [path for path in paths if self._level_of(path) == top]
        paths = [path for path in paths if folded(name).endswith(folded(path.name))] or paths
        exact = [path for path in paths if _parts(path.name)[-1] == stem]
        chosen = (exact or paths)[-1]
        return NameMatch(chosen, tuple(path for path in paths if path != chosen), len(exact) == 1)
