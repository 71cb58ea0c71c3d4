"""Gives a worksheet's pictures to its rows, as cells that name them."""

from collections.abc import Sequence
from typing import NamedTuple

from make_print.load.data.columns import PARTS
from make_print.load.data.values import Cell, PictureCell, Record, Remark, SpreadsheetRows
from make_print.model.diagnostic import Diagnostic, Place, Severity


class RowPicture(NamedTuple):
    # From 1, or 0 if it has no row.
    row: int
    column: int
    # Its part of the workbook or its address, and empty if it has neither.
    source: str
    is_floating: bool
    # The worksheet shows it cropped, turned or flipped.
    is_altered: bool = False

    def within(self, workbook: str) -> "RowPicture":
        """With the name that leads to it from the game's folder."""
        is_part = self.source and "://" not in self.source
        return self._replace(source=f"{workbook}/{self.source}") if is_part else self


def is_in_next_row(top: float, bottom: float, height: float) -> bool:
    """One that was dragged into place often starts just above its row. All are from that above."""
    return top > height / 2 and (top + bottom) / 2 > height


class RowPictures:
    """`keys` has the field of each column that has a heading or any text."""

    def __init__(
        self, table: SpreadsheetRows, headings: dict[str, Cell], keys: dict[int, str], start: Place
    ) -> None:
        self._table, self._headings, self._keys, self._start = table, headings, keys, start
        self._rows = {row.place.line: row for row in table if isinstance(row, Record) and row.place}
        self._worded = {key for row in self._rows.values() for key in row.fields}
        self._remarks: list[Remark] = []

    def add(self, pictures: Sequence[RowPicture], taken: set[int]) -> list[Remark]:
        """`taken` has the rows that are not cards: the headings, what is above them, and totals."""
        own = [picture for picture in pictures if self._own_field(picture)]
        known = [key for key in PARTS["art"] if key in self._headings]
        art = next(iter([*known, *map(self._own_field, own)]), "art")
        for picture in sorted(pictures, key=lambda each: (not self._own_field(each), each[:2])):
            key = self._own_field(picture)
            is_card = picture.row in self._rows or (key and picture.row not in taken)
            if not picture.source:
                hint = "insert it again, so that the workbook holds it and not just a link"
                self._say("warning", "this picture is not stored in the workbook", hint, picture)
            elif picture.row and is_card:
                self._put(picture, key or art)
            else:
                severity: Severity = "note" if picture.row in taken else "warning"
                hint = "to print it, put its top left corner in a card's row"
                self._say(severity, "this picture is in no card's row", hint, picture)
        self._table[:] = [self._rows[number] for number in sorted(self._rows)]
        return self._remarks

    def _own_field(self, picture: RowPicture) -> str:
        """That of its column, unless it only happens to float over that."""
        key = self._keys.get(picture.column, "")
        is_stray = picture.is_floating and key in self._worded and key not in PARTS["art"]
        return "" if is_stray else key

    def _put(self, picture: RowPicture, key: str) -> None:
        place = self._place(picture)
        row = self._rows.setdefault(picture.row, Record({}, self._headings, place))
        before = row.fields.get(key)
        if isinstance(before, PictureCell):
            message = "this row has another picture, so this one is left out"
            self._say("warning", message, "give each picture a column with a heading", picture)
            return
        if before:
            message = "this picture is the card's art, in place of the words in its art column"
            self._say("note", message, "delete one or the other", picture)
        if picture.is_altered:
            message = "this picture prints whole, and not cropped or turned as it is here"
            hint = "crop or turn it in a picture editor, and insert it again"
            self._say("warning", message, hint, picture)
        heading = self._headings.setdefault(key, Cell(key))
        row.fields[key] = PictureCell(picture.source, place, heading, place)

    def _place(self, picture: RowPicture) -> Place:
        return self._start._replace(line=picture.row, column=max(picture.column, 0) + 1)

    def _say(self, severity: Severity, message: str, hint: str, picture: RowPicture) -> None:
        place, row = self._place(picture), self._rows.get(picture.row)
        cause = (message, severity, place.file, place.worksheet)
        diagnostic = Diagnostic(severity, message, place, hint, cause)
        self._remarks.append(Remark(diagnostic, None if row is None else row.place))
