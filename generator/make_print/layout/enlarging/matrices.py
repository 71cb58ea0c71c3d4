"""Finds the tables that were drawn with rows or a grid, whose cells must stay in line."""

from dataclasses import replace

from make_print.layout.enlarging.fixed import is_fixed, length_of
from make_print.model.element import (
    Container,
    Element,
    Flow,
    Table,
    TableRow,
    children_of,
    has_words,
)
from make_print.model.frame import Role
from make_print.model.length import Sides
from make_print.model.style import PLAIN, Box

# The fewest rows and columns, and the most characters in a cell.
_ROWS, _COLUMNS, _LONGEST = 3, 5, 24


def in_runs(children: list[Element], count: int) -> list[list[Element]]:
    return [children[start : start + count] for start in range(0, len(children), count)]


def as_table(figure: Container) -> Table | None:
    """None unless it has many short cells in full rows."""
    if figure.arrangement == "grid":
        rows = [(PLAIN, run) for run in in_runs(figure.children, len(figure.box.columns) or 2)]
    elif figure.arrangement == "column" and all(map(_is_row, figure.children)):
        rows = [(row.box, list(children_of(row))) for row in figure.children]
    else:
        return None
    cells = [cell for _, run in rows for cell in run]
    counts = {len(run) for _, run in rows}
    if len(rows) < _ROWS or len(counts) > 1 or min(counts) < _COLUMNS:
        return None
    if max(map(length_of, cells)) > _LONGEST or sum(map(has_words, cells)) < len(cells) / 2:
        return None
    style, place = figure.style, figure.place
    made = [
        TableRow(_paint(box), style, place, list(map(_cell, run)), not at, role=Role("TR"))
        for at, (box, run) in enumerate(rows)
    ]
    box = replace(figure.box, columns=(), gap=0.0, keep="no")
    return Table(box, replace(style, fold=1), place, made, role=Role("Table"))


def _is_row(element: Element) -> bool:
    return isinstance(element, Container) and element.arrangement == "row" and not is_fixed(element)


def _paint(box: Box) -> Box:
    line = Box(stroke=box.stroke, stroke_width=box.stroke_width, sides=box.sides)
    return replace(line, fill=box.fill, is_rtl=box.is_rtl)


def _cell(child: Element) -> Element:
    """The cell takes its paint, and the table gives it its size."""
    if not has_words(child):
        return Flow(PLAIN, child.style, child.place, [child], role=Role("TD"))
    pad = Sides(*[child.style.size * 0.3] * 4)
    bare = Box(gap=child.box.gap, align=child.box.align, href=child.box.href, id=child.box.id)
    bare = replace(bare, is_rtl=child.box.is_rtl)
    outer = replace(_paint(child.box), padding=pad, valign="middle")
    inner = replace(child, box=bare, laid=None)
    return Flow(outer, child.style, child.place, [inner], role=Role("TD"))
