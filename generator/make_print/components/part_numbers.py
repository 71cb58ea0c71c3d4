"""`part` and `parts`, which tell a template which of a long text's cards it is drawing."""

import re
from collections.abc import Callable, Sequence

from make_print.compose.marks import Printed
from make_print.load.values import Cell
from make_print.model.element import Span

MOST_PARTS = 99
# What a template says if it reads one of them and was given neither.
UNKNOWN = ("unknown name `part`", "unknown name `parts`")


class _Digits(str):
    __slots__ = ()


class _PartNumber(int):
    """It can be told from any other number once it is printed."""

    def __str__(self) -> str:
        return _Digits(int(self))


def part_values(number: int = 1, count: int = 1) -> dict[str, int]:
    """A deck's `values` may take the plain names, so stock faces have their own."""
    names = {"part": _PartNumber(number), "parts": _PartNumber(count)}
    return {**names, **{f"stock_{name}": value for name, value in names.items()}}


def printing_them(values: Sequence[Printed], number: int, count: int) -> Callable[[Span], bool]:
    """Tells whether a span has one of the numbers, or both of them joined."""
    joined = re.compile(rf"(?<!\d)0*{number}\D{{1,6}}0*{count}(?!\d)")

    def is_mark(span: Span) -> bool:
        value = None if span.value is None else values[span.value]
        is_made = isinstance(value, str) and not isinstance(value, Cell) and len(value) < 80
        return is_made and (isinstance(value, _Digits) or bool(joined.search(str(value))))

    return is_mark
