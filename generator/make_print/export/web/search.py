"""What the site's search looks through: each heading's section, each card and each sheet."""

import json
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import quote

from make_print.reflow.edition import ScreenChapter

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_APART = ("br", "li", "td", "th", "p", "div", "dt", "dd")


class SearchEntry(NamedTuple):
    href: str
    title: str
    # The book and chapter, or the deck.
    within: str
    text: str


def sections(chapter: ScreenChapter, file: str, book: str) -> Iterator[SearchEntry]:
    reader = _SectionReader({each.id for each in chapter.headings})
    reader.feed(chapter.body)
    reader.close()
    titles = {each.id: each.title for each in chapter.headings}
    for anchor, parts in reader.texts.items():
        title, text = titles.get(anchor, chapter.title), " ".join("".join(parts).split())
        within = dict.fromkeys(each for each in (book, chapter.title) if each != title)
        # Above a chapter's title there is only its number.
        if anchor or (text and not chapter.is_titled):
            href = f"{file}#{quote(anchor)}" if anchor else file
            yield SearchEntry(href, title, " › ".join(within), text)


def index_script(entries: Iterable[SearchEntry]) -> bytes:
    rows = (json.dumps(entry, ensure_ascii=False, separators=(",", ":")) for entry in entries)
    listed = ",\n".join(rows).replace("<", "\\u003c")
    return f"const siteIndex = [\n{listed}\n];\n".encode(errors="replace")


class _SectionReader(HTMLParser):
    def __init__(self, headings: set[str]) -> None:
        super().__init__()
        self._headings, self._in_title = headings, False
        self._parts: list[str] = []
        self.texts = {"": self._parts}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if (anchor := given.get("id") or "") in self._headings:
            self._parts, self._in_title = self.texts.setdefault(anchor, []), tag in _HEADINGS
        elif tag == "img":
            self.handle_data(f" {given.get('alt') or ''} ")
        elif tag in _APART:
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        self._in_title = self._in_title and tag not in _HEADINGS

    def handle_data(self, data: str) -> None:
        self._parts += [] if self._in_title else [data]
