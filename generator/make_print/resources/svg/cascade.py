"""Gives each element of an SVG its properties, for drawing as vectors, and counts the work."""

import re
from functools import cached_property
from xml.etree.ElementTree import Element as Node

from make_print.model.paints.colour import Palette
from make_print.resources.svg.styles import Properties, SvgStyles
from make_print.resources.svg.tree import SvgTree
from make_print.resources.svg.values import NotPlain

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
    "stroke-dashoffset": "0",
    "color": "currentColor",
    "clip-rule": "nonzero",
    "paint-order": "normal",
    "visibility": "visible",
}
# What percentages are of. It is handed down with the properties, and no attribute has its name.
VIEWPORT = "(viewport)"
# These change the picture unless they have one of the harmless values.
_UNSUPPORTED = frozenset(
    (
        *("filter", "marker", "marker-start", "marker-mid", "marker-end"),
        *("vector-effect", "transform-origin", "transform-box", "pathLength"),
    )
)
_ONCE_UNSUPPORTED = _UNSUPPORTED.union(
    ("mask", "mix-blend-mode", "paint-order", "visibility", "stroke-dashoffset", "clip-rule")
)
_HARMLESS = ("none", "normal", "visible", "0", "nonzero")
_MAY_INHERIT = ("fill-rule", "stroke-dasharray", "clip-rule", "paint-order", "visibility")
CONDITIONS = frozenset(("requiredExtensions", "requiredFeatures", "systemLanguage"))
# In characters of attributes, counted at each use. Past it, the rasteriser's limits apply.
_MOST_WORK = 4_000_000


class SvgCascade:
    """Good for one drawing.

    Stored games must print as they did, so it keeps track of two things. `was_bitmap`: the first
    release gave this file to the rasteriser. `is_doubtful`: it has something rare that vectors may
    not match, and that the first release let pass. A file with both stays a bitmap.
    """

    def __init__(self, tree: SvgTree, palette: Palette) -> None:
        self.tree, self._palette, self.work = tree, palette, 0
        self._has_sheet = tree.root.find(".//style") is not None
        self.was_bitmap, self.is_doubtful = self._has_sheet, False
        self.initial = _INHERITED | {VIEWPORT: f"{tree.view.width} {tree.view.height}"}
        if b"<?xml-stylesheet" in tree.data:
            raise NotPlain

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > _MOST_WORK:
            raise NotPlain

    def own(self, node: Node) -> Properties:
        own = self._declared(node)
        for name in _ONCE_UNSUPPORTED.intersection(own):
            if own[name] not in _HARMLESS:
                self.was_bitmap = True
                if name in _UNSUPPORTED:
                    raise NotPlain
        return own

    def inherited(self, own: Properties, outer: Properties) -> Properties:
        given = {name: own[name] for name in own.keys() & _INHERITED.keys()}
        for name in _MAY_INHERIT:
            if given.get(name) == "inherit":
                del given[name]
        return outer | given

    def where_written(self, node: Node) -> Properties:
        """What a mask, a clip path or a stop has: it takes nothing from what uses it."""
        parent = self._parents.get(node)
        outer = self.initial if parent is None else self.where_written(parent)
        return self.inherited(self._declared(node), outer)

    def target(self, reference: str) -> Node:
        return self.tree.named[reference.removeprefix("url(").removesuffix(")").strip("'\" ")]

    def _declared(self, node: Node) -> Properties:
        own = dict(node.attrib)
        data, style = own.get("d", ""), own.get("style", "")
        # Each arc becomes several curves.
        self.spend(10 + sum(map(len, own.values())) + 3 * len(data) * ("a" in data or "A" in data))
        if self._has_sheet or "!" in style or "/*" in style:
            self.was_bitmap, own = True, self._styles.own(node)
            self.spend(len(own))
            if not self._styles.is_certain:
                raise NotPlain
            return own
        for name in own.get("class", "").split():
            use, _, role = name.partition("-")
            if use in ("fill", "stroke") and role in self._palette:
                own[use] = f"role:{role}"
        for declaration in style.split(";") if style else ():
            name, _, value = declaration.partition(":")
            own[name.strip()] = value.strip()
        return own

    @cached_property
    def _styles(self) -> SvgStyles:
        roles = [role for role in self._palette if re.fullmatch(r"[\w-]+", role)]
        rules = (
            f".{use}-{r}{{{use}:role:{r}}}" for r in sorted(roles) for use in ("fill", "stroke")
        )
        return SvgStyles(self.tree, "".join(rules))

    @cached_property
    def _parents(self) -> dict[Node, Node]:
        return {child: node for node in self.tree.nodes for child in node}
