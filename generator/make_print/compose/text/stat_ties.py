"""Keeps a figure on one line with its label, as in "13 WIL", and gives it lining numerals."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from string import digits

from make_print.compose.stat_blocks.kinds import STATS
from make_print.model.element import Span
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.style import TextStyle

_DIGIT = lazy_pattern(r"\d")
# A word's opening brackets, the word, and its closing punctuation.
_WORD = lazy_pattern(r"([(\[“‘]*+)(\S+?)([)\].,;:!?”’]{0,4})(?!\S)")
_FIGURE = lazy_pattern(r"[-+−–±×]?(?:\d{0,3}[dD])?\d[-+−–×x/.,dD\d]{0,14}[a-z%’'\"*]{0,2}|[½¼⅛]")
# Old-style numerals make "d100" look like a word.
_DICE = lazy_pattern(r"\b(?:\d{0,3}[dD]\d{1,3}(?:[-+−]\d{1,3})?(?=s?\b)|\d{1,2}d\b)")
_FIRM_SPACE = lazy_pattern(r"(?<=\S)\xa0(?=\S)")
_SIGNS = frozenset("+-−–×x")
# With so many stats a paragraph is a stat line, whether or not it is in a box.
_STATS_IN_A_LINE = 3
_RUNNING_TEXT = frozenset(("book", "sheet"))
_Range = tuple[int, int]


def with_stats_tied(spans: list[Span], within: Sequence[str]) -> list[Span]:
    """`within` are the styles round the text. That of a card is left as it is."""
    is_stats = not STATS.isdisjoint(within)
    if not is_stats and (_RUNNING_TEXT.isdisjoint(within) or "guide" in within):
        return spans
    # An icon or a page number is neither a figure nor a label.
    text = "".join(["\0" * len(s.text) if s.icon or s.variable else s.text for s in spans])
    if not _has_digit(text):
        return spans
    words = list(_WORD.finditer(text))
    ties = [] if is_stats else list(_labelled(text, words, any_name=False))
    is_line = is_stats or len(ties) >= _STATS_IN_A_LINE
    if is_line:
        ties = list(_labelled(text, words, any_name=True))
        firm = [space.span() for space in _FIRM_SPACE.finditer(text)] if is_stats else []
        ties = _merged([*ties, *firm, *_measures(text, words, ties)])
    ties = _merged([*ties, *(dice.span() for dice in _DICE.finditer(text))])
    return list(_restyled(spans, ties, is_line)) if ties else spans


def _has_digit(text: str) -> bool:
    """Most paragraphs have none, and a pattern is slow to find that out."""
    return any(map(text.__contains__, digits)) if text.isascii() else bool(_DIGIT.search(text))


def _is_figure(word: re.Match[str]) -> bool:
    return _FIGURE.fullmatch(word[2]) is not None


def _is_label(word: re.Match[str], any_name: bool) -> bool:
    letters = word[2].rstrip("0")
    is_short = 2 <= len(letters) <= 4 and letters.isupper()
    return letters.isalpha() and (is_short or (any_name and letters[0].isupper()))


def _are_close(text: str, one: re.Match[str], other: re.Match[str]) -> bool:
    return text[one.end() : other.start()] in (" ", "\xa0")


def _labelled(text: str, words: list[re.Match[str]], any_name: bool) -> Iterator[_Range]:
    """Figures and labels pair off along a run of them: "AC 15 HP 4", or "4 HP 8 STR"."""
    runs: list[list[re.Match[str]]] = []
    for one, other in pairwise(words):
        label, figure = (other, one) if _is_figure(one) else (one, other)
        if not (_is_figure(figure) and _is_label(label, any_name) and _are_close(text, one, other)):
            continue
        if other[1] or one[3] not in (("", ":") if one is label else ("",)):
            continue
        if runs and runs[-1][-1] is one:
            runs[-1].append(other)
        else:
            runs.append([one, other])
    for run in runs:
        if len(run) % 2 and not _is_figure(run[0]) and not _is_label(run[0], any_name=False):
            # It starts with the creature's name.
            del run[0]
        # With one left over, there is no telling which way they pair.
        size = len(run) if len(run) % 2 else 2
        for start in range(0, len(run), size):
            yield run[start].start(2), run[start + size - 1].end(2)


def _measures(text: str, words: list[re.Match[str]], ties: list[_Range]) -> Iterator[_Range]:
    """As in "30 ft.", "+4 to", "2d6 + 3", "19 [0]" and "bite (d8)"."""
    # "DC 13 or" is no measure, though "After 1 minute" is.
    ends = {end for start, end in ties if text[start : start + 2].isupper()}
    for one, other in pairwise(words):
        if one[3] or not _are_close(text, one, other):
            continue
        if _is_figure(one):
            is_unit = other[2][0].islower() and not other[1] and not _is_figure(other)
            is_unit &= one.end(2) not in ends or len(other[2]) <= 2
            is_tied = is_unit or other[2] in _SIGNS or _is_aside(other)
        else:
            is_tied = one[2] in _SIGNS or _is_aside(other)
        if is_tied:
            yield one.start(2), other.end(2)


def _is_aside(word: re.Match[str]) -> bool:
    return bool(word[1] and word[3]) and _is_figure(word)


def _merged(ranges: list[_Range]) -> list[_Range]:
    merged: list[_Range] = []
    for start, end in sorted(ranges):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _restyled(spans: list[Span], ties: list[_Range], all_lining: bool) -> Iterator[Span]:
    edges, passed, at = [edge for tie in ties for edge in tie], 0, 0
    for span in spans:
        start, end = at, at + len(span.text)
        cuts = [start]
        while passed < len(edges) and edges[passed] < end:
            cuts.append(edges[passed])
            passed += 1
        at = end
        if span.icon or span.variable or span.style.badges or not span.text:
            yield span
            continue
        for number, (left, right) in enumerate(pairwise([*cuts, end]), passed - len(cuts) + 1):
            if words := span.text[left - start : right - start]:
                is_tied = number % 2 == 1
                style = _lining(span.style, is_tied) if is_tied or all_lining else span.style
                # The stock macros' no-break spaces would not be found by a search.
                words = words.replace("\xa0", " ") if is_tied and all_lining else words
                yield span._replace(text=words, style=style)


@lru_cache(maxsize=1024)
def _lining(style: TextStyle, tied: bool) -> TextStyle:
    is_chosen = "lnum" in style.features or "onum" in style.features
    if is_chosen and not tied:
        return style
    features = style.features if is_chosen else (*style.features, "lnum")
    return replace(style, features=features, tied=tied)
