"""Values with many fields, which are made often and never changed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

Class = TypeVar("Class", bound=type)


@dataclass_transform(frozen_default=True, eq_default=False)
def unchanging(*, slots: bool) -> Callable[[Class], Class]:
    """A dataclass that compares by identity, and that mypy holds to be frozen.

    One that is frozen at run time too takes several times as long to make.
    """
    return dataclass(slots=slots, eq=False)  # type: ignore[return-value]
