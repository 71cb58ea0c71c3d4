"""Measures picture files, and decodes them to upright sRGB pixels."""

import hashlib
import io
import warnings
from pathlib import Path

import PIL.Image
from PIL import ImageOps

from make_print.model.diagnostic import ContentError, Place
from make_print.model.frame import Frame, Picture
from make_print.model.image import Image

BITMAP_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".jfif",
    ".webp",
    ".tif",
    ".tiff",
    ".gif",
    ".bmp",
    ".avif",
)
PICTURE_SUFFIXES = (*BITMAP_SUFFIXES, ".svg")
MOST_PIXELS = 100_000_000
# Only these decoders ever see a game's files: Pillow would hand EPS to Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF")
_ORIENTATION = 0x0112


class DamagedPicture(ContentError):
    """A build can go on without the picture."""


def read_bitmap(path: Path, data: bytes) -> Frame:
    """A frame that shows the picture at 300 dpi."""
    try:
        with warnings.catch_warnings(action="ignore"):
            source = PIL.Image.open(io.BytesIO(data), formats=_FORMATS)
            width, height = source.size
            if width * height > MOST_PIXELS:
                raise PIL.Image.DecompressionBombError
            # Decoding now, as small as the format allows, finds a truncated file in time.
            source.draft(None, (1, 1))
            orientation = source.getexif().get(_ORIENTATION, 1)
            source.load()
    except PIL.Image.DecompressionBombError:
        message = f"this picture has more than the limit of {MOST_PIXELS:,} pixels"
        hint = "scale it down; 300 dpi is enough to print"
        raise ContentError(message, hint, Place(str(path))) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        hint = "open it in a picture editor and save it again as PNG or JPEG"
        message = f"`{path.name}` is damaged or is not a picture, so a placeholder stands in"
        raise DamagedPicture(message, hint) from None
    if orientation in (5, 6, 7, 8):
        width, height = height, width
    image = Image(hashlib.sha256(data).hexdigest(), width, height, str(path))
    return picture_frame(image, width * 72 / 300, height * 72 / 300)


def picture_frame(image: Image, width: float, height: float) -> Frame:
    return Frame(width, height, (Picture(image, width, height),))


def open_bitmap(image: Image) -> PIL.Image.Image:
    with warnings.catch_warnings(action="ignore"):
        return PIL.Image.open(io.BytesIO(Path(image.path).read_bytes()), formats=_FORMATS)


def is_plain_jpeg(source: PIL.Image.Image) -> bool:
    """Whether a PDF can hold the file just as it is."""
    return (
        source.format == "JPEG"
        and source.mode in ("RGB", "L")
        and source.getexif().get(_ORIENTATION, 1) == 1
        and b"sRGB" in (source.info.get("icc_profile") or b"sRGB")
    )


def pixels(source: PIL.Image.Image, size: tuple[int, int]) -> PIL.Image.Image:
    """The picture in mode RGB, L or RGBA."""
    source.draft(None, (max(size), max(size)))
    picture = ImageOps.exif_transpose(source)
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda value: value / 257).convert("L")
    picture = _in_srgb(picture)
    mode = "RGBA" if picture.has_transparency_data else "L" if picture.mode in "1L" else "RGB"
    return picture.convert(mode).resize(size, PIL.Image.Resampling.LANCZOS)


def _in_srgb(picture: PIL.Image.Image) -> PIL.Image.Image:
    profile = picture.info.get("icc_profile")
    if not profile or picture.mode not in ("RGB", "RGBA", "CMYK"):
        return picture
    from PIL import ImageCms

    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    try:
        converted = ImageCms.profileToProfile(
            picture, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
        )
    except ImageCms.PyCMSError:
        # Viewers ignore a broken profile too.
        return picture
    return converted or picture
