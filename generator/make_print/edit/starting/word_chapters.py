"""Turns the Word files among a new game's chapters into Markdown, each where it lies."""

import io
import re
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from make_print.edit.starting.worksheet_csv import slug, unused
from make_print.load.data.values import field_name
from make_print.load.game import Game
from make_print.load.markdown.lines import is_word_file
from make_print.load.markdown.word.document import read_word
from make_print.load.outline.files import chapter_sets, paths_of
from make_print.model.diagnostic import Report
from make_print.run.new.game import Files
from make_print.run.new.settings import as_yaml

_TARGET = re.compile(r"(?<=\]\()[^\s)]+")


def word_chapters_of(game: Game) -> list[str]:
    """Any edition's or language's file of one of these names is a chapter too."""
    paths: list[Path] = []
    for each in game.components.values():
        with Report().catching():
            patterns, order = getattr(each, "chapters", ()), getattr(each, "order", "")
            paths += paths_of(chapter_sets(patterns, order, game.folder))
    return [game.folder.name_of(path) for path in paths if is_word_file(path)]


def word_to_markdown(files: Files, chapters: Iterable[str]) -> None:
    endings = tuple(f"/{name}" for name in chapters)
    for path in [PurePosixPath(name) for name in files if f"/{name}".endswith(endings)]:
        if (name := str(path.with_suffix(".md"))) not in files:
            files[name] = _markdown(path, files.pop(str(path)), files).encode()


def _markdown(path: PurePosixPath, data: bytes, files: Files) -> str:
    """Its pictures go among the files."""
    chapter = read_word(data, Path(path)).chapter

    def moved(target: re.Match[str]) -> str:
        _, is_within, part = unquote(target[0]).partition(f"{path.name}/")
        if is_within:
            with suppress(KeyError), zipfile.ZipFile(io.BytesIO(data)) as archive:
                taken = {field_name(PurePosixPath(name).stem) for name in files}
                stem = unused(slug(f"{path.stem} {PurePosixPath(part).stem}"), taken)
                files[name := f"art/{stem}{PurePosixPath(part).suffix}"] = archive.read(part)
                return quote(name)
        return target[0]

    facts = [f"{as_yaml(key)}: {as_yaml(value)}" for key, value in chapter.facts.items()]
    lines = [_TARGET.sub(moved, line.text) for line in chapter.lines]
    return "\n".join([*(["---", *facts, "---"] if facts else []), *lines, ""])
