"""Finds which of a theme's colours and styles some frames were made with."""

from collections.abc import Iterable

from make_print.model.frame import Frame, Placed, Shape, Text
from make_print.model.paints.colour import Colour, Gradient
from make_print.model.walk import Walk


class PaintsUsed(Walk[None, None]):
    """A mix of two colours is known only by the first."""

    def __init__(self, frames: Iterable[Frame]) -> None:
        self.roles: set[str] = set()
        self.styles: set[str] = set()
        self._seen: set[int] = set()
        for frame in frames:
            self._enter(frame)

    def _enter(self, frame: Frame) -> None:
        if id(frame) not in self._seen and not frame.embedded:
            self._seen.add(id(frame))
            self.styles.update(frame.element.box.names if frame.element else ())
            self.items(frame, None)

    def _add(self, paint: Colour | Gradient | None) -> None:
        if isinstance(paint, Colour):
            self.roles.add(paint.role)
        blend = paint.gradient if isinstance(paint, Colour) else paint
        self.roles.update(colour.role for _, colour in (blend.stops if blend else ()))

    def placed(self, item: Placed, _: None) -> None:
        self._enter(item.frame)

    def text(self, item: Text, _: None) -> None:
        self._add(item.colour)

    def shape(self, item: Shape, _: None) -> None:
        self._add(item.fill)
        self._add(item.stroke.colour if item.stroke else None)

    def picture(self, item: object, _: None) -> None:
        pass

    unprinted = picture
