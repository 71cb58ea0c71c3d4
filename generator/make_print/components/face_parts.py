"""What a card shows when its template does not know the table: `face`."""

from collections.abc import Sequence

from make_print.components.rows import Row
from make_print.components.typesetter import Typesetter
from make_print.compose.conversions import as_text
from make_print.load.columns import columns_of
from make_print.load.schema import Deck
from make_print.load.values import BLANK, Cell, Record, Value
from make_print.resources.bitmaps import names_a_picture

# Longer values are set as lines of text, not as figures in a row.
_LONGEST_STAT = 5
_ACCENTS = ("accent", "accent-2", "accent-3", "accent-4", "accent-5", "accent-6")


class FaceParts:
    """Sorts each row of a deck into a title, text, stats and so on."""

    def __init__(self, deck: Deck, rows: Sequence[Row], typesetter: Typesetter) -> None:
        self._pictures = typesetter.context.pictures
        records = [row.record for row in rows]
        chosen = {**({Cell("count"): deck.count} if deck.count else {}), **deck.columns}
        self.columns = columns_of(records, chosen, deck.ignore)
        self._stats = {
            key
            for key in self.columns.others
            if all(len(as_text(record.fields.get(key))) <= _LONGEST_STAT for record in records)
        }
        types = () if deck.colour else (as_text(self._part(record, "type")) for record in records)
        self._accents = {
            name: _ACCENTS[number % len(_ACCENTS)]
            for number, name in enumerate(dict.fromkeys(map(str.casefold, filter(None, types))))
        }

    def _part(self, record: Record, part: str) -> Value:
        value = record.fields.get(self.columns.parts.get(part, ""), BLANK)
        return value.text("name", "title", "id") or value if isinstance(value, Record) else value

    def of(self, row: Row) -> Record:
        record = row.record
        parts = {p: self._part(record, p) for p in ("title", "text", "type", "cost", "flavour")}
        named, others = self._part(record, "art"), list(self.columns.others)
        title = Cell(as_text(parts["title"]), record.place)
        art = named if isinstance(named, Cell) and named.strip() else title
        has_art = self._pictures.has_art(art)
        if named != "" and not has_art and not names_a_picture(art):
            # Not a picture's name after all, so it must be printed.
            others.append(self.columns.parts["art"])
        labelled = {
            key: Record.of(label=record.headings[key], value=record.fields[key])
            for key in others
            if as_text(record.fields.get(key)).strip()
        }
        return Record.of(
            **parts,
            art=art or Cell(row.name, record.place),
            has_art=has_art,
            stats=[entry for key, entry in labelled.items() if key in self._stats],
            fields=[entry for key, entry in labelled.items() if key not in self._stats],
            accent=self._accents.get(as_text(parts["type"]).casefold(), "accent"),
        )
