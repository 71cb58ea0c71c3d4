"""The line that a diagnostic is about, to show beside it."""

from pathlib import Path

from make_print.load.encoding import decode
from make_print.model.diagnostic import ContentError, Place, Report

_WIDEST_LINE = 100
_TEXT_SUFFIXES = (".yaml", ".yml", ".md", ".xml", ".csv", ".tsv", ".svg")


def source_line(place: Place) -> str:
    path = Path(place.file)
    if place.worksheet and place.line:
        letters, column = "", place.column
        while column:
            column, letter = divmod(column - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"cell {letters}{place.line} of the worksheet {place.worksheet}"
    if not place.line or path.suffix.lower() not in _TEXT_SUFFIXES or path.is_symlink():
        return ""
    try:
        line = decode(path.read_bytes(), path, Report()).split("\n")[place.line - 1].rstrip()
    except (OSError, ContentError, IndexError):
        return ""
    start = max(place.column - _WIDEST_LINE // 2, 0) if len(line) > _WIDEST_LINE else 0
    end = start + _WIDEST_LINE
    return f"{'…' if start else ''}{line[start:end]}{'…' if line[end:] else ''}"
