"""Carries a face's colour and art past its edge, so that a stray cut shows no white."""

from make_print.model.colour import Colour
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
from make_print.model.geometry import IDENTITY, Matrix, Rect
from make_print.model.walk import Walk

# How near the edge something must come to be carried over it.
_NEAR = 0.75
# The bleed tucks this far under the face, or viewers show a hairline between them.
_TUCK = 0.2


def bleed_of(face: Frame, amount: float, shaped: bool = False) -> Frame:
    """What to draw under the face. It has no text, and its origin is the face's."""
    whole, outer = face.rect, face.rect.grown(amount)
    found = _AtEdge(whole.grown(-_NEAR)).kept(face, IDENTITY)
    items: list[Item] = []
    ground = found[0] if found else None
    if (
        isinstance(ground, Shape)
        and isinstance(ground.fill, Colour)
        and (ground.path == whole.path or shaped)
    ):
        items, found = [Shape(outer.path, ground.fill)], found[1:]
    if found:
        edge = Frame(face.width, face.height, tuple(found), shared=True)
        trimmed = Frame(face.width, face.height, (Placed(edge),), whole.path)
        across = ((1.0, 0.0), (-1.0, _TUCK), (-1.0, 2 * face.width - _TUCK))
        down = ((1.0, 0.0), (-1.0, _TUCK), (-1.0, 2 * face.height - _TUCK))
        mirrors = [Matrix(a, 0.0, 0.0, d, x, y) for a, x in across for d, y in down][1:]
        # Art that the designer ran past the edge is real bleed, and goes on top.
        items += [*(Placed(trimmed, matrix=mirror) for mirror in mirrors), Placed(edge)]
    return Frame(face.width, face.height, tuple(items), outer.path if found else None, BLEED)


class _AtEdge(Walk[Matrix, Item | None]):
    """Keeps the shapes and pictures that reach outside a rectangle."""

    def __init__(self, inner: Rect) -> None:
        self._inner = inner

    def kept(self, frame: Frame, matrix: Matrix) -> list[Item]:
        return [item for item in self.items(frame, matrix) if item is not None]

    def _reaches(self, rect: Rect, matrix: Matrix) -> bool:
        bounds = matrix.bounds(rect)
        return bounds.within(self._inner) != bounds

    def placed(self, item: Placed, matrix: Matrix) -> Item | None:
        child, transform = item.frame, transform_of(item, matrix)
        if child.clip and not self._reaches(child.clip.bounds, transform):
            return None
        if child.drawing:
            return item
        kept = tuple(self.kept(child, transform))
        return item._replace(frame=child._replace(items=kept, role=None)) if kept else None

    def shape(self, item: Shape, matrix: Matrix) -> Item | None:
        width = item.stroke.width if item.stroke else 0.0
        return item if self._reaches(item.path.bounds.grown(width / 2), matrix) else None

    def picture(self, item: Picture, matrix: Matrix) -> Item | None:
        return item if self._reaches(Rect(0.0, 0.0, item.width, item.height), matrix) else None

    def text(self, item: Text, matrix: Matrix) -> None:
        """Mirrored letters would show at a stray cut."""

    def unprinted(self, item: Unprinted, matrix: Matrix) -> None:
        """A link or field belongs to the face alone."""
