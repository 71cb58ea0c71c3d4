"""Makes and takes apart runs of Markdown's tokens."""

import re
from collections.abc import Sequence

from markdown_it.token import Token

# One block's tokens, from its opening to its closing.
Block = list[Token]
_BOLD_START = re.compile(r"(\*\*|__)(?![*_\s])(.+?)(?<![*_\s])\1(?![*_])|<(b|strong)>(.+?)</\3>")


def joined(blocks: Sequence[Block]) -> Block:
    return [token for block in blocks for token in block]


def words_of(block: Block) -> str:
    """A paragraph's Markdown; blank for any other block."""
    return block[1].content if block[0].type == "paragraph_open" else ""


def paragraph(words: str, line: int, style: str = "") -> Block:
    inline = Token("inline", "", 0, content=words, meta={"style": style} if style else {})
    opening = Token("paragraph_open", "p", 1, map=[line, line + 1])
    return [opening, inline, Token("paragraph_close", "p", -1)]


def heading(words: str, line: int, level: int, **meta: object) -> Block:
    tag = f"h{min(level, 6)}"
    opening = Token("heading_open", tag, 1, map=[line, line + 1])
    return [
        opening,
        Token("inline", "", 0, content=words, meta=meta),
        Token("heading_close", tag, -1),
    ]


def boxed(style: str, blocks: Sequence[Block]) -> Block:
    opening = Token("container_box_open", "div", 1, info=style)
    return [opening, *joined(blocks), Token("container_box_close", "div", -1)] if blocks else []


def line_of(block: Block) -> int:
    return block[0].map[0] if block[0].map else 0


def span(style: str, words: str) -> str:
    return f'<span style="{style}">{words}</span>'


def label(style: str, words: str, rest: str) -> str:
    """A word space alone would not set it off from the figures that follow."""
    gap = (
        span("stock-stat-gap", " ") if rest.startswith(" ") and not rest.startswith("  \n") else ""
    )
    return span(style, words) + gap + (rest.lstrip(" ") if gap else rest)


def bold_start(words: str) -> tuple[str, str] | None:
    """The bold words that start a line, and the rest of it."""
    found = _BOLD_START.match(words)
    return found and (found[2] or found[4], words[found.end() :])
