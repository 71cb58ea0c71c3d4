"""Reads a game's fonts folder, and says what is wrong with any file in it."""

from pathlib import Path
from weakref import WeakKeyDictionary

from make_print.load.files.folder import Folder
from make_print.model.diagnostic import Place, Report
from make_print.resources.fonts.damage import OUTLINE_TABLES, SIGNATURES, doubtful_table
from make_print.resources.fonts.faces import forbids_embedding, read_faces
from make_print.resources.fonts.files import FontFile, keep
from make_print.resources.fonts.library import (
    FONT_SUFFIXES,
    USABLE_SUFFIXES,
    FontLibrary,
    LoadedFont,
)
from make_print.resources.fonts.open_fonts import is_invisible, open_font

# Each file's doubtful table, if any. A preview loads the same fonts again at every save.
_EXAMINED: WeakKeyDictionary[FontFile, str] = WeakKeyDictionary()


def load_fonts(folder: Folder, report: Report) -> FontLibrary:
    loaded: list[LoadedFont] = []
    # Of two files with one face the first is used, so the topmost layer's come first.
    for path in sorted(folder.files("fonts", FONT_SUFFIXES, deep=True), key=folder.level_of):
        place = Place(str(path))
        with report.catching(place):
            data = folder.read_bytes(path)
            if is_another_format(path, data):
                hint = "use the font's .ttf or .otf file, and take this one out of the folder"
                report.warn("this kind of font file cannot be used, and is ignored", place, hint)
            else:
                loaded.append(load_font(path, data, report))
    return FontLibrary(loaded)


def is_another_format(path: Path, data: bytes) -> bool:
    """A file that is only misnamed goes by what it holds."""
    if data.startswith((b"wOFF", b"wOF2")):
        return True
    return path.suffix.lower() not in USABLE_SUFFIXES and not data.startswith(SIGNATURES)


def load_font(path: Path, data: bytes, report: Report) -> LoadedFont:
    place, file = Place(str(path)), keep(data)
    if file not in _EXAMINED:
        _EXAMINED[file] = doubtful_table(data)
    if table := _EXAMINED[file]:
        message = f"this font may be damaged: its `{table}` table is not as it was saved"
        report.warn(message, place, "download or export it again, or look closely at its letters")
    faces = read_faces(path, file, suspect=bool(table))
    fonts = [open_font(face.font) for face in faces if not face.is_instance]
    is_colour = any(font.is_colour for font in fonts)
    hint = "use a version of it with plain outlines, or put its pictures in the icons folder"
    if not all(
        OUTLINE_TABLES & set(font.face.table_tags) and not all(map(is_invisible, font.characters))
        for font in fonts
    ):
        why = "is in colour and has no plain outlines" if is_colour else "has no letters to print"
        report.warn(f"this font {why}, so other fonts are used in its place", place, hint)
        return LoadedFont(file, faces, is_usable=False)
    if is_colour:
        report.warn("this font's colours cannot be printed, so its plain outlines are", place, hint)
    if any(forbids_embedding(font.face) for font in fonts):
        message = "this font's maker forbids embedding it, which a PDF must do"
        report.warn(message, place, "check its licence before you share the PDF, or use another")
    return LoadedFont(file, faces)
