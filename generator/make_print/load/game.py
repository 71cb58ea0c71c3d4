"""Reads a game folder."""

from collections.abc import Sequence
from dataclasses import field, replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from make_print.load.data.reader import read_data_folder
from make_print.load.data.values import Cell, Record, field_name, merged
from make_print.load.data.yaml_file import read_yaml
from make_print.load.files.folder import Folder, OpenFolder
from make_print.load.fonts import load_fonts
from make_print.load.layering.layers import GAME_FILES as GAME_FILES
from make_print.load.layering.overlays import NO_OVERLAYS, Overlays
from make_print.load.settings.dividers import as_dividers
from make_print.load.settings.folded import as_piece
from make_print.load.settings.folded_books import as_folded, defaults_for
from make_print.load.settings.names import GUIDE, PRINT_AND_PLAY, check_file_name
from make_print.load.settings.pieces import shaped
from make_print.load.settings.product_sizes import as_product
from make_print.load.settings.reader import as_record, read_settings, with_points
from make_print.load.settings.schema import (
    KINDS,
    NOTHING,
    Book,
    Component,
    Deck,
    GameSettings,
    Keyword,
    SharedSheets,
    Slot,
)
from make_print.load.settings.symbols import Symbol, read_symbols
from make_print.load.settings.theme import Theme, load_theme
from make_print.load.tables.grid import Reading
from make_print.load.translation.catalogue import Catalogue, read_catalogue, read_product_words
from make_print.load.translation.language_columns import kept_note, language_columns
from make_print.model.diagnostic import (
    ContentError,
    Diagnostic,
    Place,
    Report,
    at,
    suggest,
    unknown,
)
from make_print.model.paper.folds import fold_named
from make_print.model.paper.products import product_in
from make_print.model.quick_dataclass import dataclass
from make_print.model.writing.language import usual_spelling
from make_print.resources.bundled import TEMPLATES
from make_print.resources.fonts.library import FontLibrary

if TYPE_CHECKING:
    from make_print.load.translation.phrase_book import PhraseBook

T = TypeVar("T")


@dataclass(frozen=True)
class Game:
    # The name of its folder under the output folder.
    name: str
    folder: Folder
    settings: GameSettings
    components: dict[str, Component]
    slots: dict[str, Slot]
    data: Record
    theme: Theme
    fonts: FontLibrary
    keywords: Sequence[Keyword] = ()
    # Of text files that are not UTF-8, if the user named it.
    encoding: str = ""
    # It was made from one file or a folder of them, and has no game.yaml.
    is_lone: bool = False
    shared_sheets: dict[str, SharedSheets] = field(default_factory=dict)
    symbols: Sequence[Symbol] = ()
    # Only in the web site's game: each component that it lacks, and the files of its own tables.
    kept_off: dict[str, set[str]] | None = None
    overlays: Overlays = NO_OVERLAYS
    # The components that `leave-out` names.
    left_out: Sequence[Cell] = ()
    # Its words in the language that it prints in, which `settings.language` names.
    catalogue: Catalogue = field(default_factory=lambda: Catalogue("en"))
    # The language that its files are written in, if it prints in another.
    translated_from: str = ""
    # If its values are translated, this does the same for the strings in its templates.
    phrase_book: "PhraseBook | None" = None

    @property
    def outputs(self) -> list[str]:
        guides = () if self.is_lone else (GUIDE, PRINT_AND_PLAY)
        return [*self.components, *self.shared_sheets, *guides]

    def needed_for(self, outputs: Sequence[str]) -> list[str]:
        """The components that those are made from."""
        if not {*outputs} <= {*self.components, *self.shared_sheets}:
            return list(self.components)
        shared = (each for name, each in self.shared_sheets.items() if name in outputs)
        needed = {*outputs}.union(*(each.members for each in shared))
        return [name for name in self.components if name in needed]

    def kind_of(self, output: str) -> str:
        found = self.components.get(output) or self.shared_sheets.get(output)
        return found.kind if found else "guide"


def load_game(
    path: Path,
    reading: Reading,
    report: Report,
    root: Path | None,
    overlays: Overlays = NO_OVERLAYS,
    open_folder: OpenFolder = Folder,
) -> Game:
    from make_print.load.layering.game_files import open_game
    from make_print.load.settings.shared_sheets import read_shared_sheets
    from make_print.load.settings.sources import check_sources

    overlays = overlays.as_named_in(own := open_folder(path, report, root))
    files = open_game(own, overlays, report)
    folder, settings = files.folder, files.settings(report)
    check_sources(settings.sources, folder, report, overlays._replace(language="").flags)
    theme = load_theme(settings.theme, folder, report)
    if not settings.theme and (unused := own.find("theme.yaml")):
        message = "this theme is not used, since game.yaml does not name it"
        hint = "add `theme: theme.yaml` to game.yaml"
        report.add(Diagnostic("note", message, Place(str(unused)), hint))
    is_formatted = settings.workbooks == "formatted"
    errors, components = report.error_count, _components(settings, theme, folder, report)
    # A component that could not be read would be reported again, as unknown.
    entries = settings.shared_sheets if report.error_count == errors else NOTHING
    if files.left_out:
        _check_left_out(files.left_out, components)
    return Game(
        overlays.output_name(folder.base.name),
        folder,
        settings,
        components,
        {field_name(slot.name): slot for slot in _named(Slot, settings.art, "brief", report)},
        read_data_folder(
            folder, reading._replace(is_formatted=is_formatted), report, components.values()
        ),
        theme,
        load_fonts(folder, report),
        _named(Keyword, settings.keywords, "text", report),
        reading.encoding,
        shared_sheets=read_shared_sheets(entries, components, report),
        symbols=read_symbols(settings.symbols, theme.colours, report),
        overlays=overlays,
        left_out=files.left_out,
    )


