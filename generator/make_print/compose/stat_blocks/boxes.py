"""Rewrites the stock boxes as ordinary headings, paragraphs and boxes, which the theme styles."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from markdown_it.token import Token

from make_print.compose.context import ComposeContext
from make_print.compose.markdown.parser import Dialect, parser
from make_print.compose.markdown.token_blocks import blocks_in
from make_print.compose.marks import VALUE
from make_print.compose.stat_blocks.kinds import KINDS, ROOM, STAT_BLOCK, STAT_LINE, kind_of
from make_print.compose.stat_blocks.stats import stat_block, stat_line
from make_print.compose.stat_blocks.tokens import Block, heading, joined, label, line_of
from make_print.model.diagnostic import Place
from make_print.model.quick_dataclass import dataclass

_OPTIONS = re.compile(r"(?<!\s)\s*+\{:?\s*+(?:[#.]|[\w-]++=)[^{}]*+\}$")
_ID = re.compile(r"#([^\s}]+)")
# `3`, `12b`, `A1`, `2-14`, `B`, `IV`.
_KEY = re.compile(r"(?=.*\d)\S{1,8}|[^\s*_`\[<]|[IVX]{2,5}")
_LONGEST_KEY = 8
_ACROSS = ("wide", "across-page")


class _Enclosure(NamedTuple):
    """What some blocks lie in: a kind of stock box, and the level of its heading."""

    kind: str = ""
    level: int = 0


@dataclass
class StockBoxes:
    context: ComposeContext
    dialect: Dialect
    place_of: Callable[[Token], Place | None]
    # That of the last heading as it is typed, and how many levels each will be raised by.
    level: int
    promotion: int

    def rewritten(self, tokens: Sequence[Token], within: _Enclosure | None = None) -> Block:
        made: Block = []
        for block in blocks_in(tokens):
            if block[0].type == "heading_open":
                made += self._heading(block, within)
            elif block[0].type == "container_box_open":
                made += self._box(block, within)
            elif len(block) > 3 and block[0].type != "table_open":
                made += [block[0], *self.rewritten(block[1:-1], within), block[-1]]
            else:
                made += block
        return made

    def _heading(self, block: Block, within: _Enclosure | None) -> Block:
        typed = int(block[0].tag[1])
        if within is None:
            self.level = typed
            return block
        # However many `#` it has, it lies under the box's name, and starts no chapter.
        level = within.level + 1 if within.kind == STAT_BLOCK else max(typed, within.level + 1)
        style = "heading h3" if within.kind == STAT_BLOCK or typed < 4 else "heading h4"
        return heading(block[1].content, line_of(block), level, style=style, unlisted=True)

    def _box(self, block: Block, within: _Enclosure | None) -> Block:
        opening, inner = block[0], block[1:-1]
        name, _, title = opening.info.strip().replace("\t", " ").partition(" ")
        kind, styles = kind_of(name, self.context)
        level = (within.level if within else max(self.level, self.promotion + 1)) + 1
        if kind == ROOM:
            inner = self._room(title.strip(), opening, inner, level)
        elif kind == STAT_BLOCK:
            inner = self._stat_block(title.strip(), opening, inner, level, within)
        elif kind == STAT_LINE:
            words, options = _parted(title.strip())
            ids = [Token("html_id", "", 0, content=each) for each in _ID.findall(options)]
            parts = blocks_in(self.rewritten(inner, _Enclosure(kind, level)))
            inner = ids + stat_line(words, parts, line_of(block))
        else:
            inner = self.rewritten(inner, within)
        if kind:
            opening.meta |= {"style": styles, "kind": kind}
            opening.info = name if kind in (ROOM, STAT_BLOCK, STAT_LINE) else opening.info
        elif name in _ACROSS and all(
            each[0].meta.get("kind") in KINDS for each in blocks_in(inner)
        ):
            opening.meta["style"] = f"{name} stock-across" if inner else name
        return [opening, *inner, block[-1]]

    def _room(self, title: str, opening: Token, inner: Block, level: int) -> Block:
        line = line_of([opening])
        if not title and inner and inner[0].type == "heading_open":
            title, inner = inner[1].content, inner[3:]
        inner = self.rewritten(inner, _Enclosure(ROOM, level))
        words, options = _parted(title)
        if not words:
            hint = "write them after its name, like `::: room 3 The Flooded Nave`"
            self.context.report.error("this room has no key or name", self.place_of(opening), hint)
            return inner
        key, name = self._key_and_name(words)
        shown = label("stock-room-key", key, f" {name}".rstrip()) if key else name
        key = self.context.marks.worded(key)
        style = "heading stock-room-name"
        return heading(shown + options, line, level, style=style, key=key) + inner

    def _key_and_name(self, words: str) -> tuple[str, str]:
        first, _, name = words.partition(" ")
        key = first.rstrip(".:") or first
        plain = self.context.marks.plain(key)
        is_cell = name and VALUE.fullmatch(key) and len(plain) <= _LONGEST_KEY
        if is_cell or _KEY.fullmatch(plain):
            return key, re.sub(r"^[-–—:]+ +", "", name.strip())
        return "", words

    def _stat_block(
        self, title: str, opening: Token, inner: Block, level: int, within: _Enclosure | None
    ) -> Block:
        line, ids = line_of([opening]), []
        while inner and inner[0].type == "html_id":
            ids.append(inner.pop(0))
        if not title and inner and inner[0].type == "heading_open":
            level = max(int(inner[0].tag[1]), level if within else self.promotion + 2)
            title, line, inner = inner[1].content, line_of(inner), inner[3:]
        name = heading(title, line, level, style="heading h2", unlisted=bool(within))
        parts = blocks_in(self.rewritten(inner, _Enclosure(STAT_BLOCK, level)))
        return joined([ids, stat_block(name if title else [], parts, self._made)])

    def _made(self, markdown: str) -> Block:
        tokens = parser(self.dialect).parse(markdown)
        for token in tokens:
            token.map = None
        return tokens


def _parted(title: str) -> tuple[str, str]:
    """Its words, and its closing `{#id}`."""
    found = _OPTIONS.search(title)
    return (title[: found.start()], found[0]) if found else (title, "")
