"""Gives a slot to a stock front, back or cover that has none."""

from make_print.edit.art.spots import ArtSpot, shows_picture
from make_print.edit.art.store import ArtStore
from make_print.edit.editable_files import ReadOnlyError
from make_print.edit.free_names import free_name
from make_print.model.diagnostic import ContentError

_PICTURED_FACE = "card"
_ART = '<art slot="{}" x="0" y="0" width="100%" height="100%"/>'
_GROUND = "{% block ground %}ART{% endblock %}\n"
_TEMPLATES = {
    "back": "<card>\n  ART\n</card>\n",
    "cover": '{% extends "stock/book-cover" %}\n{% block emblem %}{% endblock %}\n' + _GROUND,
    "back-cover": '{% extends "stock/book-back-cover" %}\n' + _GROUND,
}


def make_room_on_front(store: ArtStore, spot: ArtSpot) -> list[str]:
    """Gives what was done, in words. Most stock faces make room by themselves."""
    if not spot.row or shows_picture(spot.row):
        return []
    message = f"the face `{spot.row.template('front')}` has no room for a picture"
    if store.game.is_lone:
        raise ReadOnlyError(message, "make a game of this, and drop the picture again")
    if "{" in spot.row.faces.deck.front:
        raise ContentError(message, f"give this card the face `{_PICTURED_FACE}`")
    store.set_component(spot.component, ("front",), _PICTURED_FACE)
    return [f"{message}, so the deck now has the face `{_PICTURED_FACE}`"]


def make_room_on_stock(store: ArtStore, spot: ArtSpot, slot: str) -> list[str]:
    """A back or a cover gets a template of its own, with a slot of this name."""
    setting = spot.use.name
    if store.game.is_lone:
        message = f"a file on its own has nowhere to keep a {setting.replace('-', ' ')} of yours"
        raise ReadOnlyError(message, "make a game of this, and drop the picture again")
    find = store.game.folder.find
    name = free_name(f"picture-{setting}", lambda each: find(f"templates/{each}.xml"))
    text = _TEMPLATES[setting].replace("ART", _ART.format(slot))
    store.draft.write(store.in_layer(store.top, f"templates/{name}.xml"), text.encode())
    store.set_component(spot.component, (setting,), name)
    return ["it is now the back of every card" if spot.row else "it lies behind the cover's words"]
