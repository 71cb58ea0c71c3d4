"""Translates pandoc's Markdown."""

import re
from collections.abc import Collection, Sequence

from make_print.load.data.values import Cell, Record, merged
from make_print.load.files.folder import Folder
from make_print.load.icon_library import IconLibrary
from make_print.load.markdown import homebrewery
from make_print.load.markdown.lines import Chapter, Sign, SourceLine
from make_print.load.markdown.wrapping import placed
from make_print.model.diagnostic import Report
from make_print.model.writing.saying import Translate

NAME = "pandoc"
_CELL, _TOO_MANY_COLUMNS = re.compile(r"<t[dh][ >]"), 8
# Each choice starts with one fixed character, which lets a search skip to those.
_MAY_HAVE_SIGNS = re.compile(r"~|\{|\^(?<!\[.)|\+[-=:]|- [ \t]*-")


def sign(chapters: Sequence[Chapter], folder: Folder) -> Sign | None:
    found = next(filter(None, map(_sign_in, chapters)), None)
    # A brew has superscripts too.
    return None if not found or homebrewery.sign(chapters, folder) else found


def _sign_in(chapter: Chapter) -> Sign | None:
    if len(_title_block(chapter.lines)) > 1:
        return Sign("a title block", chapter.lines[0].place)
    if not _MAY_HAVE_SIGNS.search(chapter.text):
        return None
    # Every lone book is looked at, and few need the rest, which is slow to import.
    from make_print.load.markdown.pandoc.signs import sign_in

    return sign_in(chapter.lines)


def translate(
    chapters: Sequence[Chapter],
    folder: Folder,
    report: Report,
    styles: Collection[str] = (),
    icons: IconLibrary | None = None,
    worded: Translate = str,
) -> list[Chapter]:
    from make_print.load.markdown.losses import Losses
    from make_print.load.markdown.pandoc.blocks import PandocBlocks
    from make_print.load.markdown.pandoc.cut_words import words_in
    from make_print.load.markdown.pandoc.heading_links import definitions, heading_ids
    from make_print.load.markdown.pandoc.inline import PandocInline
    from make_print.load.markdown.pandoc.lists import with_examples_numbered

    losses, made = Losses(), []
    known = words_in([line for chapter in chapters for line in chapter.lines])
    chapters, examples = with_examples_numbered(chapters)
    ids = heading_ids(chapters)
    for chapter in map(_with_title, chapters):
        writer = PandocBlocks(known, styles, PandocInline(losses, examples))
        lines = [*writer.blocks(chapter.lines), *definitions(chapter, ids)]
        made.append(chapter._replace(lines=[*lines, *writer.inline.notes]))
    losses.tell(report)
    return made


def has_wide_table(chapters: Sequence[Chapter]) -> bool:
    """Whether these chapters, once translated, have a table that half a sheet would cramp."""
    rows = (row for chapter in chapters for row in chapter.text.split("<tr>")[1:])
    return any(len(_CELL.findall(row.partition("</tr>")[0])) >= _TOO_MANY_COLUMNS for row in rows)


def _title_block(lines: Sequence[SourceLine]) -> list[list[SourceLine]]:
    """The lines of its title, its authors and its date, each of which starts with `%`."""
    fields: list[list[SourceLine]] = []
    for line in lines:
        if line.text.rstrip()[:2] in ("%", "% ") and len(fields) < 3:
            fields.append([line])
        elif fields and line.text.startswith(" ") and line.text.strip():
            fields[-1].append(line)
        else:
            break
    return fields


def _with_title(chapter: Chapter) -> Chapter:
    """A title block heads the text, and says what front matter would."""
    fields = _title_block(chapter.lines)
    made, facts = [], {}
    for field, name in zip(fields, ("title", "author", "date"), strict=False):
        parts = (line.text.lstrip("% ").rstrip("; ") for line in field)
        if words := (", " if name == "author" else " ").join(filter(None, parts)):
            facts[name] = Cell(words, field[0].place)
            style = "title-name" if name == "title" else "title-line"
            made += placed(field[0].place, f"::: {style}", words, ":::")
    lines = [*made, *chapter.lines[sum(map(len, fields)) :]]
    return chapter._replace(facts=merged(Record.of(None, **facts), chapter.facts), lines=lines)
