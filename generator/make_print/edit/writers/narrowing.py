"""Finds the stretches in which two texts really differ."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher


def differences(old: str, new: str) -> Iterator[tuple[int, int, str]]:
    """The start and end of each in `old`, and its new text. Lines are matched before letters."""
    start = 0
    for before, after in _paired_lines(old.splitlines(True), new.splitlines(True)):
        if before != after:
            head, tail = shared_ends(before, after)
            yield start + head, start + len(before) - tail, after[head : len(after) - tail]
        start += len(before)


def _paired_lines(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    if len(old) < 2 or len(new) < 2:
        yield "".join(old), "".join(new)
        return
    head, tail = shared_ends(old, new)
    yield "".join(old[:head]), "".join(new[:head])
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        before, after = old[start:end], new[new_start:new_end]
        if len(before) == len(after):
            yield from zip(before, after, strict=True)
        else:
            yield "".join(before), "".join(after)


def shared_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """How many items they share at the start, and how many more at the end."""
    most = min(len(old), len(new))
    head = bisect_left(range(1, most + 1), True, key=lambda n: old[:n] != new[:n])
    tail = bisect_left(range(1, most - head + 1), True, key=lambda n: old[-n:] != new[-n:])
    return head, tail
