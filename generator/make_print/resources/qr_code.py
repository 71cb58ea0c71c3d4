"""Draws a QR code as one shape."""

from functools import lru_cache
from itertools import groupby

from make_print.model.diagnostic import ContentError
from make_print.model.paints.colour import Colour
from make_print.model.shapes.geometry import Path, Rect, joined

# The standard asks for a clear margin this many modules wide.
QUIET = 4
# The kind of role by which its drawing is known in a finished frame.
KIND = "qr"
_LEAST_CONTRAST, _DARKEST_GROUND = 4.0, 0.35


def can_be_read(ink: Colour, ground: Colour) -> bool:
    contrast = (ground.luminance + 0.05) / (ink.luminance + 0.05)
    return contrast >= _LEAST_CONTRAST and ground.luminance >= _DARKEST_GROUND


@lru_cache(maxsize=16)
def dark_modules(words: str) -> tuple[Path, int]:
    """Those of the smallest code that holds the words, and its side with the margin, in modules."""
    import segno

    try:
        # Readers guess at any other encoding, and most often guess this one.
        rows = segno.make_qr(words, error="m", encoding="utf-8", eci=not words.isascii()).matrix
    except ValueError:
        message = f"{len(words):,} characters are too many for a QR code"
        raise ContentError(message, "put them on a web page, and give its address") from None
    runs = []
    for top, row in enumerate(rows, QUIET):
        left = QUIET
        for is_dark, run in groupby(row):
            right = left + len(list(run))
            runs += [Rect(left, top, right, top + 1).path] if is_dark else []
            left = right
    return joined(runs), len(rows) + 2 * QUIET
