"""What was clicked, and where it comes from."""

from make_print.edit.origins.regions import FaceRegion, region_at, regions_of
from make_print.edit.origins.tag_chain import tags_round
from make_print.edit.request import PageAction, PageRequest, Reply
from make_print.model.diagnostic import Place
from make_print.model.length import MM
from make_print.preview.proofs import Choice


def _regions(request: PageRequest) -> list[FaceRegion]:
    get = request.get
    choice = Choice(get("name", str), get("printed", bool, False), get("paper", str, "") or None)
    if not (shown := request.bench.proofs.shown(choice)):
        return []
    items = [each for each in shown[0].shown["items"] if each["key"] == get("key", str)]
    return regions_of(shown[0].faces[items[0]["sides"][get("side", int)]].frame) if items else []


def _outline(region: FaceRegion) -> list[list[tuple[float, float]]]:
    return [[(x / MM, y / MM) for x, y in patch.corners] for patch in region.patches]


def _outlines(request: PageRequest) -> Reply:
    return {"regions": [{"outline": _outline(each)} for each in _regions(request)]}


def _pick(request: PageRequest) -> Reply:
    def text_from(place: Place) -> str:
        file = request.draft.text(place.file)
        return file.text[file.offset(place) :]

    x, y = request.get("x", float) * MM, request.get("y", float) * MM
    if not (region := region_at(_regions(request), x, y)):
        return {"outline": [], "tags": []}
    tags = tags_round(region, text_from, request.bench.files.name_of)
    return {"outline": _outline(region), "tags": tags}


ACTIONS = {"origins/outlines": PageAction(_outlines), "origins/pick": PageAction(_pick)}
