"""Lays a picture that fills a page, and was made with bleed, so that the bleed is off the page."""

from pathlib import Path

from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Art
from make_print.model.frame import Frame, Item, Note, Picture, Placed, transform_of
from make_print.model.geometry import IDENTITY, Matrix, Rect
from make_print.model.length import Sides, Size
from make_print.model.supplied_bleed import BLEEDS, canvas_of, covering, supplied_bleed

# How near a picture's box must come to the page's edges.
_NEAR = 0.75


def with_art_trimmed(page: Frame, spine: str) -> Frame:
    """`spine` is the side on which the page is bound, if it is."""
    return _within(page, IDENTITY, None, page.rect, spine)


def _within(frame: Frame, matrix: Matrix, art: Art | None, page: Rect, spine: str) -> Frame:
    """The very same frame if nothing in it changes. Only what covers the page is looked into."""
    art = frame.element if isinstance(frame.element, Art) else art
    items: list[Item] = []
    inner, is_changed = page.grown(-_NEAR), False
    for item in frame.items:
        now: list[Item] = [item]
        if type(item) is Placed and art and item.frame is art.frame:
            now = _trimmed(art, frame.rect, matrix, page, spine) or now
        elif type(item) is Placed and not (item.frame.drawing or item.frame.is_shadow):
            placing = transform_of(item, matrix)
            if placing.bounds(item.frame.rect).within(inner) == inner:
                child = _within(item.frame, placing, art, page, spine)
                now = now if child is item.frame else [item._replace(frame=child)]
        items, is_changed = items + now, is_changed or now[0] is not item
    return frame._replace(items=tuple(items)) if is_changed else frame


def _trimmed(art: Art, box: Rect, matrix: Matrix, page: Rect, spine: str) -> list[Item]:
    """Nothing if it has no bleed, or if the designer has said how it is to lie."""
    is_own = not (art.frame.embedded or (art.slot and art.slot.filling == "placeholder"))
    if not is_own or art.box.fit in ("contain", "tile") or art.box.zoom:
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
        f"{name} is the size of the page with {BLEEDS[bleed.top]} of bleed at {edges}, "
        "so that much lies off the page, and a print shop gets it as bleed"
    )
    hint = 'if it has no bleed, crop it to the page\'s shape, or give its tag zoom="1"'
    return Diagnostic("note", message, art.place, hint, ("supplied bleed", bleed))
