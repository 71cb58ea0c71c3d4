"""Hides a template's Jinja, so that its Markdown and tags can be read where they stand."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

# What stands for each character of a `{{ }}`, a `{% %}` and a comment. No file can hold these.
VALUE, STATEMENT, COMMENT = "\ufdd6", "\ufdd7", "\ufdd8"
UNPRINTED = STATEMENT + COMMENT
_STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
_RAW = r"\{%[-+]?\s*raw\s*[-+]?%\}"
_END_RAW = re.compile(r"\{%[-+]?\s*endraw\s*[-+]?%\}")
# One that is never closed is matched too, or each opening would be followed to the end.
_JINJA = re.compile(
    rf"(?s)<!--.*?(?:-->|\Z)|(?P<raw>{_RAW})|\{{\{{(?:{_STRING}|(?!\}}\}}).)*+(?:\}}\}})?"
    rf"|\{{%(?:{_STRING}|(?!%\}}).)*+(?:%\}})?"
)
_PLAIN_COMMENT = re.compile(r"(?s)\\.|(`+).*?\1|(<!--(?:(?!<!--).)*?-->)")
_KEYWORD = re.compile(r"\{%[-+]?\s*(\w*)")
_CHOICES = ("if", "for")


class Code(NamedTuple):
    """A `{{ }}`, a `{% %}` or a comment."""

    start: int
    end: int
    kind: str
    text: str

    @property
    def keyword(self) -> str:
        found = _KEYWORD.match(self.text) if self.kind == STATEMENT else None
        return found[1] if found else ""


def jinja_in(text: str) -> Iterator[Code]:
    at = 0
    while found := _JINJA.search(text, at):
        start, at = found.span()
        closing = _END_RAW.search(text, at) if found["raw"] else None
        if closing and "\n" not in text[at : closing.start()]:
            at = closing.end()
            yield Code(start, at, VALUE, text[start:at])
            continue
        kind = {"<!": COMMENT, "{{": VALUE, "{%": STATEMENT}[found[0][:2]]
        yield Code(start, at, kind, found[0])
        if closing:
            at = closing.end()
            yield Code(closing.start(), at, STATEMENT, closing[0])
        elif found["raw"]:
            return


def _comments_in(text: str) -> Iterator[Code]:
    for paragraph in re.finditer(r"(?m)(?:^.*\S.*\n?)+", text) if "<!--" in text else ():
        for found in _PLAIN_COMMENT.finditer(text, *paragraph.span()):
            if found[2]:
                yield Code(*found.span(), COMMENT, found[0])


def unmatched(codes: list[Code]) -> list[Code]:
    """The statements that are no part of a whole `if` or `for` among these."""
    loose: list[Code] = []
    opened: list[list[Code]] = []
    for code in (code for code in codes if code.kind == STATEMENT):
        if code.keyword in _CHOICES:
            opened.append([code])
        elif opened and code.keyword in ("elif", "else"):
            opened[-1].append(code)
        elif opened and code.keyword == f"end{opened[-1][0].keyword}":
            opened.pop()
        else:
            loose += [code, *(each for group in opened for each in group)]
            opened.clear()
    return sorted([*loose, *(each for group in opened for each in group)])


class Masked:
    """A source, and a `text` of the same length that has none of its code."""

    def __init__(self, source: str, is_template: bool) -> None:
        self.source, self.is_template = source, is_template
        self._codes = [*(jinja_in if is_template else _comments_in)(source)]
        parts, at = [], 0
        for code in self._codes:
            parts += [source[at : code.start], code.kind * len(code.text)]
            at = code.end
        self.text = "".join([*parts, source[at:]])

    def codes(self, start: int = 0, end: int | None = None) -> list[Code]:
        last = len(self._codes) if end is None else bisect_left(self._codes, (end,))
        return self._codes[bisect_left(self._codes, (start,)) : last]

    def pieces(self, start: int = 0, end: int | None = None) -> Iterator[str | Code]:
        """The typed text and the code of a stretch, in turn."""
        for code in self.codes(start, end):
            yield self.source[start : code.start]
            yield code
            start = code.end
        yield self.source[start:end]
