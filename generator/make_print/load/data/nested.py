"""Looks into fields that hold lists and mappings, by paths like `actions.damage`."""

import re
from collections.abc import Collection, Iterator, Sequence

from make_print.load.data.values import Cell, Record, Value, field_name
from make_print.model.lazy_pattern import lazy_pattern

FieldPath = tuple[str, ...]
_SENTENCE = lazy_pattern(r"[.!?…:。][\"'”’)*_]{0,3}\s?\Z|\A.{60}", re.DOTALL)
# Where a named record keeps its words.
DESCRIPTIONS = ("desc", "description", "text", "effect", "entries")


class Paragraphs(list[Value]):
    """A list of texts that its file plainly means as prose, not as bullets."""


def are_paragraphs(items: Sequence[Value]) -> bool:
    cells = [item for item in items if isinstance(item, Cell)]
    return len(cells) == len(items) and any(map(_SENTENCE.search, cells))


def field_path(name: str) -> FieldPath:
    return tuple(map(field_name, name.split(".")))


def records_in(value: Value, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Record]]:
    """Each mapping at any depth. The items of a list all have the list's path."""
    if isinstance(value, Record):
        yield path, value
        for key, item in value.fields.items():
            if not isinstance(item, Cell):
                yield from records_in(item, (*path, key))
    elif isinstance(value, list):
        for item in value:
            yield from records_in(item, path)


def cells_in(value: Value) -> Iterator[Cell]:
    if isinstance(value, Cell):
        yield value
    else:
        for item in value.fields.values() if isinstance(value, Record) else value:
            yield from cells_in(item)


def without(value: Value, paths: Collection[FieldPath], path: FieldPath) -> Value:
    """A value that is at `path`, less whatever is at `paths`."""
    if isinstance(value, Cell):
        return value
    if isinstance(value, list):
        return type(value)(without(item, paths, path) for item in value)
    kept = ((key, item) for key, item in value.fields.items() if (*path, key) not in paths)
    fields = {key: without(item, paths, (*path, key)) for key, item in kept}
    return Record(fields, value.headings, value.place)
