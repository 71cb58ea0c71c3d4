"""Stores each picture once, with no more pixels than its largest use can print."""

import io
import math
from functools import lru_cache
from pathlib import Path
from typing import Any

import PIL.Image
from PIL import ImageChops, ImageFilter

from make_print.model.diagnostic import Place, at
from make_print.model.image import Image
from make_print.render.bare_jpeg import bare_jpeg
from make_print.render.cmyk import Separation
from make_print.render.pdf_file import PdfFile, Reference
from make_print.render.press_jpeg import cmyk_jpeg, is_continuous_tone, is_ink_drawing
from make_print.resources import bitmaps
from make_print.resources.corners import with_corners_filled
from make_print.resources.opacity import as_mask
from make_print.resources.repeats import repeated
from make_print.resources.tints import tinted_pixels
from make_print.resources.zipped import read_file

# A picture is left alone up to the first figure, and past it is scaled down to the second.
_MOST_DPI, _SCALED_DPI = 600, 400
_MOST_PRESS_DPI, _PRESS_DPI = 340, 300
_SVG_DPI, _MOST_SVG_PIXELS = 600, 5000
# In square points: a shadow no larger than a card is worth keeping.
_SMALL_SHADOW = 60_000
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}


def embed_picture(
    file: PdfFile,
    image: Image,
    printed: tuple[float, float],
    reference: Reference,
    cmyk: Separation | None,
) -> None:
    """`printed` is its greatest width and height on the page, in points."""
    if image.cast:
        is_small = printed[0] * printed[1] < _SMALL_SHADOW
        _embed(
            file, (_shadow if is_small else _shadow.__wrapped__)(image, printed), False, reference
        )
        return
    printed = (printed[0] / image.repeats[0], printed[1] / image.repeats[1])
    if image.svg:
        picture, lossy = svg_pixels(image, printed), False
    elif image.page:
        from make_print.resources.pdf_pages import printed_page

        picture = printed_page(image, printed)
        lossy = not cmyk and is_continuous_tone(picture)
    else:
        source = bitmaps.open_bitmap(image)
        dpi = 72 / max(printed[0] / image.width, printed[1] / image.height, 1e-9)
        is_changed = image.ink or image.tint or cmyk or image.repeats != (1, 1)
        is_kept = dpi <= _MOST_DPI and bitmaps.is_plain_jpeg(source) and not is_changed
        if is_kept and not (image.fill_corners and with_corners_filled(source, image.fill_corners)):
            entries = {**_entries(source), "Filter": "/DCTDecode"}
            file.add_stream(entries, bare_jpeg(read_file(Path(image.path))), reference)
            return
        scale = _SCALED_DPI / dpi if dpi > _MOST_DPI else 1.0
        size = (math.ceil(image.width * scale), math.ceil(image.height * scale))
        picture, lossy = bitmaps.pixels(source, size), source.format in ("JPEG", "MPO")
    picture = picture if image.repeats == (1, 1) else repeated(picture, *image.repeats)
    if image.fill_corners:
        picture = with_corners_filled(picture, image.fill_corners) or picture
    picture = tinted_pixels(picture, image.tint) if image.tint else picture
    if image.ink:
        picture = as_mask(picture) if image.ink == "mask" else _in_grey(picture, image.ink)
    if cmyk:
        has_type = bool(image.page and image.page.has_text)
        _embed_for_press(file, picture, printed[0] * image.repeats[0], has_type, reference, cmyk)
    else:
        _embed(file, picture, lossy, reference)


def _embed_for_press(
    file: PdfFile,
    picture: PIL.Image.Image,
    width: float,
    has_type: bool,
    reference: Reference,
    cmyk: Separation,
) -> None:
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
        entries = {**_entries(inks), "Filter": "/DCTDecode", "Decode": [1, 0] * 4}
        file.add_stream(entries, data, reference)
    else:
        _embed(file, inks, is_lossy and inks.mode == "L", reference)


@lru_cache(maxsize=64)
def _shadow(image: Image, printed: tuple[float, float]) -> PIL.Image.Image:
    """For a press, each card is drawn from files of its own, which have many shadows in common."""
    # It is drawn by way of a PDF of its own.
    from make_print.render.shadow_pixels import shadow_pixels

    assert image.cast
    return shadow_pixels(image.cast, printed, image.ink)


def svg_pixels(image: Image, printed: tuple[float, float]) -> PIL.Image.Image:
    from make_print.resources.svg_raster import rasterise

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


def _embed(file: PdfFile, picture: PIL.Image.Image, lossy: bool, reference: Reference) -> None:
    mask = None
    if picture.mode in ("RGBA", "LA"):
        alpha, picture = picture.getchannel("A"), picture.convert(picture.mode[:-1])
        if alpha.getextrema()[0] != 255:
            mask = file.add_stream(_entries(alpha), alpha.tobytes())
    entries = {**_entries(picture), "SMask": mask}
    if lossy:
        data = io.BytesIO()
        picture.save(data, "JPEG", quality=92, subsampling=0)
        file.add_stream({**entries, "Filter": "/DCTDecode"}, bare_jpeg(data.getvalue()), reference)
    else:
        file.add_stream(entries, picture.tobytes(), reference)


def _entries(picture: PIL.Image.Image) -> dict[str, Any]:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": picture.width,
        "Height": picture.height,
        "BitsPerComponent": 8,
        "ColorSpace": _SPACES[picture.mode],
    }
