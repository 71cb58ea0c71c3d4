"""Decks of cards, with their faces on sheets."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import PIL.Image

from make_print.components.decks.cards import Card
from make_print.components.decks.deck import MadeDeck
from make_print.export.files import (
    ExportContext,
    ExportedFile,
    PlannedPicture,
    pdf_of,
    pixels_of,
    png_files,
)
from make_print.export.rastering import drawn
from make_print.export.tabletop.table import DPI, LARGEST, Saved, Tabletop, Thing, named, transform
from make_print.model.frame import Frame, Shape
from make_print.model.length import INCH, MM
from make_print.model.paints.colour import Colour
from make_print.render.png import encoded
from make_print.render.raster import Raster

_MOST_ACROSS, _MOST_DOWN = 10, 7
_PLAIN_BACK = Colour(0.2, 0.2, 0.25)
_CARD = 0.3 * MM


class _SlotTask(NamedTuple):
    page: int
    pixels: tuple[int, int]

    def draw(self, raster: Raster) -> PIL.Image.Image:
        return raster.page(self.page, self.pixels)


class DeckSheets:
    """Sheets are numbered through the whole game."""

    def __init__(self, context: ExportContext, table: Tabletop) -> None:
        self._context, self._table, self._sheets = context, table, 0

    def files(
        self, deck: MadeDeck, cards: Sequence[Card], words: Sequence[str], sets: int
    ) -> Iterator[ExportedFile]:
        name, size, url = deck.component.name, deck.component.size, self._table.url
        plain = Frame(*size, (Shape(Frame(*size).rect.path, _PLAIN_BACK),))
        unique = len({id(card.piece.back) for card in cards}) > 1
        if not unique:
            back = cards[0].piece.back or plain
            planned = PlannedPicture(f"{name}-back", back, pixels_of(plain, DPI))
            yield from png_files([planned], self._context)
        lift = sum(card.copies for card in cards) * _CARD / 2
        pile = Thing({}, size, size.height / (3.5 * INCH), lift=lift, turn=(0.0, 180.0, 180.0))
        sheets: dict[str, Saved] = {}
        contents: list[Saved] = []
        for number, start in enumerate(range(0, len(cards), _MOST_ACROSS * _MOST_DOWN), 1):
            some = cards[start : start + _MOST_ACROSS * _MOST_DOWN]
            squarest = math.ceil(math.sqrt(len(some) * size.height / size.width))
            across = min(max(squarest, math.ceil(len(some) / _MOST_DOWN), 2), _MOST_ACROSS)
            grid = (across, max(math.ceil(len(some) / across), 2))
            faces = f"{name}-faces-{number}"
            backs = f"{name}-backs-{number}" if unique else f"{name}-back"
            yield self._sheet(faces, [card.piece.front for card in some], grid)
            if unique:
                yield self._sheet(backs, [card.piece.back or plain for card in some], grid)
            self._sheets += 1
            sheet = {
                "FaceURL": url(faces),
                "BackURL": url(backs),
                "NumWidth": grid[0],
                "NumHeight": grid[1],
                "BackIsHidden": True,
                "UniqueBack": unique,
            }
            sheets |= (own := {str(self._sheets): sheet})
            for slot, card in enumerate(some):
                entry = named(
                    "Card", self._context.typesetter.wording.of(card.title), words[start + slot]
                )
                entry |= {"CardID": 100 * self._sheets + slot, "CustomDeck": own}
                # Or its name and words could be read while it is face down.
                entry |= {"HideWhenFaceDown": True, "Transform": transform(pile)}
                contents += [entry] * card.copies
            self._context.tick((start + len(some)) / len(cards))
        whole = named("DeckCustom", deck.component.label) | {"CustomDeck": sheets}
        whole |= {"DeckIDs": [card["CardID"] for card in contents], "ContainedObjects": contents}
        saved = whole if contents[1:] else contents[0] | {"Name": "CardCustom"}
        self._table.put(pile._replace(saved=saved), sets)

    def _sheet(self, name: str, faces: Sequence[Frame], grid: tuple[int, int]) -> ExportedFile:
        first = faces[0]
        scale = min(DPI / INCH, LARGEST // grid[0] / first.width, LARGEST // grid[1] / first.height)
        width, height = (int(side * scale + 1e-6) for side in first[:2])
        sheet = PIL.Image.new("RGB", (width * grid[0], height * grid[1]))
        pdf = pdf_of([self._context.inked(face) for face in faces])
        tasks = [_SlotTask(slot, (width, height)) for slot in range(len(faces))]
        for slot, picture in enumerate(drawn(pdf, tasks, self._context.spread)):
            sheet.paste(picture, (slot % grid[0] * width, slot // grid[0] * height))
        return ExportedFile(f"{name}.png", encoded(sheet))
