"""One paragraph of Markdown, values and icons, to styled spans."""

import re
from typing import TYPE_CHECKING
from urllib.parse import unquote

from make_print.compose import html
from make_print.compose.cascade import Scope
from make_print.compose.context import ComposeContext
from make_print.compose.markdown_parser import (
    Dialect,
    has_inline_markup,
    parser,
    protect,
    simple_emphasis,
)
from make_print.compose.marks import STAMP, VALUE, Markdown, Variable
from make_print.compose.punctuation import typeset
from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.element import Span
from make_print.model.frame import Anchor, Frame, Placed, Role
from make_print.model.source_map import Origin

if TYPE_CHECKING:
    from markdown_it.token import Token

_STYLE_OF = {name: name for name in ("strong", "em", "sup", "sub", "code", "strike")}
_STYLE_OF |= {"b": "strong", "mark": "strong", "u": "underline", "ins": "underline", "span": ""}
_STYLE_OF |= dict.fromkeys(("i", "cite", "dfn", "var"), "em") | {"s": "strike", "del": "strike"}
_STYLE_OF |= dict.fromkeys(("kbd", "samp", "tt"), "code")
# A bold phrase that is no longer than this, and is not a run-in heading, is a term being defined.
_TERM = re.compile(r"[^\W\d_][\w’'-]+(?: [\w’'-]+){0,3}")
_LISTS = ("contents", "glossary", "index")
_HTML_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*)(.*?)/?>", re.DOTALL)
_ICON = re.compile(r":([^\W_][\w-]*)(?=:)")
_ICON_FROM_VALUE = re.compile(rf":[\w-]*(?:{VALUE.pattern}[\w-]*)+:")
_CELL_BREAK = re.compile(r"<br\s*/?>\n?|\\n", re.IGNORECASE)


def with_breaks(cell: str) -> str:
    """In a cell, `<br>` and a typed `\\n` are line breaks too."""
    return _CELL_BREAK.sub("\n", cell) if "<" in cell or "\\" in cell else cell


def _described(picture: Frame, alt: str, place: Place | None) -> Frame:
    return Frame(picture.width, picture.height, (Placed(picture),), role=Role("Figure", alt, place))


