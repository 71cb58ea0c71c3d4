"""Keeps a block in one column if it fits one."""

from itertools import takewhile

from make_print.layout.slices import Slice, height_of


def keep_whole(parts: list[Slice], above: list[Slice], height: float) -> None:
    """One that is too tall, with the headings above it, breaks where any text would."""
    held = list(takewhile(lambda part: part.sticky, reversed(above)))
    if height_of([*reversed(held), *parts]) <= height:
        for part in parts[:-1]:
            part.sticky = True
