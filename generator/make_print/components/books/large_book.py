"""A book in large print, whatever its ordinary shape."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from make_print.components.books.book import MadeBook, book_margins
from make_print.components.books.covers import Covers
from make_print.components.books.flowing import PageSetter
from make_print.components.books.large_pages import (
    LEAST,
    LargePageSetter,
    note_small_text,
    usual_size,
    zoom_to_fit,
)
from make_print.components.printout import Printout
from make_print.components.typesetter import Typesetter
from make_print.compose.templating.templates import size_values
from make_print.impose.paper import DEFAULT_MARGIN
from make_print.layout.enlarging.fixed import on_page, zoomed
from make_print.load.settings.schema import Book
from make_print.model.diagnostic import Diagnostic, counted
from make_print.model.element import Element
from make_print.model.frame import DECORATION
from make_print.model.length import Sides, Size
from make_print.model.paper.folds import SCREEN
from make_print.model.style import Box
from make_print.resources.pictures.bitmaps import names_a_picture

_USUAL_PANELS = 3


class MadeLargeBook(MadeBook):
    def __init__(self, component: Book, typesetter: Typesetter) -> None:
        assert isinstance(component.usual, Book)
        self._usual = component.usual
        super().__init__(component, typesetter)
        note_small_text(typesetter, component, self.pages, self.folios)
        if typesetter.printing.booklet:
            message = f"--booklet does nothing for `{component.name}`, which is in large print"
            hint = "folding would halve its pages; print it as it is"
            typesetter.report.add(Diagnostic("note", message, component.place, hint))

    def _page_setter(self, inset: float) -> PageSetter:
        book, usual = self.component, self._usual
        if usual.fold:
            # Its own templates may read these.
            self._values["fold"] = usual.fold
            self._values["cover_title"] = book.title or self._typesetter.game.settings.title
            self._values["panels"] = usual.panels or _USUAL_PANELS
        drawn = usual_size(book, self.size)
        margin = usual.margin or book_margins(drawn, usual.columns or 1, DEFAULT_MARGIN)
        scope = self._typesetter.context.cascade.root
        return LargePageSetter(
            self._typesetter, book, self.size, margin, scope, "book", self._values
        )

    def _covers(self) -> Covers:
        drawn = usual_size(self.component, self.size)
        if self._usual.fold == SCREEN:
            drawn = Size(drawn.width * (self._usual.panels or _USUAL_PANELS), drawn.height)
        return _LargeCovers(
            self.component, self._typesetter, drawn, self.size, self._values, self.is_rtl
        )

    def _to_print(self) -> list[Printout]:
        count = len(self.pages)
        book = Printout(
            self.component.name, self.pages, counted(count, "page"), (count + 1) // 2, "long-edge"
        )
        return [
            book._replace(
                folios=self.folios, is_readable=True, finish=("bind",), is_rtl=self.is_rtl
            )
        ]

    def one_sided(self, copies: int) -> Printout:
        holds, pages = counted(len(self.pages), "page"), self.pages * copies
        return Printout(self.component.name, pages, holds, len(pages), finish=("bind",))


class _LargeCovers(Covers):
    """A template takes the paper's shape. A picture keeps its own, so that none of it is lost."""

    def __init__(
        self,
        book: Book,
        typesetter: Typesetter,
        drawn: Size,
        paper: Size,
        values: Mapping[str, Any],
        is_rtl: bool,
    ) -> None:
        self._zoom, self._paper = zoom_to_fit(drawn, paper), paper
        names = (book.cover, book.back_cover)
        if not (book.wrap_cover or any(map(names_a_picture, names))):
            drawn = Size(paper.width / self._zoom, paper.height / self._zoom)
        super().__init__(book, typesetter, drawn, {**values, **size_values(*drawn)}, is_rtl)

    @cached_property
    def front(self) -> Element | None:
        return self._enlarged(self._element(self._book.cover, self._figure(self._book.cover)))

    @cached_property
    def back(self) -> Element | None:
        return self._enlarged(self._element(self._book.back_cover, DECORATION))

    def from_wrap(self, pages: int, variables: Mapping[str, str]) -> tuple[Element, Element]:
        front, back = super().from_wrap(pages, variables)
        return self._on_paper(front), self._on_paper(back)

    def _enlarged(self, cover: Element | None) -> Element | None:
        fitted = cover and on_page(cover, self._size, LEAST / self._zoom)
        return fitted and (fitted if self._book.wrap_cover else self._on_paper(fitted))

    def _on_paper(self, cover: Element) -> Element:
        across, down = (
            max(whole - own * self._zoom, 0.0) / 2
            for whole, own in zip(self._paper, self._size, strict=True)
        )
        return zoomed(cover, self._zoom, Box(padding=Sides(down, across, down, across)))
