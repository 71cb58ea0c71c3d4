"""Shares a die's outcomes among a roll table's entries, or says why they cannot be shared."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from make_print.model.diagnostic import ContentError, Place
from make_print.model.dice import MOST_OUTCOMES, Die, covered, face, stretches

Shares = list[tuple[int, ...]]
_DICE = (*map(Die, (4, 6, 8, 10, 12, 20, 100)), Die(6, 2, as_digits=True))
_SUMS = (Die(4, 2), Die(6, 2), Die(8, 2), Die(10, 2), Die(6, 3), Die(6, 3, as_digits=True))
AS_WORDS = "if the entries' numbers are not rolls, put a roll before each, like `1: 1-4 rats`"


class Typed(NamedTuple):
    """The rolls that an entry says it is for."""

    text: str
    place: Place | None


def die_of_size(size: int, place: Place | None) -> Die:
    if not 1 < size <= MOST_OUTCOMES:
        message = f"a roll table needs from 2 to {MOST_OUTCOMES} outcomes, and this has {size}"
        raise ContentError(message, "add entries, or divide the table", place)
    return Die(size)


def by_weight(die: Die, weights: Sequence[int], place: Place | None) -> Shares:
    """Ten entries on a d20 have two outcomes each."""
    outcomes, total = die.outcomes, sum(weights)
    if len(outcomes) % total:
        raise _not_filled(die, len(weights), total, place)
    ends = accumulate((weight * len(outcomes) // total for weight in weights), initial=0)
    return [outcomes[start:end] for start, end in pairwise(ends)]


def _not_filled(die: Die, entries: int, total: int, place: Place | None) -> ContentError:
    needed, is_weighted = len(die.outcomes), total != entries
    has = f"{entries} {'entry' if entries == 1 else 'entries'}"
    has += f" whose weights add up to {total}" if is_weighted else ""
    message = f"this table has {has}, but {die.name} needs {needed}"
    if total < needed:
        hint = f"add {needed - total}, or end an entry with (x2) to give it two outcomes"
    else:
        hint = f"take out {total - needed}"
        hint += "; if an entry's (x…) is not a weight, write \\(x…)" * is_weighted
    fitting = [each.name for each in _DICE if len(each.outcomes) % total == 0]
    fitting += [each.name for each in _SUMS if len(each.outcomes) == total]
    if not fitting and 1 < total <= MOST_OUTCOMES and Die(total).name not in ("d44", "d66", "d88"):
        fitting = [f"d{total}"]
    return ContentError(message, hint + f"; or use {' or '.join(fitting)}" * bool(fitting), place)


def die_for(typed: Sequence[Typed], place: Place | None) -> Die:
    """The die that typed rolls are for, when none is named."""
    ends = [end for each in typed for pair in stretches(each.text) for end in pair if end]
    numbers = [100 if end == "00" else int(end) for end in ends]
    for die in (*_DICE[-1:], *_SUMS):
        if (min(numbers), max(numbers)) == (die.outcomes[0], die.outcomes[-1]):
            return die
    return die_of_size(max(numbers), place)


def by_typed_rolls(die: Die, typed: Sequence[Typed]) -> Shares:
    """Every outcome must be in exactly one entry."""
    outcomes, shares = die.outcomes, list[tuple[int, ...]]()
    owners: dict[int, Typed] = {}
    for entry in typed:
        for end in (end for pair in stretches(entry.text) for end in pair if end):
            if face(end, die) not in outcomes:
                hint = f"its rolls run from {outcomes[0]} to {outcomes[-1]}; {AS_WORDS}"
                raise ContentError(f"{die.name} cannot roll {end}", hint, entry.place)
        shares.append(tuple(sorted({*covered(entry.text, die)})))
        if not shares[-1]:
            hint = "put the lower number first"
            raise ContentError(f"`{entry.text}` runs backwards", hint, entry.place)
        if twice := [n for n in shares[-1] if n in owners]:
            message = f"`{entry.text}` overlaps `{owners[twice[0]].text}` at {label(twice, die)}"
            raise ContentError(message, f"give each roll to one entry; {AS_WORDS}", entry.place)
        owners |= dict.fromkeys(shares[-1], entry)
    if missing := [n for n in outcomes if n not in owners]:
        after = next((owners[n] for n in outcomes if n > missing[0] and n in owners), typed[-1])
        message = f"no entry is for {label(missing, die)} on {die.name}"
        raise ContentError(message, "add an entry, or widen a range", after.place)
    return shares


def label(share: Sequence[int], die: Die, is_percentile: bool = False) -> str:
    """Like `3` or `1–5`. Percentile dice show `01–05` and `96–00`."""
    order = {outcome: at for at, outcome in enumerate(die.outcomes)}
    runs: list[list[int]] = []
    for outcome in share:
        if runs and order[outcome] == order[runs[-1][-1]] + 1:
            runs[-1][1:] = [outcome]
        else:
            runs.append([outcome])
    shown = ((f"{n % 100:02}" if is_percentile else str(n) for n in run) for run in runs)
    return ", ".join("\u2013".join(run) for run in shown)
