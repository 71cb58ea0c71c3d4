"""Reads a page's list of links to chapters, such as SUMMARY.md or an index has."""

import re
from collections.abc import Callable, Iterator
from dataclasses import field
from pathlib import Path
from typing import NamedTuple

from make_print.load.data.values import Cell, Record, Value
from make_print.load.markdown.lines import Chapter, outside_code
from make_print.load.outline.addresses import IS_WEB
from make_print.load.outline.files import DEEPEST
from make_print.load.outline.headings import headings_in, plain_words, visible
from make_print.model.diagnostic import Place
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.quick_dataclass import dataclass

_BULLET = lazy_pattern(r"(\s*)(?:[-+*]|\d{1,9}(?:\.\d{1,9})*[.)])\s+")
_LINK = lazy_pattern(
    r"(?<![!\\])\[\[(?P<note>[^\[\]|]+)(?:\|(?P<alias>[^\[\]]*))?\]\]"
    r"|(?<![!\\])\[(?P<label>(?:\\.|[^\[\]\\]){0,300})\]"
    r"(?:\((?P<target>(?:[^()]|\([^()]{0,99}\)){0,999})\)|\[(?P<name>[^\[\]]*)\])"
    r"""|<a\s[^<>]*?href=["'](?P<href>[^"'<>]*)["'][^<>]*>(?P<words>[^<>]*)</a>"""
)
_DEFINITION = lazy_pattern(r" {0,3}\[([^\[\]]+)\]:\s*(\S+)")
# What may stand beside a link without being prose.
_NUMBERING = lazy_pattern(
    r"(?i)<br ?/?>|\b(?:chapter|part|appendix) +(?:\d+|[ivx]+|[a-z])\b|[\W\d_]"
)
Finder = Callable[[str], Path | None]


