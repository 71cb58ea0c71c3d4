"""Finds the blocks within a flat list of Markdown's tokens."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it.token import Token


def rest_of_block(tokens: "Iterator[Token]") -> "list[Token]":
    """Takes all up to the token that closes the block now open, and that one too."""
    taken, depth = [], 0
    for token in tokens:
        taken.append(token)
        if (depth := depth + token.nesting) < 0:
            break
    return taken


def blocks_in(tokens: "Iterable[Token]") -> "list[list[Token]]":
    """Each outermost block's tokens."""
    rest = iter(tokens)
    return [[token, *(rest_of_block(rest) if token.nesting > 0 else ())] for token in rest]


def cells_of(table: "list[Token]") -> "list[tuple[int, list[list[Token]]]]":
    """Where each row starts among the tokens within a table, and each of its cells' tokens."""
    rows, at = [], 0
    while at < len(table):
        row = []
        if table[at].type == "tr_open":
            row = rest_of_block(table[each] for each in range(at + 1, len(table)))
            rows.append((at, blocks_in(row[:-1])))
        at += 1 + len(row)
    return rows
