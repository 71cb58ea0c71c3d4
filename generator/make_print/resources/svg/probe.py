"""Finds words that an SVG loses: off their path, outside its view, or behind a clip.

Only the rasteriser knows where its letters fall. So the text is drawn alone, with a margin round
the view and each part in a colour of its own, and the pixels of each colour are counted.
"""

import time
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from typing import Any
from xml.etree import ElementTree as xml
from xml.etree.ElementTree import Element as Node

import PIL.Image

from make_print.model.writing.font import Font
from make_print.resources.fonts.choice import clusters, shaped_buffer
from make_print.resources.fonts.open_fonts import open_font
from make_print.resources.svg import raster as svg_raster
from make_print.resources.svg.fonts import add_style, font_files
from make_print.resources.svg.tree import NAMESPACE, SvgTree
from make_print.resources.svg.words import pieces_of, quoted

# In pixels: the view's longer side, the margin round it, and how far a letter may overhang.
_SIDE, _MARGIN, _OVERHANG = 512, 48, 2
_BARE = (
    "fill:none;stroke:none;marker:none;filter:none;mask:none;opacity:1;fill-opacity:1;"
    "mix-blend-mode:normal;text-decoration:none;background-color:transparent"
)
_MOST_SECOND_LOOKS = 16
# A clip's soft edge takes a little from any letter that touches it.
_LEAST_KEPT = 0.97


def check_words(
    tree: SvgTree, root: Node, texts: Mapping[Node, Node], fonts: Sequence[Font]
) -> None:
    """`root` holds the tree as it is drawn. `texts` gives each visible span's <text>."""
    probe = _Probe(tree, root, texts, fonts)
    marks = list(probe.marks)
    if not marks:
        return
    picture = probe.draw(marks)
    everywhere, in_view = _counts(picture), _counts(picture.crop(probe.view))
    lost: dict[Node, str] = {}
    for mark in probe.absent([m for m in marks if not everywhere[probe.colours[m]]]):
        lost.setdefault(probe.marks[mark], "path" if mark in probe.on_paths else "absent")
    for mark in marks:
        if in_view[probe.colours[mark]] < everywhere[probe.colours[mark]]:
            lost.setdefault(probe.marks[mark], "view")
    if probe.has_clips:
        clipped = _counts(probe.draw(marks, with_clips=True))
        for mark in marks:
            if clipped[probe.colours[mark]] < everywhere[probe.colours[mark]] * _LEAST_KEPT - 2:
                lost.setdefault(probe.marks[mark], "clip")
    faults = {
        "path": ("runs off its path, so letters are lost", "lengthen the path, or shrink the text"),
        "absent": ("is outside its view or has no size", "move it inside the viewBox, or hide it"),
        "view": ("is cut off at its edge", "move or shrink the text, or widen the viewBox"),
        "clip": ("is cut off by a clip", "move or shrink the text, or remove the clip"),
    }
    for text in (node for node in tree.nodes if node in lost):
        fault, hint = faults[lost[text]]
        tree.warn(text, f"{quoted(text)} in this SVG {fault}", hint)


def _counts(picture: PIL.Image.Image) -> Counter[bytes]:
    # Room for every colour is slow, and is needed only for a clip's edge or a colour font.
    found: Any = picture.getcolors() or picture.getcolors(picture.width * picture.height)
    return Counter({bytes(colour[:3]): count for count, colour in found if colour[3] == 255})


