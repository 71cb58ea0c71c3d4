"""Tells a template the size of one of its boxes, which only layout knows."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import field

from make_print.compose.templating.conversions import as_text
from make_print.compose.templating.template_faults import millimetres, running_lines, written_at
from make_print.load.data.values import Record
from make_print.model.diagnostic import ContentError
from make_print.model.length import MM, Size
from make_print.model.quick_dataclass import dataclass


@dataclass
class Measurements:
    """Of one template for one row. A box is known by the calls that lead to it."""

    known: dict[Hashable, Size] = field(default_factory=dict)
    # Those that the last run asked for in vain, by the `id` that each was told to take.
    wanted: dict[str, Hashable] = field(default_factory=dict)


class BoxSizes:
    def __init__(self) -> None:
        self._measurements: Measurements | None = None
        self._calls = Counter[Hashable]()

    @contextmanager
    def answering(self, measurements: Measurements) -> Iterator[None]:
        """For one run of a template."""
        measurements.wanted.clear()
        self._measurements, self._calls = measurements, Counter()
        try:
            yield
        finally:
            self._measurements = None

    def measure_box(self, width: object = "", height: object = "") -> Record:
        """Its `width` and `height`; or an `id` to give the box, and the template runs again."""
        if all(as_text(side).strip() and "%" not in as_text(side) for side in (width, height)):
            return Record.of(id="", width=millimetres(width), height=millimetres(height))
        if (measurements := self._measurements) is None:
            message = "a box can be measured only in the `template` of a mat or sheet"
            hint = 'use a `kind: mat`, or give both lengths, like width="50mm", height="40mm"'
            raise ContentError(message, hint, written_at())
        lines = tuple(running_lines())
        self._calls[lines] += 1
        key = (lines, self._calls[lines])
        if size := measurements.known.get(key):
            return Record.of(id="", width=size.width / MM, height=size.height / MM)
        name = f"box-to-measure-{len(measurements.wanted)}"
        measurements.wanted[name] = key
        return Record.of(id=name, width=0.0, height=0.0)
