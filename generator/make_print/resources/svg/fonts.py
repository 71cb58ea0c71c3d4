"""Chooses the fonts of an SVG's text by the same rules as for any other text."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element as Node

from make_print.model.diagnostic import ContentError
from make_print.model.writing.font import MADE_BOLD, Font
from make_print.resources import bundled
from make_print.resources.fonts.choice import clusters, font_for
from make_print.resources.fonts.faces import names_a_width
from make_print.resources.fonts.library import FontLibrary
from make_print.resources.fonts.made_styles import styled
from make_print.resources.fonts.open_fonts import is_invisible, open_font
from make_print.resources.svg import faces as svg_faces
from make_print.resources.svg.styles import Inherited, Shown
from make_print.resources.svg.tree import SvgTree
from make_print.resources.svg.words import TextPiece, pieces_of

DEFAULT_FAMILY = "Alegreya"
# The rasteriser is told of these two.
_GENERIC = {"serif": DEFAULT_FAMILY, "sans-serif": "Alegreya Sans"}
_OTHER_GENERIC = {
    "monospace": "JetBrains Mono",
    "mono": "JetBrains Mono",
    "sans": "Alegreya Sans",
    "system-ui": "Alegreya Sans",
}
_WEIGHTS = {"bold": 700, "bolder": 700, "lighter": 300}
_ADD_FONT = "put a font that has it in the game's fonts folder"


def font_files(used: Iterable[Font]) -> tuple[str, ...]:
    """Those that are used come first, since of two equal faces the rasteriser takes the first."""
    stock = sorted(map(str, bundled.FONTS.glob("*/*.ttf")))
    return tuple(dict.fromkeys([*(font.path for font in used), *stock]))


def add_style(node: Node, declarations: str) -> None:
    own = node.get("style", "").rstrip("; \t\r\n")
    node.set("style", f"{own};{declarations}" if own else declarations)


class SvgFonts:
    def __init__(self, tree: SvgTree, library: FontLibrary) -> None:
        self._tree, self._library = tree, library
        self.used: dict[Font, None] = {}
        # Text that needs more than its own font, in parts, with the font of each that does.
        self._fallbacks: dict[TextPiece, list[tuple[str, Font | None]]] = {}
        self._chosen: list[tuple[Shown, Font]] = []

    def choose(self, shown: Shown) -> None:
        """Settles the fonts of the words that are directly in this element."""
        node, style, _ = shown
        if not (pieces := list(pieces_of(node))):
            return
        weight = _weight(style)
        italic = style.font_style.startswith(("italic", "oblique"))
        written, name = self._family(node, style)
        chain = self._library.chain(name, weight, italic)
        if (width := svg_faces.width_of(style.font_stretch)) != 100:
            other = self._library.at_width(name, weight, italic, width)
            chain = (self._at_width(shown, other or chain[0], width, bool(other)), *chain[1:])
        self._chosen.append((shown, chain[0]))
        opened = open_font(chain[0])
        # The rasteriser knows a font only by its family's exact name.
        if written != opened.family and written not in ("", *_GENERIC):
            face = f"font-weight:{min(max(round(opened.weight / 100), 1), 9) * 100}"
            slope = "italic" if opened.is_italic or italic else "normal"
            add_style(node, f"{_family_style(chain[0])};{face};font-style:{slope}")
        for made in styled(chain[0], weight, italic).made_styles:
            lacking = "bold" if made == MADE_BOLD else "italic"
            message = f"the font {opened.family} has no {lacking}, so this SVG's text is plain"
            self._tree.warn(node, message, _ADD_FONT)
        for piece in pieces:
            self._cover(piece, chain)

    def settle(self) -> dict[TextPiece, list[tuple[str, str | None]]]:
        """Follows the last `choose`. Gives the text that needs other fonts, in styled parts."""
        # Widths and axes are inherited, so if one element states them, all must.
        is_exact = not all(map(svg_faces.is_plain, self.used)) or any(
            shown.style.font_stretch != "normal" for shown, _ in self._chosen
        )
        styles: dict[Node, str] = {}
        files: dict[object, Font] = {}
        for (node, style, _), font in self._chosen:
            file = replace(font, axes=())
            if (first := files.setdefault(svg_faces.description(font), file)) != file:
                names = " and ".join(Path(each.path).name for each in (first, file))
                message = f"an SVG cannot tell {names} apart, so this text is set in the first"
                self._tree.warn(node, message, "use one of them, or turn the text into outlines")
            if is_exact:
                face = svg_faces.face_style(font, style.font_variation_settings)
                if node not in styles:
                    styles[node] = face
                    add_style(node, face)
                elif styles[node] != face:
                    message = "this SVG's text is used in several faces, but is set in one"
                    self._tree.warn(node, message, "write a <text> for each, in place of <use>")

        def style_of(font: Font) -> str:
            return _family_style(font) + (f";{svg_faces.face_style(font)}" if is_exact else "")

        return {
            piece: [(text, style_of(font) if font else None) for text, font in parts]
            for piece, parts in self._fallbacks.items()
        }

    def _at_width(self, shown: Shown, font: Font, width: float, is_found: bool) -> Font:
        """Drawing programs also state the width of a font that has only that one."""
        font, opened = svg_faces.stretched(font, width), open_font(font)
        is_normal = svg_faces.stretch_of(font) == "normal" and not names_a_width(opened.name)
        if not is_found and is_normal and dict(font.axes).get("wdth", 100) == 100:
            lacking = "condensed" if width < 100 else "expanded"
            message = f"the font {opened.family} has no {lacking}, so this SVG's text is plain"
            self._tree.warn(shown.node, message, _ADD_FONT)
        return font

    def _family(self, node: Node, style: Inherited) -> tuple[str, str]:
        """The first of its list that there is: as it is written, and as the library knows it."""
        unknown: ContentError | None = None
        written = name = ""
        for each in style.font_family.split(",")[:8]:
            written = each.strip("'\" \t\r\n")
            if name := (_GENERIC | _OTHER_GENERIC).get(written.lower(), ""):
                break
            try:
                if written:
                    self._library.require(written)
                    return written, written
            except ContentError as error:
                unknown = unknown or error
        written, name = (written, name) if name else ("", DEFAULT_FAMILY)
        if unknown:
            message = f"{unknown.message} in this SVG, so its text is set in {name}"
            self._tree.warn(node, message, unknown.hint)
        return written, name

    def _cover(self, piece: TextPiece, chain: tuple[Font, ...]) -> None:
        own = chain[0]
        self.used[own] = None
        if open_font(own).characters.issuperset("".join(piece.text.split())):
            return
        parts: list[tuple[str, Font | None]] = []
        runs = groupby(clusters(piece.text), lambda c: own if c.isspace() else font_for(c, chain))
        for font, run in runs:
            text = "".join(run)
            self.used[font] = None
            self._check(piece.holder, text, font)
            # The rasteriser's own fallback fails in a line that has a ligature.
            parts.append((text, None if font == own else font))
        self._fallbacks[piece] = parts

    def _check(self, node: Node, text: str, font: Font) -> None:
        has = open_font(font).characters
        if missing := [c for c in dict.fromkeys(text) if c not in has and not is_invisible(c)]:
            names = ", ".join(
                f"{c * c.isprintable()} (U+{ord(c):04X})".strip() for c in missing[:5]
            )
            self._tree.warn(node, f"no font has {names} in this SVG, so a box prints", _ADD_FONT)
        if font.installed:
            message = f"this SVG's text borrows from the installed font {font.installed}"
            hint = "put it in the game's fonts folder, so that the game builds alike everywhere"
            self._tree.warn(node, message, hint, "note")


def _weight(style: Inherited) -> int:
    text = style.font_weight
    return int(text) if text.isdecimal() and len(text) <= 4 else _WEIGHTS.get(text, 400)


def _family_style(font: Font) -> str:
    family = "".join(filter(str.isprintable, open_font(font).family))
    return f'font-family:"{family}"' if "'" in family else f"font-family:'{family}'"
