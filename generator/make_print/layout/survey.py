"""Lists what a finished frame holds, in the order in which it is painted."""

from typing import NamedTuple

from make_print.model.diagnostic import Place
from make_print.model.element import Element, Paragraph
from make_print.model.frame import (
    DECORATION,
    Frame,
    Note,
    Picture,
    Placed,
    Role,
    Shape,
    Text,
    Unprinted,
    transform_of,
)
from make_print.model.geometry import IDENTITY, Matrix, Path, Rect, quickly
from make_print.model.walk import Walk


class Surroundings(NamedTuple):
    """What the frames round an item do to it."""

    # The bounds of all the clips, and those clips that are not plain rectangles.
    visible: Rect
    clips: tuple[tuple[Path, Matrix], ...] = ()
    opacity: float = 1.0
    # Inside a picture or a decoration, which a screen reader takes as a whole.
    is_whole: bool = False


class TextRun(NamedTuple):
    text: Text
    matrix: Matrix
    around: Surroundings
    element: Element | None
    # The bounds of its small letters. Closely set lines may share the rest of their height.
    bounds: Rect
    # How many grounds were painted before it.
    painted: int

    @property
    def words(self) -> str:
        return "".join([part.text for part in self.text.parts]).strip()

    @property
    def place(self) -> Place | None:
        return self.element.place if self.element else None

    @property
    def value(self) -> int | None:
        """The number of the value that it prints."""
        paragraph = self.element
        return paragraph.value_printing(self.words) if isinstance(paragraph, Paragraph) else None


class Ground(NamedTuple):
    """Something that paints an area: a filled shape, a picture or a whole drawing."""

    item: Shape | Picture | Frame
    matrix: Matrix
    around: Surroundings
    bounds: Rect


# Letters may touch an edge or a neighbour by this much.
_SLACK = 0.3
_State = tuple[Matrix, Surroundings, Element | None]


def body_of(text: Text, height: float = 0.5) -> Rect:
    """The area of a run from its baseline up to `height` ems."""
    x, y, width, size = text[:4]
    return quickly(Rect, (x + _SLACK, y - size * height + _SLACK, x + width - _SLACK, y - _SLACK))


class Survey(Walk[_State, None]):
    """Positions are in the frame's own terms. Drawings within it are not looked into."""

    def __init__(
        self, frame: Frame, matrix: Matrix = IDENTITY, around: Surroundings | None = None
    ) -> None:
        self.runs: list[TextRun] = []
        self.grounds: list[Ground] = []
        self.notes: list[tuple[Note, Rect]] = []
        self.figures: list[Role] = []
        self._enter(frame, matrix, around or Surroundings(frame.rect), None)

    def _enter(
        self, frame: Frame, matrix: Matrix, around: Surroundings, element: Element | None
    ) -> None:
        if clip := frame.clip:
            bounds = clip.bounds
            is_plain = clip == bounds.path and not (matrix.b and matrix.a)
            clips = around.clips if is_plain else (*around.clips, (clip, matrix))
            around = Surroundings(around.visible.within(matrix.bounds(bounds)), clips, *around[2:])
        if frame.opacity < 1:
            around = around._replace(opacity=around.opacity * frame.opacity)
        role = frame.role
        if role and (role is DECORATION or role.kind == "Figure") and not around.is_whole:
            self.figures += [] if role is DECORATION else [role]
            around = Surroundings(*around[:3], True)
        self.items(frame, (matrix, around, frame.element or element))

    def placed(self, item: Placed, state: _State) -> None:
        outer, around, element = state
        frame, matrix = item.frame, transform_of(item, outer)
        if frame.drawing:
            # A part that a drawing uses again has no size of its own.
            bounds = matrix.bounds(frame.rect) if frame.width else around.visible
            self.grounds.append(Ground(frame, matrix, around, bounds))
        elif frame.clip or frame.opacity < 1 or (frame.role and frame.role.kind != "P"):
            self._enter(frame, matrix, around, element)
        else:
            self.items(frame, (matrix, around, frame.element or element))

    def text(self, item: Text, state: _State) -> None:
        if len(item.parts) > 1 or item.parts[0].text.strip():
            bounds = state[0].bounds(body_of(item))
            self.runs.append(quickly(TextRun, (item, *state, bounds, len(self.grounds))))

    def shape(self, item: Shape, state: _State) -> None:
        if item.fill:
            matrix, around, _ = state
            self.grounds.append(Ground(item, matrix, around, matrix.bounds(item.path.bounds)))

    def picture(self, item: Picture, state: _State) -> None:
        matrix, around, _ = state
        bounds = matrix.bounds(Rect(0.0, 0.0, item.width, item.height))
        self.grounds.append(Ground(item, matrix, around, bounds))

    def unprinted(self, item: Unprinted, state: _State) -> None:
        if type(item) is Note:
            self.notes.append((item, state[0].bounds(item.rect)))
