"""Writes a game's PO file for a language, or brings it up to date."""

import os
import stat
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.files.fetched import FetchedTable
from make_print.load.files.folder import Folder
from make_print.load.files.source import locate
from make_print.load.game import Game
from make_print.load.layering.layers import TRANSLATIONS, FolderLayer
from make_print.load.layering.overlays import editions_of
from make_print.load.translation.catalogue import Catalogue, Phrase, entries_in, po_files
from make_print.load.translation.lost_files import for_lost_files
from make_print.load.translation.phrase_book import ICON_CONTEXT
from make_print.load.translation.po_file import PoEntry
from make_print.load.translation.po_merge import has_text, key_of
from make_print.load.translation.po_update import from_folder, updated, with_neighbours
from make_print.load.translation.po_writer import po_text, references_of
from make_print.load.translation.product_words import product_phrases
from make_print.model.diagnostic import ContentError, Place, Report, UsageError, short_path
from make_print.model.writing.language import usual_spelling
from make_print.resources import bundled
from make_print.run.lay_out import load_as_written
from make_print.run.options import Options
from make_print.run.output.whole_files import replace_file
from make_print.run.translating.printed_values import value_phrases


class Tally(NamedTuple):
    """What a PO file holds."""

    path: Path
    is_changed: bool
    translated: int
    stale: int
    missing: int
    obsolete: int
    # The names of icons that have no translation, and need none.
    optional: int


def translate(source: str | Path, options: Options, report: Report) -> Tally | None:
    """None if there are errors, which are then in `report`. The file is as it was."""
    if isinstance(source, FetchedTable):
        raise UsageError("a link cannot be translated", "save it as a file, or use `sources:`")
    if (game := load_as_written(source, options, report)) is None:
        return None
    folder, language = game.folder, game.overlays.language
    path = _own_file(source, folder, language)
    with report.catching(Place(str(path))):
        old = entries_in(folder, path) if path.exists() else []
        phrases = _phrases(source, game, options, old, path, report)
        if report.error_count:
            return None
        is_foreign = _neighbours(source, game)
        is_printed = _printed_elsewhere(source, game, options)

        # These stay, so that `check` goes on naming them until they are mended.
        lost = {warning.place for warning in for_lost_files(old, folder)}

        def is_kept(entry: PoEntry) -> bool:
            is_shared = any(map(is_foreign, references_of(entry)))
            return entry.place in lost or is_shared or is_printed(entry)

        entries = updated(old, phrases, str(game.settings.title), language, is_kept)
        entries = with_neighbours(entries, old, is_foreign)
        if is_changed := (text := po_text(entries)) != po_text(old):
            _write(path, text)
        current = [entry for entry in entries[1:] if not entry.is_obsolete]
        undone = [e for e in current if e.is_stale or not all(map(str.strip, e.texts))]
        needed = [entry for entry in undone if entry.context != ICON_CONTEXT]
        stale = sum(entry.is_stale and has_text(entry) for entry in needed)
        done, obsolete = len(current) - len(undone), len(entries) - len(current) - 1
        missing, optional = len(needed) - stale, len(undone) - len(needed)
        return Tally(path, is_changed, done, stale, missing, obsolete, optional)
    return None


def _own_file(source: str | Path, folder: Folder, language: str) -> Path:
    """The game's own, however its name is spelt, and not an edition's or an extended game's."""
    if _is_installed(source, folder.base):
        hint = f"copy it with `make-print new my-game --from {folder.base.name}`, and name the copy"
        raise UsageError("this game is installed with make-print, so it cannot be changed", hint)
    own = folder.with_layers([FolderLayer(folder.base)])
    top = own.find(TRANSLATIONS) or folder.base / TRANSLATIONS
    named = [] if top.is_symlink() or not top.is_dir() else own.entries(top)
    alike = (p for p in named if p.suffix.lower() == ".po" and usual_spelling(p.stem) == language)
    path = next(alike, top / f"{language}.po")
    for each in (top, path):
        if each.is_symlink():
            message = f"`{short_path(each)}` is a link, and nothing is written through one"
            raise UsageError(message, "put what it leads to in its place")
    return path


