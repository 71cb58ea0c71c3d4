"""The things on a face that can be picked, and where each lies."""

from collections.abc import Iterator
from dataclasses import field
from typing import NamedTuple

from make_print.model.element import Art, Container, Element, LineArt, Paragraph
from make_print.model.frame import Frame, Picture, Placed, Shape, Text, Unprinted, transform_of
from make_print.model.quick_dataclass import dataclass
from make_print.model.shapes.geometry import IDENTITY, Matrix, Rect, around
from make_print.model.walk import Walk


class Patch(NamedTuple):
    """A rectangle, and its transform to the face."""

    rect: Rect
    matrix: Matrix

    @property
    def bounds(self) -> Rect:
        return self.matrix.bounds(self.rect)

    @property
    def corners(self) -> list[tuple[float, float]]:
        left, top, right, bottom = self.rect
        points = ((left, top), (right, top), (right, bottom), (left, bottom))
        return [self.matrix.point(*point) for point in points]

    def holds(self, x: float, y: float) -> bool:
        return self.rect.holds(*self.matrix.inverse.point(x, y))


@dataclass(eq=False)
class FaceRegion:
    """One element where it lies on a face. A paragraph has a patch for each column."""

    element: Element
    parent: "FaceRegion | None"
    # The frames that it lies in, outermost first, and then its own.
    frames: tuple[Frame, ...]
    # What can be seen of the face from there.
    window: Rect
    # In the order of drawing.
    number: int
    # Where it was laid out; and where it shows, if it has a turn of its own.
    patches: list[Patch] = field(default_factory=list)
    turned: Patch | None = None
    runs: list[tuple[Text, Matrix]] = field(default_factory=list)

    @property
    def bounds(self) -> Rect:
        return around(patch.bounds for patch in self.patches)

    @property
    def outline(self) -> list[Patch]:
        return [self.turned] if self.turned else self.patches

    def holds(self, x: float, y: float) -> bool:
        return self.window.holds(x, y) and any(patch.holds(x, y) for patch in self.outline)

    def outward(self) -> Iterator["FaceRegion"]:
        yield self
        if self.parent:
            yield from self.parent.outward()


def regions_of(face: Frame) -> list[FaceRegion]:
    """Of those that hold a point, the first is the one that a click there means."""
    finder = _RegionFinder()
    finder.placed(Placed(face), _Around(IDENTITY, None, (), face.rect))
    return sorted([each for each in reversed(finder.found) if each.patches], key=_precedence)


def region_at(regions: list[FaceRegion], x: float, y: float) -> FaceRegion | None:
    return next((each for each in regions if each.holds(x, y)), None)


def _precedence(region: FaceRegion) -> tuple[int, float]:
    """Words, then the smallest thing that shows, since a frame is often laid over a picture."""
    element, area = region.element, sum([p.bounds.width * p.bounds.height for p in region.patches])
    if isinstance(element, Paragraph):
        # One with no place is ours, such as the mark of a fault, and must not hide that fault.
        return (0 if element.place else 2), round(area)
    is_bare = isinstance(element, Container) and not (element.box.fill or element.box.pen)
    return (3 if is_bare else 1), round(area)


class _Around(NamedTuple):
    matrix: Matrix
    region: FaceRegion | None
    frames: tuple[Frame, ...]
    window: Rect
    # Within a line of text: its ink so far, on the face.
    ink: list[Patch] | None = None


class _RegionFinder(Walk[_Around, None]):
    def __init__(self) -> None:
        self.found: list[FaceRegion] = []
        self._paragraphs: dict[tuple[Element, FaceRegion | None], FaceRegion] = {}

    def placed(self, item: Placed, outer: _Around) -> None:
        frame, element = item.frame, item.frame.element
        if frame.is_shadow:
            return
        matrix, window = transform_of(item, outer.matrix), outer.window
        if frame.clip and frame.clip.points:
            window = matrix.bounds(frame.clip.bounds).within(window)
        inner = _Around(matrix, outer.region, (*outer.frames, frame), window, outer.ink)
        known = outer.region.element if outer.region else None
        if outer.ink is not None and element is not known:
            if frame.width and frame.height:
                outer.ink.append(Patch(frame.rect, matrix))
            if not frame.drawing:
                self.items(frame, inner)
        elif isinstance(element, Paragraph):
            self._line(frame, element, inner)
        else:
            if element and element is not known:
                inner = inner._replace(region=self._added(element, inner, frame))
            if frame.embedded or not frame.drawing:
                self.items(frame, inner)

    def _added(self, element: Element, at: _Around, frame: Frame | None = None) -> FaceRegion:
        self.found.append(
            region := FaceRegion(element, at.region, at.frames, at.window, len(self.found))
        )
        if frame:
            if element.box.rotate and frame.items and type(turned := frame.items[0]) is Placed:
                region.turned = Patch(turned.frame.rect.grown(1.5), transform_of(turned, at.matrix))
            # A hairline could not be hit.
            is_thin = isinstance(element, LineArt | Art) and min(frame[:2]) < 3
            region.patches.append(Patch(frame.rect.grown(1.5 * is_thin), at.matrix))
        return region

    def _line(self, frame: Frame, paragraph: Paragraph, at: _Around) -> None:
        region = at.region if at.region and at.region.element is paragraph else None
        if not (region := region or self._paragraphs.get((paragraph, at.region))):
            region = self._paragraphs[paragraph, at.region] = self._added(paragraph, at)
        ink: list[Patch] = []
        self.items(frame, at._replace(region=region, ink=ink))
        if ink:
            back = at.matrix.inverse
            rect = around(each.matrix.then(back).bounds(each.rect) for each in ink)
            _extend(region.patches, Patch(rect, at.matrix))

    def text(self, item: Text, at: _Around) -> None:
        if at.ink is not None and at.region:
            at.region.runs.append((item, at.matrix))
            at.ink.append(Patch(ink_of(item), at.matrix))

    def shape(self, item: Shape | Picture | Unprinted, at: _Around) -> None:
        """It is part of the element that holds it."""

    picture = unprinted = shape


def ink_of(run: Text) -> Rect:
    return Rect(run.x, run.y - run.size * 0.9, run.x + run.width, run.y + run.size * 0.3)


def _extend(patches: list[Patch], line: Patch) -> None:
    """A line joins the one above it."""
    if patches:
        last = patches[-1]
        rect = line.matrix.then(last.matrix.inverse).bounds(line.rect)
        is_under = rect.left <= last.rect.right + rect.height and last.rect.left <= rect.right
        if is_under and 0 <= rect.bottom - last.rect.bottom <= 3 * rect.height:
            patches[-1] = Patch(around((last.rect, rect)), last.matrix)
            return
    patches.append(line)
