"""The back that a standee has unless it is given one: its front, with the figure mirrored."""

import re

from make_print.model.element import Art, LineArt
from make_print.model.frame import Frame, Item, Picture, Placed, Text, transform_of
from make_print.model.shapes.geometry import IDENTITY, Matrix
from make_print.model.walk import Walk

# A picture that is narrower than this share of the face is a symbol, to be read like a word.
_LEAST_FIGURE = 0.4
_SVG_TEXT = re.compile(r"<(\w+:)?text\b")


def seen_from_behind(front: Frame) -> Frame:
    """The figure faces the same way on the table, and the words can still be read."""
    if front.element is None and front.role and front.role.kind == "Figure":
        return front if _has_words(front) else _mirrored(front)
    return _Mirroring(front.width).frame(front, IDENTITY)


def _mirrored(frame: Frame) -> Frame:
    return Frame(*frame[:2], (Placed(frame, frame.width, 0.0, Matrix(a=-1.0)),))


def _has_words(frame: Frame) -> bool:
    return any(_Lettering().items(frame, None))


class _Mirroring(Walk[Matrix, Item]):
    def __init__(self, width: float) -> None:
        self._width = width

    def frame(self, frame: Frame, matrix: Matrix) -> Frame:
        return frame._replace(items=tuple(self.items(frame, matrix)))

    def placed(self, item: Placed, outer: Matrix) -> Item:
        child, matrix = item.frame, transform_of(item, outer)
        element = child.element
        if isinstance(element, LineArt) and element.box.cutter != "none":
            # It must meet the front's when the strip is folded.
            across = matrix.then(Matrix(a=-1.0, x=self._width))
            return Placed(child, matrix=across.then(outer.inverse))
        if isinstance(element, Art):
            is_figure = matrix.bounds(child.rect).width >= _LEAST_FIGURE * self._width
            if is_figure and not (
                element.frame.embedded or element.if_reduced or _has_words(child)
            ):
                return item._replace(frame=_mirrored(child))
            return item
        return item if child.drawing else item._replace(frame=self.frame(child, matrix))

    def _unchanged(self, item: Item, matrix: Matrix) -> Item:
        return item

    text = shape = picture = unprinted = _unchanged


class _Lettering(Walk[None, bool]):
    """Whether a picture has words, as far as can be told."""

    def placed(self, item: Placed, _: None) -> bool:
        return any(self.items(item.frame, None))

    def text(self, item: Text, _: None) -> bool:
        return True

    def picture(self, item: Picture, _: None) -> bool:
        return bool(
            _SVG_TEXT.search(item.image.svg) or (item.image.page and item.image.page.has_text)
        )

    def _no(self, item: Item, _: None) -> bool:
        return False

    shape = unprinted = _no
