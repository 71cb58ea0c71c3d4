"""Reads each layer's game.yaml, and makes one set of settings of them."""

from pathlib import Path
from typing import NamedTuple

from make_print.load.folder import Folder
from make_print.load.layers import GAME_FILES, FolderLayer
from make_print.load.overlays import Overlays, translated
from make_print.load.schema import NOTHING, GameSettings
from make_print.load.settings import as_cell, as_cells, as_record, read_settings
from make_print.load.values import BLANK, Cell, Record, Value, field_name, place_of
from make_print.load.yaml_file import read_yaml
from make_print.model.diagnostic import ContentError, Place, Report, at, suggest, unknown

# What a game takes from the one that it extends, unless it says otherwise.
_INHERITED = (
    *("language", "players", "paper", "dpi", "theme", "icons", "workbooks"),
    *("art", "keywords", "symbols"),
)
# The setting that an entry gives when it is only text.
_SHORT = {"art": "brief", "keywords": "text"}
_NOT_A_COMPONENT = ("false", "no", "none", "null", "~", "off", "")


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
        from make_print.load.extended import extended_game

        with at(name.place):
            seen.append(extended_game(name, seen, folder))
        layers = translated(FolderLayer(seen[-1], "game", True), language, folder)
        chain.append([*zip(layers, _read_each(layers, folder, report), strict=True)])
    game = None
    for files in reversed(chain):
        for layer, written in reversed(files):
            game = _laid_over(game, layer, written, folder, report)
    assert game
    return game


def _read_each(layers: list[FolderLayer], folder: Folder, report: Report) -> list[Record]:
    return [_read(layer, folder.with_layers([layer]), report) for layer in layers]


def _read(layer: FolderLayer, folder: Folder, report: Report) -> Record:
    if not (file := next(filter(None, map(folder.find, GAME_FILES)), None)):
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
    if under is None:
        game = GameFiles(folder.with_layers([layer]), over)
    else:
        folder = under.folder.with_layers([layer, *under.folder.layers], under.folder.left_out)
        game = under._replace(folder=folder)
        if layer.kind == "game":
            from make_print.load.extended import with_credits

            kept = {key: under.written.fields[key] for key in _INHERITED if key in under.written}
            inherited = overlaid(under.inherited, _mapping(under.written, "components"), 0)
            below = Record(kept, {key: under.written.headings[key] for key in kept}, over.place)
            game = GameFiles(folder, below, inherited)
            over = with_credits(over, under.written)
        game = game._replace(written=_merged_settings(game.written, over))
    game = _with_likes(game, report)
    for name in as_cells(over.fields.get("leave_out") or []):
        with report.catching(name.place):
            game = _without(game, name)
    return game


def overlaid(under: Record, over: Record, depth: int = 99) -> Record:
    """Key by key, and so the mappings within them, to that depth."""
    fields = dict(under.fields)
    for key, value in over.fields.items():
        old = fields.get(key)
        if depth and isinstance(old, Record) and isinstance(value, Record):
            value = overlaid(old, value, depth - 1)
        fields[key] = value
    return Record(fields, over.headings | under.headings, under.place or over.place)


def _mapping(settings: Record, key: str) -> Record:
    found = settings.fields.get(key)
    return found if isinstance(found, Record) else NOTHING


def _with(settings: Record, key: str, value: Value) -> Record:
    return Record(settings.fields | {key: value}, settings.headings, settings.place)


def _merged_settings(under: Record, over: Record) -> Record:
    merged = overlaid(under, over, 0)
    for key, entries in over.fields.items():
        if (old := _mapping(under, key)) and entries == "":
            merged = _with(merged, key, old)
        elif old and isinstance(entries, Record):
            both = overlaid(old, entries, 0)
            for name in entries.fields.keys() & old.fields.keys():
                both.fields[name] = _merged_entry(key, old.fields[name], entries.fields[name])
            merged = _with(merged, key, both)
    return merged


def _merged_entry(key: str, under: Value, over: Value) -> Value:
    if short := _SHORT.get(key):
        under, over = (
            Record.of(each.place, **{short: each}) if isinstance(each, Cell) else each
            for each in (under, over)
        )
    if key == "components" and isinstance(over, Cell) and over.lower() in _NOT_A_COMPONENT:
        hint = "to leave a component out, name it in `leave-out: [NAME]`"
        raise ContentError("this must be a mapping of the settings that differ", hint, over.place)
    if not (isinstance(under, Record) and isinstance(over, Record)):
        return over
    if key != "components":
        return overlaid(under, over)
    kinds = {each.text("kind").lower() for each in (under, over)} - {""}
    if len(kinds) > 1 or "like" in over:
        # It is another component, but no more public than the one whose name it takes.
        return overlaid(Record.of(over.place, **_only(under, "web")), over, 0)
    # Tables that are crossed are one value.
    merged = overlaid(under, over)
    return Record(merged.fields | _only(over, "data"), merged.headings, merged.place)


def _only(entry: Record, key: str) -> dict[str, Value]:
    return {key: entry.fields[key]} if key in entry.fields else {}


def _with_likes(game: GameFiles, report: Report) -> GameFiles:
    """A component that is `like` another starts from its settings: an extended game's first."""
    written = _mapping(game.written, "components")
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
            made = _merged_entry("components", model, Record(own, entry.headings, entry.place))
            entries.fields[field_name(name)] = made
        entries.fields = {
            key: entries.fields[key] for key in written.fields if key in entries.fields
        }
    return game._replace(written=_with(game.written, "components", entries)) if written else game


def _without(game: GameFiles, name: Cell) -> GameFiles:
    """Leaves out a component, shared sheets, or the files of the layers beneath."""
    key, known = field_name(name), list[str]()
    for setting in ("components", "shared_sheets"):
        entries = _mapping(game.written, setting)
        known += entries
        if key in entries.fields:
            rest = {each: entry for each, entry in entries.fields.items() if each != key}
            written = _with(game.written, setting, Record(rest, entries.headings, entries.place))
            said = Cell(entries.headings[key], place_of(name))
            return game._replace(written=written, left_out=(*game.left_out, said))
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
