"""Dice: the shape that their number of faces gives them, and their nets."""

from collections.abc import Sequence
from dataclasses import replace

from make_print.components.decks.cards import Card
from make_print.components.printing.cutting import Cutting
from make_print.components.rows import rows_of
from make_print.components.typesetter import Typesetter
from make_print.impose.cards import SHAPED_BLEED, CutPiece, Piece, cut_side
from make_print.impose.die_net import die_net
from make_print.impose.solids import FACE_COUNTS, solid_of
from make_print.impose.unfolding import unfold
from make_print.load.data.columns import columns_of, copies_in
from make_print.load.data.values import Cell, Record, as_number
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import ContentError, counted
from make_print.model.length import MM, Size
from make_print.model.shapes.geometry import polygon
from make_print.model.shapes.outlines import parse_shape, shape_of

_SHAPES = {4: "triangle", 6: "rect", 8: "triangle", 12: "pentagon", 20: "triangle"}


def as_die(deck: Deck, typesetter: Typesetter) -> Deck:
    """With the size and shape of a face, and with the value `die` for its templates."""
    count, (width, height) = _count(deck, typesetter), deck.size
    # Stickers may have a shape of their own.
    middle, room = height / 2, min(width, height) * (1.0 if deck.shape == "round" else 0.8)
    if deck.shape == "rect":
        # A label that gives a sticker its size need not be square.
        solid, width = solid_of(count), min(width, height)
        middle, room = (width * length for length in solid.circle)
        deck = replace(deck, size=Size(width, width * solid.height), shape=face_shape(count))
    die = Record.of(faces=count, middle=round(middle / MM, 3), room=round(room / MM, 3))
    return replace(deck, values=Record.of(deck.values.place, **{"die": die, **deck.values.fields}))


def face_shape(count: int) -> str:
    if count in _SHAPES:
        return parse_shape(_SHAPES[count])
    return shape_of(polygon(*(value for corner in solid_of(count).corners for value in corner)))


def _count(deck: Deck, typesetter: Typesetter) -> int:
    records = [row.record for row in rows_of(deck, typesetter.game, typesetter.context.templates)]
    chosen = {**({Cell("count"): deck.count} if deck.count else {}), **deck.columns}
    field = columns_of(records, chosen, deck.ignore).parts.get("count", "")
    count = sum(copies_in(record.fields.get(field)) for record in records)
    if count in FACE_COUNTS:
        return count
    *most, last = FACE_COUNTS
    message = (
        f"`{deck.name}` has {counted(count, 'face')}, "
        f"and a die has {', '.join(map(str, most))} or {last}"
    )
    nearest = min(FACE_COUNTS, key=lambda each: (abs(each - count), -each))
    change = f"{'add' if nearest > count else 'remove'} {counted(abs(nearest - count), 'face')}"
    hint = (
        f"{change} to make a d{nearest}: each row is a face, `count` repeats one, "
        "and `copies` is the number of dice"
    )
    raise ContentError(message, hint, getattr(deck.data, "place", None) or deck.place)


def faces_in_order(cards: Sequence[Card]) -> list[Card]:
    """One for each face. The first lies opposite the last, and numbers are sorted."""
    faces = [card for card in cards for _ in range(card.copies)]
    if any(as_number(card.row.name) is None for card in faces):
        return faces
    return sorted(faces, key=lambda card: as_number(card.row.name) or 0.0)


class NetCutter:
    """Gives each face its bleed, and then makes one piece of them all."""

    def __init__(self, deck: Deck, typesetter: Typesetter) -> None:
        self._deck, self._typesetter = deck, typesetter
        self._bleed = max(typesetter.printing.bleed, SHAPED_BLEED)

    def cut(self, piece: Piece) -> CutPiece:
        return CutPiece(cut_side(piece.front, self._bleed, self._deck.shape, False))

    def gathered(self, cards: Sequence[Card]) -> tuple[Cutting, list[CutPiece]]:
        deck, faces = self._deck, faces_in_order(cards)
        net = unfold(solid_of(len(faces)), deck.size.width)
        sides = [card.cut.front for card in faces if card.cut]
        drawn = die_net(net, sides, deck.shape, self._bleed, self._typesetter.stamp(deck))
        return Cutting(self._typesetter, deck, net.size, shape_of(net.edge)), [CutPiece(drawn)]
