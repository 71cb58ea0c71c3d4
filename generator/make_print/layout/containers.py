"""Rows, columns, stacks and grids."""

from itertools import accumulate
from typing import TYPE_CHECKING

from make_print.layout.checks import faults
from make_print.layout.sizing import (
    ACROSS,
    DOWN,
    SLACK,
    aligned,
    height_in,
    hugs,
    narrowed,
    shared_out,
    width_in,
)
from make_print.layout.tables.table import column_widths
from make_print.model.element import Art, Container, Element, Flow, LineArt, children_of
from make_print.model.frame import Frame, Item, Note, Overflow, Placed, Text
from make_print.model.shapes.geometry import Rect
from make_print.model.style import NO_SIDES, Box, Track
from make_print.model.walk import find_all

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

# What a container gives back: each child's place, and the width and height that they fill.
Arranged = tuple[list[Placed], float, float]


def arrange(
    layout: "Layout", parent: Container, width: float, height: float | None
) -> tuple[list[Placed], list[Item], float]:
    """The children that are not freely placed, any faults, and the height used."""
    children = [child for child in parent.children if not child.box.free]
    if not children:
        return [], [], 0.0
    placed, wide, tall = _ARRANGERS[parent.arrangement](layout, parent, children, width, height)
    height = tall if height is None else height
    if wide - width <= SLACK and tall - height <= SLACK:
        return placed, [], tall
    excesses = (("wide", wide - width), ("tall", tall - height))
    area = Rect(0.0, 0.0, width, height)
    notes: list[Item] = [
        faults.too_large(parent, excess, way, area) for way, excess in excesses if excess > SLACK
    ]
    return placed, notes, tall


def dropped(placed: list[Placed], distance: float, height: float) -> list[Placed]:
    """Moved down together, or up, as far as there is room."""
    above = min([each.y for each in placed], default=0.0)
    below = height - max([each.y + each.frame.height for each in placed], default=0.0)
    distance = max(min(distance, max(below, 0.0)), -max(above, 0.0))
    return [each._replace(y=each.y + distance) for each in placed]


def place_freely(layout: "Layout", child: Element, width: float, height: float) -> Placed:
    """By `x`, `y`, `right` and `bottom`, from the parent's outer edge."""
    box = child.box
    x, right = box.x and box.x.of(width), box.right and box.right.of(width)
    y, bottom = box.y and box.y.of(height), box.bottom and box.bottom.of(height)
    centred = box.anchor == "center"
    room = width if centred else width - (x or 0.0) - (right or 0.0)
    if box.width is not None and not hugs(child):
        own_width = box.width.of(width)
    elif (x is None) == (right is None) and not hugs(child):
        own_width = room
    else:
        own_width = layout.natural_width(child, room)
    own_height = height_in(child, height)
    if own_height is None and y is not None and bottom is not None:
        own_height = height - y - bottom
    frame = layout.lay(child, own_width, own_height)
    left = _start(x, right, frame.width, width, centred, ACROSS.get(child.style.align, 0.0))
    return Placed(frame, left, _start(y, bottom, frame.height, height, centred, 0.0))


def _start(
    near: float | None, far: float | None, size: float, whole: float, centred: bool, share: float
) -> float:
    if near is not None:
        return near - size / 2 * centred
    return (whole - size) * share if far is None else whole - far - size + size / 2 * centred


def _around(child: Element) -> float:
    margin = child.box.margin
    return 0.0 if margin is NO_SIDES else margin.top + margin.bottom


def _beside(child: Element) -> float:
    margin = child.box.margin
    return 0.0 if margin is NO_SIDES else margin.left + margin.right


def _takes_any_height(child: Element) -> bool:
    """Art that grows does. A field, or a stated number of lines, needs room to write in."""
    if not child.box.grow:
        return False
    if isinstance(child, LineArt):
        return child.kind != "field" and not child.box.lines
    return isinstance(child, Art)


def _needed(layout: "Layout", child: Element, width: float, room: float | None) -> float:
    """The least height it can do with."""
    stated = height_in(child, room)
    if stated is not None:
        return stated
    if _takes_any_height(child):
        return child.box.min_height
    return layout.lay(child, width).height


def _stack(
    layout: "Layout", parent: Container, children: list[Element], width: float, height: float | None
) -> Arranged:
    pairs = [(child, width_in(layout, child, width)) for child in children]
    if height is None:
        height = max(_needed(layout, child, own, None) + _around(child) for child, own in pairs)
    placed, wide, tall = [], 0.0, height
    for child, own in pairs:
        frame, y = _in_band(layout, child, own, height, parent.box)
        placed.append(Placed(frame, aligned(child, own, width, parent.box.align), y))
        wide, tall = max(wide, own + _beside(child)), max(tall, frame.height + _around(child))
    return placed, wide, tall


