"""Finds damage in a font file, which HarfBuzz would pass over in silence."""

import struct
import sys
from array import array
from itertools import pairwise
from typing import Any

import uharfbuzz as hb

from make_print.model.diagnostic import ContentError

SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_REQUIRED = ("head", "maxp", "hhea", "hmtx", "cmap")
OUTLINE_TABLES = frozenset(("glyf", "CFF ", "CFF2"))
_ESSENTIAL = frozenset((*_REQUIRED, *OUTLINE_TABLES, "loca", "fvar", "gvar"))
# The checksum of `head` is often wrong in sound fonts, and these others affect no print.
_UNCHECKED = frozenset(("head", "DSIG", "post", "FFTM", "meta"))
_HEAD_MAGIC = 0x5F0F3CF5
# How many glyphs are embedded on trial, when the checksums are right.
_SAMPLE = 64
# Of faces in a file, and of tables in a face. Real fonts have a few dozen at most.
_MOST = 256


def damaged(how: str) -> ContentError:
    return ContentError(f"this font is damaged: {how}", "download or export it again")


def doubtful_table(data: bytes) -> str:
    """The name of a table that is not as it was saved, if any. Raises if the font is unusable."""
    if data[:4] not in SIGNATURES:
        hint = "download or export it again, as a .ttf or .otf file"
        raise ContentError("this file is damaged, or is not a font", hint)
    directories, blob, doubts = _directories(data), hb.Blob(data), []
    # The faces of a collection share tables.
    spans = {
        (at, size) for tables in directories for *_, at, size in tables if at + size <= len(data)
    }
    if sum(size for _, size in spans) > 2 * len(data):
        raise damaged("its tables overlap")
    checksums = {(at, size): _checksum(data[at : at + size]) for at, size in spans}
    for index, directory in enumerate(directories):
        for tag, stored, start, length in directory:
            is_cut = start + length > len(data)
            if is_cut and tag in _ESSENTIAL:
                raise damaged("the file is cut short")
            if tag not in _UNCHECKED and checksums.get((start, length)) != stored:
                doubts.append(tag.strip())
        _check_face(hb.Face(blob, index), {entry[0] for entry in directory}, bool(doubts))
    return doubts[0] if doubts else ""


def _directories(data: bytes) -> list[list[tuple[str, int, int, int]]]:
    """For each face, its tables: tag, checksum, start and length."""
    try:
        starts = (0,)
        if data[:4] == b"ttcf":
            starts = struct.unpack_from(f">{min(int.from_bytes(data[8:12]), _MOST + 1)}I", data, 12)
        directories = []
        for start in starts:
            count = min(struct.unpack_from(">H", data, start + 4)[0], _MOST)
            entries = [struct.unpack_from(">4s3I", data, start + 12 + 16 * n) for n in range(count)]
            directories.append([(tag.decode("ascii"), *rest) for tag, *rest in entries])
    except (struct.error, UnicodeDecodeError):
        directories = []
    if not 0 < len(directories) <= _MOST:
        raise damaged("its list of tables cannot be read")
    return directories


def _checksum(table: bytes) -> int:
    words = array("I", table + bytes(-len(table) % 4))
    if sys.byteorder == "little":
        words.byteswap()
    return sum(words) & 0xFFFFFFFF


def _check_face(face: Any, tags: set[str], thoroughly: bool) -> None:
    try:
        _ = face.axis_infos
    except UnicodeDecodeError:
        raise damaged("its axes cannot be read") from None
    if not tags & OUTLINE_TABLES:
        if tags & {"CBDT", "EBDT", "sbix", "bdat", "SVG "}:
            return
        raise damaged("it has no outlines")
    for tag in (*_REQUIRED, *(["loca"] if "glyf" in tags else [])):
        if not face.reference_table(tag).data:
            raise damaged(f"it has no `{tag}` table")
    head, hhea = face.reference_table("head").data, face.reference_table("hhea").data
    is_sound = int.from_bytes(head[12:16]) == _HEAD_MAGIC and len(head) >= 54
    if not (is_sound and face.glyph_count and face.upem == int.from_bytes(head[18:20])):
        raise damaged("its header cannot be read")
    if not 0 < 4 * int.from_bytes(hhea[34:36]) <= len(face.reference_table("hmtx").data):
        raise damaged("the widths of its letters cannot be read")
    if thoroughly and not face.unicodes:
        raise damaged("its list of characters cannot be read")
    is_lost = thoroughly and "glyf" in tags and not _outlines_are_in_order(face, head)
    if is_lost or not _can_be_subset(face, face.glyph_count if thoroughly else _SAMPLE):
        raise damaged("its outlines cannot be read")


def _outlines_are_in_order(face: Any, head: bytes) -> bool:
    code, unit = ("I", 1) if int.from_bytes(head[50:52]) else ("H", 2)
    try:
        ends = struct.unpack_from(
            f">{face.glyph_count + 1}{code}", face.reference_table("loca").data
        )
    except struct.error:
        return False
    size = len(face.reference_table("glyf").data)
    return all(start <= end and end * unit <= size for start, end in pairwise(ends))


def _can_be_subset(face: Any, count: int) -> bool:
    wanted = hb.SubsetInput()
    wanted.glyph_set.add_range(0, min(count, face.glyph_count) - 1)
    wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.drop_table_tag_set.update(
        {int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"STAT", b"COLR", b"sbix")}
    )
    try:
        return bool(OUTLINE_TABLES & set(hb.subset(face, wanted).table_tags))
    except (RuntimeError, MemoryError):
        return False
