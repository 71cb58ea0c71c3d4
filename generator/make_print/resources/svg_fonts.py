"""Chooses the fonts of an SVG's text by the same rules as for any other text."""

from collections.abc import Iterable
from itertools import groupby
from xml.etree.ElementTree import Element as Node

from make_print.model.diagnostic import ContentError
from make_print.model.font import MADE_BOLD, Font
from make_print.resources import bundled
from make_print.resources.font_choice import clusters, font_for
from make_print.resources.fonts import FontLibrary
from make_print.resources.made_styles import styled
from make_print.resources.open_fonts import is_invisible, open_font
from make_print.resources.svg_styles import Inherited, Shown
from make_print.resources.svg_tree import SvgTree
from make_print.resources.svg_words import TextPiece, pieces_of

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
        # Text that needs more than its own font, in parts, with the style of each that does.
        self.fallbacks: dict[TextPiece, list[tuple[str, str | None]]] = {}

    def choose(self, shown: Shown) -> None:
        """Settles the fonts of the words that are directly in this element."""
        node, style, _ = shown
        if not (pieces := list(pieces_of(node))):
            return
        weight = _weight(style)
        italic = style.font_style.startswith(("italic", "oblique"))
        written, name = self._family(node, style)
        chain = self._library.chain(name, weight, italic)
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
        parts: list[tuple[str, str | None]] = []
        runs = groupby(clusters(piece.text), lambda c: own if c.isspace() else font_for(c, chain))
        for font, run in runs:
            text = "".join(run)
            self.used[font] = None
            self._check(piece.holder, text, font)
            # The rasteriser's own fallback fails in a line that has a ligature.
            parts.append((text, None if font == own else _family_style(font)))
        self.fallbacks[piece] = parts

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
