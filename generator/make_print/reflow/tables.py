"""Tables, with what a script needs to roll on them."""

from itertools import groupby
from typing import TYPE_CHECKING

from make_print.model.element import Element, Table, TableRow, children_of
from make_print.model.frame import Anchor
from make_print.model.rolls import rolling
from make_print.reflow import css
from make_print.reflow.kinds import kind_of, text_of
from make_print.reflow.lists import contents
from make_print.reflow.looks import Surround
from make_print.reflow.markup import Markup

if TYPE_CHECKING:
    from make_print.reflow.blocks import HtmlWriter

# In characters: a cell this short is not broken, one this long is prose, and a phone holds so many.
_SHORT, _PROSE, _PHONE = 7, 40, 30
_VALIGN = {"middle": "middle", "center": "middle", "bottom": "bottom"}


def table(writer: "HtmlWriter", element: Table, around: Surround) -> Markup | None:
    rows = [row for row in element.rows if row.cells and not (row.is_header and _is_blank(row))]
    if not rows:
        return None
    node, inner = writer.opened("table", element, around)
    longest = _longest(rows)
    cells: dict[Element, Markup] = {}
    heads = next((index for index, row in enumerate(rows) if not row.is_header), 0)
    for is_head, group in groupby(enumerate(rows), lambda pair: pair[0] < heads):
        written = [_row(writer, row, inner, longest, cells) for _, row in group]
        node.children.append(Markup("thead" if is_head else "tbody", written))
    _add_rolls(element, node, cells)
    is_wide = len(longest) > 2 and sum(min(length, 12) + 2 for length in longest) > _PHONE
    about = ", ".join(filter(None, map(text_of, rows[0].cells)))[:80] if heads else ""
    return writer.scrolling(node, is_wide, about)


def _is_blank(row: TableRow) -> bool:
    return not any(getattr(part, "spans", True) for cell in row.cells for part in children_of(cell))


def _longest(rows: list[TableRow]) -> list[int]:
    """The length of the longest text in each column."""
    lengths = [0] * max(sum(cell.box.colspan for cell in row.cells) for row in rows)
    for row in rows:
        column = 0
        for cell in row.cells:
            if cell.box.colspan == 1:
                lengths[column] = max(lengths[column], len(text_of(cell)))
            column += cell.box.colspan
    return lengths


def _row(
    writer: "HtmlWriter",
    row: TableRow,
    around: Surround,
    longest: list[int],
    cells: dict[Element, Markup],
) -> Markup:
    node, inner = writer.opened("tr", row, around)
    column = 0
    for cell in row.cells:
        box, is_header = cell.box, kind_of(cell) == "TH" and bool(text_of(cell))
        more: css.Declarations = {}
        if valign := _VALIGN.get(box.valign or row.box.valign):
            more["vertical-align"] = valign
        if box.colspan == 1 and 0 < longest[column] <= _SHORT:
            more["white-space"] = "nowrap"
            # Beside longer columns, it takes no more than it needs.
            more |= {"width": "1%"} if max(longest) > longest[column] + 2 else {}
        elif box.colspan == 1 and longest[column] > _PROSE and len(longest) > 2:
            more["min-width"] = "9em"
        own, inside = writer.opened("th" if is_header else "td", cell, inner, more)
        if is_header:
            own.attributes["scope"] = "col" if row.is_header else "row"
        if box.colspan > 1:
            own.attributes["colspan"] = str(box.colspan)
        inside = inside._replace(is_label=is_header or around.is_label)
        own.children += writer.desk.landings([Anchor(box.id), Anchor(row.box.id)], None)
        own.children += contents(writer, list(children_of(cell)), inside)
        if (href := box.href or row.box.href) and not around.in_link and not _has_link(own):
            own.children = [
                writer.desk.targets.link(Markup("a", own.children, class_="block"), href)
            ]
        node.children.append(cells.setdefault(cell, own))
        column += box.colspan
    return node


def _has_link(node: Markup) -> bool:
    return any(each.tag == "a" for each in node.descendants())


def _add_rolls(element: Table, node: Markup, cells: dict[Element, Markup]) -> None:
    if not (rolls := rolling(element)):
        return
    die = rolls.die
    facts = {"die": die.name, "count": die.count, "sides": die.sides, "add": die.add}
    node.attributes |= {f"data-{name}": str(value) for name, value in facts.items()}
    node.attributes |= {"data-digits": "true"} if die.as_digits else {}
    node.attributes |= {"data-separately": "true"} if rolls.separately else {}
    if rolls.heading in cells:
        cells[rolls.heading].attributes["data-names-die"] = "true"
    for index, pick in enumerate(rolls.picks):
        outcomes = " ".join(map(str, pick.outcomes))
        cells[pick.number].attributes |= {"data-pick": str(index), "data-outcomes": outcomes}
        for column, result in enumerate(pick.results):
            cells[result].attributes |= {"data-pick": str(index), "data-result": str(column)}
