"""Lays an edition's table over the game's: row by row, and a mapping key by key."""

from collections.abc import Sequence
from copy import copy

from make_print.load.data.shapes import grid_table, is_grid, tables_in
from make_print.load.data.values import (
    Cell,
    Record,
    Remark,
    SpreadsheetRows,
    Value,
    field_name,
    keyed_rows,
    place_of,
)
from make_print.load.layering.edition_slips import (
    EMPTIED,
    LEAVE_OUT,
    NewRows,
    doubt_blanks,
    doubt_columns,
    doubt_ids,
    plain_name,
    says,
)
from make_print.load.tables.grid import Reading
from make_print.load.translation.language_columns import field_translated_by
from make_print.model.diagnostic import (
    ContentError,
    Place,
    Report,
    counted,
    suggest,
)

_YES, _NO = ("yes", "true", "x", "y", "1"), ("no", "false", "n", "0", "")
_NAMING = ("id", "name", "title")


class TableOverlay:
    def __init__(self, file: str, report: Report) -> None:
        """`file` is the name of the game's, like `data/cards.csv`."""
        self._report = report
        self._to_replace = f"to replace the whole table, add `leave-out: [{file}]` to game.yaml"

    def whole(self, under: Value, over: Value) -> Value:
        """The two files need not be of one kind."""
        if over == [] and not isinstance(over, SpreadsheetRows):
            return under
        if isinstance(under, SpreadsheetRows) and under.worksheets:
            return self._workbook(under, over)
        if isinstance(over, Record) and isinstance(under, list):
            over = _as_list(over, self._unlike(over))
        if isinstance(over, list) and isinstance(under, Record):
            return self._within(under, over)
        if isinstance(under, list) and isinstance(over, list):
            return self._rows(_records(under), _records(over), under, over)
        return self._value(under, over)

    def _unlike(self, over: Value) -> ContentError:
        message = "this is not written in the shape of the game's table, so it cannot change it"
        return ContentError(message, f"copy that shape; or {self._to_replace}", place_of(over))

    def _workbook(self, under: SpreadsheetRows, over: Value) -> SpreadsheetRows:
        """Worksheets go by their names, and a sole table changes the first that has cards."""
        first, sheets = field_name(under.worksheet), under.worksheets
        given = over.worksheets if isinstance(over, SpreadsheetRows) else Record.of()
        if not given or (len(given) == 1 and given.fields.keys().isdisjoint(sheets.fields)):
            given = Record.of(**{first: over})
        fields = dict(sheets.fields)
        for key, rows in given.fields.items():
            fields[key] = self.whole(fields[key], rows) if key in fields else rows
        book = copy(fields[first])
        assert isinstance(book, SpreadsheetRows)
        book.worksheets = Record(fields, given.headings | sheets.headings, None)
        return book

    def _within(self, under: Record, over: list[Value]) -> Record:
        """A list changes a mapping of rows, or the one table among a file's details."""
        merged = copy(under)
        if (rows := keyed_rows(under)) and not any(map(_has_rows, rows)):
            key = next(iter(rows[0].fields))
            changed = _records(self._rows(rows, _records(over), under, over))
            names = [row.text(key, *_NAMING, *row.fields) for row in changed]
            merged.headings = {field_name(name): name for name in names}
            merged.fields = {
                field_name(name): Record(_less(row, key, name), row.headings, row.place)
                for name, row in zip(names, changed, strict=True)
            }
            for remark in getattr(over, "remarks", ()):
                self._report.add(remark.diagnostic)
            return merged
        paths = [path for path, table in tables_in(under) if _has_rows(Record.of(rows=table))]
        paths = paths or [path for path, _ in tables_in(under)]
        if len(paths) != 1:
            raise self._unlike(over)
        key = field_name(paths[0].partition(".")[0])
        merged.fields = under.fields | {key: self.whole(under.fields[key], over)}
        return merged

    def _value(self, under: "Value | None", over: Value) -> Value:
        if isinstance(under, Record) and isinstance(over, Record):
            return self._mapping(under, over)
        if isinstance(under, list) and isinstance(over, list) and _are_named([*under, *over]):
            return self._rows(_records(under), _records(over), under, over) if over else over
        return over.reworded("") if isinstance(over, Cell) and says(over, EMPTIED) else over

    def _mapping(self, under: Record, over: Record) -> Record:
        merged, rows = copy(under), [r for r in under.fields.values() if isinstance(r, Record)]
        new_rows = (
            NewRows(rows, [*under], self._report) if rows and len(rows) == len(under) else None
        )
        merged.fields, merged.headings = dict(under.fields), over.headings | under.headings
        for name, value in over.items():
            key = field_name(name)
            if key == LEAVE_OUT and key not in under.headings:
                continue
            if isinstance(value, Record) and _leaves_out(value):
                if merged.fields.pop(key, None) is None:
                    raise _nothing_to_leave_out(name, [*under])
                del merged.headings[key]
                continue
            if new_rows and key not in under and isinstance(value, Record):
                new_rows.doubt(name, value)
            merged.fields[key] = self._value(under.fields.get(key), value)
        for heading, old in under.items():
            # `text_fr` would go on printing the text that the edition has changed.
            base = field_translated_by(str(heading))
            is_stale = base in over and merged.fields.get(base) != under.fields.get(base)
            if is_stale and heading not in over and isinstance(old, Cell):
                merged.fields[field_name(heading)] = old.reworded("")
        return merged

    def _rows(
        self, old: Sequence[Record], new: Sequence[Record], under: Value, over: Value
    ) -> list[Value]:
        headings = {key: heading for row in old for key, heading in row.headings.items()}
        given = {key: heading for row in new for key, heading in row.headings.items()}
        is_own_column = LEAVE_OUT in headings
        doubt_columns(given, headings, self._report)
        names = [_name(row, headings) for row in old]
        new_rows = NewRows(
            old, [*names, *(row.text("id") for row in old if "id" in row)], self._report
        )
        rows: list[Record | None] = [*old]
        moved: dict[Place | None, Place | None] = {}
        replaced: set[tuple[Place | None, str]] = set()
        matches = self._matches(old, new, headings)
        # Where each row of the edition's is among `rows`, and whether any changes nothing.
        order, is_copy = list[int](), False
        for row, (name, numbers) in zip(new, matches, strict=True):
            is_left_out = not is_own_column and _leaves_out(row)
            if is_left_out and not numbers:
                raise _nothing_to_leave_out(name, names)
            # A spreadsheet cannot tell a blank cell from one that was not given.
            cells = {
                key: value
                for key, value in row.fields.items()
                if (key != LEAVE_OUT or is_own_column)
                and not (isinstance(over, SpreadsheetRows) and says(value, ""))
                and not (numbers and value is name)
            }
            change = Record(cells, row.headings, row.place)
            if not numbers:
                new_rows.doubt(name, change)
                order.append(len(rows))
                rows.append(self._mapping(Record({}, {}, row.place), change))
            order += numbers
            for number in numbers:
                rows[number] = None if is_left_out else self._mapping(old[number], change)
                moved[row.place] = old[number].place
                replaced.update((old[number].place, key) for key in cells)
                is_same = all(old[number].get(key) == value for key, value in cells.items())
                is_copy |= is_same and not is_left_out
                if isinstance(over, SpreadsheetRows) and not is_left_out:
                    doubt_blanks(old[number], row, cells, self._report)
        if is_copy and (rest := len(rows) - len(set(order))):
            message = f"this table lacks {counted(rest, 'row')} of the game's, which stay in"
            hint = f"to drop one, write yes in a `leave-out` column; {self._to_replace}"
            self._report.warn(message, place_of(over), hint)
        elif is_copy:
            rows = [rows[number] for number in dict.fromkeys(order)]
        elif any(numbers for _, numbers in matches):
            self._doubt_pairing(old, headings, over)
        if "id" in given and "id" not in headings:
            doubt_ids(new, names, self._report)
        headings |= {k: h for k, h in given.items() if k not in headings and k != LEAVE_OUT}
        table = copy(under) if isinstance(under, SpreadsheetRows) else SpreadsheetRows()
        table[:] = [Record(row.fields, headings, row.place) for row in rows if row is not None]
        remarks: list[Remark] = [r for r in table.remarks if (r.row, r.field) not in replaced]
        added: Sequence[Remark] = getattr(over, "remarks", ())
        table.remarks = remarks + [r._replace(row=moved.get(r.row, r.row)) for r in added]
        if (
            isinstance(under, list)
            and under
            and not any(isinstance(r, Record | list) for r in under)
        ):
            # Plain names stay so, since templates print them as they are.
            return [row.text("name") for row in _records(table)] if len(headings) == 1 else table
        return table

    def _doubt_pairing(self, old: Sequence[Record], headings: dict[str, Cell], over: Value) -> None:
        """A first column like `type` would have new cards take the places of the game's."""
        key = next(iter(headings))
        if headings.keys().isdisjoint(_NAMING) and len({r.text(key) for r in old}) < len(old):
            message = f"these rows replace the game's of the same `{headings[key]}`, not a name"
            hint = f"give both tables an `id` column; or {self._to_replace}"
            self._report.warn(message, place_of(over), hint)

    def _matches(
        self, old: Sequence[Record], new: Sequence[Record], headings: dict[str, Cell]
    ) -> list[tuple[Cell, list[int]]]:
        """What names each new row, and the old rows that it is about."""
        keys = [key for key in _NAMING if key in headings] or [*headings][:1]
        index: dict[tuple[str, str], list[int]] = {}
        for number, row in enumerate(old):
            for key in keys:
                index.setdefault((key, plain_name(row.text(key))), []).append(number)
        named: dict[tuple[str, str], list[int]] = {}
        matches = []
        for number, row in enumerate(new):
            key = next((key for key in keys if row.text(key).strip()), "")
            if old and not key:
                message = f"this row has no `{headings[keys[0]]}`, to say which row it is"
                raise ContentError(message, f"give it one; or {self._to_replace}", row.place)
            name = row.text(key)
            found = index.get((key, plain_name(name)), []) if name.strip() else []
            found = [n for n in found if old[n].text(key).strip() == name.strip()] or found
            matches.append((name, found))
            named.setdefault((key, str(found[:1])), []).append(number)
        for numbers in named.values():
            name, found = matches[numbers[-1]]
            if len(numbers) == len(found):
                for number, match in zip(numbers, found, strict=True):
                    matches[number] = (matches[number][0], [match])
            elif found and not (len(numbers) == 1 and _leaves_out(new[numbers[0]])):
                message = (
                    f"the game has {counted(len(found), 'row')} called `{name}` and this table "
                    f"has {len(numbers)}, so they cannot be paired"
                )
                hint = f"give both tables an `id` column; or {self._to_replace}"
                raise ContentError(message, hint, name.place)
        return matches


