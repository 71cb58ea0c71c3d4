"""What every panel needs: the game's status, undo and redo, and a conflict's end."""

from typing import Any

from make_print.edit.editable_files import ReadOnlyError
from make_print.edit.request import PageAction, PageRequest, Reply
from make_print.edit.writers.text_file import NeedsUtf8Error
from make_print.model.diagnostic import ContentError


def described(error: ContentError | None) -> dict[str, Any] | None:
    """As the page shows a refusal, or why a file is read-only."""
    if not error:
        return None
    return {
        "message": error.message,
        "hint": error.hint,
        "canCopy": isinstance(error, ReadOnlyError),
        "needsUtf8": error.place.file if isinstance(error, NeedsUtf8Error) and error.place else "",
    }


def _status(request: PageRequest) -> Reply:
    files = request.bench.files
    return {"folder": str(files.base), "readOnly": described(files.why_game_is_read_only())}


def _undo(request: PageRequest) -> Reply:
    request.bench.history.undo()
    return {}


def _redo(request: PageRequest) -> Reply:
    request.bench.history.redo()
    return {}


def _keep_mine(request: PageRequest) -> Reply:
    request.bench.history.keep_mine(request.get("choice", str))
    return {}


ACTIONS = {
    "status": PageAction(_status),
    "undo": PageAction(_undo),
    "redo": PageAction(_redo),
    "keep-mine": PageAction(_keep_mine),
}
