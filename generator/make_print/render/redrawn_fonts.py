"""Writes a font program from outlines: for made styles, and fonts that cannot be copied.

The format is CID-keyed CFF, as Adobe's Technical Notes 5176 and 5177 describe it.
"""

import struct
from collections.abc import Mapping, Sequence
from itertools import accumulate

from make_print.model.shapes.geometry import Matrix, joined
from make_print.model.writing.font import Letterform
from make_print.resources.fonts.open_fonts import OpenFont

# For each step of a path: its operator, and how many coordinates it takes.
_STEPS = {"M": (b"\x15", 2), "L": (b"\x05", 2), "C": (b"\x08", 6), "Z": (b"", 0)}
_END_OF_GLYPH = b"\x0e"
# Keys of a dictionary.
_CID_COUNT, _FD_ARRAY, _FD_SELECT = b"\x0c\x22", b"\x0c\x24", b"\x0c\x25"
_CHARSET, _CHAR_STRINGS, _PRIVATE, _NOMINAL_WIDTH = b"\x0f", b"\x11", b"\x12", b"\x15"
# The ROS entry, naming the font's two strings, in the short form that validators look for.
_ADOBE_IDENTITY = b"\xf8\x1b\xf8\x1c\x8b\x0c\x1e"
# In thousandths of an em. The step between any two points must fit in 16 bits.
_FURTHEST = 16000


def pieces_in(glyph: int | Letterform) -> tuple[tuple[int, int, int], ...]:
    return ((glyph, 0, 0),) if isinstance(glyph, int) else glyph.pieces


def redrawn_font(
    font: OpenFont, name: str, codes: Mapping[int, tuple[int | Letterform, float]]
) -> bytes:
    """`codes` gives each code's glyph, and its width in thousandths of an em."""
    glyphs: dict[int, tuple[int | Letterform, float]] = {0: (0, 0.0), **codes}
    count = len(glyphs)
    charset = struct.pack(f">B{count - 1}H", 0, *list(glyphs)[1:])
    selector = struct.pack(">BHHBH", 3, 1, 0, 0, count)
    outlines = _index([_char_string(font, *glyph) for glyph in glyphs.values()])
    private = _entry(_NOMINAL_WIDTH, 0)

    def opening(offsets: Sequence[int]) -> bytes:
        keys = (_CHARSET, _FD_SELECT, _CHAR_STRINGS, _FD_ARRAY)
        top = (
            _ADOBE_IDENTITY
            + _entry(_CID_COUNT, max(glyphs) + 1)
            + b"".join(map(_entry, keys, offsets))
        )
        indexes: tuple[list[bytes], ...] = ([name.encode()], [top], [b"Adobe", b"Identity"], [])
        return b"\1\0\4\4" + b"".join(map(_index, indexes))

    # Each offset takes five bytes, so the opening's length is known before they are.
    parts = (opening([0] * 4), charset, selector, outlines, private)
    *offsets, private_at, array_at = accumulate(map(len, parts))
    array = _index([_entry(_PRIVATE, len(private), private_at)])
    return b"".join((opening([*offsets, array_at]), *parts[1:], array))


def _char_string(font: OpenFont, glyph: int | Letterform, width: float) -> bytes:
    scale, pieces = 1000 / font.units, pieces_in(glyph)
    path = joined(font.outline(n).transformed(Matrix(scale, 0, 0, scale, *at)) for n, *at in pieces)
    points = [0, 0, *(round(_bounded(value)) for value in path.points)]
    moves = iter([after - before for before, after in zip(points, points[2:], strict=False)])
    parts = [struct.pack(">Bi", 255, round(_bounded(width) * 65536))]
    for step in path.steps:
        operator, count = _STEPS[step]
        parts += [*(struct.pack(">Bh", 28, next(moves)) for _ in range(count)), operator]
    return b"".join([*parts, _END_OF_GLYPH])


def _bounded(value: float) -> float:
    return min(_FURTHEST, max(-_FURTHEST, value))


def _entry(key: bytes, *values: int) -> bytes:
    return b"".join([struct.pack(">Bi", 29, value) for value in values]) + key


def _index(items: Sequence[bytes]) -> bytes:
    if not items:
        return b"\0\0"
    offsets = accumulate(map(len, items), initial=1)
    return struct.pack(f">HB{len(items) + 1}I", len(items), 4, *offsets) + b"".join(items)
