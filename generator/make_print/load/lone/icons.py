"""Says that a lone file's icons are read in the ways that a game must ask for."""

from contextlib import suppress
from pathlib import Path

from make_print.load.files.folder import Folder
from make_print.model.diagnostic import ContentError, Diagnostic, Place, Report
from make_print.resources.pictures.bitmaps import PICTURE_SUFFIXES


def note_icons(folder: Folder, report: Report) -> None:
    """Nothing is said of files that would print the same without."""
    if not (top := folder.find("icons")):
        return
    tree = folder.names_under(top)
    suffixes = (*PICTURE_SUFFIXES, ".json")
    files = [(at, name) for at in tree for name in tree[at] if name.lower().endswith(suffixes)]
    has_more = any(at or name.lower().endswith(".json") for at, name in files)
    if has_more or not all(_takes_colour(top / name, folder) for _, name in files):
        message = "icons of one colour in `icons/` take the text's colour"
        message += ", and its subfolders and Iconify sets are searched" * has_more
        hint = "to keep one's colour, move it to icons/coloured/; for all, use --dialect plain"
        report.add(Diagnostic("note", message, Place(str(top)), hint))


def _takes_colour(path: Path, folder: Folder) -> bool:
    with suppress(ContentError):
        return path.suffix.lower() == ".svg" and b"currentcolor" in folder.read_bytes(path).lower()
    return False
