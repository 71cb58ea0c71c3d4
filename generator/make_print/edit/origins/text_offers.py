"""Offers typed words where they are written: in a chapter, or in a template."""

import re
from dataclasses import replace
from pathlib import Path

from make_print.edit.editable_files import ReadOnlyError
from make_print.edit.file_actions import described
from make_print.edit.origins.literals import JINJA, TypedLiteral
from make_print.edit.origins.offers import Offering, OfferMaker, is_stock_file
from make_print.edit.origins.stretches import ENOUGH, TextStretch, line_at, markdown_block, tag_at
from make_print.edit.origins.wording_match import share_held, words_of
from make_print.load.game import Game
from make_print.load.outline.files import chapter_sets, paths_of
from make_print.load.settings.schema import Component, Flowing
from make_print.model.diagnostic import ContentError, Place

_TITLE = re.compile(r"(?m)^(?:#+|%|title:)(.+)$|^(.+)\n=+$")
# In characters, how far down its file a title is looked for.
_TOP = 5000
# The id of the field for a stretch of a chapter.
BLOCK = "block"
COMPUTED = "Worked out by the template"
_EVERYWHERE = "A change shows on everything that uses this template."
_OURS = "This is in a stock template. Changing it first copies that into your game."


class TextOffers:
    def __init__(self, maker: OfferMaker) -> None:
        self._maker = maker

    def code_at(self, place: Place | None) -> str:
        """The tag, or the line, that is written there."""
        text = self._maker.text_from(place) if place else ""
        return (found[0] if (found := tag_at(text, 0)) else line_at(text, 0)).of(text)

    def typed(self, place: Place, printed: str, label: str) -> Offering:
        """`label` is for a block of a chapter."""
        try:
            file = self._maker.text(place.file)
        except ContentError as error:
            return self._maker.unreadable(place, Offering("", label, printed), error)
        text, offset = file.text, file.offset(place)
        whole, inside = tag_at(text, offset) or (None, None)
        if inside and inside.of(text):
            stretch = inside
        elif whole and _is_template(place.file):
            stretch = whole
        else:
            stretch = markdown_block(text, offset, words_of(printed))
        return self._offer(place.file, stretch, label)

    def line(self, place: Place, printed: str = "") -> Offering | None:
        """Whatever works out a value, or calls the macro that writes these words."""
        if not self._maker.text_from(place):
            return None
        file = self._maker.text(place.file)
        text, offset = file.text, file.offset(place)
        stretch = tag[0] if (tag := tag_at(text, offset)) else markdown_block(text, offset, [])
        is_elsewhere = share_held(words_of(printed), stretch.of(text)) < ENOUGH or not printed
        # What a macro writes has the place of the last block that was typed before it.
        if is_elsewhere and "{{" not in stretch.of(text) and (call := text.find("{{", offset)) >= 0:
            stretch = stretch if tag else line_at(text, call)
        offer = self._offer(place.file, stretch, "")
        label = COMPUTED if "template" in offer.traits else "Worked out by this line"
        return replace(offer, label=label, traits=[*{*offer.traits, "code"}])

    def literal(self, found: TypedLiteral) -> Offering:
        file = self._maker.text(found.file)
        stretch = line_at(file.text, file.offset(Place(found.file, found.line, 1)))
        return self._offer(found.file, stretch, "Text")

    def lone_title(self, game: Game, component: Component | None) -> Offering:
        """With no game.yaml it has no place, but is a book's first heading, or a file's name."""
        title, label = game.settings.title, "The title"
        if isinstance(component, Flowing):
            for path in paths_of(chapter_sets(component.chapters, component.order, game.folder)):
                top = self._maker.text_from(Place(str(path), 1, 1))[:_TOP]
                for found in _TITLE.finditer(top):
                    if words_of(found[1] or found[2]) == words_of(title):
                        stretch = line_at(top, found.start())
                        return self._maker.stretch(
                            str(path), stretch, Offering("", label, id="title")
                        )
        reason = ReadOnlyError("this title is not written in any text", "make a game, to set it")
        return Offering("fixed", label, title, id="title", reason=described(reason))

    def _offer(self, file: str, stretch: TextStretch, label: str) -> Offering:
        if not _is_template(file):
            return self._maker.stretch(file, stretch, Offering("", label, id=BLOCK))
        text, is_ours = stretch.of(self._maker.text(file).text), is_stock_file(file)
        like = Offering(
            "",
            "make-print’s own words" if is_ours else "The template’s own words",
            note=_OURS if is_ours else _EVERYWHERE,
            id=f"template {Path(file).name}",
            traits=["template", *["code"] * bool(JINJA.search(text) or "<" in text)],
        )
        return self._maker.stretch(file, stretch, like)


def _is_template(file: str) -> bool:
    path = Path(file)
    is_among = path.parent.name.lower() == "templates" or is_stock_file(file)
    return is_among or path.suffix.lower() == ".xml"
