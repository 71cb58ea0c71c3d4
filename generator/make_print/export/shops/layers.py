"""Takes a page apart into what is painted in turn, and puts some of it together again."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from make_print.model.frame import (
    Frame,
    Item,
    Picture,
    Placed,
    Shape,
    Text,
    Unprinted,
    transform_of,
)
from make_print.model.shapes.geometry import IDENTITY, Matrix, Rect
from make_print.model.walk import Walk


class Layer(NamedTuple):
    """Something that is painted as one, and its bounds on the page."""

    item: Placed | Text | Shape | Picture
    bounds: Rect
    # A frame round it has a mask, or blends.
    has_effect: bool


def _is_one_layer(frame: Frame) -> bool:
    """A card that a book shows is looked into, so that its text stays text."""
    return (frame.drawing and not frame.embedded) or frame.opacity < 1


# The transform to the page, the part of the page that clips leave visible, and `has_effect`.
_Window = tuple[Matrix, Rect, bool]


class Layers(Walk[_Window, None]):
    """Lists a page's layers in the order in which they are painted."""

    def __init__(self, page: Frame) -> None:
        self.found: list[Layer] = []
        self.items(page, (IDENTITY, page.rect, False))

    def _add(self, item: Placed | Text | Shape | Picture, area: Rect, window: _Window) -> None:
        self.found.append(Layer(item, window[0].bounds(area).within(window[1]), window[2]))

    def placed(self, item: Placed, window: _Window) -> None:
        frame, matrix, visible = item.frame, transform_of(item, window[0]), window[1]
        if frame.clip:
            visible = visible.within(matrix.bounds(frame.clip.bounds))
        if not _is_one_layer(frame):
            self.items(frame, (matrix, visible, window[2] or frame.is_group))
        elif frame.width:
            self._add(item, frame.rect, (matrix, visible, window[2]))
        else:
            # A part that a drawing uses again has no size of its own.
            self.found.append(Layer(item, visible, window[2]))

    def text(self, item: Text, window: _Window) -> None:
        area = Rect(item.x, item.y - item.size * 0.7, item.x + item.width, item.y + item.size * 0.2)
        self._add(item, area, window)

    def shape(self, item: Shape, window: _Window) -> None:
        # A line that strikes text out has no height but its pen's.
        self._add(item, item.bounds, window)

    def picture(self, item: Picture, window: _Window) -> None:
        self._add(item, Rect(0.0, 0.0, item.width, item.height), window)

    def unprinted(self, item: Unprinted, window: _Window) -> None:
        """It paints nothing."""


class Rebuilding(Walk[Iterator[Item | None], Item | None]):
    """Puts the next of some items in the place of each layer, or leaves it out for a None."""

    def __init__(self, has_effects: bool) -> None:
        """Without `has_effects`, the frames round the layers lose their masks and blends."""
        self._changes: dict[str, Any] = {} if has_effects else {"mask": None, "blend": ""}

    def frame(self, frame: Frame, layers: Iterator[Item | None]) -> Frame:
        items = tuple(item for item in self.items(frame, layers) if item is not None)
        return frame._replace(items=items, shared=False, **self._changes)

    def placed(self, item: Placed, layers: Iterator[Item | None]) -> Item | None:
        if _is_one_layer(item.frame):
            return next(layers)
        inner = self.frame(item.frame, layers)
        return item._replace(frame=inner) if inner.items else None

    def _next(self, item: Item, layers: Iterator[Item | None]) -> Item | None:
        return next(layers)

    text = shape = picture = _next

    def unprinted(self, item: Unprinted, layers: Iterator[Item | None]) -> None:
        """A press has no use for it."""
