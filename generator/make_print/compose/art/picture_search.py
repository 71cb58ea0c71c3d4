"""Finds the file that a picture's name, or a slot's, leads to."""

import re
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from make_print.compose.art.picture_files import REMOTE
from make_print.compose.art.picture_names import NameMatch, PictureIndex
from make_print.load.data.values import field_name
from make_print.load.files.folder import OutsideFolder
from make_print.load.files.web_links import linked_name, picture_link
from make_print.load.game import Game
from make_print.model.diagnostic import Place, at
from make_print.model.pdf_page import page_named, pdf_named
from make_print.resources.pictures.bitmaps import (
    PICTURE_SUFFIXES,
    UNREADABLE_SUFFIXES,
    names_a_picture,
)

# Where a lone file's pictures are looked for, besides beside it.
_LONE_ART = ("art", "images", "img", "pictures")


class PictureSearch(NamedTuple):
    """What a name leads to."""

    match: NameMatch | None = None
    # If there is no match: a file of that name that cannot be read, or that it leads outside.
    unreadable: Path | None = None
    is_outside: bool = False
    # The PDF that it names in full, though it matches another picture too.
    pdf: Path | None = None


class ArtFolders:
    def __init__(self, game: Game) -> None:
        self._game, self._folder = game, game.folder
        self._searches: dict[tuple[str, Path | None], PictureSearch] = {}

    def _art_files(self, suffixes: tuple[str, ...]) -> list[Path]:
        lone, files = self._game.is_lone, self._folder.files
        # Beside a lone file, a PDF is more likely something that was printed than a picture.
        paths = [path for path in files("", suffixes) if path.suffix != ".pdf"] if lone else []
        for folder in _LONE_ART if lone else ("art",):
            paths += files(folder, suffixes, deep=True)
        return paths

    @cached_property
    def art(self) -> PictureIndex:
        stand_ins = set(self.stand_ins.paths)
        paths = (p for p in self._art_files(PICTURE_SUFFIXES) if p not in stand_ins)
        return PictureIndex(paths, self._folder.level_of)

    @cached_property
    def pdfs(self) -> PictureIndex:
        return PictureIndex(self._art_files((".pdf",)), self._folder.level_of)

    @cached_property
    def _unreadable_art(self) -> PictureIndex:
        return PictureIndex(self._art_files(UNREADABLE_SUFFIXES))

    @cached_property
    def stand_ins(self) -> PictureIndex:
        paths = self._folder.files("art/stand-ins", PICTURE_SUFFIXES)
        return PictureIndex(paths, self._folder.level_of)

    def for_slot(self, name: str, place: Place | None) -> PictureSearch:
        """By the slot's own name, else by its `file`."""
        own, slot = self.find(name, None, place), self._game.slots.get(field_name(name))
        if not (slot and slot.file):
            return own
        other = self.find(slot.file, None, place)
        if not own.match:
            return other if other.match or not own.unreadable else own
        level_of = self._folder.level_of
        if other.match and level_of(other.match.path) != level_of(own.match.path):
            return other if level_of(other.match.path) < level_of(own.match.path) else own
        if other.match and own.match.path.suffix.lower() == ".pdf":
            return other
        if other.match and other.match.path.suffix.lower() == ".pdf":
            return other if other.match.page else own._replace(pdf=other.match.path)
        if other.pdf and other.match == own.match:
            return other
        if other.match and other.match.path in own.match.rivals:
            return other
        if other.match and other.match.path != own.match.path:
            rivals = dict.fromkeys((*own.match.rivals, other.match.path))
            return PictureSearch(NameMatch(own.match.path, tuple(rivals)))
        return other if other.match else own

    def find(self, name: str, start: Path | None, place: Place | None) -> PictureSearch:
        if (name, start) not in self._searches:
            try:
                with at(place):
                    found = self._search(name, start)
            except OutsideFolder:
                # A lone file was not written with a game's folder in mind.
                if not self._game.is_lone:
                    raise
                found = PictureSearch(is_outside=True)
            self._searches[name, start] = found
        return self._searches[name, start]

    def _search(self, name: str, start: Path | None) -> PictureSearch:
        if link := picture_link(name):
            return PictureSearch(self.art.match(linked_name(link)))
        if REMOTE.match(name):
            return PictureSearch()
        is_absolute = re.match(r"[A-Za-z]:[\\/]|/", name)
        # With a path on the author's own machine, the picture may still be here under its name.
        is_elsewhere = is_absolute and not self._folder.holds(Path(name))
        file = pdf_named(name) or name
        path = self._by_path(file, start) if "." in name and not is_elsewhere else None
        if path and path.suffix.lower() in PICTURE_SUFFIXES:
            return PictureSearch(NameMatch(path))
        if file != name:
            pdf = NameMatch(path) if path else self.pdfs.match(file)
            return PictureSearch(pdf and pdf._replace(page=page_named(name)))
        is_pdf = path and path.suffix.lower() == ".pdf"
        if match := self.art.match(name):
            return PictureSearch(match, pdf=path if is_pdf else None)
        if path and is_pdf:
            return PictureSearch(NameMatch(path))
        # Unless it is asked for by its whole name, a PDF gives way even to a stand-in.
        if (pdf_named(name) or not self.stand_ins.match(name)) and (pdf := self.pdfs.match(name)):
            return PictureSearch(pdf)
        unreadable = self._unreadable_art.match(name)
        return PictureSearch(None, path or (unreadable.path if unreadable else None))

    def _by_path(self, name: str, start: Path | None) -> Path | None:
        base = self._folder.base
        starts = [start] if start and self._folder.holds(start) else []
        for number, folder in enumerate((*starts, base, base / "art")):
            try:
                path = self._folder.find(name, folder) or self._folder.find(unquote(name), folder)
            except OutsideFolder:
                # It is the first folder that the name was written for.
                if number == 0 and names_a_picture(name):
                    raise
                continue
            if path and not path.is_dir():
                return path
        return None
