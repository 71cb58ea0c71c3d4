"""Makes an emoji or an icon into a pictogram that a placeholder can paint in its own colours."""

import math
from functools import lru_cache
from typing import NamedTuple

from make_print.model.frame import Frame, Picture, Placed, Shape, transform_of
from make_print.model.paints.colour import Colour
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path
from make_print.model.walk import Walk, find_all
from make_print.resources.fonts.choice import shaped_buffer
from make_print.resources.fonts.library import emoji_font
from make_print.resources.fonts.open_fonts import open_font

# A smaller bitmap would be a blur at the size of a card's picture.
_FEWEST_PIXELS = 200
_MOST_SHAPES = 500
# Below this lie the characters that are emoji only as keycaps, and the copyright signs.
_FIRST_EMOJI = "\u2190"


class Pictogram(NamedTuple):
    """It is centred on the origin, and reaches about 100 from it."""

    # Outlines to be painted in any one colour.
    shapes: tuple[Shape, ...] = ()
    # They are the lines of a drawing, which would be a negative if they were light on dark.
    is_line_work: bool = False
    # In place of shapes, a picture that has colours of its own.
    picture: Placed | None = None


@lru_cache(maxsize=1024)
def from_emoji(text: str) -> Pictogram | None:
    """The first emoji of a text that starts with one."""
    if text < _FIRST_EMOJI:
        return None
    font = open_font(emoji_font())
    buffer = shaped_buffer(font, text[:16], {})
    glyph = buffer.glyph_infos[0].codepoint if len(buffer) else 0
    outline = font.outline(glyph).transformed(Matrix(d=-1.0))
    return Pictogram(_centred([Shape(outline)]), True) if glyph and outline.steps else None


def from_icon(frame: Frame) -> Pictogram | None:
    """None if it would not do at a large size."""
    if frame.former:
        # Stored games have had a stock pictogram in its place.
        return None
    if not frame.drawing:
        images = [picture.image for picture, _ in find_all(frame, Picture)]
        if any(image.svg or max(image.width, image.height) < _FEWEST_PIXELS for image in images):
            return None
    elif shapes := one_colour_shapes(frame):
        return Pictogram(_centred(shapes))
    scale = 150 / max(frame.width, frame.height)
    x, y = -frame.width * scale / 2, -frame.height * scale / 2
    return Pictogram(picture=Placed(frame, x, y, Matrix(scale, 0.0, 0.0, scale)))


def one_colour_shapes(frame: Frame, drops_ground: bool = True) -> list[Shape]:
    """Its shapes, if they have one colour once any ground is taken away. The icons from
    game-icons.net are white on a black square."""
    flat = _Flattening()
    flat.items(frame, IDENTITY)
    shapes = flat.shapes if flat.is_whole else []
    inside = frame.rect.grown(-0.02 * frame.width)
    figures = [
        shape
        for shape in shapes
        if len(shape.path.steps) > 10 or shape.path.bounds.within(inside) != inside
    ]
    figures = figures if figures and drops_ground else shapes
    paints = set[object]().union(*map(_paints, figures))
    return figures if len(paints) == 1 and isinstance(paints.pop(), Colour) else []


class _Flattening(Walk[Matrix, None]):
    """Collects a drawing's shapes, unless it is clipped or too intricate."""

    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self.is_whole, self._seen = True, 0

    def placed(self, item: Placed, matrix: Matrix) -> None:
        self._seen += len(item.frame.items)
        self.is_whole &= not (item.frame.clip or item.frame.mask) and self._seen <= _MOST_SHAPES
        if self.is_whole:
            self.items(item.frame, transform_of(item, matrix))

    def shape(self, item: Shape, matrix: Matrix) -> None:
        if _paints(item):
            self.shapes.append(_transformed(item, matrix))

    def _other(self, item: object, matrix: Matrix) -> None:
        self.is_whole = False

    text = picture = unprinted = _other


def _paints(shape: Shape) -> set[object]:
    paints = (shape.fill, shape.stroke and shape.stroke.colour)
    return {paint for paint in paints if paint and (not isinstance(paint, Colour) or paint.alpha)}


def _transformed(shape: Shape, matrix: Matrix) -> Shape:
    pen, scale = shape.stroke, matrix.scale
    if pen:
        pen = pen._replace(width=pen.width * scale, dash=tuple(each * scale for each in pen.dash))
    return shape._replace(path=shape.path.transformed(matrix), stroke=pen)


def _centred(shapes: list[Shape]) -> tuple[Shape, ...]:
    """Scaled to fit a circle, so that a round one is not dwarfed by a square one."""
    points = [point for shape in shapes for point in points_on(shape.path)]
    box = Path("", tuple(value for point in points for value in point)).bounds
    x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
    pen = max(shape.stroke.width / 2 if shape.stroke else 0.0 for shape in shapes)
    reach = max(math.hypot(across - x, down - y) for across, down in points) + pen
    scale = 100 / max(reach, 0.56 * box.width, 0.56 * box.height, 1e-6)
    matrix = Matrix(scale, 0.0, 0.0, scale, -x * scale, -y * scale)
    return tuple(_transformed(shape, matrix) for shape in shapes)


def points_on(path: Path) -> list[tuple[float, float]]:
    """The end of each step and the middle of each curve. Handles may lie far outside."""
    pairs, at = list(zip(path.points[::2], path.points[1::2], strict=True)), 0
    points = []
    for step in path.steps.replace("Z", ""):
        if step == "C":
            x, y = (
                (a + 3 * b + 3 * c + d) / 8
                for a, b, c, d in zip(*pairs[at - 1 : at + 3], strict=True)
            )
            points.append((x, y))
            at += 2
        points.append(pairs[at])
        at += 1
    return points
