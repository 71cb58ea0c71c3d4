"""Starts a game folder that builds at once."""

import json
import re
from contextlib import ExitStack
from pathlib import Path

from make_print.compose.attributes import ATTRIBUTES
from make_print.compose.picture_finder import PictureFinder
from make_print.load.columns import columns_of
from make_print.load.data import DATA_SUFFIXES
from make_print.load.folder import Folder
from make_print.load.game import Game
from make_print.load.json_schema import game_schema, theme_schema
from make_print.load.source import is_game_folder, locate
from make_print.load.values import Record
from make_print.model.diagnostic import Place, Report, UsageError
from make_print.resources import bundled
from make_print.resources.bitmaps import PICTURE_SUFFIXES
from make_print.resources.fonts import FONT_SUFFIXES
from make_print.run.lay_out import load
from make_print.run.links import is_link
from make_print.run.options import Options
from make_print.run.store import made_folders
from make_print.run.whole_files import unstoppable

_STARTER, _FROM_TABLE = bundled.TEMPLATES / "starter", bundled.TEMPLATES / "starter-deck"
_BESIDE_A_TABLE = {"icons": PICTURE_SUFFIXES, "fonts": FONT_SUFFIXES, "templates": (".xml",)}
Files = dict[str, bytes]


def schemas() -> dict[str, str]:
    made = {"game": game_schema(), "theme": theme_schema(ATTRIBUTES)}
    return {name: json.dumps(schema, indent=2) + "\n" for name, schema in made.items()}


def new_game(folder: Path, origin: str | None, report: Report) -> bool:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise UsageError(f"`{folder}` already exists", "choose another name; nothing was changed")
    title = re.sub(r"[-_\s]+", " ", folder.resolve().name).strip()
    title = json.dumps(title.title() if title.islower() else title, ensure_ascii=False)
    files: Files = {}
    with report.catching():
        path = locate(origin) if origin else None
        if path is None:
            files = _filled(_read(_STARTER, report), TITLE=title)
        elif is_game_folder(path):
            files = _with_completion(_read(path, report))
        elif path.suffix.lower() not in DATA_SUFFIXES:
            raise UsageError(f"--from: `{origin}` is not a game or a table", "name one of those")
        elif game := load(path, Options(), report):
            files = _from_table(game, path, title, report)
    if report.error_count:
        return False
    files |= {f".schemas/{name}.json": text.encode() for name, text in schemas().items()}
    return _write(folder, files, report)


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
    for name in ("game", "theme"):
        text = files.get(f"{name}.yaml", b"")
        # A line could not be put before a byte-order mark.
        if text[:1].isascii() and text and b"$schema" not in text:
            line = f"# yaml-language-server: $schema=.schemas/{name}.json\n"
            files[f"{name}.yaml"] = line.encode() + text
    return files


def _filled(files: Files, **values: str) -> Files:
    text = re.sub(r"\$([A-Z]+)", lambda name: values[name[1]], files["game.yaml"].decode())
    return files | {"game.yaml": text.encode()}


def _from_table(game: Game, path: Path, title: str, report: Report) -> Files:
    """The table and what it uses are copied, so the originals stay as they are."""
    rows = [row for row in game.data.fields["cards"] if isinstance(row, Record)]
    parts, pictures = columns_of(rows, {}, ()).parts, PictureFinder(game, report)
    files = _filled(_read(_FROM_TABLE, report), TITLE=title)
    files[f"data/cards{path.suffix.lower()}"] = path.read_bytes()
    for row in rows:
        if art := pictures.file_for(row.text(parts.get("art", ""), parts.get("title", ""))):
            name = art.relative_to(game.folder.base).as_posix().removeprefix("art/")
            files[f"art/{name}"] = game.folder.read_bytes(art)
    for name, suffixes in _BESIDE_A_TABLE.items():
        for each in game.folder.files(name, suffixes, deep=True):
            files[each.relative_to(game.folder.base).as_posix()] = game.folder.read_bytes(each)
    return files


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