def _is_installed(source: str | Path, game: Path) -> bool:
    """A game in make-print's own source may be changed from within that, or by its path."""
    games = bundled.GAMES.resolve()
    is_meant = os.path.exists(source) or Path.cwd().resolve().is_relative_to(games.parent)
    is_in_source = (games.parent / "pyproject.toml").is_file()
    return game.is_relative_to(games) and not (is_in_source and is_meant)


def _phrases(
    source: str | Path,
    game: Game,
    options: Options,
    old: Sequence[PoEntry],
    path: Path,
    report: Report,
) -> list[Phrase]:
    """All that prints, less what another of the game's PO files translates already."""
    folder, language = game.folder, game.overlays.language
    is_own_language = usual_spelling(game.settings.language) == language
    found = [] if is_own_language else _in_reading_order(value_phrases(source, options, report))
    if game.is_lone and (own := locate(source)).is_file():
        # Its title is its name. With no place, that would not be known for its own.
        named = Place(str(own.resolve()))
        found = [each if each.place else each._replace(place=named) for each in found]
    product = product_phrases(language, Catalogue(language, old))
    if is_own_language and not product:
        hint = "name another language, or correct `language` in game.yaml"
        raise UsageError(f"this is written in {language} already", hint)
    others = (p for p in po_files(folder, language) if p.parent != path.parent)
    elsewhere = Catalogue(language, (entry for p in others for entry in entries_in(folder, p)))
    here = {*map(key_of, old)}
    return [
        from_folder(phrase, folder)
        for phrase in (*found, *product)
        if (phrase.context, str(phrase.text)) in here
        or not elsewhere.entry(phrase.text, phrase.context)
    ]


def _in_reading_order(phrases: Sequence[Phrase]) -> list[Phrase]:
    """File by file: settings and data, then chapters, then templates."""
    places = [phrase.place or Place("") for phrase in phrases]
    # A chapter's quoted strings are met out of turn, and its paragraphs later, in turn.
    last = {place.file: number for number, place in enumerate(places)}
    first = {place.file: number for number, place in reversed([*enumerate(places)])}

    def position(phrase: Phrase) -> tuple[int, int, str, int, int]:
        file, line, column, worksheet = phrase.place or Place("")
        name = Path(file).name.lower()
        if not file or name.endswith(DATA_SUFFIXES):
            return int(not name.startswith("game.")), first[file], worksheet, line, column
        return 2 + name.endswith(".xml"), last[file], worksheet, line, column

    return sorted(phrases, key=position)


def _neighbours(source: str | Path, game: Game) -> Callable[[Place], bool]:
    """Whether a place is in another lone file of the same folder."""
    own, base = locate(source).resolve(), game.folder.base
    is_one_file = game.is_lone and own.is_file()

    @cache
    def is_beside(name: str) -> bool:
        is_source = "/" not in name and "\\" not in name and not name.lower().endswith(".xml")
        return is_source and name != own.name and os.path.isfile(base / name)

    return lambda place: is_one_file and is_beside(place.file)


def _printed_elsewhere(
    source: str | Path, game: Game, options: Options
) -> Callable[[PoEntry], bool]:
    """Whether another edition prints an entry. They are laid out only if that is asked."""
    names = [] if game.is_lone else ["", *editions_of(game.folder)]

    @cache
    def printed_by(edition: str) -> set[tuple[str, str]] | None:
        report = Report()
        phrases = value_phrases(source, replace(options, edition=edition or None), report)
        return None if report.error_count else {(p.context, str(p.text)) for p in phrases}

    def is_printed(entry: PoEntry) -> bool:
        found = (printed_by(name) for name in names if name != game.overlays.edition)
        # An edition that cannot be loaded may print anything.
        return any(not entry.is_obsolete if k is None else key_of(entry) in k for k in found)

    return is_printed


def _write(path: Path, text: str) -> None:
    try:
        mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
        if mode is not None and not mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH):
            raise ContentError("this file is read-only", "let it be written, and try again")
        path.parent.mkdir(exist_ok=True)
        replace_file(path, text.encode("utf-8", "replace"))
        # Some drives keep no permissions.
        with suppress(OSError):
            path.chmod(mode or path.stat().st_mode)
    except OSError as error:
        hint = "check the folder's permissions, and close any program that has the file locked"
        raise ContentError(f"this file cannot be written: {error.strerror}", hint) from None
