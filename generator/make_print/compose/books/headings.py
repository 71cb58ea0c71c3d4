"""What a heading gives to its book: its anchor, its level in the contents, and its folio."""

from make_print.compose.books.chapter_state import Heading
from make_print.load.data.values import Cell
from make_print.load.settings.reader import whole_number
from make_print.model.diagnostic import ContentError
from make_print.model.element import paragraphs_in
from make_print.model.frame import Anchor
from make_print.model.walk import find_all


def whole_anchor(heading: Heading) -> Anchor:
    """The heading's anchor, with the ids and index terms that are marked among its words."""
    spans = (span for paragraph in paragraphs_in(heading.element) for span in paragraph.spans)
    marks = (mark for span in spans if span.icon for mark, _ in find_all(span.icon, Anchor))
    names = (name for mark in marks for name in (mark.name, *mark.aliases))
    return heading.anchor._replace(aliases=(*heading.anchor.aliases, *names))


def listed_at(level: int, heading: Heading) -> Heading:
    """At level 0 it is not listed. A chapter gives the running head at any level."""
    anchor = heading.anchor._replace(level=level, is_chapter=heading.opens)
    next(iter(paragraphs_in(heading.element))).anchor = anchor
    return heading._replace(anchor=anchor)


def folio_of(heading: Heading) -> int | None:
    """The number that its page takes: 0 to count on, and None if its pages show none."""
    given, place = heading.options.get("folio"), heading.element.place
    if given is None:
        return 0
    if given.lower() in ("none", "false", "no"):
        return None
    try:
        return whole_number(Cell(given, place), 1)
    except ContentError as error:
        error.hint += ", or `folio=none` for pages with no running head or folio"
        raise
