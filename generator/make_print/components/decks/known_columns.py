"""Lets a stock face that knows one kind of table find its columns, however they are spelt."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from make_print.components.decks.face_parts import FaceParts
from make_print.components.row_columns import by_role
from make_print.components.rows import Row
from make_print.compose.templating.conversions import as_text
from make_print.load.data.values import Record
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import Diagnostic, Report


class LeftOff(NamedTuple):
    """The cause of a note that only tells the deck what one of its cards did not print."""

    column: str


def column_functions(parts: FaceParts, row: Row, report: Report) -> dict[str, Callable[..., Any]]:
    def sort(roles: object) -> Record:
        return by_role(parts.every(row), roles)

    def leave_off(*path: object) -> str:
        column = ".".join(map(as_text, path))
        report.add(Diagnostic("note", column, cause=LeftOff(column)))
        return ""

    def accent(colour: object) -> object:
        """In place of its type's, unless the deck has chosen its colours."""
        return "" if parts.has_chosen_colour(row) else colour

    return {"stock_columns": sort, "stock_leave_off": leave_off, "stock_type_accent": accent}


def left_off_note(deck: Deck, columns: Iterable[str]) -> Diagnostic:
    names = ", ".join(f"`{column}`" for column in sorted(columns))
    message = f"the face leaves off ids, addresses and data that the text repeats: {names}"
    hint = "to print one, give it another heading, or use the stock face `card`"
    return Diagnostic("note", message, deck.place, hint)
