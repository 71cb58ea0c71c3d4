"""Reads an .xlsx file's cells.

Libraries for this check every font, fill and filter, and refuse a workbook over one that they do
not expect. Only what prints is read here, so nothing else can be wrong.
"""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from xml.etree import ElementTree as xml

from make_print.load.tables.date_formats import DAYS_TO_1904, days_to
from make_print.load.tables.error_values import error_value_in, warning_of
from make_print.load.tables.excel_fonts import cell_styles, style_of
from make_print.load.tables.excel_pictures import ExcelPictures
from make_print.load.tables.format_codes import BUILT_IN, FormatError
from make_print.load.tables.number_formats import plain, shown
from make_print.load.tables.package import Package, attribute
from make_print.load.tables.row_pictures import RowPicture
from make_print.load.tables.worksheet import Worksheet

_DIGITS = "0123456789"
_YES = ("1", "true")
# A run with no style of its own has its cell's.
_Runs = Sequence[tuple[str, str | None]]


class ExcelWorkbook:
    def __init__(self, package: Package, file: str, is_formatted: bool) -> None:
        self._package, self._file = package, file
        self._part = next(package.related("", "officeDocument"), "xl/workbook.xml")
        self._root = package.root(self._part)
        self._day_zero = DAYS_TO_1904 if self._says("workbookPr", "date1904") else 0
        items = self._shared("sharedStrings").findall("{*}si")
        self._strings = [*map(_text, items)]
        styles = self._shared("styles")
        self._pictures = ExcelPictures(package) if is_formatted else None
        self._styles = cell_styles(styles) if is_formatted else {}
        self._rich = {
            str(number): runs
            for number, item in enumerate(items if is_formatted else ())
            if (runs := _runs(item))
        }
        own = styles.iterfind("{*}numFmts/{*}numFmt")
        codes = BUILT_IN | {each.get("numFmtId", ""): each.get("formatCode", "") for each in own}
        self._formats = {
            str(number): codes.get(style.get("numFmtId", "")) or "General"
            for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        }
        # The styles that conditional formatting may apply, of those that change a number's format.
        self._reformatting = {
            str(number)
            for number, style in enumerate(styles.iterfind("{*}dxfs/{*}dxf"))
            if any(each.get("formatCode") != "General" for each in style.iterfind("{*}numFmt"))
        }

    def _says(self, tag: str, flag: str) -> bool:
        return any(each.get(flag) in _YES for each in self._root.iterfind(f"{{*}}{tag}"))

    def _shared(self, kind: str) -> xml.Element:
        part = next(self._package.related(self._part, kind), f"xl/{kind}.xml")
        with suppress(KeyError):
            return self._package.root(part)
        return xml.Element(kind)

    def worksheets(self) -> Iterator[Worksheet]:
        relations = self._package.relations(self._part)
        for entry in self._root.iterfind("{*}sheets/{*}sheet"):
            key = attribute(entry, "id")
            if entry.get("state") in ("hidden", "veryHidden"):
                yield Worksheet(self._file, entry.get("name", ""), is_hidden=True)
            elif key and relations[key].kind == "worksheet":
                sheet = Worksheet(self._file, entry.get("name", ""))
                with sheet.keeping_errors():
                    self._read(relations[key].part, sheet)
                yield sheet

    def _read(self, part: str, sheet: Worksheet) -> None:
        package, root = self._package, self._package.root(part)
        space = root.tag.removesuffix("worksheet")
        drawings = package.related(part, "drawing")
        has_pictures = any(any(package.related(each, "image")) for each in drawings)
        results: dict[tuple[int, int], str | None] = {}
        row = 0
        for line in root.iterfind(f"{space}sheetData/{space}row"):
            row, column = int(float(line.get("r") or row + 1)), -1
            for cell in line.findall(space + "c"):
                name = cell.get("r")
                column = _column(name.rstrip(_DIGITS)) if name else column + 1
                if not len(cell):
                    continue
                kind, value = cell.get("t", "n"), cell.findtext(space + "v")
                is_formula = cell.find(space + "f") is not None
                pictures = self._pictures if is_formula or kind == "e" else None
                if pictures and (source := pictures.in_cell(cell)) is not None:
                    sheet.pictures.append(RowPicture(row, column, source, False))
                    continue
                if (inline := cell.find(space + "is")) is not None:
                    kind, value = "text", _text(inline)
                if is_formula:
                    results[row, column] = value if kind == "str" else value or None
                if kind == "e" and cell.get("vm") and value == "#VALUE!":
                    # That is how a picture placed in a cell is saved.
                    has_pictures = True
                if value:
                    pattern = self._formats.get(cell.get("s", "0"), "General")
                    self._put(sheet, row, column, kind, value, pattern)
                    if self._pictures:
                        shared = self._rich.get(value, ()) if kind == "s" else ()
                        runs = shared if inline is None else _runs(inline)
                        self._style(sheet, row, column, runs, cell.get("s", "0"))
        # Programs that cannot calculate save 0 for every formula, and ask the reader to do it.
        is_stale = self._says("calcPr", "fullCalcOnLoad") and {*results.values()} == {"0"}
        for (row, column), value in results.items():
            if value is None or is_stale:
                sheet.warn_of_no_result(row, column)
        for merged in root.iterfind(f"{space}mergeCells/{space}mergeCell"):
            if edges := re.fullmatch(r"([A-Z]+)(\d+):[A-Z]+(\d+)", merged.get("ref", "")):
                sheet.merge(int(edges[2]), _column(edges[1]), int(edges[3]) - int(edges[2]) + 1)
        for area in root.iterfind(f"{space}conditionalFormatting"):
            if any(rule.get("dxfId") in self._reformatting for rule in area):
                message = f"the conditional number format of {area.get('sqref')} is not applied"
                sheet.warn_of_whole(message, "give the cells a format of their own")
        if has_pictures and self._pictures:
            sheet.add_pictures(self._pictures.floating(part, root))
        elif has_pictures:
            sheet.warn_of_pictures()

    def _style(self, sheet: Worksheet, row: int, column: int, runs: _Runs, number: str) -> None:
        if (own := self._styles.get(number, "")) or runs:
            # A cell that has no runs is all of one style, whatever its text.
            styled = [(text, own if style is None else style) for text, style in runs]
            sheet.style(row, column, styled or [("all", own)])

    def _put(
        self, sheet: Worksheet, row: int, column: int, kind: str, saved: str, pattern: str
    ) -> None:
        if kind == "b":
            return sheet.put(row, column, "TRUE" if saved.strip().lower() in _YES else "FALSE")
        if kind == "e":
            if not error_value_in(saved):
                sheet.warn(row, column, *warning_of(saved))
            return sheet.put(row, column, saved)
        value = self._value(kind, saved)
        if value == "":
            return None
        if pattern == "General":
            if kind == "d":
                return sheet.put(row, column, plain(value, "d", self._day_zero))
            return sheet.put(row, column, shown(value, pattern))
        try:
            text = shown(value, pattern, self._day_zero)
        except FormatError:
            text = plain(value, pattern, self._day_zero)
            message = (
                f"the number format `{pattern[:60]}` cannot be followed, so the plain value prints"
            )
            hint = 'put any text of the format in quotes, like 0"/10", or type the cell as text'
            sheet.warn(row, column, message, hint)
        return sheet.put(row, column, text, None if text == value else value)

    def _value(self, kind: str, saved: str) -> str | float:
        """Text, or a number. What is not the number that it claims to be stays as text."""
        if kind == "s":
            return self._strings[int(saved)]
        with suppress(ValueError):
            if kind == "n" and math.isfinite(number := float(saved)):
                return number
            if kind == "d" and "-" not in saved[:8]:
                return days_to(datetime.fromisoformat("1899-12-30T" + saved.lstrip("T")[:12]))
            if kind == "d":
                moment = datetime.fromisoformat(saved).replace(tzinfo=None)
                return days_to(moment) - self._day_zero
        return _unescaped(saved) if kind == "str" else saved


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    """A is 0."""
    number = 0
    for letter in letters.upper().replace("$", "")[:4]:
        number = number * 26 + ord(letter) - ord("A") + 1
    return max(number - 1, 0)


def _text(item: xml.Element) -> str:
    """The runs of a string, without its guide to pronunciation."""
    if len(item) == 1 and not len(item[0]):
        return _unescaped(item[0].text or "")
    runs = (part for child in item for part in (child if child.tag.endswith("}r") else [child]))
    return _unescaped("".join(run.text or "" for run in runs if run.tag.endswith("}t")))


def _runs(item: xml.Element) -> _Runs:
    if len(item) == 1 and not len(item[0]):
        return ()
    pairs = ((run.findtext("{*}t") or "", run.find("{*}rPr")) for run in item.iterfind("{*}r"))
    return [(_unescaped(text), None if font is None else style_of(font)) for text, font in pairs]


def _unescaped(text: str) -> str:
    """Excel writes a carriage return as `_x000D_`, and some writers an emoji as two such."""
    if "_x" not in text:
        return text
    text = re.sub(r"_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
