"""Where running text may end on one card, and which of those places is best."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from make_print.layout.continuing.story import Passage
from make_print.model.element import Paragraph, TableRow

_CJK = "\u2e80-\u9fff\uf900-\ufaff"
_GAP = re.compile(rf"[ \n\u200b]+|(?<=[{_CJK}。、！？，])(?=[{_CJK}])")
# Not after an abbreviation that has a small letter next, nor after a run-in name.
_SENTENCE = re.compile(r"[.!?…。！？][\"'”’)]*\Z")
# In characters: where the search starts, and the shortest sentence that may end a card.
_FIRST_GUESS, _SHORTEST_SENTENCE = 700, 45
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
    amount = 0
    for number, passage, start in rest:
        text = passage.key[0]
        for gap in _GAP.finditer(text, start) if isinstance(passage.element, Paragraph) else ():
            if start < gap.start() and gap.end() < len(text):
                kind = _kind(text, gap, start)
                yield Ending(number, gap.end(), amount + gap.end() - start, kind)
        amount += passage.length - start
        yield Ending(
            number, passage.length, amount, EndingKind(EndingKind.LAST_RESORT * passage.sticky)
        )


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

    return sorted(endings[:count], key=rank)


def _strands(ending: Ending, passages: Sequence[Passage], line: int) -> bool:
    """It leaves one line of a paragraph, or one row of a table, on either card."""
    passage = passages[ending.passage]
    if isinstance(passage.element, TableRow):
        near = (ending.passage + step for step in (-1, 1, 2))
        before, after, more = (
            0 <= n < len(passages) and isinstance(passages[n].element, TableRow) for n in near
        )
        return after and not (before and more)
    if ending.kind is EndingKind.PARAGRAPH:
        return False
    head = passage.key[0][: ending.offset].rpartition("\n")[2]
    tail = passage.key[0][ending.offset :].partition("\n")[0]
    return min(len(head), len(tail), ending.amount) < line * _LONE
