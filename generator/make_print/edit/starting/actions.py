"""What the page can ask of this part."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from make_print.edit.request import PageAction, PageRequest, Reply
from make_print.edit.starting.making import as_written, copy_open, from_dropped, from_starter
from make_print.edit.starting.new_folder import new_folder
from make_print.edit.starting.samples import sample_pictures
from make_print.edit.starting.shelves import listing, on_shelf
from make_print.load.files.fetched import FetchedTable
from make_print.load.files.source import is_game_folder
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report
from make_print.run.options import for_a_game

_MOST_REMARKS = 30
_unchanging_pictures = lru_cache(sample_pictures)


def _chosen(request: PageRequest) -> Path:
    return on_shelf(request.get("shelf", str), request.get("key", str))


def _pictures(request: PageRequest) -> Reply:
    draw = sample_pictures if request.get("shelf", str) == "own" else _unchanging_pictures
    return {"pictures": draw(_chosen(request))}


def _folder(request: PageRequest) -> Reply:
    return {"folder": str(new_folder(request.get("name", str)))}


def _open(request: PageRequest) -> Reply:
    if request.get("shelf", str) == "starters":
        raise ContentError("a starter is there to be copied", "give it a name")
    editor, options = request.editor, for_a_game(request.editor.options)
    # An edition or a language on the command line is for the first game that is opened.
    editor.open(_chosen(request), as_written(options) if editor.bench else options)
    return {}


def _starter(request: PageRequest) -> Reply:
    if not (title := " ".join(request.line("name").split())):
        raise ContentError("the game has no name", "type one")
    starter = on_shelf("starters", request.get("key", str))
    return _made(request, lambda report: from_starter(request.editor, starter, title, report))


def _drop(request: PageRequest) -> Reply:
    name = request.get("name", str)
    return _made(request, lambda report: from_dropped(request.editor, name, request.upload, report))


def _copy(request: PageRequest) -> Reply:
    bench, source = request.bench, request.bench.session.source
    is_lone = not isinstance(source, FetchedTable) and not is_game_folder(Path(source))
    before = [*bench.session.game.components] if bench.session.game else []
    reply = _made(request, lambda report: copy_open(request.editor, bench, report))
    game = request.editor.bench and request.editor.bench.session.game
    # A component is renamed only if its file's name could not be a component's.
    names = dict(zip(before, game.components if game else (), strict=False))
    return reply | {"names": names, "original": Path(source).resolve().name if is_lone else ""}


def _made(request: PageRequest, make: Callable[[Report], None]) -> dict[str, Any]:
    try:
        make(report := Report())
    except ContentError as error:
        raise ContentError(_where(error.place) + error.message, error.hint) from None
    assert request.editor.bench
    said = sorted(report.diagnostics, key=lambda each: each.severity == "note")
    remarks = [*map(_remark, said[:_MOST_REMARKS])]
    return {"folder": str(request.editor.bench.files.base), "remarks": remarks}


def _where(place: Place | None) -> str:
    """Not its folder, which may be a temporary one."""
    if not (place and place.line):
        return ""
    if place.worksheet:
        return f"`{place.worksheet}`, row {place.line}: "
    return f"`{Path(place.file).name}`, line {place.line}: "


def _remark(fault: Diagnostic) -> dict[str, str]:
    more = f" (and {fault.count - 1:,} more like it)" if fault.count > 1 else ""
    return {
        "severity": fault.severity,
        "message": _where(fault.place) + fault.message + more,
        # The options for a lone source are of no use in a game.
        "hint": "" if "--" in fault.hint else fault.hint,
    }


ACTIONS = {
    "start/list": PageAction(lambda request: listing(request.editor), runs_alongside=True),
    "start/pictures": PageAction(_pictures, runs_alongside=True),
    "start/folder": PageAction(_folder, runs_alongside=True),
    "start/open": PageAction(_open),
    "start/starter": PageAction(_starter),
    "start/drop": PageAction(_drop, takes_upload=True),
    "start/copy": PageAction(_copy),
}
