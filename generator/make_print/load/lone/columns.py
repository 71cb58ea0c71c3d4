"""Guesses more about a lone table's columns than a game does, in terms that a game could give."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from make_print.load.data.columns import PARTS, columns_of
from make_print.load.data.nested import DESCRIPTIONS, FieldPath, cells_in, records_in
from make_print.load.data.small_print import is_for_machines, is_id_heading, is_small_print
from make_print.load.data.values import (
    BLANK,
    Cell,
    PictureCell,
    Record,
    Value,
    as_number,
    field_name,
)
from make_print.load.lone.framing_columns import framing_columns

# Headings that mean a part, besides those that any game knows. The best come first.
_HEADINGS = {
    "title": "titre nom titel nombre título titulo titolo nome naam",
    "text": "desc texte texto testo beschreibung descripción descrizione effet ability oracle_text",
    "type": "type_line kind category catégorie tipo typ faction school phase",
    "cost": "mana_cost manacost coût kosten coste costo",
    "art": "img illustration bild imagen immagine",
    "icon": "icon icone icône icono icona emoji",
}
# The same in Hebrew and in Arabic.
_RIGHT_TO_LEFT = {
    "title": ("שם שם_הקלף כותרת", "الاسم الإسم اسم اسم_البطاقة العنوان عنوان"),
    "text": ("טקסט תיאור תאור אפקט השפעה יכולת", "النص نص الوصف وصف التأثير تأثير القدرة"),
    "type": ("סוג סוג_הקלף קטגוריה", "النوع نوع الفئة فئة"),
    "cost": ("עלות מחיר", "التكلفة تكلفة الكلفة كلفة السعر"),
    "art": ("תמונה איור", "الصورة صورة الرسم"),
    "icon": ("סמל אייקון", "الأيقونة أيقونة"),
    "flavour": ("ציטוט אווירה", "اقتباس الاقتباس"),
    "count": ("כמות עותקים", "العدد عدد الكمية كمية النسخ عدد_النسخ"),
}
# In characters: addresses that fit a card's foot, a figure, and a value that wants its label.
_LONGEST_FOOTER, _LONGEST_FIGURE, _LONGEST_LABELLED = 70, 5, 60
# Fewer values than this may be in a description by chance.
_FEWEST_RESTATED = 10
# A database's export has more columns than a card could hold, and several are ids and addresses.
_MOST_COLUMNS, _MOST_SMALL_PRINT = 40, 5
# A mapping of more single words than this is a checklist, such as where a card may be played.
_LONGEST_MAPPING = 12


def guessed_parts(
    rows: Sequence[Record], chosen: Mapping[Cell, Cell], ignored: Sequence[Cell]
) -> dict[Cell, Cell]:
    """`chosen`, and the parts that other headings give."""
    headings, found = rows[0].headings, dict(chosen)
    asked = {field_name(part).replace("name", "title") for part in chosen}
    taken = set(map(field_name, (*chosen.values(), *ignored)))
    for part, more in _RIGHT_TO_LEFT.items():
        others = " ".join((_HEADINGS.get(part, ""), *more))
        if part in asked or any(key in headings and key not in taken for key in PARTS[part]):
            continue
        for key in others.split():
            if key in headings and key not in taken and _suits(part, _column(rows, key)):
                found[Cell(part)] = headings[key]
                break
    found |= {p: h for p, h in framing_columns(rows, taken).items() if p not in asked}
    named = {*found, *asked, *(p for p in PARTS if {*PARTS[p]} & ({*headings} - taken))}
    if "question" in {*headings} - taken and named.isdisjoint(("title", "text", "back")):
        # Otherwise an answer, being short and distinct, would head the card.
        found |= {Cell("title"): BLANK, Cell("text"): headings["question"]}
    columns = columns_of(rows, found, ignored)
    text = columns.parts.get("text", "")
    is_guessed = text not in PARTS["text"] and "text" not in {*found, *asked}
    if text and is_guessed and "title" in columns.parts:
        wordy = [key for key in columns.others if _longest(_column(rows, key)) > _LONGEST_FIGURE]
        if len(wordy) > 2 and _longest(_column(rows, text)) <= _LONGEST_LABELLED:
            # It is one fact among many, and would mean little without its label.
            found[Cell("text")] = BLANK
    if text and "text" not in asked and any(next(records_in(v), None) for v in _column(rows, text)):
        # Entries that have names of their own read best as labelled lines.
        found[Cell("text")] = BLANK
    return found


def _suits(part: str, values: Sequence[Value]) -> bool:
    """A type is a word or two: not a number that needs its label, and not a list."""
    if any(isinstance(value, PictureCell) for value in values):
        return False
    names = [value.text("name") if isinstance(value, Record) else value for value in values]
    is_named = all(isinstance(name, Cell) and as_number(name) is None for name in names)
    return bool(values) and (part != "type" or (is_named and _longest(names) <= _LONGEST_LABELLED))


def _column(rows: Sequence[Record], key: str) -> list[Value]:
    return [value for row in rows if len(value := row.fields.get(key, BLANK))]


def _longest(values: Sequence[Value]) -> int:
    return max((sum(map(len, cells_in(value))) for value in values), default=0)


def clutter(rows: Sequence[Record], kept: Sequence[str]) -> Iterator[Cell]:
    """The columns, and paths into them, that would only crowd out a card's rules."""
    headings, left_out = rows[0].headings, set[FieldPath]()
    titles = [_letters(row.text("name", "title")) for row in rows]
    for key in headings:
        if key not in kept and is_small_print(key, values := _column(rows, key)) and values:
            alike = sum(_letters(row.text(key)) == t for row, t in zip(rows, titles, strict=True))
            is_slug = is_id_heading(key) and alike * 2 > len(rows)
            is_nested = any(isinstance(value, Record) for value in values)
            if (
                is_slug
                or is_nested
                or is_for_machines(values)
                or _longest(values) > _LONGEST_FOOTER
            ):
                left_out.add((key,))
                yield headings[key]
    for key in _bookkeeping(rows):
        if key not in kept and (key,) not in left_out:
            left_out.add((key,))
            yield headings[key]
    for path, records in sorted(_nested(rows).items()):
        for key in _beside_the_point(records):
            is_within = any(path[:n] in left_out for n in range(1, len(path) + 1))
            if not is_within and not any("." in step for step in (*path, key)):
                left_out.add((*path, key))
                yield Cell(".".join((*path, key)))


