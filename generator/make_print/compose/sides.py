"""Markdown's ways to ask for a left-hand or right-hand page, or for a pair that face."""

import re
from typing import TYPE_CHECKING

from make_print.model.breaks import PAIR_END, PAIR_START, PAIRED_HEADING, SIDES
from make_print.model.diagnostic import Diagnostic, Place, Report
from make_print.model.element import Break, Element
from make_print.model.style import PLAIN, TextStyle

if TYPE_CHECKING:
    from markdown_it.rules_block import StateBlock

FACING = "facing"
_STARTS = ("page", *SIDES, "run-on")
_OTHER_WORDS = {"verso": "left", "even": "left", "recto": "right", "odd": "right"}
_OPENING = re.compile(rf"(:{{3,}})(\s*{FACING}(?:\s.*)?)")
_FENCE = re.compile(r"(:{3,})\s*(\S?).*|(`{3,}|~{3,}).*")


def typed_break(command: str, style: TextStyle, place: Place | None, report: Report) -> Break:
    """For `\\column`, `\\page` and `\\page left`."""
    name, *rest = command.lower().split()
    to = rest[0] if rest else "column" if name == "\\column" else "page"
    if rest and to not in SIDES:
        hint = f"write `\\page {_meant(to)}`" if _meant(to) else "write `\\page left` or `right`"
        report.warn(f"`{to}` is not a side, so this break goes to the next page", place, hint)
        to = "page"
    return Break(PLAIN, style, place, to)


def facing_pair(blocks: list[Element], style: TextStyle, place: Place | None) -> list[Element]:
    """The blocks stay among their neighbours, so that they float and span as those do."""
    return [Break(PLAIN, style, place, PAIR_START), *blocks, Break(PLAIN, style, place, PAIR_END)]


def started(
    blocks: list[Element], options: dict[str, str], opens: bool, report: Report
) -> list[Element]:
    """A heading's blocks, after the break that its own `start` or `.facing` asks for."""
    to = options.get("start", "").lower()
    if not blocks or not (to or FACING in options):
        return blocks
    first = blocks[0]
    if to and to not in _STARTS:
        # Any other value is the opener's own affair, as `chapter.start`.
        if meant := _meant(to):
            message = f"`start={to}` does not choose the page that this starts on"
            report.add(Diagnostic("note", message, first.place, f"write `start={meant}`"))
        to = ""
    if options.get(FACING, "false").lower() not in ("false", "no"):
        if to not in ("", "left", "page"):
            message = f"`start={to}` has no effect, since a facing pair starts on a left-hand page"
            report.warn(message, first.place, "remove it, or `.facing`")
        to = PAIRED_HEADING
    if not to:
        return blocks
    if not isinstance(first, Break):
        new = [] if to == "run-on" else [Break(PLAIN, first.style, first.place, to, opens=opens)]
        return [*new, *blocks]
    first.to = "page" if to == "run-on" else to
    return blocks[1:] if to == "run-on" and not (first.folio or first.is_bare) else blocks


def _meant(word: str) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word[:20], [*_STARTS, *_OTHER_WORDS], n=1, cutoff=0.7)
    return _OTHER_WORDS.get(close[0], close[0]) if close else ""


def facing_rule(state: "StateBlock", line: int, last: int, silent: bool) -> bool:
    """As the rule for any box, but the boxes within it may have as many colons as it has."""
    start = state.bMarks[line] + state.tShift[line]
    opening = _OPENING.fullmatch(state.src, start, state.eMarks[line])
    end = opening and not state.is_code_block(line) and _closing(state, line, last, opening[1])
    if not (opening and end):
        return False
    outer = (state.parentType, state.lineMax)
    state.parentType, state.lineMax = "container", end
    token = state.push("container_box_open", "div", 1)
    token.info, token.map = opening[2], [line, end]
    state.md.block.tokenize(state, line + 1, end)
    state.push("container_box_close", "div", -1)
    (state.parentType, state.lineMax), state.line = outer, end + 1
    return True


def _closing(state: "StateBlock", line: int, last: int, colons: str) -> int:
    """The line that ends the box, or 0."""
    boxes, code = [colons], ""
    for at in range(line + 1, last):
        fence = _FENCE.fullmatch(state.src, state.bMarks[at] + state.tShift[at], state.eMarks[at])
        if not state.isEmpty(at) and state.sCount[at] < state.blkIndent:
            break
        if not fence:
            continue
        if fence[3] or code:
            code = "" if code and fence[0].startswith(code) else code or fence[3]
        elif fence[2]:
            boxes.append(fence[1])
        elif len(fence[1]) >= len(boxes[-1]):
            # A longer line of colons closes its own box, and all that are open within that.
            while boxes.pop() != fence[1] and fence[1] in boxes:
                pass
            if not boxes:
                return at
    return 0
