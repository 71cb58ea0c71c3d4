"""What gradients and blending need once a whole card or page has been laid out."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from make_print.layout.checks.survey import Survey
from make_print.model.element import Art, Element, Flow, Paragraph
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
from make_print.model.paints.colour import BACKING, BLENDED_ON, WHITE, Colour, Wash
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, around
from make_print.model.walk import Walk
from make_print.resources.fonts.glyph_outlines import outline_of


def finished(frame: Frame, edge: Path) -> tuple[Frame, Survey]:
    """`edge` is where it is cut. A frame with no such effects is returned as it is."""
    survey = Survey(frame)
    if survey.has_shadows:
        from make_print.layout.paint.gathered_shadows import with_shadows_gathered

        frame, survey = with_shadows_gathered(frame, survey)
    if not survey.has_effects:
        return frame, survey
    frame = _spread(frame)
    if frame.mask or frame.blend:
        # Bleed is made of a face's items.
        frame = Frame(frame.width, frame.height, (Placed(frame),))
    if survey.blends and not _has_ground(frame, edge):
        # It blends with its own paper, and not with a page that shows it or a viewer's backdrop.
        paper = Shape(edge, WHITE._replace(role=BLENDED_ON))
        if frame.is_group or frame.clip:
            frame = Frame(frame.width, frame.height, (Placed(frame),))
        frame = frame._replace(items=(paper, *frame.items))
    return frame, Survey(frame)


def _has_ground(frame: Frame, edge: Path) -> bool:
    first = next(iter(frame.items), None)
    if frame.is_group or not (isinstance(first, Shape) and first.fill):
        return False
    # A shaped piece's bleed is the colour of its first item, so paper must not go under its fill.
    is_fill = edge != frame.rect.path and frame.element is not None and frame.element.box.fill
    return first.fill.least_alpha == 1 and (first.path == frame.rect.path or bool(is_fill))


def _spread(frame: Frame) -> Frame:
    """Each wash runs once across all the letters, lines or parts of an icon that it paints."""
    areas: dict[Hashable, list[Rect]] = defaultdict(list)

    def measured(key: Hashable, colour: Colour, bounds: Callable[[], Rect], to: Matrix) -> Colour:
        if (area := bounds()).width or area.height:
            areas[key].append(to.bounds(area))
        return colour

    def laid(key: Hashable, colour: Colour, bounds: Callable[[], Rect], to: Matrix) -> Colour:
        assert isinstance(colour.gradient, Wash)
        if key not in wholes:
            return colour
        gradient = colour.gradient.over(wholes[key])
        matrix = Matrix(*gradient.matrix).then(to.inverse)
        return colour._replace(gradient=gradient._replace(matrix=matrix))

    _Washes(measured).frame(frame, _Owner(None, IDENTITY))
    wholes = {key: around(rects) for key, rects in areas.items()}
    return _Washes(laid).frame(frame, _Owner(None, IDENTITY)) if wholes else frame


class _Owner(NamedTuple):
    """The innermost box round an item, and the transform from the item to that box."""

    element: Element | None
    matrix: Matrix
    # An element may be drawn twice, as a table's heading is, so each use has a number.
    number: int = 0
    # The paragraph or drawing that the item is part of. Otherwise it is a box's own line.
    words: Element | None = None


class _Washes(Walk[_Owner, Item]):
    """Hands each wash to `visit`, with a key that those share which run on as one."""

    def __init__(self, visit: Callable[[Hashable, Colour, Callable[[], Rect], Matrix], Colour]):
        self._visit, self._boxes = visit, 0
        # Counts the changes of colour in the text, to tell one span from the next.
        self._span, self._colour = 0, WHITE
        self._plain: set[int] = set()
        self._visits = 0

    def frame(self, frame: Frame, owner: _Owner) -> Frame:
        """The very same frame if nothing in it changes, since frames are shared by identity."""
        if frame.embedded or id(frame) in self._plain:
            return frame
        if isinstance(element := frame.element, Paragraph):
            owner = owner._replace(words=element)
        elif element and not owner.words:
            self._boxes += 1
            # A box that is turned holds only its upright self, with which the gradient turns.
            inner = frame.items[0] if element.box.rotate or element.box.flip != "none" else None
            upright = transform_of(inner, IDENTITY).inverse if type(inner) is Placed else IDENTITY
            owner = _Owner(element, upright, self._boxes, None)
        if frame.drawing and isinstance(owner.element, Art):
            owner = owner._replace(words=owner.element)
        visits, items = self._visits, self.items(frame, owner)
        if frame.drawing and visits == self._visits:
            self._plain.add(id(frame))
        is_same = all(new is old for new, old in zip(items, frame.items, strict=True))
        return frame if is_same else frame._replace(items=tuple(items))

    def placed(self, item: Placed, owner: _Owner) -> Item:
        inner = self.frame(item.frame, owner._replace(matrix=transform_of(item, owner.matrix)))
        return item if inner is item.frame else item._replace(frame=inner)

    def _paint(self, colour: Colour, bounds: Callable[[], Rect], owner: _Owner) -> Colour:
        if not isinstance(wash := colour.gradient, Wash):
            return colour
        self._visits += 1
        box, _, number, words = owner
        scope: Hashable = None
        if isinstance(box, Flow | Art) and words and wash == box.style.colour.gradient:
            scope = "box"
        elif words:
            is_all = colour.role == BACKING or wash == words.style.colour.gradient
            scope = (id(words), 0 if is_all else self._span)
        return self._visit((number, scope, wash), colour, bounds, owner.matrix)

    def text(self, item: Text, owner: _Owner) -> Item:
        if item.colour != self._colour:
            self._span, self._colour = self._span + 1, item.colour
        colour = self._paint(item.colour, lambda: outline_of(item).bounds, owner)
        return item if colour is item.colour else item._replace(colour=colour)

    def shape(self, item: Shape, owner: _Owner) -> Item:
        fill, pen = item.fill, item.stroke
        if isinstance(fill, Colour):
            fill = self._paint(fill, lambda: item.path.bounds, owner)
        if pen and (colour := self._paint(pen.colour, lambda: item.bounds, owner)) != pen.colour:
            pen = pen._replace(colour=colour)
        is_same = fill is item.fill and pen is item.stroke
        return item if is_same else item._replace(fill=fill, stroke=pen)

    def _unchanged(self, item: Picture | Unprinted, owner: _Owner) -> Item:
        return item

    picture = unprinted = _unchanged
