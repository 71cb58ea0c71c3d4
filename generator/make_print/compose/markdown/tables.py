"""A Markdown table to its element, and the styles that every table's parts take."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.tags import Attributes
from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.element import Element, Flow, Table, TableRow
from make_print.model.frame import Role

if TYPE_CHECKING:
    from markdown_it.token import Token


def table_from(
    tokens: "Iterator[Token]",
    content: Callable[[Scope], list[Element]],
    context: ComposeContext,
    scope: Scope,
    place_of: "Callable[[Token], Place | None]",
    place: Place | None,
) -> Table:
    """`content` takes the open cell's tokens from `tokens`, and gives its blocks.

    `place` is the table's own, and `place_of` says where a message about a row should point.
    """
    settle = context.cascade.settle
    table_scope, table_box = settle(scope, "table")
    rows: list[TableRow] = []
    for token in tokens:
        if token.type == "table_close":
            break
        if token.type == "tr_open":
            is_header = token.meta.get("is_header", not rows)
            style = token.meta.get("style") or row_style(len(rows), is_header)
            row_scope, box = settle(table_scope, style)
            rows.append(TableRow(box, row_scope.text, place, [], is_header, role=Role("TR")))
            if token.meta.get("overfull"):
                message = "this row has more cells than the headings, so the last holds the rest"
                hint = "add a heading, or write \\| for a bar within a cell"
                context.report.add(Diagnostic("warning", message, place_of(token), hint, message))
        elif token.type in ("th_open", "td_open"):
            align = str(token.attrs.get("style", "")).partition(":")[2]
            attributes: Attributes = (("align", align),) if align else ()
            if token.attrs.get("colspan", 1) != 1:
                attributes += (("colspan", str(token.attrs["colspan"])),)
            style = f"{cell_style(token.tag)} {token.meta.get('style', '')}".strip()
            inner, box = settle(row_scope, style, attributes, place, token.tag)
            role = Role(token.tag.upper(), columns=box.colspan)
            rows[-1].cells.append(Flow(box, inner.text, place, content(inner), role=role))
    return Table(table_box, table_scope.text, place, rows, role=Role("Table"))


def row_style(index: int, is_header: bool) -> str:
    return "tr tr-head" if is_header else "tr" if index % 2 else "tr tr-even"


def cell_style(tag: str) -> str:
    return "td th" if tag == "th" else "td"
