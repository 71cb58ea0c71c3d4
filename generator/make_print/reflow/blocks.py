"""Elements as HTML's blocks."""

from collections.abc import Sequence
from typing import NamedTuple

from make_print.layout.text.directions import base_level
from make_print.layout.text.line_order import directed
from make_print.model.element import (
    Art,
    Break,
    Container,
    Element,
    Flow,
    Footnote,
    FullPage,
    LineArt,
    ListItem,
    Paragraph,
    Span,
    Table,
)
from make_print.model.frame import Anchor
from make_print.model.style import FIT, FLOATING, PLAIN
from make_print.reflow import css, figures, wording
from make_print.reflow.arrangements import arranged
from make_print.reflow.desk import WritingDesk
from make_print.reflow.kinds import heading_level, is_captioned, is_drawn, kind_of, within
from make_print.reflow.lines import LineWriter
from make_print.reflow.lists import definitions, item_list, note
from make_print.reflow.looks import Surround, shown_size
from make_print.reflow.markup import Markup, tidy
from make_print.reflow.tables import table

# How small a wide table may become where it can scroll, and where not.
_LEAST_SCROLLED, _LEAST_PAGED = "0.85em", "9px"
# In ems of the running text.
_PHONE = 18.0


class ScreenHeading(NamedTuple):
    # 1 to 6, with none skipped.
    level: int
    title: str
    id: str
    # Its depth in the book's contents, in which a part's chapters are at 2; 0 if it is unlisted.
    listed: int


