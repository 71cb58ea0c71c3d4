"""Chooses where lines end: first fit for ragged text, Knuth and Plass for justified."""

from math import inf
from operator import itemgetter
from typing import NamedTuple

from make_print.layout.text.hyphens import cuts, divide
from make_print.layout.text.words import Word
from make_print.model.shapes.geometry import quickly

# How far spaces may give, as shares of their width.
STRETCH, SHRINK = 0.8, 0.33
_HYPHEN, _SECOND_HYPHEN, _RUNT = 160.0, 220.0, 120.0
# For leaving only two letters before a hyphen.
_SHORT_HEAD = 70.0
# For parting a figure from its label: as much as for the loosest line.
_TIE = 2700.0
# Lines looser than this are considered only when there is no other way to reach a break.
_LOOSEST = 3.0
# The demerits allowed to a line, in turn. Most paragraphs need no hyphen, and are quick to settle.
_TRIES = (_HYPHEN, 100 * _LOOSEST**3, inf)
_SLACK = 1e-6
_COST = itemgetter(1)


class Line(NamedTuple):
    words: list[Word]
    # It ends the paragraph, or a break was typed after it, so it is not stretched.
    is_last: bool
    hyphenated: bool = False


def first_fit(words: list[Word], width: float, indent: float) -> list[Line]:
    lines, start, x, limit = [], 0, indent, width + _SLACK
    for index, word in enumerate(words):
        if x + word.width > limit and index > start:
            end = _before_ties(words, start, index, limit) if _is_tied(words[index - 1]) else index
            lines.append(Line(words[start:end], False))
            start, x = end, sum([each.width + each.gap for each in words[end:index]])
        x += word.width + word.gap
        if word.ends_line:
            lines.append(Line(words[start : index + 1], True))
            start, x = index + 1, 0.0
    if start < len(words):
        lines.append(Line(words[start:], True))
    return lines


def _is_tied(word: Word) -> bool:
    return word.space is not None and word.space.style.tied


def _before_ties(words: list[Word], start: int, index: int, limit: float) -> int:
    """Where the words that are tied to this one begin, if they can share the next line with it."""
    first = index
    while first > start and _is_tied(words[first - 1]):
        first -= 1
    width = sum([each.width + each.gap for each in words[first:index]]) + words[index].width
    return first if first > start and width <= limit else index


def balanced(words: list[Word], width: float, indent: float) -> list[Line]:
    """As many lines as first fit gives, as even in length as they can be."""
    best = first_fit(words, width, indent)
    narrow, wide = width / 2, width
    while len(best) > 1 and wide - narrow > 1:
        middle = (narrow + wide) / 2
        lines = first_fit(words, middle, indent)
        if len(lines) == len(best):
            best, wide = lines, middle
        else:
            narrow = middle
    return best


def best_fit(words: list[Word], width: float, indent: float) -> list[Line]:
    # Chinese and Japanese may break almost anywhere, so the first fit is as good as any.
    if len([word for word in words if word.is_unspaced]) * 4 > len(words):
        return first_fit(words, width, indent)
    lines, start, last = [], 0, len(words) - 1
    for index, word in enumerate(words):
        if word.ends_line or index == last:
            lines += _best_fit(words[start : index + 1], width, 0.0 if start else indent)
            start = index + 1
    return lines


# A place to break: in a word after so many characters, or with 0 before it; then, along one endless
# line, where a line that stops here ends, where the next begins, and the gaps so far at each.
_Point = tuple[int, int, float, float, float, float]
# One that can be reached: its point, the least cost of getting there, and the break before it.
_Reached = tuple[_Point, float, "_Reached | None"]


def _best_fit(words: list[Word], width: float, indent: float) -> list[Line]:
    if indent + sum([word.width + word.gap for word in words]) <= width:
        return [Line(words, True)]
    for worst in _TRIES:
        end = _cheapest(words, width, indent, worst)
        # Then no line that was passed over could have done better.
        if end[1] <= worst * worst:
            break
    breaks = []
    while end[2]:
        breaks.append(end[0][:2])
        end = end[2]
    return _lines(words, breaks[::-1])


