"""Finds the paragraphs, headings, cells and tags of a template or chapter, before Jinja runs."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from make_print.compose.attributes.vocabulary import TAGS
from make_print.compose.html.tags import BLOCKS
from make_print.compose.markdown.box_fences import lengthen_outer_fences
from make_print.compose.markdown.parser import Dialect, parser
from make_print.compose.marks import STAMP, VALUE_START
from make_print.compose.rolls.tables import DIE_FIRST
from make_print.compose.stat_blocks.kinds import STAT_BLOCK, STAT_LINE
from make_print.compose.stat_blocks.stats import starts_entry, starts_remark
from make_print.compose.style_names import StyleNames
from make_print.compose.tags import DEEPEST
from make_print.compose.translation.masking import UNPRINTED, VALUE, Masked
from make_print.compose.translation.naming import naming_blocks
from make_print.compose.translation.passages import (
    TAG,
    Kind,
    ProsePassage,
    attributes_in,
    is_blank,
    within_line,
)
from make_print.compose.translation.phrasing import Phraser, Stretch
from make_print.load.translation.phrase_book import is_worded_marker

_LAYOUT_TAG = re.compile(rf"<(?:{'|'.join(TAGS)})(?![\w-])")
_FIRST_STATEMENTS = re.compile(rf"^([ \t]*)[{UNPRINTED}]+")
_BOX_NAME = re.compile(r".*?:{3,}+[ \t]*+([^\s{]*+)[ \t]*+")
_CELL = re.compile(r"(?:\\.|[^|\\])+")
# It may write tags or whole blocks, which have to start a line.
_CALL = re.compile(r"\{\{[-+]?\s*(?!page\b)[\w.]+\(")
_IN_SVG = re.compile(r"(?s)<(?:text|tspan|textPath)\b[^<>]*(?<!/)>([^<>]+)|</tspan>([^<>]+)")
_IN_PRE = re.compile(r"<[^<>]*>|([^<\n]+)")
_AS_TYPED = "a line that prints as it is typed, with its spaces"
# A fence that names any other language holds a program.
_PLAIN_FENCES = ("", "text", "txt", "plain", "plaintext")
# Whether a line starts a new paragraph, given the line above it.
Parting = Callable[[str, str], bool]
_PARTINGS: dict[str, Parting] = {STAT_LINE: starts_remark, STAT_BLOCK: starts_entry}
_UNREAD = ("script", "style", "pre")


class _TypedLine(NamedTuple):
    start: int
    end: int
    # As the parser is to see it.
    text: str


def passages_in(
    source: str,
    is_template: bool,
    is_xml: bool = False,
    styles: StyleNames | None = None,
    has_entry: Callable[[str], bool] | None = None,
) -> list[ProsePassage]:
    """In the order of the source. None overlaps another."""
    cutter = _Cutter(masked := Masked(source, is_template), styles, has_entry)
    found = cutter.tags(0, len(source), 0) if is_xml else cutter.markdown(0, len(source), 0)
    names = [*naming_blocks(masked)]
    return sorted(each for each in found if not any(each.start in block for block in names))


class _Cutter:
    def __init__(
        self, masked: Masked, styles: StyleNames | None, has_entry: Callable[[str], bool] | None
    ) -> None:
        self._styles = styles
        self._masked, self._text = masked, masked.text
        self._known: dict[str, Any] = {"references": {}}
        self._phraser = Phraser(masked, self._known["references"], has_entry)

    def tags(
        self, start: int, end: int, depth: int, kind: Kind = "loose"
    ) -> Iterator[ProsePassage]:
        """Of layout tags, among which words are "loose"; or of a block of HTML."""
        text, at, is_template = self._text, start, self._masked.is_template
        while tag := TAG.search(text, at, end):
            name, at = tag[2].lower(), tag.end()
            is_layout = is_template and tag[2] in TAGS
            if not (is_layout or name in BLOCKS or name in (*_UNREAD, "svg")):
                continue
            yield from self.markdown(start, tag.start(), depth + 1, kind)
            yield from attributes_in(self._masked, *tag.span())
            holds_text = is_layout and name in ("text", "td", "th") and kind == "loose"
            is_open = not (tag[1] or tag[3].endswith("/"))
            if is_open and (holds_text or name in (*_UNREAD, "svg")):
                closing = text.find(f"</{tag[2]}>", at, end)
                inside, at = at, end if closing < 0 else closing
                if holds_text:
                    yield from self.markdown(inside, at, depth + 1, "paragraph", tag.start())
                for words in _IN_SVG.finditer(text, inside, at) if name == "svg" else ():
                    span = words.span(words.lastindex or 0)
                    yield from within_line(self._masked, *span, "attribute", "in a drawing")
                for words in _IN_PRE.finditer(text, inside, at) if name == "pre" else ():
                    if words[1]:
                        yield from within_line(self._masked, *words.span(), "attribute", _AS_TYPED)
            start = at
            if kind != "loose" and is_open and re.fullmatch("h[1-6]", name):
                closing = text.find(f"</{tag[2]}>", at, end)
                start = at = at if closing < 0 else closing
                yield from self._phraser.phrases([(tag.end(), at)], "heading", -1)
        yield from self.markdown(start, end, depth + 1, kind)

    def markdown(
        self, start: int, end: int, depth: int, kind: Kind = "paragraph", holder: int = -1
    ) -> Iterator[ProsePassage]:
        if depth > DEEPEST or is_blank(self._text[start:end]):
            return
        lines = self._lines(start, end)
        dialect: Dialect = "template" if self._masked.is_template else "html" if depth else "plain"
        tokens = self._parsed(lines, dialect)
        # For each box that is open: the level of its paragraphs, and what parts their lines.
        boxes: list[tuple[int, Parting | None]] = []
        for before, token in zip([None, *tokens], tokens, strict=False):
            if token.type == "container_box_open":
                boxes.append((token.level + 2, self._parting(token.info)))
            elif token.type == "container_box_close":
                boxes.pop()
            own = lines[slice(*token.map)] if token.map else []
            if not own:
                continue
            if token.type in ("layout", "html_block"):
                is_html = token.type == "html_block"
                inner: Kind = "paragraph" if is_html and kind != "loose" else "loose"
                if is_html and not _has_block(token.content) and "<!--" not in token.content:
                    yield from self._runs(own, _words_of(token), kind, holder)
                elif not token.content.lstrip().startswith("<!--"):
                    yield from self.tags(self._first_tag(own[0]), own[-1].end, depth, inner)
                elif (after := self._text.find("-->", own[0].start, own[-1].end)) >= 0:
                    yield from self.tags(after + 3, own[-1].end, depth, inner)
            elif token.type in ("fence", "code_block") and token.info.strip() in _PLAIN_FENCES:
                yield from self._code(own[token.type == "fence" :], _words_of(token), holder)
            elif token.type == "tr_open":
                yield from self._cells(own[0], holder)
            elif token.type == "container_box_open":
                yield from self._title(own[0], holder)
            elif token.type == "inline" and before and before.tag not in ("td", "th"):
                own_kind = "heading" if before.type == "heading_open" else kind
                parting = boxes[-1][1] if boxes and boxes[-1][0] == token.level else None
                yield from self._runs(own, _words_of(token), own_kind, holder, parting)

    def _parting(self, box: str) -> Parting | None:
        """Stats are typed a line each."""
        name = "".join(box.split()[:1])
        style = self._styles and self._styles.find(name)
        lineage = [*self._styles.stock_lineage(style), style] if self._styles and style else []
        return next((_PARTINGS[each] for each in lineage if each in _PARTINGS), None)

    def _lines(self, start: int, end: int) -> list[_TypedLine]:
        """A line of nothing but statements is left out, as Jinja will leave it out."""
        lines = []
        for text in self._text[start:end].split("\n"):
            if not text.strip() or not is_blank(text):
                lines.append(
                    _TypedLine(start, start + len(text), _FIRST_STATEMENTS.sub(r"\1", text))
                )
            elif not self._masked.is_template:
                lines.append(_TypedLine(start, start + len(text), ""))
            start += len(text) + 1
        return lines

    def _parsed(self, lines: Sequence[_TypedLine], dialect: Dialect) -> list[Token]:
        source = "".join(f"{line.text}\n" for line in lines)
        if self._masked.is_template:
            source = _LAYOUT_TAG.sub("\\g<0>\ufdd20\ufdd3", source).replace(VALUE, VALUE_START)
        markdown, tokens = parser(dialect), list[Token]()
        state = StateCore(source, markdown, self._known)
        lengthen_outer_fences(state)
        markdown.block.parse(state.src, markdown, self._known, tokens)
        for token in tokens:
            # A definition's term is given no lines.
            if token.map and token.map[0] == token.map[1]:
                token.map = [token.map[0], token.map[0] + 1]
        return tokens

    def _runs(
        self,
        lines: Sequence[_TypedLine],
        words: Sequence[str],
        kind: Kind,
        holder: int,
        parting: Parting | None = None,
    ) -> Iterator[ProsePassage]:
        """`words` are what each line holds, less its bullet or other marks."""
        run: list[Stretch] = []
        last_end = -1
        for line, above, typed in zip(lines, ["", *words], words, strict=False):
            is_apart = parting and parting(above, typed.lstrip())
            typed = typed.strip(" \t")
            start = self._text.rfind(typed, line.start, line.end)
            if start < 0 or not typed:
                continue
            end = start + len(typed)
            if is_blank(self._text[line.start : start]):
                start -= len(self._text[line.start : start].lstrip(" \t"))
            is_call = not typed.strip(VALUE) and _CALL.match(self._masked.source, start)
            if run and is_apart and self._text[run[-1][1] - 1] == "\\":
                run[-1] = (run[-1][0], run[-1][1] - 1)
            if run and (is_call or is_apart or line.start > last_end + 1):
                yield from self._phraser.phrases(run, kind, holder)
                run = []
            run += [] if is_call else [(start, end)]
            last_end = line.end
        if run:
            yield from self._phraser.phrases(run, kind, holder)

    def _code(
        self, lines: Sequence[_TypedLine], words: Sequence[str], holder: int
    ) -> Iterator[ProsePassage]:
        """In a game, such a block is a diagram, a form or an example."""
        for line, typed in zip(lines, map(str.strip, words), strict=False):
            start = self._text.rfind(typed, line.start, line.end)
            end = start + len(typed)
            if start >= 0 and is_worded_marker(typed):
                yield from within_line(self._masked, start, end, "code", _AS_TYPED, holder)

    def _first_tag(self, line: _TypedLine) -> int:
        return max(self._text.find("<", line.start, line.end), line.start)

    def _cells(self, line: _TypedLine, holder: int) -> Iterator[ProsePassage]:
        typed = self._text[line.start : line.end]
        for cell in _CELL.finditer(self._text, line.end - len(typed.lstrip("> \t")), line.end):
            yield from self._phraser.phrases([cell.span()], "cell", holder)

    def _title(self, line: _TypedLine, holder: int) -> Iterator[ProsePassage]:
        if name := _BOX_NAME.match(self._text, line.start, line.end):
            is_roll = name[1].endswith("roll")
            die = DIE_FIRST.match(self._text, name.end(), line.end) if is_roll else None
            yield from self._phraser.phrases([((die or name).end(), line.end)], "title", holder)


def _has_block(html: str) -> bool:
    return any(tag[2].lower() in (*BLOCKS, *_UNREAD, "svg") for tag in TAG.finditer(html))


def _words_of(token: Token) -> list[str]:
    return STAMP.sub("", token.content).replace(VALUE_START, VALUE).split("\n")
