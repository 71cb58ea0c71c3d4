"""Gives a game's data and settings their translations."""

import re
from dataclasses import replace
from typing import Any, TypeVar

from make_print.load.data.nested import records_in
from make_print.load.data.values import Cell, LanguageHeading
from make_print.load.game import Game
from make_print.load.settings.schema import Component, Keyword
from make_print.load.settings.symbols import PLACEHOLDER, Symbol
from make_print.load.settings.theme import Theme
from make_print.load.translation.catalogue import Phrase, is_product_context
from make_print.load.translation.phrase_book import PhraseBook, is_worded_marker
from make_print.load.translation.twinned_data import DataTwinner
from make_print.load.translation.twins import Twinned, printed, translated_setting
from make_print.model.diagnostic import Report

C = TypeVar("C", bound=Component)
_WORD = re.compile(r"[^\W\d_]{2}")
_FORMS = "forms"
_FORMS_NOTE = "every spelling of this keyword to find in the text, with commas between"


def translated_values(game: Game, report: Report) -> Game:
    """A lone source with no translations is taken to be written in the language asked for."""
    entries = (key for key in game.catalogue.entries if not is_product_context(key[0]) and key[1])
    headings = (h for _, row in records_in(game.data) for h in row.headings.values())
    if game.is_lone and not (any(entries) or any(isinstance(h, LanguageHeading) for h in headings)):
        return game
    book = PhraseBook(game.catalogue, game.translated_from, game.folder)
    return with_values_translated(game, book, report)


def with_values_translated(
    game: Game, book: PhraseBook, report: Report, data: DataTwinner | None = None
) -> Game:
    """Settings always print somewhere, so those with no translation are warned of at once."""
    data, settings = data or DataTwinner(book), game.settings
    word = _Settings(book, report, data, game.is_lone)
    facts: dict[str, Any] = {
        key: word(getattr(settings, key), f"the game's {key.replace('_', ' ')}", f"game.{key}")
        for key in ("title", "subtitle", "credit", "short_credit")
    }
    bring = tuple(word(each, "a thing to bring", "game.bring") for each in settings.bring)
    slots = {
        key: replace(
            slot, brief=word(slot.brief, f"describes the picture {slot.name}", "art.brief")
        )
        for key, slot in game.slots.items()
    }
    if _WORD.search(settings.version):
        facts["version"] = word(settings.version, "the name of this draft", "game.version")
    return replace(
        game,
        phrase_book=book,
        settings=replace(settings, bring=bring, **facts),
        components={name: word.component(each) for name, each in game.components.items()},
        shared_sheets={name: word.component(each) for name, each in game.shared_sheets.items()},
        keywords=[word.keyword(keyword) for keyword in game.keywords],
        slots=slots,
        theme=word.theme(game.theme),
        symbols=[word.symbol(symbol) for symbol in game.symbols],
        data=data.tables(game.data),
    )


class _Settings:
    def __init__(self, book: PhraseBook, report: Report, data: DataTwinner, is_lone: bool) -> None:
        self._book, self._report, self._data, self._is_lone = book, report, data, is_lone

    def __call__(self, cell: Cell, note: str, context: str) -> Cell:
        """One with no place is the product's own, or the name of a lone file."""
        if not cell.strip():
            return cell
        phrase = Phrase(str(cell), cell.place, note)
        made = self._book.twin(cell, phrase, (context, *context.rsplit(".", 1)[::-1]))
        if not isinstance(made, Twinned):
            return cell
        if made.twin.missing and (cell.place or (self._is_lone and self._book.is_tracing)):
            printed(made, self._report)
        text = made.twin.text
        return (
            cell
            if made.twin.missing or not isinstance(text, Cell)
            else translated_setting(cell, text)
        )

    def component(self, component: C) -> C:
        name = component.name
        words: dict[str, Any] = {
            key: self(
                getattr(component, key), f"the {key} of the component {name}", f"{name}.{key}"
            )
            for key in ("title", "note", "stock")
        }
        if not component.title:
            label = Cell(component.label, component.place)
            words["named"] = self(label, f"the title of the component {name}", f"{name}.title")
        return replace(component, values=self._data.table(component.values, name), **words)

    def theme(self, theme: Theme) -> Theme:
        """A list's marker is the only thing in it that prints."""
        worded = {
            style: {**given, key: self(value, f"the marker of the style {style}", "theme.marker")}
            for style, given in theme.styles.items()
            for key, value in given.items()
            if key == "marker" and is_worded_marker(value)
        }
        return replace(theme, styles=theme.styles | worded) if worded else theme

    def symbol(self, symbol: Symbol) -> Symbol:
        note = f"what the symbol {symbol.notation} says"
        if symbol.words is not None:
            return replace(symbol, words=self(symbol.words, note, "game.symbols"))
        is_word = _WORD.search(PLACEHOLDER.sub("", symbol.text))
        return replace(symbol, text=self(symbol.text, note, "game.symbols")) if is_word else symbol

    def keyword(self, keyword: Keyword) -> Keyword:
        """A language may need more forms than another, or fewer, so they are one phrase."""
        own, forms = f"keywords.{keyword.name}", keyword.forms
        name = self(keyword.name, "a keyword", f"{own}.name")
        text = self(keyword.text, f"what the keyword {keyword.name} means", f"{own}.text")
        listed = Cell(", ".join((keyword.name, *forms)), keyword.name.place)
        is_wanted = forms or self._book.is_tracing or self._book.catalogue.find(listed, _FORMS)
        if is_wanted and (given := self._forms(listed)) is not None:
            spellings = map(str.strip, re.split(r"[,;、，،]", given))
            forms = tuple(given.reworded(each) for each in spellings if each)
        return replace(keyword, name=name, text=text, forms=forms)

    def _forms(self, listed: Cell) -> Cell | None:
        made = self._book.twin(listed, Phrase(str(listed), listed.place, _FORMS_NOTE, _FORMS))
        given = printed(made, self._report)
        is_translated = isinstance(made, Twinned) and not made.twin.missing
        return given if is_translated and isinstance(given, Cell) else None
