"""Moves the shadows of letters beneath all the text about them, once a whole face is laid out.

Each line is set alone, so its glow would otherwise lie over the line before.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from make_print.layout.checks.survey import Survey
from make_print.layout.paint.edge_shadows import with_shadows_run_off
from make_print.layout.paint.shadows import as_shadow, moved, outer_shadow
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Element, Paragraph
from make_print.model.frame import (
    Frame,
    Item,
    Note,
    Picture,
    Placed,
    Shape,
    Text,
    Unprinted,
    transform_of,
)
from make_print.model.paints.colour import HIGHLIGHT, Colour
from make_print.model.paints.shadow import Cast
from make_print.model.shapes.geometry import IDENTITY, Matrix
from make_print.model.walk import Walk, find_all

# The pixels of all the soft shadows on a face, and those that any one takes as long as.
_MOST_PIXELS, _LEAST_PIXELS = 100_000_000, 100_000
_UNDER_ALL = -1000


class _Lifted(NamedTuple):
    # Counted back from the topmost of a list of shadows.
    layer: int
    item: Item
    matrix: Matrix
    # The paragraph or icon that casts it.
    element: Element | None = None


class _Sifted(NamedTuple):
    """What is left of an item, and what may go under the letters before it."""

    item: Item | None
    lifted: list[_Lifted]
    # It paints no ground, which a later shadow would have to lie on.
    is_letters: bool


def with_shadows_gathered(frame: Frame, survey: Survey) -> tuple[Frame, Survey]:
    """Its survey passed over the shadows, and so still holds."""
    frame = _Sifting().sealed(with_shadows_run_off(frame), None)
    casts = {p.image: p.image.cast for p, _ in find_all(frame, Picture) if p.image.cast}
    pixels = [c.area.width * c.area.height * c.density(1.0) ** 2 for c in casts.values()]
    if sum([max(each, _LEAST_PIXELS) for each in pixels]) <= _MOST_PIXELS:
        return frame, survey
    message = f"{len(casts):,} different soft shadows in one place are too much to draw"
    hint = "use fewer, or no blur; things of one size and shape share their shadow"
    place = frame.element.place if frame.element else None
    fault = Diagnostic("error", message, place, hint, "shadows")
    frame = _Sifting(keeps_shadows=False).sealed(frame, None)
    frame = frame._replace(items=(*frame.items, Note(frame.rect, fault)))
    return frame, Survey(frame)


class _Sifting(Walk[Element | None, _Sifted]):
    """The state is the paragraph that an item is in."""

    def __init__(self, keeps_shadows: bool = True) -> None:
        self._keeps_shadows = keeps_shadows

    def sealed(self, frame: Frame, line: Element | None) -> Frame:
        frame, lifted, _ = self._open(frame, line)
        return frame._replace(items=(*_laid(lifted), *frame.items)) if lifted else frame

    def _open(self, frame: Frame, line: Element | None) -> tuple[Frame, list[_Lifted], bool]:
        """The very same frame if nothing in it changes, since frames are shared by identity."""
        line = frame.element if isinstance(frame.element, Paragraph) else line
        sifted = self.items(frame, line)
        if line and any(each.item is None for each in sifted):
            sifted = [_without_highlight(each) for each in sifted]
        # Each stretch of letters ends with a ground, and has the shadows that go at its start.
        stretches: list[tuple[list[_Lifted], list[Item]]] = [([], [])]
        for item, lifted, is_letters in sifted:
            stretches[-1][0].extend(lifted)
            stretches[-1][1].extend([] if item is None else [item])
            stretches += [] if is_letters else [([], [])]
        (first, items), *later = stretches
        items += [item for lifted, rest in later for item in (*_laid(lifted), *rest)]
        is_same = list(map(id, items)) == list(map(id, frame.items))
        return frame if is_same else frame._replace(items=tuple(items)), first, not later

    def placed(self, item: Placed, line: Element | None) -> _Sifted:
        frame, matrix = item.frame, transform_of(item, IDENTITY)
        if frame.is_shadow and not self._keeps_shadows:
            return _Sifted(None, [], True)
        if frame.is_shadow and not frame.width and frame.role and frame.role.kind == "shadow":
            layers = enumerate(frame.items, -len(frame.items))
            return _Sifted(None, [_Lifted(n, each, matrix) for n, each in layers], True)
        if frame.is_shadow or frame.drawing:
            return _Sifted(item, [], line is not None)
        if frame.clip or frame.is_group:
            inner, lifted, is_letters = self.sealed(frame, line), list[_Lifted](), line is not None
        else:
            inner, lifted, is_letters = self._open(frame, line)
        lifted = [
            _Lifted(n, own, to.then(matrix), by or frame.element) for n, own, to, by in lifted
        ]
        return _Sifted(item if inner is frame else item._replace(frame=inner), lifted, is_letters)

    def _painted(self, item: Shape | Picture, line: Element | None) -> _Sifted:
        return _Sifted(item, [], line is not None)

    def _clear(self, item: Text | Unprinted, line: Element | None) -> _Sifted:
        return _Sifted(item, [], True)

    shape = picture = _painted
    text = unprinted = _clear


def _without_highlight(sifted: _Sifted) -> _Sifted:
    """The shadows of its words must stay on top of it."""
    item = sifted.item
    if type(item) is Shape and isinstance(item.fill, Colour) and item.fill.role == HIGHLIGHT:
        return _Sifted(None, [_Lifted(_UNDER_ALL, item, IDENTITY)], True)
    return sifted


def _laid(lifted: list[_Lifted]) -> list[Item]:
    """The runs of a paragraph that glow alike share one picture."""
    groups: dict[Hashable, list[_Lifted]] = defaultdict(list)
    for number, each in enumerate(sorted(lifted, key=lambda each: each.layer)):
        cast = _cast_by_letters(each.item)
        key = cast and (each.layer, each.element, cast.shadow, round(each.matrix.scale, 4))
        groups[key or number].append(each)
    highlights: list[Item] = []
    shadows: list[Item] = []
    for group in groups.values():
        layer, item, matrix, element = group[0]
        items = _merged(group) if group[1:] else [item]
        placed = Placed(Frame(0.0, 0.0, tuple(items), element=element), matrix=matrix)
        (highlights if layer == _UNDER_ALL else shadows).append(placed)
    return [*highlights, *as_shadow(shadows)]


def _cast_by_letters(item: Item) -> Cast | None:
    only = item.frame.items[0] if type(item) is Placed else None
    cast = only.image.cast if type(only) is Picture else None
    return cast if cast and all(type(part.item) is Text for part in cast.silhouette) else None


def _merged(group: list[_Lifted]) -> list[Item]:
    """In the terms of the first."""
    back, casts = group[0].matrix.inverse, []
    for _, item, matrix, _ in group:
        cast = _cast_by_letters(item)
        assert cast and type(item) is Placed
        by = transform_of(item, matrix).then(back)
        casts.append(cast._replace(silhouette=moved(cast.silhouette, by)))
    return outer_shadow(
        tuple([part for cast in casts for part in cast.silhouette]), casts[0].shadow
    )
