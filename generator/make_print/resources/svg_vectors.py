"""Turns plain SVG into shapes. Anything not known to come out exactly raises NotPlain."""

import math
import re
from xml.etree.ElementTree import Element as Node

from make_print.model import geometry
from make_print.model.colour import Colour, Gradient, Palette, Stroke, parse_colour
from make_print.model.diagnostic import ContentError
from make_print.model.frame import Frame, Item, Placed, Shape
from make_print.model.geometry import IDENTITY, Matrix, Path, Rect
from make_print.model.path_data import NUMBER, parse_path

_INHERITED = {
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "color": "currentColor",
}
# Properties that change the picture unless they have one of the harmless values.
_UNSUPPORTED = frozenset(
    [
        "mask",
        "filter",
        "marker",
        "marker-start",
        "marker-mid",
        "marker-end",
        "mix-blend-mode",
        "paint-order",
        "visibility",
        "stroke-dashoffset",
        "vector-effect",
        "transform-origin",
        "transform-box",
        "clip-rule",
        "pathLength",
    ]
)
_HARMLESS = ("none", "normal", "visible", "0", "nonzero")
_NOT_DRAWN = frozenset(
    [
        "defs",
        "title",
        "desc",
        "metadata",
        "clipPath",
        "linearGradient",
        "radialGradient",
        "symbol",
        "mask",
        "pattern",
        "filter",
        "marker",
        "script",
    ]
)
_UNITS = {"": 1.0, "px": 1.0, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 960 / 25.4, "in": 96.0}
Properties = dict[str, str]


class NotPlain(Exception):
    pass


def draw_vectors(root: Node, view: Rect, palette: Palette, colour: Colour) -> Frame:
    if root.find(".//style") is not None:
        raise NotPlain
    try:
        items = _VectorReader(root, palette, colour).items(root, _INHERITED)
    except (ValueError, KeyError, IndexError, TypeError, ContentError):
        # The rasteriser knows how browsers recover from odd values.
        raise NotPlain from None
    content = Placed(Frame(view.width, view.height, tuple(items)), -view.left, -view.top)
    edge = Rect(0.0, 0.0, view.width, view.height).path
    return Frame(view.width, view.height, (content,), edge, shared=True, drawing=True)


def user_units(text: str) -> float:
    number = NUMBER.match(text.strip())
    unit = text.strip()[number.end() :] if number else ""
    if not number or unit not in _UNITS:
        raise NotPlain
    return float(number[0]) * _UNITS[unit]


def _fraction(text: str) -> float:
    return float(text[:-1]) / 100 if text.endswith("%") else user_units(text)


