"""Books: chapters between covers."""

import math
from collections.abc import Mapping

from make_print.components.books.covers import Covers
from make_print.components.books.flowing import PageSetter
from make_print.components.books.title_leaf import in_place_of_cover, volume_title
from make_print.components.checks.inspection import Subject
from make_print.components.inputs import Standard
from make_print.components.printing.counts import several
from make_print.components.printout import Printout
from make_print.components.typesetter import Typesetter, template_values
from make_print.impose.booklet import impose_booklet
from make_print.impose.pages import goes_two_up, on_sheet, two_up
from make_print.impose.paper import DEFAULT_MARGIN
from make_print.impose.spreads import as_spreads
from make_print.load.data.values import Cell
from make_print.load.settings.reader import whole_number
from make_print.load.settings.schema import Book
from make_print.model.diagnostic import ContentError, Diagnostic
from make_print.model.element import Element, FullPage
from make_print.model.frame import Frame
from make_print.model.length import MM, Sides, Size
from make_print.model.shapes.reflection import spine_side
from make_print.model.style import PLAIN
from make_print.model.writing.saying import Saying

# About 66 characters of 10.5 pt type.
_MEASURE = 108 * MM
# What a running head or a folio needs, with its gap to the text.
_HEAD_ROOM = 6 * MM
# With less above and below the text, the stock running head and folio would be printed over it.
_LEAST_END = 11 * MM
# A page narrower than any that the shops bind could not spare their margins.
_SMALLEST_BOUND = 100 * MM
# The sheets that an office stapler goes through, and that still close when folded.
_MOST_FOLDED = 15


