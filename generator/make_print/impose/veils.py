"""Bleed for a face whose edge has a veil: a fade, a mask or a blend, to be laid just once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from make_print.model.colour import Colour
from make_print.model.frame import Frame, Item, Picture, Placed, Shape, Text, Unprinted
from make_print.model.geometry import Matrix, Path, all_but
from make_print.model.walk import Walk

# Items by their place among the veils. A veil's own number is odd.
_Strata = dict[int, Item]


def is_veil(item: Shape | Frame) -> bool:
    if isinstance(item, Frame):
        return item.mask is not None or item.blend != ""
    paints = (item.fill, item.stroke and item.stroke.colour)
    gradients = (paint.gradient if isinstance(paint, Colour) else paint for paint in paints)
    return any(gradient and gradient.least_alpha < 1 for gradient in gradients)


def veiled_bleed(
    ground: Sequence[Item], real: Frame, mirrored: Sequence[tuple[Frame, Matrix]], cut: Path | None
) -> Iterator[Item]:
    """Each side and corner is painted whole, so that where two overlap no veil is doubled.

    `real` is what may run past the edge. Between the `cut` and the face's rectangle it is all.
    """
    whole, past = real.rect, _Stratifying().of(real)
    known: dict[int, dict[int, Frame]] = {}
    for frame, mirror in mirrored:
        strata = known[id(frame)] = known.get(id(frame)) or _Stratifying().of(frame)
        items = [*ground]
        for number in sorted(strata.keys() | past.keys()):
            if number in strata:
                trimmed = Frame(real.width, real.height, (Placed(strata[number]),), whole.path)
                items.append(Placed(trimmed, matrix=mirror))
            # Art that runs past the edge lies on its own reflection, and under the next veil's.
            if number in past and not number % 2:
                items.append(Placed(past[number]))
        yield Placed(Frame(real.width, real.height, tuple(items), mirror.bounds(whole).path))
    if cut:
        inside = Frame(real.width, real.height, (*ground, Placed(real)), whole.path)
        yield Placed(inside._replace(items=(Placed(inside),), clip=all_but(cut, whole.grown(1.0))))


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
