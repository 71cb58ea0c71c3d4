"""Where the headings, rows and cells that the loader reads lie in a CSV file's text."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from make_print.edit.writers.text_file import Splice, TextFile, unfenced_in_place
from make_print.load.data.fences import unfenced
from make_print.load.tables.delimited import cell_pattern, rows_and_separator
from make_print.load.tables.grid import GridRow, Reading, headings_of, parted, repeats_headings
from make_print.model.diagnostic import Report


class WrittenCell(NamedTuple):
    """All that lies between two separators."""

    start: int
    end: int
    before: str
    text: str
    after: str
    is_quoted: bool


class CsvLayout:
    def __init__(self, file: TextFile, reading: Reading) -> None:
        self.file = file
        text = unfenced(file.text, file.path, Report())
        lines, self.separator = rows_and_separator(text, file.path)
        filled = [line for line in lines if line.cells]
        # Its number is 0 if the file has none.
        self.header, body = parted(filled, reading, []) if filled else (GridRow(0, {}), [])
        self.rows = [line for line in body if not repeats_headings(line, self.header)]
        self.repeated_headers = [line for line in body if repeats_headings(line, self.header)]
        # The loader passes over Markdown's rule above the body, and a row of totals below it.
        numbers = {line.number for line in body}
        rest = [line for line in filled if line.number > self.header.number]
        self.rule = rest[0] if rest and rest[0].number not in numbers and self.has_header else None
        self.total = rest[-1] if body and rest[-1].number not in numbers else None
        columns = sorted({column for line in (self.header, *body) for column in line.cells})
        keys, names = headings_of(self.header, columns)
        self.headings = {column: str(names[key]) for column, key in keys.items()}
        self._pattern = cell_pattern(self.separator)

    @property
    def has_header(self) -> bool:
        return self.header.number > 0

    @cached_property
    def _starts(self) -> list[int]:
        cells = self._pattern.finditer(unfenced_in_place(self.file))
        return [0, *(cell.end() for cell in cells if cell[3] == "\n")]

    def cells(self, line: GridRow) -> list[WrittenCell]:
        """Empty ones too."""
        found = []
        for match in self._pattern.finditer(self.file.text, self._starts[line.number - 1]):
            start, end, is_quoted = match.start(), match.start(3), match[1] is not None
            whole = self.file.text[start:end]
            text = whole.strip()
            lead = len(whole) - len(whole.lstrip()) if text else min(len(whole), 1)
            before, after = whole[:lead], whole[lead + len(text) :]
            found.append(WrittenCell(start, end, before, text, after, is_quoted))
            if match[3] != self.separator:
                break
        return found

    def column_cuts(self, column: int) -> Iterator[Splice]:
        """Each of its cells, with one separator."""
        lines = (self.header, *self.repeated_headers, self.rule, *self.rows, self.total)
        for cells in (self.cells(line) for line in lines if line):
            if column < len(cells) - 1:
                yield Splice(cells[column].start, cells[column + 1].start, "")
            elif column < len(cells):
                yield Splice(cells[column - 1].end if column else cells[0].start, cells[-1].end, "")

    def span(self, line: GridRow) -> tuple[int, int]:
        """Without its line end."""
        cells = self.cells(line)
        return cells[0].start, cells[-1].end


@lru_cache(maxsize=4)
def csv_layout(data: bytes, path: Path, reading: Reading) -> CsvLayout:
    """What one keystroke has read back, the next one starts from."""
    return CsvLayout(TextFile(data, path, reading.encoding), reading)
