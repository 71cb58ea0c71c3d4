"""Tells from a picture's size whether it was made with bleed, and how much."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from make_print.model.frame import Frame, Picture, Placed
from make_print.model.length import INCH, MM, Sides, Size
from make_print.model.shapes.geometry import Matrix, Rect

USUAL_BLEEDS = (INCH / 8, 3 * MM)
BLEEDS = {INCH / 8: "1/8 in", 3 * MM: "3 mm", 5 * MM: "5 mm", INCH / 4: "1/4 in"}
# Units to the inch: of a bitmap that was made for print, and of a drawing.
_PRINT_DPI = (300.0, 600.0)
_OTHER_DPI = (150.0, 200.0, 240.0, 250.0, 350.0, 360.0, 400.0, 450.0, 500.0, 800.0, 1200.0)
_DRAWING_UNITS = (1.0, 25.4, 72.0, 96.0, 100.0, 254.0, 300.0)
# Editors round a canvas either way. Half of A4 is also 0.5 mm wider than A5.
_ROUNDING, _NEAR_SIZE = 1.5, 0.55 * MM
# Shapes that differ by less than this share cannot be told apart.
SAME_SHAPE = 0.004
# Those of cameras, screens and paper, which a picture may have by chance.
_COMMON_SHAPES = (
    *(1.0, 5 / 4, 4 / 3, 7 / 5, 3 / 2, 8 / 5, 16 / 9),
    *(14 / 11, 11 / 8.5, math.sqrt(2), 10 / 7, 17 / 11),
)
_SAME_RATIO = 0.0003


class Canvas(NamedTuple):
    """A picture's size in its own units: pixels, or a drawing's."""

    width: float
    height: float
    is_bitmap: bool

    def misfit(self, area: Size) -> float:
        """How far the area's shape is from its own, as a share."""
        return abs(area.width / area.height * self.height / self.width - 1)

    @property
    def has_common_shape(self) -> bool:
        short, long = sorted(self[:2])
        slack = _SAME_RATIO + (1 / short if self.is_bitmap else 0.0)
        return any(abs(long / short / shape - 1) < slack for shape in _COMMON_SHAPES)

    def scales(self, only_likeliest: bool = False) -> list[tuple[float, float]]:
        """The points to a unit at which it may have been made, each with the error to allow."""
        if not self.is_bitmap:
            return [(INCH / units, _NEAR_SIZE) for units in _DRAWING_UNITS]
        others = () if only_likeliest else _OTHER_DPI
        exact = [(INCH / dpi, _ROUNDING * INCH / dpi) for dpi in (*_PRINT_DPI, *others)]
        near = [(INCH / dpi, _NEAR_SIZE) for dpi in _PRINT_DPI]
        return exact if only_likeliest else exact + near


def canvas_of(picture: Frame) -> Canvas:
    only = picture.items[0] if len(picture.items) == 1 else None
    if type(only) is Picture and not (only.image.svg or only.image.page):
        return Canvas(only.image.width, only.image.height, True)
    return Canvas(picture.width, picture.height, False)


def is_trimmed(picture: Frame) -> bool:
    """Whether it is a PDF's page that says where it is cut, and has its bleed behind its clip."""
    inner = picture.items[0] if picture.clip and picture.items else None
    only = inner.frame.items[0] if type(inner) is Placed and inner.frame.items else None
    return type(only) is Picture and only.image.page is not None


def with_bleed_round(trim: Size, bleed: Sides) -> Size:
    return Size(trim.width + bleed.left + bleed.right, trim.height + bleed.top + bleed.bottom)


def by_shape(canvas: Canvas, trim: Size, bleeds: Sequence[Sides], slack: float) -> Sides | None:
    """The bleed that gives `trim` the picture's shape, unless it has that shape without any."""
    misfit, bleed = min((canvas.misfit(with_bleed_round(trim, each)), each) for each in bleeds)
    return bleed if misfit < slack and canvas.misfit(trim) > SAME_SHAPE else None


def supplied_bleed(canvas: Canvas, trim: Size, spine: str = "") -> Sides | None:
    """For a page. There may be none on the side that `spine` names."""

    # A square fits a square page with any bleed or none, and 6 × 9 in is half of Letter with
    # 1/4 in round it. Of such a shape, only the likeliest sizes count.
    is_doubtful = canvas.misfit(trim) <= SAME_SHAPE or canvas.has_common_shape
    bleeds = [Sides(*[depth] * 4) for depth in (USUAL_BLEEDS if is_doubtful else BLEEDS)]
    bleeds += [each._replace(**{spine: 0.0}) for each in bleeds if spine]
    found = []
    for bleed in (Sides(), *bleeds):
        width, height = with_bleed_round(trim, bleed)
        for scale, allowed in canvas.scales(is_doubtful):
            error = max(abs(canvas.width * scale - width), abs(canvas.height * scale - height))
            found += [(error, bleed)] if error <= allowed else []
    if found:
        return best if any(best := min(found)[1]) else None
    # Bitmaps come in so many sizes, from tablets and screenshots, that their shape is no proof.
    if is_doubtful or canvas.is_bitmap:
        return None
    return by_shape(
        canvas, trim, [each for each in bleeds if each.top in USUAL_BLEEDS], _SAME_RATIO
    )


def covering(picture: Frame, area: Rect) -> Placed:
    """In the middle of the area, and just large enough to fill it."""
    scale = max(area.width / picture.width, area.height / picture.height)
    x = area.left + (area.width - picture.width * scale) / 2
    y = area.top + (area.height - picture.height * scale) / 2
    return Placed(picture, x, y, Matrix(scale, 0.0, 0.0, scale))
