"""One paragraph of Markdown, values and icons, to styled spans."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import unquote

from make_print.compose.books.withheld_links import IN_PLACE_OF_PAGE, IN_PLACE_OF_TITLE
from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.html.styles import check_picture, look_of
from make_print.compose.html.tags import BLOCKS, STYLE_OF, UNPRINTABLE, HtmlTag
from make_print.compose.markdown.cell_lines import protect_rules, with_breaks
from make_print.compose.markdown.parser import (
    FROM_CELLS,
    Dialect,
    has_inline_markup,
    parser,
    simple_emphasis,
)
from make_print.compose.markdown.symbol_parser import needs_shelter, symbol_parser
from make_print.compose.marks import STAMP, VALUE, VALUE_START, Markdown, Marks, Variable
from make_print.compose.text.emphasis import styled_runs
from make_print.compose.text.inline_icons import described
from make_print.compose.text.inline_index import IndexMarker
from make_print.compose.text.open_styles import OpenStyles
from make_print.compose.text.punctuation import punctuated, quotes_as_english, typeset
from make_print.compose.text.quotation_marks import CLOSING, OPENING
from make_print.compose.text.span_badges import badged
from make_print.load.data.values import PictureCell
from make_print.model.element import Span
from make_print.model.frame import Anchor, Frame
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.source_map import Origin
from make_print.model.writing.saying import PLACEHOLDER

if TYPE_CHECKING:
    from markdown_it.token import Token

# A bold phrase that is no longer than this, and is not a run-in heading, is a term being defined.
_TERM = lazy_pattern(r"[^\W\d_][\w’'-]+(?: [\w’'-]+){0,3}")
# What makes letters run from the left, and from the right, whatever their script.
_OVERRIDES = "\u202d\u202e"
_LIST_TAG = lazy_pattern(r"<(contents|glossary|index)[\s/>]")
_MAY_BE_DOUBTFUL = lazy_pattern(r"\*(?<=[^\s*]\*)(?=[^\s*.,])|\*/\*|____")
_ICON_FROM_VALUE = re.compile(rf":[\w-]*(?:{VALUE.pattern}[\w-]*)+:")
_PATH_FROM_VALUE = re.compile(rf":(?:[\w-]+/)*[\w-]*(?:{VALUE.pattern}[\w/-]*)+:")


def cell_dialect(context: ComposeContext) -> Dialect:
    return "value" if context.anchors.chapter else "cell"


def _doubtful_emphasis(tokens: "list[Token]", marks: Marks) -> Iterator[str]:
    """Outside a cell, `2*X*Y`, `*/*` and `____s or un____` are emphasis, though seldom meant so."""
    shown = [token for token in tokens if token.content or token.type != "text"]
    for before, token, after in zip([None, *shown], shown, shown[1:], strict=False):
        if token.type == "em_open" and token.markup == "*":
            is_product = before and marks.plain(before.content)[-1:].isdigit()
            if is_product or after.content == "/":
                yield "*"
        elif token.type == after.type == "strong_open" and token.markup == after.markup == "__":
            yield "____"


class SpanWriter(IndexMarker):
    def __init__(
        self, context: ComposeContext, origin: Origin, dialect: Dialect, is_prose: bool = False
    ) -> None:
        super().__init__(context, origin)
        self._is_prose, self._dialect = is_prose, dialect
        self._has_keywords = is_prose and bool(context.keywords)
        # The spaces that stand for the end of a line in the source, by their `id`.
        self._wraps: dict[int, Span] = {}

    def finished(self) -> list[Span]:
        return punctuated(self.spans, self._wraps)

    def markdown(self, source: str, scope: Scope, tokens: "list[Token] | None" = None) -> None:
        """Adds a paragraph's spans. `tokens` are those of `source`, if it has been parsed."""
        if not has_inline_markup(source):
            self._text(source, scope)
            return
        anchors, symbols = self.context.anchors, self.context.symbols
        if symbols and needs_shelter(source, symbols):
            known = {**anchors.definitions(self._dialect in FROM_CELLS), "symbols": symbols}
            tokens = symbol_parser(self._dialect).parseInline(source, known)[0].children or []
        if tokens is None and not anchors.indexed and (runs := simple_emphasis(source)):
            for style, text in runs:
                self._text(text, self._styled(scope, style) if style else scope)
            return
        if tokens is None:
            definitions = anchors.definitions(self._dialect in FROM_CELLS)
            tokens = parser(self._dialect).parseInline(source, definitions)[0].children or []
        if self._dialect not in FROM_CELLS and _MAY_BE_DOUBTFUL.search(source):
            for mark in _doubtful_emphasis(tokens, self.context.marks):
                message = f"each `{mark}` here is read as emphasis, so it does not print"
                hint = f"to print it, write \\{mark[0]} for each {mark[0]}"
                self.context.report.warn(message, self._place, hint)
        styles, starts, href = OpenStyles(scope), [], ""
        for token in tokens:
            if token.nesting > 0:
                starts.append(len(self.spans))
                if token.type == "link_open":
                    href = str(token.attrs["href"])
                    styles.open(token.tag, partial(self._link, href))
                else:
                    styles.open(token.tag, partial(self._styled, style=STYLE_OF[token.tag]))
            elif token.nesting < 0:
                if token.tag == "a" and starts[-1] == len(self.spans) and self._is_withheld(href):
                    self._add(self.context.wording.of(IN_PLACE_OF_TITLE), styles.scope)
                self._close(token.tag, starts.pop(), styles.scope)
                styles.close(token.tag)
            elif token.type == "html_inline":
                # Such text is often marked up for another tool, and its words are what matter.
                with self.context.report.forgiving(self._dialect != "template"):
                    self._html(token.meta["tag"], styles)
            else:
                self._leaf(token, styles.scope)

    def _leaf(self, token: "Token", scope: Scope) -> None:
        if token.type == "text":
            self._text(token.content, scope)
        elif token.type in ("softbreak", "hardbreak"):
            breaks = self._dialect in FROM_CELLS or token.type == "hardbreak"
            self._add("\n" if breaks else " ", scope)
            if not breaks:
                self._wraps[id(self.spans[-1])] = self.spans[-1]
        elif token.type == "code_inline":
            self.code(token.content, self._styled(scope, "code"))
        elif token.type == "image":
            self._picture(unquote(str(token.attrs["src"])), token.content, scope)
        elif token.type == "footnote_ref":
            self._cite(token.meta["label"], scope)
        else:
            self._add(token.content, scope)

    def code(self, source: str, scope: Scope, spaced: Callable[[str], str] = str) -> None:
        """Adds text as it is, in one span, which counts as the first value in it."""
        first = VALUE.search(source)
        text = spaced(self.context.marks.worded(STAMP.sub("", source)))
        value = int(first[1]) if first else self._origin.value
        self.spans.append(Span(text, scope.text, None, "", value, scope.within))

    def _close(self, tag: str, start: int, scope: Scope) -> None:
        target = scope.text.link
        if tag == "a" and start == len(self.spans) and target.startswith("#"):
            # A link with no text names its heading and page.
            words = self.context.wording.in_prose(
                "{title} (page\xa0{page})", "{title} ({page})", scope.text.language
            )
            for index, piece in enumerate(PLACEHOLDER.split(words)):
                if index % 2:
                    self._variable(target if piece == "page" else f"title{target}", scope)
                elif piece:
                    self._add(piece, scope)
        elif tag == "strong" and "terms" in self.context.anchors.indexed and self._is_prose:
            words = "".join(span.text for span in self.spans[start:] if not span.icon)
            if _TERM.fullmatch(words):
                self.spans.insert(start, self._index_mark(words, scope))

    def _is_withheld(self, href: str) -> bool:
        target = self.context.marks.plain(unquote(href))
        return self.context.anchors.is_withheld(target, self._dialect == "plain")

    def _variable(self, name: str, scope: Scope) -> None:
        """Layout fills it in, once the pages are numbered."""
        if not self.context.anchors.has_pages:
            message = "only a book or a sheet has numbered pages, so this prints as “?”"
            self.context.report.warn(message, self._place, "type the number or the words instead")
        self._add("?", scope, variable=name)

    def anchor(self, name: str, scope: Scope) -> None:
        """Adds a point that links can lead to."""
        names = self.context.anchors.name_heading("", name, self._origin.place)
        self._add("", scope, Frame(0.0, 1.0, (Anchor(name, aliases=tuple(names[1:])),)))

    def _picture(self, name: str, alt: str, scope: Scope) -> None:
        frame = self.context.pictures.picture(self.context.marks.plain(name), scope, self._place)
        alt = self.context.marks.worded(alt)
        self._add(alt, scope, described(frame, alt, self._origin.place))

    def _cite(self, label: str, scope: Scope) -> None:
        number = self.context.anchors.note_number(label)
        self.context.anchors.cited.add(number)
        raised = self._styled(scope, "sup footnote-mark").linked(f"#note:{number}")
        self._add(str(number), raised)

    def _link(self, href: str, scope: Scope) -> Scope:
        plain = unquote(href)
        target = (
            self.context.marks.plain(plain) if VALUE.search(plain) or "://" not in href else href
        )
        target = self.context.anchors.refer(target, self._place, self._dialect == "plain")
        return self._styled(scope, "link").linked(target) if target else scope

    def _html(self, tag: HtmlTag, styles: OpenStyles) -> None:
        name, scope, plain = tag.name, styles.scope, self.context.marks.plain
        if name == "br":
            self._add("\n", scope)
        elif name == "q":
            marks = "“”" if quotes_as_english(scope.text.language) else OPENING + CLOSING
            self._add(marks[tag.closes], scope)
        elif name == "bdo":
            self._add("\u202c" if tag.closes else _OVERRIDES[tag.get("dir") == "rtl"], scope)
        elif name in BLOCKS:
            # There can be no block here, but the words on either side must not run together.
            if self.spans and not self.spans[-1].text.isspace():
                self._add("\n" if self._dialect in FROM_CELLS else " ", scope)
        elif tag.closes:
            self._close_see_also(name, scope)
            styles.close(f"<{name}>")
        elif name in STYLE_OF:
            if tag.attributes:
                self._read_index(tag, scope)
            styles.open(f"<{name}>", partial(look_of, tag, context=self.context, place=self._place))
            self._entered(scope, styles.scope)
        elif name == "img":
            check_picture(tag, self.context, self._place)
            self._picture(tag.get("src"), tag.get("alt"), scope)
        elif name == "a":
            if anchor := tag.get("id") or tag.get("name"):
                self.anchor(plain(anchor), scope)
            if not tag.is_empty:
                styles.open("<a>", partial(self._link, tag.get("href")))
        elif name in UNPRINTABLE:
            self.context.unprintable(name, self._place)

    def _text(self, text: str, scope: Scope) -> None:
        marks = self.context.marks
        if stamp := STAMP.search(text):
            hint = "a layout tag must start its own line; in a line of text use <span> or :icon:"
            self.context.report.error(
                "this tag is inside a paragraph", marks.places[int(stamp[1])], hint
            )
            text = STAMP.sub("", text)
        if self._dialect == "plain" and ("<" in text or "{:" in text):
            text = self._from_plain_file(text)
        at = 0
        pattern = _PATH_FROM_VALUE if self.context.pictures.reads_paths else _ICON_FROM_VALUE
        for icon in pattern.finditer(text) if ":" in text and VALUE_START in text else ():
            self._words(text[at : icon.start()], scope)
            outer, self._origin = self._origin, Origin(self._origin.place, int(icon[1]))
            self.literal(self._icon_or_words(icon[0]), scope)
            self._origin, at = outer, icon.end()
        self._words(text[at:], scope)

    def _icon_or_words(self, source: str) -> str:
        name = str(self.context.marks.plain(source))
        is_icon = any(is_icon for _, is_icon in self.context.pictures.names_in(name))
        return name if is_icon or " " not in name else str(self.context.marks.worded(source))

    def _words(self, text: str, scope: Scope) -> None:
        for index, part in enumerate(VALUE.split(text)):
            if index % 2:
                self._value(int(part), scope)
            elif part:
                self._with_symbols(part, scope, self._prose)

    def _from_plain_file(self, text: str) -> str:
        if tag := _LIST_TAG.search(text):
            message = f"<{tag[1]}> prints as typed, since this file is plain Markdown"
            hint = "to use it, name this file under a book's `chapters` in a game.yaml"
            self.context.report.warn(message, self._place, hint)
        return re.sub(r"\{:[^{}]*\}", "", text)

    def _prose(self, text: str, scope: Scope) -> None:
        before = "".join([span.text for span in self.spans[-40:]]) if self.spans else ""
        text = typeset(text, before, scope.text.language)
        for part, keyword in (
            self.context.keywords.split(text) if self._has_keywords else [(text, None)]
        ):
            if keyword is None:
                self._with_icons(part, scope)
            else:
                style = (("style", keyword.style),) if keyword.style else ()
                settled = self.context.cascade.settle(scope, "keyword", style, keyword.name.place)
                styled = badged(self.context, scope, settled, keyword.name.place, style, "keyword")
                self._entered(scope, styled)
                if "keywords" in self.context.anchors.indexed:
                    self.spans.append(self._index_mark(keyword.name, scope))
                self._with_icons(f":{keyword.icon}:\xa0{part}" if keyword.icon else part, styled)

    def _value(self, number: int, scope: Scope) -> None:
        value = self.context.marks.printed(number)
        outer, self._origin = self._origin, Origin(self._origin.place, number)
        if isinstance(value, Variable):
            if value.name.startswith("#"):
                scope = scope.linked(self.context.anchors.refer(value.name, self._place))
            if value.name.startswith("#") and self._is_withheld(value.name):
                self._add(self.context.wording.of(IN_PLACE_OF_PAGE), scope)
            else:
                self._variable(value.name, scope)
        elif isinstance(value, Markdown):
            dialect, self._dialect = self._dialect, cell_dialect(self.context)
            self.markdown(protect_rules(with_breaks(value.text)), scope)
            self._dialect = dialect
        elif isinstance(value, PictureCell):
            self._picture(value, "", scope)
        else:
            for text, style in styled_runs(value):
                self.literal(with_breaks(text), self._styled(scope, style) if style else scope)
        self._origin = outer

    def _in_place_of_symbol(self, words: str, scope: Scope) -> None:
        dialect, self._dialect = self._dialect, "cell"
        self.markdown(with_breaks(words), scope)
        self._dialect = dialect
