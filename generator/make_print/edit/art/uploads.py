"""Tells what kind of picture was dropped, and refuses one that would not print."""

import re
from pathlib import Path
from typing import NamedTuple

from make_print.load.game import Game
from make_print.model.diagnostic import ContentError, Place
from make_print.model.paints.colour import BLACK
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES, UNREADABLE_SUFFIXES, inspect
from make_print.resources.svg.reader import SvgDocument

# The first of each is the one that a new file gets.
_SUFFIXES = {
    "JPEG": (".jpg", ".jpeg", ".jfif"),
    "MPO": (".jpg", ".jpeg", ".jfif"),
    "TIFF": (".tif", ".tiff"),
}
_HEIC = re.compile(rb"(?s)....ftyp(?:hei[cxms]|hev[cx]|m[is]f1)")
_EXPORT = "export it as PNG or JPEG, and drop that"


class DroppedPicture(NamedTuple):
    data: bytes
    suffixes: tuple[str, ...]
    # Each is a sentence about what will not print as meant.
    doubts: tuple[str, ...]


def vetted(name: str, data: bytes, game: Game) -> DroppedPicture:
    """Only its contents count, whatever it is called."""
    if facts := inspect(data):
        suffixes = _SUFFIXES.get(facts.format, (f".{facts.format.lower()}",))
        return DroppedPicture(data, suffixes, tuple(f"`{name}` {each}" for each in facts.doubts))
    start = data[:65536].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if start.startswith(b"<") and re.search(rb"<(?:\w+:)?svg\b", start):
        return DroppedPicture(data, (".svg",), _svg_doubts(name, data, game))
    if _HEIC.match(data):
        raise ContentError(f"`{name}` is a HEIC photo, which cannot be printed as it is", _EXPORT)
    suffix = Path(name).suffix.lower()
    if suffix in UNREADABLE_SUFFIXES:
        raise ContentError(f"`{name}` is a kind of picture that cannot be dropped here", _EXPORT)
    if suffix in PICTURE_SUFFIXES:
        hint = "open it in a picture editor, and save it again as PNG or JPEG"
        raise ContentError(f"`{name}` is damaged, or is not the picture that it claims to be", hint)
    raise ContentError(f"`{name}` is not a picture", "use a PNG, JPEG, WebP or SVG file")


def _svg_doubts(name: str, data: bytes, game: Game) -> tuple[str, ...]:
    def linked(href: str) -> bytes:
        message = f"it links to `{href[:80]}`, which does not come with it"
        raise ContentError(message, "embed what it links to, or export it as PNG")

    try:
        drawing = SvgDocument(data, Place(name), linked, game.fonts)
        _, faults = drawing.frame(game.theme.colours, BLACK)
    except ContentError as error:
        message = f"`{name}` cannot be printed: {error.message}"
        raise ContentError(message, error.hint or _EXPORT) from None
    if error_found := next((each for each in faults if each.severity == "error"), None):
        message = f"`{name}` cannot be printed: {error_found.message}"
        raise ContentError(message, "embed what it links to, or export it as PNG")
    return tuple(f"in `{name}`, {each.message}" for each in faults if each.severity == "warning")
