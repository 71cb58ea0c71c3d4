"""Reads YAML with every scalar left as text: `010`, `no` and `1:30` stay as typed."""

import re
from bisect import bisect_right
from itertools import accumulate
from pathlib import Path
from typing import Any

import yaml

from make_print.load.data.fences import unfenced
from make_print.load.data.repeated_keys import add_repeats
from make_print.load.data.values import Cell, Record, Value, field_name, share_headings
from make_print.load.files.encoding import clean
from make_print.load.tables.error_values import error_value_in, warning_of
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report
from make_print.model.lazy_pattern import lazy_pattern

MOST_VALUES = 1_000_000
DEEPEST = 50
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# A comment proper has a space after its #.
NO_COMMENT = re.compile(r"\s+(#[^\s#].*)")
_COLOUR = re.compile("#[0-9A-Fa-f]+")
_QUOTE_IT = 'put the whole value in quotes, like text: "…"'


def read_yaml(text: str, path: Path, report: Report, keeps_repeats: bool = False) -> Value:
    """Several documents in one file read as one list."""
    reader = _Reader(unfenced(text, path, report), str(path), report, keeps_repeats)
    try:
        documents = reader.documents()
    except yaml.YAMLError as error:
        raise reader.explain(error) from None
    if len(documents) == 1:
        return documents[0]
    rows = [row for part in documents for row in (part if isinstance(part, list) else [part])]
    share_headings(row for row in rows if isinstance(row, Record))
    return rows


