"""A chapter as lines that know where they were written."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from make_print.load.data.values import Record
from make_print.model.diagnostic import Place

# A fence may stand in a quote or a list.
_FENCE = re.compile(r"[\s>]*(?:(?:[-+*]|\d{1,9}[.)])\s+)?(`{3,}(?=[^`]*$)|~{3,})(.*)")
_CODE_SPAN = re.compile(r"\\.|(`+)(?:(?!`).*?(?<!`)\1(?!`))?")


def is_word_file(path: Path) -> bool:
    return path.suffix.lower() == ".docx"


class SourceLine(NamedTuple):
    text: str
    place: Place


class Chapter(NamedTuple):
    path: Path
    # Its front matter.
    facts: Record
    lines: Sequence[SourceLine]

    @property
    def text(self) -> str:
        return "\n".join([line.text for line in self.lines])


class Sign(NamedTuple):
    """What shows that some text is in a dialect, like "a wikilink"."""

    what: str
    place: Place


def without_subtitle(chapter: Chapter) -> Chapter:
    """For a book whose cover has them: a Word file's subtitle and author are among its lines."""
    names = ("subtitle", "author") if is_word_file(chapter.path) else ()
    places = {chapter.facts.text(name).place for name in names}
    return chapter._replace(lines=[line for line in chapter.lines if line.place not in places])


def with_fences(lines: Sequence[SourceLine]) -> Iterator[tuple[SourceLine, bool]]:
    """Each line, and whether it is fenced code or one of the fences."""
    opened = ""
    for line in lines:
        fence = _FENCE.match(line.text) if "`" in line.text or "~" in line.text else None
        yield line, bool(opened or fence)
        if fence and not opened:
            opened = fence[1]
        elif fence and fence[1].startswith(opened) and not fence[2].strip():
            opened = ""


def outside_code(text: str, change: Callable[[str], str]) -> str:
    """Changes the parts of a line that are not code spans."""
    parts, start = [], 0
    for found in _CODE_SPAN.finditer(text) if "`" in text else ():
        if found[1] and found[0] != found[1]:
            parts += [change(text[start : found.start()]), found[0]]
            start = found.end()
    return "".join([*parts, change(text[start:])])