class _VectorReader:
    def __init__(self, root: Node, palette: Palette, colour: Colour) -> None:
        self.root, self.palette, self.current = root, palette, colour
        self.named = {f"#{node.get('id')}": node for node in root.iter()}
        self.used: dict[tuple[object, ...], Frame] = {}
        self.colours: dict[str, Colour] = {}

    def properties(self, node: Node) -> Properties:
        own = dict(node.attrib)
        for name in own.get("class", "").split():
            use, _, role = name.partition("-")
            if use in ("fill", "stroke") and role in self.palette:
                own[use] = f"role:{role}"
        for declaration in own.get("style", "").split(";"):
            name, _, value = declaration.partition(":")
            own[name.strip()] = value.strip()
        if any(own[name] not in _HARMLESS for name in _UNSUPPORTED.intersection(own)):
            raise NotPlain
        return own

    def items(self, node: Node, outer: Properties) -> list[Item]:
        if node.tag in _NOT_DRAWN or node.tag.startswith("{"):
            return []
        own = self.properties(node)
        if own.get("display") == "none":
            return []
        inherited = {name: own.get(name, value) for name, value in outer.items()}
        items: list[Item]
        if node.tag in ("g", "a") or node is self.root:
            items = [item for child in node for item in self.items(child, inherited)]
        elif node.tag == "use":
            x, y = user_units(own.get("x", "0")), user_units(own.get("y", "0"))
            items = [Placed(self.use(self.named[own["href"]], inherited), x, y)]
        else:
            items = self.shape(_path_of(node), inherited)
        clip, opacity = self.clip(own.get("clip-path", "none")), _fraction(own.get("opacity", "1"))
        if clip or opacity < 1 or "transform" in own:
            group = Frame(0.0, 0.0, tuple(items), clip, opacity=max(min(opacity, 1.0), 0.0))
            return [Placed(group, matrix=_transform(own.get("transform", "")))]
        return items

    def use(self, node: Node, inherited: Properties) -> Frame:
        if node.tag == "symbol":
            raise NotPlain
        key = (node, *inherited.values())
        if key not in self.used:
            self.used[key] = Frame(0.0, 0.0, tuple(self.items(node, inherited)), drawing=True)
        return self.used[key]

    def target(self, reference: str) -> Node:
        return self.named[reference.removeprefix("url(").removesuffix(")").strip("'\" ")]

    def clip(self, reference: str) -> Path | None:
        if reference == "none":
            return None
        holder = self.target(reference)
        (node,) = holder
        own = self.properties(holder) | self.properties(node)
        if "clip-path" in own or own.get("clipPathUnits") == "objectBoundingBox":
            raise NotPlain
        matrix = _transform(f"{holder.get('transform', '')} {node.get('transform', '')}")
        return _path_of(node).transformed(matrix)

    def shape(self, path: Path, own: Properties) -> list[Item]:
        fill: Colour | Gradient | None = None
        if own["fill"].startswith("url("):
            fill = self.gradient(self.target(own["fill"]), path, own)
        elif own["fill"] != "none":
            fill = self.colour(own["fill"], own["fill-opacity"], own)
        stroke = None
        if own["stroke"] != "none" and (width := user_units(own["stroke-width"])) > 0:
            dash = tuple(map(float, NUMBER.findall(own["stroke-dasharray"])))
            stroke = Stroke(
                self.colour(own["stroke"], own["stroke-opacity"], own),
                width,
                dash if any(dash) else (),
                ("butt", "round", "square").index(own["stroke-linecap"]),
                ("miter", "round", "bevel").index(own["stroke-linejoin"]),
                max(float(own["stroke-miterlimit"]), 1.0),
            )
        if not path.steps or not (fill or stroke):
            return []
        return [Shape(path, fill, stroke, own["fill-rule"] == "evenodd")]

    def colour(self, text: str, opacity: str, own: Properties) -> Colour:
        text = own["color"] if text.lower() == "currentcolor" else text
        if text.lower() == "currentcolor":
            colour = self.current
        elif text.startswith("role:"):
            colour = self.palette[text[5:]]
        elif text.startswith(("rgba", "hsla")):
            # Pillow reads alpha as 0 to 255, where CSS has 0 to 1.
            raise NotPlain
        else:
            colour = self.colours.get(text) or self.colours.setdefault(text, parse_colour(text, {}))
        share = max(min(_fraction(opacity), 1.0), 0.0)
        return colour if share == 1 else colour._replace(alpha=colour.alpha * share)

    def gradient(self, node: Node, path: Path, shape: Properties) -> Gradient:
        base = self.named[node.attrib["href"]] if "href" in node.attrib else node
        own = base.attrib | node.attrib
        stops: list[tuple[float, Colour]] = []
        for stop in map(self.properties, node.findall("stop") or base.findall("stop")):
            offset = max(min(_fraction(stop.get("offset", "0")), 1.0), stops[-1][0] if stops else 0)
            text = stop.get("fill") or stop.get("stop-color", "black")
            stops.append((offset, self.colour(text, stop.get("stop-opacity", "1"), shape)))
        on_box = own.get("gradientUnits") != "userSpaceOnUse"
        if node.tag == "linearGradient":
            names = {"x1": "0%", "y1": "0%", "x2": "100%", "y2": "0%"}
        else:
            cx, cy = own.get("cx", "50%"), own.get("cy", "50%")
            names = {"fx": cx, "fy": cy, "fr": "0", "cx": cx, "cy": cy, "r": "50%"}
        values = [own.get(name, default) for name, default in names.items()]
        if (
            not node.tag.endswith("Gradient")
            or len(stops) < 2
            or any(colour.alpha < 1 for _, colour in stops)
            or _fraction(shape["fill-opacity"]) < 1
            or own.get("spreadMethod", "pad") != "pad"
            or (on_box and not _handles_inside(path))
        ):
            raise NotPlain
        matrix = _transform(own.get("gradientTransform", ""))
        if on_box:
            box = path.bounds
            matrix = matrix.then(Matrix(box.width, 0.0, 0.0, box.height, box.left, box.top))
        return Gradient(
            tuple(stops), tuple(map(_fraction if on_box else user_units, values)), matrix
        )


def _handles_inside(path: Path) -> bool:
    """Whether the box round a path's points is also the box round its curve."""
    ends: list[float] = []
    at = 0
    for step in path.steps.replace("Z", ""):
        at += 6 if step == "C" else 2
        ends += path.points[at - 2 : at]
    pairs = zip(Path("", tuple(ends)).bounds, path.bounds, strict=True)
    return all(math.isclose(a, b, abs_tol=1e-6) for a, b in pairs)


def _path_of(node: Node) -> Path:
    def get(*names: str) -> list[float]:
        return [user_units(node.get(name, "0")) for name in names]

    if node.tag == "path":
        return parse_path(node.get("d", ""))
    if node.tag in ("polygon", "polyline"):
        return parse_path(f"M{node.get('points', '')}{'Z' if node.tag == 'polygon' else ''}")
    if node.tag == "line":
        return geometry.line(*get("x1", "y1", "x2", "y2"))
    if node.tag == "rect":
        x, y, width, height, rx, ry = get("x", "y", "width", "height", "rx", "ry")
        return geometry.rounded(Rect(x, y, x + width, y + height), rx or ry, ry or rx)
    if node.tag in ("circle", "ellipse"):
        x, y, rx, ry = get("cx", "cy", *(("r", "r") if node.tag == "circle" else ("rx", "ry")))
        return geometry.ellipse(Rect(x - rx, y - ry, x + rx, y + ry))
    raise NotPlain


def _transform(text: str) -> Matrix:
    matrix = IDENTITY
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", text):
        values = [float(number) for number in NUMBER.findall(arguments)]
        if name == "translate":
            step = Matrix(x=values[0], y=values[1] if len(values) > 1 else 0.0)
        elif name == "scale":
            step = Matrix(values[0], 0.0, 0.0, values[-1])
        elif name == "rotate":
            step = geometry.rotation(*values)
        elif name == "skewX":
            step = Matrix(c=math.tan(math.radians(values[0])))
        elif name == "skewY":
            step = Matrix(b=math.tan(math.radians(values[0])))
        elif name == "matrix":
            step = Matrix(*values)
        else:
            raise NotPlain
        matrix = step.then(matrix)
    return matrix
