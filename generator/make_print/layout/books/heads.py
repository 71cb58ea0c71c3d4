"""Which of a book's pages go without a running head or a folio, and where their text lies."""

from collections.abc import Sequence
from itertools import pairwise

from make_print.layout.books.page import Page
from make_print.model.frame import Anchor

# How much of a page's spare room goes above its text.
_SINKS = {"copyright": 1.0, "dedication": 0.28, "epigraph": 0.28}


def _starts_a_chapter(anchor: Anchor) -> bool:
    return anchor.level == 1 or anchor.is_chapter


def give_heads(pages: Sequence[Page], anchors: Sequence[Sequence[Anchor]]) -> None:
    """`anchors` are those of each page.

    Before the first listed chapter, only a page that an unlisted one runs on to has a head.
    """
    starts = [[anchor for anchor in each if _starts_a_chapter(anchor)] for each in anchors]
    in_front = any(anchor.level for each in starts for anchor in each)
    chapter, is_bare, part = "", False, ""
    for page, on_page, titles in zip(pages, anchors, starts, strict=True):
        for opening in (each for each in page.breaks if each.opens):
            is_bare, part = opening.is_bare, opening.part
        if in_front and page.breaks:
            chapter = ""
        if titles:
            chapter = titles[-1].title
        if page.opens_chapter and not (titles and chapter):
            chapter = next((anchor.title for anchor in on_page if anchor.title), chapter)
        in_front = in_front and not any(anchor.level for anchor in titles)
        page.is_bare, page.running_head = is_bare, chapter
        page.has_head = not is_bare and not (in_front and (titles or not chapter))
        page.sinks = 0.0 if page.notes or page.floats else _SINKS.get(part, 0.0)
    for page, following in pairwise(pages):
        # A text that runs over pages starts at the top of each.
        if not (following.breaks or following.is_blank):
            page.sinks = following.sinks = 0.0
