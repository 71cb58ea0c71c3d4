"""Which of several fonts suits Chinese, Japanese or Korean text, whose shapes differ by region."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from make_print.model.writing.font import Font
from make_print.model.writing.language import han_form, usual_spelling
from make_print.resources.fonts.faces import family_of
from make_print.resources.fonts.open_fonts import open_font

_BY_NAME = {
    "ja": "JP|J",
    "ko": "KR|K",
    "zh-Hans": "SC|CN|GB",
    "zh-Hant": "TC|TW",
    "zh-HK": "HK|HC",
}
# Bits of `ulCodePageRange1`, in the OS/2 table.
_BY_CODE_PAGE = {17: "ja", 18: "zh-Hans", 19: "ko", 20: "zh-Hant"}
_SANS = re.compile(r"(?i)sans|mono|gothic|grotes|hei\b|heiti|pingfang|meiryo|dotum|gulim")


class FaceTraits(NamedTuple):
    regions: tuple[str, ...]
    is_sans: bool
    is_mono: bool


class Wish(NamedTuple):
    region: str
    is_sans: bool
    weight: int


def traits_of(face: Any) -> FaceTraits:
    family = family_of(face)
    regions = [code for code, tags in _BY_NAME.items() if re.search(rf"\b(?:{tags})\b", family)]
    pages = int.from_bytes(face.reference_table("OS/2").data[78:82])
    regions = regions or [code for bit, code in _BY_CODE_PAGE.items() if pages >> bit & 1]
    return FaceTraits(tuple(regions), bool(_SANS.search(family)), "mono" in family.lower())


def region_of(language: str) -> str:
    form, parts = han_form(language), usual_spelling(language).split("-")
    return "zh-HK" if form == "zh-Hant" and {"HK", "MO", "yue"} & set(parts) else form


def unlikeness(face: FaceTraits, wish: Wish) -> tuple[bool, ...]:
    """A key by which the best comes first."""
    return (
        wish.region.replace("HK", "Hant")
        not in (each.replace("HK", "Hant") for each in face.regions),
        face.is_sans != wish.is_sans,
        wish.region not in face.regions,
        face.is_mono,
    )


@lru_cache(maxsize=256)
def ranked(fonts: tuple[Font, ...], language: str, weight: int) -> tuple[tuple[Font, ...], Wish]:
    """The font that was asked for, then the others by how well they suit it and the language."""
    traits = {font: traits_of(open_font(font).face) for font in fonts}
    wish = Wish(region_of(language), traits[fonts[0]].is_sans, weight)
    return (fonts[0], *sorted(fonts[1:], key=lambda font: unlikeness(traits[font], wish))), wish
