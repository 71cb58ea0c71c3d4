"""All that the panel shows of one component."""

import re
from contextlib import suppress
from typing import Any

from make_print.components.decks.deck import MadeDeck
from make_print.components.decks.face import FaceMaker
from make_print.components.maker import ComponentMaker
from make_print.edit.look import fonts, galleries
from make_print.edit.look.colours import ColourList
from make_print.edit.look.columns import column_list
from make_print.edit.look.samples import telling_row
from make_print.edit.look.setting_files import SettingFiles
from make_print.edit.look.sizes import size_list
from make_print.edit.pictured import view_of
from make_print.edit.workbench import Workbench
from make_print.load.settings.folded import DICE
from make_print.load.settings.schema import Component, Deck, Flowing
from make_print.model.diagnostic import ContentError
from make_print.model.frame import Frame
from make_print.preview.captions import caption, words_on
from make_print.preview.kit import ProofKit

# So many cards or pages, evenly spread, are searched for their colours.
_SEARCHED = 24


def present_look(
    bench: Workbench, files: SettingFiles, component: Component, key: str
) -> dict[str, Any]:
    """`key` is that of the card or page that is enlarged, if any."""
    maker, game = bench.maker, bench.game
    templates, name = maker.typesetter.context.templates, component.name
    frames: list[list[Frame]] = [[], []]
    faces, shown = None, {"key": key, "label": ""}
    with bench.session.as_far_as_it_loaded():
        frames, faces, shown = _as_made(maker, component, key)
    look: dict[str, Any] = {
        "name": name,
        "kind": component.kind,
        "title": files.title,
        "edition": game.overlays.edition,
        "shown": shown,
        "size": size_list(component, game),
        "galleries": [galleries.theme_gallery(files)],
        "hiding": galleries.hiding_the_theme(files, component),
        "fonts": fonts.font_list(game, files),
    }
    front = ""
    if isinstance(component, Deck):
        for side in ("front",) if component.piece in DICE else ("front", "back"):
            look["galleries"].append(galleries.face_gallery(component, side, game, templates))
        names = faces.template_names() if faces and "{" in component.front else [component.front]
        front = "\n".join(galleries.template_text(each, templates) for each in names)
        if component.piece == "card":
            look["continues"] = component.overflow != "error"
        look["hasBackColumn"] = bool(faces and faces.parts.backs.field)
        look["colourFrom"] = str(component.colour) if "{" in component.colour else ""
    if faces and faces.deck.data and re.search(r"\bface\.\w", front):
        look["columns"] = column_list(faces.deck, faces.rows)
    # The game's own templates mostly give their own sizes.
    if "card-panel" in front or (isinstance(component, Flowing) and component.chapters):
        look["textSize"] = fonts.text_size(component, maker.typesetter, files)
    colours = ColourList(game, files).groups(frames, faces, front)
    return look | {"colours": colours}


def _as_made(
    maker: ComponentMaker, component: Component, key: str
) -> tuple[list[list[Frame]], FaceMaker | None, dict[str, Any]]:
    """Some fronts and backs, what makes a deck's, and which card or page the galleries show."""
    made = ProofKit(maker, component.name).made.get(component.name)
    if isinstance(made, MadeDeck) and made.cards:
        card = next((each for each in made.cards if each.row.identity == key), None)
        if not card:
            number = telling_row(made.faces)
            card = next((each for each in made.cards if each.number == number), made.cards[0])
        cards = [card, *made.cards[:: len(made.cards) // _SEARCHED + 1]]
        label = caption(card, words_on(card.piece.front))
        shown = {"row": card.number, "copy": card.variant.copy, "part": card.variant.part}
        frames = [[side for each in cards if (side := each.piece[at])] for at in (0, 1)]
        return frames, made.faces, shown | {"label": label, "key": card.row.identity}
    if isinstance(component, Deck):
        # Its face may be what is wrong, and then another can still be chosen.
        with suppress(ContentError), maker.typesetter.report.apart():
            return [[], []], maker.faces_of(component), {"label": ""}
        return [[], []], None, {"label": ""}
    pages = [face.frame for face in view_of(maker, component.name).faces.values()]
    return [pages[:: len(pages) // _SEARCHED + 1], []], None, {"key": key, "label": ""}
