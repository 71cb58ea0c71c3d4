"""One row can give several different cards: numbered copies, and the parts of a long text."""

from typing import NamedTuple


class Variant(NamedTuple):
    """Which of its row's cards this is."""

    # From 1 if the row's copies differ, when each is a card of its own. Otherwise 0.
    copy: int = 0
    # Its place among the cards that one text runs over.
    part: int = 1
    parts: int = 1

    def identity(self, of_row: str) -> str:
        """The first keeps the row's own, so that its files keep their names as the row grows."""
        copy = f"-copy-{self.copy}" if self.copy > 1 else ""
        return of_row + copy + (f"-part-{self.part}" if self.part > 1 else "")


ONLY = Variant()