def _name(row: Record, headings: dict[str, Cell]) -> Cell:
    return row.text("name", *_NAMING, *headings)


def _less(row: Record, key: str, name: Cell) -> dict[str, Value]:
    return {each: value for each, value in row.fields.items() if each != key or value is not name}


def _leaves_out(row: Record) -> bool:
    answer = row.text(LEAVE_OUT)
    if (word := answer.strip().lower()) not in (*_YES, *_NO):
        hint = "write yes to leave this row out, or nothing to keep it"
        raise ContentError(f"`{answer}` is neither yes nor no", hint, answer.place)
    return word in _YES


def _nothing_to_leave_out(name: Cell, names: Sequence[str]) -> ContentError:
    message = f"the game has no row `{name}` to leave out"
    return ContentError(message, suggest(name, names), name.place)


def _are_named(rows: Sequence[Value]) -> bool:
    return all(isinstance(row, Record) and row.text(*_NAMING).strip() for row in rows)


def _has_rows(record: Record) -> bool:
    """Whether it wraps a table, and is no row itself."""
    tables = [table for _, table in tables_in(record)]
    return len(record) <= 2 and any(
        isinstance(table, Record) or any(isinstance(row, Record) for row in table)
        for table in tables
    )


def _as_list(table: Record, otherwise: ContentError) -> list[Value]:
    if len(table) == 1 and isinstance(only := next(iter(table.fields.values())), list):
        return only
    if (rows := keyed_rows(table)) is None:
        raise otherwise
    return [*rows]


def _records(rows: Value) -> list[Record]:
    """A plain name is a row that has only that."""
    rows = grid_table(rows, Reading()) if is_grid(rows) else rows
    if not isinstance(rows, list) or any(isinstance(row, list) for row in rows):
        raise ContentError(
            "this is not a table of rows", "start each row with `- `", place_of(rows)
        )
    return [row if isinstance(row, Record) else Record.of(place_of(row), name=row) for row in rows]
