"""Reads what an .ods file's styles say of bold and italic, and where its pictures lie."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from xml.etree import ElementTree as xml

from make_print.load.tables.package import Package, attribute
from make_print.load.tables.row_pictures import RowPicture, is_in_next_row
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES

# For each of the theme's styles, the properties that give it and the values that do.
_PROPERTIES = {
    "em": ("font-style", "italic|oblique"),
    "strike": ("text-line-through-style text-line-through-type", "(?!none)."),
    "strong": ("font-weight", "bold|[6-9]00"),
    "sub": ("text-position", "sub|-"),
    "sup": ("text-position", "super|[1-9]"),
    "underline": ("text-underline-style", "(?!none)."),
}
_POINTS = {"in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pt": 1, "pc": 12, "px": 0.75}
_USUAL_HEIGHT, _MOST_PARENTS = 12.8, 10


class OpenDocumentLooks:
    def __init__(self, package: Package, content: xml.Element) -> None:
        self._package = package
        roots = [*([package.root("styles.xml")] if "styles.xml" in package else []), content]
        styles = (style for root in roots for style in root.iterfind("*/{*}style"))
        self._styles = {attribute(style, "name"): style for style in styles}
        self._restyled: dict[tuple[str, str], str] = {}

    def restyled(self, outer: str, name: str) -> str:
        """The theme's styles for text in the named style, within text that has `outer`."""
        if (outer, name) not in self._restyled:
            self._restyled[outer, name] = " ".join(
                style
                for style, (key, values) in _PROPERTIES.items()
                if (re.match(values, v) if (v := self._says(name, key)) else style in outer.split())
            )
        return self._restyled[outer, name]

    def _says(self, name: str, keys: str) -> str:
        for _ in range(_MOST_PARENTS):
            if (style := self._styles.get(name)) is None:
                break
            values = (attribute(part, key) for key in keys.split() for part in style)
            if value := next(filter(None, values), ""):
                return value
            name = attribute(style, "parent-style-name")
        return ""

    def pictures(self, table: xml.Element) -> Iterator[RowPicture]:
        # For each run of like rows, its distance from the top, first row and rows' height.
        runs, row, top = [], 1, 0.0
        for line in table.iterfind(".//{*}table-row"):
            height = _length(self._says(attribute(line, "style-name"), "row-height"))
            runs.append((top, row, height := height or _USUAL_HEIGHT))
            column = 0
            for cell in line:
                for frame in cell.iterfind(".//{*}frame") if len(cell) else ():
                    yield from self._picture(frame, row, column, 0, height)
                column += int(attribute(cell, "number-columns-repeated") or 1)
            rows = int(attribute(line, "number-rows-repeated") or 1)
            row, top = row + rows, top + rows * height * (attribute(line, "visibility") == "")
        # These are anchored to the page.
        for frame in table.iterfind("{*}shapes//{*}frame") if runs else ():
            y = max(_length(attribute(frame, "y")), 0)
            top, row, height = runs[bisect_right(runs, y, key=lambda run: run[0]) - 1]
            rows = int((y - top) // height)
            yield from self._picture(frame, row + rows, -1, top + rows * height, height)

    def _picture(
        self, frame: xml.Element, row: int, column: int, row_top: float, height: float
    ) -> Iterator[RowPicture]:
        """A chart has a picture too, which only stands in for it."""
        if frame.find("{*}image") is None or frame.find("{*}object") is not None:
            return
        parts = [self._package.spelling(attribute(i, "href")) for i in frame.iterfind("{*}image")]
        part = max(parts, key=lambda part: part.lower().endswith(PICTURE_SUFFIXES))
        top = _length(attribute(frame, "y")) - row_top
        row += is_in_next_row(top, top + _length(attribute(frame, "height")), height)
        style = attribute(frame, "style-name")
        is_altered = (
            re.search("[1-9]", self._says(style, "clip"))
            or self._says(style, "mirror") not in ("", "none")
            or "rotate" in attribute(frame, "transform")
        )
        yield RowPicture(row, column, part, True, bool(is_altered))


def _length(text: str) -> float:
    found = re.fullmatch(r"(-?\d{1,9}(?:\.\d+)?)([a-z]+)", text)
    return float(found[1]) * _POINTS.get(found[2], 0) if found else 0
