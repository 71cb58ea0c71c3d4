"""A game kept laid out between saves, so that only what changed is done again."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from make_print.components.inputs import BuildInputs
from make_print.components.maker import ComponentMaker
from make_print.load.files.fetched import FetchedTable
from make_print.load.files.source import locate
from make_print.load.game import Game
from make_print.load.layering.layers import EDITIONS, TRANSLATIONS
from make_print.model.diagnostic import Diagnostic, Place, Report, UsageError
from make_print.preview.watch import Snapshot, settled, snapshot
from make_print.resources.bundled import STOCK_COPIES
from make_print.run.lay_out import load
from make_print.run.options import Options, printing_for


class Session:
    def __init__(self, source: str | Path, options: Options) -> None:
        if isinstance(source, FetchedTable):
            base = Path.cwd()
        else:
            source = locate(source)
            base = source.resolve() if source.is_dir() else source.resolve().parent
        self.source, self.options, self.base = source, options, base
        usual = ("data", "templates", STOCK_COPIES, "art", "fonts", "translations")
        self.folders = {base, *(base / name for name in usual)}
        self._seen: Snapshot = snapshot(self.folders)
        self.report = Report()
        # The last game that loaded. Its kit is None while the files have errors.
        self.game: Game | None = None
        self.maker: ComponentMaker | None = None
        # While they have errors, the kit of as much of the game as could be read.
        self.salvaged: ComponentMaker | None = None
        # What loading reported, as against making a component.
        self.load_faults: list[Diagnostic] = []
        self._loaded_cleanly = False
        # It counts saves. A change of paper is one tab's affair, and must not wake the others.
        self.version = 1
        self._load(None, is_first=True)
        if not self.maker:
            self.watch(_overlay_folders(base, options))

    def look_again(self, is_whole: bool = False) -> None:
        """`is_whole` says not to wait for a save that may be under way."""
        if (seen := snapshot(self.folders)) == self._seen:
            return
        seen, before = seen if is_whole else settled(self.folders, seen), self._seen
        changed = {path for path in seen if seen[path] != before.get(path)}
        self._seen = seen
        if seen != before:
            self.version += 1
            self._load(changed if seen.keys() == before.keys() else None)

    def set_paper(self, paper: str | None) -> None:
        if paper != self.options.paper:
            self.options = replace(self.options, paper=paper)
            self._load(None)

    def set_source(self, table: FetchedTable) -> None:
        """Takes a link's table as it has been fetched again."""
        self.source, self.version = table, self.version + 1
        self._load(None)

    def watch_what_was_read(self) -> None:
        maker = self.maker or self.salvaged
        read = {*maker.typesetter.game.folder.visited} if maker else set()
        # A game that will not load has no folder to ask, and the fault may be in any layer.
        places = (each.place for each in self.report.diagnostics if not self.maker)
        read |= {
            Path(place.file).parent for place in places if place and os.path.isfile(place.file)
        }
        self.watch(read)

    def watch(self, folders: set[Path]) -> None:
        if new := folders - self.folders:
            self.folders |= new
            self._seen |= snapshot(new)

    def _load(self, changed: set[Path] | None, is_first: bool = False) -> None:
        self.report.clear()
        with self.report.recording() as self.load_faults:
            self._load_whole(changed, is_first)
        self.salvaged = None if self.maker else self._salvage()

    @contextmanager
    def as_far_as_it_loaded(self) -> Iterator[None]:
        """Later stages trust a game to be whole, so a salvaged one may fail in any way. That only
        ends the block: the error to mend is the one that loading reported."""
        try:
            yield
        except Exception:
            if not self.salvaged:
                raise
            self.salvaged = self._salvage()

    def _salvage(self) -> ComponentMaker | None:
        """Passes over what cannot be read, which has been reported already."""
        report = Report()
        with suppress(Exception), report.forgiving(), self.report.apart():
            if game := load(self.source, self.options, report):
                return self._maker_for(game)
        return None

    def _maker_for(self, game: Game) -> ComponentMaker:
        inputs = BuildInputs(game, printing_for(self.options, game))
        return ComponentMaker(inputs, self.report, remembers=True)

    def _load_whole(self, changed: set[Path] | None, is_first: bool) -> None:
        """`changed` is None if files have come or gone, when nothing can be kept."""
        maker, self.maker = self.maker, None
        try:
            with self.report.catching(Place(str(self.source))):
                if game := self._game_after(changed):
                    if not (maker and changed and maker.refresh(game, changed)):
                        maker = self._maker_for(game)
                    self.game, self.maker = game, None if self.report.error_count else maker
        except UsageError as error:
            if is_first:
                raise
            self.report.add(Diagnostic("error", error.message, None, error.hint))

    def _game_after(self, changed: set[Path] | None) -> Game | None:
        """Loading a folder reads no chapter, so saving one need not load it again."""
        in_chapters = changed and all(path.suffix == ".md" for path in changed)
        if in_chapters and self._loaded_cleanly and self.game and not self.game.is_lone:
            return self.game
        self._loaded_cleanly = False
        with self.report.recording() as reported:
            game = load(self.source, self.options, self.report)
        self._loaded_cleanly = not reported
        return game


def _overlay_folders(base: Path, options: Options) -> set[Path]:
    tops = [base / EDITIONS / options.edition] if options.edition else []
    tops += [base / TRANSLATIONS] if options.language else []
    return {Path(path) for top in tops for path, _, _ in os.walk(top)}
