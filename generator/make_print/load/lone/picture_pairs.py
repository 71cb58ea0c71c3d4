"""Pairs pictures by their names: `wolf-front.png` with `wolf-back.png`."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from make_print.load.files.folder import Folder, OutsideFolder, folded
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES, names_a_picture

# With the counts that print shops read, as in `wolf[face,3]` and `wolf-front-x3`.
_SIDE = re.compile(
    r"(?i)(?:[-_. ](?P<word>front|back)(?:-x(?P<times>\d{1,3}))?"
    r"|[\[(](?P<enclosed>face|front|back)(?:, ?(?P<copies>\d{1,3}))?[\])])\Z"
)
# Backs that are for a whole deck, unless there is a front of that name.
_SHARED = ("", "all", "card", "cards", "deck", "default", "common")
_FOLDERS = ("art", "images", "img", "pictures", "pics")
_MOST_NAMED = 8


class PictureSide(NamedTuple):
    name: str
    # "front", "back", or "" if its name does not say.
    side: str
    copies: str = ""

    @property
    def key(self) -> str:
        return "".join(filter(str.isalnum, folded(self.name))) or self.name


class PicturePair(NamedTuple):
    front: Path | None = None
    back: Path | None = None


def side_of(stem: str) -> PictureSide:
    if folded(stem) == "back":
        return PictureSide("", "back")
    if not (found := _SIDE.search(stem)):
        return PictureSide(stem, "")
    side = (found["word"] or found["enclosed"]).lower().replace("face", "front")
    return PictureSide(
        stem[: found.start()].rstrip("-_. "), side, found["times"] or found["copies"] or ""
    )


def pairs_in(paths: Iterable[Path]) -> dict[str, PicturePair]:
    """Of those whose names give a side, by the key of the rest of the name."""
    pairs: dict[str, PicturePair] = {}
    for path in paths:
        named = side_of(path.stem)
        if named.side:
            front, back = pairs.get(named.key, PicturePair())
            is_front = named.side == "front"
            pair = (
                PicturePair(front or path, back) if is_front else PicturePair(front, back or path)
            )
            pairs[named.key] = pair
    return pairs


def shared_back(pairs: dict[str, PicturePair]) -> Path | None:
    backs = (pairs[key].back for key in _SHARED if key in pairs and not pairs[key].front)
    return next(backs, None)


def name_in(folder: Folder, path: Path) -> str:
    """As a setting would give it."""
    return folder.name_of(path)


def listed(paths: Sequence[Path], folder: Folder) -> str:
    names = ", ".join(f"`{name_in(folder, path)}`" for path in paths[:_MOST_NAMED])
    return f"{names} and {len(paths) - _MOST_NAMED:,} more" if paths[_MOST_NAMED:] else names


class PairFinder:
    """Finds the pair for a card's name or picture."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._named = folder, dict[str, dict[str, PicturePair]]()

    @cached_property
    def usual(self) -> dict[str, PicturePair]:
        """Those beside the table or game, and in the usual folders."""
        paths = self._folder.files("", PICTURE_SUFFIXES)
        for name in _FOLDERS:
            with suppress(OutsideFolder):
                paths += self._folder.files(name, PICTURE_SUFFIXES, deep=True)
        return pairs_in(paths)

    def among(self, name: str) -> dict[str, PicturePair]:
        """Those in the folder that a picture's name gives, else the usual ones."""
        parent = name.replace("\\", "/").rpartition("/")[0] if names_a_picture(name) else ""
        if parent and parent not in self._named:
            self._named[parent] = {}
            with suppress(OutsideFolder):
                self._named[parent] = pairs_in(self._folder.files(parent, PICTURE_SUFFIXES))
        return self._named.get(parent) or self.usual

    def of(self, name: str) -> PicturePair:
        if not (pairs := self.among(name)):
            return PicturePair()
        named = PictureSide(name, "")
        if names_a_picture(name):
            named = side_of(PurePosixPath(name.replace("\\", "/")).stem)
        return pairs.get(named.key, PicturePair()) if named.key else PicturePair()
