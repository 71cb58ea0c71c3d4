"""Two rules for the Markdown parser, which turn the HTML that it met into Markdown's own tokens.

Besides those, they give `html_group` (blocks that take the look of `meta["tag"]`), `html_id`
and `html_unprintable`. Each `html_inline` token that is left has its `meta["tag"]`.
"""

import html
import re
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markdown_it.utils import EnvType

from make_print.compose.html.tables import GridCell, as_html_table, grid_of
from make_print.compose.html.tags import (
    HEADINGS,
    HtmlTag,
    may_hold_blocks,
    read_tag,
    real_tags,
    split_tags,
)
from make_print.compose.html.tree import HtmlNode, HtmlPiece, HtmlText, build_tree
from make_print.compose.markdown.cell_lines import protect
from make_print.model.lazy_pattern import lazy_pattern

# A cell has no HTML blocks, so there a tag that wraps paragraphs is a paragraph itself.
_LONE_TAG = lazy_pattern(r"(?i)</?(?:font|span|b|i|u|em|strong|small)(?:\s[^<>]*)?>")
_CONTAINERS = ("blockquote", "dl", "dd")


def read_blocks(state: StateCore, in_cell: bool, inner: Callable[[], MarkdownIt]) -> None:
    """Runs between the block and inline parsers. `inner` gives the parser for text among tags."""
    if "<" not in state.src or state.inlineMode:
        return
    if any(_holds_html(token) for token in state.tokens if "<" in token.content):
        state.tokens[:] = _TokenWriter(inner(), state.env, in_cell).converted(state.tokens)
        level = 0
        for token in state.tokens:
            token.level = level + min(token.nesting, 0)
            level += token.nesting


def read_inline_tags(state: StateCore, in_cell: bool) -> None:
    """Runs after the inline parser. Words in angle brackets become text, and comments go."""
    if "<" not in state.src:
        return
    found: list[tuple[Token, HtmlTag]] = []
    for line in (token for token in state.tokens if "<" in token.content):
        after, tags = "", []
        for token in reversed(line.children or ()):
            if token.type == "html_inline":
                tags.append((token, read_tag(token.content, after)))
            elif token.content or token.type.endswith("break"):
                after = token.content
        found += reversed(tags)
    real = real_tags((tag for _, tag in found), in_cell)
    for token, tag in found:
        if tag in real:
            token.meta["tag"] = tag
        else:
            token.type = "text"
            token.content *= not token.content.startswith("<!--")


def _holds_html(token: Token) -> bool:
    if token.type == "layout":
        return bool(as_html_table(token.content))
    if token.type == "inline":
        return may_hold_blocks(token.content) or _LONE_TAG.fullmatch(token.content) is not None
    return token.type == "html_block"


def _blocks_of(tokens: list[Token]) -> Iterator[list[Token]]:
    """The tokens of each outermost block."""
    start = depth = 0
    for end, token in enumerate(tokens, 1):
        depth += token.nesting
        if not depth:
            yield tokens[start:end]
            start = end


