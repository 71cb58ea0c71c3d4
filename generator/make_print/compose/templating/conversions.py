"""Turns a template's values into text and numbers, within the limit on their size."""

import re
from collections.abc import Iterable, Iterator

from jinja2.runtime import Undefined
from markupsafe import Markup

from make_print.compose.marks import ANY_MARKER, Markdown, Variable
from make_print.load.data.values import Cell, Record, as_number
from make_print.load.translation.twins import Twinned, derived, shown, untwinned
from make_print.model.diagnostic import ContentError, LimitError
from make_print.model.lazy_pattern import lazy_pattern

LONGEST_VALUE = 1_000_000
_NAME = lazy_pattern(r":[\w/-]{1,80}:|\{[^\s{}]{1,40}\}|\]\([^()\n]{1,200}\)")


def check_size(size: float) -> None:
    if size > LONGEST_VALUE:
        message = f"this makes a value longer than the limit of {LONGEST_VALUE:,}"
        raise LimitError(message, "repeat or join less")


def as_text(value: object) -> str:
    """A value as it prints."""
    if type(value) is str or type(value) is Cell:
        return value
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    if value is None:
        return ""
    if isinstance(value, Markup) and ANY_MARKER.search(value):
        hint = "print the captured block or macro as it is, and change the values before they go in"
        raise ContentError("rendered text cannot be joined or filtered", hint)
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | Undefined):
        return str(value)
    if isinstance(value, Markdown | Variable):
        hint = "print it by itself, with |markdown last"
        raise ContentError("this can be printed, but not joined or filtered", hint)
    if isinstance(value, list | tuple | Iterator):
        return joined(value, ", ")
    if isinstance(value, Record):
        return joined((joined((key, item), ": ") for key, item in value.items()), ", ")
    raise ContentError("this cannot be printed", "print a field, or call the macro with ()")


def joined(values: Iterable[object], separator: str = "") -> str:
    parts, size, is_twinned = [], 0, isinstance(separator, Twinned)
    for value in values:
        parts.append(part := as_text(value))
        size += len(part) + len(separator) + 1
        is_twinned = is_twinned or isinstance(part, Twinned)
        if size > LONGEST_VALUE:
            check_size(size)
    return _joined_twins(parts, separator) if is_twinned else separator.join(parts)


def _joined_twins(parts: list[str], separator: str) -> str:
    """A value that is joined into the name of an icon, a symbol or a file is not translated."""
    source = str(separator).join(map(str, parts))
    names = {at: found for found in _NAME.finditer(source) for at in range(*found.span())}
    kept, start = [], 0
    for part in parts:
        end = start + len(part)
        is_name = start in names and names[start].start() < start and end < names[start].end()
        kept.append(untwinned(part) if is_name else part)
        start = end + len(separator)
    check_size(sum(len(shown(part)) + len(shown(separator)) for part in kept))
    text = shown(separator).join(map(shown, kept))
    return derived(source, text, [*kept, separator] if kept[1:] else kept)


def number(value: object) -> int | float:
    """A blank counts as 0."""
    if type(value) is int or type(value) is float:
        return value or 0
    found = as_number(value)
    if found is None and as_text(value).strip():
        place = value.place if isinstance(value, Cell) else None
        hint = "write digits only; to join text, use ~"
        raise ContentError(f"`{as_text(value)[:40]}` is not a number", hint, place)
    return found or 0


def check_format(pattern: str) -> None:
    widths = re.findall(r"%[^a-zA-Z%]*", pattern)
    if any("*" in width or re.search(r"\d{3}", width) for width in widths):
        raise ContentError("this format is wider than 99 characters", "use one like %02d")
