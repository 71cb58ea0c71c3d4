"""Keeps text inside a box that is round, pointed or deeply rounded."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from make_print.layout.checks.survey import Survey, TextRun, body_of
from make_print.layout.paint.painting import painted
from make_print.layout.shaped.lines import lines_in_shape
from make_print.layout.shaped.polygons import Polygon, corners_of, inside, rings_of
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Container, Element, Flow, children_of
from make_print.model.frame import Frame, Note, Overflow
from make_print.model.length import Sides, Size
from make_print.model.shapes.geometry import WORD_SHAPES, Path, Rect, outline
from make_print.model.shapes.reflection import as_seen
from make_print.model.style import Box

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

# The shares of the box's width that its text is tried at.
_WIDTHS = (0.94, 0.88, 0.8, 0.707, 0.6, 0.5, 0.4)
# How far a rounded corner cuts in along the diagonal, as a share of its radius.
_BITE = 0.3


class PieceEdge(NamedTuple):
    """The edge of a deck's pieces."""

    shape: str
    size: Size
    safe_inset: float

    def holds_text(self, face: Element) -> bool:
        """The shapes that stored games have must ask for it, or their cards would change."""
        return self.shape not in WORD_SHAPES or face.box.avoid is not None


def has_corners_to_avoid(box: Box) -> bool:
    """Whether text that keeps to its padding might still cross an edge that can be seen."""
    if box.shape == "rect" and not box.radius:
        return False
    is_shaped = box.shape != "rect" or box.radius * _BITE > max(min(box.padding), 1.5)
    return is_shaped and bool(box.fill or box.stroke or box.clip)


def kept_inside(
    layout: "Layout", element: Element, frame: Frame, width: float, height: float | None
) -> Frame:
    """The frame as it is if its text is inside the shape. Otherwise its lines follow the shape,
    or it is set in a rectangle within the shape, or failing those it is reported."""
    if not isinstance(element, Container | Flow):
        return frame
    survey = Survey(frame)
    if _overflows(survey) or not (stray := _first_outside(element, frame, survey)):
        return frame
    if isinstance(element, Flow) and height is not None and not element.box.along:
        # Its lines are reflected once they are set.
        edge = _edge(replace(element.box, is_rtl=False), frame.rect)[0]
        if lines := lines_in_shape(element, edge, width, height, layout.variable):
            trial = painted(element.box, width, height, lines, element.role)
            if not _first_outside(element, trial, Survey(trial)):
                return trial
    best: tuple[tuple[float, float], Frame] | None = None
    for across in _WIDTHS if _holds_only_text(element) else ():
        trial = _inset(layout, element, frame, across, height)
        found = Survey(trial)
        if not found.notes[len(survey.notes) :] and not _first_outside(element, trial, found):
            size = sum([run.text.size * run.matrix.scale for run in found.runs]) / len(found.runs)
            merit = (round(size, 2), -trial.height)
            best = (merit, trial) if best is None or merit > best[0] else best
    if best or element.box.clip:
        # The review reports what a clip cuts off.
        return best[1] if best else frame
    return frame._replace(items=(*frame.items, spill(element, stray)))


def spill(element: Element, stray: TextRun) -> Note:
    message = f"“{stray.words[:30]}” spills out of the shape of its box"
    hint = 'cut some words, make the box larger, or add fit="shrink"'
    fault = Diagnostic("warning", message, element.place, hint, ("spill", element.place))
    return Note(stray.bounds, fault, stray.value, stray.words)


def _overflows(survey: Survey) -> bool:
    return any(isinstance(note.about, Overflow) for note, _ in survey.notes)


def outline_of_box(box: Box, rect: Rect) -> Path:
    box = as_seen(box)
    return outline(box.shape, rect, box.radii or box.radius, box.corner)


def _edge(box: Box, rect: Rect) -> list[Polygon]:
    return rings_of(outline_of_box(box, rect))


def _first_outside(element: Element, frame: Frame, survey: Survey) -> TextRun | None:
    """What is freely placed may have been put over the edge on purpose."""
    if not survey.runs:
        return None
    edge, own = _edge(element.box, frame.rect), set(_in_flow(element))
    for run in survey.runs:
        corners = corners_of(body_of(run.text).path.transformed(run.matrix))
        if run.element in own and not all([inside(edge, *corner) for corner in corners]):
            return run
    return None


def _in_flow(element: Element) -> list[Element]:
    children = (child for child in children_of(element) if not child.box.free)
    return [element, *(each for child in children for each in _in_flow(child))]


def _holds_only_text(element: Element) -> bool:
    """Padding would shrink a picture or a panel that was meant to fill the shape."""
    if not isinstance(element, Container):
        return isinstance(element, Flow)
    return all(
        child.box.free
        or (not (child.box.fill or child.box.stroke) and _holds_only_text(child))
        or getattr(child, "sized", False)
        for child in element.children
    )


def _inset(
    layout: "Layout", element: Element, frame: Frame, across: float, height: float | None
) -> Frame:
    """With the padding that leaves the tallest rectangle of this width inside the shape."""
    box, width = element.box, frame.width
    side = width * (1 - across) / 2

    def padded(above: float) -> Element:
        padding = Sides(*map(max, box.padding, (above, side, above, side)))
        return replace(element, box=replace(box, padding=padding), laid=None)

    def fits(above: float) -> bool:
        whole = content + 2 * above if height is None else height
        corners = Rect(side, above, width - side, whole - above).path
        edge = _edge(box, Rect(0.0, 0.0, width, whole))
        return all([inside(edge, *corner) for corner in corners_of(corners)])

    top, _, bottom, _ = box.padding
    content = (
        layout.boxed(padded(0.0), width, None).height - top - bottom if height is None else 0.0
    )
    least, most = 0.0, content * 2 if height is None else height / 2
    while most - least > 0.2:
        middle = (least + most) / 2
        least, most = (least, middle) if fits(middle) else (middle, most)
    return layout.boxed(padded(most), width, height)
