"""Reads text whose cells are parted by commas, semicolons, tabs or bars.

The `csv` module would give no positions, and drops the quotes from a cell like `"Tap" it`.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from make_print.load.data.columns import is_known_heading
from make_print.load.data.values import Cell
from make_print.load.tables.grid import GridRow, check_extent
from make_print.model.diagnostic import ContentError, Place

_SEPARATORS = "\t;,|"
_SAMPLE = 60


def read_delimited(text: str, path: Path) -> list[GridRow]:
    return rows_and_separator(text, path)[0]


def rows_and_separator(text: str, path: Path) -> tuple[list[GridRow], str]:
    if declared := re.match(r'(\n*)"?sep=([\t;,|])"?[\t;,|]*\n', text, re.IGNORECASE):
        text, separator = f"{declared[1]}\n{text[declared.end() :]}", declared[2]
    else:
        usual = "\t" if path.suffix.lower() == ".tsv" else ","
        separator = max(usual + _SEPARATORS, key=lambda each: _evenness(text, each, path))
    return [line for line, _ in _lines(text, separator, str(path))], separator


def cell_pattern(separator: str) -> re.Pattern[str]:
    """Its groups are what is within quotes, or else the bare cell, and what ends the cell."""
    stop = re.escape(separator)
    return re.compile(rf'(?: *"((?:[^"]++|"")*+)" *(?={stop}|\n|\Z)|([^{stop}\n]*))({stop}|\n|\Z)')


def _evenness(text: str, separator: str, path: Path) -> tuple[bool, int]:
    """Whether it brings out a known heading, and how many rows it cuts into as many cells."""
    rows: list[tuple[GridRow, int]] = []
    # The rows before a fault say enough, and the real reading will report it.
    with suppress(ContentError):
        rows += islice((row for row in _lines(text, separator, str(path)) if row[0].cells), _SAMPLE)
    known = any(is_known_heading(cell) for line, _ in rows[:5] for cell in line.cells.values())
    widths = Counter(width for _, width in rows if width > 1)
    if known and rows[0][1] == 1 and is_known_heading(rows[0][0].cells[0]):
        # One column: any separator that is found would only cut its cells.
        return True, -sum(widths.values())
    if not known and rows and rows[0][1] == 1 and sum(widths.values()) * 2 < len(rows):
        # So too if it cuts only a few rows, and not the first.
        return False, -sum(widths.values())
    return known, max(widths.values(), default=0)


def _lines(text: str, separator: str, file: str) -> Iterator[tuple[GridRow, int]]:
    """Each row, and the number of its cells, empty or not."""
    number, line_start, column, total = 1, 0, 0, 0
    line = GridRow(1, {})
    for match in cell_pattern(separator).finditer(text):
        quoted, bare, ending = match.groups()
        value = (bare if quoted is None else quoted.replace('""', '"')).strip()
        if value:
            place = Place(file, number, match.start() - line_start + 1)
            if quoted is None and value.startswith('"') and value.count('"') == 1:
                hint = 'close it; inside a quoted cell, write "" for a quotation mark'
                raise ContentError(
                    "the quotation mark that opens this cell is not closed", hint, place
                )
            total += 1
            check_extent(total, column, place)
            end: Place | int
            if quoted is None:
                end = place.column + len(bare.rstrip())
            elif "\n" in quoted:
                end = Place(
                    file, number + quoted.count("\n"), len(quoted) - quoted.rindex("\n") + 1
                )
            else:
                end = match.end(1) - line_start + 2
            line.cells[column] = Cell(value, place, "", end)
        column += 1
        if ending == "\n" or (quoted and "\n" in quoted):
            breaks = match[0].count("\n")
            number, line_start = number + breaks, text.rindex("\n", 0, match.end()) + 1
        if ending != separator:
            yield line, column
            line, column = GridRow(line.number + 1, {}), 0
