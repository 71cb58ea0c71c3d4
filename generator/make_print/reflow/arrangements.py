"""Rows, columns, grids and stacks, as boxes that wrap when a screen is narrow."""

from typing import TYPE_CHECKING

from make_print.model.element import Art, Container, Element, LineArt, Paragraph
from make_print.reflow import css
from make_print.reflow.kinds import says_something, text_of, within
from make_print.reflow.looks import Surround
from make_print.reflow.markup import Markup

if TYPE_CHECKING:
    from make_print.reflow.blocks import HtmlWriter

_ACROSS = {"center": "center", "right": "flex-end", "spread": "space-between"}
_DOWN = {"top": "flex-start", "middle": "center", "center": "center", "bottom": "flex-end"}
# In ems: the least that is worth giving to running text. In characters: what needs no more room.
_NARROWEST, _FEW = 10.0, 24


def arranged(writer: "HtmlWriter", parent: Container, around: Surround) -> Markup | None:
    box, em = parent.box, parent.style.size
    children = _shown(parent)
    gap = css.ems(min(box.gap, 2 * em), em)
    if parent.arrangement == "row" and (entry := _contents_entry(writer, parent, around)):
        return entry
    more: css.Declarations = {}
    is_across = parent.arrangement in ("row", "grid") and len(children) > 1
    if is_across:
        more = {"display": "flex", "flex-wrap": "wrap", "gap": gap}
        more |= {"justify-content": _ACROSS[box.align]} if box.align in _ACROSS else {}
        more |= {"align-items": _DOWN[box.valign]} if box.valign in _DOWN else {}
    is_grid = is_across and parent.arrangement == "grid" and _is_even(parent)
    if is_grid:
        more = {"display": "grid", "gap": gap, "grid-template-columns": _tracks(writer, parent)}
    elif not is_across and box.gap and len(children) > 1:
        more = {"display": "grid", "gap": gap, "grid-template-columns": "100%"}
    if not children and (box.fill or box.pen):
        more["min-height"] = css.ems(min(writer.desk.frame_of(parent).height, 12 * em), em)
    node, inner = writer.opened("div", parent, around, more)
    for child in children:
        part = writer.block(child, inner)
        if is_across and (part or child.box.grow or parent.arrangement == "grid"):
            share = {} if is_grid else _share(writer, child, parent)
            classes = f"part {writer.desk.looks.named(share)}".strip()
            part = Markup("div", [part] if part else [], class_=classes)
        node.children += [part] if part else []
    return node if node.children or box.fill or box.pen else None


def _shown(parent: Container) -> list[Element]:
    """Ornament that lay behind or over the text has nowhere to go."""
    is_layered = parent.arrangement == "stack" and len(parent.children) > 1
    return [
        child
        for child in parent.children
        if says_something(child)
        or not (is_layered or child.box.free)
        or any(each.box.id for each in within(child))
    ]


def _is_even(grid: Container) -> bool:
    return len({*grid.box.columns}) < 2 and all(each.box.colspan == 1 for each in grid.children)


def _tracks(writer: "HtmlWriter", grid: Container) -> str:
    """As many columns as in print, or fewer where they would be too narrow."""
    count, em = max(len(grid.box.columns), 1), grid.style.size
    least = max(_least(writer, child, em) for child in grid.children)
    gaps = css.number(min(grid.box.gap / em, 2) * (count - 1) + 0.1)
    share = f"calc((100% - {gaps}em) / {count})"
    return f"repeat(auto-fill, minmax(min(100%, max({css.number(least)}em, {share})), 1fr))"


def _least(writer: "HtmlWriter", child: Element, em: float) -> float:
    """The width, in ems, below which it is better on a line of its own."""
    printed = writer.desk.frame_of(child).width / em
    if isinstance(child, Art):
        return min(printed * 0.8, 16.0)
    return min(printed, _NARROWEST if len(text_of(child)) > _FEW else 4.0)


def _share(writer: "HtmlWriter", child: Element, parent: Container) -> css.Declarations:
    em, desk = parent.style.size, writer.desk
    width = desk.frame_of(child).width + child.box.margin.left + child.box.margin.right
    least = css.ems(_least(writer, child, em), 1.0)
    if parent.arrangement == "grid":
        share = width / max(desk.frame_of(parent).width, width, 1.0)
        return {"flex": f"1 1 {css.number(share * 94)}%", "min-width": least}
    if child.box.grow or len(text_of(child)) > _FEW or (child.box.width and child.box.width.share):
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
    node.children += writer.blocks(titles, inner._replace(in_link=True))
    node.add_class("entry")
    if around.in_link:
        return node
    link = writer.desk.targets.link(Markup("a", [node], class_="block"), spans[0].variable)
    return Markup("div", [link])
