"""Lays an element out on trial, to learn whether it can still be read."""

from collections.abc import Iterator
from typing import NamedTuple

from make_print.layout.engine import Layout
from make_print.layout.review import Finding, review
from make_print.layout.survey import Survey
from make_print.model.diagnostic import Place
from make_print.model.element import Flow
from make_print.model.frame import Frame, Overflow, Placed, Text, transform_of
from make_print.model.geometry import IDENTITY, Matrix

# In ems. Text is cramped if it is narrower than this, and so takes more than a few lines.
_NARROW, _FEW_LINES = 11.0, 3.0
# The faults that a change of size can cause, by the first words of their causes.
_OF_SIZE = ("cut", "narrow", "over", "is cut off", "is hidden by a box")


class TrialLayout(Layout):
    """Page numbers are not known yet, so each is taken to be long."""

    running_head = ""

    def variable(self, name: str) -> str:
        self.asked.add(name)
        return self.running_head if name == "running-head" else "200"


class Lettering(NamedTuple):
    size: float
    place: Place | None


def fault_count(frame: Frame) -> int:
    """Of text that overflows, collides or is cut."""
    return sum(map(_is_of_size, review(Survey(frame), "", 0)))


def _is_of_size(finding: Finding) -> bool:
    if isinstance(finding.about, Overflow):
        return True
    cause = finding.about.cause
    return isinstance(cause, tuple) and str(cause[0]).startswith(_OF_SIZE)


def is_cramped(frame: Frame, layout: Layout) -> bool:
    text = frame.element
    is_narrow = isinstance(text, Flow) and frame.width < _NARROW * text.style.size
    if text and is_narrow and layout.extent(text)[1] > frame.width * _FEW_LINES:
        return True
    inner = (item.frame for item in frame.items if type(item) is Placed)
    return any(is_cramped(each, layout) for each in inner if not each.drawing)


def lettering(
    frame: Frame, matrix: Matrix = IDENTITY, place: Place | None = None, is_shown: bool = False
) -> Iterator[Lettering]:
    """Every run of text. One that `is_shown`, in a picture or a card, has the place of its tag."""
    if frame.element and not is_shown:
        place = frame.element.place or place
    for item in frame.items:
        if type(item) is Placed and not item.frame.is_shadow:
            inner = transform_of(item, matrix)
            yield from lettering(item.frame, inner, place, is_shown or item.frame.drawing)
        elif type(item) is Text and any(part.text.strip() for part in item.parts):
            yield Lettering(item.size * matrix.scale, place)


def smallest_in(frame: Frame) -> float:
    return min((each.size for each in lettering(frame)), default=float("inf"))