class HtmlWriter:
    """Writes one chapter."""

    def __init__(self, desk: WritingDesk) -> None:
        self.desk = desk
        self.headings: list[ScreenHeading] = []
        # The levels, as they were written, of the headings that are open.
        self._levels: list[int] = []
        # The paragraph of an opener that is its title, and the chapter's anchor.
        self._titles: dict[Element, Anchor] = {}

    def blocks(self, elements: Sequence[Element], around: Surround) -> list[Markup]:
        nodes, previous = [], None
        for index, element in enumerate(elements):
            is_adrift = around.is_adrift or self.desk.has_drifted(elements, index)
            if node := self.block(element, around._replace(is_adrift=is_adrift)):
                nodes.append(node)
                if isinstance(element, Paragraph) and node.tag == "p":
                    self._indent(node, element, previous)
            previous = element
        return nodes

    def block(self, element: Element, around: Surround) -> Markup | None:
        """None for what only paper has, such as a break."""
        box = element.box
        inner = around._replace(in_link=True) if box.href else around
        name = self.desk.targets.landing([box.id])
        node = self._block(element, inner)
        if name and (node is None or "id" in node.attributes):
            node = Markup("div", [node] if node else [])
        if node is None:
            return None
        node.attributes |= {"id": name} if name else {}
        if box.href and not around.in_link:
            link = self.desk.targets.link(Markup("a", [node], class_="block"), box.href)
            node = Markup("div", [link])
        if box.wrap:
            width = css.width_of(box.width, element.style.size) or "42%"
            gap = "@margin-right" if box.wrap == "left" else "@margin-left"
            declared = {"float": box.wrap, "@width": width, "@max-width": "60%", gap: "1em"}
            declared["margin-bottom"] = "0.5em"
            node = Markup("div", [node], class_=self.desk.looks.named(declared))
        return node

    def _block(self, element: Element, around: Surround) -> Markup | None:
        if isinstance(element, FullPage):
            content = self.block(element.content, around)
            return content and Markup("div", [content], class_="page")
        if isinstance(element, Flow) and element.anchor and heading_level(element):
            return self._opener(element, element.anchor, around)
        if is_drawn(element) and not (
            self._titles.keys() & within(element) if self._titles else ()
        ):
            return figures.picture(self.desk, element, around)
        if isinstance(element, Paragraph):
            return self.paragraph(element, around)
        if isinstance(element, LineArt):
            return figures.line_art(self.desk, element, around)
        if isinstance(element, Table):
            return table(self, element, around)
        if isinstance(element, Container | Flow) and is_captioned(element):
            node, inner = self.opened("figure", element, around)
            node.children += self.blocks(element.children[:-1], inner)
            node.children.append(Markup("figcaption", self.blocks(element.children[-1:], inner)))
            return node
        if isinstance(element, Container):
            return arranged(self, element, around)
        if isinstance(element, ListItem):
            return note(self, element, around)
        if isinstance(element, Flow):
            return self._flow(element, around)
        # A dedication, say, still has a page to itself where a reader has pages.
        return (
            Markup("div", class_="fresh") if isinstance(element, Break) and element.part else None
        )

    def opened(
        self, tag: str, element: Element, around: Surround, more: css.Declarations | None = None
    ) -> tuple[Markup, Surround]:
        """An empty tag with the element's look, and what its children then lie in."""
        box, style = element.box, element.style
        declared, inner = self.desk.looks.block(box, style, around)
        if more and "padding-left" in more:
            declared.pop("@padding", "")
        if box.width is not None and not box.wrap and tag not in ("td", "th"):
            width = css.width_of(box.width, style.size)
            declared |= {"display": "table"} if box.width is FIT and tag != "table" else {}
            declared |= {"@width" if box.width.share else "width": width} if width else {}
            declared |= figures.beside(box.align or style.align)
        node = Markup(tag, class_=self.desk.looks.named(declared | (more or {})))
        if style.language != around.language:
            self.desk.set_language(node, style.language)
        if style.is_rtl != around.is_rtl:
            self.desk.set_direction(node, style.is_rtl)
        if isinstance(element, Flow) and (around.is_placed or box.fill or any(box.padding)):
            node.add_class("tight")
        return node, inner._replace(language=style.language, is_placed=False, is_rtl=style.is_rtl)

    def scrolling(self, node: Markup, width: float, around: Surround, about: str = "") -> Markup:
        """Where it lacks this width it shrinks, and then scrolls, by keyboard too."""
        looks, em = self.desk.looks, around.size
        least = _LEAST_SCROLLED if self.desk.can_scroll else _LEAST_PAGED
        holder = Markup("div", [node], class_="scrolls")
        holder.add_class(looks.named(looks.fitting(width, em, least, around)))
        if width + around.flanks > _PHONE * around.base:
            title = self.headings[-1].title if self.headings else self.desk.translate(wording.TABLE)
            label = tidy(f"{title}: {about}" if about else title)
            holder.attributes |= {"role": "region", "tabindex": "0", "aria-label": label}
        return holder

    def paragraph(self, paragraph: Paragraph, around: Surround, tag: str = "p") -> Markup | None:
        anchor = self._titles.pop(paragraph, None)
        level = 1 if anchor else heading_level(paragraph)
        anchor, page = anchor or paragraph.anchor, self.desk.printed.pages.get(paragraph)
        title = tidy(anchor.title if anchor and level else "") or tidy(paragraph.text)
        title = title or tidy(" ".join(span.read_out for span in paragraph.spans if span.icon))
        is_heading = bool(level and title and tag == "p" and not around.is_label)
        names = [anchor.name, *anchor.aliases] if anchor else []
        name = self.desk.targets.landing(names, page)
        if is_heading:
            name = name or self.desk.targets.new_id(title)
            self._levels = [*(each for each in self._levels if each < level), level]
            tag, listed = f"h{len(self._levels)}", anchor.level if anchor else 0
            self.headings.append(ScreenHeading(len(self._levels), title, name, listed))
        more = {"text-wrap": "balance"} if paragraph.style.balance else {}
        if hang := paragraph.hang / paragraph.style.size:
            more |= {"padding-left": css.ems(hang, 1.0), "text-indent": css.ems(-hang, 1.0)}
        if (size := shown_size(paragraph.style, around.base)) > 1.2 * around.base:
            # Display type gives way before its longest word is broken.
            width = self.desk.layout.extent(paragraph)[0] * size / paragraph.style.size
            least = css.ems(around.base, around.size)
            more |= self.desk.looks.fitting(width * 1.15, size, least, around)
        node, inner = self.opened(tag, paragraph, around, more)
        node.attributes |= {"id": name} if name else {}
        node.add_class("dropped" * bool(paragraph.initial))
        node.children += self._directed(node, paragraph, inner)
        return node if node.children or name else None

    def _directed(self, node: Markup, paragraph: Paragraph, around: Surround) -> list[Markup | str]:
        """Its words, which as in print may be read one way and yet start from the other side."""
        words, variable = LineWriter(self.desk, paragraph, around).write(), self.desk.variable
        if not (words and (how := directed(paragraph, [], variable))):
            return words
        if how.is_mirrored != around.is_rtl:
            self.desk.set_direction(node, how.is_mirrored)
        if bool(base_level(paragraph.spans, paragraph.style, variable)) == how.is_mirrored:
            return words
        self.desk.set_direction(apart := Markup("span", words), not how.is_mirrored)
        return [apart]

    def _indent(self, node: Markup, paragraph: Paragraph, previous: Element | None) -> None:
        """As in print, only a paragraph that follows its like is indented."""
        style, named = paragraph.style, self.desk.looks.named
        indent = css.ems(style.indent, style.size)
        if style.indent < 0:
            hang = css.ems(-style.indent, style.size)
            node.add_class(named({"text-indent": indent, "padding-left": hang}))
        elif style.indent and isinstance(previous, Paragraph) and kind_of(previous) == "P":
            node.add_class(named({"text-indent": indent}))

    def _opener(self, opener: Flow, anchor: Anchor, around: Surround) -> Markup:
        """The paragraph that shows the title is the heading, whatever its template made it."""
        wanted = _letters(anchor.title)
        paragraphs = [each for each in within(opener) if isinstance(each, Paragraph)]
        shown = [each for each in paragraphs if wanted and wanted in _letters(each.text)]
        node, inner = self.opened("header", opener, around)
        if shown:
            self._titles[min(shown, key=lambda each: len(each.text))] = anchor
        else:
            title = Paragraph(PLAIN, opener.style, None, [Span(anchor.title, opener.style)])
            self._titles[title] = anchor
            if heading := self.paragraph(title, inner):
                heading.add_class("words")
                node.children.append(heading)
        node.children += self.blocks(opener.children, inner._replace(is_label=False))
        return node

    def _flow(self, flow: Flow, around: Surround) -> Markup | None:
        names, children = flow.box.names, flow.children
        if kind_of(flow) == "L":
            return item_list(self, flow, around)
        if "dl" in names and (terms := definitions(self, flow, around)):
            return terms
        tag = "div"
        if kind_of(flow) == "BlockQuote":
            tag = "blockquote"
        elif children and isinstance(children[0], Art) and "picture" in names:
            tag = "figure"
        elif names[:1] == ("box",) and (flow.box.keep in FLOATING or "sidebar" in names):
            tag = "div" if around.is_label else "aside"
        more = {"align-content": "center"} if flow.box.valign in ("middle", "center") else {}
        if len(flow.box.columns) > 1:
            gap = css.ems(flow.box.gap, flow.style.size)
            more = {"columns": f"12em {len(flow.box.columns)}", "column-gap": gap}
        node, inner = self.opened(tag, flow, around, more)
        if names[:1] == ("box",) and len(names) > 1:
            node.attributes["data-box"] = " ".join(names[1:])
        if "pre" in names and len(children) == 1 and isinstance(children[0], Paragraph):
            node.children += map(
                _as_typed, filter(None, [self.paragraph(children[0], inner, "pre")])
            )
        else:
            node.children += self.blocks(children, inner)
        if flow.anchor:
            node.children[:0] = self.desk.landings([flow.anchor], None)
        if len(node.children) == 1 and not node.attributes and tag == "div":
            return node.children[0] if isinstance(node.children[0], Markup) else node
        return node if node.children or flow.box.fill or flow.box.pen else None

    def notes(self, around: Surround) -> list[Markup]:
        """Those that the chapter cites. One may cite another."""
        nodes = []
        while self.desk.cited:
            cited: Footnote = self.desk.cited.pop(0)
            nodes += self.blocks([cited.content], around._replace(is_adrift=True))
        return [Markup("div", nodes, class_="notes")] if nodes else []


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold())) or text.strip()


def _as_typed(code: Markup) -> Markup:
    """Code keeps its own line ends and spaces, so that it can be copied."""
    for node in (code, *code.descendants()):
        kept = (each for each in node.children if isinstance(each, str) or each.tag != "br")
        node.children = [e.replace("\xa0", " ") if isinstance(e, str) else e for e in kept]
    return code
