"""Markers that carry values and source positions through Jinja, tags and Markdown.

Data never meets a parser: `{{ value }}` renders as a token, which is swapped for the value once
parsing is done. The markers are Unicode noncharacters, which load strips from every file.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from make_print.load.data.values import Cell
from make_print.load.translation.twins import Twinned, derived, printed, shown
from make_print.model.diagnostic import Place, Report
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.source_map import Origin

if TYPE_CHECKING:
    from make_print.compose.translation.splicing import Spliced

VALUE = re.compile("\ufdd0(\\d+)\ufdd1")
STAMP = re.compile("\ufdd2(\\d+)\ufdd3")
LINE = re.compile("\ufdd4(\\d+)\ufdd5")
ANY_MARKER = lazy_pattern("[\ufdd0-\ufdd5]")
VALUE_START, STAMP_START, LINE_START = "\ufdd0", "\ufdd2", "\ufdd4"
_STAMPED = re.compile(r"<[A-Za-z][\w-]*(?=[\s/>]|$)|\n")


class Markdown(NamedTuple):
    """What `|markdown` makes of a value."""

    text: str
    # It was a list, so the `- ` before each item is a bullet and never a minus.
    is_list: bool = False


class Variable(NamedTuple):
    """Text that only layout knows, such as a page number."""

    name: str


Printed = str | Markdown | Variable


class Marks:
    """The values and places that markers stand for."""

    def __init__(self, report: Report | None = None) -> None:
        """`report` is told of values that print with no translation."""
        self._report = report or Report()
        self.values: list[Printed] = []
        self.places: list[Place] = []
        # Each template's file and text, by the name that Jinja knows it by.
        self.sources: dict[str, tuple[str, str]] = {}
        # What Jinja runs in place of that text, by the file, if it is translated.
        self.spliced: dict[str, Spliced] = {}

    def token(self, value: Printed) -> str:
        self.values.append(value)
        return f"\ufdd0{len(self.values) - 1}\ufdd1"

    def number(self, place: Place) -> int:
        self.places.append(place)
        return len(self.places) - 1

    def line_mark(self, place: Place) -> str:
        """What ends the line of a chapter that was written at `place`."""
        return f"\ufdd4{self.number(place)}\ufdd5"

    def place_of(self, origin: Origin) -> Place | None:
        """Where a message should point: the cell that is being printed, else the tag or line."""
        value = None if origin.value is None else self.values[origin.value]
        text = value.text if isinstance(value, Markdown) else value
        return (
            getattr(shown(text) if isinstance(text, str) else None, "place", None) or origin.place
        )

    def printed(self, number: int) -> Printed:
        """A value as it prints: in a translated game, its translation."""
        value = self.values[number]
        if isinstance(value, Markdown) and isinstance(value.text, Twinned):
            return value._replace(text=printed(value.text, self._report))
        return printed(value, self._report) if isinstance(value, Twinned) else value

    def worded(self, text: str) -> str:
        """Like `plain`, but for text that is read, not for a name."""
        return printed(self.plain(text), self._report)

    def plain(self, text: str) -> str:
        """`text` with its values put in. It keeps the place of the first cell among them."""
        if VALUE_START not in text:
            return text
        parts = list(_parts_of(text))
        cell, is_twinned = None, False
        for index in range(1, len(parts), 2):
            value = self.values[int(parts[index])]
            part = parts[index] = value if isinstance(value, str) else value[0]
            if cell is None and isinstance(part, Cell) and part.place:
                cell = part
            is_twinned = is_twinned or isinstance(part, Twinned)
        whole = "".join(parts) if cell is None else cell.reworded("".join(parts))
        if is_twinned:
            return derived(whole, "".join(map(shown, parts)), parts)
        return whole


@lru_cache(maxsize=256)
def _parts_of(text: str) -> tuple[str, ...]:
    """The typed text and the values' numbers, in turn."""
    return tuple(VALUE.split(text))


@lru_cache(maxsize=256)
def numbers_in(text: str) -> tuple[int, ...]:
    """Those of the values that it prints. Each card counts from 0, so most write the same text."""
    return tuple(map(int, VALUE.findall(text)))


class Stamping(Extension):
    """Marks each tag, and each line of a chapter, with where the designer wrote it."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        marks: Marks = self.environment.marks  # type: ignore[attr-defined]
        if stream.name not in marks.sources:
            yield from stream
            return
        file, source = marks.sources[stream.name]
        if spliced := marks.spliced.get(file):
            source = spliced.text
        line_starts = [0, *(match.end() for match in re.finditer("\n", source))]
        cursor = 0
        for token in stream:
            if token.type == "data":
                start = source.find(token.value, max(cursor, line_starts[token.lineno - 1]))
                cursor = max(start, cursor) + len(token.value)
                first = Place(file, token.lineno, start - source.rfind("\n", 0, max(start, 0)))
                stamped = _stamp(token.value, first, marks, lines=not file.endswith(".xml"))
                token = Token(token.lineno, "data", stamped)
            yield token


def _stamp(text: str, first: Place, marks: Marks, lines: bool) -> str:
    line, line_start = first.line, 1 - first.column
    spliced = marks.spliced.get(first.file)

    def mark(match: re.Match[str]) -> str:
        nonlocal line, line_start
        if match[0] != "\n":
            place = Place(first.file, line, match.start() - line_start + 1)
            place = spliced.tag_place(place.line, place.column) if spliced else place
            return f"{match[0]}\ufdd2{marks.number(place)}\ufdd3"
        line, line_start = line + 1, match.end()
        if not lines:
            return "\n"
        place = spliced.line_place(line - 1) if spliced else Place(first.file, line - 1, 1)
        return f"{marks.line_mark(place)}\n"

    return _STAMPED.sub(mark, text)
