"""The product's own words, which stay English until they are printed."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, Self

PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
THOUSANDS = "{thousands},{units}"
# Puts a `Saying` into a game's language, and leaves any other text as it is.
Translate = Callable[[str], str]


class Saying(str):
    """Its text is the English, as the terminal shows it. `Wording` puts it in a game's language.

    With a `plural`, the value `count` chooses the form. `sense` parts two meanings of one text.
    """

    singular: str
    plural: str
    sense: str
    values: Mapping[str, object]

    def __new__(cls, singular: str, plural: str = "", /, sense: str = "", **values: object) -> Self:
        shown = dict(values)
        if plural and isinstance(count := values["count"], int):
            shown["count"] = f"{count:,}"
        form = plural if plural and values["count"] != 1 else singular
        saying = str.__new__(cls, PLACEHOLDER.sub(lambda name: str(shown[name[1]]), form))
        saying.singular, saying.plural = singular, plural
        saying.sense, saying.values = sense, values
        return saying

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Saying, sense=self.sense, **self.values), (self.singular, self.plural)


def among(text: str, ours: Collection[str], sense: str = "") -> str:
    """A `Saying` if it is one of ours, and otherwise a game's own words."""
    return Saying(str(text), sense=sense) if text in ours else text


def grouped(number: int) -> str:
    """With its thousands apart."""
    if number < 1000:
        return str(number)
    rest, units = divmod(number, 1000)
    return Saying(THOUSANDS, thousands=grouped(rest), units=f"{units:03}")
