"""Tells the rasteriser which of a family's widths, and which setting of its axes, is meant."""

import re
from dataclasses import replace

from make_print.model.writing.font import Font
from make_print.resources.fonts.faces import VariationAxis
from make_print.resources.fonts.open_fonts import open_font

# In the order of the OS/2 table's width classes, from 1.
_STRETCHES = {
    "ultra-condensed": 50.0,
    "extra-condensed": 62.5,
    "condensed": 75.0,
    "semi-condensed": 87.5,
    "normal": 100.0,
    "semi-expanded": 112.5,
    "expanded": 125.0,
    "extra-expanded": 150.0,
    "ultra-expanded": 200.0,
}
_RELATIVE = {"narrower": 75.0, "wider": 125.0}


def width_of(stretch: str) -> float:
    """A `font-stretch` as a percentage."""
    if re.fullmatch(r"\d{1,3}(?:\.\d+)?%", stretch):
        return float(stretch[:-1])
    return (_STRETCHES | _RELATIVE).get(stretch.lower(), 100.0)


def stretch_of(font: Font) -> str:
    """The width that its file claims, which is all that the rasteriser goes by."""
    number = int.from_bytes(open_font(font).face.reference_table("OS/2").data[6:8])
    return [*_STRETCHES][number - 1] if 1 <= number <= len(_STRETCHES) else "normal"


def stretched(font: Font, width: float) -> Font:
    """As near to this width as its own axis goes, if it has one."""
    for axis in open_font(font).face.axis_infos:
        if axis.tag == "wdth":
            value = VariationAxis(axis.min_value, axis.default_value, axis.max_value).nearest(width)
            return replace(font, axes=tuple(sorted((dict(font.axes) | {"wdth": value}).items())))
    return font


def is_plain(font: Font) -> bool:
    """Whether its family, weight and slope are enough to find it by."""
    return stretch_of(font) == "normal" and all(tag == "wght" for tag, _ in font.axes)


def description(font: Font) -> tuple[str, float, bool, str]:
    """What the rasteriser tells font files apart by."""
    opened = open_font(replace(font, axes=()))
    return opened.family, opened.weight, opened.is_italic, stretch_of(font)


def face_style(font: Font, own_settings: str = "normal") -> str:
    """Any `font-variation-settings` that the SVG has for itself still hold."""
    axes = {axis.tag: axis.default_value for axis in open_font(font).face.axis_infos}
    axes = {tag: value for tag, value in axes.items() if tag == "wdth"} | dict(font.axes)
    own = re.findall(r"""["'](\w{4})["']\s*(-?\d*\.?\d+)""", own_settings)
    axes |= {tag: float(value) for tag, value in own}
    settings = ",".join(f"'{tag}' {value:g}" for tag, value in axes.items() if tag.isalnum())
    return f"font-stretch:{stretch_of(font)};font-variation-settings:{settings or 'normal'}"
