"""Names the files of an edition or a language that change nothing."""

import re
from collections.abc import Container, Iterator
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.data.remarks import tables_named
from make_print.load.data.values import Cell, Record, Value, field_name
from make_print.load.files.folder import folded
from make_print.load.files.survey import CHAPTER_SUFFIXES, PUT_BY, files_in, game_code
from make_print.load.game import Game
from make_print.load.layering.layers import GAME_FILES, TRANSLATIONS, file_key
from make_print.load.outline.site import quiet_text
from make_print.model.diagnostic import Diagnostic, Place, Report
from make_print.resources import bundled
from make_print.resources.fonts.library import FONT_SUFFIXES
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES

_PICTURES = (*PICTURE_SUFFIXES, ".pdf")
_WRITTEN = (".md", ".xml", ".yaml", ".yml", ".svg")
_CONTENT = (*_PICTURES, *DATA_SUFFIXES, *CHAPTER_SUFFIXES, *FONT_SUFFIXES, ".xml", ".po")
_WORD = re.compile(r"[^\W\d_]+")


class IdleFiles:
    """Nothing is run, so a file counts as used if its name is written anywhere."""

    def __init__(self, game: Game, chapters: Container[Path]) -> None:
        self._game, self._folder, self._chapters = game, game.folder, chapters

    def name(self, path: Path, report: Report) -> None:
        if not (why := self._why_idle(path)):
            return
        is_put_by = any(map(PUT_BY.fullmatch, folded(self._folder.name_of(path)).split("/")[:-1]))
        is_content = path.suffix.lower() in _CONTENT and not is_put_by
        message, hint = f"this file has no effect: {why[0]}", self._meant(path) or why[1]
        report.add(Diagnostic("warning" if is_content else "note", message, Place(str(path)), hint))

    def _why_idle(self, path: Path) -> tuple[str, str] | None:
        name, suffix = folded(self._folder.name_of(path)), path.suffix.lower()
        top = name.partition("/")[0]
        if name in (*GAME_FILES, "theme.yaml") or path in self._chapters:
            return None
        if suffix == ".po":
            is_read = name.count("/") == 1 and top == TRANSLATIONS
            return None if is_read else ("it is not in translations/", "move it there")
        if suffix in FONT_SUFFIXES:
            return None if top == "fonts" else ("it is not in fonts/", "move it there")
        if suffix in DATA_SUFFIXES and name.count("/") == 1 and top == "data":
            code = game_code(self._folder)
            named = tables_named(self._game.components.values(), code)
            # A template may work a table's name out.
            if self._replaces(path) or field_name(path.stem) in named or "data[" in code:
                return None
            return "nothing names this table", f"give a component `data: {path.stem}`"
        if suffix in CHAPTER_SUFFIXES and top != "templates":
            if name in folded(game_code(self._folder)) or self._replaces(path):
                return None
            return "it is not a chapter", "add it to a component's `chapters`"
        if self._replaces(path) or (top == "icons" and suffix not in _PICTURES):
            return None
        if suffix in _PICTURES and top not in ("art", "icons"):
            is_named = folded(path.name) in self._text
            return None if is_named else ("it is not in art/", "move it there")
        if suffix in (*_PICTURES, ".xml", ".md", ".yaml", ".yml") and self._is_named(path):
            return None
        if suffix in (".yaml", ".yml") and "/" not in name:
            return "it is not in data/", "move it there; or, if it has settings, call it game.yaml"
        if suffix in DATA_SUFFIXES:
            return "it is not in data/", "move it there"
        return "it replaces no file, and nothing names it", "check its name, or remove it"

    def _replaces(self, path: Path) -> bool:
        folder = self._folder
        top, *_ = folded(folder.name_of(path)).split("/")
        if top == "templates" and (bundled.TEMPLATES / path.name).exists():
            return True
        level = folder.level_of(path)
        key = file_key([path.name])
        return len(folder.versions(folder.name_of(path), True)) > 1 or (
            top in ("art", "icons")
            and any(
                file_key([each.name]) == key and folder.level_of(each) > level
                for each in self._others
            )
        )

    def _is_named(self, path: Path) -> bool:
        words = _WORD.findall(folded(path.stem))
        return "".join(words) in self._letters or self._words.issuperset(words)

    def _meant(self, path: Path) -> str:
        """A file of the game that it may have been meant to replace."""
        kind = path.suffix.lower() in _PICTURES, path.suffix.lower() in DATA_SUFFIXES
        alike = {
            folded(each.stem): self._folder.name_of(each)
            for each in self._others
            if (each.suffix.lower() in _PICTURES, each.suffix.lower() in DATA_SUFFIXES) == kind
            and (any(kind) or each.suffix.lower() == path.suffix.lower())
            and self._folder.name_of(each) != self._folder.name_of(path)
        }
        digits = re.sub(r"\D", "", path.stem)
        stems = [stem for stem in alike if re.sub(r"\D", "", stem) == digits]
        close = get_close_matches(folded(path.stem), stems, 1, 0.75)
        return f"to replace `{alike[close[0]]}`, give it that folder and name" if close else ""

    @cached_property
    def _others(self) -> list[Path]:
        games = [layer for layer in self._folder.layers if layer.kind == "game"]
        return self._folder.with_layers(games).files("", None, deep=True)

    @cached_property
    def _text(self) -> str:
        folder = self._folder
        paths = (p for layer in folder.layers for p in files_in(layer.path, folder.is_overlay))
        texts = [
            quiet_text(path, folder)
            for path in paths
            if path.suffix.lower() in _WRITTEN
            and (path.suffix.lower() != ".svg" or path.parts[-2] != "icons")
        ]
        return folded("\n".join([*texts, *_cells(self._game.data)]))

    @cached_property
    def _words(self) -> set[str]:
        return {*_WORD.findall(self._text)}

    @cached_property
    def _letters(self) -> str:
        return "".join(_WORD.findall(self._text))


def _cells(value: Value) -> Iterator[str]:
    if isinstance(value, Cell):
        yield value
    else:
        sheets = getattr(value, "worksheets", None)
        for each in value.fields.values() if isinstance(value, Record) else value:
            yield from _cells(each)
        yield from _cells(sheets) if sheets else ()
