"""Adds, renames and deletes a table's columns."""

from collections.abc import Iterator

from make_print.edit.request import PageRequest, Reply
from make_print.edit.table.addresses import address_from, cell_path, fields_of
from make_print.edit.table.changes import addresses_in
from make_print.edit.table.loaded import load_table
from make_print.edit.writers.csv_file import CsvFile
from make_print.edit.writers.data_file import ROW_KEY, DataFile, KeyPath
from make_print.edit.writers.json_grid import JsonGridFile
from make_print.edit.writers.text_file import as_typed
from make_print.load.values import field_name
from make_print.model.diagnostic import ContentError


def add_column(request: PageRequest) -> Reply:
    heading, row = _new_heading(request), address_from(request.values.get("at"))
    data = request.draft.values(row.file)
    data.set(cell_path(data, row, (heading,)), "")
    return {}


def rename_column(request: PageRequest) -> Reply:
    old = request.get("column", str)
    new = _new_heading(request, old)
    for data, row in _holders(request, old):
        if isinstance(data, CsvFile):
            data.rename_column(old, new)
        else:
            data.set((*row, old, ROW_KEY), new)
    return {}


def delete_column(request: PageRequest) -> Reply:
    old = request.get("column", str)
    for data, row in _holders(request, old):
        if isinstance(data, CsvFile):
            data.remove_column(old)
        else:
            data.remove((*row, old))
    return {}


def _new_heading(request: PageRequest, replacing: str = "") -> str:
    heading = " ".join(as_typed(request.get("heading", str)).split())
    if not (key := field_name(heading)).strip("_"):
        raise ContentError("a column needs a heading", "type a name for it")
    if not (records := load_table(request).records):
        raise ContentError("this table has no rows yet", "add one first")
    if key in records[0].headings and key != field_name(replacing):
        raise ContentError(f"there is already a column `{heading}`", "choose another name")
    return heading


def _holders(request: PageRequest, heading: str) -> Iterator[tuple[DataFile, KeyPath]]:
    """Those of the `rows` that still have it, as each is reached. A CSV file changes at once."""
    rows, key, is_found = addresses_in(request), field_name(heading), False
    files = {name: request.draft.values(name) for name in {row.file for row in rows}}
    if any(isinstance(data, JsonGridFile) for data in files.values()):
        message = "this table is saved as a grid, whose columns cannot be changed here"
        raise ContentError(message, "paste its cards into a spreadsheet, and start a game from it")
    done: set[str] = set()
    for row in rows:
        data = files[row.file]
        if row.file not in done and key in fields_of(data.get(row.path)):
            is_found = True
            done |= {row.file} if isinstance(data, CsvFile) else set()
            yield data, row.path
    if not is_found:
        message = f"`{heading}` is not written as a heading in `{rows[0].file}`"
        raise ContentError(message, "it can only have its cells changed")
