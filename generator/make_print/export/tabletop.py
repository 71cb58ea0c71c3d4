"""Face sheets and a saved object for Tabletop Simulator."""

import json
import math
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote

import PIL.Image

from make_print.components.cards import Card
from make_print.components.deck import MadeDeck
from make_print.components.mat import MadeMat
from make_print.components.printout import Made
from make_print.export.files import (
    ExportContext,
    ExportedFile,
    PlannedPicture,
    file_names,
    pixels_of,
    png_files,
    raster_of,
)
from make_print.model.colour import Colour
from make_print.model.frame import Frame, Shape
from make_print.model.length import INCH
from make_print.render.raster import encoded

_MOST_ACROSS, _MOST_DOWN, _LARGEST, _DPI = 10, 7, 4096, 300
_TILE_SHAPES = {"rect": 0, "hex": 1, "6 sides flat": 1, "6 sides pointy": 1, "round": 2}
# A poker card is about 3.06 of the table's units tall, and a tile's shorter side is 2.
_UNIT = 3.5 * INCH / 3.06
_PLAIN_BACK = Colour(0.2, 0.2, 0.25)


class TabletopScene:
    def __init__(self, context: ExportContext, base_url: str) -> None:
        self._context, self._base = context, base_url.rstrip("/")
        self._objects: list[dict[str, Any]] = []
        self._sheets, self._x = 0, 0.0

    def add(self, made: Made) -> Iterator[ExportedFile]:
        copies = made.component.copies.for_table(self._context.typesetter.printing.players) or 1
        if isinstance(made, MadeMat):
            mats = [(row.identity, row.name, mat, None, copies) for row, mat in made.mats]
            yield from self._tiles(made.component.name, mats, "rect")
        elif isinstance(made, MadeDeck):
            cards = [card for card in made.cards if card.copies]
            if made.is_tokens:
                tokens = [
                    (c.row.identity, c.row.name, c.piece.front, c.piece.back, c.copies * copies)
                    for c in cards
                ]
                yield from self._tiles(made.component.name, tokens, made.component.shape)
            else:
                yield from self._deck(made, cards, copies)

    def saved_object(self) -> ExportedFile:
        game = self._context.typesetter.game
        saved = {"SaveName": str(game.settings.title), "ObjectStates": self._objects}
        return ExportedFile(f"{game.name}.json", json.dumps(saved, indent=1).encode())

    def _url(self, name: str) -> str:
        return f"{self._base}/{quote(name)}.png"

    def _next_place(self, width: float) -> float:
        """Things stand in a row."""
        self._x += width / _UNIT + 0.5
        return self._x - width / _UNIT / 2

    def _deck(self, deck: MadeDeck, cards: list[Card], sets: int) -> Iterator[ExportedFile]:
        name, size = deck.component.name, deck.component.size
        plain = Frame(*size, (Shape(Frame(*size).rect.path, _PLAIN_BACK),))
        unique = len({id(card.piece.back) for card in cards}) > 1
        if not unique:
            yield from png_files(
                [
                    PlannedPicture(
                        f"{name}-back", cards[0].piece.back or plain, pixels_of(plain, _DPI)
                    )
                ],
                self._context,
            )
        sheets: dict[str, dict[str, Any]] = {}
        contents: list[dict[str, Any]] = []
        for number, start in enumerate(range(0, len(cards), _MOST_ACROSS * _MOST_DOWN), 1):
            some = cards[start : start + _MOST_ACROSS * _MOST_DOWN]
            across = min(
                max(
                    math.ceil(math.sqrt(len(some) * size.height / size.width)),
                    math.ceil(len(some) / _MOST_DOWN),
                    2,
                ),
                _MOST_ACROSS,
            )
            grid = (across, max(math.ceil(len(some) / across), 2))
            faces, backs = (
                f"{name}-faces-{number}",
                f"{name}-backs-{number}" if unique else f"{name}-back",
            )
            yield self._sheet(faces, [card.piece.front for card in some], grid)
            if unique:
                yield self._sheet(backs, [card.piece.back or plain for card in some], grid)
            self._sheets += 1
            sheet = {"FaceURL": self._url(faces), "BackURL": self._url(backs)}
            own = {
                str(self._sheets): {
                    **sheet,
                    "NumWidth": grid[0],
                    "NumHeight": grid[1],
                    "BackIsHidden": True,
                    "UniqueBack": unique,
                }
            }
            sheets |= own
            for slot, card in enumerate(some):
                entry = {
                    "Name": "Card",
                    "CardID": 100 * self._sheets + slot,
                    "Nickname": card.label,
                }
                contents += [
                    entry | {"Transform": _transform(0.0), "CustomDeck": own}
                ] * card.copies
            self._context.tick((start + len(some)) / len(cards))
        for _ in range(sets):
            place = _transform(
                self._next_place(size.width), size.height / (3.5 * INCH), face_down=True
            )
            whole: dict[str, Any] = {
                "Name": "DeckCustom",
                "Nickname": str(deck.component.label),
                "CustomDeck": sheets,
            }
            whole |= {
                "DeckIDs": [card["CardID"] for card in contents],
                "ContainedObjects": contents,
            }
            self._objects.append(
                (whole if contents[1:] else contents[0] | {"Name": "CardCustom"})
                | {"Transform": place}
            )

    def _sheet(self, name: str, faces: Sequence[Frame], grid: tuple[int, int]) -> ExportedFile:
        first = faces[0]
        scale = min(
            _DPI / INCH, _LARGEST // grid[0] / first.width, _LARGEST // grid[1] / first.height
        )
        width, height = (int(side * scale + 1e-6) for side in first[:2])
        sheet = PIL.Image.new("RGB", (width * grid[0], height * grid[1]))
        with raster_of([self._context.inked(face) for face in faces]) as raster:
            for slot in range(len(faces)):
                corner = (slot % grid[0] * width, slot // grid[0] * height)
                sheet.paste(raster.page(slot, (width, height)), corner)
        return ExportedFile(f"{name}.png", encoded(sheet))

    def _tiles(
        self, component: str, tiles: Sequence[tuple[str, str, Frame, Frame | None, int]], shape: str
    ) -> Iterator[ExportedFile]:
        """Each is an identity, a name, a front, a back and its copies."""
        planned = []
        for stem, (_, name, front, back, copies) in zip(
            file_names([t[0] for t in tiles]), tiles, strict=True
        ):
            pixels = pixels_of(front, min(_DPI, _LARGEST * INCH / max(front.width, front.height)))
            sides = [
                PlannedPicture(f"{component}-{stem}-{side}", face, pixels)
                for side, face in (("front", front), ("back", back))
                if face
            ]
            planned += sides
            image = {
                "ImageURL": self._url(sides[0].name),
                "ImageSecondaryURL": self._url(sides[-1].name),
                "CustomTile": {
                    "Type": _TILE_SHAPES.get(shape, 0),
                    "Thickness": 0.1,
                    "Stretch": True,
                    "Stackable": copies > 1,
                },
            }
            place = _transform(self._next_place(front.width), min(front[:2]) / _UNIT / 2)
            self._objects += (
                {
                    "Name": "Custom_Tile",
                    "Nickname": name,
                    "CustomImage": image,
                    "Transform": place | {"posY": 1 + copy * 0.12},
                }
                for copy in range(copies)
            )
        yield from png_files(planned, self._context)


def _transform(x: float, scale: float = 1.0, face_down: bool = False) -> dict[str, float]:
    place = {"posX": round(x, 3), "posY": 1.0, "posZ": 0.0}
    turn = {"rotX": 0.0, "rotY": 180.0, "rotZ": 180.0 * face_down}
    return place | turn | {"scaleX": round(scale, 3), "scaleY": 1.0, "scaleZ": round(scale, 3)}
