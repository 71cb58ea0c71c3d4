"""What a master page has in its top and bottom margins."""

from make_print.layout.checks.survey import Survey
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
from make_print.model.length import MM
from make_print.model.shapes.geometry import IDENTITY, Matrix
from make_print.model.walk import Walk, find_all

# The least that is left between the text and a folio or rule under it.
_CLEAR = 2.5 * MM


def room_at_foot(master: Frame, foot: float) -> float:
    """How far below `foot` text could run, and still be clear of all that the master draws."""
    survey = Survey(master)
    edges = [run.matrix.bounds(run.text.bounds).top for run in survey.runs + survey.icons]
    for shape, matrix in find_all(master, Shape):
        edges += matrix.bounds(shape.bounds)[1::2]
    for ground in survey.grounds:
        _, top, _, bottom = ground.bounds
        # What a picture shows in the margin is not known.
        edges += [max(top, foot)] if bottom > foot and not isinstance(ground.item, Shape) else []
    return min([edge for edge in edges if edge >= foot], default=master.height) - foot - _CLEAR


def without_margin(master: Frame, edge: str) -> Frame:
    """Less its words at the "top" or "bottom", where a picture lies instead."""
    walk = _BareMargin(master.height / 2, edge == "top")
    return master._replace(items=tuple(filter(None, walk.items(master, IDENTITY))))


class _BareMargin(Walk[Matrix, Item | None]):
    def __init__(self, middle: float, is_top: bool) -> None:
        self._middle, self._is_top = middle, is_top

    def placed(self, item: Placed, outer: Matrix) -> Item:
        if item.frame.drawing:
            return item
        items = filter(None, self.items(item.frame, transform_of(item, outer)))
        return item._replace(frame=item.frame._replace(items=tuple(items)))

    def text(self, item: Text, matrix: Matrix) -> Item | None:
        return None if (matrix.bounds(item.bounds).top < self._middle) == self._is_top else item

    def _kept(self, item: Shape | Picture | Unprinted, matrix: Matrix) -> Item:
        return item

    shape = picture = unprinted = _kept
