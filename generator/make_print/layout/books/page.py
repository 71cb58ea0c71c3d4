"""One page of a book, while its text is being poured."""

from dataclasses import field, fields
from operator import attrgetter
from typing import Any

from make_print.layout.slices import Slice, height_of
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Break, Element, FullPage
from make_print.model.frame import Item
from make_print.model.quick_dataclass import dataclass

# The space above a page's footnotes.
_ABOVE_NOTES = 14.0


@dataclass
class Page:
    """What lies in one page's text area; or, for a full page, the element that covers it."""

    items: list[Item] = field(default_factory=list)
    used: float = 0.0
    full: Element | None = None
    # What lies across this page and the one that it faces. Unless it is `full`, it is a band,
    # which takes `lost` of the text area's height.
    across: FullPage | None = None
    lost: float = 0.0
    opens_chapter: bool = False
    restarts_at: int = 0
    folio: str = ""
    running_head: str = ""
    # Those that led to it.
    breaks: list[Break] = field(default_factory=list)
    has_head: bool = True
    # It has no folio either.
    is_bare: bool = False
    # The share of its spare room that goes above its text.
    sinks: float = 0.0
    # What waits to go at its foot.
    floats: list[Slice] = field(default_factory=list)
    notes: list[Slice] = field(default_factory=list)
    # The slices in its columns, and whether they are there only because the last page was full.
    text: list[Slice] = field(default_factory=list)
    runs_on: bool = False
    # What to say of a page that may have no frame to put a note on.
    faults: list[Diagnostic] = field(default_factory=list)

    @property
    def is_unused(self) -> bool:
        """Text could still start at its top."""
        return not self.items and not self.notes and self.full is None

    @property
    def is_blank(self) -> bool:
        return self.is_unused and self.across is None

    @property
    def holds_only_marks(self) -> bool:
        """Those of blocks that wait for a later page."""
        is_marked = bool(self.text) and all(part.insertion for part in self.text)
        return is_marked and not (self.floats or self.notes)

    @property
    def reserved(self) -> float:
        return with_gap(self.floats) + notes_height(self.notes)

    def copy(self) -> "Page":
        values: list[Any] = [it[:] if type(it) is list else it for it in _FIELDS(self)]
        return Page(*values)


_FIELDS = attrgetter(*[each.name for each in fields(Page)])


def with_gap(slices: list[Slice]) -> float:
    return height_of(slices) + slices[0].before if slices else 0.0


def notes_height(notes: list[Slice]) -> float:
    return height_of(notes) + _ABOVE_NOTES if notes else 0.0


def is_spread(element: Element) -> bool:
    return isinstance(element, FullPage) and element.box.span


def is_band(element: Element) -> bool:
    """A picture across the top or foot of two pages."""
    return is_spread(element) and element.box.valign != ""
