"""The flat shape that folds into a tuck box."""

from collections.abc import Mapping
from typing import NamedTuple

from make_print.impose.marks import FOLD_PEN
from make_print.model.frame import BLEED, CutLine, Frame, Item, Placed, Shape, turned
from make_print.model.length import MM
from make_print.model.paints.colour import WHITE, Colour, Stroke
from make_print.model.shapes.geometry import Path, Rect, ellipse, joined, line, polygon

GLUE_TAB, FLAP = 10 * MM, 15 * MM
_CUT_PEN = Stroke(Colour(0.55, 0.55, 0.55), 0.5, join=1)
_BLEED, _NOTCH = 1.5 * MM, 8 * MM
# Flaps taper by this much, so that they slide in.
_TAPER = 2 * MM


class BoxSize(NamedTuple):
    width: float
    height: float
    depth: float


def net(
    box: BoxSize, panels: Mapping[str, Frame], faces: tuple[str, ...], ground: Colour, glue: Frame
) -> Frame:
    """A glue tab, then each of `faces` with a side. The lids hang from the back."""
    width, height, depth = box
    lid = depth + min(FLAP, height / 3)
    dust = min(max(depth, FLAP / 2), width / 2, lid)
    top = lid if "back" in faces else dust
    foot, tab = top + height, min(GLUE_TAB, depth - _TAPER / 4)
    upper: list[tuple[float, float]] = []
    placed: list[Item] = []
    folds, x = [], tab
    for face in faces:
        edge, end = x + width, x + width + depth
        placed += [Placed(panels[face], x, top), Placed(turned(panels["side"], 90), edge, top)]
        folds += [line(x, top, x, foot), line(edge, top, edge, foot)]
        folds += (line(x if face == "back" else edge, y, end, y) for y in (top, foot))
        upper.append((x, 0.0))
        if face == "back":
            placed += [
                Placed(turned(panels["top"], 180), x, top - depth),
                Placed(panels["bottom"], x, foot),
            ]
            folds += (line(x, y, edge, y) for y in (top - depth, foot + depth))
            round_off = min(2 * _TAPER, width / 4)
            tuck = [(x, depth), (x + _TAPER / 2, lid - round_off), (x + round_off, lid)]
            upper += [*tuck, *((x + edge - across, up) for across, up in reversed(tuck))]
        taper = min(_TAPER, depth / 4)
        upper += [(edge, 0.0), (edge + taper, dust), (end - taper, dust), (end, 0.0)]
        x = end
    corners = [(across, top - up) for across, up in upper]
    corners += [(across, foot + up) for across, up in reversed(upper)]
    body = polygon(*(value for corner in corners for value in corner))
    flap = polygon(tab, top, 0.0, top + 2 * _TAPER, 0.0, foot - 2 * _TAPER, tab, foot)
    items: list[Item] = [
        Placed(
            Frame(0.0, 0.0, (Shape(body, ground, Stroke(ground, 2 * _BLEED, join=1)),), role=BLEED)
        ),
        Shape(flap, WHITE),
        Placed(turned(glue, 270), (tab - glue.height) / 2, top + (height - glue.width) / 2),
        *(
            Placed(Frame(*p.frame[:2], (Placed(p.frame),), p.frame.rect.path), p.x, p.y)
            for p in placed
            if isinstance(p, Placed)
        ),
        Shape(joined(folds), None, FOLD_PEN._replace(colour=_CUT_PEN.colour)),
        Shape(
            joined((Path(flap.steps[:-1], flap.points), Path(body.steps[:-1], body.points))),
            None,
            _CUT_PEN,
        ),
    ]
    edge_cut = Path(body.steps[:-1] + "LLZ", body.points + flap.points[4:6] + flap.points[2:4])
    if "front" in faces:
        middle = x - depth - width / 2
        notch = ellipse(Rect(middle, top, middle, top).grown(min(_NOTCH, width / 4)))
        below = Rect(middle - width / 2, top, middle + width / 2, foot).path
        items.append(Placed(Frame(0.0, 0.0, (Shape(notch, None, _CUT_PEN),), below)))
        edge_cut = _notched(edge_cut, notch)
    items += [CutLine(edge_cut), CutLine(joined(folds), is_fold=True)]
    return Frame(x, 2 * top + height, tuple(items))


def _notched(edge: Path, notch: Path) -> Path:
    """`edge` is a polygon that runs from left to right over the notch, which is a circle."""
    left, top, right, bottom = notch.bounds
    x, y, reach = (left + right) / 2, (top + bottom) / 2, notch.points[2] - notch.points[0]
    after = next(n for n, across in enumerate(edge.points[::2]) if across > x)
    down = (left, y + reach, x - reach, bottom, x, bottom)
    up = (x + reach, bottom, right, y + reach, right, y)
    return Path(
        f"{edge.steps[:after]}LCC{edge.steps[after:]}",
        (*edge.points[: 2 * after], left, y, *down, *up, *edge.points[2 * after :]),
    )
