"""Finds a game's keywords in running text."""

import re
from collections.abc import Iterator, Sequence

from make_print.load.settings.schema import Keyword
from make_print.model.writing.capitals import capitalized
from make_print.model.writing.language import han_form
from make_print.model.writing.scripts import is_east_asian

_UNSPACED, _HANGUL = "\u3005-\u9fff\U00020000-\U0003ffff", "\uac00-\ud7a3"


class Keywords:
    """Each matches as a whole word, as typed or with a capital to start a sentence."""

    def __init__(self, keywords: Sequence[Keyword], language: str) -> None:
        self._by_form = {
            spelling: keyword
            for keyword in keywords
            for typed in (keyword.name, *keyword.forms)
            for form in (str(typed), typed.replace("'", "’"))
            for spelling in (form, capitalized(form, language))
            if spelling
        }
        forms = "|".join(map(re.escape, sorted(self._by_form, key=len, reverse=True)))
        # Not between colons, where it would be an icon's name.
        self._pattern = re.compile(rf"(?<![\w:])({forms})(?!\w)")
        if han_form(language) or any(map(is_east_asian, forms)):
            # No space parts these words from the next, or a Korean one from its ending.
            first, last = rf"[^\W{_UNSPACED}]", rf"[^\W{_UNSPACED}{_HANGUL}]"
            start, end = rf"(?:(?<!{first})|(?!{first}))", rf"(?:(?<!{last})|(?!{last}))"
            self._pattern = re.compile(rf"(?:(?<!:)|(?![ -~])){start}({forms}){end}")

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