def _in_band(
    layout: "Layout", child: Element, width: float, band: float, parent: Box
) -> tuple[Frame, float]:
    """A child stretches to the band's height, unless it has its own or is aligned in it."""
    room, own, valign = band - _around(child), height_in(child, band), parent.valign
    if own is None and parent.height and (snug := _snug(layout, child, width, room)):
        return snug, child.box.margin.top
    stretches = _takes_any_height(child) or not (valign or (hugs(child) and isinstance(child, Art)))
    if own is None and (stretches or layout.lay(child, width).height > room + SLACK):
        own = max(room, 0.0)
    frame = layout.lay(child, width, own)
    return frame, child.box.margin.top + (room - frame.height) * DOWN.get(valign, 0.0)


def _snug(layout: "Layout", child: Element, width: float, room: float) -> Frame | None:
    """One line whose leading is too tall for the room, but whose letters are not."""
    box, style = child.box, child.style
    if type(child) is not Flow or box.fill or box.stroke or box.rotate or any(box.padding):
        return None
    if style.size * style.leading <= room + SLACK:
        return None
    from make_print.layout.text.snug_lines import is_snug

    if not is_snug(layout, child, width, room):
        return None
    frame = layout.lay(child, width)
    return Frame(width, room, (Placed(frame, 0.0, (room - frame.height) / 2),))


def _column(
    layout: "Layout", parent: Container, children: list[Element], width: float, height: float | None
) -> Arranged:
    """Pictures keep their own proportions if all else can fit round them. If not, they give way."""
    pairs = [(child, width_in(layout, child, width)) for child in children]
    needs = [_needed(layout, child, own, height) for child, own in pairs]
    spacing = parent.box.gap * (len(children) - 1) + sum(map(_around, children))
    if height is None or sum(needs) <= height - spacing + SLACK:
        return _one_under_another(layout, parent, pairs, needs, spacing, width, height)
    spared = next((child for child in reversed(children) if child.box.optional), None)
    if spared and len(children) > 1:
        rest = [child for child in children if child is not spared]
        placed, wide, tall = _column(layout, parent, rest, width, height)
        placed.insert(children.index(spared), Placed(Frame(0.0, 0.0)))
        return placed, wide, tall
    arranged = _one_under_another(layout, parent, pairs, needs, spacing, width, height)
    if _overflows(arranged, height):
        least = [
            _least(layout, child, own, height) if child.box.grow else need
            for (child, own), need in zip(pairs, needs, strict=True)
        ]
        if least != needs:
            return _one_under_another(layout, parent, pairs, least, spacing, width, height)
    return arranged


def _overflows(arranged: Arranged, height: float) -> bool:
    placed, _, tall = arranged
    notes = find_all(Frame(0.0, 0.0, tuple(placed)), Note)
    return tall > height + SLACK or any(type(note.about) is Overflow for note, _ in notes)


def _least(layout: "Layout", child: Element, width: float, room: float | None) -> float:
    """The height that it needs if the pictures in it take whatever they are given."""
    box = child.box
    if height_in(child, room) is None and isinstance(child, Art) and not child.sized:
        return box.min_height
    is_band = isinstance(child, Container) and child.arrangement in ("stack", "row")
    if not is_band or height_in(child, room) is not None or box.rotate:
        return _needed(layout, child, width, room)
    inner = width - box.padding.left - box.padding.right
    parts = (
        _least(layout, part, width_in(layout, part, inner), None) + _around(part)
        for part in children_of(child)
        if not part.box.free
    )
    return max(max(parts, default=0.0) + box.padding.top + box.padding.bottom, box.min_height)


def _one_under_another(
    layout: "Layout",
    parent: Container,
    pairs: list[tuple[Element, float]],
    needs: list[float],
    spacing: float,
    width: float,
    height: float | None,
) -> Arranged:
    """`spacing` is the height of all their gaps and margins."""
    box = parent.box
    heights, y, gap = needs, 0.0, box.gap
    if height is not None:
        room = height - spacing
        if sum(needs) > room + SLACK:
            heights = _squeezed([child for child, _ in pairs], needs, room)
        else:
            heights = shared_out(room, [child.box.grow for child, _ in pairs], needs)
        if box.valign:
            spare = max(room - sum(heights), 0.0)
            y = spare * DOWN.get(box.valign, 0.0)
            gap += spare / max(len(pairs) - 1, 1) if box.valign == "spread" else 0.0
    placed, wide = [], []
    for index, (child, own) in enumerate(pairs):
        given = heights[index]
        as_measured = given == needs[index] and child.box.height is None and not child.box.grow
        frame = layout.lay(child, own, None if as_measured else given)
        placed.append(
            Placed(frame, aligned(child, own, width, box.align), y + child.box.margin.top)
        )
        y += given + _around(child) + gap
        wide.append(own + _beside(child))
    return placed, max(wide), sum(heights) + spacing


def _squeezed(children: list[Element], needs: list[float], room: float) -> list[float]:
    """Text that may shrink gives way. Failing that the longest text does, and reports it."""
    flexible = [i for i, child in enumerate(children) if child.box.height is None]
    yielding = [i for i in flexible if _holds(children[i], shrinking=True)]
    yielding = (
        yielding
        or sorted((i for i in flexible if _holds(children[i], False)), key=needs.__getitem__)[-1:]
    )
    tallest = max((needs[index] for index in yielding), default=0.0)
    yielding = [index for index in yielding if needs[index] >= tallest * 0.4]
    give, excess = sum(needs[index] for index in yielding), sum(needs) - room
    if give <= excess:
        return needs
    return [need * (1 - excess / give) if i in yielding else need for i, need in enumerate(needs)]


