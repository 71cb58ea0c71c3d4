"""The table's columns, and what each cell shows."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from make_print.load.data.columns import PARTS, columns_of
from make_print.load.data.nested import cells_in
from make_print.load.data.values import BLANK, Cell, Record, Value
from make_print.load.settings.schema import Component, Deck
from make_print.model.diagnostic import ContentError

# A mapping with more keys than this stays in one column.
_MOST_SPREAD, _LONGEST_SUMMARY = 8, 200
_NESTED = "this cell holds a group of values; click one on the card, under Edit, to change it"


class TableColumn(NamedTuple):
    # A field, and perhaps a key within it; and the same as they are typed.
    fields: tuple[str, ...]
    headings: tuple[str, ...]
    is_list: bool = False

    def value_in(self, record: Record) -> Value:
        value = record.fields.get(self.fields[0], BLANK)
        if self.fields[1:] and isinstance(value, Record):
            return value.fields.get(self.fields[1], BLANK)
        return value


def table_columns(records: Sequence[Record]) -> list[TableColumn]:
    columns: list[TableColumn] = []
    for key, heading in records[0].headings.items() if records else ():
        values = [value for row in records if len(value := row.fields.get(key, BLANK))]
        groups = [value for value in values if isinstance(value, Record)]
        inner = {name: group.headings[name] for group in groups for name in group.fields}
        if len(groups) == len(values) and 0 < len(inner) <= _MOST_SPREAD:
            columns += (TableColumn((key, k), (str(heading), str(h))) for k, h in inner.items())
        else:
            columns.append(TableColumn((key,), (str(heading),)))
    return [column._replace(is_list=_holds_lists(column, records)) for column in columns]


def _holds_lists(column: TableColumn, records: Sequence[Record]) -> bool:
    values = (column.value_in(record) for record in records)
    kinds = {isinstance(each, list) for each in values if isinstance(each, list) or len(each)}
    return kinds == {True}


def parts_of(records: Sequence[Record], component: Component | None) -> dict[str, str]:
    """The field that gives the title, the count and so on."""
    deck = component if isinstance(component, Deck) else None
    chosen = {**({Cell("count"): deck.count} if deck.count else {}), **deck.columns} if deck else {}
    with suppress(ContentError):
        return columns_of(records, chosen, deck.ignore if deck else ()).parts if records else {}
    return {}


def count_heading(records: Sequence[Record], deck: Deck) -> str:
    """One that would give the counts, for a deck that has none. Nothing if none would."""
    if not records or "count" in deck.columns or deck.count:
        return ""
    return next((key for key in PARTS["count"] if key not in records[0].headings), "")


def shown(value: Value) -> Any:
    """Text; a list of texts, typed one to a line; or a summary, and why it is only that."""
    if isinstance(value, Cell):
        return str(value)
    if isinstance(value, list) and all(isinstance(v, Cell) and "\n" not in v for v in value):
        return [*map(str, value)]
    return locked(value, _NESTED)


def locked(value: Value, why: str) -> dict[str, str]:
    return {"summary": ", ".join(cells_in(value))[:_LONGEST_SUMMARY], "why": why}
