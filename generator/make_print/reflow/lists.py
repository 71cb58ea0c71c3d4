"""Lists, definitions and notes."""

import re
from typing import TYPE_CHECKING

from make_print.model.element import Element, Flow, ListItem, Paragraph
from make_print.reflow import css
from make_print.reflow.kinds import kind_of, within
from make_print.reflow.looks import Surround
from make_print.reflow.markup import Markup

if TYPE_CHECKING:
    from make_print.reflow.blocks import HtmlWriter

# The markers that a browser can draw by itself.
_NUMBER = re.compile(r"([0-9]{1,9})\.")
_BULLETS = {"•": "disc", "◦": "circle", "▪": "square"}


def item_list(writer: "HtmlWriter", flow: Flow, around: Surround) -> Markup | None:
    items = [each for each in flow.children if isinstance(each, ListItem)]
    if not items:
        return None
    signs = ["" if any(s.icon for s in each.marker.spans) else each.marker.text for each in items]
    numbers = [int(found[1]) for sign in signs if (found := _NUMBER.fullmatch(sign))]
    is_counted = len(numbers) == len(items) and signs == [f"{number}." for number in numbers]
    bullet = _BULLETS.get(signs[0], "") if len({*signs}) == 1 else ""
    is_ordered = is_counted or "ol" in flow.box.names
    more = {"list-style-type": "decimal" if is_counted else bullet or "none"}
    node, inner = writer.opened("ol" if is_ordered else "ul", flow, around, more)
    if is_counted and numbers[0] != 1:
        node.attributes["start"] = str(numbers[0])
    # In ems, which its longest marker needs.
    hang = max(1.3, 0.55 * max(map(len, signs)) + 0.4)
    for index, item in enumerate(items):
        if is_counted or bullet:
            entry = _with_own_marker(writer, item, inner, hang)
        else:
            entry = _marked(writer, "li", item, inner, hang)[0]
        if is_counted and index and numbers[index] != numbers[index - 1] + 1:
            entry.attributes["value"] = str(numbers[index])
        node.children.append(entry)
    return node


def _with_own_marker(writer: "HtmlWriter", item: ListItem, around: Surround, hang: float) -> Markup:
    looks, marker = writer.desk.looks, item.marker
    node, inner = writer.opened("li", item, around, _hanging(item, "margin-left", hang))
    looks.fonts.use(marker.style, marker.text)
    node.add_class(looks.named(looks.text(marker.style, inner)[0], "::marker"))
    node.children += contents(writer, item.children, inner)
    return node


def _hanging(item: ListItem, name: str, hang: float) -> css.Declarations:
    hang = max(hang, min(item.box.padding.left / item.style.size, 2.5))
    return {"padding-left": "0", name: css.ems(hang, 1.0)}


def _marked(
    writer: "HtmlWriter", tag: str, item: ListItem, around: Surround, hang: float
) -> tuple[Markup, Markup]:
    """The item, and the marker within it."""
    node, inner = writer.opened(tag, item, around, _hanging(item, "padding-left", hang))
    marker = writer.paragraph(item.marker, inner, "span") or Markup("span")
    reach = _reach(item, hang)
    holder = Markup("span", [marker, " "], class_=f"marker {writer.desk.looks.named(reach)}")
    node.children += [holder, *contents(writer, item.children, inner)]
    return node, marker


def _reach(item: ListItem, hang: float) -> css.Declarations:
    return {"margin-left": f"-{_hanging(item, 'left', hang)['left']}"}


def note(writer: "HtmlWriter", item: ListItem, around: Surround) -> Markup:
    """Its number leads back to where it is cited."""
    node, marker = _marked(writer, "div" if around.is_label else "aside", item, around, 1.6)
    if node.tag == "aside" and item.marker.anchor and "id" in marker.attributes:
        node.meaning("footnote").attributes["id"] = marker.attributes.pop("id")
        if not around.in_link:
            back = Markup("a", marker.children, role="doc-backlink")
            marker.children = [writer.desk.targets.link(back, f"#cites:{item.marker.anchor.name}")]
    return node


def contents(writer: "HtmlWriter", elements: list[Element], around: Surround) -> list[Markup | str]:
    """A lone paragraph that adds nothing to its parent's look gives only its words."""
    nodes = writer.blocks(elements, around)
    if len(nodes) == 1 and nodes[0].tag == "p" and not nodes[0].attributes:
        return nodes[0].children
    return [*nodes]


def definitions(writer: "HtmlWriter", flow: Flow, around: Surround) -> Markup | None:
    """None unless it is terms and their meanings, and nothing else, as HTML asks."""
    kinds = "".join("d" if "dd" in each.box.names else _term(each) for each in flow.children)
    if not re.fullmatch("(t+d+)+", kinds):
        return None
    node, inner = writer.opened("dl", flow, around)
    for kind, child in zip(kinds, flow.children, strict=True):
        if isinstance(child, Paragraph):
            node.children.append(writer.paragraph(child, inner, "dt") or Markup("dt"))
        elif isinstance(child, Flow):
            part, inside = writer.opened(f"d{kind}", child, inner)
            part.children += contents(writer, child.children, inside)
            node.children.append(part)
    return node


def _term(element: Element) -> str:
    return "t" if "Lbl" in map(kind_of, within(element)) else "?"
