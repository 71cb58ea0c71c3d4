"""Stops a component whose rows would, between them, take far too long."""

from typing import NamedTuple

from make_print.load.settings.schema import Component
from make_print.model.diagnostic import LimitError

_LIMITS = {"tags": 1_500_000, "template steps": 20_000_000}
_MOST_ERRORS = 2000


class Effort(NamedTuple):
    """What some work took."""

    tags: int = 0
    steps: int = 0
    errors: int = 0

    def since(self, earlier: "Effort") -> "Effort":
        return Effort(self[0] - earlier[0], self[1] - earlier[1], self[2] - earlier[2])


class Allowance:
    """Adds up the effort of each row in turn."""

    def __init__(self, component: Component, rows: int) -> None:
        self._component, self._rows = component, rows
        self._spent, self._done = Effort(), 0

    def spend(self, row: Effort) -> bool:
        """Whether to go on. It raises as soon as the work promises to pass a limit."""
        spent, self._done = self._spent, self._done + 1
        self._spent = Effort(spent[0] + row[0], spent[1] + row[1], spent[2] + row[2])
        for used, (what, most) in zip(self._spent, _LIMITS.items(), strict=False):
            if used > most / 100 and used * self._rows / self._done > most:
                name, place = self._component.name, self._component.place
                message = f"`{name}` would take more than the limit of {most:,} {what}"
                raise LimitError(message, "simplify its template, or split it", place)
        return self._spent.errors <= _MOST_ERRORS
