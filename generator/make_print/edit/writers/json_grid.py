"""JSON whose rows are not mappings: lists of cells, or a data frame saved column by column."""

from collections.abc import Callable, Mapping
from copy import copy
from typing import NamedTuple

from make_print.edit.writers.csv_file import NEW_CARD
from make_print.edit.writers.data_file import KeyPath, Plain
from make_print.edit.writers.json_file import JsonFile
from make_print.edit.writers.text_file import as_typed
from make_print.load.data.shapes import grid_table, is_grid, unframed
from make_print.load.data.values import Cell, Record, Value, field_name
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Place

_Row = dict[str, str]


class JsonGrid(NamedTuple):
    # The key that leads to its rows, if there is one.
    path: KeyPath
    rows: list[Record]
    is_by_column: bool = False


def grid_in(file: JsonFile, reading: Reading) -> JsonGrid | None:
    """The whole file, or the only list in it."""
    root, value = file.layout.root, file.layout.root.value
    path: KeyPath = ()
    lists = [item for item in root.fields.values() if item.kind]
    if file.layout.is_lines:
        value = [item.value for item in root.members]
    elif file.layout.is_frame and isinstance(value, Record):
        value = unframed(value)
        if not is_grid(value):
            return JsonGrid((), _records(value), is_by_column=True)
    elif len(lists) == 1:
        path, value = (lists[0].name,), lists[0].value
    rows = _records(grid_table(value, reading)) if is_grid(value) else []
    return JsonGrid(path, rows) if rows else None


def _records(rows: Value) -> list[Record]:
    return [row for row in rows if isinstance(row, Record)]


class JsonGridFile:
    """A `DataFile` in which, as in CSV, a cell is at the row that is read and its heading."""

    def __init__(self, file: JsonFile, grid: JsonGrid, reading: Reading) -> None:
        self._file, self._grid, self._reading = file, grid, reading

    @property
    def data(self) -> bytes:
        return self._file.data

    def path_at(self, place: Place) -> KeyPath | None:
        for index, row in enumerate(self._grid.rows):
            for heading, cell in row.items():
                if isinstance(cell, Cell) and cell.place and cell.place[1:3] == place[1:3]:
                    return *self._grid.path, index, str(heading)
        path = self._file.path_at(place)
        return path if path is not None and self._within(path) is None else None

    def get(self, path: KeyPath) -> "Plain | None":
        if (steps := self._within(path)) is None:
            return self._file.get(path)
        names = [*map(str, self._grid.rows[0].headings.values())]
        rows = [{name: row.get(field_name(name), "") for name in names} for row in self._texts()]
        if not steps:
            return [{**row} for row in rows]
        if not isinstance(steps[0], int) or not 0 <= steps[0] < len(rows) or steps[2:]:
            return None
        if len(steps) == 1:
            return {**rows[steps[0]]}
        cell = self._grid.rows[steps[0]].get(str(steps[1]))
        return None if cell is None else str(cell)

    def set(self, path: KeyPath, value: Plain) -> None:
        if self._within(path) is None:
            self._file.set(path, value)
            return
        index, rows = self._index(path[:-1]), self._texts()
        [(key, text)] = self._cells({str(path[-1]): value}).items()
        rows[index][key] = text
        if self._grid.is_by_column:
            self._commit(rows, lambda file: file.set((key, index), text))
            return
        row, column = self._written_row(index), self._column(key)

        def change(file: JsonFile) -> None:
            for missing in range(len(file.get(row) or ()), column):
                file.set((*row, missing), "")
            file.set((*row, column), text)

        self._commit(rows, change)

    def remove(self, path: KeyPath) -> None:
        if len(path) == len(self._grid.path) + 2:
            self.set(path, "")
            return
        index, rows = self._index(path), self._texts()
        del rows[index]
        self._commit(rows, lambda file: file.remove(self._written_row(index)))

    def insert(self, path: KeyPath, value: Plain) -> None:
        index, rows = self._index(path, spare=1), self._texts()
        *parent, beside = self._written_row(min(index, len(rows) - 1))
        at = (*parent, int(beside) + (index == len(rows)))
        headings, cells = self._grid.rows[0].headings, self._cells(value)
        if not any(cells.values()):
            cells = {"name" if "name" in headings else next(iter(headings)): NEW_CARD}
        rows.insert(index, cells)
        texts = {self._column(key): cells.get(key, "") for key in headings}
        row: Plain = [texts.get(column, "") for column in range(max(texts) + 1)]
        self._commit(rows, lambda file: file.insert(at, row))

    def copy(self, path: KeyPath) -> None:
        index, rows = self._index(path), self._texts()
        rows.insert(index, rows[index])
        self._commit(rows, lambda file: file.copy(self._written_row(index)))

    def move(self, path: KeyPath, to: int) -> None:
        index, rows = self._index(path), self._texts()
        target = int(self._written_row(self._index((*path[:-1], to)))[-1])
        rows.insert(to, rows.pop(index))
        self._commit(rows, lambda file: file.move(self._written_row(index), target))

    def _within(self, path: KeyPath) -> KeyPath | None:
        """The steps after those that lead to the rows."""
        if not (own := self._grid.path):
            return path
        return path[1:] if path and field_name(str(path[0])) == field_name(str(own[0])) else None

    def _index(self, path: KeyPath, spare: int = 0) -> int:
        match self._within(path):
            case (int(index),) if 0 <= index < len(self._grid.rows) + spare:
                return index
        raise ContentError("this table has no such row", "reload the page")

    def _texts(self) -> list[_Row]:
        return _texts_of(self._grid.rows)

    def _cells(self, row: Plain) -> _Row:
        if not isinstance(row, Mapping) or not all(isinstance(v, str) for v in row.values()):
            raise _fixed("its cells can hold only text")
        if unknown := [key for key in row if field_name(key) not in self._grid.rows[0].headings]:
            raise _fixed(f"a column `{unknown[0]}` cannot be added")
        texts = {field_name(key): as_typed(str(text)) for key, text in row.items()}
        # A grid is read as a spreadsheet is, without the spaces round its cells.
        return texts if self._grid.is_by_column else {k: text.strip() for k, text in texts.items()}

    def _written_row(self, index: int) -> KeyPath:
        place = self._grid.rows[index].place
        if self._grid.is_by_column or not (path := place and self._file.path_at(place)):
            raise _fixed("rows cannot be added, moved or deleted")
        return path[:-1]

    def _column(self, key: str) -> int:
        place = self._grid.rows[0].headings[key].place
        path = place and self._file.path_at(place)
        return int(path[-1]) if path else int(key.removeprefix("column_")) - 1

    def _commit(self, rows: list[_Row], change: Callable[[JsonFile], None]) -> None:
        change(file := copy(self._file))
        grid = grid_in(file, self._reading)
        wanted = [{key: text for key, text in row.items() if text} for row in rows]
        if not grid or grid.path != self._grid.path or _texts_of(grid.rows) != wanted:
            raise _fixed("this change would make it read differently")
        self._file, self._grid = file, grid


def _texts_of(rows: list[Record]) -> list[_Row]:
    return [{key: str(cell) for key, cell in row.fields.items() if len(cell)} for row in rows]


def _fixed(what: str) -> ContentError:
    message = f"this table is not written as a list of cards with keys, so {what}"
    return ContentError(message, 'save it as CSV, or as a list like [{"name": "…"}]')