class SpanWriter:
    def __init__(
        self, context: ComposeContext, origin: Origin, dialect: Dialect, is_prose: bool = False
    ) -> None:
        self.context, self._is_prose, self._dialect = context, is_prose, dialect
        self._has_keywords = is_prose and bool(context.keywords)
        self.spans: list[Span] = []
        self._origin = origin

    @property
    def _place(self) -> Place | None:
        """For messages."""
        return self.context.marks.place_of(self._origin)

    def _add(self, text: str, scope: Scope, icon: Frame | None = None) -> None:
        self.spans.append(Span(text, scope.text, icon, "", self._origin.value))

    def markdown(self, source: str, scope: Scope, tokens: "list[Token] | None" = None) -> None:
        if not has_inline_markup(source):
            self._text(source, scope)
            return
        if (
            tokens is None
            and (runs := simple_emphasis(source))
            and not self.context.anchors.indexed
        ):
            for style, text in runs:
                self._text(text, self._styled(scope, style) if style else scope)
            return
        if tokens is None:
            tokens = parser(self._dialect).parseInline(source)[0].children or []
        scopes, from_cell, starts = [scope], self._dialect == "cell", []
        for token in tokens:
            if token.type == "text":
                self._text(token.content, scopes[-1])
            elif token.type in ("softbreak", "hardbreak"):
                breaks = from_cell or token.type == "hardbreak"
                self.spans.append(Span("\n" if breaks else " ", scopes[-1].text))
            elif token.type == "code_inline":
                code = self.context.marks.plain(STAMP.sub("", token.content))
                self._add(code, self._styled(scopes[-1], "code"))
            elif token.type == "image":
                self._picture(unquote(str(token.attrs["src"])), token.content, scopes[-1])
            elif token.type == "footnote_ref":
                self._cite(token.meta["label"], scopes[-1])
            elif token.type == "html_inline":
                # Such text is often marked up for another tool, and its words are what matter.
                with self.context.report.forgiving(self._dialect != "template"):
                    self._html(token.content, scopes)
            elif token.nesting > 0:
                starts.append(len(self.spans))
                if token.type == "link_open":
                    scopes.append(self._link(str(token.attrs["href"]), scopes[-1]))
                else:
                    scopes.append(self._styled(scopes[-1], _STYLE_OF[token.tag]))
            else:
                self._close(token.tag, starts.pop(), scopes.pop() if scopes[1:] else scope)

    def _close(self, tag: str, start: int, scope: Scope) -> None:
        target = scope.text.link
        if tag == "a" and start == len(self.spans) and target.startswith("#"):
            # A link with no text names its heading and page.
            word = "page\xa0" if scope.text.language.startswith("en") else ""
            title, page = (Span("?", scope.text, variable=v) for v in (f"title{target}", target))
            self.spans += [title, Span(f" ({word}", scope.text), page, Span(")", scope.text)]
        elif tag == "strong" and "terms" in self.context.anchors.indexed and self._is_prose:
            words = "".join(span.text for span in self.spans[start:] if not span.icon)
            if _TERM.fullmatch(words):
                self.spans.insert(start, self._index_mark(words, scope))

    def _index_mark(self, term: str, scope: Scope) -> Span:
        return Span(
            "", scope.text, Frame(0.0, 1.0, (Anchor(self.context.anchors.index_mark(term)),))
        )

    def _picture(self, name: str, alt: str, scope: Scope) -> None:
        frame = self.context.pictures.picture(self.context.marks.plain(name), scope, self._place)
        self._add(alt, scope, _described(frame, alt, self._origin.place))

    def _cite(self, label: str, scope: Scope) -> None:
        number = self.context.anchors.note_number(label)
        self.context.anchors.cited.add(number)
        raised = self._styled(scope, "sup footnote-mark").linked(f"#note:{number}")
        self.spans.append(Span(str(number), raised.text))

    def _styled(self, scope: Scope, style: str) -> Scope:
        return self.context.cascade.settle(scope, style)[0]

    def _link(self, href: str, scope: Scope) -> Scope:
        plain = unquote(href)
        target = (
            self.context.marks.plain(plain) if VALUE.search(plain) or "://" not in href else href
        )
        target = self.context.anchors.refer(target, self._place, self._dialect == "plain")
        return self._styled(scope, "link").linked(target) if target else scope

    def _html(self, source: str, scopes: list[Scope]) -> None:
        tag, place = _HTML_TAG.fullmatch(source), self._place
        closes, name = (bool(tag[1]), tag[2].lower()) if tag else (False, "")
        is_html = self._dialect != "cell"
        if name == "br":
            self.spans.append(Span("\n", scopes[-1].text))
        elif closes and (name in _STYLE_OF or (is_html and name == "a")):
            del scopes[max(len(scopes) - 1, 1) :]
        elif tag and name in _STYLE_OF:
            scopes.append(self._span(name, tag[3], scopes[-1]))
        elif is_html and name == "img":
            self._picture(html.attribute(source, "src"), html.attribute(source, "alt"), scopes[-1])
        elif is_html and name == "a":
            if anchor := html.attribute(source, "(?:id|name)"):
                names = self.context.anchors.name_heading("", anchor, place)
                mark = Frame(0.0, 1.0, (Anchor(anchor, aliases=tuple(names[1:])),))
                self.spans.append(Span("", scopes[-1].text, mark))
            if not source.endswith("/>"):
                scopes.append(self._link(html.attribute(source, "href"), scopes[-1]))
        elif is_html and name in html.UNPRINTABLE:
            self.context.unprintable(name, place)
        elif is_html and name in html.PASSED_OVER:
            self.spans += [Span(" ", scopes[-1].text)] * (name in ("p", "div", "li", "td"))
        elif not (is_html and source.startswith("<!--")):
            if name in _LISTS and not closes and self._dialect == "plain":
                message = f"<{name}> prints as typed, since this file is plain Markdown"
                hint = "to use it, name this file under a book's `chapters` in a game.yaml"
                self.context.report.warn(message, place, hint)
            self._text(source, scopes[-1])

    def _span(self, name: str, source: str, scope: Scope) -> Scope:
        place, given = self._place, {}
        with self.context.report.catching(place):
            given = dict(self.context.tags.attributes(source, place))
        if term := given.pop("index", ""):
            self.spans.append(self._index_mark(term, scope))
        if ":" in given.get("style", "") or given.keys() & {"class", "id"}:
            self.context.unprintable("style", place)
            given = {}
        return self.context.cascade.settle(scope, _STYLE_OF[name], tuple(given.items()), place)[0]

    def _text(self, text: str, scope: Scope) -> None:
        marks = self.context.marks
        if stamp := STAMP.search(text):
            hint = "a layout tag must start its own line; in a line of text use <span> or :icon:"
            self.context.report.error(
                "this tag is inside a paragraph", marks.places[int(stamp[1])], hint
            )
            text = STAMP.sub("", text)
        if "{:" in text and self._dialect == "plain":
            text = re.sub(r"\{:[^{}]*\}", "", text)
        if ":" in text and "\ufdd0" in text:
            text = _ICON_FROM_VALUE.sub(lambda match: str(marks.plain(match[0])), text)
        for index, part in enumerate(VALUE.split(text)):
            if index % 2:
                self._value(int(part), scope)
            elif part:
                before = "".join([span.text for span in self.spans[-40:]]) if self.spans else ""
                self._prose(typeset(part, before), scope)

    def _prose(self, text: str, scope: Scope) -> None:
        for part, keyword in (
            self.context.keywords.split(text) if self._has_keywords else [(text, None)]
        ):
            if keyword is None:
                self.literal(part, scope)
            else:
                style = (("style", keyword.style),) if keyword.style else ()
                styled = self.context.cascade.settle(scope, "keyword", style, keyword.name.place)[0]
                if "keywords" in self.context.anchors.indexed:
                    self.spans.append(self._index_mark(keyword.name, scope))
                self.literal(f":{keyword.icon}:\xa0{part}" if keyword.icon else part, styled)

    def _value(self, number: int, scope: Scope) -> None:
        value = self.context.marks.values[number]
        if isinstance(value, Variable):
            if value.name.startswith("#"):
                scope = scope.linked(self.context.anchors.refer(value.name, self._place))
            self.spans.append(Span("?", scope.text, variable=value.name))
            return
        outer, self._origin = self._origin, Origin(self._origin.place, number)
        if isinstance(value, Markdown):
            dialect, self._dialect = self._dialect, "cell"
            self.markdown(protect(with_breaks(value.text)), scope)
            self._dialect = dialect
        else:
            self.literal(with_breaks(value), scope)
        self._origin = outer

    def literal(self, text: str, scope: Scope) -> None:
        at = 0
        for match in _ICON.finditer(text) if ":" in text else ():
            if match.start() < at:
                continue
            if self.context.pictures.has_icon(match[1]):
                if match.start() > at:
                    self._add(text[at : match.start()], scope)
                tinted = self._styled(scope, "icon")
                frame = self.context.pictures.icon(match[1], tinted, self._place)
                self._add(match[1], tinted, _described(frame, match[1], None))
                at = match.end() + 1
            elif match[1][0].isalpha() and not text[match.start() - 1 : match.start()].isalnum():
                error = self.context.pictures.no_icon(match[1])
                message = f"{error.message}, so it prints as typed"
                self.context.report.add(
                    Diagnostic("warning", message, self._place, error.hint, message)
                )
        if at < len(text):
            self._add(text[at:], scope)
