"""A template that is not the game's own is copied into the game before it is changed."""

from pathlib import Path

from make_print.edit.editable_files import ReadOnlyError
from make_print.edit.request import PageRequest
from make_print.edit.workbench import Workbench
from make_print.model.diagnostic import ContentError
from make_print.resources import bundled

_ABOUT_COPIES = (
    b"While this file is here, each template beside it stands in for the stock one of its name.\n"
)


def own_copy(request: PageRequest, path: str | Path) -> Path:
    """The file to change in place of this one. A new copy has the same bytes, so offsets hold."""
    files, draft = request.bench.files, request.draft
    path = files.path_of(path)
    if (copy := place_for_copy(request.bench, path)) == path:
        return path
    original, existing = draft.read(path), draft.read(copy)
    if existing is None:
        draft.write(copy, original)
        mark = copy.with_name(bundled.STOCK_COPIES_MARK)
        if path.parent == bundled.TEMPLATES and draft.read(mark) is None:
            draft.write(mark, _ABOUT_COPIES)
    elif existing != original and not draft.has_seen(copy):
        message = f"the game now has its own `{files.name_of(copy)}` in place of this one"
        raise ContentError(message, "click it again")
    return copy


def place_for_copy(bench: Workbench, path: Path) -> Path:
    """Where the game would use a copy instead; the path itself if it needs none, or can have none.

    It changes nothing, and raises if there is no game to copy into.
    """
    if reason := bench.files.why_game_is_read_only():
        raise reason
    folder = bench.game.folder
    if path.parent == bundled.TEMPLATES:
        if bench.game.is_lone:
            message = "this is a stock layout, and there is no game to keep a changed one in"
            raise ReadOnlyError(message, "make a game of it first")
        # The folders that are there already keep their spelling.
        templates = folder.find("templates")
        top = templates if templates and templates.parent == folder.base else None
        copies = (top or folder.base / "templates") / Path(bundled.STOCK_COPIES).name
        if not all(map(bundled.is_stock_copy, copies.glob("*.xml"))):
            message = f"the game keeps templates of its own in `{bench.files.name_of(copies)}`"
            raise ContentError(message, "rename that folder, since copies of stock ones go there")
        return copies / path.name
    name = folder.name_of(path)
    is_template = path.suffix.lower() == ".xml" or name.lower().startswith("templates/")
    layer = folder.layers[folder.level_of(path)]
    if not (is_template and layer.is_inherited and layer.kind == "game"):
        return path
    copy = folder.as_own(path)
    if _is_reached_past(bench, path):
        message = f"`{name}` is of the game that this one extends, and this one has its own too"
        raise ContentError(message, "edit it in that game")
    return copy


def _is_reached_past(bench: Workbench, path: Path) -> bool:
    """Whether a template asks for it as `original/…`, which no copy could stand in for."""
    sources = bench.maker.typesetter.context.marks.sources
    return any(
        key.startswith("original/") and Path(file) == path for key, (file, _) in sources.items()
    )


def why_template_is_read_only(bench: Workbench, path: Path) -> ContentError | None:
    """None if it can be changed, if only as a copy."""
    try:
        return bench.files.why_read_only(place_for_copy(bench, path))
    except ContentError as reason:
        return reason
