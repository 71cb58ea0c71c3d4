"""What a new row must have, to be a card of its deck at once."""

import re
from collections.abc import Iterator, Mapping
from itertools import count

from make_print.edit.table.addresses import row_place
from make_print.edit.table.choosing import prints
from make_print.edit.table.columns import parts_of
from make_print.edit.table.loaded import LoadedTable
from make_print.edit.table.uses import printed_rows
from make_print.edit.writers.csv_file import NEW_CARD
from make_print.edit.writers.data_file import Plain
from make_print.load.data.values import Cell, Record, Value, as_number, field_name
from make_print.load.files.survey import code_in, mentions
from make_print.load.settings.schema import FromRows

_EQUALS = re.compile(r"""(\w+)\s*(?:==\s*|in\s*[\[(])(?:"([^"]*)"|'([^']*)'|([\d.]+))""")


class NewRowMaker:
    def __init__(self, table: LoadedTable, beside: int, headings: list[str]) -> None:
        """`beside` is the number of the row that new ones follow. `headings` serve for no rows."""
        self._table, records = table, table.records
        self._headings = {field_name(each): each for each in headings or ["name"]}
        self._headings = {**records[0].headings} if records else self._headings
        title = parts_of(records, table.user).get("title")
        named = [key for key in ("name", "title") if key in self._headings][:1]
        naming = [*["id"] * ("id" in self._headings), *([title] if title else named)]
        self._naming = [*dict.fromkeys(naming)] or [*self._headings][:1]
        self._taken = {key: {field_name(row.text(key)) for row in records} for key in self._naming}
        self._model = self._model_near(beside)

    def row(self, given: Mapping[str, Plain]) -> dict[str, Plain]:
        """A row that is pasted whole is given less than one that is to be filled in."""
        typed = {field_name(key): value for key, value in given.items() if value}
        is_pasted = len(given) > 1
        values = {**dict(self._needed(is_pasted)), **typed}
        for key in self._naming:
            if key in typed:
                self._taken[key].add(field_name(str(typed[key])))
            else:
                values[key] = self.unused(key, "new-card" if key == "id" else NEW_CARD)
        headings = {**{field_name(key): key for key in given}, **self._headings}
        order = dict.fromkeys((*self._headings, *values))
        return {str(headings.get(key, key)): values[key] for key in order if key in values}

    def names_for_copy(self, record: Record) -> dict[str, str]:
        texts = ((key, record.text(key).strip()) for key in self._naming)
        return {str(self._headings[key]): self.unused(key, text) for key, text in texts if text}

    def unused(self, key: str, text: str) -> str:
        taken = self._taken[key]
        numbers = [as_number(each) for each in taken if each]
        if numbers and all(isinstance(each, int) for each in numbers):
            name = str(max(filter(None, numbers), default=0) + 1).zfill(min(map(len, taken)))
        else:
            stem, gap = re.sub(r"[ -]\d+$", "", text), "-" if key == "id" else " "
            names = (f"{stem}{gap}{number}" if number > 1 else text for number in count(1))
            name = next(each for each in names if field_name(each) not in taken)
        taken.add(field_name(name))
        return name

    def _model_near(self, beside: int) -> Record | None:
        """A row that is in the deck."""
        records, user, maker = self._table.records, self._table.user, self._table.maker
        nearest = [*records[beside : beside + 1], *records]
        if maker and user and user.where and prints(user, self._table.name):
            places = {row_place(row.record) for row in printed_rows(user, maker) or ()}
            nearest = [record for record in nearest if row_place(record) in places]
        return next(iter(nearest), None)

    def _needed(self, is_pasted: bool) -> Iterator[tuple[str, Plain]]:
        table, model = self._table, self._model
        if not model:
            for found in _EQUALS.finditer(table.user.where if table.user else ""):
                yield field_name(found[1]), found[2] or found[3] or found[4] or ""
            return
        game = table.maker.typesetter.game if table.maker else None
        users = [c for c in game.components.values() if prints(c, table.name)] if game else []
        code = " ".join(_code_of(each) for each in users if isinstance(each, FromRows))
        # A stock face takes any blank, but the game's own templates may count on a value.
        is_strict = game and not is_pasted and game.folder.files("templates", (".xml",))
        counts = parts_of(table.records, table.user).get("count")
        for key, value in model.fields.items():
            if mentions(code, key) or (is_strict and key != counts and self._is_counted_on(key)):
                yield key, _plain(value)

    def _is_counted_on(self, key: str) -> bool:
        """Every row has it, and it is a number, a group, or one of a few words."""
        values = [record.fields.get(key, "") for record in self._table.records]
        texts = {str(value) for value in values if isinstance(value, str)}
        if not all(map(len, values)):
            return False
        is_numbers = all(as_number(text) is not None for text in texts)
        return is_numbers or (len(texts) < len(values) and max(map(len, texts)) < 30)


def _code_of(component: FromRows) -> str:
    """The settings that read a row's fields."""
    names = ("front", "back", "template", "colour")
    filled = (code_in(getattr(component, name, "")) for name in names)
    return " ".join((component.where, *component.lookup, *filled))


def _plain(value: Value) -> Plain:
    if isinstance(value, Cell):
        return str(value)
    if isinstance(value, list):
        return [*map(_plain, value)]
    return {str(heading): _plain(inner) for heading, inner in value.items()}
