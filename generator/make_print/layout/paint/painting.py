"""Gives a box its ground, border and clipping."""

from functools import lru_cache

from make_print.layout.paint.box_shadows import BoxShadows, shadows_of_box
from make_print.layout.paint.effects import with_effects
from make_print.layout.paint.picture_shadows import on_shadow_of_mask, shadows_of_picture
from make_print.model.element import Art
from make_print.model.frame import Anchor, Frame, Item, Link, Placed, Role, Shape
from make_print.model.paints.colour import Colour, Gradient, Wash
from make_print.model.shapes.geometry import WORD_SHAPES, Path, Rect, joined, line, outline, quickly
from make_print.model.shapes.outlines import edge_of
from make_print.model.shapes.reflection import as_seen, reflected_items, unturned
from make_print.model.style import PLAIN, Box


def painted(
    box: Box,
    width: float,
    height: float,
    content: list[Item],
    role: Role | None = None,
    clip: bool = False,
    art: Art | None = None,
) -> Frame:
    """`art` is the picture that `content` shows, if it is one."""
    if box is PLAIN and not clip:
        return Frame(width, height, tuple(content), role=role)
    if box.is_rtl:
        box, content = as_seen(box), reflected_items(content, width)
    rect = quickly(Rect, (0.0, 0.0, width, height))
    items: list[Item] = [Anchor(box.id)] if box.id else []
    pen, clip = box.stroke and box.pen, clip or box.clip
    shadows = _shadows(box, rect, content, art) if box.box_shadow or art else None
    is_cut_out = shadows and shadows.outer and isinstance(box.mask, Frame)
    items += shadows.outer if shadows and not is_cut_out else ()
    if box.fill is not None:
        # Under a border the ground stops half way, so that no fringe of it shows outside.
        inset = pen.width / 2 if pen and not pen.dash and not box.sides else 0.0
        items.append(_ground(box, rect, inset))
    items += shadows.inner if shadows else ()
    if clip:
        items.append(Placed(Frame(width, height, tuple(content), _edge(box, rect, 0.0))))
    else:
        items += content
    items += shadows.over if shadows else ()
    if pen:
        items.append(_border(box, rect))
    if box.href:
        items.append(Link(rect, box.href))
    frame = Frame(width, height, tuple(items), role=role, opacity=box.opacity, keeps_sides=True)
    frame = with_effects(frame, box)
    return unturned(on_shadow_of_mask(frame, box, _edge(box, rect, 0.0))) if is_cut_out else frame


def _shadows(box: Box, rect: Rect, content: list[Item], art: Art | None) -> BoxShadows | None:
    is_backed = art and art.is_icon and (art.style.icon_outline or art.style.icon_shadow)
    if not (box.box_shadow or is_backed):
        return None
    if art:
        return shadows_of_picture(art, rect, _edge(box, rect, 0.0), content)
    return shadows_of_box(box, rect)


def paint(fill: Colour | Wash | None, rect: Rect) -> Colour | Gradient | None:
    return fill.over(rect) if isinstance(fill, Wash) else fill


@lru_cache(maxsize=256)
def _ground(box: Box, rect: Rect, inset: float) -> Shape:
    return Shape(_edge(box, rect, inset), paint(box.fill, rect))


@lru_cache(maxsize=256)
def _edge(box: Box, rect: Rect, inset: float) -> Path:
    if box.shape not in WORD_SHAPES:
        return edge_of(box.shape, rect, -inset)
    less = inset if box.corner == "round" else 0.0
    radius = box.radii.less(less) if box.radii else max(box.radius - less, 0.0)
    return outline(box.shape, rect.grown(-inset), radius, box.corner)


@lru_cache(maxsize=256)
def _border(box: Box, rect: Rect) -> Shape:
    pen = box.pen
    assert pen
    inset = pen.width / 2
    if not box.sides:
        return Shape(_edge(box, rect, inset), None, pen)
    left, top, right, bottom = rect
    lines = {
        "top": line(left, top + inset, right, top + inset),
        "right": line(right - inset, top, right - inset, bottom),
        "bottom": line(left, bottom - inset, right, bottom - inset),
        "left": line(left + inset, top, left + inset, bottom),
    }
    return Shape(joined(lines[side] for side in box.sides), None, pen)
