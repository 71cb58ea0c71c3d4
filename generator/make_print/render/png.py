"""Writes a picture as a PNG file, in well under half of Pillow's time and at much the same size.

Pillow tries every filter on every row, and searches a painting's grain for repeats that it does not
have. Here a few rows choose the filter and the search for the whole band that they lie in.
ISA-L packs grain about as tightly as zlib, several times as fast, but not lettering or even fades.
"""

import struct
import zlib
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from isal import isal_zlib
from PIL.Image import Image, blend, frombuffer
from PIL.ImageChops import subtract_modulo

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOUR_TYPES = {"RGB": 2, "RGBX": 2, "RGBA": 6}
_INCHES_IN_A_METRE = 1 / 0.0254
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_BAND_ROWS, _TRIAL_ROWS = 128, 4
# Blank rows shrink by more than the first, and grainy ones by less than the second.
_BLANK_RATIO, _GRAIN_RATIO = 50, 6
# PNG's numbers for its filters: what is taken from each pixel before it is compressed.
_NOTHING, _LEFT, _ABOVE, _AVERAGE = range(4)


class _PixelBand:
    """Some rows as bytes, with their neighbours. Beyond the edge is zero, to Pillow as to PNG."""

    def __init__(self, picture: Image, top: int) -> None:
        self.height = min(_BAND_ROWS, picture.height - top)
        mode = picture.mode.removesuffix("X")
        self._channels = len(mode)
        self._stride = (picture.width + 1) * self._channels
        box = (-1, top - 1, picture.width, top + self.height + 1)
        self._data = memoryview(picture.crop(box).tobytes("raw", mode))

    def filtered(self, number: int, step: int = 1) -> bytes:
        """One row in every `step`, each after the number of its filter."""
        size = (self._stride - self._channels + 1, self.height // step)

        def view(back: int) -> Image:
            # It copies nothing, and starts a byte early to leave room for the number.
            data: Any = self._data[self._stride + self._channels - 1 - back :]
            return frombuffer("L", size, data, "raw", "L", self._stride * step, 1)

        rows, left, above = view(0), self._channels, self._stride
        if number == _AVERAGE:
            rows = subtract_modulo(rows, blend(view(left), view(above), 0.5))
        elif number != _NOTHING:
            rows = subtract_modulo(rows, view(left if number == _LEFT else above))
        rows.paste(number, (0, 0, 1, rows.height))
        return rows.tobytes()


class _Coding(NamedTuple):
    filter: int
    level: int
    library: Any = zlib

    def deflated(self, rows: bytes) -> bytes:
        """Blocks that end on a whole byte, so that another band's can follow."""
        stream = self.library.compressobj(self.level, wbits=-zlib.MAX_WBITS)
        return b"".join((stream.compress(rows), stream.flush(zlib.Z_SYNC_FLUSH)))


_STORED = _Coding(_NOTHING, 0)
_LETTERING, _FADE, _DRAWING = (_Coding(each, 3) for each in (_NOTHING, _LEFT, _ABOVE))
_WASH, _PAINTING = (_Coding(each, 2, isal_zlib) for each in (_ABOVE, _AVERAGE))


def encoded(picture: Image, dpi: float = 0.0, is_compressed: bool = True) -> bytes:
    """Of an RGB, RGBX or RGBA picture. One that is shown once, here, needs no compression."""
    header = struct.pack(">IIBBxxx", *picture.size, 8, _COLOUR_TYPES[picture.mode])
    parts = [_SIGNATURE, *_chunk(b"IHDR", header)]
    if dpi:
        in_a_metre = round(dpi * _INCHES_IN_A_METRE)
        parts += _chunk(b"pHYs", struct.pack(">IIB", in_a_metre, in_a_metre, 1))
    for data in _stream(picture, is_compressed):
        parts += _chunk(b"IDAT", data)
    return b"".join((*parts, *_chunk(b"IEND", b"")))


def _stream(picture: Image, is_compressed: bool) -> Iterator[bytes]:
    yield _ZLIB_HEADER
    checksum = isal_zlib.adler32(b"")
    for top in range(0, picture.height, _BAND_ROWS):
        band = _PixelBand(picture, top)
        coding = _best_coding(band) if is_compressed else _STORED
        rows = band.filtered(coding.filter)
        checksum = isal_zlib.adler32(rows, checksum)
        yield coding.deflated(rows)
    yield _LAST_BLOCK + checksum.to_bytes(4)


def _best_coding(band: _PixelBand) -> _Coding:
    @cache
    def sample(number: int) -> bytes:
        return band.filtered(number, max(band.height // _TRIAL_ROWS, 1))

    @cache
    def length(coding: _Coding) -> int:
        rows = sample(coding.filter)
        # Blank rows say nothing of those between them, so they leave the choice to the first.
        return max(len(coding.deflated(rows)), len(rows) // _BLANK_RATIO)

    # zlib is slow to search grain, so it is not even tried on a painting.
    if length(_WASH) > len(sample(_ABOVE)) // _GRAIN_RATIO:
        is_painted = length(_PAINTING) < length(_WASH)
        return _PAINTING if is_painted else min(_LETTERING, _FADE, _WASH, key=length)
    return min(_LETTERING, _FADE, _DRAWING, _PAINTING, key=length)


def _chunk(kind: bytes, data: bytes) -> tuple[bytes, ...]:
    checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return len(data).to_bytes(4), kind, data, checksum.to_bytes(4)
