"""Finds the cells that fill the stock character sheet, and names the columns that fill nothing."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from make_print.components.rows import Row
from make_print.compose.entries import is_ticked
from make_print.compose.templating.conversions import as_text, joined
from make_print.compose.templating.sayings import SaidCell
from make_print.load.data.columns import squashed
from make_print.load.data.values import BLANK, Cell, Record, Value, place_of
from make_print.load.settings.schema import Sheet
from make_print.load.translation.twins import as_cell_at
from make_print.model.diagnostic import ContentError, Diagnostic, Report

_TRACK = re.compile(r"(\d{1,9})(?:\.0*)?(?:\s*(?:/|of)\s*(\d{1,9}))?")
_MOST_BOXES = 100


class ReadyMade:
    def __init__(self, sheet: Sheet, report: Report) -> None:
        self._sheet, self._report = sheet, report
        # The fields that a label has matched, once any label has been asked for.
        self._matched: set[str] | None = None

    def functions(self, row: Row) -> dict[str, Callable[..., Any]]:
        def cell(labels: object, separator: object = ", ") -> Cell:
            """That of the first of these labels to have a column."""
            values = (self._find(row, as_text(label)) for label in _listed(labels))
            value = next((each for each in values if each), BLANK)
            if isinstance(value, Cell):
                return value
            items = value if isinstance(value, list) else _pairs(value)
            text = joined(filter(None, map(_in_words, items)), as_text(separator))
            return as_cell_at(text, place_of(value), next(map(as_text, _listed(labels))))

        def track(label: object, boxes: int) -> list[bool]:
            """Whether each box is ticked. `3` ticks three, and `3/8` makes it eight long too."""
            value = cell(label)
            try:
                ticked, boxes = _track(value, as_text(label), boxes)
            except ContentError as error:
                self._report.add(error.diagnostic(value.place, "warning"))
                ticked = 0
            return [number < ticked for number in range(boxes)]

        return {"stock_cell": cell, "stock_track": track}

    def _find(self, row: Row, label: str) -> "Value | None":
        """A column of that name, or else a key of that name within one, such as `stats`."""
        self._matched = self._matched or set()
        for path, value in _columns(row.record):
            if squashed(path[-1]) == squashed(label) != "":
                self._matched.add(".".join(path))
                # A cell that reads `false` is not blank here.
                return [value] if isinstance(value, Cell) and value.strip() and not value else value
        return None

    def note_unmatched(self, rows: Sequence[Row]) -> None:
        if self._matched is None or self._sheet.template.removesuffix(".xml") != "character-sheet":
            return
        idle = {
            ".".join(path): None
            for row in rows
            for path, value in _columns(row.record)
            if not isinstance(value, Record) and as_text(value).strip() and path != ("id",)
            if not {path[0], ".".join(path)} & self._matched
        }
        if names := ", ".join(f"`{name}`" for name in idle):
            message = f"`{self._sheet.name}` has no label for these, so they do not print: {names}"
            hint = "add each to `details`, `stats`, `tracks` or `sections` in the sheet's `values`"
            self._report.add(Diagnostic("note", message, self._sheet.place, hint))


def _track(value: Cell, label: str, boxes: int) -> tuple[int, int]:
    """How many boxes are ticked, and of how many."""
    if not (given := _TRACK.fullmatch(value.strip())):
        if boxes > 1 and value.strip(" -–—"):
            hint = "write how many are ticked, like `3`, or `3/8` to set its length too"
            raise ContentError(f"`{value[:40]}` cannot fill the track `{label}`", hint)
        return int(is_ticked(value)), boxes
    ticked, length = int(given[1]), int(given[2] or boxes)
    if given[2] and length > _MOST_BOXES:
        hint = f"use up to {_MOST_BOXES}, or list it under `stats`"
        raise ContentError(f"the track `{label}` cannot have {length} boxes", hint)
    if ticked > length:
        hint = f"lengthen it under `tracks`, or write `{ticked}/{ticked}`"
        raise ContentError(f"the track `{label}` has too few boxes to tick {ticked}", hint)
    return ticked, length


def _listed(labels: object) -> Iterator[object]:
    """One of the sheet's own labels fills from a column in the game's language, or in English."""
    for label in labels if isinstance(labels, list) else [labels]:
        yield from [label, label.english] if isinstance(label, SaidCell) else [label]


def _columns(record: Record) -> Iterator[tuple[tuple[str, ...], Value]]:
    yield from (((str(name),), value) for name, value in record.items())
    for name, value in record.items():
        if isinstance(value, Record):
            yield from (((str(name), str(key)), each) for key, each in value.items())


def _pairs(record: Record) -> list[Value]:
    return [as_cell_at(_pair(key, value), None) for key, value in record.items()]


def _pair(key: Cell, value: Value) -> str:
    return joined((key, value), ": ") if as_text(value) else key


def _in_words(item: Value) -> str:
    """A record in a list reads like `Sword (damage: d8)`."""
    if not isinstance(item, Record) or not (name := item.text("name", "title")):
        return as_text(item)
    rest = [_pair(key, v) for key, v in item.items() if v is not name and as_text(v)]
    return joined((name, " (", joined(rest, ", "), ")")) if rest else name
