"""Starts a game folder that builds at once."""

import json
import re
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from make_print.compose.attributes.vocabulary import ATTRIBUTES
from make_print.load.data.values import BLANK
from make_print.load.files.folder import Folder
from make_print.load.files.source import is_game_folder, locate
from make_print.load.files.web_links import is_web_link
from make_print.load.game import Game
from make_print.load.layering.layers import EDITIONS
from make_print.load.settings.json_schema import game_schema, theme_schema
from make_print.load.settings.schema import Book, Component, Deck
from make_print.model.diagnostic import Place, Report, UsageError
from make_print.resources import bundled
from make_print.resources.fonts.library import FONT_SUFFIXES
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES
from make_print.run.lay_out import load
from make_print.run.links import is_link
from make_print.run.new.book import book_files
from make_print.run.new.deck import continuing_if_need_be, deck_files
from make_print.run.new.settings import as_yaml, settings_lines
from make_print.run.options import Options
from make_print.run.output.store import made_folders
from make_print.run.output.whole_files import unstoppable

STARTER, _FROM_TABLE = bundled.TEMPLATES / "starter", bundled.TEMPLATES / "starter-deck"
_FROM_BOOK = bundled.TEMPLATES / "starter-book"
# Whole games that are there to be copied.
EXAMPLES = {name: bundled.TEMPLATES / f"starter-{name}" for name in ("showcase", "adventure")}
_BESIDE_A_SOURCE = {
    # Downloaded icons come in sets, and with a licence that must go with them.
    "icons": (*PICTURE_SUFFIXES, ".json", ".txt"),
    "fonts": FONT_SUFFIXES,
    "templates": (".xml",),
    "translations": (".po",),
}
Files = dict[str, bytes]


def schemas() -> dict[str, str]:
    made = {
        "game": game_schema(),
        "edition": game_schema(is_edition=True),
        "theme": theme_schema(ATTRIBUTES),
    }
    return {name: json.dumps(schema, indent=2) + "\n" for name, schema in made.items()}


def new_game(
    folder: Path,
    origin: str | None,
    report: Report,
    overflow: str | None = None,
    fold: str | None = None,
) -> bool:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise UsageError(f"`{folder}` already exists", "choose another name; nothing was changed")
    if origin and is_web_link(origin):
        hint = "leave out --from, give the link under `sources` in game.yaml, and run `pull`"
        raise UsageError("--from: a new game cannot start from a link", hint)
    title = re.sub(r"[-_\s]+", " ", folder.resolve().name).strip()
    title = json.dumps(title.title() if title.islower() else title, ensure_ascii=False)
    files: Files = {}
    with report.catching():
        path = _source(origin) if origin else None
        if overflow and (path is None or is_game_folder(path)):
            raise UsageError("--overflow is for --from a lone table", "set it in game.yaml")
        if fold and (path is None or is_game_folder(path)):
            raise UsageError("--fold is for --from a lone book", "set it in game.yaml")
        if path is None:
            files = starter_files(title, report)
        elif is_game_folder(path):
            files = game_files(path, report)
        elif game := load(path, Options(overflow=overflow, fold=fold), report):
            game = game if overflow else continuing_if_need_be(game)
            files = _from_lone(game, path, title, report)
    return not report.error_count and write_game(folder, files, report)


def starter_files(title: str, report: Report) -> Files:
    """The title is given as YAML."""
    return _filled(_read(STARTER, report), TITLE=title)


def game_files(path: Path, report: Report) -> Files:
    return _with_completion(_read(path, report))


def write_game(folder: Path, files: Files, report: Report) -> bool:
    has_editions = any(name.startswith(f"{EDITIONS}/") for name in files)
    wanted = {name: text for name, text in schemas().items() if name != "edition" or has_editions}
    more = {f".schemas/{name}.json": text.encode() for name, text in wanted.items()}
    return _write(folder, files | more, report)


