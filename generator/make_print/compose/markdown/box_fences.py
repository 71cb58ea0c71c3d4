"""Lets a `:::` box stand in another whose fence is no longer than its own."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.quick_dataclass import dataclass

if TYPE_CHECKING:
    from markdown_it.rules_core import StateCore

_FENCE = lazy_pattern(r"([ \t>]*+)(?:[-+*] ++|\d++[.)] ++)?(:{3,}+|`{3,}+|~{3,}+)[ \t]*+(.*)")
# Beyond Markdown's own limit on nesting, a longer fence would only cost memory.
_DEEPEST = 100


@dataclass
class _OpenBox:
    line: int
    length: int
    # That of the longest fence within it.
    inner: int = 0


def lengthen_outer_fences(state: "StateCore") -> None:
    """The parser ends a box at the first fence that is long enough, even an inner box's.

    Only a box that has an end of its own is changed, so one fence can still end several.
    """
    if state.inlineMode or state.src.count(":::") < 4:
        return
    lines = state.src.split("\n")
    has_code = "code" in state.md.block.ruler.get_active_rules()
    by_quotation: dict[int, list[_OpenBox]] = {}
    for number, depth, length, opens in _fences(lines, has_code):
        opened = by_quotation.setdefault(depth, [])
        if opens:
            opened.append(_OpenBox(number, length))
        elif box := _closed(opened, length):
            if box.length == length <= box.inner < _DEEPEST:
                length = box.inner + 1
                for at in (box.line, number):
                    lines[at] = re.sub(":+", ":" * length, lines[at], count=1)
            if opened:
                opened[-1].inner = max(opened[-1].inner, length)
    state.src = "\n".join(lines)


def _fences(lines: list[str], has_code: bool) -> Iterator[tuple[int, int, int, bool]]:
    """Outside code: each one's line, depth of quotation and length, and whether it opens a box."""
    code = ""
    for number, line in enumerate(lines):
        if not (found := _FENCE.fullmatch(line)):
            continue
        lead, fence, words = found.groups()
        if code:
            code = "" if fence.startswith(code) and not words else code
        elif fence[0] != ":":
            code = "" if "`" in words else fence
        elif not (has_code and lead.expandtabs(4).startswith("    ")):
            yield number, lead.count(">"), len(fence), bool(words)


def _closed(opened: list[_OpenBox], length: int) -> _OpenBox | None:
    """Takes off the box that began with such a fence, and any shorter within it; or the last."""
    for at in reversed(range(max(len(opened) - _DEEPEST, 0), len(opened))):
        if opened[at].length > length:
            break
        if opened[at].length == length:
            del opened[at + 1 :]
            break
    return opened.pop() if opened and opened[-1].length <= length else None
