"""Reads a lone table as the tool that it was made for would: its count, its backs, its pictures."""

import re
from collections.abc import Sequence

from make_print.load.data.columns import PARTS
from make_print.load.data.values import Cell, Record, as_number, field_name
from make_print.load.files.folder import Folder
from make_print.load.lone.pairs import with_pairs
from make_print.load.lone.steering import Steering
from make_print.model.diagnostic import Diagnostic, Report
from make_print.resources.pictures.bitmaps import names_a_picture

# InDesign puts `@` before a column of pictures, and Excel `'` before that. Others mark the count.
_MARK = re.compile(r"'?[@#]_?")
_HEADINGS = {
    "count": re.compile(r"duplication|card_count|(?:num|number|no\.?|#)_(?:of_)?copies"),
    "back": re.compile(r"(?:card_?)?back(?:_?(?:side|image|picture|art|text|template))?"),
}
_FRONT = re.compile(r"(?:card_?)?(?:front|face)(?:_?(?:side|image|picture|text))?")
# CardMaker's orders to its own layout.
_ORDER = re.compile(r"override:.+|allowed_layout")


def with_habits(
    rows: Sequence[Record], steering: Steering, folder: Folder, report: Report
) -> Steering:
    """With the options that say what the table's habits mean. Those that were given win."""
    if steering.is_plain:
        return steering
    headings = rows[0].headings
    given = {field_name(part) for part in steering.columns}
    given |= {"title"} if "name" in given else set()
    taken = {field_name(name) for name in (*steering.columns.values(), *steering.ignore)}
    # The heading of each column that is still free, less its mark.
    free = {key: key[m.end() :] if (m := _MARK.match(key)) else key for key in headings}
    free = {key: bare for key, bare in free.items() if key not in taken}
    parts = {}
    for part in (part for part in PARTS if part not in given):
        if key := _column_for(part, free, rows):
            parts[part] = str(headings[key])
            del free[key]
    steering = steering._replace(columns={**steering.columns, **parts})
    front = next((key for key, bare in free.items() if _FRONT.fullmatch(bare)), "")
    if front and "back" in {*given, *parts}:
        steering = _with_front(front, rows, steering, given, report)
        del free[front]
    steering = _without_orders([*free], rows, steering, report)
    return with_pairs(rows, steering, folder, report)


def _cells(rows: Sequence[Record], key: str) -> list[Cell]:
    return [cell for row in rows if len(cell := row.text(key))]


def _are_pictures(rows: Sequence[Record], key: str) -> bool:
    return bool(cells := _cells(rows, key)) and all(map(names_a_picture, cells))


def _column_for(part: str, free: dict[str, str], rows: Sequence[Record]) -> str:
    """One that the usual headings would miss."""
    marked = [key for key, bare in free.items() if key != bare and bare in PARTS[part]]
    has_usual = any(key in free for key in PARTS[part])
    if marked and (part == "count" or not has_usual):
        return marked[0]
    if has_usual or len(rows[0].headings) < 2:
        return ""
    if part == "art":
        sides = (_FRONT, _HEADINGS["back"])
        keys = (
            key for key in free if "@" in key and not any(s.fullmatch(free[key]) for s in sides)
        )
        return next((key for key in keys if _are_pictures(rows, key)), "")
    pattern = _HEADINGS.get(part)
    keys = (k for k in free if pattern and (pattern.fullmatch(free[k]) or pattern.fullmatch(k)))
    return next((key for key in keys if part != "back" or not _is_figure(rows, key)), "")


def _is_figure(rows: Sequence[Record], key: str) -> bool:
    """Numbers on a card with a name are such as a tank's armour, and not a sum's answers."""
    cells, is_named = _cells(rows, key), any(name in rows[0].headings for name in PARTS["title"])
    return is_named and bool(cells) and all(as_number(cell) is not None for cell in cells)


def _with_front(
    key: str, rows: Sequence[Record], steering: Steering, given: set[str], report: Report
) -> Steering:
    """Opposite a back, a `front` column holds finished pictures or a flash card's words."""
    headings = rows[0].headings
    if not _are_pictures(rows, key):
        has_text = "text" in given or any(name in headings for name in PARTS["text"])
        chosen = {} if has_text else {"text": str(headings[key])}
        return steering._replace(columns={**chosen, **steering.columns})
    unprinted = {key, "id", *PARTS["title"], *PARTS["count"], *map(field_name, steering.ignore)}
    unprinted |= {
        field_name(n) for part, n in steering.columns.items() if part in ("back", "count")
    }
    is_whole = len(_cells(rows, key)) == len(rows) and '"' not in key
    if steering.template or not is_whole or headings.keys() - unprinted:
        return steering
    message = f"each picture in `{headings[key]}` is a finished card, and nothing is printed on it"
    hint = "to use them as art, add --template card"
    report.add(Diagnostic("note", message, headings[key].place, hint))
    return steering._replace(template=f'{{{{ card["{key}"] }}}}')


def _without_orders(
    keys: Sequence[str], rows: Sequence[Record], steering: Steering, report: Report
) -> Steering:
    """Stock faces have one picture and their own layout. A designer's template may use the rest."""
    headings = rows[0].headings
    idle = [
        headings[key]
        for key in keys
        if _ORDER.fullmatch(key) or (_MARK.match(key) and _are_pictures(rows, key))
    ]
    if not idle or not (steering.template or "card").startswith("card"):
        return steering
    names = ", ".join(f"`{heading}`" for heading in idle)
    message = f"a stock face has no place for another tool's {names}, so that is left out"
    report.warn(message, idle[0].place, "use it in a --template of your own, or --ignore it")
    return steering._replace(ignore=[*steering.ignore, *map(str, idle)])
