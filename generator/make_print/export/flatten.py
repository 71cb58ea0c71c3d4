"""Readies a page for a press: no transparency, and black text in black ink alone."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from make_print.export.files import pixels_of, raster_of
from make_print.model.colour import Colour
from make_print.model.frame import (
    Frame,
    Item,
    Picture,
    Placed,
    Shape,
    Text,
    Unprinted,
    transform_of,
)
from make_print.model.geometry import IDENTITY, Matrix, Rect
from make_print.model.image import Image
from make_print.model.walk import Walk, find_all
from make_print.render.cmyk import text_colour
from make_print.render.raster import encoded
from make_print.resources.bitmaps import open_bitmap

_DPI = 300


class _Layer(NamedTuple):
    """Something that is painted as one, and its bounds on the page."""

    item: Placed | Text | Shape | Picture
    bounds: Rect


class Flattener:
    """Turns what transparency touches into one opaque picture, under the rest of the text."""

    def __init__(self, scratch: Path, is_cmyk: bool) -> None:
        self._scratch, self._is_cmyk = scratch, is_cmyk
        self._transparency = _Transparency()
        # The runs of text that became part of a picture.
        self.caught_words: list[str] = []

    def flat(self, page: Frame) -> Frame:
        """Text stays as text unless something lies over it. Links and fields are dropped."""
        layers = _Layers(page).found
        under = self._pictured(layers)
        self.caught_words += (words for n in sorted(under) for words in _words(layers[n].item))
        kept = (None if n in under else self._inked(layers, n) for n in range(len(layers)))
        over = _Rebuilding().frame(page, kept)
        if not under:
            return over
        pixels = pixels_of(page, _DPI)
        kept = (layer.item if n in under else None for n, layer in enumerate(layers))
        with raster_of([_Rebuilding().frame(page, kept)]) as raster:
            data = encoded(raster.page(0, pixels), effort=1)
        digest = hashlib.sha256(data).hexdigest()
        (path := self._scratch / f"{digest}.png").write_bytes(data)
        picture = Picture(Image(digest, *pixels, str(path)), page.width, page.height)
        return Frame(page.width, page.height, (picture, Placed(over)))

    def _pictured(self, layers: Sequence[_Layer]) -> set[int]:
        """The numbers of the layers that must become the picture."""
        clear = self._transparency.items(Frame(0.0, 0.0, tuple(each.item for each in layers)), None)
        last = max((number for number, is_clear in enumerate(clear) if is_clear), default=-1)
        under: set[int] = set()
        for number in range(last, -1, -1):
            item, bounds = layers[number]
            # A border surrounds text without covering it, so it stays on top as text does.
            is_line_work = isinstance(item, Text) or (isinstance(item, Shape) and not item.fill)
            if (
                not is_line_work
                or clear[number]
                or any(_meet(bounds, layers[over].bounds) for over in under)
            ):
                under.add(number)
        return under

    def _inked(self, layers: Sequence[_Layer], number: int) -> Item:
        item, bounds = layers[number]
        if not (self._is_cmyk and isinstance(item, Text)):
            return item
        return item._replace(colour=text_colour(item.colour, _ground(bounds, layers[:number])))


def _ground(text: Rect, earlier: Sequence[_Layer]) -> Colour | None:
    """The colour behind the middle of some text, if it is a plain one."""
    x, y = (text.left + text.right) / 2, (text.top + text.bottom) / 2
    for item, (left, top, right, bottom) in reversed(earlier):
        if left <= x <= right and top <= y <= bottom:
            if isinstance(item, Picture):
                return None
            if isinstance(item, Shape) and item.fill:
                return item.fill if isinstance(item.fill, Colour) else None
    return None


def _words(item: Item) -> list[str]:
    runs = [run for run, _ in find_all(Frame(0.0, 0.0, (item,)), Text)]
    return [words for run in runs if (words := "".join(p.text for p in run.parts).strip())]


def _is_one_layer(frame: Frame) -> bool:
    """A card that a book shows is looked into, so that its text stays text."""
    return (frame.drawing and not frame.embedded) or frame.is_group


def _meet(one: Rect, other: Rect) -> bool:
    both = one.within(other)
    return both.width > 0 and both.height > 0


# The transform to the page, and the part of the page that clips leave visible.
_Window = tuple[Matrix, Rect]


class _Layers(Walk[_Window, None]):
    """Lists a page's layers in the order in which they are painted."""

    def __init__(self, page: Frame) -> None:
        self.found: list[_Layer] = []
        self.items(page, (IDENTITY, page.rect))

    def _add(self, item: Placed | Text | Shape | Picture, area: Rect, window: _Window) -> None:
        self.found.append(_Layer(item, window[0].bounds(area).within(window[1])))

    def placed(self, item: Placed, window: _Window) -> None:
        frame, matrix, visible = item.frame, transform_of(item, window[0]), window[1]
        if frame.clip:
            visible = visible.within(matrix.bounds(frame.clip.bounds))
        if not _is_one_layer(frame):
            self.items(frame, (matrix, visible))
        elif frame.width:
            self._add(item, frame.rect, (matrix, visible))
        else:
            # A part that a drawing uses again has no size of its own.
            self.found.append(_Layer(item, visible))

    def text(self, item: Text, window: _Window) -> None:
        area = Rect(item.x, item.y - item.size * 0.7, item.x + item.width, item.y + item.size * 0.2)
        self._add(item, area, window)

    def shape(self, item: Shape, window: _Window) -> None:
        # A line that strikes text out has no height but its pen's.
        self._add(item, item.path.bounds.grown(item.stroke.width / 2 if item.stroke else 0), window)

    def picture(self, item: Picture, window: _Window) -> None:
        self._add(item, Rect(0.0, 0.0, item.width, item.height), window)

    def unprinted(self, item: Unprinted, window: _Window) -> None:
        """It paints nothing."""


