"""Readies a page for a press: no transparency, and black text in black ink alone."""

import hashlib
from collections.abc import Container, Sequence
from pathlib import Path

from PIL import ImageChops

from make_print.export.files import pdf_of, pixels_of
from make_print.export.shops.bare_paper import with_pdfs_on_paper
from make_print.export.shops.layers import Layer, Layers, Rebuilding
from make_print.export.shops.patches import patches
from make_print.model.frame import (
    Frame,
    Item,
    Picture,
    Placed,
    Shape,
    Text,
    Unprinted,
)
from make_print.model.image import Image
from make_print.model.length import INCH
from make_print.model.paints.colour import Colour, Gradient
from make_print.model.shapes.geometry import Matrix, Rect, around
from make_print.model.walk import Walk, find_all
from make_print.render.cmyk import text_colour
from make_print.render.png import encoded
from make_print.render.raster import Raster
from make_print.resources.pictures.bitmaps import open_bitmap
from make_print.resources.pictures.opacity import is_opaque

_DPI = 300
# The share of a page that a picture fills if it is a background.
_BACKGROUND = 0.75
# Out of 255: a change of colour that does not show in a letter, and the lightest that is black.
_UNSEEN, _BLACK = 20, 24


class Flattener:
    """Turns what transparency touches into one opaque picture, under the rest of the text."""

    def __init__(self, scratch: Path, is_cmyk: bool) -> None:
        self._scratch, self._is_cmyk = scratch, is_cmyk
        self._transparency = _Transparency()
        self._effects = _Effects()
        # The runs of text that became part of a picture.
        self.caught_words: list[str] = []

    def flat(self, page: Frame) -> Frame:
        """Text stays as text unless something lies over it. Links and fields are dropped."""
        page = Frame(page.width, page.height, (Placed(page),)) if page.is_group else page
        layers = with_pdfs_on_paper(Layers(page).found)
        under = self._pictured(layers)
        if under and self._effects.placed(Placed(page), None):
            under -= _unaffected_text(page, layers, under)
        self.caught_words += (words for n in sorted(under) for words in _words(layers[n].item))
        kept = (None if n in under else self._inked(layers, n) for n in range(len(layers)))
        over = Rebuilding(has_effects=False).frame(page, kept)
        if not under:
            return over
        return Frame(page.width, page.height, (*self._picture(page, layers, under), Placed(over)))

    def _picture(self, page: Frame, layers: Sequence[Layer], under: set[int]) -> list[Item]:
        """A background stays as it is, so that the file holds it once and not for every page."""
        pixels, ground = pixels_of(page, _DPI), self._background(page, layers, under)
        whole = _only(page, layers, under, has_effects=True)
        with Raster(pdf_of([whole, ground] if ground else [whole])) as raster:
            drawn = raster.page(0, pixels)
            patched = patches(drawn, raster.page(1, pixels)) if ground else None
        data = encoded(patched[0] if patched else drawn)
        digest = hashlib.sha256(data).hexdigest()
        (path := self._scratch / f"{digest}.png").write_bytes(data)
        picture = Picture(Image(digest, *pixels, str(path)), page.width, page.height)
        if not (ground and patched):
            return [picture]
        clip = patched[1].transformed(Matrix(page.width / pixels[0], d=page.height / pixels[1]))
        over = [Placed(Frame(page.width, page.height, (picture,), clip))] if clip.steps else []
        return [Placed(ground), *over]

    def _background(self, page: Frame, layers: Sequence[Layer], under: set[int]) -> Frame | None:
        """The first layers, up to an opaque picture that fills most of the page, if any does."""
        count = 0
        for number, (layer, is_clear) in enumerate(zip(layers, self._clear(layers), strict=True)):
            if is_clear or number not in under or isinstance(layer.item, Text):
                break
            area = layer.bounds.width * layer.bounds.height
            if isinstance(layer.item, Picture) and area > _BACKGROUND * page.width * page.height:
                # A grey one takes black ink alone, and a patch of four inks would show on it.
                count = 0 if self._is_cmyk and _is_grey(layer.item.image) else number + 1
        return _only(page, layers, range(count), has_effects=False) if count else None

    def _clear(self, layers: Sequence[Layer]) -> list[bool]:
        clear = self._transparency.items(Frame(0.0, 0.0, tuple(each.item for each in layers)), None)
        return [is_clear or each.has_effect for is_clear, each in zip(clear, layers, strict=True)]

    def _pictured(self, layers: Sequence[Layer]) -> set[int]:
        """The numbers of the layers that must become the picture."""
        clear = self._clear(layers)
        last = max((number for number, is_clear in enumerate(clear) if is_clear), default=-1)
        under: set[int] = set()
        for number in range(last, -1, -1):
            item, bounds, _ = layers[number]
            # A border surrounds text without covering it, so it stays on top as text does.
            is_line_work = isinstance(item, Text) or (isinstance(item, Shape) and not item.fill)
            if (
                not is_line_work
                or clear[number]
                or any(_meet(bounds, layers[over].bounds) for over in under)
            ):
                under.add(number)
        return under

    def _inked(self, layers: Sequence[Layer], number: int) -> Item:
        item, bounds, _ = layers[number]
        if not (self._is_cmyk and isinstance(item, Text)) or item.colour.gradient:
            return item
        return item._replace(colour=text_colour(item.colour, _ground(bounds, layers[:number])))


