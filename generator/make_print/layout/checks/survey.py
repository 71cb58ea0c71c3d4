"""Lists what a finished frame holds, in the order in which it is painted."""

from typing import NamedTuple

from make_print.layout.paint.letter_backings import is_icon_backed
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
from make_print.model.memo import FrameMemo
from make_print.model.paints.colour import BACKING, BLACK, Colour
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, quickly
from make_print.model.walk import Walk
from make_print.model.writing.font import Font, Shaped


class Surroundings(NamedTuple):
    """What the frames round an item do to it."""

    # The bounds of all the clips, and those clips that are not plain rectangles.
    visible: Rect
    clips: tuple[tuple[Path, Matrix], ...] = ()
    opacity: float = 1.0
    # Inside a picture or a decoration, which a screen reader takes as a whole.
    is_whole: bool = False
    masks: tuple[tuple[Frame, Matrix], ...] = ()
    # That of the innermost frame that has one.
    blend: str = ""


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
    def size(self) -> float:
        """As it prints."""
        return self.text.size * self.matrix.scale

    @property
    def place(self) -> Place | None:
        return self.element.place if self.element else None

    @property
    def value(self) -> int | None:
        """The number of the value that it prints."""
        paragraph = self.element
        if not isinstance(paragraph, Paragraph):
            return None
        if self.is_icon:
            icons = (s for s in reversed(paragraph.spans) if s.icon and f":{s.text}:" == self.words)
            return next((span.value for span in icons), None)
        return paragraph.value_printing(self.words)

    @property
    def is_icon(self) -> bool:
        return self.text.parts[0].font is _NO_FONT


class Ground(NamedTuple):
    """Something that paints an area: a filled shape, a broad line, a picture or a whole drawing."""

    item: Shape | Picture | Frame
    matrix: Matrix
    around: Surroundings
    bounds: Rect


# Letters may touch an edge or a neighbour by this much.
_SLACK = 0.3
# In points: a thinner line neither hides letters nor serves as their ground.
_BROAD = 2.0
_NO_FONT = Font("", "")
_ICON_COLOURS = FrameMemo[Colour | None](256)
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
        self.icons: list[TextRun] = []
        self.grounds: list[Ground] = []
        self.notes: list[tuple[Note, Rect]] = []
        self.figures: list[Role] = []
        # It has a mask, a blend, or a gradient that is clear or paints letters or lines.
        self.has_effects = self.blends = False
        self.has_shadows = False
        self._enter(frame, matrix, around or Surroundings(frame.rect), None)

    def _enter(
        self, frame: Frame, matrix: Matrix, around: Surroundings, element: Element | None
    ) -> None:
        if frame.is_shadow:
            self.has_shadows = True
            return
        if clip := frame.clip:
            bounds = clip.bounds
            is_plain = clip == bounds.path and not (matrix.b and matrix.a)
            clips = around.clips if is_plain else (*around.clips, (clip, matrix))
            around = Surroundings(around.visible.within(matrix.bounds(bounds)), clips, *around[2:])
        if frame.opacity < 1:
            around = around._replace(opacity=around.opacity * frame.opacity)
        if frame.mask or frame.blend:
            masks = (*around.masks, (frame.mask, matrix)) if frame.mask else around.masks
            blend = around.blend if frame.blend in ("", "normal") else frame.blend
            around = around._replace(masks=masks, blend=blend)
            self.has_effects, self.blends = True, self.blends or bool(blend)
        role = frame.role
        if role and (role is DECORATION or role.kind == "Figure") and not around.is_whole:
            self.figures += [] if role is DECORATION else [role]
            around = Surroundings(*around[:3], True, *around[4:])
        self.items(frame, (matrix, around, frame.element or element))

    def placed(self, item: Placed, state: _State) -> None:
        outer, around, element = state
        frame, matrix = item.frame, transform_of(item, outer)
        if frame.drawing:
            # A part that a drawing uses again has no size of its own.
            bounds = matrix.bounds(frame.rect) if frame.width else around.visible
            self.grounds.append(Ground(frame, matrix, around, bounds))
            if element and element.style.colour.gradient:
                self.has_effects = True
        elif item.matrix and frame.role and frame.role.alt and type(element) is Paragraph:
            self._icon(frame, frame.role.alt, (matrix, around, element))
        elif frame.clip or (frame.role and frame.role.kind != "P") or frame.is_group:
            self._enter(frame, matrix, around, element)
        else:
            self.items(frame, (matrix, around, frame.element or element))

    def text(self, item: Text, state: _State) -> None:
        if len(item.parts) > 1 or item.parts[0].text.strip():
            bounds = state[0].bounds(body_of(item))
            self.runs.append(quickly(TextRun, (item, *state, bounds, len(self.grounds))))
            if item.colour.gradient:
                self.has_effects = True

    def shape(self, item: Shape, state: _State) -> None:
        (path, fill, pen, _), (matrix, around, _) = item, state
        if fill:
            self.grounds.append(Ground(item, matrix, around, matrix.bounds(path.bounds)))
            if fill.gradient if type(fill) is Colour else fill.least_alpha < 1:
                self.has_effects = True
        if pen and pen.colour.gradient:
            self.has_effects = True
        if pen and pen.width >= _BROAD and not pen.dash and pen.colour.role != BACKING:
            bounds = matrix.bounds(path.bounds.grown(pen.width / 2))
            self.grounds.append(Ground(Shape(path, None, pen), matrix, around, bounds))

    def _icon(self, icon: Frame, name: str, state: _State) -> None:
        """An icon in a line of text is a word of it, whose body is the icon's middle."""
        (placed,) = icon.items
        assert type(placed) is Placed
        colour = _ICON_COLOURS.get(placed.frame, _only_colour)
        if colour and colour.gradient:
            self.has_effects = True
        if not placed.frame.drawing:
            self._enter(icon, *state)
        width, height, parts = icon.width, icon.height, (Shaped(_NO_FONT, f":{name}:", (), 0.0),)
        backed = not colour or (self.has_shadows and is_icon_backed(icon, colour, state[2]))
        word = Text(
            width / 5, height * 0.75, width * 0.6, height, colour or BLACK, parts, 0.0, backed
        )
        self.icons.append(TextRun(word, *state, state[0].bounds(body_of(word)), len(self.grounds)))

    def picture(self, item: Picture, state: _State) -> None:
        matrix, around, _ = state
        bounds = matrix.bounds(Rect(0.0, 0.0, item.width, item.height))
        self.grounds.append(Ground(item, matrix, around, bounds))

    def unprinted(self, item: Unprinted, state: _State) -> None:
        if type(item) is Note:
            self.notes.append((item, state[0].bounds(item.rect)))


def _only_colour(icon: Frame) -> Colour | None:
    """None if it has several, or is a bitmap."""
    paints = {g.item.fill if type(g.item) is Shape else None for g in Survey(icon).grounds}
    only = paints.pop() if len(paints) == 1 else None
    return only if isinstance(only, Colour) else None
