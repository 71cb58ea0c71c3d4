"""Gradients as PDF has them: always opaque, so that a mask must do the rest."""

from itertools import pairwise
from typing import Any

from make_print.model.frame import Frame, Shape, Text
from make_print.model.paints.colour import BLACK, Colour, Gradient
from make_print.model.paints.masks import gradient_mask
from make_print.model.shapes.geometry import Rect
from make_print.render.cmyk import Separation


def reach_of(item: Shape | Text) -> Rect:
    """Nothing of it is painted outside this."""
    if isinstance(item, Text):
        return item.bounds.grown(item.size * 2)
    pen = item.stroke
    return item.path.bounds.grown(pen.width * max(pen.mitre_limit, 2.0) / 2 + 1 if pen else 1.0)


def painted_parts(shape: Shape) -> list[tuple[Shape, Colour | Gradient]]:
    """Its fill and its line, each with its paint, or both as one if they can be drawn so."""
    path, fill, pen, _ = shape
    if isinstance(fill, Colour):
        fill = fill.paint(path.bounds)
    if fill and fill.least_alpha == 1 and not (pen and pen.colour.gradient):
        return [(shape._replace(fill=fill), fill)]
    parts = [(shape._replace(fill=fill, stroke=None), fill)] if fill else []
    parts += [(shape._replace(fill=None), pen.colour.paint(shape.bounds))] if pen else []
    return parts if path.steps else []


def under_its_mask(item: Shape | Text, paint: Colour | Gradient) -> Frame:
    """Letters, a fill or a line, whose paint is a gradient that can be seen through."""
    assert isinstance(paint, Gradient)
    solid = BLACK._replace(gradient=paint.recoloured(lambda stop: stop._replace(alpha=1.0)))
    if isinstance(item, Text):
        item = item._replace(colour=solid)
    elif item.stroke:
        item = item._replace(stroke=item.stroke._replace(colour=solid))
    else:
        item = item._replace(fill=solid)
    return Frame(0.0, 0.0, (item,), mask=gradient_mask(paint, reach_of(item)))


def shading(
    stops: tuple[tuple[float, Colour], ...], coordinates: tuple[float, ...], cmyk: Separation | None
) -> dict[str, Any]:
    stops = ((0.0, stops[0][1]), *stops, (1.0, stops[-1][1]))
    spans = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
    is_grey = all(colour.red == colour.green == colour.blue for _, colour in stops)

    def inks(colour: Colour) -> tuple[float, ...]:
        return cmyk.inks(colour) if cmyk else (colour.red,) if is_grey else colour[:3]

    blends = [
        {"FunctionType": 2, "Domain": [0, 1], "C0": inks(start[1]), "C1": inks(end[1]), "N": 1}
        for start, end in spans
    ]
    return {
        "ShadingType": 2 if len(coordinates) == 4 else 3,
        "ColorSpace": "/DeviceCMYK" if cmyk else "/DeviceGray" if is_grey else "/DeviceRGB",
        "Coords": coordinates,
        "Extend": [True, True],
        "Function": {
            "FunctionType": 3,
            "Domain": [0, 1],
            "Functions": blends,
            "Bounds": [end[0] for _, end in spans[:-1]],
            "Encode": [0, 1] * len(spans),
        },
    }
