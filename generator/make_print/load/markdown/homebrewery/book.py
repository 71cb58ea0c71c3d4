"""What a brew says of the whole book: its cover and its contents, which our book makes itself."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from make_print.load.data.values import Cell
from make_print.load.lone.steering import Steering
from make_print.load.markdown.homebrewery.header import without_header
from make_print.load.markdown.homebrewery.pages import BrewBlock, read_pages
from make_print.load.markdown.homebrewery.text import HEADING
from make_print.load.markdown.homebrewery.variables import with_values
from make_print.load.markdown.lines import Chapter, SourceLine
from make_print.load.markdown.losses import Losses
from make_print.load.settings.schema import Book, GameSettings
from make_print.load.settings.setting_values import PageSize
from make_print.model.length import MM

_MARKUP = re.compile(
    r"\{\{[^\s{}]*+ ?|\}\}|\{[^{}]*+\}|!\[[^\]]*+\]|(?<=\])\([^()]*+\)"
    r"|</?\w[^<>]*+>|[*`^\[\]]|\b_++|_++\b|:\w{2,3}_\w++:"
)
# In words. A shorter brew has no contents unless it asks.
_LONG_BREW = 6000
# In characters. More than this would crowd the cover, and so stays in the text.
_LONGEST_ON_COVER = 240
_NARROWEST_FOR_TWO = 170 * MM


class _CoverLine(NamedTuple):
    words: Cell
    # That of a heading, or 0.
    level: int
    # The numbers of its lines in the file.
    numbers: range


def _pages(chapter: Chapter) -> list[BrewBlock]:
    unheard = Losses()
    return read_pages(with_values(without_header(chapter, unheard).lines, unheard), unheard)


def _plain(markdown: str) -> str:
    text = _MARKUP.sub("", re.sub(r"<br */?>", " ", markdown))
    return " ".join(html.unescape(text).split())


def _cover_lines(page: BrewBlock) -> Iterator[_CoverLine]:
    for child in page.children:
        if isinstance(child, SourceLine):
            if (found := HEADING.fullmatch(child.text)) and (words := _plain(found[2] or "")):
                number = child.place.line
                yield _CoverLine(Cell(words, child.place), len(found[1]), range(number, number + 1))
        elif not child.given.has("banner", "footnote"):
            yield from _cover_lines(child)
        elif words := _plain(re.sub(r"#+ ", "", child.words)):
            yield _CoverLine(Cell(words, child.place), 0, range(child.place.line, child.end + 1))


def as_brew(
    book: Book, settings: GameSettings, chapters: Sequence[Chapter], steering: Steering
) -> tuple[Book, GameSettings]:
    """A lone brew's settings. It has a cover if its author gave it one."""
    pages = [page for chapter in chapters for page in _pages(chapter)]
    front = next((page for page in pages if page.cover == "frontcover"), None)
    lines = (
        [each for each in _cover_lines(front) if len(each.words) <= _LONGEST_ON_COVER]
        if front
        else []
    )
    headings = sorted((each for each in lines if each.level), key=lambda each: each.level)
    if len(chapters) == 1:
        own = without_header(chapters[0], Losses()).facts.text("title")
        tops = [each for page in pages for each in _cover_lines(page) if each.level == 1]
        settings = replace(
            settings, title=own or (tops[0].words if len(tops) == 1 else settings.title)
        )
    if headings:
        subtitle = headings[1].words if headings[1:] else settings.subtitle
        settings = replace(settings, title=headings[0].words, subtitle=subtitle)
    others = [each.words for each in lines if each not in headings[:2]]
    credit = (
        Cell("\n".join(filter(None, (*others, settings.credit))), others[0].place)
        if others
        else settings.credit
    )
    words = sum(len(page.words.split()) for page in pages)
    has_contents = any(block.given.has("toc") for page in pages for block in page.blocks())
    book = replace(
        book,
        size=steering.size or PageSize(),
        columns=2 if steering.size is None or _is_large(steering.size) else 1,
        style=Cell("brew"),
        cover=Cell(steering.template or ("book-cover" if front else "")),
        contents=has_contents or (book.contents and words > _LONG_BREW),
        start="run-on",
        titled_within=False,
    )
    return book, replace(settings, credit=credit)


def _is_large(size: PageSize) -> bool:
    return size.fixed.width >= _NARROWEST_FOR_TWO if size.fixed else not size.half


def without_repeats(
    chapters: Sequence[Chapter], book: Book, settings: GameSettings
) -> list[Chapter]:
    """Blanks what this book prints by itself: the words on its cover, and its contents."""
    shown = (settings.title, settings.subtitle, *settings.credit.split("\n")) if book.cover else ()
    on_cover = {" ".join(each.casefold().split()) for each in shown}
    made = []
    for chapter in chapters:
        numbers: set[int] = set()
        for page in _pages(chapter):
            for line in _cover_lines(page) if page.cover in ("frontcover", "insidecover") else ():
                numbers.update(line.numbers if line.words.casefold() in on_cover else ())
            for block in page.blocks() if book.contents else ():
                numbers.update(
                    range(block.place.line, block.end + 1) if block.given.has("toc") else ()
                )
        lines = [
            each._replace(text="") if each.place.line in numbers else each for each in chapter.lines
        ]
        made.append(chapter._replace(lines=lines))
    return made
