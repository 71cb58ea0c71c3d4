"""Leads from what is printed back to where it was written."""

from typing import NamedTuple

from make_print.model.diagnostic import Place


class Origin(NamedTuple):
    """Where some text is being read from: a tag or a line, and perhaps a value printed there.

    Elements keep `place` and the value's number, never the cell's own place. So two cards that
    print the same can share them, and each still names its own cell.
    """

    place: Place | None
    value: int | None = None
