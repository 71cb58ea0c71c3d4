"""Lets a `:::` box stand in another whose fence is no longer than its own."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it.rules_core import StateCore

_FENCE = re.compile(r"([ \t>]*+)(:{3,}+|`{3,}+|~{3,}+)[ \t]*+(.*)")
# Beyond Markdown's own limit on nesting, a longer fence would only cost memory.
_DEEPEST = 100


def lengthen_outer_fences(state: "StateCore") -> None:
    """The parser ends a box at the first fence that is long enough, even an inner box's.

    Only a box that has an end of its own is changed, so one fence can still end several.
    """
    if state.inlineMode or state.src.count(":::") < 4:
        return
    lines, code = state.src.split("\n"), ""
    # Each open box's line, the length of its fence, and that of the longest fence within it.
    opened: list[tuple[int, int, int]] = []
    for number, line in enumerate(lines):
        if not (found := _FENCE.fullmatch(line)):
            continue
        _, fence, words = found.groups()
        if code:
            code = "" if fence.startswith(code) and not words else code
        elif fence[0] != ":":
            code = "" if "`" in words else fence
        elif words:
            opened.append((number, len(fence), 0))
        else:
            while len(opened) > 1 and opened[-1][1] != len(fence) >= opened[-2][1]:
                opened.pop()
            if not opened or opened[-1][1] > len(fence):
                continue
            start, length, inner = opened.pop()
            if length <= inner < _DEEPEST:
                length = inner + 1
                for at in (start, number):
                    lines[at] = re.sub(":+", ":" * length, lines[at], count=1)
            if opened:
                opened[-1] = (*opened[-1][:2], max(opened[-1][2], length))
    state.src = "\n".join(lines)
