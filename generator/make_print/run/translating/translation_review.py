"""Says what a translation lacks, and where its entries differ from their sources."""

import re
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import replace

from make_print.compose.translation.masking import Masked
from make_print.compose.translation.vetting import check_pictures
from make_print.load.data.nested import cells_in, records_in
from make_print.load.game import Game
from make_print.load.translation.catalogue import Phrase, is_product_context, po_files
from make_print.load.translation.differences import differences, other_figures
from make_print.load.translation.language_columns import columns_for
from make_print.load.translation.lost_files import for_lost_files
from make_print.load.translation.po_file import PoEntry
from make_print.load.translation.po_merge import has_text
from make_print.load.translation.twins import Twinned, Untranslated
from make_print.model.diagnostic import Diagnostic, Report, UsageError, counted
from make_print.model.writing.language import primary

# Of each kind, this many have a message each. The rest share one.
_MOST_NAMED = 8


def require_translation(game: Game, source: str, report: Report) -> None:
    """A lone file has no language of its own, and may be written in the one asked for."""
    language, folder = game.settings.language, game.folder
    if primary(game.translated_from) == primary(language):
        return
    hint = f"start one with `make-print translate {shlex.quote(source)} {language}`"
    if game.is_lone:
        if not (game.phrase_book or len(folder.layers) > 1):
            message = f"there is no translation, so this is taken to be written in {language}"
            report.add(Diagnostic("note", message, None, hint))
        return
    has_files = po_files(folder, language) or any(x.kind == "language" for x in folder.layers)
    if not (has_files or any(columns_for(r.headings, language) for _, r in records_in(game.data))):
        known = ", ".join(path.stem for path in folder.files("translations", (".po",)))
        hint += f", or choose from {known}" if known else ""
        raise UsageError(f"--language: this game has no translation into {language}", hint)


def report_differences(game: Game, report: Report) -> None:
    """Of the entries of its PO files, and the cells of its language's columns."""
    pairs = [
        (entry.source, text)
        for (context, _), entry in game.catalogue.entries.items()
        if entry.source and not is_product_context(context)
        if (text := game.catalogue.find(entry.source, context))
    ]
    for source, text in pairs:
        if "![" in text or "<" in text:
            with report.catching(text.place):
                check_pictures(*(Masked(each, "{{" in source) for each in (source, text)))
    for warning in for_lost_files(game.catalogue.entries.values(), game.folder):
        report.add(warning)
    for earlier, later in game.catalogue.overruled:
        report.add(_overruled(earlier, later))
    pairs += [
        (str(cell), cell.twin.text)  # type: ignore[misc]
        for cell in cells_in(game.data)
        if isinstance(cell, Twinned) and not cell.twin.missing
    ]
    symbols = _symbols(game)
    places = {getattr(text, "place", None): (source, text) for source, text in pairs}
    for place, pair in places.items():
        if place and not place.file.lower().endswith(".po"):
            for note in other_figures(*pair, place):
                report.add(note)
    found = (d for place, pair in places.items() for d in differences(*pair, place, symbols))
    for number, warning in enumerate(found):
        report.add(warning if number < _MOST_NAMED else replace(warning, cause="differences"))


def _overruled(earlier: PoEntry, later: PoEntry) -> Diagnostic:
    line = later.place.line if later.place else 0
    message = f"this does not print, since line {line} translates the same text differently"
    hint = "keep one; if the text has two meanings, name the place of one in a msgctxt"
    return Diagnostic("warning", message, earlier.texts[0].place, hint, "overruled")


def _symbols(game: Game) -> re.Pattern[str] | None:
    forms = (
        re.escape(before) + {"name": r"[\w/-]{1,40}", "number": r"(?:\d+|X)"}[kind] + re.escape(end)
        if kind
        else re.escape(symbol.notation)
        for symbol in game.symbols
        for before, kind, end in [symbol.parts]
    )
    return re.compile("|".join(forms)) if game.symbols else None


def itemised(report: Report, found: Iterable[Diagnostic], game: Game) -> tuple[Diagnostic, ...]:
    """The report, with the warning of untranslated words told entry by entry, at their lines.

    `found` is all that was added to it.
    """
    causes = (each.cause for each in found)
    phrases = [cause.phrase for cause in causes if isinstance(cause, Untranslated)]
    listing = Report()
    for warning in _listed(phrases, game):
        listing.add(warning)
    others = (each for each in report.diagnostics if not isinstance(each.cause, Untranslated))
    return (*others, *listing.diagnostics)


def _listed(phrases: list[Phrase], game: Game) -> Iterator[Diagnostic]:
    language, kinds = game.settings.language, dict[tuple[str, str], list[Diagnostic]]()
    firsts: dict[object, Phrase] = {}
    for phrase in phrases:
        key = (phrase.context, str(phrase.text))
        firsts.setdefault(key if key in game.catalogue.entries else (key, phrase.place), phrase)
    for phrase in firsts.values():
        entry = game.catalogue.entries.get((phrase.context, str(phrase.text)))
        place, words = (
            entry.texts[0].place if entry else phrase.place,
            " ".join(phrase.text.split()),
        )
        if not entry:
            said = "has no translation", "have no translation"
            hint = f"run `make-print translate` for {language}, or fill in its language's column"
        elif entry.is_stale and has_text(entry):
            said = "has changed, so its translation is stale", "have stale translations"
            hint = "bring the translation up to date, and take off its `fuzzy` mark"
        else:
            said = "is not translated yet", "are not translated yet"
            hint = "fill in its msgstr; if it stays the same, copy it there"
        message = f"“{words[:50]}{'…' * (len(words) > 50)}” {said[0]}"
        kinds.setdefault(said, []).append(Diagnostic("warning", message, place, hint))
    for said, warnings in sorted(kinds.items()):
        warnings.sort(key=lambda each: each.place or ())
        yield from warnings[:_MOST_NAMED]
        rest = warnings[_MOST_NAMED:]
        message = f"{counted(len(rest), 'more phrase')} {said[len(rest) > 1]}"
        yield from (replace(each, message=message, cause=said) for each in rest)
