"""The tag that the page has selected: as it is written, and as it was laid out."""

from pathlib import Path
from typing import NamedTuple

from make_print.compose.attribute_needs import TagUse
from make_print.compose.positions import (
    CELL,
    CHAPTER,
    OUTERMOST,
    Position,
    inside,
    inside_text,
)
from make_print.edit.origins.regions import FaceRegion, regions_of
from make_print.edit.request import PageRequest
from make_print.edit.writers.template_tag import TemplateTag
from make_print.model.diagnostic import ContentError, Place
from make_print.model.element import Container, Table, TableRow
from make_print.model.length import MM
from make_print.preview.proofs import Choice


class ChosenTag(NamedTuple):
    path: Path
    written: TemplateTag
    # None while the proof does not show it, as when the card has an error.
    region: FaceRegion | None

    @property
    def use(self) -> TagUse | None:
        region = self.region
        return TagUse(self.written.name, region.element.box, _position(region)) if region else None


def chosen_tag(request: PageRequest, path: Path) -> ChosenTag:
    """`path` is the file that the page named, or the game's copy of it."""
    get = request.get
    named = request.bench.files.path_of(get("file", str))
    place = Place(str(named), get("line", int), get("column", int))
    written = TemplateTag.at(request.draft.text(path), place)
    if written.name != get("tag", str):
        raise ContentError("that part is no longer there in its template", "click it again")
    return ChosenTag(path, written, _region(request, {named, path}, place))


def _region(request: PageRequest, files: set[Path], place: Place) -> FaceRegion | None:
    """Of those that a loop or macro makes of one tag, the nearest to where the page saw it."""
    get = request.get
    choice = Choice(get("name", str), get("printed", bool, False), get("paper", str, "") or None)
    view, is_live = request.bench.proofs.shown(choice) or (None, False)
    if not (view and is_live):
        return None
    items = [each for each in view.shown["items"] if each["key"] == get("key", str)]
    tokens = [token for item in items[:1] for token in item["sides"][get("side", int) :][:1]]
    found = [
        region
        for token in tokens
        for region in regions_of(view.faces[token].frame)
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
