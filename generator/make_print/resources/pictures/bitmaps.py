"""Measures picture files, and decodes them to upright sRGB pixels."""

import hashlib
import io
import json
import threading
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import PIL.Image
from PIL import ImageOps

from make_print.model.diagnostic import ContentError, Diagnostic, Place, at
from make_print.model.frame import Frame, Picture
from make_print.model.image import Image
from make_print.model.pdf_page import pdf_named
from make_print.resources.pictures.bitmap_colours import guessed_white, in_srgb, is_recoloured
from make_print.resources.pictures.whole_bitmaps import is_plainly_whole
from make_print.resources.pictures.zipped import read_file
from make_print.resources.user_cache import kept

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
# Pictures to a designer, which must be exported before they can be printed. A PDF can be placed,
# but is no icon or card of a folder, and gives way to any other picture of its name.
UNREADABLE_SUFFIXES = (
    *(".psd", ".psb", ".xcf", ".kra", ".ora", ".pdn", ".clip", ".procreate", ".ase", ".aseprite"),
    *(".ai", ".eps", ".pdf", ".svgz", ".cdr", ".wmf", ".emf", ".odg", ".fig", ".sketch"),
    *(".af", ".afdesign", ".afphoto", ".heic", ".heif", ".jxl", ".jp2", ".jxr", ".apng"),
    *(".tga", ".dds", ".exr", ".hdr", ".ico", ".pcx", ".ppm", ".pgm", ".qoi", ".jpe"),
    *(".dng", ".raw", ".cr2", ".cr3", ".nef", ".arw"),
)
MOST_PIXELS = 100_000_000
# In bytes and in pixels: from here on, work on a picture is worth keeping between runs.
LARGE_FILE, LARGE_PICTURE = 200_000, 250_000
_RECOLOURED = b"recoloured"
# Python's filters for warnings are shared by all threads.
_FILTERS = threading.Lock()
# Only these decoders ever see a game's files: Pillow would hand EPS to Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF")
_ORIENTATION, _SIDEWAYS = 0x0112, (5, 6, 7, 8)
_LIBRARIES = ("jpg", "libjpeg_turbo", "libtiff", "littlecms2", "webp", "avif")
_SAVE_AGAIN = "open it in a picture editor and save it again as PNG or JPEG"
_SAVE_ONE = "save the picture that you mean as an ordinary PNG or JPEG"


class BitmapFacts(NamedTuple):
    format: str
    # When it is upright.
    size: tuple[int, int]
    is_recoloured: bool
    has_colour_profile: bool
    # Each finishes a sentence that starts with the picture's name.
    doubts: tuple[str, ...]


class _ChangedFile(Exception):
    """What is made of it must not be kept under the digest that it had."""


class DamagedPicture(ContentError):
    """A build can go on without the picture."""


def names_a_picture(name: str) -> bool:
    """Whether it ends as a picture's file name does, even that of one that cannot be read."""
    return name.lower().endswith(PICTURE_SUFFIXES + UNREADABLE_SUFFIXES) or bool(pdf_named(name))


def read_bitmap(path: Path, data: bytes, faults: list[Diagnostic] | None = None) -> Frame:
    """A frame that shows the picture at 300 dpi. What will not print as meant goes in `faults`."""
    digest = hashlib.sha256(data)
    with at(Place(str(path))):
        bitmap = _facts(data, digest.hexdigest(), path.name)
    if faults is not None:
        faults += (
            Diagnostic("warning", f"`{path.name}` {doubt}", Place(str(path)), _SAVE_ONE)
            for doubt in bitmap.doubts
        )
    # Print records from before such colours were understood must count the picture as changed.
    if bitmap.is_recoloured and not bitmap.has_colour_profile:
        digest.update(_RECOLOURED)
    image = Image(digest.hexdigest(), *bitmap.size, str(path))
    return picture_frame(image, image.width * 72 / 300, image.height * 72 / 300)


def _facts(data: bytes, digest: str, name: str) -> BitmapFacts:
    def written() -> bytes:
        if facts := inspect(data, is_hurried=len(data) >= LARGE_FILE):
            return json.dumps(facts).encode()
        message = f"`{name}` cannot be read: it is damaged, or of an unusual kind"
        raise DamagedPicture(f"{message}, so a placeholder stands in", _SAVE_AGAIN)

    found = _kept(("facts", digest), written) if len(data) >= LARGE_FILE else written()
    kind, size, is_changed, has_profile, doubts = json.loads(found)
    return BitmapFacts(kind, tuple(size), is_changed, has_profile, tuple(doubts))


def _kept(key: tuple[object, ...], make: Callable[[], bytes]) -> bytes:
    return kept((_libraries(), *key), make)


@cache
def _libraries() -> tuple[object, ...]:
    from PIL import features

    with _FILTERS, warnings.catch_warnings(action="ignore"):
        versions = [features.version(name) for name in _LIBRARIES]
    return (PIL.__version__, zlib.ZLIB_RUNTIME_VERSION, *versions)


