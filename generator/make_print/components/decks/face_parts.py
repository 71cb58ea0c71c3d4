"""What a card shows when its template does not know the table: `face`."""

from collections.abc import Sequence
from functools import cached_property

from make_print.components.decks.field_lines import caption, lines_of
from make_print.components.decks.own_backs import OwnBacks
from make_print.components.rows import Row
from make_print.components.typesetter import Typesetter
from make_print.compose.templating.conversions import as_text
from make_print.load.data.columns import columns_of
from make_print.load.data.nested import cells_in, field_path, without
from make_print.load.data.small_print import is_small_print
from make_print.load.data.values import BLANK, Cell, Record, Value, field_name
from make_print.load.settings.schema import Deck
from make_print.load.translation.twins import as_cell_at, shown
from make_print.model.writing.scripts import breadth_in_letters
from make_print.resources.pictures.bitmaps import names_a_picture

# Longer values are set as lines of text, not as figures in a row.
_LONGEST_STAT = 5
# In characters: about a line of a card, and the most text that looks well when it is centred.
_LINE, _LONGEST_CENTRED = 40, 130
_DASHES = ["-", "--", "–", "—"]
_ACCENTS = ("accent", "accent-2", "accent-3", "accent-4", "accent-5", "accent-6")


class FaceParts:
    """Sorts each row of a deck into a title, text, stats and so on."""

    def __init__(self, deck: Deck, rows: Sequence[Row], typesetter: Typesetter) -> None:
        self._pictures, self._rows = typesetter.context.pictures, rows
        records = [row.record for row in rows]
        chosen = {**({Cell("count"): deck.count} if deck.count else {}), **deck.columns}
        self.columns = columns_of(records, chosen, deck.ignore)
        self.backs = OwnBacks(self.columns.parts, rows, typesetter)
        self._left_out = {field_path(name) for name in deck.ignore if "." in name}
        self._order = {key: number for number, key in enumerate(self.columns.others)}
        # A quiz's fields are answers, and none of them may stand out from the rest.
        self._is_quiz = self.columns.parts.get("text") == "question"
        self._stats = {
            key
            for key in self.columns.others
            if all(len(self._shown(record, key)) <= _LONGEST_STAT for record in records)
        }
        self._has_colour = bool(deck.colour)
        self._type_colours = {field_name(n): c for n, c in deck.type_colours.items() if c}
        types = () if deck.colour else map(self.type_of, rows)
        self._accents = {
            name: _ACCENTS[number % len(_ACCENTS)]
            for number, name in enumerate(dict.fromkeys(map(str.casefold, filter(None, types))))
        }

    def _field(self, record: Record, key: str) -> Value:
        value = record.fields.get(key, BLANK)
        return without(value, self._left_out, (key,)) if self._left_out else value

    def _shown(self, record: Record, key: str) -> str:
        return shown(as_text(self._field(record, key)))

    def _part(self, record: Record, part: str) -> Value:
        value = self._field(record, self.columns.parts.get(part, ""))
        return value.text("name", "title", "id") or value if isinstance(value, Record) else value

    def type_of(self, row: Row) -> str:
        return as_text(self._part(row.record, "type"))

    def accent_of(self, kind: str) -> str:
        """The colour that the deck gives a type, or else a role of the theme."""
        chosen = self._type_colours.get(field_name(kind))
        return chosen or self._accents.get(kind.casefold(), "accent")

    def has_chosen_colour(self, row: Row) -> bool:
        return self._has_colour or field_name(self.type_of(row)) in self._type_colours

    def of(self, row: Row) -> Record:
        record = row.record
        parts = {p: self._part(record, p) for p in ("title", "text", "type", "cost", "flavour")}
        named, others = self._part(record, "art"), list(self.columns.others)
        title = as_cell_at(as_text(parts["title"]), record.place)
        icon = record.text(self.columns.parts.get("icon", "icon"))
        unnamed = icon if not title and "icon" in self.columns.parts else title
        art = named if isinstance(named, Cell) and named.strip() else unnamed
        hints = (icon, title, as_text(parts["type"]))
        has_art = self._pictures.has_art(art)
        if not has_art and not names_a_picture(art) and (paired := self.backs.front_art(row)):
            art, has_art = paired, True
        if named != "" and not has_art and not names_a_picture(art):
            # Not a picture's name after all, so it must be printed.
            others.append(self.columns.parts["art"])
        others += filter(None, [self.columns.parts.get("footer")])
        labelled = {
            key: self._entry(record, key)
            for key in others
            if as_text(self._field(record, key)).strip()
        }
        return Record.of(
            **parts,
            art=art or Cell(row.name, record.place),
            has_art=has_art,
            focus=self._part(record, "focus"),
            zoom=self._part(record, "zoom"),
            back=self._part(record, "back"),
            hints="|".join([hint.replace("|", " ") for hint in hints]),
            stats=[entry for key, entry in labelled.items() if key in self._stats],
            fields=[entry for key, entry in labelled.items() if key not in self._stats],
            deck=self._deck,
            accent=self.accent_of(as_text(parts["type"])),
        )

    def every(self, row: Row) -> list[Record]:
        """Each column that the row fills, with its `key` and the `part` that it is, if any."""
        parts = {key: part for part, key in self.columns.parts.items()}
        keys = (key for key in row.record.headings if key in parts or key in self._order)
        record, filled = row.record, ((key, self._field(row.record, key)) for key in keys)
        return [
            Record.of(
                key=key,
                caption=caption(record.headings[key]),
                value=value,
                part=parts.get(key, ""),
                is_minor=key in self._small_print,
            )
            for key, value in filled
            if any(cell.strip() not in ("", "null") for cell in cells_in(value))
        ]

    def _entry(self, record: Record, key: str) -> Record:
        heading, value = record.headings[key], self._field(record, key)
        lines = [] if isinstance(value, Cell) else lines_of(value)
        return Record.of(
            label=heading,
            value=value,
            caption=caption(heading),
            lines=lines,
            order=self._order.get(key, len(self._order)),
            is_minor=key in self._small_print,
            is_figure=key in self._figures,
        )

    @cached_property
    def _small_print(self) -> set[str]:
        return {self.columns.parts.get("footer", "")} | {
            key
            for key in self.columns.others
            if is_small_print(key, [row.record.fields.get(key, BLANK) for row in self._rows])
        }

    @cached_property
    def _figures(self) -> set[str]:
        """The stats that are worth setting large, which `true` and `false` are not."""
        if self._is_quiz:
            return set()
        return {
            key
            for key in self._stats - self._small_print
            if not any(row.record.text(key).lower() in ("true", "false") for row in self._rows)
        }

    def bulk(self, row: Row) -> int:
        """Roughly how many characters' room its words take."""
        keys = (*map(self.columns.parts.get, ("text", "flavour")), *self.columns.others)
        fields = (self._shown(row.record, key) for key in keys if key)
        return sum([len(text) + (text.count("\n") + 1) * _LINE // 2 for text in fields if text])

    @cached_property
    def _deck(self) -> Record:
        """What all of the deck's cards must agree on, so that they share one layout."""
        records = [row.record for row in self._rows]

        def texts(*keys: str | None) -> list[str]:
            return ["".join([self._shown(r, key) for key in keys if key]) for r in records]

        parts, others = self.columns.parts, {*self.columns.others} - self._small_print
        filled = {key for key in others if any(texts(key))}
        stats, fields = filled & self._figures, filled - self._figures
        lengths = sorted(map(breadth_in_letters, texts(parts.get("text"), *fields)))
        prose = texts(parts.get("text"), parts.get("flavour"))
        words = [
            text or len(more) > _LINE for text, more in zip(prose, texts(*fields), strict=True)
        ]
        values = (self._field(record, key) for key in fields for record in records)
        nested = (value for value in values if not isinstance(value, Cell))
        names = texts(parts.get("art"), parts.get("icon"), parts.get("title"))
        labels = [shown(caption(records[0].headings[key])) for key in stats]
        return Record.of(
            stats=max(map(len, ([k for k in stats if r.fields.get(k, "") != ""] for r in records))),
            widest_stat=max((len(word) for each in labels for word in each.split()), default=0),
            has_words=sum(map(bool, words)) * 2 >= len(words),
            is_wordy=lengths[len(lengths) * 9 // 10] > _LONGEST_CENTRED
            or len(fields) > 2
            or any(len(lines_of(value)) > 1 for value in nested),
            # Among sentences a dash says "none". Among signs or figures it is one of them.
            blanks=_DASHES if any(len(text.split()) > 2 for text in prose) else [],
            has_art=sum(map(bool, texts(parts.get("art")))) * 2 > len(records),
            is_quiz=self._is_quiz,
            is_named=sum(map(bool, names)) * 2 >= len(names),
        )