@dataclass(eq=False)
class Listing:
    """A chapter, a folder or a mere title, and what is listed under it."""

    label: str
    place: Place
    path: Path | None = None
    # The address, as it was typed.
    link: str | None = None
    children: list["Listing"] = field(default_factory=list)
    # It was a heading over a list.
    is_part: bool = False

    def walk(self) -> Iterator["Listing"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def height(self) -> int:
        return 1 + max((child.height for child in self.children), default=0)


class LinkList(NamedTuple):
    listings: list[Listing]
    # The chapters that its sentences link to.
    mentions: list[Listing]
    # The page without the lines that only list chapters.
    rest: Chapter


def _links(text: str, place: Place, defined: dict[str, str], find: Finder) -> list[Listing]:
    parts: list[str] = []
    outside_code(text, lambda part: parts.append(part) or part)  # type: ignore[func-returns-value]
    links = []
    for found in _LINK.finditer(" ".join(parts)):
        if found["name"] is None:
            link = found["note"] or found["href"] or found["target"] or ""
        elif not (link := defined.get((found["name"] or found["label"]).lower(), "")):
            continue
        link = re.split(r""" ["']""", link.strip())[0].strip("<> ")
        label = plain_words(found["label"] or found["alias"] or found["words"] or "")
        links.append(Listing(label, place._replace(column=found.start() + 1), find(link), link))
    return links


def read_links(chapter: Chapter, find: Finder, is_summary: bool = False) -> LinkList:
    """All the lists of a summary are the book's. In another page, only those of chapters are."""
    texts = [text or "" for text in visible(chapter.lines)]
    defined = {each[1].lower(): each[2] for each in map(_DEFINITION.match, texts) if each}
    headings = {heading.start: heading for heading in headings_in(chapter.lines)}
    top = Listing("", Place(str(chapter.path)))
    # Headings rank by their level, and below them items by their indentation.
    stack: list[tuple[int, Listing]] = [(0, top)]
    lines_of: dict[Listing, range] = {}
    mentions, wordy = list[Listing](), set[Listing]()
    underlines = {heading.end - 1 for heading in headings.values()} - {*headings}
    for number, text in enumerate(texts):
        if not re.search(r"\w", text) or number in underlines or _DEFINITION.match(text):
            continue
        place, heading, bullet = (
            chapter.lines[number].place,
            headings.get(number),
            _BULLET.match(text),
        )
        body = heading.text if heading else text[bullet.end() :] if bullet else text
        links = _links(text, place, defined, find)
        is_bare = len(links) == 1 and not _NUMBERING.sub("", _LINK.sub("", body))
        if not (heading or bullet or is_bare):
            mentions += (link for link in links if link.path)
            # A sentence belongs to the item that it continues, or else to its heading.
            while stack[-1][0] > 6 and texts[number - 1].strip() == "" and text[0] not in " \t":
                stack.pop()
            wordy.add(stack[-1][1])
            continue
        item = links[0] if links else Listing(plain_words(body), place)
        item.is_part = bool(heading and not links)
        mentions += (link for link in links[1:] if link.path)
        if links and not is_bare:
            wordy.add(item)
        rank = heading.level if heading else 7 + (len(bullet[1].expandtabs(4)) if bullet else 0)
        while stack[-1][0] >= rank or len(stack) > DEEPEST:
            stack.pop()
        stack[-1][1].children.append(item)
        stack.append((rank, item))
        lines_of[item] = range(number, heading.end if heading else number + 1)
    title = next(iter(lines_of), None)
    if title and title.is_part and _is_title(title, top, headings[lines_of[title][0]].level):
        top.children[:1] = title.children
    spent = {
        number for item in _spent(top.children, wordy, is_summary) for number in lines_of[item]
    }
    rest = [line for number, line in enumerate(chapter.lines) if number not in spent]
    listings = top.children if is_summary else _of_chapters(top.children)
    while len(listings) == 1 and listings[0].link is None and listings[0].children:
        # Such as "Contents".
        listings = listings[0].children
    return LinkList(listings, mentions, chapter._replace(lines=rest))


def _is_title(first: Listing, top: Listing, level: int) -> bool:
    return level == 1 and first is top.children[0]


def _leads_in(item: Listing) -> bool:
    return any(each.path for each in item.walk())


def _of_chapters(items: list[Listing]) -> list[Listing]:
    kept = [item for item in items if _leads_in(item) or _is_dead(item)]
    for item in kept:
        item.children = _of_chapters(item.children)
    return kept


def _is_dead(item: Listing) -> bool:
    return bool(item.link and not item.path and re.search(r"(?i)\.md(#|$)", item.link)) and not (
        IS_WEB.match(item.link or "")
    )


def _spent(items: list[Listing], wordy: set[Listing], is_summary: bool) -> Iterator[Listing]:
    """The items that the book's own contents stand in for. A list goes whole or not at all."""

    def is_spare(item: Listing) -> bool:
        is_entry = is_summary or _leads_in(item) or _is_dead(item)
        return is_entry and item not in wordy and all(map(is_spare, item.children))

    entries = [item for item in items if not item.is_part]
    # A link to the web may stay behind, since it stands by itself.
    inner = [item for item in entries if is_summary or not IS_WEB.match(item.link or "")]
    if all(map(is_spare, inner)) and (is_summary or any(map(_leads_in, inner))):
        yield from (each for item in inner for each in item.walk())
    for part in (item for item in items if item.is_part):
        yield from part.walk() if is_spare(part) else _spent(part.children, wordy, is_summary)


def read_nav(nav: Value, find: Finder, place: Place, depth: int = 0) -> list[Listing]:
    """MkDocs lists its pages in YAML."""
    listings = []
    for entry in nav if isinstance(nav, list) and depth < DEEPEST else ():
        for label, value in entry.items() if isinstance(entry, Record) else [("", entry)]:
            where = getattr(value, "place", None) or getattr(label, "place", None) or place
            if isinstance(value, Cell):
                listings.append(Listing(str(label), where, find(value), str(value)))
            else:
                children = read_nav(value, find, place, depth + 1)
                listings.append(Listing(str(label), where, children=children))
    return listings
