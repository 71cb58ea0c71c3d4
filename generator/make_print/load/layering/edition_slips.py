"""Doubts a row or a column that an edition adds, since it may be one of the game's misspelt."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from make_print.load.data.values import BLANK, Cell, Record, Value, field_name, unformatted
from make_print.load.files.folder import folded
from make_print.model.diagnostic import Diagnostic, Report

LEAVE_OUT, EMPTIED = "leave_out", "(blank)"
_MEANT_TO_LEAVE_OUT = ("remove", "removed", "delete", "deleted", "omit", "drop", "leaveout")
# Of pairs of names, so that two long tables cannot take minutes.
_MOST_COMPARED = 100_000


def plain_name(name: Cell) -> str:
    return " ".join(folded(unformatted(name)).split())


def says(value: Value, word: str) -> bool:
    return isinstance(value, Cell) and value.strip().lower() == word


def doubt_columns(given: dict[str, Cell], headings: dict[str, Cell], report: Report) -> None:
    for key in (key for key in given if headings and key not in (*headings, LEAVE_OUT)):
        lacking = [each for each in headings if each not in given and not key.startswith(each)]
        if key in _MEANT_TO_LEAVE_OUT:
            hint = "to drop rows, call it `leave-out`"
        elif close := get_close_matches(key, lacking, 1, 0.75):
            hint = f"did you mean `{headings[close[0]]}`? If not, add that column too, blank"
        else:
            continue
        message = f"the game's table has no column `{given[key]}`, so it is added"
        report.warn(message, given[key].place, hint)


def doubt_blanks(old: Record, row: Record, cells: dict[str, Value], report: Report) -> None:
    """In a row that was copied from the game's, a blank cell was most likely emptied."""
    if not any(old.fields.get(key) == value for key, value in cells.items()):
        return
    for key, heading in row.headings.items():
        if says(row.fields.get(key, BLANK), "") and not says(old.fields.get(key, BLANK), ""):
            message = f"this row's `{heading}` is blank, so it keeps the game's"
            hint = f"to empty it, write {EMPTIED}; to keep it, leave blank all that do not differ"
            report.warn(message, row.place, hint)


def doubt_ids(new: Sequence[Record], names: Sequence[Cell], report: Report) -> None:
    """For a game's table that has no `id`, where one cannot rename a row."""
    known = {field_name(name): name for name in names}
    for row in new:
        meant = known.get(field_name(row.text("id")))
        if meant and field_name(row.text("name", "title")) not in known:
            message = f"the game's table has no `id`, so this row is added and `{meant}` stays"
            hint = "to rename a row, give the game's table an `id` column too"
            report.warn(message, row.text("id").place, hint)


class NewRows:
    """A row that was meant to change another has only a few cells, or nearly its name."""

    def __init__(self, old: Sequence[Record], names: Sequence[Cell], report: Report) -> None:
        self._report, self._compared = report, 0
        self._always_filled = {
            key: old[0].headings[key]
            for key in (old[0].fields if old else ())
            if not any(says(row.fields.get(key, BLANK), "") for row in old)
        }
        # `Goblin 2` is no slip for `Goblin 1`.
        self._by_digits: dict[str, dict[str, Cell]] = {}
        for name in names:
            self._by_digits.setdefault(re.sub(r"\D", "", name), {})[plain_name(name)] = name

    def doubt(self, name: Cell, row: Record) -> None:
        lacking = [key for key in self._always_filled if says(row.fields.get(key, BLANK), "")]
        alike = self._by_digits.get(re.sub(r"\D", "", name), {})
        self._compared += len(alike)
        alike = alike if self._compared <= _MOST_COMPARED else {}
        close = get_close_matches(plain_name(name), alike, 1, 0.75 if lacking else 0.85)
        hint = f"did you mean `{alike[close[0]]}`?" if close else ""
        message, place = f"the game has no row `{name}`, so this is a new one", name.place
        if lacking and (close or any(key not in row.headings for key in lacking)):
            cells = ", ".join(f"`{self._always_filled[key]}`" for key in lacking[:4])
            fill = f"fill in its cells, or write {EMPTIED} in them"
            hint = f"{hint} If it is new, {fill}" if hint else f"if it is meant to be new, {fill}"
            cause = ("new row", cells, close and close[0], place and place.file)
            self._report.add(
                Diagnostic("warning", f"{message}, with no {cells}", place, hint, repr(cause))
            )
        elif close:
            self._report.add(Diagnostic("note", message, place, hint))
