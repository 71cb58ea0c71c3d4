"""Squares the round corners of whatever fills a face, so that its bleed has no gaps."""

import re
from dataclasses import replace

from make_print.impose.borders import border_of
from make_print.model.frame import (
    BLEED,
    Frame,
    Item,
    Picture,
    Placed,
    Shape,
    Text,
    Unprinted,
    transform_of,
)
from make_print.model.paints.colour import Colour
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, joined, rounded
from make_print.model.walk import Walk

# How far a picture may fall short of the face's edge, and run past it.
_SHORT, _PAST = 0.75, 3.0
# The greatest radius, as a share of the short side: of a card's corner, and of a round token.
_CARD, _TOKEN = 0.15, 0.5
# The filling tucks this far under a drawing, or viewers show a hairline between them.
_TUCK = 0.5
_STEPS = 4
_ROUNDED = re.compile("MC?(?:LC?){3}Z")
# A ground with no channel darker than this is as good as bare paper.
_PALE = 0.8


def with_square_corners(face: Frame, shaped: bool = False) -> Frame:
    """A bitmap is only marked, and render fills it in. A drawing gets a layer beneath it."""
    border = border_of(face)
    if border and border.is_solid and border.line.path.steps == face.rect.path.steps:
        return border.face()
    return _Squaring(face.rect, _TOKEN if shaped else _CARD).frame(face, IDENTITY)


def _fills(bounds: Rect, face: Rect) -> bool:
    inner, outer = face.grown(-_SHORT), face.grown(_PAST)
    return bounds.within(inner) == inner and bounds.within(outer) == bounds


def _greatest_radius(path: Path) -> float:
    """Of the corners of a rectangle, if those that are not square are round. Otherwise 0."""
    if not _ROUNDED.fullmatch(path.steps):
        return 0.0
    bounds, radii, at = path.bounds, [0.0], 0
    for step in path.steps[:-1]:
        if step == "C":
            x, y, across, down, _, _, end, _ = path.points[at - 2 : at + 6]
            # A scooped corner sets off inward.
            if not (down == y and y in bounds[1::2]) and not (across == x and x in bounds[::2]):
                return 0.0
            radii.append(abs(end - x))
        at += 6 if step == "C" else 2
    return max(radii)


class _Squaring(Walk[Matrix, Item]):
    def __init__(self, face: Rect, largest: float) -> None:
        self._face, self._largest = face, largest
        # Once a square ground shows in the corners, a round box over it is a part of the design.
        self._has_ground = False

    def frame(self, frame: Frame, matrix: Matrix) -> Frame:
        """The very same frame if nothing in it changes, since frames are shared by identity."""
        if frame.clip and self._is_round(frame.clip, 0.0, matrix):
            items = tuple(self.items(frame, matrix))
            self._has_ground = False
            return frame._replace(items=items, clip=self._squared(frame.clip, matrix))
        items = tuple(self.items(frame, matrix))
        is_same = all(new is old for new, old in zip(items, frame.items, strict=True))
        return frame if is_same else frame._replace(items=items)

    def placed(self, item: Placed, outer: Matrix) -> Item:
        child, matrix = item.frame, transform_of(item, outer)
        bounds, inner = matrix.bounds(child.rect), self._face.grown(-_SHORT)
        if bounds.within(inner) != inner or child.embedded:
            return item
        if child.is_tiles:
            return item
        if child.is_shadow:
            child = self._shadow(child, matrix)
        elif not child.drawing:
            child = self.frame(child, matrix)
        elif _fills(bounds, self._face):
            child = _on_filled_corners(child, matrix.scale, self._largest)
        return item if child is item.frame else item._replace(frame=child)

    def _shadow(self, shadow: Frame, matrix: Matrix) -> Frame:
        """An inner one goes on into the corners. None is a picture that could fill the face."""

        def squared(item: Item) -> Item:
            if type(item) is not Placed or not (clip := item.frame.clip):
                return item
            clip = self._squared(clip, matrix) if self._is_round(clip, 0.0, matrix) else clip
            return item._replace(frame=item.frame._replace(clip=clip))

        return shadow._replace(items=tuple(map(squared, shadow.items)))

    def picture(self, item: Picture, matrix: Matrix) -> Item:
        if not _fills(matrix.bounds(Rect(0.0, 0.0, item.width, item.height)), self._face):
            return item
        self._has_ground = True
        return item._replace(image=replace(item.image, fill_corners=self._largest))

    def shape(self, item: Shape, matrix: Matrix) -> Item:
        path, fill, pen, _ = item
        if fill and self._is_round(path, 0.0, matrix):
            under = Shape(self._squared(path, matrix), fill)
            if not pen:
                return under
        elif (
            pen
            and not pen.dash
            # The corners of a hairline are filled by its ground.
            and pen.width * matrix.scale > 2 * _SHORT
            and self._is_round(path, pen.width / 2, matrix)
        ):
            outside = joined((self._squared(path, matrix), path))
            under = Shape(outside, pen.colour, even_odd=True)
        else:
            if fill and not self._has_ground and path.steps == self._face.path.steps:
                is_pale = isinstance(fill, Colour) and min(fill[:3]) > _PALE
                self._has_ground = not is_pale and _fills(matrix.bounds(path.bounds), self._face)
            return item
        return Placed(Frame(self._face.width, self._face.height, (under, item)))

    def _is_round(self, path: Path, reach: float, matrix: Matrix) -> bool:
        """Whether it is the face's edge, with a card's round corners and nothing behind them."""
        if self._has_ground or not (radius := _greatest_radius(path)):
            return False
        is_small = (radius + reach) * matrix.scale <= min(self._face[2:]) * _CARD
        return is_small and _fills(matrix.bounds(path.bounds.grown(reach)), self._face)

    def _squared(self, path: Path, matrix: Matrix) -> Path:
        """The rectangle round it, grown to reach the face's edge."""
        placed, face = matrix.bounds(path.bounds), self._face
        gap = max(placed.left, placed.top, face.right - placed.right, face.bottom - placed.bottom)
        return path.bounds.grown(max(gap, 0.0) / matrix.scale).path

    def _unchanged(self, item: Text | Unprinted, matrix: Matrix) -> Item:
        return item

    text = unprinted = _unchanged


