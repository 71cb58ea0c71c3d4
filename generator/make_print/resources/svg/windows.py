"""Reads an SVG's clip paths and masks, as the windows through which an element shows."""

from collections.abc import Callable
from xml.etree.ElementTree import Element as Node

from make_print.model.frame import Frame, Item, Placed, Shape, transform_of
from make_print.model.paints.colour import WHITE, Colour
from make_print.model.paints.recolouring import Recolouring
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, around
from make_print.model.shapes.path_data import LARGEST
from make_print.resources.svg.cascade import CONDITIONS, VIEWPORT, SvgCascade
from make_print.resources.svg.styles import Properties
from make_print.resources.svg.values import NotPlain, fraction, transform, user_units
from make_print.resources.svg.viewports import length, onto, outline

# A clip, or a mask where no one path can say it.
Window = Path | Frame
_SHUT = Path("", ())
_REGION = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}
# Each of these has one outline that never crosses itself.
_SIMPLE = ("rect", "circle", "ellipse")
_MOST_CLIPS = 8
# A viewer paints each as a picture of its own, so a thousand or two are enough.
_MASK_WORK = 2000


class SvgWindows:
    def __init__(self, cascade: SvgCascade, draw: Callable[[Node, Properties], list[Item]]) -> None:
        self._cascade, self._draw = cascade, draw

    def of(self, own: Properties, inherited: Properties, box: Callable[[], Rect]) -> list[Window]:
        """`box` measures the element. An empty path among them hides it."""
        windows: list[Window] = []
        reference, viewport = own.get("clip-path", "none"), {VIEWPORT: inherited[VIEWPORT]}
        while reference != "none":
            holder = self._cascade.target(reference)
            if holder.tag != "clipPath" or len(windows) >= _MOST_CLIPS:
                raise NotPlain
            windows.append(self._clip(holder, viewport, box))
            reference = self._cascade.own(holder).get("clip-path", "none")
            if reference != "none" and "transform" in self._cascade.own(holder):
                raise NotPlain
        if own.get("mask", "none") != "none":
            windows += self._mask(self._cascade.target(own["mask"]), viewport, box)
        return windows

    def _clip(self, holder: Node, viewport: Properties, box: Callable[[], Rect]) -> Window:
        cascade = self._cascade
        own, inherited = cascade.own(holder), cascade.where_written(holder) | viewport
        matrix = transform(own.get("transform", ""))
        if on_box := holder.get("clipPathUnits") == "objectBoundingBox":
            if matrix != IDENTITY:
                raise NotPlain
            matrix = onto(box())
        nodes = [node for node in holder if node.tag not in ("title", "desc")]
        shapes = [shape for node in nodes for shape in self._clipping(node, inherited, matrix)]
        cascade.was_bitmap |= on_box or "clip-path" in own or not len(holder) == len(shapes) == 1
        cascade.is_doubtful |= own.get("display") == "none"
        if not all(abs(value) < LARGEST for shape in shapes for value in shape.path.points):
            raise NotPlain
        if len(shapes) < 2 and not any(shape.even_odd for shape in shapes):
            return shapes[0].path if shapes else _SHUT
        cascade.spend(_MASK_WORK)
        area = around(shape.path.bounds for shape in shapes)
        return Frame(0.0, 0.0, tuple(shapes), area.grown(max(area.width, area.height) / 20).path)

    def _clipping(self, node: Node, outer: Properties, matrix: Matrix) -> list[Shape]:
        cascade = self._cascade
        own = cascade.own(node)
        inherited, matrix = (
            cascade.inherited(own, outer),
            transform(own.get("transform", "")).then(matrix),
        )
        if own.get("clip-path", "none") != "none":
            raise NotPlain
        cascade.was_bitmap |= node.tag == "use" or "clip-path" in own
        cascade.is_doubtful |= node.tag == "line" or not CONDITIONS.isdisjoint(own)
        if own.get("display") == "none":
            return []
        if node.tag == "use":
            used = cascade.tree.named[node.attrib["href"]]
            if used.tag == "use":
                raise NotPlain
            x, y = (user_units(node.get(name, "0")) for name in "xy")
            return self._clipping(used, inherited, Matrix(x=x, y=y).then(matrix))
        path = outline(cascade, node, inherited).transformed(matrix)
        is_even_odd = inherited["clip-rule"] == "evenodd" and node.tag not in _SIMPLE
        is_shown = path.steps and inherited["visibility"] not in ("hidden", "collapse")
        return [Shape(path, WHITE, None, is_even_odd)] if is_shown else []

    def _mask(self, holder: Node, viewport: Properties, box: Callable[[], Rect]) -> list[Window]:
        cascade = self._cascade
        own, inherited = cascade.own(holder), cascade.where_written(holder) | viewport
        grey = {"luminance": _luminance, "alpha": _whitened}[own.get("mask-type", "luminance")]
        if (
            holder.tag != "mask"
            or own.get("mask", "none") != "none"
            or "color-interpolation" in own
        ):
            raise NotPlain
        given = {name: holder.get(name, default) for name, default in _REGION.items()}
        if holder.get("maskUnits") == "userSpaceOnUse":
            x, y, width, height = (length(cascade, *each, inherited) for each in given.items())
            matrix = IDENTITY
        else:
            (x, y, width, height), matrix = map(fraction, given.values()), onto(box())
        if not width > 0 < height:
            raise NotPlain
        region = matrix.bounds(Rect(x, y, x + width, y + height)).path
        items = tuple(item for node in holder for item in self._draw(node, inherited))
        if holder.get("maskContentUnits") == "objectBoundingBox":
            items = (Placed(Frame(0.0, 0.0, items), matrix=onto(box())),)
        mask = Recolouring(grey, lambda image: image).frame(Frame(0.0, 0.0, items, region))
        # Figma's masks are mostly one solid shape. As a clip, that needs no transparency.
        if path := _solid_path(mask.items, IDENTITY):
            return [region, path]
        cascade.spend(_MASK_WORK)
        return [mask]


def _luminance(colour: Colour) -> Colour:
    """PDF weighs red, green and blue differently, but agrees about greys."""
    level = round(0.2125 * colour.red + 0.7154 * colour.green + 0.0721 * colour.blue, 6)
    return Colour(level, level, level, colour.alpha)


def _whitened(colour: Colour) -> Colour:
    return WHITE._replace(alpha=colour.alpha)


def _solid_path(items: tuple[Item, ...], matrix: Matrix) -> Path | None:
    if len(items) != 1:
        return None if items else _SHUT
    (item,) = items
    if type(item) is Placed and not (item.frame.clip or item.frame.is_group):
        return _solid_path(item.frame.items, transform_of(item, matrix))
    if type(item) is Shape and item == Shape(item.path, WHITE):
        path = item.path.transformed(matrix)
        return path if all(abs(value) < LARGEST for value in path.points) else None
    return None


def behind(windows: list[Window], items: list[Item], shift: Matrix = IDENTITY) -> Frame:
    """The items, as they show through every window once it is moved by `shift`."""
    frame = Frame(0.0, 0.0, tuple(items))
    for number, window in enumerate(windows):
        frame = Frame(0.0, 0.0, (Placed(frame),)) if number else frame
        if isinstance(window, Path):
            frame = frame._replace(clip=window.transformed(shift))
        else:
            clip = window.clip and window.clip.transformed(shift)
            moved = Placed(window._replace(clip=None), shift.x, shift.y)
            frame = frame._replace(mask=Frame(0.0, 0.0, (moved,), clip))
    return frame
