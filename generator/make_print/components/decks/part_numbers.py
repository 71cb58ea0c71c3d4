"""`part` and `parts`, which tell a template which of a long text's cards it is drawing."""

import re
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from make_print.components.decks.fitting import FirstThatFits
from make_print.compose.context import ComposeContext
from make_print.compose.marks import Marks, Printed
from make_print.compose.templating.conversions import as_text
from make_print.load.data.values import Cell, Record
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Span
from make_print.model.lazy_pattern import lazy_pattern

MOST_PARTS = 99
_MENTION = lazy_pattern(r"""(?<![\w."'/-])parts?\b(?!["'-])|\{[{%]\s*parts?\b""")


class _Digits(str):
    __slots__ = ()


class _Mark(_Digits):
    __slots__ = ()


class _PartNumber(int):
    """It can be told from any other number once it is printed."""

    def __str__(self) -> str:
        return _Digits(int(self))


class _Run(NamedTuple):
    source: str
    values: list[Printed]
    faults: list[Diagnostic]
    fitting: FirstThatFits


class PartRuns:
    """Runs templates. Finding a row's breaks takes several tries, whose runs are mostly alike."""

    def __init__(self, context: ComposeContext) -> None:
        self._context = context
        self._face: Hashable = None
        self._runs: dict[Hashable, _Run] = {}

    def part(
        self,
        template: Cell,
        values: dict[str, Any],
        face: Hashable,
        fitting: FirstThatFits,
        numbers: tuple[int, int],
    ) -> str:
        """`face` stands for the template and the values. `numbers` are `part` and `parts`."""
        context, marks = self._context, self._context.marks
        if face != self._face:
            self._face, self._runs = face, {}
        alike = (fitting.step, *(min(number, 2) for number in numbers), "alike")
        if run := self._runs.get((fitting.step, *numbers)) or self._runs.get(alike):
            marks.values[:] = [_mark(*numbers) if type(v) is _Mark else v for v in run.values]
            fitting.for_deck, fitting.for_card = run.fitting.for_deck, run.fitting.for_card
            for fault in run.faults:
                context.report.add(fault)
            return run.source
        with context.report.recording() as faults:
            source = context.templates.render(template, _values(*numbers) | values, template.place)
        # In doubt, a template counts as reading the numbers.
        is_read = any(_MENTION.search(text) for _, text in marks.sources.values() if "part" in text)
        key = (fitting.step, *numbers) if is_read else alike
        self._runs[key] = _Run(source, [*marks.values], faults, fitting)
        return source


def _mark(number: int, total: int) -> str:
    return _Mark(f"{number}/{total}" if total > 1 else "")


def _values(number: int, total: int) -> dict[str, Any]:
    """A deck's `values` may take the plain names, so stock faces have their own."""
    names = {"part": _PartNumber(number), "parts": _PartNumber(total)}
    return {**names, "stock_is_later": number > 1, "stock_mark": _mark(number, total)}


def printing_them(
    marks: Marks, template: str, row: Record, number: int, total: int
) -> Callable[[Span], bool]:
    """Tells whether a span has one of the numbers, or both of them joined."""
    values, source = marks.values, marks.sources.get(template, ("", ""))[1]
    joined = re.compile(rf"(?<!\d)0*{number}(?:\s?[/⁄|]\s?| [^\W\d]{{2,3}} )0*{total}(?!\d)")
    # The row may have such words of its own, like "1/2 damage".
    may_join = _MENTION.search(source) and not joined.search(as_text(row))

    def is_mark(span: Span) -> bool:
        value = None if span.value is None else values[span.value]
        is_joined = may_join and type(value) is str and joined.search(value)
        return isinstance(value, _Digits) or bool(is_joined)

    return is_mark
