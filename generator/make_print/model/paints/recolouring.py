"""Changes every colour of a drawing or picture."""

from collections.abc import Callable

from make_print.model.frame import Frame, Item, Picture, Placed, Shape, Text, Unprinted
from make_print.model.image import Image
from make_print.model.paints.colour import Colour, Gradient
from make_print.model.walk import Walk

Change = Callable[[Colour], Colour]


def recoloured(colour: Colour, change: Change) -> Colour:
    """With the stops of any gradient that it stands for."""
    if colour.gradient:
        return change(colour)._replace(gradient=colour.gradient.recoloured(change))
    return change(colour)


def recoloured_shape(shape: Shape, change: Change) -> Shape:
    fill, pen = shape.fill, shape.stroke
    if fill:
        fill = fill.recoloured(change) if isinstance(fill, Gradient) else recoloured(fill, change)
    return shape._replace(
        fill=fill, stroke=pen and pen._replace(colour=recoloured(pen.colour, change))
    )


class Recolouring(Walk[None, Item]):
    """Good for one frame. Masks are left as they are."""

    def __init__(self, change: Change, change_image: Callable[[Image], Image]) -> None:
        self._change, self._change_image = change, change_image
        # A drawing may use one part many times.
        self._done: dict[int, Frame] = {}

    def frame(self, frame: Frame) -> Frame:
        if id(frame) not in self._done:
            self._done[id(frame)] = frame._replace(items=tuple(self.items(frame, None)))
        return self._done[id(frame)]

    def placed(self, item: Placed, _: None) -> Item:
        return item._replace(frame=self.frame(item.frame))

    def text(self, item: Text, _: None) -> Item:
        return item._replace(colour=recoloured(item.colour, self._change))

    def shape(self, item: Shape, _: None) -> Item:
        return recoloured_shape(item, self._change)

    def picture(self, item: Picture, _: None) -> Item:
        return item._replace(image=self._change_image(item.image))

    def unprinted(self, item: Unprinted, _: None) -> Item:
        return item
