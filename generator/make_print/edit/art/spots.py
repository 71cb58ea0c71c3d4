"""Where a component's faces show their art slots."""

import copy
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from make_print.components.books.book import MadeBook
from make_print.components.decks.deck import MadeDeck
from make_print.components.decks.face import FaceMaker, Side
from make_print.components.decks.face_parts import FaceParts
from make_print.components.decks.variants import ONLY
from make_print.components.rows import Row
from make_print.components.typesetter import Typesetter
from make_print.edit.workbench import Workbench
from make_print.layout.checks.faults import is_stock
from make_print.load.data.values import Record
from make_print.model.diagnostic import ContentError
from make_print.model.element import Art
from make_print.model.frame import Frame, Note, Placed, SlotUse, transform_of
from make_print.model.shapes.geometry import IDENTITY, Matrix, Rect
from make_print.model.walk import Walk
from make_print.resources.pictures.bitmaps import names_a_picture

# An `<art>`; a stock front that has none yet; a face that is a finished picture; or a stock back or
# cover, whose `use` is named for the setting that gives it.
SpotKind = Literal["slot", "unshown", "whole", "stock"]
_Found = tuple[SpotKind, SlotUse, Rect, Matrix, Art | None]


class DeckRow(NamedTuple):
    faces: FaceMaker
    number: int

    @property
    def record(self) -> Record:
        return self.faces.rows[self.number].record

    def template(self, side: Side) -> str:
        return self.faces.template_name(self.number, side)


class ArtSpot(NamedTuple):
    """One slot on one face."""

    component: str
    # The card's or page's, as the page knows it.
    key: str
    side: int
    number: int
    label: str
    row: DeckRow | None
    kind: SpotKind
    use: SlotUse
    rect: Rect
    # From `rect` to the face.
    matrix: Matrix = IDENTITY
    art: Art | None = None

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
    found_view = bench.shown(name)
    if not (found_view and found_view[1]):
        return []
    view, spots = found_view[0], list[ArtSpot]()
    made, slotless = view.kit.made.get(name), _SlotlessFaces(view.kit.typesetter)
    for index, item in enumerate(view.shown["items"]):
        number, variant = view.rows[index] if view.rows else (0, ONLY)
        row = DeckRow(made.faces, number) if isinstance(made, MadeDeck) else None
        for side, token in enumerate(item["sides"]):
            frame, whole = view.faces[token].frame, None
            found = _SlotSearch(frame).found
            if not found and row and (side or variant.part == 1):
                whole = slotless.of_card(row, "back" if side else "front")
            elif not found and isinstance(made, MadeBook) and view.shown["layout"] == "spreads":
                whole = slotless.of_page(made, index)
            found += [(*whole, frame.rect, IDENTITY, None)] if whole else []
            spots += [
                ArtSpot(name, item["key"], side, at, item["label"], row, *each)
                for at, each in enumerate(found)
            ]
    return spots


def spot_with(spots: list[ArtSpot], wanted: object) -> ArtSpot:
    if spot := next((each for each in spots if each.id == wanted), None):
        return spot
    raise ContentError("that place for a picture is no longer there", "choose it again")


class _SlotlessFaces:
    """What a picture would be to a face that has no `<art>`."""

    def __init__(self, typesetter: Typesetter) -> None:
        self._context = typesetter.context
        self._takes_art: dict[str, bool] = {}

    def of_card(self, row: DeckRow, side: Side) -> tuple[SpotKind, SlotUse] | None:
        template = row.template(side)
        if names_a_picture(template):
            return "whole", self._use(template)
        if side == "back":
            is_decks = template == row.faces.deck.back and row.faces.deck.overflow != "back"
            return ("stock", _unfilled("back")) if is_decks and self._is_stock(template) else None
        if template not in self._takes_art:
            self._takes_art[template] = self._is_stock(template) or shows_picture(row)
        if not self._takes_art[template]:
            return None
        with self._context.report.apart():
            name = row.faces.parts.of(row.faces.rows[row.number]).text("art")
        return "unshown", self._use(name)

    def of_page(self, made: MadeBook, index: int) -> tuple[SpotKind, SlotUse] | None:
        book = made.component
        covers = {len(made.pages) - 1: ("back-cover", book.back_cover), 0: ("cover", book.cover)}
        setting, template = covers.get(index, ("", ""))
        if book.wrap_cover or not template:
            return None
        if names_a_picture(template):
            return "whole", self._use(template)
        is_usual = template == f"book-{setting}" and self._is_stock(template)
        return ("stock", _unfilled(setting)) if is_usual else None

    def _use(self, name: str) -> SlotUse:
        with suppress(ContentError):
            if file := self._context.pictures.file_for(name):
                return SlotUse(str(name), "", "file", str(file), None)
        return _unfilled(str(name))

    def _is_stock(self, template: str) -> bool:
        with suppress(ContentError):
            return bool(template) and is_stock(self._context.templates.require(template, None))
        return False


def _unfilled(name: str) -> SlotUse:
    return SlotUse(name, "", "placeholder", "", None)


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


class _SlotSearch(Walk[tuple[Matrix, Art | None], None]):
    """A frame hands down its transform to the face, and the picture that it is part of."""

    def __init__(self, face: Frame) -> None:
        self.found: list[_Found] = []
        self.placed(Placed(face), (IDENTITY, None))

    def placed(self, item: Placed, state: tuple[Matrix, Art | None]) -> None:
        if not item.frame.drawing:
            art = item.frame.element if isinstance(item.frame.element, Art) else state[1]
            self.items(item.frame, (transform_of(item, state[0]), art))

    def _keep(self, item: object, state: tuple[Matrix, Art | None]) -> None:
        if type(item) is Note and isinstance(item.about, SlotUse) and state[1]:
            self.found.append(("slot", item.about, item.rect, *state))

    text = shape = picture = unprinted = _keep
