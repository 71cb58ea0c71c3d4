"""Chooses, joins and names the rows that a component prints."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple, TypeVar

from make_print.compose.templating.conversions import joined
from make_print.compose.templating.filters import no_such_row
from make_print.compose.templating.templates import Templates
from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.data.shapes import cards_of_sets, grid_table, is_grid, paired_rows, tables_in
from make_print.load.data.values import (
    BLANK,
    Cell,
    Record,
    SpreadsheetRows,
    Value,
    WrappedTable,
    field_name,
    keyed_rows,
    share_headings,
    sort_key,
    unformatted,
)
from make_print.load.game import Game
from make_print.load.settings.folded import DICE
from make_print.load.settings.reader import as_cell
from make_print.load.settings.schema import Deck, FromRows
from make_print.load.tables.grid import Reading
from make_print.load.translation.catalogue import Phrase
from make_print.load.translation.twins import Twinned, as_cell_at, on_both, shown
from make_print.model.diagnostic import ContentError, at, unknown

MOST_ROWS = 20_000
T = TypeVar("T")


class Row(NamedTuple):
    # Its `id`, else its name; a repeat takes a suffix.
    identity: str
    # What messages call it.
    name: str
    record: Record

    @property
    def title(self) -> str:
        """Its name in the language that the game prints in."""
        name = _name(self.record)
        return " ".join(shown(name).split())[:60] if isinstance(name, Twinned) else self.name

    @property
    def fields(self) -> dict[str, Any]:
        """The names that a setting such as `where` can use."""
        record = self.record
        return {**dict.fromkeys(record.headings, BLANK), **record.fields} | {
            "card": record,
            "row": record,
        }


def rows_of(component: FromRows, game: Game, templates: Templates) -> list[Row]:
    if isinstance(component.data, dict):
        records = _crossed(component.data, game)
    elif component.data:
        records = table_records(component.data, game)
    elif isinstance(component, Deck) and component.piece in DICE:
        # An ordinary die.
        return _named([Record.of(component.place, pips=Cell(str(n))) for n in range(1, 7)])
    else:
        return [Row(component.name, component.label, Record({}, {}, component.place))]
    for field, table in component.lookup.items():
        records = _looked_up(records, field, table_records(as_cell(table), game))
    rows = _named(records)
    if component.where:
        rows = [row for row in rows if templates.holds(component.where, row.fields)]
    for field in reversed(component.sort):
        with at(field.place):
            keys = {row.identity: sort_key(_reach(row.record, field.lstrip("-"))) for row in rows}
        rows.sort(key=lambda row: keys[row.identity], reverse=field.startswith("-"))
    if not rows:
        hint = "loosen `where`" if records else "add a row to its table"
        raise ContentError(f"`{component.name}` has no rows to print", hint, component.place)
    return rows


def pick(entries: Sequence[tuple[Row, T]], name: str) -> T:
    """By identity or name. With no name, the first."""
    for row, value in entries:
        if not name or name in (row.identity, row.name):
            return value
    raise unknown("card", name, (row.identity for row, _ in entries))


def _reach(record: Record, path: str) -> Value:
    value: Value = record
    for part in path.split("."):
        value = value.worksheets if isinstance(value, SpreadsheetRows) else value
        if field_name(part) == "cards" and (cards := cards_of_sets(value)):
            value = Record.of(cards=cards)
        found = value.get(part) if isinstance(value, Record) else None
        if found is None:
            raise unknown("name", part, value.headings if isinstance(value, Record) else ())
        value = found
    return value


def named_table(name: Cell, game: Game) -> Value:
    try:
        return _reach(game.data, name)
    except ContentError as error:
        path = PurePosixPath(name)
        if (path.suffix.lower() in DATA_SUFFIXES or "/" in name) and path.stem in game.data:
            error.message = f"`{name}` names a file, not a table"
            error.hint = f"write `{path.stem}`, with no folder or ending"
        error.place = name.place
        raise


def table_records(name: Cell, game: Game) -> list[Record]:
    """A list of rows or of plain names, or a mapping from each row's id to the row."""
    value = named_table(name, game)
    if isinstance(value, WrappedTable):
        value = dict(tables_in(value))[value.keys_to_cards]
    if (
        isinstance(value, Record)
        and len(value) == 1
        and isinstance(only := next(iter(value.fields.values())), list)
    ):
        value = only
    if isinstance(value, Record) and keyed_rows(value) is None:
        value = [*pairs] if (pairs := paired_rows(value)) else _sole_table(value, name)
    if is_grid(value):
        value = grid_table(value, Reading())
    if isinstance(value, Record) and (keyed := keyed_rows(value)) is not None:
        rows = keyed
    elif isinstance(value, list) and not any(isinstance(row, list) for row in value):
        rows = [Record.of(row.place, name=row) if isinstance(row, Cell) else row for row in value]  # type: ignore[misc]
    else:
        hint = "write it as a list, starting each row with `- `"
        raise ContentError(f"`{name}` is not a table of rows", hint, name.place)
    if any(row.headings is not rows[0].headings for row in rows):
        headings = {key: heading for row in rows for key, heading in row.headings.items()}
        rows = [Record(row.fields, headings, row.place) for row in rows]
    return rows


