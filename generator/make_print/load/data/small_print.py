"""Tells a table's web addresses and ids from what a player needs to read."""

import re
from collections.abc import Sequence

from make_print.load.data.nested import cells_in
from make_print.load.data.values import Cell, Value

_ADDRESS = re.compile(r"(?i)(?:https?://|www\.)\S+")
_SITE_PATH = re.compile(r"(?:/[\w.%~-]+){2,}/?")
_UUID = re.compile(r"(?i)[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}")
_ID_HEADING = re.compile(r"_?(?:(?:\w+_)?(?:u?u?id|guid)|index|slug|sku|(?:created|updated)_at)")


def is_id_heading(field: str) -> bool:
    return _ID_HEADING.fullmatch(field) is not None


def is_small_print(field: str, values: Sequence[Value]) -> bool:
    """An id, or a column of nothing but addresses."""
    if is_id_heading(field):
        return all(isinstance(value, Cell) and len(value.split()) < 2 for value in values)
    return _are_all(values, _ADDRESS, _SITE_PATH, _UUID)


def is_for_machines(values: Sequence[Value]) -> bool:
    """They would mean nothing to someone who held the card."""
    return _are_all(values, _SITE_PATH, _UUID)


def _are_all(values: Sequence[Value], *patterns: re.Pattern[str]) -> bool:
    found = False
    for word in (word for cell in cells_in([*values]) for word in cell.split()):
        if not any(pattern.fullmatch(word) for pattern in patterns):
            return False
        found = True
    return found
