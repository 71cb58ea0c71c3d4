"""The pages that open a book, each on its proper side."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from make_print.components.typesetter import Typesetter
from make_print.compose.books.chapters import Manuscript
from make_print.compose.cascade import Scope
from make_print.compose.markdown.parser import Dialect
from make_print.compose.tags import Tag
from make_print.load.data.values import Cell
from make_print.load.outline.files import ChapterSet, chapter_sets, paths_of
from make_print.load.settings.front_pages import FrontPage
from make_print.load.settings.schema import Book, Component, Flowing
from make_print.model.diagnostic import ContentError, Place, suggest
from make_print.model.element import Container, Element
from make_print.model.length import MM, Sides
from make_print.model.style import PLAIN, Box
from make_print.resources.pictures.bitmaps import names_a_picture

_STOCK = ("half-title", "title", "copyright")
_ON_THE_LEFT = ("copyright", "frontispiece")
# Markdown for these has a style of its own, and runs across the columns, no wider than this.
_STYLED, _WIDEST = ("copyright", "dedication", "epigraph"), 110 * MM
# In characters. A whole licence needs the book's columns.
_LONGEST_NOTICE = 2500


class FrontText(NamedTuple):
    markdown: str
    dialect: Dialect


def pages_of(component: Component) -> tuple[FrontPage, ...]:
    return component.front_matter if isinstance(component, Book) else ()


def template_for(source: Cell, own: list[str]) -> Cell:
    """`title` is the game's `title.xml` if that is among its `own`, and else `book-title`."""
    name = re.sub(r"[ _]", "-", source.lower()).removesuffix("-page")
    name = {"halftitle": "half-title"}.get(name, name)
    is_stock = name in _STOCK and f"{source}.xml".lower() not in map(str.lower, own)
    return source.reworded(f"book-{name}") if is_stock else source


def _margin_values(margin: Sides, is_left: bool) -> dict[str, Any]:
    """What the template of a page knows of its side."""
    top, outer, bottom, inner = (length / MM for length in margin)
    left, right = (outer, inner) if is_left else (inner, outer)
    margins = {"top": top, "right": right, "bottom": bottom, "left": left}
    return {"side": "left" if is_left else "right", "margin": margins}


def page_on_side(
    typesetter: Typesetter, template: str, values: Mapping[str, Any], margin: Sides, is_left: bool
) -> Element:
    """For a page that lies on the left, or the right. One that will be mirrored is told that it
    lies on the other side."""
    root = typesetter.context.cascade.root

    def drawn(is_mirrored: bool) -> Element:
        told = {**values, **_margin_values(margin, is_left != is_mirrored)}
        return typesetter.only(typesetter.elements(template, told, root), template)

    page = drawn(root.text.is_rtl)
    return page if page.box.is_rtl == root.text.is_rtl else drawn(page.box.is_rtl)


class FrontMatter:
    def __init__(self, component: Flowing, typesetter: Typesetter, values: Mapping[str, Any]):
        self._pages, self._typesetter, self._values = pages_of(component), typesetter, values
        self._has_cover = isinstance(component, Book) and component.has_cover
        self._files = {
            page.source: chapter_sets([page.source], "", typesetter.game.folder)[0]
            for page in self._pages
            if page.is_text
        }
        self.sets = list(self._files.values())

    def left_out_of(self, sets: list[ChapterSet]) -> list[ChapterSet]:
        """A pattern such as `rules/*.md` may match its files too."""
        own = set(paths_of(self.sets))
        rest = (each._replace(paths=[p for p in each.paths if p not in own]) for each in sets)
        return [each for each in rest if each.paths]

    def add_to(self, manuscript: Manuscript, scope: Scope, texts: Mapping[Path, FrontText]) -> None:
        for number, page in enumerate(self._pages):
            is_left = page.part in _ON_THE_LEFT and (number > 0 or page.part == "frontispiece")
            if is_left and not number and self._has_cover:
                # The inside of the cover stays blank.
                manuscript.start_front_page("", "right", scope)
                manuscript.add_page(Container(PLAIN, scope.text, None, "stack", []))
            manuscript.start_front_page(page.part, "left" if is_left else "right", scope)
            with self._typesetter.report.catching(page.source.place):
                if page.source not in self._files:
                    manuscript.add_page(
                        self._drawn(page, manuscript.margin, is_left != scope.text.is_rtl)
                    )
                    continue
                for path in self._files[page.source].paths:
                    if path in texts:
                        self._add_text(manuscript, page.part, path, texts[path], scope)
        manuscript.end_front_matter()

    def _add_text(
        self, manuscript: Manuscript, part: str, path: Path, text: FrontText, scope: Scope
    ) -> None:
        box: Box | None = None
        if part in _STYLED:
            scope, box = self._typesetter.context.cascade.settle(scope, f"stock-{part}")
            if len(text.markdown) < _LONGEST_NOTICE:
                box = self._across_the_page(box, scope, manuscript.margin)
        manuscript.add_front_text(text.markdown, scope, Place(str(path), 1, 1), text.dialect, box)

    def _across_the_page(self, box: Box, scope: Scope, margin: Sides) -> Box:
        spare = max(self._values["width"] * MM - margin.left - margin.right - _WIDEST, 0.0)
        before = spare * {"center": 0.5, "right": 1.0}.get(scope.text.align, 0.0)
        top, right, bottom, left = box.padding
        padding = Sides(top, right + spare - before, bottom, left + before)
        return replace(box, span=True, padding=padding)

    def _drawn(self, page: FrontPage, margin: Sides, is_left: bool) -> Element:
        typesetter, source = self._typesetter, page.source
        root, templates = typesetter.context.cascade.root, typesetter.context.templates
        if names_a_picture(source):
            alt = typesetter.game.settings.title if "title" in page.part else "none"
            tag = Tag("image", (("src", source), ("fit", "cover"), ("alt", alt)), source.place)
            return typesetter.builder.element(tag, root)
        own = [name for name in templates.names() if not name.startswith("stock/")]
        template = template_for(source, own)
        try:
            templates.require(template, source.place)
        except ContentError as error:
            if error.place == source.place and error.message.startswith("unknown"):
                error.hint = _hint_for(page, own)
            raise
        return page_on_side(typesetter, template, self._values, margin, is_left)


def _hint_for(page: FrontPage, own: list[str]) -> str:
    if page.source.lower() == "blank":
        return "remove it; blank pages are put in where they are needed"
    if page.part and page.part not in _STOCK:
        return f"write its words in a Markdown file, and list that: `{page.source}.md`"
    choices = (*_STOCK, *(name.removesuffix(".xml") for name in own))
    return f"{suggest(page.source, choices)} (or name a Markdown file, with its `.md`)"
