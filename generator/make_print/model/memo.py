"""Remembers the results of work that would give the same result again."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from make_print.model.diagnostic import Report
from make_print.model.frame import Frame

Value = TypeVar("Value")


class Memo(Generic[Value]):
    """Results by key, up to a number of them. The key must hold all that the work reads.

    Work that reported anything is not remembered. It is done again for each card that needs it,
    so that each card's message names its own cell.
    """

    def __init__(self, most: int, report: Report | None = None) -> None:
        """`report` is the one that the work adds to, if it can report anything."""
        self._most, self._report = most, report or Report()
        # The least recently used comes first.
        self._known: dict[Hashable, Value] = {}
        self._uses = 0

    def get(
        self,
        key: Hashable,
        work: Callable[[], Value],
        may_keep: Callable[[Value], bool] = lambda value: True,
    ) -> Value:
        if (value := self._known.pop(key, None)) is None:
            with self._report.recording() as reported:
                value = work()
            if reported or not may_keep(value):
                return value
        self._known[key] = value
        self._uses += 1
        if len(self._known) > self._most:
            del self._known[next(iter(self._known))]
        return value

    def forget_all(self) -> None:
        self._known.clear()

    def forget_unused(self) -> None:
        """Keeps only what has been asked for since this was last called, if anything has."""
        if self._uses:
            self._known = dict(list(self._known.items())[-self._uses :])
        self._uses = 0


class FrameMemo(Generic[Value]):
    """Results by the very frame that they were made from, which is slow to hash.

    It holds each frame, since the id of one that has been freed is soon another's.
    """

    def __init__(self, most: int) -> None:
        self._memo = Memo[tuple[Frame, Value]](most)

    def get(self, frame: Frame, work: Callable[[Frame], Value]) -> Value:
        return self._memo.get(id(frame), lambda: (frame, work(frame)))[1]
