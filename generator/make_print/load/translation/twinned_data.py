"""Gives each cell and heading of a table its translation."""

from copy import copy
from itertools import chain, takewhile
from typing import Any, NamedTuple

from make_print.load.data.reader import WORKBOOK_SUFFIXES
from make_print.load.data.values import (
    Cell,
    LanguageHeading,
    PictureCell,
    Record,
    SpreadsheetRows,
    Value,
    as_number,
)
from make_print.load.translation.catalogue import Phrase
from make_print.load.translation.language_columns import columns_for
from make_print.load.translation.phrase_book import PhraseBook
from make_print.load.translation.twins import Twinned
from make_print.model.diagnostic import Place
from make_print.resources.pictures.bitmaps import names_a_picture

_LONGEST_NAME = 60


class _Address(NamedTuple):
    table: str
    row: tuple[str, ...] = ()
    # The keys that lead to it within its row.
    path: tuple[str, ...] = ()
    heading: str = ""

    @property
    def contexts(self) -> list[str]:
        """Each `msgctxt` that names it, the narrowest first."""
        table, field = self.table, self.heading
        rows = [name for row in self.row for name in (f"{table}.{row}", row)]
        return [*(f"{row}.{field}" for row in rows), *rows, f"{table}.{field}", field, table]

    @property
    def note(self) -> str:
        owner = f"{' '.join(self.row[0].split())[:_LONGEST_NAME]} in " if self.row else ""
        field = f"`{self.heading}` of " if self.heading else "an entry of "
        return f"{field}{owner}{self.table}"


