"""A table as the page shows it."""

from typing import Any

from make_print.edit.editable_files import COPY_IT, ReadOnlyError
from make_print.edit.file_actions import described
from make_print.edit.request import PageRequest, Reply
from make_print.edit.table.addresses import RowFinder, row_place
from make_print.edit.table.choosing import prints
from make_print.edit.table.columns import (
    TableColumn,
    count_heading,
    locked,
    parts_of,
    shown,
    table_columns,
)
from make_print.edit.table.loaded import LoadedTable, first_address, load_table
from make_print.edit.table.pulling import can_pull
from make_print.edit.table.uses import RowUse, cell_faults, row_uses
from make_print.load.data.values import Cell, Record, field_name, place_of
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import ContentError, Place

_ELSEWHERE = "this comes from outside the row; click it on the card, under Edit, to change it"


def read_table(request: PageRequest) -> Reply:
    try:
        table = load_table(request)
        reply = _TableReader(request, table).reply()
    except ContentError as error:
        # The error that loading reported is the one to mend.
        faults = (f for f in request.bench.session.load_faults if f.severity == "error")
        problem = next((ContentError(f.message, f.hint) for f in faults), error)
        reply = {"name": "", "tables": {}, "columns": [], "rows": [], "why": described(problem)}
    return reply | {"canPull": can_pull(request.bench)}


class _TableReader:
    def __init__(self, request: PageRequest, table: LoadedTable) -> None:
        self._request, self._table, self._files = request, table, request.bench.files
        self._finders: dict[str, RowFinder | None] = {}
        self._reasons: list[ContentError] = []
        self._columns = table_columns(table.records)

    def reply(self) -> dict[str, Any]:
        table, user, maker = self._table, self._table.user, self._table.maker
        is_on_screen = bool(user and user.name == self._request.get("component", str, ""))
        faults = [*self._request.bench.session.load_faults]
        if maker and user and is_on_screen:
            with self._request.bench.session.as_far_as_it_loaded():
                maker.make(user.name)
                faults += maker.attempts[user.name].faults
        uses = row_uses(user, maker) if maker and user else None
        rows = [self._row(record) | _use(record, uses) for record in table.records]
        if table.file and not rows:
            self._with_no_rows()
        is_own = prints(user, table.name)
        return {
            "name": table.name,
            "tables": table.labels,
            "file": table.file,
            "columns": self._described_columns(is_own),
            "rows": rows,
            "faults": [*cell_faults(faults, table.records, self._columns)],
            "why": described(self._reasons[0] if self._reasons else None),
            # The page says so already, above every panel.
            "isGameReadOnly": bool(self._files.why_game_is_read_only()),
            "user": user.label if user else "",
            "isOnScreen": is_on_screen,
            "isDeck": isinstance(user, Deck) and is_own,
            "isFiltered": bool(user and is_own and user.where),
            "sort": [*user.sort] if user and is_own else [],
            "edition": self._request.bench.session.options.edition,
            "isTranslated": bool(maker and maker.typesetter.game.translated_from),
        }

    def _with_no_rows(self) -> None:
        file = self._table.file
        if self._finder(str(self._files.base / file)):
            first_address(self._request, self._table)
            headings = getattr(self._request.draft.values(file), "headings", []) or ["name", "text"]
            self._columns = [TableColumn((field_name(each),), (each,)) for each in headings]

    def _described_columns(self, is_own: bool) -> list[dict[str, Any]]:
        records, user = self._table.records, self._table.user if is_own else None
        parts: dict[tuple[str, ...], str] = {(k,): p for p, k in parts_of(records, user).items()}
        found = [
            {"keys": each.headings, "isList": each.is_list, "part": parts.get(each.fields, "")}
            for each in self._columns
        ]
        if not isinstance(user, Deck):
            return [each | {"part": ""} if each["part"] == "count" else each for each in found]
        if "count" not in parts.values() and not self._reasons:
            heading = count_heading(records, user)
            found += [{"keys": [heading], "part": "count", "isAbsent": True}] if heading else []
        return found

    def _finder(self, file: str) -> RowFinder | None:
        """None for a file that cannot be changed."""
        if file not in self._finders:
            self._finders[file], files = None, self._files
            try:
                if reason := files.why_game_is_read_only() or files.why_read_only(
                    files.path_of(file)
                ):
                    raise reason
                self._finders[file] = RowFinder(self._request, files.name_of(file))
            except ContentError as error:
                self._reasons.append(error)
        return self._finders[file]

    def _row(self, record: Record) -> dict[str, Any]:
        cells, place = [shown(each.value_in(record)) for each in self._columns], row_place(record)
        if not (place and place.line):
            self._reasons.append(ReadOnlyError("these cards are not written in a table", COPY_IT))
            return {"cells": cells}
        finder = self._finder(place.file)
        if not (written := finder and finder.row(record, place)):
            message = "this table is not written row by row, so it cannot be changed here"
            self._reasons.append(ReadOnlyError(message, COPY_IT))
            return {"cells": cells}
        row: dict[str, Any] = {"cells": cells, "at": written.address}
        for number, column in enumerate(self._columns):
            value = column.value_in(record)
            if (own := place_of(value)) and own.file != place.file:
                self._add_edition(row, record, place)
                if "edition" in row:
                    row["edition"]["columns"].append(number)
                else:
                    cells[number] = locked(value, _ELSEWHERE)
            elif own and column.fields[0] not in written.fields:
                cells[number] = locked(value, _ELSEWHERE)
        return row

    def _add_edition(self, row: dict[str, Any], record: Record, place: Place) -> None:
        """The edition's row is found by any plain cell that it gives."""
        places = (value.place for value in record.fields.values() if isinstance(value, Cell))
        given = next((each for each in places if each and each.file != place.file), None)
        finder = self._finder(given.file) if given and "edition" not in row else None
        if given and finder and (address := finder.row_of_cell(given)):
            row["edition"] = {"at": address, "columns": []}


def _use(record: Record, uses: dict[Place | None, RowUse] | None) -> dict[str, Any]:
    """If nothing prints the table, each row counts once."""
    use = RowUse((), 1) if uses is None else uses.get(row_place(record), RowUse())
    return {"cards": use.cards, "copies": use.copies}
