"""Reads the visible worksheets of an .xlsx or .ods file, with each cell as it is shown."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree as xml

from make_print.load.encoding import clean
from make_print.load.tables.grid import MOST_CELLS, GridRow, check_extent
from make_print.load.tables.number_formats import shown
from make_print.load.values import Cell
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report

LARGEST_UNPACKED = 40 * 2**20
_MOST_ROWS = 1_048_576
_ERROR_VALUE = re.compile(r"#(?:REF!|DIV/0!|N/A|NAME\?|VALUE!|NUM!|NULL!)|Err:\d{3}")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"


class _Worksheet:
    def __init__(self, file: str, name: str, report: Report) -> None:
        self.name, self._file, self._report = name, file, report
        self._lines: dict[int, GridRow] = {}
        self._count = 0

    def put(self, row: int, column: int, text: str) -> None:
        if text := clean(text).strip():
            place, self._count = self.place(row, column), self._count + 1
            check_extent(self._count, column, place)
            self._lines.setdefault(row, GridRow(row, {})).cells[column] = Cell(
                text, place, "", place
            )
            if _ERROR_VALUE.fullmatch(text):
                self.warn(f"this cell shows {text}", row, column, "mend its formula")

    def merge(self, row: int, column: int, rows: int) -> None:
        """A cell merged downward belongs to each row that it covers."""
        text = self._lines[row].cells.get(column, "") if row in self._lines else ""
        for below in range(row + 1, row + min(rows, MOST_CELLS + 2) if text else 0):
            self.put(below, column, text)

    def place(self, row: int, column: int) -> Place:
        return Place(self._file, row, column + 1, self.name)

    def warn(self, message: str, row: int, column: int, hint: str) -> None:
        self._report.add(Diagnostic("warning", message, self.place(row, column), hint, message))

    @property
    def lines(self) -> list[GridRow]:
        return [self._lines[row] for row in sorted(self._lines)]


def read_workbook(data: bytes, path: Path, report: Report) -> dict[str, list[GridRow]]:
    place = Place(str(path))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _check_archive(archive, place)
            if any(re.match("(?:xl/media|Pictures)/.", name) for name in archive.namelist()):
                hint = "save each as a file in art/, and name it in an `art` column"
                report.warn("the pictures inside this workbook are not read", place, hint)
            if "content.xml" in archive.namelist():
                sheets = list(_opendocument(archive, str(path), report))
            else:
                sheets = list(_excel(data, archive, str(path), report))
    except ContentError:
        raise
    except Exception:
        # openpyxl has no one exception for a damaged file.
        message = (
            "this workbook cannot be read: it is damaged, has a password, or is in an old format"
        )
        raise ContentError(message, "save it again as .xlsx, .ods or .csv", place) from None
    return {sheet.name: sheet.lines for sheet in sheets if sheet.lines}


def _check_archive(archive: zipfile.ZipFile, place: Place) -> None:
    parts = [
        part for part in archive.infolist() if not re.search("media/|Pictures/", part.filename)
    ]
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED or any(
        part.file_size > LARGEST_UNPACKED for part in archive.infolist()
    ):
        message = f"this workbook unpacks to more than the limit of {LARGEST_UNPACKED >> 20} MB"
        raise ContentError(message, "copy just the cards to a new workbook", place)
    if any(b"<!ENTITY" in archive.read(part).replace(b"\0", b"") for part in parts):
        raise ContentError("this workbook defines XML entities", "save it again", place)


def _excel(
    data: bytes, archive: zipfile.ZipFile, file: str, report: Report
) -> Iterator[_Worksheet]:
    import openpyxl
    from openpyxl.utils.cell import range_boundaries

    def cells(worksheet: Any) -> Iterator[Any]:
        # Some programs write a false size.
        worksheet.reset_dimensions()
        for number, row in enumerate(worksheet.iter_rows()):
            check_extent(number // _MOST_ROWS * (MOST_CELLS + 1), 0, Place(file))
            yield from (cell for cell in row if hasattr(cell, "row"))

    results: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    formulas: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
    for worksheet in results.worksheets:
        if worksheet.sheet_state != "visible":
            continue
        sheet, source = (
            _Worksheet(file, worksheet.title, report),
            archive.read(worksheet._worksheet_path),
        )
        empty = set()
        for cell in cells(worksheet):
            if cell.value is not None:
                sheet.put(
                    cell.row, cell.column - 1, _unescaped(shown(cell.value, cell.number_format))
                )
            elif cell.data_type == "n":
                empty.add((cell.row, cell.column))
        for cell in cells(formulas[worksheet.title]) if empty and b"<f" in source else ():
            if cell.data_type == "f" and (cell.row, cell.column) in empty:
                hint = "open the workbook in a spreadsheet program and save it"
                sheet.warn("this formula has no saved result", cell.row, cell.column - 1, hint)
        for merged in re.findall(rb'mergeCell ref="([A-Z]{1,3}\d+:[A-Z]{1,3}\d+)"', source):
            left, top, _, bottom = (edge or 1 for edge in range_boundaries(merged.decode()))
            sheet.merge(top, left - 1, bottom - top + 1)
        yield sheet


def _unescaped(text: str) -> str:
    """Excel writes a carriage return as `_x000D_`."""
    return re.sub(r"_x00([01][0-9A-F])_", lambda code: chr(int(code[1], 16)), text)


def _opendocument(archive: zipfile.ZipFile, file: str, report: Report) -> Iterator[_Worksheet]:
    root = xml.fromstring(archive.read("content.xml"))
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    for table in root.iter(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name", "") in hidden:
            continue
        sheet, row = _Worksheet(file, table.get(f"{_TABLE}name", ""), report), 1
        for line in table.iter(f"{_TABLE}table-row"):
            rows, column = int(line.get(f"{_TABLE}number-rows-repeated", "1")), 0
            for cell in line:
                columns = int(cell.get(f"{_TABLE}number-columns-repeated", "1"))
                text = "\n".join(map(_paragraph, cell.findall(f"{_TEXT}p"))).strip()
                for across in range(columns if text and "covered" not in cell.tag else 0):
                    sheet.put(row, column + across, text)
                    spans = int(cell.get(f"{_TABLE}number-rows-spanned", "1"))
                    sheet.merge(row, column + across, max(rows, spans))
                column += columns
            row += rows
        yield sheet


def _paragraph(node: xml.Element) -> str:
    if node.tag == f"{_TEXT}s":
        return " " * min(int(node.get(f"{_TEXT}c", "1")), 100)
    own = {f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}.get(node.tag, node.text or "")
    return own + "".join(_paragraph(child) + (child.tail or "") for child in node)
