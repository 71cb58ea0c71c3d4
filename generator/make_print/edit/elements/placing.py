"""Moves and resizes a freely placed tag, by working `place_freely` backwards."""

import math
import re
from typing import Any, NamedTuple

from make_print.edit.elements.chosen import ChosenTag
from make_print.edit.origins.regions import FaceRegion, regions_of
from make_print.layout.sizing import hugs
from make_print.model.diagnostic import ContentError
from make_print.model.element import Container
from make_print.model.length import MM, Length, parse_share
from make_print.model.pixels import in_points
from make_print.model.shapes.geometry import IDENTITY
from make_print.model.style import FIT

_AMOUNT = re.compile(r"\s*([-+]?\d*\.?(\d*))(\s*[^\d\s.]+)\s*")
# In points: lengths this close are the same; and the coarsest step that a length is rounded to.
_SAME, _STEP = 0.01, 0.09 * MM
_SMALLEST = 0.5 * MM
_OUTWARD = {"left": -1, "right": 1, "top": -1, "bottom": 1}
EDGES = tuple(_OUTWARD)


class _Axis(NamedTuple):
    """Across or down, in the parent's points, and before any mirroring."""

    near: str
    far: str
    size: str
    start: float
    extent: float
    whole: float


class FreePlace:
    """Raises, with the reason, for a tag that cannot be dragged."""

    def __init__(self, chosen: ChosenTag, dpi: int) -> None:
        self._tag, self._dpi = chosen.written, dpi
        if not (region := chosen.region):
            raise ContentError("it cannot be dragged until its error is mended")
        self._element = element = region.element
        self._matrix = region.patches[0].matrix
        if not is_free(region):
            raise _not_free(chosen)
        assert region.parent
        self._is_mirrored = region.parent.element.box.is_rtl
        holder, own = region.frames[-2:]
        children = (each for each in regions_of(holder) if len(each.frames) == 2)
        placed = next(each for each in children if each.element is element).patches[0].matrix
        self._left = placed.x
        start = holder.width - placed.x - own.width if self._is_mirrored else placed.x
        self._across = _Axis("x", "right", "width", start, own.width, holder.width)
        self._down = _Axis("y", "bottom", "height", placed.y, own.height, holder.height)
        if placed[:4] != IDENTITY[:4] or not all(
            map(self._is_as_written, (self._across, self._down))
        ):
            raise ContentError("it cannot be dragged, since this layout has moved or scaled it")
        self._is_centred = element.box.anchor == "center"
        if not (self._allows(left=1, right=1) or self._allows(top=1, bottom=1)):
            raise ContentError("it cannot be dragged, since the template works out its place")

    def described(self) -> dict[str, Any]:
        """In the parent's millimetres. `matrix` takes a point there to the face."""
        across, down, matrix = self._across, self._down, self._matrix
        x, y = matrix.point(-self._left, -down.start)
        turn = self._element.box.rotate * (-1 if self._element.box.is_rtl else 1)
        edges = (self._left, self._left + across.extent, down.start, down.start + down.extent)
        return {
            "box": {name: at / MM for name, at in zip(EDGES, edges, strict=True)},
            "parent": {"width": across.whole / MM, "height": down.whole / MM},
            "matrix": [*matrix[:4], x / MM, y / MM],
            # At a quarter turn, its box is as on the page.
            "turn": turn if turn % 90 else 0,
            "moves": {"x": self._allows(left=1, right=1), "y": self._allows(top=1, bottom=1)},
            "edges": []
            if turn % 90
            else [n for n, by in _OUTWARD.items() if self._allows(**{n: by})],
        }

    def moved(
        self, left: float = 0, right: float = 0, top: float = 0, bottom: float = 0
    ) -> dict[str, str]:
        """The attributes to write for its edges to move so many of the parent's millimetres."""
        left, right = (-right, -left) if self._is_mirrored else (left, right)
        texts = {}
        for axis, first, last in ((self._across, left, right), (self._down, top, bottom)):
            for name, points in self._lengths(axis, first * MM, last * MM).items():
                written = self._tag.find(name)
                if written.is_computed if written else self._tag.has_unseen:
                    raise ContentError(
                        f"the template works out its `{name}`", "change that as text"
                    )
                texts[name] = self._spelt(name, points, axis.whole)
        return texts

    def _allows(self, **edges: float) -> bool:
        try:
            return bool(self.moved(**edges))
        except ContentError:
            return False

    def _given(self, name: str, axis: _Axis) -> float | None:
        length: Length | None = getattr(self._element.box, name)
        return None if length is None or length is FIT else length.of(axis.whole)

    def _lengths(self, axis: _Axis, first: float, last: float) -> dict[str, float]:
        if not (first or last):
            return {}
        near, far, size = (self._given(name, axis) for name in axis[:3])
        start, extent = axis.start + first, axis.extent + last - first
        is_resized, is_across = abs(last - first) > _SAME, axis is self._across
        if is_resized and extent < min(_SMALLEST, axis.extent):
            raise ContentError("that would leave nothing of it", "drag less far")
        inset = extent / 2 * self._is_centred
        wanted = {axis.near: start + inset, axis.far: axis.whole - start - extent + inset}
        if near is not None and far is not None and size is None:
            if not (self._is_centred or (is_across and hugs(self._element))):
                return self._changed(wanted, axis)
            if is_resized:
                raise ContentError(f"it has both `{axis.near}` and `{axis.far}`", "remove one")
            return {axis.near: near + first, axis.far: far - first}
        held_by = axis.far if near is None and far is not None else axis.near
        lengths = {held_by: wanted[held_by]}
        if is_resized or (is_across and self._would_change_width(held_by, wanted[held_by])):
            lengths[axis.size] = extent
        return self._changed(lengths, axis)

    def _would_change_width(self, held_by: str, distance: float) -> bool:
        """With no `width`, it is as wide as it likes, up to the room that its place leaves."""
        axis, before = self._across, self._given(held_by, self._across)
        if self._element.box.width is not None:
            return False
        if before is None and not hugs(self._element):
            return True
        room = axis.whole - max(distance, before or 0.0)
        return not self._is_centred and axis.extent > room - _SAME

    def _changed(self, lengths: dict[str, float], axis: _Axis) -> dict[str, float]:
        return {
            name: points
            for name, points in lengths.items()
            if (old := self._given(name, axis)) is None or abs(old - points) > _SAME
        }

    def _is_as_written(self, axis: _Axis) -> bool:
        """Large print, for one, changes a box after its tag has been read."""
        for name in axis[:3]:
            written, given = self._tag.find(name), self._given(name, axis)
            text = written.text if written and not written.is_computed else ""
            if text and given is not None and abs(self._points(text, axis.whole) - given) > _SAME:
                return False
        near, far = (self._given(name, axis) for name in axis[:2])
        inset = axis.extent / 2 * (self._element.box.anchor == "center")
        if near is not None:
            return abs(near - inset - axis.start) < _SAME
        return far is None or abs(axis.whole - far - axis.extent + inset - axis.start) < _SAME

    def _points(self, text: str, whole: float) -> float:
        return parse_share(in_points(text, self._dpi), self._element.style.size).of(whole)

    def _spelt(self, name: str, points: float, whole: float) -> str:
        """In the unit that it has, and no more finely than can be seen."""
        written, length = self._tag.find(name), getattr(self._element.box, name)
        unit, places = "%" if length and length.share else "mm", 0
        if written and length not in (None, FIT) and (found := _AMOUNT.fullmatch(written.text)):
            unit, places = found[3], len(found[2]) * ("." in found[1])
        if not (each := self._points(f"1{unit}", whole)):
            unit, each = "mm", MM
        places = max(places, math.ceil(math.log10(each / _STEP)), 0)
        return f"{round(points / each, places) + 0.0:.10g}{unit}"


def is_free(region: FaceRegion) -> bool:
    parent = region.parent.element if region.parent else None
    return region.element.box.free and isinstance(parent, Container)


def _not_free(chosen: ChosenTag) -> ContentError:
    within = chosen.use.within if chosen.use else ""
    if within in ("outermost", "page"):
        return ContentError("it is the whole face, so it has nowhere to be dragged")
    if within == "stack":
        hint = "to place it freely, add the setting “From the left” or “From the top”"
        return ContentError(
            "it cannot be dragged, since it takes its place from what holds it", hint
        )
    among = f"its {within}" if within in ("row", "column", "grid", "table") else "the text"
    return ContentError(f"it cannot be dragged, since it flows with the rest of {among}")
