"""What can be referred to within one component: anchors, footnotes and index terms."""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote

from make_print.model.diagnostic import Diagnostic, Place, Report, suggest


def _slug(text: str) -> str:
    return re.sub(r"[^\w\s-]", "", text.lower()).strip().replace(" ", "-")


class Anchors:
    def __init__(self) -> None:
        self.places: dict[str, Place | None] = {}
        self._references: list[tuple[str, Place | None]] = []
        # The chapters' files, by stem; and the one being read, with the ids that it has so far.
        self.files: set[str] = set()
        self._file = ""
        self._own: set[str] = set()
        self._notes: dict[tuple[str, str], int] = {}
        self._note_count = 0
        self.cited: set[int] = set()
        # What the index takes in ("keywords", "headings", "terms"), and its terms so far.
        self.indexed: set[str] = set()
        self.terms: dict[str, str] = {}

    @property
    def is_empty(self) -> bool:
        """Whether merging it into another would add nothing."""
        return not (self.places or self._references)

    def merge(self, other: "Anchors") -> None:
        """Takes in one card's ids and references, so that links between cards can be checked."""
        for name, place in other.places.items():
            self.places.setdefault(name, place)
        self._references += other._references

    def start_file(self, stem: str) -> None:
        self._file, self._own = stem, set()

    def name_heading(self, title: str, given: str, place: Place | None) -> list[str]:
        """Its id, as GitHub would make it, then the names by which other files link to it."""
        base = given or _slug(title) or "section"
        own = _unused(base, self._own)
        names = [given or _unused(base, self.places), f"{self._file}/{own}"]
        names += [f"{self._file}/"] * (not self._own)
        self._own.add(own)
        for name in names:
            self.places.setdefault(name, place)
        return names

    def refer(self, target: str, place: Place | None, within_file: bool = False) -> str:
        """A link's target, or "" for one that a PDF should not follow."""
        if re.match(r"(?i)https?://|mailto:", target):
            return str(target)
        file, _, name = target.partition("#")
        stem = PurePosixPath(unquote(file).replace("\\", "/")).stem
        if file and stem not in self.files:
            return ""
        if file or (within_file and len(self.files) > 1):
            name = f"{stem or self._file}/{name}"
        if name:
            self._references.append((name, place))
        return f"#{name}" if name else ""

    def note_number(self, label: str) -> int:
        if (self._file, label) not in self._notes:
            self._note_count += 1
            self._notes[self._file, label] = self._note_count
        return self._notes[self._file, label]

    def reuse_label(self, label: str) -> None:
        """From here on it stands for a new footnote."""
        del self._notes[self._file, label]

    def index_mark(self, term: str) -> str:
        """The name of an anchor that puts its page under `term` in the index."""
        term = " ".join(term.split())
        return f"@{self.terms.setdefault(term.casefold(), term)}"

    def check(self, report: Report) -> None:
        for name, place in self._references:
            if name not in self.places:
                message = f"nothing has the id `{name}`, so this reference leads nowhere"
                hint = suggest(
                    name, (each for each in self.places if ("/" in each) == ("/" in name))
                )
                report.add(
                    Diagnostic("warning", message, place, hint, ("dead", place and place.file))
                )


def _unused(base: str, taken: set[str] | dict[str, Place | None]) -> str:
    name, number = base, 0
    while name in taken:
        number += 1
        name = f"{base}-{number}"
    return name
