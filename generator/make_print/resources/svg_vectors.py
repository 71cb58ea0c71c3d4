"""Turns plain SVG into shapes. Anything not known to come out exactly raises NotPlain."""

import math
from xml.etree.ElementTree import Element as Node

from make_print.model.colour import Colour, Gradient, Palette, Stroke, parse_colour
from make_print.model.diagnostic import ContentError
from make_print.model.frame import Frame, Item, Placed, Shape
from make_print.model.geometry import Matrix, Path, Rect
from make_print.model.path_data import LARGEST
from make_print.resources.svg_precision import is_writable
from make_print.resources.svg_styles import NOT_DRAWN, Properties
from make_print.resources.svg_tree import SvgTree
from make_print.resources.svg_values import (
    NotPlain,
    dashes,
    fraction,
    path_of,
    transform,
    user_units,
)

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
# For these, any other word would pass for the default.
_MAY_INHERIT = ("fill-rule", "stroke-dasharray")
# In characters of attributes, counted at each use. Past it, the rasteriser's limits apply.
_MOST_WORK = 4_000_000


def draw_vectors(tree: SvgTree, palette: Palette, colour: Colour) -> Frame:
    root, view = tree.root, tree.view
    if root.find(".//style") is not None or b"<?xml-stylesheet" in tree.data:
        raise NotPlain
    try:
        reader = _VectorReader(tree, palette, colour)
        items = (*reader.background(), *reader.items(root, _INHERITED))
    except (ValueError, LookupError, TypeError, ArithmeticError, ContentError):
        # The rasteriser knows how browsers recover from odd values.
        raise NotPlain from None
    content = Placed(Frame(view.width, view.height, items), -view.left, -view.top)
    edge = Rect(0.0, 0.0, view.width, view.height).path
    drawing = Frame(view.width, view.height, (content,), edge, shared=True, drawing=True)
    if not is_writable(drawing):
        raise NotPlain
    return drawing


