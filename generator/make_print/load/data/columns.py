"""Works out which of a table's columns is a card's title, which its text, and so on."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from make_print.load.data.nested import field_path, records_in
from make_print.load.data.values import (
    Cell,
    FormattedCell,
    LanguageHeading,
    PictureCell,
    Record,
    as_number,
    field_name,
    unformatted,
)
from make_print.load.settings.reader import whole_number
from make_print.model.diagnostic import at, unknown
from make_print.model.lazy_pattern import lazy_pattern
from make_print.resources.pictures.bitmaps import names_a_picture

# Each part of a card, and the headings that mean it, best first.
PARTS = {
    "title": ("name", "title", "card_name"),
    "text": ("text", "description", "rules", "effect", "rules_text", "card_text"),
    "art": ("art", "image", "picture", "artwork"),
    "type": ("type", "card_type"),
    "cost": ("cost",),
    "flavour": ("flavour", "flavor", "flavour_text", "flavor_text"),
    "count": ("count", "qty", "quantity", "copies"),
    # These are given only by name.
    "back": (),
    "footer": (),
    "icon": (),
    "focus": (),
    "zoom": (),
}
_KNOWN = frozenset(heading for headings in PARTS.values() for heading in headings) | {"id"}
_LONGEST_TITLE = 40
# What people and programs put in a cell that has nothing to say. `?` and `TBD` say "undecided".
_NOTHING = lazy_pattern(
    r"[-‐-―−ー\s]*|[_.·/~]|\(?(?:n[./ ]?\s?a\.?|none|null|nil|nan|blank|empty)\)?|<na>|\\n"
)
_COUNT = lazy_pattern(r"[x×*]?\s*(\d+)(?:\.0*|,00?)?\s*(?:[x×*]|cop(?:y|ies)|cards?|pcs?\.?)?")


class Columns(NamedTuple):
    # The field that gives each part that the table has.
    parts: dict[str, str]
    # The fields that give no part and are not ignored.
    others: tuple[str, ...]


def is_known_heading(heading: str) -> bool:
    return len(heading) < 30 and field_name(heading) in _KNOWN


def squashed(heading: str) -> str:
    """`Hit Points`, `hit_points` and `hitPoints` are one."""
    return "".join(filter(str.isalnum, heading.casefold()))


def copies_in(cell: object) -> int:
    """A card's count: `2`, `2.0`, `2x` or `x2`. A blank, a dash or `n/a` is 1."""
    if not isinstance(cell, Cell):
        return 1
    cell = unformatted(cell)
    if isinstance(cell, FormattedCell) and as_number(cell) is None and cell.stored in range(1000):
        # A format may show 0 as a dash or as nothing. A larger number may be a date.
        return int(cell.stored)
    text = unicodedata.normalize("NFKC", cell).strip().lower()
    if count := _COUNT.fullmatch(text):
        return whole_number(cell.reworded(count[1]))
    return 1 if _NOTHING.fullmatch(text) else whole_number(cell)


def unlikeliness(rows: Sequence[object]) -> int:
    """0 for a table with a usual heading, 1 for another, and 2 for one with no rows."""
    if not rows:
        # One that could not be read may well be the cards, so it must not give way to another.
        remarks = getattr(rows, "remarks", ())
        return 0 if any(remark.diagnostic.severity == "error" for remark in remarks) else 2
    return not (isinstance(rows[0], Record) and any(map(is_known_heading, rows[0].headings)))


def part_named(name: str) -> str:
    return field_name(name).replace("flavor", "flavour").replace("name", "title")


def columns_of(
    rows: Sequence[Record], chosen: Mapping[Cell, Cell], ignored: Sequence[Cell]
) -> Columns:
    headings = rows[0].headings
    for name in (*filter(str.strip, chosen.values()), *ignored):
        if field_name(name) not in headings and not (name in ignored and _is_nested(name, rows)):
            with at(name.place):
                raise unknown("column", name, headings.values())
    parts: dict[str, str] = {}
    for part, name in chosen.items():
        key = part_named(part)
        if key not in PARTS:
            with at(part.place):
                raise unknown("part of a card", part, PARTS)
        parts[key] = field_name(name)
    taken = {*parts.values(), *map(field_name, ignored)}
    free = [
        key
        for key in headings
        if key not in taken and not isinstance(headings[key], LanguageHeading)
    ]
    pictured = {k for row in rows for k, v in row.fields.items() if type(v) is PictureCell}
    if pictured and "art" not in parts and (art := _pictured_art(rows, free, pictured)):
        parts["art"] = art
        free.remove(art)
    for role, known in PARTS.items():
        if role not in parts and (present := [key for key in known if key in free]):
            parts[role] = present[0]
            free.remove(present[0])
    _guess(rows, parts, free)
    # A part that is given a blank is one that the table lacks.
    return Columns({part: key for part, key in parts.items() if key}, tuple(free))


def _pictured_art(rows: Sequence[Record], free: list[str], pictured: set[str]) -> str:
    """A workbook's pictures are the art under any heading, unless an art column names files."""
    for key in (key for key in PARTS["art"] if key in free):
        if key in pictured or any(names_a_picture(row.text(key)) for row in rows):
            return key
    return next((key for key in free if key in pictured - _KNOWN - {"back"}), "")


def _is_nested(name: str, rows: Sequence[Record]) -> bool:
    """Whether it is like `actions.damage`, and some row has that."""
    *outer, key = field_path(name)
    found = (each for row in rows for each in records_in(row)) if outer else ()
    return any([*path] == outer and key in record.fields for path, record in found)


def _guess(rows: Sequence[Record], parts: dict[str, str], free: list[str]) -> None:
    """Gives the missing parts to the free columns that look like them."""
    texts = {key: [cell for row in rows if (cell := row.text(key).strip())] for key in free}
    words = {
        key: cells
        for key, cells in texts.items()
        if cells
        and key != "id"
        and not any(type(row.fields.get(key)) is PictureCell for row in rows)
        and any(as_number(cell) is None for cell in cells)
    }

    def give(part: str, key: str | None) -> None:
        if key and part not in parts:
            parts[part] = key
            free.remove(key)
            del words[key]

    def mean_length(key: str) -> float:
        return sum(map(len, words[key])) / len(words[key])

    def is_prose(key: str) -> bool:
        """It is long, or is in phrases and plainly longer than any other column."""
        rival = max((mean_length(other) for other in words if other != key), default=0.0)
        in_phrases = sum(len(cell.split()) for cell in words[key]) >= 3 * len(words[key])
        return mean_length(key) > _LONGEST_TITLE or (in_phrases and mean_length(key) > 2 * rival)

    pictures = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".svg")
    give(
        "art", next((k for k in words if all(c.lower().endswith(pictures) for c in words[k])), None)
    )
    longest = max(words, key=mean_length, default=None)
    if longest and ("title" not in parts or is_prose(longest)):
        give("text", longest)
    names = (
        key
        for key, cells in words.items()
        if mean_length(key) <= _LONGEST_TITLE
        and max(map(len, cells)) <= 2 * _LONGEST_TITLE
        and len(set(cells)) > len(rows) * 0.8
    )
    give("title", next(names, None))
