"""Works out, from a finished frame, what each of its texts must keep to."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from make_print.layout.checks.survey import Survey, TextRun, body_of
from make_print.layout.shaped.obstacles import obstacle
from make_print.layout.shaped.placings import Placing, can_overlap, is_painted_after, placings
from make_print.layout.shaped.room import Boundary, Labour, middle_of
from make_print.layout.shaped.shapes import PieceEdge, has_corners_to_avoid, outline_of_box
from make_print.model.element import Container, Element, Flow
from make_print.model.frame import Frame
from make_print.model.length import LONGEST
from make_print.model.shapes.geometry import WORD_SHAPES, Rect, around, outline
from make_print.model.style import PLAIN, TextStyle

# How far text keeps from the edge of a shape if its padding is less: in ems, and at most in points
# and as a share of a small shape.
_CLEARANCE, _MOST_CLEARANCE, _SHARE = 0.3, 2.5, 0.03
# In ems: the height of the letters that must be inside.
_CAPITALS = 0.65
# In points: what text keeps from the safe zone's edge, so that no rounding takes it over.
_ROUNDING = 0.15
# Later text that has this share of its box on an obstacle was put there to be read on it.
_ON_TOP = 0.8
# What looking at a text costs, and about how many runs of it are tried against an edge.
_TEXT_LABOUR, _RUNS = 400, 10
_THE_CUT = Element(PLAIN, TextStyle(), None)


class _Edge(NamedTuple):
    """That of a shape which text is within."""

    element: Element
    boundary: Boundary
    # Its middle is not that of its box.
    is_lopsided: bool


class Rooms:
    """Looks at one frame after another, as their texts settle."""

    def __init__(self, cut: PieceEdge | None, labour: Labour) -> None:
        self._cut, self._labour = cut, labour
        # Each text, with a shape that it has been seen to leave.
        self._strayed: set[tuple[Element, Element]] = set()

    def of(self, frame: Frame) -> Iterator[tuple[Placing, tuple[Boundary, ...]]]:
        """Each text, and the things that are in its way as it sees them."""
        everything = list(placings(frame))
        obstacles = _obstacles(everything)
        sides = sum([each.sides for _, boundaries in obstacles for each in boundaries])
        for text in _texts(everything):
            area, matrix = text.inner
            self._labour.spend(_TEXT_LABOUR + _TEXT_LABOUR // 10 * len(obstacles) + sides)
            found = [
                boundary
                for other, boundaries in obstacles
                if _is_in_the_way(other, boundaries, text, matrix.bounds(area))
                for boundary in boundaries
            ]
            for element, boundary, is_lopsided in self._edges(text):
                pair = (text.element, element)
                self._labour.spend(boundary.sides * _RUNS)
                is_off_centre = is_lopsided and text.element.box.valign == "middle"
                # A number that fills its disc is left alone, as it is on a face with no ties.
                least = boundary if is_lopsided or element is _THE_CUT else _brink(boundary)
                if is_off_centre or pair in self._strayed or _first_stray(text, least):
                    self._strayed.add(pair)
                    found.append(boundary)
            yield text, tuple([each.seen_through(matrix.inverse) for each in found])

    def drops(self, frame: Frame) -> Iterator[tuple[Placing, float]]:
        """Each container that centres what it holds, and how much lower its shape's middle is."""
        for each in placings(frame):
            if isinstance(each.element, Container) and each.element.box.valign == "middle":
                area, matrix = each.inner
                edges = (edge.boundary for edge in self._edges(each) if edge.is_lopsided)
                shapes = [_brink(edge).seen_through(matrix.inverse) for edge in edges]
                self._labour.spend(sum([shape.sides * _RUNS * _RUNS for shape in shapes]))
                if shapes:
                    yield each, round(middle_of(shapes, *area[2:]) - area.height / 2, 1)

    def strays(self, frame: Frame) -> Iterator[tuple[Element, TextRun]]:
        """Each box that curved text leaves the shape of, and the first letters to leave."""
        for text in placings(frame):
            for element, boundary, _ in _box_edges(text) if text.element.box.along else ():
                if run := _first_stray(text, _brink(boundary)):
                    yield element, run

    def avoided(self, frame: Frame) -> Iterator[tuple[Placing, bool]]:
        """Each box that has `avoid`, and whether any text could reach it if it were longer."""
        everything = list(placings(frame))
        reaches = [(text, _reach(text)) for text in _texts(everything)]
        for other, boundaries in _obstacles(everything):
            yield other, any(_is_in_the_way(other, boundaries, *reach) for reach in reaches)
        if everything[0].element.box.avoid is not None:
            yield everything[0], self._cut is not None

    def _edges(self, text: Placing) -> Iterator[_Edge]:
        root, cut = text.outer[0] if text.outer else text, self._cut
        if cut and cut.holds_text(root.element) and not text.within_text:
            gap = max(cut.safe_inset, root.element.box.avoid or 0.0) + _ROUNDING
            boundary = Boundary(outline(cut.shape, root.frame.rect), gap, True)
            yield _Edge(_THE_CUT, boundary, cut.shape not in WORD_SHAPES)
        yield from _box_edges(text)


