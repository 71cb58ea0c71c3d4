"""Finds the face that a style asks for, and the faces to fall back on."""

import hashlib
import sys
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from make_print.model.diagnostic import ContentError, Place, unknown
from make_print.model.font import Font
from make_print.resources import bundled

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_STOCK_FALLBACKS = ("Alegreya", "Noto Sans Symbols2")
_FAMILY, _TYPOGRAPHIC_FAMILY = 1, 16


class FontFace(NamedTuple):
    family: str
    italic: bool
    # A variable font has a range of weights.
    lightest: float
    boldest: float
    font: Font


class OpenFont(NamedTuple):
    """A font ready to shape with. Metrics are in ems."""

    shaper: Any
    units: int
    characters: frozenset[str]
    cap_height: float


@lru_cache(maxsize=128)
def open_font(font: Font) -> OpenFont:
    face = hb.Face(hb.Blob.from_file_path(font.path), font.index)
    shaper = hb.Font(face)
    shaper.set_variations(dict(font.axes))
    cap_height = shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
    characters = frozenset(chr(code) for code in face.unicodes if code <= sys.maxunicode)
    return OpenFont(shaper, face.upem, characters, cap_height / face.upem or 0.7)


def read_faces(path: Path, data: bytes) -> list[FontFace]:
    blob, digest = hb.Blob(data), hashlib.sha256(data).hexdigest()
    faces = []
    for index in range(hb.Face(blob).count):
        face = hb.Face(blob, index)
        if not face.glyph_count or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
            continue
        shaper = hb.Font(face)
        weights = (shaper.get_style_value(hb.StyleTag.WEIGHT),) * 2
        for axis in face.axis_infos:
            if axis.tag == "wght":
                weights = (axis.min_value, axis.max_value)
        family = face.get_name(_TYPOGRAPHIC_FAMILY) or face.get_name(_FAMILY) or path.stem
        italic = bool(shaper.get_style_value(hb.StyleTag.ITALIC))
        faces.append(FontFace(family, italic, *weights, Font(digest, str(path), index)))
    if not faces:
        hint = "use a .ttf or .otf file with outlines; web fonts (.woff, .woff2) must be converted"
        raise ContentError("this is not a font that can be embedded", hint, Place(str(path)))
    return faces


@cache
def _stock_faces() -> tuple[FontFace, ...]:
    paths = sorted(bundled.FONTS.glob("*/*.ttf"))
    return tuple(face for path in paths for face in read_faces(path, path.read_bytes()))


def _key(family: str) -> str:
    return "".join(filter(str.isalnum, family.lower()))


class FontLibrary:
    """A game's own fonts, ahead of the stock ones."""

    def __init__(self, own: Iterable[FontFace] = ()) -> None:
        self._own = own = list(own)
        self._families: dict[str, list[FontFace]] = {}
        for face in (*own, *_stock_faces()):
            self._families.setdefault(_key(face.family), []).append(face)
        self._fallbacks = [*_STOCK_FALLBACKS, *(face.family for face in own)]
        self._chains: dict[tuple[str, int, bool], tuple[Font, ...]] = {}

    @property
    def own_files(self) -> tuple[tuple[str, str], ...]:
        """The path and the digest of each usable font file of the game's."""
        return tuple(dict.fromkeys((face.font.path, face.font.digest) for face in self._own))

    @property
    def families(self) -> tuple[str, ...]:
        """The name of every family, the game's first."""
        return tuple(faces[0].family for faces in self._families.values())

    def chain(self, family: str, weight: int, italic: bool) -> tuple[Font, ...]:
        """The nearest face of `family`, then of each fallback family."""
        key = (family, weight, italic)
        if key not in self._chains:
            self.require(family)
            fonts = (self._nearest(name, weight, italic) for name in (family, *self._fallbacks))
            self._chains[key] = tuple(dict.fromkeys(fonts))
        return self._chains[key]

    def require(self, family: str) -> None:
        if _key(family) not in self._families:
            error = unknown("font", family, self.families)
            error.hint += " (or put the font's file in the game's fonts folder)"
            raise error

    def _nearest(self, family: str, weight: int, italic: bool) -> Font:
        def reach(face: FontFace) -> float:
            return min(max(weight, face.lightest), face.boldest)

        faces = self._families[_key(family)]
        face = min(faces, key=lambda face: (face.italic != italic, abs(reach(face) - weight)))
        if face.lightest == face.boldest:
            return face.font
        return Font(face.font.digest, face.font.path, face.font.index, (("wght", reach(face)),))
