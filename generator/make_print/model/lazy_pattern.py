"""Regular expressions that are compiled when first used, since most runs need few of them."""

import re
from typing import Any, cast


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        """Python asks only once for each name, so later calls cost nothing more."""
        found = vars(self)[name] = getattr(re.compile(self.pattern, self._flags), name)
        return found


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Use its methods. The functions of `re` do not take it in place of a pattern."""
    return cast("re.Pattern[str]", _LazyPattern(source, flags))
