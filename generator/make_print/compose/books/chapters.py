"""A book's Markdown files to one run of blocks, with chapter openers and a table of contents."""

from collections.abc import Mapping
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from make_print.compose.attributes.positions import PAGES, Position, in_chapter
from make_print.compose.books.chapter_files import ChapterFiles, SiteLinks
from make_print.compose.books.chapter_state import ChapterState, Heading
from make_print.compose.books.headings import folio_of, listed_at, whole_anchor
from make_print.compose.books.index import Index, shape_lines
from make_print.compose.books.opener_titles import restore_icons, restore_marks
from make_print.compose.builder import Builder
from make_print.compose.cascade import Scope
from make_print.compose.html.tags import read_tag
from make_print.compose.markdown.blocks import BlockWriter
from make_print.compose.markdown.parser import Dialect
from make_print.compose.marks import STAMP
from make_print.compose.tags import OPENING, Tag
from make_print.load.data.values import Cell, Record, field_name
from make_print.load.settings.reader import whole_number
from make_print.model.breaks import PAIRED_HEADING
from make_print.model.diagnostic import Diagnostic, Place, at, unknown
from make_print.model.element import (
    Break,
    Element,
    Flow,
    Footnote,
    FullPage,
    paragraphs_in,
)
from make_print.model.frame import Anchor, Role
from make_print.model.length import Sides
from make_print.model.source_map import Origin
from make_print.model.style import NO_SIDES, PLAIN, Box

_OPENER_BOX = Box(keep="next", span=True)
_LEFT_HAND = ("left", PAIRED_HEADING)
_INDEXED = ("keywords", "headings", "terms", "none")


class Nesting(NamedTuple):
    """Where a file stands among the others."""

    # How many levels its headings are lowered by.
    depth: int = 0
    # Its first heading is the title of a part; or it lies in one.
    is_part: bool = False
    in_part: bool = False


_UNNESTED = Nesting()


