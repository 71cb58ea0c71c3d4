"""A place in a game's own file whose words come from a translation.

It equals the plain place, so that secrecy, pictures and links work from the game's own files.
Only a message is sent on to the translation.
"""

from collections.abc import Sequence
from typing import NamedTuple

from make_print.model.diagnostic import Place
from make_print.model.lazy_pattern import lazy_pattern

_QUOTED = lazy_pattern("`([^`]+)`|“([^”]+)”")
_CHARACTER = lazy_pattern(r"U\+((?:10|[0-9A-F])?[0-9A-F]{4})")


class Rewording(NamedTuple):
    source: str
    text: str
    # In the PO file.
    place: Place
    kind: str
    # It is an attribute or the like, which is at fault only if a message quotes it.
    is_aside: bool = False


class TranslatedPlace(Place):
    wordings: tuple[Rewording, ...] = ()

    @classmethod
    def of(cls, place: Place, wordings: Sequence[Rewording]) -> Place:
        if not wordings:
            return place
        made = cls(*place)
        made.wordings = tuple(wordings)
        return made

    def blamed_for(self, message: str) -> Place:
        """The translation that the message quotes, or else the longest."""
        quoted = [(a or b).casefold().strip("…") for a, b in _QUOTED.findall(message)]
        quoted += (chr(int(code, 16)).casefold() for code in _CHARACTER.findall(message))

        def blame(wording: Rewording) -> tuple[int, bool, int]:
            text = wording.text.casefold()
            return sum(words in text for words in quoted), not wording.is_aside, len(text)

        worst = max(self.wordings, key=blame, default=None)
        return worst.place if worst and any(blame(worst)[:2]) else Place(*self)


def wordings_at(place: Place | None) -> tuple[Rewording, ...]:
    return place.wordings if isinstance(place, TranslatedPlace) else ()
