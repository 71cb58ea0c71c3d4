"""How much of a file's text to offer: a Markdown block, a tag, an entry of a PO file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from make_print.edit.origins.wording_match import share_held
from make_print.edit.writers.narrowing import differences

_QUOTES = re.compile(r"(?:[ \t]*>)*[ \t]*")
_FENCE = re.compile(r"`{3,}(?=[^`]*$)|~{3,}")
# What is a block of one line, in any dialect; and what else ends the paragraph above it.
_ALONE = re.compile(r"#{1,6}(?:\s|$)|:::|\||\\(?:page|column)|\[!\w|\{\{[^{}]*$|\}\}\s*$")
_OPENS = re.compile(
    rf"{_ALONE.pattern}|{_FENCE.pattern}|(?:[-+*:]|\d{{1,9}}[.)])\s|\[\^[^\]]+\]:|\{{%.*%\}}\s*$"
    r"|</?(?:div|table|tr|td|th|li|ul|ol|p|h\d|text|row|column|box|embed|art|break)\b|[-_*]{3,}\s*$"
)
# In pandoc's grid tables, a row is all the lines between two rules.
_GRID_ROW = re.compile(r"\+[-=:+]+ *\n(\|.*(?:\n\|.*)*)")
_UNDERLINE = re.compile(r"(?:=+|-+)\s*")
_OPENING = re.compile(
    r"""(?s)<([\w-]+)(?:\{\{.*?\}\}|\{%.*?%\}|"(?:\{\{.*?\}\}|[^"])*+"|'[^']*'|[^>])*+>"""
)
_CHUNK = re.compile(r"(?m)(?:^.*\S.*(?:\n|\Z))+")
# The share of the printed words that makes a stretch their source.
ENOUGH = 0.6


class TextStretch(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]


def line_at(text: str, offset: int) -> TextStretch:
    end = text.find("\n", offset)
    return TextStretch(text.rfind("\n", 0, offset) + 1, len(text) if end < 0 else end)


def lines_round(text: str, offset: int, count: int) -> TextStretch:
    start, end = line_at(text, offset)
    for _ in range(count):
        start = line_at(text, max(start - 1, 0)).start
        end = line_at(text, min(end + 1, len(text))).end
    return TextStretch(start, end)


def chunk_at(text: str, offset: int) -> TextStretch:
    """The lines between two blank ones."""
    return next((c for c in _chunks(text) if c.start <= offset <= c.end), line_at(text, offset))


def markdown_block(text: str, offset: int, words: list[str]) -> TextStretch:
    """Another tool's markup may have been rearranged, so the words have the last say."""
    block = _block_from(text, offset)
    if (share := share_held(words, block.of(text))) > 0.9:
        return block
    chunk = chunk_at(text, offset)
    if share_held(words, chunk.of(text)) > max(share + 0.1, ENOUGH):
        return chunk
    if share >= ENOUGH:
        return block
    # Words that the file lacks, such as a label of ours, must not match a far paragraph by chance.
    near = sorted(_chunks(text), key=lambda each: abs(each.start - offset))
    near = near[: 400 if len(words) > 4 else 5]
    return next((each for each in near if share_held(words, each.of(text)) > 0.9), block)


def _chunks(text: str) -> Iterator[TextStretch]:
    for found in _CHUNK.finditer(text):
        yield TextStretch(found.start(), found.end() - found[0].endswith("\n"))


def _block_from(text: str, offset: int) -> TextStretch:
    start, end = line_at(text, offset)
    if start and (row := _GRID_ROW.match(text, line_at(text, start - 1).start)):
        return TextStretch(*row.span(1))
    depth, first = _unquoted(text[start:end])
    fence = _FENCE.match(first)
    while end < len(text) and not _ALONE.match(first):
        following = line_at(text, end + 1)
        deeper, line = _unquoted(following.of(text))
        is_last = line.startswith(fence[0]) if fence else _UNDERLINE.fullmatch(line)
        if not (fence or is_last) and (not line.strip() or deeper > depth or _OPENS.match(line)):
            break
        end = following.end
        if is_last:
            break
    return TextStretch(start, end)


def _unquoted(line: str) -> tuple[int, str]:
    marks = _QUOTES.match(line)
    return (marks[0].count(">"), line[marks.end() :]) if marks else (0, line)


def tag_at(text: str, offset: int) -> tuple[TextStretch, TextStretch] | None:
    """A tag with its text, if it is one that holds text; and that text alone."""
    if not (opening := _OPENING.match(text, offset)):
        return None
    has_text = opening[1] in ("text", "td", "th", "svg") and not opening[0].endswith("/>")
    close = text.find(f"</{opening[1]}>", opening.end()) if has_text else -1
    if close < 0:
        return TextStretch(*opening.span()), TextStretch(opening.end(), opening.end())
    inside = text[opening.end() : close]
    start = opening.end() + len(inside) - len(inside.lstrip())
    whole = TextStretch(offset, close + len(opening[1]) + 3)
    return whole, TextStretch(start, start + len(inside.strip()))


def moved(stretch: TextStretch, old: str, new: str) -> TextStretch:
    """The same stretch in a later version of the file."""
    head, tail = old[: stretch.start], old[stretch.end :]
    if new.startswith(head) and new.endswith(tail) and len(head) + len(tail) <= len(new):
        return TextStretch(len(head), len(new) - len(tail))
    start, end = stretch
    for first, last, text in differences(old, new):
        growth = len(text) - (last - first)
        # Whole lines that come in just above it are no part of it.
        is_above = last <= stretch.start and (first < stretch.start or text.endswith("\n"))
        if is_above:
            start += growth
        elif first < stretch.start:
            start -= stretch.start - first
        if is_above or first < stretch.end:
            end += growth + max(last - stretch.end, 0)
    return TextStretch(start, max(start, end))
