"""Stores each picture once, with no more pixels than its largest use can print."""

import math
import os
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

import PIL.Image
from PIL import ImageChops, ImageFilter

from make_print.model.diagnostic import Place, at
from make_print.model.document import Compression
from make_print.model.image import Image
from make_print.render.bare_jpeg import bare_jpeg
from make_print.render.cmyk import Separation
from make_print.render.packed_pictures import Packed, packed
from make_print.render.paintings import has_hard_lines, is_painting
from make_print.render.pdf_file import PdfFile, Reference
from make_print.render.press_jpeg import cmyk_jpeg, is_continuous_tone, is_ink_drawing
from make_print.resources.pictures import bitmaps
from make_print.resources.pictures.clear_pixels import with_colours_spread
from make_print.resources.pictures.corners import with_corners_filled
from make_print.resources.pictures.opacity import as_mask
from make_print.resources.pictures.repeats import repeated
from make_print.resources.pictures.tints import tinted_pixels

Done = TypeVar("Done")
# A picture is left alone up to the first figure, and past it is scaled down to the second.
_MOST_DPI, _SCALED_DPI = 600, 400
# A JPEG's decoder may reduce it to nearly that. Scaling again would cost time and sharpness.
_NEAR_ENOUGH = 1.25
_MOST_PRESS_DPI, _PRESS_DPI = 340, 300
# A coarser painting would show JPEG's squares.
_LEAST_JPEG_DPI = 150
_SVG_DPI, _MOST_SVG_PIXELS = 600, 5000
# In square points: a shadow no larger than a card is worth keeping.
_SMALL_SHADOW = 60_000
# Threads hold no more pixels than this between them, unless one picture has more.
_MOST_THREADS, _MOST_AT_ONCE = 8, 100_000_000


class PictureUse(NamedTuple):
    image: Image
    # Its greatest width and height on the page, in points.
    printed: tuple[float, float]
    reference: Reference


def embed_pictures(
    file: PdfFile, uses: Sequence[PictureUse], compression: Compression, cmyk: Separation | None
) -> None:
    ready = {} if cmyk else _large_bitmaps(uses, compression)
    for image, printed, reference in uses:
        (ready.get(image) or _prepared(image, printed, compression, cmyk)).embed(file, reference)


def _large_bitmaps(uses: Sequence[PictureUse], compression: Compression) -> dict[Image, Packed]:
    """On all cores. Other pictures are drawn with caches that are not safe across threads."""
    large = {
        image: printed
        for image, printed, _ in uses
        if bitmaps.is_large(image) and not (image.svg or image.page)
    }
    ready = {image: own for image in large if (own := _untouched(image, large[image]))}
    rest = [image for image in large if image not in ready]
    made = on_threads(lambda image: _prepared(image, large[image], compression, None), rest)
    return ready | dict(zip(rest, made, strict=True))


def _untouched(image: Image, printed: tuple[float, float]) -> Packed | None:
    """A JPEG that needs no work is not worth a thread, or a place in the cache."""
    is_named = image.path.lower().endswith((".jpg", ".jpeg"))
    if not is_named or image.fill_corners or not _is_whole(image, _dpi(image, printed)):
        return None
    found = bitmaps.plain_jpeg_of(image)
    return found and _as_it_is(*found)


def on_threads(work: Callable[[Image], Done], images: Sequence[Image]) -> list[Done]:
    """`work` for each bitmap, on all cores."""
    if len(images) < 2:
        return [*map(work, images)]
    from concurrent.futures import ThreadPoolExecutor

    fitting = _MOST_AT_ONCE // max(image.width * image.height for image in images)
    with ThreadPoolExecutor(max(min(os.cpu_count() or 1, _MOST_THREADS, fitting), 1)) as pool:
        return [*pool.map(work, images)]


def _prepared(
    image: Image, printed: tuple[float, float], compression: Compression, cmyk: Separation | None
) -> Packed:
    if image.cast:
        is_small = printed[0] * printed[1] < _SMALL_SHADOW
        return packed((_shadow if is_small else _shadow.__wrapped__)(image, printed), False)
    tile = (printed[0] / image.repeats[0], printed[1] / image.repeats[1])
    if image.svg:
        picture, is_lossy = svg_pixels(image, tile), False
    elif image.page:
        from make_print.resources.pictures.pdf_pages import printed_page

        picture = printed_page(image, tile)
        is_lossy = not cmyk and compression != "lossless" and is_continuous_tone(picture)
    elif cmyk:
        size = _stored_size(image, _dpi(image, tile))
        picture, is_lossy = bitmaps.pixels_of(image, size), False
    else:
        return _bitmap(image, _dpi(image, tile), compression)
    picture = _with_effects(picture, image)
    if cmyk:
        return _for_press(picture, printed[0], bool(image.page and image.page.has_text), cmyk)
    return packed(picture, is_lossy)


def _dpi(image: Image, printed: tuple[float, float]) -> float:
    return 72 / max(printed[0] / image.width, printed[1] / image.height, 1e-9)


def _stored_size(image: Image, dpi: float) -> tuple[int, int]:
    scale = _SCALED_DPI / dpi if dpi > _MOST_DPI else 1.0
    return math.ceil(image.width * scale), math.ceil(image.height * scale)


