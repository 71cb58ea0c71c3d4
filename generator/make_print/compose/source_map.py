"""Leads from what is printed back to where it was written.

Elements and frames hold only a tag's place and the numbers of the values printed in it. This map
stands beside them and turns a number into one card's cell, so cards that print the same can share
frames and still each name their own cells.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from make_print.compose.marks import Markdown, Printed, Variable
from make_print.compose.templating.conversions import as_text
from make_print.load.data.values import Cell, Record, Value, place_of
from make_print.load.settings.schema import Component
from make_print.load.translation.twins import shown
from make_print.model.diagnostic import Place
from make_print.model.element import Element, paragraphs_in
from make_print.model.lazy_pattern import lazy_pattern

# An opening tag, whose quotes and Jinja may hold a `>`.
_OPENING = lazy_pattern(
    r"""(?s)<(?:\{\{.*?\}\}|\{%.*?%\}|"(?:\{\{.*?\}\}|[^"])*+"|'[^']*'|[^>])*+>"""
)
# Of the typed text beside it. A shorter cell is not why the text overflows.
_LEAST_SHARE = 0.25


class Extent(NamedTuple):
    """A stretch of a file: its first character, and the position just past its last."""

    start: Place
    end: Place
    # The heading of a cell.
    field: str = ""


class SourceMap(NamedTuple):
    # What each `{{ }}` printed, by number.
    values: Sequence[Printed]
    # The file and text of each template, as in `Marks.sources`.
    templates: Mapping[str, tuple[str, str]]
    row: Record | None = None
    component: Component | None = None
    # The settings that templates know as `game`.
    game: Record | None = None

    def cell(self, number: int | None, words: str = "", is_name: bool = False) -> Extent | None:
        """The cell behind a value. Of several that were joined, the one that holds `words`.

        That of its translation, unless it names something.
        """
        value = None if number is None else self.values[number]
        if value is None or isinstance(value, Variable):
            return None
        text = value.text if isinstance(value, Markdown) else value
        text = text if is_name else shown(text)
        if isinstance(text, Cell) and text.place:
            return _extent_of(text, text.field)
        # Joining, slicing or splitting a cell loses its place, so it is known by its text.
        printed, found = text.casefold(), []
        in_row = _parts_of(self.row) if self.row else ()
        for heading, part in chain(in_row, self._settings_in(printed, words.casefold())):
            typed = as_text(part).casefold()
            if typed.strip() and (typed in printed or printed in typed):
                fit = (words.casefold() in typed, min(len(typed), len(printed)), -len(typed))
                found.append((fit, _extent_of(part, heading)))
        return max(found, key=lambda pair: pair[0])[1] if found else None

    def _settings_in(self, printed: str, words: str) -> Iterator[tuple[str, Value]]:
        """Those that hold the words at fault, or else make up most of what was printed."""
        parts = [*_parts_of(self.game)] if self.game else []
        if self.component:
            parts += [*_parts_of(self.component.values), ("title", self.component.title)]
        for heading, part in parts:
            if place_of(part):
                typed = as_text(part).casefold()
                if words in typed if words else len(typed) <= len(printed) < 2 * len(typed):
                    yield heading, part

    def longest_cell(self, element: Element) -> Extent | None:
        """The cell to cut if its text overflows, unless nearly all of that is the template's."""
        by_value, lengths = Counter[int | None](), Counter[Extent | None]()
        for span in (span for paragraph in paragraphs_in(element) for span in paragraph.spans):
            by_value[span.value] += len(span.text)
        for number, length in by_value.items():
            lengths[self.cell(number)] += length
        typed = lengths.pop(None, 0)
        cell, length = max(lengths.items(), key=lambda pair: pair[1], default=(None, 0))
        return cell if length >= typed * _LEAST_SHARE else None

    def tag(self, place: Place) -> Extent:
        """The opening tag at a place, or else the rest of the line."""
        source = dict(self.templates.values()).get(place.file, "")
        rest = "\n".join(source.split("\n")[place.line - 1 :])[place.column - 1 :]
        opening = _OPENING.match(rest)
        *before, last = (opening[0] if opening else rest.partition("\n")[0]).split("\n")
        column = len(last) + (1 if before else place.column)
        return Extent(place, Place(place.file, place.line + len(before), column))


def _parts_of(record: Record, depth: int = 2) -> Iterator[tuple[str, Value]]:
    """A row's fields, and those of the rows and mappings in it."""
    for heading, value in record.items():
        yield heading, value
        if isinstance(value, Record) and depth:
            yield from _parts_of(value, depth - 1)


def _extent_of(value: Value, field: str) -> Extent | None:
    last = value
    while not isinstance(last, Cell) and len(last):
        last = last[-1] if isinstance(last, list) else [*last.fields.values()][-1]
    start = place_of(value)
    return start and Extent(start, getattr(last, "end", None) or start, str(field))
