"""A page of a PDF that is placed as a picture, and how one is named: `map.pdf#page=2`."""

import math
import re
from typing import NamedTuple

from make_print.model.diagnostic import ContentError
from make_print.model.lazy_pattern import lazy_pattern

# Enough for hairlines and small type, over a whole sheet of A4.
PAGE_DPI, _MOST_PIXELS, _LONGEST = 600, 40_000_000, 30_000
_NAME = lazy_pattern(r"(?is)(.*\.pdf)(?:#(.*))?")
# Obsidian's `height` and a viewer's `zoom` say nothing of paper.
_PAGE = lazy_pattern(r"(?i)(?:page\s*=\s*)?(\d{1,9})(?:&(?:height|zoom|view)=[^&]*)*")


class PdfPage(NamedTuple):
    # From 1.
    number: int
    # What is drawn: left, bottom, right and top, in the page's own units.
    box: tuple[float, ...]
    has_text: bool = False
    # Nothing lies under it, so it need not be clear.
    on_white: bool = False


def pdf_named(name: str) -> str:
    """The file's part of the name, if it is a PDF's; else ""."""
    return found[1] if ".pdf" in name.lower() and (found := _NAME.fullmatch(name)) else ""


def page_named(name: str) -> int | None:
    """The number after `#page=`, if there is one."""
    found = _NAME.fullmatch(name)
    if not found or found[2] is None or re.fullmatch(r"height=\d+", found[2]):
        return None
    if not (page := _PAGE.fullmatch(found[2].strip())) or not int(page[1]):
        hint = f"write `{found[1][-60:]}#page=2`; the first page is 1"
        raise ContentError(f"`#{found[2][:40]}` is not a page of a PDF", hint)
    return int(page[1])


def dpi_at(width: float, height: float) -> float:
    """That at which a page is drawn, if it is printed at this size in points."""
    width, height = max(width, 1e-3), max(height, 1e-3)
    most = min(math.sqrt(_MOST_PIXELS / (width * height)), _LONGEST / max(width, height))
    return min(PAGE_DPI, 72 * most)


def pixels_at(width: float, height: float, most_dpi: float = PAGE_DPI) -> tuple[int, int]:
    scale = min(dpi_at(width, height), most_dpi) / 72
    return max(round(width * scale), 1), max(round(height * scale), 1)