def _on_filled_corners(drawing: Frame, scale: float, largest: float) -> Frame:
    """Beneath its corners goes the drawing itself, enlarged until it covers them."""
    width, height = drawing.width, drawing.height
    radius = _CornerRadius(drawing.rect, _SHORT / scale).greatest(drawing, IDENTITY)
    short, tuck = min(width, height), _TUCK / scale
    if not 0 < radius <= short * largest * 1.01 or short < 20 * tuck:
        return drawing
    layers = []
    # In steps, so that only the very edge of each layer shows, even if the border is thin.
    for step in range(_STEPS, 0, -1):
        shift = (radius * 0.3 + 2 * tuck) * step / _STEPS
        across, down = width / (width - 2 * shift), height / (height - 2 * shift)
        larger = Matrix(across, 0.0, 0.0, down, -shift * across, -shift * down)
        layers.append(Placed(drawing, matrix=larger))
    # Wound the other way, the inner outline is a hole in the outer.
    mirrored = Matrix(-1.0, 0.0, 0.0, 1.0, width)
    hole = rounded(drawing.rect.grown(-tuck), radius, radius).transformed(mirrored)
    corners = joined((drawing.rect.path, hole))
    under = Frame(width, height, tuple(layers), corners, BLEED)
    return Frame(width, height, (Placed(under), Placed(drawing)), drawing=True)


class _CornerRadius(Walk[Matrix, float]):
    """Finds the outlines and clips that run round a whole drawing and turn at its corners."""

    def __init__(self, edge: Rect, slack: float) -> None:
        self._edge, self._slack = edge, slack

    def greatest(self, frame: Frame, matrix: Matrix) -> float:
        clip = self._radius(frame.clip, 0.0, matrix) if frame.clip else 0.0
        return max([clip, *self.items(frame, matrix)])

    def _radius(self, path: Path, pen: float, matrix: Matrix) -> float:
        if "C" not in path.steps or len(path.steps) > 24:
            return 0.0
        path, reach = path.transformed(matrix), pen * matrix.scale / 2
        bounds = path.bounds
        gaps = (abs(a - b) for a, b in zip(bounds.grown(reach), self._edge, strict=True))
        if max(gaps) > self._slack:
            return 0.0
        ends, at = [], 0
        for step in path.steps.replace("Z", ""):
            at += 6 if step == "C" else 2
            ends.append(path.points[at - 2 : at])
        start = min((x for x, y in ends if y < bounds.top + self._slack / 8), default=bounds.left)
        return start - bounds.left + reach if start > bounds.left else 0.0

    def placed(self, item: Placed, matrix: Matrix) -> float:
        return self.greatest(item.frame, transform_of(item, matrix))

    def shape(self, item: Shape, matrix: Matrix) -> float:
        return self._radius(item.path, item.stroke.width if item.stroke else 0.0, matrix)

    def _none(self, item: Text | Picture | Unprinted, matrix: Matrix) -> float:
        return 0.0

    text = picture = unprinted = _none
