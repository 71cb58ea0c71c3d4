"""What `helper_program.py` does for a PDF. It imports nothing of the package.

PDFium is given no script platform and no callbacks, so it runs and follows nothing.
"""

import ctypes
import json
import re
from collections.abc import Iterator
from typing import Any

import pypdfium2_raw as raw

_STANDARD_FONT = re.compile(r"Helvetica|Times|Courier|Symbol|ZapfDingbats|Arial")
_UNSEEN = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_TEXT)
_HIDDEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
# With no folders of fonts, one that a file lacks is replaced alike on every machine.
_NO_FOLDERS = (ctypes.POINTER(ctypes.c_char) * 1)()
raw.FPDF_InitLibraryWithConfig(raw.FPDF_LIBRARY_CONFIG(version=2, m_pUserFontPaths=_NO_FOLDERS))


def answer(
    path: str, number: int, box: list[float] | None = None, size: list[int] | None = None
) -> bytes | bytearray:
    """The facts of a page as JSON; or with a `box`, its BGRA pixels, and none if that fails."""
    document = raw.FPDF_LoadDocument(path.encode(errors="surrogateescape") + b"\0", None)
    if not document:
        return (
            b"" if box else json.dumps({"is_locked": raw.FPDF_GetLastError() in _LOCKED}).encode()
        )
    count = raw.FPDF_GetPageCount(document)
    page = raw.FPDF_LoadPage(document, number - 1) if number <= count else None
    try:
        if box and size:
            return _pixels(document, page, box, *size) if page else b""
        facts = {**_facts(page), "unit": _unit(document, number)} if page else {}
        return json.dumps({"count": count, **facts}).encode()
    finally:
        raw.FPDF_ClosePage(page)
        raw.FPDF_CloseDocument(document)


def _pixels(document: Any, page: Any, box: list[float], width: int, height: int) -> bytearray:
    raw.FPDFPage_SetCropBox(page, *box)
    data = bytearray(width * height * 4)
    buffer = (ctypes.c_ubyte * len(data)).from_buffer(data)
    bitmap = raw.FPDFBitmap_CreateEx(width, height, raw.FPDFBitmap_BGRA, buffer, width * 4)
    flags = raw.FPDF_ANNOT | raw.FPDF_PRINTING | raw.FPDF_RENDER_LIMITEDIMAGECACHE
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
    if raw.FPDFPage_GetAnnotCount(page):
        _draw_fields(document, page, bitmap, (width, height), flags)
    raw.FPDFBitmap_Destroy(bitmap)
    return data


def _draw_fields(document: Any, page: Any, bitmap: Any, size: tuple[int, int], flags: int) -> None:
    """They are drawn as on a screen, so each is first shown or hidden as it is on paper."""
    for number in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, number)
        own, hidden = raw.FPDFAnnot_GetFlags(note), raw.FPDF_ANNOT_FLAG_HIDDEN
        raw.FPDFAnnot_SetFlags(note, own & hidden if own & raw.FPDF_ANNOT_FLAG_PRINT else hidden)
        raw.FPDFPage_CloseAnnot(note)
    callbacks = raw.FPDF_FORMFILLINFO(version=2)
    form = raw.FPDFDOC_InitFormFillEnvironment(document, callbacks)
    raw.FORM_OnAfterLoadPage(page, form)
    raw.FPDF_FFLDraw(form, bitmap, page, 0, 0, *size, 0, flags)
    raw.FORM_OnBeforeClosePage(page, form)
    raw.FPDFDOC_ExitFormFillEnvironment(form)


def _facts(page: Any) -> dict[str, Any]:
    """Each box is left, bottom, right and top, before the page is turned."""
    crop = _shown(page)
    # A page may inherit its media box, which PDFium tells only in this way.
    raw.FPDFPage_SetCropBox(page, -1e9, -1e9, 1e9, 1e9)
    objects = (raw.FPDFPage_GetObject(page, n) for n in range(raw.FPDFPage_CountObjects(page)))
    return {
        "crop": crop,
        "media": _shown(page),
        "trim": _box(raw.FPDFPage_GetTrimBox, page),
        "bleed": _box(raw.FPDFPage_GetBleedBox, page),
        "turns": raw.FPDFPage_GetRotation(page),
        "fonts": sorted({font for each in objects for font in _missing_fonts(each)}),
        "screen_only": sum(
            _is_for_screen(page, n) for n in range(raw.FPDFPage_GetAnnotCount(page))
        ),
    }


def _shown(page: Any) -> list[float]:
    raw.FPDF_GetPageBoundingBox(page, rect := raw.FS_RECTF())
    return [rect.left, rect.bottom, rect.right, rect.top]


def _box(read: Any, page: Any) -> list[float] | None:
    sides = [ctypes.c_float() for _ in range(4)]
    return [side.value for side in sides] if read(page, *sides) else None


def _missing_fonts(item: Any) -> Iterator[str]:
    """For each run of text: the name of its font if the file lacks that, and else ""."""
    kind = raw.FPDFPageObj_GetType(item)
    if kind == raw.FPDF_PAGEOBJ_FORM:
        for number in range(raw.FPDFFormObj_CountObjects(item)):
            yield from _missing_fonts(raw.FPDFFormObj_GetObject(item, number))
    elif kind == raw.FPDF_PAGEOBJ_TEXT:
        font, name = raw.FPDFTextObj_GetFont(item), ctypes.create_string_buffer(200)
        if raw.FPDFTextObj_GetTextRenderMode(item) != raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            raw.FPDFFont_GetBaseFontName(font, name, len(name))
            words = re.sub(r"[^ -~]", "?", name.value.decode("latin-1"))
            is_there = raw.FPDFFont_GetIsEmbedded(font) or _STANDARD_FONT.match(words)
            yield "" if is_there else words


def _is_for_screen(page: Any, number: int) -> bool:
    note = raw.FPDFPage_GetAnnot(page, number)
    kind, flags = raw.FPDFAnnot_GetSubtype(note), raw.FPDFAnnot_GetFlags(note)
    raw.FPDFPage_CloseAnnot(note)
    return bool(note) and kind not in _UNSEEN and not flags & (raw.FPDF_ANNOT_FLAG_PRINT | _HIDDEN)


def _unit(document: Any, number: int) -> float:
    """PDFium passes over /UserUnit, but writes it out plainly in a copy of the page."""
    copy, parts = raw.FPDF_CreateNewDocument(), []

    def write(_: object, data: int, length: int) -> int:
        parts.append(ctypes.string_at(data, length))
        return 1

    writer = raw.FPDF_FILEWRITE(version=1)
    writer.WriteBlock = type(writer.WriteBlock)(write)
    raw.FPDF_ImportPagesByIndex(copy, document, (ctypes.c_int * 1)(number - 1), 1, 0)
    raw.FPDF_SaveAsCopy(copy, writer, 0)
    raw.FPDF_CloseDocument(copy)
    text = b"".join(parts)
    found = re.search(rb"/Type\s*/Page\s*/UserUnit\s+(\d*\.?\d+)(\s+0\s+R)?", text)
    if found and found[2]:
        found = re.search(rb"\s%b 0 obj\s+(\d*\.?\d+)" % found[1], text)
    return float(found[1]) if found else 1.0
