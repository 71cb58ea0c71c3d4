"""What low ink must know to keep the edge of a box that only its pale fill or its shadow shows."""

from make_print.model.colour import Colour
from make_print.model.frame import Frame, Item, Picture, Placed, Shape, transform_of
from make_print.model.geometry import IDENTITY, Path, Rect

# The luminance below which a colour is told from bare paper.
OFF_WHITE = 0.97


def edges_in(shadow: Frame) -> list[Path]:
    """That of a box with no border lies, unpainted, among its shadows."""
    shapes = (item for item in shadow.items if type(item) is Shape)
    return [shape.path for shape in shapes if not (shape.fill or shape.stroke)]


def has_line(frame: Frame) -> bool:
    """Whether it will have a line round it anyway."""
    return any(
        item.frame.is_shadow and edges_in(item.frame)
        if type(item) is Placed
        else type(item) is Shape and item.stroke
        for item in frame.items
    )


def on_a_ground(frame: Frame) -> set[int]:
    """The ids of the items after one that colours much of the frame."""
    grounds = (n for n, item in enumerate(frame.items, 1) if _is_ground(item, frame))
    return set(map(id, frame.items[next(grounds, len(frame.items)) :]))


def _is_ground(item: Item, frame: Frame) -> bool:
    def is_large(box: Rect) -> bool:
        return 3 * box.width * box.height > frame.width * frame.height

    if type(item) is Placed:
        child = item.frame
        if child.is_shadow or not is_large(transform_of(item, IDENTITY).bounds(child.rect)):
            return False
        return child.drawing or any(_is_ground(each, child) for each in child.items)
    if type(item) is Shape and item.fill:
        is_white = isinstance(item.fill, Colour) and item.fill.luminance > OFF_WHITE
        return not is_white and is_large(item.bounds)
    return type(item) is Picture
