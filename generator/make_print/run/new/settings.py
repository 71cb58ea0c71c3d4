"""Writes the settings that were guessed for a lone source as lines of game.yaml."""

import dataclasses
import json
import re
from collections.abc import Collection, Mapping
from typing import Any

from make_print.load.data.values import Record
from make_print.load.settings.reader import settings_of
from make_print.load.settings.setting_values import Copies, PageSize
from make_print.model.length import CARD_SIZES, MM, PAPER_SIZES, Sides, Size

# What YAML reads as the same text without quotes, even between brackets.
_BARE = re.compile(r"[^\W_](?:[\w./*()'’!?&+ -]*[\w./*)!?])?")
_NOT_TEXT = re.compile(r"(?i)true|false|yes|no|on|off|null|[\d. +-]+")
_WIDEST = 100
# For a first reader, these say more than a setting's own description.
_COMMENTS = {
    "data": "The table in data/. A picture in art/ with a card's name goes on that card.",
    "front": "Or card-text, card-full-art, card-stats, card-playing, card-two-way.",
    "back": "Or card-back-plain, or a picture.",
    "overflow": "Long text may `continue` on more cards, use the `back` first, or be an `error`.",
    "chapters": "The text of the book.",
    "plain": "Remove this to use {{ }} and layout tags in the chapters.",
    "dialect": "The tool whose Markdown the chapters are in. They are not templates.",
    "order": "How a folder's chapters are ordered: auto, summary, index, front-matter, natural.",
}
_SIZES = {
    Size: "Or bridge, tarot, mini, square, 63mm x 88mm...",
    PageSize: "Such as half, paper or a5.",
}


def _distance(points: float) -> str:
    return f"{round(points / MM, 3):g}mm"


def _size(size: Size) -> str:
    for name, named in (CARD_SIZES | PAPER_SIZES).items():
        if size in (named, named.turned):
            return name if size == named else f"{name} landscape"
    return " x ".join(map(_distance, size))


def as_yaml(value: Any) -> str:
    """On one line."""
    match value:
        case bool() | int():
            return str(value).lower()
        case float():
            return _distance(value)
        case str():
            is_bare = _BARE.fullmatch(value) and not _NOT_TEXT.fullmatch(value)
            return str(value) if is_bare else json.dumps(value, ensure_ascii=False)
        case PageSize(fixed, half, landscape):
            return (
                _size(fixed) if fixed else ("half" if half else "paper") + " landscape" * landscape
            )
        case Size():
            return _size(value)
        case Sides():
            return " ".join(map(_distance, value))
        case Copies(number, per_player):
            return f"{number}{' per player' * per_player}"
        case Mapping() | Record():
            return "{" + ", ".join(f"{as_yaml(k)}: {as_yaml(v)}" for k, v in value.items()) + "}"
    return f"[{', '.join(map(as_yaml, value))}]"


def settings_lines(settings: Any, indent: str, always: Collection[str] = ()) -> str:
    """Each setting that is not as it would be anyway, with a comment that says what it is."""
    lines = []
    for key, field in settings_of(settings).items():
        value = getattr(settings, field.name)
        usual = field.default
        if callable(field.default_factory):
            usual = field.default_factory()
        is_empty = hasattr(value, "__len__") and not len(value)
        if is_empty or usual is dataclasses.MISSING or (value == usual and key not in always):
            continue
        about = field.metadata["about"]
        comment = _COMMENTS.get(key) or _SIZES.get(type(value)) or f"{about[0].upper()}{about[1:]}."
        value = value[0] if key in ("chapters", "dialect") and len(value) == 1 else value
        line = f"{key}: {as_yaml(value)}"
        if len(line) + len(comment) + len(indent) < _WIDEST or key == "data":
            lines.append(f"{line} # {comment}")
        elif len(line) > _WIDEST and isinstance(value, Mapping | Record):
            entries = (f"  {as_yaml(k)}: {as_yaml(v)}" for k, v in value.items())
            lines += [f"# {comment}", f"{key}:", *entries]
        else:
            lines += [f"# {comment}", line]
    return "\n".join(indent + line for line in lines)
