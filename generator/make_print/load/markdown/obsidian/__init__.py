"""Translates Obsidian's Markdown."""

import re
from collections.abc import Collection, Iterator, Sequence

from make_print.load.data.values import Value
from make_print.load.files.folder import Folder
from make_print.load.icon_library import IconLibrary
from make_print.load.markdown import pandoc
from make_print.load.markdown.lines import Chapter, Sign, outside_code
from make_print.model.diagnostic import Place, Report
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.saying import Translate

NAME = "Obsidian"
# What every sign has, so that ordinary Markdown is passed over at once.
# Each choice starts with one fixed character, which lets a search skip to those.
_CLUES = re.compile(
    r"%%|\[\[|\[!|\]\((?<=\d..)|==(?<=[^\s=]..)|\^|\[[ xX]\] |`dice|<%"
    r"|`[`~]{2} ?(?:ad-|stat|data|leaf)|~[`~]{2} ?(?:ad-|stat|data|leaf)"
)
# Pandoc has these too.
_SHARED = ("an inline footnote", "a task list")
_SIGNS = {
    what: lazy_pattern(pattern)
    for what, pattern in {
        # Not `100%%` or `d%%`, which are rolls.
        "a %%comment%%": r"(?<![\d%\\])(?<!\bd)%%(?!%)|%%[^\W\d]|%%%?[^%]+%%(?<!\d%%)",
        "an embed": r"(?<!\\)!\[\[[^\[\]]+\]\](?![(\[])",
        "a picture's size after a bar": r"!\[[^\[\]|]*\|\d+(?:x\d+)?\]\(",
        # Not `[[1d6+2]]`, a roll elsewhere, or `[[1]]`, a citation.
        "a wikilink": r"(?<![\[\]\\])\[\[(?![\dd\s,.+*/-]+\]|[\s*])[^\[\]]+\]\](?![(\[\]])",
        "a callout": r"^[\s*+-]*>[\s>]*\[![^\s\[\]][^\[\]]*\](?![(\[])",
        "a ==highlight==": r"(?<![\w=/])==[^\s=][^=]*(?<!\s)==(?![\w=])",
        "a task list": r"^[\s>]*[-*+] \[[ xX]\] \S",
        "an inline footnote": r"(?<![\[\\])\^\[[^\[\]]+\](?![(\[^])",
        "a block id": r"(?:^| )\^(?=[\d-]*[A-Za-z])[A-Za-z\d-]{3,}\s*$",
        "a Templater command": r"<%[*_-]? ?tp\.",
    }.items()
}
_PLUGIN = lazy_pattern(r"[\s>]*[`~]{3,} ?(?:ad-\w|statblock|dataview|leaflet)")
_DICE = lazy_pattern(r"(?<!`)(?<!`` )`dice(?:[+-]|-mod)?:[^`]+`")


def sign(chapters: Sequence[Chapter], folder: Folder) -> Sign | None:
    shared = None
    for found in (found for chapter in chapters for found in _signs_in(chapter)):
        if found.what not in _SHARED:
            return found
        shared = shared or found
    if settings := folder.find(".obsidian"):
        return Sign("a folder `.obsidian`", Place(str(settings.parent)))
    return None if shared and pandoc.sign(chapters, folder) else shared


def _signs_in(chapter: Chapter) -> Iterator[Sign]:
    if _has_comment(chapter.facts):
        yield Sign("a %%comment%%", Place(str(chapter.path), 1, 1))
    if not _CLUES.search(text := chapter.text):
        return
    from make_print.load.markdown.obsidian.comments import CodeFinder

    code, defined = CodeFinder(chapter.lines), {*re.findall(r"(?m)^\[([^\[\]\n]+)\]:", text)}
    for index, (line, place) in enumerate(chapter.lines):
        if code.holds(index):
            if code.opens(index) and _PLUGIN.match(line):
                yield Sign("a plugin's block", place)
            continue
        code.saw(line)
        if not _CLUES.search(line):
            continue
        if _PLUGIN.match(line):
            yield Sign("a plugin's block", place)
        if dice := _DICE.search(line):
            yield Sign("a `dice:` roll", place._replace(column=dice.start() + 1))
        prose = _without_code(line)
        for what, pattern in _SIGNS.items():
            if (found := pattern.search(prose)) and found[0].strip("![]") not in defined:
                yield Sign(what, place._replace(column=found.start() + 1))


def _has_comment(value: Value) -> bool:
    if isinstance(value, str):
        return "%%" in value
    return any(map(_has_comment, value if isinstance(value, list) else value.fields.values()))


def _without_code(line: str) -> str:
    """Each character keeps its column."""
    blanked = outside_code(line, lambda part: "\0" * len(part))
    return "".join(own if mark == "\0" else "`" for own, mark in zip(line, blanked, strict=True))


def translate(
    chapters: Sequence[Chapter],
    folder: Folder,
    report: Report,
    styles: Collection[str] = (),
    icons: IconLibrary | None = None,
    worded: Translate = str,
) -> list[Chapter]:
    from make_print.load.markdown.obsidian.book import translate_book

    return translate_book(chapters, folder, report, worded)
