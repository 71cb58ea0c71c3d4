"""Which card, mat or book a thing on a proof belongs to. Only that one knows what it prints."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from make_print.components.decks.cards import Card, sides_of
from make_print.components.decks.deck import MadeDeck
from make_print.components.mat import MadeMat
from make_print.components.rows import Row
from make_print.compose.source_map import SourceMap
from make_print.edit.origins.regions import FaceRegion, regions_of
from make_print.model.element import Element
from make_print.model.frame import Frame
from make_print.model.sameness import same
from make_print.preview.kit import ProofKit
from make_print.preview.messages import frames_within


class FaceOwner(NamedTuple):
    component: str
    sources: SourceMap
    # If it is printed for a row of a table.
    row: Row | None = None
    # How many cards have this very face.
    sharers: int = 1


class _CardSide(NamedTuple):
    deck: MadeDeck
    card: Card
    side: int


class FaceOwners:
    def __init__(self, kit: ProofKit) -> None:
        self._kit = kit

    def rows_of(self, component: str) -> Sequence[Row]:
        made = self._kit.made.get(component)
        if isinstance(made, MadeDeck):
            return [card.row for card in made.cards]
        if isinstance(made, MadeMat):
            return [row for row, _ in made.mats]
        records = {id(each.row): each.row for _, each in self._kit.attempts[component].sourced}
        return [Row("", str(each.text("name", "title")), each) for each in records.values() if each]

    def of_card(self, key: str, side: int) -> FaceOwner | None:
        deck = self._kit.made.get(self._kit.name)
        cards = deck.cards if isinstance(deck, MadeDeck) else ()
        card = next((card for card in cards if card.row.identity == key), None)
        return (
            _owner([_CardSide(deck, card, side)]) if isinstance(deck, MadeDeck) and card else None
        )

    def of_page(self, page: Frame) -> FaceOwner | None:
        return next(filter(None, map(self._with_items, frames_within(page, 3))), None)

    def of(self, region: FaceRegion, card: FaceOwner | None) -> FaceOwner | None:
        """`card` is that of the whole face, if it is one. What is embedded has another."""
        embeds = [at for at, frame in enumerate(region.frames) if frame.embedded]
        if card and not embeds:
            return card
        frames = region.frames[embeds[-1] :] if embeds else region.frames
        for frame in frames:
            if sides := self._cards_by_root.get(frame.element):
                return _owner(sides)
            if found := self._with_items(frame):
                return found
        if embeds and (root := _root_of(frames[0])):
            # A book keeps its pages while they look the same, and so may hold an earlier frame.
            alike = (s for r, s in self._cards_by_root.items() if same(r, root))
            if sides := next(alike, None):
                return _owner(sides)
        return self._holding(region.element) if region.element.place else None

    def _with_items(self, frame: Frame) -> FaceOwner | None:
        page = self._pages.get(id(frame.items)) if frame.items else None
        return self._page_owner(*page[1:]) if page else None

    def _holding(self, element: Element) -> FaceOwner | None:
        """For a page that was rebuilt on its way to the sheet."""
        for frame, name, sources in self._pages.values():
            own = (r for r in regions_of(frame) if not any(each.embedded for each in r.frames))
            if any(region.element is element for region in own):
                return self._page_owner(name, sources)
        return None

    def _page_owner(self, name: str, sources: SourceMap) -> FaceOwner:
        rows = (row for row in self.rows_of(name) if row.record is sources.row)
        return FaceOwner(name, sources, next(rows, None) if sources.row else None)

    @cached_property
    def _pages(self) -> dict[int, tuple[Frame, str, SourceMap]]:
        return {
            id(frame.items): (frame, name, sources)
            for name, attempt in self._kit.attempts.items()
            for frame, sources in attempt.sourced
        }

    @cached_property
    def _cards_by_root(self) -> dict[Element | None, list[_CardSide]]:
        found: dict[Element | None, list[_CardSide]] = {}
        for deck in (each for each in self._kit.made.values() if isinstance(each, MadeDeck)):
            for card in deck.cards:
                for side, frame in enumerate(card.piece):
                    if frame and (root := _root_of(frame)):
                        found.setdefault(root, []).append(_CardSide(deck, card, side))
        return found


def _owner(sides: list[_CardSide]) -> FaceOwner:
    """A deck keeps no source maps, but running one card's template again costs little."""
    deck, card, side = sides[0]
    pairs = sides_of(deck.faces, card.number, card.variant.copy)
    front, back = pairs[min(card.variant.part, len(pairs)) - 1]
    # A standee shows its front from behind.
    face = back if side and back and back.frame else front
    sharers = len({id(each.card.row.record) for each in sides})
    return FaceOwner(deck.component.name, face.sources, card.row, sharers)


def _root_of(face: Frame) -> Element | None:
    return next((each.element for each in frames_within(face, 6) if each.element), None)
