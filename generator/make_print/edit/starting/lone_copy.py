"""The files of a game that prints what a lone source does, with its options as settings."""

from dataclasses import replace
from pathlib import Path

from make_print.components.maker import ComponentMaker
from make_print.edit.starting.worksheet_csv import CsvMaker, slug, unused, worksheets_in
from make_print.edit.writers.formats import open_data
from make_print.load.data.reader import DATA_SUFFIXES, WORKBOOK_SUFFIXES
from make_print.load.data.values import BLANK, Cell, field_name
from make_print.load.game import Game
from make_print.load.lone.deck_tables import file_names
from make_print.load.settings.schema import Book, Component, Deck
from make_print.load.settings.sheet_layouts import layout_settings
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Report
from make_print.model.paper.sheet_layout import AUTOMATIC
from make_print.resources.pictures.bitmaps import names_a_picture
from make_print.run.new.book import book_files, files_used
from make_print.run.new.deck import deck_pictures, deck_table, home_in_art
from make_print.run.new.game import Files, files_around
from make_print.run.new.settings import as_yaml
from make_print.run.options import Options, reading_for, steering_for


def lone_files(original: ComponentMaker, path: Path, options: Options, report: Report) -> Files:
    game, files = original.typesetter.game, Files()
    decks = [each for each in game.components.values() if isinstance(each, Deck)]
    components: list[Component] = []
    for book in (each for each in game.components.values() if isinstance(each, Book)):
        settings, files = book_files(game, book, path, report)
        components.append(settings)
    if decks:
        files = _used_by_decks(game, decks)
        if path.suffix.lower() in WORKBOOK_SUFFIXES and not path.is_dir():
            tables = _worksheets(original, decks, path, options, files, report)
        else:
            tables = _tables(game, decks, path, files, report)
        pairs = zip(decks, tables, strict=True)
        components += (replace(deck, data=Cell(name), sheet=AUTOMATIC) for deck, name in pairs)
    names = file_names(_allowed(name) for name in game.components)
    components = [replace(each, name=name) for each, name in zip(components, names, strict=True)]
    files |= files_around(game, components, as_yaml(game.settings.title), report)
    files |= _translated_files(game)
    files["game.yaml"] = _as_asked(files["game.yaml"], components, options)
    if options.theme:
        files["theme.yaml"] = _theme(options.theme, game, files["theme.yaml"])
    return files


def _as_asked(data: bytes, components: list[Component], options: Options) -> bytes:
    """Pre-cut stock, a product and divided cards go by names that only the options still have."""
    settings = open_data(data, Path("game.yaml"), Reading())
    for each in components:
        if options.layout:
            settings.set(("components", each.name, "sheet"), {**layout_settings(options.layout)})
        if options.size and getattr(each, "product", None):
            settings.set(("components", each.name, "size"), options.size)
        if isinstance(each, Deck) and each.divides:
            settings.remove(("components", each.name, "size"))
            settings.set(("components", each.name, "divides"), options.size or "poker")
    return settings.data


def _allowed(name: str) -> str:
    """A file may have a name that a component may not."""
    kept = "".join(each if each.isalnum() or each in "_ -" else " " for each in name)
    return " ".join(kept.split()).lstrip("- ")[:70]


def as_a_new_game(game: Game) -> Game:
    """A sole deck goes by the usual name, and not by that of its file."""
    (first, *rest) = game.components.values()
    if rest or not isinstance(first, Deck):
        return game
    return replace(game, components={"cards": replace(first, name="cards", title=BLANK)})


def _used_by_decks(game: Game, decks: list[Deck]) -> Files:
    files, folder = Files(), game.folder
    for deck in decks:
        files |= deck_pictures(game, deck, Report())
    # A dropped file has nothing beside it, and a large deck is slow to lay out.
    if all(each.suffix.lower() in DATA_SUFFIXES for each in folder.entries(folder.base)):
        return files
    for path, data in files_used(game).items():
        name = folder.name_of(path) if path.is_relative_to(folder.base) else path.name
        if name.lower().startswith(("icons/", "fonts/", "templates/", "translations/")):
            continue
        if names_a_picture(name) or path.suffix.lower() == ".pdf":
            files[home_in_art(path, folder)] = data
        else:
            files[name if "/" in name or path.suffix != ".xml" else f"templates/{name}"] = data
    return files


def _worksheets(
    original: ComponentMaker,
    decks: list[Deck],
    path: Path,
    options: Options,
    files: Files,
    report: Report,
) -> list[str]:
    """Writes every one, and gives each deck's table."""
    game, maker = original.typesetter.game, CsvMaker(original, files, report)
    is_plain = steering_for(options, path, False).is_plain
    reading = reading_for(options, False)._replace(is_formatted=not is_plain)
    used = [getattr(game.data.fields[str(deck.data)], "worksheet", "") for deck in decks]
    names: dict[str, str] = {}
    for rows in worksheets_in(path, game.folder, reading, report).values():
        stem = "cards" if used == [rows.worksheet] else slug(rows.worksheet) or "sheet"
        names[rows.worksheet] = unused(stem, [*map(field_name, names.values())])
        maker.add(f"data/{names[rows.worksheet]}.csv", rows)
    return [names[each] for each in used]


def _tables(game: Game, decks: list[Deck], path: Path, files: Files, report: Report) -> list[str]:
    """Decks share the file, unless one must be written anew."""
    stems: dict[bytes, str] = {}
    names = []
    for deck in decks:
        name, suffix, data = deck_table(game, deck, path, said := Report())
        # The copy is held against the original afterwards, so there is nothing to look over.
        for each in said.diagnostics:
            report.add(replace(each, severity="note", hint=""))
        stem = stems.setdefault(data, unused("cards", [*map(field_name, stems.values())]))
        files[f"data/{stem}{suffix}"] = data
        names.append(stem + name.removeprefix("cards"))
    return names


def _translated_files(game: Game) -> Files:
    """Those that a language has in place of the pictures, fonts and templates."""
    paths = game.folder.files("translations", None, deep=True)
    names = {path.relative_to(game.folder.base).as_posix(): path for path in paths}
    return {name: game.folder.read_bytes(p) for name, p in names.items() if name.count("/") > 2}


def _theme(name: str, game: Game, starter: bytes) -> bytes:
    if not name.lower().endswith((".yaml", ".yml")):
        theme = open_data(starter, Path("theme.yaml"), Reading())
        theme.set(("extends",), name)
        return theme.data
    if not (path := game.folder.find(name)):
        raise ContentError(f"the theme `{name}` cannot be found", "put it back")
    return game.folder.read_bytes(path)
