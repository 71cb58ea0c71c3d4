"""The fonts of this machine, as a last resort for a character that no other font has."""

import os
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from make_print.model.diagnostic import ContentError
from make_print.model.font import Font
from make_print.resources.fonts import read_faces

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
# The licence bits of the OS/2 table that forbid embedding, subsetting or outlines.
_RESTRICTED = 0x0302
_COLOUR_TABLES = frozenset(("CBDT", "sbix", "COLR", "SVG "))


@cache
def _catalogue(folders: tuple[str, ...]) -> list[tuple[Path, object]]:
    """Each usable file and its characters, with upright, regular faces first."""
    found = []
    for folder in (Path(os.path.expandvars(os.path.expanduser(name))) for name in folders):
        for path in sorted(folder.rglob("*.[ot]t[fc]")) if folder.is_absolute() else ():
            if not path.is_file() or not os.access(path, os.R_OK) or "LastResort" in path.name:
                continue
            face = hb.Face(hb.Blob.from_file_path(str(path)))
            licence = int.from_bytes(face.reference_table("OS/2").data[8:10])
            if not licence & _RESTRICTED and not _COLOUR_TABLES & set(face.table_tags):
                style = hb.Font(face).get_style_value
                oddness = abs(style(hb.StyleTag.WEIGHT) - 400) + 500 * style(hb.StyleTag.ITALIC)
                found.append((oddness, path, face.unicodes))
    return [(path, characters) for _, path, characters in sorted(found, key=lambda f: f[:2])]


@cache
def _opened(path: Path) -> Font | None:
    try:
        face = read_faces(path, path.read_bytes())[0]
    except (OSError, ContentError):
        return None
    return Font(face.font.digest, face.font.path, face.font.index, installed=face.family)


def installed_font_for(character: str) -> Font | None:
    fonts = (_opened(path) for path, has in _catalogue(FOLDERS) if ord(character) in has)  # type: ignore[operator]
    return next(filter(None, fonts), None)
