"""Chooses the tables of cards in a lone data file."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from make_print.load.data.reader import WORKBOOK_SUFFIXES, YAML_SUFFIXES, read_data
from make_print.load.data.shapes import (
    cards_of_sets,
    grid_table,
    is_grid,
    tables_in,
)
from make_print.load.data.values import (
    Cell,
    Record,
    SpreadsheetRows,
    TableRows,
    Value,
    field_name,
    share_headings,
)
from make_print.load.files.folder import Folder
from make_print.load.lone.deck_tables import entries_of, file_names, holding_cards, likeliest_table
from make_print.load.lone.steering import Steering
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import (
    ContentError,
    Diagnostic,
    Place,
    Report,
    UsageError,
    counted,
    suggest,
)

_MOST_NAMED, _MOST_DECKS = 8, 200


def lone_tables(
    path: Path, folder: Folder, steering: Steering, reading: Reading, report: Report
) -> dict[str, list[Value]]:
    """The rows of each deck, by its name. A file that gives one deck leaves the name empty."""
    data = read_data(path, folder, reading._replace(keeps_repeats=True), report)
    whole = data.worksheets if isinstance(data, SpreadsheetRows) else data
    parts = dict(tables_in(whole)) if isinstance(whole, Record) else {}
    tables = {name: grid_table(t, reading) if is_grid(t) else t for name, t in parts.items()}
    name = ""
    if (sheet := steering.sheet) and (name := _named(sheet, [*tables])):
        data = tables[name]
    elif sheet.casefold() == "all":
        if names := _all_decks(whole, tables, path, report):
            return _decks(names, tables, path, report)
    elif sheet:
        wanted = [part.strip() for part in sheet.split(",") if part.strip()] or [sheet]
        for part in wanted:
            if not _named(part, [*tables]):
                raise UsageError(f"--sheet: there is no worksheet `{part}`", suggest(part, tables))
        names = [*dict.fromkeys(_named(part, [*tables]) for part in wanted)]
        return _decks(names, tables, path, report)
    elif isinstance(whole, Record) and (name := likeliest_table(whole, tables)):
        data = tables[name]
        rest = [other for other in tables if other != name]
        rest += (key for key in whole if key not in tables and not name.startswith(f"{key}."))
        if rest:
            place = Place(str(path), worksheet=getattr(data, "worksheet", ""))
            message = f"read `{name}`, and not {_listed(rest)}"
            hint = "choose another with --sheet NAME, or make a deck of each with --sheet all"
            report.add(Diagnostic("note", message, place, hint if len(tables) > 1 else ""))
    if not (sheet and name) and not steering.is_plain and (cards := cards_of_sets(data)):
        _note_sets(data, path, report)
        data, name = cards, f"{name}.cards".removeprefix(".")
    return {"": _rows(grid_table(data, reading) if is_grid(data) else data, name, path, report)}


def _note_sets(sets: Value, path: Path, report: Report) -> None:
    details: dict[str, None] = {}
    for each in sets:
        if isinstance(each, Record):
            name = each.text("name", "title", "set")
            details |= {
                k: None for k, v in each.items() if v is not name and field_name(k) != "cards"
            }
    message = f"read the `cards` of {counted(len(sets), 'set')} as one deck"
    message += f", and not a set's {_listed([*details])}" if details else ""
    hint = "for one card for each set, use --dialect plain"
    report.add(Diagnostic("note", message, Place(str(path)), hint))


def steering_of_deck(
    steering: Steering, rows: Sequence[Value], decks: Iterable[Sequence[Value]]
) -> Steering:
    """Less the columns that only other decks have. One that none has is left to be refused."""

    def fields(table: Sequence[Value]) -> set[str]:
        return {key for row in table[:1] if isinstance(row, Record) for key in row.headings}

    foreign = set[str]().union(*map(fields, decks)) - fields(rows)
    return steering._replace(
        columns={p: c for p, c in steering.columns.items() if field_name(c) not in foreign},
        ignore=[name for name in steering.ignore if field_name(name) not in foreign],
    )


def _all_decks(whole: Value, tables: dict[str, Value], path: Path, report: Report) -> list[str]:
    """None, if the file as a whole is the only deck."""
    if not isinstance(whole, Record) or not (likeliest := likeliest_table(whole, tables)):
        return []
    names = holding_cards({name: entries_of(table) for name, table in tables.items()}) or [
        likeliest
    ]
    if rest := [name for name in tables if name not in names]:
        message = f"passed over {_listed(rest)}, where there seem to be no cards"
        hint = "to make a deck of any that you choose, name them: --sheet A,B"
        report.add(Diagnostic("note", message, Place(str(path)), hint))
    return names


def _decks(
    names: Sequence[str], tables: dict[str, Value], path: Path, report: Report
) -> dict[str, list[Value]]:
    if len(names) > _MOST_DECKS:
        message = f"this would make more than the limit of {_MOST_DECKS} decks"
        raise ContentError(message, "name some with --sheet A,B", Place(str(path)))
    # A list within other keys goes by what sets it apart from the rest.
    paths = [
        name.split(".") if path.suffix.lower() not in WORKBOOK_SUFFIXES else [name]
        for name in names
    ]
    for end in (0, -1):
        while min(map(len, paths)) > 1 and len({keys[end] for keys in paths}) == 1:
            for keys in paths:
                del keys[end]
    files = file_names("-".join(keys) for keys in paths)
    return {
        file: _rows(tables[name], name, path, report)
        for file, name in zip(files, names, strict=True)
    }


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(f"`{name}`" for name in names[:_MOST_NAMED]) + more


def _named(wanted: str, names: Sequence[str]) -> str:
    """A list within other keys goes by its whole path, or by the end of it."""
    found = [name for name in names if name == wanted]
    found += (name for name in names if field_name(name) == field_name(wanted))
    found += (name for name in names if field_name(name).endswith(f".{field_name(wanted)}"))
    return found[0] if found else ""


def _rows(data: Value, name: str, path: Path, report: Report) -> list[Value]:
    rows, place = entries_of(data), Place(str(path))
    if isinstance(data, SpreadsheetRows):
        # The rest wait until it is known which rows and columns print.
        for remark in data.remarks:
            if (fault := remark.diagnostic).severity == "error":
                raise ContentError(fault.message, fault.hint, fault.place)
            if not data or not (remark.row or remark.field):
                report.add(remark.diagnostic)
    elif isinstance(data, Cell) or any(isinstance(row, list) for row in rows):
        hint = 'write a list of cards, like [{"name": "Axe"}]'
        if path.suffix.lower() in YAML_SUFFIXES:
            hint = "write a list of cards, each starting `- name: …`"
        raise ContentError("this file is not a list of cards", hint, place)
    else:
        records = [row if isinstance(row, Record) else Record.of(place, name=row) for row in rows]
        share_headings(records)
        rows = [*records]
    if not rows:
        worksheet = getattr(data, "worksheet", "")
        what = f"the worksheet `{worksheet}`" if worksheet else "this file"
        raise ContentError(f"{what} holds no cards", "put one in each row, under headings", place)
    table = rows if isinstance(rows, TableRows) else TableRows(rows)
    table.part = name
    return table
