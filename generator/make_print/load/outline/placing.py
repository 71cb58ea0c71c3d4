"""Gives each chapter of a tree its title and its depth, and each folder a heading."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from make_print.load.data.values import Record
from make_print.load.files.folder import Folder, folded
from make_print.load.markdown.lines import Chapter
from make_print.load.outline.files import INDEXES
from make_print.load.outline.headings import (
    as_markdown,
    has_text,
    heading_lines,
    headings_in,
    is_same,
    own_title,
    title_of_name,
    with_title,
    without_number,
    word_count,
)
from make_print.load.outline.link_lists import Listing
from make_print.load.outline.site import folder_facts
from make_print.load.outline.titles import is_generic, page_title
from make_print.load.outline.tree import ChapterTree
from make_print.model.writing.saying import Saying, Translate

# In words. Pages that are shorter on average are sections of their folder, and not chapters.
_SHORT_PAGE = 400
# A file that is a whole book, and shorter than this, needs no heading made of its name.
_SCRAP = 100
_LEADING_DIGIT = re.compile(r"^\d +(?=\w)")


class PlacedChapter(NamedTuple):
    # It has no lines if nothing of it is left to print.
    chapter: Chapter
    # How many levels its headings are lowered by.
    depth: int = 0
    # It is the title of a part, or lies in one. A part's chapters are not lowered.
    is_part: bool = False
    in_part: bool = False
    # A folder or a title in a list has a heading, but no file.
    is_file: bool = True


class ChapterPlacer:
    def __init__(
        self, tree: ChapterTree, cover_title: str, is_sole: bool, folder: Folder, worded: Translate
    ) -> None:
        self._worded = worded
        self._tree, self._pages, self._folder = tree, tree.chapters, folder
        self._cover_title, self._is_sole = cover_title, is_sole
        paths = (each.path for top in tree.top for each in top.walk())
        digits = {path.name[0] for path in paths if path and _LEADING_DIGIT.match(path.name)}
        self._is_numbered = len(digits) > 1 and "1" in digits
        self._top = self._unwrapped([*filter(self._holds_a_page, tree.top)])
        below = [child for each in self._top for child in each.children]
        pages = (self._page(each) for child in below for each in child.walk())
        is_long = sum(word_count(page) for page in pages if page) > len(below) * _SHORT_PAGE
        # Where a list has titled its parts, what it nests is no part.
        self._nests_as_parts = is_long and not any(each.is_part for each in self._top)

    def placed(self) -> list[PlacedChapter]:
        return [each for listing in self._top for each in self._placed(listing, 0, False)]

    def _page(self, listing: Listing) -> Chapter | None:
        return self._pages.get(listing.path) if listing.path else None

    def _holds_a_page(self, listing: Listing) -> bool:
        return any(map(self._page, listing.walk()))

    def _unwrapped(self, top: list[Listing]) -> list[Listing]:
        """A sole folder's heading tells nothing over the whole book, or over just one page."""
        top = [*map(self._merged, top)]
        groups = [each for each in top if each.children]
        if len(groups) != 1 or not groups[0].path or self._page(group := groups[0]):
            return top
        is_whole = all(each is group or each.path in self._tree.fronts for each in top)
        if not (is_whole or len(group.children) == 1 or is_generic(self._label(group))):
            return top
        at = top.index(group)
        inside = filter(self._holds_a_page, group.children)
        return [*top[:at], *map(self._merged, inside), *top[at + 1 :]]

    def _merged(self, listing: Listing) -> Listing:
        """A title needs no heading of its own over only another, or over its own page."""
        while not self._page(listing) and listing.children:
            first, *rest = listing.children
            label, page = self._label(listing), self._page(first)
            if page and not listing.is_part and self._is_page_of(page, label):
                return replace(first, label=label, children=first.children + rest)
            if page or rest:
                break
            labels = (label, self._label(first))
            label = ": ".join(each for each in labels if not is_generic(each)) or labels[1]
            listing = replace(listing, label=label, children=first.children)
        return listing

    def _is_page_of(self, page: Chapter, label: str) -> bool:
        if page.path in self._tree.fronts:
            return False
        return _is_index(page.path) or is_same(own_title(page) or page_title(page), label)

    def _placed(self, listing: Listing, depth: int, in_part: bool) -> Iterator[PlacedChapter]:
        listing = self._merged(listing)
        children = [*filter(self._holds_a_page, listing.children)]
        is_top = not depth and not in_part
        is_part = is_top and bool(children) and (listing.is_part or self._nests_as_parts)
        if page := self._page(listing):
            titled = self._titled(page, listing)
            # A book's bare title would look like an empty chapter.
            is_banner = is_top and page.path in self._tree.fronts and _is_bare(titled)
            yield PlacedChapter(titled, depth, is_part or is_banner, in_part)
        else:
            lines = heading_lines(as_markdown(self._label(listing)), listing.place)
            chapter = Chapter(listing.path or Path(listing.place.file), Record.of(), lines)
            yield PlacedChapter(chapter, depth, is_part, in_part, is_file=False)
        for child in children:
            yield from self._placed(child, depth + (not is_part), in_part or is_part)

    def _label(self, listing: Listing) -> str:
        """The title of a folder that has no page of its own."""
        if listing.label or not listing.path:
            return listing.label
        pages = filter(None, map(self._page, listing.children))
        parents = {page.facts.text("parent") for page in pages}
        name = title_of_name(self._name(listing.path.name))
        given = folder_facts(listing.path, self._folder).text("label")
        return given or (parents.pop() if len(parents) == 1 else "") or name

    def _titled(self, page: Chapter, listing: Listing) -> Chapter:
        path, given = page.path, page_title(page)
        if self._is_sole and not self._wants_title(page):
            return page
        if path not in self._tree.fronts:
            name = self._name(path.parent.name if _is_index(path) else path.stem)
            return with_title(page, given or listing.label or title_of_name(name))
        if not listing.children and self._says_nothing(page):
            return page._replace(lines=[])
        titles = (given, listing.label, title_of_name(without_number(path.stem)))
        title = next((each for each in titles if not is_generic(each)), Saying("Introduction"))
        return with_title(page, self._worded(title))

    def _name(self, name: str) -> str:
        """`7 Wonders` keeps its number, but not in a book that has `1 Setup` too."""
        if self._is_numbered and (bare := _LEADING_DIGIT.sub("", name)) != name:
            return bare
        return without_number(name)

    def _wants_title(self, page: Chapter) -> bool:
        """Whether a book in one file would otherwise show none."""
        headings = headings_in(page.lines)
        if self._cover_title or any(each.level == 1 for each in headings):
            return False
        is_named = not headings and word_count(page) >= _SCRAP and not is_generic(page.path.stem)
        return is_named or not is_generic(page_title(page))

    def _says_nothing(self, front: Chapter) -> bool:
        """It has only a title, which is the cover's or is one like "Summary"."""
        title = own_title(front) or page_title(front)
        return _is_bare(front) and (is_generic(title) or is_same(title, self._cover_title))


def _is_bare(page: Chapter) -> bool:
    """It has no more than a title and rules."""
    lines = list(page.lines)
    if own_title(page):
        heading = headings_in(lines)[0]
        del lines[heading.start : heading.end]
    return not has_text([line for line in lines if line.text.strip("-*_ \t")])


def _is_index(path: Path) -> bool:
    return folded(path.stem) in INDEXES
