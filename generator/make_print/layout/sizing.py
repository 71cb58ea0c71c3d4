"""How large a child is, and where it lies, in the room that its parent has."""

from typing import TYPE_CHECKING

from make_print.model.element import Art, Element
from make_print.model.style import FIT, NO_SIDES

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

# Where in the spare room each alignment puts things.
ACROSS = {"center": 0.5, "right": 1.0}
DOWN = {"middle": 0.5, "bottom": 1.0}
# Overflow that no one could see, and that rounding can cause.
SLACK = 0.05


def hugs(element: Element) -> bool:
    """Whether it is only as wide as its content."""
    width = element.box.width
    return width is FIT or (width is None and isinstance(element, Art) and element.sized)


def width_in(layout: "Layout", element: Element, room: float) -> float:
    box = element.box
    spare = room if box.margin is NO_SIDES else room - box.margin.left - box.margin.right
    spare = 0.0 if spare < 0.0 else spare
    if hugs(element):
        return layout.natural_width(element, spare)
    return spare if box.width is None else box.width.of(room)


def height_in(element: Element, room: float | None) -> float | None:
    """Its stated height. A percentage of a height not yet known counts as none."""
    height = element.box.height
    if height is None or (height.share and room is None):
        return None
    return height.of(room or 0.0)


def aligned(element: Element, width: float, room: float, align: str = "") -> float:
    """Its left edge. It follows the alignment of the text round it, unless `align` is given."""
    margin = element.box.margin
    if share := ACROSS.get(align or element.box.align or element.style.align):
        return margin.left + (room - margin.left - margin.right - width) * share
    return margin.left


def shared_out(room: float, weights: list[float], floors: list[float]) -> list[float]:
    """`room` in proportion to `weights`, except that none gets less than its floor."""
    sizes = list(floors)
    flexible = [index for index, weight in enumerate(weights) if weight]
    while flexible:
        left = room - sum(sizes) + sum(map(sizes.__getitem__, flexible))
        unit = left / sum(map(weights.__getitem__, flexible))
        above_floor = [index for index in flexible if unit * weights[index] >= floors[index]]
        if len(above_floor) == len(flexible):
            for index in flexible:
                sizes[index] = unit * weights[index]
            break
        flexible = above_floor
    return sizes


def narrowed(room: float, least: list[float], most: list[float]) -> list[float]:
    """Widths between `least` and `most` that fill `room`, as browsers size a table."""
    give = sum(most) - sum(least)
    if sum(most) <= room:
        return most
    if sum(least) >= room or not give:
        return least
    share = (room - sum(least)) / give
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
