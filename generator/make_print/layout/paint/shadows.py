"""The shadow or outline of a silhouette: as shapes where they can draw it, else as a picture."""

from collections.abc import Iterable

from make_print.layout.paint.silhouettes import digest_of, is_rectangle
from make_print.model.frame import RIM, SHADOW, Frame, Item, Picture, Placed, Shape
from make_print.model.image import Image
from make_print.model.paints.colour import BLACK, Stroke, Wash
from make_print.model.paints.shadow import Cast, Shadow, Silhouette, SilhouettePart
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, joined
from make_print.resources.flat_drawing import bounds_of, is_vectors, redrawn

# With more parts than this, a second copy of a drawing would outweigh a picture of its shadow.
_MOST_PARTS = 500
# A picture's edge lies this far from anything in it, so that no viewer smears it.
_MARGIN = 1.0


def outer_shadow(silhouette: Silhouette, shadow: Shadow) -> list[Item]:
    area = bounds_of(silhouette).grown(shadow.spread) if silhouette else None
    if not (area and area.width > 0 < area.height and shadow.colour.alpha):
        return []
    if shadow.blur or len(silhouette) > _MOST_PARTS or not is_vectors(silhouette, shadow.spread):
        area = bounds_of(silhouette).grown(max(shadow.spread, 0.0) + shadow.fade + _MARGIN)
        picture = _pictured(Cast(silhouette, shadow._replace(across=0.0, down=0.0), area))
        return [picture._replace(x=picture.x + shadow.across, y=picture.y + shadow.down)]
    shapes = redrawn(silhouette, shadow.colour._replace(alpha=1.0), shadow.spread)
    return [_faded(shapes, area, shadow)]


def _faded(shapes: list[Item], area: Rect, shadow: Shadow) -> Placed:
    """Shapes that overlap are faded together, or the overlap would be darker."""
    only, solid = shapes[0], shadow.colour._replace(alpha=1.0)
    if len(shapes) == 1 and type(only) is Shape and only.fill == solid and not only.stroke:
        alone = Frame(0.0, 0.0, (only._replace(fill=shadow.colour),))
        return Placed(alone, shadow.across, shadow.down)
    inner = Placed(Frame(0.0, 0.0, tuple(shapes)), -area.left, -area.top)
    group = Frame(area.width, area.height, (inner,), opacity=shadow.colour.alpha)
    return Placed(group, area.left + shadow.across, area.top + shadow.down)


def inner_shadow(edge: Path, lit: Path | None, shadow: Shadow) -> list[Item]:
    """It covers all within `edge` but `lit`, which its offset moves and its spread shrinks."""
    area = edge.bounds.grown(shadow.fade + _MARGIN)
    drawn: Item
    if lit is None:
        drawn = Shape(area.path, shadow.colour)
    elif shadow.blur or shadow.spread:
        area = area.grown(abs(shadow.spread))
        drawn = _pictured(Cast((SilhouettePart(Shape(lit, BLACK)),), shadow, area))
    else:
        hole = lit.transformed(Matrix(x=shadow.across, y=shadow.down))
        hole = _past(hole, edge.bounds) if is_rectangle(hole) else hole
        drawn = Shape(joined((area.path, hole)), shadow.colour, even_odd=True)
    return [Placed(Frame(0.0, 0.0, (drawn,), edge))]


def _past(hole: Path, edge: Rect) -> Path:
    """A side that lies just on the clip would leave a line, where a viewer rounds that outward."""
    sides = zip(hole.bounds, edge, (-_MARGIN, -_MARGIN, _MARGIN, _MARGIN), strict=True)
    return Rect(*[side + more * (abs(side - at) < 0.01) for side, at, more in sides]).path


def shadow_within(silhouette: Silhouette, shadow: Shadow) -> list[Item]:
    """The inner shadow of any silhouette."""
    if not silhouette:
        return []
    item, matrix, clips, _, masks = silhouette[0]
    is_one_shape = len(silhouette) == 1 and not (clips or masks)
    if is_one_shape and type(item) is Shape and item.fill and not (item.stroke or item.even_odd):
        path = item.path.transformed(matrix)
        return inner_shadow(path, path, shadow)
    area = bounds_of(silhouette).grown(abs(shadow.spread) + shadow.fade + _MARGIN)
    is_seen = area.width > 0 < area.height
    return [_pictured(Cast(silhouette, shadow, area, is_trimmed=True))] if is_seen else []


def _pictured(cast: Cast) -> Placed:
    """From its own corner, so that one picture serves wherever the same thing stands."""
    silhouette, shadow, area, is_trimmed = cast
    silhouette = moved(silhouette, Matrix(x=-area.left, y=-area.top))
    width, height, colour = area.width, area.height, [part * 2.55 for part in shadow.colour[:4]]
    digest = digest_of(silhouette, *shadow[:4], *colour, shadow.inset, is_trimmed, width, height)
    cast = Cast(silhouette, shadow, Rect(0.0, 0.0, width, height), is_trimmed)
    picture = Picture(Image(digest, 1, 1, "", cast=cast), width, height)
    return Placed(Frame(width, height, (picture,)), area.left, area.top)


def moved(silhouette: Silhouette, by: Matrix) -> Silhouette:
    if by == IDENTITY:
        return silhouette
    return tuple(
        SilhouettePart(
            item,
            matrix.then(by),
            tuple([clip.transformed(by) for clip in clips]),
            opacity,
            tuple([moved(mask, by) for mask in masks]),
        )
        for item, matrix, clips, opacity, masks in silhouette
    )


def as_shadow(items: Iterable[Item], width: float = 0.0, height: float = 0.0) -> list[Item]:
    """Marked, for review to pass over and low ink to leave out. A box's has the box's size."""
    layers = tuple(items)
    return [Placed(Frame(width, height, layers, role=SHADOW))] if layers else []


def shadows_behind(
    silhouette: Silhouette, shadows: tuple[Shadow, ...], outline: Stroke | None
) -> list[Item]:
    """Those of letters or an icon, last first. They are cast by its outline, if it has one."""
    growth = outline.width / 2 if outline else 0.0
    wider = (shadow._replace(spread=shadow.spread + growth) for shadow in reversed(shadows))
    return as_shadow([item for shadow in wider for item in outer_shadow(silhouette, shadow)])


def outline_behind(silhouette: Silhouette, pen: Stroke | None) -> list[Item]:
    if not (pen and pen.width):
        return []
    colour = pen.colour
    if isinstance(colour.gradient, Wash) and silhouette:
        # One gradient runs round all its parts.
        area = bounds_of(silhouette).grown(pen.width / 2)
        colour = colour._replace(gradient=colour.gradient.over(area))
    items = outer_shadow(silhouette, Shadow(0.0, 0.0, 0.0, pen.width / 2, colour))
    if any(type(part.item) is Picture for part in silhouette):
        # Low ink darkens a pale drawing, but a pale bitmap would be lost without this.
        return [Placed(Frame(0.0, 0.0, tuple(items), role=RIM))]
    return as_shadow(items)
