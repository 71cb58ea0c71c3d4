"""Looks for pictures in pairs that belong to a lone table's cards."""

from collections.abc import Sequence
from pathlib import Path

from make_print.load.data.columns import columns_of
from make_print.load.data.values import Cell, Record, field_name
from make_print.load.files.folder import Folder
from make_print.load.lone.picture_pairs import PairFinder, listed, name_in, shared_back, side_of
from make_print.load.lone.steering import Steering
from make_print.model.diagnostic import ContentError, Diagnostic, Report
from make_print.resources.pictures.bitmaps import names_a_picture


def with_pairs(
    rows: Sequence[Record], steering: Steering, folder: Folder, report: Report
) -> Steering:
    """With the column by which cards find their pairs, and the back of those that have none."""
    chosen = {Cell(part): Cell(column) for part, column in steering.columns.items()}
    try:
        parts = columns_of(rows, chosen, [*map(Cell, steering.ignore)]).parts
    except ContentError:
        # It is reported when the deck is made.
        return steering
    finder, keys = PairFinder(folder), [parts[part] for part in ("art", "title") if part in parts]
    names = [row.text(*keys) for row in rows]
    backs = [row.text(parts.get("back", "")) for row in rows]
    # The picture of a card called "Strike Back" is not the back of "Strike".
    called = {side_of(name)[:2] for name in names if not names_a_picture(name)}
    found = {
        name: pair
        for name in (*names, *filter(names_a_picture, backs))
        if any(pair := finder.of(name)) and (pair.front or (name, "back") not in called)
    }
    if not found and "back" not in parts:
        return steering

    def note(message: str, hint: str = "to change that, use --back or --dialect plain") -> None:
        report.add(Diagnostic("note", message, rows[0].place, hint))

    pairs = finder.among(next(iter(found), ""))
    shared = shared_back(pairs) or shared_back(finder.usual)
    if shared and not steering.back:
        note(f"cards with no back of their own take `{name_in(folder, shared)}`")
        steering = steering._replace(back=name_in(folder, shared))
    if not found:
        return steering
    example: list[Path] = [*filter(None, max(found.values(), key=all))]
    note(f"read pictures named for their side, such as {listed(example, folder)}")
    used = {shared, *(pair.back for pair in (*found.values(), *map(finder.of, names)))}
    used |= {pairs[key].back for name in backs if (key := side_of(name).key) in pairs}
    if orphans := [pair.back for pair in pairs.values() if pair.back and pair.back not in used]:
        hint = "a back goes with the card whose name or picture it shares"
        note(f"no card takes {listed(orphans, folder)} as its back", hint)
    if "back" in parts:
        return steering
    part, heading = "art" if "art" in parts else "title", str(rows[0].headings[keys[0]])
    is_chosen = keys[0] in map(field_name, steering.columns.values())
    columns = dict.fromkeys(["back"] if is_chosen else [part, "back"], heading)
    return steering._replace(columns={**steering.columns, **columns})
