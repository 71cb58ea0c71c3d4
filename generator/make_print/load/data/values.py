"""A game's data. Every scalar is text, as typed, and knows where it was written."""

import operator
import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple, Self, TypeAlias

from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.lazy_pattern import lazy_pattern

# Arabic and Persian keyboards type digits of their own.
_DIGIT = "[0-9\u0660-\u0669\u06f0-\u06f9]"
_NUMBER = lazy_pattern(rf"[-+−]?(?:{_DIGIT}{{1,18}}(?:\.{_DIGIT}*)?|\.{_DIGIT}+)")


def as_number(value: object) -> int | float | None:
    if isinstance(value, int | float):
        return value
    if not isinstance(value, str) or not _NUMBER.fullmatch(text := value.strip()):
        return None
    text = text.replace("−", "-")
    return float(text) if "." in text else int(text)


def sort_key(value: object) -> tuple[int, float, str]:
    """Numbers in order, then text whatever its case, then blanks."""
    number = as_number(value)
    if number is not None:
        return (0, number, "")
    return (1 if str(value) else 2, 0, str(value).casefold())


def _ordering(compare: Callable[[Any, Any], bool]) -> Callable[["Cell", object], bool]:
    def method(cell: "Cell", other: object) -> bool:
        if isinstance(other, int | float) and as_number(cell) is None:
            return False
        return compare(sort_key(cell), sort_key(other))

    return method


class Cell(str):
    """Prints as typed, but compares and sorts as a number if it looks like one."""

    __slots__ = ("_end", "field", "place")
    place: Place | None
    field: str
    _end: Place | int | None

    def __new__(
        cls, text: str, place: Place | None = None, field: str = "", end: Place | int | None = None
    ) -> Self:
        """On the line where it starts, `end` may be just a column, which is quicker to make."""
        cell = str.__new__(cls, text)
        cell.place, cell.field, cell._end = place, field, end
        return cell

    @property
    def end(self) -> Place | None:
        """Just past it as it is typed in its file, quotes included. In a workbook, the cell."""
        if not isinstance(self._end, int):
            return self._end
        return self.place and self.place._replace(column=self._end)

    def reworded(self, text: str) -> "Cell":
        """Other text that stands for this cell, and leads back to it."""
        return Cell(text, self.place, self.field, self._end)

    def __reduce__(self) -> tuple[Any, ...]:
        # A plain tuple pickles several times faster than a named one.
        return _unpickled, (str(self), self.place and tuple(self.place), self.field, self._end)

    def __bool__(self) -> bool:
        return self.strip().lower() not in ("", "false")

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            return str.__eq__(self, other)
        if isinstance(other, bool):
            return bool(self) == other
        if isinstance(other, int | float):
            return as_number(self) == other
        return NotImplemented

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__
    __lt__ = _ordering(operator.lt)
    __le__ = _ordering(operator.le)
    __gt__ = _ordering(operator.gt)
    __ge__ = _ordering(operator.ge)


def _unpickled(text: str, place: Any, field: str, end: Place | int | None) -> Cell:
    return Cell(text, place and tuple.__new__(Place, place), field, end)


class PictureCell(Cell):
    """A picture in a workbook's row. Its text is the name by which the picture is found."""

    __slots__ = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return PictureCell, (str(self), self.place, self.field, self._end)


class StyledCell(Cell):
    """A workbook's cell that may have bold or italic in it. Its text is just its words."""

    __slots__ = ("runs",)
    # The length of each stretch of the text, and the theme's styles for it, like `em strong`.
    runs: tuple[tuple[int, str], ...]

    def reworded(self, text: str) -> Cell:
        """A change of case keeps the styles."""
        if len(text) != len(self) or text.lower() != self.lower():
            return super().reworded(text)
        cell = StyledCell(text, self.place, self.field, self._end)
        cell.runs = self.runs
        return cell

    def __repr__(self) -> str:
        """Caches know a value by this."""
        return super().__repr__() + (repr(self.runs) if self.runs else "")

    def __reduce__(self) -> tuple[Any, ...]:
        kept = {name: getattr(self, name) for name in ("runs", *self.__slots__)}
        return type(self), (str(self), self.place, self.field, self._end), (None, kept)


class FormattedCell(StyledCell):
    """A workbook's cell that shows something other than what it holds, such as `-` for 0."""

    __slots__ = ("stored",)
    stored: str | float

    def __eq__(self, other: object) -> bool:
        """So `type == "Spell"` holds for a cell that shows `Type: Spell`."""
        return super().__eq__(other) or (isinstance(self.stored, str) and self.stored == other)

    __hash__ = str.__hash__


class LanguageHeading(Cell):
    """That of a column which a template may ask for, but which nothing prints unasked."""

    __slots__ = ("base", "language", "translation")
    # The field that it translates, its language, and its heading in that language, if given.
    base: str
    language: str
    translation: str

    def __reduce__(self) -> tuple[Any, ...]:
        kept = {name: getattr(self, name) for name in self.__slots__}
        return LanguageHeading, (str(self), self.place, self.field, self._end), (None, kept)


