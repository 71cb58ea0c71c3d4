"""Chooses where lines end: first fit for ragged text, Knuth and Plass for justified."""

from math import inf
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
# The demerits allowed to a line, in turn. The fewer, the fewer breaks there are to try, and the
# first needs no hyphens. Any try that succeeds gives the same lines as the last would.
_TRIES = (_HYPHEN, 280.0, 700.0, 100 * _LOOSEST**3, inf)
_SLACK = 1e-6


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
            lines.append(quickly(Line, (words[start:end], False, False)))
            start, x = end, sum([each.width + each.gap for each in words[end:index]])
        x += word.width + word.gap
        if word.ends_line:
            lines.append(Line(words[start : index + 1], True))
            start, x = index + 1, 0.0
    if start < len(words):
        lines.append(quickly(Line, (words[start:], True, False)))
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
# One that can be reached: its word and characters, where the next line begins and the gaps so far,
# the least cost of getting there, and the break before it.
_Reached = tuple[int, int, float, float, float, "_Reached | None"]


def _best_fit(words: list[Word], width: float, indent: float) -> list[Line]:
    if indent + sum([word.width + word.gap for word in words]) <= width:
        return [Line(words, True)]
    end = next(filter(None, (_cheapest(words, width, indent, worst) for worst in _TRIES)))
    breaks = []
    while end[5]:
        breaks.append(end[:2])
        end = end[5]
    return _lines(words, breaks[::-1])


def _cheapest(words: list[Word], width: float, indent: float, worst: float) -> _Reached | None:
    """None if every way costs more than one line of `worst` demerits would."""
    give_of_gaps, limit = STRETCH * (worst / 100) ** (1 / 3), worst * worst
    hyphenates = worst > _HYPHEN
    # Those that are still within a line's reach, and where a line from the first of them begins.
    reached: list[_Reached] = [(0, 0, 0.0, 0.0, 0.0, None)]
    start = from_gaps = 0.0
    x, gaps, last = indent, 0.0, len(words) - 1
    for index, word in enumerate(words):
        end, give = x + word.width, gaps - from_gaps
        if width - end + start <= (give if give > 1.0 else 1.0) * give_of_gaps or index == last:
            # The last word stays whole: half a word makes a poor last line.
            # So does the second half of a compound, which has a hyphen already.
            if hyphenates and index < last and (not index or words[index - 1].space is not None):
                for offset, head, tail in cuts(word):
                    point = (index, offset, x + head, end - tail, gaps, gaps)
                    hyphen = _HYPHEN + _SHORT_HEAD if offset == 2 else _HYPHEN
                    _reach(point, reached, width, limit, hyphen, False)
            point = (index + 1, 0, end, end + word.gap, gaps, gaps + word.gap)
            tie = _TIE if index < last and _is_tied(word) else 0.0
            _reach(point, reached, width, limit, tie, index == last)
            if not reached:
                return None
            _, _, start, from_gaps, _, _ = reached[0]
        x, gaps = end + word.gap, gaps + word.gap
    return reached[-1] if reached[-1][0] > last else None


def _reach(
    point: _Point, reached: list[_Reached], width: float, limit: float, fine: float, is_last: bool
) -> None:
    """Adds the cheapest way to `point`, unless that costs more than `limit`.

    `fine` is the demerits of ending a line there. A word's end drops breaks that are too far back.
    """
    word, offset, end, next_start, gaps, next_gaps = point
    best, previous, behind = inf, None, 0
    for there in reached:
        from_word, from_offset, start, from_gaps, so_far, _ = there
        spare, give = width - end + start, gaps - from_gaps
        if spare < 0.0:
            if spare < -give * SHRINK - _SLACK:
                behind += there is reached[behind]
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
        demerits = 1.0 + 100.0 * ratio * ratio * ratio + fine
        if offset and from_offset:
            demerits += _SECOND_HYPHEN
        if is_last and (from_offset or 0 < from_word == word - 1):
            demerits += _RUNT
        if (cost := so_far + demerits * demerits) < best:
            best, previous = cost, there
    if not previous and not offset and limit == inf:
        # Nothing fits, so the word stands alone rather than be lost.
        previous = next(each for each in reversed(reached) if not each[1])
        best = previous[4] + 1e18
    if behind and not offset:
        del reached[:behind]
    if previous and best <= limit:
        reached.append((word, offset, next_start, next_gaps, best, previous))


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
