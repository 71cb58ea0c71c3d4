"""Lets the stock stat blocks sort any row's columns, as a deck's faces do their own."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any, NamedTuple

from make_print.components.decks.field_lines import caption
from make_print.compose.templating.conversions import as_text
from make_print.compose.templating.template_faults import written_at
from make_print.load.data.columns import PARTS, squashed
from make_print.load.data.nested import cells_in
from make_print.load.data.small_print import is_small_print
from make_print.load.data.values import BLANK, Cell, LanguageHeading, Record, field_name
from make_print.load.translation.twins import as_cell_at, on_both
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report, at, unknown
from make_print.model.lazy_pattern import lazy_pattern

_NONE = Record.of(key="", caption=BLANK, value=BLANK, part="", is_minor=False)
# These say how a card is made, and nothing about what it shows.
_OF_CARDS = frozenset((*PARTS["art"], *PARTS["count"], "back", "focus", "zoom"))
_FIGURE = lazy_pattern(r"[-+−]?\d?d?\d{1,3}[%+]?")
_HINT = "to print one, give it another heading; to say nothing of it, name it in `ignore`"


class _Unprinted(NamedTuple):
    column: str


def by_role(entries: Iterable[Record], roles: object) -> Record:
    """For each role, the column that has one of its spellings; and the `others`."""
    if not isinstance(roles, dict):
        raise ContentError("this takes a mapping", 'write it like {"level": "level lvl"}')
    spellings = _by_spelling(tuple((as_text(k), as_text(v)) for k, v in roles.items()))
    found, others = dict.fromkeys(map(as_text, roles), _NONE), []
    for entry in entries:
        role = spellings.get(squashed(as_text(entry.fields["key"])))
        if role and found[role] is _NONE:
            found[role] = entry
        elif not role or as_text(found[role].fields["value"]) != as_text(entry.fields["value"]):
            others.append(entry)
    return Record.of(None, **{**found, "others": others})


@lru_cache(maxsize=16)
def _by_spelling(roles: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    return {squashed(word): role for role, words in roles for word in words.split()}


def row_functions(report: Report) -> dict[str, Callable[..., Any]]:
    def leave_off(*path: object) -> str:
        column = ".".join(map(as_text, path))
        report.add(_note([column], None, _Unprinted(column)))
        return ""

    def sort(row: object, roles: object, ignore: object = "") -> Record:
        entries = []
        with at(written_at(None)):
            filled = list(_entries(_as_row(row), ignore))
        for entry in filled:
            if entry.fields["is_minor"]:
                leave_off(entry.fields["key"])
            else:
                entries.append(entry)
        return _with_name(by_role(entries, roles))

    return {"stock_row_columns": sort, "stock_leave_off": leave_off}


def _with_name(columns: Record) -> Record:
    """With no `name` column, the first that has no role is the name, if it has words."""
    others: Any = columns.fields["others"]
    named = [each for key in PARTS["title"] for each in others if each.fields["key"] == key]
    worded = (each for each in others[:1] if isinstance(each.fields["value"], Cell))
    name = next(iter(named or [each for each in worded if not each.fields["is_figure"]]), _NONE)
    others = [each for each in others if each is not name]
    return Record.of(None, **{**columns.fields, "name": name, "others": others})


def _as_row(row: object) -> Record:
    if isinstance(row, dict):
        names = {field_name(as_text(key)): as_cell_at(as_text(key), None) for key in row}
        values = (_as_value(value) for value in row.values())
        return Record(
            dict(zip(map(field_name, map(as_text, row)), values, strict=True)), names, None
        )
    if not isinstance(row, Record):
        # An unknown name has a better message of its own.
        what = "a whole list" if isinstance(row, list) else f"`{as_text(row)[:40]}`"
        hint = 'loop over the table, or pick a row, like data.monsters|find("Goblin")'
        raise ContentError(f"this takes one row of a table, not {what}", hint)
    return row


def _as_value(value: object) -> Any:
    if isinstance(value, Cell | Record):
        return value
    if isinstance(value, list | tuple):
        return [_as_value(each) for each in value]
    return _as_row(value) if isinstance(value, dict) else as_cell_at(as_text(value), None)


def _entries(row: Record, ignore: object) -> Iterator[Record]:
    names = ignore if isinstance(ignore, list | tuple) else as_text(ignore).split(",")
    ignored = {field_name(as_text(name)): as_text(name).strip() for name in names}
    for key, name in ignored.items():
        if key and key not in row.headings:
            raise unknown("column", name, row.headings.values())
    for key, heading in row.headings.items():
        value = BLANK if isinstance(heading, LanguageHeading) else row.fields.get(key, BLANK)
        if key not in ignored and any(cell.strip() not in ("", "null") for cell in cells_in(value)):
            is_minor = key in _OF_CARDS or is_small_print(key, [value])
            is_figure = isinstance(value, Cell) and bool(_FIGURE.fullmatch(value.strip()))
            yield Record.of(
                key=key,
                caption=on_both(partial(_label, value=value), heading),
                value=value,
                part="",
                is_minor=is_minor,
                is_figure=is_figure,
            )


def _label(heading: Cell, value: object) -> Cell:
    """`hp` is HP and `hit_points` is Hit Points. One that has a capital is as its table has it."""
    words = caption(heading)
    if not words.islower():
        return words
    is_counted = isinstance(value, Cell) and any(map(str.isdigit, value[:3]))
    is_short = len(words) <= 2 + is_counted or words == "thac0"
    return words.reworded(words.upper() if is_short else words.title())


def _note(columns: Iterable[str], place: Place | None, cause: object = None) -> Diagnostic:
    names = ", ".join(f"`{column}`" for column in sorted(columns))
    message = f"ids, addresses, card settings and data that the text repeats are left off: {names}"
    return Diagnostic("note", message, place, _HINT, cause)


@contextmanager
def left_off_in_one_note(report: Report, place: Place | None) -> Iterator[None]:
    columns = set()
    try:
        with report.apart() as found:
            yield
    finally:
        for diagnostic in found:
            if isinstance(diagnostic.cause, _Unprinted):
                columns.add(diagnostic.cause.column)
            else:
                report.add(diagnostic)
    if columns:
        report.add(_note(columns, place))
