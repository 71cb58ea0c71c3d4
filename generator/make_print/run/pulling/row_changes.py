"""Says which rows differ between two versions of a data file."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from make_print.load.data.columns import columns_of
from make_print.load.data.shapes import grid_table, is_grid, paired_rows, tables_in
from make_print.load.data.values import Cell, Record, SpreadsheetRows, Value, keyed_rows
from make_print.load.tables.grid import Reading

# The rows of each worksheet or list, by its name. A file of one table leaves the name empty.
Tables = dict[str, list[Record]]


class RowChange(NamedTuple):
    # "added", "removed" or "changed".
    kind: str
    table: str
    name: str
    # The headings of the cells that changed.
    columns: tuple[str, ...] = ()


def tables_of(data: Value) -> Tables:
    whole = data.worksheets if isinstance(data, SpreadsheetRows) and data.worksheets else data
    parts: dict[str, Value] = {"": whole}
    if isinstance(whole, Record) and (inner := dict(tables_in(whole))):
        details = {key: value for key, value in whole.fields.items() if isinstance(value, Cell)}
        parts = {"": [Record({**details}, whole.headings, whole.place)] if details else [], **inner}
    return {str(name): rows for name, part in parts.items() if (rows := _rows(part))}


def _rows(table: Value) -> list[Record]:
    if isinstance(table, Cell):
        return []
    if isinstance(table, Record):
        return (keyed_rows(table) or paired_rows(table) or [table]) if len(table) else []
    rows = grid_table(table, Reading()) if is_grid(table) else table
    return [row if isinstance(row, Record) else Record.of(None, name=row) for row in rows]


def row_changes(old: Tables, new: Tables) -> list[RowChange]:
    if len(old) <= 1 and len(new) <= 1:
        # A lone worksheet is the same one, whatever it is now called.
        old, new = ({"": next(iter(each.values()), [])} for each in (old, new))
    tables = {**new, **old}
    return [c for name in tables for c in _changes(name, old.get(name, []), new.get(name, []))]


def _changes(table: str, old: list[Record], new: list[Record]) -> Iterator[RowChange]:
    """Rows that only moved do not count. The rest are paired by id or name, in their order."""
    title = columns_of(new or old, {}, ()).parts.get("title", "")

    def name_of(row: Record) -> str:
        return " ".join(row.text(title, "name", "title", "id", *row.fields).split())[:60]

    waiting: dict[str, list[Record]] = {}
    for row in reversed(_without(old, new)):
        waiting.setdefault(str(row.text("id") or name_of(row)), []).append(row)
    for row in _without(new, old):
        if not (earlier := waiting.get(str(row.text("id") or name_of(row)))):
            yield RowChange("added", table, name_of(row))
            continue
        before = earlier.pop()
        columns = tuple(
            str(row.headings.get(key) or before.headings.get(key) or key)
            for key in row.fields | before.fields
            if _content(row.fields.get(key)) != _content(before.fields.get(key))
        )
        yield RowChange("changed", table, name_of(row), columns)
    for rows in reversed(waiting.values()):
        yield from (RowChange("removed", table, name_of(row)) for row in rows)


def _without(rows: list[Record], others: list[Record]) -> list[Record]:
    spare, rest = Counter(map(_content, others)), []
    for row in rows:
        spare[content := _content(row)] -= 1
        if spare[content] < 0:
            rest.append(row)
    return rest


def _content(value: "Value | None") -> object:
    """Without its places, so that it can be compared. An empty cell is the same as none."""
    if isinstance(value, Record):
        return frozenset((key, _content(v)) for key, v in value.fields.items() if v != "")
    if isinstance(value, list):
        return tuple(map(_content, value))
    return ("" if value is None else str(value), getattr(value, "runs", ()))
