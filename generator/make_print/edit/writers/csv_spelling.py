"""Writes the cells and rows of a CSV file as their neighbours are written."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain

from make_print.edit.writers.csv_layout import CsvLayout, WrittenCell
from make_print.edit.writers.text_file import Splice
from make_print.load.tables.grid import GridRow

# So many rows show a file's habits.
_SAMPLE = 20


class CsvSpelling:
    def __init__(self, layout: CsvLayout, quotes_all: bool) -> None:
        self._layout, self._quotes_all = layout, quotes_all

    def changes(self, line: GridRow, texts: Mapping[int, str]) -> Iterator[Splice]:
        """A row that is too short for them is made longer, even for a blank."""
        cells = self._layout.cells(line)
        for column, text in texts.items():
            if column < len(cells) and text != line.cells.get(column, ""):
                old = cells[column]
                yield Splice(old.start, old.end, self._replacing(old, column, text))
        if added := range(len(cells), max(texts, default=0) + 1):
            more = (self._layout.separator + self._new(n, texts.get(n, "")) for n in added)
            yield Splice(cells[-1].end, cells[-1].end, "".join(more))

    def row(self, texts: Mapping[int, str], width: int) -> str:
        width = max([width, *map(len, self._sample[:1]), *map(len, self._header)])
        return self._layout.separator.join(self._new(n, texts.get(n, "")) for n in range(width))

    def _replacing(self, old: WrittenCell, column: int, text: str) -> str:
        if old.is_quoted:
            is_quoted = True
        elif '"' in old.text and self._layout.separator not in text and "\n" not in text:
            # This file leaves quotation marks within a cell as they are.
            is_quoted = self._quotes_all
        else:
            is_quoted = self._must_quote(text) or (not old.text and self._is_habit(column, text))
        return _padded(old.before, text, old.after, is_quoted)

    def _new(self, column: int, text: str) -> str:
        model = (self._sample or self._header or [[]])[0]
        like = model[min(column, len(model) - 1)] if model else None
        # Spaces that line columns up would not suit another text.
        before, after = (like.before[:1], like.after[:1]) if like else ("", "")
        return _padded(before, text, after, self._must_quote(text) or self._is_habit(column, text))

    def _must_quote(self, text: str) -> bool:
        return bool(text) and (self._quotes_all or self._needs_quotes(text))

    def _needs_quotes(self, text: str) -> bool:
        return self._layout.separator in text or '"' in text or "\n" in text

    def _is_habit(self, column: int, text: str) -> bool:
        """Whether such cells are mostly in quotes that they do not need."""
        rows = self._sample or self._header
        if not text:
            return self._quotes_blanks
        for cells in ([row[column] for row in rows if column < len(row)], chain(*rows)):
            inner = ((cell, cell.text[1:-1] if cell.is_quoted else cell.text) for cell in cells)
            free = [cell.is_quoted for cell, own in inner if own and not self._needs_quotes(own)]
            if free:
                return sum(free) * 2 > len(free)
        return False

    @cached_property
    def _quotes_blanks(self) -> bool:
        cells = [cell for row in (*self._header, *self._sample) for cell in row]
        blanks = [cell for cell in cells if cell.text in ("", '""')]
        return bool(cells) and all(cell.is_quoted for cell in blanks or cells)

    @cached_property
    def _sample(self) -> list[list[WrittenCell]]:
        return [self._layout.cells(line) for line in self._layout.rows[:_SAMPLE]]

    @cached_property
    def _header(self) -> list[list[WrittenCell]]:
        return [self._layout.cells(self._layout.header)] if self._layout.has_header else []


def _padded(before: str, text: str, after: str, is_quoted: bool) -> str:
    if not is_quoted:
        return before + text + after
    # Only plain spaces may stand outside the quotes.
    before, after = (" " * each.count(" ") for each in (before, after))
    return before + '"' + text.replace('"', '""') + '"' + after
