"""The rows and cells of an HTML table, and how to tell one from the layout tag."""

from typing import NamedTuple

from make_print.compose.html.tags import HtmlTag, read_tag, split_tags
from make_print.compose.html.tree import HtmlNode
from make_print.compose.marks import STAMP
from make_print.model.lazy_pattern import lazy_pattern

_PARTS = ("table", "thead", "tbody", "tfoot", "tr", "td", "th")
_STAMPED_PART = lazy_pattern(rf"(<(?:table|tr|td|th)){STAMP.pattern}")
# What HTML's tables have and the layout language's do not.
_OWN_TAGS = ("caption", "colgroup", "col")
_OWN_ATTRIBUTES = frozenset(
    ("border", "cellpadding", "cellspacing", "rowspan", "class", "bgcolor", "scope", "summary")
)
_WIDEST = 100


class GridCell(NamedTuple):
    node: HtmlNode
    columns: int


def as_html_table(layout: str) -> str:
    """A chapter's `<table>` as the HTML that it plainly is, or "" if it is a layout tag."""
    if not layout.startswith("<table"):
        return ""
    source = _STAMPED_PART.sub(r"\1", layout)
    tags = [part for _, part in split_tags(source) if isinstance(part, HtmlTag)]
    return source if any(map(_is_only_html, tags)) and not tags[0].get("columns") else ""


def _is_only_html(tag: HtmlTag) -> bool:
    if tag.name not in _PARTS:
        return tag.name in _OWN_TAGS
    return (
        any(name in _OWN_ATTRIBUTES for name, _ in tag.attributes)
        or ":" in tag.get("style")
        or tag.get("width").removesuffix("px").isdecimal()
    )


def grid_of(table: HtmlNode) -> tuple[list[tuple[HtmlNode, list[GridCell]]], HtmlNode]:
    """Each row with its cells, and whatever is in no cell. `rowspan` leaves blank cells below."""
    rows: list[tuple[HtmlNode, list[HtmlNode]]] = []
    outside = HtmlNode(table.line, table.tag)

    def gather(parent: HtmlNode) -> None:
        for child in parent.children:
            if not isinstance(child, HtmlNode) or child.tag.name in ("table", "caption"):
                outside.children.append(child)
            elif child.tag.name in ("td", "th"):
                if not rows:
                    rows.append((HtmlNode(child.line, read_tag("<tr>")), []))
                rows[-1][1].append(child)
            elif child.tag.name == "tr":
                rows.append((child, []))
                gather(child)
            elif child.tag.name in ("form", "div", "center", "font"):
                gather(child)
            else:
                outside.children.append(child)

    gather(table)
    # For each column, how many more rows a cell from above covers.
    covered: dict[int, int] = {}
    grid = []
    for row, nodes in rows:
        covered = {column: left - 1 for column, left in covered.items() if left > 1}
        cells, column = [], 0
        for node in nodes:
            while column in covered:
                cells.append(GridCell(HtmlNode(node.line, read_tag("<td>")), 1))
                column += 1
            across, down = (_span(node.tag, name) for name in ("colspan", "rowspan"))
            covered |= dict.fromkeys(range(column, column + across) if down > 1 else (), down)
            cells.append(GridCell(node, across))
            column += across
        if cells:
            grid.append((row, cells))
    return grid, outside


def _span(tag: HtmlTag, name: str) -> int:
    return min(max(tag.number(name, 1), 1), _WIDEST)
