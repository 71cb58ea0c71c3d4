"""Sees that a PNG or a JPEG is whole, in a small part of the time that decoding it would take."""

import io
import re
import zlib

import PIL.Image

from make_print.model.lazy_pattern import lazy_pattern

_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8"
_START_OF_SCAN, _END = b"\xff\xda", b"\xff\xd9"
# Within a scan, this byte is otherwise followed only by zero, or by the number of a restart.
_MARKER = lazy_pattern(rb"\xff[^\x00\xd0-\xd7]")
_TEXTS = (b"tEXt", b"zTXt", b"iTXt")


def is_plainly_whole(data: bytes) -> bool:
    """If not, only decoding it will tell."""
    if data.startswith(_PNG):
        return _is_whole_png(memoryview(data))
    return data.startswith(_JPEG) and _is_whole_jpeg(data)


def _is_whole_png(data: memoryview) -> bool:
    """Every checksum is right, and nothing after the pixels says how to show them."""
    at, has_pixels = len(_PNG), False
    while at < len(data):
        end = at + 8 + int.from_bytes(data[at : at + 4])
        kind, body = bytes(data[at + 4 : at + 8]), data[at + 8 : end]
        if zlib.crc32(data[at + 4 : end]).to_bytes(4) != data[end : end + 4]:
            return False
        if kind == b"IEND":
            return has_pixels
        is_remark = kind in _TEXTS and not re.search(rb"(?i)exif|xmp", body[:80])
        if has_pixels and not (kind in (b"IDAT", b"tIME") or is_remark):
            return False
        at, has_pixels = end + 4, has_pixels or kind == b"IDAT"
    return False


def _is_whole_jpeg(data: bytes) -> bool:
    """It has one scan, which runs to the closing marker, and the decoder accepts its tables."""
    at, marker = len(_JPEG), b""
    while marker != _START_OF_SCAN:
        if not _MARKER.fullmatch(marker := data[at : at + 2]):
            return False
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
    if not (after := _MARKER.search(data, at)) or after[0] != _END:
        return False
    try:
        # The decoder makes up a scan that is empty, at little cost.
        blank = PIL.Image.open(io.BytesIO(data[:at] + _END), formats=["JPEG"])
        blank.draft("L", (1, 1))
        blank.load()
    except (OSError, SyntaxError, ValueError):
        return False
    return True
