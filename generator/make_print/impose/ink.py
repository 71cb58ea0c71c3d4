"""The grey and low-ink editions. They change colours only, never where anything lies."""

import math
from collections.abc import Container, Hashable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from make_print.impose.borders import has_four_sides
from make_print.impose.pale_edges import OFF_WHITE, edge_in, is_line, on_a_ground
from make_print.impose.veils import is_veiled
from make_print.model.frame import (
    BLEED,
    Frame,
    Item,
    Picture,
    Placed,
    Predrawn,
    Shape,
    Text,
    Unprinted,
    cut_of,
    transform_of,
)
from make_print.model.length import MM
from make_print.model.paints.colour import (
    BACKING,
    BLACK,
    BLENDED_ON,
    HIGHLIGHT,
    LINE_WORK,
    SCANNED,
    UNDERLAY,
    WHITE,
    Colour,
    Gradient,
    Stroke,
)
from make_print.model.paints.recolouring import recoloured, recoloured_shape
from make_print.model.shapes.geometry import IDENTITY, Path, Rect
from make_print.model.walk import Walk

INKS = ("full", "low", "grey")
# With low ink, a fill stays solid if it is no thicker than this, or no larger each way.
_THIN, _SMALL = 1.2 * MM, 4.5 * MM
# A drawing in one colour, such as an icon, stays solid up to this size.
_ICON = 14 * MM
_OUTLINE, _HEAVIEST_LINE, _ART_LINE = 0.6, 1.2, 0.28
# The luminance above which a colour is a tint of the paper, and the most that text may have.
_PALE, _LIGHTEST_TEXT = 0.7, 0.12
# A line that is finer than this only closes the seams between areas.
_SEAM = 0.1
_MOST_SHARED = 2000
_LINE_GREY = Colour(0.6, 0.6, 0.6)
# The edge of a pale box, and how dark a fill is left if it keeps a wash.
_FAINT, _FAINT_LINE, _WASH = Colour(0.7, 0.7, 0.7), 0.4, 0.14


class _Inking(NamedTuple):
    """What decides how the items of one frame are inked."""

    scale: float
    # "art" or "icon" in a drawing, and "hollow" under something else.
    style: str
    # The trim, if the frame lies on it.
    edge: Rect | None
    # The ids of the items that have something on top of them.
    under: Container[int] = ()
    # Whether the frame lies on something other than bare paper, and the ids of items that do.
    is_on_colour: bool = False
    on_colour: Container[int] = ()
    has_line: bool = False

    def style_of(self, item: Item) -> str:
        return "hollow" if id(item) in self.under else self.style

    def lies_on_colour(self, item: Item) -> bool:
        return self.is_on_colour or id(item) in self.on_colour


