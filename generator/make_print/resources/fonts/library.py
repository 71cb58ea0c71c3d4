"""Finds the face that a style asks for, and the faces to fall back on."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from make_print.model.diagnostic import unknown
from make_print.model.writing.font import Font
from make_print.resources import bundled
from make_print.resources.fonts.faces import FontFace, name_key, read_faces
from make_print.resources.fonts.files import FontFile, keep
from make_print.resources.fonts.open_fonts import open_font

USABLE_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
FONT_SUFFIXES = (*USABLE_SUFFIXES, ".woff", ".woff2", ".eot", ".pfb", ".dfont", ".fon")
SYMBOLS, EMOJI = "Noto Sans Symbols2", "Noto Emoji"
_HEBREW, _SANS_HEBREW, _ARABIC = "Noto Serif Hebrew", "Noto Sans Hebrew", "Noto Naskh Arabic"
SCRIPT_FAMILIES = (_HEBREW, _SANS_HEBREW, _ARABIC)
# Each is read from its folder when it is first needed.
_STOCK = {
    "Alegreya": "alegreya",
    "Alegreya Sans": "alegreya-sans",
    "Cinzel": "cinzel",
    "JetBrains Mono": "jetbrains-mono",
    EMOJI: "noto-emoji",
    SYMBOLS: "noto-sans-symbols-2",
    _ARABIC: "noto-naskh-arabic",
    _SANS_HEBREW: "noto-sans-hebrew",
    _HEBREW: "noto-serif-hebrew",
}
_STOCK_FOLDERS = {name_key(family): folder for family, folder in _STOCK.items()}
_STOCK_FALLBACKS = ("Alegreya", SYMBOLS)
# From this weight up, text is meant to look bold.
BOLD = 600


class LoadedFont(NamedTuple):
    """A font file and the faces in it."""

    file: FontFile
    faces: Sequence[FontFace]
    # If not, its names are still known, and stand for the fonts that text falls back on.
    is_usable: bool = True


@cache
def _stock(key: str) -> list[Sequence[FontFace]]:
    """The faces of each file. Its bytes are not held, since most of a family is never opened."""
    paths = (bundled.FONTS / _STOCK_FOLDERS[key]).glob("*.ttf") if key in _STOCK_FOLDERS else ()
    return [read_faces(path, keep(path.read_bytes())) for path in sorted(paths)]


def emoji_font() -> Font:
    return _stock(name_key(EMOJI))[0][0].font


@lru_cache(maxsize=256)
def script_fonts(chain: tuple[Font, ...]) -> list[Font]:
    """The stock faces for Hebrew and Arabic that best match the first of these."""
    first = open_font(chain[0])
    is_sans = "sans" in first.family.lower() or "mono" in first.family.lower()
    families = (_stock(name_key(name)) for name in (_SANS_HEBREW if is_sans else _HEBREW, _ARABIC))
    # A family with no bold is followed in its chain by Alegreya's, if bold was asked for.
    weight = 700 if any(open_font(font).weight >= BOLD for font in chain[:2]) else 400
    return [_nearest([faces[0] for faces in files], weight, False) for files in families]


class FontLibrary:
    """A game's own fonts, ahead of the stock ones."""

    def __init__(self, own: Iterable[LoadedFont] = ()) -> None:
        self._loaded = list(own)
        self._own = [face for each in self._loaded if each.is_usable for face in each.faces]
        self._unusable = {
            name_key(face.family)
            for each in self._loaded
            if not each.is_usable
            for face in each.faces
        }
        self._chains: dict[tuple[str, int, bool], tuple[Font, ...]] = {}

    @property
    def families(self) -> tuple[str, ...]:
        """The name of every family, the game's first."""
        return tuple(dict.fromkeys([*(face.family for face in self._own), *_STOCK]))

    def chain(self, name: str, weight: int, italic: bool) -> tuple[Font, ...]:
        """The nearest face that `name` stands for, then that of each fallback family."""
        key = (name, weight, italic)
        if key not in self._chains:
            self.require(name)
            names = dict.fromkeys((name, *_STOCK_FALLBACKS, *(face.family for face in self._own)))
            fonts = (self._font(name_key(each), weight, italic) for each in names)
            self._chains[key] = tuple(dict.fromkeys(filter(None, fonts)))
        return self._chains[key]

    def at_width(self, name: str, weight: int, italic: bool, width: float) -> Font | None:
        """The face nearest to a width, in percent, if `name` is one of the game's families."""
        family = [face for face in self._own if name_key(face.family) == name_key(name)]
        # As in CSS, any face on the side that was asked for comes before the normal one.
        side = [face for face in family if (face.width - 100) * (width - 100) > 0]
        return _nearest(side, weight, italic, width) if side else None

    def require(self, name: str) -> None:
        key = name_key(name)
        if not (key in _STOCK_FOLDERS or key in self._unusable or self._font(key, 400, False)):
            error = unknown("font", name, self.families)
            error.hint += " (or put the font's file in the game's fonts folder)"
            raise error

    def _font(self, key: str, weight: float, italic: bool) -> Font | None:
        """`key` names a family, one face, or a series such as the condensed faces."""
        faces = [*self._own, *(face for each in _stock(key) for face in each)]
        if family := [face for face in faces if name_key(face.family) == key]:
            return _nearest(family, weight, italic)
        for stock in (stock for stock in _STOCK_FOLDERS if key.startswith(stock)):
            faces += (face for each in _stock(stock) for face in each)
        named = [face for face in faces if key and key in face.names]
        if not named:
            series = [face for face in faces if name_key(face.family) + face.series == key]
            return _nearest(series, weight, italic) if series else None
        # The face stands for regular text, and its relatives serve for bold and italic.
        face = min(named, key=lambda face: (face.italic, abs(face.weight - 400)))
        weight = face.weight if weight == 400 else max(weight, face.weight * (weight >= BOLD))
        relatives = [other for other in faces if other[:2] == face[:2]]
        if face.is_instance and (face.italic or not italic or face.slope_axis(italic)):
            relatives = []
        return _nearest([face, *relatives], weight, italic or face.italic)


def _nearest(faces: Sequence[FontFace], weight: float, italic: bool, width: float = 100) -> Font:
    """Width counts first, then slope, then weight."""

    def distance(face: FontFace) -> tuple[float, ...]:
        can_slope = face.italic == italic or bool(face.slope_axis(italic))
        return (
            abs(face.width - width),
            not can_slope,
            abs(face.nearest_weight(weight) - weight),
            bool(face.series),
            face.is_instance,
            face.italic != italic,
        )

    return min(faces, key=distance).font_at(weight, italic)
