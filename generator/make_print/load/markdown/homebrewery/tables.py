"""A brew's tables, which may have several header rows or none, and cells that span."""

import re
from collections.abc import Callable, Sequence

from make_print.load.markdown.lines import SourceLine
from make_print.load.markdown.spanned_table import (
    SpannedCell,
    SpannedRow,
    alignment,
    table_lines,
)

_RULE = re.compile(r":?-*+(?: ?\d{1,3}% ?)?-*+:?")
_BOLD_ROW = re.compile(r"[\s|]*+(?:\*\*[^*|]++\*\*[\s|]*+)++")
_CELL = re.compile(r"((?:\\.?|`[^`|]*+`|[^|\\])++)(\|*+)")


def is_row(text: str) -> bool:
    return "|" in text and not text.lstrip().startswith((">", "# ", "##"))


def _rules(text: str) -> list[str]:
    parts = [part.strip() for part in text.strip().strip("|").split("|")]
    return parts if all("-" in part and _RULE.fullmatch(part) for part in parts) else []


def table_of(
    lines: Sequence[SourceLine], inline: Callable[[SourceLine], SourceLine]
) -> list[SourceLine] | None:
    """None if these lines, which all have bars, are no table."""
    rule = next((n for n, line in enumerate(lines) if _rules(line.text)), None)
    if rule is None:
        return None
    rules, rows = _rules(lines[rule].text), []
    # The last cell to start in each column.
    above: dict[int, SpannedCell] = {}
    for n, line in enumerate(lines):
        if n == rule:
            above = {}
            continue
        row, here = SpannedRow([], line.place, n < rule), {}
        for cell in _cells(line, len(rules)):
            text, place = cell.lines[0]
            over = above.get(cell.column)
            goes_up = text.endswith("^") and text.count("^") % 2 == 1
            cell.lines = [inline(SourceLine(text[:-1].rstrip() if goes_up else text, place))]
            cell.lines[0] = cell.lines[0]._replace(text=cell.lines[0].text.strip())
            if goes_up and over and over.across == cell.across:
                over.down += 1
                over.lines = [over.lines[0]._replace(text=f"{over.text} {cell.text}".strip())]
                here[cell.column] = over
            else:
                row.cells.append(cell)
                here[cell.column] = cell
        above = here
        # A blank header is left out, unless it is to make the bold row under it the header.
        is_wanted = n == 0 and rule == 1 and len(lines) > 3 and _BOLD_ROW.fullmatch(lines[2].text)
        if n > rule or is_wanted or any(cell.text for cell in row.cells):
            rows.append(row)
    return table_lines(rows, [alignment(each) for each in rules])


def _cells(line: SourceLine, count: int) -> list[SpannedCell]:
    """Each further bar after a cell makes it a column wider."""
    text = line.text.rstrip()
    start = len(text) - len(text.lstrip())
    start += text.startswith("|", start)
    blanks = len(text[start:]) - len(text[start:].lstrip("|"))
    cells = [SpannedCell([line._replace(text="")], 0, blanks)] if blanks else []
    column = blanks
    for found in _CELL.finditer(text, start + blanks):
        lead = len(found[1]) - len(found[1].lstrip())
        place = line.place._replace(column=line.place.column + found.start() + lead)
        across = max(min(len(found[2]), count - column), 1)
        cells.append(SpannedCell([SourceLine(found[1].strip(), place)], column, across))
        column += across
    return cells
