"""Finds where a word may be divided, by Liang's method, with Pyphen's dictionaries.

Pyphen works out every pattern as it loads a dictionary, which is a tenth of a short book's build.
Here a pattern is worked out when a word first matches it.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import compress
from operator import itemgetter
from typing import Any

from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.language import usual_spelling

# The fewest letters before and after a hyphen.
LEFT, RIGHT = 2, 3
_STANDS_FOR = {"en": "en-US", "no": "nb", "no-NO": "nb"}
# A line that has a level, and is neither a comment nor a setting such as LEFTHYPHENMIN.
_PATTERN = lazy_pattern(
    r"\n[ \t]*+(?![%#]|(?:COMPOUND)?(?:LEFT|RIGHT)HYPHENMIN)([^1-9\n]*+[1-9].*)"
)


@cache
def divider_for(language: str) -> Callable[[str], list[int]] | None:
    """It gives the number of letters before each place. None if there is no dictionary."""
    import pyphen

    code = usual_spelling(language)
    name = pyphen.language_fallback(_STANDS_FOR.get(code, code))
    if not name:
        return None
    data = pyphen.LANGUAGES[name].read_bytes()
    encoding = data[: data.index(b"\n")].decode().strip().removeprefix("microsoft-")
    text = "\n".join(_PATTERN.findall(data.decode(encoding)))
    if "/" not in text and "^^" not in text:
        return lru_cache(maxsize=10_000)(_Patterns(text).places)
    # Patterns that change a word's spelling are left to Pyphen, and their places are not used.
    whole: Any = pyphen.Pyphen(lang=name, left=LEFT, right=RIGHT)
    return lambda word: [at for at in whole.positions(word) if not at.data]


@lru_cache(maxsize=64)
def _stretches(length: int, longest: int) -> tuple[list[int], Callable[[str], tuple[str, ...]]]:
    """Where each stretch of a word that a pattern could match starts, and what cuts them out."""
    spans = [
        slice(start, end)
        for start in range(length - 1)
        for end in range(start + 1, min(start + max(longest, 2), length) + 1)
    ]
    return [span.start for span in spans], itemgetter(*spans)


class _Patterns:
    def __init__(self, text: str) -> None:
        # Bytes lose their digits many times faster than text does.
        letters = text.encode().translate(None, b"0123456789").decode().split("\n")
        lines = text.split("\n")
        self._written = dict(zip(map(str.strip, letters), lines, strict=True))
        self._longest, self._reach = max(map(len, self._written)), max(map(len, lines))
        self._levels: dict[str, list[tuple[int, int]]] = {}

    def places(self, word: str) -> list[int]:
        """An odd level between two letters allows a hyphen, and the highest level wins."""
        dotted, written = f".{word.lower()}.", self._written
        # A misprinted pattern, with digits side by side, reaches past its last letter.
        levels = [0] * (len(dotted) + self._reach)
        starts, cut_up = _stretches(len(dotted), self._longest)
        found = cut_up(dotted)
        for start, letters in compress(zip(starts, found, strict=True), map(written.get, found)):
            for offset, level in self._levels.get(letters) or self._read(letters):
                if level > levels[start + offset]:
                    levels[start + offset] = level
        return [at for at in range(LEFT, len(word) - RIGHT + 1) if levels[at + 1] % 2]

    def _read(self, letters: str) -> list[tuple[int, int]]:
        """The pattern's levels, each with the number of letters before it."""
        gaps = re.findall(r"(\d?)\D?", self._written[letters].strip())
        self._levels[letters] = [(at, int(digit)) for at, digit in enumerate(gaps) if digit]
        return self._levels[letters]