def _cheapest(words: list[Word], width: float, indent: float, worst: float) -> _Reached:
    """Breaks that would give a line more than `worst` demerits are passed over.

    It gives up part way once every choice costs more than one such line.
    """
    loosest, hyphenates, limit = (worst / 100) ** (1 / 3), worst > _HYPHEN, worst * worst
    reached: list[_Reached] = [((0, 0, 0.0, 0.0, 0.0, 0.0), 0.0, None)]
    x, gaps, last, first = indent, 0.0, len(words) - 1, 0
    # Those of the first break that is still within a line's reach.
    start = from_gaps = 0.0
    for index, word in enumerate(words):
        end, give = x + word.width, gaps - from_gaps
        if (
            width - end + start <= (give if give > 1.0 else 1.0) * STRETCH * loosest
            or index == last
        ):
            is_last, after_space = index == last, not index or words[index - 1].space is not None
            # The last word stays whole: half a word makes a poor last line.
            # So does the second half of a compound, which has a hyphen already.
            for offset, head, tail in (
                cuts(word) if hyphenates and after_space and not is_last else ()
            ):
                _reach((index, offset, x + head, end - tail, gaps, gaps), reached, first, width)
            point = (index + 1, 0, end, end + word.gap, gaps, gaps + word.gap)
            tie = _TIE if not is_last and _is_tied(word) else 0.0
            first = _reach(point, reached, first, width, is_last, tie)
            if reached[-1][1] > limit and min(map(_COST, reached[first:])) > limit:
                break
            _, _, _, start, _, from_gaps = reached[first][0]
        x, gaps = end + word.gap, gaps + word.gap
    return reached[-1]


def _reach(
    point: _Point,
    reached: list[_Reached],
    first: int,
    width: float,
    is_last: bool = False,
    tie: float = 0.0,
) -> int:
    """Adds the cheapest way to `point`. Gives the first break that is not too far behind it."""
    word, offset, end, _, gaps, _ = point
    hyphen = (_HYPHEN + _SHORT_HEAD if offset == 2 else _HYPHEN) if offset else 0.0
    best, previous = inf, None
    for at in range(first, len(reached)):
        (from_word, from_offset, _, start, _, from_gaps), so_far, _ = there = reached[at]
        spare, give = width - end + start, gaps - from_gaps
        if spare < 0.0:
            if spare < -give * SHRINK - _SLACK:
                first += at == first
                continue
            ratio = -spare / (give * SHRINK + _SLACK)
        else:
            ratio = 0.0 if is_last else spare / ((give if give > 1.0 else 1.0) * STRETCH)
            if ratio > _LOOSEST and previous:
                break
        if offset and from_offset and word == from_word:
            break
        if so_far >= best:
            continue
        demerits = 1.0 + 100.0 * ratio * ratio * ratio + hyphen + tie
        if offset and from_offset:
            demerits += _SECOND_HYPHEN
        if is_last and at and (from_word == word - 1 or from_offset):
            demerits += _RUNT
        if (cost := so_far + demerits * demerits) < best:
            best, previous = cost, there
    if not previous and not offset:
        # Nothing fits, so the word stands alone rather than be lost.
        previous = next(each for each in reversed(reached) if not each[0][1])
        best = previous[1] + 1e18
    if previous:
        reached.append((point, best, previous))
    return first


def _lines(words: list[Word], breaks: list[tuple[int, int]]) -> list[Line]:
    lines, start = [], 0
    carried: list[Word] = []
    for word, offset in breaks:
        line, start, carried = carried + words[start:word], word, []
        if offset:
            head, tail = divide(words[start], offset)
            line, start, carried = [*line, head], start + 1, [tail]
        lines.append(quickly(Line, (line, word == len(words), offset > 0)))
    return lines
