"""Looks at a tag as its template has it, before Jinja ran. Only a suspect tag is looked at."""

import os
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from make_print.compose.attributes.vocabulary import TAGS
from make_print.model.diagnostic import Place
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.translated_place import wordings_at

_COMMENT = r"<!--.*?(?:-->|\Z)"
# In a chapter, `{#` starts a heading's id.
_XML_COMMENT = rf"{_COMMENT}|\{{#.*?(?:#\}}|\Z)"
_JINJA = r"\{\{.*?\}\}|\{%.*?%\}"
# What follows a tag's name. Jinja within it may hold any character.
_REST = rf"""(?>{_JINJA}|"(?>{_JINJA}|[^"])*"|'(?>{_JINJA}|[^'])*'|[^<>])*>"""
_TAG = lazy_pattern(rf"(?s)<[A-Za-z][\w-]*{_REST}")
# How many lines below its paragraph's first a tag within a line of text is looked for.
_FURTHEST = 40


class WrittenTag(NamedTuple):
    name: str
    opening: str
    # All up to its closing tag. None if Jinja decides where that is.
    contents: str | None
    # It is outermost in a macro, and so may stand in many places.
    heads_macro: bool


def attribute_place(name: str, place: Place | None, tag: str) -> Place | None:
    """Where an attribute is written. For a tag within a line, `place` is that of its paragraph."""
    if place is None or not place.line or place.worksheet:
        return place
    if tag not in TAGS and wordings_at(place):
        return place
    return _attribute_place(name, place, tag, _changed(place.file))


def written_tag(tag: str, place: Place | None) -> WrittenTag | None:
    """None if no file has that tag at that place."""
    return _written_tag(tag, place, _changed(place.file)) if place and place.line else None


def _changed(file: str) -> tuple[int, int]:
    """It is in the key of each cache here, since a preview outlives a save."""
    try:
        status = os.stat(file)
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=16)
def _read(file: str, changed: tuple[int, int]) -> tuple[str, list[int]]:
    """The file with its comments blanked, and the offset of each line."""
    try:
        text = Path(file).read_text("utf-8-sig", "replace")
    except OSError:
        text = ""
    comment = _XML_COMMENT if file.lower().endswith(".xml") else _COMMENT
    text = re.sub(comment, lambda found: re.sub(".", " ", found[0]), text, flags=re.DOTALL)
    return text, [0, *(match.end() for match in re.finditer("\n", text))]


def _offset(place: Place, starts: list[int]) -> int:
    return starts[min(place.line, len(starts)) - 1] + max(place.column - 1, 0)


@lru_cache(maxsize=1024)
def _attribute_place(name: str, place: Place, tag: str, changed: tuple[int, int]) -> Place:
    if tag not in TAGS and not place.file.lower().endswith((".xml", ".md")):
        # In a table, the cell is the place.
        return place
    text, starts = _read(place.file, changed)
    start, last = _offset(place, starts), place.line + _FURTHEST
    end = starts[last] if last < len(starts) else len(text)
    pattern = re.compile(
        rf"""(?s){_JINJA}|"[^"]*"|'[^']*'|(?<![<\w-])({re.escape(name)})(?![\w-])"""
    )
    for opening in _TAG.finditer(text, start, end):
        if tag in TAGS and opening.start() != start:
            break
        if re.match(rf"(?i)<{tag or 'span'}(?![\w-])", opening[0]):
            for found in pattern.finditer(text, *opening.span()):
                if found[1]:
                    line = place.line + text.count("\n", start, found.start())
                    return Place(place.file, line, found.start() - starts[line - 1] + 1)
    return place


@lru_cache(maxsize=1024)
def _written_tag(tag: str, place: Place, changed: tuple[int, int]) -> WrittenTag | None:
    text, starts = _read(place.file, changed)
    opening = _TAG.match(text, _offset(place, starts))
    if not opening or not opening[0].startswith(f"<{tag}"):
        return None
    return WrittenTag(
        tag, opening[0], _contents(tag, opening), _heads_macro(text[: opening.start()])
    )


def _contents(tag: str, opening: re.Match[str]) -> str | None:
    if opening[0].endswith("/>"):
        return ""
    text, depth = opening.string, 1
    for each in re.compile(rf"(?s)<(/?){tag}(?![\w-]){_REST}").finditer(text, opening.end()):
        depth += -1 if each[1] else not each[0].endswith("/>")
        if not depth:
            return text[opening.end() : each.start()]
    return None


def _heads_macro(before: str) -> bool:
    marks = list(re.finditer(r"\{%[-+]?\s*(end)?macro\b", before))
    if not marks or marks[-1][1]:
        return False
    tags = re.compile(rf"(?s)<(/?)([\w-]+){_REST}").finditer(before, marks[-1].end())
    return not sum(-1 if tag[1] else not tag[0].endswith("/>") for tag in tags if tag[2] in TAGS)