class _TokenWriter:
    def __init__(self, markdown: MarkdownIt, env: EnvType, in_cell: bool) -> None:
        self._parser, self._env, self._in_cell = markdown, env, in_cell
        self._tokens: list[Token] = []

    def converted(self, tokens: list[Token]) -> list[Token]:
        """A run of blocks, with the HTML among them and within them replaced."""
        pieces: list[HtmlPiece] = []
        for block in _blocks_of(tokens):
            first, inner = block[0], block[1:-1]
            line = first.map[0] if first.map else 0
            text = inner[0] if first.type == "paragraph_open" else first
            if _holds_html(text):
                source = as_html_table(text.content) if text.type == "layout" else text.content
                parts = split_tags(source, is_markdown=text.type == "inline")
                pieces += (HtmlPiece(line + offset, part) for offset, part in parts)
                pieces.append(HtmlPiece(line, None))
                continue
            if first.type not in ("heading_open", "dt_open") and any(map(_holds_html, inner)):
                block = [first, *self.converted(inner), block[-1]]
            pieces.append(HtmlPiece(line, block))
        writer = _TokenWriter(self._parser, self._env, self._in_cell)
        writer._children(build_tree(pieces, self._in_cell))
        return writer._tokens

    def _add(self, kind: str, line: int, tag: str = "", nesting: Any = 0, **fields: Any) -> None:
        self._tokens.append(Token(kind, tag, nesting, map=[line, line + 1], **fields))

    @contextmanager
    def _within(self, kind: str, line: int, tag: str = "", **fields: Any) -> Iterator[None]:
        self._add(f"{kind}_open", line, tag, 1, **fields)
        yield
        self._tokens.append(Token(f"{kind}_close", tag, -1))

    def _children(self, node: HtmlNode) -> None:
        strays: list[HtmlNode] = []
        for child in (*node.children, []):
            if isinstance(child, HtmlNode) and child.tag.name == "li":
                strays.append(child)
                continue
            if strays and not _is_blank(child):
                self._list(HtmlNode(strays[0].line, read_tag("<ul>"), [*strays]))
                strays = []
            if isinstance(child, HtmlNode):
                self._element(child)
            elif isinstance(child, HtmlText):
                self._markdown(child)
            else:
                self._tokens += child

    def _markdown(self, text: HtmlText) -> None:
        source, tokens = textwrap.dedent("".join(text.parts)), list[Token]()
        if "\n" not in source.strip():
            # The `-` of `<td>-</td>` is no bullet.
            source = protect(source)
        self._parser.block.parse(source, self._parser, self._env, tokens)
        for token in tokens:
            token.map = token.map and [text.line + line for line in token.map]
            token.meta["as_typed"] = True
        if any(token.type == "layout" and _holds_html(token) for token in tokens):
            tokens = self.converted(tokens)
        self._tokens += tokens

    def _element(self, node: HtmlNode) -> None:
        name, line = node.tag.name, node.line
        if name in ("script", "style"):
            self._add("html_unprintable", line, name)
            return
        with self._look(node):
            if name == "hr":
                self._add("hr", line, name)
            elif name == "pre":
                code = html.unescape(_text_of(node)).removeprefix("\n")
                self._add("fence", line, "code", content=code)
                self._children(_without_text(node))
            elif name in HEADINGS or name == "dt":
                words = re.sub(r"\s*\n\s*", " ", _text_of(node).strip())
                with self._within("dt" if name == "dt" else "heading", line, name):
                    self._add("inline", line, content=words)
                self._children(_without_text(node))
            elif name in ("ul", "ol"):
                self._list(node)
            elif name == "table":
                self._table(node)
            elif name in _CONTAINERS:
                with self._within(name, line, name):
                    self._children(node)
            else:
                self._children(node)

    @contextmanager
    def _look(self, node: HtmlNode) -> Iterator[None]:
        """Gives what is written within it the id and the look that the node's tag asks for."""
        if anchor := node.tag.get("id"):
            self._add("html_id", node.line, content=anchor)
        with self._within("html_group", node.line, meta={"tag": node.tag}):
            yield

    def _list(self, node: HtmlNode) -> None:
        tag, items = node.tag, list[HtmlNode]()
        if tag.get("reversed") or tag.get("type").lower() in ("a", "i"):
            self._add("html_unprintable", node.line, "reversed" if tag.get("reversed") else "type")
        before = HtmlNode(node.line, tag)
        for child in node.children:
            if isinstance(child, HtmlNode) and child.tag.name == "li":
                items.append(child)
            else:
                # A list is often put after the item that it belongs in.
                (items[-1] if items else before).children.append(child)
        self._children(before)
        if not items:
            return
        kind = "ordered_list" if tag.name == "ol" else "bullet_list"
        number = tag.number("start", 1)
        with self._within(kind, node.line, tag.name, meta={"as_typed": True}):
            for item in items:
                number = item.tag.number("value", number)
                label = item.tag.get("label")
                info, markup = (label, "") if label else (str(number), ".")
                with self._within("list_item", item.line, "li", info=info, markup=markup):
                    self._item(item)
                number += 1

    def _item(self, item: HtmlNode) -> None:
        """As in Markdown's tight lists, an item's one paragraph has no margins of its own."""
        start = len(self._tokens)
        with self._look(item):
            self._children(item)
        written = self._tokens[start:]
        paragraphs = [t for t in written if t.type == "paragraph_open" and not t.hidden]
        if len(paragraphs) == 1:
            paragraphs[0].hidden = True

    def _table(self, node: HtmlNode) -> None:
        rows, outside = grid_of(node)
        if rows:
            with self._within("table", node.line, "table"):
                for row, cells in rows:
                    self._row(row, cells)
        self._children(outside)

    def _row(self, row: HtmlNode, cells: list[GridCell]) -> None:
        is_header = all(cell.node.tag.name == "th" for cell in cells)
        with self._within("tr", row.line, "tr", meta={"is_header": is_header}):
            for cell, columns in cells:
                within = self._within(
                    cell.tag.name, cell.line, cell.tag.name, attrs={"colspan": columns}
                )
                with within, self._look(row), self._look(cell):
                    self._children(cell)


def _is_blank(child: object) -> bool:
    return isinstance(child, HtmlText) and not "".join(child.parts).strip()


def _text_of(node: HtmlNode) -> str:
    return "".join(part for c in node.children if isinstance(c, HtmlText) for part in c.parts)


def _without_text(node: HtmlNode) -> HtmlNode:
    return HtmlNode(node.line, node.tag, [c for c in node.children if not isinstance(c, HtmlText)])
