"""Puts the product's own words into the language that a game prints in."""

import re
from collections.abc import Mapping
from dataclasses import replace

from make_print.load.data.values import Cell
from make_print.load.game import Game
from make_print.load.translation.product_words import (
    Forms,
    PhraseKey,
    check_translation,
    context_of,
    every_phrase,
    own_table,
    stock_table,
)
from make_print.load.translation.twins import Twinned, printed
from make_print.model.diagnostic import Diagnostic, Listed, Report, Severity, short_path
from make_print.model.writing.language import primary
from make_print.model.writing.saying import PLACEHOLDER, Saying, grouped

_LONGEST_NAMED = 40


class Wording:
    def __init__(self, game: Game, report: Report) -> None:
        self.language, self._report = game.settings.language, report
        self._is_english = primary(self.language) == "en"
        stock = {} if self._is_english else stock_table(self.language)
        self._table: Mapping[PhraseKey, Forms] = stock | own_table(game.catalogue, report)
        # A stored game in such a language has always had English here, and still passes --strict.
        self._severity: Severity = "warning" if game.overlays.language else "note"
        self._source = "FILE" if game.is_lone else short_path(game.folder.base)

    @property
    def lacks_language(self) -> bool:
        """Whether it can say nothing at all in the game's language."""
        return not (self._is_english or self._table)

    def say(self, singular: str, plural: str = "", /, sense: str = "", **values: object) -> str:
        """As `Saying`, but at once."""
        return self.of(Saying(singular, plural, sense, **values))

    def of(self, text: object) -> str:
        """A `Saying` in this language. Any other text is left as it is."""
        if not isinstance(text, Saying):
            return text if isinstance(text, str) else str(text)
        values = dict(text.values)
        count = values.get("count")
        if text.plural and isinstance(count, int):
            values["count"] = grouped(count)
        form = self.form(text.singular, text.plural, text.sense, count)
        return PLACEHOLDER.sub(lambda name: self.of(values[name[1]]), form) if values else form

    @property
    def letters(self) -> set[str]:
        """All that its translations may print, for a font that must be cut down beforehand."""
        return {*"".join(text for forms in self._table.values() for text in forms.texts)}

    def in_prose(self, english: str, signs: str, language: str, sense: str = "") -> str:
        """As `form`, within a text in that language. Where it has no words, signs will do."""
        is_own, is_english = primary(language) == primary(self.language), primary(language) == "en"
        table = self._table if is_own else {} if is_english else stock_table(language)
        forms = table.get((context_of(sense), english))
        return forms.texts[0] if forms else english if is_english else signs

    def form(self, singular: str, plural: str = "", sense: str = "", count: object = None) -> str:
        """The text to print, with its placeholders still in it."""
        key = (context_of(sense), str(singular))
        if forms := self._table.get(key):
            return forms.for_count(abs(count) if isinstance(count, int) else 0)
        english = plural if plural and count != 1 else singular
        if self._is_english and not isinstance(english, Twinned):
            return english
        if key not in every_phrase():
            return self._designers(english)
        if not self._is_english:
            self._name_english(plural or singular)
        return str(english)

    def _designers(self, text: str) -> str:
        """A phrase that is not ours is translated as any quoted text in a game's template is."""
        if isinstance(words := printed(text, self._report), Cell) and isinstance(text, Twinned):
            check_translation(words, text, set())
        return words

    def _name_english(self, english: str) -> None:
        words = PLACEHOLDER.sub("…", english).replace("**", "")
        if not re.search("[A-Za-z]", words):
            return
        if len(words) > _LONGEST_NAMED:
            words = words[:_LONGEST_NAMED].rpartition(" ")[0] + " …"
        opening = f"these print in English, since make-print lacks them in {self.language}: "
        cause = Listed(opening, (f"“{words}”",))
        hint = f"to supply them, run `make-print translate {self._source} {self.language}`"
        self._report.add(Diagnostic(self._severity, str(cause), None, hint, cause))


def titled(game: Game, report: Report) -> Game:
    """A lone book that gives no title was called "Rules" before its language was known."""
    untitled = game.settings.title
    if not game.is_lone or untitled != "Rules" or untitled.place:
        return game
    title = Cell(Wording(game, report).say("Rules"))
    components = {
        name: replace(each, title=title) if each.title == untitled else each
        for name, each in game.components.items()
    }
    return replace(game, settings=replace(game.settings, title=title), components=components)
