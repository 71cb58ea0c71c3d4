"""The line that a diagnostic is about, to show beside it."""

from pathlib import Path

from make_print.load.files.encoding import decode
from make_print.model.diagnostic import ContentError, Place, Report

_WIDEST_LINE = 100
_TEXT_SUFFIXES = (".yaml", ".yml", ".md", ".xml", ".csv", ".tsv", ".svg", ".docx")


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
        line = _line(path, place.line)
    except (OSError, ContentError, IndexError):
        return ""
    start = max(place.column - _WIDEST_LINE // 2, 0) if len(line) > _WIDEST_LINE else 0
    end = start + _WIDEST_LINE
    return f"{'…' if start else ''}{line[start:end]}{'…' if line[end:] else ''}"


def _line(path: Path, number: int) -> str:
    from make_print.load.markdown.lines import is_word_file

    if is_word_file(path):
        from make_print.load.markdown.word.document import read_word

        return read_word(path.read_bytes(), path).words.get(number, "")
    return decode(path.read_bytes(), path, Report()).split("\n")[number - 1].rstrip()
