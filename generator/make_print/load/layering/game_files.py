"""Reads each layer's game.yaml, and makes one set of settings of them."""

from pathlib import Path
from typing import NamedTuple

from make_print.load.data.values import BLANK, Cell, Record, field_name, place_of
from make_print.load.data.yaml_file import read_yaml
from make_print.load.files.folder import Folder
from make_print.load.layering.layers import GAME_FILES, FolderLayer
from make_print.load.layering.merged_settings import (
    LEAVABLE,
    doubt_copy,
    less_unwanted,
    mapping_in,
    merged_entry,
    merged_settings,
    off_shared_sheets,
    overlaid,
    with_namesakes,
    with_setting,
)
from make_print.load.layering.overlays import Overlays, translated
from make_print.load.settings.reader import as_cell, as_cells, as_record, read_settings
from make_print.load.settings.schema import NOTHING, GameSettings
from make_print.model.diagnostic import ContentError, Place, Report, at, suggest, unknown

# What a game takes from the one that it extends, unless it says otherwise.
_INHERITED = (
    *("language", "players", "paper", "dpi", "theme", "icons", "workbooks"),
    *("art", "keywords", "symbols"),
)


class GameFiles(NamedTuple):
    folder: Folder
    written: Record
    # The components of the games that it extends, for `like`.
    inherited: Record = NOTHING
    # Where each component that is left out was named.
    left_out: tuple[Cell, ...] = ()

    def settings(self, report: Report) -> GameSettings:
        with at(self.written.place):
            return read_settings(GameSettings, self.written, report)


def open_game(folder: Folder, overlays: Overlays, report: Report) -> GameFiles:
    """`folder` is the game's own, and the result's has all its layers."""
    own = [*zip(layers := overlays.layers(folder), _read_each(layers, folder, report), strict=True)]
    language = overlays.language or _topmost("language", own)
    chain, seen = [own], [folder.base]
    while name := _topmost("extends", chain[-1]):
        from make_print.load.layering.extended_game import extended_game

        with at(name.place):
            seen.append(extended_game(name, seen, folder))
        layers = translated(FolderLayer(seen[-1], "game", True), language, folder)
        chain.append([*zip(layers, _read_each(layers, folder, report), strict=True)])
    game = None
    for files in reversed(chain):
        for layer, written in reversed(files):
            game = _laid_over(game, layer, written, folder, report)
    assert game
    if game.inherited and "components" not in game.written.fields:
        names = ", ".join(f"{name}: true" for name in list(game.inherited)[:3])
        hint = f"add `components:` with your own, or name the other's: `components: {{{names}}}`"
        message = "`components` is missing, and those of the game that this extends do not print"
        raise ContentError(message, hint, game.written.place)
    return game


def _read_each(layers: list[FolderLayer], folder: Folder, report: Report) -> list[Record]:
    return [_read(layer, folder.with_layers([layer]), report) for layer in layers]


def game_file_of(folder: Folder) -> Path | None:
    """Whatever its letter case and ending."""
    return next(filter(None, map(folder.find, GAME_FILES)), None)


def _read(layer: FolderLayer, folder: Folder, report: Report) -> Record:
    if not (file := game_file_of(folder)):
        return NOTHING
    with at(Place(str(file), 1, 1)):
        written = read_yaml(folder.read_text(file), file, report)
        return NOTHING if written == [] and layer.kind != "game" else as_record(written)


def _topmost(key: str, files: list[tuple[FolderLayer, Record]]) -> Cell:
    given = (each.fields[key] for _, each in files if key in each.fields)
    value = next(given, BLANK)
    return as_cell(value) if key == "extends" or isinstance(value, Cell) else BLANK


