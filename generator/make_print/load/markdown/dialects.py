"""Reads a book's chapters, and translates those that are in another tool's Markdown."""

from collections.abc import Collection, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

from make_print.load.files.folder import Folder
from make_print.load.files.front_matter import split_front_matter
from make_print.load.icon_library import IconLibrary
from make_print.load.markdown.lines import Chapter, Sign, SourceLine, is_word_file
from make_print.load.settings.setting_values import DIALECTS
from make_print.model.diagnostic import Diagnostic, Place, Report
from make_print.model.writing.saying import Translate

if TYPE_CHECKING:
    from make_print.load.markdown.word.document import WordDocument


class Translator(Protocol):
    """The module of each of `DIALECTS`. It sees the whole book, since links cross chapters."""

    NAME: str

    def sign(self, chapters: Sequence[Chapter], folder: Folder) -> Sign | None: ...

    def translate(
        self,
        chapters: Sequence[Chapter],
        folder: Folder,
        report: Report,
        styles: Collection[str],
        icons: IconLibrary | None,
        worded: Translate,
    ) -> list[Chapter]: ...


def translator(dialect: str) -> Translator:
    return cast(Translator, import_module(f"make_print.load.markdown.{dialect}"))


def word_document(path: Path, folder: Folder) -> "WordDocument":
    from make_print.load.markdown.word.document import read_word

    return read_word(folder.read_bytes(path), path)


def read_chapters(paths: Sequence[Path], folder: Folder, encoding: str) -> list[Chapter]:
    return [read_chapter(path, folder, encoding) for path in paths]


def read_chapter(path: Path, folder: Folder, encoding: str) -> Chapter:
    if is_word_file(path):
        return word_document(path, folder).chapter
    facts, text = split_front_matter(folder.read_text(path, encoding), path)
    numbered = enumerate(text.split("\n"), 1)
    return Chapter(path, facts, [SourceLine(line, Place(str(path), n, 1)) for n, line in numbered])


def guess_dialects(
    asked: Sequence[str], chapters: Sequence[Chapter], folder: Folder, report: Report
) -> tuple[str, ...]:
    """Those that were asked for, or for `auto` those that the text shows signs of."""
    if "auto" not in asked:
        return tuple(dialect for dialect in DIALECTS if dialect in asked)
    found, typed = [], _typed(chapters)
    for dialect in DIALECTS if typed else ():
        if sign := translator(dialect).sign(typed, folder):
            message = f"read as {translator(dialect).NAME} Markdown, since it has {sign.what}"
            hint = "to change that, use --dialect plain, or the book's `dialect` in game.yaml"
            report.add(Diagnostic("note", message, sign.place, hint))
            found.append(dialect)
    return tuple(found)


def translated(
    chapters: Sequence[Chapter],
    dialects: Sequence[str],
    folder: Folder,
    report: Report,
    styles: Collection[str] = (),
    icons: IconLibrary | None = None,
    worded: Translate = str,
) -> list[Chapter]:
    """`styles` are the theme's, which a box may name. `icons` is for `icons: auto`."""
    for path in filter(is_word_file, (chapter.path for chapter in chapters)):
        for remark in word_document(path, folder).remarks:
            report.add(remark)
    typed = _typed(chapters)
    for dialect in dialects if typed else ():
        typed = translator(dialect).translate(typed, folder, report, styles, icons, worded)
    # A translator may leave a chapter out, or add one.
    made = {each.path: each for each in (*chapters, *typed) if is_word_file(each.path)}
    if not made:
        return typed
    made |= {each.path: each for each in typed}
    return [made.pop(each.path) for each in chapters if each.path in made] + [*made.values()]


def _typed(chapters: Sequence[Chapter]) -> list[Chapter]:
    """A Word file's words are in no dialect, whatever signs they have."""
    return [chapter for chapter in chapters if not is_word_file(chapter.path)]