class MadeBook:
    def __init__(self, component: Book, typesetter: Typesetter) -> None:
        self.component, self._typesetter = component, typesetter
        self.size = size = component.size.on(typesetter.printing.paper.size)
        if not component.chapters:
            hint = "add a line like `chapters: rules/*.md`"
            raise ContentError(f"`{component.name}` has no chapters", hint, component.place)
        # A print shop trims less exactly than a home printer prints.
        inset = (typesetter.inputs.standard or Standard()).book_inset
        self.volume = volume_title(component, typesetter.game)
        self._values = {"safe_inset": inset / MM, "volume_title": self.volume}
        self._values |= template_values(component, size)
        setter = self._page_setter(inset)
        # Then it is bound on the right.
        self.is_rtl = setter.is_rtl
        blocks = setter.blocks(
            component.opener, component.start, component.contents, component.titled_within
        )
        self.covers = covers = self._covers()
        if cover := covers.bare() if component.wrap_cover else covers.front:
            blocks.insert(0, FullPage(PLAIN, cover.style, cover.place, cover))
        self.pages, self.folios = setter.pour(blocks)
        self.poured = setter.poured
        back = covers.back
        if component.wrap_cover:
            back = self._take_front_from_wrap(setter.variables)
        if back:
            # It must be an even page, or it would face inward.
            padding = [Frame(*size)] * (1 - len(self.pages) % 2)
            last = self.folios[-1]
            self.folios += (
                str(int(last) + step) if last.isdigit() else ""
                for step in range(1, len(padding) + 2)
            )
            variables = {**setter.variables, "folio": self.folios[-1], "running-head": ""}
            subject = Subject("Back cover", component, spine=spine_side(1, self.is_rtl))
            self.pages += [*padding, typesetter.lay(back, size, subject, variables)]

    def _page_setter(self, inset: float) -> PageSetter:
        book, scope = self.component, self._typesetter.context.cascade.root
        margin = book.margin or book_margins(self.size, book.columns, inset)
        return PageSetter(self._typesetter, book, self.size, margin, scope, "book", self._values)

    def _covers(self) -> Covers:
        return Covers(self.component, self._typesetter, self.size, self._values, self.is_rtl)

    def _take_front_from_wrap(self, variables: Mapping[str, str]) -> Element:
        """It gives the back cover."""
        count = len(self.pages) + 2 - len(self.pages) % 2
        front, back = self.covers.from_wrap(count, variables)
        variables = {**variables, "folio": self.folios[0], "running-head": ""}
        subject = Subject("Front cover", self.component, spine=spine_side(0, self.is_rtl))
        self.pages[0] = self._typesetter.lay(front, self.size, subject, variables)
        blocks = [FullPage(PLAIN, front.style, front.place, front), *self.poured.blocks[1:]]
        self.poured = self.poured._replace(blocks=blocks, pages=tuple(self.pages))
        return back

    def interior(self) -> list[Frame]:
        """Its pages for a shop that prints the covers apart. Each keeps its folio and its side."""
        book, pages = self.component, list(self.pages)
        if book.has_back_cover:
            pages[-1] = Frame(*self.size)
        if book.has_cover:
            pages[0] = in_place_of_cover(book, self.size, pages[1:], self._typesetter, self._values)
        return pages

    def printouts(self) -> list[Printout]:
        return [*self._to_print(), *self._spreads()]

    def _spreads(self) -> list[Printout]:
        if not (self.component.spreads or self._typesetter.printing.spreads):
            return []
        spreads, labels = as_spreads(self.pages, self.folios, self.is_rtl)
        holds = Saying("{pages} as spreads, for the screen", pages=several(len(self.pages), "page"))
        made = Printout(f"{self.component.name}-spreads", spreads, holds, 0, folios=labels)
        return [
            made._replace(is_readable=True, is_paired=False, is_listed=False, is_rtl=self.is_rtl)
        ]

    def _to_print(self) -> list[Printout]:
        printing, name, count = self._typesetter.printing, self.component.name, len(self.pages)
        holds = several(count, "page")
        book = Printout(name, self.pages, holds, math.ceil(count / 2), "long-edge")
        book = book._replace(
            folios=self.folios, is_readable=True, finish=("bind",), is_rtl=self.is_rtl
        )
        signature, asks = self.component.signature, self.component.booklet
        if not (printing.booklet or asks or (signature and asks is None)):
            is_small = goes_two_up(self.size, printing.paper)
            return [book._replace(finish=("bind", "small") if is_small else ("bind",))]
        sides, scale, trim = impose_booklet(
            self.pages, self.component.has_back_cover, printing.paper, signature, self.is_rtl
        )
        sheets, in_each = len(sides) // 2, signature // 4
        holds = several(sheets * 4, "page")
        if scale < 1:
            holds = Saying("{pages} at {percent}%", pages=holds, percent=f"{scale * 100:.0f}")
        finish = ("signatures" if 0 < in_each < sheets else "booklet", *["cut"] * trim)
        if "signatures" in finish:
            holds = Saying(
                "{pages} in {count} signature",
                "{pages} in {count} signatures",
                pages=holds,
                count=math.ceil(sheets / in_each),
            )
        elif sheets > _MOST_FOLDED and asks and not signature:
            message = f"the booklet of `{name}` is {sheets} sheets thick, which is hard to fold"
            hint = "add `signature: 5 sheets` to fold it in parts"
            self._typesetter.report.add(Diagnostic("note", message, self.component.place, hint))
        booklet = Printout(
            f"{name}-booklet", sides, holds, sheets, "short-edge", finish, is_rtl=self.is_rtl
        )
        # The flag says that the plain file will not be printed. The game cannot know that.
        duplex = "" if printing.booklet else book.duplex
        return [
            book._replace(sheets=0, duplex=duplex, finish=("screen",)),
            booklet._replace(signature=in_each if "signatures" in finish else 0),
        ]

    def one_sided(self, copies: int) -> Printout:
        paper = self._typesetter.printing.paper
        if goes_two_up(self.size, paper):
            pages = two_up([None, *self.pages], paper, is_rtl=self.is_rtl)
        else:
            pages = [on_sheet(page, paper) for page in self.pages]
        holds = several(len(self.pages), "page")
        return Printout(
            self.component.name,
            pages * copies,
            holds,
            len(pages) * copies,
            finish=("bind",),
            is_rtl=self.is_rtl,
        )

    def face(self, name: str, side: str) -> Frame:
        return self.pages[whole_number(Cell(side or "1"), 1, len(self.pages)) - 1]


def book_margins(size: Size, columns: int, inset: float) -> Sides:
    """Wide enough to keep the lines of a large page short enough to read.

    `inset` is how far from the edge all text must keep.
    """
    sides = max(size.width - _MEASURE * 1.2 * columns, size.width * (0.22 if columns < 2 else 0.16))
    ends, outer, inner = min(size.height * 0.09, 22 * MM), sides * 0.47, sides * 0.53
    ends = max(ends, min(_LEAST_END, size.height / 5))
    if inset > DEFAULT_MARGIN and min(size) >= _SMALLEST_BOUND:
        ends, outer, inner = max(ends, inset + _HEAD_ROOM), max(outer, inset), max(inner, inset)
    return Sides(ends, outer, ends, inner)
