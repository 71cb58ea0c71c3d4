"""Lays out one card of a deck and no others, for a proof that keeps up with typing."""

from make_print.components.decks.cards import lay_copy
from make_print.components.decks.variants import Variant
from make_print.components.maker import ComponentMaker
from make_print.load.settings.schema import Deck
from make_print.model.frame import Frame
from make_print.preview.edges import with_bleed_room


def face_alone(
    maker: ComponentMaker, name: str, number: int, variant: Variant, side: int
) -> Frame | None:
    """None if it is gone or cannot be drawn. Its faults are reported when the deck is made."""
    typesetter = maker.typesetter
    if not isinstance(deck := typesetter.game.components.get(name), Deck):
        return None
    with typesetter.report.apart(), typesetter.afresh(), typesetter.report.catching():
        faces = maker.faces_of(deck)
        parts = lay_copy(faces, number, variant.copy) if number < len(faces.rows) else []
        if variant.part <= len(parts):
            front, back = with_bleed_room(parts[variant.part - 1].piece, faces.deck)
            frame = back if side else front
            return frame if frame and frame.items else None
    return None