class Inker(Walk[_Inking, Item]):
    """Recolours frames for one edition."""

    def __init__(self, ink: str) -> None:
        self._ink, self._is_low = ink, ink == "low"
        # A shared frame must give one shared result. The original is kept so that its id is too.
        self._shared: dict[Hashable, tuple[Frame, Frame]] = {}

    def page(self, frame: Frame) -> Frame:
        """A whole page or card."""
        return frame if self._ink == "full" else self._frame(frame, _Inking(1.0, "", frame.rect))

    def _frame(self, frame: Frame, inking: _Inking) -> Frame:
        if not frame.shared:
            return self._recoloured(frame, inking)
        step = round(3 * math.log2(max(inking.scale, 1e-6))) if self._is_low else 0
        key = (id(frame), step, inking.style, self._is_low and (inking.edge, inking.is_on_colour))
        if key not in self._shared:
            result = self._recoloured(frame, inking._replace(scale=2 ** (step / 3)))
            if len(self._shared) >= _MOST_SHARED:
                self._shared.clear()
            self._shared[key] = (frame, result)
        return self._shared[key][1]

    def _recoloured(self, frame: Frame, inking: _Inking) -> Frame:
        (scale, style, edge), is_low = inking[:3], self._is_low
        if is_low and frame.role is BLEED:
            return Frame(frame.width, frame.height)
        if is_low and frame.role and frame.role.kind == "shadow":
            pen = Stroke(_FAINT, 2 * _FAINT_LINE / scale)
            path = edge_in(frame)
            lines = (Shape(path, None, pen),) if path and not _fills(path, edge, scale) else ()
            return Frame(frame.width, frame.height, lines)
        if is_low and frame.drawing and not frame.embedded and style in ("", "hollow"):
            is_small = max(frame.width, frame.height) * scale <= _ICON
            style = "icon" if is_small and not style and len(_Paints().of(frame)) == 1 else "art"
        edge = frame.rect if frame.clip == frame.rect.path else edge
        inking = _Inking(scale, style, edge, (), inking.is_on_colour)
        if is_low and not style:
            under = _with_something_on_top(frame.items)
            inking = inking._replace(
                under=under, on_colour=on_a_ground(frame), has_line=any(map(is_line, frame.items))
            )
        items = self.items(frame, inking)
        if is_low and frame.embedded:
            items.append(Shape(cut_of(frame), None, Stroke(_LINE_GREY, _OUTLINE / scale)))
        if is_low and frame.clip and is_veiled(frame):
            # There is no bleed for it to meet.
            frame = frame._replace(clip=frame.rect.path)
        if is_low and frame.blend in ("screen", "overlay"):
            # What was light on dark is now dark on light, and would vanish.
            frame = frame._replace(blend="multiply")
        return frame._replace(items=tuple(items))

    def placed(self, item: Placed, inking: _Inking) -> Item:
        edge = inking.edge if (item.x, item.y, item.matrix) == (0, 0, None) else None
        scale = inking.scale * (item.matrix or IDENTITY).scale
        inner = _Inking(scale, inking.style_of(item), edge, (), inking.lies_on_colour(item))
        return item._replace(frame=self._frame(item.frame, inner))

    def text(self, item: Text, inking: _Inking) -> Item:
        if not self._is_low:
            return item._replace(colour=recoloured(item.colour, _grey))
        return item._replace(colour=_readable(_in_one_colour(item.colour)))

    def shape(self, item: Shape, inking: _Inking) -> Item:
        if self._is_low:
            return _low(item, inking)
        return recoloured_shape(item, _grey)

    def picture(self, item: Picture, inking: _Inking) -> Item:
        return item._replace(image=replace(item.image, ink=self._ink))

    def unprinted(self, item: Unprinted, inking: _Inking) -> Item:
        return item

    def predrawn(self, item: Predrawn, inking: _Inking) -> Item:
        """It was inked before it was drawn."""
        return item


def _with_something_on_top(items: Sequence[Item]) -> set[int]:
    return {id(item) for n, item in enumerate(items, 1) if _is_under(item, items[n : n + 4])}


def _is_under(item: Item, later: Sequence[Item]) -> bool:
    """Whether it is small enough to stay solid, and has something on top that would be lost."""
    box = None
    if isinstance(item, Placed):
        box = transform_of(item, IDENTITY).bounds(item.frame.rect)
    elif isinstance(item, Shape):
        box = item.path.bounds
    if box is None or max(box.width, box.height) > _ICON:
        return False
    x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
    above = (
        transform_of(each, IDENTITY).bounds(each.frame.rect)
        for each in later
        if isinstance(each, Placed) and not each.frame.is_shadow
    )
    return any(rect.left < x < rect.right and rect.top < y < rect.bottom for rect in above)


class _Paints(Walk[set[object], None]):
    """Collects the colours and gradients of a drawing's shapes."""

    def of(self, frame: Frame) -> set[object]:
        paints: set[object] = set()
        self.items(frame, paints)
        return paints - {None}

    def placed(self, item: Placed, paints: set[object]) -> None:
        self.items(item.frame, paints)

    def shape(self, item: Shape, paints: set[object]) -> None:
        for paint in (item.fill, item.stroke and item.stroke.colour):
            # Each part of an icon has its own view of the gradient that runs across it.
            paints.add(paint._replace(gradient=None) if isinstance(paint, Colour) else paint)

    def _unpainted(self, item: Item, paints: set[object]) -> None:
        """Only shapes say whether a drawing is an icon."""

    text = picture = unprinted = _unpainted


@lru_cache(maxsize=4096)
def _grey(colour: Colour) -> Colour:
    """Of the same luminance, so that every contrast is kept."""
    light = colour.luminance
    value = round(12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055, 4)
    return colour._replace(red=value, green=value, blue=value)


def _in_one_colour(paint: Colour | Gradient) -> Colour:
    """A gradient's darkest colour that shows."""
    gradient = paint if isinstance(paint, Gradient) else paint.gradient
    if not gradient:
        assert isinstance(paint, Colour)
        return paint
    colours = [colour for _, colour in gradient.stops]
    most = max([colour.alpha for colour in colours])
    darkest = min((c for c in colours if c.alpha >= most / 2), key=lambda c: c.luminance)
    return darkest._replace(role=paint.role) if isinstance(paint, Colour) else darkest


