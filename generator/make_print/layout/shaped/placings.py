"""Where each element of a finished frame came to lie."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from make_print.model.element import Container, Element, Flow, Paragraph, children_of
from make_print.model.frame import Frame, Item, Placed, transform_of
from make_print.model.shapes.geometry import IDENTITY, Matrix, Rect
from make_print.model.shapes.reflection import reflection_in
from make_print.model.style import FIT
from make_print.model.walk import Walk


class Placing(NamedTuple):
    element: Element
    # Upright, if the element is turned, and the transform from that to the outermost frame.
    frame: Frame
    matrix: Matrix
    # Those that hold it, outermost first.
    outer: tuple["Placing", ...]
    # The width that it was laid out at.
    width: float

    @property
    def bounds(self) -> Rect:
        return self.matrix.bounds(self.frame.rect)

    @property
    def lineage(self) -> list[Element]:
        return [*(each.element for each in self.outer), self.element]

    @property
    def within_text(self) -> Element | None:
        """The text that it is a block of, which keeps it clear of whatever is outside."""
        return next((it.element for it in reversed(self.outer) if type(it.element) is Flow), None)

    @property
    def hugs(self) -> bool:
        """Whether it is only as wide as what it holds."""
        box, parent = self.element.box, self.outer[-1].element if self.outer else None
        if box.width is not None:
            return box.width is FIT
        if box.free:
            return (box.x is None) != (box.right is None)
        return isinstance(parent, Container) and parent.arrangement == "row" and not box.grow

    @property
    def inner(self) -> tuple[Rect, Matrix]:
        """The area within its padding, measured from the corner where its text starts, and the
        transform from it."""
        top, right, bottom, left = self.element.box.padding
        area = Rect(0.0, 0.0, self.frame.width - left - right, self.frame.height - top - bottom)
        inward = Matrix(x=left, y=top)
        if self.element.box.is_rtl:
            inward = inward.then(reflection_in(self.frame.width))
        return area, inward.then(self.matrix)


def placings(
    frame: Frame, matrix: Matrix = IDENTITY, outer: tuple[Placing, ...] = ()
) -> Iterator[Placing]:
    if frame.drawing or type(element := frame.element) is Paragraph:
        return
    if element:
        width, turned = frame.width, frame.items[0] if frame.items else None
        if (element.box.rotate or element.box.flip != "none") and type(turned) is Placed:
            frame, matrix = turned.frame, transform_of(turned, matrix)
        yield (placing := Placing(element, frame, matrix, outer, width))
        outer = (*outer, placing)
    for inner in _Within().items(frame, (matrix, outer)):
        yield from inner


_Holder = tuple[Matrix, tuple[Placing, ...]]


class _Within(Walk[_Holder, Iterable[Placing]]):
    def placed(self, item: Placed, holder: _Holder) -> Iterable[Placing]:
        return placings(item.frame, transform_of(item, holder[0]), holder[1])

    def _no_element(self, item: Item, holder: _Holder) -> Iterable[Placing]:
        return ()

    text = shape = picture = unprinted = _no_element


def is_painted_after(one: Placing, other: Placing) -> bool:
    for parent, ours, theirs in zip(one.lineage, one.lineage[1:], other.lineage[1:], strict=False):
        if ours is not theirs:
            order = children_of(parent)
            return ours in order and theirs in order and order.index(ours) > order.index(theirs)
    return False


def can_overlap(one: Placing, other: Placing) -> bool:
    """Not if one holds the other, or a row, column or grid keeps them apart."""
    ours, theirs = one.lineage, other.lineage
    shared = sum([a is b for a, b in zip(ours, theirs, strict=False)])
    if shared in (len(ours), len(theirs)):
        return False
    parent = ours[shared - 1]
    if isinstance(parent, Container) and parent.arrangement == "stack":
        return True
    boxes = (each.box for each in (*ours[shared:], *theirs[shared:]))
    return any(box.free or box.rotate % 90 or min(box.margin) < 0 for box in boxes)
