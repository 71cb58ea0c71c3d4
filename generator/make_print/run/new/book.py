"""Gives a new game the chapters of a lone book, and the pictures and notes that they use."""

import os
from copy import copy
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from make_print.components.inputs import BuildInputs
from make_print.components.maker import ComponentMaker
from make_print.load.data.values import Cell
from make_print.load.files.encoding import decode
from make_print.load.files.folder import LARGEST_BINARY
from make_print.load.files.survey import MARKDOWN_SUFFIXES
from make_print.load.game import Game
from make_print.load.markdown.lines import is_word_file
from make_print.load.settings.schema import Book
from make_print.model.diagnostic import Report
from make_print.resources.pictures.bitmaps import names_a_picture
from make_print.resources.pictures.zipped import holder_of
from make_print.run.new.from_word import word_files
from make_print.run.options import Options, printing_for

# These are read from the top of a game's folder, as they were from beside the source.
_AT_THE_TOP = ("icons", "fonts", "templates", ".obsidian")


def files_used(game: Game) -> dict[Path, bytes]:
    """Only laying a game out shows which files it uses, whatever its dialect or templates."""
    folder, read = copy(game.folder), dict[Path, bytes]()

    def read_bytes(path: Path, limit: int = LARGEST_BINARY) -> bytes:
        read[path] = game.folder.read_bytes(path, limit)
        return read[path]

    # It may be any kind of folder, so it is this one that is watched, and not a subclass.
    vars(folder)["read_bytes"] = read_bytes
    inputs = BuildInputs(replace(game, folder=folder), printing_for(Options(), game))
    maker = ComponentMaker(inputs, Report())
    for name in game.components:
        maker.make(name)
    return {path: data for path, data in read.items() if not holder_of(path)}


def book_files(game: Game, book: Book, path: Path, report: Report) -> tuple[Book, dict[str, bytes]]:
    """The book as game.yaml must describe it, and its files."""
    if is_word_file(path) and not path.is_dir():
        book, files = word_files(game, book, game.folder.base / path.name, report)
    else:
        files = _copied(game, path)
        chapters = "rules" if path.is_dir() else f"rules/{path.name}"
        book = replace(book, chapters=(Cell(chapters),))
    # A dialect makes a book plain already.
    return replace(book, name="rulebook", plain=not book.dialect), files


def _copied(game: Game, source: Path) -> dict[str, bytes]:
    folder, files, read = game.folder, dict[str, bytes](), files_used(game)
    texts = {
        path: unquote(decode(data, path, Report()))
        for path, data in read.items()
        if path.suffix.lower() in (*MARKDOWN_SUFFIXES, ".svg")
    }
    for path, data in read.items():
        is_inside = path.is_relative_to(folder.base)
        name = path.relative_to(folder.base).as_posix() if is_inside else path.name
        if name.partition("/")[0].lower() in _AT_THE_TOP:
            homes = [name]
        elif path.suffix.lower() == ".xml":
            homes = [name if "/" in name else f"templates/{name}"]
        elif names_a_picture(name):
            homes = _homes(path, name, texts, source)
        else:
            homes = [f"{'rules' if source.is_dir() or name == source.name else 'notes'}/{name}"]
        files |= dict.fromkeys(homes, data)
    return files


def _homes(picture: Path, name: str, texts: dict[Path, str], source: Path) -> list[str]:
    """A picture stays where a chapter's link leads. One that is found by its name goes in art/."""
    by_path = in_all = 0
    for path, text in texts.items():
        if source.is_dir() or path.name == source.name:
            way = Path(os.path.relpath(picture, path.parent)).as_posix()
            starts = ("](", "](./", "](<", "]: ", 'src="', "src='")
            by_path += sum(text.count(start + way) for start in starts)
        in_all += text.count(picture.name)
    is_by_name = not by_path or in_all > by_path
    return [f"rules/{name}"] * bool(by_path) + [f"art/{name.removeprefix('art/')}"] * is_by_name
