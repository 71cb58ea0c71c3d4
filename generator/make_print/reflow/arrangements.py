"""Rows, columns, grids and stacks, as boxes that give way when a screen is narrow."""

from typing import TYPE_CHECKING

from make_print.model.element import Art, Container, Element, LineArt, Paragraph
from make_print.model.paints.colour import contrast
from make_print.reflow import css
from make_print.reflow.kinds import is_drawn, says_something, text_of, within
from make_print.reflow.looks import Surround, on_ground
from make_print.reflow.markup import Markup

if TYPE_CHECKING:
    from make_print.reflow.blocks import HtmlWriter

_ACROSS = {"center": "center", "right": "flex-end", "spread": "space-between"}
_DOWN = {"top": "flex-start", "middle": "center", "center": "center", "bottom": "flex-end"}
# In ems: the least that is worth giving to running text. In characters: what needs no more room.
_NARROWEST, _FEW = 10.0, 24
_READABLE = 3.0


def arranged(writer: "HtmlWriter", parent: Container, around: Surround) -> Markup | None:
    if parent.arrangement == "row" and (entry := _contents_entry(writer, parent, around)):
        return entry
    box, em, children = parent.box, parent.style.size, _shown(parent)
    is_across = parent.arrangement in ("row", "grid") and len(children) > 1
    is_matrix = is_across and parent.arrangement == "grid" and not _may_wrap(parent)
    more = {"gap": css.ems(min(box.gap, 2 * em), em)} if box.gap and len(children) > 1 else {}
    if is_across and parent.arrangement == "row":
        wrap = "nowrap" if any(map(_is_leader, children)) else "wrap"
        more |= {"display": "flex", "flex-wrap": wrap}
        more |= {"column-gap": "0.5em"} if box.align == "spread" and not box.gap else {}
        more |= {"justify-content": _ACROSS[box.align]} if box.align in _ACROSS else {}
    elif is_across:
        tracks = (_kept_tracks if is_matrix else _wrapping_tracks)(writer, parent)
        more |= {"display": "grid", "grid-template-columns": tracks}
    elif more:
        more |= {"display": "grid", "grid-template-columns": "100%"}
    if is_across and box.valign in _DOWN:
        more["align-items"] = _DOWN[box.valign]
    elif box.valign in ("middle", "center"):
        more["align-content"] = "center"
    if not children and (box.fill or box.pen):
        more["min-height"] = css.ems(min(writer.desk.frame_of(parent).height, 12 * em), em)
    ground, around = _in_place_of_layers(writer, parent, around)
    node, inner = writer.opened("div", parent, around, more | ground)
    for child in children:
        part = None if _is_leader(child) else writer.block(child, inner._replace(is_placed=True))
        if is_across and (part or child.box.grow or parent.arrangement == "grid"):
            classes = f"part {writer.desk.looks.named(_share(writer, child, parent))}".strip()
            part = Markup("div", [part] if part else [], class_=classes)
        node.children += [part] if part else []
    if is_matrix:
        return writer.scrolling(node, writer.desk.layout.extent(parent)[0], around)
    return node if node.children or box.fill or box.pen else None


def _layers(parent: Container) -> list[Element]:
    is_layered = parent.arrangement == "stack" and len(parent.children) > 1
    return [child for child in parent.children if is_layered or child.box.free]


def _shown(parent: Container) -> list[Element]:
    """Ornament that lay behind or over the text has nowhere to go."""
    layers = _layers(parent)
    return [
        child
        for child in parent.children
        if child not in layers or says_something(child) or any(e.box.id for e in within(child))
    ]


def _in_place_of_layers(
    writer: "HtmlWriter", parent: Container, around: Surround
) -> tuple[css.Declarations, Surround]:
    """Text that needed the picture behind it is given that picture's colour to lie on."""
    if not (layers := _layers(parent)):
        return {}, around
    desk, declared = writer.desk, css.Declarations()
    colours = [each.style.colour for each in within(parent) if isinstance(each, Paragraph)]
    ground = on_ground(around, parent.box.fill).ground
    behind = [desk.frame_of(each) for each in layers if not text_of(each)]
    behind = [frame for frame in behind if frame.width > 1 < frame.height]
    if behind and any(contrast(colour, ground) < _READABLE for colour in colours):
        mean = desk.pictures.average(max(behind, key=lambda frame: frame.width * frame.height))
        if min(contrast(c, mean) for c in colours) > min(contrast(c, ground) for c in colours):
            declared = css.background(mean) | {"color": css.colour_of(parent.style.colour)}
            around = around._replace(ground=mean)
    # Free text was kept from the edge by its place, which it no longer has.
    is_free = any(each.box.free and text_of(each) for each in layers)
    if is_free and (declared or parent.box.fill or parent.box.pen) and not parent.box.padding.left:
        declared["padding"] = "0.8em"
        declared |= {} if parent.box.margin.bottom else {"margin-bottom": "0.8em"}
    return declared, around


