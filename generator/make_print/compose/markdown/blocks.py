"""Markdown to blocks: paragraphs, headings, lists, quotes, boxes and tables."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from make_print.compose.art.effects import with_mask_found
from make_print.compose.attributes.vocabulary import TAGS
from make_print.compose.books.chapter_state import ChapterState, Heading
from make_print.compose.books.heading_anchors import heading_anchor
from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.html.styles import check_picture, look_of
from make_print.compose.markdown.bold_headers import with_bold_header
from make_print.compose.markdown.cell_lines import protect, with_breaks
from make_print.compose.markdown.code_blocks import code_block
from make_print.compose.markdown.line_options import split_options
from make_print.compose.markdown.lists import ListWriter
from make_print.compose.markdown.parser import (
    FROM_CELLS,
    Dialect,
    is_one_paragraph,
    parse_blocks,
    parser,
)
from make_print.compose.markdown.pictures import PictureLink, figure_of, lone_picture
from make_print.compose.markdown.sides import FACING, facing_pair, started, typed_break
from make_print.compose.markdown.tables import table_from
from make_print.compose.markdown.tasks import TASK, take_task_boxes
from make_print.compose.markdown.token_blocks import rest_of_block
from make_print.compose.marks import LINE, STAMP, VALUE, Markdown
from make_print.compose.stat_blocks.kinds import (
    hang_in_stock_box,
    has_stock_boxes,
    with_name_repeated,
)
from make_print.compose.text.drop_capitals import with_lead
from make_print.compose.text.inline import SpanWriter, cell_dialect
from make_print.compose.text.signed_figures import with_signs_kept
from make_print.compose.text.stat_ties import with_stats_tied
from make_print.model.diagnostic import ContentError, LimitError, Place
from make_print.model.element import (
    Element,
    Flow,
    LineArt,
    ListItem,
    Paragraph,
)
from make_print.model.frame import DECORATION, Anchor, Role
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.source_map import Origin
from make_print.model.style import NO_SIDES, PLAIN

if TYPE_CHECKING:
    from markdown_it.token import Token

_OTHER_STAMP = lazy_pattern(rf"(<(?!(?:{'|'.join(TAGS)})(?![\w-]))[\w-]+){STAMP.pattern}")
# Below the depth at which the parser passes over the rest. A list and its item are two levels.
_DEEPEST = 80


# Builds the layout tags that stand among the Markdown.
LayoutBuilder = Callable[[str, Scope, Place | None], list[Element]]


class BlockWriter:
    """Reads one piece of Markdown."""

    def __init__(
        self,
        context: ComposeContext,
        layout: LayoutBuilder,
        origin: Origin,
        dialect: Dialect = "template",
        is_chapter: bool = False,
        promotion: int = 0,
    ) -> None:
        """One that `is_chapter` reads a whole file; any other reads a tag's text, or a value."""
        self.context, self.layout, self.origin = context, layout, origin
        self.dialect, self._is_chapter = dialect, is_chapter
        self._chapter: ChapterState | None = context.anchors.chapter
        # Link definitions and footnotes, for text that is parsed a second time.
        self._definitions = context.anchors.definitions(dialect in FROM_CELLS)
        # How many definitions of each footnote's label are still to come.
        self._notes_to_come: dict[str, int] = {}
        # The ids of HTML's blocks, which the next paragraph or heading takes.
        self._ids: list[str] = []
        self._after_title = False
        # How many levels each heading is raised by, when the first is on the cover instead.
        self._promotion, self._titled = promotion, False
        self._lines: list[Place | None] = []
        self._tokens: Iterator[Token] = iter(())

    def write(self, source: str, scope: Scope) -> list[Element]:
        if "<" in source:
            source = _OTHER_STAMP.sub(r"\1", source)
        if self._is_chapter:
            source = self._map_lines(source)
        elif source in ("-", "+", "*", "#", ">"):
            # An empty bullet, heading or quote is never what was meant.
            source = f"\\{source}"
        elif self._chapter and "\n" in source and self.origin.value is None:
            self._lines = [self._chapter.tag_lines.get(line.strip()) for line in source.split("\n")]
        if not self._is_chapter and is_one_paragraph(source):
            return self._paragraph(source, None, scope) if source else []
        tokens = parse_blocks(source, self.dialect, self._definitions)
        if "[^" in source:
            notes = (token for token in tokens if token.type == "footnote_reference_open")
            self._notes_to_come = Counter(note.meta["label"] for note in notes)
            self.context.anchors.expect_notes(self._notes_to_come)
        if TASK in source:
            take_task_boxes(tokens)
        if ":::" in source and has_stock_boxes(tokens, self.context):
            from make_print.compose.stat_blocks.boxes import StockBoxes

            level = (self._chapter.level if self._chapter else 0) + self._promotion
            boxes = StockBoxes(self.context, self.dialect, self._place_of, level, self._promotion)
            tokens = boxes.rewritten(tokens)
        self._tokens = iter(tokens)
        blocks = self._blocks(scope)
        return [*blocks, self._styled_line("", None, scope, "")] if self._ids else blocks

    @property
    def _written(self) -> Place | None:
        """Where a message should point. Elements take `origin.place`, which is never a cell."""
        return self.context.marks.place_of(self.origin)

    def _parsed(self, line: str) -> "list[Token]":
        return parser(self.dialect).parseInline(line, self._definitions)[0].children or []

    def _map_lines(self, source: str) -> str:
        marks = (LINE.search(line) for line in source.split("\n"))
        self._lines = [mark and self.context.marks.places[int(mark[1])] for mark in marks]
        return LINE.sub("", source)

    def _place_of(self, token: "Token") -> Place | None:
        if token.map and token.map[0] < len(self._lines):
            return self._lines[token.map[0]] or self._written
        return self._written

    def _blocks(self, scope: Scope) -> list[Element]:
        """Everything up to the token that closes the block now open."""
        blocks: list[Element] = []
        for token in self._tokens:
            if token.nesting < 0:
                break
            if token.map and token.map[0] < len(self._lines):
                self.origin = Origin(self._place_of(token))
            if token.level > _DEEPEST:
                message = f"this text is nested more than the limit of {_DEEPEST} levels deep"
                raise LimitError(message, "flatten its quotes and lists", self._written)
            leads, self._after_title = self._after_title, False
            if token.type == "paragraph_open":
                inline = self._inline()
                style = "" if token.hidden else "p lead" if leads else "p"
                style = inline.meta.get("style", style)
                made = self._paragraph(inline.content, inline.children, scope, style)
                blocks += with_lead(made, scope, self.context.cascade) if leads else made
            elif token.type == "inline":
                blocks += self._paragraph(token.content, token.children, scope, "")
            elif token.type.startswith("html_"):
                self._after_title = leads
                blocks += self._html(token, scope)
            elif token.type == "command" and token.content.startswith("{"):
                # kramdown puts its contents in place of the list above this mark.
                del blocks[len(blocks) - (token.content == "{:toc}" and bool(blocks)) :]
                self._after_title = leads
            else:
                blocks += self._block(token, scope)
        return blocks

    def _block(self, token: "Token", scope: Scope) -> list[Element]:
        kind, place = token.type.removesuffix("_open"), self.origin.place
        if kind == "heading":
            level, inline = int(token.tag[1]), self._inline()
            if level <= self._promotion and token.markup and not self._titled:
                self._titled = True
                if name := split_options(inline.content, self.context.marks)[1].get("id"):
                    self._ids.append(name)
                return []
            return self._heading(min(max(level - self._promotion, 1), 6), inline, scope)
        if kind == "command":
            return [typed_break(token.content, scope.text, place, self.context.report)]
        if kind == "footnote_reference":
            return [self._footnote(token.meta["label"], scope)]
        if kind == "layout":
            return self._layout(token, scope)
        if kind in ("bullet_list", "ordered_list"):
            writer = ListWriter(self.context, self.dialect, self._blocks, self._marker)
            return [writer.write(token, self._tokens, scope, place)]
        if kind == "table":
            return [self._table(scope)]
        if kind == "container_box":
            name, *title = token.info.split(maxsplit=1)
            if name == FACING and not self.context.cascade.names.find(name):
                head = [self._styled_line(each.strip(), None, scope, "box-title") for each in title]
                return facing_pair(head + self._blocks(scope), scope.text, place)
            return [self._box(token.info.strip(), scope, token.meta.get("style"))]
        if kind == "dt":
            inline = self._inline()
            return [self._styled_line(inline.content, inline.children, scope, "dt", "Lbl")]
        if kind == "hr":
            inner, box = self.context.cascade.settle(scope, "rule hr")
            return [LineArt(box, inner.text, place, "rule", role=DECORATION)]
        if kind in ("fence", "code_block"):
            return [code_block(token.content, scope, self.context, self.origin, self.dialect)]
        style, role = {"blockquote": ("quote", "BlockQuote")}.get(kind, (kind, "Div"))
        inner, box = self.context.cascade.settle(scope, style)
        return [Flow(box, inner.text, place, self._blocks(inner), role=Role(role))]

    def _html(self, token: "Token", scope: Scope) -> list[Element]:
        if token.type == "html_group_open":
            with self.context.report.forgiving(self.dialect != "template"):
                inner = look_of(token.meta["tag"], scope, self.context, self._written)
            return self._blocks(inner)
        if token.type == "html_id":
            self._ids.append(self.context.marks.plain(token.content))
        else:
            self.context.unprintable(token.tag, self._written)
        return []

    def _layout(self, token: "Token", scope: Scope) -> list[Element]:
        if self._chapter and self._is_chapter and token.map:
            lines = [line.strip() for line in token.content.split("\n")]
            pairs = zip(lines, self._lines[token.map[0] : token.map[1]], strict=False)
            self._chapter.tag_lines = dict(reversed(list(pairs)))
        return self.layout(token.content, scope, self.origin.place)

    def _table(self, scope: Scope) -> Element:
        # A heading in a table's cell does not start a chapter.
        is_chapter, self._is_chapter = self._is_chapter, False
        place, outer = self.origin.place, self._tokens
        self._tokens = iter(with_bold_header(rest_of_block(outer)))
        table = table_from(self._tokens, self._blocks, self.context, scope, self._place_of, place)
        self._is_chapter, self._tokens = is_chapter, outer
        return table

    def _footnote(self, label: str, scope: Scope) -> Element:
        """It stays where it was written, unless its chapter moves it to the foot of a page."""
        number, place = self.context.anchors.define_note(label), self.origin.place
        if self._notes_to_come.get(label, 0) > 1:
            self._notes_to_come[label] -= 1
            self.context.anchors.reuse_label(label)
            message = f"the footnote `[^{label}]` is defined again below"
            hint = "give each note its own label; until then, a mark takes the next note after it"
            self.context.report.warn(message, self._written, hint)
        inner, box = self.context.cascade.settle(scope, "li footnote")
        marker = self._marker(str(number), self.context.cascade.settle(inner, "marker")[0])
        marker.anchor = Anchor(f"note:{number}")
        note = ListItem(box, inner.text, place, marker, self._blocks(inner), role=Role("Note"))
        holder = Flow(PLAIN, inner.text, place, [note])
        if self._chapter:
            self._chapter.footnotes.append((number, holder, note))
        return holder

    def _marker(self, text: str, scope: Scope) -> Paragraph:
        label = SpanWriter(self.context, self.origin, self.dialect)
        label.literal(text, scope)
        return Paragraph(PLAIN, scope.text, self.origin.place, label.finished(), role=Role("Lbl"))

    def _inline(self) -> "Token":
        inline, _ = next(self._tokens), next(self._tokens)
        return inline

    def _paragraph(
        self, source: str, tokens: "list[Token] | None", scope: Scope, style: str = "p"
    ) -> list[Element]:
        only = VALUE.fullmatch(source)
        value = only and self.context.marks.printed(int(only[1]))
        if isinstance(value, Markdown):
            origin = Origin(self.origin.place, int(source[1:-1]))
            text = protect(with_breaks(value.text).strip(), value.is_list)
            if not is_one_paragraph(text):
                writer = BlockWriter(self.context, self.layout, origin, cell_dialect(self.context))
                return writer.write(text, scope)
        if source.startswith(("![", "<img ")):
            bare, options = split_options(source, self.context.marks)
            if picture := lone_picture(parsed := self._parsed(bare)):
                if tag := parsed[0].meta.get("tag"):
                    check_picture(tag, self.context, self._written)
                return [self._figure(picture, options, scope)]
        return [self._styled_line(source, tokens, scope, style)]

    def _styled_line(
        self, source: str, tokens: "list[Token] | None", scope: Scope, style: str, role: str = "P"
    ) -> Element:
        inner, box = self.context.cascade.settle(scope, style)
        writer = SpanWriter(
            self.context, self.origin, self.dialect, is_prose=not role.startswith("H")
        )
        while self._ids:
            writer.anchor(self._ids.pop(0), inner)
        writer.markdown(source, inner, tokens)
        place = self.origin.place
        is_bare = box.fill is None and box.stroke is None and box.padding == NO_SIDES
        spans = writer.finished()
        spans = spans if role[0] == "H" else with_stats_tied(spans, inner.within)
        spans = with_signs_kept(spans) if inner.text.is_rtl else spans
        own = box if is_bare else PLAIN
        text = Paragraph(own, inner.text, place, spans, role=Role(role, "", place))
        hang_in_stock_box(text, inner)
        return text if is_bare else Flow(box, inner.text, place, [text])

    def _heading(self, level: int, inline: "Token", scope: Scope) -> list[Element]:
        source, options = split_options(inline.content, self.context.marks)
        tokens = self._parsed(source) if options else inline.children
        style = inline.meta.get("style", f"heading h{level}")
        element = self._styled_line(source, tokens, scope, style, f"H{level}")
        if self._chapter is None:
            return [element]
        paragraph = element.children[0] if isinstance(element, Flow) else element
        assert isinstance(paragraph, Paragraph)
        marks = [span for span in paragraph.spans if span.style.link.startswith("#note:")]
        words = (span.text for span in paragraph.spans if not span.icon and span not in marks)
        title, place = " ".join("".join(words).split()), self.origin.place
        paragraph.anchor = heading_anchor(
            title, source, level, options, inline.meta, self.context, place
        )
        if "style" not in inline.meta:
            self._chapter.level = level
        self._after_title = opens = level == 1 and self._is_chapter
        heading = Heading(level, element, paragraph.anchor, opens, options, marks)
        blocks = self._chapter.on_heading(heading, scope)
        return started(blocks, options, opens, self.context.report)

    def _box(self, info: str, scope: Scope, style: str | None = None) -> Element:
        bare, options = split_options(info, self.context.marks)
        folds = options.keys() == {"fold"}
        name, _, title = (bare if folds else info).partition(" ")
        place, name = self.origin.place, self.context.marks.plain(name)
        attributes = (("style", style or name), *(options.items() if folds else ()))
        inner, box = self.context.cascade.settle(scope, "box", attributes, self._written)
        box = with_mask_found(box, self.context.pictures, inner, self._written)
        if name and self.context.cascade.names.find(name) == "stock-roll":
            return Flow(box, inner.text, place, self._roll(title, inner), role=Role("Div"))
        head = [self._styled_line(title.strip(), None, inner, "box-title")] if title else []
        made = Flow(box, inner.text, place, head + self._blocks(inner), role=Role("Div"))
        return with_name_repeated(made, inner, self.context) if style else made

    def _roll(self, title: str, scope: Scope) -> list[Element]:
        from make_print.compose.rolls.tables import roll_table

        # What a macro writes has no lines of its own, but its die is known by the macro's call.
        if place := getattr(self.context.marks.plain(title), "place", None):
            self.origin = Origin(place)
        outer, own = self._tokens, rest_of_block(self._tokens)
        try:
            letter = self.context.wording.in_prose("d", "d", scope.text.language, "die")
            own = roll_table(title, own, self.context.marks, self._place_of, self._written, letter)
        except ContentError as error:
            self.context.report.add(error.diagnostic(self._written))
        self._tokens = iter(own)
        blocks = self._blocks(scope)
        self._tokens = outer
        return blocks

    def _figure(self, picture: PictureLink, options: dict[str, str], scope: Scope) -> Element:
        figure = figure_of(picture, options, self.context, scope, self.origin)
        if figure.caption:
            caption = self._styled_line(figure.caption, None, figure.scope, "caption", "Caption")
            figure.parts.append(caption)
        return figure.element
