"""Sets cells of cards' rows, in the game's table or in the open edition's."""

from pathlib import Path

from make_print.edit.art.spots import DeckRow
from make_print.edit.editable_files import COPY_IT, ReadOnlyError
from make_print.edit.request import PageRequest
from make_print.edit.table.addresses import RowAddress, RowFinder, cell_path, row_place
from make_print.edit.writers.data_file import Plain
from make_print.load.data.reader import DATA_SUFFIXES
from make_print.load.data.values import field_name
from make_print.load.layering.edition_slips import EMPTIED
from make_print.model.diagnostic import ContentError


class RowCells:
    """Nothing is written until `save`, since rows are found by where the loader saw them."""

    def __init__(self, request: PageRequest, top: Path) -> None:
        """`top` is the edition's folder, or else the game's."""
        self._request, self._files, self._top = request, request.bench.files, top
        self._finders: dict[Path, RowFinder] = {}
        self._waiting: list[tuple[DeckRow, RowAddress | Path, str, str]] = []

    def why_not(self, row: DeckRow) -> ContentError | None:
        try:
            self._home(row)
        except ContentError as error:
            return error
        return None

    def set(self, row: DeckRow, heading: str, text: str) -> str:
        """Gives the name of the file. A column is added if need be."""
        home, heading = self._home(row), row.record.headings.get(field_name(heading), heading)
        self._waiting.append((row, home, str(heading), text))
        return self._files.name_of(home) if isinstance(home, Path) else home.file

    def save(self) -> None:
        for row, home, heading, text in self._waiting:
            if isinstance(home, Path):
                self._set_in_edition(row, home, heading, text or EMPTIED)
            else:
                table = self._request.draft.values(home.file)
                table.set(cell_path(table, home, (_key_in(table.get(home.path), heading),)), text)

    def _home(self, row: DeckRow) -> RowAddress | Path:
        """Its own row, or the edition's table that lies over that."""
        place, is_crossed = row_place(row.record), isinstance(row.faces.deck.data, dict)
        message = "this card is not one row of a table, so it has no cell to keep that in"
        if not (place and row.faces.deck.data) or is_crossed:
            raise ContentError(message, "give each card a row of its own")
        file = Path(place.file)
        over = self._edition_table(row, file)
        if reason := self._files.why_read_only(over or file):
            raise reason
        if over:
            return over
        if place.line and file not in self._finders:
            self._finders[file] = RowFinder(self._request, self._files.name_of(file))
        if not (written := place.line and self._finders[file].row(row.record, place)):
            raise ReadOnlyError(message, COPY_IT)
        return written.address

    def _edition_table(self, row: DeckRow, file: Path) -> Path | None:
        """It need not exist yet."""
        if self._top == self._files.base or file.is_relative_to(self._top):
            return None
        folder, key = self._request.bench.game.folder, _pairing_key(row)
        own = folder.with_layers([each for each in folder.layers if each.path == self._top])
        name, table = row.record.text(key), field_name(file.stem)
        alike = (p for p in own.files("data", DATA_SUFFIXES) if field_name(p.stem) == table)
        over = next(alike, self._top / "data" / f"{file.stem}.csv")
        is_plain = over.suffix.lower() in (".csv", ".tsv") or (
            not self._files.why_read_only(over)
            and isinstance(self._request.draft.values(str(over)).get(()), list)
        )
        is_unique = sum(each.record.text(key) == name for each in row.faces.rows) == 1
        if not (is_plain and is_unique) or "." in str(row.faces.deck.data):
            message = f"this card cannot be given a row of its own in `{self._files.name_of(over)}`"
            raise ContentError(message, "make this change in the game, and not in its edition")
        return over

    def _set_in_edition(self, row: DeckRow, file: Path, heading: str, text: str) -> None:
        key = _pairing_key(row)
        naming, name = str(row.record.headings[key]), str(row.record.text(key))
        if self._request.draft.read(file) is None:
            self._request.draft.write(file, f"{key}\n".encode())
        table = self._request.draft.values(str(file))
        rows = found if isinstance(found := table.get(()), list) else []
        for number, each in enumerate(rows):
            own = each.get(_key_in(each, naming)) if isinstance(each, dict) else None
            if isinstance(own, str) and own.strip().casefold() == name.strip().casefold():
                return table.set((number, _key_in(each, heading)), text)
        return table.insert((len(rows),), {naming: name, heading: text})


def heading_for(row: DeckRow, words: str) -> str:
    """In the letter case of the table's others."""
    has_capitals = any(heading[:1].isupper() for heading in row.record.headings.values())
    return words.capitalize() if has_capitals else words


def _key_in(mapping: "Plain | None", name: str) -> str:
    """As it is spelt there, if it is there."""
    keys = mapping if isinstance(mapping, dict) else ()
    return next((key for key in keys if field_name(key) == field_name(name)), name)


def _pairing_key(row: DeckRow) -> str:
    keys = ("id", "name", "title", *row.record.headings)
    return next((key for key in keys if row.record.text(key).strip()), keys[-1])
