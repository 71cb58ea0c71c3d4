"""Writes a right-to-left run so that it copies out as it was typed.

Viewers expect such text as it is seen, from the left, and turn it round a character at a time. They
disagree about `ActualText` and about a glyph that stands for several characters. So each character
gets one code on the baseline. Where it has no glyph of its own there, as in a ligature or for a
vowel mark, that code is a blank. The glyphs that are left over are drawn as paths.
"""

from collections.abc import Iterator

from make_print.model.font import Glyph, Shaped
from make_print.model.frame import Text
from make_print.model.geometry import Path, joined
from make_print.render.font_subsets import FontSubset
from make_print.render.pdf_file import TIE_BREAK
from make_print.resources.glyph_outlines import glyphs_of
from make_print.resources.open_fonts import open_font

# In ems: the room that a blank takes from the letter that it goes with.
_SLIVER = 0.012


def shown(font: FontSubset, run: Text) -> tuple[str, Path]:
    """The operators that show its characters, and the outlines that those leave undrawn."""
    outlines, left_over = glyphs_of(run), []
    steps = _Steps(font)
    x = 0.0
    for part in reversed(run.parts):
        for text, glyphs in _clusters(part):
            body = _body(glyphs)
            start = x
            for at, glyph in enumerate(glyphs):
                path, matrix = next(outlines)
                if at == body:
                    start = x + glyph.dx
                elif path.steps:
                    left_over.append(path.transformed(matrix))
                x += glyph.advance
            for at in reversed(range(len(text))):
                if at or body is None:
                    steps.add(None, text[at], start - at * _SLIVER)
                else:
                    steps.add(glyphs[body].id, text[0], start)
        x += run.stretch / run.size if part.text == " " else 0.0
    return steps.operators(), joined(left_over)


def _clusters(part: Shaped) -> Iterator[tuple[str, list[Glyph]]]:
    """From the left: the characters of each, and its glyphs in the order that they are drawn."""
    clusters: list[list[Glyph]] = []
    for glyph in reversed(part.glyphs):
        if glyph.text or not clusters:
            clusters.append([])
        clusters[-1].append(glyph)
    return ((glyphs[0].text, glyphs) for glyphs in clusters)


def _body(glyphs: list[Glyph]) -> int | None:
    """Which is the letter itself, if that stands on the baseline."""
    widest = max(reversed(range(len(glyphs))), key=lambda at: glyphs[at].advance)
    return widest if glyphs[0].text and not glyphs[widest].dy else None


class _Steps:
    def __init__(self, font: FontSubset) -> None:
        self._font, self._pen = font, 0.0
        self._blank = open_font(font.font).shaper.get_nominal_glyph(ord(" ")) or 0
        self._arrays: list[tuple[float, list[str]]] = []

    def add(self, number: int | None, character: str, x: float) -> None:
        """A glyph, or else a blank, that starts `x` ems from the left."""
        glyph = Glyph(self._blank if number is None else number, character, 0.0)
        letter, width, _ = self._font.letter(glyph)
        squeeze = round(_SLIVER * 1000 / width, 3) if number is None and width else 1.0
        if not self._arrays or self._arrays[-1][0] != squeeze:
            self._arrays.append((squeeze, []))
        shift = round((self._pen - x) * 1000 / squeeze + TIE_BREAK, 1)
        self._arrays[-1][1].append(f"{shift:.1f}({letter})" if shift else f"({letter})")
        self._pen += (width - shift) * squeeze / 1000

    def operators(self) -> str:
        return " ".join(
            f"[{''.join(array)}]TJ"
            if squeeze == 1
            else f"{squeeze * 100:g} Tz [{''.join(array)}]TJ 100 Tz"
            for squeeze, array in self._arrays
        )