def inspect(data: bytes, is_hurried: bool = False) -> BitmapFacts | None:
    """None if it cannot be decoded.

    A JPEG that is plainly whole is not decoded. In a hurry nor is such a PNG, and a profile's
    effect is not measured.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            source = decoder_for(data)
            size = source.size
            if size[0] * size[1] > MOST_PIXELS:
                raise PIL.Image.DecompressionBombError
            # Decoding now, as small as the format allows, finds a truncated file in time.
            source.draft(None, (1, 1))
            is_whole = (is_hurried or source.format == "JPEG") and is_plainly_whole(data)
            # A PNG's own way of reading this decodes it all.
            exif = PIL.Image.Image.getexif(source) if is_whole else source.getexif()
            # Pillow turns a TIFF upright by itself.
            is_turned = source.format != "TIFF" and exif.get(_ORIENTATION) in _SIDEWAYS
            if not is_whole:
                source.load()
            is_colour = source.mode in ("RGB", "RGBA", "CMYK")
            has_profile = is_colour and bool(source.info.get("icc_profile"))
            return BitmapFacts(
                source.format or "",
                size[::-1] if is_turned else size,
                not (is_hurried and has_profile) and is_recoloured(source),
                has_profile,
                tuple(_doubts(source)),
            )
    except PIL.Image.DecompressionBombError:
        message = f"this picture has more than the limit of {MOST_PIXELS:,} pixels"
        raise ContentError(message, "scale it down; 300 dpi is enough to print") from None
    except Exception:
        # Pillow's decoders raise a dozen kinds of error for a damaged file.
        return None


def _doubts(source: PIL.Image.Image) -> Iterator[str]:
    if white := guessed_white(source):
        yield f"does not say which of its values is white, so {white:g} is taken to be"
    # A camera's JPEG holds a preview as a second frame.
    if source.format != "MPO" and getattr(source, "is_animated", False):
        parts = "pages" if source.format == "TIFF" else "frames"
        yield f"has several {parts}, and only the first is printed"


def picture_frame(image: Image, width: float, height: float) -> Frame:
    return Frame(width, height, (Picture(image, width, height),))


def open_bitmap(image: Image) -> PIL.Image.Image:
    return decoder_for(read_file(Path(image.path)))


def made_from(
    image: Image, key: tuple[object, ...], make: Callable[[PIL.Image.Image, bytes], bytes]
) -> bytes:
    """What `make` gives for the opened file and its bytes. For a large picture, that is kept."""

    def made(data: bytes) -> bytes:
        return make(decoder_for(data), data)

    def made_if_unchanged() -> bytes:
        digest = hashlib.sha256(data := read_file(path))
        as_it_is = digest.hexdigest()
        digest.update(_RECOLOURED)
        if image.digest not in (as_it_is, digest.hexdigest()):
            raise _ChangedFile
        return made(data)

    path = Path(image.path)
    with _reading(path):
        if is_large(image):
            with suppress(_ChangedFile):
                return _kept((image.digest, *key), made_if_unchanged)
        return made(read_file(path))


def require_pixels(image: Image) -> None:
    """Raises what printing it would. A large PNG's checksums do not vouch for what they cover."""

    def decode(source: PIL.Image.Image, _: bytes) -> bytes:
        source.load()
        return b""

    with _reading(path := Path(image.path)):
        is_unproven = len(data := read_file(path)) >= LARGE_FILE and data.startswith(b"\x89PNG")
    if is_unproven:
        made_from(image, ("decodes",), decode)


def plain_jpeg_of(image: Image) -> tuple[PIL.Image.Image, bytes] | None:
    """The opened file and its bytes, if a PDF can hold it just as it is."""
    with _reading(path := Path(image.path)):
        source = decoder_for(data := read_file(path))
        return (source, data) if is_plain_jpeg(source) else None


def pixels_of(image: Image, size: tuple[int, int]) -> PIL.Image.Image:
    with _reading(Path(image.path)):
        return pixels(open_bitmap(image), size)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, SyntaxError):
        message = f"`{path.name}` cannot be read: it is damaged, or was changed just now"
        raise ContentError(message, f"try again, or {_SAVE_AGAIN}", Place(str(path))) from None


def is_large(image: Image) -> bool:
    return image.width * image.height >= LARGE_PICTURE


def decoder_for(data: bytes) -> PIL.Image.Image:
    with _FILTERS, warnings.catch_warnings(action="ignore"):
        return PIL.Image.open(io.BytesIO(data), formats=_FORMATS)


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
    return decoded(source, (max(size), max(size))).resize(size, PIL.Image.Resampling.LANCZOS)


def decoded(source: PIL.Image.Image, least: tuple[int, int]) -> PIL.Image.Image:
    """In one of those modes. A JPEG is decoded as small as it can be with `least` pixels."""
    is_turned = source.getexif().get(_ORIENTATION) in _SIDEWAYS
    source.draft(None, least[::-1] if is_turned else least)
    ImageOps.exif_transpose(source, in_place=True)
    return in_srgb(source)
