"""Stores a photograph for a press as a small CMYK JPEG that is still within the limit on ink."""

import io
import zlib

import PIL.Image
from PIL import ImageChops

_QUALITY = 90
# JPEG's errors stay within squares of this side.
_BLOCK = 8
# In 255ths of one ink: the room left for those errors at first, and for other decoders' rounding.
_HEADROOM, _ROUNDING = 12, 5
# What each try takes from each of cyan, magenta and yellow, in the squares that are still over.
_CUTS = (2, 3, 4, 6, 9, 14)
_BAND, _BANDS = 16, 24
# Lossless is kept unless it takes this many times the room.
_WORTH_LOSING = 3.0
# Pillow's own conversion rounds down, which would lighten every picture.
_TO_YCC = (0.299, 0.587, 0.114, 0, -0.168736, -0.331264, 0.5, 128, 0.5, -0.418688, -0.081312, 128)
_ADOBE = b"\xff\xee\x00\x0eAdobe"


def is_continuous_tone(picture: PIL.Image.Image, bands: int = _BANDS) -> bool:
    """Flat colour and lines pack well without loss, and are what JPEG would spoil."""
    width, height = picture.size
    step = max(height // bands, _BAND)
    tops = range(0, height, step)
    sample = PIL.Image.new("L" if picture.mode == "L" else "RGB", (width, _BAND * len(tops)))
    for number, top in enumerate(tops):
        sample.paste(picture.crop((0, top, width, top + _BAND)), (0, number * _BAND))
    return len(zlib.compress(sample.tobytes())) > _WORTH_LOSING * len(_saved(sample))


def is_ink_drawing(picture: PIL.Image.Image) -> bool:
    """Nearly all paper or ink, as a scanned drawing is. Its lines need all their pixels."""
    counts, total = picture.convert("L").histogram(), picture.width * picture.height
    return sum(counts[208:]) > 0.4 * total and sum(counts[64:208]) < 0.2 * total


def cmyk_jpeg(inks: PIL.Image.Image, limit: float) -> bytes | None:
    """Inverted, as Adobe's are. None if some of it would be over the limit once it is decoded."""
    most = int(limit * 255) - _ROUNDING
    inks = _less(inks, _excess(inks, most - _HEADROOM).point(lambda value: -(-value // 3)))
    for cut in _CUTS:
        data = _as_ycck(inks)
        excess = _excess(PIL.Image.open(io.BytesIO(data), formats=["JPEG"]), most)
        if not excess.getbbox():
            return data
        blocks = excess.point([0] + [255] * 255).reduce(_BLOCK).point([0] + [cut] * 255)
        size = (blocks.width * _BLOCK, blocks.height * _BLOCK)
        inks = _less(
            inks, blocks.resize(size, PIL.Image.Resampling.NEAREST).crop((0, 0, *inks.size))
        )
    return None


def _excess(inks: PIL.Image.Image, most: int) -> PIL.Image.Image:
    from PIL import ImageMath

    over: PIL.Image.Image = ImageMath.lambda_eval(
        lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"] - most,
        **dict(zip("cmyk", inks.split(), strict=True)),
    )
    return over.convert("L")


def _less(inks: PIL.Image.Image, cut: PIL.Image.Image) -> PIL.Image.Image:
    """Black is kept, so a shadow stays as dark."""
    none = PIL.Image.new("L", inks.size)
    return ImageChops.subtract(inks, PIL.Image.merge("CMYK", (cut, cut, cut, none)))


def _as_ycck(inks: PIL.Image.Image) -> bytes:
    """Three inks as a lightness and two hues take half the room, but Pillow writes only CMYK."""
    *colours, black = inks.split()
    parts = PIL.Image.merge("RGB", colours).convert("RGB", _TO_YCC).split()
    # Pillow inverts all four as it saves, which only black needs.
    data = bytearray(_saved(PIL.Image.merge("CMYK", (*map(ImageChops.invert, parts), black))))
    # The last byte of Adobe's marker says how the inks are held.
    data[data.index(_ADOBE) + 15] = 2
    return bytes(data)


def _saved(picture: PIL.Image.Image) -> bytes:
    picture.save(data := io.BytesIO(), "JPEG", quality=_QUALITY, subsampling=0, optimize=True)
    return data.getvalue()
