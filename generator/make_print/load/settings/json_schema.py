"""JSON Schemas for `game.yaml` and themes, made from the classes that read them."""

from collections.abc import Iterable
from typing import Any

from make_print.load.settings.reader import is_required, settings_of
from make_print.load.settings.schema import KINDS, GameSettings, Keyword, Slot, ThemeSettings
from make_print.load.settings.symbols import Symbol

_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_SCALAR = {"type": ["string", "number", "boolean"]}


def _object(cls: type) -> dict[str, Any]:
    fields = settings_of(cls)
    properties = {
        name: {"description": field.metadata["about"], **field.metadata["kind"].schema}
        for name, field in fields.items()
    }
    return {
        "type": "object",
        "properties": _with_us_spelling(properties),
        "required": [name for name, field in fields.items() if is_required(field)],
        "additionalProperties": False,
    }


def _with_us_spelling(properties: dict[str, Any]) -> dict[str, Any]:
    return properties | {name.replace("colour", "color"): each for name, each in properties.items()}


def game_schema(is_edition: bool = False) -> dict[str, Any]:
    """An edition's game.yaml need give only what differs."""
    schema = _object(GameSettings)
    properties = schema["properties"]
    properties["components"]["additionalProperties"] = {
        "type": "object",
        "anyOf": [{"required": ["kind"]}, {"required": ["like"]}],
        "properties": {"kind": {"enum": list(KINDS)}},
        "allOf": [
            {
                "if": {"properties": {"kind": {"const": kind}}, "required": ["kind"]},
                "then": _object(cls) | {"required": []},
            }
            for kind, cls in KINDS.items()
        ],
    }
    entry = properties["components"]["additionalProperties"]
    # With no `kind`, it changes a component that may be of any.
    every = {
        key: each for cls in KINDS.values() for key, each in _object(cls)["properties"].items()
    }
    known = {key: {"description": each["description"]} for key, each in every.items()}
    entry |= {"properties": known | entry["properties"], "additionalProperties": False}
    if is_edition:
        del entry["anyOf"]
        schema["required"] = []
    else:
        whole = [
            {
                "if": {"properties": {"kind": {"const": kind}}, "not": {"required": ["like"]}},
                "then": {"required": _object(cls)["required"]},
            }
            for kind, cls in KINDS.items()
        ]
        entry["allOf"] += whole
    names = {"type": "array", "items": {"type": "string"}, "minItems": 2}
    properties["shared-sheets"]["additionalProperties"] = names
    properties["sources"]["additionalProperties"] = {"type": "string", "pattern": "^https?://"}
    for name, cls in (("art", Slot), ("keywords", Keyword), ("symbols", Symbol)):
        either = [{"type": ["string", "null"]}, _object(cls)]
        properties[name]["additionalProperties"] = {"anyOf": either}
    return {**_DRAFT, "title": "make-print edition" if is_edition else "make-print game", **schema}


def theme_schema(attributes: Iterable[str]) -> dict[str, Any]:
    schema = _object(ThemeSettings)
    properties = schema["properties"]
    for name in ("colours", "fonts"):
        properties[name]["additionalProperties"] = {"type": "string"}
    properties["book"] |= {**_object(KINDS["book"]), "required": []}
    properties["styles"]["additionalProperties"] = {
        "type": "object",
        "properties": _with_us_spelling(dict.fromkeys((*attributes, "extends"), _SCALAR)),
        "additionalProperties": False,
    }
    return {**_DRAFT, "title": "make-print theme", **schema}
