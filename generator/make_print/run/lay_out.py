"""Loads a source and lays it out, which every command does first."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from make_print.components.decks.cards import CardSource, open_cards
from make_print.components.decks.deck import MadeDeck
from make_print.components.inputs import BuildInputs, Standard
from make_print.components.maker import ComponentMaker
from make_print.components.printout import Made
from make_print.components.typesetter import Progress
from make_print.load.files.fetched import FetchedFolder, FetchedTable
from make_print.load.files.folder import Folder, OpenFolder
from make_print.load.files.source import is_game_folder, locate
from make_print.load.game import Game, in_language, load_game
from make_print.load.settings.large_print import in_large_print, in_usual_print
from make_print.load.settings.schema import Deck
from make_print.load.translation.wording import titled
from make_print.model.diagnostic import Place, Report, UsageError, suggest
from make_print.run.options import (
    Options,
    chosen,
    listed,
    overlays_for,
    printing_for,
    reading_for,
    steering_for,
)
from make_print.run.parallel.workers import in_forks


class LaidOutGame(NamedTuple):
    game: Game
    maker: ComponentMaker
    names: list[str]

    def picked(self, options: Options) -> list[Made]:
        """What was made, less the cards that --cards leaves out."""
        decks = [made for made in self.maker.made if isinstance(made, MadeDeck)]
        if not (wanted := listed(options.cards)):
            return self.maker.made
        for name in wanted:
            if not any(deck.matching(name) for deck in decks):
                known = (card.row.identity for deck in decks for card in deck.cards)
                raise UsageError(f"--cards: there is no card `{name}`", suggest(name, known))
        found: list[Made] = []
        for deck in decks:
            chosen = {id(card) for name in wanted for card in deck.matching(name)}
            cards = [
                card._replace(copies=card.copies or 1) for card in deck.cards if id(card) in chosen
            ]
            found += [deck.with_cards(cards)] if cards else []
        return found


def load(
    source: str | Path, options: Options, report: Report, open_folder: OpenFolder = Folder
) -> Game | None:
    """None if it has errors, which are then in `report`."""
    if game := load_as_written(source, options, report, open_folder):
        with report.catching(Place(str(game.folder.base))):
            game = titled(in_language(game, game.overlays.language, report), report)
            if game.translated_from:
                from make_print.run.translating.translation_review import (
                    report_differences,
                    require_translation,
                )

                require_translation(game, str(source), report)
                report_differences(game, report)
            game = game if report.error_count else in_large_print(game, report)
    return None if report.error_count else game


def load_as_written(
    source: str | Path, options: Options, report: Report, open_folder: OpenFolder = Folder
) -> Game | None:
    """With nothing translated yet, but for the files that its language replaces."""
    path = Path(source) if isinstance(source, FetchedTable) else locate(source)
    root = Path(options.root) if options.root else None
    if root and not root.is_dir():
        raise UsageError(f"--root: `{root}` is not a folder", "name a folder that exists")
    is_game = is_game_folder(path)
    steering, reading = steering_for(options, path, is_game), reading_for(options, is_game)
    if isinstance(source, FetchedTable) and source.art:
        steering = steering._replace(columns={**steering.columns, "art": source.art})
    overlays = overlays_for(options)
    with report.catching(Place(str(path))):
        if is_game:
            game = load_game(path, reading, report, root, overlays, open_folder)
            from make_print.load.files.passed_over import name_left_out_of_game

            name_left_out_of_game(game, report)
        else:
            # Guessing takes much code, which a game need not wait for.
            from make_print.load.lone.game import load_lone

            if overlays.edition:
                hint = "`make-print new NAME --from FILE` makes a game, which can have editions/"
                raise UsageError("--edition is for a game, and this source has no game.yaml", hint)
            folder = _beside(source, path, report, root)
            folder = folder.with_layers(overlays.layers(folder))
            game = load_lone(path, steering, reading, report, folder, overlays.language)
            game = replace(game, name=overlays.output_name(game.name), overlays=overlays)
        return None if report.error_count else game
    return None


def _beside(source: str | Path, path: Path, report: Report, root: Path | None) -> Folder:
    """Where a lone source's pictures and templates are. For a link, that is the current folder."""
    if isinstance(source, FetchedTable):
        return FetchedFolder(Path(), str(source), source.data, report, root, source.pictures)
    return Folder(path if path.is_dir() else path.parent, report, root)


def lay_out(
    source: str | Path,
    options: Options,
    report: Report,
    progress: Progress,
    standard: Standard | None = None,
    cards: CardSource = open_cards,
    usual_for: str = "",
) -> LaidOutGame | None:
    """Makes the components that were asked for. None if the game cannot be loaded.

    `usual_for` names an export that does not take large print.
    """
    game = load(source, options, report)
    if game is None:
        return None
    game = in_usual_print(game, usual_for, report) if usual_for else game
    printing, names = printing_for(options, game), chosen(options, game)
    if options.cards:
        names = [name for name in names if isinstance(game.components.get(name), Deck)]
    needed = game.needed_for(names)
    done: list[str] = []

    def advance(name: str, share: float) -> None:
        progress(name, (len(done) + share) / len(needed))

    with report.catching(Place(str(game.folder.base))):
        maker = ComponentMaker(BuildInputs(game, printing, standard), report, advance, cards)
        maker.typesetter.spread = in_forks
        for name in [] if report.error_count else needed:
            advance(name, 0.0)
            maker.make(name)
            done.append(name)
        return LaidOutGame(game, maker, names)
    return None


@contextmanager
def rarely_collecting() -> Iterator[None]:
    """Frames are many and long-lived, so the usual collections only waste time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(100_000, 20, 100)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
