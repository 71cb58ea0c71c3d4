"""The emphasis, links and tags that are open at one point of a paragraph."""

from collections.abc import Callable
from typing import NamedTuple

from make_print.compose.cascade import Scope

Restyle = Callable[[Scope], Scope]
# Any that open within this many others are ignored, which keeps closing one cheap.
_DEEPEST = 30


class _OpenStyle(NamedTuple):
    name: str
    restyle: Restyle
    outer: Scope


class OpenStyles:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self._open: list[_OpenStyle] = []

    def open(self, name: str, restyle: Restyle) -> None:
        if len(self._open) < _DEEPEST:
            self._open.append(_OpenStyle(name, restyle, self.scope))
            self.scope = restyle(self.scope)

    def close(self, name: str) -> None:
        """Those opened since stay open, as in `<b>one <i>two</b> three</i>`."""
        for index in reversed(range(len(self._open))):
            if self._open[index].name == name:
                closed, *later = self._open[index:]
                del self._open[index:]
                self.scope = closed.outer
                for each in later:
                    self.open(each.name, each.restyle)
                return
