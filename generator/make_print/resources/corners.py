"""Fills the blank round corners of a card's picture with the colours of its edge."""

import math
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


def with_corners_filled(picture: PIL.Image.Image, largest: float) -> PIL.Image.Image | None:
    """None unless all four corners are alike: clear or white outside an arc.

    `largest` is the greatest radius, as a share of the short side.
    """
    is_clear = picture.mode == "RGBA" and _pixel(picture, 0, 0)[3] < 128
    if not is_clear and min(_pixel(picture, 0, 0)) < _WHITE:
        return None
    margins, radii = [], []
    for flip in _FLIPS:
        picture, middle = picture.transpose(flip), (picture.width // 2, picture.height // 2)
        margins.append(_run(picture, is_clear, (0, middle[1]), (1, 0)))
        margins.append(_run(picture, is_clear, (middle[0], 0), (0, 1)))
    margin, short = max(margins), min(picture.size)
    if margin > max(short * _WIDEST_MARGIN, 1) or short < 16:
        return None
    # One pixel more takes in the soft edge.
    margin += bool(margin)
    inner = picture.crop((margin, margin, picture.width - margin, picture.height - margin))
    for flip in _FLIPS:
        inner = inner.transpose(flip)
        radii.append(_radius(inner, is_clear))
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
    picture: PIL.Image.Image, is_clear: bool, start: tuple[int, int], step: tuple[int, int]
) -> int:
    """How many blank pixels there are in a line, up to the middle of the picture."""
    (x, y), limit = start, min(picture.size) // 2
    for count in range(limit):
        pixel = _pixel(picture, x + step[0] * count, y + step[1] * count)
        if not (pixel[3] < 128 if is_clear else min(pixel) >= _WHITE):
            return count
    return limit


def _radius(picture: PIL.Image.Image, is_clear: bool) -> float:
    """Of the top left corner. 0 if it is not blank outside an arc."""
    diagonal = _run(picture, is_clear, (0, 0), (1, 1))
    radius = (diagonal + 0.5) / _DIAGONAL
    for share in (0.02, 0.1):
        line = int(radius * share)
        expected = radius - math.sqrt(radius**2 - (radius - line - 0.5) ** 2)
        across = _run(picture, is_clear, (0, line), (1, 0))
        down = _run(picture, is_clear, (line, 0), (0, 1))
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