class _Rebuilding(Walk[Iterator[Item | None], Item | None]):
    """Puts the next of some items in the place of each layer, or leaves it out for a None."""

    def frame(self, frame: Frame, layers: Iterator[Item | None]) -> Frame:
        items = tuple(item for item in self.items(frame, layers) if item is not None)
        return frame._replace(items=items, shared=False)

    def placed(self, item: Placed, layers: Iterator[Item | None]) -> Item | None:
        if _is_one_layer(item.frame):
            return next(layers)
        inner = self.frame(item.frame, layers)
        return item._replace(frame=inner) if inner.items else None

    def _next(self, item: Item, layers: Iterator[Item | None]) -> Item | None:
        return next(layers)

    text = shape = picture = _next

    def unprinted(self, item: Unprinted, layers: Iterator[Item | None]) -> None:
        """A press has no use for it."""


class _Transparency(Walk[None, bool]):
    """Whether what lies under an item shows through any of it."""

    def __init__(self) -> None:
        # By the frame's id, with the frame to keep that id from being used again.
        self._known: dict[int, tuple[Frame, bool]] = {}

    def placed(self, item: Placed, _: None) -> bool:
        frame = item.frame
        if id(frame) not in self._known:
            self._known[id(frame)] = (frame, frame.is_group or any(self.items(frame, None)))
        return self._known[id(frame)][1]

    def text(self, item: Text, _: None) -> bool:
        return item.colour.least_alpha < 1

    def shape(self, item: Shape, _: None) -> bool:
        paints = (item.fill, item.stroke and item.stroke.colour)
        return any(paint and paint.least_alpha < 1 for paint in paints)

    def picture(self, item: Picture, _: None) -> bool:
        return _has_alpha(item.image)

    def unprinted(self, item: Unprinted, _: None) -> bool:
        return False


@lru_cache(maxsize=1024)
def _has_alpha(image: Image) -> bool:
    return bool(image.svg) or open_bitmap(image).has_transparency_data
