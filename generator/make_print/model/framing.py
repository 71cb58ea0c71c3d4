"""Reads how a picture lies in its box: `focus`, `zoom` and `tile-size`."""

import re

from make_print.model.diagnostic import ContentError
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.length import MM

_SHARE = r"(\d+(?:[.,]\d+)?|[.,]\d+)"
_POINT = lazy_pattern(rf"{_SHARE}\s*%[\s,;]+{_SHARE}\s*%")
_ZOOM = lazy_pattern(rf"[x×]?\s*{_SHARE}\s*([%x×]?)")
_ACROSS, _DOWN = {"left": 0.0, "right": 1.0}, {"top": 0.0, "bottom": 1.0}
_MIDDLE = ("center", "centre", "middle")
_LEAST_ZOOM, _MOST_ZOOM = 0.1, 20.0
_SMALLEST_TILE = 0.5 * MM


def _number(text: str) -> float:
    """Many spreadsheets write a decimal comma."""
    return float(text.replace(",", "."))


def parse_focus(text: str) -> tuple[float, float] | None:
    """`50% 30%`, `top` or `top left`, as shares across and down. None for a blank."""
    written = text.strip().lower()
    if not written:
        return None
    if point := _POINT.fullmatch(written):
        return min(_number(point[1]), 100) / 100, min(_number(point[2]), 100) / 100
    words = re.split(r"[\s,-]+", written)
    across, down = ([edges[word] for word in words if word in edges] for edges in (_ACROSS, _DOWN))
    is_known = all(word in (*_ACROSS, *_DOWN, *_MIDDLE) for word in words)
    if not is_known or len(words) > 2 or len(across) > 1 or len(down) > 1:
        hint = "write across and down, like `50% 30%`, or top, bottom, left or right"
        raise ContentError(f"`{text}` is not a focal point", hint)
    return (*across, 0.5)[0], (*down, 0.5)[0]


def parse_zoom(text: str) -> float | None:
    """`1.5`, `1,5`, `150%` or `1.5x`. None for a blank."""
    if not text.strip():
        return None
    hint = "write it like 1.5 or 150%; 1 is the picture as it fits its box"
    if not (match := _ZOOM.fullmatch(text.strip().lower())):
        raise ContentError(f"`{text}` is not a zoom", hint)
    zoom = _number(match[1]) / (100 if match[2] == "%" else 1)
    if not _LEAST_ZOOM <= zoom <= _MOST_ZOOM:
        if not match[2] and _LEAST_ZOOM <= zoom / 100 <= _MOST_ZOOM:
            hint = f"did you mean {match[1]}%?"
        raise ContentError(f"`{text}` is not a zoom from {_LEAST_ZOOM:g} to {_MOST_ZOOM:g}", hint)
    return zoom


def tile_size(lengths: list[float]) -> tuple[float, ...]:
    """A tile's width, and perhaps its height."""
    if len(lengths) > 2:
        raise ContentError("a tile has only a width and a height", "write it like 12mm or 12mm 8mm")
    if any(length < _SMALLEST_TILE - 1e-6 for length in lengths):
        raise ContentError("this tile is too small to print", "use 0.5mm or more")
    return tuple(lengths)
