"""Regular expressions that are compiled when first used, since most runs need few of them."""

import re
from typing import Any, AnyStr, cast


class _LazyPattern:
    def __init__(self, source: str | bytes, flags: int) -> None:
        self.pattern, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        """Python asks only once for each name, so later calls cost nothing more."""
        found = vars(self)[name] = getattr(re.compile(self.pattern, self._flags), name)
        return found


def lazy_pattern(source: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Use its methods. The functions of `re` do not take it in place of a pattern."""
    return cast("re.Pattern[AnyStr]", _LazyPattern(source, flags))
