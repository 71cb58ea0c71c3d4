"""Reads a roll table's entries from a list or a table, with their weights or typed rolls."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from make_print.compose.marks import VALUE, Markdown, Marks
from make_print.compose.rolls.numbers import (
    AS_WORDS,
    Shares,
    Typed,
    by_typed_rolls,
    by_weight,
    die_for,
    die_of_size,
)
from make_print.load.data.values import Cell, as_number
from make_print.model.diagnostic import ContentError, Place
from make_print.model.dice import MOST_OUTCOMES, Die, stretches
from make_print.model.quick_dataclass import dataclass

if TYPE_CHECKING:
    from markdown_it.token import Token

_WEIGHT = re.compile(rf"(?i)(?<!\\)\([x×] ?(-?[0-9][0-9.]*|{VALUE.pattern})\)$")
# `Torches ×3` is more often a quantity, so it is a weight only if that fills the die.
_BARE_WEIGHT = re.compile(r"(?i)(?<= )[x×]([1-9][0-9]{0,2})$")
_STRETCH = r"(?:[≤≥<>]=? ?\d+|\d+(?: ?(?:--?|[–—]|\.\.) ?\d+|\+|-(?=[ :*]))?)"
_ROLLS = re.compile(rf"(\**)({_STRETCH}(?:(?:, ?|/){_STRETCH})*)([.:)]?)\1([.:)]?)\s+(?=\S)")


@dataclass
class Entry:
    # The tokens within each of its cells.
    cells: "list[list[Token]]"
    place: Place | None
    # What a numbered list gave it, and what a table's own column of rolls did.
    ordinal: int | None = None
    rolls: str | None = None


class _Words:
    """The first paragraph of an entry, from which its rolls or its weight can be taken."""

    def __init__(self, entry: Entry, marks: Marks) -> None:
        self._marks, self.place = marks, entry.place
        first = next((t for t in entry.cells[0] if t.type.endswith(("inline", "list_open"))), None)
        self._token = first if first and first.type == "inline" else None
        self.text = self._token.content.strip() if self._token else ""
        only = VALUE.fullmatch(self.text)
        self._value = marks.values[int(only[1])] if only else None
        if isinstance(self._value, str | Markdown):
            cell = marks.worded(self.text)
            self.text, self.place = cell.strip(), getattr(cell, "place", None) or self.place

    def keep(self, text: str) -> None:
        assert self._token
        self.text = text = text.strip()
        if self._value is not None:
            cell = Cell(text, self.place)
            text = self._marks.token(Markdown(cell) if isinstance(self._value, Markdown) else cell)
        self._token.content, self._token.children = text, None


def shared_out(
    entries: Sequence[Entry], die: Die | None, marks: Marks, place: Place | None, is_list: bool
) -> tuple[Die, Shares, list[str]]:
    """The die, each entry's outcomes, and its rolls as typed, which are taken out of its words."""
    words = [_Words(entry, marks) for entry in entries]
    if entries[0].rolls is not None:
        typed = [Typed(entry.rolls or "", entry.place) for entry in entries]
    else:
        typed = _typed_rolls(words, die, marks) if is_list else []
    if typed:
        for each in typed:
            if not stretches(each.text):
                hint = f"give every entry its rolls, like `4-5`; {AS_WORDS}"
                raise ContentError(
                    "this entry does not say which rolls it is for", hint, each.place
                )
        die = die or die_for(typed, place)
        return die, by_typed_rolls(die, typed), [each.text for each in typed]
    weights = _weights(words, die, marks)
    die = die or die_of_size(sum(weights), place)
    shares = by_weight(die, weights, place)
    _check_ordinals(entries, shares)
    return die, shares, []


def _typed_rolls(words: list[_Words], die: Die | None, marks: Marks) -> list[Typed]:
    """None if the numbers that start the entries are only their first words: `2 wolves`."""
    texts = [VALUE.sub(_numbers_put_in(marks), each.text) for each in words]
    matches = [_ROLLS.match(text) for text in texts]
    found = [match for match in matches if match]
    if not matches[0] or len(found) < len(words) / 2:
        return []
    lows = [int(stretches(match[2])[0][0] or -1) if stretches(match[2]) else 0 for match in found]
    rises = all(low < high for low, high in pairwise(lows))
    starts_right = lows[0] in ((-1, die.outcomes[0]) if die else (-1, 1, 2, 3, 11, 111))
    has_signs = any(match[3] or match[4] or not match[2].isdigit() for match in found)
    if len(found) < len(words):
        are_rolls = has_signs and starts_right and rises
    elif has_signs:
        are_rolls = starts_right or rises
    else:
        is_count = lows == list(range(lows[0], lows[0] + len(lows)))
        are_rolls = starts_right and (is_count or (rises and die is not None))
    if not are_rolls:
        return []
    for each, text, match in zip(words, texts, matches, strict=True):
        if match:
            each.keep(text[match.end() :])
    pairs = zip(words, matches, strict=True)
    return [Typed(match[2] if match else "", each.place) for each, match in pairs]


def _numbers_put_in(marks: Marks) -> Callable[[re.Match[str]], str]:
    """For `{{ row.roll }} {{ row.name }}`."""
    return lambda value: text if stretches(text := marks.plain(value[0])) else value[0]


def _weights(words: list[_Words], die: Die | None, marks: Marks) -> list[int]:
    matches = [_WEIGHT.search(each.text) for each in words]
    if die and not any(matches):
        bare = [_BARE_WEIGHT.search(each.text) for each in words]
        if sum(int(match[1]) if match else 1 for match in bare) == len(die.outcomes):
            matches = bare
    weights = []
    for each, match in zip(words, matches, strict=True):
        typed = marks.plain(match[1]) if match else ""
        weight = as_number(typed) if match else 1
        if weight is None or weight not in range(1, MOST_OUTCOMES + 1):
            message = f"the weight `{typed[:20]}` is not a whole number from 1 to {MOST_OUTCOMES}"
            hint = "a weight is how many of the die's outcomes an entry has"
            raise ContentError(message, hint, getattr(typed, "place", None) or each.place)
        weights.append(int(weight))
        if match:
            each.keep(each.text[: match.start()])
    return weights


def _check_ordinals(entries: Sequence[Entry], shares: Shares) -> None:
    """A list's numbers are replaced, which is no loss unless they skip on purpose."""
    typed = [entry.ordinal for entry in entries if entry.ordinal is not None]
    steps = [high - low for low, high in pairwise(typed)]
    if steps and min(steps) > 0 and typed != [share[0] for share in shares]:
        for entry, step in zip(entries[1:], steps, strict=True):
            if step > 1:
                hint = (
                    "for ranges, use bullets and start each entry with its own, like `- 1-3 Rats`"
                )
                raise ContentError(
                    "this list's numbers skip, which rolls cannot", hint, entry.place
                )
