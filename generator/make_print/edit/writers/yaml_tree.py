"""YAML's values as the loader reads them, each with the stretch of text that it is written in."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from make_print.edit.writers.data_file import Plain
from make_print.load.data.repeated_keys import add_repeats
from make_print.load.data.values import Cell, Record, Value, field_name
from make_print.load.data.yaml_file import DEEPEST, LOADER, MOST_VALUES
from make_print.load.files.encoding import clean
from make_print.model.diagnostic import Report

_ANCHOR = re.compile(r"&[\w-]+")
_NOTHING = re.compile(r"(?:[ \t\n]+|#.*)*")
BLOCK_HEADER = re.compile(r"[|>][-+\d]*")


class YamlNode:
    """Text, a list, a mapping or an alias. It does not change once it is read."""

    __slots__ = ("anchor", "children", "end", "keys", "names", "start", "style", "value")

    def __init__(self, start: int, end: int, style: str, value: Plain, anchor: str = "") -> None:
        # From its anchor, if it has one, to its last character.
        self.start, self.end, self.anchor = start, end, anchor
        # Of text: "", a quote, | or >. Otherwise "alias", "block", "flow" or "documents".
        self.style = style
        # With aliases and merges worked in.
        self.value = value
        self.children: list[YamlNode] | tuple[()] = ()
        self.keys: list[YamlNode] | tuple[()] = ()
        # The heading that the loader gives each key, or None if it passes over that one.
        self.names: list[str | None] | tuple[()] = ()

    def position_of(self, step: str | int) -> int | None:
        """Among the items that are written here. A mapping's rows may be given by number too."""
        if isinstance(step, str):
            wanted = field_name(step)
            found = (n for n, own in enumerate(self.names) if own is not None)
            return next((n for n in found if field_name(self.names[n] or "") == wanted), None)
        if self.keys:
            rows = [n for n, own in enumerate(self.names) if own is not None]
            return rows[step] if 0 <= step < len(rows) else None
        return step if 0 <= step < len(self.children) else None

    def walk(self) -> Iterator["YamlNode"]:
        yield self
        for child in (*self.keys, *self.children):
            yield from child.walk()


def skip_comments(text: str, at: int) -> int:
    found = _NOTHING.match(text, at)
    return found.end() if found else at


def after_anchor(text: str, node: YamlNode) -> int:
    found = _ANCHOR.match(text, node.start) if node.anchor else None
    return found.end() if found else node.start


def body_start(text: str, node: YamlNode) -> int:
    at = after_anchor(text, node)
    return min(skip_comments(text, at), node.end) if node.anchor else at


def entry_start(text: str, parent: YamlNode, position: int) -> int:
    """Where its key or its dash is."""
    if parent.style != "block":
        return (parent.keys or parent.children)[position].start
    at = parent.children[position - 1].end if position else after_anchor(text, parent)
    return skip_comments(text, at)


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def column(text: str, at: int) -> int:
    return at - line_start(text, at)


def read_documents(text: str, keeps_repeats: bool, depth: int = 0) -> list[YamlNode]:
    """Those that hold something. Raises `yaml.YAMLError` where the loader would fail."""
    builder = _YamlTreeBuilder(text, keeps_repeats)
    starts = (event for event in builder.events if isinstance(event, yaml.DocumentStartEvent))
    documents = [builder.node(next(builder.events), depth) for _ in starts]
    return [document for document in documents if document.value != ""]


def as_one(documents: list[YamlNode]) -> YamlNode:
    """Several documents read as one list, and so do none."""
    if len(documents) == 1:
        return documents[0]
    rows = [r for part in documents for r in (part.children if is_list(part) else [part])]
    root = YamlNode(-1, -1, "documents", [row.value for row in rows])
    root.children = rows
    return root


def is_list(node: YamlNode) -> bool:
    return isinstance(node.value, list)


