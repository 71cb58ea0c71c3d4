"""Reads the attributes that fit text to what is round it: `avoid`, `along` and the sizes' ties."""

import re

from make_print.model.diagnostic import ContentError, unknown
from make_print.model.length import MM, parse_distance
from make_print.model.shapes.geometry import Path
from make_print.model.shapes.path_data import parse_path
from make_print.model.style import CURVES

_YES, _NO = ("true", "yes", "on"), ("false", "no", "off", "none")
_USUAL_GAP = 1 * MM
_MOST_STEPS = 500
_CURVE_SPELLINGS = {"circle": "round", "ellipse": "round", "arc": "arch", "smile": "sag"}


def parse_avoid(text: str, em: float) -> float | None:
    """The gap that text leaves round it."""
    word = text.strip().lower()
    if word in _YES + _NO:
        return _USUAL_GAP if word in _YES else None
    if not re.match(r"[-+]?[\d.]+[a-z%]*$", word):
        hint = 'on the box that text should go round, write avoid="true" or one gap, like "1mm"'
        raise ContentError(f"`{text}` is neither true nor a gap", hint)
    return parse_distance(word, em)


def parse_group(text: str) -> str:
    name = " ".join(text.lower().split())
    return "" if name in _NO else name


def parse_same_size(text: str) -> bool:
    word = text.strip().lower()
    if word not in ("deck", *_YES, *_NO):
        hint = 'write same-size="deck"; to tie different texts together, add shrink-with="a name"'
        raise ContentError(f"unknown value `{text}`", hint)
    return word not in _NO


def parse_along(text: str) -> str | Path:
    word = text.strip().lower()
    if not re.match(r"m[\s,]*[-+.\d]", word):
        word = _CURVE_SPELLINGS.get(word, word)
        if word in CURVES or word in _NO:
            return word if word in CURVES else ""
        error = unknown("curve", text, CURVES)
        error.hint += ' (or a path, like along="M0 10 Q25 0 50 10")'
        raise error
    path = parse_path(text.strip())
    if path.steps.count("M") > 1:
        raise ContentError("text can follow only one unbroken line", "remove the second M")
    if len(path.steps) > _MOST_STEPS:
        message = f"this path has {len(path.steps):,} steps, and the limit is {_MOST_STEPS}"
        raise ContentError(message, "simplify it in a drawing program")
    if not (path.bounds.width or path.bounds.height):
        raise ContentError("this path has no length", 'write it like along="M0 10 Q25 0 50 10"')
    return path
