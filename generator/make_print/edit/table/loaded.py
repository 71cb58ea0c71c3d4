"""One table as the loader has it just now, even if it has no rows or the game has errors."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from make_print.components.maker import ComponentMaker
from make_print.components.rows import named_table, table_records
from make_print.edit.request import PageRequest
from make_print.edit.table.addresses import RowAddress
from make_print.edit.table.choosing import table_labels, user_of
from make_print.edit.writers.data_file import KeyPath, Plain
from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.data.values import Cell, Record, field_name
from make_print.load.settings.schema import FromRows
from make_print.model.diagnostic import ContentError


class LoadedTable(NamedTuple):
    name: str
    # Of all the game's tables, by their names.
    labels: dict[str, str]
    records: list[Record]
    # The file that it is in, beneath any edition's.
    file: str = ""
    maker: ComponentMaker | None = None
    user: FromRows | None = None


def load_table(request: PageRequest) -> LoadedTable:
    """The `table` that was asked for, or else that of the `component`."""
    bench, on_screen = request.bench, request.get("component", str, "")
    source = Path(bench.session.source)
    is_lone_table = source.suffix.lower() in DATA_SUFFIXES and not source.is_dir()
    file = bench.files.name_of(source.resolve()) if is_lone_table else ""
    if is_lone_table and not (bench.session.maker or bench.session.salvaged):
        # With no rows, a lone file is no game at all.
        return LoadedTable("cards", {"cards": source.stem}, [], file)
    game = bench.game
    labels, asked = table_labels(game, on_screen), request.get("table", str, "")
    if not (name := asked if asked in labels else next(iter(labels), "")):
        return LoadedTable("", {}, [])
    heading = game.data.headings.get(name.partition(".")[0], Cell(""))
    file = bench.files.name_of(heading.place.file) if heading.place else file
    records = table_records(Cell(name), game) if len(named_table(Cell(name), game)) else []
    # A lone `{}` is read as one card with nothing on it.
    records = records if records and records[0].headings else []
    return LoadedTable(name, labels, records, file, bench.maker, user_of(name, on_screen, game))


def first_address(request: PageRequest, table: LoadedTable) -> RowAddress:
    """Where a row would go in a table that has none."""
    data, keys = request.draft.values(table.file), tuple(table.name.split(".")[1:])
    rows = data.get(keys)
    empty = [*_empty_lists(rows, keys)] if rows else [keys]
    if not empty:
        raise ContentError("this table cannot be read just now", "mend its error, or undo")
    within = next((path for path in empty if path[-1:] == ("cards",)), empty[0])
    return RowAddress(table.file, within, 0, "name" if data.get(within) == {} else "")


def _empty_lists(value: Plain, path: KeyPath) -> Iterator[KeyPath]:
    for key, inner in value.items() if isinstance(value, dict) else ():
        if inner in ([], {}) or (inner == "" and field_name(key) == "cards"):
            yield (*path, key)
        yield from _empty_lists(inner, (*path, key))
