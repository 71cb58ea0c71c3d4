"""Reads the values of those settings that are more than a word, a number or a length."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from make_print.load.data.values import Cell, Value
from make_print.load.settings.reader import (
    NAMES,
    Kind,
    one_of,
    text_as,
    whole_number,
)
from make_print.model.diagnostic import ContentError, unknown
from make_print.model.length import (
    CARD_SIZES,
    MM,
    PAPER_SIZES,
    Size,
    parse_distance,
)
from make_print.model.paper.products import Product, parse_product_size, product_in
from make_print.model.writing.language import parse_language

FORMAT = 1
# Other tools' kinds of Markdown, in the order in which they are translated.
DIALECTS = ("obsidian", "homebrewery", "pandoc")
ORDERS = ("auto", "summary", "index", "front-matter", "natural")


class PageSize(NamedTuple):
    """A fixed size, or the whole or half of whatever paper is chosen."""

    fixed: Size | None = None
    half: bool = False
    landscape: bool = False
    product: Product | None = None

    def on(self, paper: Size) -> Size:
        if self.fixed:
            return self.fixed
        short, long = sorted(paper)
        size = Size(long / 2, short) if self.half else Size(short, long)
        return size.turned if self.landscape else size


class Copies(NamedTuple):
    number: int = 1
    per_player: bool = False

    def for_table(self, players: int) -> int:
        return self.number * (players if self.per_player else 1)


def parse_page_size(text: str) -> PageSize:
    relative = re.fullmatch(r"(paper|half)(?:\s+(landscape|portrait))?", text.strip().lower())
    if relative:
        return PageSize(None, relative[1] == "half", relative[2] == "landscape")
    return PageSize(parse_product_size(text, PAPER_SIZES | CARD_SIZES), product=product_in(text))


def _copies(text: str) -> Copies:
    number, per_player = re.subn(r"\s*per player$", "", text.strip().lower())
    return Copies(whole_number(Cell(number or "1"), 0, 100), bool(per_player))


def _signature(text: str) -> int:
    """In pages."""
    given = re.fullmatch(r"(\d{1,4})\s*(?:pages?|pp|(sheets?))?", text.strip().lower())
    pages = int(given[1]) * (4 if given[2] else 1) if given else 0
    if not pages or pages % 4:
        hint = "a folded sheet holds 4 pages: write it like `16 pages` or `4 sheets`"
        raise ContentError(f"`{text}` is not a number of pages that fills whole sheets", hint)
    return pages


def _tab_height(text: str) -> float:
    if not 6.99 * MM < (height := parse_distance(text)) < 40.01 * MM:
        raise ContentError(f"a tab cannot be `{text}` high", "use from 7mm to 40mm")
    return height


def _format(text: str) -> int:
    number = whole_number(Cell(text), 1)
    if number > FORMAT:
        message = f"this is format {number}, and this make-print reads up to format {FORMAT}"
        raise ContentError(message, "install a newer make-print")
    return number


def parse_dialects(words: Sequence[str]) -> tuple[str, ...]:
    """`auto`, `plain`, or some of `DIALECTS`."""
    names = tuple(name for word in words for name in word.lower().replace(",", " ").split())
    for name in names:
        if name not in (known := ("auto", "plain", *DIALECTS)):
            raise unknown("dialect", name, known)
        if name not in DIALECTS and len(names) > 1:
            raise ContentError(f"`{name}` cannot go with another dialect", "give it alone")
    return names


def _tables(value: Value) -> Cell | dict[Cell, Cell]:
    if isinstance(value, Cell):
        return value
    return dict(NAMES.parse(value))


def _web(value: Value) -> str:
    word = one_of("true", "false", "yes", "no", "read-only").parse(value)
    return str({"yes": "true", "no": "false"}.get(word, word))


WEB = Kind(_web, {"enum": [True, False, "read-only"]})
FORMAT_NUMBER = text_as(_format)
PAGE_SIZE = text_as(parse_page_size)
TABLES = Kind(_tables, {"type": ["string", "object"], "additionalProperties": {"type": "string"}})
COPIES, SIGNATURE = text_as(_copies), text_as(_signature)
TAB_HEIGHT, LANGUAGE = text_as(_tab_height), text_as(parse_language)
