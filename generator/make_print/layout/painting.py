"""Gives a box its ground, border and clipping."""

from make_print.layout.effects import with_effects
from make_print.model.colour import Colour, Gradient, Wash
from make_print.model.frame import Anchor, Frame, Item, Link, Placed, Role, Shape
from make_print.model.geometry import WORD_SHAPES, Path, Rect, joined, line, outline
from make_print.model.outlines import edge_of
from make_print.model.style import PLAIN, Box


def painted(
    box: Box,
    width: float,
    height: float,
    content: list[Item],
    role: Role | None = None,
    clip: bool = False,
) -> Frame:
    if box is PLAIN and not clip:
        return Frame(width, height, tuple(content), role=role)
    rect = Rect(0.0, 0.0, width, height)
    items: list[Item] = [Anchor(box.id)] if box.id else []
    pen, clip = box.pen, clip or box.clip
    if box.fill is not None:
        # Under a border the ground stops half way, so that no fringe of it shows outside.
        inset = pen.width / 2 if pen and not pen.dash and not box.sides else 0.0
        items.append(Shape(_edge(box, rect, inset), paint(box.fill, rect)))
    if clip:
        items.append(Placed(Frame(width, height, tuple(content), _edge(box, rect, 0.0))))
    else:
        items += content
    if pen:
        items.append(Shape(_border(box, rect, pen.width / 2), None, pen))
    if box.href:
        items.append(Link(rect, box.href))
    return with_effects(Frame(width, height, tuple(items), role=role, opacity=box.opacity), box)


def paint(fill: Colour | Wash | None, rect: Rect) -> Colour | Gradient | None:
    return fill.over(rect) if isinstance(fill, Wash) else fill


def _edge(box: Box, rect: Rect, inset: float) -> Path:
    if box.shape not in WORD_SHAPES:
        return edge_of(box.shape, rect, -inset)
    radius = max(box.radius - inset, 0.0) if box.corner == "round" else box.radius
    return outline(box.shape, rect.grown(-inset), radius, box.corner)


def _border(box: Box, rect: Rect, inset: float) -> Path:
    if not box.sides:
        return _edge(box, rect, inset)
    left, top, right, bottom = rect
    lines = {
        "top": line(left, top + inset, right, top + inset),
        "right": line(right - inset, top, right - inset, bottom),
        "bottom": line(left, bottom - inset, right, bottom - inset),
        "left": line(left + inset, top, left + inset, bottom),
    }
    return joined(lines[side] for side in box.sides)
