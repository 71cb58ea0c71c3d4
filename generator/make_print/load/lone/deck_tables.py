"""Tells which of a file's tables hold cards, and names the deck of each."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from make_print.load.data.columns import PARTS, is_known_heading, unlikeliness
from make_print.load.data.shapes import is_keyed, is_one_card, paired_rows, tables_in
from make_print.load.data.values import Cell, Record, SpreadsheetRows, Value, field_name, keyed_rows
from make_print.load.files.folder import folded
from make_print.load.settings.names import check_file_name
from make_print.model.diagnostic import ContentError
from make_print.model.lazy_pattern import lazy_pattern

_PAPERWORK = lazy_pattern(
    r"(?i)(?<![^\W_])(?:settings|config\w*|options|notes?|read ?me|instructions|help|about|credits"
    r"|(?:change ?)?log|to-?do|lookups?|lists|summary|totals|stats|statistics|meta(?:data)?"
    r"|playtests?|legend|glossary)(?![^\W_])"
)
_SETTINGS = frozenset(("key", "setting", "option", "parameter", "property", "variable"))
_NOT_IN_A_FILE_NAME = lazy_pattern(r'[<>:"/\\|?*,\x00-\x1f\x7f]+')
# In bytes, which is what a disk limits.
_LONGEST_NAME = 150
# A shorter list of bare words is a file's tags or authors.
_FEWEST_WORDS = 5
# Beside a card's name, a shorter list of bare words is one of its fields.
_LONGEST_FIELD = 10
# A list is slight beside one that is this many times as long.
_SLIGHT = 4


def likeliest_table(whole: Record, tables: dict[str, Value]) -> str:
    """Nothing, if the whole is better read as a table or as one card."""
    if is_keyed(whole) or is_one_card(whole):
        return ""
    rows = {name: entries_of(table) for name, table in tables.items()}
    lists = [name for name in rows if all(isinstance(row, Record) for row in rows[name])]
    if not any(rows[name] for name in lists):
        # A short list of words is more likely one field of a card.
        details = [key for key, value in whole.items() if isinstance(value, Cell)]
        fewest = _LONGEST_FIELD if any(map(is_known_heading, details)) else len(details) + 1
        lists = [
            name
            for name in rows
            if _is_called_cards(name)
            or isinstance(tables[name], SpreadsheetRows)
            or (len(rows[name]) >= fewest and keyed_rows(whole) is None)
        ]
    if not any(isinstance(rows, SpreadsheetRows) for rows in whole.fields.values()):
        # Unlike worksheets, lists come in any order, and a file's authors have names too.
        named = [name for name in lists if _is_called_cards(name) and rows[name]]
        longest = max((len(rows[name]) for name in lists), default=0)
        lists = named or sorted(lists, key=lambda name: len(rows[name]) * _SLIGHT < longest)
    return min(lists, key=lambda name: unlikeliness(rows[name]), default="")


def _is_called_cards(name: str) -> bool:
    return field_name(name).rpartition(".")[2] == "cards"


def entries_of(table: Value) -> list[Value]:
    if isinstance(table, Record):
        return [*(keyed_rows(table) or paired_rows(table) or [table])]
    return table if isinstance(table, list) else []


def plain_choice(whole: Record) -> str:
    """The keys that lead to the cards, if there is little doubt of them."""
    tables = dict(tables_in(whole))
    name = likeliest_table(whole, tables)
    likely = holding_cards({path: entries_of(table) for path, table in tables.items()})
    return name if [name] in (likely, [*filter(_is_called_cards, tables)]) else ""


def holding_cards(tables: Mapping[str, Sequence[Value]]) -> list[str]:
    headings = {
        name: {*rows[0].headings} if rows and isinstance(rows[0], Record) else set()
        for name, rows in tables.items()
    }
    likely = [
        name
        for name, rows in tables.items()
        if unlikeliness(rows) < 2 and not _is_paperwork(name, headings[name])
    ]
    sure = [name for name in likely if not unlikeliness(tables[name])]
    usual = set[str]().union(*(headings[name] for name in sure))

    def is_like_cards(name: str) -> bool:
        """Beside tables with the usual headings, one without needs something else in its favour."""
        rows, own = tables[name], headings[name]
        if not own:
            return len(rows) >= _FEWEST_WORDS and not any(isinstance(r, list) for r in rows)
        return bool(own & usual) or (len(own) > 1 and not any(map(_is_made_up, own)))

    return [name for name in likely if not sure or name in sure or is_like_cards(name)]


def _is_paperwork(name: str, headings: set[str]) -> bool:
    """A game may well have cards called Notes or Settings, and they have names and more."""
    parts = {part for part, known in PARTS.items() if not headings.isdisjoint(known)}
    if "title" in parts and parts & {"text", "art", "cost", "flavour"}:
        return False
    is_settings = len(headings) <= 3 and "value" in headings and bool(headings & _SETTINGS)
    return is_settings or bool(_PAPERWORK.search(name))


def _is_made_up(field: str) -> bool:
    return bool(re.fullmatch(r"column_\d+", field))


def file_names(names: Iterable[str]) -> list[str]:
    """Each as near as it can be, yet allowed and distinct on any system, and fit for --only."""
    taken: dict[str, str] = {}
    for name in names:
        name = _NOT_IN_A_FILE_NAME.sub("-", unicodedata.normalize("NFC", " ".join(name.split())))
        name = name.encode()[:_LONGEST_NAME].decode(errors="ignore").strip(" .-") or "cards"
        if _is_reserved(name.partition(".")[0].rstrip()):
            name = name.replace(".", "-")
        name += "-cards" * _is_reserved(name)
        own, number = name, 1
        while folded(own) in taken:
            own = f"{name}-{(number := number + 1)}"
        taken[folded(own)] = own
    return [*taken.values()]


def _is_reserved(name: str) -> bool:
    try:
        check_file_name(re.sub(r"[^\w -]", "_", name)[-80:].lstrip(" -") or "_", "a deck")
    except ContentError:
        return True
    return False
