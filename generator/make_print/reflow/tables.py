"""Tables, with what a script needs to roll on them."""

import math
from itertools import groupby
from typing import TYPE_CHECKING

from make_print.layout.tables.shapes import number_columns, parts_of, shortest_run
from make_print.layout.tables.table import column_extents
from make_print.model.element import Element, Table, TableRow, children_of, paragraphs_in
from make_print.model.frame import Anchor
from make_print.model.rolls import rolling
from make_print.reflow import css
from make_print.reflow.kinds import kind_of, text_of
from make_print.reflow.lists import contents
from make_print.reflow.looks import Surround
from make_print.reflow.markup import Markup

if TYPE_CHECKING:
    from make_print.reflow.blocks import HtmlWriter

# In characters: a cell this short is not broken, and one this long is prose.
_SHORT, _PROSE = 7, 40
# In ems: what a column of prose is given, and the widest table that folds.
_PROSE_WIDTH, _WIDEST_RUN = 7.0, 16.0
_MOST_RUNS = 5
_VALIGN = {"middle": "middle", "center": "middle", "bottom": "bottom"}


def table(writer: "HtmlWriter", element: Table, around: Surround) -> Markup | None:
    rows = [row for row in element.rows if row.cells and not (row.is_header and _is_blank(row))]
    if not rows:
        return None
    node, inner = writer.opened("table", element, around)
    longest, em = _longest(rows), element.style.size
    extents = column_extents(writer.desk.layout, [row.cells for row in rows])
    looks = _column_looks(rows, longest)
    cells: dict[Element, Markup] = {}
    heads = next((index for index, row in enumerate(rows) if not row.is_header), 0)
    for is_head, group in groupby(enumerate(rows), lambda pair: pair[0] < heads):
        written = [_row(writer, row, inner, looks, cells) for _, row in group]
        node.children.append(Markup("thead" if is_head else "tbody", written))
    _add_rolls(element, node, cells)
    least = sum(
        high if "white-space" in look else max(low, _PROSE_WIDTH * em * ("min-width" in look))
        for (low, high), look in zip(extents, looks, strict=True)
    )
    about = ", ".join(filter(None, map(text_of, rows[0].cells)))[:80] if heads else ""
    holder = writer.scrolling(node, least * inner.size / em, around, about)
    if writer.desk.can_scroll:
        natural = sum(high for _, high in extents) * inner.size / em / around.size
        holder.add_class(writer.desk.looks.named(_folding(element, natural)))
    return holder


def _folding(element: Table, width: float) -> css.Declarations:
    """A long, narrow table runs on in columns where there is room, and is still one table."""
    if width > _WIDEST_RUN or element.style.fold == 1 or element.box.width or element.box.columns:
        return {}
    shortest = shortest_run(element, number_columns(element))
    runs = min(len(parts_of(element).body) // max(shortest, 5), _MOST_RUNS) if shortest else 0
    return {"columns": f"{math.ceil(width)}em {runs}", "column-gap": "1em"} if runs > 1 else {}


def _column_looks(rows: list[TableRow], longest: list[int]) -> list[css.Declarations]:
    # Such as a creature's scores, which would run together if the short ones were pinched.
    is_even = max(longest) <= _PROSE / 2 and all(
        each.style.align == "center" for cell in rows[-1].cells for each in paragraphs_in(cell)
    )
    looks = []
    for length in longest:
        look = {"white-space": "nowrap"} if 0 < length <= _SHORT else {}
        if is_even:
            look["width"] = f"{100 // len(longest)}%"
        elif look and max(longest) > length + 2:
            look["width"] = "1%"
        elif length > _PROSE and len(longest) > 2:
            look["min-width"] = css.ems(_PROSE_WIDTH, 1.0)
        looks.append(look)
    return looks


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
    looks: list[css.Declarations],
    cells: dict[Element, Markup],
) -> Markup:
    node, inner = writer.opened("tr", row, around)
    column = 0
    for cell in row.cells:
        box, is_header = cell.box, kind_of(cell) == "TH" and bool(text_of(cell))
        more = {**looks[column]} if box.colspan == 1 else {}
        if valign := _VALIGN.get(box.valign or row.box.valign):
            more["vertical-align"] = valign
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
