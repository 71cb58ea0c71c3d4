"""A stretch of a template or chapter that is translated as one, and the words that tags hold."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from make_print.compose.html.tags import is_known
from make_print.compose.translation.masking import COMMENT, UNPRINTED, VALUE, Masked
from make_print.load.translation.phrase_book import is_worded_marker

# "loose" words stand outside any <text>, as in a macro. The second row lie within a line.
Kind = (
    Literal["paragraph", "heading", "title", "cell", "code", "loose"]
    | Literal["attribute", "option", "alt", "caption"]
)
IN_A_LINE = ("attribute", "option", "alt", "caption")
TAG = re.compile(r"""<(/?)([A-Za-z][\w-]*+)((?:"[^"]*+"|'[^']*+'|[^<>"'])*+)>""")
ATTRIBUTE = re.compile(r"""([\w:.-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""")
ICON = re.compile(rf"(?<![\w\\]):(?=[\w/:-]*[^\W\d]|{VALUE})[\w{VALUE}-]++(?:[/:][\w{VALUE}-]++)*:")
TARGET = re.compile(r"(?<=\])(?:\((?:[^()]|\([^()]*+\))*+\)|\[[^\[\]]*+\])|\[\^[^\]\s]++\]")
CODE_SPAN = re.compile(r"(?<![`\\])(`++).+?(?<!`)\1(?!`)")
MARKER_NOTE = "the marker of an item in a list"
_WORDED = {
    "alt": "the description of a picture",
    "tooltip": "the tooltip of a field",
    "index": "a term of the index",
    "see": "a term of the index",
    "see-also": "a term of the index",
    "field value": "what a field holds",
    "img title": "a caption",
    "marker": MARKER_NOTE,
    "li label": MARKER_NOTE,
}
_NOT_WORDS = re.compile(
    rf"(?s){CODE_SPAN.pattern}|{ICON.pattern}|{TARGET.pattern}|&#?\w+;|\{{[^{{}}\s]*\}}"
    r"|<?\b(?:https?://|mailto:|www\.)\S+"
)
# Between two values it is a word, which many languages spell out.
_AMPERSAND = re.compile(r"(?<=\s)&(?:amp;)?(?=\s)")
_WORD = re.compile(rf"[^\W\d_]{{2}}|(?<![^\W_]|{VALUE})[^\W\d_](?![^\W_]|{VALUE})")


class ProsePassage(NamedTuple):
    start: int
    end: int
    # What the translator sees: one line, with no comments.
    text: str
    kind: Kind
    note: str = ""
    # Where the tag that holds it starts.
    holder: int = -1
    # The worded attributes of the tags within it, which are phrases of their own.
    inner: tuple["ProsePassage", ...] = ()


def covered(
    pattern: re.Pattern[str], text: str, start: int = 0, end: int | None = None
) -> set[int]:
    """The offsets that lie in its matches."""
    matches = pattern.finditer(text, start, len(text) if end is None else end)
    return {offset for found in matches for offset in range(*found.span())}


def has_words(masked: str) -> bool:
    # A game's own words may stand in angle brackets.
    bare = TAG.sub(
        lambda tag: " " if tag[1] or "=" in tag[3] or is_known(tag[2]) else tag[0], masked
    )
    return _WORD.search(_NOT_WORDS.sub(" ", _AMPERSAND.sub("and", bare))) is not None


def one_line(masked: Masked, start: int, end: int) -> str:
    pieces = masked.pieces(start, end)
    kept = (p if isinstance(p, str) else "" if p.kind == COMMENT else p.text for p in pieces)
    return re.sub(r"(?<![ \t])[ \t]*+\n\s*", " ", "".join(kept))


def within_line(
    masked: Masked, start: int, end: int, kind: Kind, note: str, holder: int = -1
) -> Iterator[ProsePassage]:
    """Nothing, if it has no words. The spaces round it stay in the source."""
    text = masked.text[start:end]
    if has_words(text) and (note != MARKER_NOTE or is_worded_marker(text)):
        start, end = end - len(text.lstrip()), start + len(text.rstrip())
        yield ProsePassage(start, end, one_line(masked, start, end).strip(), kind, note, holder)


def attributes_in(masked: Masked, start: int, end: int) -> Iterator[ProsePassage]:
    for span, note, holder in worded_in(masked, start, end):
        yield from within_line(masked, *span, "attribute", note, holder)


def worded_in(masked: Masked, start: int, end: int) -> Iterator[tuple[tuple[int, int], str, int]]:
    """The attributes in a stretch that print or are read out, each with its note and its tag."""
    code = covered(CODE_SPAN, masked.text, start, end)
    for tag in TAG.finditer(masked.text, start, end):
        is_code = tag.start() in code
        for found in () if is_code else ATTRIBUTE.finditer(masked.text, *tag.span(3)):
            name = found[1].lower()
            if note := _WORDED.get(name) or _WORDED.get(f"{tag[2].lower()} {name}"):
                yield found.span(found.lastindex or 0), note, tag.start()


def is_blank(masked: str) -> bool:
    return not masked.strip(f" \t\n{UNPRINTED}")
