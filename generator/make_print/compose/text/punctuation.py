"""Curly quotes, dashes, ellipses and the spaces round them, for Markdown text."""

import re
from bisect import bisect
from collections.abc import Container
from itertools import accumulate

from make_print.compose.text.east_asian import with_dots
from make_print.compose.text.quotation_marks import (
    DOUBLE,
    ENGLISH,
    PENDING,
    SINGLE,
    marks_of,
    settled,
)
from make_print.model.element import Span
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.writing.language import han_form
from make_print.model.writing.scripts import SHARED_MARKS, is_unspaced

_TYPEWRITTEN = lazy_pattern(
    r"""["']|(?<!-)---?(?![-a-z]{2,}(?:\s|$))(?!-)|(?<=\w)---?(?=\w)|\.\.\."""
)
_PLAIN = {"--": "–", "---": "—", "...": "…"}
_ELISION = lazy_pattern(r"(?:\d0s|tis|twas|em|til)\b", re.IGNORECASE)
_WITHIN_A_WORD = lazy_pattern(r"(?<=[^\W\u0590-\U0003ffff])'[^\W\u0590-\U0003ffff]")
_NOT_TEXT = "\ufffc"


def quotes_as_english(language: str) -> bool:
    """Chinese may have the same marks, but has no spaces to show which way they face."""
    return marks_of(language) == ENGLISH and not han_form(language).startswith("zh")


def typeset(text: str, before: str, language: str) -> str:
    """`before` is the paragraph so far, which decides whether an English quote opens or closes.
    Those of other languages are left for `punctuated`."""
    if not ('"' in text or "'" in text or "--" in text or "..." in text):
        return text

    def mark(match: re.Match[str]) -> str:
        earlier = before + text[: match.start()]
        previous = earlier[-1:] or " "
        if "://" in earlier[-200:].rpartition(" ")[2]:
            return match[0]
        if match[0] in _PLAIN:
            return _PLAIN[match[0]]
        if not quotes_as_english(language):
            is_within = _WITHIN_A_WORD.match(text, match.start())
            return "’" if is_within else DOUBLE if match[0] == '"' else SINGLE
        opens = previous.isspace() or previous in "([{“‘\"'/"
        if previous in "—–-":
            opens = text[match.end() : match.end() + 1].isalnum()
        if match[0] == "'":
            return "‘" if opens and not _ELISION.match(text, match.end()) else "’"
        # An inch mark, as in 6" range, closes no quotation.
        if (
            previous.isdigit()
            and not (earlier.count("“") + earlier.count('"') - earlier.count("”")) % 2
        ):
            return '"'
        return "“" if opens else "”"

    return _TYPEWRITTEN.sub(mark, text)


def punctuated(spans: list[Span], wraps: Container[int]) -> list[Span]:
    """A whole paragraph, with what depends on the words on both sides of a mark.

    `wraps` has the `id` of each space that stands for the end of a line in the source.
    """
    if all([span.text.isascii() and span.style.language[:2].lower() != "fr" for span in spans]):
        return spans
    texts = [_NOT_TEXT * len(span.text) if _is_verbatim(span) else span.text for span in spans]
    text, starts = "".join(texts), [0, *accumulate(map(len, texts))]

    def language_at(at: int) -> str:
        return spans[bisect(starts, at) - 1].style.language

    changes = settled(text, language_at) if PENDING.search(text) else {}
    if changes:
        text = "".join([changes.get(at, character) for at, character in enumerate(text)])
    if any([span.style.language[:2].lower() == "fr" for span in spans]):
        from make_print.compose.text.french_spacing import french_spaces

        for at, typed, spaced in french_spaces(text, language_at):
            if not _is_a_sign(spans[bisect(starts, at) - 1]):
                changes |= dict.fromkeys(typed, "") | {at: spaced}
    for span, at in zip(spans, starts, strict=False):
        if id(span) in wraps and _needs_no_space(text[at - 1 : at], text[at + 1 : at + 2]):
            changes[at] = ""
    result = [*spans]
    for index in {bisect(starts, at) - 1 for at in changes}:
        letters = enumerate(spans[index].text, starts[index])
        result[index] = spans[index]._replace(text="".join([changes.get(*e) for e in letters]))
    return with_dots(result)


def _is_verbatim(span: Span) -> bool:
    is_code = "code" in span.within and not PENDING.search(span.text)
    return bool(span.icon or span.variable or is_code)


def _is_a_sign(span: Span) -> bool:
    """As a cost of `?` is, alone in its badge."""
    return bool(span.style.badges) and len(span.text) == 1


def _needs_no_space(before: str, after: str) -> bool:
    pair = (before, after)
    is_wide = [is_unspaced(side) or side in (*SHARED_MARKS, _NOT_TEXT) for side in pair]
    return (all(is_wide) and any(map(is_unspaced, pair))) or before in (*"、。，！？：；",)
