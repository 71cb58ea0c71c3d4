"""What was clicked, and where it comes from."""

from dataclasses import replace
from typing import Any

from make_print.edit.elements.own_copy import own_copy
from make_print.edit.origins.following import (
    paragraphs_of,
    region_after,
    region_like,
    renewed,
    row_like,
    spot_in,
    spot_of,
)
from make_print.edit.origins.mending import offer_at
from make_print.edit.origins.offers import Offering, OfferMaker, remark
from make_print.edit.origins.regions import region_at
from make_print.edit.origins.row_form import RowForm
from make_print.edit.origins.selection import Selection, ShownProofs, form_for, outline_of, row_sent
from make_print.edit.origins.stretches import TextStretch
from make_print.edit.origins.tag_chain import in_mm
from make_print.edit.origins.text_offers import BLOCK
from make_print.edit.request import PageAction, PageRequest, Reply, misspoken
from make_print.edit.versions import version_of
from make_print.edit.writers.text_file import Splice, as_typed
from make_print.model.diagnostic import ContentError, Place
from make_print.model.length import MM

_STALE = remark(
    "This proof is from before the error",
    "Choose Edit beside the error to mend it, or undo. Then you can click anything again.",
)


def _outlines(request: PageRequest) -> Reply:
    proofs = ShownProofs(request)
    face = proofs.face(request.get("key", str), request.get("side", int))
    regions = face.regions if proofs.is_live else []
    return {"regions": [{"outline": outline_of(r), "window": in_mm(r.window)} for r in regions]}


def _pick(request: PageRequest) -> Reply:
    """At a point, or a `step` from the last. With neither, it gives only the card's form."""
    proofs = ShownProofs(request)
    if not proofs.is_live:
        return _fields([_STALE], []) | {"key": request.get("key", str), "isStale": True}
    face = proofs.face(request.get("key", str), request.get("side", int))
    x, y = (request.get(name, float, -1e6) * MM for name in "xy")
    if step := request.get("step", int, 0):
        selection = Selection(face, region_after(spot_in(request), face, step))
        offers, caret = selection.offers(), None
    else:
        selection = Selection(face, region_at(face.regions, x, y))
        offers, caret = selection.clicked_at(x, y)
    spot = spot_of(selection.region) if selection.region else []
    form = _with_form(offers, selection.form, proofs.maker)
    return selection.sent() | form | {"caret": caret, "spot": spot}


def _follow(request: PageRequest) -> Reply:
    """Gives only what can be known just now. The page keeps the rest as it was."""
    maker, is_typed_here = OfferMaker(request), request.get("isTypedHere", bool, False)
    offers, rest = (_read_again(request, name, maker) for name in ("offers", "rest"))
    if not request.get("key", str, "") or not (proofs := ShownProofs(request)).is_live:
        return _fields(offers, rest)
    if request.get("isStale", bool, False):
        return {"isGone": True}
    key, form = request.get("key", str), None
    if known := request.get("row", dict, {}):
        kinds = dict.fromkeys(("component", "key", "file", "version"), str) | {"offset": int}
        if any(type(known.get(name)) is not kind for name, kind in kinds.items()):
            raise misspoken("row")
        if not (row := row_like(known, proofs, is_typed_here)):
            # It is left out of the deck just now, but may be in the middle of being typed.
            return _fields(offers, rest) | {"outline": [], "isGone": not is_typed_here}
        form = form_for(proofs, known["component"], row)
        key = row.identity if known["key"] == key and row.identity in proofs.items else key
    face, spot = proofs.face(key, request.get("side", int)), spot_in(request)
    block = next((each for each in offers[:1] if each.id == BLOCK), None)
    if block and "whole" not in block.traits and spot and spot[0][0].startswith("Paragraph"):
        face, regions = paragraphs_of(block, face)
        sent = Selection(face, regions[0] if regions else None).sent()
        sent["outline"] = [each for region in regions for each in outline_of(region)]
        return sent | _with_form(offers, form, maker)
    selection = Selection(face, region := region_like(spot, face))
    if spot and not region:
        return {"key": key, "outline": []} | _with_form(offers, form, maker)
    # On a sheet, another card may have come to lie there.
    is_same_row = (selection.form and selection.form.row.record) is (form and form.row.record)
    is_traced = is_same_row and not (is_typed_here or block)
    offers = renewed(
        offers, selection.offers() if is_traced else None, request.get("focus", str, "")
    )
    is_itself = region and len(spot_of(region)) == len(spot)
    return (
        selection.sent()
        | ({"spot": spot_of(region)} if region and is_itself else {})
        | ({} if is_same_row else {"outline": []})
        | _with_form(offers, form, maker)
    )


def _read_again(request: PageRequest, name: str, maker: OfferMaker) -> list[Offering]:
    return [*filter(None, (maker.again(Offering.received(e)) for e in request.get(name, list, [])))]


def _fields(offers: list[Offering], rest: list[Offering]) -> dict[str, Any]:
    return {"offers": [each.sent() for each in offers], "rest": [each.sent() for each in rest]}


def _with_form(offers: list[Offering], form: RowForm | None, maker: OfferMaker) -> dict[str, Any]:
    """A field of the row is where the row now has it, and is shown only once."""
    own = {each.id: each for each in form.offers} if form else {}
    for at, offer in enumerate(offers):
        if form and (now := own.pop(offer.id, None)):
            offers[at] = replace(form.titled(now), note=offer.note, traits=offer.traits)
    return _fields(offers, [*own.values()]) | {"row": row_sent(form, maker)}


def _at_place(request: PageRequest) -> Reply:
    place = Place(request.get("file", str), request.get("line", int), request.get("column", int))
    offer, caret = offer_at(place, OfferMaker(request))
    return _fields([offer], []) | {"caret": caret}


def _widen(request: PageRequest) -> Reply:
    maker = OfferMaker(request)
    if not (offer := maker.again(Offering.received(request.get("offer", dict)))):
        raise ContentError("that text is no longer there", "click it again")
    text = maker.text(offer.file).text
    whole = maker.stretch(offer.file, TextStretch(0, len(text)), offer)
    return {"offer": whole.sent(), "before": text[: offer.start]}


def _set(request: PageRequest) -> Reply:
    """Gives where the value now is. For a stock template, that is in the game's new copy."""
    offer, text = Offering.received(request.get("offer", dict)), request.get("text", str)
    maker, draft, files = OfferMaker(request), request.draft, request.bench.files
    path, stretch = files.path_of(offer.file), TextStretch(offer.start, offer.end)
    if offer.kind == "cell":
        offer.path = maker.path_now(offer)
        maker.values(offer.file).set(offer.path, text)
    else:
        if "template" in offer.traits and not path.is_relative_to(files.base):
            path = own_copy(request, path)
        # Another field may have changed the file since this one was read.
        start, end = maker.moved(str(path), offer.version, stretch)
        draft.splice(path, [Splice(start, end, text)])
        stretch = TextStretch(start, start + len(as_typed(text)))
    where = {"file": files.name_of(path), "version": version_of(draft.read(path))}
    return where | stretch._asdict() | {"path": [*offer.path]}


ACTIONS = {
    "origins/outlines": PageAction(_outlines),
    "origins/pick": PageAction(_pick),
    "origins/follow": PageAction(_follow),
    "origins/place": PageAction(_at_place),
    "origins/widen": PageAction(_widen),
    "origins/set": PageAction(_set),
}