class _Probe:
    def __init__(
        self, tree: SvgTree, root: Node, texts: Mapping[Node, Node], fonts: Sequence[Font]
    ) -> None:
        self._fonts = font_files(fonts)
        self._deadline = time.monotonic() + svg_raster.MOST_SECONDS
        scale = _SIDE / max(tree.view.width, tree.view.height)
        width, height = (
            max(round(side * scale), 1) for side in (tree.view.width, tree.view.height)
        )
        self._size = (width + 2 * _MARGIN, height + 2 * _MARGIN)
        near, far = _MARGIN - _OVERHANG, _MARGIN + _OVERHANG
        self.view = (near, near, width + far, height + far)
        self._root = Node("svg", xmlns=NAMESPACE, width="1", height="1")
        self._root.append(inner := deepcopy(root))
        inner.attrib.update(x=f"{_MARGIN}", y=f"{_MARGIN}", width=f"{width}", height=f"{height}")
        pairs = zip(inner.iter(), root.iter(), strict=True)
        visible = {copy: texts[node] for copy, node in pairs if node in texts}
        self.on_paths: set[Node] = set()
        for path in [node for node in visible if node.tag == "textPath"]:
            visible |= dict.fromkeys(_mark_ends(path, visible, fonts), visible[path])
            self.on_paths.update(path.iter())
        # Each element with words of its own, and the <text> that it is a part of.
        self.marks = {node: text for node, text in visible.items() if any(pieces_of(node))}
        self.colours = {mark: (n + 1).to_bytes(3) for n, mark in enumerate(self.marks)}
        self._styles, self.has_clips = dict[Node, str](), False
        for node in inner.iter():
            if node.tag == "style":
                node.text = (node.text or "").replace("!important", "")
            elif node.tag in ("image", "feImage"):
                node.attrib.pop("href", None)
            node.set("style", node.get("style", "").replace("!important", ""))
            add_style(node, _BARE)
            self._styles[node] = node.attrib["style"]
            self.has_clips |= node is not inner and node.tag in ("clipPath", "svg", "symbol")

    def draw(
        self, marks: Collection[Node], with_clips: bool = False, smooth: bool = False
    ) -> PIL.Image.Image:
        unclipped = "" if with_clips else ";clip-path:none;overflow:visible"
        for node, style in self._styles.items():
            node.set("style", style + unclipped)
            if node.tag == "text":
                add_style(node, f"text-rendering:{'auto' if smooth else 'optimizeSpeed'}")
        for mark in marks:
            add_style(mark, f"fill:#{self.colours[mark].hex()}")
        svg, seconds = xml.tostring(self._root, "unicode"), self._deadline - time.monotonic()
        return svg_raster.rasterise(svg, self._size, self._fonts, seconds)

    def absent(self, unseen: list[Node]) -> list[Node]:
        """Of those that left no pixel, the ones that were not just covered, or very small."""
        if len(unseen) > 2:
            counts = _counts(self.draw(unseen))
            unseen = [mark for mark in unseen if not counts[self.colours[mark]]]
        if unseen and not self.draw(unseen, smooth=True).getbbox():
            return unseen
        suspects = sorted(unseen, key=lambda mark: mark not in self.on_paths)
        # Each look costs as much as the first, so a large drawing gets fewer.
        weight = len(self._styles) + 20 * len(self.marks)
        suspects = suspects[: max(min(_MOST_SECOND_LOOKS, 20_000 // weight), 2)]
        return [mark for mark in suspects if not self.draw([mark], smooth=True).getbbox()]


def _mark_ends(path: Node, visible: Collection[Node], used: Sequence[Font]) -> list[Node]:
    """Gives its first and last letters spans of their own, as they are the first to be lost."""
    spans: list[Node] = []
    for is_last in (True, False):
        pieces = [piece for piece in pieces_of(path, deep=True) if piece.holder in visible]
        # A new span would not be stretched to the length.
        if not pieces or "textLength" in (piece := pieces[-is_last]).holder.attrib:
            continue
        text = piece.text
        if is_last:
            end = len(text.rstrip())
            word = text.split()[-1]
            # A ligature takes the colour of its first letter.
            last = (shaped_buffer(open_font(font), word, {}).glyph_infos for font in used)
            start = end - len(word) + min(max(g.cluster for g in glyphs) for glyphs in last)
        else:
            start = len(text) - len(text.lstrip())
            end = start + len(clusters(text[start : start + 20])[0])
        spans += piece.wrap([(text[:start], None), (text[start:end], ""), (text[end:], None)])
    return spans