def _box_edges(text: Placing) -> Iterator[_Edge]:
    clearance, is_free = min(text.element.style.size * _CLEARANCE, _MOST_CLEARANCE), False
    for element, frame, matrix, _, _ in (text, *reversed(text.outer)):
        if element is text.within_text:
            return
        box, is_lopsided = element.box, element.box.shape not in WORD_SHAPES
        # What is freely placed may have been put over the edge on purpose.
        if (box.clip or not is_free) and (is_lopsided or has_corners_to_avoid(box)):
            clear = min(clearance, min(frame.width, frame.height) * _SHARE)
            gap = max(min(box.padding), (box.pen.width if box.pen else 0.0) + clear)
            boundary = Boundary(outline_of_box(box, frame.rect), gap, True, spare=gap)
            yield _Edge(element, boundary.seen_through(matrix), is_lopsided)
        is_free |= box.free


def _brink(boundary: Boundary) -> Boundary:
    return boundary._replace(gap=0.0)


def _texts(everything: Sequence[Placing]) -> list[Placing]:
    return [
        each for each in everything if type(each.element) is Flow and not each.element.box.along
    ]


def _obstacles(everything: Sequence[Placing]) -> list[tuple[Placing, list[Boundary]]]:
    return [(each, obstacle(each)) for each in everything[1:] if each.element.box.avoid is not None]


def _is_in_the_way(other: Placing, boundaries: list[Boundary], text: Placing, reach: Rect) -> bool:
    if not boundaries or not can_overlap(other, text):
        return False
    if text.within_text and text.within_text not in other.lineage:
        return False
    near = around(each.path.bounds.grown(each.gap) for each in boundaries)
    if _area(near.within(reach)) <= 0:
        return False
    if not is_painted_after(text, other):
        return True
    own = text.bounds
    middle = ((own.left + own.right) / 2, (own.top + own.bottom) / 2)
    is_on_top = _area(other.bounds.within(own)) >= _ON_TOP * _area(own) > 0
    return not (is_on_top and any(each.encloses(*middle) for each in boundaries))


def _area(rect: Rect) -> float:
    return max(rect.width, 0.0) * max(rect.height, 0.0)


def _first_stray(text: Placing, edge: Boundary) -> TextRun | None:
    survey = Survey(text.frame, text.matrix)
    for run in (*survey.runs, *survey.icons):
        seen = edge.seen_through(run.matrix.inverse) if run.matrix.b else None
        body = body_of(run.text, _CAPITALS) if edge.gap else body_of(run.text)
        if not (seen.allows(body) if seen else edge.allows(run.matrix.bounds(body))):
            return run
    return None


def _reach(text: Placing) -> Rect:
    """Where it could come to lie, on a card with more or fewer words."""
    area, matrix = text.inner
    lineage, reach = text.lineage, matrix.bounds(area)
    boxes = [each.box for each in lineage]
    grows = not (boxes[-1].height or boxes[-1].lines or (boxes[-1].y and boxes[-1].bottom))
    in_column = any(
        isinstance(parent, Container)
        and parent.arrangement in ("column", "grid")
        and not child.box.free
        and child is not parent.children[0]
        for parent, child in pairwise(lineage)
    )
    rises = any(
        box.valign in ("middle", "bottom", "spread")
        or box.anchor == "center"
        or (box.bottom and not box.y)
        for box in boxes
    )
    if any(each.hugs for each in (*text.outer, text)):
        reach = reach._replace(left=-LONGEST, right=LONGEST)
    above = in_column or (grows and rises)
    return reach._replace(
        top=-LONGEST if above else reach.top, bottom=LONGEST if grows or in_column else reach.bottom
    )
