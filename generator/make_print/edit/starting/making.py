"""Makes a new game of a starter, a dropped file or what is open, and opens it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from make_print.components.maker import ComponentMaker
from make_print.edit.request import Editor
from make_print.edit.starting.game_copy import (
    as_unicode,
    rename_chapters,
    stand_alone,
    workbooks_among,
    workbooks_to_csv,
)
from make_print.edit.starting.likeness import warn_of_differences
from make_print.edit.starting.lone_copy import as_a_new_game, lone_files
from make_print.edit.starting.new_folder import new_folder, stop_at_error, written
from make_print.edit.starting.word_chapters import word_chapters_of, word_to_markdown
from make_print.edit.trial import maker_of
from make_print.edit.workbench import Workbench
from make_print.edit.writers.formats import open_data
from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.files.fetched import FetchedTable
from make_print.load.files.folder import Folder
from make_print.load.files.source import is_game_folder
from make_print.load.files.web_links import portable_name
from make_print.load.game import Game
from make_print.load.layering.overlays import editions_of, languages_of
from make_print.load.markdown.lines import is_word_file
from make_print.load.settings.schema import Deck
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Report, UsageError
from make_print.run.lay_out import load
from make_print.run.new.deck import continuing_if_need_be, with_a_back
from make_print.run.new.game import STARTER, game_files, starter_files
from make_print.run.options import Options, for_a_game


def as_written(options: Options) -> Options:
    return replace(options, edition=None, language=None)


def from_starter(editor: Editor, starter: Path, title: str, report: Report) -> None:
    if starter == STARTER:
        files = starter_files(json.dumps(title, ensure_ascii=False), report)
    else:
        files = game_files(starter, report)
        settings = open_data(files["game.yaml"], Path("game.yaml"), Reading())
        settings.set(("title",), title)
        files["game.yaml"] = settings.data
    stop_at_error(report)
    with written(folder := new_folder(title), files):
        editor.open(folder, for_a_game(as_written(editor.options)))


def from_dropped(editor: Editor, name: str, data: bytes, report: Report) -> None:
    """The options that were for a source on the command line are not for this one."""
    options = as_written(for_a_game(editor.options) if editor.bench else editor.options)
    stem, suffix = Path(name := name.replace("\\", "/")).stem, Path(name).suffix
    stem = portable_name(stem, "cards")
    with TemporaryDirectory(prefix="make-print-", ignore_cleanup_errors=True) as scratch:
        # Under its own name, `game.yaml` would be taken for a game's settings.
        stem = "my game" if stem.lower() == "game" else stem
        path = Path(scratch).resolve() / portable_name(stem + suffix, "cards")
        try:
            path.write_bytes(data)
        except OSError as error:
            message = f"cannot write in the temporary folder: {error.strerror}"
            raise ContentError(message, "check for room and permission") from None
        options = _with_every_deck(path, options)
        game = _loaded(path, replace(options, large_print=False), report)
        decks = {key: with_a_back(d) for key, d in game.components.items() if isinstance(d, Deck)}
        game = as_a_new_game(replace(game, components=game.components | decks))
        game = game if options.overflow else continuing_if_need_be(game)
        _from_lone(editor, game, path, new_folder(stem), options, report)


def _with_every_deck(path: Path, options: Options) -> Options:
    """The page has no --sheet, so each worksheet or list that holds cards becomes a deck."""
    if path.suffix.lower() in DATA_SUFFIXES and not options.sheet:
        with suppress(UsageError):
            game = load(path, every := replace(options, sheet="all"), Report())
            return every if game and len(game.components) > 1 else options
    return options


def copy_open(editor: Editor, bench: Workbench, report: Report) -> None:
    source, options = bench.session.source, bench.session.options
    path = Path(source) if isinstance(source, FetchedTable) else Path(source).resolve()
    if is_game_folder(path):
        _from_game(editor, bench, report)
        return
    game = _loaded(source, replace(as_written(options), large_print=False), report)
    if isinstance(source, FetchedTable):
        path = game.folder.base / source
    folder = new_folder(f"{path.name} game", path) if path.is_dir() else new_folder(path.stem)
    _from_lone(editor, game, path, folder, options, report)


def _from_lone(
    editor: Editor, game: Game, path: Path, folder: Path, options: Options, report: Report
) -> None:
    usual = replace(as_written(options), large_print=False)
    original = maker_of(game, usual, of_original := Report())
    files = lone_files(original, path, options, report)
    word_to_markdown(files, [name for name in files if is_word_file(Path(name))])
    as_unicode(files, options.encoding or "", Report())
    stop_at_error(report)
    usual, options = (replace(for_a_game(each), encoding=None) for each in (usual, options))
    with written(folder, files):
        _compare(original, of_original, folder, usual, report)
        _loaded(folder, options, Report())
        editor.open(folder, options)


def _from_game(editor: Editor, bench: Workbench, report: Report) -> None:
    base, options = bench.files.base, bench.session.options
    is_installed = bool(bench.files.why_game_is_read_only())
    folder = new_folder(f"my {base.name}" if is_installed else f"{base.name} copy", base)
    files = game_files(base, report)
    stop_at_error(report)
    as_unicode(files, options.encoding or "", report)
    stand_alone(files, base, folder)
    if workbooks := workbooks_among(files):
        game = load(base, replace(options, language=None), Report()) or bench.game
        workbooks_to_csv(files, maker_of(game, options, Report()), report)
    if documents := word_chapters_of(bench.session.game) if bench.session.game else []:
        word_to_markdown(files, documents)
        rename_chapters(files)
    with written(folder, files):
        # Files that are copied as they are can differ only in what they reach outside the folder.
        for each in _variants(base, options) if workbooks or documents or options.root else ():
            if variant := load(base, each, of_original := Report()):
                original = maker_of(variant, each, of_original)
                _compare(original, of_original, folder, for_a_game(each), report)
        editor.open(folder, for_a_game(options))


def _variants(base: Path, options: Options) -> Iterator[Options]:
    """The one that is open, the game as it is written, and each edition and language."""
    folder = Folder(base, Report())
    pairs = [(options.edition, options.language), (None, None)]
    pairs += ((each, None) for each in editions_of(folder))
    pairs += ((None, each) for each in languages_of(folder))
    return (replace(options, edition=a, language=b) for a, b in dict.fromkeys(pairs))


def _compare(
    original: ComponentMaker, of_original: Report, folder: Path, options: Options, report: Report
) -> None:
    """Says what prints otherwise, and repeats the warnings that the copy no longer gives."""
    try:
        copy = maker_of(_loaded(folder, options, of_copy := Report()), options, of_copy)
    except ContentError as error:
        raise ContentError(f"a copy would not work: {error.message}", error.hint) from None
    warn_of_differences(original, copy, report)
    still_said = {each.message for each in of_copy.diagnostics}
    for fault in of_original.diagnostics:
        if fault.severity == "warning" and fault.message not in still_said:
            report.add(fault)


def _loaded(source: str | Path, options: Options, report: Report) -> Game:
    game = load(source, options, report)
    stop_at_error(report)
    assert game
    return game
