"""Fills the blank round corners of a card's picture with the colours of its edge."""

import math
from collections.abc import Callable
from typing import Any

import PIL.Image

_FLIPS = (
    PIL.Image.Transpose.FLIP_LEFT_RIGHT,
    PIL.Image.Transpose.FLIP_TOP_BOTTOM,
    PIL.Image.Transpose.FLIP_LEFT_RIGHT,
    PIL.Image.Transpose.FLIP_TOP_BOTTOM,
)
# How far in along the diagonal an arc starts, as a share of its radius.
_DIAGONAL = 1 - math.sqrt(0.5)
# JPEG and scanners leave white a little grey.
_WHITE = 232
# A blank line round the whole picture, as a share of its short side, goes with the corners.
_WIDEST_MARGIN = 0.015
_Test = Callable[[tuple[int, ...]], bool]


def with_corners_filled(picture: PIL.Image.Image, largest: float) -> PIL.Image.Image | None:
    """None unless all four corners are alike: clear or white outside an arc.

    `largest` is the greatest radius, as a share of the short side.
    """
    tests = (test for test in (_is_clear, _is_white, _is_tinged) if test(_pixel(picture, 0, 0)))
    return next(filter(None, (_filled(picture, largest, test) for test in tests)), None)


def _is_clear(pixel: tuple[int, ...]) -> bool:
    return len(pixel) == 4 and pixel[3] < 128


def _is_white(pixel: tuple[int, ...]) -> bool:
    return min(pixel) >= _WHITE


def _is_tinged(pixel: tuple[int, ...]) -> bool:
    """JPEG smears a strong colour into the white beside it, but keeps its lightness."""
    red, green, blue = (pixel * 3)[:3]
    return 0.3 * red + 0.59 * green + 0.11 * blue >= _WHITE - 12 and min(pixel) >= 128


def _filled(picture: PIL.Image.Image, largest: float, is_blank: _Test) -> PIL.Image.Image | None:
    margins, radii = [], []
    for flip in _FLIPS:
        picture, middle = picture.transpose(flip), (picture.width // 2, picture.height // 2)
        margins.append(_run(picture, is_blank, (0, middle[1]), (1, 0)))
        margins.append(_run(picture, is_blank, (middle[0], 0), (0, 1)))
    margin, short = max(margins), min(picture.size)
    if margin > max(short * _WIDEST_MARGIN, 1) or short < 16:
        return None
    # One pixel more takes in the soft edge.
    margin += bool(margin)
    inner = picture.crop((margin, margin, picture.width - margin, picture.height - margin))
    for flip in _FLIPS:
        inner = inner.transpose(flip)
        radii.append(_radius(inner, is_blank))
    if not min(radii) or max(radii) > min(short * largest + 8, min(radii) * 1.3 + 4):
        return None
    for flip, radius in zip(_FLIPS, radii, strict=True):
        inner = inner.transpose(flip)
        _fill(inner, min(radius, min(inner.size) / 2 - 1))
    return _widened(inner, margin)


def _pixel(picture: PIL.Image.Image, x: int, y: int) -> tuple[int, ...]:
    value: Any = picture.getpixel((x, y))
    return value if isinstance(value, tuple) else (value,)


def _run(
    picture: PIL.Image.Image, is_blank: _Test, start: tuple[int, int], step: tuple[int, int]
) -> int:
    """How many blank pixels there are in a line, up to the middle of the picture."""
    (x, y), limit = start, min(picture.size) // 2
    for count in range(limit):
        if not is_blank(_pixel(picture, x + step[0] * count, y + step[1] * count)):
            return count
    return limit


def _radius(picture: PIL.Image.Image, is_blank: _Test) -> float:
    """Of the top left corner. 0 if it is not blank outside an arc."""
    diagonal = _run(picture, is_blank, (0, 0), (1, 1))
    radius = (diagonal + 0.5) / _DIAGONAL
    for share in (0.02, 0.1):
        line = int(radius * share)
        expected = radius - math.sqrt(radius**2 - (radius - line - 0.5) ** 2)
        across = _run(picture, is_blank, (0, line), (1, 0))
        down = _run(picture, is_blank, (line, 0), (0, 1))
        if max(abs(across - expected), abs(down - expected)) > 3 + radius * 0.2:
            return 0.0
    return radius if diagonal else 0.0


def _fill(picture: PIL.Image.Image, radius: float) -> None:
    """Carries the colours just inside the top left arc outward from its centre."""
    pixels: Any = picture.load()
    reach = max(radius * 0.98 - 2.5, 0.0)
    for y in range(int(radius)):
        down = radius - y - 0.5
        for x in range(int(radius)):
            across = radius - x - 0.5
            share = reach / math.hypot(across, down)
            if share >= 1:
                break
            pixels[x, y] = pixels[int(radius - across * share), int(radius - down * share)]


def _widened(picture: PIL.Image.Image, margin: int) -> PIL.Image.Image:
    """With its outermost pixels repeated on every side."""
    for _ in range(2 if margin else 0):
        width, height = picture.size
        wider = PIL.Image.new(picture.mode, (width + 2 * margin, height))
        wider.paste(picture, (margin, 0))
        for column, left in ((0, 0), (width - 1, width + margin)):
            edge = picture.crop((column, 0, column + 1, height))
            wider.paste(edge.resize((margin, height), PIL.Image.Resampling.NEAREST), (left, 0))
        picture = wider.transpose(PIL.Image.Transpose.TRANSPOSE)
    return picture