def _is_whole(image: Image, dpi: float) -> bool:
    return dpi <= _MOST_DPI and not (image.ink or image.tint or image.repeats != (1, 1))


def _as_it_is(jpeg: PIL.Image.Image, data: bytes) -> Packed:
    return Packed(jpeg.size, jpeg.mode, True, bare_jpeg(data))


def _bitmap(image: Image, dpi: float, compression: Compression) -> Packed:
    size, is_compact = _stored_size(image, dpi), compression == "compact"
    is_whole = _is_whole(image, dpi)
    may_lose = is_compact and dpi >= _LEAST_JPEG_DPI and image.ink != "mask"

    def make(source: PIL.Image.Image, data: bytes) -> bytes:
        is_kept = is_whole and bitmaps.is_plain_jpeg(source)
        if is_kept and not (image.fill_corners and with_corners_filled(source, image.fill_corners)):
            return _as_it_is(source, data).as_bytes()
        is_lossy = compression != "lossless" and source.format in ("JPEG", "MPO")
        # With pixels to spare, scaling is a shade sharper.
        whole = bitmaps.decoded(source, size if is_compact else (max(size), max(size)))
        is_near = is_compact and whole.width <= size[0] * _NEAR_ENOUGH
        scaled = whole if is_near else whole.resize(size, PIL.Image.Resampling.LANCZOS)
        picture = _with_effects(scaled, image)
        if may_lose and not is_lossy and not has_hard_lines(whole, size):
            # A JPEG would smear whatever colour the clear pixels have into the rest.
            spread = with_colours_spread(picture) if "A" in picture.mode else picture
            if is_painting(spread):
                picture, is_lossy = spread, True
        return packed(picture, is_lossy).as_bytes()

    effects = (image.ink, image.tint, image.repeats, image.fill_corners)
    key = ("packed", size, compression, is_whole, may_lose, *effects)
    return Packed.from_bytes(bitmaps.made_from(image, key, make))


def _with_effects(picture: PIL.Image.Image, image: Image) -> PIL.Image.Image:
    picture = picture if image.repeats == (1, 1) else repeated(picture, *image.repeats)
    if image.fill_corners:
        picture = with_corners_filled(picture, image.fill_corners) or picture
    picture = tinted_pixels(picture, image.tint) if image.tint else picture
    if image.ink:
        picture = as_mask(picture) if image.ink == "mask" else _in_grey(picture, image.ink)
    return picture


def _for_press(picture: PIL.Image.Image, width: float, has_type: bool, cmyk: Separation) -> Packed:
    """A photograph keeps no more pixels than a press can screen, and becomes a JPEG."""
    if picture.mode in ("RGBA", "LA"):
        # Anything that can be seen through has been flattened, but for a speck or a soft rim.
        paper = PIL.Image.new(picture.mode[:-1], picture.size, "white")
        picture = PIL.Image.composite(picture.convert(paper.mode), paper, picture.getchannel("A"))
    is_lossy = is_continuous_tone(picture)
    dpi = picture.width * 72 / max(width, 1e-9)
    if is_lossy and dpi > _MOST_PRESS_DPI and not is_ink_drawing(picture):
        across, down = (math.ceil(side * _PRESS_DPI / dpi) for side in picture.size)
        picture = picture.resize((across, down), PIL.Image.Resampling.LANCZOS)
    # Greys of another ink would show as specks in a photograph.
    inks = cmyk.separated(picture, has_type and not is_lossy)
    if is_lossy and inks.mode == "CMYK" and (data := cmyk_jpeg(inks, cmyk.limit)):
        return Packed(inks.size, inks.mode, True, data)
    return packed(inks, is_lossy and inks.mode == "L")


@lru_cache(maxsize=64)
def _shadow(image: Image, printed: tuple[float, float]) -> PIL.Image.Image:
    """For a press, each card is drawn from files of its own, which have many shadows in common."""
    # It is drawn by way of a PDF of its own.
    from make_print.render.shadow_pixels import shadow_pixels

    assert image.cast
    return shadow_pixels(image.cast, printed, image.ink)


def svg_pixels(image: Image, printed: tuple[float, float]) -> PIL.Image.Image:
    from make_print.resources.svg.raster import rasterise

    scale = min(_SVG_DPI / 72, _MOST_SVG_PIXELS / max(*printed, 1.0))
    size = (max(round(printed[0] * scale), 1), max(round(printed[1] * scale), 1))
    with at(Place(image.path, image.line)):
        return rasterise(image.svg, size, image.fonts)


def _in_grey(picture: PIL.Image.Image, ink: str) -> PIL.Image.Image:
    """With low ink, a pale wash with its edges drawn in."""
    grey = picture.convert("L")
    if ink == "low":
        soft = grey.filter(ImageFilter.GaussianBlur(max(grey.size) / 250))
        edges = ImageChops.subtract(soft, grey, scale=0.3)
        grey = ImageChops.subtract(grey.point(lambda value: 255 - (255 - value) // 8), edges)
    return (
        PIL.Image.merge("LA", (grey, picture.getchannel("A"))) if picture.mode == "RGBA" else grey
    )
