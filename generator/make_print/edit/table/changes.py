"""Changes a table's cells and rows. The page names each row by the address that it was given."""

from collections.abc import Mapping, Sequence
from typing import Any

from make_print.edit.request import PageRequest, Reply, misspoken
from make_print.edit.table.addresses import RowAddress, address_from, cell_path
from make_print.edit.table.loaded import first_address, load_table
from make_print.edit.table.new_rows import NewRowMaker
from make_print.edit.writers.csv_file import CsvFile
from make_print.edit.writers.data_file import DataFile, KeyPath, Plain
from make_print.load.data.values import field_name
from make_print.load.layering.edition_slips import EMPTIED
from make_print.model.diagnostic import ContentError

# By the column's keys.
_Values = Mapping[KeyPath, Plain]
_NAMING = ("id", "name", "title")


def set_cells(request: PageRequest) -> Reply:
    """Changes `rows`, each with its `cells`; then puts the `added` ones `after` a row."""
    changes: dict[RowAddress, dict[KeyPath, Plain]] = {}
    for row in _listed(request, "rows"):
        own, edition = address_from(row.get("at")), row.get("edition")
        changes.setdefault(own, {}).update(_values(row.get("cells")))
        if edition:
            changes[address_from(edition)] = _in_edition(request, row, address_from(edition))
    for file in dict.fromkeys(row.file for row in changes):
        _set(request.draft.values(file), {row: v for row, v in changes.items() if row.file == file})
    if added := request.get("added", list, []):
        _add(request, [*map(_values, added)])
    return {}


def _in_edition(
    request: PageRequest, row: Mapping[str, Any], edition: RowAddress
) -> dict[KeyPath, Plain]:
    """There a blank keeps the game's value, and the row is paired with the game's by its name."""
    values = {keys: text or EMPTIED for keys, text in _values(row.get("overrides", [])).items()}
    for keys, text in _values(row.get("cells")).items():
        if field_name(str(keys[0])) in _NAMING:
            name = request.draft.values(edition.file).get((*edition.path, *keys))
            values |= {keys: text} if name else {}
    return values


def _set(data: DataFile, rows: Mapping[RowAddress, _Values]) -> None:
    if isinstance(data, CsvFile):
        data.set_cells({row.position: _nested(values) for row, values in rows.items()})
        return
    for row, values in rows.items():
        for keys, value in values.items():
            if value or keys[0] == row.key_field or isinstance(data.get(row.path), str):
                path = cell_path(data, row, keys)
            elif not data.get(path := (*row.path, *keys)):
                continue
            is_list = isinstance(data.get(path), list) and isinstance(value, str)
            data.set(path, [*filter(None, str(value).split("\n"))] if is_list else value)


def _add(request: PageRequest, rows: Sequence[_Values]) -> None:
    table, after = load_table(request), request.values.get("after")
    last = address_from(after) if after else first_address(request, table)
    data, position = request.draft.values(last.file), last.position + bool(after)
    maker = NewRowMaker(table, request.get("beside", int, 0), getattr(data, "headings", []))
    made = [maker.row(_nested(values)) for values in rows]
    if isinstance(data, CsvFile) and data.get((position,)) is None:
        data.set_cells(dict(enumerate(made, position)))
        return
    is_bare = bool(after) and isinstance(data.get(last.path), str)
    for number, row in enumerate(made, position):
        data.insert((*last.within, number), _as_written(row, last.key_field, is_bare))


def _as_written(row: dict[str, Plain], key_field: str, is_bare: bool) -> Plain:
    """In the way of its neighbours: under a key, or as a bare name or text."""
    if not key_field:
        return row["name"] if is_bare and [*row] == ["name"] else row
    key = next(str(value) for name, value in row.items() if field_name(name) == key_field)
    rest = {name: value for name, value in row.items() if field_name(name) != key_field}
    if is_bare and {*rest} - {"text"}:
        message = "this table has only a name and a text for each card"
        raise ContentError(message, "paste just those two columns")
    return {key: rest.get("text", "") if is_bare else rest}


def copy_rows(request: PageRequest) -> Reply:
    """The copies follow the last of the rows, under names of their own."""
    table, rows = load_table(request), _listed(request, "rows")
    maker, last = NewRowMaker(table, 0, []), address_from(rows[-1].get("at") if rows else None)
    addresses = _together([address_from(row.get("at")) for row in rows])
    data = request.draft.values(last.file)
    for done, (row, address) in enumerate(zip(rows, addresses, strict=True), 1):
        number = row.get("number")
        if not isinstance(number, int) or not 0 <= number < len(table.records):
            raise ContentError("that row is no longer there", "try again")
        copy = address._replace(position=last.position + done)
        data.copy(address.path)
        data.move((*address.within, address.position + 1), copy.position)
        names = maker.names_for_copy(table.records[number])
        _set(data, {copy: {(heading,): name for heading, name in names.items()}})
    return {}


def delete_rows(request: PageRequest) -> Reply:
    rows = sorted({*addresses_in(request)}, key=lambda row: -row.position)
    for file in dict.fromkeys(row.file for row in rows):
        data, own = request.draft.values(file), [row for row in rows if row.file == file]
        if isinstance(data, CsvFile):
            data.remove_rows(row.position for row in own)
        else:
            for row in own:
                data.remove(row.path)
    return {}


def move_rows(request: PageRequest) -> Reply:
    """So that they lie together above the row `to`, or below it if it is later."""
    *rows, target = _together([*addresses_in(request), address_from(request.values.get("to"))])
    data, is_down = request.draft.values(target.file), target.position > rows[0].position
    for done, row in enumerate(reversed(rows) if is_down else rows):
        data.move(row.path, target.position + (-done if is_down else done))
    return {}


def _together(rows: list[RowAddress]) -> list[RowAddress]:
    if len({row[:2] for row in rows}) > 1:
        message = "these rows are not all written in one list"
        raise ContentError(message, "choose rows of one set, or of one edition")
    return rows


def addresses_in(request: PageRequest) -> list[RowAddress]:
    return [*map(address_from, request.get("rows", list) or [None])]


def _listed(request: PageRequest, name: str) -> list[dict[str, Any]]:
    if not all(isinstance(each, dict) for each in request.get(name, list, [])):
        raise misspoken(name)
    return request.get(name, list, [])


def _values(cells: Any) -> dict[KeyPath, Plain]:
    """Each cell is its column's keys, and its text or list of texts."""
    values: dict[KeyPath, Plain] = {}
    for cell in cells if isinstance(cells, list) else [None]:
        match cell:
            case [[_] | [_, _] as keys, str() | list() as value] if all(
                isinstance(each, str) for each in (*keys, *value)
            ):
                values[tuple(keys)] = value
            case _:
                raise misspoken("cells")
    return values


def _nested(values: _Values) -> dict[str, Plain]:
    row: dict[str, Any] = {}
    for (key, *inner), value in values.items():
        row[str(key)] = {**row.get(str(key), {}), inner[0]: value} if inner else value
    return row
