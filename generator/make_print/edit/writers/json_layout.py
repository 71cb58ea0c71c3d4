"""Where each value that the loader reads lies in a JSON file's text."""

from dataclasses import field
from functools import lru_cache
from pathlib import Path

from make_print.edit.writers.data_file import KeyPath, Plain
from make_print.edit.writers.text_file import TextFile, unfenced_in_place
from make_print.load.data.json_file import COMMENT_KEYS, JsonReader
from make_print.load.data.shapes import unframed
from make_print.load.data.values import BLANK, Cell, Record, Value, field_name
from make_print.model.diagnostic import Report
from make_print.model.quick_dataclass import dataclass


@dataclass(slots=True, eq=False)
class JsonNode:
    start: int
    end: int = 0
    # Its opening bracket, if it has one.
    kind: str = ""
    value: Value = BLANK
    members: list["JsonNode"] = field(default_factory=list)
    # The items of a mapping that the loader reads, by their fields.
    fields: dict[str, "JsonNode"] = field(default_factory=dict)
    key: Cell | None = None
    # Where its key starts and ends. With no key, both are its own start.
    key_start: int = 0
    key_end: int = 0
    # What the loader calls it, which is not its key if that is given twice.
    name: str = ""
    # Where the comma after it is.
    comma: int | None = None

    @property
    def read_members(self) -> list["JsonNode"]:
        return [*self.fields.values()] if self.kind == "{" else self.members

    def child(self, step: str | int) -> "JsonNode | None":
        if isinstance(step, str):
            return self.fields.get(field_name(step))
        return self.read_members[step] if 0 <= step < len(self.read_members) else None

    def plain(self) -> Plain:
        if self.kind == "{":
            return {item.name: item.plain() for item in self.fields.values()}
        return [item.plain() for item in self.members] if self.kind else str(self.value)


class _NodeReader(JsonReader):
    """The loader's own reader, which here also notes the offsets."""

    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file, Report())
        self.top = self.parent = JsonNode(0, len(text), "[")
        # The last two tokens that were passed.
        self.before_last = self.last = (0, 0)

    def advance(self) -> None:
        if self.token in (",", ";"):
            self.parent.members[-1].comma = self.start
        self.before_last, self.last = self.last, (self.start, self.start + len(self.token))
        super().advance()

    def value(self, field: str, depth: int) -> Value:
        parent, node = self.parent, JsonNode(self.start, key_start=self.start, key_end=self.start)
        if parent.kind == "{" and isinstance(field, Cell):
            node.key, (node.key_start, node.key_end) = field, self.before_last
        if self.token in ("{", "["):
            node.kind, self.parent = self.token, node
        parent.members.append(node)
        node.value = super().value(field, depth)
        self.parent, node.end = parent, self.last[1]
        if isinstance(record := node.value, Record):
            items = {id(item.value): item for item in node.members}
            for key, value in record.fields.items():
                node.fields[key] = item = items[id(value)]
                item.name = str(record.headings[key])
        return node.value


class JsonLayout:
    def __init__(self, file: TextFile, is_lines: bool) -> None:
        self.file, self.text = file, unfenced_in_place(file)
        reader = _NodeReader(self.text, str(file.path))
        reader.values()
        top = reader.top.members
        # Then the root is a list with no brackets.
        self.is_lines = len(top) != 1 or (is_lines and _is_row(top[0]))
        self.root = reader.top if self.is_lines else top[0]
        # Then its rows are made of one item from each column.
        self.is_frame = False
        if len(top) == 1 and isinstance(whole := top[0].value, Record):
            for key in COMMENT_KEYS & whole.fields.keys():
                del whole.fields[key], top[0].fields[key]
            self.is_frame = isinstance(unframed(whole), list)

    def node(self, path: KeyPath) -> JsonNode | None:
        node: JsonNode | None = self.root
        for step in path:
            node = node and node.child(step)
        return node

    def peers(self, path: KeyPath) -> list[JsonNode]:
        """The values that stand in other rows as this one does, or would, in its own."""
        node: JsonNode | None = self.root
        found: list[JsonNode] = []
        for step in path:
            own = node and node.child(step)
            if isinstance(step, int):
                found = [item for each in (node, *found) if each for item in each.read_members]
            else:
                found = [item for each in found if (item := each.child(step))]
                if node and not found and all(item.kind for item in node.fields.values()):
                    # A mapping of rows.
                    found = [*node.fields.values()]
            node, found = own, [each for each in found if each is not own]
        return found


def _is_row(node: JsonNode) -> bool:
    return node.kind == "{" or (bool(node.members) and not any(item.kind for item in node.members))


@lru_cache(maxsize=4)
def json_layout(data: bytes, path: Path, encoding: str, is_lines: bool) -> JsonLayout:
    """What one keystroke has read back, the next one starts from."""
    return JsonLayout(TextFile(data, path, encoding), is_lines)
