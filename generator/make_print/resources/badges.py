"""Draws a badge round its label, for a symbol and for a `<span>` alike."""

from collections.abc import Sequence

from make_print.model.frame import Frame, Item, Placed, Shape, Text
from make_print.model.paints.colour import BACKING, Stroke, Wash
from make_print.model.shapes.geometry import WORD_SHAPES, Matrix, Path, Rect, outline, polygon
from make_print.model.shapes.outlines import edge_of
from make_print.model.style import Badge
from make_print.model.walk import find_all
from make_print.resources.fonts.glyph_outlines import outline_of

# For each shape, the height of capitals and the width that they may take, as shares of the badge's
# height. One with no shape is only an icon.
_ROOM = {
    "round": (0.6, 0.72),
    "rect": (0.62, 0.78),
    "hex": (0.56, 0.68),
    "diamond": (0.46, 0.5),
    "": (0.48, 0.6),
}
# A label shrinks this far before its badge grows wider.
LEAST_SHRINK = 0.8
# The width of the line that parts a label from its icon, as a share of the badge's height.
_HALO = 2.9 / 16


def room_in(badge: Badge) -> tuple[float, float]:
    return _ROOM.get(badge.shape, _ROOM["diamond"])


def drawn(badge: Badge, width: float, height: float, label: Sequence[Item], whole: bool) -> Frame:
    """Low ink hollows each layer that has another on top. No review looks into a `whole` one."""

    def layer(*items: Item) -> Placed:
        return Placed(Frame(width, height, items, drawing=whole))

    rect, layers = Rect(0.0, 0.0, width, height), []
    if badge.shape:
        fill = badge.fill.over(rect) if isinstance(badge.fill, Wash) else badge.fill
        layers.append(layer(Shape(_edge(badge, rect), fill, badge.pen)))
    if badge.icon:
        layers.append(_centred(badge.icon, rect, room_in(badge)[1] * 0.94 if badge.shape else 1.0))
    if badge.halo:
        pen = Stroke(
            badge.halo._replace(role=BACKING),
            _HALO * height * (1.0 if whole else 0.7),
            cap=1,
            join=1,
        )
        runs = find_all(Frame(width, height, tuple(label)), Text)
        label = [*(Shape(outline_of(run).transformed(at), None, pen) for run, at in runs), *label]
    return Frame(width, height, (*layers, *([layer(*label)] if label else [])))


def _centred(icon: Frame, rect: Rect, share: float) -> Placed:
    scale = share * min(rect.height / icon.height, rect.width / icon.width)
    x, y = (rect.width - icon.width * scale) / 2, (rect.height - icon.height * scale) / 2
    # Low ink would take a shape that fills its frame's clip for a ground, and drop it.
    unbounded = icon._replace(clip=icon.clip and icon.rect.grown(icon.height / 1000).path)
    return Placed(unbounded, x, y, Matrix(scale, 0.0, 0.0, scale))


def _edge(badge: Badge, outer: Rect) -> Path:
    """Its ends keep their shape, however long it is."""
    inset = badge.pen.width / 2 if badge.pen else 0.0
    if badge.shape not in WORD_SHAPES:
        return edge_of(badge.shape, outer, -inset)
    left, top, right, bottom = rect = outer.grown(-inset)
    if badge.shape == "round":
        return outline("rect", rect, rect.height / 2)
    if badge.shape not in ("hex", "diamond"):
        return outline(badge.shape, rect, badge.radius, badge.corner)
    point, middle = rect.height / (2 if badge.shape == "diamond" else 4.4), outer.height / 2
    near, far = left + point, right - point
    return polygon(near, top, far, top, right, middle, far, bottom, near, bottom, left, middle)
