"""A card's face that is a finished picture."""

from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.load.data.values import Cell
from make_print.model.diagnostic import Diagnostic
from make_print.model.frame import Frame, Placed, Role, turned
from make_print.model.length import INCH, Sides, Size
from make_print.model.paper.supplied_bleed import (
    SAME_SHAPE,
    Canvas,
    by_shape,
    is_trimmed,
    with_bleed_round,
)
from make_print.model.shapes.geometry import Matrix

_SHOP_BLEED = Sides(*[INCH / 8] * 4)
# A picture whose shape is this near the card's is stretched to it.
_NEAR_SHAPE = 0.03


def picture_face(name: Cell, size: Size, scope: Scope, context: ComposeContext) -> Frame:
    """A picture of a whole card. One with a print shop's bleed is trimmed to the card."""
    picture = context.pictures.picture(name, scope, name.place)
    # Its own bleed then lies past the card's edge.
    has_bleed = is_trimmed(picture)
    picture = picture._replace(clip=None) if has_bleed else picture
    shape = picture.width / picture.height
    if (shape > 1.1 and size.width < size.height) or (shape < 0.9 and size.is_landscape):
        picture, shape = turned(picture, 90), 1 / shape

    canvas = Canvas(shape, 1.0, False)
    bleed = None if has_bleed else by_shape(canvas, size, [_SHOP_BLEED], SAME_SHAPE)
    area = with_bleed_round(size, bleed or Sides())
    if canvas.misfit(area) > _NEAR_SHAPE:
        width = min(size.width, size.height * shape)
        area = Size(width, width / shape)
        picture = picture._replace(clip=picture.rect.path) if has_bleed else picture
        if context.pictures.has_art(name):
            message = f"`{name}` is not the shape of a {size} card, so it has white edges"
            hint = "crop it, or choose another size"
            context.report.add(Diagnostic("warning", message, name.place, hint, "shape"))
    matrix = Matrix(area.width / picture.width, 0.0, 0.0, area.height / picture.height)
    placed = Placed(picture, (size.width - area.width) / 2, (size.height - area.height) / 2, matrix)
    return Frame(*size, (placed,), role=Role("Figure", str(name)))