def _source(origin: str) -> Path:
    """Something of the user's own comes before a starter of the same name."""
    try:
        return locate(origin)
    except UsageError as error:
        if origin in EXAMPLES:
            return EXAMPLES[origin]
        if near := get_close_matches(origin.lower(), EXAMPLES):
            raise UsageError(error.message, f"did you mean `{near[0]}`?") from None
        raise


def _read(source: Path, report: Report) -> Files:
    folder = Folder(source, report)
    paths = {path.relative_to(folder.base).as_posix(): path for path in folder.every_file()}
    output = folder.base / "build"
    for link in sorted(path for each in folder.visited for path in each.glob("*") if is_link(path)):
        if link.is_dir() and link not in folder.visited and not link.is_relative_to(output):
            hint = "if the game needs what it leads to, copy that yourself"
            report.warn("this link to a folder is not copied", Place(str(link)), hint)
    return {name: folder.read_bytes(p) for name, p in paths.items() if not p.is_relative_to(output)}


def _with_completion(files: Files) -> Files:
    for file, text in [*files.items()]:
        if not (found := re.fullmatch(rf"({EDITIONS}/[^/]+/)?(game|theme)\.yaml", file)):
            continue
        name = "edition" if found[1] and found[2] == "game" else found[2]
        # A line could not be put before a byte-order mark.
        if text[:1].isascii() and text and b"$schema" not in text:
            line = (
                f"# yaml-language-server: $schema={'../../' * bool(found[1])}.schemas/{name}.json\n"
            )
            files[file] = line.encode() + text
    return files


def _filled(files: Files, **values: str) -> Files:
    def filling(blank: re.Match[str]) -> str:
        """A line that has nothing to fill it goes."""
        return values[blank[1]] and values[blank[1]] + blank[2]

    text = re.sub(r"\$([A-Z]+)(\r?\n)", filling, files["game.yaml"].decode())
    # The starter shows some keys in comments, which are needless once those keys are given.
    for key in re.findall(r"(?m)^ *([\w-]+):", "\n".join(values.values())):
        text = re.sub(rf"(?m)^    # {key}: .*\n|^# .*\n# {key}:\n(#   .*\n)+\n", "", text)
    return files | {"game.yaml": text.encode()}


def _from_lone(game: Game, path: Path, title: str, report: Report) -> Files:
    """The source and what it uses are copied, so the originals stay as they are."""
    component = next(iter(game.components.values()))
    if isinstance(component, Book):
        component, files = book_files(game, component, path, report)
        # The cover and the running heads show it.
        title = as_yaml(game.settings.title)
    else:
        assert isinstance(component, Deck)
        game, component, files = deck_files(game, component, path, report)
    return files | files_around(game, [replace(component, title=BLANK)], title, report)


def files_around(game: Game, components: Sequence[Component], title: str, report: Report) -> Files:
    """A lone source's game.yaml and theme, and the folders that were read from beside it."""
    is_book, files = isinstance(components[0], Book), {}
    starter, always = (_FROM_BOOK, ["size"]) if is_book else (_FROM_TABLE, ["size", "front"])
    for name, suffixes in _BESIDE_A_SOURCE.items():
        for each in game.folder.files(name, suffixes, deep=True):
            files[each.relative_to(game.folder.base).as_posix()] = game.folder.read_bytes(each)
    entries = (
        f"  {as_yaml(each.name)}:\n    kind: {each.kind}\n{settings_lines(each, '    ', always)}"
        for each in components
    )
    return files | _filled(
        _read(starter, report),
        TITLE=title,
        GAME=settings_lines(game.settings, ""),
        COMPONENTS="\n".join(entries),
    )


def _write(folder: Path, files: Files, report: Report) -> bool:
    """All of them or none, since half a game would stand in the way of a second try."""
    paths = {folder / name: data for name, data in files.items()}
    try:
        with unstoppable(), made_folders([path.parent for path in paths]), ExitStack() as undo:
            for path, data in paths.items():
                undo.callback(path.unlink, missing_ok=True)
                path.write_bytes(data)
            undo.pop_all()
    except OSError as error:
        hint = "check for room and permission, or choose another folder"
        report.error(f"cannot write here: {error.strerror}", Place(str(folder)), hint)
    return not report.error_count
