"""A picture that is printed as pixels."""

from dataclasses import field
from typing import TYPE_CHECKING

from make_print.model.paints.colour import Colour
from make_print.model.pdf_page import PdfPage
from make_print.model.quick_dataclass import dataclass

if TYPE_CHECKING:
    from make_print.model.paints.shadow import Cast


@dataclass(frozen=True, slots=True)
class Image:
    """A bitmap, a PDF's page, or an SVG that needs a rasteriser. Its size is when upright."""

    digest: str
    width: int
    height: int
    path: str = field(compare=False)
    svg: str = field(default="", compare=False, repr=False)
    # "grey" or "low", in those editions; or "mask" for its alpha, or lightness if it has none.
    ink: str = ""
    # The font files that an SVG's text is set in.
    fonts: tuple[str, ...] = field(default=(), compare=False, repr=False)
    # Where an SVG starts in its file, if it is written in a template.
    line: int = field(default=0, compare=False, repr=False)
    # Blank round corners are filled in, if their radius is at most this share of the short side.
    fill_corners: float = 0.0
    tint: Colour | None = None
    # It is printed so many times across and down, as one picture.
    repeats: tuple[int, int] = (1, 1)
    # If it is a shadow, which has no file. The digest covers it.
    cast: "Cast | None" = field(default=None, compare=False, repr=False)
    # If its file is a PDF, which is drawn at whatever size it is printed.
    page: PdfPage | None = None
