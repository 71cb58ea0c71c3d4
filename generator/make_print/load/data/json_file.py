"""Reads JSON and JSON Lines to the values that YAML gives: `1.10` stays as typed, null is blank.

The `json` module would give no places, and refuses the comments, last commas and bare keys that
people leave in a file that they edit.
"""

import re
from pathlib import Path

from make_print.load.data.fences import unfenced
from make_print.load.data.nested import Paragraphs, are_paragraphs
from make_print.load.data.repeated_keys import add_repeats
from make_print.load.data.shapes import unframed
from make_print.load.data.values import Cell, Record, Value, field_name, share_headings
from make_print.load.data.yaml_file import DEEPEST, MOST_VALUES
from make_print.load.files.encoding import clean
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report
from make_print.model.lazy_pattern import lazy_pattern

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_TOKEN = lazy_pattern(
    r"""(?: [\s\u200b]++ | //[^\n]*+ | \#[ ][^\n]*+ | /\*.*?\*/ )*+
    ( "(?:[^"\\\n]++|\\.)*+" | '(?:[^'\\\n]++|\\.)*+' | [\w$@.+-]++ | . | \Z )""",
    re.DOTALL | re.VERBOSE,
)
_WORD = re.compile(r"[\w$@.+-]+")
_LITERAL = lazy_pattern(
    r"[-+]?(?:(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?|Infinity)|(?i:true|false)"
)
_EXPONENT = lazy_pattern(r"-?\d{1,18}(?:\.\d{1,18})?[eE][-+]?0*[01]?\d", re.ASCII)
_BLANKS = frozenset(("null", "NULL", "None", "NaN", "undefined"))
# JSON has no comments, so people and editors write these at the top of a file.
COMMENT_KEYS = {"$schema", "$comment", "_comment", "//"}
_ESCAPE = lazy_pattern(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_ESCAPED = dict(zip("\"'\\/bfnrt\n", [*"\"'\\/\b\f\n\r\t", ""], strict=True))
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_NO_CHARACTER = lazy_pattern("[\0\ud800-\udfff]")


def read_json(text: str, path: Path, report: Report) -> Value:
    """Several values in one file, on a line each or not, read as one list."""
    values = JsonReader(unfenced(text, path, report), str(path), report).values()
    if len(values) == 1 and isinstance(whole := values[0], Record):
        for key in COMMENT_KEYS & whole.fields.keys():
            del whole.fields[key], whole.headings[key]
        return unframed(whole)
    if len(values) == 1:
        return values[0]
    # Lines that are lists of cells are rows, and lists of records are pages of one list.
    rows: list[Value] = []
    for part in values:
        if isinstance(part, list) and all(isinstance(row, Record) for row in part):
            rows += part
        else:
            rows.append(part)
    share_headings(row for row in rows if isinstance(row, Record))
    return rows


class JsonReader:
    def __init__(self, text: str, file: str, report: Report) -> None:
        self.text, self.file, self.report = text, file, report
        self.tokens = _TOKEN.finditer(text)
        # The token in hand, which is empty at the end, and where it starts.
        self.token, self.start = "", 0
        self.line, self.line_start, self.counted_to = 1, 0, 0
        self.count = 0

    def advance(self) -> None:
        match = next(self.tokens)
        self.token, self.start = match[1], match.start(1)

    def place(self, index: int) -> Place:
        """They are asked for in order, so each line is counted once."""
        if breaks := self.text.count("\n", self.counted_to, index):
            self.line += breaks
            self.line_start = self.text.rindex("\n", self.counted_to, index) + 1
        self.counted_to = index
        return Place(self.file, self.line, index - self.line_start + 1)

    def values(self) -> list[Value]:
        self.advance()
        found = []
        while self.token:
            found.append(self.value("", 0))
            if self.token in (",", ";"):
                self.advance()
        return found

    def value(self, field: str, depth: int) -> Value:
        token, place = self.token, self.place(self.start)
        self.count += 1
        if depth > DEEPEST:
            raise ContentError(f"this is nested more than {DEEPEST} deep", "flatten it", place)
        if self.count > MOST_VALUES:
            raise ContentError(f"this file has more than {MOST_VALUES:,} values", "split it", place)
        if token == "{":
            return self.mapping(place, depth)
        if token == "[":
            items = []
            self.advance()
            while self.has_more("]", place):
                items.append(self.value(field, depth + 1))
                self.pass_comma("]")
            share_headings(row for row in items if isinstance(row, Record))
            return Paragraphs(items) if are_paragraphs(items) else items
        if _is_quoted(token):
            return self.cell(self.unquoted(place), place, field)
        if _EXPONENT.fullmatch(token):
            from decimal import Decimal

            # Only a program writes a number so, and it would not count as one.
            return self.cell(f"{Decimal(token).normalize():f}", place, field)
        if token in _BLANKS or _LITERAL.fullmatch(token):
            return self.cell("" if token in _BLANKS else token, place, field)
        raise self.unexpected("a value", 'put text in double quotes, like "this"')

    def mapping(self, place: Place, depth: int) -> Record:
        record, repeats = Record({}, {}, place), []
        self.advance()
        while self.has_more("}", place):
            start = self.place(self.start)
            if not (_is_quoted(self.token) or _WORD.fullmatch(self.token)):
                raise self.unexpected("a key", 'write "key": value, or close the last { with }')
            key = self.cell(self.unquoted(start) if _is_quoted(self.token) else self.token, start)
            if self.token != ":":
                raise self.unexpected("`:`", 'write "key": value')
            self.advance()
            self.count += 1
            value, name = self.value(key, depth + 1), field_name(key)
            if name in record.fields:
                repeats.append((key, value))
            else:
                record.fields[name], record.headings[name] = value, key
            self.pass_comma("}")
        add_repeats(record, repeats, self.report)
        return record

    def has_more(self, closer: str, opened: Place) -> bool:
        if not self.token:
            message = f"this is not valid JSON: the file ends before this has its `{closer}`"
            raise ContentError(message, "close it, or see whether the file was cut short", opened)
        if self.token != closer:
            return True
        self.advance()
        return False

    def pass_comma(self, closer: str) -> None:
        if self.token == ",":
            self.advance()
        elif self.token and self.token != closer:
            hint = f"put a comma or `{closer}` before this"
            if self.text[self.start - 1] == '"':
                hint += '; for a quotation mark within text, write \\"'
            raise self.unexpected(f"`,` or `{closer}`", hint)

    def cell(self, text: str, place: Place, field: str = "") -> Cell:
        """It stands for the token in hand, which is then passed."""
        end: Place | int = place.column + len(self.token)
        if "\n" in self.token:
            end = self.place(self.start + len(self.token))
        self.advance()
        return Cell(text, place, field, end)

    def unquoted(self, place: Place) -> str:
        text = self.token[1:-1]
        if "\\" not in text:
            return text
        text = _TERMINAL_COLOUR.sub("", _ESCAPE.sub(self.unescaped, text)).rstrip("\0")
        # A character past U+FFFF is written as two escapes.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        if _NO_CHARACTER.search(text):
            message = "a \\u escape in this text is no whole character, so it reads as \ufffd"
            hint = "delete it, or type the character itself"
            self.report.add(Diagnostic("warning", message, place, hint, (message, self.file)))
        return clean(_NO_CHARACTER.sub("\ufffd", text))

    def unescaped(self, escape: re.Match[str]) -> str:
        if len(code := escape[1]) > 1:
            return chr(int(code[1:], 16))
        if code not in _ESCAPED:
            message = f"this is not valid JSON: `\\{code}` is not an escape"
            hint = "write \\\\ for a backslash, or write a path with /"
            raise ContentError(message, hint, self.place(self.start + 1 + escape.start()))
        return _ESCAPED[code]

    def unexpected(self, wanted: str, hint: str) -> ContentError:
        token = self.token
        problem = f"expected {wanted}, and " + (
            f"found `{token[:30]}`" if token else "the file ends"
        )
        if token in ('"', "'") and "`" not in wanted:
            problem = "these quotes are not closed on their line"
            hint = "close them, and write \\n for a line break within text"
        elif token and token in "“”„‘’":
            hint = 'retype the curly quotes as straight ones, like "this"'
        elif self.text.startswith("/*", self.start):
            problem, hint = "this comment is not closed", "end it with */"
        elif token == ",":
            hint = "remove this comma, or put a value before it"
        elif token in ("]", "}", ":") and wanted == "a value":
            hint = "put a value before this, or check that the brackets above it are in pairs"
        elif not token:
            hint = "see whether the file was cut short"
        elif token == "<":
            hint = "if this is a web page, download the raw file instead"
        return ContentError(f"this is not valid JSON: {problem}", hint, self.place(self.start))


def _is_quoted(token: str) -> bool:
    return len(token) > 1 and token[0] in "\"'"
