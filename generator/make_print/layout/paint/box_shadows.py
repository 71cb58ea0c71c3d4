"""A `box-shadow`, which follows a box's edge, or the silhouette of a picture or path."""

import math
from typing import NamedTuple

from make_print.layout.paint.shadows import as_shadow, inner_shadow, outer_shadow, shadow_within
from make_print.layout.paint.silhouettes import is_see_through, silhouette_of
from make_print.model.frame import Frame, Item, Placed, Shape
from make_print.model.paints.colour import BLACK
from make_print.model.paints.shadow import Shadow, Silhouette, SilhouettePart
from make_print.model.shapes.geometry import WORD_SHAPES, Path, Rect, all_but, outline
from make_print.model.shapes.outlines import edge_of
from make_print.model.style import Box

# How much a corner's size grows as its box does, for the two edges to stay parallel.
_CORNER_GROWTH = {"round": 1.0, "cut": 2 - math.sqrt(2), "scoop": 0.0}
# A shadow tucks this far under what a box holds, or viewers show a hairline between them.
_TUCK = 0.3


class BoxShadows(NamedTuple):
    """What to paint beneath a box, on its ground, and on top of a picture or path."""

    outer: list[Item]
    inner: list[Item]
    over: list[Item]


def shadows_of_box(box: Box, rect: Rect, is_solid: bool = False) -> BoxShadows:
    """As in CSS, no outer shadow shows through the box. One that `is_solid` hides it anyway."""
    outer: list[Item] = []
    inner: list[Item] = []
    border = box.pen.width if box.pen and not (box.sides or box.dash) else 0.0
    for shadow in reversed(box.box_shadow):
        if not shadow.inset:
            outer += _outer(box, rect, shadow)
        # It starts under the border, so that no ground shows between them.
        elif edge := _grown(box, rect, -border / 2):
            lit = _grown(box, rect, -border - shadow.spread)
            inner += inner_shadow(edge, lit, shadow._replace(spread=0.0))
    is_filled = box.fill is not None and not is_see_through(box.fill)
    if outer and not (is_solid or is_filled):
        reach = [max(map(abs, each[:2])) + abs(each.spread) + each.fade for each in box.box_shadow]
        if hole := _grown(box, rect, -_TUCK * (box.fill is None or border > _TUCK)):
            outer = [
                Placed(Frame(0.0, 0.0, tuple(outer), all_but(hole, rect.grown(max(reach) + 2))))
            ]
    if not box.pen and (outer or inner) and (edge := _grown(box, rect, 0.0)):
        # It paints nothing. Low ink draws it in place of the shadows.
        (outer or inner).append(Shape(edge))
    return BoxShadows(_marked(outer, rect), _marked(inner, rect), [])


def _outer(box: Box, rect: Rect, shadow: Shadow) -> list[Item]:
    # Slanting sides would not move out evenly with the rectangle, so a pen moves them.
    by_pen = shadow.spread > 0 and box.shape not in ("rect", "round")
    edge = _grown(box, rect, 0.0 if by_pen else shadow.spread)
    silhouette = (SilhouettePart(Shape(edge, BLACK)),) if edge else ()
    return outer_shadow(silhouette, shadow if by_pen else shadow._replace(spread=0.0))


def _grown(box: Box, rect: Rect, by: float) -> Path | None:
    """None if nothing is left of it."""
    if min(rect.width, rect.height) + 2 * by <= 0:
        return None
    if box.shape not in WORD_SHAPES:
        return edge_of(box.shape, rect, by)
    rect, more = rect.grown(by), by * _CORNER_GROWTH[box.corner]
    radius = box.radii.less(-more) if box.radii else box.radius and max(box.radius + more, 0.0)
    return outline(box.shape, rect, radius, box.corner)


def shadows_of_silhouette(box: Box, rect: Rect, silhouette: Silhouette) -> BoxShadows:
    outer: list[Item] = []
    inner: list[Item] = []
    for shadow in reversed(box.box_shadow):
        if shadow.inset:
            inner += shadow_within(silhouette, shadow)
        else:
            outer += outer_shadow(silhouette, shadow)
    return BoxShadows(_marked(outer, rect), _marked(inner, rect), [])


def with_own_shadows(box: Box, rect: Rect, items: list[Item]) -> list[Item]:
    """For a path or lines. An inner shadow lies on the fill, and under the stroke."""
    whole = shadows_of_silhouette(box, rect, silhouette_of(Frame(0.0, 0.0, tuple(items))))
    first = items[0] if items else None
    if not (whole.inner and type(first) is Shape and first.fill and first.stroke):
        return [*whole.outer, *items, *whole.inner]
    ground = first._replace(stroke=None)
    inner = shadows_of_silhouette(box, rect, (SilhouettePart(ground),)).inner
    return [*whole.outer, ground, *inner, first._replace(fill=None), *items[1:]]


def _marked(items: list[Item], rect: Rect) -> list[Item]:
    return as_shadow(items, rect.width, rect.height)
