"""Draws a silhouette again: in one colour, and perhaps grown."""

import re

from make_print.model.frame import Frame, Item, Picture, Placed, Shape, Text
from make_print.model.paints.colour import Colour, Gradient, Stroke
from make_print.model.paints.shadow import Silhouette, SilhouettePart
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, around
from make_print.resources.fonts.glyph_outlines import outline_of


def bounds_of(silhouette: Silhouette) -> Rect:
    return around(map(_bounds, silhouette))


def _bounds(part: SilhouettePart) -> Rect:
    item = part.item
    if type(item) is Picture:
        own = Rect(0.0, 0.0, item.width, item.height)
    elif type(item) is Text:
        # Flourishes and stacked accents reach well past a run's advance.
        own = Rect(item.x, item.y - item.size * 0.8, item.x + item.width, item.y)
        own = own.grown(item.size * 0.6)
    else:
        assert type(item) is Shape
        own = item.path.bounds.grown(item.stroke.width / 2 if item.stroke else 0.0)
    bounds = part.matrix.bounds(own)
    for clip in part.clips:
        bounds = bounds.within(clip.bounds)
    return bounds


def is_vectors(silhouette: Silhouette, growth: float) -> bool:
    """Whether shapes alone can draw it. A pen can grow an edge, but not one that a clip made."""
    return growth >= 0 and not any(
        type(part.item) is Picture or (growth and (part.clips or part.masks)) for part in silhouette
    )


def redrawn(silhouette: Silhouette, colour: Colour | None, growth: float = 0.0) -> list[Item]:
    """With no colour each part keeps its own, as a picture always does."""
    items: list[Item] = []
    for part in silhouette:
        item, matrix, clips, opacity, masks = part
        if colour and type(item) is Text:
            item = Shape(outline_of(item), colour)
        if colour and type(item) is Shape:
            if growth:
                items.append(_grown(item, part, colour, growth))
                continue
            item = _recoloured(item, colour)
        drawn: Item = item
        if matrix != IDENTITY or opacity < 1:
            drawn = Placed(Frame(0.0, 0.0, (item,), opacity=opacity), matrix=matrix)
        for clip in clips:
            drawn = Placed(Frame(0.0, 0.0, (drawn,), clip))
        for mask in masks:
            shown = Frame(0.0, 0.0, tuple(redrawn(mask, None)))
            drawn = Placed(Frame(0.0, 0.0, (drawn,), mask=shown))
        items.append(drawn)
    return items


def _recoloured(shape: Shape, colour: Colour) -> Shape:
    """What is see-through casts a paler shadow."""
    fill, pen = shape.fill, shape.stroke
    if isinstance(fill, Gradient) and any(stop.alpha < 1 for _, stop in fill.stops):
        stops = [(at, colour._replace(alpha=stop.alpha)) for at, stop in fill.stops]
        fill = fill._replace(stops=tuple(stops))
    elif fill:
        fill = colour._replace(alpha=fill.alpha if isinstance(fill, Colour) else 1.0)
    return Shape(
        shape.path, fill, pen and _in_colour(pen, colour, pen.colour.alpha), shape.even_odd
    )


def _in_colour(pen: Stroke, colour: Colour, alpha: float = 1.0) -> Stroke:
    return Stroke(colour._replace(alpha=alpha), *pen[1:6])


def _closed(path: Path) -> Path:
    """A fill closes what a pen would leave open."""
    return Path(re.sub("(?<=[LC])(?=M|$)", "Z", path.steps), path.points)


def _grown(shape: Shape, part: SilhouettePart, colour: Colour, growth: float) -> Item:
    if not shape.stroke:
        pen = Stroke(colour, 2 * growth, join=1)
        return Shape(_closed(shape.path).transformed(part.matrix), colour, pen, shape.even_odd)
    if isinstance(gradient := colour.gradient, Gradient):
        within = Matrix(*gradient.matrix).then(part.matrix.inverse)
        colour = colour._replace(gradient=gradient._replace(matrix=within))
    width = shape.stroke.width + 2 * growth / (part.matrix.scale or 1.0)
    pen = _in_colour(shape.stroke, colour)._replace(width=width, cap=1, join=1)
    wider = Shape(shape.path, shape.fill and colour, pen, shape.even_odd)
    return Placed(Frame(0.0, 0.0, (wider,)), matrix=part.matrix)
