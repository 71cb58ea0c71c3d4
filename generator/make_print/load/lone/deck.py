"""Makes a deck of a lone table, and says how its columns were read."""

from pathlib import Path

from make_print.load.data.columns import columns_of
from make_print.load.data.values import (
    Cell,
    Record,
    Value,
    field_name,
)
from make_print.load.lone.columns import clutter, guessed_parts
from make_print.load.lone.faces import face_for, knows_columns
from make_print.load.lone.steering import Steering
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import (
    ContentError,
    Diagnostic,
    Place,
    Report,
    UsageError,
    counted,
)
from make_print.model.length import CARD_SIZES


def lone_deck(
    name: str, table: str, path: Path, rows: list[Value], steering: Steering, report: Report
) -> Deck:
    chosen = {Cell(part): Cell(column) for part, column in steering.columns.items()}
    ignored, records = tuple(map(Cell, steering.ignore)), [r for r in rows if isinstance(r, Record)]
    face = "" if steering.template or steering.is_plain else face_for(records[0].headings)
    # Such a face says for itself what it leaves off.
    is_known = knows_columns(face or steering.template)
    try:
        columns = columns_of(records, chosen, ignored)
        left_out: list[Cell] = []
        if not steering.is_plain:
            kept = [*map(field_name, chosen.values()), columns.parts.get("art", "")]
            crowding = () if is_known else clutter(records, kept)
            left_out = [name for name in crowding if name not in ignored]
            ignored += tuple(left_out)
            chosen = guessed_parts(records, chosen, ignored)
            columns = columns_of(records, chosen, ignored)
    except ContentError as error:
        raise UsageError(error.message, error.hint) from None
    headings = records[0].headings
    read = [f"{part} from `{headings[key]}`" for part, key in columns.parts.items()]
    if columns.others:
        read.append("labelled fields " + ", ".join(f"`{headings[key]}`" for key in columns.others))
    hint = "to change that, use --columns title=HEADING,text=HEADING or --ignore HEADING"
    worksheet = getattr(rows, "worksheet", "")
    source = f" of the worksheet `{worksheet}`" if worksheet else ""
    message = f"read {counted(len(records), 'row')}{source}: {'; '.join(read)}"
    if is_known:
        message = message.partition(": ")[0] + f" for the stock face `{face or steering.template}`"
        hint = "to leave a column off, use --ignore HEADING"
    if face:
        message += ", which their columns suit"
        hint = "for another, use --template NAME; --dialect plain makes no such guess"
    if not report.error_count:
        report.add(Diagnostic("note", message, Place(str(path), worksheet=worksheet), hint))
        if left_out:
            names = ", ".join(f"`{name}`" for name in left_out)
            message = f"left out addresses, ids and data that would crowd the cards: {names}"
            hint = "to print one, use --columns footer=HEADING; for all, --dialect plain"
            report.add(Diagnostic("note", message, Place(str(path), worksheet=worksheet), hint))
    return Deck(
        name=name,
        place=Place(str(path)),
        kind="deck",
        data=Cell(table),
        size=steering.card_size or CARD_SIZES["poker"],
        front=Cell(steering.template or face or "card"),
        back=Cell(steering.back),
        columns=chosen,
        ignore=ignored,
        overflow=steering.overflow,
    )
