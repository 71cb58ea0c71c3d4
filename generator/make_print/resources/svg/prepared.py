"""Makes an SVG safe for the rasteriser, and finds what it would leave out."""

import hashlib
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree as xml
from xml.etree.ElementTree import Element as Node

from make_print.model.diagnostic import ContentError, Place
from make_print.model.image import Image
from make_print.model.shapes.geometry import Rect
from make_print.model.writing.font import Font
from make_print.resources import bundled
from make_print.resources.fonts.library import FontLibrary
from make_print.resources.svg.fonts import DEFAULT_FAMILY, SvgFonts, font_files
from make_print.resources.svg.links import (
    Fetch,
    LinkBudget,
    LinkInliner,
    check_properties,
    inline_sheets,
)
from make_print.resources.svg.probe import check_words
from make_print.resources.svg.styles import SvgStyles
from make_print.resources.svg.tree import NAMESPACE, SvgTree
from make_print.resources.svg.words import lettering_of, pieces_of

_MOST_NESTED = 4
_MOST_CHARACTERS, _MOST_PIECES = 200_000, 10_000


class PreparedSvg:
    """Changes the tree in place, and adds to its faults."""

    def __init__(
        self, tree: SvgTree, fetch: Fetch, library: FontLibrary, outer: "PreparedSvg | None" = None
    ) -> None:
        self._tree, self._library = tree, library
        self._budget: LinkBudget = outer._budget if outer else LinkBudget()
        self._depth: int = outer._depth + 1 if outer else 0
        self._fonts: list[Font] = []
        inline_sheets(tree, fetch, self._budget)
        styles = SvgStyles(tree)
        LinkInliner(tree, fetch, self._nested, self._budget).inline(styles)
        check_properties(tree, styles)
        # The tree without the spans that only help the rasteriser. Its text is its identity.
        self._written = tree.root
        self._set_text(styles)

    def image(self, colour: str, sheet: str) -> Image:
        """With `colour` as its `currentColor`, and one more style sheet."""

        def text_of(root: Node) -> str:
            whole = _rooted(root, self._tree.view)
            whole.attrib.setdefault("color", colour)
            xml.SubElement(whole, "style").text = sheet
            return xml.tostring(whole, encoding="unicode")

        svg = text_of(self._tree.root)
        written = svg if self._written is self._tree.root else text_of(self._written)
        own = [f.digest for f in self._fonts if not Path(f.path).is_relative_to(bundled.FONTS)]
        digest = hashlib.sha256("".join([written, *own]).encode()).hexdigest()
        fonts = font_files(self._fonts) if "<text" in svg or self._fonts else ()
        place = self._tree.whole or Place("")
        return Image(digest, 0, 0, place.file, svg, fonts=fonts, line=place.line)

    def _set_text(self, styles: SvgStyles) -> None:
        tree = self._tree
        lettering, fonts = lettering_of(tree, styles), SvgFonts(tree, self._library)
        if not lettering:
            return
        pieces = [piece for shown, _ in lettering for piece in pieces_of(shown.node)]
        if len(pieces) > _MOST_PIECES or sum(len(p.text) for p in pieces) > _MOST_CHARACTERS:
            limits = f"{_MOST_CHARACTERS:,} characters or {_MOST_PIECES:,} runs"
            message = f"this SVG's text is past the limit of {limits}"
            raise tree.error(tree.root, message, "cut it, or save it as PNG")
        for shown, _ in lettering:
            fonts.choose(shown)
        self._fonts += fonts.used
        visible = {
            shown.node: text
            for shown, text in lettering
            if not shown.is_indirect and (shown.style.fill, shown.style.stroke) != ("none", "none")
        }
        if fallbacks := fonts.settle():
            self._written = deepcopy(tree.root)
        for piece, parts in fallbacks.items():
            spans = piece.wrap(parts)
            if piece.holder in visible:
                visible |= dict.fromkeys(spans, visible[piece.holder])
        if fonts.used:
            check_words(tree, _rooted(tree.root, tree.view), visible, list(fonts.used))

    def _nested(self, node: Node, data: bytes, fetch: Fetch) -> str:
        """An SVG that is shown as a picture in this one."""
        if self._depth >= _MOST_NESTED:
            message = f"this SVG holds SVGs more than {_MOST_NESTED} deep"
            raise ContentError(message, "look for one that links to itself")
        tree = SvgTree(data, None)
        self._fonts += PreparedSvg(tree, fetch, self._library, self)._fonts
        self._tree.faults += (replace(f, place=self._tree.place(node)) for f in tree.faults)
        tree.root.set("xmlns", NAMESPACE)
        tree.root.attrib.setdefault("font-family", DEFAULT_FAMILY)
        return xml.tostring(tree.root, encoding="unicode")


def _rooted(root: Node, view: Rect) -> Node:
    """The same elements under a root that shows just `view`, stretched to its size."""
    whole = Node("svg", root.attrib, xmlns=NAMESPACE, preserveAspectRatio="none")
    whole.set("viewBox", f"{view.left} {view.top} {view.width} {view.height}")
    whole.set("width", str(view.width))
    whole.set("height", str(view.height))
    whole.extend(root)
    return whole
