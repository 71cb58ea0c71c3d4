"""Finds the parts of a page that differ from its background, so that only those are stored."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

import PIL.Image
from PIL import ImageChops, ImageFilter

from make_print.model.shapes.geometry import Path, Rect, joined

T = TypeVar("T")
_ANY = [0] + [255] * 255
# In pixels: a multiple of JPEG's squares, so that none straddles a patch's edge.
_TILE = 16
# Past this share of the page, patches would save little.
_MOST = 0.7


def patches(page: PIL.Image.Image, ground: PIL.Image.Image) -> tuple[PIL.Image.Image, Path] | None:
    """The page, blank far from any difference, and the outline in pixels of where it differs."""
    differs = ImageChops.difference(page, ground).point(_ANY * 3)
    tiles = differs.convert("L").point(_ANY).reduce(_TILE).point(_ANY)
    flags, across = tiles.tobytes(), tiles.width
    if flags.count(255) > _MOST * len(flags):
        return None
    rows = [flags[start : start + across] for start in range(0, len(flags), across)]
    areas = [
        Rect(left * _TILE, top * _TILE, right * _TILE, bottom * _TILE).path
        for top, bottom, row in _runs(rows)
        for left, right, flag in _runs(list(row))
        if flag
    ]
    # A margin is kept, or smoothing would draw the blank in at the edge.
    kept = tiles.filter(ImageFilter.MaxFilter(3))
    kept = kept.resize((across * _TILE, len(rows) * _TILE), PIL.Image.Resampling.NEAREST)
    blank = PIL.Image.new("RGB", page.size, "white")
    return PIL.Image.composite(page, blank, kept.crop((0, 0, *page.size))), joined(areas)


def _runs(values: Sequence[T]) -> Iterator[tuple[int, int, T]]:
    start = 0
    for value, same in groupby(values):
        end = start + len(list(same))
        yield start, end, value
        start = end
