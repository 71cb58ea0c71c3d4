"""Makes a bold first row under a blank header row the header, as its author meant it to be.

Markdown has no table without a header row, so people leave that blank and embolden the next.
"""

from dataclasses import replace
from typing import TYPE_CHECKING

from make_print.compose.markdown.token_blocks import cells_of
from make_print.compose.marks import STAMP
from make_print.compose.tags import Tag
from make_print.model.lazy_pattern import lazy_pattern

if TYPE_CHECKING:
    from markdown_it.token import Token

_BLANK, _BOLD, _PLAIN = "blank", "bold", "plain"
_BOLD_SOURCE = lazy_pattern(r"(?is)(\*\*|__)(?:(?!\1).)+\1|<(b|strong)>(?:(?!</\2>).)+</\2>")
_SHOWN = ("image", "code_inline", "footnote_ref")


def with_bold_header(table: "list[Token]") -> "list[Token]":
    """`table` is the tokens after the one that opens it."""
    rows = cells_of(table)[:3]
    if not _has_bold_header([[_weight_of(cell) for cell in cells] for _, cells in rows]):
        return table
    start, cells = rows[1]
    table[start].meta["is_header"] = True
    for cell in cells:
        cell[0].tag = "th"
    return table[start:]


def tags_with_bold_header(rows: list[Tag]) -> list[Tag]:
    """For the layout tag, whose cells are still Markdown, and may be blank to be written in."""
    if not rows or any(cell.name != "th" for cell in rows[0].children):
        return rows
    if not _has_bold_header([[_weight_in(cell.text) for cell in row.children] for row in rows[:3]]):
        return rows
    cells = [replace(cell, name="th") if cell.name == "td" else cell for cell in rows[1].children]
    return [replace(rows[1], children=cells), *rows[2:]]


def _has_bold_header(rows: list[list[str]]) -> bool:
    """Not if the row below is as bold, as it is where each row starts with a label."""
    if len(rows) < 3 or set(rows[0]) != {_BLANK} or set(rows[1]) - {_BLANK} != {_BOLD}:
        return False
    return any(above == _BOLD != below for above, below in zip(*rows[1:], strict=False))


def _weight_of(cell: "list[Token]") -> str:
    weights, depth = set(), 0
    for token in cell:
        if token.type in ("layout", "fence", "hr"):
            weights.add(_PLAIN)
        for child in token.children or ():
            if child.tag == "strong":
                depth += child.nesting
            elif child.type == "html_inline" and child.meta["tag"].name in ("b", "strong"):
                depth += -1 if child.content.startswith("</") else 1
            elif child.type in _SHOWN or (child.type == "text" and child.content.strip()):
                weights.add(_BOLD if depth > 0 else _PLAIN)
    return _PLAIN if _PLAIN in weights else _BOLD if weights else _BLANK


def _weight_in(source: str) -> str:
    text = STAMP.sub("", source).replace("&nbsp;", "").strip()
    return _BLANK if not text else _PLAIN if _BOLD_SOURCE.sub("", text).strip() else _BOLD