class _VectorReader:
    def __init__(self, tree: SvgTree, palette: Palette, colour: Colour) -> None:
        self.root, self.view, self.named = tree.root, tree.view, tree.named
        self.palette, self.current, self.work = palette, colour, 0
        # Each with the work that it took.
        self.used: dict[tuple[object, ...], tuple[Frame, int]] = {}
        self.colours: dict[str, Colour] = {}

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > _MOST_WORK:
            raise NotPlain

    def background(self) -> list[Item]:
        paint = self.properties(self.root).get("background-color", "transparent")
        if paint in ("transparent", "none"):
            return []
        return [Shape(self.view.path, self.colour(paint, "1", _INHERITED))]

    def properties(self, node: Node) -> Properties:
        own = dict(node.attrib)
        data = own.get("d", "")
        # Each arc becomes several curves.
        self.spend(10 + sum(map(len, own.values())) + 3 * len(data) * ("a" in data or "A" in data))
        if "!" in own.get("style", "") or "/*" in own.get("style", ""):
            raise NotPlain
        for name in own.get("class", "").split():
            use, _, role = name.partition("-")
            if use in ("fill", "stroke") and role in self.palette:
                own[use] = f"role:{role}"
        for declaration in own["style"].split(";") if "style" in own else ():
            name, _, value = declaration.partition(":")
            own[name.strip()] = value.strip()
        for name in _MAY_INHERIT:
            if own.get(name) == "inherit":
                del own[name]
        if any(own[name] not in _HARMLESS for name in _UNSUPPORTED.intersection(own)):
            raise NotPlain
        return own

    def items(self, node: Node, outer: Properties) -> list[Item]:
        if node.tag in NOT_DRAWN or node.tag.startswith("{"):
            return []
        own = self.properties(node)
        if own.get("display") == "none":
            return []
        inherited = outer | {name: own[name] for name in own.keys() & outer.keys()}
        clip, opacity = self.clip(own.get("clip-path", "none")), fraction(own.get("opacity", "1"))
        items: list[Item]
        if node.tag in ("g", "a") or node is self.root:
            items = [item for child in node for item in self.items(child, inherited)]
        elif node.tag == "use":
            x, y = user_units(own.get("x", "0")), user_units(own.get("y", "0"))
            items = [Placed(self.use(self.named[own["href"]], inherited), x, y)]
            clip = clip and clip.transformed(Matrix(x=x, y=y))
        elif node.tag == "line" and inherited["stroke"] == "none":
            # Viewers would show its fill as a hairline.
            items = []
        else:
            items = self.shape(path_of(node), inherited)
        if clip or opacity < 1 or "transform" in own:
            group = Frame(0.0, 0.0, tuple(items), clip, opacity=max(min(opacity, 1.0), 0.0))
            return [Placed(group, matrix=transform(own.get("transform", "")))]
        return items

    def use(self, node: Node, inherited: Properties) -> Frame:
        if node.tag == "symbol":
            raise NotPlain
        key = (node, *inherited.values())
        if key in self.used:
            self.spend(self.used[key][1])
        else:
            before, items = self.work, tuple(self.items(node, inherited))
            self.used[key] = (Frame(0.0, 0.0, items, drawing=True), self.work - before)
        return self.used[key][0]

    def target(self, reference: str) -> Node:
        return self.named[reference.removeprefix("url(").removesuffix(")").strip("'\" ")]

    def clip(self, reference: str) -> Path | None:
        if reference == "none":
            return None
        holder = self.target(reference)
        (node,) = holder
        own = self.properties(holder) | self.properties(node)
        path = path_of(node)
        if (
            holder.tag != "clipPath"
            or "clip-path" in own
            or own.get("clipPathUnits") == "objectBoundingBox"
            or self.properties(node).get("display") == "none"
            or not path.steps
        ):
            raise NotPlain
        inner, outer = (self.properties(each).get("transform", "") for each in (node, holder))
        path = path.transformed(transform(inner).then(transform(outer)))
        if not all(abs(value) < LARGEST for value in path.points):
            raise NotPlain
        return path

    def shape(self, path: Path, own: Properties) -> list[Item]:
        self.spend(sum(map(len, own.values())) // 8)
        fill: Colour | Gradient | None = None
        if own["fill"].startswith("url("):
            fill = self.gradient(self.target(own["fill"]), own["fill-opacity"], path, own)
        elif own["fill"] != "none":
            fill = self.colour(own["fill"], own["fill-opacity"], own)
        stroke = None
        if own["stroke"] != "none" and (width := user_units(own["stroke-width"])) > 0:
            stroke = Stroke(
                self.ink(path, own),
                width,
                dashes(own["stroke-dasharray"]),
                ("butt", "round", "square").index(own["stroke-linecap"]),
                ("miter", "round", "bevel").index(own["stroke-linejoin"]),
                max(user_units(own["stroke-miterlimit"]), 1.0),
            )
        if not path.steps or not (fill or stroke):
            return []
        return [Shape(path, fill, stroke, own["fill-rule"] == "evenodd")]

    def ink(self, path: Path, own: Properties) -> Colour:
        if not own["stroke"].startswith("url("):
            return self.colour(own["stroke"], own["stroke-opacity"], own)
        gradient = self.gradient(self.target(own["stroke"]), own["stroke-opacity"], path, own)
        middle = gradient.stops[0][1].mixed(gradient.stops[-1][1], 0.5)
        return Colour(*middle[:3], gradient=gradient)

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
        share = max(min(fraction(opacity), 1.0), 0.0)
        return colour if share == 1 else colour._replace(alpha=colour.alpha * share)

    def gradient(self, node: Node, opacity: str, path: Path, shape: Properties) -> Gradient:
        base = self.named[node.attrib["href"]] if "href" in node.attrib else node
        own = base.attrib | node.attrib
        stops: list[tuple[float, Colour]] = []
        for stop in map(self.properties, node.findall("stop") or base.findall("stop")):
            offset = max(min(fraction(stop.get("offset", "0")), 1.0), stops[-1][0] if stops else 0)
            is_role = stop.get("fill", "").startswith("role:")
            text = stop["fill"] if is_role else stop.get("stop-color", "black")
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
            or (base is not node and "href" in base.attrib)
            or len(stops) < 2
            or own.get("spreadMethod", "pad") != "pad"
            or (on_box and not _handles_inside(path))
        ):
            raise NotPlain
        matrix = transform(own.get("gradientTransform", ""))
        if on_box:
            box = path.bounds
            matrix = matrix.then(Matrix(box.width, 0.0, 0.0, box.height, box.left, box.top))
        coordinates = tuple(map(fraction if on_box else user_units, values))
        if not _has_length(coordinates):
            raise NotPlain
        share = max(min(fraction(opacity), 1.0), 0.0)
        gradient = Gradient(tuple(stops), coordinates, matrix)
        return gradient.recoloured(lambda stop: stop._replace(alpha=stop.alpha * share))


def _has_length(gradient: tuple[float, ...]) -> bool:
    if len(gradient) == 4:
        return math.dist(gradient[:2], gradient[2:]) > 0.01
    return gradient[2] >= 0 and gradient[5] > 0.01


def _handles_inside(path: Path) -> bool:
    """Whether the box round a path's points is also the box round its curve."""
    ends: list[float] = []
    at = 0
    for step in path.steps.replace("Z", ""):
        at += 6 if step == "C" else 2
        ends += path.points[at - 2 : at]
    pairs = zip(Path("", tuple(ends)).bounds, path.bounds, strict=True)
    return all(math.isclose(a, b, abs_tol=1e-6) for a, b in pairs)
