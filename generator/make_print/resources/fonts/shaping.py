"""Turns words into glyphs with HarfBuzz."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.style import TextStyle
from make_print.model.writing.bidi import first_strong, kind_of, levels_of, visual_order
from make_print.model.writing.capitals import has_two_is, lower, upper
from make_print.model.writing.direction import JOINED, RIGHT_TO_LEFT, is_directed, meeting
from make_print.model.writing.font import Font, Glyph, GlyphFlaw, Shaped
from make_print.model.writing.language import han_form, primary
from make_print.model.writing.scripts import SHARED_MARKS, is_east_asian
from make_print.resources.fonts.choice import (
    EMOJI_SEQUENCE,
    SKIN_TONE,
    USUAL,
    Shaping,
    fonts_for,
    shaped_buffer,
)
from make_print.resources.fonts.library import EMOJI
from make_print.resources.fonts.made_styles import is_picture, small_capitals, styled
from make_print.resources.fonts.open_fonts import is_invisible, open_font

_CASE_FEATURES = {"small-caps": ("smcp",), "all-small-caps": ("smcp", "c2sc")}
# The letters of Devanagari, Bengali and Gurmukhi hang from one line.
_HANGING = lazy_pattern("[\u0900-\u0a7f]")


def shape(text: str, style: TextStyle) -> list[Shaped]:
    """One part for each run of characters that share a font."""
    if style.level:
        return _among_right_to_left(text, style)
    first = _first_shaper(style)
    is_simple = text.isascii() or not (
        first.font.made_styles or EMOJI_SEQUENCE.search(text) or _needs_care(text, style)
    )
    if is_simple and not first.lacking_features and first.characters.issuperset(text):
        return [first.shape(text)]
    pairs = fonts_for(text, style.fonts, style.language, style.weight)
    runs = groupby(pairs, lambda pair: _shaper_in(pair[0], pair[1], style))
    return [shaper.shape("".join([pair[0] for pair in run])) for shaper, run in runs]


def _needs_care(text: str, style: TextStyle) -> bool:
    """Whether some of it may not be for the first font's usual shaper, though the font has it."""
    if style.tracking and _HANGING.search(text):
        return True
    return not SHARED_MARKS.isdisjoint(text) and bool(han_form(style.language))


def _among_right_to_left(text: str, style: TextStyle) -> list[Shaped]:
    """One part for each run that shares a font and a script."""
    from make_print.resources.fonts.directed_fonts import with_fonts

    is_rtl = style.level % 2 == 1
    pairs = with_fonts(text, style)
    groups = groupby(pairs, lambda pair: (_shaper_in(pair[0], pair[1], style), _is_joined(pair[0])))
    runs = [(shaper, "".join([pair[0] for pair in group])) for (shaper, _), group in groups]
    beside = [style.neighbours[0], *(run for _, run in runs), style.neighbours[1]]
    parts = []
    for before, (shaper, run), after in zip(beside, runs, beside[2:], strict=False):
        sides = (meeting(before, run)[0], meeting(run, after)[1])
        parts.append(shaper.shape_in(run, Shaping(is_rtl, _language(style.language), *sides)))
    return parts


def _is_joined(text: str) -> bool:
    return JOINED.match(text) is not None


def shape_label(text: str, style: TextStyle) -> list[Shaped]:
    """A few words that are no part of a paragraph, in order from the left."""
    if not is_directed(text):
        return shape(text, style)
    levels = levels_of(text, first_strong([*map(kind_of, text)]) or 0)
    parts = [
        (level, part)
        for level, run in groupby(zip(levels, text, strict=True), lambda pair: pair[0])
        for part in shape("".join([pair[1] for pair in run]), replace(style, level=level))
    ]
    return [parts[at][1] for at in visual_order([level for level, _ in parts])]


@lru_cache(maxsize=1024)
def _first_shaper(style: TextStyle) -> "_Shaper":
    font = styled(style.fonts[0], style.weight, style.italic)
    return _shaper(font, _features(style), style.tracking, _language(style.language))


