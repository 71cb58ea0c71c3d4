"""What is written as one PDF."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from make_print.model.frame import Frame
from make_print.model.length import Sides
from make_print.model.quick_dataclass import dataclass

# Which pictures are stored as JPEG: those that came as one, those and every painting, or only the
# files that can go in untouched.
Compression = Literal["as-given", "compact", "lossless"]


class PageGroup(NamedTuple):
    """Pages whose links lead only to one another. With a title, it is a bookmark too."""

    pages: Sequence[Frame]
    title: str = ""


@dataclass(frozen=True)
class Document:
    title: str
    language: str
    sections: Sequence[PageGroup]
    # "long-edge", "short-edge", or "" for one side.
    duplex: str = ""
    # What a viewer calls each page, if not 1, 2, 3.
    folios: Sequence[str] = ()
    # A book opens as spreads, with its first page alone.
    spreads: bool = False
    # Its pages turn from right to left.
    is_rtl: bool = False
    # Its fields can be filled in on screen.
    fillable: bool = True
    tagged: bool = False
    # Of a proof for the screen: the share of their pixels that placed PDFs are drawn with.
    detail: float = 1.0
    compression: Compression = "as-given"
    # For a print shop: how far each page runs past its trim, given the page's index.
    bleed: Callable[[int], Sides] | None = None

    @property
    def page_count(self) -> int:
        return sum(len(section.pages) for section in self.sections)
