"""Turns the pages of a PDF into pictures of exact sizes."""

import threading

import PIL.Image
import pypdfium2
from pypdfium2 import raw

from make_print.model.diagnostic import LimitError

MOST_PIXELS = 150_000_000
# PDFium allows one caller at a time.
_PDFIUM = threading.RLock()


class Raster:
    def __init__(self, pdf: bytes) -> None:
        with _PDFIUM:
            self._document = pypdfium2.PdfDocument(pdf)

    def __enter__(self) -> "Raster":
        return self

    def __exit__(self, *_: object) -> None:
        with _PDFIUM:
            self._document.close()

    def page(self, index: int, size: tuple[int, int], is_clear: bool = False) -> PIL.Image.Image:
        """On white, or else with an alpha channel."""
        return self.as_drawn(index, size, is_clear).convert("RGBA" if is_clear else "RGB")

    def as_drawn(self, index: int, size: tuple[int, int], is_clear: bool) -> PIL.Image.Image:
        """In mode RGBX if it is on white, which spares a copy."""
        if size[0] * size[1] > MOST_PIXELS:
            message = (
                f"a picture of {size[0]} × {size[1]} is past the limit of {MOST_PIXELS:,} pixels"
            )
            raise LimitError(message, "lower --dpi, or leave this component out with --only")
        with _PDFIUM:
            page = self._document[index]
            # PDFium is quicker with four bytes to a pixel, even if one is unused.
            kind = raw.FPDFBitmap_BGRA if is_clear else raw.FPDFBitmap_BGRx
            bitmap = pypdfium2.PdfBitmap.new_native(*size, kind, rev_byteorder=not is_clear)
            bitmap.fill_rect((255, 255, 255, 0 if is_clear else 255), 0, 0, *size)
            flags = raw.FPDF_RENDER_LIMITEDIMAGECACHE
            flags |= 0 if is_clear else raw.FPDF_REVERSE_BYTE_ORDER
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, flags)
            page.close()
            picture: PIL.Image.Image = bitmap.to_pil()
            bitmap.close()
        return picture
