"""Right-to-left layout is the usual layout, seen in a mirror.

Everything is worked out from the left. A box that runs from the right then has what it holds
reflected as it is painted, down to the frames that keep their sides: lines of text, pictures and
other boxes, which are moved but not turned over.
"""

import re
from dataclasses import replace
from functools import lru_cache, partial

from make_print.model.diagnostic import Diagnostic
from make_print.model.frame import (
    Anchor,
    CutLine,
    Frame,
    Item,
    Picture,
    Placed,
    Shape,
    Text,
    Unprinted,
)
from make_print.model.paints.colour import Colour, Wash
from make_print.model.shapes.geometry import Matrix, Radii, Rect
from make_print.model.shapes.outlines import mirrored
from make_print.model.style import Box
from make_print.model.walk import Walk

_OPPOSITE = {"left": "right", "right": "left"}


def opposite(side: str, is_rtl: bool = True) -> str:
    """Any word but `left` and `right` is its own."""
    return _OPPOSITE.get(side, side) if is_rtl else side


def spine_side(index: int, is_rtl: bool) -> str:
    """The side on which a book's page is bound. The first has the index 0."""
    return opposite("right" if index % 2 else "left", is_rtl)


def with_hands_changed(fault: Diagnostic) -> Diagnostic:
    """What is said of a left-hand page, said of the right-hand one that it has become."""
    change = partial(re.sub, "(left|right)(?=-hand)", lambda found: opposite(found[0]))
    return replace(fault, message=change(fault.message), hint=change(fault.hint))


def reflection_in(width: float) -> Matrix:
    """Takes each side of something this wide to the other."""
    return Matrix(a=-1.0, x=width)


def unturned(frame: Frame) -> Frame:
    """The same frame, which a reflection will only move."""
    return frame._replace(keeps_sides=True)


def is_arrow(icon: str) -> bool:
    """This one icon means "and then", so it points the way that its words are read."""
    return icon.lower() == "arrow"


def turned_round(icon: Frame) -> Frame:
    drawn = Placed(icon._replace(role=None), matrix=reflection_in(icon.width))
    return Frame(icon.width, icon.height, (drawn,), role=icon.role)


def reflected(frame: Frame) -> Frame:
    clip = frame.clip and frame.clip.transformed(reflection_in(frame.width))
    return frame._replace(items=tuple(_Reflection().items(frame, frame.width)), clip=clip)


def reflected_items(items: list[Item], width: float) -> list[Item]:
    return _Reflection().items(Frame(width, 0.0, tuple(items)), width)


class _Reflection(Walk[float, Item]):
    """Its state is the width of the frame that holds the item."""

    def placed(self, item: Placed, width: float) -> Item:
        frame, x, y, matrix = item
        if not (frame.keeps_sides or frame.element or frame.drawing):
            frame = reflected(frame)
        if matrix is None:
            return Placed(frame, width - x - frame.width, y)
        a, b, c, d, right, down = matrix
        x, y = width - x - right - a * frame.width, y + down + b * frame.width
        return Placed(frame, x, y, Matrix(a, -b + 0.0, -c + 0.0, d))

    def text(self, item: Text, width: float) -> Item:
        return item._replace(x=width - item.x - item.width)

    def shape(self, item: Shape, width: float) -> Item:
        return item._replace(path=item.path.transformed(reflection_in(width)))

    def picture(self, item: Picture, width: float) -> Item:
        return Placed(Frame(item.width, item.height, (item,)), width - item.width)

    def unprinted(self, item: Unprinted, width: float) -> Item:
        if isinstance(item, Anchor):
            return item
        if isinstance(item, CutLine):
            return item._replace(path=item.path.transformed(reflection_in(width)))
        left, top, right, bottom = item.rect
        return item._replace(rect=Rect(width - right, top, width - left, bottom))


def as_seen(box: Box) -> Box:
    """With its left and right as they are on the page."""
    return _seen(box) if box.is_rtl else box


@lru_cache(maxsize=1024)
def _seen(box: Box) -> Box:
    return replace(reflected_box(box), is_rtl=False)


def reflected_box(box: Box) -> Box:
    """Its own edges and paint. Its place is its parent's affair, and light falls as it did."""
    padding, radii, (shape, *inset) = box.padding, box.radii, box.shape.partition(" inset ")
    stroke = box.stroke
    if isinstance(stroke, Colour) and isinstance(stroke.gradient, Wash):
        stroke = stroke._replace(gradient=_reflected_wash(stroke.gradient))
    return replace(
        box,
        padding=padding._replace(left=padding.right, right=padding.left),
        sides=tuple(map(opposite, box.sides)),
        radii=radii and Radii(radii[1], radii[0], radii[3], radii[2]),
        shape=mirrored(shape) + "".join(inset),
        fill=_reflected_wash(box.fill) if isinstance(box.fill, Wash) else box.fill,
        mask=_reflected_wash(box.mask) if isinstance(box.mask, Wash) else box.mask,
        stroke=stroke,
        rotate=-box.rotate + 0.0,
    )


def _reflected_wash(wash: Wash) -> Wash:
    angle = None if wash.angle is None else -wash.angle % 360
    return wash._replace(angle=angle, centre=(1 - wash.centre[0], wash.centre[1]))
