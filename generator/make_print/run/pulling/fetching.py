"""Fetches a table and the pictures that it links to, for `pull` and for a link as the source."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from make_print.load.data.columns import columns_of
from make_print.load.data.reader import read_data
from make_print.load.data.values import Cell, PictureCell, Value, field_name
from make_print.load.files.fetched import FetchedFolder, FetchedTable
from make_print.load.files.web_links import linked_name, picture_link, portable_name
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Diagnostic, Report, Severity
from make_print.network.addresses import endpoint_of
from make_print.network.client import Client
from make_print.network.downloads import fetch_picture, fetch_table
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES
from make_print.run.options import Options, listed, reading_for
from make_print.run.pulling.row_changes import Tables, tables_of

_MOST_PICTURES, _MOST_IN_ALL = 2000, 2**30
_ART_HEADING = re.compile(r"(?:^|_)(?:art|artwork|image|img|picture|illustration)(?:url|_|$)")


def read_fetched(base: Path, name: str, data: bytes, reading: Reading) -> Value:
    """As the file `name` in `base` would be read. Its warnings are left for the build."""
    folder = FetchedFolder(base, name, data, report := Report())
    value = read_data(folder.table, folder, reading, report)
    remarks = (remark.diagnostic for remark in getattr(value, "remarks", ()))
    for fault in (*report.diagnostics, *remarks):
        if fault.severity == "error":
            raise ContentError(fault.message, fault.hint, fault.place)
    return value


def picture_links(
    tables: Tables, art: Collection[str] = (), ignored: Collection[str] = ()
) -> dict[str, Cell]:
    """Each link in an art column, and its first cell. `art` has fields that are known to be one."""
    links: dict[str, Cell] = {}
    for rows in tables.values():
        fields = {*art, columns_of(rows, {}, ()).parts.get("art")}
        for key, cell in (pair for row in rows for pair in row.fields.items()):
            if key not in ignored and isinstance(cell, Cell) and (link := picture_link(cell)):
                is_formula = isinstance(cell, PictureCell) or cell.startswith("=")
                if is_formula or key in fields or _is_art_heading(key, link):
                    links.setdefault(link, cell)
    return links


def _is_art_heading(field: str, link: str) -> bool:
    """Such as `Image URL`. But `Art credit` leads to a page, which is no fault."""
    is_credit = re.search("credit|source|licen|artist|author|page|ref", field)
    is_file = link.lower().endswith(PICTURE_SUFFIXES)
    return bool(_ART_HEADING.search(field)) and (is_file or not is_credit)


def fetched_pictures(
    client: Client, links: dict[str, Cell], report: Report, severity: Severity
) -> Iterator[tuple[str, bytes]]:
    """The file name and content of each that can be had."""
    total = 0
    for number, (link, cell) in enumerate(links.items()):
        if number >= _MOST_PICTURES or total > _MOST_IN_ALL:
            message = f"the limit is {_MOST_PICTURES:,} linked pictures or {_MOST_IN_ALL >> 30} GB"
            report.add(Diagnostic(severity, message, cell.place, "save the rest in art/"))
            return
        try:
            data, suffix = fetch_picture(client, link)
        except ContentError as error:
            message = f"this picture was not fetched: {error.message}"
            report.add(Diagnostic(severity, message, cell.place, error.hint, message))
        else:
            total += len(data)
            yield linked_name(link) + suffix, data


@contextmanager
def typed_link(
    link: str, options: Options, client: Client, report: Report
) -> Iterator[FetchedTable]:
    """The table as a source, which lasts as long as the block does."""
    reading = reading_for(options, False)._replace(
        is_formatted=options.dialect != "plain", keeps_repeats=True
    )
    host = portable_name(endpoint_of(link, client.allow_local).host, "link")
    table = fetch_table(client, link, every_worksheet=bool(options.sheet))
    name = f"{host}/{table.stem}{table.suffix}"
    tables = tables_of(read_fetched(Path(), name, table.data, reading))
    asked = {*map(field_name, [options.sheet or "", *listed([options.sheet or ""])])} - {""}
    tables = {key: rows for key, rows in tables.items() if field_name(key) in asked} or tables
    pairs = (pair.partition("=") for pair in listed(options.columns))
    art = [field_name(column) for part, _, column in pairs if field_name(part) == "art"]
    links = picture_links(tables, art, [*map(field_name, listed(options.ignore))])
    with TemporaryDirectory(prefix="make-print-", ignore_cleanup_errors=True) as folder:
        try:
            Path(folder, Path(name).name).write_bytes(table.data)
            for file, data in fetched_pictures(client, links, report, "warning"):
                Path(folder, file).write_bytes(data)
        except OSError as error:
            message = f"cannot write in the temporary folder: {error.strerror}"
            raise ContentError(message, "check for room and permission") from None
        is_steered = options.columns or options.dialect == "plain"
        yield FetchedTable(
            name, table.data, Path(folder), "" if is_steered else _art(tables, links), link
        )


def _art(tables: Tables, links: dict[str, Cell]) -> str:
    """The heading over the first link, if every table has it and none has art of its own."""
    heading = next((cell.field for cell in links.values()), "")
    is_wanted = all(
        field_name(heading) in rows[0].headings and "art" not in columns_of(rows, {}, ()).parts
        for rows in tables.values()
    )
    return heading if is_wanted else ""
