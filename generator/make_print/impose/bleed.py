"""Carries a face's colour and art past its edge, so that a stray cut shows no white."""

import math
from collections.abc import Sequence
from functools import partial

from make_print.impose.borders import border_of, is_cut
from make_print.impose.veils import SEAM, is_veil, veiled_bleed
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
from make_print.model.paints.colour import WHITE, Colour, Gradient
from make_print.model.shapes.geometry import IDENTITY, Matrix, Rect, around
from make_print.model.walk import Walk

# How near the edge something must come to be carried over it.
_NEAR = 0.75
# The bleed tucks this far under the face, or viewers show a hairline between them.
_TUCK = 0.2
# A picture that ends no further out than this ends at the edge.
_PAST = 0.3
# A picture with 3 mm of bleed falls this short of what is drawn for a shop's 1/8 in.
_SHORT = 1.7
# Along one axis, the scale and the shift of each copy of a picture.
_Ways = list[tuple[float, float]]


def bleed_of(face: Frame, amount: float, shape: str = "rect") -> Frame:
    """What to draw under the face. It has no text, and its origin is the face's."""
    whole, outer = face.rect, face.rect.grown(amount)
    border, near = border_of(face, shape) or border_of(face), _NEAR
    if border and not border.is_solid:
        # The ground stops half way under it.
        near, border = near + border.middle.bounds.left, None
    at_edge = partial(_AtEdge, whole, near, amount, shape, _is_a_page(face))
    face = border.over if border else face
    mirrored, past, skipped = at_edge(), None, 0
    found = mirrored.kept(face, IDENTITY)
    if mirrored.met_shadows:
        past = at_edge(is_mirrored=False).kept(face, IDENTITY)
    items: list[Item] = []
    ground, under = found[0] if found else None, WHITE
    paint: Colour | Gradient = WHITE
    if border:
        items, paint = [border.carried_to(outer.grown(1))], border.paint
    elif (
        isinstance(ground, Shape)
        and isinstance(ground.fill, Colour)
        and (ground.path == whole.path or shape != "rect")
    ):
        items, found, skipped = [Shape(outer.path, ground.fill)], found[1:], 1
        past, paint = past and past[1:], ground.fill
        # The face brings its own ground, which must not be doubled.
        under = ground.fill if ground.fill.least_alpha == 1 else WHITE
    is_plain = mirrored.met_cropped and not (border or mirrored.met_veils)
    if is_plain and (own := _own_bleed(found, whole, outer, under)):
        items += own
    elif found or past or mirrored.met_veils:
        edge = Frame(face.width, face.height, tuple(found), shared=True)
        trimmed = Frame(face.width, face.height, (Placed(edge),), whole.path)
        tuck = 2 * SEAM if mirrored.met_veils else _TUCK
        across = ((1.0, 0.0), (-1.0, tuck), (-1.0, 2 * face.width - tuck))
        down = ((1.0, 0.0), (-1.0, tuck), (-1.0, 2 * face.height - tuck))
        mirrors = [Matrix(a, 0.0, 0.0, d, x, y) for a, x in across for d, y in down][1:]
        # Art that the designer ran past the edge is real bleed, and goes on top.
        real = edge if past is None else edge._replace(items=tuple(past))
        sides = []
        for mirror in mirrors:
            if mirrored.met_tiles or mirrored.met_cropped:
                kept = at_edge(mirror=mirror).kept(face, IDENTITY)
                trimmed = trimmed._replace(items=tuple(kept[skipped:]))
            sides.append((trimmed, mirror))
        if mirrored.met_veils:
            items = list(veiled_bleed(paint, under, outer, real, sides))
        else:
            items += [*(Placed(side, matrix=mirror) for side, mirror in sides), Placed(real)]
    clip = outer.path if items[1:] or border or mirrored.met_cropped else None
    return Frame(face.width, face.height, tuple(items), clip, BLEED)


def _own_bleed(found: Sequence[Item], face: Rect, outer: Rect, ground: Colour) -> list[Item]:
    """A lone picture that fills the bleed is drawn there once, and not for each edge and corner."""
    matrix = IDENTITY
    while len(found) == 1 and type(item := found[0]) is Placed and not item.frame.is_group:
        matrix, clip, found = transform_of(item, matrix), item.frame.clip, item.frame.items
        if clip and not (clip == clip.bounds.path and _holds(matrix.bounds(clip.bounds), face)):
            return []
    if not (len(found) == 1 and type(picture := found[0]) is Picture):
        return []
    box = matrix.bounds(Rect(0.0, 0.0, picture.width, picture.height))
    if (matrix.a and matrix.b) or not (_holds(box, outer, _SHORT) and _holds(box, face)):
        return []
    alone = Frame(0.0, 0.0, (picture,))
    if _holds(box, outer, 0.0):
        return [Placed(alone, matrix=matrix)]
    # The last sliver is filled from a copy that is a little larger, which must not show
    # through any clear parts.
    area = around([box, outer])
    across, down = area.width / box.width, area.height / box.height
    shift = (area.left - box.left * across, area.top - box.top * down)
    larger = matrix.then(Matrix(across, 0.0, 0.0, down, *shift))
    paper = Shape(box.grown(-_PAST).path, ground)
    return [Placed(alone, matrix=larger), paper, Placed(alone, matrix=matrix)]


def _holds(outer: Rect, inner: Rect, slack: float = _PAST) -> bool:
    return inner.within(outer.grown(slack)) == inner


def _is_a_page(face: Frame) -> bool:
    """It may have been turned."""
    only = face.items[0] if len(face.items) == 1 else None
    return face.is_page or (type(only) is Placed and only.frame.is_page)


