"""Makes a game's components, each once, whichever asks for it first."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from make_print.components.checks.idle_settings import idle_settings, unused_type_colours
from make_print.components.checks.inspection import in_the_game
from make_print.components.checks.table_remarks import report_remarks
from make_print.components.decks.cards import CardSource, gather, open_cards
from make_print.components.decks.deck import MadeDeck
from make_print.components.decks.face import FaceMaker
from make_print.components.inputs import BuildInputs
from make_print.components.printout import Made
from make_print.components.rows import MOST_ROWS
from make_print.components.typesetter import Inspected, Progress, Typesetter, no_progress
from make_print.compose.books.anchors import Anchors
from make_print.compose.source_map import SourceMap
from make_print.load.data.values import place_of
from make_print.load.game import GAME_FILES, Game
from make_print.load.settings.folded import DICE
from make_print.load.settings.schema import Book, Component, Deck, Flowing, Mat, Sheet, TuckBox
from make_print.model.diagnostic import ContentError, Diagnostic, Report, at, unknown
from make_print.model.frame import Frame, Placed
from make_print.model.length import MM
from make_print.model.memo import Memo
from make_print.resources.fonts.library import FONT_SUFFIXES
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES


class Attempt(NamedTuple):
    """What came of making a component, errors or no."""

    made: Made | None
    faults: Sequence[Diagnostic]
    # The components that it shows or holds.
    others: Sequence[str]
    # The way back from its pages and mats, and from its headings, to where they were written.
    sourced: Sequence[tuple[Frame, SourceMap]]
    anchors: Anchors


class ComponentMaker:
    def __init__(
        self,
        inputs: BuildInputs,
        report: Report,
        progress: Progress = no_progress,
        cards: CardSource = open_cards,
        remembers: bool = False,
        waiting: Sequence[str] = (),
    ) -> None:
        """One that `remembers` can be refreshed cheaply, for a preview. In a worker, `waiting`
        names the components that its parent is in the middle of."""
        self._report, self._cards = report, cards
        sections = None
        if remembers:
            from make_print.layout.books.sections import SectionSetter

            sections = SectionSetter()
        self.typesetter = Typesetter(inputs, report, self._embed, progress, sections)
        self._faces: dict[str, Memo[Inspected]] | None = {} if remembers else None
        self._made: dict[str, Made | None] = {}
        self._making = [*waiting]
        self._remembers = remembers
        # Only in a preview, which shows a component despite its errors.
        self.attempts: dict[str, Attempt] = {}
        self._others: dict[str, list[str]] = {}
        self.typesetter.layout_faults = [] if remembers else None
        # Those that had something to report, or that show another component.
        self._entangled: set[str] = set()
        self._embedded: dict[tuple[str, str, str], Frame] = {}

    @property
    def made(self) -> list[Made]:
        """Those that have been made, in the game's order."""
        return [made for name in self.typesetter.game.components if (made := self._made.get(name))]

    def is_entangled(self, name: str) -> bool:
        """Whether it had something to report, or shows another component."""
        return name in self._entangled

    def make(self, name: str) -> Made | None:
        """None if it has errors, which have been reported."""
        if name not in self._made:
            component, report = self.typesetter.game.components[name], self._report
            self._made[name] = None
            self._making.append(name)
            made, outer = None, self.typesetter.sourced
            sourced = self.typesetter.sourced = [] if self._remembers else None
            with (
                report.apart() as faults,
                self.typesetter.afresh(has_pages=isinstance(component, Flowing)) as anchors,
                report.catching(component.place),
            ):
                errors, made = report.error_count, self._made_from(component)
                if report.error_count == errors:
                    anchors.check(report)
                    self._made[name] = made
            self._making.pop()
            self.typesetter.sourced = outer
            faults = [in_the_game(fault, component.place) for fault in faults]
            for fault in faults:
                report.add(fault)
                self._entangled.add(name)
            if (templates := self.typesetter.context.templates).prose and not self._making:
                from make_print.components.checks.prose_faults import prose_faults

                for fault in prose_faults(component, self.typesetter.game, templates):
                    report.add(fault)
                    faults.append(fault)
            if self._remembers:
                others = self._others.pop(name, ())
                self.attempts[name] = Attempt(made, faults, others, sourced or (), anchors)
        return self._made[name]

    def _made_from(self, component: Component) -> Made:
        """Each kind's code is imported when a game first has one."""
        typesetter = self.typesetter
        report_remarks(component, typesetter.game, typesetter.context.templates, self._report)
        for warning in idle_settings(component, typesetter.game, typesetter.context.templates):
            self._report.add(warning)
        match component:
            case Deck():
                faces = self.faces_of(component)
                for warning in unused_type_colours(faces):
                    self._report.add(warning)
                return MadeDeck(faces.deck, faces, gather(faces, self._cards(faces, self._making)))
            case Sheet():
                from make_print.components.sheet import MadeSheet

                return MadeSheet(component, typesetter)
            case Mat():
                from make_print.components.mat import MadeMat

                return MadeMat(component, typesetter)
            case Book() if component.usual:
                from make_print.components.books.large_book import MadeLargeBook

                return MadeLargeBook(component, typesetter)
            case Book(fold="screen"):
                from make_print.components.books.gm_screen import MadeScreen

                return MadeScreen(component, typesetter)
            case Book() if component.fold:
                from make_print.components.books.pamphlet import MadePamphlet

                return MadePamphlet(component, typesetter)
            case Book():
                from make_print.components.books.book import MadeBook

                return MadeBook(component, typesetter)
            case TuckBox():
                from make_print.components.pieces.box import MadeBox

                with at(component.deck.place):
                    deck = self._other(component.deck)
                return MadeBox(component, typesetter, deck)
        raise TypeError(f"nothing makes a {component.kind}")

    def faces_of(self, deck: Deck) -> FaceMaker:
        if deck.piece in DICE:
            from make_print.components.pieces.dice import as_die

            deck = as_die(deck, self.typesetter)
        return FaceMaker(deck, self.typesetter, self._memo_for(deck))

    def _memo_for(self, deck: Deck) -> Memo[Inspected] | None:
        if self._faces is None:
            return None
        return self._faces.setdefault(deck.name, Memo(2 * MOST_ROWS, self._report))

    def refresh(self, game: Game, changed: set[Path]) -> bool:
        """Takes the game as it now is. False if so much has changed that a new maker is needed."""
        typesetter, old = self.typesetter, self.typesetter.game
        suffixes = {path.suffix.lower() for path in changed}
        facts = ("title", "subtitle", "credit", "language")
        if (
            suffixes & {*FONT_SUFFIXES, ".po"}
            or typesetter.context.pictures.lie_within(changed)
            or any(path.name.lower() in GAME_FILES for path in changed)
            or any(getattr(game.settings, name) != getattr(old.settings, name) for name in facts)
            or game.symbols != old.symbols
            or repr(game.theme) != repr(old.theme)
            or game.theme.book.fields != old.theme.book.fields
        ):
            return False
        pictures = changed if suffixes & {*PICTURE_SUFFIXES, ".pdf", ".css"} else set()
        typesetter.game = replace(game, folder=old.folder, fonts=old.fonts)
        typesetter.context.templates.refresh(game.data, changed)
        typesetter.context.pictures.forget(pictures)
        typesetter.slots.clear()
        for name, memo in (self._faces or {}).items():
            if pictures:
                memo.forget_all()
            elif name in self.attempts:
                memo.forget_unused()
        in_chapters = suffixes == {".md"} and not any(
            map(typesetter.context.templates.is_template, changed)
        )
        kept = {
            name
            for name in self.attempts.keys() - self._entangled
            if in_chapters and not getattr(game.components[name], "chapters", ())
        }
        self._made, self._entangled = {name: self._made[name] for name in kept}, set()
        self.attempts = {name: self.attempts[name] for name in kept}
        typesetter.layout_faults = []
        self._embedded = {key: frame for key, frame in self._embedded.items() if key[0] in kept}
        return True

    def _other(self, name: str) -> Made | None:
        """A component that the one being made shows or holds."""
        self._entangled.update(self._making)
        if name not in self.typesetter.game.components:
            if name in self.typesetter.game.left_out:
                hint = "take it out of `leave-out`, or give the edition this file without it"
                raise ContentError(f"`{name}` is left out, but is needed here", hint)
            raise unknown("component", name, self.typesetter.game.components)
        if name in self._making:
            chain = " shows ".join([*self._making[self._making.index(name) :], name])
            raise ContentError(f"a component cannot show itself: {chain}", "remove one <embed>")
        with self.typesetter.off_the_clock():
            if not (self._remembers and self._making):
                return self.make(name)
            # One card's fault should not take down the book that shows another.
            self._others.setdefault(self._making[-1], []).append(name)
            with self._report.apart():
                self.make(name)
            return self.attempts[name].made

    def _embed(self, name: str, card: str, side: str) -> Frame:
        with at(place_of(name)):
            made = self._other(name)
        if (name, card, side) not in self._embedded:
            with at(place_of(card)):
                face = made.face(card, side) if made else Frame(20 * MM, 20 * MM)
            # It was checked where it was made, and its links mean nothing here.
            self._embedded[name, card, side] = Frame(
                face.width,
                face.height,
                (Placed(face),),
                face.rect.path,
                shared=True,
                drawing=True,
                embedded=True,
            )
        if made and self.typesetter.game.phrase_book:
            rows = [each.row for each in made.cards] if isinstance(made, MadeDeck) else []
            title = next((row.title for row in rows if card in (row.identity, row.name)), "")
            self.typesetter.context.embed_titles[name, card] = title or made.component.label
        return self._embedded[name, card, side]
