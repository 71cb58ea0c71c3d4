"""Where what is kept about a picture goes: its layer, its settings and its card's cells."""

from pathlib import Path, PurePosixPath

from make_print.edit.art.cells import RowCells
from make_print.edit.art.spots import DeckRow
from make_print.edit.editable_files import ReadOnlyError
from make_print.edit.request import PageRequest
from make_print.edit.writers.data_file import DataFile, KeyPath, Plain
from make_print.load.data.values import field_name
from make_print.load.layering.game_files import game_file_of
from make_print.load.layering.layers import GAME_FILES, TRANSLATIONS
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import ContentError
from make_print.model.writing.language import usual_spelling


class ArtStore:
    def __init__(self, request: PageRequest) -> None:
        self.draft, self.files, self.game = request.draft, request.bench.files, request.bench.game
        self.options = request.bench.session.options
        # The edition's folder, or else the game's.
        self.top = next(each.path for each in self.game.folder.layers if each.kind != "language")
        self.cells = RowCells(request, self.top)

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

    def in_layer(self, layer: Path, name: str) -> Path:
        """With its folders spelt as they are, if they are there."""
        path = layer
        for part in PurePosixPath(name).parts:
            entries = self.game.folder.entries(path) if path.is_dir() else ()
            path = next((e for e in entries if e.name.lower() == part.lower()), path / part)
        return path

    def put_picture(self, path: Path, data: bytes | None) -> None:
        """None removes it. What a link leads to may be a master copy, or another card's."""
        if path.is_symlink():
            name, target = self.files.name_of(path), self.files.name_of(path.resolve())
            message = f"`{name}` is a link to `{target}`, which would be changed in its place"
            raise ContentError(message, "delete the link from the folder first")
        self.draft.write(path, data)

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
        self._settings(self.top).set(("components", name, *path), text)

    def set_slot(self, layer: Path, name: str, values: dict[str, str | None]) -> None:
        """Its entry under `art`. None removes a value."""
        file = self._settings_file(layer)
        if self.draft.read(file) is None and not any(values.values()):
            return
        settings = self._settings(layer)
        path = ("art", name)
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

    def _settings_file(self, layer: Path) -> Path:
        if self.game.is_lone:
            message = "this needs a setting, and a lone file has nowhere to keep one"
            raise ReadOnlyError(message, "make a game of it")
        own = [each for each in self.game.folder.layers if each.path == layer]
        present = game_file_of(self.game.folder.with_layers(own)) if own else None
        return present or layer / GAME_FILES[0]

    def _settings(self, layer: Path) -> DataFile:
        if self.draft.read(file := self._settings_file(layer)) is None:
            self.draft.write(file, b"")
        return self.draft.values(file)