class _AtEdge(Walk[Matrix, Item | None]):
    """Keeps the shapes and pictures that reach a face's edge, to mirror or to lay past it."""

    def __init__(
        self,
        face: Rect,
        near: float,
        amount: float,
        shape: str,
        uncrops: bool,
        is_mirrored: bool = True,
        mirror: Matrix = IDENTITY,
    ) -> None:
        """With a `mirror`, tiles are laid so that they run on in step when seen in it, and
        if it `uncrops`, so are pictures that go on past the edge."""
        self._face, self._inner, self._amount = face, face.grown(-near), amount
        self.met_shadows = self.met_tiles = self.met_veils = self.met_cropped = False
        self._uncrops = uncrops
        self._shape, self._is_mirrored, self._mirror = shape, is_mirrored, mirror

    def kept(self, frame: Frame, matrix: Matrix) -> list[Item]:
        return [item for item in self.items(frame, matrix) if item is not None]

    def _reaches(self, rect: Rect, matrix: Matrix) -> bool:
        bounds = matrix.bounds(rect)
        return bounds.within(self._inner) != bounds

    def placed(self, item: Placed, matrix: Matrix) -> Item | None:
        child, transform = item.frame, transform_of(item, matrix)
        if child.clip and not self._reaches(child.clip.bounds, transform):
            return None
        if child.is_shadow:
            return self._shadow(item, transform)
        if child.is_tiles:
            return self._tiles(item, transform)
        if child.drawing:
            return item if child.embedded else self._uncropped(item, child.rect, transform, matrix)
        kept = tuple(self.kept(child, transform))
        self.met_veils |= bool(kept) and is_veil(child)
        return item._replace(frame=child._replace(items=kept, role=None)) if kept else None

    def _tiles(self, item: Placed, matrix: Matrix) -> Item:
        self.met_tiles = self.met_veils = True
        field, mirror = item.frame, self._mirror
        (step,) = field.items
        assert type(step) is Placed
        box, period = matrix.bounds(field.rect), matrix.bounds(step.frame.rect)
        # Whole steps, enough to clear the bleed.
        x = math.ceil(self._amount / period.width) * period.width * (mirror.a < 0)
        y = math.ceil(self._amount / period.height) * period.height * (mirror.d < 0)
        if mirror == IDENTITY or (matrix.a and matrix.b) or x > box.width or y > box.height:
            return item
        shift = Matrix(x=x if mirror.x > 2 * SEAM else -x, y=y if mirror.y > 2 * SEAM else -y)
        undone = matrix.then(shift).then(mirror.inverse).then(matrix.inverse)
        return item._replace(frame=field._replace(items=(step._replace(matrix=undone),)))

    def _shadow(self, item: Placed, matrix: Matrix) -> Item | None:
        """Twice over it would be darker, so it is mirrored only if what casts it is."""
        child = item.frame
        if not self.kept(child, matrix):
            return None
        self.met_shadows = self.met_veils = True
        box, face = matrix.bounds(child.rect), self._face
        overs = (-box.left, -box.top, box.right - face.right, box.bottom - face.bottom)
        ends_at_edge = child.width > 0 and any(-_NEAR < over < self._amount / 2 for over in overs)
        if not ends_at_edge:
            return None if self._is_mirrored else item
        # As a group it is a veil, which nothing that runs past the edge is laid over.
        return item._replace(frame=child._replace(blend="normal"))

    def shape(self, item: Shape, matrix: Matrix) -> Item | None:
        width = item.stroke.width if item.stroke else 0.0
        if not self._reaches(item.path.bounds.grown(width / 2), matrix):
            return None
        if self._shape != "rect" and not item.fill:
            # The mirror image of a line along the cut would not follow it.
            path, inset = item.path.transformed(matrix), width * matrix.scale / 2
            if is_cut(path, self._face, self._shape, inset):
                return None
        self.met_veils |= is_veil(item)
        return item

    def picture(self, item: Picture, matrix: Matrix) -> Item | None:
        rect = Rect(0.0, 0.0, item.width, item.height)
        return self._uncropped(item, rect, matrix, matrix) if self._reaches(rect, matrix) else None

    def _uncropped(self, item: Item, rect: Rect, placing: Matrix, matrix: Matrix) -> Item:
        """In the mirror it shows where it really lies, and is reflected only at its own edge."""
        if not (self._uncrops and rect.width) or (placing.a and placing.b):
            return item
        box, face, mirror = placing.bounds(rect), self._face, self._mirror
        if face.grown(_PAST).within(box) == box or not self._reaches(rect, placing):
            return item
        self.met_cropped = True

        def ways(flip: float, shift: float, start: float, end: float, last: float) -> _Ways:
            if flip > 0:
                return [(1.0, 0.0)]
            is_far = shift > 2 * SEAM
            over, edge = (end - last, end - _TUCK) if is_far else (-start, start + _TUCK)
            if over <= _PAST:
                return [(flip, shift)]
            return [(1.0, 0.0)] if over >= self._amount else [(-1.0, 2 * edge), (1.0, 0.0)]

        across = ways(mirror.a, mirror.x, box.left, box.right, face.right)
        down = ways(mirror.d, mirror.y, box.top, box.bottom, face.bottom)
        seen = [Matrix(a, 0.0, 0.0, d, x, y) for a, x in across for d, y in down]
        if seen == [mirror]:
            return item
        alone, undone = Frame(0.0, 0.0, (item,)), mirror.inverse.then(matrix.inverse)
        copies = (Placed(alone, matrix=matrix.then(each).then(undone)) for each in seen)
        return Placed(Frame(0.0, 0.0, tuple(copies)))

    def text(self, item: Text, matrix: Matrix) -> None:
        """Mirrored letters would show at a stray cut."""

    def unprinted(self, item: Unprinted, matrix: Matrix) -> None:
        """A link or field belongs to the face alone."""
