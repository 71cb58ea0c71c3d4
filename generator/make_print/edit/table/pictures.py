"""A card's picture is found by its name, so one that is renamed may need its picture renamed."""

from pathlib import Path

from make_print.components.maker import ComponentMaker
from make_print.edit.request import PageRequest, Reply
from make_print.load.values import field_name
from make_print.load.web_links import portable_name
from make_print.model.diagnostic import ContentError


def pictures_in_use(maker: ComponentMaker, component: str) -> list[str]:
    """The name of each slot that a file fills, as often as it is shown."""
    slots = maker.typesetter.slots
    return [slot.use.name for slot in slots if slot.component == component and slot.use.file]


def keep_pictures(request: PageRequest) -> Reply:
    """`names` has the new name of each slot."""
    for old, new in request.get("names", dict).items():
        _keep(request, old, str(new))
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
