"""Writes a right-to-left run so that it copies out as it was typed.

Viewers expect such text as it is seen, from the left, and turn it round a character at a time. They
disagree about a glyph that stands for several characters, or for none, and about `ActualText`. So
the font is redrawn with exactly one code for each character. The first of a ligature, or a letter
with vowel marks, draws all of it, and the others are blanks that share its width.
"""

from functools import lru_cache

from make_print.model.direction import RIGHT_TO_LEFT
from make_print.model.font import Compound, Glyph, Letterform, Shaped
from make_print.model.frame import Text
from make_print.render.font_subsets import FontSubset
from make_print.render.pdf_file import TIE_BREAK, number


def shown(font: FontSubset, run: Text) -> str:
    """The operators that show it, from a line that starts at its left."""
    letters = [
        (letter, run.stretch / run.size * (part.text == " "))
        for part in run.parts
        for letter in _letters(part)
    ]
    codes = [_entry(font, *each) for each in letters]
    own = (at for at, (letter, _) in enumerate(letters, 1) if RIGHT_TO_LEFT.match(letter.text))
    end = max(own, default=len(letters))
    words, stop = ("".join(reversed(each)) for each in (codes[:end], codes[end:]))
    if not stop:
        return f"[({words})]TJ"
    # Some viewers would read a closing stop or space first, as it lies first, so it is drawn last.
    width = run.size * sum([letter.id.width / 1000 + gap for letter, gap in letters[end:]])
    move, same_font = round(width + TIE_BREAK, 2), f"/{font.name} {number(run.size)} Tf"
    return f"{move:.2f} 0 Td [({words})]TJ {same_font} {-move:.2f} 0 Td [({stop})]TJ"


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
