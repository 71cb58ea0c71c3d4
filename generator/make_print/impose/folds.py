"""Lays the panels of a folded piece on its sheet, with marks to fold and cut by."""

from collections.abc import Sequence
from itertools import accumulate

from make_print.impose.marks import FOLD_PEN
from make_print.impose.paper import Paper
from make_print.model.frame import CutLine, Frame, Item, Placed, Shape, Text, turned
from make_print.model.length import MM
from make_print.model.paints.colour import Colour, Stroke
from make_print.model.paper.folds import Fold
from make_print.model.shapes.geometry import Path, Rect, joined, line, outline
from make_print.model.walk import find_all

_MARK, _MARK_PEN = 3 * MM, FOLD_PEN._replace(width=0.3, dash=())
# For punctuation that hangs in the margin.
_LEEWAY = 0.3 * MM
_SLIT_PEN = Stroke(Colour(0.2, 0.2, 0.2), 0.6)


def as_cut(panels: Sequence[Frame], fold: Fold) -> list[Frame]:
    """Tucked panels lose a strip at the sheet's edge, so that every gutter stays on its fold."""
    cut = list(panels)
    for row, *_ in fold.sides:
        for number in {*row} & {*fold.tucked}:
            panel = cut[number - 1]
            left = Rect(0.0, 0.0, panel.width - fold.tuck, panel.height)
            placed = Placed(panel, -fold.tuck if number == row[0] else 0.0)
            cut[number - 1] = Frame(left.width, left.height, (placed,), left.path)
    return cut


def impose_fold(panels: Sequence[Frame], fold: Fold, paper: Paper) -> list[Frame]:
    """Each side of the sheet. The `panels` are in reading order, and as cut."""
    sheet, sides = paper.both_ways[1], []
    for rows in fold.sides:
        edges = [0.0, *accumulate(panels[number - 1].width for number in rows[0])]
        placed = {}
        for down, row in enumerate(rows):
            for left, number in zip(edges, row, strict=False):
                panel = panels[number - 1]
                panel = Frame(panel.width, panel.height, (Placed(panel),), panel.rect.path)
                panel = turned(panel, 180 * (number in fold.upside_down))
                placed[number] = Placed(panel, left, down * panel.height)
        # In reading order, for whoever copies its text.
        items = (placed[number] for number in sorted(placed))
        sides.append(Frame(*sheet.size, (*items, *_marks(fold, edges, sheet))))
    return sides


def out_of_reach(panels: Sequence[Frame], fold: Fold, paper: Paper) -> list[int]:
    """The panels that have text where the printer cannot put it."""
    area, found = paper.both_ways[1].area.grown(_LEEWAY), []
    for number in range(1, fold.panels + 1):
        alone = [p if n == number else Frame(p.width, p.height) for n, p in enumerate(panels, 1)]
        runs = (each for side in impose_fold(alone, fold, paper) for each in find_all(side, Text))
        boxes = (matrix.bounds(run.bounds) for run, matrix in runs)
        found += [number] * any(box.within(area) != box for box in boxes)
    return found


def _marks(fold: Fold, edges: Sequence[float], sheet: Paper) -> list[Item]:
    """A short line at each end of each fold, as near the paper's edge as a printer reaches."""
    (width, height), area = sheet.size, sheet.area
    folds = [line(x, 0.0, x, height) for x in edges[1:-1]]
    ends = (area.top, area.bottom - _MARK)
    marks = [line(x, y, x, y + _MARK) for x in edges[1:-1] for y in ends]
    items: list[Item] = []
    if fold.slit:
        start, end, y = edges[fold.slit[0]], edges[fold.slit[-1] + 1], height / 2
        folds += [line(0.0, y, start, y), line(end, y, width, y)]
        marks += [line(x, y, x + _MARK, y) for x in (area.left, area.right - _MARK)]
        slit = line(start, y, end, y)
        stops = [line(x, y - _MARK / 3, x, y + _MARK / 3) for x in (start, end)]
        drawn = joined([slit, *stops, _scissors(start + 6 * MM, y)])
        items += [Shape(drawn, None, _SLIT_PEN), CutLine(slit)]
    return [Shape(joined(marks), None, _MARK_PEN), *items, *(CutLine(f, True) for f in folds)]


def _scissors(x: float, y: float) -> Path:
    """Open, and pointing right along the slit."""
    parts, ring = [], 0.65 * MM
    for way in (-1, 1):
        centre = y + way * 1.2 * MM
        parts.append(outline("round", Rect(x, centre, x, centre).grown(ring)))
        parts.append(line(x + ring * 0.8, centre - way * ring * 0.55, x + 4.6 * MM, y - way * MM))
    return joined(parts)
