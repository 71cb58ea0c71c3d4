"""Reads a gettext PO file. Each translation knows its own line."""

import re
from dataclasses import field
from pathlib import Path

from make_print.load.data.values import Cell
from make_print.load.files.encoding import clean
from make_print.model.diagnostic import ContentError, Place
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.quick_dataclass import dataclass

_KEYWORD = lazy_pattern(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)(?![\w\[])\s*")
_STRING = lazy_pattern(r'"((?:[^"\\]|\\.)*)"')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\", "'": "'"}
_QUOTING = 'put the text between straight quotes, and write \\" for one within it'


@dataclass
class PoEntry:
    # Where its `msgid` is.
    place: Place | None = None
    context: str = ""
    source: str = ""
    plural: str = ""
    # One, or one for each plural form. A blank one is not yet translated.
    texts: list[Cell] = field(default_factory=list)
    # Its lines that start with `#`, as typed.
    comments: list[str] = field(default_factory=list)
    # It is commented out with `#~`.
    is_obsolete: bool = False

    @property
    def flags(self) -> list[str]:
        lines = (line[2:] for line in self.comments if line.startswith("#,"))
        return [flag.strip() for line in lines for flag in line.split(",") if flag.strip()]

    @property
    def is_stale(self) -> bool:
        return "fuzzy" in self.flags


def read_po(text: str, path: Path) -> list[PoEntry]:
    """In the file's order. The header is the entry whose source is blank."""
    entries: list[PoEntry] = []
    comments: list[str] = []
    parts: dict[str, tuple[Place, list[str]]] = {}
    is_obsolete = False

    def finish() -> None:
        if parts:
            entries.append(_entry(parts, [*comments], is_obsolete))
            parts.clear()
            comments.clear()

    for number, typed in enumerate(text.split("\n"), 1):
        line = re.sub(r"^#~(?!\|)\s*", "", typed.strip())
        place = Place(str(path), number, max(typed.find(line), 0) + 1)
        if line.startswith("#"):
            if any(keyword.startswith("msgstr") for keyword in parts):
                finish()
            comments.append(line)
        elif found := _KEYWORD.match(line):
            keyword = found[1]
            if keyword == "msgctxt" or (keyword == "msgid" and "msgid" in parts):
                finish()
            if keyword in parts:
                raise ContentError(f"this entry has `{keyword}` twice", "keep one", place)
            is_obsolete = typed.lstrip().startswith("#~")
            start = place._replace(column=place.column + found.end())
            parts[keyword] = (start, [_unquoted(line[found.end() :], start)])
        elif line.startswith('"') and parts:
            [*parts.values()][-1][1].append(_unquoted(line, place))
        elif line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            raise ContentError("a merge left its conflict here", "keep one side of it", place)
        elif line:
            hint = f"start it with msgid, msgstr or #; or {_QUOTING}"
            raise ContentError("this line is no part of an entry", hint, place)
    finish()
    return entries


def _entry(parts: dict[str, tuple[Place, list[str]]], comments: list[str], gone: bool) -> PoEntry:
    cells = {keyword: Cell("".join(lines), place) for keyword, (place, lines) in parts.items()}
    texts = [cells[keyword] for keyword in sorted(cells) if keyword.startswith("msgstr")]
    if "msgid" not in cells or not texts:
        message = f"this entry has no `{'msgstr' if 'msgid' in cells else 'msgid'}`"
        hint = 'each has a line msgid "…", and then a line msgstr "…"'
        raise ContentError(message, hint, next(iter(cells.values())).place)
    context, source, plural = (str(cells.get(k, "")) for k in ("msgctxt", "msgid", "msgid_plural"))
    return PoEntry(cells["msgid"].place, context, source, plural, texts, comments, gone)


def _unquoted(typed: str, place: Place) -> str:
    if not (found := _STRING.fullmatch(typed)):
        raise ContentError("this text is not rightly quoted", _QUOTING, place)

    def unescaped(escape: re.Match[str]) -> str:
        if escape[1] not in _ESCAPES:
            where = place._replace(column=place.column + 1 + escape.start())
            raise ContentError(f"`{escape[0]}` means nothing", "write \\\\ for a backslash", where)
        return _ESCAPES[escape[1]]

    return clean(re.sub(r"\\(.)", unescaped, found[1]))
