"""Reads the visible worksheets of an .xlsx or .ods file, with each cell as it is shown."""

import io
import zipfile
from pathlib import Path

from make_print.load.tables.excel import ExcelWorkbook
from make_print.load.tables.grid import MOST_CELLS
from make_print.load.tables.opendocument import opendocument_worksheets
from make_print.load.tables.package import Package, is_picture
from make_print.load.tables.worksheet import Worksheet
from make_print.model.diagnostic import ContentError, Place

LARGEST_UNPACKED = 40 * 2**20
_MOST_CELLS_IN_ALL = 3 * MOST_CELLS


def read_workbook(data: bytes, path: Path, is_formatted: bool = False) -> list[Worksheet]:
    sheets = _every_worksheet(data, path, is_formatted)
    return [sheet for sheet in sheets if sheet.count or sheet.faults or sheet.diagnostics]


def hidden_worksheets(data: bytes, path: Path) -> list[str]:
    return [sheet.name for sheet in _every_worksheet(data, path, False) if sheet.is_hidden]


def _every_worksheet(data: bytes, path: Path, is_formatted: bool) -> list[Worksheet]:
    """A hidden one comes with no cells."""
    place, sheets = Place(str(path)), list[Worksheet]()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_archive(archive, place)
            package = Package(archive)
            for sheet in (
                opendocument_worksheets(package, str(path), is_formatted)
                if "content.xml" in package
                else ExcelWorkbook(package, str(path), is_formatted).worksheets()
            ):
                sheets.append(sheet)
                if sum(each.count for each in sheets) > _MOST_CELLS_IN_ALL:
                    message = (
                        f"this workbook has more than the limit of {_MOST_CELLS_IN_ALL:,} cells"
                    )
                    raise ContentError(message, "copy just the cards to a new workbook", place)
    except ContentError:
        raise
    except Exception:
        # Unpacking and parsing have no one exception for a damaged file.
        message = (
            "this workbook cannot be read: it is damaged, has a password, or is in an old format"
        )
        raise ContentError(message, "save it again as .xlsx, .ods or .csv", place) from None
    return sheets


def _check_archive(archive: zipfile.ZipFile, place: Place) -> None:
    parts = [part for part in archive.infolist() if not is_picture(part.filename)]
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED or any(
        part.file_size > LARGEST_UNPACKED for part in archive.infolist()
    ):
        message = f"this workbook unpacks to more than the limit of {LARGEST_UNPACKED >> 20} MB"
        raise ContentError(message, "copy just the cards to a new workbook", place)
    if any(b"<!ENTITY" in archive.read(part).replace(b"\0", b"") for part in parts):
        raise ContentError("this workbook defines XML entities", "save it again", place)
