"""Says where a picture can be seen through."""

from functools import lru_cache

import PIL.Image

from make_print.model.diagnostic import ContentError
from make_print.model.image import Image
from make_print.resources.pictures import bitmaps

# Pixels to a side: enough to tell a frame's window from its border.
_SIDE = 200
_MOST_SECONDS = 3.0


def opacity_at(image: Image, across: float, down: float) -> float:
    """From 0 to 1, at a point given as shares of the picture's width and height.

    For a mask, it is how much shows there.
    """
    alpha = _alpha_of(image)
    if alpha is None:
        return 1.0
    if image.repeats != (1, 1):
        across, down = across * image.repeats[0] % 1, down * image.repeats[1] % 1
    x, y = (min(max(int(share * _SIDE), 0), _SIDE - 1) for share in (across, down))
    return alpha[y * _SIDE + x] / 255


def is_opaque(image: Image) -> bool:
    return not image.cast and min(_alpha_of(image) or b"\xff") == 255


@lru_cache(maxsize=64)
def _alpha_of(image: Image) -> bytes | None:
    size, is_mask = (_SIDE, _SIDE), image.ink == "mask"
    if image.svg:
        from make_print.resources.svg.raster import rasterise

        try:
            picture = rasterise(image.svg, size, image.fonts, _MOST_SECONDS)
        except ContentError:
            # That is reported when it is drawn at its full size.
            return None
    elif image.page:
        from make_print.resources.pictures.pdf_pages import page_pixels

        try:
            picture = page_pixels(image, size)
        except ContentError:
            return None
    else:

        def of_bitmap(source: PIL.Image.Image, _: bytes) -> bytes:
            may_be_clear = source.has_transparency_data or is_mask
            return _alpha(bitmaps.pixels(source, size), is_mask) if may_be_clear else b""

        return bitmaps.made_from(image, ("opacity", is_mask), of_bitmap) or None
    return _alpha(picture, is_mask)


def _alpha(picture: PIL.Image.Image, is_mask: bool) -> bytes:
    alpha = as_mask(picture) if is_mask else picture.convert("RGBA").getchannel("A")
    return alpha.resize((_SIDE, _SIDE), PIL.Image.Resampling.BOX).tobytes()


def as_mask(picture: PIL.Image.Image) -> PIL.Image.Image:
    """Its alpha, or its lightness if it is opaque but for a soft rim that drawing it has left."""
    if picture.mode == "RGBA":
        alpha = picture.getchannel("A")
        inside = (
            alpha.crop((1, 1, alpha.width - 1, alpha.height - 1)) if min(alpha.size) > 8 else alpha
        )
        if any(inside.histogram()[:255]):
            return alpha
    return picture.convert("L")
