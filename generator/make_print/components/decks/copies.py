"""How many copies each row has, and `this_copy`, with which a template numbers them."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import accumulate

from make_print.components.rows import Row
from make_print.load.data.columns import copies_in
from make_print.load.data.values import LazyRecord, Record
from make_print.model.diagnostic import ContentError, LimitError

# Each is laid out by itself, and a row's cards are held together until the last is made.
_MOST_NUMBERED = 2000


class CopyNumbers:
    """A row's copies are one card, printed several times, unless its template tells them apart."""

    def __init__(self, rows: Sequence[Row], count_field: str) -> None:
        self._rows, self._field = rows, count_field
        self._numbered: set[int] = set()

    def count(self, number: int) -> int:
        return copies_in(self._rows[number].record.fields.get(self._field))

    def this_copy(self, number: int, copy: int, is_trial: bool) -> Record:
        """A `copy` of 0 is the first. A trial may be made for another row's sake."""

        def record() -> Record:
            if not is_trial:
                self._numbered.add(number)
            before, after = self._starts[number : number + 2]
            own = max(copy, 1)
            facts = {"number": own, "count": after - before, "index": before + own}
            facts["total"] = self._starts[-1]
            return Record.of(None, **facts)

        return LazyRecord(record)

    def different(self, number: int) -> int:
        """How many cards of their own a row's copies are, once its first has been made; or 0."""
        if number not in self._numbered:
            return 0
        if (count := self._starts[number + 1] - self._starts[number]) > _MOST_NUMBERED:
            message = f"{count:,} numbered copies of one row pass the limit of {_MOST_NUMBERED:,}"
            hint = "share them among several rows, and print `this_copy.index`"
            raise LimitError(message, hint, self._rows[number].record.place)
        return count

    @cached_property
    def _starts(self) -> list[int]:
        counts = [1] * len(self._rows)
        for number in range(len(counts)):
            # A count that cannot be read is reported when the deck is gathered.
            with suppress(ContentError):
                counts[number] = self.count(number)
        return [0, *accumulate(counts)]
