"""A table that is too wide, as several narrower ones or as a list of its rows."""

from dataclasses import replace
from itertools import accumulate, groupby

from make_print.layout.engine import Layout
from make_print.layout.sizing import SLACK
from make_print.layout.tables.shapes import column_count, in_one_run, number_columns, parts_of
from make_print.layout.tables.table import column_extents
from make_print.model.element import (
    Element,
    Flow,
    ListItem,
    Paragraph,
    Span,
    Table,
    TableRow,
    children_of,
    paragraphs_in,
)
from make_print.model.frame import Role
from make_print.model.length import Sides
from make_print.model.style import FOLD_AS_NEEDED, FOLD_BY_TEXT, PLAIN, Box

# In ems: the width that a column of sentences needs, and the longest entry that is no sentence.
_PROSE, _SHORT = 10.0, 12.0
_SPARE = 2 * SLACK


def narrowed_table(table: Table, width: float, layout: Layout) -> list[Element]:
    fold = table.style.fold if table.style.fold in (1, FOLD_BY_TEXT) else FOLD_AS_NEEDED
    box = replace(table.box, width=None, height=None, span=False, wrap="")
    table = replace(table, box=box, style=replace(table.style, fold=fold))
    width -= box.padding.left + box.padding.right + box.margin.left + box.margin.right
    if box.columns:
        # Its own widths were chosen for smaller type.
        table.box = replace(box, columns=())
    if not table.rows or sum(needs := _needs(table, layout)) + _SPARE <= width:
        return [table]
    numbers = number_columns(table)
    if len(numbers) > 1 and (single := in_one_run(table, numbers)):
        return narrowed_table(single, width, layout)
    body = parts_of(table).body
    if len(needs) < 2:
        return [table]
    # One row, such as a creature's scores, has no first column that names it.
    named = 1 if len(body) > 1 else 0
    groups = _groups(needs, named, width - _SPARE)
    longest = [most for _, most in column_extents(layout, [row.cells for row in body])]
    has_prose = max(longest[1:], default=0.0) > _SHORT * table.style.size
    if not groups or (has_prose and (len(groups) > 2 or max(longest) > width)):
        return [_as_list(table)]
    return [_part(table, [*range(named), *group], not at) for at, group in enumerate(groups)]


def _needs(table: Table, layout: Layout) -> list[float]:
    """A heading may take a line for each word, but an entry should not."""
    whole = column_extents(layout, [row.cells for row in table.rows])
    body = column_extents(layout, [row.cells for row in parts_of(table).body])
    body += [(0.0, 0.0)] * (len(whole) - len(body))
    prose = _PROSE * table.style.size
    return [
        max(least, min(most / 2, prose)) for (least, _), (_, most) in zip(whole, body, strict=True)
    ]


def _groups(needs: list[float], named: int, width: float) -> list[list[int]]:
    """As few as will fit, and as even. None if one column is too wide beside the first."""
    room = width - sum(needs[:named])
    if max(needs[named:]) > room:
        return []

    def packed(limit: float) -> list[list[int]]:
        groups: list[list[int]] = [[]]
        for at in range(named, len(needs)):
            if groups[-1] and sum([needs[each] for each in groups[-1]]) + needs[at] > limit:
                groups.append([])
            groups[-1].append(at)
        return groups

    tries = (packed(room * share / 20) for share in range(10, 21))
    return min(tries, key=len)


def _columns_of(row: TableRow) -> list[tuple[Element, range]]:
    ends = accumulate(cell.box.colspan for cell in row.cells)
    return [(c, range(end - c.box.colspan, end)) for c, end in zip(row.cells, ends, strict=True)]