class _YamlTreeBuilder:
    def __init__(self, text: str, keeps_repeats: bool) -> None:
        self.text, self.keeps_repeats = text, keeps_repeats
        self.events: Any = iter(LOADER(text).get_event, None)
        self.anchors: dict[str, tuple[Plain, int]] = {}
        self.count = 0

    def node(self, event: Any, depth: int) -> YamlNode:
        start, end, before = event.start_mark.index, event.end_mark.index, self.count
        kind = type(event)
        if kind is yaml.AliasEvent:
            value, size = self.anchors.get(event.anchor, ("", MOST_VALUES + 1))
            self.count += size
            if self.count > MOST_VALUES:
                raise yaml.YAMLError("an alias cannot be followed")
            return YamlNode(start, end, "alias", value)
        if event.tag or depth > DEEPEST:
            raise yaml.YAMLError("a value has a tag, or lies too deep")
        self.count += 1
        if kind is yaml.ScalarEvent:
            text, style = event.value, event.style or ""
            if style in ("|", ">"):
                text = text.rstrip("\n")
                end = self.block_end(start, end, text)
            node = YamlNode(start, end, style, clean(text) if style == '"' else text)
        else:
            node = self.collection(event, start, depth)
        if event.anchor:
            node.anchor = event.anchor
            self.anchors[event.anchor] = (node.value, self.count - before)
        return node

    def block_end(self, start: int, end: int, value: str) -> int:
        """The parser takes in the empty lines that follow. Lines of spaces may be text."""
        end = line_end(self.text, start + len(self.text[start:end].rstrip(" \t\n")))
        words = value.rstrip(" \t\n")
        for _ in range(value.count("\n", len(words)) + bool(value and not words)):
            end = line_end(self.text, end + 1)
        return end

    def collection(self, event: Any, start: int, depth: int) -> YamlNode:
        parts = []
        while not isinstance(last := next(self.events), yaml.CollectionEndEvent):
            parts.append(self.node(last, depth + 1))
        closing: Any = last.end_mark
        end = closing.index if event.flow_style else parts[-1].end
        node = YamlNode(start, end, "flow" if event.flow_style else "block", "")
        if isinstance(event, yaml.SequenceStartEvent):
            return fill(node, None, parts, self.keeps_repeats)
        return fill(node, parts[::2], parts[1::2], self.keeps_repeats)


def fill(
    node: YamlNode, keys: list[YamlNode] | None, items: list[YamlNode], keeps_repeats: bool
) -> YamlNode:
    """Makes it a mapping, or with no keys a list."""
    node.children, values = items, [item.value for item in items]
    if keys is None:
        node.value = values
        return node
    node.keys, names = keys, [key.value for key in keys if isinstance(key.value, str)]
    if len(names) < len(keys):
        raise yaml.YAMLError("a key is not text")
    fields = {*map(field_name, names)}
    if len(fields) == len(names) and "<<" not in fields:
        node.names, node.value = [*names], dict(zip(names, values, strict=True))
    else:
        node.names = _headings(names, items, keeps_repeats)
        node.value = _merged(node)
    return node


def _headings(names: list[str], items: list[YamlNode], keeps_repeats: bool) -> list[str | None]:
    """Asks the loader what becomes of a key that is given twice."""
    cells = [Cell(repr(item.value) if item.value != "" else "") for item in items]
    record = Record({}, {}, None)
    repeats: list[tuple[Cell, Value]] = []
    for name, cell in zip(names, cells, strict=True):
        if (field := field_name(name)) in record.fields:
            repeats.append((Cell(name), cell))
        elif field != "<<":
            record.fields[field], record.headings[field] = cell, Cell(name)
    add_repeats(record, repeats if keeps_repeats else [], Report())
    headings = {id(cell): str(heading) for heading, cell in record.items()}
    return [headings.get(id(cell)) for cell in cells]


def inherited(node: YamlNode) -> dict[str, Plain]:
    """What its `<<` keys offer."""
    offered: dict[str, tuple[str, Plain]] = {}
    for key, item in zip(node.keys, node.children, strict=False):
        if key.value == "<<":
            for other in item.value if isinstance(item.value, list) else [item.value]:
                if not isinstance(other, dict):
                    raise yaml.YAMLError("only a mapping can be merged")
                for name, value in other.items():
                    offered.setdefault(field_name(name), (name, value))
    return dict(offered.values())


def _merged(node: YamlNode) -> dict[str, Plain]:
    pairs = zip(node.names, node.children, strict=True)
    own = {name: item.value for name, item in pairs if name is not None}
    taken = {*map(field_name, own)}
    return own | {name: v for name, v in inherited(node).items() if field_name(name) not in taken}
