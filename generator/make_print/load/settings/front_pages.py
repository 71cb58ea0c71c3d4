"""What a book's `front-matter` lists: templates, Markdown files and pictures."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from make_print.load.data.values import Cell, Record, Value, place_of
from make_print.load.files.survey import CHAPTER_SUFFIXES
from make_print.load.settings.reader import Kind, as_cell
from make_print.model.diagnostic import ContentError, at, unknown

# What a page can be, and the words in a file's name that say so.
_PARTS = {
    "half-title": "half-?title(?:page)?",
    "frontispiece": "frontispiece",
    "copyright": "copyright|colophon|imprint|legal|licen[cs]e",
    "title": "title(?:page)?",
    "dedication": "dedication",
    "epigraph": "epigraph",
}
_MOST_PAGES = 50


class FrontPage(NamedTuple):
    # One of `_PARTS`, or "" for any other page.
    part: str
    source: Cell

    @property
    def is_text(self) -> bool:
        return self.source.lower().endswith(CHAPTER_SUFFIXES)


def _part_named_in(source: str) -> str:
    stem = re.sub(r"[\W_\d]+", "-", PurePosixPath(source).stem.lower())
    found = (part for part, words in _PARTS.items() if re.search(rf"\b(?:{words})\b", stem))
    return next(found, "")


def _page(item: Value) -> FrontPage:
    if not isinstance(item, Record):
        part, source = _part_named_in(as_cell(item)), as_cell(item)
    elif len(pairs := list(item.items())) == 1:
        part, source = re.sub(r"[ _]", "-", pairs[0][0].lower()), as_cell(pairs[0][1])
        if part not in _PARTS:
            with at(pairs[0][0].place):
                raise unknown("kind of page", pairs[0][0], _PARTS)
    else:
        hint = "write a list, like `[title, copyright: legal.md]`"
        raise ContentError("each item of `front-matter` must be one page", hint, place_of(item))
    if not source.strip():
        hint = "name a template or a Markdown file; blank pages are put in where they are needed"
        raise ContentError("this item of `front-matter` is blank", hint, place_of(item))
    if source.lower() in ("contents", "toc", "table-of-contents"):
        hint = "remove it, and give the book `contents: true`; they follow the front matter"
        raise ContentError("the contents are not an item of `front-matter`", hint, source.place)
    return FrontPage(part, source)


def _pages(value: Value) -> tuple[FrontPage, ...]:
    if isinstance(value, Cell) and value.strip().lower() in ("none", "false", "no"):
        return ()
    if isinstance(value, Cell) and ("," in value or value.strip().lower() in ("true", "yes")):
        hint = "list its pages in brackets, like `[half-title, title, copyright]`"
        raise ContentError(f"`{value}` is not a list of pages", hint)
    items = value if isinstance(value, list) else [value]
    if len(items) > _MOST_PAGES:
        message = f"`front-matter` has more than the limit of {_MOST_PAGES} items"
        raise ContentError(message, "put the rest under `chapters`")
    return tuple(map(_page, items))


FRONT_PAGES = Kind(_pages, {"type": ["string", "array"], "items": {"type": ["string", "object"]}})
