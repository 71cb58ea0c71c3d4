"""What low ink must know to keep the edge of a box that only its pale fill or its shadow shows."""

from make_print.model.frame import Frame, Item, Picture, Placed, Shape, transform_of
from make_print.model.paints.colour import Colour
from make_print.model.shapes.geometry import IDENTITY, Path
from make_print.model.walk import Walk

# The luminance below which a colour is told from bare paper.
OFF_WHITE = 0.97


def edge_in(shadow: Frame) -> Path | None:
    """That of a box with no border lies, unpainted, after its shadows."""
    last = shadow.items[-1] if shadow.items else None
    return last.path if type(last) is Shape and not (last.fill or last.stroke) else None


def is_line(item: Item) -> bool:
    """Whether it will draw a line round its frame anyway."""
    if type(item) is Placed:
        return item.frame.is_shadow and edge_in(item.frame) is not None
    return type(item) is Shape and item.stroke is not None


def on_a_ground(frame: Frame) -> set[int]:
    """The ids of the items after one that colours much of the frame."""
    grounds = _Colouring().items(frame, frame.width * frame.height / 3)
    return set(map(id, frame.items[grounds.index(True) + 1 :])) if any(grounds) else set()


class _Colouring(Walk[float, bool]):
    """Whether an item colours more than some area."""

    def placed(self, item: Placed, area: float) -> bool:
        child, box = item.frame, transform_of(item, IDENTITY).bounds(item.frame.rect)
        if child.is_shadow or box.width * box.height <= area:
            return False
        return child.drawing or any(self.items(child, child.width * child.height / 3))

    def shape(self, item: Shape, area: float) -> bool:
        if not item.fill or (isinstance(item.fill, Colour) and item.fill.luminance > OFF_WHITE):
            return False
        return item.bounds.width * item.bounds.height > area

    def picture(self, item: Picture, area: float) -> bool:
        return item.width * item.height > area

    def _bare(self, item: Item, area: float) -> bool:
        return False

    text = unprinted = predrawn = _bare
