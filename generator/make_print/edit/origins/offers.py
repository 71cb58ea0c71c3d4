"""What the page is offered to type in: one value of a file, or a stretch of its text."""

import re
from collections.abc import Sequence
from dataclasses import asdict, field, replace
from pathlib import Path
from typing import Any

from make_print.edit.editable_files import EDITED_AS_TEXT
from make_print.edit.elements.own_copy import why_template_is_read_only
from make_print.edit.file_actions import described
from make_print.edit.origins.moved_paths import moved_path
from make_print.edit.origins.stretches import TextStretch, line_at, moved
from make_print.edit.request import PageRequest, is_key, misspoken
from make_print.edit.versions import version_of
from make_print.edit.writers.data_file import ROW_KEY, DataFile, KeyPath
from make_print.edit.writers.formats import open_data
from make_print.edit.writers.text_file import TextFile
from make_print.load.data.reader import WORKBOOK_SUFFIXES
from make_print.load.data.values import Cell
from make_print.model.diagnostic import ContentError, Place
from make_print.model.quick_dataclass import dataclass
from make_print.resources import bundled

_SEALED = (*WORKBOOK_SUFFIXES, ".docx")
_AFTER_KEY = re.compile(r"[ \t]*:")


@dataclass
class Offering:
    """The page sends these back as it has them, so that they can be brought up to date."""

    # "cell", "text", or "fixed" for what can only be read.
    kind: str
    label: str
    value: str = ""
    note: str = ""
    # The page keeps a field, with its focus, for as long as this stays.
    id: str = ""
    file: str = ""
    line: int = 0
    version: str = ""
    path: Sequence[str | int] = ()
    start: int = 0
    end: int = 0
    # Any of "code", "folded" (of less interest), "template" (perhaps to be copied) and "whole".
    traits: list[str] = field(default_factory=list)
    reason: dict[str, Any] | None = None

    def sent(self) -> dict[str, Any]:
        return asdict(self) | {"path": [*self.path]}

    @classmethod
    def received(cls, sent: Any) -> "Offering":
        kinds = {name: type(value) for name, value in cls("", "").sent().items()}
        given: dict[str, Any] = {**sent, "reason": None} if isinstance(sent, dict) else {}
        is_right = {name: type(value) for name, value in given.items()} == kinds
        if not (is_right and all(map(is_key, given["path"]))):
            raise misspoken("offer")
        return cls(**sent)


def remark(label: str, note: str) -> Offering:
    return Offering("fixed", label, note=note, id=f"remark {label}")


