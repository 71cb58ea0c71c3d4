"""Makes phrases of one paragraph, heading or cell. It is parted only where Jinja or tags ask."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from make_print.compose.attributes.vocabulary import TAGS
from make_print.compose.html.tags import BLOCKS
from make_print.compose.tags import DEEPEST
from make_print.compose.translation.masking import STATEMENT, UNPRINTED, VALUE, Masked, unmatched
from make_print.compose.translation.passages import (
    ATTRIBUTE,
    CODE_SPAN,
    MARKER_NOTE,
    TAG,
    Kind,
    ProsePassage,
    attributes_in,
    covered,
    has_words,
    one_line,
    within_line,
)

Stretch = tuple[int, int]
# Word's braces come escaped.
OPTIONS = re.compile(r"\\?\{(?::[^{}]*+|\s*+(?:[#.][^\s{}]|[\w-]++\\?=)[^{}]*+)\}")
_ENDS_IN_OPTIONS = re.compile(rf"(?:{OPTIONS.pattern})(?=[\s{UNPRINTED}]*$)")
_LEAD = re.compile(r'\{:marker="([^"]*)"\}|<span style="[\w-]*task">\\?.</span> ?')
_PICTURE = re.compile(
    r"""!\[((?:\\.|[^\[\]\\]|\[[^\[\]]*\])*+)\]\((?:<[^<>]*>|\S+?)(?:\s+"((?:\\.|[^"\\])*)")?\s*\)"""
)
_ANCHORS = re.compile(r'(?:<a id="[^"]*+"></a>)++')
_SHORT_LINK = re.compile(r"(?<![\]\\])\[([^\[\]]+)\](?:\[\]|(?![\[(]))")
# What a macro may write that is not words: attributes, a path, a paint, a length, a file's name.
_LIKE_CODE = re.compile(
    rf"""(?s).*[\w-]=["'{VALUE}].*|[MLHVCSQTAZmlhvcsqtaz\d\s,.{VALUE}{STATEMENT}-]{{3,}}|"""
    rf"[\w-]+\(.*\)|(?:[\d.{VALUE}-]++(?:mm|pt|cm|in|em|fr|px|%)?\s*+)++|\S+\.[a-z]{{3}}|#\w+"
)
_NOTES = {"heading": "a heading", "title": "the title of a box", "cell": "a cell of a table"}
_NOTES["loose"] = "what a macro or block writes; if it names a colour or a style, copy it"


class Phraser(NamedTuple):
    masked: Masked
    # The labels of the file's link definitions, in capitals.
    links: Collection[str] = ()
    # Punctuation round a value is a phrase only if a translator has given it an entry.
    has_entry: Callable[[str], bool] | None = None

    def phrases(self, lines: Sequence[Stretch], kind: Kind, holder: int) -> Iterator[ProsePassage]:
        """Of lines that run on, each without its indent and its `>`."""
        text, (start, end) = self.masked.text, (lines[0][0], lines[-1][1])
        options = _ENDS_IN_OPTIONS.search(text, start, end)
        if lead := _LEAD.match(text, start, end):
            start = lead.end()
            if lead[1]:
                yield from within_line(self.masked, *lead.span(1), "option", MARKER_NOTE)
        for part in self._parts(start, max(options.start(), start) if options else end):
            yield from self._phrase(part, lines, kind, holder)
        # Options with no Jinja reach an opener as values, which it may both compare and print.
        if not options or not {VALUE, STATEMENT} & {*options[0]}:
            return
        for given in ATTRIBUTE.finditer(text, *options.span()):
            if given[2] and (" " in given[2] or not given[2].islower()) and given[1] != "marker":
                yield from within_line(self.masked, *given.span(2), "option", f"a `{given[1]}`")

    def _parts(self, start: int, end: int) -> Iterator[Stretch]:
        """Each block's tag is a part of its own, and no part holds half of an `if`."""
        text, is_template = self.masked.text, self.masked.is_template
        code = covered(CODE_SPAN, text, start, end)
        for tag in TAG.finditer(text, start, end):
            is_block = tag[2].lower() in BLOCKS or (is_template and tag[2] in TAGS)
            if is_block and tag.start() not in code:
                yield from self._whole(start, tag.start())
                yield tag.span()
                start = tag.end()
        yield from self._whole(start, end)

    def _whole(self, start: int, end: int, depth: int = 0) -> Iterator[Stretch]:
        text = self.masked.text
        start += len(text[start:end]) - len(text[start:end].lstrip(" \t\n"))
        end = start + len(text[start:end].rstrip(" \t\n"))
        codes = self.masked.codes(start, end)
        cuts = unmatched(codes)
        if (
            not cuts
            and codes
            and depth < DEEPEST
            and (codes[0].start, codes[-1].end) == (start, end)
        ):
            # It is all within one `if`, which the translator need not see.
            is_within = codes[-1].keyword.startswith("end") and codes[0].kind == STATEMENT
            if is_within and {c.keyword for c in unmatched(codes[1:-1])} <= {"else", "elif"}:
                cuts = [codes[0], codes[-1]]
        tags = covered(TAG, text, start, end) if cuts else set()
        cuts = [cut for cut in cuts if cut.start not in tags]
        for cut in cuts:
            yield from self._whole(start, cut.start, depth + 1)
            start = cut.end
        if cuts:
            yield from self._whole(start, end, depth + 1)
        elif start < end:
            yield start, end

    def _phrase(
        self, part: Stretch, lines: Sequence[Stretch], kind: Kind, holder: int
    ) -> Iterator[ProsePassage]:
        masked, (start, end) = self.masked, part
        # An anchor at either end prints nothing, and may be named anew at each save.
        anchors = [found.span() for found in _ANCHORS.finditer(masked.text, start, end)]
        start = anchors[0][1] if anchors and anchors[0][0] == start else start
        end = max(anchors[-1][0], start) if anchors and anchors[-1][1] == end else end
        if picture := _PICTURE.fullmatch(masked.text, start, end):
            yield from within_line(masked, *picture.span(1), "alt", "the description of a picture")
            if picture[2]:
                yield from within_line(masked, *picture.span(2), "caption", "a caption")
            return
        inner, hidden = tuple(attributes_in(masked, start, end)), masked.text[start:end]
        is_code = kind == "loose" and _LIKE_CODE.fullmatch(TAG.sub("", hidden))
        is_worded = not is_code and has_words(hidden)
        if not (is_worded or (self.has_entry and VALUE in hidden and hidden.strip(VALUE))):
            yield from inner
            return
        own = [(max(a, start), min(b, end)) for a, b in lines if a < end and b > start]
        words = "".join(self._line(*line, is_last=line is own[-1]) for line in own).strip(" \t")
        if self.links:
            words = _SHORT_LINK.sub(self._with_label, words)
        if is_worded or (self.has_entry and self.has_entry(words)):
            yield ProsePassage(start, end, words, kind, _NOTES.get(kind, ""), holder, inner)
        else:
            yield from inner

    def _line(self, start: int, end: int, is_last: bool) -> str:
        words = one_line(self.masked, start, end)
        if is_last:
            return words
        if (len(words) - len(words.rstrip("\\"))) % 2:
            return f"{words[:-1]}<br>"
        return words.rstrip(" \t") + ("<br>" if self.masked.text.startswith("  ", end) else " ")

    def _with_label(self, link: re.Match[str]) -> str:
        """`[rules]` would lead nowhere once its word was translated."""
        is_link = " ".join(link[1].split()).upper() in self.links
        return f"[{link[1]}][{link[1]}]" if is_link else link[0]
