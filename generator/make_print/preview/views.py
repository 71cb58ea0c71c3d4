"""Sets a component out as the cards or pages that the page shows."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from make_print.components.books.book import MadeBook
from make_print.components.decks.deck import MadeDeck
from make_print.components.decks.safe_area import safe_inset
from make_print.components.decks.variants import Variant
from make_print.components.mat import MadeMat
from make_print.impose.paper import DEFAULT_MARGIN
from make_print.model.diagnostic import Diagnostic
from make_print.model.frame import Anchor, Frame
from make_print.model.length import MM
from make_print.model.sameness import same
from make_print.model.walk import find_all
from make_print.preview.captions import PrintedWords, caption, words_on
from make_print.preview.edges import edge_pictures, edges_of, with_bleed_room
from make_print.preview.kit import ProofKit, errors_in
from make_print.preview.messages import FaultSite, frames_within, kind_of


class ShownFace:
    """A frame that the page knows by a token."""

    def __init__(self, token: str, frame: Frame) -> None:
        self.token, self.frame = token, frame

    @cached_property
    def words(self) -> PrintedWords:
        return words_on(self.frame)

    @cached_property
    def headings(self) -> list[Anchor]:
        return [each for each, _ in find_all(self.frame, Anchor) if each.level and each.title]


class ComponentView:
    def __init__(
        self,
        kit: ProofKit,
        as_printed: bool,
        earlier: "ComponentView | None",
        tokens: Iterator[int],
    ) -> None:
        self.kit, self.is_broken = kit, kit.is_broken
        self.faces: dict[str, ShownFace] = {}
        self.sites: list[FaultSite] = []
        # Where each of a deck's items is in its table.
        self.rows: list[tuple[int, Variant]] = []
        self._items: list[dict[str, Any]] = []
        self.shown: dict[str, Any] = {"layout": "pages", "items": self._items}
        self._name, self._tokens = kit.name, tokens
        self._earlier = [*earlier.faces.values()] if earlier else []
        self._by_frame = {id(face.frame): face for face in self._earlier}
        self._faults_on: dict[int, list[Diagnostic]] = {}
        for fault, frame in kit.typesetter.layout_faults or ():
            if frame and frame.items and fault.severity != "note":
                self._faults_on.setdefault(id(frame.items), []).append(fault)
        made = kit.made.get(kit.name)
        if isinstance(made, MadeDeck) and not as_printed:
            self._add_cards(made)
        elif isinstance(made, MadeMat) and not as_printed:
            self._add_mats(made)
        elif isinstance(made, MadeBook) and not (as_printed or made.component.fold):
            self._add_book(made)
        else:
            self._add_sheets(kit)
        # A card's fault leads to the card, even from a sheet or from a book that shows it.
        self.sites += [
            FaultSite(fault, name, card.row.identity, str(card.title), side, True)
            for name, deck in kit.made.items()
            if isinstance(deck, MadeDeck) and (as_printed or deck is not made)
            for card in deck.cards
            for side, faults in enumerate(card.faults)
            for fault in faults
        ]
        # Any other fault of another component leads at least to that component.
        placed = {kind_of(site.fault) for site in self.sites}
        self.sites += [
            FaultSite(fault, name, "", name)
            for name, attempt in kit.attempts.items()
            for fault in attempt.faults
            if name != kit.name and kind_of(fault) not in placed
        ]
        self._earlier, self._by_frame = [], {}

    def _face(self, frame: Frame) -> ShownFace:
        """A frame that is as it was keeps its token, so the page does not fetch it again."""
        if not (face := self._by_frame.get(id(frame))):
            old = self._earlier[len(self.faces)] if len(self.faces) < len(self._earlier) else None
            is_same = old and same(frame, old.frame, wherever_written=True)
            face = ShownFace(old.token if old and is_same else str(next(self._tokens)), frame)
            self._by_frame[id(frame)] = face
        self.faces[face.token] = face
        return face

    def _add(self, key: str, label: str, faces: list[ShownFace], **more: Any) -> None:
        width, height = faces[0].frame[:2]
        size = {"width": width / MM, "height": height / MM, "safe": DEFAULT_MARGIN / MM}
        sides = [face.token for face in faces]
        self._items.append({"key": key, "label": label, "sides": sides, **size, **more})

    def _add_page(self, key: str, label: str, page: Frame, **more: Any) -> ShownFace:
        within = frames_within(page) if self._faults_on else ()
        faults = [fault for each in within for fault in self._faults_on.get(id(each.items), ())]
        called = f"page {label}" if self.shown["layout"] == "spreads" else label
        self.sites += [FaultSite(fault, self._name, key, called) for fault in faults]
        self._add(key, label, [face := self._face(page)], fault=_worst(faults), **more)
        return face

    def _add_cards(self, made: MadeDeck) -> None:
        deck, edges = made.component, dict[str, list[dict[str, str]]]()
        self.shown |= {"layout": "cards", "edges": edges}
        backs = {id(card.piece.back) for card in made.cards}
        for card in made.cards:
            shape, key = made.in_hand(card.piece)[1], card.row.identity
            if shape != "rect" and shape not in edges:
                edges[shape] = edges_of(replace(deck, shape=shape))
            faces = [self._face(side) for side in with_bleed_room(card.piece, deck) if side]
            self.rows.append((card.number, card.variant))
            label = caption(card, faces[0].words)
            # The words on a back that all share would find every card.
            searched = faces if len(backs) > 1 or len(made.cards) == 1 else faces[:1]
            self._add(
                key,
                label,
                faces,
                copies=card.copies,
                text="\n".join([face.words.text for face in searched]),
                shape=shape,
                safe=safe_inset(deck.size) / MM,
                fault=_worst([*card.faults[0], *card.faults[1]]),
            )
            self.sites += [
                FaultSite(fault, self._name, key, label, side, True)
                for side, faults in enumerate(card.faults)
                for fault in faults
            ]

    def _add_mats(self, made: MadeMat) -> None:
        shape, size = made.component.shape, made.component.size
        if shape != "rect":
            self.shown["edges"] = {shape: [edge_pictures(shape, made.size)]}
        # One that is sized by the paper is the printable area, and is not cut out.
        safe = safe_inset(made.size) / MM if size.fixed or size.half else 0.0
        for row, mat in made.mats:
            self._add_page(row.identity, str(row.title), mat, shape=shape, safe=safe)

    def _add_book(self, made: MadeBook) -> None:
        self.shown |= {"layout": "spreads", "rtl": made.is_rtl}
        found = []
        for number, (page, folio) in enumerate(zip(made.pages, made.folios, strict=True), 1):
            face = self._add_page(str(number), folio or str(number), page)
            found += [(each, str(number)) for each in face.headings]
        levels = sorted({each.level for each, _ in found})
        # A part's chapters, or the sections under a lone title, are listed under it.
        is_deep = sum(each.level == levels[0] for each, _ in found) == 1
        self.shown["chapters"] = [
            {"title": each.title, "key": key, "depth": min(levels.index(each.level), 1)}
            for each, key in found
            if each.is_chapter or each.level in levels[: 1 + is_deep]
        ]

    def _add_sheets(self, kit: ProofKit) -> None:
        files, starts = kit.outputs(None), []
        for file in files:
            pages = (page for section in file.document.sections for page in section.pages)
            for number, page in enumerate(pages, 1):
                self._add_page(label := f"{file.name}.pdf, page {number}", label, page)
                if number == 1:
                    starts.append({"title": f"{file.name}.pdf", "key": label, "depth": 0})
        self.shown |= {
            "files": [file.name for file in files],
            "chapters": starts if len(starts) > 1 else [],
            "rtl": any(file.document.is_rtl for file in files),
        }


def _worst(faults: list[Diagnostic]) -> str:
    return "error" if errors_in(faults) else "warning" if faults else ""
