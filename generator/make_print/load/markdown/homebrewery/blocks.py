"""A brew's pages and blocks to our boxes."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

from make_print.load.markdown.homebrewery.classes import BOXES, is_furniture, is_ornament
from make_print.load.markdown.homebrewery.inline import BrewInline
from make_print.load.markdown.homebrewery.pages import BrewBlock
from make_print.load.markdown.homebrewery.text import HEADING, dressed, text_lines
from make_print.load.markdown.lines import SourceLine
from make_print.load.markdown.losses import Loss
from make_print.load.markdown.wrapping import anchor, boxed, placed

_MOST_IN_A_COLUMN = 7
_ENTRY = re.compile(r"(?:#{1,6} +)?\[\{\{ *([^{}]*+)\}\} *\{\{[^{}]*+\}\}\]")
_UNSEEN = re.compile(r"<div [^<>]*+>(?:</div>)?|<!--.*-->\s*|:::(?: brew-space)?")
_OLD_CONTENTS = Loss(
    "these contents have Homebrewery's page numbers, so they print without them",
    "give the book `contents: true`, and its own take their place",
)
_OLD_INDEX = Loss(
    "the page numbers in this index are those of Homebrewery's pages, and not of these",
    "correct them by the PDF, or remove the index",
)


def page_lines(
    pages: Sequence[BrewBlock], number: int, targets: Collection[str], inline: BrewInline
) -> list[SourceLine]:
    """`targets` are the ids that links lead to, among them Homebrewery's `p1`, `p2`…"""
    page = pages[number - 1]
    cover, place = page.cover, page.place
    top = anchor(f"p{number}", place) if f"p{number}" in targets else []
    inline.is_backdrop = bool(cover)
    if cover == "partcover":
        _join_headings(page)
        cover = ""
    lines = dressed(_children(page, inline, cover), page.given, place, inline)
    if cover and any(line.text.strip() for line in lines):
        lines = boxed("brew-cover", lines, place)
    first = next((each.text for each in lines if _is_printed(each.text)), "")
    # A part's title would be alone on its page.
    opens_chapter = first.startswith("# ") and number > 1 and pages[number - 2].cover != "partcover"
    starts_page = opens_chapter or (cover == "backcover" and bool(first))
    return [*placed(place, "", "\\page" * starts_page, ""), *top, *lines]


def _is_printed(text: str) -> bool:
    return bool(text.strip()) and not _UNSEEN.fullmatch(text)


def move_credits(pages: list[BrewBlock]) -> None:
    """A cover's artists are named at the end, since they may be all that is left of its page."""
    last = next((page for page in reversed(pages) if not page.cover), None)
    for page in pages:
        if last and page.cover in ("frontcover", "insidecover"):
            credits = [
                each
                for each in page.children
                if isinstance(each, BrewBlock) and each.given.has("artist")
            ]
            page.children = [each for each in page.children if each not in credits]
            last.children += credits


def _join_headings(page: BrewBlock) -> None:
    """A part's number and its name make one chapter title."""
    headings = [
        (n, child, found)
        for n, child in enumerate(page.children)
        if isinstance(child, SourceLine) and (found := HEADING.fullmatch(child.text)) and found[2]
    ]
    if len(headings) > 1:
        (first, line, number), (second, _, name) = headings[:2]
        page.children[first] = line._replace(text=f"# {number[2].rstrip(' :')}: {name[2]}")
        page.children[second] = line._replace(text="")


def _children(block: BrewBlock, inline: BrewInline, within: str) -> list[SourceLine]:
    made: list[SourceLine] = []
    for is_text, group in groupby(block.children, lambda child: isinstance(child, SourceLine)):
        own = list(group)
        if is_text:
            made += text_lines(
                [each for each in own if isinstance(each, SourceLine)], inline, within
            )
        for child in own:
            if isinstance(child, BrewBlock):
                made += [*placed(child.place, ""), *_block(child, inline, within)]
                made += placed(child.place, "")
    return made


def _block(block: BrewBlock, inline: BrewInline, within: str) -> list[SourceLine]:
    given, place = block.given, block.place
    if within.endswith("cover") and given.has("footnote"):
        return boxed("title-line", _children(block, inline, within), place)
    if is_furniture(given, block.words, place, inline.losses):
        return []
    if given.has("toc"):
        inline.losses.add(_OLD_CONTENTS, place)
        _drop_page_numbers(block)
    if given.has("index"):
        inline.losses.add(_OLD_INDEX, place)
    kind = next((name for name in BOXES if given.has(name)), "")
    is_crowded = kind == "classtable" and any(
        each.text.count("|") > _MOST_IN_A_COLUMN + 1 for each in block.lines()
    )
    is_wide = (given.has("wide") or is_crowded) and not within and BOXES.get(kind) != "brew-list"
    outer = inline.is_backdrop
    inline.is_backdrop |= is_ornament(given) or given.css.get("position") == "absolute"
    lines = _children(block, inline, kind or within)
    inline.is_backdrop = outer
    if not any(line.text.strip() for line in lines):
        return dressed([], given, place, inline)
    if kind == "attribution":
        lines = _with_dash(lines)
    if not is_wide:
        return dressed(lines, given, place, inline)
    # A chapter's title spans the columns by itself, and must not be in a box.
    made: list[SourceLine] = []
    for is_title, group in groupby(lines, lambda line: line.text.startswith("# ") and not kind):
        own = list(group)
        if not is_title and any(line.text.strip() for line in own):
            own = dressed(own, given._replace(css=dict(given.css)), place, inline)
            own, given = boxed("across-page", own, place), given._replace(id="")
        made += own
    return made


def _with_dash(lines: list[SourceLine]) -> list[SourceLine]:
    n, line = next((n, line) for n, line in enumerate(lines) if line.text.strip())
    if line.text.lstrip()[0] in "-–—:<#":
        return lines
    return [*lines[:n], line._replace(text=f"— {line.text.lstrip()}"), *lines[n + 1 :]]


def _drop_page_numbers(block: BrewBlock) -> None:
    for each in (block, *block.blocks()):
        each.children = [
            child._replace(text=_ENTRY.sub(r"[\1]", child.text))
            if isinstance(child, SourceLine)
            else child
            for child in each.children
        ]
