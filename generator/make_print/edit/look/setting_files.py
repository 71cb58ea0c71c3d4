"""Changes one setting of a game or its theme, in the layer's file that gives it."""

from functools import cached_property
from pathlib import Path

from make_print.edit.draft import FileDraft
from make_print.edit.editable_files import ReadOnlyError
from make_print.edit.free_names import free_name
from make_print.edit.writers.data_file import DataFile, KeyPath, Plain
from make_print.load.game import Game
from make_print.load.layering.game_files import game_file_of
from make_print.load.settings.schema import ThemeSettings
from make_print.load.settings.theme import BASE_THEME, stock_themes, theme_layers
from make_print.model.diagnostic import Report


def needs_a_game() -> ReadOnlyError:
    message = "a file on its own has nowhere to keep its look"
    return ReadOnlyError(message, "make a game of it to choose faces, colours and fonts")


class SettingFiles:
    """Never those of a game that this one extends. Their values are overridden instead."""

    def __init__(self, game: Game, draft: FileDraft) -> None:
        self._game, self._folder, self._draft = game, game.folder, draft
        self._changed: set[Path] = set()

    @property
    def changes(self) -> dict[Path, bytes]:
        return {path: self._draft.read(path) or b"" for path in self._changed}

    def look_at_all(self) -> None:
        """So that the page knows which version of each it shows."""
        for file in (*self._game_files, *self._theme_files):
            self._draft.read(file)

    @property
    def title(self) -> str:
        """As it is written, since the game's own may be a translation."""
        file = self._giving(self._game_files, ("title",))
        return str(self._get(file, ("title",)) if file else self._game.settings.title)

    def set_for_game(self, key: str, value: str) -> None:
        self._require_game()
        self._set(self._giving(self._game_files, (key,)) or self._game_files[-1], (key,), value)

    def set_for_component(self, name: str, setting: KeyPath, value: Plain) -> None:
        files, path = self._files_of(name), ("components", name, *setting)
        self._set(self._giving(files, path) or files[-1], path, value)

    def clear_for_component(self, name: str, setting: KeyPath, blank: Plain = "") -> None:
        """Where another layer or component might then show through, it is left `blank`."""
        files, entry = self._files_of(name), ("components", name)
        is_whole = self._get(files[0], (*entry, "kind")) and files == self._game_files[-1:]
        if not is_whole or self._get(files[0], (*entry, "like")):
            self.set_for_component(name, setting, blank)
        elif self._giving(files, (*entry, *setting)):
            self._remove(files[0], (*entry, *setting), kept=2)

    def is_own_in_theme(self, path: KeyPath) -> bool:
        return bool(self._giving(self._theme_files, path))

    def set_in_theme(self, path: KeyPath, value: str) -> None:
        self._require_game()
        self._set(self._giving(self._theme_files, path) or self._main_theme_file(), path, value)

    def clear_in_theme(self, path: KeyPath) -> None:
        self._require_game()
        if file := self._giving(self._theme_files, path):
            # A theme file with nothing in it would not load.
            is_all = len(self._draft.values(file).get(()) or ()) == 1
            self._remove(file, path, kept=int(is_all))

    @cached_property
    def theme_layers(self) -> dict[Path, ThemeSettings]:
        """The base theme first."""
        return theme_layers(self._game.theme.name, self._folder, Report())

    @property
    def stock_theme(self) -> str:
        names = {path: name for name, path in stock_themes().items()}
        return next(names[path] for path in reversed(self.theme_layers) if path in names)

    def set_stock_theme(self, name: str) -> None:
        """The game's own theme files stay on top of it."""
        self._require_game()
        stock = stock_themes()
        naming = (file for file in self._theme_files if self.theme_layers[file].extends in stock)
        if file := next(naming, None):
            self._set(file, ("extends",), name)
        elif (self._game.theme.name or BASE_THEME) in stock:
            self.set_for_game("theme", name)
        else:
            lowest = next(path for path in self.theme_layers if path not in stock.values())
            self._set(self._own_version(lowest), ("extends",), name)

    def _require_game(self) -> None:
        if self._game.is_lone:
            raise needs_a_game()

    @cached_property
    def _game_files(self) -> list[Path]:
        """The topmost first."""
        own = (each for each in self._folder.layers if not each.is_inherited)
        found = (game_file_of(self._folder.with_layers([each])) for each in own)
        return [] if self._game.is_lone else [*filter(None, found)]

    @cached_property
    def _theme_files(self) -> list[Path]:
        """The topmost first."""
        files = (path for path in reversed(self.theme_layers) if self._is_own(path))
        return [path for path in files if path not in stock_themes().values()]

    def _is_own(self, path: Path) -> bool:
        is_inherited = self._folder.layers[self._folder.level_of(path)].is_inherited
        return path.is_relative_to(self._folder.base) and not is_inherited

    def _files_of(self, name: str) -> list[Path]:
        """Those that have a say in a component. One that makes it `like` another is the last."""
        self._require_game()
        files = []
        for file in self._game_files:
            if self._get(file, ("components", name)) is not None:
                files.append(file)
            if self._get(file, ("components", name, "like")):
                break
        return files or self._game_files[-1:]

    def _main_theme_file(self) -> Path:
        """Where a value goes that none of the game's files gives yet. It is made if need be."""
        stock, named = stock_themes(), self._game.theme.name or BASE_THEME
        if named not in stock:
            return self._own_version(self._folder.versions(named)[-1])
        # A theme.yaml that the game does not name may be a draft, and is left alone.
        game = self._folder.with_layers([e for e in self._folder.layers if e.kind == "game"])
        stem = free_name("theme", lambda each: game.find(f"{each}.yaml"))
        file = self._folder.base / f"{stem}.yaml"
        self._make(file, f"format: 1\nextends: {named}\n")
        self.set_for_game("theme", file.name)
        return file

    def _own_version(self, theme_file: Path) -> Path:
        """The lowest of the game's files of this name. A new one lies over an extended game's."""
        name = self._folder.name_of(theme_file)
        own = [path for path in self._folder.versions(name) if self._is_own(path)]
        if self._is_own(theme_file) or (own and own[-1] == self._folder.as_own(own[-1])):
            return own[-1]
        self._make(self._folder.base / name, "format: 1\n")
        return self._folder.base / name

    def _make(self, file: Path, text: str) -> None:
        if self._draft.read(file) is None:
            self._draft.write(file, text.encode())

    def _giving(self, files: list[Path], path: KeyPath) -> Path | None:
        return next((file for file in files if self._get(file, path) is not None), None)

    def _get(self, file: Path, path: KeyPath) -> "Plain | None":
        values = self._draft.values(file)
        return values.get(_as_spelt(values, path))

    def _set(self, file: Path, path: KeyPath, value: Plain) -> None:
        values = self._draft.values(file)
        values.set(_as_spelt(values, path), value)
        self._changed.add(file)

    def _remove(self, file: Path, path: KeyPath, kept: int) -> None:
        """With any mapping that it leaves empty, but for the first `kept` keys' own."""
        values = self._draft.values(file)
        path = _as_spelt(values, path)
        while len(path) > kept + 1 and len(values.get(path[:-1]) or ()) == 1:
            path = path[:-1]
        values.remove(path)
        self._changed.add(file)


def _as_spelt(values: DataFile, path: KeyPath) -> KeyPath:
    """A file may say `colors`, and a `colours` beside that would hide it."""
    spelt: KeyPath = ()
    for key in path:
        other = key.replace("colour", "color") if isinstance(key, str) else key
        is_other = values.get((*spelt, key)) is None and values.get((*spelt, other)) is not None
        spelt += (other if is_other else key,)
    return spelt
