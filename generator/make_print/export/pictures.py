"""Plain PNG files, and those for the shops that print from pictures."""

from collections.abc import Iterator

from make_print.components.books.book import MadeBook
from make_print.components.decks.deck import MadeDeck
from make_print.components.mat import MadeMat
from make_print.components.pieces.box import MadeBox
from make_print.components.printout import Made
from make_print.components.sheet import MadeSheet
from make_print.export.edges import (
    bleeds_on_white,
    cut_of,
    net_with_bleed,
    squared,
    with_bleed,
    without_paper,
)
from make_print.export.files import PlannedPicture, bled, file_names, pixels_of
from make_print.export.shops.matching import product_for, shape_of_made
from make_print.export.shops.vendors import Vendor
from make_print.model.frame import Frame, Placed, turned
from make_print.model.length import INCH, Sides, Size
from make_print.model.shapes.outlines import edge_of, mirrored


def faces_of(made: Made) -> Iterator[tuple[str, Frame]]:
    """Each face or page, with a name that stays the same as the game grows."""
    if isinstance(made, MadeDeck):
        yield from ((name, face) for name, face, _ in _shaped_faces(made))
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


def _shaped_faces(made: Made) -> Iterator[tuple[str, Frame, str]]:
    if not isinstance(made, MadeDeck):
        yield from ((name, face, shape_of_made(made)) for name, face in faces_of(made))
        return
    cards = [card for card in made.cards if card.copies]
    for name, card in zip(file_names([card.row.identity for card in cards]), cards, strict=True):
        (front, back), shape = made.in_hand(card.piece)
        yield f"{name}-front", front, shape
        yield from [(f"{name}-back", back, mirrored(shape))] if back else []


def plain_pictures(made: Made, dpi: int, bleed: float, is_clear: bool) -> list[PlannedPicture]:
    planned = []
    for name, face, shape in _shaped_faces(made):
        face, margin = without_paper(face) if is_clear else face, 0.0
        cut = cut_of(face, shape, bleed) if is_clear else None
        if isinstance(made, MadeBox):
            face, edge = net_with_bleed(face, bleed)
            cut = edge if is_clear else None
        elif bleed and is_clear and bleeds_on_white(face, shape):
            inside, margin = Placed(squared(face, shape), bleed, bleed), bleed
            face = Frame(face.width + 2 * bleed, face.height + 2 * bleed, (inside,))
        elif bleed:
            face = with_bleed(face, shape, Sides(*[bleed] * 4))
        elif cut:
            face = squared(face, shape)
        elif shape != "rect" and shape_of_made(made) == "rect":
            # A divider's ground runs past its tab.
            face = Frame(*face[:2], (Placed(face),), edge_of(shape, face.rect))
        name, pixels = f"{made.component.name}/{name}", pixels_of(face, dpi)
        planned.append(PlannedPicture(name, face, pixels, cut, is_clear, margin))
    return planned


def shop_pictures(made: Made, vendor: Vendor) -> list[PlannedPicture]:
    """One picture for each design. A back that the whole deck shares is given once."""
    planned, product, shape = [], product_for(made, vendor), shape_of_made(made)

    def add(name: str, face: Frame, is_back: bool = False) -> None:
        name, trim = f"{made.component.name}/{name}", Size(face.width, face.height)
        if product and product.canvas:
            trim, canvas = product.size, product.canvas
        elif vendor.canvas_bleed:
            trim = Size(*sorted(trim))
            width, height = (round(side / INCH * vendor.dpi) for side in trim)
            canvas = (width + 2 * vendor.canvas_bleed, height + 2 * vendor.canvas_bleed)
        else:
            page = bled(face, Sides(*[vendor.bleed] * 4))
            planned.append(PlannedPicture(name, page, pixels_of(page, vendor.dpi)))
            return
        is_sideways = trim != trim.turned and trim.is_landscape != (face.width > face.height)
        turn = 180 if shape == "3 sides flat" else (270 if is_back else 90) * is_sideways
        room = Size(*(pixels * INCH / vendor.dpi for pixels in canvas))
        if shape == "rect":
            face = turned(face, turn)
            face = bled(face, _round(face, room))
        else:
            room = room.turned if is_sideways else room
            face = turned(with_bleed(face, shape, _round(face, room)), turn)
        planned.append(PlannedPicture(name, face, canvas))

    if isinstance(made, MadeDeck):
        cards = [card for card in made.cards if card.copies]
        one_back = len({id(card.piece.back) for card in cards}) == 1
        names, is_bracketed = file_names([card.row.identity for card in cards]), vendor.takes_pieces
        for name, (_, (front, back), copies, *_) in zip(names, cards, strict=True):
            add(f"{name}[face,{copies}]" if is_bracketed else f"{name}-front-x{copies}", front)
            if back and (not one_back or name == names[-1]):
                stem = "all" if one_back else name
                add(f"{stem}[back]" if is_bracketed else f"{stem}-back", back, True)
    elif isinstance(made, MadeMat):
        for name, face in faces_of(made):
            add(f"{name}[face,1]", face)
    else:
        for number, (name, page) in enumerate(faces_of(made)):
            add(name, page, number % 2 == 1)
    return planned


def _round(face: Frame, room: Size) -> Sides:
    """The bleed that leaves it in the middle."""
    across, down = (room.width - face.width) / 2, (room.height - face.height) / 2
    return Sides(down, across, down, across)
