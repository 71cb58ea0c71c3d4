"""The game that is open, with its proofs, its files and what has been done to them."""

from pathlib import Path

from make_print.components.maker import ComponentMaker
from make_print.edit.editable_files import EditableFiles
from make_print.edit.history import History
from make_print.edit.partings import Partings
from make_print.edit.versions import Versions
from make_print.load.game import Game
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError
from make_print.preview.proofs import Choice, Proofs
from make_print.preview.session import Session
from make_print.preview.views import ComponentView
from make_print.run.options import Options, reading_for


class Workbench:
    def __init__(
        self, source: str | Path, options: Options, earlier: "Workbench | None" = None
    ) -> None:
        self.session = Session(source, options)
        self.proofs = Proofs(self.session)
        self.files = EditableFiles(self.session)
        # Another language or edition of the same game can still undo what was done.
        kept = earlier if earlier and earlier.files.base == self.files.base else None
        self.history: History = kept.history if kept else History(self.files)
        self.versions: Versions = kept.versions if kept else Versions()
        self.partings = Partings()

    @property
    def reading(self) -> Reading:
        """As the loader reads tables: more is guessed of a lone file."""
        is_lone = not Path(self.session.source).is_dir()
        return reading_for(self.session.options, not is_lone)._replace(keeps_repeats=is_lone)

    def shown(self, name: str) -> tuple[ComponentView, bool] | None:
        """A component's cards or pages, on the paper that was last asked for."""
        return self.proofs.shown(Choice(name, paper=self.session.options.paper))

    @property
    def maker(self) -> ComponentMaker:
        """Of as much of the game as can be read just now."""
        if not (maker := self.session.maker or self.session.salvaged):
            raise ContentError("the game cannot be read just now", "mend its error, or undo")
        return maker

    @property
    def game(self) -> Game:
        return self.maker.typesetter.game
