"""Encodes shaped words, and embeds just the glyphs that they use."""

import hashlib
import re
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import uharfbuzz as hb

from make_print.model.writing.font import Compound, Font, Glyph, Letterform, Shaped
from make_print.render.pdf_file import PdfFile, Reference, escaped, number, text
from make_print.render.redrawn_fonts import pieces_in, redrawn_font
from make_print.resources.fonts.faces import name_in
from make_print.resources.fonts.open_fonts import open_font

# In thousandths of an em. Readers take wider gaps between letters for spaces.
_WORD_GAP = 60
# A copied CFF font keeps a place for every glyph, which for a Chinese one takes over 100 kB.
_MOST_COPIED = 10_000
_FAMILY_NAME, _POSTSCRIPT_NAME = 1, 6
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"STAT", b"COLR", b"CPAL", b"sbix", b"CBDT", b"CBLC")
_CFF_FLAGS = (
    hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.DOWNGRADE_CFF2 | hb.SubsetFlags.CFF_IDENTITY_CHARSET
)
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""


class Encoded(NamedTuple):
    # What goes inside a TJ array.
    array: str
    # Its glyphs alone would not copy out as its text.
    needs_text: bool
    # Some glyph leaves the baseline, which an array cannot say.
    rises: bool


def redrawn(font: Font) -> Font:
    """The font as one whose file is not copied, so that it can hold a `Compound`."""
    return replace(font, suspect=True)


