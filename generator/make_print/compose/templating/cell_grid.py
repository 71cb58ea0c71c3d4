"""`cell_grid` for templates: a grid fitted to a box, and its cells by name. It draws nothing.

A template could place the cells, but could not look a thousand of them up within its steps.
"""

import math
import re
from collections.abc import Callable, Sequence
from itertools import count, takewhile

from make_print.compose.templating.conversions import as_text
from make_print.compose.templating.template_faults import millimetres, written_at
from make_print.load.data.values import Cell, Record
from make_print.load.settings.reader import whole_number
from make_print.model.diagnostic import ContentError, at, suggest
from make_print.model.shapes.lattice import ColumnAndRow, Lattice, Point

# In millimetres. Four digits of 6 pt need the larger.
_USUAL_CELL, _SMALLEST_CELL, _SMALLEST_NUMBERED, _SLACK = 25.4, 4.0, 8.0, 0.01
_MOST_CELLS, _MOST_NUMBERED, _LONGEST_LINE = 10_000, 3_500, 500
_KINDS = {"square": "square", "hex": "pointy", "hex-pointy": "pointy", "hex-flat": "flat"}
_SPELLINGS = {"pointy": "hex", "flat": "hex-flat", "flat-hex": "hex-flat", "pointy-hex": "hex"}
_SPELLINGS |= {"rectangle": "rect", "false": "none"}


def cell_grid(width: float, height: float, spend: Callable[[int], None], **given: object) -> Record:
    """A `height` of 0 is as much as the rows need."""
    asked = {name: value for name, value in given.items() if as_text(value).strip()}
    kind = _KINDS[_choice(asked, "grid", [*_KINDS])]
    schemes = ["a1", "0101"] if kind == "square" else ["0101", "a1"]
    numbering = _choice(asked, "numbering", [*schemes, "1", "none"])
    lattice, cell = _fitted(kind, asked, width, height or float("inf"))
    _check_counts(lattice, cell, numbering != "none", asked)
    spend(lattice.columns * lattice.rows * 10)

    def path(points: Sequence[Point]) -> str:
        return "M" + " ".join([f"{x * cell:.3f} {y * cell:.3f}" for x, y in points])

    cells, by_name, places = list[Record](), dict[str, Record](), dict[Record, ColumnAndRow]()
    for number, place in enumerate(lattice.cells(), 1):
        names = [
            _name(scheme, lattice, place, number)
            for scheme in (schemes if numbering == "none" else [numbering])
        ]
        x, y = lattice.centre(place)
        outline = path(lattice.corners(place)) + "z"
        cells.append(Record.of(name=names[0], x=x * cell, y=y * cell, outline=outline))
        places[cells[-1]] = place
        by_name |= {_key(name): cells[-1] for name in names}

    def named(names: object) -> list[Record]:
        found = []
        for part in names if isinstance(names, list | tuple) else [names]:
            for name in as_text(part).replace(",", " ").split():
                spend(1)
                if _key(name) not in by_name:
                    hint = f"its cells run from {cells[0].get('name')} to {cells[-1].get('name')}"
                    hint += f", in {lattice.columns} columns and {lattice.rows} rows"
                    hint += " with the corners left out" * bool(lattice.side)
                    raise ContentError(
                        f"this map has no cell `{name[:40]}`", hint, written_at(part)
                    )
                found.append(by_name[_key(name)])
        return found

    def way_out(before: Record, last: Record) -> list[Record]:
        """Where a line through these cells leaves the map, if the last is at its edge."""
        spend(10)
        start = lattice.centre(places[before])
        exits = lattice.outer_middles(places[last], taken)
        exits.sort(key=lambda point: round(math.dist(point, start), 6))
        return [Record.of(x=x * cell, y=y * cell) for x, y in exits[-1:]]

    taken = {*places.values()}
    lines, ring = lattice.lines()
    return Record.of(
        kind=kind,
        cell=cell,
        width=lattice.size[0] * cell,
        height=lattice.size[1] * cell,
        is_numbered=numbering != "none",
        cells=cells,
        named=named,
        way_out=way_out,
        lines="".join(map(path, lines)),
        outline=path(ring) + "z",
    )


def _choice(asked: dict[str, object], name: str, choices: list[str]) -> str:
    """The first is the default."""
    typed = as_text(asked.get(name, choices[0]))
    word = re.sub(r"[\s_]+", "-", typed.strip().lower())
    if (word := _SPELLINGS.get(word, word)) not in choices:
        message = f"a map's `{name}` cannot be `{typed[:40]}`"
        raise ContentError(message, suggest("", choices), written_at(asked[name]))
    return word


def _count(asked: dict[str, object], name: str) -> int:
    if name not in asked:
        return 0
    return whole_number(Cell(as_text(asked[name]), written_at(asked[name])), 1, _LONGEST_LINE)


