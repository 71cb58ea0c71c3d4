"""Reports what is wrong in a component's spreadsheets, but only in the parts that it reads."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from make_print.components.rows import Row, named_table, rows_of
from make_print.compose.templating.templates import Templates
from make_print.load.data.columns import columns_of, copies_in
from make_print.load.data.values import BLANK, Cell, Record, Remark, SpreadsheetRows, field_name
from make_print.load.files.encoding import decode
from make_print.load.files.survey import STEP, code_in, mentions
from make_print.load.game import Game
from make_print.load.settings.reader import as_cell
from make_print.load.settings.schema import Component, Deck, FromRows
from make_print.model.diagnostic import ContentError, Place, Report
from make_print.model.lazy_pattern import lazy_pattern
from make_print.resources.pictures.bitmaps import names_a_picture

_OTHER_TEMPLATE = lazy_pattern(
    r"""(?m)^[-+]?\s*(?:extends|include|import|from)\s+(?:["']([^"']+)["'](?!\s*(?:[~+|%]|if\b)))?"""
)
_FIELD = lazy_pattern(rf"(?<![\w.])(?:card|row){STEP}")
# Any other use of a row, or of the tables, may reach any column.
_WHOLE_ROW = lazy_pattern(rf"(?<![\w.])(?:(?:card|row)\b(?!{STEP}|[-\w]*[\"'])|data\b)")


def report_remarks(component: Component, game: Game, templates: Templates, report: Report) -> None:
    """Templates are searched, not run, so in doubt a column counts as read."""
    if not isinstance(component, FromRows) or not component.data:
        return
    names = [*component.data.values()] if isinstance(component.data, dict) else [component.data]
    names += map(as_cell, component.lookup.fields.values())
    found = (named_table(name, game) for name in names)
    tables = [table for table in found if isinstance(table, SpreadsheetRows)]
    if not any(table.remarks for table in tables):
        return
    for remark in (remark for table in tables for remark in table.remarks):
        if (fault := remark.diagnostic).severity == "error":
            raise ContentError(fault.message, fault.hint, fault.place)
        if not remark.row and not remark.field:
            report.add(fault)
    reader = _ReadParts(component, rows_of(component, game, templates), templates)
    # Rows that are crossed or looked up are handed on whole.
    own = None if isinstance(component.data, dict) else named_table(component.data, game)
    for table in tables:
        for remark in table.remarks:
            if reader.reads(remark, whole=table is not own):
                # Such a card is still printed by --cards or an <embed>.
                is_spare = remark.row in reader.spare
                report.add(
                    replace(remark.diagnostic, severity="note") if is_spare else remark.diagnostic
                )


class _ReadParts:
    def __init__(self, component: FromRows, rows: Sequence[Row], templates: Templates) -> None:
        self._rows = {place for row in rows for place in _places(row.record)}
        self._where = component.where
        self._ignored: set[str] = set()
        # The rows whose count is 0.
        self.spare: set[Place | None] = set()
        settings: list[str] = [
            component.where,
            component.colour,
            *component.sort,
            *component.lookup,
        ]
        keys = ("front", "back", "template")
        names: set[Cell] = {name for key in keys if (name := getattr(component, key, BLANK))}
        settings += map(code_in, names)
        if isinstance(component, Deck):
            self._ignored = {field_name(name) for name in component.ignore}
            settings.append(count := _count_field(component, rows))
            self.spare = {row.record.place for row in rows if _is_spare(row.record, count)} - {None}
        try:
            filled = {str(templates.fill(name, row.fields)) for name in names for row in rows}
            code = _code_of(filled, templates)
        except ContentError:
            # The component reports it.
            code = None
        self._settings = " | ".join(settings)
        self._reads_all = code is None or bool(
            getattr(component, "chapters", ()) or _WHOLE_ROW.search(f"{code} | {self._settings}")
        )
        self._fields = {field_name("".join(step)) for step in _FIELD.findall(code or "")}
        self._has_face = bool(re.search(r"\bface\b", code or ""))

    def reads(self, remark: Remark, whole: bool) -> bool:
        field = remark.field
        if remark.row and remark.row not in self._rows:
            # What kept the row out may be the very cell that is wrong.
            return bool(field) and mentions(self._where, field)
        return (
            whole
            or self._reads_all
            or not field
            or field in self._fields
            or mentions(self._settings, field)
            or (self._has_face and field not in self._ignored)
        )


def _places(record: Record) -> Iterator[Place | None]:
    yield record.place
    yield from (value.place for value in record.fields.values() if isinstance(value, Record))


def _count_field(deck: Deck, rows: Sequence[Row]) -> str:
    parts = columns_of([row.record for row in rows], deck.columns, deck.ignore).parts
    return parts.get("count", "") if not deck.count else field_name(deck.count)


def _is_spare(record: Record, count: str) -> bool:
    try:
        return not copies_in(record.fields.get(count))
    except ContentError:
        return False


def _code_of(names: set[str], templates: Templates) -> str | None:
    """That of these templates and of all that they use. None if a name has to be worked out."""
    waiting, parts = sorted(names), []
    for name in waiting:
        if name and not names_a_picture(name):
            path = Path(templates.require(name, None).file)
            parts.append(code_in(decode(path.read_bytes(), path, Report())))
            others = _OTHER_TEMPLATE.findall(parts[-1])
            if "" in others:
                return None
            waiting += sorted({*others} - {*waiting})
    return "\n".join(parts)
