"""Lays an element out on trial, to learn whether it can still be read."""

from itertools import pairwise
from typing import NamedTuple

from make_print.layout.checks.review import Finding, review
from make_print.layout.checks.survey import Survey
from make_print.layout.engine import Layout
from make_print.model.diagnostic import Place
from make_print.model.element import Element, Flow, Paragraph, children_of
from make_print.model.frame import Frame, Overflow, Picture, Placed, Text, transform_of
from make_print.model.shapes.geometry import IDENTITY, Matrix, Rect
from make_print.model.walk import Walk

# In ems. Text is cramped if it is narrower than this, and so takes more than a few lines.
_NARROW, _FEW_LINES = 11.0, 3.0
_TOUCH = 0.5
# The faults that a change of size can cause, by the first words of their causes.
_OF_SIZE = ("cut", "narrow", "over", "is cut off", "is hidden by a box")


class TrialLayout(Layout):
    """Page numbers are not known yet, so each is taken to be long."""

    running_head = ""

    def variable(self, name: str) -> str:
        self.asked.add(name)
        return self.running_head if name == "running-head" else "200"


class Lettering(NamedTuple):
    # 0 for the words of an SVG, which are drawn as pixels.
    size: float
    place: Place | None
    run: Text | None = None
    paragraph: Paragraph | None = None


def fault_count(frame: Frame) -> int:
    """Of text that overflows, collides or is cut."""
    findings, reading = review(Survey(frame), "", 0), _Reading(frame)
    return sum(map(_is_of_size, findings)) + _overfull_grids(reading.areas) + reading.covered


def _overfull_grids(areas: dict[Element, Rect]) -> int:
    """A grid lets a child that is wider than its cell lie over the next, and says nothing."""
    count = 0
    for grid in (each for each in areas if getattr(each, "arrangement", "") == "grid"):
        cells = [areas[c] for c in children_of(grid) if c in areas and not c.box.free]
        outside = (cell.width - cell.within(areas[grid]).width for cell in cells)
        count += any(_overlap(one, other) for one, other in pairwise(cells))
        count += max(outside, default=0.0) > _TOUCH
    return count


def _overlap(one: Rect, other: Rect) -> bool:
    shared = one.within(other)
    return min(shared.width, shared.height) > _TOUCH


def _is_of_size(finding: Finding) -> bool:
    if isinstance(finding.about, Overflow):
        return True
    cause = finding.about.cause
    return isinstance(cause, tuple) and str(cause[0]).startswith(_OF_SIZE)


class _Surround(NamedTuple):
    matrix: Matrix
    place: Place | None
    # In a picture or a card, whose words have the place of the tag that shows it.
    is_shown: bool
    paragraph: Paragraph | None = None


class _Reading(Walk[_Surround, None]):
    """Unlike a survey, it looks into drawings."""

    def __init__(self, frame: Frame) -> None:
        self.lettering: list[Lettering] = []
        self.texts: list[tuple[Flow, float]] = []
        self.areas: dict[Element, Rect] = {}
        # How often a label's ground lies on earlier words. Review lets a sliver pass.
        self.covered = 0
        self._inked: list[Rect] = []
        self.placed(Placed(frame), _Surround(IDENTITY, None, False))

    def placed(self, item: Placed, outer: _Surround) -> None:
        frame, element = item.frame, item.frame.element
        matrix, place = transform_of(item, outer.matrix), outer.place
        if element and not outer.is_shown:
            place = element.place or place
            self.areas[element] = area = matrix.bounds(frame.rect)
            self.texts += [(element, frame.width)] if isinstance(element, Flow) else []
            if element.box.free and element.box.fill and element.box.shape == "rect":
                self.covered += sum(_overlap(area, each) for each in self._inked)
        paragraph = element if isinstance(element, Paragraph) else outer.paragraph
        if not frame.is_shadow:
            self.items(frame, _Surround(matrix, place, outer.is_shown or frame.drawing, paragraph))

    def text(self, item: Text, within: _Surround) -> None:
        if any(part.text.strip() for part in item.parts):
            size = item.size * within.matrix.scale
            self.lettering.append(Lettering(size, within.place, item, within.paragraph))
            self._inked.append(within.matrix.bounds(item.bounds))

    def picture(self, item: Picture, within: _Surround) -> None:
        if item.image.fonts:
            self.lettering.append(Lettering(0.0, within.place))

    def _passed_over(self, item: object, within: _Surround) -> None:
        """It holds no words."""

    shape = unprinted = _passed_over


def is_cramped(frame: Frame, layout: Layout) -> bool:
    return any(
        width < _NARROW * text.style.size and layout.extent(text)[1] > width * _FEW_LINES
        for text, width in _Reading(frame).texts
    )


def lettering(frame: Frame) -> list[Lettering]:
    return _Reading(frame).lettering


def smallest_in(frame: Frame) -> float:
    return min((each.size for each in lettering(frame) if each.size), default=float("inf"))


def has_drawn_words(frame: Frame) -> bool:
    return not frame.embedded and any(not each.size for each in lettering(frame))
