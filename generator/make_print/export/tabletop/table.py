"""The things on the table: what each is called, and where it lies."""

import re
from typing import Any, NamedTuple
from urllib.parse import quote

from make_print.model.length import INCH, Size

# A poker card is about 3.06 of the table's units tall.
UNIT = 3.5 * INCH / 3.06
# The most pixels a side, and to an inch.
LARGEST, DPI = 4096, 300
# In units: what a row may take, what parts things, and the height from which they are dropped.
_ROW, _GAP, _DROP = 30.0, 0.5, 1.1
_TAG = re.compile(r"(?i)\[(/?(?:[biusc]|su[bp]|url(?:=[^\]]*)?)|-|(?:[\da-f]{2}){1,4})\]")

Saved = dict[str, Any]


class Thing(NamedTuple):
    """Lengths are in points, as it would be printed."""

    # Less its transform.
    saved: Saved
    # The room that it needs.
    size: Size
    scale: float = 1.0
    # In units. Copies of what has one lie in a pile, and those of anything else side by side.
    thickness: float = 0.0
    # How far its origin is above its foot.
    lift: float = 0.0
    is_flat: bool = True
    # About x, y and z, in degrees.
    turn: tuple[float, float, float] = (0.0, 180.0, 0.0)


def plain(words: str) -> str:
    """The game would take `[b]` or `[10]` for a style, and not show it."""
    return _TAG.sub(r"(\1)", words)


def named(kind: str, name: str, words: str = "") -> Saved:
    return {"Name": kind, "Nickname": plain(name), "Description": plain(words)}


def transform(thing: Thing, x: float = 0.0, y: float = _DROP, z: float = 0.0) -> dict[str, float]:
    scale = (thing.scale, 1.0 if thing.is_flat else thing.scale, thing.scale)
    parts = {"pos": (x, y, z), "rot": thing.turn, "scale": scale}
    return {
        part + axis: round(value, 3)
        for part, values in parts.items()
        for axis, value in zip("XYZ", values, strict=True)
    }


class Tabletop:
    def __init__(self, base_url: str) -> None:
        self._base = base_url.rstrip("/")
        self._piles: list[tuple[Thing, int]] = []

    def url(self, name: str, suffix: str = "png") -> str:
        return f"{self._base}/{quote(name)}.{suffix}"

    def put(self, thing: Thing, copies: int) -> None:
        self._piles += [(thing, copies)] if thing.thickness else [(thing, 1)] * copies

    def objects(self) -> list[Saved]:
        """In rows, about the middle of the table."""
        spots, x, z, depth, widest = [], 0.0, 0.0, 0.0, 0.0
        for thing, _ in self._piles:
            width, height = (side / UNIT + _GAP for side in thing.size)
            if x and x + width > _ROW:
                x, z, depth = 0.0, z + depth, 0.0
            spots.append((x + width / 2, z + height / 2))
            x, depth = x + width, max(depth, height)
            widest = max(widest, x)
        objects = []
        for (thing, copies), (across, down) in zip(self._piles, spots, strict=True):
            for copy in range(copies):
                y = _DROP + thing.lift / UNIT + copy * thing.thickness * 1.2
                place = transform(thing, across - widest / 2, y, (z + depth) / 2 - down)
                objects.append(thing.saved | {"Transform": place})
        return objects