BLANK = Cell("")
_heading = lru_cache(maxsize=1024)(Cell)
Value: TypeAlias = "Cell | Record | list[Value]"


@lru_cache(maxsize=4096)
def field_name(heading: str) -> str:
    """`Mana Cost`, `mana-cost` and `mana_cost` are one field."""
    return re.sub(r"[\s_-]+", "_", heading.strip().casefold())


def unformatted(cell: Cell) -> Cell:
    """Without the words that a format such as `"Type: "@` puts round its text."""
    if isinstance(cell, FormattedCell) and isinstance(cell.stored, str):
        return cell.reworded(cell.stored)
    return cell


def unused_name(name: str, fields: Container[str]) -> str:
    """The name, with a number after it if its field is taken."""
    names = (f"{name} {repeat}" if repeat > 1 else name for repeat in count(1))
    return next(each for each in names if field_name(each) not in fields)


class Record:
    """A row of a table, or any other mapping.

    `headings` has each field's name as it was typed. The rows of one table share it, so a
    field that only other rows have is blank rather than unknown.
    """

    __slots__ = ("fields", "headings", "place")

    def __init__(
        self, fields: dict[str, Value], headings: dict[str, Cell], place: Place | None
    ) -> None:
        self.fields, self.headings, self.place = fields, headings, place

    @classmethod
    def of(cls, place: Place | None = None, /, **fields: Any) -> "Record":
        return cls(fields, dict(zip(fields, map(_heading, fields), strict=True)), place)

    def get(self, name: str) -> "Value | None":
        key = field_name(name)
        value = self.fields.get(key)
        return BLANK if value is None and key in self.headings else value

    def text(self, *names: str) -> Cell:
        """The first of these fields that has some text."""
        for name in names:
            if isinstance(value := self.fields.get(name), Cell) and value.strip():
                return value
        return BLANK

    def items(self) -> Iterator[tuple[Cell, Value]]:
        pairs = ((self.headings[key], value) for key, value in self.fields.items())
        return (pair for pair in pairs if type(pair[0]) is not LanguageHeading)

    def __iter__(self) -> Iterator[Cell]:
        return (heading for heading, _ in self.items())

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str | int | float) and field_name(str(name)) in self.fields

    def __len__(self) -> int:
        return len(self.fields)

    def __reduce__(self) -> tuple[Any, ...]:
        return Record, (self.fields, self.headings, self.place)

    def __repr__(self) -> str:
        return f"a row with the fields {', '.join(self.fields)}"


class LazyRecord(Record):
    """One that is not worked out unless it is read."""

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[], Record]) -> None:
        self._make = make

    def __getattr__(self, name: str) -> Any:
        if name not in Record.__slots__:
            raise AttributeError(name)
        made = self._make()
        Record.__init__(self, made.fields, made.headings, made.place)
        return getattr(made, name)


class WrappedTable(Record):
    """A file that keeps its cards under a key, beside details of its own."""

    __slots__ = ("keys_to_cards",)
    keys_to_cards: str

    def __reduce__(self) -> tuple[Any, ...]:
        kept = {"keys_to_cards": self.keys_to_cards}
        return WrappedTable, (self.fields, self.headings, self.place), (None, kept)


class Remark(NamedTuple):
    """Something to say of a table, but only if that part of it is read."""

    diagnostic: Diagnostic
    # The place of its row and the name of its field, if it is about only one.
    row: Place | None = None
    field: str = ""


class TableRows(list[Value]):
    """Rows that know where they lie in their file."""

    # What a game would write after the file's name and a dot: a worksheet, or the keys of a list.
    part = ""


class SpreadsheetRows(TableRows):
    """Rows from a spreadsheet. A workbook's first worksheet also gives the way to them all."""

    worksheets = Record({}, {}, None)
    remarks: Sequence[Remark] = ()
    # The name of its own worksheet.
    worksheet = ""


def share_headings(rows: Iterable[Record]) -> None:
    headings: dict[str, Cell] = {}
    for row in rows:
        for key in row.fields:
            headings.setdefault(key, row.headings[key])
        row.headings = headings


def merged(under: Record, over: Record) -> Record:
    return Record(under.fields | over.fields, under.headings | over.headings, over.place)


def keyed_rows(mapping: Record) -> list[Record] | None:
    """The rows of a table written as a mapping, each given its key; None if it is not one."""
    pairs = [(key, row) for key, row in mapping.items() if isinstance(row, Record)]
    if len(pairs) < len(mapping):
        return None
    field = "id" if any(row.text("name", "title") for _, row in pairs) else "name"
    rows = [
        Record({field: key, **row.fields}, {field: Cell(field), **row.headings}, key.place)
        for key, row in pairs
    ]
    share_headings(rows)
    return rows


def place_of(value: object) -> Place | None:
    if isinstance(value, list):
        return place_of(value[0]) if value else None
    return value.place if isinstance(value, Cell | Record) else None
