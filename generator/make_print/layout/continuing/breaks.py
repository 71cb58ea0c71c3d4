"""Where running text may end on one card, and which of those places is best."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from make_print.layout.continuing.story import Passage
from make_print.model.element import Paragraph, TableRow
from make_print.model.writing.scripts import may_break

_CJK = "\u2e80-\u9fff\uf900-\ufaff"
_GAP = re.compile(rf"[ \n\u200b]+|(?<=[{_CJK}！？，；：）”…])(?=[{_CJK}（“])")
# More than a line with no gap, as in Thai.
_UNBROKEN = re.compile(rf"[^ \n\u200b{_CJK}]{{60,}}")
# Not after an abbreviation that has a small letter next, nor after a run-in name.
_SENTENCE = re.compile(r"[.!?…。！？][\"'”’)」』]*\Z")
# In characters: where the search starts, and the shortest sentence that may end a card.
_FIRST_GUESS, _SHORTEST_SENTENCE = 700, 45
# In characters: the first search tries a word's end only this far from the last ending.
_STRIDE = 70
# In lines: less than the first is a lone line, and a last card should have more than the second.
_LONE, _STUB = 1.3, 2.2


class EndingKind(IntEnum):
    PARAGRAPH = 0
    SENTENCE = 1
    WORD = 2
    # It strands a heading or a lone line.
    LAST_RESORT = 3


class Ending(NamedTuple):
    # The number of a passage, and how many of its characters come before the break.
    passage: int
    offset: int
    # The characters from the top of the card.
    amount: int
    kind: EndingKind


def endings_in(rest: Sequence[tuple[int, Passage, int]]) -> Iterator[Ending]:
    """`rest` has each passage still to print, with its number and the character to start at."""
    amount, is_top = 0, True
    for number, passage, start in rest:
        element = passage.element
        # A table's row is parted only if it has a card to itself, and is still too tall.
        if isinstance(element, Paragraph) or (is_top and isinstance(element, TableRow)):
            for offset, kind in sorted(_gaps(passage.key[0], start)):
                yield Ending(number, offset, amount + offset - start, kind)
        amount += passage.length - start
        is_top &= passage.sticky and not isinstance(element, TableRow)
        yield Ending(
            number, passage.length, amount, EndingKind(EndingKind.LAST_RESORT * passage.sticky)
        )


def _gaps(text: str, start: int) -> Iterator[tuple[int, EndingKind]]:
    for gap in _GAP.finditer(text, start):
        at = gap.start()
        if start < at and gap.end() < len(text) and (gap[0] or may_break(text[at - 1], text[at])):
            yield gap.end(), _kind(text, gap, start)
    for run in _UNBROKEN.finditer(text, start):
        within = range(run.start() + 1, run.end())
        letters = [offset for offset in within if text[offset].isalnum()]
        yield from ((offset, EndingKind.WORD) for offset in letters[_STRIDE // 2 :: _STRIDE // 2])


def _kind(text: str, gap: re.Match[str], start: int) -> EndingKind:
    before = text[max(gap.start() - 4, 0) : gap.start()]
    if "\n" in gap[0]:
        return EndingKind.LAST_RESORT if before.endswith(":") else EndingKind.PARAGRAPH
    is_sentence = _SENTENCE.search(before) and not text[gap.end()].islower()
    return (
        EndingKind.SENTENCE
        if is_sentence and gap.start() - start > _SHORTEST_SENTENCE
        else EndingKind.WORD
    )


def likeliest(endings: Sequence[Ending]) -> list[Ending]:
    """Few cards end after a mere word, so just enough are kept to show how much a card holds."""
    kept = [*endings[:1]]
    for each in endings[1:]:
        is_far = each.amount - kept[-1].amount > _STRIDE
        if each.kind < EndingKind.WORD or is_far or each is endings[-1]:
            kept.append(each)
    return kept


def most_that_fit(endings: Sequence[Ending], fits: Callable[[Ending], bool]) -> int:
    """How many of the endings fit. It never tries much more text than a card holds."""
    low, high, reach = 0, len(endings), _FIRST_GUESS
    while low < high:
        trial = next((n for n in range(low, high) if endings[n].amount >= reach), high - 1)
        if not fits(endings[trial]):
            high = trial
            break
        low, reach = trial + 1, endings[trial].amount * 3 // 2
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if fits(endings[middle]) else (low, middle)
    return low


def best_first(
    endings: Sequence[Ending], count: int, passages: Sequence[Passage], line: int, fullness: float
) -> list[Ending]:
    """The first `count`, ranked. A paragraph's end wins if the card is then this full, and a
    sentence's if it is fuller; either is
    better than a word's, at some cost in room. A line has about `line` characters."""
    most, total = endings[count - 1].amount, endings[-1].amount
    wanted = [
        (EndingKind.PARAGRAPH, fullness),
        (EndingKind.SENTENCE, max(fullness, 0.8)),
        (EndingKind.SENTENCE, fullness - 0.17),
        (EndingKind.WORD, 0.0),
    ]

    def rank(ending: Ending) -> tuple[int, int]:
        kind = ending.kind
        if _strands(ending, passages, line) or total - ending.amount < line * _STUB:
            kind = EndingKind.LAST_RESORT
        suits = (kind <= worst and ending.amount >= most * share for worst, share in wanted)
        number = next((n for n, is_met in enumerate(suits) if is_met), len(wanted) + ending.kind)
        return number, -ending.amount

    def parts_a_row_that_fits(ending: Ending) -> bool:
        passage, last = passages[ending.passage], endings[count - 1]
        is_within = isinstance(passage.element, TableRow) and ending.offset < passage.length
        return is_within and last[:2] >= (ending.passage, passage.length)

    return sorted([each for each in endings[:count] if not parts_a_row_that_fits(each)], key=rank)


def _strands(ending: Ending, passages: Sequence[Passage], line: int) -> bool:
    """It leaves one line of a paragraph on either card."""
    passage = passages[ending.passage]
    if ending.kind is EndingKind.PARAGRAPH:
        return False
    head = passage.key[0][: ending.offset].rpartition("\n")[2]
    tail = passage.key[0][ending.offset :].partition("\n")[0]
    return min(len(head), len(tail), ending.amount) < line * _LONE
