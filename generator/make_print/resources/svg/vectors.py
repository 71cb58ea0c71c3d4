"""Turns plain SVG into shapes. Anything not known to come out exactly raises NotPlain."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import NamedTuple
from xml.etree.ElementTree import Element as Node

from make_print.model.diagnostic import ContentError
from make_print.model.frame import BLENDS, Frame, Item, Placed, Shape, transform_of
from make_print.model.paints.colour import Colour, Palette
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, around
from make_print.model.shapes.rings import tight_bounds
from make_print.resources.svg.cascade import CONDITIONS, VIEWPORT, SvgCascade
from make_print.resources.svg.paints import SvgPaints
from make_print.resources.svg.precision import is_shallow, is_writable
from make_print.resources.svg.styles import NOT_DRAWN, Properties
from make_print.resources.svg.tree import DEEPEST, SvgTree
from make_print.resources.svg.values import NotPlain, share, transform
from make_print.resources.svg.viewports import fitted, length, outline
from make_print.resources.svg.windows import SvgWindows, behind

# Among the inherited properties, it asks for bare outlines: those with no paint count too.
_MEASURED = "(measured)"
_NO_CHOICE = ("title", "desc", "metadata", "foreignObject")


class Vectors(NamedTuple):
    frame: Frame
    # The first release printed it as a bitmap.
    was_bitmap: bool


def draw_vectors(tree: SvgTree, palette: Palette, colour: Colour) -> Vectors:
    view, cascade = tree.view, SvgCascade(tree, palette)
    try:
        whole = _VectorReader(cascade, SvgPaints(cascade, palette, colour)).whole()
    except (ValueError, LookupError, TypeError, ArithmeticError, RecursionError, ContentError):
        # The rasteriser knows how browsers recover from odd values.
        raise NotPlain from None
    content, edge = Placed(whole, -view.left, -view.top), Rect(0.0, 0.0, view.width, view.height)
    drawing = Frame(view.width, view.height, (content,), edge.path, shared=True, drawing=True)
    if cascade.was_bitmap and (cascade.is_doubtful or not is_shallow(drawing)):
        raise NotPlain
    if not is_writable(drawing):
        raise NotPlain
    return Vectors(drawing, cascade.was_bitmap)


class _VectorReader:
    def __init__(self, cascade: SvgCascade, paints: SvgPaints) -> None:
        self._cascade, self._paints, self._tree = cascade, paints, cascade.tree
        self._windows = SvgWindows(cascade, self._masking)
        # Each with the work that it took.
        self._used: dict[tuple[object, ...], tuple[Frame, int]] = {}
        self._depth, self._masks, self._blends = 0, 0, False

    def whole(self) -> Frame:
        root, view, initial = self._tree.root, self._tree.view, self._cascade.initial
        own, items = self._cascade.own(root), self._items(root, initial)
        self._cascade.is_doubtful |= not own.keys().isdisjoint(("transform", "clip-path", "mask"))
        if (paint := own.get("background-color", "none")) not in ("transparent", "none"):
            items.insert(0, Shape(view.path, self._paints.colour(paint, "1", initial)))
        if self._blends:
            # Its parts blend with each other, and not with the card.
            return Frame(view.width, view.height, tuple(items), view.path, blend="normal")
        return Frame(view.width, view.height, tuple(items))

    def _items(self, node: Node, outer: Properties, user: Node | None = None) -> list[Item]:
        """`user` is the <use> that shows it, if it is a symbol or an <svg>."""
        if (node.tag in NOT_DRAWN and user is None) or node.tag == "style" or node.tag[0] == "{":
            return []
        own = self._cascade.own(node)
        if own.get("display") == "none":
            return []
        self._cascade.is_doubtful |= not CONDITIONS.isdisjoint(own)
        self._depth += 1
        if self._depth > DEEPEST + 1:
            raise NotPlain
        inherited = self._cascade.inherited(own, outer)
        items = self._with_effects(node, own, inherited, self._content(node, inherited, user))
        self._depth -= 1
        return items

    def _content(self, node: Node, inherited: Properties, user: Node | None) -> list[Item]:
        if node.tag in ("g", "a") or node is self._tree.root:
            return [item for child in node for item in self._items(child, inherited)]
        if node.tag == "use":
            return [Placed(self._use(node, inherited), *self._offset(node, inherited))]
        if node.tag in ("switch", "svg", "symbol", "text"):
            self._cascade.was_bitmap = True
            if node.tag == "switch":
                return [item for child in _choice(node) for item in self._items(child, inherited)]
            return _blank(node) if node.tag == "text" else self._inset(node, inherited, user)
        if _MEASURED in inherited:
            return [Shape(outline(self._cascade, node, inherited))]
        if inherited["visibility"] in ("hidden", "collapse"):
            return []
        if node.tag == "line" and inherited["stroke"] == "none":
            # Viewers would show its fill as a hairline.
            return []
        return self._paints.shapes(outline(self._cascade, node, inherited), inherited)

    def _with_effects(
        self, node: Node, own: Properties, inherited: Properties, items: list[Item]
    ) -> list[Item]:
        windows, shift = [], IDENTITY
        if ("clip-path" in own or "mask" in own) and _MEASURED not in inherited:
            if node.tag == "use":
                x, y = self._offset(node, inherited)
                shift = Matrix(x=x, y=y)
            windows = self._windows.of(
                own, inherited, cache(partial(self._box, node, inherited, shift))
            )
            if any(isinstance(each, Path) and not each.steps for each in windows):
                return []
        opacity, blend = share(own.get("opacity", "1")), self._blend(node, own)
        if not blend and self._blends and (windows or own.get("isolation") == "isolate"):
            blend = "normal"
        if not (windows or blend or opacity < 1 or "transform" in own):
            return items
        group = behind(windows, items, shift)._replace(opacity=opacity)
        if blend:
            # Viewers would blend what a mask hides, were both on one group.
            group = Frame(0.0, 0.0, (Placed(group),) if windows or opacity < 1 else group.items)
            group = group._replace(blend=blend)
        return [Placed(group, matrix=transform(own.get("transform", "")))]

    def _blend(self, node: Node, own: Properties) -> str:
        # These two count only in a style.
        self._cascade.is_doubtful |= "isolation" in node.attrib and self._blends
        if (blend := own.get("mix-blend-mode", "normal")) in ("normal", "none"):
            return ""
        if blend not in BLENDS or "mix-blend-mode" in node.attrib or self._masks:
            raise NotPlain
        self._blends = True
        return blend

    def _masking(self, node: Node, inherited: Properties) -> list[Item]:
        self._masks += 1
        items = self._items(node, inherited)
        self._masks -= 1
        return items

    def _offset(self, node: Node, inherited: Properties) -> tuple[float, float]:
        x, y = (length(self._cascade, name, node.get(name, "0"), inherited) for name in "xy")
        return x, y

    def _use(self, user: Node, inherited: Properties) -> Frame:
        node = self._tree.named[user.attrib["href"]]
        is_sized = node.tag in ("symbol", "svg")
        size = (user.get("width"), user.get("height")) if is_sized else None
        key = (node, size, self._masks > 0, *inherited.values())
        if key in self._used:
            self._cascade.spend(self._used[key][1])
        else:
            before = self._cascade.work
            items = tuple(self._items(node, inherited, user if is_sized else None))
            self._used[key] = (Frame(0.0, 0.0, items, drawing=True), self._cascade.work - before)
        return self._used[key][0]

    def _inset(self, node: Node, inherited: Properties, user: Node | None) -> list[Item]:
        """A symbol, or an <svg> within another."""
        own, sizes = self._cascade.own(node), node.attrib | ({} if user is None else user.attrib)
        unsure = {"transform", "clip-path", "mask"}
        if node.tag == "symbol":
            # SVG 2 gave these a meaning here, which not every viewer follows.
            unsure |= {"refX", "refY"} | {name for name in "xy" if node.get(name, "0") != "0"}
            unsure |= {"width", "height"} - {*(() if user is None else user.attrib)}
        x, y = self._offset(node, inherited)
        width, height = (
            length(self._cascade, name, sizes.get(name, "100%"), inherited)
            for name in ("width", "height")
        )
        if unsure & own.keys() or not width > 0 < height or _MEASURED in inherited:
            raise NotPlain
        matrix, view = fitted(node, box := Rect(x, y, x + width, y + height))
        inherited = inherited | {VIEWPORT: f"{view.width} {view.height}"}
        items = tuple(item for child in node for item in self._items(child, inherited))
        placed = Placed(Frame(0.0, 0.0, items), matrix=matrix)
        if own.get("overflow") in ("visible", "auto"):
            return [placed]
        # The rasteriser does not crop an <svg> that has no size, nor blend past a crop.
        if self._blends or (node.tag == "svg" and not {"width", "height"} <= sizes.keys()):
            raise NotPlain
        return [Placed(Frame(0.0, 0.0, (placed,), box.path))]

    def _box(self, node: Node, inherited: Properties, shift: Matrix) -> Rect:
        """Round an element's outlines, without their strokes."""
        items = self._content(node, inherited | {_MEASURED: ""}, None)
        return around(map(tight_bounds, _outlines(items, shift.inverse)))


def _outlines(items: Iterable[Item], matrix: Matrix) -> Iterator[Path]:
    for item in items:
        if type(item) is Placed:
            yield from _outlines(item.frame.items, transform_of(item, matrix))
        elif type(item) is Shape and item.path.steps:
            # Viewers differ on the box round a shape that is turned.
            if matrix.b or matrix.c:
                raise NotPlain
            yield item.path.transformed(matrix)


def _choice(switch: Node) -> list[Node]:
    """Illustrator puts its own data first, for a viewer that has its extension."""
    for child in switch:
        if child.tag[0] == "{" or child.tag in _NO_CHOICE or "requiredExtensions" in child.attrib:
            continue
        if child.tag in NOT_DRAWN or child.tag == "style":
            raise NotPlain
        return [child]
    return []


def _blank(text: Node) -> list[Item]:
    """Inkscape leaves an empty <text> wherever its text tool was clicked."""
    if "".join(text.itertext()).strip() or text.find(".//tref") is not None:
        raise NotPlain
    return []
