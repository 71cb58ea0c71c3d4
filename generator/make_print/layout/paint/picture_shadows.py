"""The shadows and outline of a picture or icon, which follow what it shows and not its box."""

from make_print.layout.paint.box_shadows import BoxShadows, shadows_of_box, shadows_of_silhouette
from make_print.layout.paint.letter_backings import behind_silhouette
from make_print.layout.paint.silhouettes import is_solid, silhouette_of, simplified
from make_print.model.element import Art
from make_print.model.frame import Frame, Item, Placed, Shape, cut_of
from make_print.model.paints.colour import BLACK
from make_print.model.shapes.geometry import Path, Rect
from make_print.model.style import Box
from make_print.resources.flat_drawing import bounds_of


def shadows_of_picture(art: Art, rect: Rect, edge: Path, content: list[Item]) -> BoxShadows:
    """`content` is the picture as it is fitted to `rect`, and `edge` what it is cut to."""
    box, first = art.box, content[0] if content else None
    if box.fit == "tile" or type(first) is not Placed:
        outer, inner, _ = shadows_of_box(box, rect)
        return BoxShadows(outer, [], inner)
    if art.frame.embedded:
        # A card is a solid thing, even where nothing is printed on it.
        card = Shape(cut_of(art.frame), BLACK)
        content = [first._replace(frame=Frame(0.0, 0.0, (card,)))]
    silhouette = simplified(silhouette_of(Frame(0.0, 0.0, tuple(content), edge)))
    shown = bounds_of(silhouette) if len(silhouette) == 1 and is_solid(silhouette[0]) else None
    nearly_all = rect.grown(-0.01)
    fills = shown is not None and shown.within(nearly_all) == nearly_all
    if fills or box.fill or (box.pen and not box.sides):
        shadows = shadows_of_box(box, rect, fills)
    else:
        shadows = shadows_of_silhouette(box, rect, silhouette)
    backing = behind_silhouette(silhouette, art.style) if art.is_icon else []
    return BoxShadows(shadows.outer, backing, shadows.inner)


def on_shadow_of_mask(frame: Frame, box: Box, edge: Path) -> Frame:
    """A picture that masks a box would hide its shadow, so what it leaves casts that instead."""
    left = Frame(frame.width, frame.height, (Shape(edge, BLACK),), mask=frame.mask)
    shadows = shadows_of_silhouette(box, frame.rect, silhouette_of(left)).outer
    masked = Frame(frame.width, frame.height, frame.items, mask=frame.mask)
    return frame._replace(items=(*shadows, Placed(masked)), mask=None)
