"""Recolours a picture: mid grey becomes the tint, and shadows and highlights stay."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import PIL.Image

from make_print.model.frame import Frame, Item, Shape
from make_print.model.paints.colour import BLACK, WHITE, Colour, Gradient
from make_print.model.paints.recolouring import Recolouring

# The levels of grey that count as black and as white, out of 255.
_BLACK, _WHITE = 24, 232
# The shares of a picture below which it has no greys, and no white, but for the edges of shapes.
_FEW_GREYS, _LITTLE_WHITE = 0.05, 0.01
_STEPS = 8


def tinted(picture: Frame, tint: Colour) -> Frame:
    """The tint's alpha is its strength. Pixels are left until they are embedded."""
    levels = [0] * 256
    colours = _Tinting(lambda colour: _counted(colour, levels), lambda image: image)
    colours.frame(picture)
    middle = _middle(levels)

    def change(colour: Colour) -> Colour:
        toned = _toned(colour.lightness, tint, middle)
        return Colour(*toned.mixed(colour, tint.alpha)[:3], colour.alpha, colour.role)

    return _Tinting(change, lambda image: replace(image, tint=tint)).frame(picture)


def tinted_pixels(picture: PIL.Image.Image, tint: Colour) -> PIL.Image.Image:
    """From mode RGB, RGBA or L."""
    grey, alpha = picture.convert("L"), picture.getchannel("A") if picture.mode == "RGBA" else None
    middle = _middle(grey.histogram(alpha and alpha.point(lambda value: 255 * (value > 16))))
    tones = [_toned(level / 255, tint, middle)[:3] for level in range(256)]
    bands = [grey.point([round(v * 255) for v in band]) for band in zip(*tones, strict=True)]
    result = PIL.Image.blend(picture.convert("RGB"), PIL.Image.merge("RGB", bands), tint.alpha)
    if alpha:
        result.putalpha(alpha)
    return result


def _middle(levels: Sequence[int]) -> float:
    """The grey that takes the tint. With no greys it is white, and with no white either, black."""
    if sum(levels[_BLACK:_WHITE]) >= _FEW_GREYS * sum(levels):
        return 128 / 255
    return 1.0 if sum(levels[_WHITE:]) >= _LITTLE_WHITE * sum(levels) else 0.0


def _toned(grey: float, tint: Colour, middle: float) -> Colour:
    if grey > middle:
        return WHITE.mixed(tint, (grey - middle) / (1 - middle))
    return tint.mixed(BLACK, grey / middle if middle else 1.0)


def _counted(colour: Colour, levels: list[int]) -> Colour:
    levels[round(colour.lightness * 255)] += colour.alpha > 0
    return colour


class _Tinting(Recolouring):
    def shape(self, item: Shape, _: None) -> Item:
        """A gradient from black to white must pass through the tint, so it needs more stops."""
        if isinstance(fill := item.fill, Gradient):
            line = Gradient(fill.stops, (0.0, 0.0, 1.0, 0.0))
            stops = [fill.stops[0]]
            for (start, _one), (end, other) in pairwise(fill.stops):
                places = (start + (end - start) * step / _STEPS for step in range(1, _STEPS))
                stops += [(at, line.colour_at(at, 0.0)) for at in places if end > start]
                stops.append((end, other))
            item = item._replace(fill=fill._replace(stops=tuple(stops)))
        return super().shape(item, None)
