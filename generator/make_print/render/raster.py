"""Turns the pages of a PDF into pictures of exact sizes."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import PIL.Image

# The package's own classes take longer to import than a page takes to draw.
import pypdfium2_raw as raw

from make_print.model.diagnostic import LimitError

MOST_PIXELS = 150_000_000
# PDFium allows one caller at a time.
_PDFIUM = threading.RLock()
_CLEAR_WHITE, _WHITE = 0x00FFFFFF, 0xFFFFFFFF
raw.FPDF_InitLibrary()


class Raster:
    def __init__(self, pdf: bytes) -> None:
        # PDFium reads it where it lies.
        self._pdf = pdf
        with _PDFIUM:
            self._document = _made(raw.FPDF_LoadMemDocument64(pdf, len(pdf), None), "the PDF")

    def __enter__(self) -> "Raster":
        return self

    def __exit__(self, *_: object) -> None:
        with _PDFIUM:
            raw.FPDF_CloseDocument(self._document)
            self._document = None

    def page(self, index: int, size: tuple[int, int], is_clear: bool = False) -> PIL.Image.Image:
        """On white, or else with an alpha channel."""
        return self.as_drawn(index, size, is_clear).convert("RGBA" if is_clear else "RGB")

    def as_drawn(self, index: int, size: tuple[int, int], is_clear: bool) -> PIL.Image.Image:
        """In mode RGBX if it is on white, which spares a copy."""
        width, height = size
        if width * height > MOST_PIXELS:
            message = f"a picture of {width} × {height} is past the limit of {MOST_PIXELS:,} pixels"
            raise LimitError(message, "lower --dpi, or leave this component out with --only")
        flags = raw.FPDF_RENDER_LIMITEDIMAGECACHE | (0 if is_clear else raw.FPDF_REVERSE_BYTE_ORDER)
        with _PDFIUM, _bitmap(size, is_clear) as (bitmap, pixels), self._opened(index) as page:
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
        mode, order = ("RGBA", "BGRA") if is_clear else ("RGBX", "RGBX")
        return PIL.Image.frombuffer(mode, size, pixels, "raw", order, 0, 1)

    def in_strips(self, index: int, size: tuple[int, int], strips: int) -> PIL.Image.Image:
        """On white. PDFium holds a page's pictures decoded until it is closed, as it is here."""
        width, height = size
        with _PDFIUM, _bitmap(size, False) as (bitmap, pixels):
            for top, bottom in pairwise(height * each // strips for each in range(strips + 1)):
                with self._opened(index) as page:
                    across = width / raw.FPDF_GetPageWidthF(page)
                    down = height / raw.FPDF_GetPageHeightF(page)
                    matrix = raw.FS_MATRIX(across, 0, 0, down, 0, 0)
                    strip = raw.FS_RECTF(0, top, width, bottom)
                    raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, strip, 0)
        return PIL.Image.frombuffer("RGB", size, pixels, "raw", "BGRX", 0, 1)

    @contextmanager
    def _opened(self, index: int) -> Iterator[Any]:
        page = _made(raw.FPDF_LoadPage(self._document, index), f"page {index + 1}")
        try:
            yield page
        finally:
            raw.FPDF_ClosePage(page)


@contextmanager
def _bitmap(size: tuple[int, int], is_clear: bool) -> Iterator[tuple[Any, Any]]:
    """A blank one, and its pixels, which outlast it."""
    # PDFium is quicker with four bytes to a pixel, even if one is unused.
    kind = raw.FPDFBitmap_BGRA if is_clear else raw.FPDFBitmap_BGRx
    pixels = (ctypes.c_ubyte * (4 * size[0] * size[1]))()
    bitmap = _made(raw.FPDFBitmap_CreateEx(*size, kind, pixels, 4 * size[0]), "a bitmap")
    try:
        raw.FPDFBitmap_FillRect(bitmap, 0, 0, *size, _CLEAR_WHITE if is_clear else _WHITE)
        yield bitmap, pixels
    finally:
        raw.FPDFBitmap_Destroy(bitmap)


def _made(handle: Any, what: str) -> Any:
    if not handle:
        raise RuntimeError(f"PDFium could not open {what}")
    return handle
