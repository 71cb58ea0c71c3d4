"""Lays a picture that fills a page, and was made with bleed, so that the bleed is off the page."""

from pathlib import Path

from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Art
from make_print.model.frame import Frame, Item, Note, Picture, Placed, transform_of
from make_print.model.length import Sides, Size
from make_print.model.paper.supplied_bleed import (
    BLEEDS,
    canvas_of,
    covering,
    is_trimmed,
    supplied_bleed,
)
from make_print.model.shapes.geometry import IDENTITY, Matrix, Rect
from make_print.model.walk import Walk

# How near a picture's box must come to the page's edges.
_NEAR = 0.75


def with_art_trimmed(page: Frame, spine: str) -> Frame:
    """`spine` is the side on which the page is bound, if it is."""
    return _Trimming(page.rect, spine).frame(page, IDENTITY, None)


def has_supplied_bleed(art: Art, size: Size) -> bool:
    """If it fills a page of this size, on either side of a book."""
    page = Rect(0.0, 0.0, *size)
    return bool(_trimmed(art, page, IDENTITY, page, "left"))


# The frame that holds an item, its transform to the page, and the picture that it is part of.
_Holder = tuple[Frame, Matrix, Art | None]


class _Trimming(Walk[_Holder, list[Item]]):
    """Looks only into what covers the page. It gives what takes each item's place."""

    def __init__(self, page: Rect, spine: str) -> None:
        self._page, self._inner, self._spine = page, page.grown(-_NEAR), spine

    def frame(self, frame: Frame, matrix: Matrix, art: Art | None) -> Frame:
        """The very same frame if nothing in it changes, since frames are shared by identity."""
        art = frame.element if isinstance(frame.element, Art) else art
        found = self.items(frame, (frame, matrix, art))
        if all(new[0] is old for new, old in zip(found, frame.items, strict=True)):
            return frame
        return frame._replace(items=tuple(item for each in found for item in each))

    def placed(self, item: Placed, holder: _Holder) -> list[Item]:
        (outer, matrix, art), child = holder, item.frame
        if art and child is art.frame:
            return _trimmed(art, outer.rect, matrix, self._page, self._spine) or [item]
        placing = transform_of(item, matrix)
        covers = placing.bounds(child.rect).within(self._inner) == self._inner
        if covers and not (child.drawing or child.is_shadow):
            child = self.frame(child, placing, art)
        return [item if child is item.frame else item._replace(frame=child)]

    def _unchanged(self, item: Item, holder: _Holder) -> list[Item]:
        return [item]

    text = shape = picture = unprinted = _unchanged


def _trimmed(art: Art, box: Rect, matrix: Matrix, page: Rect, spine: str) -> list[Item]:
    """Nothing if it has no bleed, or if the designer has said how it is to lie."""
    is_own = not (art.frame.embedded or (art.slot and art.slot.filling == "placeholder"))
    if not is_own or art.box.fit in ("contain", "tile") or art.box.zoom or is_trimmed(art.frame):
        return []
    seen = matrix.bounds(box)
    is_page = max(abs(one - other) for one, other in zip(seen, page, strict=True)) < _NEAR
    is_spread = max(abs(seen.width - 2 * page.width), abs(seen.height - page.height)) < _NEAR
    if not (is_page or is_spread):
        return []
    if is_spread or matrix.b:
        spine = ""
    elif spine and matrix.a < 0:
        spine = "left" if spine == "right" else "right"
    if not (bleed := supplied_bleed(canvas_of(art.frame), Size(box.width, box.height), spine)):
        return []
    area = Rect(-bleed.left, -bleed.top, box.right + bleed.right, box.bottom + bleed.bottom)
    return [covering(art.frame, area), Note(box, _remark(art, bleed))]


def _remark(art: Art, bleed: Sides) -> Diagnostic:
    first = next(iter(art.frame.items), None)
    file = first.image.path if type(first) is Picture else art.slot.file if art.slot else ""
    name = f"`{Path(file).name}`" if file else "this picture"
    edges = "each edge" if all(bleed) else "its three outer edges"
    message = (
        f"{name} has room for {BLEEDS[bleed.top]} of bleed at {edges}, "
        "so that much lies off the page, and a print shop gets it as bleed"
    )
    hint = 'if it has no bleed, crop it to the page\'s shape, or give its tag zoom="1"'
    return Diagnostic("note", message, art.place, hint, ("supplied bleed", bleed))
