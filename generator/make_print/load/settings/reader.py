"""Reads a mapping into a dataclass whose fields say how to parse and describe themselves."""

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from make_print.load.data.values import Cell, Record, Value, as_number, field_name, place_of
from make_print.model.diagnostic import ContentError, Report, unknown
from make_print.model.pixels import in_points

T = TypeVar("T")
Parser = Callable[[Value], Any]


class Kind(NamedTuple):
    """A kind of value: how to read it, and its JSON Schema."""

    parse: Parser
    schema: dict[str, Any]


def setting(kind: Kind, about: str, default: Any = dataclasses.MISSING) -> Any:
    metadata = {"kind": kind, "about": about}
    if isinstance(default, Mapping):
        return dataclasses.field(default_factory=lambda: default, metadata=metadata)
    return dataclasses.field(default=default, metadata=metadata)


def is_required(field: dataclasses.Field[Any]) -> bool:
    return field.default is field.default_factory is dataclasses.MISSING


def settings_of(cls: Any) -> dict[str, dataclasses.Field[Any]]:
    """A class's settings, by the names that designers write."""
    fields = dataclasses.fields(cls)
    return {field.name.replace("_", "-"): field for field in fields if field.metadata}


def read_settings(cls: type[T], value: Value, report: Report, **given: Any) -> T:
    """Reports every bad key; raises only if one that is needed is missing or bad."""
    record, known = as_record(value), settings_of(cls)
    for key, item in record.items():
        with report.catching(key.place):
            field = known.get(field_name(key).replace("_", "-").replace("color", "colour"))
            if field is None:
                raise unknown("key", key, known)
            try:
                if item != "":
                    given[field.name] = field.metadata["kind"].parse(item)
            except ContentError as error:
                error.place = error.place or place_of(item) or key.place
                if is_required(field):
                    given[field.name] = error
                raise
    for name, field in known.items():
        if isinstance(given.get(field.name), ContentError):
            raise given[field.name]
        if is_required(field) and field.name not in given:
            hint = f"add `{name}:` here ({field.metadata['about']})"
            raise ContentError(f"`{name}` is missing", hint, record.place)
    return cls(**given)


def with_points(cls: Any, record: Record, dpi: int) -> Record:
    """A class's settings with their pixels as points. Words that may be printed stay as typed."""

    def rewritten(value: Value) -> Value:
        if isinstance(value, Cell):
            return value.reworded(in_points(value, dpi))
        if isinstance(value, list):
            return [*map(rewritten, value)]
        fields = {key: rewritten(item) for key, item in value.fields.items()}
        return Record(fields, value.headings, value.place)

    kinds = {field.name: field.metadata["kind"] for field in settings_of(cls).values()}
    fields = {
        key: item if kinds.get(key, TEXT) in (TEXT, TEXTS, NAMES, MAPPING) else rewritten(item)
        for key, item in record.fields.items()
    }
    return Record(fields, record.headings, record.place)


def as_record(value: Value) -> Record:
    if not isinstance(value, Record):
        hint = "write `key: value` lines, indented under the name above"
        raise ContentError("this must be a mapping", hint, place_of(value))
    return value


def as_cell(value: Value) -> Cell:
    if not isinstance(value, Cell):
        hint = "if the text starts with [ or {, or holds `: `, put it in quotes"
        raise ContentError("this must be a single value", hint, place_of(value))
    return value


def as_cells(value: Value) -> tuple[Cell, ...]:
    return tuple(map(as_cell, value if isinstance(value, list) else [value]))


def whole_number(value: Value, least: int = 0, most: int = 100_000) -> int:
    number = as_number(as_cell(value))
    if number is None or number != int(number) or not least <= number <= most:
        message = f"`{value}` is not a whole number from {least} to {most:,}"
        hint = "write digits only, like 2"
        if number is not None and not least <= number <= most:
            hint = f"use {least} or more" if number < least else f"use {most:,} or less"
        raise ContentError(message, hint, place_of(value))
    return int(number)


def number_from(least: int, most: int) -> Kind:
    schema = {"type": "integer", "minimum": least, "maximum": most}
    return Kind(lambda value: whole_number(value, least, most), schema)


def one_of(*choices: str) -> Kind:
    def parse(value: Value) -> str:
        word = as_cell(value).strip().lower()
        if word not in choices:
            raise unknown("value", word, choices)
        return word

    return Kind(parse, {"enum": list(choices)})


def text_as(parse: Callable[[str], Any]) -> Kind:
    return Kind(lambda value: parse(as_cell(value)), {"type": ["string", "number"]})


def _flag(value: Value) -> bool:
    return one_of("true", "false", "yes", "no").parse(value) in ("true", "yes")


def _names(value: Value) -> dict[Cell, Cell]:
    return {name: as_cell(item) for name, item in as_record(value).items()}


FLAG = Kind(_flag, {"type": "boolean"})
NAMES = Kind(_names, {"type": "object", "additionalProperties": {"type": "string"}})
TEXT = text_as(lambda cell: cell)
TEXTS = Kind(as_cells, {"type": ["string", "array"], "items": TEXT.schema})
MAPPING = Kind(as_record, {"type": "object"})
