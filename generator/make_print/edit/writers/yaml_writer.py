"""Changes a YAML file, and reads each change back before it keeps it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace

from make_print.edit.writers.data_file import ROW_KEY, KeyPath, Plain
from make_print.edit.writers.text_file import NeedsUtf8Error, as_typed
from make_print.edit.writers.yaml_entries import WrittenEntry, entries_of, repeated
from make_print.edit.writers.yaml_paths import (
    as_other_rows_spell,
    descend,
    holds_rows,
    missing,
    parts_of,
    path_to,
    spelled_out,
    with_value,
    without,
)
from make_print.edit.writers.yaml_refusals import refusal
from make_print.edit.writers.yaml_source import YamlSource
from make_print.edit.writers.yaml_tree import YamlNode, body_start, inherited, is_list
from make_print.edit.writers.yaml_values import Verbatim, YamlStyle, rekeyed, replaced
from make_print.load.data.values import field_name, unused_name
from make_print.model.diagnostic import ContentError, Place


class YamlFile:
    """A `DataFile`."""

    def __init__(self, source: YamlSource) -> None:
        self._source = source

    @property
    def data(self) -> bytes:
        return self._source.file.data

    @property
    def _root(self) -> YamlNode:
        return self._source.root

    def path_at(self, place: Place) -> KeyPath | None:
        return path_to(self._root, self._source.file.offset(place)) if place.line else None

    def get(self, path: KeyPath) -> "Plain | None":
        if path[-1:] == (ROW_KEY,):
            path, value = spelled_out(self._root.value, path[:-1])
            return path[-1] if path and value is not None and isinstance(path[-1], str) else None
        return deepcopy(spelled_out(self._root.value, path)[1])

    def set(self, path: KeyPath, value: Plain) -> None:
        value = _as_typed(value)
        with self._all_or_nothing():
            if path[-1:] == (ROW_KEY,) and isinstance(value, str):
                self._rename(path[:-1], value)
            else:
                self._set(path, value)

    def remove(self, path: KeyPath) -> None:
        if path and isinstance(path[-1], str) and self.get(path) is None:
            return
        with self._all_or_nothing():
            path, node, position = self._entry(path)
            rest = without(node.value, path[-1])
            if isinstance(rest, dict) and isinstance(path[-1], str):
                name = field_name(path[-1])
                rest |= {key: v for key, v in inherited(node).items() if field_name(key) == name}
            is_last = len(node.children) == 1 and len(path) > 1 and node.style == "block"
            if is_last and node not in self._source.documents:
                self._replace(path[:-1], rest, rest)
                return
            node, position = self._within_document(node, position)
            entries = entries_of(self._source.text, node)
            entries.take(position, is_moving=False)
            if is_last:
                entries.add(0, WrittenEntry("{}"))
            self._keep(path[:-1], rest, lambda _: [entries.written()])

    def insert(self, path: KeyPath, value: Plain) -> None:
        value = _as_typed(value)
        with self._all_or_nothing():
            parent, old = spelled_out(self._root.value, path[:-1])
            position = path[-1] if path else ""
            if not isinstance(position, int) or not 0 <= position <= len(old or ""):
                raise missing(path)
            if not old:
                self._set(parent, value if old == {} else [value])
            elif isinstance(old, list):
                self._add(parent, position, None, value, [*old[:position], value, *old[position:]])
            elif isinstance(old, dict) and isinstance(value, dict) and len(value) == 1:
                [(key, row)] = value.items()
                _check_unused(key, old)
                self._add(parent, position, key, row, old | value)
            else:
                raise ContentError(
                    "this is not a list", "a row of a mapping needs a key of its own"
                )

    def copy(self, path: KeyPath) -> None:
        with self._all_or_nothing():
            path, node, position = self._entry(path)
            old, item, name = node.value, node.children[position].value, ""
            new: Plain = [*old[: position + 1], *old[position:]] if isinstance(old, list) else ""
            if isinstance(old, dict):
                name = unused_name(str(path[-1]), {*map(field_name, old)})
                new = old | {name: item}
            node, position = self._within_document(node, position)

            def texts(style: YamlStyle) -> Iterator[str]:
                entries, in_flow = entries_of(style.text, node), node.style == "flow"
                key = rekeyed(node.keys[position], name, in_flow) if node.keys else None
                entry = entries.entries[position]
                text = repeated(style.text, node, position, entry.text, key)
                entries.add(position + 1, replace(entry, text=text, above=""))
                yield entries.written()

            self._keep(path[:-1], new, texts)

    def move(self, path: KeyPath, to: int) -> None:
        with self._all_or_nothing():
            path, node, position = self._entry(path)
            if (target := node.position_of(to)) is None:
                raise missing((to,))
            if target == position:
                return
            new = node.value
            if isinstance(new, list):
                new = [*new]
                new.insert(target, new.pop(position))
            node, first = self._within_document(node, position)
            target += first - position
            if not 0 <= target < len(node.children):
                hint = "move it in the file's text, or join the documents by deleting the ---"
                raise ContentError("a row cannot move to another YAML document", hint)
            entries = entries_of(self._source.text, node)
            entries.add(target, entries.take(first, is_moving=True))
            self._keep(path[:-1], new, lambda _: [entries.written()])

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        before = self._source
        try:
            yield
        except ContentError as error:
            self._source, error.place = before, error.place or Place(str(before.file.path))
            raise

    def _set(self, path: KeyPath, value: Plain) -> None:
        path, old = spelled_out(self._root.value, path)
        if isinstance(value, str) and descend(self._root, path)[-1].style in ("|", ">"):
            # A block cannot end in a line end. It stays a block, for the line that is typed next.
            value = value.rstrip("\n")
        if old == value:
            return
        if old is None:
            path = as_other_rows_spell(self._root.value, path)
        nodes = descend(self._root, path)
        node, found, rest = nodes[-1], path[: len(nodes) - 1], path[len(nodes) - 1 :]
        new = with_value(node.value, rest, value)
        if not self._source.documents:
            self._keep((), new, lambda style: [style.text + style.entries(new, 0) + "\n"])
        elif rest and (node.children or (node.style == "flow" and not found)):
            key = rest[0] if isinstance(rest[0], str) else None
            part = with_value(spelled_out(node.value, rest[:1])[1], rest[1:], value)
            self._add(found, None, key, part, new)
        elif node.children and type(node.value) is type(value) and value:
            self._set_parts(path, node.value, value)
        elif isinstance(value, str) and not rest and path and holds_rows(nodes[-2]):
            message = "this is a group of values, so one text cannot take its place"
            raise ContentError(message, "change the values in it")
        elif node.style == "alias" and rest and isinstance(node.value, dict):
            assert isinstance(new, dict) and isinstance(rest[0], str)
            alias = Verbatim(self._source.text[node.start : node.end])
            self._replace(found, {Verbatim("<<"): alias, rest[0]: new[rest[0]]}, new)
        else:
            self._replace(found, new, new)

    def _set_parts(self, path: KeyPath, old: Plain, new: Plain) -> None:
        """One by one, so that those which stay keep their style and comments."""
        for step, part in parts_of(new):
            self._set((*path, step), part)
        for step, _ in reversed(parts_of(old)):
            if spelled_out(new, (step,))[1] is None:
                self.remove((*path, step))

    def _replace(self, path: KeyPath, written: Plain, read: Plain) -> None:
        nodes = descend(self._root, path)
        if not path or (parent := nodes[-2]).style == "documents":
            hint = "change its values one by one, or edit the file as text"
            raise ContentError("a whole YAML document cannot be replaced", hint)
        position = parent.children.index(nodes[-1])
        self._keep(path, read, lambda style: replaced(style, parent, position, written))

    def _add(
        self, path: KeyPath, at: int | None, key: str | None, value: Plain, new: Plain
    ) -> None:
        node = self._own(path)
        position = None if at is None else node.position_of(at)
        position = len(node.children) if position is None else position
        if node.style == "documents":
            before = max(position - 1, 0)
            node, within = self._within_document(node, before)
            position += within - before

        def texts(style: YamlStyle) -> Iterator[str]:
            entries = entries_of(style.text, node)
            if node.style == "documents":
                text = style.entries(value, 0) if isinstance(value, dict) else ""
                text = text or style.inline(value)
            elif node.style == "flow":
                text = style.entry(key, value, None)
            elif key is None and node.children[max(position - 1, 0)].style == "flow":
                text = "- " + style.inline(value, False)
            else:
                text = style.entry(key, value, entries.indent)
            entries.add(position, WrittenEntry(text))
            yield entries.written()

        self._keep(path, new, texts)

    def _rename(self, path: KeyPath, name: str) -> None:
        path, node, position = self._entry(path)
        if not isinstance(node.value, dict):
            raise ContentError("an item of a list has no key", "change one of its values")
        if name == path[-1]:
            return
        _check_unused(name, without(node.value, path[-1]))
        new = {name if key == path[-1] else key: value for key, value in node.value.items()}
        key = node.keys[position]

        def texts(style: YamlStyle) -> Iterator[str]:
            text, written = style.text, rekeyed(key, name, node.style == "flow")
            yield text[: body_start(text, key)] + written + text[key.end :]

        self._keep(path[:-1], new, texts)

    def _own(self, path: KeyPath) -> YamlNode:
        """What comes by an alias or a merge is first written out, so that it can change alone."""
        nodes = descend(self._root, path)
        node, found = nodes[-1], path[: len(nodes) - 1]
        if node.style == "alias":
            self._replace(found, node.value, node.value)
        elif found != path and isinstance(node.value, dict):
            key = str(path[len(found)])
            self._add(found, None, key, node.value[key], node.value)
        return descend(self._root, path)[-1]

    def _entry(self, path: KeyPath) -> tuple[KeyPath, YamlNode, int]:
        path, value = spelled_out(self._root.value, path)
        if value is None or not path:
            raise missing(path)
        node = self._own(path[:-1])
        if (position := node.position_of(path[-1])) is None:
            hint = "give it another value here, or change it at the &anchor"
            raise ContentError(f"`{path[-1]}` is not written here, but merged in by `<<`", hint)
        return path, node, position

    def _within_document(self, node: YamlNode, position: int) -> tuple[YamlNode, int]:
        """The list that a row of several documents is written in, or the run of lone rows."""
        if node.style != "documents":
            return node, position
        row, run = node.children[position], list[YamlNode]()
        for document in self._source.documents:
            if row in document.children and is_list(document):
                return document, document.children.index(row)
            if is_list(document) and row in run:
                break
            run = [] if is_list(document) else [*run, document]
        rows = YamlNode(-1, -1, "documents", [])
        rows.children = run
        return rows, run.index(row)

    def _keep(self, path: KeyPath, new: Plain, texts: Callable[[YamlStyle], Iterable[str]]) -> None:
        """The first text in which `new` is at `path`, and all else reads as it did."""
        old = self._source
        expected = with_value(old.root.value, path, new)
        for is_cautious in (False, True):
            for text in texts(YamlStyle(old.root, old.text, is_cautious)):
                try:
                    source = old.rewritten(text)
                except NeedsUtf8Error:
                    raise
                except ContentError:
                    continue
                if source.root.value == expected or not (expected or source.documents):
                    self._source = source
                    return
        raise refusal(old, path)


def _check_unused(key: str, others: Iterable[Plain]) -> None:
    if field_name(key) in (field_name(str(other)) for other in others):
        raise ContentError(f"there is already a `{key}` here", "choose another name")


def _as_typed(value: Plain) -> Plain:
    if isinstance(value, list):
        return [_as_typed(item) for item in value]
    if isinstance(value, dict):
        return {as_typed(key): _as_typed(item) for key, item in value.items()}
    return as_typed(value)
