"""What one card must learn from the rest of its deck: the sizes that `same-size` holds, and
whether an attribute that does nothing on it does something on another."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import TYPE_CHECKING

from make_print.components.decks.allowance import Allowance
from make_print.layout.shaped.ties import Idle, SizeKey, Ties
from make_print.model.diagnostic import Diagnostic

if TYPE_CHECKING:
    from make_print.components.decks.face import Face, FaceMaker

_NOISE = 1e-5


class DeckTies:
    """Each process works these out from the same rows, when it first meets a card that asks."""

    def __init__(self, faces: "FaceMaker") -> None:
        self._faces = faces
        self.held: dict[SizeKey, float] = {}
        self._has_measured = self._is_looking = False
        # What the rows so far use, and those that have not been looked at.
        self._used: set[Idle] = set()
        self._unseen = iter(range(len(faces.rows)))

    def learns_from(self, ties: Ties) -> bool:
        """Whether a face must be made again, now that the deck's sizes are known."""
        if not ties.taken or self._has_measured or self._is_looking:
            return False
        with self._looking():
            self._measure()
        self._has_measured = True
        return True

    def warnings(self, ties: Ties) -> list[Diagnostic]:
        """For the face's idle attributes, less those that some other card has a use for."""
        if self._is_looking:
            return []
        return [fault for idle, fault in ties.idle.items() if not self._is_used(idle)]

    def _measure(self) -> None:
        """Goes round the deck until every row in turn has fitted at the same sizes.

        One pass would not do: text that goes round something may fit at one size and not at a
        smaller. The fullest rows come first, so it seldom takes much more.
        """
        faces, agreed = self._faces, 0
        order = sorted(range(len(faces.rows)), key=lambda n: -faces.parts.bulk(faces.rows[n]))
        allowance = Allowance(faces.deck, len(order))
        for number in cycle(order):
            before, held = faces.typesetter.effort, dict(self.held)
            for ties in self._of_row(number):
                for key, size in ties.taken.items():
                    if key not in held or size < held[key] - _NOISE:
                        held[key] = size
            is_smaller = any(held[key] < size for key, size in self.held.items())
            # A new key binds no row that came before, unless it is a name that they share.
            is_new = any(isinstance(key, str) for key in held.keys() - self.held.keys())
            self.held, agreed = held, 0 if is_smaller or is_new else agreed + 1
            if not allowance.spend(faces.typesetter.effort.since(before)) or agreed == len(order):
                return

    def _is_used(self, idle: Idle) -> bool:
        # With no sizes held, so that the answer is the same whether or not they are known yet.
        held, self.held = self.held, {}
        with self._looking():
            while idle not in self._used and (number := next(self._unseen, None)) is not None:
                self._used.update(*(ties.used for ties in self._of_row(number)))
        self.held = held
        return idle in self._used

    @contextmanager
    def _looking(self) -> Iterator[None]:
        """The work is no one card's, so it does not count against the card that asked."""
        self._is_looking = True
        try:
            with self._faces.typesetter.off_the_clock():
                yield
        finally:
            self._is_looking = False

    def _of_row(self, number: int) -> list[Ties]:
        faces = self._of_copy(number, 0)
        for copy in range(2, self._faces.copies.different(number) + 1):
            faces += self._of_copy(number, copy)
        return [face.ties for face in faces if face and face.ties]

    def _of_copy(self, number: int, copy: int) -> "list[Face | None]":
        # Imported here, since it is built on the faces that ask this.
        from make_print.components.decks.cards import sides_of

        return [face for pair in sides_of(self._faces, number, copy) for face in pair]