def _fitted(kind: str, asked: dict[str, object], *room: float) -> tuple[Lattice, float]:
    """The grid, and the size of a cell. What is not given is as much as fits."""
    is_hexagon = _choice(asked, "shape", ["rect", "hexagon"]) == "hexagon" or "side" in asked
    _refuse_idle(asked, kind, is_hexagon)
    columns, rows, side = (_count(asked, name) for name in ("columns", "rows", "side"))
    shifted = int(_choice(asked, "offset", ["even", "odd"]) == "even")
    about = next((asked[k] for k in ("columns", "rows", "side", "cell") if k in asked), None)
    if room[0] < _SLACK:
        hint = "give it a `width`, or leave room for it in its row"
        raise ContentError("this map has no width to fill", hint, written_at())
    if room[1] == float("inf") and not (rows or is_hexagon):
        hint = "give it `rows` or a `height`, or let the box that holds it `grow`"
        raise ContentError("this map has no height to fill", hint, written_at())

    def largest_cell(grid: Lattice) -> float:
        return min(whole / part for whole, part in zip(room, grid.size, strict=True))

    def most(grid_of: Callable[[int], Lattice]) -> int:
        fitting = takewhile(lambda n: largest_cell(grid_of(n)) >= cell - _SLACK / n, count(1))
        return max(takewhile(lambda n: n <= _MOST_CELLS, fitting), default=1)

    least = Lattice(kind, columns or 2, rows or 2, shifted)
    least = Lattice.hexagon(kind, side or 1) if is_hexagon else least
    cell = largest_cell(least) if columns or rows or side else _USUAL_CELL
    if "cell" in asked and (cell := millimetres(asked["cell"])) < _SMALLEST_CELL:
        message = f"a cell of `{as_text(asked['cell'])}` is too small"
        raise ContentError(message, f"use {_SMALLEST_CELL:g}mm or more", written_at(asked["cell"]))
    if is_hexagon:
        grid = Lattice.hexagon(kind, side or most(lambda n: Lattice.hexagon(kind, n)))
    else:
        if not rows and most(lambda n: Lattice(kind, 1, n, shifted)) == 1:
            # With room for one row only, no number of columns would fit in two.
            least = least._replace(rows=1)
        columns = columns or most(lambda n: least._replace(columns=n))
        grid = Lattice(kind, columns, rows or 1, shifted)
        grid = grid._replace(rows=rows or most(lambda n: grid._replace(rows=n)))
    if largest_cell(grid) < cell - _SLACK / max(grid.columns, grid.rows):
        needs = " × ".join(f"{part * cell:.1f}" for part in grid.size)
        has = " × ".join(f"{whole:.1f}" for whole in room if whole < float("inf"))
        message = f"this map of {grid.columns} × {grid.rows} cells needs {needs} mm, and has {has}"
        hint = "use fewer cells or a larger `size`"
        if (fits := int(largest_cell(grid) * 10 + _SLACK) / 10) >= _SMALLEST_CELL:
            hint += f", or a `cell` of {fits:g}mm or less"
        raise ContentError(f"{message} mm", hint, written_at(about))
    return grid, cell


def _refuse_idle(asked: dict[str, object], kind: str, is_hexagon: bool) -> None:
    idle: dict[str, tuple[str, str]] = {}
    if kind == "square":
        names = ["offset", "side", *["shape"] * is_hexagon]
        idle = dict.fromkeys(names, ("a grid of squares", "set `grid` to hex or hex-flat"))
    elif is_hexagon:
        hint = "give `side`, the number of cells along each side"
        idle = dict.fromkeys(("columns", "rows", "offset"), ("a hexagon-shaped map", hint))
    for name, (what, hint) in idle.items():
        if name in asked:
            with at(written_at(asked[name])):
                raise ContentError(f"`{name}` has no effect on {what}", f"remove it, or {hint}")


def _check_counts(grid: Lattice, cell: float, is_numbered: bool, asked: dict[str, object]) -> None:
    place = written_at(
        next((asked[k] for k in ("cell", "columns", "rows", "side") if k in asked), 0)
    )
    least, most = (_SMALLEST_CELL, _MOST_CELLS)
    hint = "use fewer, larger cells"
    if is_numbered:
        least, most = _SMALLEST_NUMBERED, _MOST_NUMBERED
        hint += ", or set `numbering` to none"
    what = "a numbered map" if is_numbered else "a map"
    if cell < least - _SLACK:
        message = f"these cells are {cell:.1f} mm across, and those of {what} need {least:g} mm"
        raise ContentError(message, hint, place)
    total = 3 * grid.side * (grid.side - 1) + 1 if grid.side else grid.columns * grid.rows
    if total > most:
        message = f"this map has {total:,} cells, and the limit for {what} is {most:,}"
        raise ContentError(message, hint, place)


def _name(scheme: str, grid: Lattice, cell: ColumnAndRow, number: int) -> str:
    column, row = cell[0] + 1, cell[1] + 1
    if scheme == "1":
        return str(number)
    if scheme == "0101":
        digits = 2 if max(grid.columns, grid.rows) < 100 else 3
        return f"{column:0{digits}}{row:0{digits}}"
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


def _key(name: str) -> str:
    """A spreadsheet makes 101 of 0101."""
    return name.upper().lstrip("0")
