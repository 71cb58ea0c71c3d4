"""Reads a deck's `sheet`, and `--layout`, which says the same for a lone file."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from make_print.load.data.values import Cell, Record, Value, field_name, place_of
from make_print.load.settings.reader import (
    FLAG,
    TEXT,
    Kind,
    as_cell,
    as_cells,
    as_record,
    number_from,
)
from make_print.model.diagnostic import ContentError, UsageError, at, suggest, unknown
from make_print.model.length import PAPER_SIZES, Size, parse_distance, parse_size
from make_print.model.paper.sheet_layout import AUTOMATIC, PRESETS, Pair, SheetLayout

if TYPE_CHECKING:
    from make_print.load.lone.steering import Steering
    from make_print.load.settings.schema import Component, Deck

_MOST_ACROSS = 200
# What other tools call our keys.
_HINTS = {
    r"cols?|across": "write `columns`",
    r"gaps|gutters?|spacing|pitch|[hvxy]-?gap|gap-.*": "write `gap: ACROSS DOWN`, from cut to cut",
    r"margins?|margin-.*|offset|start|left|top|x|y": "write `origin: LEFT TOP`, of the first piece",
    r"(crop|cut)-?marks|crop|guides": "write `marks`",
    r"stock|template|name|avery": "write `preset`",
    r"size|shape|width|height": "give `size` and `shape` on the deck itself",
    r"orientation|landscape": "write `paper: landscape`",
    r"bleed|backs|duplex": "give it on the command line, as --bleed or --backs",
}


def preset_named(text: str) -> SheetLayout | None:
    """With or without its maker's name."""
    return PRESETS.get("avery-" + re.sub(r"^avery|[\s_-]", "", text.strip().lower()))


def _preset(value: Value) -> SheetLayout:
    if not (found := preset_named(name := as_cell(value))):
        hint = (
            f"choose from {', '.join(PRESETS)}; or give `columns`, `rows`, `gap` and `origin`, "
            "with `pre-cut: true`"
        )
        raise ContentError(f"there is no preset `{name[:40]}`", hint)
    return found


def _lengths(value: Value) -> list[float]:
    text = " ".join(as_cells(value)).strip()
    return [parse_distance(part) for part in re.split(r"\s*[,×]\s*|\s+x\s+|\s+(?=[-+\d.])", text)]


def _pair(example: str) -> Callable[[Value], Pair]:
    def parse(value: Value) -> Pair:
        if len(lengths := _lengths(value)) > 2:
            hint = f"give one for both ways, or across and then down, like {example}"
            raise ContentError(f"this is {len(lengths)} lengths", hint)
        return lengths[0], lengths[-1]

    return parse


def _paper(value: Value) -> tuple[Size | None, str]:
    text = as_cell(value).strip().lower()
    way = next((way for way in ("portrait", "landscape") if text.endswith(way)), "")
    if (name := text.removesuffix(way).strip()) in ("", "paper"):
        return None, way
    size = parse_size(name, PAPER_SIZES)
    return Size(*sorted(size)), way or ("landscape" if size.is_landscape else "")


def _switch(value: Value) -> bool:
    word = as_cell(value).strip().lower()
    return word == "on" or (word not in ("off", "none") and FLAG.parse(value))


_LENGTHS = {"type": ["string", "number", "array"]}
_SWITCH = Kind(_switch, {"type": ["boolean", "string"]})
SHEET_KEYS = {
    "preset": Kind(_preset, {**TEXT.schema, "examples": list(PRESETS)}),
    "paper": Kind(_paper, TEXT.schema),
    "columns": number_from(1, _MOST_ACROSS),
    "rows": number_from(1, _MOST_ACROSS),
    "gap": Kind(_pair("4mm 2mm"), _LENGTHS),
    "origin": Kind(_pair("19mm 12.7mm"), _LENGTHS),
    **dict.fromkeys(("marks", "footer", "nest", "pre-cut"), _SWITCH),
}


def _layout(value: Value) -> SheetLayout:
    if isinstance(value, Cell):
        return replace(_preset(value), place=value.place)
    given: dict[str, Any] = {}
    for heading, item in as_record(value).items():
        key = field_name(heading).replace("_", "-").replace("precut", "pre-cut")
        with at(heading.place):
            if key not in SHEET_KEYS:
                error = unknown("key", heading, SHEET_KEYS)
                hints = (hint for pattern, hint in _HINTS.items() if re.fullmatch(pattern, key))
                raise ContentError(error.message, next(hints, error.hint))
        with at(place_of(item) or heading.place):
            if item != "":
                given[key.replace("pre-cut", "is_pre_cut")] = SHEET_KEYS[key].parse(item)
    start: SheetLayout = given.pop("preset", AUTOMATIC)
    if "paper" in given:
        paper, way = given["paper"]
        given |= {"paper": paper or start.paper, "way": way or start.way}
    return replace(start, **given, place=place_of(value))


SHEET = Kind(
    _layout,
    {
        "type": ["string", "number", "object"],
        "examples": list(PRESETS),
        "properties": {key: kind.schema for key, kind in SHEET_KEYS.items()},
        "additionalProperties": False,
    },
)


def parse_layout(text: str) -> SheetLayout:
    """Like `avery-5371`, `columns=2,rows=4,gap=4mm 2mm` or `avery-5371,marks=on`."""
    return _layout(Record.of(None, **layout_settings(text)))


def layout_settings(text: str) -> dict[str, Cell]:
    """What a deck's `sheet` would say."""
    fields: dict[str, Cell] = {}
    # A comma also parts the two lengths of a gap or an origin.
    for part in re.split(r",(?=[^,]*=)", text):
        key, equals, value = part.partition("=")
        if not (value if equals else key).strip():
            hint = f"{suggest('', PRESETS)}; or write it like columns=2,rows=4,gap=3mm"
            raise ContentError(f"`{text}` is not a layout", hint)
        fields[key.strip() if equals else "preset"] = Cell(value if equals else key)
    return fields


def with_layout(component: "Component", steering: "Steering") -> "Component":
    """A lone file's deck, on the sheet that `--layout` asks for."""
    if steering.layout == AUTOMATIC:
        return component
    if component.kind != "deck":
        raise UsageError("--layout does not apply to this source", "it is for cards and tokens")
    deck = replace(cast("Deck", component), sheet=steering.layout)
    return on_its_sheet(deck, steering.size is not None)


def on_its_sheet(deck: "Deck", has_size: bool) -> "Deck":
    """A deck that gives no size takes its preset's."""
    label = None if has_size or deck.piece != "card" else deck.sheet.label
    if label and deck.shape == "round":
        label = Size(min(label), min(label))
    return replace(deck, size=label) if label else deck
