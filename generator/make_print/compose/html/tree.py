"""Builds a tree from HTML's block tags, and from the text and Markdown blocks among them."""

from dataclasses import field
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from make_print.compose.html.tags import BLOCKS, HEADINGS, PARENTS, STYLE_OF, HtmlTag, real_tags
from make_print.model.quick_dataclass import dataclass

if TYPE_CHECKING:
    from markdown_it.token import Token

# Past these depths, wrappers and then all tags stop nesting. No book that can be set is so deep.
_DEEPEST_WRAPPER, _DEEPEST = 24, 90
# The open elements that each start tag ends, if they are in the same list or table.
_ENDS = {"li": ("li",), "dt": ("dt", "dd"), "dd": ("dt", "dd")}
_ENDS |= dict.fromkeys(("td", "th"), ("td", "th", "caption"))
_ENDS |= dict.fromkeys(("tr", "caption"), ("tr", "td", "th", "caption"))
_PASSED_OVER = ("thead", "tbody", "tfoot", "colgroup", "col")
_CONTAINERS = ("ul", "ol", "dl", "table")


class HtmlPiece(NamedTuple):
    """A tag, some text, or the tokens of a Markdown block; with no content, a block's end."""

    line: int
    content: "HtmlTag | str | list[Token] | None"


@dataclass(slots=True)
class HtmlText:
    """Markdown that is still to be read, with any tags that belong within a line."""

    line: int
    parts: list[str]


@dataclass(slots=True)
class HtmlNode:
    line: int
    tag: HtmlTag
    children: "list[HtmlNode | HtmlText | list[Token]]" = field(default_factory=list)


def build_tree(pieces: list[HtmlPiece], in_cell: bool) -> HtmlNode:
    """As in a browser, end tags may be left out. Then an element ends with its Markdown block."""
    real = real_tags((p.content for p in pieces if isinstance(p.content, HtmlTag)), in_cell)
    builder = _TreeBuilder()
    blocks = {tag for tag in real if tag.name in BLOCKS or tag.name in ("script", "style")}
    blocks |= _styles_round_blocks(pieces, blocks)
    for line, content in pieces:
        if content is None:
            builder.end_block()
        elif isinstance(content, list):
            builder.open[-1].children.append(content)
        elif isinstance(content, str):
            builder.add_text(line, content)
        elif builder.open[-1].tag.name == "pre" and content.name != "pre" and content in real:
            builder.add_text(line, "\n" * (content.name == "br"))
        elif content not in blocks:
            builder.add_text(line, content.source)
        elif content.closes:
            builder.end(content.name)
        else:
            builder.start(line, content)
    return builder.open[0]


def _styles_round_blocks(pieces: list[HtmlPiece], blocks: set[HtmlTag]) -> set[HtmlTag]:
    """Tags like `<font>` that open before any text, and close only in a later block."""

    def is_in_line(piece: HtmlPiece) -> bool:
        content = piece.content
        return isinstance(content, str) or (isinstance(content, HtmlTag) and content not in blocks)

    found: set[HtmlTag] = set()
    for in_line, group in groupby(pieces, is_in_line):
        run = [piece.content for piece in group] if in_line else []
        for tag in run:
            if isinstance(tag, str) and not tag.strip():
                continue
            if not (isinstance(tag, HtmlTag) and tag.name in STYLE_OF and tag.partner):
                break
            if tag.closes or tag.partner in run:
                break
            found |= {tag, tag.partner}
    return found


class _TreeBuilder:
    def __init__(self) -> None:
        self.open = [HtmlNode(0, HtmlTag("<>", "", ()))]
        self._text: HtmlText | None = None

    def add_text(self, line: int, text: str) -> None:
        if self._text is None:
            self._text = HtmlText(line, [])
            self.open[-1].children.append(self._text)
        self._text.parts.append(text)

    def start(self, line: int, tag: HtmlTag) -> None:
        self._text, name = None, tag.name
        if name in _PASSED_OVER:
            return
        while self.open[-1].tag.name in ("p", *HEADINGS) and name in BLOCKS:
            self.open.pop()
        if name in _ENDS:
            ends = self._open_within(PARENTS[name], _ENDS[name])
            del self.open[min(ends, default=len(self.open)) :]
        node = HtmlNode(line, tag)
        self.open[-1].children.append(node)
        deepest = _DEEPEST if name in PARENTS or name in _CONTAINERS else _DEEPEST_WRAPPER
        if name != "hr" and not tag.is_empty and len(self.open) < deepest:
            self.open.append(node)

    def end(self, name: str) -> None:
        self._text = None
        bounds = () if name == "table" else PARENTS.get(name, ("table",))
        ends = self._open_within(bounds, tuple(HEADINGS) if name in HEADINGS else (name,))
        del self.open[max(ends, default=len(self.open)) :]

    def end_block(self) -> None:
        """Only an element whose end tag is still to come goes on past a blank line."""
        self._text = None
        while len(self.open) > 1 and not self._goes_on(self.open[-1].tag):
            self.open.pop()

    def _goes_on(self, tag: HtmlTag) -> bool:
        parents = (node.tag for node in self.open if node.tag.name in PARENTS.get(tag.name, ()))
        return any(each.partner for each in (tag, *parents))

    def _open_within(self, bounds: tuple[str, ...], names: tuple[str, ...]) -> list[int]:
        """The depths of the open elements with these names, inside the nearest of `bounds`."""
        depths = []
        for depth in range(len(self.open) - 1, 0, -1):
            name = self.open[depth].tag.name
            if name in names:
                depths.append(depth)
            elif name in bounds or name == "table":
                break
        return depths
