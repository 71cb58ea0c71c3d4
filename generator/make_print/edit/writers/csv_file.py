"""Changes the cells and rows of a CSV or TSV file."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import TypeAlias

from make_print.edit.writers.csv_layout import csv_layout
from make_print.edit.writers.csv_spelling import CsvSpelling
from make_print.edit.writers.data_file import ROW_KEY, KeyPath, Plain
from make_print.edit.writers.text_file import Graft, NeedsUtf8Error, Splice, as_typed
from make_print.load.data.columns import PARTS
from make_print.load.data.values import as_number, field_name
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Place

# A row with nothing in it is not read, so a new one is given this for a name.
NEW_CARD = "New card"
# By column.
_Texts: TypeAlias = Mapping[int, str]
_Changes: TypeAlias = Iterator[Splice | Graft]


class CsvFile:
    """A `DataFile`. The loader drops the spaces round a cell's text, so they are not written.

    A new column lengthens all rows if they are of one length. A row of totals is kept true.
    """

    def __init__(self, data: bytes, path: Path, reading: Reading) -> None:
        self._path, self._reading = path, reading
        self._layout = csv_layout(data, path, reading)

    @property
    def data(self) -> bytes:
        return self._layout.file.data

    @property
    def headings(self) -> list[str]:
        """Even if there are no rows."""
        return [*self._layout.headings.values()]

    def path_at(self, place: Place) -> KeyPath | None:
        for index, line in enumerate(self._layout.rows):
            for column, cell in line.cells.items():
                if cell.place and cell.place[1:3] == (place.line, place.column):
                    return index, self._layout.headings[column]
        return None

    def get(self, path: KeyPath) -> "Plain | None":
        rows = self._layout.rows
        if not path:
            return [self._record(line.cells) for line in rows]
        if not isinstance(path[0], int) or not 0 <= path[0] < len(rows) or path[2:]:
            return None
        cells = rows[path[0]].cells
        if len(path) == 1:
            return self._record(cells)
        column = _column_of(str(path[1]), self._layout.headings)
        return None if column is None else str(cells.get(column, ""))

    def set(self, path: KeyPath, value: Plain) -> None:
        if len(path) == 2 and isinstance(path[1], str) and path[1] != ROW_KEY:
            self.set_cells({self._index(path[:1]): {path[1]: value}})
        elif len(path) != 1:
            raise self._missing()
        else:
            given = _as_row(value)
            self.set_cells({self._index(path): dict.fromkeys(self.headings, "") | given})

    def set_cells(self, rows: Mapping[int, Mapping[str, Plain]]) -> None:
        """Many at once, which is far quicker. Rows past the last are added, in their order."""
        count = len(self._layout.rows)
        changed = {self._index((n,)): row for n, row in rows.items() if n < count}
        self._write(changed, count, [rows[n] for n in sorted(rows) if n >= count])

    def insert(self, path: KeyPath, value: Plain) -> None:
        self._write({}, self._index(path, spare=1), [_as_row(value)])

    def remove(self, path: KeyPath) -> None:
        if len(path) == 2:
            if self.get(path) != "" and self.get(path) is not None:
                self.set(path, "")
            return
        self.remove_rows([self._index(path)])

    def remove_rows(self, indexes: Iterable[int]) -> None:
        """Many at once, which is far quicker."""
        gone = {self._index((index,)) for index in indexes}
        rows = [row for index, row in enumerate(self._texts()) if index not in gone]
        cuts: list[Splice] = []
        for cut in map(self._removal, sorted(gone)):
            if cuts and cut.start <= cuts[-1].end:
                # A last row with no line end takes the one before, and so do those that it joins.
                start = cuts[-1].start - (cut.start < cuts[-1].end)
                cuts[-1] = Splice(max(start, 0), cut.end, "")
            else:
                cuts.append(cut)
        self._commit(rows, self._layout.headings, lambda _: iter(cuts))

    def rename_column(self, heading: str, name: str) -> None:
        layout, column = self._layout, self._column(heading)
        lines = (layout.header, *layout.repeated_headers)
        self._commit(
            self._texts(),
            {**layout.headings, column: name},
            lambda spelling: chain(*(spelling.changes(line, {column: name}) for line in lines)),
        )

    def remove_column(self, heading: str) -> None:
        layout, gone = self._layout, self._column(heading)

        def closed(texts: _Texts) -> _Texts:
            return {n - (n > gone): text for n, text in texts.items() if n != gone}

        rows, headings = [*map(closed, self._texts())], closed(_written(layout.headings))
        self._commit(rows, headings, lambda _: layout.column_cuts(gone), mends_totals=False)

    def _column(self, heading: str) -> int:
        if (column := _column_of(heading, self._layout.headings)) is None:
            raise self._missing()
        if not self._layout.has_header:
            raise _no_headings(self._path, "its columns cannot be changed")
        return column

    def copy(self, path: KeyPath) -> None:
        index, rows = self._index(path), self._texts()
        rows.insert(index, rows[index])
        self._commit(rows, self._layout.headings, lambda _: self._repeat(index, index, True))

    def move(self, path: KeyPath, to: int) -> None:
        index, rows = self._index(path), self._texts()
        if index == self._index((to,)):
            return
        rows.insert(to, rows.pop(index))
        changes = [self._removal(index), *self._repeat(index, to, to > index)]
        self._commit(rows, self._layout.headings, lambda _: iter(changes))

    def _record(self, cells: _Texts) -> Plain:
        return {name: str(cells.get(n, "")) for n, name in self._layout.headings.items()}

    def _texts(self) -> list[_Texts]:
        return [line.cells for line in self._layout.rows]

    def _index(self, path: KeyPath, spare: int = 0) -> int:
        index = path[0] if len(path) == 1 else None
        if not isinstance(index, int) or not 0 <= index < len(self._layout.rows) + spare:
            raise self._missing()
        return index

    def _missing(self) -> ContentError:
        message = f"`{self._path.name}` has no such row or cell"
        return ContentError(message, "reload the page, and make the change again")

    def _removal(self, index: int) -> Splice:
        start, end = self._layout.span(self._layout.rows[index])
        if end < len(self._layout.file.text):
            return Splice(start, end + 1, "")
        return Splice(max(start - 1, 0), end, "")

    def _repeat(self, index: int, beside: int, is_after: bool) -> _Changes:
        source = self._layout.span(self._layout.rows[index])
        at = self._layout.span(self._layout.rows[beside])[is_after]
        pair: list[Splice | Graft] = [Graft(at, at, *source), Splice(at, at, "\n")]
        return reversed(pair) if is_after else iter(pair)

    def _write(
        self, changed: Mapping[int, Mapping[str, Plain]], at: int, new: list[Mapping[str, Plain]]
    ) -> None:
        headings, rows = dict(self._layout.headings), self._texts()
        cells = {index: self._by_column(row, headings) for index, row in changed.items()}
        for index, texts in cells.items():
            rows[index] = _filled({**rows[index], **texts})
            if not rows[index]:
                message = "this would leave the row empty, and an empty row is not read"
                raise ContentError(message, "type something in it, or delete the card")
        added = [_filled(self._by_column(row, headings)) or self._named(headings) for row in new]
        rows[at:at] = added

        def changes(spelling: CsvSpelling) -> _Changes:
            yield from self._cell_changes(cells, headings, spelling)
            yield from self._new_rows(at, added, headings, spelling)

        self._commit(rows, headings, changes)

    def _by_column(self, row: Mapping[str, Plain], headings: dict[int, str]) -> _Texts:
        """Headings that are missing are added to `headings`."""
        texts = {}
        for heading, value in row.items():
            if not isinstance(value, str):
                message = f"a cell of `{self._path.name}` can hold only text, and not a list"
                raise ContentError(message, "write the items in one text")
            column = _column_of(heading, headings)
            column = self._add_heading(heading, headings) if column is None else column
            texts[column] = as_typed(value).strip()
        return texts

    def _add_heading(self, heading: str, headings: dict[int, str]) -> int:
        name, column = " ".join(as_typed(heading).split()), max(headings, default=-1) + 1
        if not name:
            raise ContentError("a column needs a heading", "type a name for it")
        # So the loader calls a column with no heading, which is gone while it is empty.
        unheaded = re.fullmatch("column_([1-9][0-9]{0,2})", field_name(name))
        if unheaded and int(unheaded[1]) - 1 not in headings:
            column = int(unheaded[1]) - 1
            name = _unheaded(column)
        elif not self._layout.has_header and (
            self._layout.rows or self._reading.has_header is False
        ):
            raise _no_headings(self._path, f"it cannot have a column `{name}`")
        headings[column] = name
        return column

    def _named(self, headings: dict[int, str]) -> _Texts:
        if not headings:
            headings[0] = _unheaded(0) if self._reading.has_header is False else "name"
        titles = (_column_of(title, headings) for title in PARTS["title"])
        return {next((n for n in titles if n is not None), min(headings)): NEW_CARD}

    def _cell_changes(
        self, cells: Mapping[int, _Texts], headings: _Texts, spelling: CsvSpelling
    ) -> _Changes:
        layout = self._layout
        added = {n: name for n, name in _written(headings).items() if n not in layout.headings}
        padding: _Texts = {}
        if added and layout.has_header:
            for line in (layout.header, *layout.repeated_headers):
                yield from spelling.changes(line, added)
            if layout.rule:
                yield from spelling.changes(layout.rule, dict.fromkeys(added, "---"))
            # Some programs refuse a table whose rows are not all of one length.
            if len({len(layout.cells(line)) for line in (layout.header, *layout.rows)}) == 1:
                padding = dict.fromkeys(added, "")
        for index in range(len(layout.rows)) if padding else cells:
            line, texts = layout.rows[index], cells.get(index, {})
            own = {n: text for n, text in texts.items() if text or n in line.cells}
            yield from spelling.changes(line, {**padding, **own})

    def _new_rows(
        self, at: int, rows: Sequence[_Texts], headings: _Texts, spelling: CsvSpelling
    ) -> _Changes:
        if not rows:
            return
        layout = self._layout
        if not layout.headings and _written(headings):
            rows = [_written(headings), *rows]
        text = "\n".join(spelling.row(row, max(headings) + 1) for row in rows)
        if at < len(layout.rows):
            start = layout.span(layout.rows[at])[0]
            yield Splice(start, start, text + "\n")
        elif layout.headings:
            end = layout.span(layout.rows[-1] if at else layout.rule or layout.header)[1]
            yield Splice(end, end, "\n" + text)
        else:
            whole = layout.file.text
            lead = "\n" if whole and not whole.endswith("\n") else ""
            yield Splice(len(whole), len(whole), f"{lead}{text}\n")

    def _new_totals(self, rows: Sequence[_Texts], spelling: CsvSpelling) -> _Changes:
        """A row of totals that no longer added up would be read as a card."""
        if total := self._layout.total:
            for column, cell in total.cells.items():
                old, new = _sum(self._texts(), column), _sum(rows, column)
                if as_number(cell) == old != new:
                    yield from spelling.changes(total, {column: str(round(new, 10))})

    def _commit(
        self,
        rows: list[_Texts],
        headings: _Texts,
        changes: Callable[[CsvSpelling], _Changes],
        mends_totals: bool = True,
    ) -> None:
        """Keeps the changes only if the loader then reads these very rows and headings."""
        why = "the table would be read differently after this change"
        hint = "make sure that its first row has headings such as name,text, and that this row "
        hint += "does not look like headings or a total"
        # Quotes keep a text from swaying the guess at the separator.
        for quotes_all in (False, True):
            spelling = CsvSpelling(self._layout, quotes_all)
            try:
                totals = self._new_totals(rows, spelling) if mends_totals else ()
                file = self._layout.file.spliced([*changes(spelling), *totals])
                after = csv_layout(file.data, self._path, self._reading)
            except NeedsUtf8Error:
                raise
            except ContentError as error:
                why = f"after this change {error.message}"
                continue
            has_headings = _written(after.headings) == _written(headings)
            if has_headings and [line.cells for line in after.rows] == rows:
                self._layout = after
                return
        raise ContentError(f"{why}, so it was not made", hint, Place(str(self._path)))


def _no_headings(path: Path, result: str) -> ContentError:
    message = f"`{path.name}` has no headings, so {result}"
    return ContentError(message, "put a row of headings first, such as name,text")


def _column_of(heading: str, headings: _Texts) -> int | None:
    key = field_name(heading)
    return next((column for column, name in headings.items() if field_name(name) == key), None)


def _unheaded(column: int) -> str:
    return f"column {column + 1}"


def _written(headings: _Texts) -> _Texts:
    return {column: name for column, name in headings.items() if name != _unheaded(column)}


def _filled(texts: _Texts) -> _Texts:
    return {column: text for column, text in texts.items() if len(text)}


def _sum(rows: Sequence[_Texts], column: int) -> float:
    return sum(as_number(row.get(column)) or 0 for row in rows)


def _as_row(value: Plain) -> dict[str, Plain]:
    if not isinstance(value, dict):
        raise ContentError("a row is made of cells under headings", "give each text its heading")
    return value
