"""Finds the words in an SVG, and names those that the rasteriser would drop."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element as Node

from make_print.resources.svg.styles import Shown, SvgStyles
from make_print.resources.svg.tree import SvgTree

_SPANS = ("tspan", "textPath", "tref", "a")
_UNSPOKEN = ("title", "desc", "metadata", "style", "script")
_HINTS = {
    "flowRoot": "in Inkscape, choose Text > Convert to Text, or Path > Object to Path",
    "foreignObject": "write it as <text>, or export the drawing with its text as outlines",
}


class TextPiece(NamedTuple):
    """Characters directly in `holder`: its first, or those that follow its child `after`."""

    holder: Node
    after: Node | None

    @property
    def text(self) -> str:
        return (self.holder.text if self.after is None else self.after.tail) or ""

    def wrap(self, parts: Sequence[tuple[str, str | None]]) -> list[Node]:
        """Replaces it with `parts`. Each that has a style goes in a new <tspan>."""
        lead, spans = "", list[Node]()
        for text, style in parts:
            if style is not None:
                spans.append(Node("tspan", style=style))
                spans[-1].text, spans[-1].tail = text, ""
            elif spans:
                spans[-1].tail = f"{spans[-1].tail}{text}"
            else:
                lead += text
        if self.after is None:
            self.holder.text, at = lead, 0
        else:
            self.after.tail, at = lead, list(self.holder).index(self.after) + 1
        self.holder[at:at] = spans
        return spans


def pieces_of(node: Node, deep: bool = False) -> Iterator[TextPiece]:
    """Those that are not blank, in reading order."""
    if (node.text or "").strip():
        yield TextPiece(node, None)
    for child in node:
        if deep and child.tag in _SPANS:
            yield from pieces_of(child, deep)
        if (child.tail or "").strip():
            yield TextPiece(node, child)


def quoted(node: Node) -> str:
    return _quote("".join(islice(_strings(node), 200)))


def _quote(text: str) -> str:
    words = " ".join(text[:2000].split())
    return f"“{words[:40]}{'…' if words[40:] else ''}”"


def _words(node: Node) -> str:
    return "".join(_strings(node))


def _strings(node: Node) -> Iterator[str]:
    waiting: list[Node | str] = [node]
    while waiting:
        each = waiting.pop()
        if isinstance(each, str):
            yield each
        elif each.tag.rpartition("}")[2] not in _UNSPOKEN:
            is_line = each.tag.startswith(("flowP", "{")) or "y" in each.attrib
            yield " " * is_line + (each.text or "")
            waiting += (part for child in each[::-1] for part in (child.tail or "", child))


def has_loose_words(tree: SvgTree) -> bool:
    """A quick look, for a drawing that has no <text>."""
    holders = (node for node in tree.nodes if node.tag not in _UNSPOKEN and node.tag[0] != "{")
    return any(any(pieces_of(node)) for node in holders)


def lettering_of(tree: SvgTree, styles: SvgStyles) -> list[tuple[Shown, Node]]:
    """Each element whose words are drawn, with its <text>. Other words get a warning."""
    found = []
    for shown in styles.shown:
        node = outer = shown.node
        while outer.tag in _SPANS and outer in styles.parents:
            outer = styles.parents[outer]
        if outer.tag == "text":
            found.append((shown, outer))
        elif node.tag == "switch":
            _check_switch(tree, node)
        elif node.tag in _HINTS:
            _name_dropped(tree, node)
        elif node.tag not in _UNSPOKEN and not node.tag.startswith("flow") and any(pieces_of(node)):
            words = _quote(" ".join(piece.text for piece in pieces_of(node)))
            message = f"{words} in this SVG's <{node.tag}> is not drawn"
            tree.warn(node, message, "words belong in <text>, which can hold <tspan>")
        for child in node if outer.tag == "text" else ():
            if child.tag.startswith("{") and _words(child).strip():
                _name_dropped(tree, child)
    return found


def _check_switch(tree: SvgTree, switch: Node) -> None:
    """Diagram editors give each label as HTML and as text, but may cut the second short."""
    if (html := switch.find("foreignObject")) is not None:
        others = "".join(_words(child) for child in switch if child.tag != "foreignObject")
        if "".join(_words(html).split()) not in "".join(others.split()):
            _name_dropped(tree, html)


def _name_dropped(tree: SvgTree, node: Node) -> None:
    tag = node.tag.rpartition("}")[2]
    hint = _HINTS.get(tag, _HINTS["foreignObject"])
    if _words(node).strip():
        tree.warn(node, f"{quoted(node)} in this SVG's <{tag}> is not drawn", hint)
    elif tag == "foreignObject" and any("xhtml" in c.tag or c.tag[0] != "{" for c in node):
        tree.warn(node, "the HTML in this SVG's <foreignObject> is not drawn", hint)