def in_language(game: Game, language: str, report: Report) -> Game:
    """The game as it prints in that language, or if none is given, in its own."""
    written = game.settings.language
    read = read_catalogue if language else read_product_words
    catalogue = read(game.folder, language or written)
    settle_language_columns(game, language, report)
    if not language or usual_spelling(written) == language:
        return replace(game, catalogue=catalogue)
    settings = replace(game.settings, language=language)
    game = replace(game, settings=settings, catalogue=catalogue, translated_from=written)
    from make_print.load.translation.twinned_game import translated_values

    return translated_values(game, report)


def settle_language_columns(game: Game, language: str, report: Report) -> None:
    """A stored game may print `name_fr` on purpose, so that is set aside only once the game is
    seen to be translated. A lone table's were settled as it was read."""
    written = game.settings.language
    if game.is_lone or not (found := [*language_columns(game.data, written, language)]):
        return
    decks = [each for each in game.components.values() if isinstance(each, Deck)]
    columns = {key: heading for each in found for key, heading in each.columns.items()}
    is_ignored = any(field_name(name) in columns for deck in decks for name in deck.ignore)
    is_translated = bool(language or is_ignored or game.folder.files("translations", (".po",)))
    for each in found:
        each.settle(sets_aside=is_translated)
    fronts = {deck.front.removeprefix("stock/").removesuffix(".xml") for deck in decks}
    own = {path.stem for path in game.folder.files("templates", (".xml",))}
    if not is_translated and (fronts - own) & {path.stem for path in TEMPLATES.glob("*.xml")}:
        report.add(kept_note([*columns.values()]))


def read_game_settings(folder: Folder, report: Report) -> GameSettings:
    """Of its own game.yaml alone."""
    file = next(filter(None, map(folder.find, GAME_FILES)))
    with at(Place(str(file), 1, 1)):
        return read_settings(GameSettings, read_yaml(folder.read_text(file), file, report), report)


def _components(
    settings: GameSettings, theme: Theme, folder: Folder, report: Report
) -> dict[str, Component]:
    components = {}
    for name, entry in settings.components.items():
        with report.catching(name.place):
            check_file_name(name, "a component")
            kind = as_record(entry).text("kind")
            if not kind:
                hint, others = suggest("", KINDS), {*settings.components} - {name}
                if len(folder.layers) > 1:
                    hint = f"to change a component, {suggest(name, others)} (for a new one, {hint})"
                raise ContentError(f"`{name}` has no `kind`", hint)
            with at(kind.place):
                if kind.lower() not in KINDS and (fold := fold_named(kind)):
                    hint = f"write `kind: book` and `fold: {fold}`"
                    raise ContentError(f"unknown kind `{kind}`", hint)
                if kind.lower() not in KINDS:
                    raise unknown("kind", kind, KINDS)
            if kind.lower() == "book":
                themed = defaults_for(as_record(entry).text("fold"), theme.book)
                entry = merged(themed, as_record(entry))
            if settings.dpi:
                entry = with_points(KINDS[kind.lower()], as_record(entry), settings.dpi)
            component = read_settings(
                KINDS[kind.lower()], entry, report, name=str(name), place=name.place
            )
            size, shape = map(as_record(entry).text, ("size", "shape"))
            component = as_product(component, product_in(size), size, shape)
            if isinstance(component, Book):
                component = as_folded(component, as_record(entry), report)
            if isinstance(component, Deck):
                component = as_piece(component, as_record(entry))
                component = shaped(component, as_record(entry), folder, report)
            components[str(name)] = component
    for key, deck in [*components.items()]:
        if isinstance(deck, Deck):
            with report.catching(deck.place):
                written = as_record(settings.components.get(key) or NOTHING)
                components[key] = as_dividers(deck, written, components, settings.dpi)
    return components


def _check_left_out(names: Sequence[Cell], components: dict[str, Component]) -> None:
    if not components:
        raise ContentError("every component is left out", "keep at least one", names[-1].place)
    needs = [(key, getattr(c, "deck", getattr(c, "divides", ""))) for key, c in components.items()]
    for name in (name for name in names if name not in components):
        if user := next((key for key, needed in needs if needed == name), None):
            hint = f"leave `{user}` out too, or give it again without `{name}`"
            raise ContentError(f"`{name}` is left out, but `{user}` needs it", hint, name.place)


def _named(cls: type[T], entries: Record, short: str, report: Report) -> list[T]:
    """An entry that is only text gives the setting `short`."""
    found = []
    for name, entry in entries.items():
        with report.catching(name.place):
            settings = Record.of(None, **{short: entry}) if isinstance(entry, Cell) else entry
            found.append(read_settings(cls, settings, report, name=name))
    return found
