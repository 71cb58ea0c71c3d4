"""Keeps both values of a key that one mapping gives twice, as a table keeps both columns."""

from make_print.load.data.values import Cell, Record, Value, field_name
from make_print.model.diagnostic import Diagnostic, Report


def add_repeats(record: Record, repeats: list[tuple[Cell, Value]], report: Report) -> None:
    """A file gets one warning, however many it has."""
    numbers: dict[str, int] = {}
    for key, value in repeats:
        name = field_name(key)
        first, place = record.headings[name].place, key.place
        if _are_alike(record.fields[name], value):
            outcome = "the two are the same, so it is read once"
        elif record.fields[name] == "" or value == "":
            record.fields[name] = record.fields[name] if value == "" else value
            outcome = "one is blank, so the other is read"
        else:
            number = numbers.get(name, 1) + 1
            while field_name(own := f"{key} {number}") in record.fields:
                number += 1
            numbers[name], outcome = number, f"the second is read as `{own}`"
            record.fields[field_name(own)] = value
            record.headings[field_name(own)] = key.reworded(own)
        message = f"`{key}` is given twice, here and on line {first and first.line}; {outcome}"
        hint = "remove one, or start a new card; a repeat that differs is kept as a numbered field"
        report.add(Diagnostic("warning", message, place, hint, ("repeat", place and place.file)))


def _are_alike(one: Value, other: Value) -> bool:
    if isinstance(one, Record) and isinstance(other, Record):
        return one.fields.keys() == other.fields.keys() and all(
            _are_alike(value, other.fields[key]) for key, value in one.fields.items()
        )
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_are_alike, one, other))
    return isinstance(one, Cell) and one == other
