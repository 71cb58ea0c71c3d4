"""A selection on the proofs, as the page shows it."""

from functools import cached_property
from typing import Any

from make_print.components.rows import Row
from make_print.edit.origins.offers import Offering, OfferMaker, as_the_page_counts, remark
from make_print.edit.origins.owners import FaceOwner, FaceOwners
from make_print.edit.origins.regions import FaceRegion, regions_of
from make_print.edit.origins.row_form import RowForm
from make_print.edit.origins.tag_chain import in_mm, tags_round
from make_print.edit.origins.tracing import Tracer
from make_print.edit.origins.wording_match import ClickedLetters, letters_at
from make_print.edit.request import PageRequest
from make_print.edit.table.addresses import row_place
from make_print.edit.versions import version_of
from make_print.model.diagnostic import ContentError
from make_print.model.element import Art
from make_print.model.frame import Frame
from make_print.model.length import MM
from make_print.preview.proofs import Choice

_NO_CLICK = ClickedLetters()


class ShownProofs:
    """The cards or pages of the component that a request names."""

    def __init__(self, request: PageRequest) -> None:
        get = request.get
        paper = get("paper", str, "") or None
        shown = request.bench.proofs.shown(
            Choice(get("name", str), get("printed", bool, False), paper)
        )
        if not shown:
            raise ContentError("that is no longer in the game", "reload the page")
        # One that is not live is from before an error, so its lines are not those of the files.
        self.view, self.is_live = shown
        self.items: dict[str, Any] = {each["key"]: each for each in self.view.shown["items"]}
        self.owners, self.maker = FaceOwners(self.view.kit), OfferMaker(request)

    def face(self, key: str, side: int) -> "ProofFace":
        sides = self.items[key]["sides"] if key in self.items else []
        frame = self.view.faces[sides[side]].frame if 0 <= side < len(sides) else Frame(0.0, 0.0)
        return ProofFace(self, key, side, frame)


class ProofFace:
    def __init__(self, proofs: ShownProofs, key: str, side: int, frame: Frame) -> None:
        self.proofs, self.key, self.side, self._frame = proofs, key, side, frame

    @cached_property
    def regions(self) -> list[FaceRegion]:
        return regions_of(self._frame)

    @cached_property
    def _card(self) -> FaceOwner | None:
        is_card = self.proofs.view.shown["layout"] == "cards"
        return self.proofs.owners.of_card(self.key, self.side) if is_card else None

    def owner_of(self, region: FaceRegion | None) -> FaceOwner | None:
        owners = self.proofs.owners
        return (
            owners.of(region, self._card) if region else self._card or owners.of_page(self._frame)
        )


class Selection:
    """One thing on a face, or with no region the face as a whole."""

    def __init__(self, face: ProofFace, region: FaceRegion | None) -> None:
        self.face, self.region, self._maker = face, region, face.proofs.maker
        self._owner = face.owner_of(region)
        self.form = self._owner and form_for(face.proofs, self._owner.component, self._owner.row)

    def offers(self, clicked: ClickedLetters = _NO_CLICK) -> list[Offering]:
        if not self.region:
            return []
        kit, owner, beside = self.face.proofs.view.kit, self._owner, self.face.regions
        offers = Tracer(self.region, owner, self.form, kit, self._maker, beside, clicked).offers()
        if owner and owner.sharers > 1 and any(each.id.startswith("row ") for each in offers):
            label = f"{owner.sharers} cards look just like this"
            offers.append(remark(label, "These are the fields of the first of them."))
        if not (offers or self._tags):
            offers.append(remark("Part of the layout", "make-print draws this itself."))
        return offers

    @cached_property
    def _tags(self) -> list[dict[str, Any]]:
        name_of = self._maker.bench.files.name_of
        return tags_round(self.region, self._maker.text_from, name_of) if self.region else []

    def clicked_at(self, x: float, y: float) -> tuple[list[Offering], int | None]:
        """The offers, and where the caret goes in the first."""
        clicked = letters_at(self.region, x, y) if self.region else _NO_CLICK
        offers = self.offers(clicked)
        value = offers[0].value if offers else ""
        caret = clicked.offset_in(value) if clicked.may_be_in(value) else None
        return offers, None if caret is None else as_the_page_counts(value[:caret])

    def sent(self) -> dict[str, Any]:
        region, where = self.region, {"key": self.face.key, "side": self.face.side}
        if not region:
            return where | {"outline": [], "tags": [], "slot": None}
        box = in_mm(region.bounds)
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        is_slot = isinstance(region.element, Art) and region.element.slot
        return where | {
            "outline": outline_of(region),
            "tags": self._tags,
            "slot": middle if is_slot else None,
        }


def form_for(proofs: ShownProofs, component: str, row: Row | None) -> RowForm | None:
    if not (row and row.record.fields):
        return None
    kind = proofs.view.kit.typesetter.game.kind_of(component)
    noun = "cards" if kind == "deck" else f"{kind}s"
    return RowForm(row, proofs.owners.rows_of(component), proofs.maker, noun, component)


def row_sent(form: RowForm | None, maker: OfferMaker) -> dict[str, Any] | None:
    """With where it starts, by which it is found again when its name has changed."""
    if not (form and (place := row_place(form.row.record))):
        return None
    sent = {"title": str(form.row.title), "component": form.component, "key": form.row.identity}
    sent |= {"file": maker.bench.files.name_of(place.file)}
    try:
        file = maker.text(place.file)
    except ContentError:
        return sent | {"line": place.line, "offset": 0, "version": ""}
    return sent | {
        "line": place.line,
        "offset": file.offset(place),
        "version": version_of(file.data),
    }


def outline_of(region: FaceRegion) -> list[list[tuple[float, float]]]:
    return [
        [(round(x / MM, 2), round(y / MM, 2)) for x, y in each.corners] for each in region.outline
    ]
