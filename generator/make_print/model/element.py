"""What compose hands to layout. One tree serves cards, sheets and books."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import field
from functools import lru_cache
from typing import NamedTuple

from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.frame import Anchor, Frame, Role, SlotUse
from make_print.model.quick_dataclass import dataclass
from make_print.model.style import Box, TextStyle


class Span(NamedTuple):
    """Text, an icon, or a variable such as a page number that only layout knows."""

    text: str
    style: TextStyle
    icon: Frame | None = None
    variable: str = ""
    # The number, in the source map, of the `{{ value }}` that it prints; None for typed text.
    value: int | None = None
    # The names of the styles that it lies in, such as `strong`, which say what it means.
    within: tuple[str, ...] = ()

    @property
    def read_out(self) -> str:
        """An icon's `text` is its name, which a translation may say otherwise."""
        return (self.icon and self.icon.role and self.icon.role.alt) or self.text


@dataclass(slots=True, eq=False, repr=False)
class Element:
    box: Box
    style: TextStyle
    place: Place | None
    role: Role | None = field(default=None, kw_only=True)
    # If it recurs on many cards: its frames, by width and height.
    laid: dict[tuple[float, float | None], Frame] | None = field(
        default=None, kw_only=True, compare=False
    )


@dataclass(slots=True, eq=False, repr=False)
class Container(Element):
    # "row", "column", "stack" or "grid".
    arrangement: str
    children: list[Element]


@dataclass(slots=True, eq=False, repr=False)
class Flow(Element):
    """Blocks of running text. In a book it may break across pages."""

    children: list[Element]
    anchor: Anchor | None = None


@dataclass(slots=True, eq=False, repr=False)
class Paragraph(Element):
    spans: list[Span]
    anchor: Anchor | None = None
    # It opens a chapter, perhaps with a drop capital.
    is_lead: bool = False
    initial: Span | None = None
    # How far its lines after the first are set in.
    hang: float = field(default=0.0, kw_only=True)
    # What heads a column, if the block that this begins runs on to it.
    continued: "Paragraph | None" = field(default=None, kw_only=True)

    @property
    def text(self) -> str:
        spans = [self.initial, *self.spans] if self.initial else self.spans
        return "".join([span.text for span in spans if not span.icon])

    def value_printing(self, words: str) -> int | None:
        """The number of the value that supplies most of these words, if a value does."""
        (letters, values), wanted = _letters_of(self), _bare(words)
        start = letters.find(wanted)
        shares = Counter(values[start : start + len(wanted)])
        return shares.most_common(1)[0][0] if start >= 0 and shares else None


@dataclass(slots=True, eq=False, repr=False)
class ListItem(Element):
    marker: Paragraph
    children: list[Element]


@dataclass(slots=True, eq=False, repr=False)
class TableRow(Element):
    cells: list[Element]
    is_header: bool


@dataclass(slots=True, eq=False, repr=False)
class Table(Element):
    rows: list[TableRow]


@dataclass(slots=True, eq=False, repr=False)
class Art(Element):
    """A picture, a drawing or another component's card."""

    frame: Frame
    slot: SlotUse | None = None
    # Its size means something, as a card's does, so it is not stretched to fill its parent.
    sized: bool = False
    # The number, in the source map, of the `{{ value }}` that names it.
    value: int | None = field(default=None, kw_only=True)
    # A square that lies on the middle of `frame`, and stays whole however that is cropped.
    emblem: Frame | None = field(default=None, kw_only=True)
    # It takes `icon-outline` and `icon-shadow`.
    is_icon: bool = field(default=False, kw_only=True)
    # It is the arrow, which is turned over where reading runs from the right.
    points_onward: bool = field(default=False, kw_only=True)
    # An icon's, for reading it out.
    name: str = field(default="", kw_only=True)
    # What to say if it is drawn smaller than its frame.
    if_reduced: Diagnostic | None = field(default=None, kw_only=True)


@dataclass(slots=True, eq=False, repr=False)
class LineArt(Element):
    """A `path`, a `rule`, writing `lines`, or a `field` or `tick` to fill in."""

    kind: str
    # A field's name and tooltip.
    name: str = ""
    tooltip: str = ""
    # What is filled in: a field's text, or "Yes" for a tick. `entry` is that text, to be set.
    value: str = ""
    entry: Flow | None = None


@dataclass(slots=True, eq=False, repr=False)
class Break(Element):
    # "column", "page" or "right" (the next right-hand page).
    to: str
    # The page after the break opens a chapter.
    opens: bool = False
    # The number that the page after the break takes, if it starts a new count.
    folio: int = 0
    # Until the next chapter opens, pages have no running head or folio.
    is_bare: bool = field(default=False, kw_only=True)
    # The kind of front matter that it opens, such as "title" or "copyright", if that is known.
    part: str = field(default="", kw_only=True)


@dataclass(slots=True, eq=False, repr=False)
class FullPage(Element):
    """A page of a book with no margins, running head or folio."""

    content: Element


@dataclass(slots=True, eq=False, repr=False)
class Zoomed(Element):
    """Its content is laid out in a box so many times smaller, and then scaled to fill this one."""

    content: Element
    zoom: float


@dataclass(slots=True, eq=False, repr=False)
class Footnote(Element):
    """It goes at the foot of the first page that links to `name`."""

    name: str
    content: Element


@lru_cache(maxsize=4)
def _letters_of(paragraph: Paragraph) -> tuple[str, list[int | None]]:
    """Its bare letters and each one's value, once for a paragraph with a fault in every run."""
    parts = [(_bare(span.text), span.value) for span in paragraph.spans if not span.icon]
    return "".join(text for text, _ in parts), [value for text, value in parts for _ in text]


def _bare(text: str) -> str:
    """Less what setting it may change: case, spaces, hyphens and how accents are composed."""
    return re.sub(r"[\s\xad-]", "", unicodedata.normalize("NFD", text.casefold()))


_PARENTS = (Container, Flow, ListItem)


def children_of(element: Element) -> Sequence[Element]:
    if type(element) is Paragraph:
        return ()
    if isinstance(element, _PARENTS):
        return element.children
    if isinstance(element, Table):
        return element.rows
    if isinstance(element, Zoomed):
        return (element.content,)
    return element.cells if isinstance(element, TableRow) else ()


def has_words(element: Element) -> bool:
    return any(paragraph.spans for paragraph in paragraphs_in(element))


def paragraphs_in(element: Element) -> Iterator[Paragraph]:
    if isinstance(element, Paragraph):
        yield element
    for child in children_of(element):
        yield from paragraphs_in(child)
