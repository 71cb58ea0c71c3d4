"""Makes a game of one data file, one file of writing, or one folder of pictures or chapters."""

import re
from dataclasses import replace
from pathlib import Path

from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.data.values import (
    Cell,
    Record,
    Value,
)
from make_print.load.files.folder import Folder
from make_print.load.fonts import load_fonts
from make_print.load.game import Game
from make_print.load.icon_library import AUTO
from make_print.load.lone.deck import lone_deck
from make_print.load.lone.habits import with_habits
from make_print.load.lone.icons import note_icons
from make_print.load.lone.language_guess import guess_note, language_of_decks
from make_print.load.lone.steering import Steering
from make_print.load.lone.symbols import lone_symbols
from make_print.load.lone.tables import lone_tables, steering_of_deck
from make_print.load.settings.folded import lone_piece
from make_print.load.settings.product_sizes import as_product
from make_print.load.settings.schema import NOTHING, Book, Component, Deck, GameSettings
from make_print.load.settings.sheet_layouts import with_layout
from make_print.load.settings.symbols import read_symbols
from make_print.load.settings.theme import load_theme
from make_print.load.tables.grid import Reading
from make_print.load.translation.lone_tables import settle_languages, without_language_columns
from make_print.model.diagnostic import (
    Place,
    Report,
    UsageError,
)
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES


def _is_book(folder: Path) -> bool:
    """The code for books is imported only where there may be one."""
    from make_print.load.lone.book import is_book

    return is_book(folder)


def load_lone(
    path: Path,
    steering: Steering,
    reading: Reading,
    report: Report,
    folder: Folder,
    language: str = "",
) -> Game:
    name = folder.base.name if path.is_dir() else path.stem
    # It names a folder of the output, so it must not be `.` or `..`.
    name = name if name.strip(". ") else "untitled"
    path = folder.base if path.is_dir() else path.parent.resolve() / path.name
    if len(folder.layers) > 1 and path.is_file():
        # A language's folder may hold it, translated whole.
        path = folder.find(path.name) or path
    title = re.sub(r"[-_\s]+", " ", name).strip()
    settings = GameSettings(
        title=Cell(title.title() if title.islower() else title), components=NOTHING
    )
    components: list[Component] = []
    tables: dict[str, Value] = {}
    if path.is_dir() and (pictures := folder.files("", PICTURE_SUFFIXES)) and not _is_book(path):
        if steering.fold:
            raise UsageError("--fold is for books", "name a Markdown file, or a folder of them")
        from make_print.load.files.passed_over import name_left_out_of_pictures
        from make_print.load.lone.pictures import lone_pictures

        deck, tables["cards"] = lone_pictures(name, pictures, folder, steering, report)
        named = (steering.template, steering.back, steering.theme)
        name_left_out_of_pictures(pictures, named, folder, report)
        components.append(replace(deck, title=settings.title))
    elif path.is_dir() or path.suffix.lower() not in DATA_SUFFIXES:
        from make_print.load.lone.book import lone_book

        book, settings = lone_book(name, path, folder, settings, steering, reading, report)
        components.append(replace(book, title=settings.title))
    else:
        reading = reading._replace(is_formatted=not steering.is_plain)
        decks = lone_tables(path, folder, steering, reading, report)
        settings = replace(settings, language=settle_languages(decks.values(), language, report))
        for own, rows in decks.items():
            tables[table := f"cards_{len(tables) + 1}" if tables else "cards"] = rows
            its_own = steering_of_deck(steering, rows, decks.values())
            records = [row for row in rows if isinstance(row, Record)]
            its_own = without_language_columns(its_own, records)
            its_own = with_habits(records, its_own, folder, report)
            deck = lone_deck(own or name, table, path, rows, its_own, report)
            components.append(replace(deck, title=Cell(own) or settings.title))
        if language := language_of_decks(components, tables):
            settings = replace(settings, language=language)
            report.add(guess_note(language, Place(str(path))))
    components = [lone_piece(c, steering, folder) if isinstance(c, Deck) else c for c in components]
    components = [with_layout(component, steering) for component in components]
    product = steering.size.product if steering.size else None
    components = [as_product(component, product) for component in components]
    settings = replace(settings, paper=steering.layout.paper)
    theme = load_theme(Cell(steering.theme), folder, report)
    if isinstance(components[0], Book):
        from make_print.load.lone.book import themed_book

        components = [themed_book(components[0], theme.book, steering, report)]
    if not steering.is_plain:
        symbols = lone_symbols(path, components, tables, folder, reading.encoding, report)
        settings = replace(settings, symbols=symbols, icons=AUTO)
        note_icons(folder, report)
    return Game(
        name,
        folder,
        settings,
        {component.name: component for component in components},
        {},
        Record.of(None, **tables),
        theme,
        load_fonts(folder, report),
        encoding=reading.encoding,
        is_lone=True,
        symbols=read_symbols(settings.symbols, theme.colours, report),
    )
