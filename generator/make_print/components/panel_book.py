"""What folded sheets and screens share: a book whose pages are panels."""

from dataclasses import replace
from typing import Any

from make_print.components.book import MadeBook
from make_print.components.inspection import Subject
from make_print.components.panel_setter import PanelSetter
from make_print.components.typesetter import Typesetter, template_values
from make_print.compose.tags import Tag
from make_print.load.schema import Book
from make_print.load.values import Cell
from make_print.model.diagnostic import ContentError
from make_print.model.element import Element
from make_print.model.frame import Frame
from make_print.model.length import MM, Sides, Size
from make_print.resources.bitmaps import names_a_picture

_STOCK_STYLES = {"zine": "stock-panel stock-zine", "screen": "stock-panel stock-screen"}


class PanelBook(MadeBook):
    def __init__(
        self, component: Book, typesetter: Typesetter, size: Size, margin: Sides, columns: int
    ) -> None:
        self.component, self._typesetter, self.size = component, typesetter, size
        if not component.chapters:
            hint = "add a line like `chapters: rules/*.md`"
            raise ContentError(f"`{component.name}` has no chapters", hint, component.place)
        self._margin = margin = component.margin or margin
        self._values = {
            **template_values(component, size),
            "fold": component.fold,
            "name": component.title or typesetter.game.settings.title,
            "safe_inset": typesetter.printing.paper.margin / MM,
        }
        stock = _STOCK_STYLES.get(component.fold, "stock-panel")
        # A size that the designer may have chosen is not one to improve on.
        restyled = {*stock.split()} & {*typesetter.game.theme.own_styles}
        styles = typesetter.game.theme.styles
        own = (*restyled, *component.style.split())
        self._may_grow = not any("size" in styles.get(name, {}) for name in own)
        flowing = replace(
            component,
            columns=columns,
            style=Cell(f"{stock} {component.style}".strip(), component.style.place),
            master=component.master or Cell("fold-master"),
            cover=Cell("") if is_none(component.cover) else component.cover,
        )
        root = typesetter.context.cascade.root
        self._setter = PanelSetter(typesetter, flowing, size, margin, root, "book", self._values)

    def _blocks(self) -> list[Element]:
        book = self.component
        return self._setter.blocks(book.opener, book.start, book.contents, book.titled_within)

    def _drawn(self, source: Cell, **values: Any) -> Element:
        """A template, or a picture that covers the panel."""
        typesetter = self._typesetter
        root = typesetter.context.cascade.root
        if names_a_picture(source):
            given = (("src", source), ("fit", "cover"), ("alt", str(self._values["name"])))
            return typesetter.builder.element(Tag("image", given, source.place), root)
        return typesetter.only(typesetter.elements(source, self._values | values, root), source)

    def _spare(self, index: int, is_back: bool = False) -> Frame:
        """A panel that the text does not reach."""
        top, outer, bottom, inner = (length / MM for length in self._setter.margin)
        left, right = (outer, inner) if index % 2 else (inner, outer)
        margin = {"top": top, "right": right, "bottom": bottom, "left": left}
        element = self._drawn(Cell("fold-spare"), margin=margin, is_back=is_back)
        return self._setter.on_background(self._laid(element, index), index)

    def _laid(self, element: Element, index: int) -> Frame:
        subject = Subject(f"{self.component.label}, page {index + 1}", self.component)
        variables = {**self._setter.variables, "folio": str(index + 1), "running-head": ""}
        return self._typesetter.lay(element, self.size, subject, variables)


def is_none(cover: str) -> bool:
    return cover.lower() in ("", "none", "false", "no")
