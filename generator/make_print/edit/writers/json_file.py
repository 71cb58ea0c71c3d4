"""Changes the values of a JSON or JSON Lines file."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from make_print.edit.writers.data_file import ROW_KEY, KeyPath, Plain
from make_print.edit.writers.json_items import JsonChanges, JsonItems
from make_print.edit.writers.json_layout import JsonNode, json_layout
from make_print.edit.writers.json_spelling import JsonSpelling
from make_print.edit.writers.text_file import NeedsUtf8Error, Splice, as_typed
from make_print.load.data.values import field_name, unused_name
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError, Place

# A name and a value of a mapping, or of a list, whose names are blank.
_Entry = tuple[str, Plain]


class JsonFile:
    """A `DataFile`. Paths follow the file as it is written, and JSON Lines are a list."""

    def __init__(self, data: bytes, path: Path, reading: Reading) -> None:
        self._path, self._encoding = path, reading.encoding
        self.layout = json_layout(data, path, self._encoding, path.suffix.lower() != ".json")

    @property
    def data(self) -> bytes:
        return self.layout.file.data

    def path_at(self, place: Place) -> KeyPath | None:
        """The place of a key leads to its value."""
        offset, node = self.layout.file.offset(place), self.layout.root
        path: KeyPath = ()
        while True:
            steps = [(item.name, item) for item in node.fields.values()] or enumerate(node.members)
            inner = next(
                (pair for pair in steps if pair[1].key_start <= offset < pair[1].end), None
            )
            if not inner:
                return path if place.line and offset in (node.key_start, node.start) else None
            path, node = (*path, inner[0]), inner[1]

    def get(self, path: KeyPath) -> "Plain | None":
        if path[-1:] == (ROW_KEY,):
            node = self.layout.node(path[:-1])
            return node.name if node and node.key is not None else None
        node = self.layout.node(path)
        return node.plain() if node else None

    def set(self, path: KeyPath, value: Plain) -> None:
        value, node = _typed(value), self.layout.node(path)
        if path[-1:] == (ROW_KEY,):
            self._rename(path[:-1], value)
        elif node is None:
            self._add(path, value)
        elif isinstance(value, str) and node.members and node.kind == "{":
            message = "this is a group of values, so one text cannot take its place"
            raise ContentError(message, "change the values in it", Place(str(self._path)))
        elif value != node.plain():
            self._replace(path, node, value)

    def _rename(self, path: KeyPath, key: Plain) -> None:
        if not isinstance(key, str):
            raise self._missing()
        self.rename_all([path], key)

    def rename_all(self, paths: Iterable[KeyPath], key: str) -> None:
        """One key in each of many mappings, at once, which is far quicker."""
        items, wanted = [*map(self._item, paths)], dict[int, Plain]()
        for parent, node, index in items:
            if parent.kind != "{":
                raise self._missing()
            _check_unused(key, parent, node)
            entries = _entries(parent)
            entries[index] = key, node.plain()
            wanted[id(parent)] = dict(entries)
        self._commit_all(
            wanted, lambda s: [Splice(n.key_start, n.key_end, s.key(key, n)) for _, n, _ in items]
        )

    def remove_all(self, paths: Iterable[KeyPath]) -> None:
        """One item of each of many mappings or lists, at once."""
        items, wanted = [*map(self._item, paths)], dict[int, Plain]()
        for parent, _, index in items:
            entries = _entries(parent)
            del entries[index]
            wanted[id(parent)] = _whole(parent, entries)

        def changes(spelling: JsonSpelling) -> JsonChanges:
            return [
                change
                for parent, node, _ in items
                for change in JsonItems(self.layout, parent, spelling).removal(
                    parent.members.index(node)
                )
            ]

        self._commit_all(wanted, changes)

    def remove(self, path: KeyPath) -> None:
        if path and self.layout.node(path) is None and isinstance(path[-1], str):
            return
        self.remove_all([path])

    def insert(self, path: KeyPath, value: Plain) -> None:
        value, parent = _typed(value), self.layout.node(path[:-1])
        index = path[-1] if path else None
        if index == 0 and (parent is None or parent.plain() == ""):
            self.set(path[:-1], [value])
            return
        if not (parent and parent.kind and isinstance(index, int)):
            raise self._missing()
        if not 0 <= index <= len(parent.read_members):
            raise self._missing()
        if parent.kind == "{":
            if not isinstance(value, dict) or len(value) != 1:
                raise ContentError("each row here needs a name", "give it one")
            [(key, row)] = value.items()
            _check_unused(key, parent, None)
            self._add_entry(path[:-1], parent, index, (key, row))
            return
        entries = _entries(parent)
        entries.insert(index, ("", value))
        peers = [*parent.members[:index][::-1], *self.layout.peers((*path[:-1], -1))]

        def changes(items: JsonItems, spelling: JsonSpelling) -> JsonChanges:
            return items.insertion(index, spelling.value(value, peers, items.indent))

        self._change_items(path[:-1], entries, changes)

    def copy(self, path: KeyPath) -> None:
        """A row of a mapping is given a key with a number after it."""
        parent, node, index = self._item(path)
        entries, at = _entries(parent), parent.members.index(node) + 1
        name = unused_name(node.name, parent.fields) if parent.kind == "{" else ""
        entries.insert(index + 1, (name, node.plain()))

        def changes(items: JsonItems, spelling: JsonSpelling) -> JsonChanges:
            rest = self.layout.text[node.key_end : node.end]
            return items.insertion(at, spelling.key(name, node) + rest if name else node)

        self._change_items(path[:-1], entries, changes)

    def move(self, path: KeyPath, to: int) -> None:
        parent, node, index = self._item(path)
        entries, read = _entries(parent), parent.read_members
        if not 0 <= to < len(entries):
            raise self._missing()
        entries.insert(to, entries.pop(index))
        source, target = parent.members.index(node), parent.members.index(read[to])
        self._change_items(path[:-1], entries, lambda items, _: items.reordering(source, target))

    def _replace(self, path: KeyPath, node: JsonNode, value: Plain) -> None:
        if not path and self.layout.is_lines:
            raise self._missing()

        def changes(spelling: JsonSpelling) -> JsonChanges:
            peers, indent = self.layout.peers(path), spelling.indent_at(node.start)
            return [Splice(node.start, node.end, spelling.value(value, peers, indent, node))]

        self._commit(path, value, changes)

    def _add(self, path: KeyPath, value: Plain) -> None:
        parent, key = self.layout.node(path[:-1]), path[-1]
        if isinstance(key, int):
            self.insert(path, value)
            return
        if parent is None or parent.plain() == "":
            self.set(path[:-1], {key: value})
            return
        if parent.kind != "{":
            raise self._missing()
        name, index = _name_and_position(as_typed(key), parent, self.layout.peers(path[:-1]))
        self._add_entry(path[:-1], parent, index, (name, value))

    def _add_entry(self, path: KeyPath, parent: JsonNode, index: int, entry: _Entry) -> None:
        entries, read = _entries(parent), parent.read_members
        entries.insert(index, entry)
        rows = [parent, *self.layout.peers(path)]
        at = parent.members.index(read[index]) if index < len(read) else len(parent.members)

        def changes(items: JsonItems, spelling: JsonSpelling) -> JsonChanges:
            return items.insertion(at, spelling.entry(*entry, rows, items.indent))

        self._change_items(path, entries, changes)

    def _item(self, path: KeyPath) -> tuple[JsonNode, JsonNode, int]:
        """Its parent, itself, and its position among the items that are read."""
        parent, node = self.layout.node(path[:-1]), self.layout.node(path)
        if not (path and parent and node):
            raise self._missing()
        return parent, node, parent.read_members.index(node)

    def _missing(self) -> ContentError:
        message = f"`{self._path.name}` has no place for such a change"
        return ContentError(message, "reload the page, or make the change in the file's text")

    def _change_items(
        self,
        path: KeyPath,
        entries: list[_Entry],
        changes: Callable[[JsonItems, JsonSpelling], JsonChanges],
    ) -> None:
        if not (parent := self.layout.node(path)):
            raise self._missing()
        whole = _whole(parent, entries)
        self._commit(path, whole, lambda s: changes(JsonItems(self.layout, parent, s), s))

    def _commit(
        self, path: KeyPath, value: Plain, changes: Callable[[JsonSpelling], JsonChanges]
    ) -> None:
        self._commit_all({id(self.layout.node(path)): value}, changes)

    def _commit_all(
        self, wanted: Mapping[int, Plain], changes: Callable[[JsonSpelling], JsonChanges]
    ) -> None:
        """Keeps the changes only if the loader then reads those values, and the rest as before."""
        before, place = self.layout, Place(str(self._path))
        hint = "look near it for a key given twice or a comment, or change the file's text"
        try:
            file = before.file.spliced(changes(JsonSpelling(before, only_ascii=False)))
        except NeedsUtf8Error:
            file = before.file.spliced(changes(JsonSpelling(before, only_ascii=True)))
        try:
            is_lines = before.is_lines or self._path.suffix.lower() != ".json"
            after = json_layout(file.data, self._path, self._encoding, is_lines)
        except ContentError as error:
            message = f"this change was not made, since after it {error.message}"
            raise ContentError(message, hint, place) from None
        # Unlike `==`, this minds the order of keys.
        is_right = repr(after.root.plain()) == repr(_with(before.root, wanted))
        if not is_right or after.is_frame != before.is_frame:
            message = "the file would not read back as it should, so this change was not made"
            raise ContentError(message, hint, place)
        self.layout = after


def _typed(value: Plain) -> Plain:
    if isinstance(value, dict):
        return {as_typed(key): _typed(item) for key, item in value.items()}
    return as_typed(value) if isinstance(value, str) else [*map(_typed, value)]


def _check_unused(key: str, mapping: JsonNode, own: JsonNode | None) -> None:
    if mapping.child(key) not in (None, own):
        raise ContentError(f"there is already a `{key}` here", "choose another name")


def _entries(node: JsonNode) -> list[_Entry]:
    return [(item.name, item.plain()) for item in node.read_members]


def _whole(node: JsonNode, entries: list[_Entry]) -> Plain:
    return dict(entries) if node.kind == "{" else [value for _, value in entries]


def _with(node: JsonNode, wanted: Mapping[int, Plain]) -> Plain:
    """All that is in the node, but with new values for the nodes that have those ids."""
    if id(node) in wanted or not node.members:
        return wanted.get(id(node), node.plain())
    return _whole(node, [(item.name, _with(item, wanted)) for item in node.read_members])


def _name_and_position(key: str, row: JsonNode, others: list[JsonNode]) -> tuple[str, int]:
    """As another row spells it, and after the key that it follows there."""
    field, own = field_name(key), [*row.fields]
    for other in others:
        if field in other.fields:
            theirs = [*other.fields]
            earlier = [own.index(each) + 1 for each in theirs[: theirs.index(field)] if each in own]
            return other.fields[field].name, max(earlier, default=0)
    return key, len(own)