def _part(table: Table, columns: list[int], is_first: bool) -> Table:
    rows = []
    for row in table.rows:
        cells = []
        for cell, covered in _columns_of(row):
            if count := len([at for at in columns if at in covered]):
                is_repeat = not is_first and (covered[0] == 0 or covered[0] not in columns)
                cell = _again(cell) if is_repeat else cell
                role = cell.role and replace(cell.role, columns=count)
                cells.append(replace(cell, box=replace(cell.box, colspan=count), role=role))
        box = row.box if is_first else replace(row.box, id="")
        rows += [replace(row, box=box, cells=cells, role=Role("TR"))] if cells else []
    apart = table.box.margin._replace(top=table.style.size)
    box = table.box if is_first else replace(table.box, id="", margin=apart)
    return replace(table, box=box, rows=rows, role=Role("Table"))


def _again(element: Element) -> Element:
    """A copy that a screen reader takes as another, and that no link lands on."""
    box = replace(element.box, id="") if element.box.id else element.box
    copy = replace(element, box=box, role=element.role and replace(element.role))
    if isinstance(copy, Paragraph):
        copy.anchor = None
    elif isinstance(copy, Flow | ListItem):
        copy.children = [_again(child) for child in copy.children]
    return copy


def _as_list(table: Table) -> Flow:
    """Each cell is a line that starts with its column's heading."""
    titles, headings, body = parts_of(table)
    em, style, place = table.style.size, table.style, table.place
    if not body:
        titles, headings = [*titles, *headings], []
    labels: list[list[Span]] = [[] for _ in range(column_count(table.rows))]
    for cell, covered in (pair for row in headings for pair in _columns_of(row)):
        spans = [span for paragraph in paragraphs_in(cell) for span in paragraph.spans]
        for at in covered if spans else ():
            labels[at] += [Span(" ", style)] * bool(labels[at]) + spans
    rule = Box(
        stroke=style.colour, sides=("top",), padding=Sides(em * 0.3, 0, em * 0.4, 0), keep="whole"
    )
    entries: list[Element] = []
    for row in (*titles, *body):
        lines: list[Element] = []
        for cell, covered in _columns_of(row):
            label = _joined([labels[at] for at in covered]) if row.cells[1:] else []
            padding = Sides(0, 0, 0, em if lines else 0.0)
            box = Box(padding=padding, id=cell.box.id, is_rtl=table.box.is_rtl)
            if blocks := _labelled(cell, label):
                lines.append(Flow(box, style, cell.place, blocks))
        entries.append(Flow(replace(rule, id=row.box.id), style, place, lines, role=Role("Div")))
    used = {at for row in body if row.cells[1:] for _, own in _columns_of(row) for at in own}
    unused = [label for at, label in enumerate(labels) if label and at not in used]
    entries[:0] = [Paragraph(PLAIN, style, place, label, role=Role("P")) for label in unused]
    box = Box(margin=table.box.margin, id=table.box.id)
    return Flow(box, style, place, entries, role=Role("Div"))


def _joined(labels: list[list[Span]]) -> list[Span]:
    """A cell that spans columns answers to the heading of each."""
    found: list[Span] = []
    for label, _ in groupby(filter(None, labels)):
        found += [Span(", ", label[0].style)] * bool(found) + label
    return found


def _labelled(cell: Element, label: list[Span]) -> list[Element]:
    blocks = [_ranged_left(block) for block in children_of(cell)]
    if not label:
        return blocks
    # A heading's own colour may be meant for a dark row.
    colour, style = cell.style.colour, replace(cell.style, align="left")
    label = [span._replace(style=replace(span.style, colour=colour)) for span in label]
    label.append(Span(" " if label[-1].text.endswith(":") else ": ", label[-1].style))
    if blocks and isinstance(first := blocks[0], Paragraph):
        return [replace(first, spans=[*label, *first.spans]), *blocks[1:]]
    return [Paragraph(PLAIN, style, cell.place, label, role=Role("P")), *blocks]


def _ranged_left(block: Element) -> Element:
    if not isinstance(block, Paragraph):
        return block
    return replace(block, style=replace(block.style, align="left"), role=block.role or Role("P"))
