"""Lets a stock face that knows one kind of table find its columns, however they are spelt."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from make_print.components.face_parts import FaceParts
from make_print.components.rows import Row
from make_print.compose.conversions import as_text
from make_print.load.columns import squashed
from make_print.load.schema import Deck
from make_print.load.values import BLANK, Record
from make_print.model.diagnostic import ContentError, Diagnostic, Report

_NONE = Record.of(key="", caption=BLANK, value=BLANK, part="", is_minor=False)


class LeftOff(NamedTuple):
    """The cause of a note that only tells the deck what one of its cards did not print."""

    column: str


def column_functions(parts: FaceParts, row: Row, report: Report) -> dict[str, Callable[..., Any]]:
    def sort(roles: object) -> Record:
        """For each role, the row's column that has one of its spellings; and the `others`."""
        if not isinstance(roles, dict):
            raise ContentError("this takes a mapping", 'write it like {"level": "level lvl"}')
        spellings = _by_spelling(tuple((as_text(k), as_text(v)) for k, v in roles.items()))
        found, others = dict.fromkeys(map(as_text, roles), _NONE), []
        for entry in parts.every(row):
            role = spellings.get(squashed(as_text(entry.fields["key"])))
            if role and found[role] is _NONE:
                found[role] = entry
            elif not role or as_text(found[role].fields["value"]) != as_text(entry.fields["value"]):
                others.append(entry)
        return Record.of(None, **{**found, "others": others})

    def leave_off(*path: object) -> str:
        column = ".".join(map(as_text, path))
        report.add(Diagnostic("note", column, cause=LeftOff(column)))
        return ""

    def accent(colour: object) -> object:
        """In place of its type's, unless the deck has chosen its colours."""
        return colour if parts.is_coloured_by_type else ""

    return {"stock_columns": sort, "stock_leave_off": leave_off, "stock_type_accent": accent}


@lru_cache(maxsize=16)
def _by_spelling(roles: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    return {squashed(word): role for role, words in roles for word in words.split()}


def left_off_note(deck: Deck, columns: Iterable[str]) -> Diagnostic:
    names = ", ".join(f"`{column}`" for column in sorted(columns))
    message = f"the face leaves off ids, addresses and data that the text repeats: {names}"
    hint = "to print one, give it another heading, or use the stock face `card`"
    return Diagnostic("note", message, deck.place, hint)
