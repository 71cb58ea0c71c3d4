"""Chooses the font that sets each character."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb

from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.direction import RIGHT_TO_LEFT
from make_print.model.writing.font import Font
from make_print.model.writing.language import han_form, has_persian_digits
from make_print.model.writing.scripts import SHARED_MARKS, is_east_asian
from make_print.resources.fonts.installed_fonts import (
    installed_font_for,
    installed_in_family,
    installed_regional_font,
)
from make_print.resources.fonts.library import EMOJI, emoji_font, script_fonts
from make_print.resources.fonts.open_fonts import OpenFont, is_invisible, open_font

SKIN_TONE = lazy_pattern("[\U0001f3fb-\U0001f3ff]")
_PICTOGRAM = "[\u2190-\u2bff\U0001f000-\U0001faff]"
_FLAG_LETTER = "[\U0001f1e6-\U0001f1ff]"
_MODIFIER = "[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
# The scripts of India and South-East Asia, less the stops that they share.
_INDIC = re.compile("[\u0900-\u0950\u0970-\u109f\u1780-\u17ff]")
# Several characters that make one emoji: a flag, a keycap, or pictograms joined or modified.
EMOJI_SEQUENCE = re.compile(
    f"{_FLAG_LETTER}{{2}}|[#*0-9]\ufe0f?\u20e3"
    f"|{_PICTOGRAM}(?:\ufe0f?(?:{_MODIFIER}|\u200d{_PICTOGRAM}))+"
)


def clusters(text: str) -> list[str]:
    """Characters, each with the accents, joiners and modifiers that cannot be parted from it."""
    joined = {at for m in EMOJI_SEQUENCE.finditer(text) for at in range(m.start() + 1, m.end())}
    found: list[str] = []
    for at, character in enumerate(text):
        if found and (at in joined or unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")):
            found[-1] += character
        else:
            found.append(character)
    return found


def font_for(cluster: str, fonts: tuple[Font, ...], language: str = "", weight: int = 400) -> Font:
    """The first of `fonts` that has it. Failing those, emoji come from the emoji font, so that they
    print alike on every machine, and other characters from an installed font if one has them."""
    if EMOJI_SEQUENCE.match(cluster):
        emoji = emoji_font()
        if whole := next((font for font in (*fonts, emoji) if _joins(font, cluster)), None):
            return whole
        if open_font(emoji).characters.issuperset(cluster):
            return emoji
    # HarfBuzz makes fixed-width spaces from the usual one, and hides joiners and selectors.
    composed = " " if cluster.isspace() else unicodedata.normalize("NFC", cluster)
    if RIGHT_TO_LEFT.match(cluster):
        fonts = (*fonts, *script_fonts(fonts))
    wish = None
    if is_east_asian(composed[0]):
        from make_print.resources.fonts.regional_fonts import ranked

        fonts, wish = ranked(fonts, language, weight)
    for needed in (composed, composed[0]):
        for font in fonts:
            if open_font(font).characters.issuperset(needed):
                return font
    base, category = composed[0], unicodedata.category(composed[0])
    # The newest emoji are unassigned characters to an older Python.
    may_be_emoji = category != "Co" and not is_invisible(base)
    drawn = emoji_font() if may_be_emoji and base in open_font(emoji_font()).characters else None
    if drawn and (unicodedata.east_asian_width(base) == "W" or "\ufe0f" in cluster):
        return drawn
    if wish:
        return installed_regional_font(base, wish) or fonts[0]
    from make_print.resources.fonts.advice import family_for

    # The first by name may be a poor one: Debian's Noto Looped Thai piles its marks on each other.
    if _INDIC.match(base) and (family := family_for(base)):
        return installed_in_family(base, family, weight) or fonts[0]
    # Private-use characters mean something else in every font.
    return (category[0] != "C" and installed_font_for(base)) or drawn or fonts[0]


def fonts_for(
    text: str, fonts: tuple[Font, ...], language: str, weight: int
) -> list[tuple[str, Font]]:
    """Each cluster and its font. Chinese and Japanese have their own quotes, dashes and dots."""
    found, parts = [], ["", *clusters(text), ""]
    for before, cluster, after in zip(parts, parts[1:], parts[2:], strict=False):
        font = None
        if cluster in SHARED_MARKS and han_form(language) not in ("", "ko"):
            is_in_a_word = all(side.isascii() and side.isalnum() for side in (before, after))
            own = font_for("一", fonts, language, weight)
            font = own if cluster in open_font(own).characters and not is_in_a_word else None
        found.append((cluster, font or font_for(cluster, fonts, language, weight)))
    return found


@lru_cache(maxsize=1024)
def _joins(font: Font, sequence: str) -> bool:
    """Whether the font has one picture for it."""
    opened = open_font(font)
    if sequence[0] not in opened.characters:
        return False
    glyphs = [info.codepoint for info in shaped_buffer(opened, sequence, {}).glyph_infos]
    return all(glyphs) and sum(map(opened.has_ink, glyphs)) == 1


class Shaping(NamedTuple):
    """What HarfBuzz needs to know of a text besides its characters."""

    is_rtl: bool = False
    # Left alone, it would take the language from the machine's locale.
    language: str = "und"
    # The letters on each side, which Arabic's join.
    before: str = ""
    after: str = ""


USUAL = Shaping()


def shaped_buffer(
    opened: OpenFont, text: str, features: dict[str, bool], shaping: Shaping = USUAL
) -> hb.Buffer:
    """Its glyphs are in order from the left. Clusters count from the start of `before`."""
    buffer, (is_rtl, language, before, after) = hb.Buffer(), shaping
    buffer.add_str(before + text + after, len(before), len(text))
    buffer.language, buffer.direction = language, "rtl" if is_rtl else "ltr"
    # HarfBuzz would go by the first letter, and so leave the rest of `HPका` unshaped.
    if not text.isascii() and (letter := _INDIC.search(text)):
        sample = hb.Buffer()
        sample.add_str(letter[0])
        sample.guess_segment_properties()
        buffer.script = sample.script or "Zyyy"
    buffer.guess_segment_properties()
    if opened.family == EMOJI:
        # With no empty glyph for a joiner beside it, an emoji's own glyph copies out as all of it.
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    if (
        not text.isascii()
        and has_persian_digits(text, language)
        and not any(map(str.isalpha, text))
    ):
        features = {"locl": False, **features}
    hb.shape(opened.shaper, buffer, features)
    return buffer