class _Reader:
    """Builds values from parser events, so that depth and aliases are bounded as they come."""

    def __init__(self, text: str, file: str, report: Report, keeps_repeats: bool) -> None:
        self.file, self.report, self.keeps_repeats = file, report, keeps_repeats
        self.lines = text.split("\n")
        # YAML also starts a line after a few characters that editors do not.
        self.starts: list[int] = []
        if not text.isascii() and re.search("[\x85\u2028\u2029]", text):
            self.starts = [0, *accumulate(len(line) + 1 for line in self.lines[:-1])]
        self.events: Any = yaml.parse(text, LOADER)
        self.anchors: dict[str, tuple[Value, int]] = {}
        # Anchors on text that no alias has used, which were perhaps meant as words.
        self.unused: dict[str, Place] = {}
        self.count = 0

    def documents(self) -> list[Value]:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        values = [self.value(next(self.events), "", 0) for _ in starts]
        for anchor, place in self.unused.items():
            message = f"YAML reads `&{anchor}` as an anchor, so it is left out"
            self.report.warn(message, place, f"if it is text, {_QUOTE_IT}")
        return [value for value in values if value != ""]

    def place(self, mark: Any) -> Place:
        line, column = self.position(mark)
        return tuple.__new__(Place, (self.file, line + 1, column + 1, ""))

    def position(self, mark: Any) -> tuple[int, int]:
        """The line and column, counted from 0."""
        if self.starts:
            line = bisect_right(self.starts, mark.index) - 1
            return line, mark.index - self.starts[line]
        if mark.line < len(self.lines):
            return mark.line, mark.column
        return len(self.lines) - 1, len(self.lines[-1])

    def value(self, event: Any, field: str, depth: int) -> Value:
        place, before = self.place(event.start_mark), self.count
        if depth > DEEPEST:
            raise ContentError(f"this is nested more than {DEEPEST} deep", "flatten it", place)
        if type(event) is yaml.ScalarEvent and not (event.anchor or event.tag):
            self.charge(1, place)
            return self.scalar(event, field, place)
        value: Value
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = f"`*{event.anchor}` names no earlier &anchor"
                raise ContentError(message, f"if it is text, {_QUOTE_IT}", place)
            value, size = self.anchors[event.anchor]
            self.unused.pop(event.anchor, None)
            self.charge(size, place)
            # A copy, since the rows of each table share their headings.
            return (
                Record(value.fields, value.headings, place) if isinstance(value, Record) else value
            )
        self.charge(1, place)
        if event.tag:
            raise ContentError("a value cannot start with !", _QUOTE_IT, place)
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, field, place)
            if event.anchor and not event.style:
                self.unused[event.anchor] = place
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, field, depth + 1) for item in self.until_end()]
            share_headings(row for row in value if isinstance(row, Record))
        else:
            value = self.mapping(place, depth)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.count - before)
        return value

    def until_end(self) -> Any:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def charge(self, size: int, place: Place) -> None:
        self.count += size
        if self.count > MOST_VALUES:
            message = f"this file expands to more than {MOST_VALUES:,} values"
            raise ContentError(message, "look for aliases that repeat other aliases", place)

    def after(self, event: Any) -> str:
        """The rest of the line on which it ends."""
        line, column = self.position(event.end_mark)
        return self.lines[line][column:]

    def scalar(self, event: Any, field: str, place: Place) -> Cell:
        line, column = self.position(event.end_mark)
        if not event.style and (lost := NO_COMMENT.match(self.lines[line], column)):
            message = f"YAML reads `{lost[1]}` as a comment, so it would be left out"
            self.report.error(message, place, f"{_QUOTE_IT}; for a comment, put a space after #")
        text = event.value
        if text[:1] == "#" and not _COLOUR.fullmatch(text) and error_value_in(text) == text:
            message, hint = warning_of(text)
            self.report.add(Diagnostic("warning", message, place, hint, (message, self.file)))
        if event.style in ("|", ">"):
            text = text.rstrip("\n")
            # The parser ends a block after the empty lines that follow it.
            while not (column := len(self.lines[line][:column].rstrip())):
                line, column = line - 1, len(self.lines[line - 1])
        end = column + 1 if line + 1 == place.line else Place(self.file, line + 1, column + 1)
        return Cell(text if text.isascii() and "\r" not in text else clean(text), place, field, end)

    def mapping(self, place: Place, depth: int) -> Record:
        record = Record({}, {}, place)
        merged: list[Value] = []
        repeats: list[tuple[Cell, Value]] = []
        for event in self.until_end():
            key = self.value(event, "", depth + 1)
            if not isinstance(key, Cell):
                hint = f"if a value starts with {{{{ or [, {_QUOTE_IT}"
                hint += '; quote a symbol too, like "{W}": sun'
                raise ContentError("a key must be plain text", hint, self.place(event.start_mark))
            value, name = self.value(next(self.events), key, depth + 1), field_name(key)
            is_empty = isinstance(value, Cell) and not len(value)
            if is_empty and not self.after(event).lstrip().startswith(":"):
                message = f"YAML reads `{key}` as a key with no value, so it is left out"
                hint = f"between {{ and }} a comma ends a value; {_QUOTE_IT}"
                self.report.warn(message, key.place, hint)
            if name == "<<":
                merged += value if isinstance(value, list) else [value]
            elif name in record.fields and self.keeps_repeats:
                repeats.append((key, value))
            elif name in record.fields:
                first = record.headings[name].place
                message = f"`{key}` is given twice, here and on line {first.line if first else 0}"
                self.report.error(message, key.place, "remove one, or start a new entry with -")
            else:
                record.fields[name], record.headings[name] = value, key
        add_repeats(record, repeats, self.report)
        for other in merged:
            if not isinstance(other, Record):
                raise ContentError("only a mapping can be merged", "write <<: *anchor", place)
            for key, value in other.items():
                record.fields.setdefault(field_name(key), value)
                record.headings.setdefault(field_name(key), key)
        return record

    def explain(self, error: yaml.YAMLError) -> ContentError:
        mark = getattr(error, "problem_mark", None)
        if mark is None:
            number = next((n for n, text in enumerate(self.lines, 1) if _CONTROL.search(text)), 1)
            hint = "delete the invisible character on this line"
            return ContentError("YAML allows no control characters", hint, Place(self.file, number))
        problem, context = getattr(error, "problem", ""), getattr(error, "context", "") or ""
        if "quoted scalar" in context or "simple key" in context:
            mark = getattr(error, "context_mark", mark)
        place = self.place(mark)
        line = self.lines[place.line - 1]
        if re.match(r" *\t", line):
            hint = "indent with spaces, not tabs"
        elif re.match(r"[ \t]*[\xa0\u3000]", line):
            hint = "indent with ordinary spaces; this line has a no-break space"
        elif line.startswith("```"):
            hint = "remove the lines of backticks, which belong to Markdown"
        elif any(":\xa0" in text for text in self.lines[max(place.line - 2, 0) : place.line]):
            hint = "a colon here or just above is followed by a no-break space; retype it"
        elif "escape" in problem:
            hint = "write a path with / or put it in 'single quotes'"
        elif "quoted scalar" in context:
            hint = "close the quotes that open here"
        elif re.search(r":\s+(?:[*&\[{@`%!>|\"']|.*:(\s|$))", line):
            hint = f"for a value that holds `: ` or starts with punctuation, {_QUOTE_IT}"
        else:
            hint = "check that this line is `key: value` and is indented like its neighbours"
        return ContentError(f"this is not valid YAML: {problem}", hint, place)


_CONTROL = lazy_pattern("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f]")
