"""Makes a game's components, each once, whichever asks for it first."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from make_print.components.book import MadeBook
from make_print.components.box import MadeBox
from make_print.components.deck import MadeDeck
from make_print.components.mat import MadeMat
from make_print.components.printout import Made, PrintSettings
from make_print.components.sheet import MadeSheet
from make_print.components.typesetter import Typesetter
from make_print.compose.anchors import Anchors
from make_print.layout.sections import SectionSetter
from make_print.load.game import GAME_FILES, Game
from make_print.model.diagnostic import ContentError, Report, unknown
from make_print.model.frame import Frame, Placed
from make_print.model.length import MM
from make_print.resources.bitmaps import PICTURE_SUFFIXES
from make_print.resources.fonts import FONT_SUFFIXES

_MAKERS: dict[str, Callable[[Any, Typesetter], Made]] = {
    "deck": MadeDeck,
    "sheet": MadeSheet,
    "mat": MadeMat,
    "book": MadeBook,
    "box": MadeBox,
}


class ComponentMaker:
    def __init__(
        self, game: Game, printing: PrintSettings, report: Report, remembers: bool = False
    ) -> None:
        """One that `remembers` can be refreshed cheaply, for a preview."""
        self._game, self._report = game, report
        self.typesetter = Typesetter(game, printing, report, self._embed)
        self.typesetter.made = self._other
        if remembers:
            self.typesetter.memory, self.typesetter.sections = ({}, {}), SectionSetter()
        # Those that had no fault and show no other component.
        self._sound: set[str] = set()
        self._uses = 0
        self._made: dict[str, Made | None] = {}
        self._making: list[str] = []
        self._embedded: dict[tuple[str, str, str], Frame] = {}

    def make(self, name: str) -> Made | None:
        """None if it has errors, which have been reported."""
        if name not in self._made:
            component, context = self._game.components[name], self.typesetter.context
            outer, context.anchors, errors = context.anchors, Anchors(), self._report.error_count
            before = (self._report.added, self._uses)
            self._making.append(name)
            self._made[name] = None
            with self._report.catching(component.place):
                made = _MAKERS[component.kind](component, self.typesetter)
                if self._report.error_count == errors:
                    context.anchors.check(self._report)
                    self._made[name] = made
            self._making.pop()
            self._sound |= {name} if before == (self._report.added, self._uses) else set()
            context.anchors = outer
        return self._made[name]

    def refresh(self, game: Game, changed: set[Path]) -> bool:
        """Takes the game as it now is. False if too much has changed, and a new kit is needed."""
        old, typesetter = self._game, self.typesetter
        suffixes = {path.suffix.lower() for path in changed}
        facts = ("title", "subtitle", "credit", "language")
        if (
            suffixes & {*FONT_SUFFIXES}
            or any(path.name.lower() in GAME_FILES for path in changed)
            or any(getattr(game.settings, name) != getattr(old.settings, name) for name in facts)
            or repr(game.theme) != repr(old.theme)
            or game.theme.book.fields != old.theme.book.fields
        ):
            return False
        self._game = typesetter.game = replace(game, folder=old.folder, fonts=old.fonts)
        typesetter.context.templates.refresh(game.data, changed)
        typesetter.context.pictures.forget(changed if suffixes & {*PICTURE_SUFFIXES} else set())
        typesetter.slots.clear()
        faces = (
            {} if suffixes & {*PICTURE_SUFFIXES} or not typesetter.memory else typesetter.memory[1]
        )
        typesetter.memory = (faces, {})
        in_chapters = suffixes == {".md"} and all(
            path.parent.name != "templates" for path in changed
        )
        unaffected = (n for n in self._sound if not getattr(game.components[n], "chapters", ()))
        self._sound = set(unaffected) if in_chapters else set()
        self._made = {name: self._made[name] for name in self._sound}
        self._embedded = {
            key: frame for key, frame in self._embedded.items() if key[0] in self._sound
        }
        return True

    def _other(self, name: str) -> Made | None:
        self._uses += 1
        if name not in self._game.components:
            raise unknown("component", name, self._game.components)
        if name in self._making:
            chain = " shows ".join([*self._making[self._making.index(name) :], name])
            raise ContentError(f"a component cannot show itself: {chain}", "remove one <embed>")
        return self.make(name)

    def _embed(self, name: str, card: str, side: str) -> Frame:
        made = self._other(name)
        if (name, card, side) not in self._embedded:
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
        return self._embedded[name, card, side]

    @property
    def made(self) -> list[Made]:
        """Those that have been made, in the game's order."""
        return [made for name in self._game.components if (made := self._made.get(name))]
