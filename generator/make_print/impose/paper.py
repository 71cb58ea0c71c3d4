"""The sheet that things are printed on, and the footer that says what is on it."""

from collections.abc import Callable
from typing import NamedTuple

from make_print.model.frame import Frame, Placed, scaled, turned
from make_print.model.length import MM, Size
from make_print.model.shapes.geometry import Matrix, Rect

# What most home printers cannot reach at each edge.
DEFAULT_MARGIN = 6.35 * MM
# Sets the words that tell one sheet from another ("sheet 1 of 3", "fronts") as a footer.
Footer = Callable[..., Frame]


class Paper(NamedTuple):
    size: Size
    margin: float = DEFAULT_MARGIN

    @property
    def printable(self) -> Size:
        return self.size.inset(self.margin)

    @property
    def area(self) -> Rect:
        return Rect(0.0, 0.0, *self.size).grown(-self.margin)

    @property
    def both_ways(self) -> tuple["Paper", "Paper"]:
        """Upright first."""
        upright = Size(*sorted(self.size))
        return self._replace(size=upright), self._replace(size=upright.turned)

    def centred(self, size: Size) -> Rect:
        left, top = (self.size.width - size.width) / 2, (self.size.height - size.height) / 2
        return Rect(left, top, left + size.width, top + size.height)


def place_moved_footer(
    footer: Frame, paper: Paper, block: Rect, offset: tuple[float, float]
) -> tuple[Placed, Rect]:
    """As `place_footer`, for a back that is yet to be moved by `offset`.

    The footer need not line up with anything, so it goes wherever the moved block leaves room.
    """
    (across, down), area, (width, height) = offset, paper.area, paper.size
    block = Matrix(x=across, y=down).bounds(block)
    rooms = {
        "bottom": area.bottom - block.bottom,
        "top": block.top - area.top,
        "right": area.right - block.right,
        "left": block.left - area.left,
    }
    side = max(rooms, key=lambda each: min(rooms[each], footer.height))
    is_upright = side in ("bottom", "top")
    length = area.width if is_upright else area.height
    footer = scaled(footer, length / footer.width) if footer.width > length else footer
    footer = footer if is_upright else turned(footer, 270)
    x, y = (width - footer.width) / 2, (height - footer.height) / 2
    if side == "bottom":
        y = min(max(area.bottom - footer.height, block.bottom), height - footer.height)
        area = area._replace(bottom=min(y, area.bottom))
    elif side == "top":
        y = max(min(area.top, block.top - footer.height), 0.0)
        area = area._replace(top=max(y + footer.height, area.top))
    elif side == "right":
        x = min(max(area.right - footer.width, block.right), width - footer.width)
        area = area._replace(right=min(x, area.right))
    else:
        x = max(min(area.left, block.left - footer.width), 0.0)
        area = area._replace(left=max(x + footer.width, area.left))
    return Placed(footer, x - across, y - down), Matrix(x=-across, y=-down).bounds(area)


def place_footer(footer: Frame, paper: Paper, block: Rect) -> tuple[Placed, Rect]:
    """Under the block, or else beside it. Also gives the area that is left for marks."""
    area = paper.area
    below, beside = area.bottom - block.bottom, area.right - block.right
    at_side = below < footer.height and beside > below
    length = area.height if at_side else area.width
    if footer.width > length:
        footer = scaled(footer, length / footer.width)
    if at_side:
        footer = turned(footer, 270)
        left = max(area.right - footer.width, block.right)
        placed = Placed(footer, left, (paper.size.height - footer.height) / 2)
        return placed, area._replace(right=min(left, area.right))
    top = max(area.bottom - footer.height, block.bottom)
    placed = Placed(footer, (paper.size.width - footer.width) / 2, top)
    return placed, area._replace(bottom=min(top, area.bottom))
