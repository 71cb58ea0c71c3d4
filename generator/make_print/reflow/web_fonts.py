"""The fonts that the text uses, cut down to its characters, as WOFF files."""

import hashlib
import re
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

import uharfbuzz as hb

from make_print.model.diagnostic import Diagnostic, Place, Report
from make_print.model.style import TextStyle
from make_print.model.writing.capitals import lower, upper
from make_print.model.writing.font import MADE_BOLD, MADE_ITALIC, Font
from make_print.model.writing.language import han_form, has_persian_digits
from make_print.model.writing.scripts import SHARED_MARKS
from make_print.resources import bundled
from make_print.resources.fonts.choice import fonts_for
from make_print.resources.fonts.faces import forbids_embedding
from make_print.resources.fonts.made_styles import styled
from make_print.resources.fonts.open_fonts import is_invisible, open_font

# What a browser may add: a list's numbers, a hyphen, an ellipsis.
_ALWAYS = "0123456789.-\u2010… \xa0"
_GENERIC = {"mono|code|courier": "monospace", "sans|grotes|gothic|arial|helvet": "sans-serif"}
# A family, and the weight and slope that a face serves for.
_Slot = tuple[str, int, bool]


class WebFonts:
    """A family's name in CSS is ours, so that nothing from a game's files reaches a style sheet."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._names: dict[str, str] = {}
        self._faces: dict[_Slot, Font] = {}
        self._characters: dict[Font, set[str]] = {}
        self._with_persian_digits: set[Font] = set()
        self._seen: dict[TextStyle, set[str]] = {}
        # For each family, those that have the characters which it lacks.
        self._fallbacks: dict[str, dict[str, None]] = {}

    def name(self, family: str) -> str:
        if family not in self._names:
            stem = re.sub(r"[^a-z0-9]+", "-", family.lower()).strip("-")[:40]
            self._names[family] = f"f{len(self._names) + 1}-{stem}".rstrip("-")
        return self._names[family]

    def stack(self, name: str) -> str:
        """The value of `font-family`. It is whole once all the text has been used."""
        generic = next(
            (kind for words, kind in _GENERIC.items() if re.search(words, name)), "serif"
        )
        return ", ".join(
            [*(f'"{each}"' for each in (name, *self._fallbacks.get(name, ()))), generic]
        )

    def use(self, style: TextStyle, text: str) -> None:
        seen = self._seen.setdefault(style, set())
        if not style.fonts or seen.issuperset(text):
            return
        seen.update(text)
        own, first = self.name(style.font), style.fonts[0]
        if open_font(first).characters.issuperset(text) and not han_form(style.language):
            self._add(own, first, style, text)
            return
        for cluster, found in fonts_for(text, style.fonts, style.language, style.weight):
            font = first if is_invisible(cluster[0]) else found
            name = own if font == first else self.name(open_font(font).family)
            if name != own:
                self._fallbacks.setdefault(own, {})[name] = None
            self._add(name, font, style, cluster)

    def _add(self, name: str, font: Font, style: TextStyle, text: str) -> None:
        # Where we thicken or slant a face for paper, a browser is left to do so.
        made = styled(font, style.weight, style.italic).made_styles
        slot = (name, 400 if MADE_BOLD in made else style.weight)
        font = self._faces.setdefault((*slot, style.italic and MADE_ITALIC not in made), font)
        cased = (change(text, style.language) for change in (upper, lower))
        # A Latin font's ellipsis would hide the Chinese one.
        always = set(_ALWAYS) - (SHARED_MARKS if han_form(style.language) else set())
        self._characters.setdefault(font, always).update(text, *cased)
        if has_persian_digits(text, style.language):
            self._with_persian_digits.add(font)

    def written(self) -> tuple[str, dict[str, bytes]]:
        """The `@font-face` rules, and the files that they name, with their licences."""
        rules, files, paths = [], {}, {}
        for font, characters in self._characters.items():
            is_local = font not in self._with_persian_digits
            if data := self._allowed(font) and _subset(font, characters, is_local):
                stem = re.sub(r"[^a-z0-9]+", "-", open_font(font).family.lower()).strip("-")[:40]
                paths[font] = f"fonts/{stem or 'font'}-{hashlib.sha256(data).hexdigest()[:8]}.woff"
                files[paths[font]] = data
                files |= _licences(font)
        for (name, weight, italic), font in self._faces.items():
            if font in paths:
                rules.append(
                    f'@font-face {{ font-family: "{name}"; font-weight: {weight}; '
                    f"font-style: {'italic' if italic else 'normal'}; font-display: swap; "
                    f'src: url("{paths[font]}") format("woff"); }}\n'
                )
        return "".join(rules), files

    def _allowed(self, font: Font) -> bool:
        opened = open_font(font)
        if forbids_embedding(opened.face):
            why, hint = "its licence bits forbid embedding", "choose a font that allows it"
        elif font.installed:
            why, hint = "it is this computer's", "if its licence allows, put it in the fonts folder"
        elif font.suspect:
            why, hint = "its file may be damaged", "replace the file"
        else:
            return True
        message = f"the font {opened.family} is left out, since {why}; a reader's own stands in"
        place = None if font.installed else Place(font.path)
        self._report.add(Diagnostic("note", message, place, hint, message))
        return False


def _licences(font: Font) -> Iterator[tuple[str, bytes]]:
    folder = Path(font.path).parent
    if folder.parent == bundled.FONTS:
        yield f"fonts/{folder.name}-OFL.txt", (folder / "OFL.txt").read_bytes()


def _subset(font: Font, characters: set[str], has_local_forms: bool) -> bytes:
    opened, wanted = open_font(font), hb.SubsetInput()
    wanted.unicode_set.update({ord(opened.symbol_codes.get(c, c)) for c in characters})
    # Every feature stays, and every name, since the copyright and the licence are among them.
    for kept in (wanted.layout_feature_tag_set, wanted.name_id_set):
        kept.clear()
        kept.invert()
    if not has_local_forms:
        wanted.layout_feature_tag_set.discard(int.from_bytes(b"locl"))
    wanted.flags = hb.SubsetFlags.NOTDEF_OUTLINE | hb.SubsetFlags.NO_HINTING
    # It can hold script.
    wanted.drop_table_tag_set.add(int.from_bytes(b"SVG "))
    for axis in opened.face.axis_infos:
        value = dict(font.axes).get(axis.tag, axis.default_value)
        wanted.pin_axis_location(opened.face, axis.tag, value)
    try:
        return _woff(hb.SubsetPlan(opened.face, wanted).execute().blob.data)
    except (RuntimeError, MemoryError, struct.error):
        return b""


def _woff(font: bytes) -> bytes:
    """WOFF 1 is the font's tables, each deflated."""
    (count,) = struct.unpack_from(">H", font, 4)
    entries = sorted(struct.unpack_from(">4sIII", font, 12 + 16 * n) for n in range(count))
    start, whole = 44 + 20 * count, 12 + 16 * count
    directory, body = b"", b""
    for tag, checksum, offset, length in entries:
        table = font[offset : offset + length]
        packed = min(table, zlib.compress(table, 9), key=len)
        directory += struct.pack(">4sIIII", tag, start + len(body), len(packed), length, checksum)
        body += packed + b"\0" * (-len(packed) % 4)
        whole += length + -length % 4
    header = struct.pack(
        ">4s4sIHHIHH20x", b"wOFF", font[:4], start + len(body), count, 0, whole, 1, 0
    )
    return header + directory + body
