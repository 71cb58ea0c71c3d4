"""Where a component's faces show their art slots."""

import copy
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from make_print.components.deck import MadeDeck
from make_print.components.face import FaceMaker
from make_print.components.face_parts import FaceParts
from make_print.components.rows import Row
from make_print.edit.workbench import Workbench
from make_print.layout.faults import is_stock
from make_print.load.values import Record
from make_print.model.diagnostic import ContentError
from make_print.model.element import Art
from make_print.model.frame import Frame, Note, Placed, SlotUse, transform_of
from make_print.model.geometry import IDENTITY, Matrix, Rect
from make_print.preview.proofs import Choice
from make_print.resources.bitmaps import names_a_picture


class DeckRow(NamedTuple):
    faces: FaceMaker
    number: int

    @property
    def record(self) -> Record:
        return self.faces.rows[self.number].record

    @property
    def template(self) -> str:
        return self.faces.template_name(self.number, "front")


class ArtSpot(NamedTuple):
    """One slot on one face."""

    component: str
    # The card's or page's, as the page knows it.
    key: str
    side: int
    number: int
    label: str
    use: SlotUse
    rect: Rect
    # From `rect` to the face.
    matrix: Matrix
    # None if the face shows no slot until the card has a picture.
    art: Art | None
    row: DeckRow | None

    @property
    def id(self) -> list[Any]:
        return [*self[:4]]

    @property
    def file(self) -> Path | None:
        """The designer's own picture."""
        return Path(self.use.file) if self.use.filling == "file" else None

    def is_of_same_card(self, other: "ArtSpot") -> bool:
        """Two decks may print one row."""
        if self[:2] == other[:2] or not (self.row and other.row):
            return self[:2] == other[:2]
        own, theirs = self.row.record, other.row.record
        return own.place == theirs.place and own.fields == theirs.fields


def spots_in(bench: Workbench, name: str) -> list[ArtSpot]:
    """None while its proofs are of files that have since changed."""
    found_view = bench.proofs.shown(Choice(name, paper=bench.session.options.paper))
    if not (found_view and found_view[1]):
        return []
    view = found_view[0]
    made = view.kit.made.get(name)
    cards = {card.row.identity: card for card in made.cards} if isinstance(made, MadeDeck) else {}
    spots, takes_art = list[ArtSpot](), dict[str, bool]()
    for item in view.shown["items"]:
        key, label, card = item["key"], item["label"], cards.get(item["key"])
        row = DeckRow(made.faces, card.number) if card and isinstance(made, MadeDeck) else None
        for side, token in enumerate(item["sides"]):
            frame = view.faces[token].frame
            found: list[tuple[SlotUse, Rect, Matrix, Art | None]] = [*_slots_on(frame)]
            if row and card and not (found or side or card.variant.part > 1):
                if row.template not in takes_art:
                    takes_art[row.template] = has_stock_front(row) or shows_picture(row)
                found += [(_unshown(row), frame.rect, IDENTITY, None)] * takes_art[row.template]
            spots += [
                ArtSpot(name, key, side, n, label, *slot, row) for n, slot in enumerate(found)
            ]
    return spots


def spot_with(spots: list[ArtSpot], wanted: object) -> ArtSpot:
    if spot := next((each for each in spots if each.id == wanted), None):
        return spot
    raise ContentError("that place for a picture is no longer there", "choose it again")


def has_stock_front(row: DeckRow) -> bool:
    if not row.template or names_a_picture(row.template):
        return False
    try:
        return is_stock(row.faces.typesetter.context.templates.require(row.template, None))
    except ContentError:
        return False


class _AsIfPictured(FaceParts):
    def __init__(self, parts: FaceParts) -> None:
        vars(self).update(vars(parts))

    def of(self, row: Row) -> Record:
        face = super().of(row)
        return Record.of(None, **{**face.fields, "has_art": True})


def shows_picture(row: DeckRow) -> bool:
    """Whether its front would have a slot, if the card had a picture."""
    trial = copy.copy(row.faces)
    trial.parts = _AsIfPictured(row.faces.parts)
    return bool(trial.face(row.number, "front").slots)


def _unshown(row: DeckRow) -> SlotUse:
    typesetter = row.faces.typesetter
    with typesetter.report.apart():
        name = row.faces.parts.of(row.faces.rows[row.number]).text("art")
    file = typesetter.context.pictures.file_for(name)
    return SlotUse(str(name), "", "file" if file else "placeholder", str(file or ""), None)


def _slots_on(
    frame: Frame, matrix: Matrix = IDENTITY, art: Art | None = None
) -> Iterator[tuple[SlotUse, Rect, Matrix, Art]]:
    art = frame.element if isinstance(frame.element, Art) else art
    for item in frame.items:
        if type(item) is Placed and not item.frame.drawing:
            yield from _slots_on(item.frame, transform_of(item, matrix), art)
        elif type(item) is Note and isinstance(item.about, SlotUse) and art:
            yield item.about, item.rect, matrix, art
