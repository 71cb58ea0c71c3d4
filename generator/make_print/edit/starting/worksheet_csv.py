"""Writes worksheets as CSV, with their emphasis as Markdown and their pictures as files."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Container, Iterator
from functools import cached_property
from pathlib import Path, PurePosixPath

from make_print.components.decks.deck import MadeDeck
from make_print.components.maker import ComponentMaker
from make_print.compose.markdown.parser import parser
from make_print.compose.marks import Markdown
from make_print.compose.text.emphasis import with_emphasis
from make_print.edit.free_names import free_name
from make_print.load.data.columns import copies_in
from make_print.load.data.reader import read_data
from make_print.load.data.values import (
    Cell,
    FormattedCell,
    PictureCell,
    Record,
    SpreadsheetRows,
    StyledCell,
    field_name,
)
from make_print.load.files.folder import Folder
from make_print.load.files.survey import game_code, mentions
from make_print.load.tables.delimited import rows_and_separator
from make_print.load.tables.grid import Reading
from make_print.load.tables.workbooks import hidden_worksheets
from make_print.model.diagnostic import ContentError, Report, counted
from make_print.run.new.game import Files

_STARS = {"strong": "**", "em": "*"}
_LONGEST_SLUG = 40
# A column's file, worksheet and number.
_Column = tuple[str, str, int]


def slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", text.lower()))[:_LONGEST_SLUG].strip("-")


def unused(stem: str, taken: Container[str]) -> str:
    return free_name(stem, lambda each: field_name(each) in taken)


def worksheets_in(
    path: Path, folder: Folder, reading: Reading, report: Report
) -> dict[str, SpreadsheetRows]:
    """By their fields, starting with the one that the workbook's own name stands for."""
    first = read_data(path, folder, reading, report)
    assert isinstance(first, SpreadsheetRows)
    if hidden := hidden_worksheets(folder.read_bytes(path), path):
        names = ", ".join(f"`{name}`" for name in hidden)
        message = f"the hidden worksheets of `{path.name}` are not copied: {names}"
        report.warn(message, None, "keep the workbook, or unhide them and start again")
    sheets = {}
    for key, rows in first.worksheets.fields.items():
        assert isinstance(rows, SpreadsheetRows)
        if fault := next((r[0] for r in rows.remarks if r[0].severity == "error"), None):
            # Only its first rows were read, and they must not pass for the whole.
            raise ContentError(fault.message, fault.hint, fault.place)
        sheets[key] = rows
    return dict(sorted(sheets.items(), key=lambda pair: pair[1].worksheet != first.worksheet))


class CsvMaker:
    """How a cell must be spelt depends on how the original prints it, so that is laid out."""

    def __init__(self, original: ComponentMaker, files: Files, report: Report) -> None:
        self._original, self._files, self._report = original, files, report
        self._game = original.typesetter.game
        self._pictures: dict[tuple[str, str], str] = {}
        self._stems = {field_name(PurePosixPath(name).stem) for name in files}

    def add(self, name: str, rows: SpreadsheetRows) -> None:
        """Puts the file of this name, and its pictures, among the files."""
        records = [row for row in rows if isinstance(row, Record)]
        headings, lost = records[0].headings if records else {}, Counter[str]()
        lines: list[list[str]] = [[*headings.values()]]
        for row in records:
            lines.append(
                [self._spelt(row, key, PurePosixPath(name).stem, lost) for key in headings]
            )
        csv.writer(output := io.StringIO()).writerows(lines)
        text = output.getvalue()
        if rows_and_separator(text.replace("\r\n", "\n"), Path(name))[1] != ",":
            text = f"sep=,\r\n{text}"
        self._files[name] = codecs.BOM_UTF8 + text.encode()
        for key, number in lost.items():
            message = (
                f"bold and italic are left out of {counted(number, 'cell')} under "
                f"`{headings[key]}` in `{name}`, since that column prints just as it is typed"
            )
            self._report.warn(message, None)

    def _spelt(self, row: Record, key: str, table: str, lost: Counter[str]) -> str:
        cell = row.fields.get(key, Cell(""))
        assert isinstance(cell, Cell)
        if isinstance(cell, PictureCell) and "://" not in cell:
            return self._picture(cell, row, key, table)
        if isinstance(cell, FormattedCell) and _column(cell) in self._counts:
            # A count is the number behind its format.
            with Report().catching():
                if copies_in(cell) == cell.stored:
                    return str(copies_in(cell))
        if isinstance(cell, StyledCell) and cell.runs:
            is_filtered = re.search(rf"\b{re.escape(key)}\W*\|\s*markdown", self._code)
            if is_filtered or _column(cell) in self._in_markdown:
                return _starred(with_emphasis(cell))
            lost[key] += 1
        return cell

    def _picture(self, cell: PictureCell, row: Record, key: str, table: str) -> str:
        # One that is not the card's art prints among the words, as an icon does.
        is_icon = _column(cell) in self._labelled and not mentions(self._code, key)
        folder = "icons" if is_icon else "art"
        if (folder, cell) not in self._pictures:
            if not (path := self._game.folder.find(cell)):
                raise ContentError("this picture cannot be found", "insert it again", cell.place)
            # Named for the card alone, it would go on any other card of that name too.
            stem = unused(slug(f"{table} {row.text('name', 'title', 'id') or key}"), self._stems)
            self._stems.add(field_name(stem))
            name = stem + path.suffix.lower()
            self._files[f"{folder}/{name}"] = self._game.folder.read_bytes(path)
            self._pictures[folder, cell] = f":{stem}:" if is_icon else name
        return self._pictures[folder, cell]

    @cached_property
    def _code(self) -> str:
        return game_code(self._game.folder)

    @cached_property
    def _decks(self) -> list[MadeDeck]:
        for name in self._game.components:
            self._original.make(name)
        made = (attempt.made for attempt in self._original.attempts.values())
        return [each for each in made if isinstance(each, MadeDeck)]

    @cached_property
    def _counts(self) -> set[_Column | None]:
        return {
            _column(row.record.fields.get(deck.faces.parts.columns.parts.get("count", "")))
            for deck in self._decks
            for row in deck.faces.rows
        }

    @cached_property
    def _labelled(self) -> set[_Column | None]:
        return {
            _column(row.record.fields.get(key))
            for deck in self._decks
            for row in deck.faces.rows
            for key in deck.faces.parts.columns.others
        }

    @cached_property
    def _in_markdown(self) -> set[_Column | None]:
        return {_column(each.text) for each in self._printed() if isinstance(each, Markdown)}

    def _printed(self) -> Iterator[object]:
        for faces in (deck.faces for deck in self._decks):
            for number, row in enumerate(faces.rows):
                if any(getattr(cell, "runs", ()) for cell in row.record.fields.values()):
                    yield from faces.face(number, "front").sources.values
                    yield from faces.face(number, "back").sources.values


def _column(cell: object) -> _Column | None:
    place = cell.place if isinstance(cell, Cell) else None
    return place and (place.file, place.worksheet, place.column)


def _starred(tagged: str) -> str:
    """Stars are easier to read and to type than tags, but cannot stand everywhere."""
    starred = re.sub(r"</?(strong|em)>", lambda tag: _STARS[tag[1]], tagged)
    return starred if _tokens(starred) == _tokens(tagged) else tagged


def _tokens(text: str) -> list[str]:
    tokens = (token for block in parser("cell").parse(text) for token in block.children or [block])
    return [
        f"<{'/' * (each.nesting < 0)}{each.tag}>" if each.nesting else each.content
        for each in tokens
        if each.nesting or each.content
    ]
