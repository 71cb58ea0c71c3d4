"""Where the cells of a square or hex grid lie. Lengths are in cells, measured across the flats."""

import math
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from itertools import product
from typing import NamedTuple

Point = tuple[float, float]
# Counted from 0.
ColumnAndRow = tuple[int, int]
# Corners are whole numbers of small steps, so that those of neighbours are exactly equal.
_Corner = tuple[int, int]
_SIDE = 1 / math.sqrt(3)
_SQUARE = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_HEXAGON = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


class Lattice(NamedTuple):
    # "square", "pointy" or "flat". A flat grid is a pointy one with its axes swapped.
    kind: str
    columns: int
    rows: int
    # 1 if the second, fourth and later even lines are set in by half a cell; 0 if the odd ones are.
    shifted: int = 1
    # For a grid in the shape of a hexagon, the cells along each of its sides.
    side: int = 0

    @classmethod
    def hexagon(cls, kind: str, side: int) -> "Lattice":
        return cls(kind, 2 * side - 1, 2 * side - 1, side % 2, side)

    def _swapped(self, pair: _Corner) -> _Corner:
        return pair[::-1] if self.kind == "flat" else pair

    @property
    def size(self) -> Point:
        if self.kind == "square":
            return self.columns, self.rows
        along, lines = self._swapped((self.columns, self.rows))
        is_ragged = not self.side and (lines > 1 or not self.shifted)
        return self._point((2 * along + is_ragged, 3 * lines + 1))

    def cells(self) -> list[ColumnAndRow]:
        """Row by row."""
        every = ((column, row) for row in range(self.rows) for column in range(self.columns))
        return [cell for cell in every if not self.side or self._is_in_hexagon(cell)]

    def _is_in_hexagon(self, cell: ColumnAndRow) -> bool:
        (x, y), reach = self._middle(cell), self.side - 1
        return abs(x - 1 - 2 * reach) + abs(y // 3 - reach) <= 2 * reach

    def _middle(self, cell: ColumnAndRow) -> _Corner:
        along, line = self._swapped(cell)
        if self.kind == "square":
            return 2 * along + 1, 2 * line + 1
        return 2 * along + 1 + (line % 2 == self.shifted), 3 * line + 2

    def _point(self, corner: _Corner) -> Point:
        x, y = corner[0] / 2, corner[1] / 2 * (1 if self.kind == "square" else _SIDE)
        return (y, x) if self.kind == "flat" else (x, y)

    def _corners(self, cell: ColumnAndRow) -> list[_Corner]:
        x, y = self._middle(cell)
        return [(x + dx, y + dy) for dx, dy in (_SQUARE if self.kind == "square" else _HEXAGON)]

    def centre(self, cell: ColumnAndRow) -> Point:
        return self._point(self._middle(cell))

    def corners(self, cell: ColumnAndRow) -> list[Point]:
        return [self._point(corner) for corner in self._corners(cell)]

    def outer_middles(self, cell: ColumnAndRow, cells: Container[ColumnAndRow]) -> list[Point]:
        """The middle of each of its sides that has none of these cells beyond it."""
        (column, row), corners = cell, self._corners(cell)
        around = product(range(column - 1, column + 2), range(row - 1, row + 2))
        others = [{*self._corners(other)} for other in around if other != cell and other in cells]
        sides = zip(corners, [*corners[1:], corners[0]], strict=True)
        bare = (map(self._point, side) for side in sides if not any({*side} <= o for o in others))
        return [((x1 + x2) / 2, (y1 + y2) / 2) for (x1, y1), (x2, y2) in bare]

    def lines(self) -> tuple[list[list[Point]], list[Point]]:
        """The lines between cells, each once, and the ring round them all."""
        edges = [
            edge
            for corners in map(self._corners, self.cells())
            for edge in zip(corners, [*corners[1:], corners[0]], strict=True)
        ]
        uses = Counter(map(frozenset, edges))
        inner = (edge for edge in edges if uses[frozenset(edge)] == 2 and edge[0] < edge[1])
        onward = dict(edge for edge in edges if uses[frozenset(edge)] == 1)
        ring = [next(iter(onward))]
        while onward[ring[-1]] != ring[0]:
            ring.append(onward[ring[-1]])
        return [[*map(self._point, run)] for run in _runs(inner)], [*map(self._point, ring)]


def _runs(edges: Iterable[tuple[_Corner, _Corner]]) -> Iterator[list[_Corner]]:
    """Joins each edge to a run that ends where it starts."""
    ending: dict[_Corner, list[list[_Corner]]] = {}
    for start, end in sorted(edges):
        run = ending[start].pop() if ending.get(start) else [start]
        run.append(end)
        ending.setdefault(end, []).append(run)
    return (run for runs in ending.values() for run in runs)
