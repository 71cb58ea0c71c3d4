"""How pieces of one size repeat: in rows and columns, in a honeycomb, or head to toe."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from make_print.model.length import LONGEST, TOLERANCE, Size
from make_print.model.paper.sheet_layout import Pair
from make_print.model.shapes.geometry import Matrix, Rect, around
from make_print.model.shapes.outlines import regular

_TRANSPOSED = Matrix(0.0, 1.0, 1.0, 0.0)


class Spot(NamedTuple):
    """Where one piece lies."""

    # The box round its cut.
    cell: Rect
    # Degrees clockwise.
    turn: int = 0
    # How far its bleed may reach, if its neighbours are too near for all of it.
    reach: Rect | None = None

    def moved(self, matrix: Matrix) -> "Spot":
        return Spot(matrix.bounds(self.cell), self.turn, self.reach and matrix.bounds(self.reach))


def moved(spots: Iterable[Spot], x: float, y: float) -> tuple[Spot, ...]:
    shift = Matrix(x=x, y=y)
    return tuple(spot.moved(shift) for spot in spots)


def fitting(room: float, pitch: float) -> int:
    return max(int((room + TOLERANCE) / pitch), 0)


def can_nest(shape: str) -> bool:
    return shape == "hex" or bool((figure := regular(shape)) and figure.sides in (3, 6))


class Pattern(NamedTuple):
    size: Size
    bleed: float
    # Their shape, if they nest.
    nested: str = ""
    # From cut to cut. Without it, there is just room for the bleed.
    gap: Pair | None = None
    # The most that there may be, or 0.
    columns: int = 0
    rows: int = 0

    def inked(self, spots: Iterable[Spot]) -> Rect:
        return around(spot.cell for spot in spots).grown(self.bleed)

    def spots(self, room: Size, is_turned: bool = False) -> tuple[Spot, ...]:
        """All that fit with their bleed, row by row from the top left corner of `room`."""
        if is_turned:
            return self._turned(room)
        inner, figure = room.inset(self.bleed), self.nested and regular(self.nested)
        if not inner.holds(self.size):
            return ()
        if not self.nested:
            spots = self._in_rows(inner)
        elif figure and figure.sides == 3:
            spots = self._head_to_toe(inner, figure.is_pointy)
        elif self.size.width >= self.size.height:
            spots = self._honeycomb(inner)
        else:
            flat = self._replace(size=self.size.turned, columns=self.rows, rows=self.columns)
            spots = sorted((s.moved(_TRANSPOSED) for s in flat._honeycomb(inner.turned)), key=_read)
        return moved(spots, self.bleed, self.bleed)

    def _turned(self, room: Size) -> tuple[Spot, ...]:
        if not (spots := self.spots(room.turned)):
            return ()
        quarter = Matrix(0.0, 1.0, -1.0, 0.0, self.inked(spots).bottom)
        turned = (spot.moved(quarter)._replace(turn=spot.turn + 90) for spot in spots)
        return tuple(sorted(turned, key=_read))

    @property
    def _gap(self) -> Pair:
        return self.gap or (2 * self.bleed, 2 * self.bleed)

    def _starts(self, room: float, pitch: float, axis: int) -> list[float]:
        """Where each can start, along one axis."""
        count = fitting(room - self.size[axis] + pitch, pitch)
        return [n * pitch for n in range(min(count, (self.columns, self.rows)[axis] or count))]

    def _cell(self, x: float, y: float) -> Rect:
        return Rect(x, y, x + self.size.width, y + self.size.height)

    def _in_rows(self, room: Size) -> list[Spot]:
        xs, ys = (self._starts(room[n], self.size[n] + self._gap[n], n) for n in (0, 1))
        cells = [self._cell(x, y) for y in ys for x in xs]
        if not self.gap:
            return list(map(Spot, cells))
        (across, down), last = (gap / 2 for gap in self.gap), cells[-1]

        def reach(cell: Rect) -> Rect:
            """Half way to each neighbour."""
            return Rect(
                cell.left - (across if cell.left else LONGEST),
                cell.top - (down if cell.top else LONGEST),
                cell.right + (across if cell.right < last.right else LONGEST),
                cell.bottom + (down if cell.bottom < last.bottom else LONGEST),
            )

        return [Spot(cell, 0, reach(cell)) for cell in cells]

    def _honeycomb(self, room: Size) -> list[Spot]:
        """For flat tops. Every other column lies half a piece lower."""
        (width, height), gap = self.size, self._gap[0]
        down = height + gap
        # What leaves that gap between the slanting sides too.
        across = width + (2 * gap * math.hypot(width / 4, height / 2) - width * down / 4) / height
        xs, ys = self._starts(room.width, across, 0), self._starts(room.height, down, 1)
        cells = (self._cell(x, y + n % 2 * down / 2) for y in ys for n, x in enumerate(xs))
        return [Spot(cell) for cell in cells if cell.bottom <= room.height + TOLERANCE]

    def _head_to_toe(self, room: Size, is_pointy: bool) -> list[Spot]:
        """Every other one is upside down, down a column too, so that each cut runs straight on."""
        (width, height), gap = self.size, self._gap[0]
        scale = 1 + 1.5 * gap / height
        xs = self._starts(room.width, width * scale / 2, 0)
        ys = self._starts(room.height, height * scale, 1)
        spots = []
        for row, y in enumerate(ys):
            for column, x in enumerate(xs):
                is_over = (row + column) % 2 == 1
                # A corner lies further from the next row than a side does.
                cell = self._cell(x, y + gap / 2 * (is_pointy != is_over))
                spots += [Spot(cell, 180 * is_over)] * (cell.bottom <= room.height + TOLERANCE)
        return spots


def _read(spot: Spot) -> tuple[float, float]:
    return round(spot.cell.top, 2), spot.cell.left