class OfferMaker:
    def __init__(self, request: PageRequest) -> None:
        self.bench, self._draft, self._files = request.bench, request.draft, request.bench.files
        self._texts: dict[str, TextFile] = {}
        self._earlier: dict[tuple[str, str], DataFile] = {}
        self._about: dict[tuple[str, bool], Offering] = {}

    def text(self, file: str) -> TextFile:
        if file not in self._texts:
            if Path(file).suffix.lower() not in EDITED_AS_TEXT:
                raise ContentError(f"`{Path(file).name}` cannot be edited here")
            self._texts[file] = self._draft.text(file)
        return self._texts[file]

    def values(self, file: str) -> DataFile:
        return self._draft.values(file)

    def text_from(self, place: Place) -> str:
        """Nothing, if that is not a text file that may be read."""
        try:
            file = self.text(place.file)
        except ContentError:
            return ""
        return file.text[file.offset(place) :] if place.line else ""

    def stretch(self, file: str, stretch: TextStretch, like: Offering) -> Offering:
        text = self.text(file).text
        is_whole = stretch.start == 0 and stretch.end >= len(text.rstrip("\n"))
        return replace(
            self._in(file, like),
            kind="text",
            id=like.id or f"{Path(file).name} {stretch.start}",
            value=stretch.of(text),
            line=text.count("\n", 0, stretch.start) + 1,
            start=stretch.start,
            end=stretch.end,
            traits=[*(each for each in like.traits if each != "whole"), *["whole"] * is_whole],
        )

    def cell(self, cell: Cell, like: Offering, is_a_name: bool = False) -> Offering:
        """`is_a_name` says that the key of a mapping is a row's name, and not a column's."""
        assert cell.place
        place, like = cell.place, replace(like, line=cell.place.line)
        try:
            file = self.text(place.file)
            path = self._path_of(cell, file, is_a_name)
        except ContentError as error:
            return self.unreadable(place, replace(like, value=str(cell)), error)
        if path is not None:
            return self.at_path(place.file, path, like)
        like = replace(like, traits=[*like.traits, "code"])
        return self.stretch(place.file, line_at(file.text, file.offset(place)), like)

    def _path_of(self, cell: Cell, file: TextFile, is_a_name: bool) -> KeyPath | None:
        """None for a heading, or whatever else can be changed only as text."""
        assert cell.place
        values = self.values(cell.place.file)
        if not (path := values.path_at(cell.place)) and not is_a_name:
            return None
        is_table = file.path.suffix.lower() in (".csv", ".tsv")
        if not is_table and cell.end and _AFTER_KEY.match(file.text, file.offset(cell.end)):
            if not (is_a_name and path):
                return None
            path = (*self.by_position(cell.place.file, path), ROW_KEY)
        return path if path and isinstance(values.get(path), str) else None

    def by_position(self, file: str, path: KeyPath) -> KeyPath:
        """With its last key as a number, which outlasts a change of that key."""
        parent = self.values(file).get(path[:-1])
        if isinstance(parent, dict) and path[-1] in parent:
            return (*path[:-1], [*parent].index(str(path[-1])))
        return path

    def at_path(self, file: str, path: KeyPath, like: Offering) -> Offering:
        value = self.values(file).get(path)
        if not isinstance(value, str | None):
            raise ContentError("that is no longer a single value")
        own = like.id or f"{Path(file).name} {path}"
        return replace(self._in(file, like), kind="cell", id=own, path=path, value=value or "")

    def unreadable(self, place: Place, like: Offering, error: ContentError) -> Offering:
        """In a workbook or a Word file, say, or in one of the product's own."""
        name = self._files.name_of(place.file)
        path = Path(place.file)
        is_sealed = path.suffix.lower() in _SEALED
        reason = (is_sealed and self._files.why_read_only(path.resolve())) or error
        return replace(
            like,
            kind="fixed",
            id=like.id or f"{name} {place.line} {place.column}",
            file=name,
            line=place.line if Path(name).suffix.lower() != ".docx" else 0,
            reason=described(reason),
        )

    def again(self, old: Offering) -> Offering | None:
        """As its file now has it. None if it is no longer there."""
        try:
            if old.kind == "text":
                stretch = self.moved(old.file, old.version, TextStretch(old.start, old.end))
                return self.stretch(old.file, stretch, old)
            return self.at_path(old.file, self.path_now(old), old) if old.kind == "cell" else old
        except ContentError:
            return None

    def path_now(self, offer: Offering) -> KeyPath:
        """From the version of the file in which it was offered."""
        now, key = self.text(offer.file), (offer.file, offer.version)
        before = self.bench.versions.contents(offer.version, offer.file, now.data) or b""
        if before == now.data:
            return tuple(offer.path)
        if key not in self._earlier:
            self._earlier[key] = open_data(before, now.path, self.bench.reading)
        return moved_path(tuple(offer.path), self._earlier[key], self.values(offer.file))

    def moved(self, file: str, version: str, stretch: TextStretch) -> TextStretch:
        """From that version of the file to the one on disk."""
        now = self.text(file)
        before = self.bench.versions.contents(version, file, now.data) or b""
        if before == now.data:
            return stretch
        return moved(
            stretch, TextFile(before, now.path, self.bench.reading.encoding).text, now.text
        )

    def _in(self, file: str, like: Offering) -> Offering:
        key = (file, "template" in like.traits)
        if key not in self._about:
            path = self._files.path_of(file)
            why = (
                why_template_is_read_only(self.bench, path)
                if key[1]
                else self._files.why_read_only(path)
            )
            version, name = version_of(self._draft.read(path)), self._files.name_of(path)
            self._about[key] = Offering("", "", file=name, version=version, reason=described(why))
        about = self._about[key]
        return replace(like, file=about.file, version=about.version, reason=about.reason)


def is_stock_file(file: str) -> bool:
    return Path(file).is_relative_to(bundled.TEMPLATES)


def as_the_page_counts(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
