"""The game as it would be after a change, loaded afresh with nothing written."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from make_print.components.inputs import BuildInputs
from make_print.components.maker import ComponentMaker
from make_print.load.files.folder import LARGEST_BINARY, Folder, folded
from make_print.load.game import Game
from make_print.model.diagnostic import ContentError, Report
from make_print.preview.kit import errors_in
from make_print.run.lay_out import load
from make_print.run.options import Options, printing_for


class TrialFolder(Folder):
    def __init__(
        self, unsaved: Mapping[Path, bytes], base: Path, report: Report, root: Path | None
    ) -> None:
        super().__init__(base, report, root)
        self._unsaved = unsaved

    def read_bytes(self, path: Path, limit: int = LARGEST_BINARY) -> bytes:
        return self._unsaved[path] if path in self._unsaved else super().read_bytes(path, limit)

    def _listing(self, folder: Path) -> dict[str, Path]:
        # A new file may be in a new folder.
        paths = (each for path in self._unsaved for each in (path, *path.parents[:-1]))
        new = {folded(path.name): path for path in paths if path.parent == folder}
        return new | super()._listing(folder) if new else super()._listing(folder)


def trial_maker(
    source: str | Path, options: Options, unsaved: Mapping[Path, bytes]
) -> ComponentMaker:
    """It shares no cache with the proofs, so it can work while they do."""
    report = Report()
    if not (game := load(source, options, report, partial(TrialFolder, unsaved))):
        error = errors_in(report.diagnostics)[0]
        raise ContentError(error.message, error.hint)
    return maker_of(game, options, report)


def maker_of(game: Game, options: Options, report: Report) -> ComponentMaker:
    return ComponentMaker(BuildInputs(game, printing_for(options, game)), report, remembers=True)
