"""Writes what is to be kept about a picture: a row's cell, or a setting, in the right layer."""

from contextlib import suppress
from pathlib import Path

from make_print.edit.art.spots import DeckRow
from make_print.edit.editable_files import ReadOnlyError
from make_print.edit.request import PageRequest
from make_print.edit.writers.data_file import DataFile, KeyPath, Plain
from make_print.edit.writers.formats import open_data
from make_print.load.data import DATA_SUFFIXES
from make_print.load.layering.edition_slips import EMPTIED
from make_print.load.layering.layers import GAME_FILES, TRANSLATIONS
from make_print.load.schema import Deck
from make_print.load.values import Cell, field_name
from make_print.model.diagnostic import ContentError, Place
from make_print.model.language import usual_spelling
from make_print.run.options import reading_for


class ArtStore:
    def __init__(self, request: PageRequest) -> None:
        self.draft, self.files, self.game = request.draft, request.bench.files, request.bench.game
        self.options = request.bench.session.options
        is_lone = self.game.is_lone
        self._reading = reading_for(self.options, not is_lone)._replace(keeps_repeats=is_lone)
        # The loader's places are of the files as they were before this request.
        self._as_loaded: dict[Path, DataFile] = {}
        # The edition's folder, or else the game's.
        self.top = next(each.path for each in self.game.folder.layers if each.kind != "language")

    def layer_of(self, path: Path | None) -> Path:
        """Where a change to this file goes: `top`, unless it is of a language above that."""
        folder = self.game.folder
        is_above = path and folder.level_of(path) < folder.level_of(self.top)
        return folder.layers[folder.level_of(path)].path if path and is_above else self.top

    def language_layer(self) -> Path:
        """It need not exist yet."""
        first, language = self.game.folder.layers[0].path, self.game.overlays.language
        if first != self.top or not language:
            return first
        return self.top / TRANSLATIONS / usual_spelling(language)

    def is_in(self, layer: Path, path: Path) -> bool:
        folder = self.game.folder
        return folder.layers[folder.level_of(path)].path == layer and path.is_relative_to(layer)

    def why_no_cell(self, row: DeckRow) -> ContentError | None:
        try:
            file, _ = self._row_path(row)
        except ContentError as error:
            return error
        return self.files.why_read_only(self._edition_table(row, file) or file)

    def set_cell(self, row: DeckRow, heading: str, text: str) -> str:
        """Gives the name of the file. A column is added if need be."""
        if reason := self.why_no_cell(row):
            raise reason
        file, path = self._row_path(row)
        heading = str(row.record.headings.get(field_name(heading), heading))
        if over := self._edition_table(row, file):
            self._set_in_edition(row, over, heading, text or EMPTIED)
            return self.files.name_of(over)
        table = self.draft.values(file, self._reading)
        table.set((*path, _key_in(table.get(path), heading)), text)
        return self.files.name_of(file)

    def heading_for(self, row: DeckRow, words: str) -> str:
        """In the letter case of the table's others."""
        has_capitals = any(heading[:1].isupper() for heading in row.record.headings.values())
        return words.capitalize() if has_capitals else words

    def name_column(self, row: DeckRow, part: str, heading: str) -> None:
        """For every deck of its table, since any other would print the column."""
        for deck in self.game.components.values():
            if isinstance(deck, Deck) and deck.data == row.faces.deck.data:
                written = self._settings(self.top).get(("components", deck.name, "columns"))
                given = {str(key): str(column) for key, column in deck.columns.items()}
                for key, column in ({} if written else given).items():
                    self.set_component(deck.name, ("columns", key), column)
                self.set_component(deck.name, ("columns", part), heading)

    def set_component(self, name: str, path: KeyPath, text: str) -> None:
        settings = self._settings(self.top)
        if isinstance(settings.get(("components", name)), str):
            settings.set(("components", name), {})
        settings.set(("components", name, *path), text)

    def set_slot(self, layer: Path, name: str, values: dict[str, str | None]) -> str:
        """Its entry under `art`. None removes a value. Gives the name of the file."""
        file = self._settings_file(layer)
        if self.draft.read(file) is None and not any(values.values()):
            return ""
        settings = self._settings(layer)
        path = ("art", _key_in(settings.get(("art",)), name))
        entry, slot = settings.get(path), self.game.slots.get(field_name(name))
        if not isinstance(entry, dict) and any(values.values()):
            # An entry that is only its brief, here or beneath, would be replaced whole.
            brief: dict[str, Plain] = {"brief": str(slot.brief)} if slot and slot.brief else {}
            settings.set(path, brief | {key: text for key, text in values.items() if text})
        elif isinstance(entry, dict):
            for key, text in values.items():
                if text:
                    settings.set((*path, key), text)
            gone = [key for key, text in values.items() if not text and key in entry]
            if gone and len(gone) == len(entry) and not any(values.values()):
                others = settings.get(("art",))
                settings.remove(path if isinstance(others, dict) and len(others) > 1 else ("art",))
            else:
                for key in gone:
                    settings.remove((*path, key))
        return self.files.name_of(file)

    def _settings_file(self, layer: Path) -> Path:
        if self.game.is_lone:
            message = "this needs a setting, and a lone file has nowhere to keep one"
            raise ReadOnlyError(message, "make a game of it")
        present = (layer / name for name in GAME_FILES if (layer / name).is_file())
        return next(present, layer / GAME_FILES[0])

    def _settings(self, layer: Path) -> DataFile:
        if self.draft.read(file := self._settings_file(layer)) is None:
            self.draft.write(file, b"")
        return self.draft.values(file)

    def _row_path(self, row: DeckRow) -> tuple[Path, KeyPath]:
        place = row.record.place
        if place and (found := self._path_in(Path(place.file), row)):
            return Path(place.file), found
        message = "this card is not one row of a table, so it has no cell to keep that in"
        raise ContentError(message, "give each card a row of its own")

    def _path_in(self, file: Path, row: DeckRow) -> KeyPath | None:
        if file.suffix.lower() not in DATA_SUFFIXES:
            return None
        if file not in self._as_loaded:
            reason = self.files.why_read_only(file)
            if reason and not self._edition_table(row, file):
                raise reason
            try:
                self._as_loaded[file] = open_data(self.draft.read(file) or b"", file, self._reading)
            except ContentError as error:
                raise reason or error from None
        places: list[tuple[str, Place]] = [
            (key, cell.place)
            for key, cell in row.record.fields.items()
            if isinstance(cell, Cell) and cell.place and Path(cell.place.file) == file
        ]
        for key, place in places:
            path = self._as_loaded[file].path_at(place)
            if path and len(path) > 1 and field_name(str(path[-1])) == key:
                return path[:-1]
        return None

    def _edition_table(self, row: DeckRow, file: Path) -> Path | None:
        """What lies over the game's table, if an edition is open. It need not exist yet."""
        if self.top == self.files.base or file.is_relative_to(self.top):
            return None
        folder = self.game.folder
        own = folder.with_layers([each for each in folder.layers if each.path == self.top])
        alike = (
            path
            for path in own.files("data", DATA_SUFFIXES)
            if field_name(path.stem) == field_name(file.stem)
        )
        return next(alike, self.top / "data" / f"{file.stem}.csv")

    def _set_in_edition(self, row: DeckRow, file: Path, heading: str, text: str) -> None:
        record = row.record
        key = next(k for k in ("id", "name", "title", *record.fields) if record.text(k).strip())
        naming, name = str(record.headings[key]), str(record.text(key))
        if self.draft.read(file) is None:
            self.draft.write(file, f"{field_name(naming)}\n".encode())
        table = self.draft.values(file, self._reading)
        rows = table.get(())
        is_unique = sum(each.record.text(key) == name for each in row.faces.rows) == 1
        if isinstance(rows, list) and is_unique and "." not in str(row.faces.deck.data):
            for number, each in enumerate(rows):
                own = each.get(_key_in(each, naming)) if isinstance(each, dict) else None
                if isinstance(own, str) and own.strip().casefold() == name.strip().casefold():
                    return table.set((number, _key_in(each, heading)), text)
            return table.insert((len(rows),), {naming: name, heading: text})
        with suppress(ContentError):
            if path := self._path_in(file, row):
                return table.set((*path, _key_in(table.get(path), heading)), text)
        message = f"this card has no row of its own in `{self.files.name_of(file)}`"
        raise ContentError(message, "make this change in the game, and not in its edition")


def _key_in(mapping: "Plain | None", name: str) -> str:
    """As it is spelt there, if it is there."""
    keys = mapping if isinstance(mapping, dict) else ()
    return next((key for key in keys if field_name(key) == field_name(name)), name)
