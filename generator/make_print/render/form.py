"""Fields that can be filled in on screen. Empty, they print nothing."""

import math
import struct
from typing import Any

import uharfbuzz as hb

from make_print.model.forms import ASCENT, DESCENT, tick_mark, typed_size
from make_print.model.frame import Field, Frame, Shape, Text
from make_print.model.paints.colour import BLACK, Stroke
from make_print.model.shapes.geometry import Matrix
from make_print.model.walk import find_all
from make_print.render.content import Content
from make_print.render.pdf_file import PdfFile, Reference, number, numbers, text
from make_print.render.resources import Resources
from make_print.resources import bundled

_FONT = bundled.FONTS / "alegreya-sans" / "AlegreyaSans-Regular.ttf"
# The ascent and descent under each name: for writing lines, and for a value that is set closer.
_HEIGHTS = {"Typed": (ASCENT, DESCENT), "Close": (0.85, 0.27)}
_PRINT, _MULTILINE = 4, 1 << 12
_ALIGNMENTS = {"center": 1, "right": 2}


class Form:
    def __init__(self, shared: Resources) -> None:
        self._shared, self._file = shared, shared.file
        self._fields: dict[str, Reference] = {}
        self._fonts = {"Typed"}

    def add(self, field: Field, matrix: Matrix, page: Reference, key: int | None) -> Reference:
        # A full stop would make the name a path, and equal names would share their value.
        name = base = field.name.replace(".", " ").strip() or "field"
        repeat = 1
        while name in self._fields:
            repeat += 1
            name = f"{base} {repeat}"
        turn = round(math.degrees(math.atan2(matrix.b, matrix.a)) / 90) % 4 * 90
        entries = {
            "Type": "/Annot",
            "Subtype": "/Widget",
            "Rect": matrix.bounds(field.rect),
            "P": page,
            "F": _PRINT,
            "StructParent": key,
            "T": text(name),
            "TU": text(field.tooltip),
            "MK": {"R": turn} if turn else None,
            "BS": {"W": 0},
        }
        entries |= self._text(field, matrix) if field.lines else self._tick(field, matrix)
        self._fields[name] = self._file.add(entries)
        return self._fields[name]

    def _appearance(self, frame: Frame, matrix: Matrix, is_text: bool = False) -> Reference:
        """A viewer turns it by its matrix, and then fits it to the field."""
        content = Content(self._shared)
        if frame.items:
            content.draw_page(frame)
        turn = (matrix.a, matrix.b, -matrix.c, -matrix.d, 0, 0)
        entries = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": frame.rect,
            "Matrix": f"[{numbers(turn)}]" if turn != (1, 0, 0, 1, 0, 0) else None,
            "Resources": content.resources if frame.items else {},
        }
        operators = b"/Tx BMC q %s Q EMC" % content.data if is_text else content.data
        return self._file.add_stream({**entries, "Filter": None}, operators)

    def _text(self, field: Field, matrix: Matrix) -> dict[str, Any]:
        _, _, width, height = field.rect
        size = field.size * matrix.scale or typed_size(height * matrix.scale, field.lines)
        self._fonts.add(font := "Close" if field.is_close_set else "Typed")
        # That of its value as it now is, which low ink may have changed.
        runs = find_all(field.entry, Text) if field.entry else []
        ink = f"{numbers(runs[0][0].colour[:3])} rg" if runs else "0 g"
        value = text(field.value.replace("\n", "\r")) if field.value else None
        return {
            "FT": "/Tx",
            "Ff": _MULTILINE if field.lines > 1 else 0,
            "Q": _ALIGNMENTS.get(field.align, 0),
            "DA": f"(/{font} {number(size)} Tf {ink})",
            "V": value,
            "DV": value,
            "AP": {"N": self._appearance(field.entry or Frame(width, height), matrix, True)},
        }

    def _tick(self, field: Field, matrix: Matrix) -> dict[str, Any]:
        empty = Frame(field.rect.width, field.rect.height)
        path, weight = tick_mark(empty.width, empty.height)
        mark = Shape(path, None, Stroke(BLACK, weight, cap=1, join=1))
        states = {
            "Yes": self._appearance(field.entry or empty._replace(items=(mark,)), matrix),
            "Off": self._appearance(empty, matrix),
        }
        state = "/Yes" if field.value else "/Off"
        return {"FT": "/Btn", "V": state, "DV": state, "AS": state, "AP": {"N": states}}

    def finish(self) -> dict[str, Any] | None:
        if not self._fields:
            return None
        return {
            "Fields": list(self._fields.values()),
            "DA": "(/Typed 0 Tf 0 g)",
            "DR": {"Font": _typing_fonts(self._file, sorted(self._fonts))},
        }


def _typing_fonts(file: PdfFile, names: list[str]) -> dict[str, Reference]:
    """Every letter of the one encoding that all viewers can type in."""
    letters = [ord(letter) for letter in bytes(range(32, 256)).decode("cp1252", "replace")]
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(letters))
    wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.NO_HINTING
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS")})
    face = hb.subset(_with_lining_figures(letters), wanted)
    font, program = hb.Font(face), face.blob.data
    glyphs = (font.get_nominal_glyph(letter) or 0 for letter in letters)
    widths = [font.get_glyph_h_advance(glyph) * 1000 / face.upem for glyph in glyphs]
    stored = file.add_stream({"Length1": len(program)}, program)
    return {name: _typing_font(file, name, stored, widths) for name in names}


def _with_lining_figures(letters: list[int]) -> hb.Face:
    """A viewer applies no features, so the font's own map must lead to a value's figures."""
    program = _FONT.read_bytes()
    face = hb.Face(program)
    font, codes = hb.Font(face), [*sorted(set(letters)), 0xFFFF]
    glyphs = [font.get_nominal_glyph(code) or 0 for code in codes]
    for digit in b"0123456789":
        at = codes.index(digit)
        glyphs[at] = font.glyph_from_string(f"{font.glyph_to_string(glyphs[at])}.lf")
    # One subtable of format 4, with a segment for each letter, written over the longer original.
    steps = [(glyph - code) % 0x10000 for glyph, code in zip(glyphs, codes, strict=True)]
    words = [0, 1, 3, 1, 0, 12, 4, 16 + 8 * len(codes), 0, 2 * len(codes), 0, 0, 0]
    words += [*codes, 0, *codes, *steps, *[0] * len(codes)]
    own, ours = face.reference_table("cmap").data, struct.pack(f">{len(words)}H", *words)
    return hb.Face(program.replace(own, ours.ljust(len(own), b"\0")))


def _typing_font(file: PdfFile, name: str, program: Reference, widths: list[float]) -> Reference:
    ascent, descent = (share * 1000 for share in _HEIGHTS[name])
    base_name = f"/{'TYPING' if name == 'Typed' else 'CLOSER'}+AlegreyaSans-Regular"
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": base_name,
        "Flags": 32,
        "FontBBox": [-200, -descent, 1200, ascent],
        "ItalicAngle": 0,
        "Ascent": ascent,
        "Descent": -descent,
        "CapHeight": 640,
        "StemV": 80,
        "FontFile2": program,
    }
    return file.add(
        {
            "Type": "/Font",
            "Subtype": "/TrueType",
            "BaseFont": base_name,
            "Encoding": "/WinAnsiEncoding",
            "FirstChar": 32,
            "LastChar": 255,
            "Widths": widths,
            "FontDescriptor": file.add(descriptor),
        }
    )
