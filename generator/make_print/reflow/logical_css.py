"""A style sheet whose left and right are the start and end of a line, whichever way that runs."""

import re

_ENDS = {"left": "start", "right": "end"}
_FOUR_SIDES = re.compile(r"(?<![\w-])(margin|padding): ([^\s;}]+) ([^\s;}]+) ([^\s;}]+) ([^\s;}]+)")
_ONE_SIDE = re.compile(r"(?<![\w-])(margin|padding|border)-(left|right):")
_KEYWORD = re.compile(r"(?<![\w-])(text-align|float|clear): (left|right)")
_OTHER = {"left": "right", "right": "left"}


def as_logical(sheet: str, is_rtl: bool) -> str:
    """`is_rtl` is the way that most of it runs, for the many readers that float only to a side."""

    def keyword(found: re.Match[str]) -> str:
        name, side = found[1], found[2]
        if name == "text-align":
            return f"{name}: {_ENDS[side]}"
        return f"{name}: {_OTHER[side] if is_rtl else side}; {name}: inline-{_ENDS[side]}"

    def four_sides(found: re.Match[str]) -> str:
        name, top, right, bottom, left = found.groups()
        if left == right:
            return found[0]
        ends = f"{name}-inline-start: {left}; {name}-inline-end: {right}"
        return f"{name}: {top} 0 {bottom}; {ends}"

    sheet = _ONE_SIDE.sub(lambda found: f"{found[1]}-inline-{_ENDS[found[2]]}:", sheet)
    return _KEYWORD.sub(keyword, _FOUR_SIDES.sub(four_sides, sheet))
