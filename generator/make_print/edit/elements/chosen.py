"""The tag that the page has selected: as it is written, and as it was laid out."""

from functools import cached_property
from pathlib import Path

from make_print.compose.attributes.needs import TagUse
from make_print.compose.attributes.positions import (
    CELL,
    CHAPTER,
    OUTERMOST,
    Position,
    inside,
    inside_text,
)
from make_print.edit.origins.regions import FaceRegion
from make_print.edit.origins.selection import ShownProofs
from make_print.edit.request import PageRequest
from make_print.edit.writers.template_tag import TemplateTag
from make_print.model.diagnostic import ContentError, Place
from make_print.model.element import Container, Table, TableRow
from make_print.model.length import MM


class ChosenTag:
    def __init__(self, request: PageRequest, path: Path) -> None:
        """`path` is the file that the page named, or the game's copy of it."""
        self._request, self.path, get = request, path, request.get
        self._named = request.bench.files.path_of(get("file", str))
        self._place = Place(str(path), get("line", int), get("column", int))
        self.written = TemplateTag.at(request.draft.text(path), self._place)
        if self.written.name != get("tag", str):
            raise ContentError("that part is no longer there in its template", "click it again")

    @cached_property
    def region(self) -> FaceRegion | None:
        """None while the proof does not show it. This lays out the component, which typing
        must not wait for."""
        return _region(self._request, {self._named, self.path}, self._place)

    @cached_property
    def use(self) -> TagUse | None:
        region = self.region
        return TagUse(self.written.name, region.element.box, _position(region)) if region else None


def _region(request: PageRequest, files: set[Path], place: Place) -> FaceRegion | None:
    """Of those that a loop or macro makes of one tag, the nearest to where the page saw it."""
    get = request.get
    if not (proofs := ShownProofs(request)).is_live:
        return None
    found = [
        region
        for region in proofs.face(get("key", str), get("side", int)).regions
        if (own := region.element.place) and own[1:3] == place[1:3]
        if Path(own.file).resolve() in files
        # The blocks of a text have the place of its tag.
        if not (region.parent and region.parent.element.place == own)
    ]
    x, y = get("x", float, 0.0) * MM, get("y", float, 0.0) * MM
    return min(
        found, key=lambda each: abs(each.bounds.left - x) + abs(each.bounds.top - y), default=None
    )


def _position(region: FaceRegion) -> Position:
    if not region.parent:
        place = region.element.place
        return OUTERMOST if place and place.file.lower().endswith(".xml") else CHAPTER
    parent = region.parent.element
    if isinstance(parent, Container):
        return inside(parent.arrangement, parent.box)
    if isinstance(parent, Table | TableRow):
        return CELL
    return inside_text(parent.box, _position(region.parent))
