"""Reads the values of `mask`, `blend` and `tint`."""

import re

from make_print.model.diagnostic import ContentError, unknown
from make_print.model.frame import BLENDS
from make_print.model.paints.colour import WHITE, Colour, Palette, Wash, parse_colour
from make_print.model.paints.paint import parse_paint


def parse_blend(text: str) -> str:
    if (word := text.strip().lower()) not in (*BLENDS, "none"):
        raise unknown("value", text, BLENDS)
    return "" if word in ("normal", "none") else word


def parse_tint(text: str, palette: Palette) -> Colour | None:
    return None if text.strip().lower() == "none" else parse_colour(text, palette)


def parse_mask(text: str, palette: Palette) -> Wash | str | None:
    """A gradient that is opaque where things show, or the name of a picture."""
    name = text.strip().lower()
    if name.startswith("url("):
        raise ContentError("`url` is CSS's word", 'give the name alone, like mask="torn.png"')
    is_role = name in palette and palette[name].gradient
    if not (is_role or name in ("", "none") or re.match(r"[\w-]*(linear|radial)[\w-]*\s*\(", name)):
        return text
    wash = parse_paint(name or "none", palette)
    if not isinstance(wash, Wash) or wash.least_alpha < 1:
        return wash if isinstance(wash, Wash) else None
    return wash.recoloured(lambda stop: WHITE._replace(alpha=stop.lightness))
