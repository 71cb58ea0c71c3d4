"""Finds HTML's tags in text, reads them, and tells them from a game's words in angle brackets."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from make_print.compose.attributes.vocabulary import TAGS
from make_print.compose.tags import OPENING
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.quick_dataclass import dataclass

Pairs = tuple[tuple[str, str], ...]

HEADINGS = frozenset(f"h{level}" for level in range(1, 7))
# Tags whose end tag may be left out, and the tags that they belong in.
PARENTS = {"li": ("ul", "ol"), "dt": ("dl",), "dd": ("dl",)}
PARENTS |= dict.fromkeys(("tr", "td", "th", "thead", "tbody", "tfoot", "caption"), ("table",))
PARENTS |= dict.fromkeys(("colgroup", "col"), ("table",))
_STRUCTURE = frozenset(
    (*HEADINGS, *PARENTS, "blockquote", "center", "details", "div", "dl", "hr", "ol", "p", "pre")
) | {"table", "ul"}
_WRAPPERS = "address article aside body fieldset figcaption figure footer form head header html"
# Tags that start a new block.
BLOCKS = _STRUCTURE | {*_WRAPPERS.split(), "legend", "main", "nav", "section", "summary", "title"}
# Tags within a line that change how text looks, and the theme's style for each.
STYLE_OF = {name: name for name in ("strong", "em", "sup", "sub", "code", "strike")}
STYLE_OF |= {"b": "strong", "mark": "strong", "u": "underline", "ins": "underline"}
STYLE_OF |= dict.fromkeys(("i", "cite", "dfn", "var"), "em") | {"s": "strike", "del": "strike"}
STYLE_OF |= dict.fromkeys(("kbd", "samp", "tt"), "code")
STYLE_OF |= dict.fromkeys(("span", "font", "small", "big", "bdi"), "")
_MEDIA = "audio canvas embed iframe input object option script select source style svg textarea"
# Tags that mean nothing on paper.
UNPRINTABLE = frozenset((*_MEDIA.split(), "video"))
_OTHERS = "a abbr bdo br button img label link meta nobr picture q time wbr"
_KNOWN = frozenset((*BLOCKS, *STYLE_OF, *UNPRINTABLE, *_OTHERS.split()))

# Python's versions disagree on where broken markup, comments and raw text end, and some drop what
# is left open. So this says where markup is, and `html.parser` is given one whole tag at a time.
_MARKUP = (
    r"(?P<nothing><!--|<!(?i:doctype)\s[^<>]*>|<\?xml[^<>]*>|<!\[CDATA\[|\]\]>)"
    r"""|(?P<tag></?[A-Za-z][A-Za-z0-9]*(?=[\s/>])(?:"[^"]*"|'[^']*'|[^<>"'])*>)"""
    rf"|(?P<layout>{OPENING.pattern})"
)
_CODE_OR_ESCAPE = r"\\.|(?<!`)(?P<ticks>`+)[^`].*?(?<!`)(?P=ticks)(?!`)"
_BLOCK_TAG = lazy_pattern(rf"(?i)</?(?:{'|'.join(sorted(BLOCKS))})[\s/>]")
_LAYOUT_TAG = lazy_pattern(rf"{OPENING.pattern}|</([\w-]+)\s*>")
_BARE_AMPERSAND = lazy_pattern(r"&(?!#?\w+;)")
_TEXT_AT_ONCE = lazy_pattern(r"(?:<[^<>]*>)*[^\s.,;:!?)/<]")


@dataclass(slots=True, eq=False)
class HtmlTag:
    """A start or end tag. Its name and its attributes' names are in lower case."""

    source: str
    name: str
    # An attribute that has no value has "true".
    attributes: Pairs
    # Whether text follows it with no space between, as in `<b>Bold`.
    touches_text: bool = False
    # The end tag of a start tag, or the start tag of an end tag.
    partner: "HtmlTag | None" = None

    @property
    def closes(self) -> bool:
        return self.source[1] == "/"

    @property
    def is_empty(self) -> bool:
        return self.source.endswith("/>")

    def get(self, name: str) -> str:
        return next((value for key, value in self.attributes if key == name), "")

    def number(self, name: str, default: int) -> int:
        digits = self.get(name).strip()
        return int(digits) if digits.isdecimal() and len(digits) < 9 else default


