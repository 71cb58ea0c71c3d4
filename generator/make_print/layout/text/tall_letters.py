"""The room that a line needs for letters which outgrow the usual leading, as Arabic's do."""

from functools import lru_cache
from typing import NamedTuple

from make_print.layout.text.words import Word
from make_print.model.style import TextStyle
from make_print.model.writing.direction import JOINED, RIGHT_TO_LEFT
from make_print.model.writing.font import Font, Shaped
from make_print.resources.fonts.open_fonts import open_font
from make_print.resources.fonts.shaping import shape

# Every Arabic line has room for these, so that all paragraphs without vowel marks have one pitch.
_HIGH_AND_LOW = "أ آ لأ إ ي ج ع م"


class Reach(NamedTuple):
    """In points, from the baseline."""

    above: float = 0.0
    below: float = 0.0

    def fitted(self, height: float, baseline: float) -> tuple[float, float]:
        """A line's height and baseline, changed no more than it takes to hold the letters."""
        grown = max(height, self.above + self.below)
        return grown, min(max(baseline + (grown - height) / 2, self.above), grown - self.below)


def reach_of(words: list[Word]) -> Reach | None:
    """It is the same for all of a paragraph's lines, so that they are evenly spaced."""
    reaches = [
        (above * style.size + style.rise, below * style.size - style.rise)
        for word in words
        for style, content, _ in word.pieces
        if style.level and type(content) is Shaped and (ink := _ink_if_tall(content))
        for above, below in (ink,)
    ]
    return Reach(*map(max, zip(*reaches, strict=True))) if reaches else None


@lru_cache(maxsize=10_000)
def _ink_if_tall(part: Shaped) -> tuple[float, float] | None:
    if JOINED.search(part.text):
        # A figure by itself stays in line with those beside it in other digits.
        has_letters = any(map(str.isalpha, part.text))
        (above, below), usual = _ink(part), _usual(part.font) if has_letters else (0.0, 0.0)
        return max(above, usual[0]), max(below, usual[1])
    has_marks = any(glyph.text and not glyph.advance for glyph in part.glyphs)
    return _ink(part) if has_marks and RIGHT_TO_LEFT.search(part.text) else None


@lru_cache(maxsize=64)
def _usual(font: Font) -> tuple[float, float]:
    if not open_font(font).characters.issuperset(_HIGH_AND_LOW):
        return 0.0, 0.0
    return _ink(shape(_HIGH_AND_LOW, TextStyle((font,), level=1))[0])


def _ink(part: Shaped) -> tuple[float, float]:
    """In ems above and below the baseline."""
    inks = [(_glyph_ink(part.font, glyph.id), glyph.dy) for glyph in part.glyphs]
    return max([ink[0] + dy for ink, dy in inks]), max([ink[1] - dy for ink, dy in inks])


@lru_cache(maxsize=4096)
def _glyph_ink(font: Font, glyph: int) -> tuple[float, float]:
    opened = open_font(font)
    if not (outline := opened.outline(glyph)).steps:
        return 0.0, 0.0
    # The outline's y runs upward.
    return outline.bounds.bottom / opened.units, -outline.bounds.top / opened.units
