"""Finds a game's keywords in running text."""

import re
from collections.abc import Iterator, Sequence

from make_print.load.schema import Keyword


class Keywords:
    """Each matches as a whole word, as typed or with a capital to start a sentence."""

    def __init__(self, keywords: Sequence[Keyword]) -> None:
        self._by_form = {
            spelling: keyword
            for keyword in keywords
            for form in (keyword.name, *keyword.forms)
            for spelling in (str(form), form[:1].upper() + form[1:])
            if spelling
        }
        forms = "|".join(map(re.escape, sorted(self._by_form, key=len, reverse=True)))
        # Not between colons, where it would be an icon's name.
        self._pattern = re.compile(rf"(?<![\w:])({forms})(?!\w)")

    def __bool__(self) -> bool:
        return bool(self._by_form)

    def name_for(self, form: str) -> str:
        """The keyword that has this spelling, or else the words as they are."""
        keyword = self._by_form.get(form)
        return keyword.name if keyword else form

    def split(self, text: str) -> Iterator[tuple[str, Keyword | None]]:
        for index, part in enumerate(self._pattern.split(text)):
            if part:
                yield part, self._by_form[part] if index % 2 else None
