"""Bleed for a face whose edge has a veil: anything that is seen through, to be laid once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from make_print.model.frame import Frame, Item, Picture, Placed, Shape, Text, Unprinted
from make_print.model.paints.colour import UNDERLAY, WHITE, Colour, Gradient
from make_print.model.shapes.geometry import Matrix, Rect
from make_print.model.walk import Walk

# The face meets its bleed this far inside its edge. At the very edge, viewers round each layer to
# different pixels, and a veil would show there twice or not at all.
SEAM = 0.5
# Items by their place among the veils. A veil's own number is odd.
_Strata = dict[int, Item]


def is_veil(item: Shape | Frame) -> bool:
    if isinstance(item, Frame):
        return item.is_group or item.is_tiles
    paints = (item.fill, item.stroke and item.stroke.colour)
    return any(paint and paint.least_alpha < 1 for paint in paints)


def veiled_bleed(
    paint: Colour | Gradient,
    under: Colour,
    outer: Rect,
    real: Frame,
    sides: Sequence[tuple[Frame, Matrix]],
) -> Iterator[Item]:
    """Each side and corner is painted whole, so that where two overlap no veil is doubled.

    `paint` is the bleed's ground, and `under` the face's. `real` is what may run past the edge,
    and each side has what its matrix mirrors.
    """
    if isinstance(paint, Colour):
        paint = paint.mixed(WHITE, paint.alpha)._replace(alpha=1.0)
    base = Shape(outer.path, paint)
    yield Shape(outer.path, under._replace(role=UNDERLAY))
    yield from (base, Placed(real))
    past, seen = _Stratifying().of(real), real.rect.grown(-SEAM)
    known: dict[int, dict[int, Frame]] = {}
    for frame, (a, _, _, d, x, y) in sides:
        strata = known[id(frame)] = known.get(id(frame)) or _Stratifying().of(frame)
        across = 0.0 if a > 0 else 2 * (seen.right if x > real.width else seen.left)
        down = 0.0 if d > 0 else 2 * (seen.bottom if y > real.height else seen.top)
        mirror, items = Matrix(a, 0.0, 0.0, d, across, down), list[Item]([base])
        for number in sorted(strata.keys() | past.keys()):
            if number in strata:
                items.append(Placed(strata[number], matrix=mirror))
            # Art that runs past the edge lies on its own reflection, and under the next veil's.
            if number in past and not number % 2:
                items.append(Placed(past[number]))
        yield Placed(Frame(real.width, real.height, tuple(items), mirror.bounds(seen).path))


def is_veiled(frame: Frame) -> bool:
    """Whether it is such a bleed, or a face that `over_bleed` has readied for one."""
    first = frame.items[0] if frame.items else None
    return type(first) is Shape and type(first.fill) is Colour and first.fill.role == UNDERLAY


def over_bleed(face: Frame, bleed: Frame, has_room: bool = True, is_whole: bool = False) -> Frame:
    """The face to lay on this bleed. Without `has_room`, a neighbour's bleed may lie under it.

    With `is_whole` it is one group, or poppler leaves a hairline. Flattening wants its parts.
    """
    if not is_veiled(bleed):
        return face
    edge = face.rect.grown(-SEAM if has_room else 0.0)
    layers = (bleed.items[0], Placed(face))
    if is_whole and has_room:
        whole = Frame(face.width, face.height, layers, face.rect.path, blend="normal")
        layers = (bleed.items[0], Placed(whole))
    return Frame(face.width, face.height, layers, edge.path)


class _Stratifying(Walk[None, _Strata]):
    """Parts a frame into each veil and what is painted between them, with their clips."""

    def __init__(self) -> None:
        self._veils = 0

    def of(self, frame: Frame) -> dict[int, Frame]:
        return {n: part._replace(shared=True) for n, part in self._parts(frame).items()}

    def _parts(self, frame: Frame) -> dict[int, Frame]:
        strata: dict[int, list[Item]] = defaultdict(list)
        for found in self.items(frame, None):
            for number, item in found.items():
                strata[number].append(item)
        return {number: frame._replace(items=tuple(items)) for number, items in strata.items()}

    def _whole(self, item: Item, veils: bool) -> _Strata:
        self._veils += veils
        return {2 * self._veils - veils: item}

    def placed(self, item: Placed, _: None) -> _Strata:
        frame = item.frame
        if frame.drawing or frame.is_shadow or is_veil(frame):
            return self._whole(item, is_veil(frame))
        return {n: item._replace(frame=part) for n, part in self._parts(frame).items()}

    def shape(self, item: Shape, _: None) -> _Strata:
        return self._whole(item, is_veil(item))

    def _plain(self, item: Text | Picture | Unprinted, _: None) -> _Strata:
        return self._whole(item, False)

    text = picture = unprinted = _plain
