"""Bleed that is as clear as the face beside it. A PDF's bleed has white under any fade."""

import math

import PIL.Image

from make_print.model.element import Paragraph
from make_print.model.frame import Frame, Item, Placed, Text
from make_print.model.shapes.geometry import Rect
from make_print.model.walk import Walk

_FLIPS = PIL.Image.Transpose


def wordless(face: Frame) -> Frame:
    """Mirrored letters would show at a stray cut."""
    return face._replace(items=tuple(filter(None, _Wordless().items(face, None))))


def in_mirrored(picture: PIL.Image.Image, source: PIL.Image.Image, trim: Rect) -> PIL.Image.Image:
    """What lies within `trim`, which is in pixels, with `source` mirrored outward from there."""
    left, top = (math.ceil(side - 0.01) for side in trim[:2])
    right, bottom = (math.floor(side + 0.01) for side in trim[2:])
    if right <= left or bottom <= top:
        return picture
    tile, (width, height) = source.crop((left, top, right, bottom)), (right - left, bottom - top)
    for column in range(-math.ceil(left / width), math.ceil((source.width - left) / width)):
        across = tile.transpose(_FLIPS.FLIP_LEFT_RIGHT) if column % 2 else tile
        for row in range(-math.ceil(top / height), math.ceil((source.height - top) / height)):
            flipped = across.transpose(_FLIPS.FLIP_TOP_BOTTOM) if row % 2 else across
            source.paste(flipped, (left + column * width, top + row * height))
    source.paste(picture.crop((left, top, right, bottom)), (left, top))
    return source


class _Wordless(Walk[None, Item | None]):
    def placed(self, item: Placed, _: None) -> Item | None:
        if isinstance(item.frame.element, Paragraph):
            return None
        return item if item.frame.drawing else item._replace(frame=wordless(item.frame))

    def text(self, item: Text, _: None) -> None:
        """It is left out."""

    def _kept(self, item: Item, _: None) -> Item:
        return item

    shape = picture = unprinted = _kept
