"""Finds the tables in nested data, and gives each its rows, whichever shape it is written in."""

from collections import Counter
from collections.abc import Iterator

from make_print.load.data.columns import PARTS, is_known_heading
from make_print.load.data.values import Cell, Record, SpreadsheetRows, Value, merged, share_headings
from make_print.load.tables.grid import GridRow, Reading, check_extent, table_of

_DEEPEST_TABLE = 6
# A file's own details, such as its name and version, are fewer than a lone card's fields.
_MOST_DETAILS = 12
# Fewer are one card's fields.
_FEWEST_PAIRS = 3


def tables_in(data: Record, path: str = "", depth: int = 0) -> Iterator[tuple[str, Value]]:
    """Each list and each mapping of records, by the keys that lead to it: `data.cards`."""
    for key, value in data.items():
        if isinstance(value, list) or (isinstance(value, Record) and is_keyed(value)):
            yield path + key, value
        elif isinstance(value, Record) and depth < _DEEPEST_TABLE:
            yield from tables_in(value, f"{path}{key}.", depth + 1)


def is_keyed(mapping: Record) -> bool:
    """Whether it is a table of like records, rather than a wrapper round other tables."""
    rows = [row for row in mapping.fields.values() if isinstance(row, Record)]
    if not rows or len(rows) < len(mapping) or any(_holds_cards(row) for row in rows):
        return False
    if len(rows) == 1:
        return any(is_known_heading(key) and isinstance(v, Cell) for key, v in rows[0].items())
    own = Counter(key for row in rows for key in row.fields)
    return max(own.values(), default=0) * 2 > len(rows)


def _holds_cards(row: Record) -> bool:
    cards = row.fields.get("cards")
    parts = cards.fields.values() if isinstance(cards, Record) else cards or ()
    return any(isinstance(card, Record) for card in parts)


def cards_of_sets(sets: Value) -> list[Value]:
    """From a list of sets that each have `cards`, all the cards, with their set's name as `set`."""
    rows: list[Record] = []
    for each in sets if isinstance(sets, list) else ():
        if not isinstance(each, Record) or not isinstance(cards := each.fields.get("cards"), list):
            return []
        name = each.text("name", "title", "set")
        for card in cards:
            if not isinstance(card, Record):
                return []
            is_added = name.strip() and "set" not in card
            rows.append(merged(card, Record.of(card.place, **({"set": name} if is_added else {}))))
    share_headings(rows)
    return [*rows]


def is_one_card(data: Record) -> bool:
    """Then its lists, such as a monster's actions, are parts of it."""
    details = sum(isinstance(value, Cell) for value in data.fields.values())
    longest = max((len(v) for v in data.fields.values() if isinstance(v, list)), default=0)
    is_named = bool(data.text("name", "title")) and not _holds_cards(data)
    return is_named and details > max(longest, _MOST_DETAILS)


def paired_rows(mapping: Record) -> list[Record] | None:
    """The rows of a mapping from each card's name to its text; None if it is not one."""
    is_flat = all(isinstance(value, Cell) for value in mapping.fields.values())
    if len(mapping) < _FEWEST_PAIRS or not is_flat or any(map(is_known_heading, mapping)):
        return None
    rows = [Record.of(key.place, name=key, text=text) for key, text in mapping.items()]
    share_headings(rows)
    return rows


def unframed(data: Record) -> Value:
    """A data frame, which is saved column by column or as `columns` and `data`, as rows."""
    names, rows = data.fields.get("columns"), data.fields.get("data")
    if isinstance(names, list) and isinstance(rows, list) and is_grid([names, *rows]):
        return [names, *rows]
    columns = [_column(value) for value in data.fields.values()]
    is_even = len({len(column) for column in columns}) == 1 and bool(columns[0])
    if not is_even or not ({*PARTS["title"]} & {*data.fields} or _is_numbered(data)):
        return data
    return [
        Record(dict(zip(data.fields, cells, strict=True)), data.headings, cells[0].place)
        for cells in zip(*columns, strict=True)
    ]


def _column(value: Value) -> list[Cell]:
    if isinstance(value, Cell) or (isinstance(value, Record) and not all(map(str.isdigit, value))):
        return []
    items = [*value.fields.values()] if isinstance(value, Record) else value
    cells = [item for item in items if isinstance(item, Cell)]
    return cells if len(cells) == len(items) else []


def _is_numbered(data: Record) -> bool:
    return all(isinstance(value, Record) and "0" in value for value in data.fields.values())


def is_grid(value: Value) -> bool:
    """Whether its rows are lists of cells."""
    return (
        isinstance(value, list)
        and any(value)
        and all(isinstance(row, list) and all(isinstance(c, Cell) for c in row) for row in value)
    )


def grid_table(rows: Value, reading: Reading) -> SpreadsheetRows:
    """Lists of cells, read as a spreadsheet's rows are."""
    lines = []
    for number, row in enumerate(rows, 1):
        cells = {n: c.reworded(c.strip()) for n, c in enumerate(row) if isinstance(c, Cell)}
        lines.append(GridRow(number, {n: cell for n, cell in cells.items() if len(cell)}))
        if cells and (place := cells[max(cells)].place):
            check_extent(0, max(cells), place)
    return table_of(lines, reading)
