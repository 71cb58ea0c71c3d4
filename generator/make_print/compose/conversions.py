"""Turns a template's values into text and numbers, within the limit on their size."""

import re
from collections.abc import Iterable, Iterator

from jinja2.runtime import Undefined
from markupsafe import Markup

from make_print.compose.marks import ANY_MARKER, Markdown, Variable
from make_print.load.values import Cell, Record, as_number
from make_print.model.diagnostic import ContentError, LimitError

LONGEST_VALUE = 1_000_000


def check_size(size: float) -> None:
    if size > LONGEST_VALUE:
        message = f"this makes a value longer than the limit of {LONGEST_VALUE:,}"
        raise LimitError(message, "repeat or join less")


def as_text(value: object) -> str:
    """A value as it prints."""
    if isinstance(value, Markup) and ANY_MARKER.search(value):
        hint = "print the captured block or macro as it is, and change the values before they go in"
        raise ContentError("rendered text cannot be joined or filtered", hint)
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    if isinstance(value, int | Undefined):
        return str(value)
    if isinstance(value, Markdown | Variable):
        hint = "print it by itself, with |markdown last"
        raise ContentError("this can be printed, but not joined or filtered", hint)
    if isinstance(value, list | tuple | Iterator):
        return joined(value, ", ")
    if value is None:
        return ""
    if isinstance(value, Record):
        return joined((f"{key}: {as_text(item)}" for key, item in value.items()), ", ")
    raise ContentError("this cannot be printed", "print a field, or call the macro with ()")


def joined(values: Iterable[object], separator: str = "") -> str:
    parts, size = [], 0
    for value in values:
        parts.append(as_text(value))
        size += len(parts[-1]) + len(separator) + 1
        check_size(size)
    return separator.join(parts)


def number(value: object) -> int | float:
    """A blank counts as 0."""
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
