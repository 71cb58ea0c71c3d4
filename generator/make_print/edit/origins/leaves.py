"""The cells within a row or a table, and those of them that some printed words were made from."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from make_print.edit.origins.wording_match import spaced, words_of
from make_print.load.data.values import Cell, Record, Value
from make_print.load.translation.twins import shown

_DEEPEST, _MOST_ALIKE = 6, 3


class CellLeaf(NamedTuple):
    # The headings, and the positions in lists from 1, that lead to it.
    names: tuple[str, ...]
    cell: Cell
    # It is the heading of a column, and not what is in it.
    is_heading: bool = False


def leaves_of(
    value: Value, names: tuple[str, ...] = (), headed: bool = False
) -> Iterator[CellLeaf]:
    if isinstance(value, Cell):
        if value.place:
            yield CellLeaf(names, value)
    elif len(names) < _DEEPEST and isinstance(value, Record):
        for key, part in value.fields.items():
            heading = value.headings.get(key, Cell(key))
            if headed and getattr(heading, "place", None):
                yield CellLeaf((*names, str(heading)), heading, True)
            yield from leaves_of(part, (*names, str(heading)), headed)
    elif len(names) < _DEEPEST and isinstance(value, list):
        for number, part in enumerate(value, 1):
            yield from leaves_of(part, (*names, str(number)), headed)


def made_from(printed: str, pool: Iterable[CellLeaf], code: str) -> tuple[list[CellLeaf], str]:
    """Joining or slicing a cell loses its place. Gives the cells, and the words left over.

    Of cells that read the same, those are preferred that the template's `code` names.
    """
    left = whole = spaced(printed)
    named = set(words_of(code))
    within: dict[str, list[CellLeaf]] = {}
    around: list[CellLeaf] = []
    for leaf in pool:
        typed = spaced(shown(leaf.cell))
        if typed.strip() and typed in whole:
            within.setdefault(typed, []).append(leaf)
        elif whole.strip() and whole.strip() in typed and not leaf.is_heading:
            around.append(leaf)

    def best(leaves: list[CellLeaf]) -> list[CellLeaf]:
        def fit(leaf: CellLeaf) -> tuple[bool, bool, bool]:
            is_named = any({*words_of(name)} <= named for name in leaf.names if not name.isdigit())
            return whole in spaced(shown(leaf.cell)), not leaf.is_heading, is_named

        most = max(map(fit, leaves))
        return [leaf for leaf in leaves if fit(leaf) == most][:_MOST_ALIKE]

    if around and whole not in within:
        return best(sorted(around, key=lambda leaf: len(leaf.cell))), ""
    found: list[tuple[int, list[CellLeaf]]] = []
    for typed in sorted(within, key=len, reverse=True):
        if (at := left.find(typed)) >= 0:
            found.append((at, best(within[typed])))
            left = left.replace(typed, " " * len(typed), 1)
    return [leaf for _, alike in sorted(found, key=lambda f: f[0]) for leaf in alike], left.strip()
