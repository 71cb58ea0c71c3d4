"""Where a tag stands, which decides whether some of its attributes can have an effect."""

from typing import NamedTuple

from make_print.model.style import Box


class Position(NamedTuple):
    # An arrangement ("row", "column", "stack" or "grid"), one of FLOWS, "outermost" or "table".
    within: str
    # Its parent's `align`, or its table's `columns`, overrules its own `align` or `width`.
    overruled: bool = False


ARRANGEMENTS = ("row", "column", "stack", "grid")
OUTERMOST = Position("outermost")
CELL, SIZED_CELL = Position("table"), Position("table", True)
# Directly in a chapter: of a book that has one column, and of one that has more.
CHAPTER, COLUMNED_CHAPTER = Position("chapter"), Position("columned chapter")
# Deeper in a chapter, but still running over its pages.
PAGES = Position("pages")
PAGED = (CHAPTER.within, COLUMNED_CHAPTER.within, PAGES.within)
# All running text: that of pages, and that of a box with columns or without.
FLOWS = (*PAGED, "columns", "text")
_INSIDE = {(name, own): Position(name, own) for name in ARRANGEMENTS for own in (False, True)}


def inside(arrangement: str, box: Box) -> Position:
    """That of a container's children."""
    return _INSIDE[arrangement, box.align != ""]


def inside_text(box: Box, position: Position) -> Position:
    """That of the tags within the Markdown of a text, which itself stands at `position`."""
    if position.within in PAGED and runs_on(box, position):
        return PAGES
    return Position("columns" if box.columns[1:] else "text")


def runs_on(box: Box, position: Position) -> bool:
    """Whether a text or table joins the running text round it, and is not laid out as a box."""
    is_whole = box.is_whole or box.wrap or box.columns[1:]
    return has_page_columns(box, position) or (position.within in FLOWS and not is_whole)


def has_page_columns(box: Box, position: Position) -> bool:
    """Whether a text's columns become the page's own, so that nothing is left of its box."""
    is_bare = not (box.height or box.fill or box.stroke or any(box.padding) or box.keep != "no")
    return position == CHAPTER and len(box.columns) > 1 and is_bare


def in_chapter(columns: int, styles: tuple[str, ...]) -> Position:
    """That of a tag in a chapter's Markdown, given the styles of the blocks round it."""
    if not {"box", "li", "quote", "dd"}.isdisjoint(styles):
        return PAGES
    return COLUMNED_CHAPTER if columns > 1 else CHAPTER