@lru_cache(maxsize=4096)
def _readable(colour: Colour, lightest: float = _LIGHTEST_TEXT) -> Colour:
    """Dark enough for white paper. What was nearly white had a dark ground, and takes its place."""
    if colour.luminance > _PALE and max(colour[:3]) - min(colour[:3]) < 0.35:
        return Colour(0.13, 0.13, 0.13, colour.alpha)
    while colour.luminance > lightest:
        colour = colour.mixed(BLACK, 0.92)
    return colour


def _fills(path: Path, edge: Rect | None, scale: float) -> bool:
    return edge is not None and path.bounds.grown(1 / scale).within(edge) == edge


def _low(shape: Shape, inking: _Inking) -> Shape:
    fill, pen = shape.fill, shape.stroke
    scale, style, edge = inking.scale, inking.style_of(shape), inking.edge
    if pen and pen.colour.gradient:
        pen = pen._replace(colour=_in_one_colour(pen.colour))
    if isinstance(fill, Gradient) and fill.least_alpha < 1 and style != "icon":
        # A fade has no edge to outline. In white, it still clears the art from behind its text.
        white_fade = fill.recoloured(lambda colour: WHITE._replace(alpha=colour.alpha))
        line = _low(shape._replace(fill=None), inking._replace(style=style)).stroke if pen else None
        return shape._replace(fill=white_fade, stroke=line)
    fill = fill and _in_one_colour(fill)
    if BACKING in (fill and fill.role, pen and pen.colour.role):
        return Shape(Path("", ()))
    if fill and fill.role == SCANNED:
        return shape._replace(fill=WHITE if fill.luminance > 0.3 else BLACK)
    if fill and fill.role == HIGHLIGHT and fill.luminance > _PALE:
        return shape
    if style == "icon":
        return shape._replace(
            fill=fill and _readable(fill), stroke=pen and pen._replace(colour=_readable(pen.colour))
        )
    box = shape.path.bounds
    short, long = sorted((box.width * scale, box.height * scale))
    is_ground = _fills(shape.path, edge, scale)
    # Whatever lay under it must still be hidden.
    white = fill and WHITE._replace(alpha=fill.alpha)
    if fill and fill.role == LINE_WORK:
        if edge is None:
            return shape._replace(fill=_art_colour(fill))
        # A pattern over a whole ground is only traced, and faintly.
        faint = _art_colour(fill).mixed(WHITE, 0.45)
        return shape._replace(fill=None, stroke=Stroke(faint, _ART_LINE / scale, join=1))
    if style == "art":
        colour = pen.colour if pen else fill
        # Any other shape that reaches every side is the drawing itself.
        is_ground = is_ground and len(shape.path.steps) < 12 and has_four_sides(shape.path)
        if colour is None or is_ground or (not pen and long < 0.5 * MM):
            return shape._replace(fill=white, stroke=None)
        line = Stroke(
            _art_colour(colour), min(pen.width if pen else math.inf, _ART_LINE / scale), join=1
        )
        return shape._replace(
            fill=white, stroke=line._replace(dash=pen.dash, cap=pen.cap) if pen else line
        )
    if pen and fill and fill == pen.colour and pen.width < _SEAM:
        # A cell of a map, whose colour may be all that it has to say.
        white = fill.mixed(WHITE, min(_WASH / max(1 - fill.lightness, 0.01), 1.0))
    if pen:
        colour = _LINE_GREY if pen.colour.luminance > _PALE else _readable(pen.colour, 0.45)
        pen = pen._replace(colour=colour, width=min(pen.width, _HEAVIEST_LINE / scale))
    if fill is None or is_ground:
        return shape._replace(fill=white, stroke=pen)
    if fill.luminance > _PALE:
        is_seen = fill.alpha > 0.1 and (fill.luminance < OFF_WHITE or inking.lies_on_colour(shape))
        if pen or not is_seen or fill.role in (UNDERLAY, BLENDED_ON):
            return shape._replace(fill=white, stroke=pen)
        if short <= _THIN:
            # A rule, or a line under or through light letters.
            return shape._replace(fill=_LINE_GREY)
        pen = None if inking.has_line else Stroke(_FAINT, _FAINT_LINE / scale)
        return shape._replace(fill=white, stroke=pen)
    if short <= _THIN or (long <= _SMALL and style != "hollow"):
        return shape._replace(fill=fill, stroke=pen)
    return shape._replace(fill=white, stroke=pen or Stroke(_readable(fill, 0.3), _OUTLINE / scale))


def _art_colour(colour: Colour) -> Colour:
    return _readable(colour, 0.2).mixed(WHITE, 0.72)._replace(alpha=1.0)
