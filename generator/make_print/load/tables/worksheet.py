"""Gathers one worksheet's cells and faults, whichever kind of workbook it is in."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate, islice, pairwise

from make_print.load.data.values import Cell, FormattedCell, StyledCell
from make_print.load.files.encoding import clean
from make_print.load.tables.grid import MOST_CELLS, CellFault, GridRow, check_extent
from make_print.load.tables.row_pictures import RowPicture
from make_print.model.diagnostic import ContentError, Diagnostic, Place

# Enough rows to tell whether a worksheet that cannot be read holds the cards.
_SAMPLE = 20
_MOST_PICTURES = 20_000
# Stretches of text, each with the theme's styles for it.
Runs = Sequence[tuple[str, str]]


class Worksheet:
    def __init__(self, file: str, name: str, is_hidden: bool = False) -> None:
        self.name, self._file, self.is_hidden = clean(name), file, is_hidden
        self.faults: list[CellFault] = []
        # What is wrong with it as a whole.
        self.diagnostics: list[Diagnostic] = []
        self.pictures: list[RowPicture] = []
        self.count = 0
        self._lines: dict[int, GridRow] = {}

    def put(self, row: int, column: int, text: str, stored: str | float | None = None) -> None:
        """`stored` is the value behind `text`, if a format has changed it. Columns count from 0."""
        text = (text if text.isascii() and text.isprintable() else clean(text)).strip()
        if not text and stored is None:
            return
        place, self.count = Place(self._file, row, column + 1, self.name), self.count + 1
        check_extent(self.count, column, place)
        if stored is None:
            cell = Cell(text, place, "", place)
        else:
            cell = FormattedCell(text, place, "", place)
            cell.runs = ()
            cell.stored = clean(stored).strip() if isinstance(stored, str) else stored
        if row not in self._lines:
            self._lines[row] = GridRow(row, {})
        self._lines[row].cells[column] = cell

    def style(self, row: int, column: int, runs: Runs) -> None:
        """Of a cell that has been put. Where a format has changed the text, the first counts."""
        cells = self._lines[row].cells if row in self._lines else {}
        if (cell := cells.get(column)) is None or not runs:
            return
        # Many cells may share one string of many runs.
        self.count += len(runs) - 1
        check_extent(self.count, column, cell.place or self.place)
        styles = [style for text, style in runs if text.strip()]
        if not any(styles):
            return
        if not isinstance(cell, StyledCell):
            cell = cells[column] = StyledCell(cell, cell.place, "", cell.place)
        cell.runs = ((len(cell), styles[0]),)
        whole = "".join(texts := [clean(text) for text, _ in runs])
        if len({*styles}) > 1 and whole.strip() == cell:
            gap = len(whole) - len(whole.lstrip())
            ends = (min(max(end - gap, 0), len(cell)) for end in accumulate(map(len, texts)))
            pairs = zip(pairwise([0, *ends]), runs, strict=True)
            cell.runs = tuple((end - start, run[1]) for (start, end), run in pairs if end > start)

    def merge(self, row: int, column: int, rows: int) -> None:
        """A cell merged downward belongs to each row that it covers."""
        if row in self._lines and (cell := self._lines[row].cells.get(column)) is not None:
            for below in range(row + 1, row + min(rows, MOST_CELLS + 2)):
                self.put(below, column, cell, getattr(cell, "stored", None))
                if runs := getattr(cell, "runs", ()):
                    ends = accumulate(length for length, _ in runs)
                    pairs = zip(ends, runs, strict=True)
                    self.style(below, column, [(cell[e - n : e], style) for e, (n, style) in pairs])

    def add_pictures(self, pictures: Iterable[RowPicture]) -> None:
        """The cells can be printed even if these are damaged."""
        try:
            self.pictures += islice(pictures, _MOST_PICTURES + 1)
        except (SyntaxError, LookupError, ValueError, OverflowError):
            self.warn_of_whole("some pictures are damaged, and are not read", "insert them again")
        if len(self.pictures) > _MOST_PICTURES:
            message = f"the pictures past the limit of {_MOST_PICTURES:,} are not read"
            self.warn_of_whole(message, "split it")
            del self.pictures[_MOST_PICTURES:]

    def warn(self, row: int, column: int, message: str, hint: str) -> None:
        self.faults.append(CellFault(row, column, message, hint))

    def warn_of_no_result(self, row: int, column: int) -> None:
        hint = "open the workbook in a spreadsheet program, recalculate it and save it"
        self.warn(row, column, "this formula has no saved result", hint)

    def warn_of_pictures(self) -> None:
        hint = (
            "to read them, add `workbooks: formatted` to game.yaml, or leave out --dialect plain; "
            "or save each as a file in art/, and name it in an `art` column"
        )
        self.warn_of_whole("the pictures inside or over cells are not read", hint)

    def warn_of_whole(self, message: str, hint: str) -> None:
        message = f"in the worksheet `{self.name}`, {message}"
        self.diagnostics.append(Diagnostic("warning", message, self.place, hint))

    @contextmanager
    def keeping_errors(self) -> Iterator[None]:
        """A worksheet that is damaged or past a limit is an error only for whatever reads it."""
        try:
            yield
        except ContentError as error:
            self.diagnostics.append(error.diagnostic(self.place))
            self._lines, self.faults = {line.number: line for line in self.lines[:_SAMPLE]}, []
        except (SyntaxError, LookupError, ValueError):
            message, hint = f"the worksheet `{self.name}` is damaged", "save the workbook again"
            self.diagnostics.append(Diagnostic("error", message, self.place, hint))

    @property
    def place(self) -> Place:
        return Place(self._file, worksheet=self.name)

    @property
    def lines(self) -> list[GridRow]:
        return [self._lines[row] for row in sorted(self._lines)]
