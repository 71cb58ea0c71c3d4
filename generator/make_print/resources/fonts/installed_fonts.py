"""The fonts of this machine, as a last resort for a character that no other font has."""

import os
import re
from collections.abc import Container, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import uharfbuzz as hb

from make_print.model.diagnostic import ContentError
from make_print.model.writing.font import Font
from make_print.resources.fonts.damage import doubtful_table
from make_print.resources.fonts.faces import FontFace, forbids_embedding, read_faces, weight_of
from make_print.resources.fonts.files import FontFile, keep
from make_print.resources.fonts.open_fonts import COLOUR_TABLES, is_invisible, open_font

if TYPE_CHECKING:
    from make_print.resources.fonts.regional_fonts import Wish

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
def _opened(path: Path) -> tuple[Sequence[FontFace], FontFile | None]:
    try:
        file = keep(path.read_bytes())
        return read_faces(path, file, suspect=bool(doubtful_table(file.data))), file
    except (OSError, ContentError):
        return (), None


def _drawing(face: FontFace, font: Font, character: str) -> Font | None:
    opened = open_font(font := replace(font, installed=face.family))
    glyph = opened.shaper.get_nominal_glyph(ord(character))
    return font if glyph and (opened.has_ink(glyph) or is_invisible(character)) else None


def installed_font_for(character: str) -> Font | None:
    for path, characters in _catalogue(FOLDERS):
        for face in _opened(path)[0][:1] if ord(character) in characters else ():
            if font := _drawing(face, face.font, character):
                return font
    return None


def installed_in_family(character: str, family: str, weight: int) -> Font | None:
    """Found by its files' names, as Noto spells them. Failing that, any font that has it."""
    faces = [face for path in _files_of(FOLDERS, family) for face in _opened(path)[0][:1]]
    for face in sorted(faces, key=lambda face: abs(face.nearest_weight(weight) - weight)):
        if font := _drawing(face, face.font_at(weight, False), character):
            return font
    return installed_font_for(character)


@cache
def _files_of(folders: tuple[str, ...], family: str) -> list[Path]:
    name = re.compile(re.escape(family.replace(" ", "")) + r"(?:-Regular|-Bold|\[.*\])")
    return [path for path, _ in _catalogue(folders) if name.fullmatch(path.stem)]


def installed_regional_font(character: str, wish: "Wish") -> Font | None:
    """The face that best suits some Chinese, Japanese or Korean text."""
    for path, index, characters in _regional(FOLDERS, wish):
        faces = _opened(path)[0] if ord(character) in characters else ()
        face = next((each for each in faces if each.font.index == index), None)
        if face and (font := _drawing(face, face.font_at(wish.weight, False), character)):
            return font
    return installed_font_for(character)


@cache
def _regional(folders: tuple[str, ...], wish: "Wish") -> list[tuple[Path, int, Container[int]]]:
    """Every face of each file that has such characters, the best first."""
    from make_print.resources.fonts.regional_fonts import traits_of, unlikeness

    found = []
    for path, characters in _catalogue(folders):
        if any(ord(character) in characters for character in "一山あ가"):
            blob = hb.Blob.from_file_path(str(path))
            for index in range(hb.Face(blob).count):
                face = hb.Face(blob, index)
                weight = wish.weight if face.has_var_data else weight_of(hb.Font(face))
                rank = (*unlikeness(traits_of(face), wish), abs(weight - wish.weight))
                found.append((rank, path, index, characters))
    return [each[1:] for each in sorted(found, key=lambda each: each[0])]