def _laid_over(
    under: GameFiles | None, layer: FolderLayer, over: Record, folder: Folder, report: Report
) -> GameFiles:
    unwanted: list[Cell] = []
    if under is None:
        game = GameFiles(folder.with_layers([layer]), over)
    else:
        folder = under.folder.with_layers([layer, *under.folder.layers], under.folder.left_out)
        game = under._replace(folder=folder)
        if layer.kind == "game":
            from make_print.load.layering.extended_game import with_credits

            kept = {key: under.written.fields[key] for key in _INHERITED if key in under.written}
            inherited = overlaid(under.inherited, mapping_in(under.written, "components"), 0)
            below = Record(kept, {key: under.written.headings[key] for key in kept}, over.place)
            game = GameFiles(folder, below, inherited)
            over = with_credits(with_namesakes(over, inherited), under.written)
        elif layer.kind == "edition":
            doubt_copy(game.written, over, report)
        over, unwanted = less_unwanted(over)
        game = game._replace(written=merged_settings(game.written, over))
    game = _with_likes(game, report)
    for name in unwanted:
        with report.catching(name.place):
            # Those of an extended game do not print in any case.
            if field_name(name) not in game.inherited.fields or _names(game, name):
                game = _without(game, name, or_file=False)
    for name in as_cells(over.fields.get("leave_out") or []):
        with report.catching(name.place):
            game = _without(game, name)
    return game


def _with_likes(game: GameFiles, report: Report) -> GameFiles:
    """A component that is `like` another starts from its settings: an extended game's first."""
    written = mapping_in(game.written, "components")
    entries = Record(dict(written.fields), written.headings, written.place)
    for name, entry in written.items():
        if not isinstance(entry, Record) or not (like := entry.text("like")):
            continue
        others = {
            key: each
            for key, each in (entries.fields | game.inherited.fields).items()
            if isinstance(each, Record) and "like" not in each
        }
        del entries.fields[field_name(name)]
        with report.catching(like.place):
            if (model := others.get(field_name(like))) is None:
                names = entries.headings | game.inherited.headings
                if field_name(like) in entries.fields:
                    raise ContentError(f"`{like}` is itself `like` another", "write it first")
                raise unknown("component", like, (names[key] for key in others))
            own = {key: value for key, value in entry.fields.items() if key != "like"}
            made = merged_entry("components", model, Record(own, entry.headings, entry.place))
            entries.fields[field_name(name)] = made
        entries.fields = {
            key: entries.fields[key] for key in written.fields if key in entries.fields
        }
    return (
        game._replace(written=with_setting(game.written, "components", entries))
        if written
        else game
    )


def _names(game: GameFiles, name: Cell) -> bool:
    return any(name in mapping_in(game.written, setting) for setting in LEAVABLE)


def _without(game: GameFiles, name: Cell, or_file: bool = True) -> GameFiles:
    """Leaves out a component, shared sheets, or the files of the layers beneath."""
    key, known = field_name(name), list[str]()
    for setting in LEAVABLE:
        entries = mapping_in(game.written, setting)
        known += entries
        if key in entries.fields:
            rest = {each: entry for each, entry in entries.fields.items() if each != key}
            written = with_setting(
                game.written, setting, Record(rest, entries.headings, entries.place)
            )
            said = Cell(entries.headings[key], place_of(name))
            written = off_shared_sheets(written, said)
            return game._replace(written=written, left_out=(*game.left_out, said))
    if not or_file:
        raise ContentError(f"there is no component `{name}` to leave out", suggest(name, known))
    folder = game.folder
    if len(folder.layers) == 1:
        hint = "it is for an edition, or a game that `extends` another"
        raise ContentError(f"there is no component `{name}`, and no game beneath this", hint)
    beneath = folder.with_layers(folder.layers[1:], folder.left_out)
    found = beneath.find(name)
    is_folder = bool(found and found.is_dir())
    paths = beneath.files(name, None, deep=True) if is_folder else beneath.matching(name)
    if not paths:
        known += map(beneath.name_of, beneath.files("", None, deep=True))
        hint = next((f"did you mean `{n}`?" for n in known if Path(n).stem == Path(name).stem), "")
        raise ContentError(
            f"there is no component or file `{name}` to leave out", hint or suggest(name, known)
        )
    every = (each for path in paths for each in beneath.versions(beneath.name_of(path), True))
    return game._replace(folder=folder.with_layers(folder.layers, {*folder.left_out, *every}))
