"""Fonts opened for shaping and drawing."""

import sys
import unicodedata
from functools import cached_property, lru_cache
from typing import Any

import uharfbuzz as hb

from make_print.model.shapes.geometry import Path
from make_print.model.writing.font import MADE_BOLD, MADE_ITALIC, MADE_SMALL, Font
from make_print.resources.fonts.faces import family_of, is_italic, menu_name, weight_of
from make_print.resources.fonts.files import file_of

COLOUR_TABLES = ("COLR", "CBDT", "sbix", "SVG ")
# A symbol font keeps its pictures at U+F000 and up, in the order of this Windows code page.
_SYMBOL_CODES = {
    character: chr(0xF000 + code)
    for code in range(0x20, 0x100)
    if (character := bytes([code]).decode("cp1252", "ignore"))
}
# Letters, marks and symbols that are meant to show nothing.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc")
# In ems. Made small capitals are thickened a little, to match the capitals beside them.
_SMALL_CAPITAL_STEM = 0.012
# Letters are slanted about this height in ems, so that they do not lean on the next word.
_PIVOT = 0.3
_CONTOUR_COUNTER = hb.DrawFuncs()
_CONTOUR_COUNTER.set_move_to_func(lambda x, y, contours: contours.append(None))


def is_invisible(character: str) -> bool:
    return (
        unicodedata.category(character) in ("Zs", "Zl", "Zp", "Cc", "Cf")
        or character in _BLANKS
        or "VARIATION SELECTOR" in unicodedata.name(character, "")
    )


class OpenFont:
    """HarfBuzz's view of a font, with any made style applied to its outlines."""

    def __init__(self, font: Font) -> None:
        self._file, axes = file_of(font), dict(font.axes)
        self.face: Any = hb.Face(self._file.data, font.index)
        self.shaper: Any = hb.Font(self.face)
        bold, slant = axes.pop(MADE_BOLD, 0.0), axes.pop(MADE_ITALIC, 0.0)
        scale = axes.pop(MADE_SMALL, 1.0)
        self.shaper.set_variations(axes)
        self.weight, self.is_italic = weight_of(self.shaper), is_italic(self.shaper)
        cap_height = self.shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        # In ems.
        self.cap_height: float = cap_height / self.face.upem or 0.7
        # Font units to the em.
        self.units: float = self.face.upem / scale
        if stem := bold + (_SMALL_CAPITAL_STEM if scale < 1 else 0.0):
            # In place: letters keep their widths, so that no line grows.
            self.shaper.synthetic_bold = (stem, stem / 2, True)
        if slant:
            self.shaper.synthetic_slant = slant
        self._shift = slant * _PIVOT * self.face.upem
        self.is_colour = any(tag in self.face.table_tags for tag in COLOUR_TABLES)

    @cached_property
    def family(self) -> str:
        return family_of(self.face) or "(unnamed)"

    @property
    def name(self) -> str:
        """Its family's, with its width or other series if its file is for one."""
        return self.family if self.face.has_var_data else menu_name(self.face) or self.family

    @cached_property
    def symbol_codes(self) -> dict[str, str]:
        """If it is symbol-encoded, as Wingdings is: where it keeps each character's picture."""
        codes, glyph = self.face.unicodes, self.shaper.get_nominal_glyph
        if not any(glyph(code) and code not in codes for code in range(0x21, 0x100)):
            return {}
        return {typed: kept for typed, kept in _SYMBOL_CODES.items() if ord(kept) in codes}

    @cached_property
    def characters(self) -> frozenset[str]:
        found = [chr(code) for code in self.face.unicodes if code <= sys.maxunicode]
        if self.is_colour:
            glyph = self.shaper.get_nominal_glyph
            found = [c for c in found if is_invisible(c) or self.has_ink(glyph(ord(c)) or 0)]
        return frozenset((*found, *self.symbol_codes))

    def has_ink(self, glyph: int) -> bool:
        if self.is_colour:
            # A dot or a line may stand in for the outline of a picture.
            shapes = self.outline(glyph).steps.split("Z")
            return any("C" in steps or steps.count("L") > 2 for steps in shapes)
        contours: list[None] = []
        self.shaper.draw_glyph(glyph, _CONTOUR_COUNTER, contours)
        return bool(contours)

    def is_unreadable(self, glyph: int) -> bool:
        """It claims a size, but no outline can be read from it."""
        extents = self.shaper.get_glyph_extents(glyph)
        return extents is None or (bool(extents.width) and not self.has_ink(glyph))

    def outline(self, glyph: int) -> Path:
        """In font units, with y upward."""
        steps: list[str] = []
        points: list[float] = []

        def recorder(step: str) -> object:
            def record(*args: float) -> None:
                steps.append(step)
                points.extend(args[:-1])

            return record

        # With no function for quadratic curves, HarfBuzz gives them as cubic ones.
        pen = hb.DrawFuncs()
        pen.set_move_to_func(recorder("M"))
        pen.set_line_to_func(recorder("L"))
        pen.set_cubic_to_func(recorder("C"))
        pen.set_close_path_func(recorder("Z"))
        self.shaper.draw_glyph(glyph, pen, None)
        if self._shift:
            points[::2] = [x - self._shift for x in points[::2]]
        return Path("".join(steps), tuple(points))

    @cached_property
    def features(self) -> frozenset[str]:
        """The tags of its substitutions, in any script."""
        tags_for = self.face.get_language_feature_tags
        try:
            scripts = range(len(self.face.get_table_script_tags("GSUB")))
            return frozenset(tag for script in scripts for tag in tags_for("GSUB", script))
        except UnicodeDecodeError:
            return frozenset()

    def height_of(self, character: str) -> float:
        """How far it rises above the baseline, in font units."""
        extents = self.shaper.get_glyph_extents(self.shaper.get_nominal_glyph(ord(character)) or 0)
        return float(extents.y_bearing if extents else 0)


open_font = lru_cache(maxsize=128)(OpenFont)