@lru_cache(maxsize=64)
def _language(code: str) -> str:
    """By this a font chooses its local forms."""
    return code if re.fullmatch(r"(?!en\b)[A-Za-z0-9_-]+", code) else USUAL.language


def _features(style: TextStyle) -> tuple[str, ...]:
    # Hebrew, Arabic and Chinese have no small letters for old-style figures to match.
    is_caseless = style.level or style.is_rtl or han_form(style.language)
    is_lining = is_caseless and "onum" not in style.features
    return _CASE_FEATURES.get(style.case, ()) + ("lnum",) * bool(is_lining) + style.features


def _shaper_in(cluster: str, font: Font, style: TextStyle) -> "_Shaper":
    features, language = _features(style), _language(style.language)
    if is_picture(cluster[0]):
        return _shaper(font, features, style.tracking, language)
    is_wide = is_east_asian(cluster[0]) or (cluster in SHARED_MARKS and han_form(language))
    font = styled(font, style.weight, style.italic and not is_wide)
    # Spacing would part letters that are joined.
    is_joined = JOINED.match(cluster) or _HANGING.match(cluster)
    shaper = _shaper(font, features, 0.0 if is_joined else style.tracking, language)
    if not shaper.lacking_features or is_joined or is_wide or RIGHT_TO_LEFT.match(cluster):
        return shaper
    if (small := small_capitals(font)) == font:
        needs_lowering = "c2sc" in shaper.lacking_features
        return (
            _shaper(font, features, style.tracking, language, lower) if needs_lowering else shaper
        )
    feature = "smcp" if cluster.islower() else "c2sc" if cluster.isupper() else ""
    if feature in shaper.lacking_features and shaper.characters.issuperset(cluster.upper()):
        return _shaper(small, features, style.tracking, language, upper)
    return shaper


