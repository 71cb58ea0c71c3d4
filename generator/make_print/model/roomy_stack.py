"""Keeps deep calls from asking the system for memory again and again.

Python holds its calls in blocks of 16 kB, and gives a block back as soon as its first call returns.
Layout goes up and down across such an edge dozens of times for each card or paragraph.
"""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])
# A block's size is a power of two, so one that just fails to hold this is left half empty.
_SLOTS = 2**15


def with_roomy_stack(function: Function) -> Function:
    """It claims a block so large that all which it calls fits in the rest."""
    function.__code__ = function.__code__.replace(co_stacksize=_SLOTS)
    return function
