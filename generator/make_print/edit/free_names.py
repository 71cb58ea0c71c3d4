"""Names for new files and folders."""

from collections.abc import Callable
from itertools import chain, count


def free_name(stem: str, is_taken: Callable[[str], object], joint: str = "-") -> str:
    """The stem, or else the first of `stem-2`, `stem-3` and so on that is free."""
    names = chain([stem], (f"{stem}{joint}{number}" for number in count(2)))
    return next(name for name in names if not is_taken(name))