def _is_leader(element: Element) -> bool:
    box = element.box
    return isinstance(element, LineArt) and element.kind == "rule" and bool(box.grow and box.dash)


def _may_wrap(grid: Container) -> bool:
    """Like things may. In a grid that is really a table, a cell's column is part of its meaning."""
    box, children = grid.box, grid.children
    if len({*box.columns}) > 1 or any(each.box.colspan > 1 for each in children):
        return len(children) <= len(box.columns) and all(len(text_of(c)) > _FEW for c in children)
    if len(children) <= len(box.columns):
        return True
    kinds = {(type(each), each.box.names) for each in children}
    is_whole = (is_drawn(c) or _has_parts(c) or len(text_of(c)) > _FEW for c in children)
    return len(kinds) == 1 and sum(is_whole) > len(children) / 2


def _has_parts(element: Element) -> bool:
    return isinstance(element, Container) and sum(map(says_something, element.children)) > 1


def _wrapping_tracks(writer: "HtmlWriter", grid: Container) -> str:
    """As many columns as in print, or fewer where they would be too narrow."""
    count, em = max(len(grid.box.columns), 1), grid.style.size
    least = max(_least(writer, child, em) for child in grid.children)
    gaps = css.number(min(grid.box.gap / em, 2) * (count - 1) + 0.1)
    share = f"calc((100% - {gaps}em) / {count})"
    return f"repeat(auto-fill, minmax(min(100%, max({css.number(least)}em, {share})), 1fr))"


def _kept_tracks(writer: "HtmlWriter", grid: Container) -> str:
    """The columns of print, in their proportions."""
    count, em = max(len(grid.box.columns), 1), grid.style.size
    widths, column = [1.0] * count, 0
    for child in grid.children:
        if child.box.colspan == 1:
            widths[column] = max(writer.desk.frame_of(child).width / em, 1.0)
        column = (column + child.box.colspan) % count
    return " ".join(f"minmax(min-content, {css.number(width)}fr)" for width in widths)


def _least(writer: "HtmlWriter", child: Element, em: float) -> float:
    """The width, in ems, below which it is better on a line of its own."""
    printed = writer.desk.frame_of(child).width / em
    if isinstance(child, Art):
        return min(printed * 0.8, 16.0)
    # Its longest words, side by side if its parts must be.
    needed = writer.desk.layout.extent(child)[0] / em * 1.2
    return min(printed, max(needed, _NARROWEST if len(text_of(child)) > _FEW else 4.0))


def _share(writer: "HtmlWriter", child: Element, parent: Container) -> css.Declarations:
    box, em = child.box, parent.style.size
    if parent.arrangement == "grid":
        span = min(box.colspan, len(parent.box.columns))
        return {"grid-column": f"span {span}"} if span > 1 else {}
    if _is_leader(child):
        return {"flex": "1 1 0"}
    width = writer.desk.frame_of(child).width + box.margin.left + box.margin.right
    is_prose = len(text_of(child)) > _FEW * (2 if parent.box.align == "spread" else 1)
    if box.grow or is_prose or (box.width and box.width.share):
        least = css.ems(_least(writer, child, em), 1.0)
        return {"flex": f"{css.number(max(width / em, 1.0))} 1 {least}"}
    return {"flex": f"0 1 {css.ems(width, em) if isinstance(child, LineArt) else 'auto'}"}


def _contents_entry(writer: "HtmlWriter", row: Container, around: Surround) -> Markup | None:
    """A title, a leader and a page number are only the title, as a link."""
    *words, last = row.children or [row]
    spans = [span for each in within(last) if isinstance(each, Paragraph) for span in each.spans]
    is_entry = len(spans) == 1 and spans[0].variable.startswith("#") and bool(words)
    leaders = [each for each in words if isinstance(each, LineArt) and each.kind == "rule"]
    if not is_entry or not (leaders or row.box.href == spans[0].variable):
        return None
    gap = css.ems(row.box.gap, row.style.size)
    node, inner = writer.opened("div", row, around, {"display": "flex", "gap": gap})
    titles = [each for each in words if each not in leaders]
    node.children += writer.blocks(titles, inner._replace(in_link=True, is_placed=True))
    node.add_class("entry")
    if around.in_link:
        return node
    link = writer.desk.targets.link(Markup("a", [node], class_="block"), spans[0].variable)
    return Markup("div", [link])
