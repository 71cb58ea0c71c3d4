"""Prints the bold and italic of a workbook's cell, without changing how its words are read."""

import re
from collections.abc import Iterator
from itertools import groupby

from make_print.compose.markdown.cell_lines import protect, with_breaks
from make_print.compose.markdown.parser import parser
from make_print.load.data.values import StyledCell
from make_print.model.lazy_pattern import lazy_pattern

# An icon, a symbol, a tag or a typed line break means nothing if it is cut, so it takes one style.
_WHOLE = r":[\w-]+:|\{[^\s{}]*\}|\[[^\s\[\]]*\](?!\()|</?[A-Za-z][^<>\n]*>|\\n"
_WHOLE_IN_MARKDOWN = (
    rf"{_WHOLE}|!?\[[^\[\]\n]*\]\([^\[()\n]*\)|`[^`\n]*`|&#?\w+;|\\[^\w\s\\]|\\_|--+|\.\.\."
)
# What starts a list, a quote or a heading, a rule, and what parts lines and a table's cells.
_STRUCTURE = lazy_pattern(
    r"(?im)(?<![ \t])[ \t]++(?=$|\\n|<br)|(?<!\\)\||\n|(?:^|\\n|<br\s*/?>)[ \t]*+"
    r"(?:[-*_=|: ]{3,}+$|(?:(?:[-+*•]|#++|\d++[.)])(?:[ \t]++|$)|>[ \t]*+)*+)"
)
_PLAIN_WORDS = lazy_pattern(r"(?:[^\W_]|[ ,.;!?'’()])*")
# What could be emphasis or an escape, and the places where such a mark is neither.
_MARK = lazy_pattern(
    r"`[^`\n]*`|\]\([^\[()\n]*\)|<[^<>\n]*>|:[\w-]+:|\\[-+*_`\[\]<>~#|&n]|([*_~\\])"
)
_TYPED_EMPHASIS = lazy_pattern(r"[^*_~]?[*_~]+[^*_~]?")
_SIGN_OF_A_NUMBER = lazy_pattern(r"(?m)^[-+*](?= +\d)")
_TAG_OF = {"underline": "u"}


def styled_runs(text: str) -> Iterator[tuple[str, str]]:
    """Each stretch of a value that prints as typed, and the names of its styles."""
    if isinstance(text, StyledCell) and text.runs:
        yield from _runs(text, _styles(text, _WHOLE))
    else:
        yield text, ""


def with_emphasis(text: str) -> str:
    """A value as Markdown. Tags are used, since stars cannot start or end just anywhere."""
    if not (isinstance(text, StyledCell) and text.runs):
        return text
    if _PLAIN_WORDS.fullmatch(text):
        return next(_spellings(text))
    # Whether a sign is markup depends on its neighbours, so the parser is asked.
    reading = _reading(text)
    return next((each for each in _spellings(text) if _reading(each) == reading), text)


def _spellings(cell: StyledCell) -> Iterator[str]:
    """Its stars made harmless, then as they are, then with no tag beside any, and last with the
    sign of `- 2 gold` made harmless."""
    styles, structure = _styles(cell, _WHOLE_IN_MARKDOWN), set[int]()
    for part in _STRUCTURE.finditer(cell):
        structure.update(range(*part.span()))

    def tagged(letters: str | list[str]) -> str:
        parts = []
        for words, style in _runs(
            letters, [s * (n not in structure) for n, s in enumerate(styles)]
        ):
            tags = [_TAG_OF.get(name, name) for name in style.split()]
            parts += [*(f"<{t}>" for t in tags), words, *(f"</{t}>" for t in reversed(tags))]
        return cell.reworded("".join(parts))

    letters = [*cell]
    for mark in _MARK.finditer(cell):
        if mark[1] and mark.start() not in structure:
            letters[mark.start()] = f"&#{ord(mark[1])};"
    yield tagged(letters)
    yield tagged(cell)
    for mark in _TYPED_EMPHASIS.finditer(cell):
        styles[mark.start() : mark.end()] = [styles[mark.start()]] * len(mark[0])
    yield tagged(cell)
    for sign in _SIGN_OF_A_NUMBER.finditer(cell):
        letters[sign.start()] = f"&#{ord(sign[0])};"
        structure.discard(sign.start())
    yield tagged(letters)


def _reading(text: str) -> str:
    """Its blocks, words and typed emphasis, without its tags."""
    blocks = parser("cell").parse(protect(with_breaks(text).strip()))
    tokens = (token for block in blocks for token in block.children or [block])
    shown = (token for token in tokens if token.type != "html_inline")
    return "".join(each.content if each.type == "text" else f"\0{each.type}" for each in shown)


def _styles(cell: StyledCell, whole: str) -> list[str]:
    """That of each character."""
    styles = [style for length, style in cell.runs for _ in range(length)]
    for part in re.finditer(whole, cell):
        styles[part.start() : part.end()] = [styles[part.start()]] * len(part[0])
    return styles


def _runs(letters: str | list[str], styles: list[str]) -> Iterator[tuple[str, str]]:
    for style, pairs in groupby(zip(letters, styles, strict=True), key=lambda pair: pair[1]):
        yield "".join(letter for letter, _ in pairs), style
