"""Writes a right-to-left run so that it copies out as it was typed.

Viewers expect such text as it is seen, from the left, and turn it round a character at a time. They
disagree about a glyph that stands for several characters, or for none, and about `ActualText`. So
the font is redrawn with exactly one code for each character. The first of a ligature, or a letter
with vowel marks, draws all of it, and the others are blanks that share its width.
"""

import re
from functools import lru_cache

from make_print.model.frame import Text
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.direction import RIGHT_TO_LEFT
from make_print.model.writing.font import Compound, Glyph, Letterform, Shaped
from make_print.render.font_subsets import FontSubset
from make_print.render.pdf_file import TIE_BREAK, number, text

_MARK = "\u200f"
# Signs that may be part of a figure, with Arabic's comma.
_IN_FIGURES = frozenset(",.:/+-−%#\xa0\u060c\u066a")
_LETTER = rf"(?![\u060c\u066a]){RIGHT_TO_LEFT.pattern}"
# Some viewers read any other sign in the order that it is drawn, so each is drawn in its turn.
_PIECE = lazy_pattern(
    rf"(?P<words>{_LETTER}(?:[ !\"'();?\u2000-\u2027]*+{_LETTER})*+)|.", re.DOTALL
)


def shown(font: FontSubset, run: Text, before: Text | None = None) -> str:
    """The operators that show it, from a line that starts at its left.

    `before` is the run that was drawn just before it in its line.
    """
    letters = [
        (letter, run.stretch / run.size * (part.text == " "))
        for part in run.parts
        for letter in _letters(part)
    ]
    typed = "".join([letter.text for letter, _ in letters])
    codes = [_entry(font, *each) for each in letters]
    widths = [letter.id.width / 1000 + gap for letter, gap in letters]
    steps, at, follows = [], 0.0, _ends_from_the_left(before, run)
    for piece in _PIECE.finditer(typed):
        start, end = piece.span()
        left = round(run.size * sum(widths[end:]) + TIE_BREAK, 2)
        move = f"{left - at:.2f} 0 Td " if left != at else ""
        step = f"{move}[({''.join(reversed(codes[start:end]))})]TJ"
        if not piece["words"]:
            is_prefix = piece[0] in "-+−" and end == len(typed)
            step = _fenced(step, piece[0], follows, is_prefix)
        steps.append(step)
        at, follows = left, piece[0] in _IN_FIGURES
    # Naming the font again ends a piece, for viewers that would join them in the order drawn.
    return f" /{font.name} {number(run.size)} Tf ".join(steps)


def _ends_from_the_left(before: Text | None, run: Text) -> bool:
    """Whether the run is read straight after something that a viewer takes for Latin."""
    if not before or abs(before.x - run.x - run.width) > 0.01:
        return False
    last = before.parts[-1]
    return not last.is_rtl or last.text[-1:] in _IN_FIGURES


def _fenced(step: str, sign: str, at_right: bool, at_left: bool) -> str:
    """Poppler turns round all from a figure, a comma or a Latin word up to the next right-to-left
    character, so it is given an unseen one. PDFium needs none, and reads only the inner text."""
    if not (at_right or at_left):
        return step
    outer, inner = text(_MARK * at_left + sign + _MARK * at_right), text(sign)
    return f"/Span<</ActualText{outer}>>BDC /Sign<</ActualText{inner}>>BDC {step} EMC EMC"


def _entry(font: FontSubset, letter: Compound, gap: float) -> str:
    code = font.letter(letter)[0]
    return f"{code}){TIE_BREAK - gap * 1000:.1f}(" if gap else code


@lru_cache(maxsize=20_000)
def _letters(part: Shaped) -> list[Compound]:
    """One for each character, in the order that they were typed."""
    letters: list[Compound] = []
    cluster: list[Glyph] = []
    for glyph in part.glyphs:
        cluster.append(glyph)
        if glyph.text:
            letters += _shared_out(cluster)
            cluster = []
    return letters


def _shared_out(cluster: list[Glyph]) -> list[Compound]:
    first, others = cluster[-1].text[0], cluster[-1].text[1:]
    whole = round(1000 * sum([glyph.advance for glyph in cluster]) + TIE_BREAK)
    share = whole // (1 + len(others))
    # The first character lies at the right, after the blanks.
    pieces, x = [], -float(share * len(others))
    for glyph in reversed(cluster):
        at = (round(x + glyph.dx * 1000 + TIE_BREAK), round(glyph.dy * 1000 + TIE_BREAK))
        pieces.append((glyph.id, *at))
        x += glyph.advance * 1000
    drawn, blank = Letterform(whole - share * len(others), tuple(pieces)), Letterform(share, ())
    return [Compound(drawn, first), *(Compound(blank, character) for character in others)]
