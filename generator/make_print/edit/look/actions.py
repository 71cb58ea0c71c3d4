"""What the Look panel asks for: faces, themes, colours, fonts, sizes and columns."""

from dataclasses import replace
from typing import Any

from make_print.components.rows import rows_of
from make_print.edit.file_actions import described
from make_print.edit.look import colours, columns, fonts, sizes
from make_print.edit.look.present_look import present_look
from make_print.edit.look.samples import card_sample, page_sample
from make_print.edit.look.setting_files import SettingFiles, needs_a_game
from make_print.edit.pictured import as_picture
from make_print.edit.request import PageAction, PageRequest, Reply
from make_print.edit.trial import trial_maker
from make_print.load.settings.schema import Component, Deck
from make_print.load.settings.theme import stock_themes
from make_print.model.diagnostic import ContentError, unknown

# What a gallery sets, and the option that does the same for a lone file.
_OPTIONS = {"front": "template", "back": "back", "theme": "theme"}


def _files(request: PageRequest) -> SettingFiles:
    return SettingFiles(request.bench.game, request.draft)


def _component(request: PageRequest) -> Component:
    components, name = request.bench.game.components, request.get("name", str)
    if name not in components:
        raise unknown("component", name, components)
    return components[name]


def _deck(request: PageRequest) -> Deck:
    if not isinstance(deck := _component(request), Deck):
        raise ContentError(f"`{deck.name}` is not a deck", "reload the page")
    return deck


def _read(request: PageRequest) -> Reply:
    bench, files = request.bench, _files(request)
    files.look_at_all()
    name, components = request.get("name", str, ""), bench.game.components
    # A guide or a shared sheet has no look of its own.
    if not (shown := components.get(name) or next(iter(components.values()), None)):
        raise ContentError("the game cannot be read just now", "mend its error, or undo")
    key = request.get("key", str, "") if shown.name == name else ""
    read_only = bench.files.why_game_is_read_only()
    locked = read_only or (needs_a_game() if bench.game.is_lone else None)
    return present_look(bench, files, shown, key) | {
        "locked": described(locked),
        "isLockShown": bool(read_only),
    }


def _choose_in(files: SettingFiles, request: PageRequest) -> None:
    what, value = request.get("what", str), request.get("value", str)
    if what not in _OPTIONS:
        raise unknown("choice", what, _OPTIONS)
    if what != "theme":
        files.set_for_component(_deck(request).name, (what,), value)
    elif value in stock_themes():
        files.set_stock_theme(value)
    else:
        raise unknown("theme", value, stock_themes())


def _choose(request: PageRequest) -> Reply:
    _choose_in(_files(request), request)
    return {}


def _sample(request: PageRequest) -> Reply:
    """Makes the very change that choosing would, in a draft that is never saved."""
    bench, what, value = request.bench, request.get("what", str), request.get("value", str)
    with bench.proofs.lock:
        bench.session.look_again()
        if not bench.session.maker:
            return {"picture": None, "remarks": ["waits for the game’s error to be mended"]}
        files, name, options = _files(request), _component(request).name, bench.session.options
        if not bench.game.is_lone:
            _choose_in(files, request)
        elif what in _OPTIONS and value != getattr(_component(request), what, None):
            steered: dict[str, Any] = {_OPTIONS[what]: value or None}
            options = replace(options, **steered)
    try:
        maker = trial_maker(bench.session.source, options, files.changes)
        if isinstance(deck := maker.typesetter.game.components[name], Deck):
            which = [max(request.get(key, int, 0), 0) for key in ("row", "copy", "part")]
            faces, is_back = maker.faces_of(deck), what == "back"
            sample = card_sample(faces, which, "back" if is_back else "front", what == "front")
        else:
            sample = page_sample(maker, name, request.get("key", str, ""))
    except ContentError as error:
        return {"picture": None, "remarks": [f"cannot be used: {error.message}"]}
    width, ink = request.get("width", int, 300), request.get("ink", str, "full")
    picture = sample.frame and as_picture(sample.frame, width, ink)
    return {"picture": picture, "remarks": sample.remarks}


def _set_colour(request: PageRequest) -> Reply:
    kind, key, value = (request.get(each, str) for each in ("kind", "key", "value"))
    colours.set_colour(_files(request), _component(request).name, kind, key, value)
    return {}


def _set_font(request: PageRequest) -> Reply:
    role, family = request.get("role", str), request.get("family", str)
    fonts.set_font(_files(request), request.bench.game, role, family)
    return {}


def _font_sample(request: PageRequest) -> Reply:
    typesetter = request.bench.maker.typesetter
    return {"picture": fonts.in_its_own_letters(request.get("family", str), typesetter)}


def _add_font(request: PageRequest) -> Reply:
    if (game := request.bench.game).is_lone:
        raise needs_a_game()
    families = fonts.add_font(request.draft, game, request.get("file", str), request.upload)
    return {"families": families}


def _set_text_size(request: PageRequest) -> Reply:
    points = request.get("points", str)
    fonts.set_text_size(_files(request), request.bench.game, _component(request), points)
    return {}


def _set_title(request: PageRequest) -> Reply:
    if not (title := request.line("title")):
        raise ContentError("a game needs a title", "type one")
    _files(request).set_for_game("title", title)
    return {}


def _set_size(request: PageRequest) -> Reply:
    size = request.get("size", str)
    sizes.set_size(_files(request), request.bench.game, _component(request), size)
    return {}


def _set_continuing(request: PageRequest) -> Reply:
    overflow = "continue" if request.get("isOn", bool) else "error"
    _files(request).set_for_component(_deck(request).name, ("overflow",), overflow)
    return {}


def _set_part(request: PageRequest) -> Reply:
    deck, typesetter = _deck(request), request.bench.maker.typesetter
    rows = rows_of(deck, typesetter.game, typesetter.context.templates)
    heading, part = request.get("heading", str), request.get("part", str)
    columns.set_part(_files(request), deck, rows, heading, part)
    return {}


ACTIONS = {
    "look/read": PageAction(_read),
    "look/sample": PageAction(_sample, runs_alongside=True),
    "look/choose": PageAction(_choose),
    "look/set-colour": PageAction(_set_colour),
    "look/set-font": PageAction(_set_font),
    "look/font-sample": PageAction(_font_sample),
    "look/add-font": PageAction(_add_font, takes_upload=True),
    "look/set-text-size": PageAction(_set_text_size),
    "look/set-title": PageAction(_set_title),
    "look/set-size": PageAction(_set_size),
    "look/set-continuing": PageAction(_set_continuing),
    "look/set-part": PageAction(_set_part),
}
