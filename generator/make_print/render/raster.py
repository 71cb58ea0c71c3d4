"""Turns the pages of a PDF into pictures of exact sizes."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import PIL.Image
import pypdfium2
from pypdfium2 import raw

from make_print.model.diagnostic import LimitError

T = TypeVar("T")
R = TypeVar("R")
MOST_PIXELS = 150_000_000
# PDFium allows one caller at a time. Encoding takes several times as long, and runs on all cores.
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
        if size[0] * size[1] > MOST_PIXELS:
            message = (
                f"a picture of {size[0]} × {size[1]} is past the limit of {MOST_PIXELS:,} pixels"
            )
            raise LimitError(message, "lower --dpi, or leave this component out with --only")
        with _PDFIUM:
            page = self._document[index]
            kind = raw.FPDFBitmap_BGRA if is_clear else raw.FPDFBitmap_BGR
            bitmap = pypdfium2.PdfBitmap.new_native(*size, kind, rev_byteorder=not is_clear)
            bitmap.fill_rect((255, 255, 255, 0 if is_clear else 255), 0, 0, *size)
            flags = raw.FPDF_RENDER_LIMITEDIMAGECACHE
            flags |= 0 if is_clear else raw.FPDF_REVERSE_BYTE_ORDER
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, flags)
            page.close()
            # Pillow copies it, since it keeps pixels in another order.
            picture: PIL.Image.Image = bitmap.to_pil()
            bitmap.close()
        return picture


def on_all_cores(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """The results in order, with only a few in memory at once."""
    workers = min(os.cpu_count() or 1, 8)
    with ThreadPoolExecutor(workers) as pool:
        running: deque[Future[R]] = deque()
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > 2 * workers:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
