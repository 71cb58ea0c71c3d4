"""Every field of one row, so that a card is a form."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice

from make_print.components.rows import Row
from make_print.edit.origins.leaves import CellLeaf, leaves_of
from make_print.edit.origins.offers import Offering, OfferMaker
from make_print.edit.writers.data_file import KeyPath
from make_print.load.data.values import Cell, Record
from make_print.model.diagnostic import ContentError, Place

_MOST_FIELDS = 120


class RowForm:
    def __init__(
        self, row: Row, rows: Sequence[Row], maker: OfferMaker, noun: str, component: str
    ) -> None:
        """`rows` are all of its component's, and `noun` is what those are called."""
        self.row, self._rows, self._maker, self._noun = row, rows, maker, noun
        self.component = component
        self.leaves: dict[Place | None, CellLeaf] = {}
        for leaf in leaves_of(row.record):
            self.leaves.setdefault(leaf.cell.place, leaf)

    def offer(self, leaf: CellLeaf) -> Offering:
        name = " › ".join(leaf.names)
        count = self._uses[leaf.cell.place]
        note = f"Shared by {count} {self._noun}." * (count > 1)
        return self._maker.cell(leaf.cell, Offering("", name, note=note, id=f"row {name}"), True)

    def titled(self, offer: Offering) -> Offering:
        """For one that stands apart from the form."""
        return replace(offer, label=f"Column `{offer.label}` of {self.row.title or 'this one'}")

    @cached_property
    def offers(self) -> list[Offering]:
        record, found = self.row.record, list[Offering]()
        for key, heading in record.headings.items():
            value, like = record.fields.get(key), Offering("", str(heading), id=f"row {heading}")
            # A field that this row lacks, or the cell that names a row of another table.
            is_unplaced = isinstance(value, Record | None) or (
                value == "" and not _has_place(value)
            )
            if is_unplaced and (own := self._beside(str(heading), like)):
                found.append(own)
            elif value is not None:
                leaves = (self.leaves.get(each.cell.place) for each in leaves_of(value))
                mine = (each for each in leaves if each and each.names[0] == heading)
                found += map(self.offer, islice(mine, max(_MOST_FIELDS - len(found), 1)))
        return [*{each.id: each for each in found}.values()]

    def _beside(self, heading: str, like: Offering) -> Offering | None:
        if (place := self.row.record.place) and self._path is not None:
            with suppress(ContentError):
                offer = self._maker.at_path(place.file, (*self._path, heading), like)
                is_elsewhere = self.row.record.get(heading) and not offer.value
                return None if is_elsewhere else replace(offer, line=place.line)
        return None

    @cached_property
    def _path(self) -> KeyPath | None:
        """Of the row in its file."""
        if place := self.row.record.place:
            with suppress(ContentError):
                values = self._maker.values(place.file)
                path = values.path_at(place)
                for each in (path, path[:-1]) if path else ():
                    if each and isinstance(values.get(each), dict):
                        return self._maker.by_position(place.file, each)
        return None

    @cached_property
    def _uses(self) -> Counter[Place | None]:
        records = {id(row.record): row.record for row in self._rows}.values()
        return Counter(
            place for each in records for place in {leaf.cell.place for leaf in leaves_of(each)}
        )


def _has_place(value: object) -> bool:
    return isinstance(value, Cell) and value.place is not None
