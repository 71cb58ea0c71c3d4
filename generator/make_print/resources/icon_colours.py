"""Tells whether a drawing is an icon of one colour, and paints it in another."""

from collections.abc import Callable
from typing import NamedTuple

from make_print.model.frame import Frame, Item, Placed, Shape, transform_of
from make_print.model.paints.colour import BLACK, WHITE, Colour
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect
from make_print.model.walk import Walk

# The text colour to draw a file with, to see whether any of it is `currentColor` already.
PROBE = Colour(0.25, 0.5, 0.75, role="(text)")
# How far apart two colours may be and count as one, in any of red, green and blue.
_ALIKE = 0.04
# A ground reaches this near to each edge, as a share of the side, and a disc fills this much.
_MARGIN, _DISC = 0.04, 0.72
# Above this luminance, a white figure would be lost on its disc.
_LIGHT = 0.4


class Stencil(NamedTuple):
    """A drawing that can be painted in any colour."""

    frame: Frame
    # The square behind the figure, which is left out.
    ground: Shape | None = None
    # It is a black disc, on which what is white must stay distinct.
    is_disc: bool = False

    def painted(self, colour: Colour) -> Frame:
        def repaint(old: Colour) -> Colour:
            if self.is_disc and is_white(old):
                return (BLACK if colour.luminance > _LIGHT else WHITE)._replace(alpha=old.alpha)
            return colour._replace(alpha=colour.alpha * old.alpha)

        return _Repainting(repaint, self.ground).of(self.frame)


def is_white(colour: Colour) -> bool:
    return min(colour[:3]) > 0.92


def is_black(colour: Colour) -> bool:
    return max(colour[:3]) < 0.22


def stencil_of(drawing: Frame) -> Stencil | None:
    """None if it has several colours, or takes those of the text or the theme already."""
    seen = _VisibleShapes()
    seen.items(drawing, IDENTITY)
    paints = [paint for shape, _ in seen.shapes for paint in _paints(shape)]
    colours = [paint for paint in paints if isinstance(paint, Colour) and not paint.role]
    if not seen.has_only_shapes or not colours or len(colours) < len(paints):
        return None
    first, (ground, matrix) = colours[0], seen.shapes[0]
    if all(abs(a - b) < _ALIKE for c in {*colours} for a, b in zip(c[:3], first[:3], strict=True)):
        return Stencil(drawing)
    if not ground.fill or not all(is_black(each) or is_white(each) for each in colours):
        return None
    share, figure = _share_of(drawing.rect, ground.path.transformed(matrix)), colours[1:]
    is_opposite = is_white if is_black(first) else is_black
    figure = figure[1:] if len(_paints(ground)) > 1 else figure
    if share > 0.99 and _is_straight(ground.path) and figure and all(map(is_opposite, figure)):
        return Stencil(drawing, ground)
    return Stencil(drawing, is_disc=True) if share > _DISC and is_black(first) else None


def _is_straight(path: Path) -> bool:
    return "C" not in path.steps


def _share_of(view: Rect, path: Path) -> float:
    """How much of its bounds it fills; 0 unless it is one outline that reaches every edge."""
    box, inner = path.bounds, view.grown(-_MARGIN * min(view.width, view.height))
    if path.steps.count("M") > 1 or box.within(inner) != inner:
        return 0.0
    xs, ys = path.points[::2], path.points[1::2]
    area = sum(xs[n - 1] * ys[n] - xs[n] * ys[n - 1] for n in range(len(xs))) / 2
    return abs(area) / (box.width * box.height)


def _paints(shape: Shape) -> list[object]:
    """Icon sets pad their drawings with shapes that cannot be seen."""
    paints = (shape.fill, shape.stroke and shape.stroke.colour)
    return [paint for paint in paints if paint and (not isinstance(paint, Colour) or paint.alpha)]


class _VisibleShapes(Walk[Matrix, None]):
    def __init__(self) -> None:
        self.shapes: list[tuple[Shape, Matrix]] = []
        self.has_only_shapes = True

    def placed(self, item: Placed, matrix: Matrix) -> None:
        if item.frame.opacity:
            self.items(item.frame, transform_of(item, matrix))

    def shape(self, item: Shape, matrix: Matrix) -> None:
        if _paints(item):
            self.shapes.append((item, matrix))

    def _other(self, item: object, matrix: Matrix) -> None:
        self.has_only_shapes = False

    text = picture = unprinted = _other


class _Repainting(Walk[None, Item | None]):
    def __init__(self, repaint: Callable[[Colour], Colour], ground: Shape | None) -> None:
        self._repaint, self._ground = repaint, ground

    def of(self, frame: Frame) -> Frame:
        return frame._replace(items=tuple(filter(None, self.items(frame, None))))

    def placed(self, item: Placed, _: None) -> Item | None:
        return item._replace(frame=self.of(item.frame)) if item.frame.opacity else None

    def shape(self, item: Shape, _: None) -> Item | None:
        fill = self._paint(item.fill)
        colour = self._paint(item.stroke and item.stroke.colour)
        pen = item.stroke._replace(colour=colour) if item.stroke and colour else None
        is_kept = (fill or pen) and item is not self._ground
        return item._replace(fill=fill, stroke=pen) if is_kept else None

    def _paint(self, old: object) -> Colour | None:
        return self._repaint(old) if isinstance(old, Colour) and old.alpha else None

    def _other(self, item: Item, _: None) -> Item:
        return item

    text = picture = unprinted = _other
