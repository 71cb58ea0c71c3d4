"""Finds the picture that a `mask` names, and gives a picture its `tint`."""

from dataclasses import replace

from make_print.compose.art.picture_finder import PictureFinder
from make_print.compose.attributes.tag_source import attribute_place
from make_print.compose.cascade import Scope
from make_print.model.diagnostic import ContentError, Place
from make_print.model.element import Art
from make_print.model.frame import Frame
from make_print.model.memo import FrameMemo, Memo
from make_print.model.paints.colour import Colour
from make_print.model.style import Box
from make_print.resources.pictures.tints import tinted

_MOST_PICTURES = 256
_TINTED = FrameMemo[Memo[Frame]](_MOST_PICTURES)
_MASK_HINT = "give a picture in art/, an icon, or a gradient like linear(black at 60%, transparent)"


def with_mask_found(
    box: Box, pictures: PictureFinder, scope: Scope, place: Place | None, tag: str = ""
) -> Box:
    """With the picture that its mask names, if it names one."""
    if not isinstance(name := box.mask, str):
        return box
    if pictures.has_picture(name, place):
        return replace(box, mask=pictures.picture(name, scope, place))
    if pictures.has_icon(name):
        return replace(box, mask=pictures.icon(name, scope, place))
    written = getattr(name, "place", None) or attribute_place("mask", place, tag)
    raise ContentError(f"there is no picture `{name[:80]}` for the mask", _MASK_HINT, written)


def with_tint(art: Art) -> Art:
    if (tint := art.box.tint) and not art.frame.embedded:
        art.frame, art.emblem = _tinted(art.frame, tint), art.emblem and _tinted(art.emblem, tint)
    return art


def _tinted(picture: Frame, tint: Colour) -> Frame:
    """The same frame each time, so that a file stores it once."""
    known = _TINTED.get(picture, lambda _: Memo[Frame](_MOST_PICTURES))
    return known.get(tint, lambda: tinted(picture, tint))
