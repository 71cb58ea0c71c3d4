"""Finds the values that print, by laying the game out with none of them translated."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from make_print.components.decks.deck import MadeDeck
from make_print.components.inputs import BuildInputs
from make_print.components.maker import ComponentMaker
from make_print.components.printout import PrintSettings
from make_print.export.web.faces import face_lines
from make_print.export.web.gallery import traits_of
from make_print.load.files.survey import game_code
from make_print.load.game import Game, settle_language_columns
from make_print.load.translation.catalogue import Catalogue, Phrase, read_catalogue
from make_print.load.translation.phrase_book import PhraseBook
from make_print.load.translation.twinned_data import DataTwinner
from make_print.load.translation.twinned_game import with_values_translated
from make_print.load.translation.twins import Untranslated, printed
from make_print.model.diagnostic import Diagnostic, Report
from make_print.run.lay_out import load_as_written, rarely_collecting
from make_print.run.options import Options, printing_for

# Where a template reads the number of players, other numbers may print other words.
_OTHER_TABLES = (1, 2, 8)
# These go by the translation, which may then print words that the source does not.
_MEASURING = re.compile(r"\|\s*(?:length|count|sort)\b")


def value_phrases(source: str | Path, options: Options, report: Report) -> list[Phrase]:
    """Those of settings, data and quoted strings: one for each place, in the order of printing.

    What a column gives in `options.language` is left out. A phrase has a context if the catalogue
    has an entry with one that names it. Errors of loading go in `report`, and there are no phrases.
    """
    if (game := load_as_written(source, options, report)) is None:
        return []
    language, catalogue = game.overlays.language, None
    with report.catching():
        catalogue = read_catalogue(game.folder, language) if language else Catalogue("und")
    if catalogue is None:
        return []
    book = PhraseBook(catalogue, game.settings.language, game.folder, is_tracing=True)
    data, trace = DataTwinner(book), Report()
    printing = printing_for(replace(options, draft=True), game)
    with trace.recording() as found, rarely_collecting():
        settle_language_columns(game, language or "und", trace)
        written, code = game, game_code(game.folder)
        game = with_values_translated(written, book, trace, data)
        others = _OTHER_TABLES if "players" in code else ()
        _lay_out(game, printing, trace)
        _warn_of_errors(found, report)
        for players in (number for number in others if number != printing.players):
            _lay_out(game, replace(printing, players=players), trace)
        if _MEASURING.search(code) and any(catalogue.find(s, c) for c, s in catalogue.entries):
            book.is_following = True
            _lay_out(with_values_translated(written, book, trace), printing, trace)
    causes = (diagnostic.cause for diagnostic in found)
    phrases = [cause.phrase for cause in causes if isinstance(cause, Untranslated)]
    return [*dict.fromkeys(_with_their_columns(phrases, data))]


def _lay_out(game: Game, printing: PrintSettings, report: Report) -> None:
    with report.catching():
        maker = ComponentMaker(BuildInputs(game, printing), report)
        for name in game.components:
            if isinstance(made := maker.make(name), MadeDeck):
                _show_on_screen(made, game, report)


def _show_on_screen(deck: MadeDeck, game: Game, report: Report) -> None:
    """The site names each card, and the columns that sort them, even where no face does."""
    for card in deck.cards:
        printed(card.row.record.text("name", "title"), report)
    cards = [card for card in deck.cards if card.copies]
    lines = [[card.title, *face_lines(card.piece.front, game.symbols)] for card in cards]
    traits_of(cards, lines, report)


def _warn_of_errors(found: list[Diagnostic], report: Report) -> None:
    """A draft forgives faults of layout, so these stopped a template or a tag."""
    for error in (each for each in found if each.severity == "error"):
        message = f"{error.message}; until that is mended, some words may not be listed"
        report.add(replace(error, severity="warning", message=message))


def _with_their_columns(phrases: list[Phrase], data: DataTwinner) -> Iterator[Phrase]:
    """If one cell of a column prints, so may the rest: in a draft, an edition or a reprint."""
    columns = {phrase: key for key, column in data.columns.items() for phrase in column}
    yield from phrases
    for key in dict.fromkeys(columns[phrase] for phrase in phrases if phrase in columns):
        yield from data.columns[key]
