"""Tells a painting or a photograph, which a JPEG serves well, from art that it would blur."""

from typing import Any

import PIL.Image
from PIL import ImageChops

from make_print.render.press_jpeg import is_continuous_tone, is_ink_drawing

# A smaller picture has little room to save.
_FEWEST_PIXELS = 256 * 256
_BANDS, _FEW_COLOURS = 6, 64
# A stem is a line of pixels that are all the same, with a step of this many levels beside it.
_STEM_LENGTH, _STEP = 6, 40
# So many pixels of stem in one square are lettering, or something else that was ruled.
_SQUARE, _FEWEST_IN_STEMS = 64, 20
_IF_SAME = [255] + [0] * 255
_IF_STEP = [0] * (_STEP + 1) + [255] * (255 - _STEP)
_IF_SEEN = [0] * 128 + [255] * 128


def is_painting(picture: PIL.Image.Image) -> bool:
    """False for flat colour, pixel art and drawings in ink."""
    if picture.width * picture.height < _FEWEST_PIXELS or is_ink_drawing(picture):
        return False
    return is_continuous_tone(picture, _BANDS)


def has_hard_lines(original: PIL.Image.Image, size: tuple[int, int]) -> bool:
    """Whether it has lettering, a code or a frame, or only a few colours, when seen at `size`."""
    # Any smoother scaling would ripple the even colours that give them away.
    sample = original.resize(size, PIL.Image.Resampling.NEAREST)
    if sample.mode != "L" and sample.getcolors(_FEW_COLOURS):
        return True
    grey = sample.convert("L")
    seen = sample.getchannel("A").point(_IF_SEEN) if sample.mode == "RGBA" else None
    return any(_has_stems(grey, seen, *way) for way in ((0, 1), (1, 0)))


def _has_stems(grey: PIL.Image.Image, seen: PIL.Image.Image | None, x: int, y: int) -> bool:
    """Those that run in the direction `x`, `y`. A brush or a lens never gives quite even ones."""
    reach = _STEM_LENGTH // 2
    if min(grey.size) <= 2 * reach:
        return True

    def moved(picture: PIL.Image.Image, along: int, across: int = 0) -> PIL.Image.Image:
        left, top = reach + x * along + y * across, reach + y * along + x * across
        return picture.crop(
            (left, top, left + grey.width - 2 * reach, top + grey.height - 2 * reach)
        )

    middle = moved(grey, 0)
    before, after = (ImageChops.difference(middle, moved(grey, 0, side)) for side in (-2, 2))
    stems = ImageChops.lighter(before, after).point(_IF_STEP)
    if seen:
        stems = ImageChops.darker(stems, moved(seen, 0))
    for along in filter(None, range(-reach, reach)):
        if not stems.getbbox():
            return False
        is_same = ImageChops.difference(middle, moved(grey, along)).point(_IF_SAME)
        stems = ImageChops.darker(stems, is_same)
    # Squares at the edges are made whole, so that each mean is over as many pixels.
    width, height = (side + -side % _SQUARE for side in stems.size)
    whole = stems.crop((0, 0, width, height))
    densest: Any = whole.convert("F").reduce(_SQUARE).getextrema()[1]
    return bool(round(densest * _SQUARE**2 / 255) >= _FEWEST_IN_STEMS)
