"""Takes the transparency out of a page, by turning what it touches into one opaque picture."""

import hashlib
import itertools
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from make_print.export.files import pixels_of, raster_of
from make_print.model.colour import Colour
from make_print.model.frame import Frame, Item, Picture, Placed, Shape, Text, transform_of
from make_print.model.geometry import IDENTITY, Matrix, Rect
from make_print.model.image import Image
from make_print.render.raster import encoded
from make_print.resources.bitmaps import open_bitmap

_DPI = 300


class _Unit(NamedTuple):
    """Something that is painted as one."""

    bounds: Rect
    is_text: bool
    has_text: bool
    is_transparent: bool


class Flattener:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._known: dict[int, tuple[Frame, bool]] = {}
        self.caught_text = False

    def flat(self, page: Frame) -> Frame:
        """Text stays as text unless something lies over it. Links and fields are dropped."""
        units = list(self._units(page, IDENTITY))
        last = max((index for index, unit in enumerate(units) if unit.is_transparent), default=-1)
        under: set[int] = set()
        for index in range(last, -1, -1):
            unit = units[index]
            is_covered = any(_meet(unit.bounds, units[over].bounds) for over in under)
            if not unit.is_text or unit.is_transparent or is_covered:
                under.add(index)
                self.caught_text |= unit.has_text
        over = _pruned(page, {*range(len(units))} - under, itertools.count())
        if not under:
            return over
        pixels = pixels_of(page, _DPI)
        with raster_of([_pruned(page, under, itertools.count())]) as raster:
            data = encoded(raster.page(0, pixels), effort=1)
        digest = hashlib.sha256(data).hexdigest()
        (path := self._scratch / f"{digest}.png").write_bytes(data)
        picture = Picture(Image(digest, *pixels, str(path)), page.width, page.height)
        return Frame(page.width, page.height, (picture, Placed(over)))

    def _units(self, frame: Frame, matrix: Matrix) -> Iterator[_Unit]:
        for item in frame.items:
            if isinstance(item, Placed) and not _is_whole(item.frame):
                yield from self._units(item.frame, transform_of(item, matrix))
            elif isinstance(item, Placed):
                inner = item.frame
                has_text = not inner.drawing and any(
                    unit.has_text for unit in self._units(inner, matrix)
                )
                bounds = transform_of(item, matrix).bounds(inner.rect)
                yield _Unit(bounds, False, has_text, self._is_transparent(item))
            elif isinstance(item, Text | Shape | Picture):
                is_text = isinstance(item, Text)
                yield _Unit(
                    matrix.bounds(_bounds(item)), is_text, is_text, self._is_transparent(item)
                )

    def _is_transparent(self, item: Item) -> bool:
        if isinstance(item, Placed):
            frame = item.frame
            if id(frame) not in self._known:
                found = frame.opacity < 1 or any(map(self._is_transparent, frame.items))
                self._known[id(frame)] = (frame, found)
            return self._known[id(frame)][1]
        if isinstance(item, Shape):
            paints = (item.fill, item.stroke and item.stroke.colour)
            return any(isinstance(paint, Colour) and paint.alpha < 1 for paint in paints)
        if isinstance(item, Picture):
            return _has_alpha(item.image)
        return isinstance(item, Text) and item.colour.alpha < 1


@lru_cache(maxsize=1024)
def _has_alpha(image: Image) -> bool:
    return bool(image.svg) or open_bitmap(image).has_transparency_data


def _is_whole(frame: Frame) -> bool:
    return frame.drawing or frame.opacity < 1


def _bounds(item: Text | Shape | Picture) -> Rect:
    if isinstance(item, Text):
        return Rect(item.x, item.y - item.size * 0.7, item.x + item.width, item.y + item.size * 0.2)
    return item.path.bounds if isinstance(item, Shape) else Rect(0.0, 0.0, item.width, item.height)


def _meet(one: Rect, other: Rect) -> bool:
    both = one.within(other)
    return both.width > 0 and both.height > 0


def _pruned(frame: Frame, kept: set[int], numbers: Iterator[int]) -> Frame:
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Placed) and not _is_whole(item.frame):
            inner = _pruned(item.frame, kept, numbers)
            items += [item._replace(frame=inner)] if inner.items else []
        elif isinstance(item, Placed | Text | Shape | Picture) and next(numbers) in kept:
            items.append(item)
    return frame._replace(items=tuple(items), shared=False)
