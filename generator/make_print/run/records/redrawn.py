"""Tells which decks look different because what is stock was redrawn, not because they changed."""

from contextlib import suppress
from pathlib import Path

from jinja2 import TemplateError

from make_print.components.decks.deck import MadeDeck
from make_print.compose.templating.template_names import templates_run
from make_print.model.diagnostic import ContentError
from make_print.resources import bundled
from make_print.resources.pictures.bitmaps import names_a_picture

# A print record keeps this for each deck. One with none was made by the first drawing.
DRAWING = 2
# The drawing in which each last changed. The other faces extend `card`.
_TEMPLATES, _PLACEHOLDERS = {"card.xml": 2}, 2


def redrawn_parts(deck: MadeDeck, recorded: int) -> list[str]:
    """What of the deck has been redrawn since it was recorded, in words."""
    name, slots = deck.component.name, deck.faces.typesetter.slots
    is_unfilled = any(
        slot.component == name and slot.use.filling == "placeholder" for slot in slots
    )
    drawing = max((_TEMPLATES.get(file, 0) for file in _stock_files(deck)), default=0)
    parts = ["the stock faces"] * (recorded < drawing)
    return parts + ["the placeholders for art"] * (is_unfilled and recorded < _PLACEHOLDERS)


def _stock_files(deck: MadeDeck) -> set[str]:
    templates, files = deck.faces.typesetter.context.templates, set[Path]()
    for name in deck.faces.template_names():
        with suppress(ContentError, TemplateError):
            run = [] if names_a_picture(name) else templates_run(name, templates.syntax)
            files.update(Path(templates.require(each, None).file) for each in run)
    return {file.name for file in files if file.parent == bundled.TEMPLATES.resolve()}
