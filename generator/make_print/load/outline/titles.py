"""Finds the best title for a book that no game.yaml names.

No folder above the source gives one, since a book is the same wherever it is kept.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from make_print.load.files.folder import folded
from make_print.load.markdown.lines import Chapter
from make_print.load.outline.headings import (
    has_text,
    headings_in,
    own_title,
    title_of_name,
    without_number,
)
from make_print.load.outline.site import Site
from make_print.model.lazy_pattern import lazy_pattern

# What a tool calls a file or a folder, whatever is in it.
_GENERIC = re.compile(
    r"(read ?me( [a-z]{2})?|index|summary|sidebar|(table of )?contents?|toc|home( ?page)?|main"
    r"|master|docs?|documentation|src|sources?|book|pages|chapters|wiki|vault|md|markdown|untitled"
    r"|desktop|downloads|documents|te?mp|)"
)
# What a first chapter is called, in any book.
_OPENING = lazy_pattern(
    r"intro(duction)?|welcome|overview|preface|foreword|about|getting started|start here"
    r"|(the )?basics|set ?up|components|credits|(chapter|part) \w+.*|\d+ .*"
)
_PLAIN_TITLE = re.compile(r"[^*_`<>\[\]{}&\\]{1,80}")
_HEADING_OPTIONS = re.compile(r"\{[#.:][^{}]*\}$")
# Between the steps of a title like "Marsh Game / Rules / Combat".
_STEP = re.compile(r" [/|»›] ")


def _bare(title: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(title).removesuffix(".md")))


def is_generic(title: str) -> bool:
    return bool(_GENERIC.fullmatch(_bare(title)))


def page_title(chapter: Chapter) -> str:
    """What its front matter calls it."""
    return _STEP.split(chapter.facts.text("title", "sidebar_label", "linktitle"))[-1].strip()


def _best(titles: Iterator[str]) -> str:
    return next((title for title in titles if not is_generic(title)), "Rules")


def _of_page(chapter: Chapter) -> Iterator[str]:
    for title in (chapter.facts.text("title"), own_title(chapter)):
        if not _OPENING.fullmatch(_bare(title)):
            yield re.sub(r"(?i)^welcome to (.*?)[.!]?$", r"\1", title)


def heading_as_title(chapter: Chapter) -> str:
    """The first-level heading of a book in one file, if it is the title and not a chapter's."""
    headings = headings_in(chapter.lines)
    titles = [each for each in headings if each.level == 1]
    own = chapter.facts.text("title")
    if len(titles) == 1 and own.place == chapter.lines[titles[0].start].place:
        # A Word file's title, whatever signs it has.
        return own
    words = _HEADING_OPTIONS.sub("", titles[0].text).rstrip() if titles else ""
    if not _PLAIN_TITLE.fullmatch(words):
        return ""
    # An appendix may be a second first-level heading.
    has_appendix = len(titles) == 2 and sum(each.level == 2 for each in headings) > 8
    is_first = not has_text(chapter.lines[: titles[0].start])
    return words if len(titles) == 1 or (has_appendix and is_first) else ""


def file_title(chapter: Chapter) -> str:
    """For one file whose headings are all chapters."""

    def titles() -> Iterator[str]:
        yield chapter.facts.text("title")
        yield title_of_name(chapter.path.stem)
        yield from _of_page(chapter)

    return _best(titles())


def folder_title(
    base: Path, site: Site, fronts: Sequence[Chapter], chapters: Sequence[Chapter]
) -> str:
    def titles() -> Iterator[str]:
        yield site.fact("title", "site_name")
        # The first of a sole file's headings is only a chapter's.
        for front in fronts:
            yield from _of_page(front) if len(chapters) > 1 else [front.facts.text("title")]
        yield _shared_title(chapters)
        own = title_of_name(re.sub(r"-(main|master)$", "", base.name))
        sole = title_of_name(without_number(chapters[0].path.stem)) if len(chapters) == 1 else ""
        # The folder's name may be the file's, cut short.
        yield from (sole, own) if _bare(own) in _bare(sole) else (own, sole)
        if sole:
            yield from _of_page(chapters[0])

    return _best(titles())


def _shared_title(chapters: Sequence[Chapter]) -> str:
    """The parent that every page names, or the steps that all their titles start with."""
    if len(parents := {chapter.facts.text("parent") for chapter in chapters}) == 1 and any(parents):
        return parents.pop()
    steps = zip(*(_STEP.split(each.facts.text("title"))[:-1] for each in chapters), strict=False)
    shared = []
    for step in steps:
        if len({*step}) > 1:
            break
        shared.append(step[0])
    return ": ".join(shared)
