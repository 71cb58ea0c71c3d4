"""Which editions and languages the known games have."""

from pathlib import Path

from make_print.load.files.folder import Folder, folded
from make_print.load.files.source import known_games
from make_print.load.layering.overlays import Overlays, editions_of, languages_of
from make_print.model.diagnostic import ContentError, Report, UsageError
from make_print.model.writing.language import fallbacks, usual_spelling
from make_print.run.options import Options, overlays_for


def games_with(options: Options) -> dict[str, Path]:
    """Of the known games, those that have the edition and the language that are asked for."""
    wanted, found = overlays_for(options), {}
    for name, path in known_games().items():
        folder = Folder(path, Report())
        try:
            has_edition = not wanted.edition or folded(wanted.edition) in map(
                folded, editions_of(folder)
            )
            if has_edition and (not wanted.language or _speaks(folder, wanted, options)):
                found[name] = path
        except ContentError:
            # Its own run will say what is wrong.
            found[name] = path
    if not found and wanted.flags:
        raise UsageError(f"no game has{wanted.flags}", "`make-print list` shows what each one has")
    return found


def _speaks(folder: Folder, wanted: Overlays, options: Options) -> bool:
    root = Path(options.root) if options.root else None
    from make_print.load.layering.game_files import open_game

    files = open_game(Folder(folder.base, Report(), root), wanted._replace(language=""), Report())
    own = files.settings(Report()).language
    return not {*fallbacks(wanted.language)}.isdisjoint(
        [*fallbacks(own), *languages_of(files.folder)]
    )


def offers_of(folder: Folder, written_in: str) -> dict[str, list[str]]:
    languages = [each for each in languages_of(folder) if each != usual_spelling(written_in)]
    return {"editions": [*editions_of(folder)], "languages": languages}
