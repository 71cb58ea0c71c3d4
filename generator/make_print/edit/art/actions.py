"""What the page can ask about slots and their pictures."""

from itertools import accumulate, pairwise
from typing import Any

from make_print.edit.art.filing import Filer
from make_print.edit.art.framing import Framer
from make_print.edit.art.listing import is_filled, listed, shown
from make_print.edit.art.matching import matched
from make_print.edit.art.sharing import Sharing, sharing_of
from make_print.edit.art.spots import ArtSpot, spot_with, spots_in
from make_print.edit.art.store import ArtStore
from make_print.edit.art.tag_columns import framing_column
from make_print.edit.art.thumbnails import whole_picture
from make_print.edit.art.uploads import vetted
from make_print.edit.file_actions import described
from make_print.edit.request import FileReply, PageAction, PageRequest, Reply
from make_print.model.diagnostic import ContentError

_LARGEST_THUMBNAIL = 1600


def _spots(request: PageRequest) -> list[ArtSpot]:
    """A file that gathers components has none, since it cannot tell one card from another."""
    name = request.get("name", str)
    return spots_in(request.bench, name) if name in request.bench.game.components else []


def _slots(request: PageRequest) -> Reply:
    spots, files, game = _spots(request), request.bench.files, request.bench.game
    in_list = {spot[:4] for spot in listed(spots)}
    return {
        "slots": [shown(spot, files) | {"isListed": spot[:4] in in_list} for spot in spots],
        "gathering": [name for name in game.outputs if name not in game.components],
        "language": game.overlays.language,
    }


def _count(request: PageRequest) -> Reply:
    spots = listed(_spots(request))
    return {"filled": sum(map(is_filled, spots)), "total": len(spots)}


def _about(request: PageRequest) -> Reply:
    spots = _spots(request)
    spot = spot_with(spots, request.get("slot", list))
    framer = Framer(ArtStore(request), sharing_of(request.bench, spots, [spot]), spot)
    return {"whyNot": described(framer.why_not()), "alsoFrames": framer.also_frames}


def _thumbnail(request: PageRequest) -> Reply:
    longest = min(max(request.get("longest", int), 16), _LARGEST_THUMBNAIL)
    return FileReply(whole_picture(request.bench, request.get("slot", str), longest), "image/png")


def _match(request: PageRequest) -> Reply:
    found = matched([*map(str, request.get("files", list))], _spots(request))
    return {"matches": [{"why": e} if isinstance(e, str) else {"slot": e.id} for e in found]}


def _file(request: PageRequest) -> Reply:
    """The upload is the files end to end. Of several, any that is no picture is passed over."""
    given, spots, store = _files_given(request), _spots(request), ArtStore(request)
    if reason := store.files.why_game_is_read_only():
        raise reason
    targets = [spot_with(spots, each.get("slot")) for each in given]
    filer = Filer(store, sharing_of(request.bench, spots, targets))
    filed, refused = [], []
    spans = pairwise(accumulate((each["size"] for each in given), initial=0))
    for each, spot, (start, end) in zip(given, targets, spans, strict=True):
        try:
            picture = vetted(each["name"], request.upload[start:end], store.game)
        except ContentError as error:
            if not request.get("isMany", bool, False):
                raise
            refused.append(described(error))
            continue
        path = filer.file(spot, picture, request.get("inLanguage", bool, False))
        filed.append(store.files.name_of(path))
    store.cells.save()
    return {"filed": filed, "refused": refused, "said": [*dict.fromkeys(filer.said)]}


def _files_given(request: PageRequest) -> list[dict[str, Any]]:
    given = request.get("files", list)
    is_right = all(
        isinstance(each, dict) and type(each.get("size")) is int and type(each.get("name")) is str
        for each in given
    )
    if not is_right or sum(each["size"] for each in given) != len(request.upload):
        raise ContentError("only part of it arrived", "drop it again")
    return given


def _remove(request: PageRequest) -> Reply:
    spots, store = _spots(request), ArtStore(request)
    spot = spot_with(spots, request.get("slot", list))
    filer = Filer(store, sharing_of(request.bench, spots, [spot]))
    filer.remove(spot)
    store.cells.save()
    return {"said": filer.said}


def _frame(request: PageRequest) -> Reply:
    spots, store = _spots(request), ArtStore(request)
    spot = spot_with(spots, request.get("slot", list))
    # Other decks, which are slow to lay out, matter only if this card could be given columns.
    is_open = framing_column(spot, "focus") == "" or framing_column(spot, "zoom") == ""
    sharing = sharing_of(request.bench, spots, [spot]) if is_open else Sharing(spots)
    framer = Framer(store, sharing, spot)
    said = framer.keep({part: request.get(part, str, "") for part in ("focus", "zoom")})
    store.cells.save()
    return {"said": said}


ACTIONS = {
    "art/slots": PageAction(_slots),
    "art/count": PageAction(_count),
    "art/about": PageAction(_about),
    "art/thumbnail": PageAction(_thumbnail, runs_alongside=True),
    "art/match": PageAction(_match),
    "art/file": PageAction(_file, takes_upload=True),
    "art/remove": PageAction(_remove),
    "art/frame": PageAction(_frame),
}