def _holds(element: Element, shrinking: bool) -> bool:
    if isinstance(element, Flow):
        return not shrinking or (element.box.fit == "shrink" and not element.box.lines)
    return any(_holds(child, shrinking) for child in children_of(element) if not child.box.free)


def _row(
    layout: "Layout", parent: Container, children: list[Element], width: float, height: float | None
) -> Arranged:
    box = parent.box
    spacing = box.gap * (len(children) - 1) + sum(map(_beside, children))
    least, most = [], []
    for child in children:
        if child.box.width is not None and not hugs(child):
            extent = (child.box.width.of(width),) * 2
        elif child.box.grow:
            extent = (0.0, 0.0) if child.box.fit == "shrink" else (layout.extent(child)[0],) * 2
        else:
            extent = layout.extent(child, height)
        least.append(extent[0])
        most.append(extent[1])
    room = width - spacing
    widths = narrowed(room, least, most)
    if sum(widths) > room + SLACK:
        widths = _cutting_words(children, widths, room)
    widths = shared_out(room, [child.box.grow for child in children], widths)
    spare = max(room - sum(widths), 0.0)
    gap = box.gap + (spare / max(len(children) - 1, 1) if box.align == "spread" else 0.0)
    x, lefts = spare * ACROSS.get(box.align, 0.0), []
    for child, own in zip(children, widths, strict=True):
        lefts.append(x + child.box.margin.left)
        x += own + _beside(child) + gap
    placed, tall = _side_by_side(layout, children, lefts, widths, height, box)
    return placed, sum(widths) + spacing, tall


def _cutting_words(children: list[Element], widths: list[float], room: float) -> list[float]:
    flexible = [child.box.width is None and _holds(child, False) for child in children]
    give = sum(width for width, yields in zip(widths, flexible, strict=True) if yields)
    share = 1 - (sum(widths) - room) / give if give else 0.0
    if share <= 0:
        return widths
    return [
        width * share if yields else width for width, yields in zip(widths, flexible, strict=True)
    ]


def _side_by_side(
    layout: "Layout",
    children: list[Element],
    lefts: list[float],
    widths: list[float],
    height: float | None,
    parent: Box,
    top: float = 0.0,
) -> tuple[list[Placed], float]:
    pairs = list(zip(children, widths, strict=True))
    if height is None:
        height = max([_needed(layout, child, own, None) + _around(child) for child, own in pairs])
        if all(map(_takes_any_height, children)):
            height = max([layout.lay(child, own).height + _around(child) for child, own in pairs])
    laid = [_in_band(layout, child, own, height, parent) for child, own in pairs]
    if parent.valign == "baseline":
        baselines = [_baseline(frame) for frame, _ in laid]
        laid = [
            (frame, max(baselines) - own) for (frame, _), own in zip(laid, baselines, strict=True)
        ]
    placed = [Placed(frame, x, top + y) for (frame, y), x in zip(laid, lefts, strict=True)]
    return placed, max(height, *(max(y, 0.0) + frame.height for frame, y in laid))


def _baseline(frame: Frame) -> float:
    """That of its first line, or else its foot."""
    for text, matrix in find_all(frame, Text):
        return matrix.point(text.x, text.y)[1]
    return frame.height


def _grid(
    layout: "Layout", parent: Container, children: list[Element], width: float, height: float | None
) -> Arranged:
    box = parent.box
    tracks = box.columns or (Track(share=1.0),) * 2
    rows = [children[start : start + len(tracks)] for start in range(0, len(children), len(tracks))]
    columns = column_widths(layout, tracks, rows, width - box.gap * (len(tracks) - 1))
    edges = [0.0, *accumulate(column + box.gap for column in columns)]
    widths = [[width_in(layout, *pair) for pair in zip(row, columns, strict=False)] for row in rows]
    heights = [
        max(
            _needed(layout, child, own, None) + _around(child)
            for child, own in zip(row, owns, strict=True)
        )
        for row, owns in zip(rows, widths, strict=True)
    ]
    if height is not None:
        room = height - box.gap * (len(rows) - 1)
        fits = sum(heights) <= room
        heights = shared_out(room, [1.0] * len(rows), heights if fits else [0.0] * len(rows))
    placed, y = [], 0.0
    for row, owns, band in zip(rows, widths, heights, strict=True):
        cells = zip(row, owns, columns, edges, strict=False)
        lefts = [
            edge + aligned(child, own, column, box.align) for child, own, column, edge in cells
        ]
        in_row, tall = _side_by_side(layout, row, lefts, owns, band, box, y)
        placed += in_row
        y += tall + box.gap
    return placed, edges[-1] - box.gap, y - box.gap


_ARRANGERS = {"stack": _stack, "column": _column, "row": _row, "grid": _grid}
