"""What stands in a slot that has no art: the same for the same name, in the accent colour.

The name picks a ground, a plate and a motif apart from one another. Each is drawn once and shared,
so a large deck pays for a few hundred drawings and not for one a card.
"""

import hashlib
from functools import lru_cache
from typing import NamedTuple

from make_print.model.frame import Frame, Item, Placed, Shape
from make_print.model.paints.colour import BLACK, LINE_WORK, WHITE, Colour, Stroke
from make_print.model.shapes.geometry import Matrix, Path, Rect
from make_print.resources.placeholders.grounds import GROUNDS, SIDE
from make_print.resources.placeholders.motifs import BROAD_PLATES, MOTIFS, PLATES, Plate
from make_print.resources.placeholders.pictograms import Pictogram
from make_print.resources.placeholders.shapes import moved

_EMBLEM = 208.0
_REPEATS = (64.0, 104.0)
# The most luminance that the accent may have, if pale tints are to show against it.
_LIGHTEST = 0.3


class Placeholder(NamedTuple):
    """A ground that may be cropped to any shape, and an emblem to lie whole on its middle."""

    ground: Frame
    emblem: Frame

    @property
    def square(self) -> Frame:
        """Both as one picture."""
        scale, margin = 0.66 * SIDE / _EMBLEM, 0.17 * SIDE
        emblem = Placed(self.emblem, margin, margin, Matrix(scale, 0.0, 0.0, scale))
        return Frame(SIDE, SIDE, (Placed(self.ground), emblem), drawing=True)


class _Tones(NamedTuple):
    night: Colour
    full: Colour
    soft: Colour
    light: Colour
    pale: Colour


def placeholder(name: str, accent: Colour, pictogram: Pictogram | None = None) -> Placeholder:
    dice = hashlib.sha256(name.encode(errors="replace")).digest()
    tones = night, full, soft, light, pale = _tones(accent)
    # From dark to light, so that they differ in grey too.
    schemes = ((night, full), (full, soft), (light, soft), (pale, light), (pale, soft))
    pattern = int.from_bytes(dice[:2]) % len(GROUNDS)
    ground = _ground(pattern, _REPEATS[dice[2] % 2], *schemes[dice[3] % len(schemes)])
    plates = BROAD_PLATES if pictogram else PLATES
    plate = plates[dice[4] % len(plates)]
    fill, ink = ((pale, night), (night, pale), (pale, full), (full, pale))[dice[5] % 4]
    if pictogram is None:
        figure = _motif(dice[6] % len(MOTIFS), dice[7] % 4, ink)
    elif pictogram.picture:
        # It may be black or white, and either shows on this.
        fill, figure = light, _drawing(pictogram.picture)
    else:
        fill, ink = (pale, night) if pictogram.is_line_work else (fill, ink)
        figure = _painted(pictogram, ink)
    scale, middle = plate.room / (100 if pictogram else 112), _EMBLEM / 2
    items = (
        Placed(_plate(plate, fill, tones), middle, middle),
        Placed(figure, middle, middle, Matrix(scale, 0.0, 0.0, scale)),
    )
    return Placeholder(ground, Frame(_EMBLEM, _EMBLEM, items, drawing=True))


@lru_cache(maxsize=256)
def _tones(accent: Colour) -> _Tones:
    deep = accent = accent._replace(alpha=1.0)
    while deep.luminance > _LIGHTEST:
        deep = deep.mixed(BLACK, 0.92)
    # Tints of a pale accent are clearer than those of its shade, until it is nearly white.
    tinted = accent if accent.luminance < 0.75 else deep
    return _Tones(
        deep.mixed(BLACK, 0.5),
        deep.mixed(WHITE, 0.92 if deep.luminance > 0.02 else 0.76),
        tinted.mixed(WHITE, 0.64),
        tinted.mixed(WHITE, 0.34),
        tinted.mixed(WHITE, 0.09),
    )


@lru_cache(maxsize=64)
def _pattern(number: int, repeat: float) -> Path:
    return moved(GROUNDS[number](repeat), SIDE / 2, SIDE / 2)


@lru_cache(maxsize=2048)
def _ground(number: int, repeat: float, under: Colour, over: Colour) -> Frame:
    edge = Rect(0.0, 0.0, SIDE, SIDE).path
    pattern = Shape(_pattern(number, repeat), over._replace(role=LINE_WORK), even_odd=True)
    shapes = (Shape(edge, under), pattern)
    return Frame(SIDE, SIDE, shapes, edge, shared=True, drawing=True)


@lru_cache(maxsize=512)
def _plate(plate: Plate, fill: Colour, tones: _Tones) -> Frame:
    """Its rim is both dark and pale, so that it stands out from any ground."""
    rim = tones.pale if fill in (tones.night, tones.full) else tones.night
    return _drawing(
        Shape(plate.outline, fill, Stroke(fill, 8.0, join=1)),
        Shape(moved(plate.outline, 0, 0, 0.975), None, Stroke(rim, 3.6, join=1)),
    )


@lru_cache(maxsize=1024)
def _motif(number: int, form: int, ink: Colour) -> Frame:
    return _drawing(Shape(MOTIFS[number](form), ink, even_odd=True))


@lru_cache(maxsize=1024)
def _painted(pictogram: Pictogram, ink: Colour) -> Frame:
    if pictogram.is_line_work:
        return _drawing(Shape(pictogram.shapes[0].path, ink._replace(role=LINE_WORK)))
    return _drawing(
        *(
            Shape(path, fill and ink, pen and pen._replace(colour=ink), even_odd)
            for path, fill, pen, even_odd in pictogram.shapes
        )
    )


def _drawing(*items: Item) -> Frame:
    """Its items lie round its origin."""
    return Frame(_EMBLEM / 2, _EMBLEM / 2, items, shared=True, drawing=True)
