"""A source with its translations put in, which still knows where each part was written."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from make_print.compose.translation.passages import ProsePassage
from make_print.model.diagnostic import Place
from make_print.model.translated_place import Rewording, TranslatedPlace


class Change(NamedTuple):
    passage: ProsePassage
    text: str
    # Its own, if it has one, and those of the attributes in it.
    wordings: tuple[Rewording, ...]


def line_starts(text: str) -> list[int]:
    return [0, *(found.end() for found in re.finditer("\n", text))]


class Spliced:
    def __init__(self, source: str, lines: Sequence[Place], changes: Sequence[Change]) -> None:
        """`lines` has the place of each line of `source`."""
        self._lines, self._source_starts = lines, line_starts(source)
        # Where each piece starts here and in the source, and whether it is a translation.
        self._pieces: list[tuple[int, int, bool]] = []
        parts, at, length = [], 0, 0
        for passage, text, _ in changes:
            kept = source[at : passage.start]
            self._pieces += [(length, at, False), (length + len(kept), passage.start, True)]
            parts += [kept, text]
            at, length = passage.end, length + len(kept) + len(text)
        self._pieces.append((length, at, False))
        # What is added at the end of a line of this moves no place.
        self.text = "".join([*parts, source[at:]])
        self._starts = line_starts(self.text)
        self._on_line: dict[int, list[Rewording]] = defaultdict(list)
        self._in_tag: dict[int, list[Rewording]] = defaultdict(list)
        for change, (start, *_) in zip(changes, self._pieces[1::2], strict=True):
            self._on_line[bisect_right(self._starts, start)] += change.wordings
            self._in_tag[change.passage.holder] += change.wordings

    def line_place(self, line: int, column: int = 1) -> Place:
        """Where a line of `text` was written. It knows the translations on that line."""
        return TranslatedPlace.of(self._place(self._offset(line, column)), self._on_line[line])

    def tag_place(self, line: int, column: int) -> Place:
        """The same for a tag, which knows the translations that it holds."""
        offset = self._offset(line, column)
        return TranslatedPlace.of(self._place(offset), self._in_tag[offset])

    def _offset(self, line: int, column: int) -> int:
        """In the source."""
        offset = self._starts[min(line, len(self._starts)) - 1] + column - 1
        index = bisect_right(self._pieces, offset, key=lambda piece: piece[0])
        here, there, is_changed = self._pieces[max(index - 1, 0)]
        return there if is_changed else there + offset - here

    def _place(self, offset: int) -> Place:
        return place_at(offset, self._source_starts, self._lines)


def place_at(offset: int, starts: Sequence[int], lines: Sequence[Place]) -> Place:
    index = bisect_right(starts, offset) - 1
    return lines[index]._replace(column=lines[index].column + offset - starts[index])
