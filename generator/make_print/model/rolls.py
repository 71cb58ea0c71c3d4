"""Whether a table can be rolled on: with which die, and what each outcome chooses."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from make_print.model.dice import Die, covered, die_named, face, plain, stretches
from make_print.model.element import Element, Table, paragraphs_in
from make_print.model.quick_dataclass import dataclass

# What numbers may be taken for when no heading names their die.
_USUAL_DICE = (
    *(Die(sides) for sides in (4, 6, 8, 10, 12, 20, 100)),
    Die(6, 2),
    Die(6, 3),
    Die(6, 2, as_digits=True),
    Die(6, 3, as_digits=True),
)
_HEADINGS_OF_ANY_DIE = ("", "roll", "die", "dice", "result")
# Columns whose entries differ more in length than this are a name and its description.
_ALIKE = 2.5


class Pick(NamedTuple):
    """One entry of a roll table."""

    outcomes: tuple[int, ...]
    # The cell that holds its number, and those that hold what it gives.
    number: Element
    results: tuple[Element, ...]


@dataclass(frozen=True, slots=True)
class Rolling:
    die: Die
    # In the order of reading. Each of the die's outcomes is in exactly one.
    picks: tuple[Pick, ...]
    # The heading cell that names the die, if one does.
    heading: Element | None = None
    # Each column of results is a list of its own, and takes a roll of its own.
    separately: bool = False


def cell_text(cell: Element) -> str:
    return " ".join(paragraph.text for paragraph in paragraphs_in(cell)).strip()


def rolling(table: Table) -> Rolling | None:
    """None unless the table's numbers give every outcome of a die once.

    They may run down its first column, down several (number, word, number, word), or across
    its first row.
    """
    headers = [row.cells for row in table.rows if row.is_header and any(map(cell_text, row.cells))]
    # A row that is one cell wide is a caption or a note.
    body = [row.cells for row in table.rows if not row.is_header and len(row.cells) > 1]
    if not body:
        return None
    headings = headers[-1] if headers else []
    # Under a title that names the die there may be a note.
    if len(headings) == 1:
        headings = headers[0]
    count = max(map(len, body))
    readings = [_runs(body, step) for step in range(count, 1, -1) if count % step == 0]
    # The first of two runs may fill a die of its own, as 1 to 10 of a d20 does.
    readings = [each for each in readings[1:] if _counts_on(each)][-1:] or readings
    if found := [each for entries in readings if (each := _rolled(headings, entries))]:
        return max(found, key=lambda each: len(each.die.outcomes))
    across = [*headers[-1:], *body]
    if len(across) > 1 and all(len(cells) == count for cells in across):
        turned = list(zip(*across, strict=True))
        return _rolled([], turned) or _rolled(turned[0], turned[1:])
    return None


def _runs(body: list[list[Element]], step: int) -> list[Sequence[Element]]:
    """The entries of a table whose columns repeat after `step`."""
    starts = range(0, max(map(len, body)), step)
    entries = (cells[start : start + step] for start in starts for cells in body)
    return [cells for cells in entries if any(map(cell_text, cells))]


def _counts_on(entries: Sequence[Sequence[Element]]) -> bool:
    return all(cell_text(cells[0]) == str(n) for n, cells in enumerate(entries, 1))


def _rolled(headings: Sequence[Element], entries: Sequence[Sequence[Element]]) -> Rolling | None:
    numbers = [cell_text(cells[0]) for cells in entries]
    if len(numbers) < 2 or not all(map(stretches, numbers)):
        return None
    title = plain(cell_text(headings[0])) if headings else ""
    for die, is_named in _dice_for(title):
        # Only a die that is named may have entries beyond it, which a modifier reaches.
        if not is_named and not _within(numbers, die):
            continue
        shares = [covered(number, die) for number in numbers]
        if tuple(sorted(n for share in shares for n in share)) == die.outcomes:
            picks = tuple(
                Pick(share, cells[0], tuple(cells[1:]))
                for share, cells in zip(shares, entries, strict=True)
            )
            separately = _are_lists(headings[1:], picks)
            return Rolling(die, picks, headings[0] if is_named else None, separately)
    return None


def _dice_for(title: str) -> Iterator[tuple[Die, bool]]:
    """The dice that a column under this heading may be for, and whether it names them."""
    for word in (title, *title.replace(" + ", "+").split()[:1], *re.findall(r"[\w%+]+", title)):
        if die := die_named(word):
            yield die, True
        elif die := die_named(word, any_letter=True):
            yield die, word == title.partition(" ")[0]
    if title in _HEADINGS_OF_ANY_DIE:
        yield from ((die, False) for die in _USUAL_DICE)


def _within(numbers: list[str], die: Die) -> bool:
    ends = {face(end, die) for text in numbers for pair in stretches(text) for end in pair if end}
    return ends <= set(die.outcomes)


def _are_lists(headings: Sequence[Element], picks: tuple[Pick, ...]) -> bool:
    """Headed columns of like words are; a name beside its price or description is one entry."""
    if len(headings) < 2 or any(len(pick.results) != len(headings) for pick in picks):
        return False
    columns = [[cell_text(pick.results[at]) for pick in picks] for at in range(len(headings))]
    if not all(map(cell_text, headings)) or not all(map(all, columns)):
        return False
    if any(sum(bool(re.search(r"\d", text)) for text in own) > len(own) / 2 for own in columns):
        return False
    lengths = [sum(map(len, column)) for column in columns]
    return max(lengths) <= _ALIKE * min(lengths)
