"""The plates that lie on a placeholder's ground, and the abstract motifs that they may bear."""

from collections.abc import Callable
from typing import NamedTuple

from make_print.model.shapes.geometry import Path, Rect, joined, polygon, rotation, rounded
from make_print.resources.placeholders.shapes import (
    disc,
    lobed,
    moved,
    petal,
    radial,
    regular,
    ring_of,
    star,
)


class Plate(NamedTuple):
    """An outline within 100 of the origin, and the radius that it leaves clear there."""

    outline: Path
    room: float


_SQUARE = Rect(-88, -88, 88, 88)
_SHIELD = (-84, -88, 0, -97, 84, -88, 84, 5, 84, 55, 45, 82, 0, 98, -45, 82, -84, 55, -84, 5)
_ARCH = (-82, 92, -82, -14, -82, -60, -46, -96, 0, -96, 46, -96, 82, -60, 82, -14, 82, 92)
# These have room for a pictogram.
BROAD_PLATES = (
    Plate(disc(96), 84),
    Plate(regular(6, 100), 77),
    Plate(regular(8, 101, 0.5), 83),
    Plate(rounded(_SQUARE, 26, 26), 86),
    Plate(rounded(_SQUARE.grown(3), 26, 26, "scoop"), 82),
    Plate(lobed(12, 88, 103, 0.36), 79),
    Plate(star(16, 100, 87), 78),
    Plate(Path("MLLLCCZ", _SHIELD), 75),
    Plate(Path("MLCCLZ", _ARCH), 78),
)
PLATES = (
    *BROAD_PLATES,
    Plate(regular(4, 100), 60),
    Plate(lobed(4, 70, 128, 0.34), 64),
    Plate(star(8, 100, 74), 65),
    Plate(lobed(6, 76, 115, 0.36), 68),
)
# Each motif is within 100 of the origin and is filled even-odd. It is given a number from 0 to 3.
Motif = Callable[[int], Path]


def _flower(form: int) -> Path:
    count, half = ((5, 40), (6, 34), (8, 24), (12, 15))[form]
    return joined((ring_of(petal(22, 100, half), count), disc(15)))


def _star(form: int) -> Path:
    points, inner = ((4, 28), (7, 48), (8, 40), (12, 62))[form]
    return joined((star(points, 100, inner), disc(inner * 0.5)))


def _target(form: int) -> Path:
    radii = ((90, 52), (90, 68, 36), (90, 74, 56, 40, 20), (90, 80, 58))[form]
    return joined(map(disc, radii))


def _nested(form: int) -> Path:
    sides = (3, 4, 5, 6)[form]
    return joined(regular(sides, radius) for radius in (100, 68, 38))


def _beads(form: int) -> Path:
    count, radius = ((3, 41), (4, 35), (6, 27), (9, 19))[form]
    ring = ring_of(disc(radius, 0, radius - 95), count)
    return joined((ring, disc(84 - 2 * radius))) if count > 4 else ring


def _links(form: int) -> Path:
    count = (2, 3, 4, 6)[form]
    return ring_of(disc(58, 0, -38), count, 0.5 if count == 2 else 0.0)


def _whirl(form: int) -> Path:
    count, fat = ((3, 1.0), (5, 0.75), (6, 0.6), (9, 0.4))[form]
    blade = (0, -10, -60 * fat, -36, -50 * fat, -92, 26, -93, -4, -72, 30 * fat, -40, 0, -10)
    return ring_of(Path("MCCZ", blade), count)


def _chevrons(form: int) -> Path:
    count = 2 + form // 2
    depth = 104 / (2 * count - 1)
    one = polygon(0, 0, 62, 46, 62, 46 + depth, 0, depth, -62, 46 + depth, -62, 46)
    stack = joined(moved(one, 0, 2 * depth * index - 82) for index in range(count))
    return stack.transformed(rotation(180 * (form % 2)))


def _tiles(form: int) -> Path:
    if form < 2:
        return ring_of(moved(regular(4, 44), 0, -54), 4, form / 2)
    spots = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if form == 3 or (x + y) % 2 == 0]
    tile = Rect(0, 0, 0, 0).grown(19 if form == 3 else 23).path
    return joined(moved(tile, 46 * x, 46 * y) for x, y in spots).transformed(rotation(45))


def _bars(form: int) -> Path:
    lengths = (52, 92, 52) if form < 2 else (36, 74, 94, 74, 36)
    step = 170 / len(lengths)
    bars = (
        moved(rounded(Rect(-step / 3, -half, step / 3, half), step / 3, step / 3), step * index, 0)
        for index, half in enumerate(lengths, -(len(lengths) // 2))
    )
    return joined(bars).transformed(rotation((0, 45, 0, 90)[form]))


def _wheel(form: int) -> Path:
    teeth = (6, 8, 10, 14)[form]
    rim = radial(4 * teeth, lambda index: 96 if index % 4 < 2 else 74, -0.5)
    return joined((rim, disc(48), regular(teeth // 2, 30)))


def _darts(form: int) -> Path:
    count, half = ((3, 58), (4, 42), (5, 36), (8, 21))[form]
    return ring_of(polygon(0, -10, half, -70, 0, -98 + half / 2, -half, -70), count, 0.5)


def _fan(form: int) -> Path:
    count = 3 + 2 * (form // 2)
    leaves = (
        petal(10, 160 - abs(index) * 72 / (count - 1), 100 / count).transformed(
            rotation(index * 84 / (count - 1))
        )
        for index in range(-(count // 2), count // 2 + 1)
    )
    return moved(joined(leaves), 0, 72).transformed(rotation(180 * (form % 2)))


MOTIFS: tuple[Motif, ...] = (
    *(_flower, _star, _target, _nested, _beads, _links, _whirl),
    *(_chevrons, _tiles, _bars, _wheel, _darts, _fan),
)
