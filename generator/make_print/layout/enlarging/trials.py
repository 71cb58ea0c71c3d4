"""Lays an element out on trial, to learn whether it can still be read."""

from itertools import pairwise
from typing import NamedTuple

from make_print.layout.engine import Layout
from make_print.layout.review import Finding, review
from make_print.layout.survey import Survey
from make_print.model.diagnostic import Place
from make_print.model.element import Element, Flow, children_of
from make_print.model.frame import Frame, Overflow, Picture, Placed, Text, transform_of
from make_print.model.geometry import IDENTITY, Matrix, Rect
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


def fault_count(frame: Frame) -> int:
    """Of text that overflows, collides or is cut."""
    findings = review(Survey(frame), "", 0)
    return sum(map(_is_of_size, findings)) + _overfull_grids(_Reading(frame).areas)


def _overfull_grids(areas: dict[Element, Rect]) -> int:
    """A grid lets a child that is wider than its cell lie over the next, and says nothing."""
    count = 0
    for grid in (each for each in areas if getattr(each, "arrangement", "") == "grid"):
        cells = [areas[c] for c in children_of(grid) if c in areas and not c.box.free]
        shared = (one.within(other) for one, other in pairwise(cells))
        outside = (cell.width - cell.within(areas[grid]).width for cell in cells)
        count += any(min(each.width, each.height) > _TOUCH for each in shared)
        count += max(outside, default=0.0) > _TOUCH
    return count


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


class _Reading(Walk[_Surround, None]):
    """Unlike a survey, it looks into drawings."""

    def __init__(self, frame: Frame) -> None:
        self.lettering: list[Lettering] = []
        self.texts: list[tuple[Flow, float]] = []
        self.areas: dict[Element, Rect] = {}
        self.placed(Placed(frame), _Surround(IDENTITY, None, False))

    def placed(self, item: Placed, outer: _Surround) -> None:
        frame, (matrix, place, is_shown) = item.frame, outer
        if frame.element and not is_shown:
            place = frame.element.place or place
            self.areas[frame.element] = transform_of(item, matrix).bounds(frame.rect)
            self.texts += [(frame.element, frame.width)] if isinstance(frame.element, Flow) else []
        if not frame.is_shadow:
            self.items(
                frame, _Surround(transform_of(item, matrix), place, is_shown or frame.drawing)
            )

    def text(self, item: Text, within: _Surround) -> None:
        if any(part.text.strip() for part in item.parts):
            self.lettering.append(Lettering(item.size * within.matrix.scale, within.place))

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
