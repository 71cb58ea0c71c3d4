"""Reads an .ods file's cells, which it saves as they are shown."""

from collections.abc import Iterator
from xml.etree import ElementTree as xml

from make_print.load.tables.error_values import error_value_in, warning_of
from make_print.load.tables.worksheet import Worksheet
from make_print.load.values import as_number

_SPACE = "{{urn:oasis:names:tc:opendocument:xmlns:{}:1.0}}"
_TABLE, _TEXT, _STYLE, _OFFICE, _DRAW = map(
    _SPACE.format, ("table", "text", "style", "office", "drawing")
)
_KIND = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_VALUES = [f"{_OFFICE}{kind}value" for kind in ("", "string-", "date-", "time-", "boolean-")]


def opendocument_worksheets(root: xml.Element, file: str) -> Iterator[Worksheet]:
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    for table in root.iter(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name", "") in hidden:
            continue
        sheet = Worksheet(file, table.get(f"{_TABLE}name", ""))
        with sheet.keeping_errors():
            _read(table, sheet)
        if next(table.iter(f"{_DRAW}image"), None) is not None:
            sheet.warn_of_pictures()
        yield sheet


def _read(table: xml.Element, sheet: Worksheet) -> None:
    row = 1
    for line in table.iter(f"{_TABLE}table-row"):
        rows, column = int(line.get(f"{_TABLE}number-rows-repeated", "1")), 0
        for cell in line:
            columns = int(cell.get(f"{_TABLE}number-columns-repeated", "1"))
            text = "" if "covered" in cell.tag else _shown(cell, sheet, row, column)
            stored = as_number(cell.get(_VALUES[0])) if as_number(text) is None else None
            is_filled = text or (stored is not None and "covered" not in cell.tag)
            for across in range(columns if is_filled else 0):
                sheet.put(row, column + across, text, stored)
                spans = int(cell.get(f"{_TABLE}number-rows-spanned", "1"))
                sheet.merge(row, column + across, max(rows, spans))
            column += columns
        row += rows


def _shown(cell: xml.Element, sheet: Worksheet, row: int, column: int) -> str:
    if paragraphs := cell.findall(f"{_TEXT}p"):
        text = "\n".join(map(_paragraph, paragraphs)).strip()
        if cell.get(_KIND) == "error" and not error_value_in(text):
            sheet.warn(row, column, *warning_of(text))
        return text
    # Programs that are not spreadsheets may save only the value.
    value = next((cell.attrib[name] for name in _VALUES if name in cell.attrib), None)
    if value is None and f"{_TABLE}formula" in cell.attrib:
        sheet.warn_of_no_result(row, column)
    return value or ""


def _paragraph(node: xml.Element) -> str:
    if node.tag == f"{_TEXT}s":
        return " " * min(int(node.get(f"{_TEXT}c", "1")), 100)
    own = {f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}.get(node.tag, node.text or "")
    return own + "".join(_paragraph(child) + (child.tail or "") for child in node)
