"""Which characters run from the right, and which of them join."""

import unicodedata

from make_print.model.lazy_pattern import lazy_pattern

_JOINED = "\u0600-\u077f\u07ca-\u07ff\u0840-\u08ff\ufb50-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc"
_JOINED += "\U00010d00-\U00010d3f\U0001e900-\U0001e95f"
_SCRIPTS = "\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc"
_SCRIPTS += "\U00010800-\U00010fff\U0001e800-\U0001efff"
# The marks, embeddings, overrides and isolates, which steer the order and print nothing.
CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
RIGHT_TO_LEFT = lazy_pattern(f"[{_SCRIPTS}]")
# Arabic, and the other scripts whose letters are written joined.
JOINED = lazy_pattern(f"[{_JOINED}]")
_DIRECTED = lazy_pattern(f"[{_SCRIPTS}{CONTROLS}]")


def is_directed(text: str) -> bool:
    """Whether anything in it could change the order of a line that runs from the left."""
    return not text.isascii() and _DIRECTED.search(text) is not None


def meeting(one: str, other: str) -> tuple[str, str]:
    """The last letter of one text and the first of the next, if they might join. Else blanks."""
    last = next((c for c in reversed(one) if not unicodedata.combining(c)), "")
    first = next((c for c in other if not unicodedata.combining(c)), "")
    is_joined = all(c == "\u200d" or (c.isalpha() and JOINED.match(c)) for c in (last, first))
    return (last, first) if is_joined else ("", "")


def stands_alone(letter: str, is_rtl: bool) -> bool:
    """Whether it can be a drop capital: it joins no other, and its word starts where lines do."""
    return bool(RIGHT_TO_LEFT.match(letter)) == is_rtl and not JOINED.match(letter)


def isolated(parts: list[str]) -> list[str]:
    """Texts for one line, such that each keeps its own figures and stops, whichever way it runs."""
    return [f"\u2068{part}\u2069" for part in parts] if any(map(is_directed, parts)) else parts
