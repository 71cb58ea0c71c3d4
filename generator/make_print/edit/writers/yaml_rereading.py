"""Reads changed YAML by parsing only the rows round the change, so a long table stays quick."""

from bisect import bisect_left
from typing import Any

import yaml

from make_print.edit.writers.narrowing import shared_ends
from make_print.edit.writers.yaml_tree import (
    YamlNode,
    column,
    entry_start,
    fill,
    is_list,
    line_end,
    line_start,
    read_documents,
    skip_comments,
)


class _MovedNode(YamlNode):
    """One that now lies elsewhere in the text. Its parts are not moved until they are wanted."""

    __slots__ = ("by", "original")

    def __init__(self, node: YamlNode, by: int) -> None:
        self.start, self.end, self.anchor = node.start + by, node.end + by, node.anchor
        self.style, self.value, self.names = node.style, node.value, node.names
        self.original: YamlNode = node.original if isinstance(node, _MovedNode) else node
        self.by = self.start - self.original.start

    def __getattr__(self, name: str) -> Any:
        if name not in ("children", "keys"):
            raise AttributeError(name)
        setattr(self, name, parts := _moved(getattr(self.original, name), self.by))
        return parts


def _moved(nodes: Any, by: int) -> list[YamlNode]:
    return [_MovedNode(node, by) for node in nodes]


class Rereading:
    def __init__(self, old: str, new: str, keeps_repeats: bool) -> None:
        self.old, self.new, self.keeps_repeats = old, new, keeps_repeats
        self.start, tail = shared_ends(old, new)
        self.end, self.growth = len(old) - tail, len(new) - len(old)

    def of(self, node: YamlNode, depth: int = 0) -> YamlNode | None:
        """The node as it now reads, or None if only a whole parse can tell."""
        if node.style != "block" or node.anchor:
            return None
        # The last entry to start before the change, and the first that lies wholly after it.
        first = bisect_left(node.children, self.start, key=lambda item: item.start) - 1
        after = bisect_left(node.children, self.end, key=lambda item: item.start)
        while after < len(node.children) and self._line_of(node, after) <= self.end:
            after += 1
        if first < 0:
            return None
        if after == first + 1 and (inner := self.of(node.children[first], depth + 1)):
            return self._with(node, first, after, [*node.keys[first:after]], [inner])
        try:
            return self._parsed(node, first, after, depth)
        except yaml.YAMLError:
            return None

    def _line_of(self, node: YamlNode, position: int) -> int:
        return line_start(self.old, entry_start(self.old, node, position))

    def _parsed(self, node: YamlNode, first: int, after: int, depth: int) -> YamlNode | None:
        """The entry after the change is parsed too, to see that it still starts where it did."""
        start, has_next = self._line_of(node, first), after < len(node.children)
        if not has_next and skip_comments(self.old, node.end) < len(self.old):
            return None
        end = line_end(self.old, node.children[after].end) + 1 if has_next else len(self.old)
        text = self.new[start : end + self.growth]
        documents = read_documents(text, self.keeps_repeats, depth)
        if len(documents) != 1:
            return None
        [part], indent = documents, column(self.old, entry_start(self.old, node, first))
        if (part.style, is_list(part), part.start) != ("block", is_list(node), indent):
            return None
        # Aliases anywhere may depend on an anchor.
        touched = (part, *node.keys[first:after], *node.children[first:after])
        if any(each.anchor for one in touched for each in one.walk()):
            return None
        count = len(part.children) - has_next
        if has_next:
            was = entry_start(self.old, node, after) + self.growth
            if start + entry_start(text, part, count) != was:
                return None
        keys, items = _moved(part.keys[:count], start), _moved(part.children[:count], start)
        return self._with(node, first, after, keys, items)

    def _with(
        self, node: YamlNode, first: int, after: int, keys: list[YamlNode], items: list[YamlNode]
    ) -> YamlNode:
        keys = [*node.keys[:first], *keys, *_moved(node.keys[after:], self.growth)]
        items = [*node.children[:first], *items, *_moved(node.children[after:], self.growth)]
        new = YamlNode(node.start, items[-1].end, "block", "")
        return fill(new, None if is_list(node) else keys, items, self.keeps_repeats)