class Manuscript:
    def __init__(
        self,
        builder: Builder,
        values: Mapping[str, Any],
        opener: str,
        start: str,
        margin: Sides = NO_SIDES,
    ) -> None:
        """With no `opener` template, a chapter's title is an ordinary heading."""
        self._builder, self._context = builder, builder.context
        self._values, self._opener, self._start = values, opener, start
        self.margin = margin
        self._blocks: list[Element] = []
        # What opened the front matter's latest item; and whether one is being read.
        self._front: Break | None = None
        self._in_front = False
        # What comes next starts a right-hand page; the latest chapter has no heads or folios.
        self._turns = self._is_bare = False
        # Each listed heading's level in its own part, and whether it is a lowered file's title.
        self._headings: list[tuple[int, bool, Record]] = []
        self._lists: list[tuple[Flow, Scope, Tag]] = []
        self._chapters = 0
        # Of the file being read: where it stands, and whether it has had a heading.
        self._nesting, self._is_titled = _UNNESTED, False
        # The title of a part, while nothing has followed it.
        self._part_title: Element | None = None

    def foresee(self, chapters: Mapping[Path, str], on_site: SiteLinks | None = None) -> None:
        """Takes each chapter's file and text, since links and the index look ahead."""
        anchors = self._context.anchors
        anchors.files = ChapterFiles(chapters, on_site)
        for markdown in chapters.values():
            for tag in OPENING.finditer(markdown) if "<index" in markdown else ():
                if tag[1] == "index":
                    kinds = self._context.marks.plain(read_tag(STAMP.sub("", tag[0])).get("of"))
                    anchors.indexed |= {*(kinds or "keywords headings").split()}

    def add(
        self,
        markdown: str,
        scope: Scope,
        place: Place | None,
        dialect: Dialect = "template",
        promotion: int = 0,
        nesting: Nesting = _UNNESTED,
    ) -> None:
        self._nesting, self._is_titled = nesting, False
        anchors, chapter = self._context.anchors, ChapterState(self._heading)
        anchors.start_file(Path(place.file) if place else None)
        with anchors.reading(chapter):
            writer = BlockWriter(
                self._context, self._layout, Origin(place), dialect, True, promotion - nesting.depth
            )
            blocks = writer.write(markdown, scope)
        if promotion:
            # The words under a title that went to the cover would have a page to themselves.
            opening = next((b for b in blocks if isinstance(b, Break) and b.opens), None)
            if opening and opening is not blocks[0] and not opening.folio:
                blocks = [b for b in blocks if b is not opening or opening.to in _LEFT_HAND]
        first = next((each for block in blocks for each in paragraphs_in(block)), None)
        if place and first and not first.anchor and (top := anchors.name_top()):
            first.anchor = Anchor(top)
        if self._turns and blocks:
            self._turns = False
            self._start_on_the_right(blocks, scope)
        self._blocks += blocks
        if blocks and blocks[-1] is not self._part_title:
            self._part_title = None
        for number, holder, note in chapter.footnotes:
            if number in anchors.cited:
                holder.children.clear()
                self._blocks.append(Footnote(PLAIN, note.style, note.place, f"note:{number}", note))

    def start_front_page(self, part: str, side: str, scope: Scope) -> None:
        self._front = Break(PLAIN, scope.text, None, side, opens=True, is_bare=True, part=part)
        self._blocks.append(self._front)

    def add_page(self, page: Element) -> None:
        self._blocks.append(FullPage(PLAIN, page.style, page.place, page))

    def add_front_text(
        self, markdown: str, scope: Scope, place: Place, dialect: Dialect, box: Box | None
    ) -> None:
        """Nothing in it is listed or numbered. In a `box`, its headings are ordinary ones."""
        anchors, start = self._context.anchors, len(self._blocks)
        outer = (self._opener, anchors.indexed)
        self._opener, anchors.indexed, self._in_front = "" if box else self._opener, set(), True
        try:
            self.add(markdown, scope, place, dialect)
        finally:
            (self._opener, anchors.indexed), self._in_front = outer, False
        blocks, self._blocks[start:] = self._blocks[start:], []
        for is_apart, run in groupby(blocks, lambda b: isinstance(b, Break | FullPage | Footnote)):
            group = list(run)
            self._blocks += [Flow(box, scope.text, place, group)] if box and not is_apart else group

    def end_front_matter(self) -> None:
        """After any, the contents start on a right-hand page, and so does the first chapter."""
        self._turns = self._front is not None

    def _start_on_the_right(self, blocks: list[Element], scope: Scope) -> None:
        if not (isinstance(first := blocks[0], Break) and first.opens):
            blocks.insert(0, Break(PLAIN, scope.text, None, "right", opens=True))
        elif first.to == "page":
            first.to = "right"

    def finish(self) -> list[Element]:
        """The contents and the index can be written only now, when all that they list is known."""
        for holder, scope, tag in self._lists:
            values = {**self._values, **self._listed(tag, scope)}
            # These run over pages, so the limit on one page's text is not for them.
            source = self._context.templates.render(tag.name, values, holder.place)
            tags = self._context.tags.parse(source, holder.place)
            holder.children += self._builder.elements(tags, scope, self._position(scope))
            if tag.name == "index":
                shape_lines(holder)
        # Unwrapped, a list that has columns of its own can run over pages.
        holders: dict[Element, list[Element]] = {
            holder: holder.children for holder, _, tag in self._lists if tag.name == "index"
        }
        return [part for block in self._blocks for part in holders.get(block, [block])]

    def _listed(self, tag: Tag, scope: Scope) -> dict[str, Any]:
        if tag.name == "contents":
            depth = whole_number(Cell(tag.get("depth") or "2", tag.place), 1, 6)
            deepest = (depth, depth if tag.get("depth") else depth + 1)
            listed = (
                each for level, is_title, each in self._headings if level <= deepest[is_title]
            )
            return {"headings": list(listed)}
        for word in tag.get("of").split():
            if word not in _INDEXED:
                with at(tag.place):
                    raise unknown("value", word, _INDEXED)
        return Index(self._context, scope.text.language).values()

    def _position(self, scope: Scope) -> Position:
        return in_chapter(self._values["columns"], scope.within)

    def _layout(self, source: str, scope: Scope, place: Place | None) -> list[Element]:
        inner, box = self._context.cascade.settle(scope, "figure")
        blocks: list[Element] = []
        position = self._position(scope)
        for tag in self._context.tags.parse(source, place):
            if tag.name in ("contents", "glossary", "index"):
                self._builder.check.generated_list(tag)
                holder = Flow(PLAIN, inner.text, tag.place, [], role=Role("Div"))
                self._lists.append((holder, inner, tag))
                blocks.append(holder)
            elif tag.name == "page":
                cited = set(self._context.anchors.cited)
                for page in self._builder.elements([tag], self._context.cascade.root, position):
                    outer = Box(keep=page.box.keep, span=page.box.span)
                    blocks.append(FullPage(outer, inner.text, tag.place, page))
                # Such a page has no foot, so the notes that it cites stay where they were written.
                self._context.anchors.cited = cited
            elif tag.name in ("text", "table", "break"):
                blocks += self._builder.elements([tag], scope, position)
            else:
                for element in self._builder.elements([tag], inner, position):
                    if element.box.wrap:
                        blocks.append(element)
                        continue
                    keep = element.box.keep if element.box.keep != "no" else box.keep
                    margin = box.margin if element.box.margin is PLAIN.margin else PLAIN.margin
                    wrapper = Box(margin=margin, keep=keep, span=element.box.span)
                    blocks.append(Flow(wrapper, inner.text, tag.place, [element]))
        return blocks

    def _heading(self, heading: Heading, scope: Scope) -> list[Element]:
        options, place = heading.options, heading.element.place
        is_first, self._is_titled = not self._is_titled, True
        is_part = is_first and self._nesting.is_part and heading.opens
        # A part's chapters look like any others, but are listed under it.
        is_under = self._nesting.in_part or (self._nesting.is_part and not is_part)
        if self._in_front or not heading.anchor.level:
            heading = listed_at(0, heading)
        elif is_under:
            heading = listed_at(heading.anchor.level + 1, heading)
        follows_part = is_first and self._part_title is not None
        numbered = heading.opens and not is_part and not {"unnumbered", "unlisted"} & options.keys()
        numbered = numbered and not self._in_front
        self._chapters += numbered
        prose = self._context.templates.prose
        given = prose.options(options, place) if prose else options
        facts = {field_name(name): value for name, value in given.items()} | {
            "title": heading.anchor.title,
            "id": heading.anchor.name,
            "level": heading.level + is_under,
            "number": self._chapters if numbered else "",
        }
        record = Record.of(place, **facts)
        if heading.anchor.level:
            self._headings.append((heading.level, is_first and self._nesting.depth > 0, record))
        if not heading.opens:
            if "folio" in options:
                message = "`folio` has no effect here, since this heading starts no chapter"
                hint = "put it on a chapter's `#` heading"
                self._context.report.add(Diagnostic("note", message, place, hint))
            return [heading.element]
        element = heading.element
        if self._opener:
            inner = self._context.cascade.settle(scope, "figure")[0]
            # A heading in the opener only shows this one, so it is not listed again.
            with self._context.anchors.reading(None):
                opener = "part-title" if is_part else self._opener
                parts = self._builder.template(
                    opener, {**self._values, "chapter": record}, inner, place, PAGES
                )
            restore_icons(parts, heading, self._context.report)
            if heading.note_marks:
                restore_marks(parts, heading)
            element = Flow(
                _OPENER_BOX, inner.text, place, parts, whole_anchor(heading), role=Role("H1")
            )
        self._part_title = element if is_part else None
        return [*self._break_before(heading, scope, is_first, follows_part), element]

    def _break_before(
        self, heading: Heading, scope: Scope, is_first: bool, follows_part: bool
    ) -> list[Break]:
        folio, place = folio_of(heading), heading.element.place
        if self._in_front:
            if folio:
                message = "`folio` has no effect here, since front matter has no folios"
                self._context.report.warn(message, place, "put it on the first chapter's heading")
            return [] if is_first else [Break(PLAIN, scope.text, place, "page")]
        was_bare, self._is_bare = self._is_bare, folio is None
        if (self._start == "run-on" or follows_part) and folio == 0 and not was_bare:
            return []
        start = "page" if self._start == "run-on" else self._start
        return [Break(PLAIN, scope.text, place, start, True, folio or 0, is_bare=folio is None)]
