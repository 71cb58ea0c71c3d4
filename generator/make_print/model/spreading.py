"""How a stage asks for work to be spread over the cores, which only a run knows how to do."""

from collections.abc import Callable, Generator
from typing import Protocol, TypeVar

Result = TypeVar("Result")


class Spread(Protocol):
    def __call__(
        self, work: Callable[[int], Result], count: int, weight: int, /
    ) -> Generator[Result, None, None]:
        """`work` for each number below `count`, in order, each done here or in a forked process.

        Each piece takes about as long as laying out `weight` cards.
        """
