"""What a change has done that the designer may not have meant, whichever panel made it."""

from pathlib import Path

from make_print.components.decks.deck import MadeDeck
from make_print.edit.request import PageAction, PageRequest, Reply
from make_print.edit.table.columns import parts_of
from make_print.edit.workbench import Workbench
from make_print.load.data.values import field_name
from make_print.load.files.web_links import portable_name
from make_print.model.diagnostic import ContentError


def _notices(request: PageRequest) -> Reply:
    bench = request.bench
    return {"parted": _parted(bench, request.get("name", str)), "beneath": _beneath_edition(bench)}


def _beneath_edition(bench: Workbench) -> list[str]:
    """The files of the last step that are not the open edition's own."""
    game = bench.session.game
    tops = [each.path for each in game.folder.layers if each.kind == "edition"] if game else []
    shared = (p for p in bench.history.last_changed if not any(map(p.is_relative_to, tops)))
    return [*map(bench.files.name_of, shared)] if tops else []


def _parted(bench: Workbench, name: str) -> dict[str, str]:
    maker = bench.session.maker
    attempt = maker.attempts.get(name) if maker else None
    if not (maker and attempt and isinstance(deck := attempt.made, MadeDeck)):
        return {}
    records = [row.record for row in deck.faces.rows]
    # Another name in the art column is meant to give another picture.
    column = parts_of(records, deck.component).get("art", "")
    chosen = {"", *(record.text(column) for record in records)}
    slots = (each.use for each in maker.typesetter.slots if each.component == name)
    parted = bench.partings.after(name, len(records), [s for s in slots if s.name not in chosen])
    pictures = maker.typesetter.context.pictures
    return {
        new: old
        for new, old in parted.items()
        if pictures.file_for(old) or pictures.stand_in_for(old)
    }


def _keep_pictures(request: PageRequest) -> Reply:
    name = request.get("name", str)
    # The proofs may not yet have followed the last key.
    request.bench.shown(name)
    for new, old in _parted(request.bench, name).items():
        _keep(request, old, new)
    return {}


def _leave_pictures(request: PageRequest) -> Reply:
    request.bench.partings.forget()
    return {}


def _keep(request: PageRequest, old: str, new: str) -> None:
    maker, files, draft = request.bench.maker, request.bench.files, request.draft
    game, pictures = maker.typesetter.game, maker.typesetter.context.pictures
    slot, own = game.slots.get(field_name(old)), pictures.file_for(old)
    if not (source := own or pictures.stand_in_for(old)):
        raise ContentError(f"`{old}` no longer has a picture", "drop one on the card")
    if not (stem := portable_name(new, "")):
        raise ContentError(f"`{new}` cannot name a file", "drop the picture on the card again")
    target = game.folder.as_own(source) if not source.is_relative_to(files.base) else source
    target = target.with_name(stem + source.suffix)
    if pictures.file_for(new) or draft.read(target) is not None:
        raise ContentError(f"`{new}` has a picture of its own", "drop the one you want on the card")
    draft.write(target, draft.read(source))
    if not _may_be_wanted(request, source):
        draft.write(source, None)
    if slot and slot.name.place and field_name(new) not in game.slots:
        # Its framing and its description go with it.
        settings = draft.values(slot.name.place.file)
        settings.set(("art", new), settings.get(("art", str(slot.name))) or "")


def _may_be_wanted(request: PageRequest, picture: Path) -> bool:
    """By another card, or by a component or an edition that is not on screen."""
    maker, files = request.bench.maker, request.bench.files
    if files.why_read_only(picture) or len(maker.typesetter.game.components) > 1:
        return True
    maker.make(next(iter(maker.typesetter.game.components)))
    is_shown = any(slot.use.file == str(picture) for slot in maker.typesetter.slots)
    return is_shown or (files.base / "editions").is_dir()


ACTIONS = {
    "notices": PageAction(_notices),
    "keep-pictures": PageAction(_keep_pictures),
    "leave-pictures": PageAction(_leave_pictures),
}
