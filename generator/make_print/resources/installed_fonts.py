"""The fonts of this machine, as a last resort for a character that no other font has."""

import os
from collections.abc import Container
from dataclasses import replace
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from make_print.model.diagnostic import ContentError
from make_print.model.font import Font
from make_print.resources.font_damage import doubtful_table
from make_print.resources.font_faces import forbids_embedding, read_faces
from make_print.resources.font_files import FontFile, keep
from make_print.resources.open_fonts import COLOUR_TABLES, is_invisible, open_font

FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.fonts",
    "~/.local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)


@cache
def _catalogue(folders: tuple[str, ...]) -> list[tuple[Path, Container[int]]]:
    """Each usable file and its characters, with upright, regular faces first."""
    found = []
    for folder in (Path(os.path.expandvars(os.path.expanduser(name))) for name in folders):
        for path in sorted(folder.rglob("*.[ot]t[fc]")) if folder.is_absolute() else ():
            if not path.is_file() or not os.access(path, os.R_OK) or "LastResort" in path.name:
                continue
            # Mapped only for a moment, since reading every file would take seconds.
            face = hb.Face(hb.Blob.from_file_path(str(path)))
            is_colour = any(len(face.reference_table(tag)) for tag in COLOUR_TABLES)
            if not forbids_embedding(face) and not is_colour:
                style = hb.Font(face).get_style_value
                oddness = abs(style(hb.StyleTag.WEIGHT) - 400) + 500 * style(hb.StyleTag.ITALIC)
                found.append((oddness, path, face.unicodes))
    return [(path, characters) for _, path, characters in sorted(found, key=lambda f: f[:2])]


@cache
def _opened(path: Path) -> tuple[Font, FontFile] | None:
    try:
        file = keep(path.read_bytes())
        face = read_faces(path, file, suspect=bool(doubtful_table(file.data)))[0]
    except (OSError, ContentError):
        return None
    return replace(face.font, installed=face.family), file


def installed_font_for(character: str) -> Font | None:
    for path, characters in _catalogue(FOLDERS):
        if ord(character) in characters and (found := _opened(path)):
            opened = open_font(found[0])
            glyph = opened.shaper.get_nominal_glyph(ord(character))
            if glyph and (opened.has_ink(glyph) or is_invisible(character)):
                return found[0]
    return None
