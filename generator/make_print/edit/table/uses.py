"""What becomes of each row in a component: its cards, its copies and its faults."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from make_print.components.decks.deck import MadeDeck
from make_print.components.maker import ComponentMaker
from make_print.components.rows import Row, rows_of
from make_print.edit.table.addresses import row_place
from make_print.edit.table.columns import TableColumn, parts_of
from make_print.load.data.columns import copies_in
from make_print.load.data.nested import cells_in
from make_print.load.data.values import Record
from make_print.load.settings.schema import Deck, FromRows
from make_print.model.diagnostic import ContentError, Diagnostic, Place


class RowUse(NamedTuple):
    # The keys by which the page knows its cards.
    cards: tuple[str, ...] = ()
    copies: int = 0


def printed_rows(component: FromRows, maker: ComponentMaker) -> list[Row] | None:
    """None if an error leaves that unknown."""
    typesetter = maker.typesetter
    with suppress(ContentError), typesetter.report.apart():
        return rows_of(component, typesetter.game, typesetter.context.templates)
    return None


def row_uses(component: FromRows, maker: ComponentMaker) -> dict[Place | None, RowUse] | None:
    """By each row's place. One that is crossed or looked up has every card that shows it."""
    attempt = maker.attempts.get(component.name)
    if attempt and isinstance(deck := attempt.made, MadeDeck):
        # The further cards of a long text are not more copies of it.
        cards = [(card.row, card.copies * (card.variant.part <= 1)) for card in deck.cards]
    elif rows := printed_rows(component, maker):
        count = parts_of([row.record for row in rows], component).get("count", "")
        cards = [(row, _copies(row, count) if isinstance(component, Deck) else 1) for row in rows]
    else:
        return None
    keys: dict[Place | None, list[str]] = {}
    totals: dict[Place | None, int] = {}
    for row, copies in cards:
        parts = (part for part in row.record.fields.values() if isinstance(part, Record))
        for place in {*map(row_place, (row.record, *parts))}:
            keys.setdefault(place, []).append(row.identity)
            totals[place] = totals.get(place, 0) + copies
    return {place: RowUse(tuple(keys[place]), totals[place]) for place in keys}


def _copies(row: Row, field: str) -> int:
    with suppress(ContentError):
        return copies_in(row.record.fields.get(field))
    return 1


def cell_faults(
    faults: Sequence[Diagnostic], records: Sequence[Record], columns: Sequence[TableColumn]
) -> Iterator[dict[str, Any]]:
    """Errors come last, so that one wins its cell. A fault of a whole row has no column."""
    faults = [fault for fault in faults if fault.severity != "note"]
    spans = sorted(
        (_order(cell.place), _order(cell.end or cell.place), row, column)
        for row, record in enumerate(records if faults else ())
        for column, each in enumerate(columns)
        for cell in cells_in(each.value_in(record))
        if cell.place
    )
    rows = {row_place(record): row for row, record in enumerate(records)}
    for fault in sorted(faults, key=lambda fault: fault.severity == "error"):
        said = {"severity": fault.severity, "message": fault.message, "hint": fault.hint}
        for place in filter(None, (fault.place, *fault.also)):
            at = bisect_right(spans, _order(place), key=lambda span: span[0]) - 1
            if at >= 0 and _order(place) <= spans[at][1]:
                yield said | {"row": spans[at][2], "column": spans[at][3]}
            elif place in rows:
                yield said | {"row": rows[place], "column": None}


def _order(place: Place) -> tuple[str, str, int, int]:
    return place.file, place.worksheet, place.line, place.column
