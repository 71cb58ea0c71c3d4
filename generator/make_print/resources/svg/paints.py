"""Fills and strokes an SVG's shapes, with colours and gradients."""

import math
import re
from xml.etree.ElementTree import Element as Node

from make_print.model.frame import Item, Shape
from make_print.model.paints.colour import Colour, Gradient, Palette, Stroke, parse_colour
from make_print.model.shapes.geometry import Path, Rect
from make_print.model.shapes.rings import tight_bounds
from make_print.resources.svg.cascade import SvgCascade
from make_print.resources.svg.styles import Properties
from make_print.resources.svg.values import NotPlain, dashes, fraction, share, transform, user_units
from make_print.resources.svg.viewports import length, onto

_CLEAR = Colour(0.0, 0.0, 0.0, 0.0)
# Our own colours read an alpha past 1 as out of 255, which CSS does not.
_RGBA = re.compile(r"rgba\((?:\s*\d+\s*,){3}\s*(?:0?\.\d+|0|1|1\.0+)\s*\)")
_LONGEST_CHAIN = 16
# A viewer paints each as a picture of its own, so a few thousand are enough.
_FADE_WORK = 1000
_Stops = tuple[tuple[float, Colour], ...]


class SvgPaints:
    def __init__(self, cascade: SvgCascade, palette: Palette, current: Colour) -> None:
        self._cascade, self._palette, self._current = cascade, palette, current
        self._colours: dict[str, Colour] = {}

    def shapes(self, path: Path, own: Properties) -> list[Item]:
        self._cascade.spend(sum(map(len, own.values())) // 10)
        fill, pen = self._paint("fill", path, own), self._pen(path, own)
        if not path.steps or not (fill or pen):
            return []
        shape = Shape(path, fill, pen, own["fill-rule"] == "evenodd")
        if fill and pen and _is_stroke_first(own["paint-order"]):
            return [shape._replace(fill=None), shape._replace(stroke=None)]
        return [shape]

    def colour(self, text: str, opacity: str, own: Properties) -> Colour:
        text = own["color"] if text.lower() == "currentcolor" else text
        if text.lower() == "currentcolor":
            colour = self._current
        elif text.startswith("role:"):
            colour = self._palette[text[5:]]
        else:
            colour = self._colours.get(text) or self._colours.setdefault(text, self._parsed(text))
        return _faded(colour, share(opacity))

    def _parsed(self, text: str) -> Colour:
        if text.startswith(("rgba", "hsla", "transparent")):
            self._cascade.was_bitmap = True
            if not (text == "transparent" or _RGBA.fullmatch(text)):
                raise NotPlain
        return _CLEAR if text == "transparent" else parse_colour(text, {})

    def _pen(self, path: Path, own: Properties) -> Stroke | None:
        if own["stroke"] == "none" or (width := user_units(own["stroke-width"])) <= 0:
            return None
        paint, dash = self._paint("stroke", path, own), dashes(own["stroke-dasharray"])
        if dash and user_units(own["stroke-dashoffset"]):
            raise NotPlain
        if isinstance(paint, Gradient):
            self._cascade.was_bitmap = True
            paint = Colour(*paint.stops[0][1].mixed(paint.stops[-1][1], 0.5)[:3], gradient=paint)
        return paint and Stroke(
            paint,
            width,
            dash,
            ("butt", "round", "square").index(own["stroke-linecap"]),
            ("miter", "round", "bevel").index(own["stroke-linejoin"]),
            max(user_units(own["stroke-miterlimit"]), 1.0),
        )

    def _paint(self, use: str, path: Path, own: Properties) -> Colour | Gradient | None:
        text, opacity = own[use], own[f"{use}-opacity"]
        if not text.startswith("url("):
            return None if text == "none" else self.colour(text, opacity, own)
        chain = self._chain(self._cascade.target(text))
        stops = tuple((at, _faded(each, share(opacity))) for at, each in self._stops(chain, own))
        is_fade = any(colour.alpha < 1 for _, colour in stops)
        self._cascade.was_bitmap |= is_fade or len(chain) > 2 or len(stops) < 2
        if len(stops) < 2:
            # Inkscape's swatches are gradients of one stop.
            return stops[0][1] if stops else None
        self._cascade.spend(_FADE_WORK * is_fade)
        return self._gradient(chain, stops, path, own)

    def _chain(self, node: Node) -> list[Node]:
        """A gradient, and each that it takes the rest from."""
        chain = [node]
        while "href" in chain[-1].attrib and len(chain) <= _LONGEST_CHAIN:
            if (base := self._cascade.tree.named[chain[-1].attrib["href"]]) is chain[-1]:
                break
            chain.append(base)
        if len(chain) > _LONGEST_CHAIN or not node.tag.endswith("Gradient"):
            raise NotPlain
        self._cascade.is_doubtful |= any(
            not each.tag.endswith("Gradient") or "transform-origin" in each.attrib for each in chain
        )
        return chain

    def _stops(self, chain: list[Node], shape: Properties) -> _Stops:
        stops: list[tuple[float, Colour]] = []
        self._cascade.spend(sum(map(len, chain)))
        for node in next(filter(None, (each.findall("stop") for each in chain)), []):
            own = self._cascade.own(node)
            offset = max(min(fraction(own.get("offset", "0")), 1.0), stops[-1][0] if stops else 0)
            is_role = own.get("fill", "").startswith("role:")
            text = own["fill"] if is_role else own.get("stop-color", "black")
            if text.lower() == "currentcolor":
                is_same = self._cascade.where_written(node)["color"] == shape["color"]
                self._cascade.is_doubtful |= not is_same
            stops.append((offset, self.colour(text, own.get("stop-opacity", "1"), shape)))
        return tuple(stops)

    def _gradient(
        self, chain: list[Node], stops: _Stops, path: Path, shape: Properties
    ) -> Gradient:
        cascade, own = self._cascade, Properties()
        for node in chain[::-1]:
            own |= node.attrib
        if chain[0].tag == "linearGradient":
            names = {"x1": "0%", "y1": "0%", "x2": "100%", "y2": "0%"}
        else:
            cx, cy = own.get("cx", "50%"), own.get("cy", "50%")
            names = {"fx": cx, "fy": cy, "fr": "0", "cx": cx, "cy": cy, "r": "50%"}
        # Viewers differ on whether a place is handed on through the other kind of gradient.
        other = next((n for n, node in enumerate(chain) if node.tag != chain[0].tag), len(chain))
        cascade.is_doubtful |= any(names.keys() & node.attrib for node in chain[other:])
        values = {name: own.get(name, default) for name, default in names.items()}
        matrix = transform(own.get("gradientTransform", ""))
        if own.get("gradientUnits") == "userSpaceOnUse":
            coordinates = tuple(length(cascade, *each, shape) for each in values.items())
        else:
            coordinates = tuple(map(fraction, values.values()))
            matrix = matrix.then(onto(self._box(path)))
        if own.get("spreadMethod", "pad") != "pad" or not _has_length(coordinates):
            raise NotPlain
        cascade.is_doubtful |= _is_cone(coordinates)
        return Gradient(stops, coordinates, matrix)

    def _box(self, path: Path) -> Rect:
        if _handles_inside(path):
            return path.bounds
        self._cascade.was_bitmap = True
        return tight_bounds(path)


def _faded(colour: Colour, opacity: float) -> Colour:
    return colour if opacity == 1 else colour._replace(alpha=colour.alpha * opacity)


def _is_stroke_first(order: str) -> bool:
    words = [] if order == "normal" else order.split()
    if len({*words} & {"fill", "stroke", "markers"}) < len(words):
        raise NotPlain
    return next((word for word in words if word != "markers"), "fill") == "stroke"


def _has_length(gradient: tuple[float, ...]) -> bool:
    if len(gradient) == 4:
        return math.dist(gradient[:2], gradient[2:]) > 0.01
    return gradient[2] >= 0 and gradient[5] > 0.01


def _is_cone(gradient: tuple[float, ...]) -> bool:
    """Whether its focus reaches its outer circle, so that it leaves some of the plane bare."""
    if len(gradient) == 4:
        return False
    return math.dist(gradient[:2], gradient[3:5]) + gradient[2] > gradient[5] * 0.99


def _handles_inside(path: Path) -> bool:
    """Whether the box round a path's points is also the box round its curve."""
    ends: list[float] = []
    at = 0
    for step in path.steps.replace("Z", ""):
        at += 6 if step == "C" else 2
        ends += path.points[at - 2 : at]
    pairs = zip(Path("", tuple(ends)).bounds, path.bounds, strict=True)
    return all(math.isclose(a, b, abs_tol=1e-6) for a, b in pairs)
