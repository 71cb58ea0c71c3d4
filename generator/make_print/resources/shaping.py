"""Turns words into glyphs with HarfBuzz, choosing a font for each character."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

import uharfbuzz as hb

from make_print.model.font import Font, Glyph, Shaped
from make_print.resources.fonts import open_font
from make_print.resources.installed_fonts import installed_font_for


def shape(
    text: str, fonts: tuple[Font, ...], features: tuple[str, ...], tracking: float
) -> list[Shaped]:
    """`features` are OpenType tags, with `-` before those to turn off."""
    first = _shaper(fonts[0], features, tracking)
    if first.characters.issuperset(text):
        return [first.shape(text)]
    return [_shaper(font, features, tracking).shape(run) for run, font in _runs(text, fonts)]


def missing_characters(shaped: Shaped) -> str:
    return "".join([glyph.text for glyph in shaped.glyphs if not glyph.id])


def clusters(text: str) -> list[str]:
    """Characters, each with the accents and joiners that cannot be parted from it."""
    found: list[str] = []
    for character in text:
        if found and unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf"):
            found[-1] += character
        else:
            found.append(character)
    return found


def _runs(text: str, fonts: tuple[Font, ...]) -> Iterator[tuple[str, Font]]:
    run, current = "", fonts[0]
    for cluster in clusters(text):
        font = _font_for(cluster, fonts)
        if run and font != current:
            yield run, current
            run = ""
        run, current = run + cluster, font
    yield run, current


def _font_for(cluster: str, fonts: tuple[Font, ...]) -> Font:
    # HarfBuzz makes its own fixed-width spaces, and hides joiners and variation selectors.
    if not cluster.isspace():
        composed = unicodedata.normalize("NFC", cluster)
        for needed in (composed, composed[0]):
            for font in fonts:
                if open_font(font).characters.issuperset(needed):
                    return font
        # Private-use characters mean something else in every font.
        if unicodedata.category(composed[0])[0] != "C":
            return installed_font_for(composed[0]) or fonts[0]
    return fonts[0]


class _Shaper:
    """One font with one set of features. Words, and the glyphs in them, are each made once."""

    def __init__(self, font: Font, features: tuple[str, ...], tracking: float) -> None:
        self._font, self._opened, self._tracking = font, open_font(font), tracking
        self.characters = self._opened.characters
        self._settings = {"liga": False, "clig": False} if tracking else {}
        self._settings |= {tag.lstrip("-"): not tag.startswith("-") for tag in features}
        self._words: dict[str, Shaped] = {}
        self._glyphs: dict[tuple[int, str, int, int, int], Glyph] = {}

    def shape(self, text: str) -> Shaped:
        return self._words.get(text) or self._words.setdefault(text, self._shaped(text))

    def _shaped(self, text: str) -> Shaped:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        # Left alone, HarfBuzz would take the language from the machine's locale.
        buffer.language = "und"
        buffer.guess_segment_properties()
        hb.shape(self._opened.shaper, buffer, self._settings)
        infos, known = buffer.glyph_infos, self._glyphs
        # The last glyph of a cluster carries its text and its tracking.
        edges = [*[info.cluster for info in infos], len(text)]
        glyphs, width = [], 0.0
        for index, at in enumerate(buffer.glyph_positions):
            letters = text[edges[index] : edges[index + 1]]
            key = (infos[index].codepoint, letters, at.x_advance, at.x_offset, at.y_offset)
            glyph = known.get(key) or known.setdefault(key, self._glyph(*key))
            glyphs.append(glyph)
            width += glyph.advance
        return Shaped(self._font, text, tuple(glyphs), width)

    def _glyph(self, number: int, letters: str, advance: int, dx: int, dy: int) -> Glyph:
        em, tracking = self._opened.units, self._tracking if letters else 0.0
        return Glyph(number, letters, advance / em + tracking, dx / em, dy / em)


_shaper = lru_cache(maxsize=256)(_Shaper)
