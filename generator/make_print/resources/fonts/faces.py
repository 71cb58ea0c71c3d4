"""The faces in a font file: what each is called, and which weights, widths and slants it has."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from make_print.model.writing.font import Font
from make_print.resources.fonts.files import FontFile

# Entries of the `name` table.
_FAMILY, _STYLE, _FULL, _POSTSCRIPT, _TYPOGRAPHIC_FAMILY, _TYPOGRAPHIC_STYLE = 1, 2, 4, 6, 16, 17
# Bits of `fsSelection`, in the OS/2 table.
_BOLD, _OBLIQUE = 1 << 5, 1 << 9
_WEIGHT_OR_SLOPE = re.compile(
    "(extra|ultra|semi|demi)?(light|bold|black)|thin|hairline|regular|book|normal|roman|medium"
    "|demi|heavy|italic|oblique"
)
# As in CSS, with the longer names first.
_WIDTHS = {
    "ultracondensed": 50.0,
    "extracondensed": 62.5,
    "semicondensed": 87.5,
    "condensed": 75.0,
    "narrow": 75.0,
    "ultraexpanded": 200.0,
    "extraexpanded": 150.0,
    "semiexpanded": 112.5,
    "expanded": 125.0,
    "extended": 125.0,
    "wide": 125.0,
}
_ITALIC_SLANT = -14.0


class VariationAxis(NamedTuple):
    least: float
    default: float
    most: float

    def nearest(self, value: float) -> float:
        return min(max(value, self.least), self.most)


class FontFace(NamedTuple):
    """A face, or a named instance of a variable one."""

    family: str
    # What sets it apart in its family, other than weight and slope: `condensed`, `caption`.
    series: str
    # Each name for just this face, as a key.
    names: tuple[str, ...]
    weight: float
    italic: bool
    # As a percentage of its family's normal width.
    width: float
    font: Font
    axes: dict[str, VariationAxis]
    is_instance: bool = False

    def nearest_weight(self, weight: float) -> float:
        return self.axes["wght"].nearest(weight) if "wght" in self.axes else self.weight

    def slope_axis(self, italic: bool) -> dict[str, float]:
        """The setting that turns it to this slope, if it has the other and can be turned."""
        if italic != self.italic:
            for tag, wanted in (("ital", 1.0), ("slnt", _ITALIC_SLANT)):
                axis = self.axes.get(tag)
                if axis and bool(value := axis.nearest(wanted if italic else 0.0)) == italic:
                    return {tag: value}
        return {}

    def font_at(self, weight: float, italic: bool) -> Font:
        axes = dict(self.font.axes) | self.slope_axis(italic)
        if "wght" in self.axes:
            axes["wght"] = self.nearest_weight(weight)
        return replace(self.font, axes=tuple(sorted(axes.items())))


def name_key(name: str) -> str:
    """Names match whatever their case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.lower()))


def names_a_width(name: str) -> bool:
    return any(word in name_key(name) for word in _WIDTHS)


def name_in(face: Any, entry: int) -> str:
    try:
        return face.get_name(entry) or ""
    except ValueError:
        return ""


def menu_name(face: Any) -> str:
    """What a word processor lists it under."""
    return name_in(face, _FAMILY)


def family_of(face: Any) -> str:
    return name_in(face, _TYPOGRAPHIC_FAMILY) or menu_name(face)


def weight_of(shaper: Any) -> float:
    """Old fonts give 400 for every weight, and mark their bold with a bit."""
    weight: float = shaper.get_style_value(hb.StyleTag.WEIGHT)
    is_marked = not shaper.face.has_var_data and _selection(shaper.face) & _BOLD
    return 700.0 if is_marked and weight <= 500 else weight


def is_italic(shaper: Any) -> bool:
    style = shaper.get_style_value
    if any(axis.tag == "slnt" for axis in shaper.face.axis_infos):
        return bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
    return bool(style(hb.StyleTag.ITALIC) or _selection(shaper.face) & _OBLIQUE)


def forbids_embedding(face: Any) -> bool:
    """Whether its licence bits rule out embedding a subset of its outlines."""
    bits = int.from_bytes(face.reference_table("OS/2").data[8:10])
    # Where a font both forbids and allows it, the looser setting holds.
    return bits & 0x000E == 0x0002 or bool(bits & 0x0300)


def _selection(face: Any) -> int:
    return int.from_bytes(face.reference_table("OS/2").data[62:64])


def read_faces(path: Path, file: FontFile, suspect: bool = False) -> list[FontFace]:
    blob = hb.Blob(file.data)
    return [
        found
        for index in range(hb.Face(blob).count)
        for found in _faces(
            hb.Face(blob, index), Font(file.digest, str(path), index, suspect=suspect)
        )
    ]


def _faces(face: Any, font: Font) -> Iterator[FontFace]:
    shaper, family = hb.Font(face), family_of(face) or Path(font.path).stem
    style = name_in(face, _TYPOGRAPHIC_STYLE) or name_in(face, _STYLE)
    legacy = name_key(menu_name(face))
    series = _series(style)
    if not series and legacy.startswith(name_key(family)):
        series = _series(legacy.removeprefix(name_key(family)))
    width = shaper.get_style_value(hb.StyleTag.WIDTH) if series else 100.0
    if width == 100:
        width = next((value for word, value in _WIDTHS.items() if word in series), width)
    names = (family + style, legacy, name_in(face, _FULL), name_in(face, _POSTSCRIPT))
    axes = {
        axis.tag: VariationAxis(axis.min_value, axis.default_value, axis.max_value)
        for axis in face.axis_infos
        if axis.min_value < axis.max_value
    }
    keys = tuple(map(name_key, names))
    whole = FontFace(family, series, keys, weight_of(shaper), is_italic(shaper), width, font, axes)
    yield whole
    yield from _instances(face, whole)


def _series(style: str) -> str:
    return _WEIGHT_OR_SLOPE.sub("", name_key(style))


def _instances(face: Any, whole: FontFace) -> Iterator[FontFace]:
    """Those that the font names, then one for each usual width that it can reach."""
    tags = [axis.tag for axis in face.axis_infos]
    styles = [
        (name_in(face, each.subfamily_name_id), dict(zip(tags, each.design_coords, strict=False)))
        for each in face.named_instances
    ]
    if widths := whole.axes.get("wdth"):
        usual = ({"regular": 100.0} if whole.width != 100 else {}) | _WIDTHS
        taken = {_series(style) for style, _ in styles}
        styles += [
            (word, {"wdth": width, "wght": 400.0})
            for word, width in usual.items()
            if widths.nearest(width) == width and _series(word) not in taken
        ]
    for style, settings in styles:
        moved = {
            tag: value
            for tag, value in settings.items()
            if tag in whole.axes and value != whole.axes[tag].default
        }
        slopes = [settings[tag] for tag in ("ital", "slnt") if tag in moved]
        series = _series(style)
        yield whole._replace(
            series=series,
            names=(name_key(whole.family + style),),
            weight=settings.get("wght", whole.weight) if "wght" in whole.axes else whole.weight,
            italic=any(slopes) if slopes else whole.italic,
            width=settings.get("wdth", whole.width) if series else 100.0,
            font=replace(whole.font, axes=tuple(moved.items())),
            is_instance=True,
        )
