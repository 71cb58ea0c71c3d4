"""What can be referred to within one component: anchors, footnotes and index terms."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from make_print.compose.books.chapter_files import ChapterFiles
from make_print.compose.books.chapter_state import ChapterState
from make_print.compose.books.index_terms import IndexTerms
from make_print.compose.books.withheld_links import WithheldIds, link_note
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report, suggest

_NO_FILES = ChapterFiles(())
# A file's dead links have a warning each up to this many. The rest share one.
_MOST_NAMED = 5


def slug_of(text: str) -> str:
    return re.sub(r"[^\w\s-]", "", text.lower()).strip().replace(" ", "-")


def _tight(slug: str) -> str:
    """MkDocs and others leave one hyphen where GitHub has several."""
    return re.sub("-+", "-", slug).strip("-")


class Anchors:
    def __init__(self, has_pages: bool = True, language: str = "en") -> None:
        self.has_pages = has_pages
        self.places: dict[str, Place | None] = {}
        self._references: list[tuple[str, Place | None]] = []
        self._dead_links: list[Diagnostic] = []
        self.files = _NO_FILES
        self.withheld = WithheldIds()
        # While a chapter is read: what its parts share, its file, and the ids that it has so far.
        self.chapter: ChapterState | None = None
        self._path: Path | None = None
        self._file = ""
        self._own: set[str] = set()
        self._notes: dict[tuple[str, str], int] = {}
        self._note_count = 0
        self._defined: set[int] = set()
        self.cited: set[int] = set()
        # What the index takes in ("keywords", "headings", "terms"), and its terms so far.
        self.indexed: set[str] = set()
        self.terms = IndexTerms(language)

    @property
    def is_empty(self) -> bool:
        """Whether merging it into another would add nothing."""
        return not (self.places or self._references or self._dead_links)

    def merge(self, other: "Anchors") -> None:
        """Takes in one card's ids and references, so that links between cards can be checked."""
        for name, place in other.places.items():
            self.places.setdefault(name, place)
        self._references += other._references
        self._dead_links += other._dead_links

    def start_file(self, path: Path | None) -> None:
        self._path, self._own = path, set()
        self._file = self.files.keys.get(path, path.stem) if path else ""

    @contextmanager
    def reading(self, chapter: ChapterState | None) -> Iterator[None]:
        """The headings and footnotes of all text that is read in the block are this chapter's."""
        outer, self.chapter = self.chapter, chapter
        try:
            yield
        finally:
            self.chapter = outer

    def definitions(self, for_cell: bool) -> dict[str, Any]:
        """The links and footnotes that some text may use. A cell's `[x]` is never a link."""
        if self.chapter is None:
            return {}
        shared = self.chapter.definitions
        return {"footnotes": shared.setdefault("footnotes", {})} if for_cell else shared

    def name_top(self) -> str:
        """The name by which links lead to the file, if no heading has taken it; else ""."""
        name = f"{self._file}/"
        if name in self.places or len(self.files.keys) < 2:
            return ""
        self.places[name] = None
        return name

    def name_heading(self, title: str, given: str, place: Place | None) -> list[str]:
        """Its id, as GitHub would make it, then the names by which other files link to it."""
        base = given or slug_of(title) or "section"
        own = _unused(base, self._own)
        names = [given or _unused(base, self.places), f"{self._file}/{own}"]
        names += [f"{self._file}/"] * (not self._own)
        self._own.add(own)
        if self.files.on_site and (tight := _tight(own)) != own:
            names += [f"{self._file}/{tight}", *[tight] * (len(self.files.keys) == 1)]
        for name in names:
            self.places.setdefault(name, place)
        return names

    def refer(self, target: str, place: Place | None, within_file: bool = False) -> str:
        """A link's target, or "" for one that a PDF cannot follow, which `check` reports."""
        if re.match(r"(?i)https?://|mailto:", target):
            return str(target)
        file, _, name = target.partition("#")
        if file:
            try:
                name = f"{self.files.keys[self.files.find(file, self._path)]}/{name}"
            except ContentError as error:
                self._dead_links.append(error.diagnostic(place, "warning"))
                return ""
        elif within_file and len(self.files.keys) > 1:
            name = f"{self._file}/{name}"
        if self.withheld.holds(name):
            self._dead_links.append(link_note(place))
            return ""
        if name:
            self._references.append((name, place))
        return f"#{name}" if name else ""

    def is_withheld(self, target: str, within_file: bool = False) -> bool:
        """Whether a link leads to text that is kept off the web site."""
        if not any(self.withheld):
            return False
        trial = Anchors()
        trial.files, trial.withheld = self.files, self.withheld
        trial.start_file(self._path)
        trial.refer(target, None, within_file)
        return trial._dead_links == [link_note(None)]

    def note_number(self, label: str) -> int:
        if (self._file, label) not in self._notes:
            self._note_count += 1
            self._notes[self._file, label] = self._note_count
        return self._notes[self._file, label]

    def expect_notes(self, labels: Iterable[str]) -> None:
        """Some text defines these, so its marks do not mean the notes of an earlier text."""
        for label in labels:
            if self._notes.get((self._file, label)) in self._defined:
                self.reuse_label(label)

    def define_note(self, label: str) -> int:
        self.expect_notes([label])
        self._defined.add(number := self.note_number(label))
        return number

    def reuse_label(self, label: str) -> None:
        """From here on it stands for a new footnote."""
        del self._notes[self._file, label]

    def index_mark(self, term: str) -> str:
        """The name of an anchor that puts its page under `term` in the index."""
        return self.terms.mark((" ".join(term.split()),))

    def check(self, report: Report) -> None:
        """Warns of each link and reference that leads nowhere."""
        dead, hints = list(self._dead_links), dict[str, str]()
        for name, place in self._references:
            if name not in self.places:
                if name not in hints:
                    alike = (each for each in self.places if ("/" in each) == ("/" in name))
                    hints[name] = suggest(name, alike)
                message = f"nothing has the id `{name}`, so this reference leads nowhere"
                dead.append(Diagnostic("warning", message, place, hints[name]))
        ranks: dict[str, dict[str, int]] = defaultdict(dict)
        for warning in dead:
            if warning.severity == "note":
                report.add(warning)
                continue
            file = warning.place.file if warning.place else ""
            rank = ranks[file].setdefault(warning.message, len(ranks[file]))
            cause = warning.message if rank < _MOST_NAMED else ("dead", file)
            report.add(replace(warning, cause=cause))


def _unused(base: str, taken: set[str] | dict[str, Place | None]) -> str:
    name, number = base, 0
    while name in taken:
        number += 1
        name = f"{base}-{number}"
    return name
