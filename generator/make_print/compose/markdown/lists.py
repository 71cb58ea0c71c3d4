"""A Markdown list to its element, with a bullet, number or task's box for each item."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.markdown.parser import FROM_CELLS, Dialect
from make_print.compose.markdown.tasks import TASK
from make_print.model.diagnostic import Place
from make_print.model.element import Element, Flow, ListItem, Paragraph
from make_print.model.frame import Role

if TYPE_CHECKING:
    from markdown_it.token import Token


class ListWriter(NamedTuple):
    context: ComposeContext
    dialect: Dialect
    # Reads the item that is now open, from the same tokens.
    blocks: Callable[[Scope], list[Element]]
    marker: Callable[[str, Scope], Paragraph]

    def write(
        self, opening: "Token", tokens: "Iterator[Token]", scope: Scope, place: Place | None
    ) -> Element:
        settle = self.context.cascade.settle
        inner, box = settle(scope, f"list {opening.tag}")
        item_scope, item_box = settle(inner, "li")
        marker_scope = settle(item_scope, "marker")[0]
        # A cell's numbers may be rolls of a die, and HTML's have been counted already.
        as_typed = self.dialect in FROM_CELLS or opening.meta.get("as_typed")
        items: list[Element] = []
        for token in tokens:
            if token.nesting < 0:
                break
            number = token.info if as_typed else int(opening.attrs.get("start", 1)) + len(items)
            if task := token.meta.get("task"):
                marker = self.marker(task, settle(marker_scope, TASK)[0])
            else:
                sign = f"{number}{token.markup}" if opening.tag == "ol" else box.marker
                marker = self.marker(sign, marker_scope)
            children = self.blocks(item_scope)
            items.append(
                ListItem(item_box, item_scope.text, place, marker, children, role=Role("LI"))
            )
        return Flow(box, inner.text, place, items, role=Role("L"))