@lru_cache(maxsize=1024)
def _name_and_attributes(source: str) -> tuple[str, Pairs]:
    from make_print.compose.html.reader import TagReader

    reader = TagReader()
    # Older Pythons would read the `&copy` of `?a=1&copy=2` as a character.
    reader.feed(_BARE_AMPERSAND.sub("&amp;", source))
    return reader.found


def read_tag(source: str, after: str = "") -> HtmlTag:
    """`after` is the text that follows it. What is not a tag gets no name."""
    name, attributes = ("", ()) if source[1] in "!?" else _name_and_attributes(source)
    return HtmlTag(source, name, attributes, _TEXT_AT_ONCE.match(after) is not None)


def may_hold_blocks(text: str) -> bool:
    return "<" in text and _BLOCK_TAG.search(text) is not None


def split_tags(source: str, is_markdown: bool = False) -> Iterator[tuple[int, str | HtmlTag]]:
    """The text and the tags of `source`, each with its line, counted from 0.

    Comments are left out, and so is what a script or style sheet holds. Layout tags count as text,
    as do Markdown's code and escapes if it `is_markdown`.
    """
    pattern = re.compile(f"{_MARKUP}|{_CODE_OR_ESCAPE}" if is_markdown else _MARKUP, re.DOTALL)
    start = at = line = 0
    last_comment_end = source.rfind("-->")
    while match := pattern.search(source, at):
        at = match.end()
        if match[0] == "<!--":
            if last_comment_end < at:
                continue
            at = source.index("-->", at) + 3
        if match["layout"]:
            at = layout_end(source, match.start(), len(source)) or at
        elif match["tag"] or match["nothing"]:
            yield line, source[start : match.start()]
            line += source.count("\n", start, match.start())
            if match["tag"]:
                tag = read_tag(match[0], source[at : at + 80])
                yield line, tag
                if tag.name in ("script", "style") and not tag.closes:
                    end = re.compile(rf"(?i)</{tag.name}\s*>").search(source, at)
                    at = end.start() if end else len(source) if "=" in tag.source else at
            line, start = line + source.count("\n", match.start(), at), at
    yield line, source[start:]


def layout_end(source: str, start: int, limit: int) -> int:
    """Where the layout tag at `start` is closed; `limit` if it never is, and 0 if there is none."""
    opening, depth = OPENING.match(source, start), 0
    if not opening or opening[1] not in TAGS:
        return 0
    for tag in _LAYOUT_TAG.finditer(source, start, limit):
        if tag[4] == opening[1]:
            depth -= 1
        elif tag[1] == opening[1] and not tag[3].endswith("/"):
            depth += 1
        if not depth:
            return tag.end()
    return limit


def real_tags(tags: Iterable[HtmlTag], in_cell: bool) -> set[HtmlTag]:
    """Pairs the tags up, and gives those that are HTML. The rest, like `<Time>`, are words."""
    known = [tag for tag in tags if tag.name in _KNOWN]
    waiting: dict[str, list[HtmlTag]] = defaultdict(list)
    for tag in known:
        if tag.closes and waiting[tag.name]:
            tag.partner = opening = waiting[tag.name].pop()
            opening.partner = tag
        elif not (tag.closes or tag.is_empty):
            waiting[tag.name].append(tag)
    paired = {tag.name for tag in known if tag.partner}
    return {tag for tag in known if tag.partner or _stands_alone(tag, paired, in_cell)}


def _stands_alone(tag: HtmlTag, paired: set[str], in_cell: bool) -> bool:
    """Whether a tag that has no partner is HTML all the same."""
    if tag.name == "br" or tag.is_empty or (tag.attributes and "=" in tag.source):
        return True
    if tag.closes:
        return not in_cell
    if tag.attributes:
        return False
    if not paired.isdisjoint(PARENTS.get(tag.name, ())):
        return True
    if not in_cell and tag.name in _STRUCTURE:
        return not (tag.source.istitle() and len(tag.name) > 2)
    goes_on = tag.touches_text and (tag.name in STYLE_OF or tag.name in ("p", "li"))
    return tag.source.islower() and (goes_on or tag.name in ("hr", "wbr"))


def is_known(name: str) -> bool:
    return name.lower() in _KNOWN or name in TAGS