def _bookkeeping(rows: Sequence[Record]) -> Iterator[str]:
    """In a database's export, the ids, flags and checklists. Elsewhere, a flag may be a rule."""
    if len(rows[0].headings) <= _MOST_COLUMNS:
        return
    columns = {key: values for key in rows[0].headings if (values := _column(rows, key))}
    small = [key for key, values in columns.items() if is_small_print(key, values)]
    if len(small) > _MOST_SMALL_PRINT:
        for key, values in columns.items():
            is_flag = all(value in ("true", "false") for value in values)
            if key in small or key.endswith("_ids") or is_flag or all(map(_is_checklist, values)):
                yield key


def _is_checklist(value: Value) -> bool:
    is_long = isinstance(value, Record) and len(value) > _LONGEST_MAPPING
    return is_long and all(word.isidentifier() for word in cells_in(value))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _nested(rows: Sequence[Record]) -> dict[FieldPath, list[Record]]:
    found = defaultdict(list)
    for path, record in (each for row in rows for each in records_in(row)):
        if path:
            found[path].append(record)
    return found


def _beside_the_point(records: Sequence[Record]) -> Iterator[str]:
    """A named record needs no id or address, nor data that its description puts into words."""
    if not all(record.text("name", "title").strip() for record in records):
        return
    for key in dict.fromkeys(key for record in records for key in record.fields):
        if key not in ("name", "title", *DESCRIPTIONS) and (
            is_small_print(key, _column(records, key)) or _is_restated(key, records)
        ):
            yield key


def _is_restated(key: str, records: Sequence[Record]) -> bool:
    found: list[bool] = []
    for record in records:
        if key in record.fields:
            words = _letters(" ".join(_leaves([record.fields.get(k, BLANK) for k in DESCRIPTIONS])))
            found += (_letters(leaf) in words for leaf in _leaves(record.fields[key]) if words)
    return sum(found) * 2 > len(found) > _FEWEST_RESTATED


def _leaves(value: Value) -> Iterator[Cell]:
    return (cell for cell in cells_in(value) if _letters(cell) and not is_for_machines([cell]))
