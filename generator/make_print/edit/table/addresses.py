"""Finds where each of the loader's rows is written, so that the page can name it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from make_print.edit.request import PageRequest, is_key, misspoken
from make_print.edit.writers.data_file import ROW_KEY, DataFile, KeyPath, Plain
from make_print.load.data.values import Cell, Record, field_name, place_of
from make_print.model.diagnostic import ContentError, Place


class RowAddress(NamedTuple):
    file: str
    # Of the list or mapping that it is in, and its place in that.
    within: KeyPath
    position: int
    # The field that is its key in a mapping, if any.
    key_field: str = ""

    @property
    def path(self) -> KeyPath:
        return (*self.within, self.position)


def address_from(given: Any) -> RowAddress:
    match given:
        case [str(file), list(within), int(position), str(key_field)] if position >= 0:
            if all(map(is_key, within)) and key_field in ("", "id", "name"):
                return RowAddress(file, tuple(within), position, key_field)
    raise misspoken("at")


def row_place(record: Record) -> Place | None:
    """A plain name in a lone file has a place, and its row has none."""
    if record.place and record.place.line:
        return record.place
    return place_of(next(iter(record.fields.values()), None))


def fields_of(row: "Plain | None") -> Mapping[str, Plain]:
    return {field_name(key): value for key, value in row.items()} if isinstance(row, dict) else {}


class WrittenRow(NamedTuple):
    address: RowAddress
    # Those of the loader's fields that are written in it.
    fields: set[str]


class RowFinder:
    """For one file. A row is first sought just after the last, since a search by place is slow."""

    def __init__(self, request: PageRequest, file: str) -> None:
        self._file, self._data = file, request.draft.values(file)
        self._within: KeyPath = ()
        self._entries: list[tuple[str | None, Plain]] = []
        self._next = 0

    def row(self, record: Record, place: Place) -> WrittenRow | None:
        """None if it is not written as a row, as in a table that is saved column by column."""
        own = {
            key: str(value)
            for key, value in record.fields.items()
            if isinstance(value, Cell) and value.place and value.place.file == place.file
        }
        texts = self._texts(record) if own and self._next < len(self._entries) else {}
        if not (texts and all(texts.get(key) == text for key, text in own.items())):
            path = self._data.path_at(place)
            is_cell = path and isinstance(self._data.get(path), str)
            is_in_row = path and is_cell and self._is_row(path[:-1], own)
            if not (path and self._go_to(path[:-1] if is_in_row else path)):
                return None
            texts = self._texts(record)
            if not texts.keys() & own.keys() and own:
                return None
        address = self._address(record)
        self._next += 1
        return WrittenRow(address, {*texts})

    def row_of_cell(self, place: Place) -> RowAddress | None:
        path = self._data.path_at(place)
        return self._address(Record.of()) if path and self._go_to(path[:-1]) else None

    def _is_row(self, path: KeyPath, texts: Mapping[str, str]) -> bool:
        return bool(path and fields_of(self._data.get(path)).keys() & texts.keys())

    def _go_to(self, path: KeyPath) -> bool:
        if not path:
            return False
        if path[:-1] != self._within or not self._entries:
            self._within, self._entries = path[:-1], [*_entries(self._data.get(path[:-1]))]
        keys = [key for key, _ in self._entries]
        self._next = path[-1] if isinstance(path[-1], int) else keys.index(path[-1])
        return self._next < len(keys)

    def _key_field(self, record: Record) -> str:
        key, row = self._entries[self._next]
        names = (name for name in ("id", "name") if name not in fields_of(row))
        return "" if key is None else next((n for n in names if record.fields.get(n) == key), "")

    def _address(self, record: Record) -> RowAddress:
        return RowAddress(self._file, self._within, self._next, self._key_field(record))

    def _texts(self, record: Record) -> Mapping[str, Plain]:
        key, row = self._entries[self._next]
        named = {field: key} if key is not None and (field := self._key_field(record)) else {}
        if isinstance(row, dict):
            return {**fields_of(row), **named}
        if key is not None:
            return {"text": row, **named} if named else {}
        is_name = [*record.fields] == ["name"] and record.fields["name"].__class__ is not list
        return {"name": row} if is_name else {}


def _entries(rows: "Plain | None") -> Iterator[tuple[str | None, Plain]]:
    if isinstance(rows, dict):
        yield from rows.items()
    elif isinstance(rows, list):
        yield from ((None, row) for row in rows)


def cell_path(data: DataFile, row: RowAddress, keys: KeyPath) -> KeyPath:
    """A row that is only a name, or a name and its text, is written out if it needs more."""
    field, written = field_name(str(keys[0])), data.get(row.path)
    if field == row.key_field:
        return (*row.path, ROW_KEY)
    if isinstance(written, str) and not row.key_field:
        if field == "name":
            return row.path
        data.set(row.path, {"name": written})
    elif isinstance(written, str):
        if field == "text":
            return row.path
        message = f"`{row.file}` has only a name and a text for each card"
        raise ContentError(message, "paste its cards into a spreadsheet, and start a game from it")
    return (*row.path, *keys)
