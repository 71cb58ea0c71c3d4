"""Reads `mask`, `blend` and `tint`, and finds the picture that a mask names."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from make_print.compose.tag_source import attribute_place
from make_print.model.colour import WHITE, Colour, Palette, Wash, parse_colour
from make_print.model.diagnostic import ContentError, Place, unknown
from make_print.model.element import Art
from make_print.model.frame import BLENDS, Frame
from make_print.model.memo import FrameMemo, Memo
from make_print.model.paint import parse_paint
from make_print.model.style import Box
from make_print.resources.tints import tinted

if TYPE_CHECKING:
    from make_print.compose.cascade import Scope
    from make_print.compose.picture_finder import PictureFinder

_MOST_PICTURES = 256
_TINTED = FrameMemo[Memo[Frame]](_MOST_PICTURES)
_MASK_HINT = "give a picture in art/, or a gradient like linear(black at 60%, transparent)"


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


def with_mask_found(
    box: Box, pictures: "PictureFinder", scope: "Scope", place: Place | None, tag: str = ""
) -> Box:
    """With the picture that its mask names, if it names one."""
    if not isinstance(name := box.mask, str):
        return box
    if not pictures.has_picture(name, place):
        written = getattr(name, "place", None) or attribute_place("mask", place, tag)
        raise ContentError(f"there is no picture `{name[:80]}` for the mask", _MASK_HINT, written)
    return replace(box, mask=pictures.picture(name, scope, place))


def with_tint(art: Art) -> Art:
    if tint := art.box.tint:
        art.frame, art.emblem = _tinted(art.frame, tint), art.emblem and _tinted(art.emblem, tint)
    return art


def _tinted(picture: Frame, tint: Colour) -> Frame:
    """The same frame each time, so that a file stores it once."""
    known = _TINTED.get(picture, lambda _: Memo[Frame](_MOST_PICTURES))
    return known.get(tint, lambda: tinted(picture, tint))
