"""The patterns behind a placeholder's emblem.

Each is one path, filled even-odd, that covers a square about the origin. It is given the size of
its repeat, and must still be itself in a thin strip through the middle.
"""

import math
from collections.abc import Callable

from make_print.model.shapes.geometry import Path, Rect, joined, polygon, rotation
from make_print.resources.placeholders.shapes import (
    disc,
    moved,
    petal,
    regular,
    ring_of,
    star,
    through,
)

SIDE = 600.0
_HALF = SIDE / 2
# Far enough to reach the corners, however a pattern is turned.
_FAR = 430.0


def _steps(step: float, reach: float = _HALF) -> range:
    count = math.ceil(reach / step + 0.5)
    return range(-count, count + 1)


def _tiled(motif: Path, across: float, down: float, stagger: float = 0.5) -> Path:
    spots = (
        ((column + row % 2 * stagger) * across, row * down)
        for row in _steps(down)
        for column in _steps(across)
    )
    box = motif.bounds
    shown = Rect(-_HALF - box.right, -_HALF - box.bottom, _HALF - box.left, _HALF - box.top)
    return joined(moved(motif, x, y) for x, y in spots if shown.holds(x, y))


def _stripes(degrees: float, share: float = 0.5) -> Callable[[float], Path]:
    def draw(step: float) -> Path:
        band = Rect(-step * share / 2, -_FAR, step * share / 2, _FAR).path
        bands = joined(moved(band, index * step, 0) for index in _steps(step, _FAR))
        return bands.transformed(rotation(degrees))

    return draw


def _rays(step: float) -> Path:
    count = 2 * round(620 / step)
    spread = _FAR * math.tan(math.pi / count / 2)
    return ring_of(polygon(0, 0, -spread, -_FAR, spread, -_FAR), count)


def _swirl(step: float) -> Path:
    count = round(900 / step)
    turn = rotation(180 / count)
    back = (*turn.point(200, -260), *turn.point(0, -190), 0, 0)
    blade = (0, 0, 0, -190, 200, -260, 440, -130, *turn.point(440, -130), *back)
    return ring_of(Path("MCLCZ", blade), count)


def _ripples(step: float) -> Path:
    return joined(disc(index * step * 0.42) for index in range(1, round(_FAR / step / 0.42) + 2))


def _lozenges(step: float) -> Path:
    return joined(regular(4, index * step * 0.6) for index in range(1, round(1000 / step) + 2))


def _checks(step: float) -> Path:
    return _tiled(Rect(0, 0, 0, 0).grown(step * 0.35).path, step * 1.4, step * 0.7)


def _harlequin(step: float) -> Path:
    across, down = step / 2, step * 0.8
    return _tiled(polygon(0, -down, across, 0, 0, down, -across, 0), step, 2 * down, 0)


def _triangles(step: float) -> Path:
    across, down = step * 0.55, step * 0.48
    return _tiled(polygon(0, -down, across, down, -across, down), 2 * across, 2 * down)


def _dots(step: float) -> Path:
    return _tiled(disc(step * 0.27), step * 1.1, step * 0.55 * math.sqrt(3))


def _honeycomb(step: float) -> Path:
    return _tiled(regular(6, step * 0.5), step, step * math.sqrt(3) / 2)


def _bricks(step: float) -> Path:
    brick = Rect(-step * 0.7, -step * 0.3, step * 0.7, step * 0.3).grown(-step * 0.05)
    return _tiled(brick.path, step * 1.4, step * 0.6)


def _sparks(step: float) -> Path:
    return _tiled(star(4, step * 0.42, step * 0.12), step * 1.3, step * 0.65)


def _scales(step: float) -> Path:
    r = step * 0.6
    rim = (-r, 0, -r, 1.33 * r, r, 1.33 * r, r, 0, 0.8 * r, 0.9 * r, -0.8 * r, 0.9 * r, -r, 0)
    return _tiled(Path("MCCZ", rim), 2 * r, r)


def _flowers(step: float) -> Path:
    flower = ring_of(petal(0, step * 1.06, step * 0.3), 4, 0.5)
    return _tiled(flower, step * 1.5, step * 1.5, 0)


def _zigzags(step: float) -> Path:
    edge = [(index * step * 0.6, index % 2 * step * 0.5) for index in _steps(step * 0.6)]
    band = through([*edge, *((x, y - step * 0.45) for x, y in reversed(edge))])
    return joined(moved(band, 0, index * step * 0.9) for index in _steps(step * 0.9))


def _waves(step: float) -> Path:
    length, rise, depth = step * 2, step * 0.75, step * 0.38
    starts = [index * length for index in _steps(length)]
    top: list[float] = [starts[0], 0]
    bottom: list[float] = [starts[-1] + length, depth]
    for x, back in zip(starts, reversed(starts), strict=True):
        top += (x + length * 0.4, -rise, x + length * 0.6, rise, x + length, 0)
        bottom += (back + length * 0.6, depth + rise, back + length * 0.4, depth - rise)
        bottom += (back, depth)
    curves = "C" * len(starts)
    band = Path(f"M{curves}L{curves}Z", (*top, *bottom))
    return joined(moved(band, 0, index * 2 * depth) for index in _steps(2 * depth))


def _chevrons(step: float) -> Path:
    band = polygon(0, 0, -210, -_HALF, step * 0.6 - 210, -_HALF, step * 0.6, 0)
    band = joined((band, Path(band.steps, _mirrored(band.points))))
    return joined(moved(band, index * step * 1.2 + 80, 0) for index in _steps(step * 1.2, _FAR))


def _mirrored(points: tuple[float, ...]) -> tuple[float, ...]:
    return tuple(-value if index % 2 else value for index, value in enumerate(points))


def _plaid(step: float) -> Path:
    return joined(_stripes(degrees, 0.22)(step * 1.1) for degrees in (45, -45))


def _quarters(step: float) -> Path:
    """Upright or as a saltire, as on a coat of arms."""
    return ring_of(Rect(0, 0, _FAR, _FAR).path, 2, 0.25 if step < 90 else 0.0)


def _halves(step: float) -> Path:
    """Parted by a slanting row of teeth."""
    teeth = [(index % 2 * step * 0.4, index * step * 0.4) for index in _steps(step * 0.4, _FAR)]
    half = through([*teeth, (2 * _FAR, _FAR), (2 * _FAR, -_FAR)])
    return half.transformed(rotation(62 if step < 90 else -74))


GROUNDS: tuple[Callable[[float], Path], ...] = (
    *(_stripes(0), _stripes(90, 0.4), _stripes(45), _stripes(-45, 0.25), _plaid, _chevrons),
    *(_rays, _swirl, _ripples, _lozenges, _quarters, _halves, _zigzags, _waves),
    *(_checks, _harlequin, _triangles, _dots, _honeycomb, _bricks, _sparks, _scales, _flowers),
)
