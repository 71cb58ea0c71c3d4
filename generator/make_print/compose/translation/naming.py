"""Finds the macros and `{% set %}` blocks that write a name, such as a colour, and not words."""

import re
from collections.abc import Iterator

from make_print.compose.translation.masking import COMMENT, VALUE, Code, Masked
from make_print.compose.translation.passages import ICON, TAG, covered, worded_in

_OPENING = re.compile(r"\{%[-+]?\s*(?:macro\s+(\w+)|set\s+([\w.]+)\s*[-+]?%\})")
_STRING = re.compile(r""""[^"]*"|'[^']*'""")
_NAME = re.compile(r"(?<![\w.])\w+")


def naming_blocks(masked: Masked) -> Iterator[range]:
    """Those that their own file only compares, or uses in an icon's name or a plain attribute."""
    blocks = [*_blocks(masked)]
    if not blocks:
        return
    unread = covered(TAG, masked.text) | covered(ICON, masked.text)
    for span, _, _ in worded_in(masked, 0, len(masked.text)):
        unread -= {*range(*span)}
    openings = {opening for _, opening, _ in blocks}
    read, named = set[str](), set[str]()
    for code in masked.codes():
        if code.kind != COMMENT and code not in openings:
            is_name = code.start in unread if code.kind == VALUE else code.keyword in ("if", "elif")
            (named if is_name else read).update(_NAME.findall(_STRING.sub("", code.text)))
    for name, opening, closing in blocks:
        if name in named and name not in read:
            yield range(opening.end, closing.start)


def capturing_blocks(masked: Masked) -> list[range]:
    """Every macro and `{% set %}` block."""
    return [range(opening.end, closing.start) for _, opening, closing in _blocks(masked)]


def _blocks(masked: Masked) -> Iterator[tuple[str, Code, Code]]:
    opened: list[tuple[str, Code]] = []
    for code in masked.codes():
        if found := _OPENING.match(code.text):
            opened.append((found[1] or found[2], code))
        elif opened and code.keyword == f"end{opened[-1][1].keyword}":
            yield *opened.pop(), code
