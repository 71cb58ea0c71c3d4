"""Plain PNG files, and those for the shops that print from pictures."""

from collections.abc import Iterator

from make_print.components.book import MadeBook
from make_print.components.box import MadeBox
from make_print.components.deck import MadeDeck
from make_print.components.mat import MadeMat
from make_print.components.printout import Made
from make_print.components.sheet import MadeSheet
from make_print.export.files import ExportContext, PlannedPicture, bled, file_names, pixels_of
from make_print.export.vendors import canvas_for
from make_print.model.frame import Frame, turned
from make_print.model.length import INCH, Sides


def faces_of(made: Made) -> Iterator[tuple[str, Frame]]:
    """Each face or page, with a name that stays the same as the game grows."""
    if isinstance(made, MadeDeck):
        cards = [card for card in made.cards if card.copies]
        for name, card in zip(
            file_names([card.row.identity for card in cards]), cards, strict=True
        ):
            yield f"{name}-front", card.piece.front
            yield from [(f"{name}-back", card.piece.back)] if card.piece.back else []
    elif isinstance(made, MadeMat):
        names = file_names([row.identity for row, _ in made.mats])
        yield from zip(names, (mat for _, mat in made.mats), strict=True)
    elif isinstance(made, MadeSheet):
        for name, (_, pages) in zip(
            file_names([r.identity for r, _ in made.sets]), made.sets, strict=True
        ):
            yield from ((f"{name}-{number}", page) for number, page in enumerate(pages, 1))
    elif isinstance(made, MadeBook):
        yield from ((f"page-{number:03}", page) for number, page in enumerate(made.pages, 1))
    elif isinstance(made, MadeBox):
        yield "box", made.flat


def plain_pictures(made: Made, dpi: int) -> list[PlannedPicture]:
    folder = made.component.name
    return [
        PlannedPicture(f"{folder}/{name}", face, pixels_of(face, dpi))
        for name, face in faces_of(made)
    ]


def shop_pictures(made: Made, context: ExportContext, bracketed: bool) -> list[PlannedPicture]:
    """One picture for each design. A back that the whole deck shares is given once."""
    vendor, folder = context.vendor, made.component.name
    if not isinstance(made, MadeDeck):
        pages = ((name, bled(page, Sides(*[vendor.bleed] * 4))) for name, page in faces_of(made))
        return [
            PlannedPicture(f"{folder}/{name}", page, pixels_of(page, vendor.dpi))
            for name, page in pages
        ]
    canvas = canvas_for(made.component.size, vendor)
    assert canvas, "a deck of an unknown size is not accepted"
    cards, planned = [card for card in made.cards if card.copies], []
    one_back = len({id(card.piece.back) for card in cards}) == 1

    def add(name: str, face: Frame, turn: int) -> None:
        face = turned(face, turn) if face.width > face.height else face
        across, down = (
            (pixels * INCH / vendor.dpi - side) / 2
            for pixels, side in zip(canvas, face[:2], strict=True)
        )
        planned.append(
            PlannedPicture(
                f"{folder}/{name}", bled(face, Sides(down, across, down, across)), canvas
            )
        )

    names = file_names([card.row.identity for card in cards])
    for name, (_, (front, back), copies, *_) in zip(names, cards, strict=True):
        add(f"{name}[face,{copies}]" if bracketed else f"{name}-front-x{copies}", front, 90)
        if back and (not one_back or name == names[-1]):
            stem = "all" if one_back else name
            add(f"{stem}[back]" if bracketed else f"{stem}-back", back, 270)
    return planned