class DataTwinner:
    def __init__(self, book: PhraseBook) -> None:
        self._book = book
        # Rows and headings that were shared stay shared. Each is kept, so that its `id` is too.
        self._done: dict[int, tuple[object, Any]] = {}
        # When tracing, the phrases of each column.
        self.columns: dict[tuple[str, ...], list[Phrase]] = {}

    def tables(self, data: Record) -> Record:
        fields = {key: self.table(item, data.headings[key]) for key, item in data.fields.items()}
        return Record(fields, data.headings, data.place)

    def table(self, value: Value, name: str) -> Any:
        return self._value(value, _Address(str(name)), None)

    def _value(self, value: Value, address: _Address, own: "Value | None") -> Value:
        """`own` is what the language's column has for it."""
        if isinstance(value, Cell):
            return self._cell(value, address, own)
        if own is not None or id(value) not in self._done:
            make: Any = self._record if isinstance(value, Record) else self._list
            made: Value = make(value, address, own)
            if own is not None:
                return made
            self._done[id(value)] = (value, made)
        return self._done[id(value)][1]  # type: ignore[no-any-return]

    def _cell(self, cell: Cell, address: _Address, own: "Value | None") -> Value:
        if own is not None and (not isinstance(own, Cell) or (own.strip() and not cell.strip())):
            # There is nothing for it to be the twin of.
            return cell if self._book.is_tracing else own
        if own is not None and address.path != ("id",) and _is_replacement(own, cell):
            return own
        if isinstance(cell, PictureCell) or not cell.strip():
            return cell
        phrase = Phrase(str(cell), cell.place, address.note)
        made = self._book.twin(cell, phrase, address.contexts, own)
        if self._book.is_tracing and isinstance(made, Twinned):
            self.columns.setdefault((address.table, *address.path), []).extend(made.twin.missing)
        return made

    def _list(self, items: list[Value], address: _Address, own: "Value | None") -> Value:
        if isinstance(own, Cell) and own.strip():
            return items if self._book.is_tracing else own
        given: list[Value] = own if isinstance(own, list) else []
        made = copy(items)
        made[:] = (
            self._value(item, address, given[number] if number < len(given) else None)
            for number, item in enumerate(items)
        )
        made += [] if self._book.is_tracing else given[len(items) :]
        if isinstance(made, SpreadsheetRows) and (sheets := made.worksheets):
            names = {key: f"{address.table}.{name}" for key, name in sheets.headings.items()}
            tables = {key: self.table(rows, names[key]) for key, rows in sheets.fields.items()}
            made.worksheets = Record(tables, self._headings(sheets, address)[0], sheets.place)
        return made

    def _record(self, record: Record, address: _Address, own: "Value | None") -> Value:
        if isinstance(own, Cell) and own.strip():
            return record if self._book.is_tracing else own
        names = (record.text("name", "title"), record.text("id"))
        if not address.row:
            address = address._replace(row=tuple(str(name) for name in names if len(name)))
        is_keyed = not address.row and all(isinstance(v, Record) for v in record.fields.values())
        made, fields = copy(record), dict[str, Value]()
        made.headings, columns = self._headings(record, address)
        for key, item in record.fields.items():
            heading = record.headings[key]
            if is_keyed:
                within = address._replace(row=(str(heading),))
            else:
                within = address._replace(path=(*address.path, key), heading=str(heading))
            given = own.fields.get(key) if isinstance(own, Record) else None
            if isinstance(heading, LanguageHeading):
                fields[key] = item
            else:
                fields[key] = self._value(
                    item, within, _filled(record, columns.get(key)) if key in columns else given
                )
        for key in () if self._book.is_tracing else [k for k in columns if k not in fields]:
            if (given := _filled(record, columns[key])) is not None and len(given):
                fields[key] = given
                made.headings.setdefault(key, Cell(key))
        made.fields = fields
        return made

    def _headings(
        self, record: Record, address: _Address
    ) -> tuple[dict[str, Cell], dict[str, list[str]]]:
        """With their translations; and the columns that the language has for each field."""
        if id(headings := record.headings) not in self._done:
            columns, made = columns_for(headings, self._book.catalogue.language), {}
            for key, heading in headings.items():
                given: Any = (headings[each] for each in columns.get(key, ()))
                own = next((h.reworded(h.translation) for h in given if h.translation), None)
                phrase = Phrase(str(heading), heading.place, f"a heading or key in {address.table}")
                contexts = (f"{address.table}.heading", "heading", address.table)
                is_aside = isinstance(heading, LanguageHeading)
                made[key] = heading if is_aside else self._book.twin(heading, phrase, contexts, own)
            self._done[id(headings)] = (headings, (made, columns))
        return self._done[id(headings)][1]  # type: ignore[no-any-return]


def _is_replacement(own: Cell, cell: Cell) -> bool:
    """A language's own picture, count or cost is no translation, but another value."""
    is_number = as_number(own) is not None and as_number(cell) is not None
    return is_number or isinstance(own, PictureCell) or names_a_picture(own)


def _blank_cell(record: Record, key: str) -> Cell | None:
    """A spreadsheet's row holds only its filled cells, so this is placed from those before it."""
    heading, row = record.headings[key].place, record.place
    if not (heading and row) or heading.file != row.file or heading.line == row.line:
        return None
    if row.file.lower().endswith(WORKBOOK_SUFFIXES):
        return Cell("", row._replace(column=heading.column))
    if not row.file.lower().endswith((".csv", ".tsv")):
        return None
    start, passed = row._replace(column=1), set[Place | None]()
    for other in takewhile(key.__ne__, record.headings):
        if isinstance(cell := record.fields.get(other), Cell) and cell.end:
            start, passed = cell.end, set()
        passed.add(record.headings[other].place)
    return Cell("", start._replace(column=start.column + len(passed)))


def _filled(record: Record, keys: list[str] | None) -> "Value | None":
    """The first of these fields that has something, or else a blank one, for its place."""
    given = [record.fields[key] for key in keys or () if key in record.fields]
    filled = (each for each in given if (each.strip() if isinstance(each, Cell) else len(each)))
    blanks = (each for each in given if isinstance(each, Cell))
    return next(chain(filled, blanks, (_blank_cell(record, key) for key in keys or ())), None)
