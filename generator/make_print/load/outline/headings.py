"""A chapter's headings, and the title that it has or should be given."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from make_print.load.files.folder import folded
from make_print.load.markdown.lines import Chapter, SourceLine, with_fences
from make_print.model.diagnostic import Place
from make_print.model.lazy_pattern import lazy_pattern

_MARKED = re.compile(r" {0,3}(#{1,6})(?:[ \t]+(.*)|$)")
_TAGGED = re.compile(r"(?i) {0,3}<h([1-6])\b[^<>]*>(.*)")
_UNDERLINE = re.compile(r" {0,3}(?:(=+)|--+)\s*")
_NOT_A_PARAGRAPH = lazy_pattern(r"\s{4}|\s*(?:[-+*]\s|\d+[.)]\s|[>|<]|:::|[-=_*\s]*$)")
# Two digits and a space, or any and a mark: `7 Wonders` and `1-2 players` keep their numbers.
_SORTING_NUMBER = re.compile(r"(?:\d+(?:\.\d+)*[a-z]?(?:[-_.)]|\s+-)|0\d+\s|\d\d\s)[-_.\s]*(?=\D)")
_SMALL_WORD = lazy_pattern(r"an?|and|as|at|by|for|in|of|on|or|the|to|with")
_INITIALS = lazy_pattern(r"(srd|faq|gm|dm|n?pc|(?:tt)?rpg|ogl|xp)(s?)")
_MARKUP = lazy_pattern(
    r"\\(\W)|!\[[^\[\]]*\]\([^()]*\)|\]\([^()]*\)|\[\^[^\[\]]*\]|\{[#.:][^{}]*\}"
    r"|</?[a-zA-Z][^<>]*>|[*`\[\]]|(?<!\w)_+|(?<!_)_+(?!\w)"
)


class TypedHeading(NamedTuple):
    level: int
    # As Markdown.
    text: str
    # The lines that it takes, counted from 0.
    start: int
    end: int


def visible(lines: Sequence[SourceLine]) -> Iterator[str | None]:
    """Each line less its comments, or None if it is fenced code."""
    in_comment = False
    for (text, _), is_code in with_fences(lines):
        if is_code and not in_comment:
            yield None
        elif in_comment or ("<!--" in text and not text.startswith(("    ", "\t"))):
            text = "<!--" * in_comment + text
            in_comment = text.rfind("<!--") > text.rfind("-->")
            yield re.sub(r"<!--.*?(?:-->|$)", "", text)
        else:
            yield text


def has_text(lines: Sequence[SourceLine]) -> bool:
    return any(text is None or text.strip() for text in visible(lines))


def word_count(chapter: Chapter) -> int:
    return sum(len(text.split()) for text in visible(chapter.lines) if text)


def headings_in(lines: Sequence[SourceLine]) -> list[TypedHeading]:
    found, paragraph = [], list[str]()
    for number, text in enumerate(visible(lines)):
        if not text:
            paragraph = []
            continue
        if text[0].isalpha():
            paragraph.append(text)
            continue
        if marked := _MARKED.match(text):
            words = (marked[2] or "").strip()
            words = bare.rstrip() if (bare := words.rstrip("#")).endswith(" ") else words
            found.append(TypedHeading(len(marked[1]), words, number, number + 1))
        elif (tagged := _TAGGED.match(text)) and "</h" in text.lower():
            words = re.split(r"(?i)</h\d", tagged[2])[0].strip()
            found.append(TypedHeading(int(tagged[1]), words, number, number + 1))
        elif (rule := _UNDERLINE.fullmatch(text)) and len(paragraph) == 1:
            if not _NOT_A_PARAGRAPH.match(paragraph[0]):
                level = 1 if rule[1] else 2
                found.append(TypedHeading(level, paragraph[0].strip(), number - 1, number + 1))
        elif text.strip():
            paragraph.append(text)
            continue
        paragraph = []
    return found


def plain_words(markdown: str) -> str:
    return " ".join(html.unescape(_MARKUP.sub(lambda mark: mark[1] or "", markdown)).split())


def as_markdown(words: str) -> str:
    return re.sub(r"[\\`*_\[\]<>{}#&~]", r"\\\g<0>", " ".join(words.split()))


def is_same(title: str, other: str) -> bool:
    """Whatever their case and punctuation."""
    return re.findall(r"\w+", folded(title)) == re.findall(r"\w+", folded(other))


def without_number(name: str) -> str:
    number = _SORTING_NUMBER.match(name)
    return name[number.end() :] if number else name


def title_of_name(name: str) -> str:
    """`02-rules-of-play` is "Rules of Play". A name with spaces or capitals was typed with care."""
    words = re.sub(r"_" if " " in name else r"[-_]", " ", name).split()
    if not name.islower():
        return " ".join(words)
    for index, word in enumerate(words):
        if initials := _INITIALS.fullmatch(word):
            words[index] = initials[1].upper() + initials[2]
        elif not (index and _SMALL_WORD.fullmatch(word)):
            words[index] = word[0].upper() + word[1:]
    return " ".join(words)


def own_title(chapter: Chapter) -> str:
    """The words of its first heading, if that is of the first level."""
    headings = headings_in(chapter.lines)
    return plain_words(headings[0].text) if headings and headings[0].level == 1 else ""


def heading_lines(markdown: str, place: Place) -> list[SourceLine]:
    return [SourceLine(f"# {markdown}", place), SourceLine("", place)]


def with_title(chapter: Chapter, title: str) -> Chapter:
    """So that it starts with a first-level heading: its own if it has one, or else `title`."""
    lines, headings = list(chapter.lines), headings_in(chapter.lines)
    place = Place(str(chapter.path), 1, 1)
    if not headings:
        return chapter._replace(lines=heading_lines(as_markdown(title), place) + lines)
    first, *rest = headings
    above, own, below = lines[: first.start], lines[first.start : first.end], lines[first.end :]
    is_highest = all(first.level < each.level for each in rest)
    is_title = is_same(plain_words(first.text), title)
    if first.level == 1 and not has_text(above):
        return chapter
    if first.level == 1 and (is_highest or is_title or not _has_words(above)):
        # What stood above it would otherwise end the chapter before.
        gap = SourceLine("", own[0].place)
        return chapter._replace(lines=[*own, gap, *above, gap, *below])
    if not has_text(above) and (is_title or (is_highest and not re.search(r"[^\W\d]", title))):
        return chapter._replace(lines=above + heading_lines(first.text, own[0].place) + below)
    return chapter._replace(lines=heading_lines(as_markdown(title), place) + lines)


def _has_words(lines: Sequence[SourceLine]) -> bool:
    return any(text is None or re.search(r"\w", plain_words(text)) for text in visible(lines))
