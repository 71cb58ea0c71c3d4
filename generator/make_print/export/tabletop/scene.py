"""Gathers a game's things into one saved object."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from make_print.components.decks.cards import Card
from make_print.components.decks.deck import MadeDeck
from make_print.components.mat import MadeMat
from make_print.components.printout import Made
from make_print.export.files import ExportContext, ExportedFile, file_names
from make_print.export.printed_words import printed_words
from make_print.export.tabletop.decks import DeckSheets
from make_print.export.tabletop.dice import die_files
from make_print.export.tabletop.pieces import LoosePiece, piece_files
from make_print.export.tabletop.table import Tabletop
from make_print.impose.solids import FACE_COUNTS
from make_print.load.settings.folded import DICE


class TabletopScene:
    def __init__(self, context: ExportContext, base_url: str) -> None:
        self._context, self._table = context, Tabletop(base_url)
        self._decks = DeckSheets(context, self._table)

    def add(self, made: Made) -> Iterator[ExportedFile]:
        context, table, name = self._context, self._table, made.component.name
        sets = made.component.copies.for_table(context.typesetter.printing.players) or 1
        if isinstance(made, MadeMat):
            stems = file_names([row.identity for row, _ in made.mats])
            mats = [
                LoosePiece(f"{name}-{stem}", row.title, "", mat, None, sets)
                for stem, (row, mat) in zip(stems, made.mats, strict=True)
            ]
            return piece_files(mats, made.component.shape, False, context, table)
        assert isinstance(made, MadeDeck)
        deck, cards = made.component, [card for card in made.cards if card.copies]
        # With --cards, there may be only some of a die's stickers.
        if deck.piece in DICE and sum(card.copies for card in cards) in FACE_COUNTS:
            return die_files(made, sets, context, table)
        words = _words_of(cards, deck.overflow == "back")
        if not (made.is_tokens or deck.divides):
            return self._decks.files(made, cards, words, sets)
        stems = file_names([card.row.identity for card in cards])
        by_shape: dict[str, list[LoosePiece]] = {}
        for stem, card, text in zip(stems, cards, words, strict=True):
            sides, shape = made.in_hand(card.piece)
            label = context.typesetter.wording.of(card.title)
            piece = LoosePiece(f"{name}-{stem}", label, text, *sides, card.copies * sets)
            by_shape.setdefault(shape, []).append(piece)
        return chain.from_iterable(
            piece_files(pieces, shape, deck.piece == "standee", context, table)
            for shape, pieces in by_shape.items()
        )

    def saved_object(self) -> ExportedFile:
        game = self._context.typesetter.game
        saved = {"SaveName": str(game.settings.title), "ObjectStates": self._table.objects()}
        return ExportedFile(f"{game.name}.json", json.dumps(saved, indent=1).encode())


def _words_of(cards: list[Card], runs_on_to_backs: bool) -> list[str]:
    """Those of each front, and of its back if that is its own and says something else."""
    rows = Counter(back for back, _ in {(id(card.piece.back), card.number) for card in cards})
    has_own_backs, found = len(rows) > 1 or runs_on_to_backs, []
    for card in cards:
        front, back = card.piece
        is_own = back and has_own_backs and rows[id(back)] == 1
        sides = map(printed_words, (front, back) if back and is_own else (front,))
        found.append("\n".join(filter(None, dict.fromkeys(sides))))
    return found