class FontSubset:
    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self._opened = open_font(font)
        self._face = self._opened.face
        self._is_truetype = "glyf" in self._face.table_tags
        is_vast = not self._is_truetype and self._face.glyph_count > _MOST_COPIED
        self._is_redrawn = bool(font.made_styles) or font.suspect or is_vast
        # A copied CFF font is addressed by glyph. Others get a code for each text of each glyph.
        self._has_own_codes = self._is_truetype or self._is_redrawn
        # By glyph and text: how it is written, its width, and whether it copies out as that text.
        self._letters: dict[tuple[int | Letterform, str], tuple[str, float, bool]] = {}
        # By a glyph's id: the glyph, so that its id is not used again, and its part of an array.
        self._learnt: dict[int, Glyph] = {}
        self._pieces: dict[int, str] = {}
        self._kerned: set[int] = set()
        # Each code's glyph, text and width.
        self._used: dict[int, tuple[int | Letterform, str, float]] = {}

    def encode(self, shaped: Shaped) -> Encoded:
        encoded = self._encoded(shaped)
        self._learn(shaped.glyphs)
        return encoded

    def usual_array(self, shaped: Shaped) -> str:
        """That of a word which needs no more said of it. Blank if a glyph is not yet learnt."""
        array, pieces, key = "(", self._pieces, 0
        for glyph in shaped.glyphs:
            if (key := id(glyph)) not in pieces:
                return ""
            array += pieces[key]
        # Its last piece may end in a kern, which opens no further string.
        return f"{array[:-1]} " if key in self._kerned else f"{array})" if key else ""

    def _learn(self, glyphs: tuple[Glyph, ...]) -> None:
        """A glyph that sits on its line and copies out as it should is always written alike."""
        for glyph in [glyph for glyph in glyphs if id(glyph) not in self._pieces]:
            letter, width, is_faithful = self.letter(glyph)
            owed = width - glyph.advance * 1000
            if is_faithful and not (glyph.dx or glyph.dy or owed < -_WORD_GAP):
                self._learnt[id(glyph)], self._pieces[id(glyph)] = glyph, letter
                if not -0.05 < owed < 0.05:
                    self._pieces[id(glyph)] += f"){round(owed, 1):g}("
                    self._kerned.add(id(glyph))

    def _encoded(self, shaped: Shaped) -> Encoded:
        parts, owed, needs_text, rises = [], 0.0, False, False
        for glyph in shaped.glyphs:
            letter, width, is_faithful = self._letters.get(glyph[:2]) or self.letter(glyph)
            _, _, advance, dx, dy = glyph
            shift = owed - dx * 1000
            if -0.05 < shift < 0.05:
                parts.append(letter)
            else:
                parts.append(f"){round(shift, 1):g}({letter}")
            needs_text = needs_text or not is_faithful or shift < -_WORD_GAP
            owed, rises = width - (advance - dx) * 1000, rises or dy != 0
        last = "" if -0.05 < owed < 0.05 else f"{round(owed, 1):g} "
        return Encoded(f"({''.join(parts)}){last}", needs_text, rises)

    @property
    def lacks_a_glyph(self) -> bool:
        return any(not piece[0] for glyph, _ in self._letters for piece in pieces_in(glyph))

    def letter(self, glyph: Glyph | Compound) -> tuple[str, float, bool]:
        """How it is written, its width, and whether it copies out as its text."""
        key = (glyph.id, glyph.text)
        if key not in self._letters:
            code, copies_as = len(self._letters) + 1, glyph.text
            is_faithful = bool(glyph.text)
            if isinstance(glyph, Compound):
                width = float(glyph.id.width)
            else:
                width = (
                    self._opened.shaper.get_glyph_h_advance(glyph.id) * 1000 / self._opened.units
                )
            if not self._has_own_codes:
                assert isinstance(glyph, Glyph)
                # What else has been drawn must make no difference to a word's operators.
                usual = self._usual_texts.get(glyph.id)
                code, copies_as, is_faithful = glyph.id, usual or glyph.text, usual == glyph.text
            _, _, width = self._used.setdefault(code, (glyph.id, copies_as, round(width, 1)))
            self._letters[key] = (self._spell(code, glyph), width, is_faithful)
        return self._letters[key]

    @cached_property
    def _usual_texts(self) -> dict[int, str]:
        """For each glyph, the first character that the font gives it to."""
        glyph_for = self._opened.shaper.get_nominal_glyph
        characters = sorted(filter(str.isprintable, self._opened.characters), reverse=True)
        return {glyph_for(ord(character)): character for character in characters}

    def _spell(self, code: int, glyph: Glyph | Compound) -> str:
        return escaped(chr(code >> 8) + chr(code & 255))

    def embed(self, file: PdfFile) -> Reference:
        used = dict(sorted(self._used.items()))
        name = self._base_name(used)
        glyphs = [glyph for glyph, _, _ in used.values() if isinstance(glyph, int)]
        subset = None if self._is_redrawn else self._subset({*glyphs})
        descendant: dict[str, Any] = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2" if subset and self._is_truetype else "/CIDFontType0",
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "W": f"[{' '.join(f'{code}[{number(use[2])}]' for code, use in used.items())}]",
        }
        if subset and self._is_truetype:
            data, new_ids = subset
            program = {"FontFile2": file.add_stream({"Length1": len(data)}, data)}
            ids = (0, *(new_ids[glyph] for glyph in glyphs))
            descendant["CIDToGIDMap"] = file.add_stream({}, b"".join(i.to_bytes(2) for i in ids))
        else:
            codes = {code: (glyph, width) for code, (glyph, _, width) in used.items()}
            data = subset[0] if subset else redrawn_font(self._opened, name[1:], codes)
            program = {"FontFile3": file.add_stream({"Subtype": "/CIDFontType0C"}, data)}
        descendant["FontDescriptor"] = file.add({**self._descriptor(name), **program})
        return file.add(
            {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-H",
                "DescendantFonts": [file.add(descendant)],
                "ToUnicode": file.add_stream({}, _to_unicode(used)),
            }
        )

    def _subset(self, glyphs: set[int]) -> tuple[bytes, dict[int, int]] | None:
        """The font program with just these glyphs, and their numbers in it, if it can be made."""
        if any(map(self._opened.is_unreadable, glyphs)):
            return None
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.flags = hb.SubsetFlags.NOTDEF_OUTLINE | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        if not self._is_truetype:
            wanted.flags |= _CFF_FLAGS
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNUSED_TABLES})
        for axis in self._face.axis_infos:
            value = dict(self.font.axes).get(axis.tag, axis.default_value)
            wanted.pin_axis_location(self._face, axis.tag, value)
        try:
            plan = hb.SubsetPlan(self._face, wanted)
            subset, new_ids = plan.execute(), dict(plan.old_to_new_glyph_mapping.items())
        except (RuntimeError, MemoryError):
            return None
        outlines = subset.reference_table("glyf" if self._is_truetype else "CFF ").data
        if not outlines or not glyphs <= new_ids.keys():
            return None
        return subset.blob.data if self._is_truetype else outlines, new_ids

    def _base_name(self, used: object) -> str:
        digest = hashlib.sha256(repr((self.font.digest, self.font.axes, used)).encode()).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        name = re.sub(r"[^A-Za-z0-9-]", "", name_in(self._face, _POSTSCRIPT_NAME))
        return "-".join([f"/{tag}+{name or 'Font'}", *self.font.made_styles])

    def _descriptor(self, name: str) -> dict[str, Any]:
        shaper, scale = self._opened.shaper, 1000 / self._opened.units
        extents, head = shaper.get_font_extents("ltr"), self._face.reference_table("head").data
        box = [int.from_bytes(head[at : at + 2], signed=True) * scale for at in range(36, 44, 2)]
        return {
            "Type": "/FontDescriptor",
            "FontName": name,
            "FontFamily": text(name_in(self._face, _FAMILY_NAME) or "Font"),
            "Flags": 4,
            "FontBBox": box,
            "ItalicAngle": shaper.get_style_value(hb.StyleTag.SLANT_ANGLE),
            "Ascent": extents.ascender * scale,
            "Descent": extents.descender * scale,
            "CapHeight": self._opened.cap_height * 1000,
            "StemV": 80,
        }


def _to_unicode(used: dict[int, tuple[int | Letterform, str, float]]) -> bytes:
    # A glyph that is only part of a letter copies as a word joiner, which shows as nothing.
    lines = [
        f"<{code:04X}> <{(letters or chr(0x2060)).encode('utf-16-be', 'replace').hex()}>"
        for code, (_, letters, _) in used.items()
    ]
    blocks = (lines[start : start + 100] for start in range(0, len(lines), 100))
    body = ("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
    return (_CMAP % "\n".join(body)).encode()