def _sole_table(whole: Record, name: Cell) -> Value:
    """The one list of records that lies among a file's other details."""
    parts = dict(tables_in(whole))
    tables = [
        path
        for path, part in parts.items()
        if isinstance(part, Record) or is_grid(part) or any(isinstance(r, Record) for r in part)
    ]
    if len(tables) != 1 and parts:
        hint = "name one of its lists: " + ", ".join(f"`{name}.{path}`" for path in [*parts][:8])
        raise ContentError(f"`{name}` is not a table of rows", hint, name.place)
    return parts[tables[0]] if tables else whole


def _crossed(tables: dict[Cell, Cell], game: Game) -> list[Record]:
    columns = [table_records(table, game) for table in tables.values()]
    if math.prod(map(len, columns)) > MOST_ROWS:
        message = f"these tables cross to more than the limit of {MOST_ROWS:,} rows"
        raise ContentError(message, "cross smaller tables", next(iter(tables)).place)
    records = []
    for parts in itertools.product(*columns):
        fields: dict[str, Value] = {
            "id": as_cell_at(joined((p.text("id").strip() or _name(p) for p in parts), "-"), None),
            "name": as_cell_at(joined(map(_name, parts), " "), None),
        }
        fields |= zip(map(field_name, tables), parts, strict=True)
        records.append(Record.of(parts[-1].place, **fields))
    share_headings(records)
    if records and (book := game.phrase_book):
        for key in tables:
            heading = records[0].headings[field_name(key)]
            phrase = Phrase(str(heading), key.place, "the heading of a crossed table")
            records[0].headings[field_name(key)] = book.twin(heading, phrase, ("heading",))
    return records


def _looked_up(records: list[Record], field: Cell, table: list[Record]) -> list[Record]:
    index = {
        str(unformatted(row.text(key))): row for key in ("name", "id") for row in reversed(table)
    }
    key, found = field_name(field), []
    for record in records:
        with at(field.place):
            wanted = unformatted(as_cell(_reach(record, field)))
        if wanted.strip() and wanted.strip() not in index:
            raise no_such_row(table, wanted, ("id", "name"))
        row = index[wanted.strip()] if wanted.strip() else Record({}, table[0].headings, None)
        found.append(Record({**record.fields, key: row}, record.headings, record.place))
    return found


def _name(record: Record) -> str:
    return on_both(str.strip, record.text("name", "title", "id", *record.fields))


def _identity(record: Record) -> str:
    return record.text("id").strip() or str(_name(record))


def _named(records: list[Record]) -> list[Row]:
    if len(records) > MOST_ROWS:
        message = f"this table has more than the limit of {MOST_ROWS:,} rows"
        raise ContentError(message, "split it into smaller tables", records[MOST_ROWS].place)
    rows, taken, repeats = [], set(), Counter[str]()
    for record in records:
        identity = base = _identity(record) or "card"
        while identity in taken:
            repeats[base] += 1
            identity = f"{base}-{repeats[base] + 1}"
        taken.add(identity)
        rows.append(Row(identity, " ".join(_name(record).split())[:60], record))
    return rows
