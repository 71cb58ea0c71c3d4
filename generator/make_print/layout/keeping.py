"""Keeps a block in one column if it fits one."""

from itertools import takewhile

from make_print.layout.slices import Slice, height_of
from make_print.model.length import Size

# As shares of the page: what a chapter's title leaves of a column, and the widest of several.
_UNDER_A_TITLE, _WIDEST_COLUMN = 0.75, 0.5


def keep_whole(parts: list[Slice], above: list[Slice], page: Size) -> None:
    """One that is too tall, with the headings above it, breaks where any text would."""
    held = list(takewhile(lambda part: part.sticky, reversed(above)))
    # What opens a run of columns may lie under a title, which it must not leave alone on a page.
    in_columns = all(panel.width <= page.width * _WIDEST_COLUMN for panel in parts[0].panels)
    room = page.height * (_UNDER_A_TITLE if in_columns and len(held) == len(above) else 1.0)
    if height_of([*reversed(held), *parts]) <= room:
        for part in parts[:-1]:
            part.sticky = True
