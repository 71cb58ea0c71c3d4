"""Reads an SVG as vectors where that is exact, and hands the rest to a rasteriser."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from make_print.model.diagnostic import Diagnostic, Place, at
from make_print.model.frame import Former, Frame, Placed
from make_print.model.image import Image
from make_print.model.paints.colour import Colour, Palette
from make_print.model.shapes.geometry import Matrix
from make_print.resources.fonts.library import FontLibrary
from make_print.resources.pictures.bitmaps import picture_frame
from make_print.resources.svg.styles import SvgStyles
from make_print.resources.svg.tree import SvgTree
from make_print.resources.svg.values import NotPlain
from make_print.resources.svg.vectors import Vectors, draw_vectors
from make_print.resources.svg.words import has_loose_words, lettering_of

if TYPE_CHECKING:
    from make_print.resources.svg.prepared import PreparedSvg

# A drawing's units are points until it is fitted to a box. Outside this range, the scale that
# fits it could not be written exactly.
_LEAST_SIDE, _MOST_SIDE = 0.01, 100_000.0
# Any of these may name another file.
_MAY_LINK = re.compile(rb"<(?:\w+:)?(?:image|feImage)|@import|<\?xml-stylesheet")


class SvgDocument:
    """An SVG whose classes, such as `fill-ink stroke-accent`, take the theme's colours."""

    def __init__(
        self, data: bytes, place: Place | None, fetch: Callable[[str], bytes], fonts: FontLibrary
    ) -> None:
        """`fetch` reads a file that the SVG links to."""
        self._tree = tree = SvgTree(data, place)
        self._fetch, self._fonts = fetch, fonts
        self._prepared: PreparedSvg | None = None
        classes = " ".join(node.get("class", "") for node in tree.nodes)
        self._roles = sorted(set(re.findall(r"(?<!\S)(?:fill|stroke)-(\S+)", classes)))
        self.has_links = bool(_MAY_LINK.search(data))
        self._takes_colour = b"currentcolor" in data.lower().replace(b"\0", b"")
        self._frames: dict[tuple[Colour | None, ...], Frame] = {}
        self._vectors: dict[tuple[Colour | None, ...], Vectors] = {}
        self._is_plain = True

    def frame(self, palette: Palette, colour: Colour) -> tuple[Frame, list[Diagnostic]]:
        """The drawing, with `colour` as its `currentColor`, and what it leaves out."""
        if (frame := self._frames.get(self._key(palette, colour))) is None:
            frame = self._drawn(palette, colour)
            self._frames[self._key(palette, colour)] = frame
        return frame, self._tree.faults

    def _key(self, palette: Palette, colour: Colour) -> tuple[Colour | None, ...]:
        """A bitmap's digest holds the text's colour, whether or not it shows."""
        return (colour if self._prepared else None, *self._colours(palette, colour))

    def _colours(self, palette: Palette, colour: Colour) -> tuple[Colour | None, ...]:
        return (colour if self._takes_colour else None, *map(palette.get, self._roles))

    def unknown_roles(self, palette: Palette) -> list[str]:
        """Classes that look like roles, in a file that has no style sheet to explain them."""
        if self._tree.root.find(".//style") is not None or b"<?xml-stylesheet" in self._tree.data:
            return []
        return [role for role in self._roles if role not in palette]

    def _drawn(self, palette: Palette, colour: Colour) -> Frame:
        view = self._tree.view
        side = max(view.width, view.height)
        scale = 1.0 if _LEAST_SIDE <= side <= _MOST_SIDE else 1000 / side
        vectors = self._as_vectors(palette, colour) if scale == 1 else None
        if vectors and not vectors.was_bitmap:
            if not self._frames and has_loose_words(self._tree):
                lettering_of(self._tree, SvgStyles(self._tree))
            return vectors.frame
        image, size = self._image(palette, colour), (view.width * scale, view.height * scale)
        if not vectors:
            return self._sized(picture_frame(image, *size))
        # A bitmap's digest says nothing of a colour's alpha or gradient.
        used = filter(None, self._colours(palette, colour))
        if any(each.gradient or each.alpha < 1 for each in used):
            return vectors.frame
        bitmap = self._sized(picture_frame(replace(image, svg=""), *size))
        return vectors.frame._replace(former=Former(bitmap, vectors.frame.items))

    def _as_vectors(self, palette: Palette, colour: Colour) -> Vectors | None:
        key = self._colours(palette, colour)
        if self._is_plain and key not in self._vectors:
            try:
                frame, was_bitmap = draw_vectors(self._tree, palette, colour)
                self._vectors[key] = Vectors(self._sized(frame), was_bitmap)
            except NotPlain:
                self._is_plain = False
        return self._vectors.get(key)

    def _image(self, palette: Palette, colour: Colour) -> Image:
        if self._prepared is None:
            from make_print.resources.svg.prepared import PreparedSvg

            with at(self._tree.whole):
                self._prepared = PreparedSvg(self._tree, self._fetch, self._fonts)
        sheet = "".join(
            f".{use}-{role}{{{use}:{palette[role].hex}}}"
            for role in self._roles
            if role in palette
            for use in ("fill", "stroke")
        )
        return self._prepared.image(colour.hex, sheet)

    def _sized(self, frame: Frame) -> Frame:
        """A width and height that are not the view's shape stretch or crop it, if it says so."""
        fit = self._tree.root.get("preserveAspectRatio", "")
        size = self._tree.stated_size if "none" in fit or "slice" in fit else None
        ratio = size[0] / size[1] / (frame.width / frame.height) if size else 1.0
        if abs(ratio - 1) < 0.002 or not 0.001 < ratio < 1000:
            return frame
        width, height = frame.width * min(ratio, 1), frame.height / max(ratio, 1)
        if "none" in fit:
            stretch = Matrix(width / frame.width, 0.0, 0.0, height / frame.height)
            placed = Placed(frame, matrix=stretch)
        else:
            x, y = (0 if f"{a}Min" in fit else 1 if f"{a}Max" in fit else 0.5 for a in "xY")
            placed = Placed(frame, (width - frame.width) * x, (height - frame.height) * y)
        sized = Frame(width, height, (placed,), drawing=frame.drawing)
        return sized._replace(clip=sized.rect.path)
