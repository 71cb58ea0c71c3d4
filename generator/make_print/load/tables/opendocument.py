"""Reads an .ods file's cells, which it saves as they are shown."""

from collections.abc import Iterator
from xml.etree import ElementTree as xml

from make_print.load.data.values import as_number
from make_print.load.tables.error_values import error_value_in, warning_of
from make_print.load.tables.grid import MOST_COLUMNS
from make_print.load.tables.opendocument_looks import OpenDocumentLooks
from make_print.load.tables.package import Package
from make_print.load.tables.worksheet import Runs, Worksheet

_SPACE = "{{urn:oasis:names:tc:opendocument:xmlns:{}:1.0}}"
_TABLE, _TEXT, _STYLE, _OFFICE, _DRAW = map(
    _SPACE.format, ("table", "text", "style", "office", "drawing")
)
_KIND = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_DEFAULT_STYLE = f"{_TABLE}default-cell-style-name"
_VALUES = [f"{_OFFICE}{kind}value" for kind in ("", "string-", "date-", "time-", "boolean-")]


def opendocument_worksheets(package: Package, file: str, is_formatted: bool) -> Iterator[Worksheet]:
    root = package.root("content.xml")
    looks = OpenDocumentLooks(package, root) if is_formatted else None
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    for table in root.iter(f"{_TABLE}table"):
        is_hidden = table.get(f"{_TABLE}style-name", "") in hidden
        sheet = Worksheet(file, table.get(f"{_TABLE}name", ""), is_hidden=is_hidden)
        if is_hidden:
            yield sheet
            continue
        has_pictures = next(table.iter(f"{_DRAW}image"), None) is not None
        with sheet.keeping_errors():
            _read(table, sheet, looks)
        if has_pictures and looks:
            sheet.add_pictures(looks.pictures(table))
        elif has_pictures:
            sheet.warn_of_pictures()
        yield sheet


def _read(table: xml.Element, sheet: Worksheet, looks: OpenDocumentLooks | None) -> None:
    row, defaults = 1, _column_styles(table) if looks else []
    for line in table.iter(f"{_TABLE}table-row"):
        rows, column = int(line.get(f"{_TABLE}number-rows-repeated", "1")), 0
        for cell in line:
            columns = int(cell.get(f"{_TABLE}number-columns-repeated", "1"))
            text = "" if "covered" in cell.tag else _shown(cell, sheet, row, column)
            stored = as_number(cell.get(_VALUES[0])) if as_number(text) is None else None
            is_filled = text or (stored is not None and "covered" not in cell.tag)
            for across in range(columns if is_filled else 0):
                sheet.put(row, column + across, text, stored)
                if looks:
                    name = cell.get(f"{_TABLE}style-name") or line.get(_DEFAULT_STYLE)
                    name = name or "".join(defaults[column + across : column + across + 1])
                    sheet.style(row, column + across, _cell_runs(cell, name, looks))
                spans = int(cell.get(f"{_TABLE}number-rows-spanned", "1"))
                sheet.merge(row, column + across, max(rows, spans))
            column += columns
        row += rows


def _shown(cell: xml.Element, sheet: Worksheet, row: int, column: int) -> str:
    if paragraphs := cell.findall(f"{_TEXT}p"):
        text = "\n".join("".join(text for text, _ in _runs(p)) for p in paragraphs).strip()
        if cell.get(_KIND) == "error" and not error_value_in(text):
            sheet.warn(row, column, *warning_of(text))
        return text
    # Programs that are not spreadsheets may save only the value.
    value = next((cell.attrib[name] for name in _VALUES if name in cell.attrib), None)
    if value is None and f"{_TABLE}formula" in cell.attrib:
        sheet.warn_of_no_result(row, column)
    return value or ""


def _column_styles(table: xml.Element) -> list[str]:
    """A cell that names no style has its column's."""
    names: list[str] = []
    for column in table.iter(f"{_TABLE}table-column"):
        repeats = int(column.get(f"{_TABLE}number-columns-repeated", "1"))
        names += [column.get(_DEFAULT_STYLE, "")] * min(repeats, MOST_COLUMNS - len(names))
    return names


def _cell_runs(cell: xml.Element, name: str, looks: OpenDocumentLooks) -> Runs:
    own, paragraphs = looks.restyled("", name), cell.iterfind(f"{_TEXT}p")
    return [run for each in paragraphs for run in (*_runs(each, own, looks), ("\n", own))]


def _runs(
    node: xml.Element, style: str = "", looks: OpenDocumentLooks | None = None
) -> Iterator[tuple[str, str]]:
    if node.tag == f"{_TEXT}s":
        yield " " * min(int(node.get(f"{_TEXT}c", "1")), 100), style
        return
    if looks and (name := node.get(f"{_TEXT}style-name")):
        style = looks.restyled(style, name)
    yield {f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}.get(node.tag, node.text or ""), style
    for child in node:
        yield from _runs(child, style, looks)
        yield child.tail or "", style
