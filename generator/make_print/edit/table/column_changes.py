"""Adds, renames and deletes a table's columns."""

from make_print.edit.request import PageRequest, Reply
from make_print.edit.table.addresses import address_from, cell_path, fields_of
from make_print.edit.table.changes import addresses_in
from make_print.edit.table.loaded import load_table
from make_print.edit.writers.csv_file import CsvFile
from make_print.edit.writers.data_file import ROW_KEY, DataFile, KeyPath
from make_print.edit.writers.json_file import JsonFile
from make_print.edit.writers.json_grid import JsonGridFile
from make_print.edit.writers.text_file import as_typed
from make_print.load.data.values import field_name
from make_print.model.diagnostic import ContentError


def add_column(request: PageRequest) -> Reply:
    heading, row = _new_heading(request), address_from(request.values.get("at"))
    data = request.draft.values(row.file)
    data.set(cell_path(data, row, (heading,)), "")
    return {}


def rename_column(request: PageRequest) -> Reply:
    old = request.get("column", str)
    new = _new_heading(request, old)
    for data, paths in _holders(request, old):
        if isinstance(data, CsvFile):
            data.rename_column(old, new)
        elif isinstance(data, JsonFile):
            data.rename_all(paths, new)
        else:
            for path in paths:
                data.set((*path, ROW_KEY), new)
    return {}


def delete_column(request: PageRequest) -> Reply:
    old = request.get("column", str)
    for data, paths in _holders(request, old):
        if isinstance(data, CsvFile):
            data.remove_column(old)
        elif isinstance(data, JsonFile):
            data.remove_all(paths)
        else:
            for path in paths:
                data.remove(path)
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


def _holders(request: PageRequest, heading: str) -> list[tuple[DataFile, list[KeyPath]]]:
    """Each file of the `rows` that has that column, with its cells there."""
    rows, key, found = dict.fromkeys(addresses_in(request)), field_name(heading), []
    for file in dict.fromkeys(row.file for row in rows):
        if isinstance(data := request.draft.values(file), JsonGridFile):
            message = "this table is saved as a grid, whose columns cannot be changed here"
            raise ContentError(message, "paste it into a spreadsheet, and start a game from that")
        own = (row.path for row in rows if row.file == file)
        if paths := [(*row, heading) for row in own if key in fields_of(data.get(row))]:
            found.append((data, paths))
    if not found:
        message = f"`{heading}` is not written as a heading in the table's file"
        raise ContentError(message, "only its cells can be changed")
    return found
