"""Makes bold, italic and small capitals for a font that lacks them."""

import unicodedata
from dataclasses import replace
from functools import lru_cache

from make_print.model.writing.font import MADE_BOLD, MADE_ITALIC, MADE_SMALL, Font
from make_print.resources.fonts.library import BOLD, EMOJI, SYMBOLS
from make_print.resources.fonts.open_fonts import open_font

# What is added to each stem, in ems; the shear; and the size of small capitals beside capitals.
_STEM, _SHEAR, _SMALL = 0.036, 0.2, 0.76
# Symbols before the arrows, such as © and ™, are set like letters.
_FIRST_PICTURE = "\u2190"


def is_picture(character: str) -> bool:
    """Like an icon, it keeps its shape in bold and italic text."""
    category = unicodedata.category(character)
    return category in ("So", "Co", "Cn") and character >= _FIRST_PICTURE


@lru_cache(maxsize=256)
def styled(font: Font, weight: int, italic: bool) -> Font:
    """The font, thickened or slanted if it falls short of this style."""
    opened, made = open_font(font), []
    if weight >= BOLD and opened.weight < BOLD - 50:
        made.append((MADE_BOLD, _STEM))
    if italic and not opened.is_italic:
        made.append((MADE_ITALIC, _SHEAR))
    return replace(font, axes=(*font.axes, *made)) if made and _has_letters(font) else font


def _has_letters(font: Font) -> bool:
    opened = open_font(font)
    if opened.symbol_codes or opened.family in (SYMBOLS, EMOJI):
        return False
    return any(map(str.isalnum, opened.characters))


@lru_cache(maxsize=256)
def small_capitals(font: Font) -> Font:
    """The font itself if it has small capitals, else one whose capitals are scaled down."""
    opened = open_font(font)
    if "smcp" in opened.features or not _has_letters(font):
        return font
    small, ascending, capital = map(opened.height_of, "xhH")
    # Some fonts, such as Cinzel, have small capitals for their lower case.
    if ascending < small * 1.08 and small < capital * 0.95:
        return font
    return replace(font, axes=(*font.axes, (MADE_SMALL, _SMALL)))
