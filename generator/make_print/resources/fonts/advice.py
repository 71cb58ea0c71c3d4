"""Names a free font for a character that no font has."""

import unicodedata

from make_print.model.writing.scripts import is_hangul, is_kana, is_unspaced
from make_print.resources.fonts.regional_fonts import region_of

_EAST_ASIAN = {
    "ja": "Noto Serif JP",
    "ko": "Noto Serif KR",
    "zh-Hans": "Noto Serif SC",
    "zh-Hant": "Noto Serif TC",
    "zh-HK": "Noto Serif HK",
    "": "Noto Serif JP for Japanese, or Noto Serif SC or TC for Chinese",
}
# Unicode starts a letter's name with its script, and Noto names a font likewise.
_WITH_SERIFS = (
    "Armenian Balinese Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada "
    "Khmer Lao Malayalam Myanmar Sinhala Tamil Telugu Thai Tibetan"
)
_WITHOUT = (
    "Adlam Arabic Avestan Bamum Batak Brahmi Buginese Chakma Cham Cherokee Coptic Cuneiform "
    "Deseret Glagolitic Gothic Javanese Lepcha Limbu Lisu Mandaic Mongolian NKo Ogham Oriya Osage "
    "Phoenician Runic Samaritan Shavian Sundanese Syriac Tagalog Thaana Tifinagh Ugaritic Vai Yi"
)
_BY_NAME = {
    **{f"{script.upper()} ": f"Noto Serif {script}" for script in _WITH_SERIFS.split()},
    **{f"{script.upper()} ": f"Noto Sans {script}" for script in _WITHOUT.split()},
    **dict.fromkeys(("LATIN ", "GREEK ", "CYRILLIC ", "MODIFIER ", "COMBINING "), "Noto Serif"),
    "CANADIAN ": "Noto Sans Canadian Aboriginal",
    "EGYPTIAN ": "Noto Sans Egyptian Hieroglyphs",
    "LINEAR B ": "Noto Sans Linear B",
    "MEETEI ": "Noto Sans Meetei Mayek",
    "MUSICAL ": "Noto Music",
    "OL CHIKI ": "Noto Sans Ol Chiki",
    "OLD ITALIC ": "Noto Sans Old Italic",
    "OLD TURKIC ": "Noto Sans Old Turkic",
    "MATHEMATICAL ": "Noto Sans Math",
    "ALCHEMICAL ": "Noto Sans Symbols",
}


def advice_for(character: str, language: str, text: str) -> str:
    """What to do about it, or nothing if no font is known. `text` is what it stands in."""
    if is_unspaced(character) or is_hangul(character):
        family, package = _EAST_ASIAN[_region(character, language, text)], "fonts-noto-cjk"
    elif family := family_for(character):
        package = "fonts-noto-core"
    else:
        return ""
    return (
        f"get {family}, free from fonts.google.com/noto, and put its files in the game's fonts "
        f"folder; on Debian or Ubuntu, the package {package} has it"
    )


def _region(character: str, language: str, text: str) -> str:
    if is_hangul(character):
        return "ko"
    has_kana = any(map(is_kana, text))
    return region_of(language) or ("ja" if has_kana else "ko" if any(map(is_hangul, text)) else "")


def family_for(character: str) -> str:
    name = unicodedata.name(character, "")
    found = next((family for start, family in _BY_NAME.items() if name.startswith(start)), "")
    return found or {"Sm": "Noto Sans Math", "Sc": "Noto Sans"}.get(
        unicodedata.category(character), ""
    )
