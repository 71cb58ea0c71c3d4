"""Offers a printed value where it is written, and says whose it is."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from make_print.edit.origins.offers import Offering, OfferMaker
from make_print.edit.origins.row_form import RowForm
from make_print.edit.origins.stretches import chunk_at
from make_print.edit.writers.data_file import ROW_KEY
from make_print.load.data.values import Cell
from make_print.load.game import GAME_FILES
from make_print.load.translation.twins import TranslatedSetting, Twinned
from make_print.model.diagnostic import ContentError, Place

_SHARED = "This is shared: a change shows everywhere that it is used."
_ORIGINAL = "This is the original. If it changes, its translation must change to match."


class CellOffers:
    def __init__(self, maker: OfferMaker, form: RowForm | None) -> None:
        self._maker, self._form = maker, form

    def of(self, value: str) -> Iterator[Offering]:
        """A translation comes first, since that is what prints."""
        original = value.original if isinstance(value, TranslatedSetting) else value
        place, note = getattr(original, "place", None), ""
        for translation in _translations(value):
            if translation.place and translation.place != place:
                yield self._written(translation)
                note = _ORIGINAL if _is_po(translation.place) else note
        if isinstance(value, Twinned) and value.twin.missing:
            note = "This has no translation yet. `make-print translate` lists it for one."
        if isinstance(original, Cell) and place:
            own = self._written(original)
            yield replace(own, note=f"{note} {own.note}".strip())

    def translation_at(self, place: Place) -> Offering:
        note = "Change the words after `msgstr`, and keep their quotes."
        like = Offering("", "Its translation", note=note, traits=["code"], id=f"po {place.line}")
        try:
            file = self._maker.text(place.file)
        except ContentError:
            return replace(like, kind="fixed", note="make-print translates these words itself.")
        return self._maker.stretch(place.file, chunk_at(file.text, file.offset(place)), like)

    def _written(self, cell: Cell) -> Offering:
        assert cell.place
        if _is_po(cell.place):
            return self.translation_at(cell.place)
        if self._form and (leaf := self._form.leaves.get(cell.place)):
            return self._form.titled(self._form.offer(leaf))
        offer = self._maker.cell(cell, Offering("", ""))
        return replace(offer, label=self._label(offer, cell), note=self._note(offer))

    def _label(self, offer: Offering, cell: Cell) -> str:
        if offer.kind == "text":
            return f"The name `{cell[:40]}`" if cell else "This line"
        keys = [key for key in offer.path if isinstance(key, str) and key != ROW_KEY]
        key = keys[-1] if keys else cell.field
        if Path(offer.file).name.lower() in GAME_FILES and keys[:1] != ["data"]:
            return f"Setting `{key}`" + (f" of {keys[-2]}" if keys[1:] else " of the game")
        row = self._maker.values(offer.file).get((*offer.path[:-1],)) if offer.path else None
        fields = {k.lower(): v for k, v in row.items()} if isinstance(row, dict) else {}
        name = fields.get("name") or fields.get("title") or fields.get("id")
        if isinstance(name, str):
            return f"Column `{key}` of {name[:60]}"
        return (
            f"`{key}` of {Path(offer.file).stem}" if key else f"An entry of {Path(offer.file).stem}"
        )

    def _note(self, offer: Offering) -> str:
        if offer.kind == "text":
            return "It names a column or a setting, so whatever uses it must be renamed too."
        return _SHARED


def _translations(value: str) -> Iterator[Cell]:
    if isinstance(value, TranslatedSetting):
        yield value
    elif isinstance(value, Twinned):
        if isinstance(value.twin.text, Cell):
            yield value.twin.text
        # The empty cell of a language's column.
        places = (phrase.place for phrase in value.twin.missing)
        yield from (Cell("", place) for place in places if place and isinstance(value, Cell))


def _is_po(place: Place) -> bool:
    return place.file.lower().endswith(".po")