class _Shaper:
    """One font with one set of features. Words, and the glyphs in them, are each made once.

    `features` are OpenType tags, with `-` before those to turn off. `recase` gives the letters
    to draw for each one typed.
    """

    def __init__(
        self,
        font: Font,
        features: tuple[str, ...],
        tracking: float,
        language: str,
        recase: Callable[[str, str], str] | None = None,
    ) -> None:
        self.font, self._opened, self._tracking = font, open_font(font), tracking
        self.characters, self._symbol_codes = self._opened.characters, self._opened.symbol_codes
        self._recase, self._usual = recase, Shaping(language=language)
        self._settings = {"liga": False, "clig": False} if tracking else {}
        self._settings |= {tag.lstrip("-"): not tag.startswith("-") for tag in features}
        wanted = [tag for tag in ("smcp", "c2sc") if self._settings.get(tag)]
        # Those for small capitals that are asked for, and that the font does not have.
        self.lacking_features = {tag for tag in wanted if tag not in self._opened.features}
        self._words: dict[str, Shaped] = {}
        self._directed_words: dict[tuple[str, Shaping], Shaped] = {}
        self._glyphs: dict[tuple[int, str, tuple[int, ...]], Glyph] = {}
        # Glyphs met so far that print a box or nothing.
        self._doubtful: set[int] = {0}
        if "smcp" in wanted and has_two_is(language) and not recase and self._loses_the_dot():
            self._recase = _with_dotted_i
        elif "smcp" in wanted and primary(language) == "el" and not recase:
            self._recase = _unstressed

    def _loses_the_dot(self) -> bool:
        """Whether it has no small capital of its own for the Turkish i."""
        if "smcp" in self.lacking_features and small_capitals(self.font) != self.font:
            return False
        own, english = (self._shaped("i", each).glyphs for each in (self._usual, USUAL))
        return own == english

    def shape(self, text: str) -> Shaped:
        known = self._words
        return known.get(text) or known.setdefault(text, self._shaped(text, self._usual))

    def shape_in(self, text: str, shaping: Shaping) -> Shaped:
        known, key = self._directed_words, (text, shaping)
        return known.get(key) or known.setdefault(key, self._shaped(text, shaping))

    def _drawn_for(self, character: str) -> str:
        if self._symbol_codes:
            return character if character == " " else self._symbol_codes.get(character, character)
        letters = self._recase(character, self._usual.language) if self._recase else character
        return letters if self.characters.issuperset(letters) else character

    def _shaped(self, text: str, shaping: Shaping) -> Shaped:
        spelling = list(map(self._drawn_for, text)) if self._recase or self._symbol_codes else None
        drawn = "".join(spelling) if spelling else text
        buffer = shaped_buffer(self._opened, drawn, self._settings, shaping)
        infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
        is_rtl, skipped = shaping.is_rtl, len(shaping.before)
        if not is_rtl:
            infos.reverse()
            positions.reverse()
        typed = [at for at, letters in enumerate(spelling) for _ in letters] if spelling else None
        known, doubtful, is_doubtful = self._glyphs, self._doubtful, not text.isascii()
        glyphs, width, end = [], 0.0, len(text)
        # From the end, since the last glyph of a cluster carries its text and its tracking.
        for at, info in enumerate(infos):
            number, start = info.codepoint, info.cluster - skipped
            start = typed[start] if typed else start
            key, end = (number, text[start:end], positions[at].position), start
            glyphs.append(known.get(key) or known.setdefault(key, self._glyph(*key)))
            if number in doubtful:
                is_doubtful = True
        glyphs.reverse()
        for glyph in glyphs:
            width += glyph.advance
        if is_rtl and self._tracking:
            glyphs = self._tracked_leftward(glyphs)
        flaws = tuple(self._flaws(glyphs)) if is_doubtful else ()
        # Symbols are not the letters that were typed for them, and are never hyphenated.
        shown = drawn if self._symbol_codes else text
        return Shaped(self.font, shown, tuple(glyphs), width, flaws, is_rtl)

    def _tracked_leftward(self, glyphs: list[Glyph]) -> list[Glyph]:
        """The glyph that carries a cluster's tracking is drawn first, and must lie after it."""
        return [each._replace(dx=each.dx + self._tracking * bool(each.text)) for each in glyphs]

    def _glyph(self, number: int, letters: str, position: tuple[int, ...]) -> Glyph:
        dx, dy, advance, _ = position
        if not self._opened.has_ink(number):
            self._doubtful.add(number)
        em, tracking = self._opened.units, self._tracking if letters else 0.0
        return Glyph(number, letters, advance / em + tracking, dx / em, dy / em)

    def _flaws(self, glyphs: list[Glyph]) -> Iterator[GlyphFlaw]:
        numbers: list[int] = []
        for number, letters, *_ in glyphs:
            numbers.append(number)
            if letters:
                if len(letters) > 1 or not self._doubtful.isdisjoint(numbers):
                    yield from self._cluster_flaws(letters, numbers)
                numbers = []

    def _cluster_flaws(self, letters: str, numbers: list[int]) -> Iterator[GlyphFlaw]:
        visible = [character for character in letters if not is_invisible(character)]
        inked = sum([number not in self._doubtful for number in numbers])
        if 0 in numbers:
            lacking = [character for character in visible if character not in self.characters]
            yield from (GlyphFlaw("missing", character) for character in lacking or letters)
        elif not inked:
            yield from (GlyphFlaw("blank", character) for character in visible)
        elif inked > 1 and EMOJI_SEQUENCE.match(letters):
            yield GlyphFlaw("parted", letters)
        elif SKIN_TONE.search(letters, 1) and self._opened.family == EMOJI:
            yield GlyphFlaw("toneless", letters)


def _with_dotted_i(character: str, language: str) -> str:
    return "i\u0307" if character == "i" else character


def _unstressed(character: str, language: str) -> str:
    return upper(character, language).lower() if character.islower() else character


_shaper = lru_cache(maxsize=256)(_Shaper)