def _is_grey(image: Image) -> bool:
    return bool(image.ink) or (not image.svg and open_bitmap(image).mode[0] in "1LI")


def _only(page: Frame, layers: Sequence[Layer], wanted: Container[int], has_effects: bool) -> Frame:
    kept = (layer.item if n in wanted else None for n, layer in enumerate(layers))
    return Rebuilding(has_effects).frame(page, kept)


def _unaffected_text(page: Frame, layers: Sequence[Layer], under: set[int]) -> set[int]:
    """The runs that look the same on top of the picture: black ones under a texture, say, or
    those that a vignette, a shadow or a torn edge does not reach."""
    runs = {
        number
        for number in under
        if isinstance(run := layers[number].item, Text) and run.colour.least_alpha == 1
    }
    if not runs:
        return runs
    on_top = set(range(len(layers))) - under | runs
    parts = (_only(page, layers, under - runs, True), _only(page, layers, on_top, False))
    trial = Frame(page.width, page.height, tuple(map(Placed, parts)))
    area = around(layers[number].bounds for number in runs).grown(1.0).path
    pages = [Frame(page.width, page.height, (Placed(each),), area) for each in (page, trial)]
    with Raster(pdf_of(pages)) as raster:
        pixels = pixels_of(page, _DPI)
        both = [raster.page(n, pixels).point(lambda value: max(value, _BLACK)) for n in (0, 1)]
    seen = ImageChops.difference(*both).point(lambda value: 255 * (value > _UNSEEN))

    def is_changed(bounds: Rect) -> bool:
        left, top, right, bottom = (round(side * _DPI / INCH) for side in bounds)
        return (
            left >= right or top >= bottom or bool(seen.crop((left, top, right, bottom)).getbbox())
        )

    return {number for number in runs if not is_changed(layers[number].bounds)}


def _ground(text: Rect, earlier: Sequence[Layer]) -> Colour | None:
    """The colour behind the middle of some text, if it is a plain one."""
    x, y = (text.left + text.right) / 2, (text.top + text.bottom) / 2
    for item, (left, top, right, bottom), _ in reversed(earlier):
        if left <= x <= right and top <= y <= bottom:
            if isinstance(item, Picture):
                return None
            if isinstance(item, Shape) and item.fill:
                return item.fill if isinstance(item.fill, Colour) else None
    return None


def _words(item: Item) -> list[str]:
    runs = [run for run, _ in find_all(Frame(0.0, 0.0, (item,)), Text)]
    return [words for run in runs if (words := "".join(p.text for p in run.parts).strip())]


def _meet(one: Rect, other: Rect) -> bool:
    both = one.within(other)
    return both.width > 0 and both.height > 0


class _Transparency(Walk[None, bool]):
    """Whether what lies under an item shows through any of it."""

    def __init__(self) -> None:
        # By the frame's id, with the frame to keep that id from being used again.
        self._known: dict[int, tuple[Frame, bool]] = {}

    def placed(self, item: Placed, _: None) -> bool:
        frame = item.frame
        if id(frame) not in self._known:
            self._known[id(frame)] = (frame, self._is_clear(frame) or any(self.items(frame, None)))
        return self._known[id(frame)][1]

    def _is_clear(self, frame: Frame) -> bool:
        return frame.is_group

    def text(self, item: Text, _: None) -> bool:
        return item.colour.least_alpha < 1

    def shape(self, item: Shape, _: None) -> bool:
        paints = (item.fill, item.stroke and item.stroke.colour)
        return any(paint and paint.least_alpha < 1 for paint in paints)

    def picture(self, item: Picture, _: None) -> bool:
        return not is_opaque(item.image)

    def unprinted(self, item: Unprinted, _: None) -> bool:
        return False


class _Effects(_Transparency):
    """Whether it has a mask, a blend, a fade or a shadow, whose bounds say little of its reach."""

    def _is_clear(self, frame: Frame) -> bool:
        return frame.mask is not None or frame.blend != "" or frame.is_shadow

    def text(self, item: Text, _: None) -> bool:
        return item.colour.gradient is not None

    def shape(self, item: Shape, _: None) -> bool:
        return isinstance(item.fill, Gradient) and item.fill.least_alpha < 1

    def picture(self, item: Picture, _: None) -> bool:
        return False
