"""The games that the start page offers. The page names one only by its key here."""

from pathlib import Path
from typing import Any

from make_print.edit.request import Editor
from make_print.edit.starting.samples import UNTITLED
from make_print.load.data.values import Record
from make_print.load.data.yaml_file import read_yaml
from make_print.load.files.folder import Folder
from make_print.load.files.source import games_in, is_game_folder
from make_print.load.layering.game_files import game_file_of
from make_print.model.diagnostic import ContentError, Report
from make_print.resources import bundled
from make_print.run.new.game import EXAMPLES, STARTER

# What each starter is called on the page, and what it is for.
_STARTERS = {
    "cards": (STARTER, "A small card game", "A deck, a rulebook and a player aid, ready to play."),
    "showcase": (EXAMPLES["showcase"], "A board game", "Cards, tokens, a board and a box."),
    "adventure": (EXAMPLES["adventure"], "An adventure", "A book, maps and handouts for a GM."),
}


def shelves() -> dict[str, dict[str, Path]]:
    here = Path.cwd().resolve()
    own = {".": here} if is_game_folder(here) else {}
    own |= games_in(here) | {f"content/{k}": p for k, p in games_in(here / "content").items()}
    return {
        "own": {key: path for key, path in own.items() if path.parent != bundled.GAMES},
        "starters": {key: path for key, (path, _, _) in _STARTERS.items()},
        "bundled": games_in(bundled.GAMES),
    }


def on_shelf(shelf: str, key: str) -> Path:
    if not (path := shelves().get(shelf, {}).get(key)):
        raise ContentError(f"there is no game `{key}` here", "reload the page")
    return path


def listing(editor: Editor) -> dict[str, Any]:
    found: dict[str, Any] = {
        shelf: [_described(shelf, key, path) for key, path in games.items()]
        for shelf, games in shelves().items()
    }
    game = editor.bench and editor.bench.session.game
    title = editor.bench and (game.settings.title if game else editor.bench.files.base.name)
    return {"shelves": found, "home": str(Path.cwd()), "open": title}


def _described(shelf: str, key: str, path: Path) -> dict[str, str]:
    settings = _settings(path)
    title, about = settings.text("title") or path.name, settings.text("subtitle")
    if shelf == "starters":
        name = UNTITLED if path == STARTER else title
        return {"key": key, "title": _STARTERS[key][1], "about": _STARTERS[key][2], "name": name}
    return {"key": key, "title": title, "about": about}


def _settings(path: Path) -> Record:
    """As far as they can be read, since a game with an error must be there to open and mend."""
    folder, report = Folder(path, Report()), Report()
    with report.catching():
        file = game_file_of(folder)
        if file and isinstance(settings := read_yaml(folder.read_text(file), file, report), Record):
            return settings
    return Record.of()
