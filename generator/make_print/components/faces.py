"""What a card shows when its template does not know the table: `face`, and finished pictures."""

from collections.abc import Sequence

from make_print.components.rows import Row
from make_print.components.typesetter import Typesetter
from make_print.compose.cascade import Scope
from make_print.compose.sandbox import as_text
from make_print.load.columns import columns_of
from make_print.load.schema import Deck
from make_print.load.values import BLANK, Cell, Record, Value
from make_print.model.diagnostic import Diagnostic
from make_print.model.frame import Frame, Placed, Role, turned
from make_print.model.geometry import Matrix
from make_print.model.length import INCH, Size
from make_print.resources.bitmaps import PICTURE_SUFFIXES

# Longer values are set as lines of text, not as figures in a row.
_LONGEST_STAT = 5
_SHOP_BLEED = INCH / 8
# A picture whose shape is this near the card's is stretched to it.
_NEAR_SHAPE = 0.03
_ACCENTS = ("accent", "accent-2", "accent-3", "accent-4", "accent-5", "accent-6")


class Faces:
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

    def face(self, row: Row) -> Record:
        record = row.record
        parts = {p: self._part(record, p) for p in ("title", "text", "type", "cost", "flavour")}
        named, others = self._part(record, "art"), list(self.columns.others)
        title = Cell(as_text(parts["title"]), record.place)
        art = named if isinstance(named, Cell) and named.strip() else title
        has_art = self._pictures.has_art(art)
        if named != "" and not has_art and not art.lower().endswith(PICTURE_SUFFIXES):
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


def picture_face(name: Cell, size: Size, scope: Scope, typesetter: Typesetter) -> Frame:
    """A picture of a whole card. One with a print shop's bleed is trimmed to the card."""
    picture = typesetter.context.pictures.picture(name, scope, name.place)
    shape = picture.width / picture.height
    if (shape > 1.1 and size.width < size.height) or (shape < 0.9 and size.is_landscape):
        picture, shape = turned(picture, 90), 1 / shape

    def misfit(area: Size) -> float:
        return abs(area.width / area.height / shape - 1)

    area = size.inset(-_SHOP_BLEED)
    if not misfit(area) < 0.004 < misfit(size):
        area = size
    if misfit(area) > _NEAR_SHAPE:
        width = min(size.width, size.height * shape)
        area = Size(width, width / shape)
        if typesetter.context.pictures.has_art(name):
            message = f"`{name}` is not the shape of a {size} card, so it has white edges"
            hint = "crop it, or choose another size"
            typesetter.report.add(Diagnostic("warning", message, name.place, hint, "shape"))
    matrix = Matrix(area.width / picture.width, 0.0, 0.0, area.height / picture.height)
    placed = Placed(picture, (size.width - area.width) / 2, (size.height - area.height) / 2, matrix)
    return Frame(*size, (placed,), role=Role("Figure", str(name)))
