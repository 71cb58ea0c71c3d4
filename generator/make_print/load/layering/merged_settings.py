"""Lays one game.yaml's settings over another's."""

from collections.abc import Iterable

from make_print.load.data.values import Cell, Record, Value, field_name, place_of
from make_print.load.settings.reader import as_cells
from make_print.load.settings.schema import NOTHING
from make_print.model.diagnostic import ContentError, Report

# The setting that an entry gives when it is only text.
_SHORT = {"art": "brief", "keywords": "text"}
LEAVABLE = ("components", "shared_sheets")
_NULL = ("null", "~")
_NOT_WANTED = (*_NULL, "false", "no", "none", "off")


def less_unwanted(over: Record) -> tuple[Record, list[Cell]]:
    """Takes out what `tokens: false` or `tokens: {leave-out: true}` names, and gives the names."""
    unwanted: list[Cell] = []
    for setting in LEAVABLE:
        if entries := mapping_in(over, setting):
            names = [name for name, entry in entries.items() if _is_unwanted(entry)]
            over, unwanted = with_setting(over, setting, _less(entries, names)), unwanted + names
    return over, unwanted


def _is_unwanted(entry: Value) -> bool:
    if isinstance(entry, Record):
        return entry.text("leave_out").lower() in ("true", "yes")
    return isinstance(entry, Cell) and entry.lower() in _NOT_WANTED


def _less(entries: Record, names: Iterable[str]) -> Record:
    keys = set(map(field_name, names))
    return Record(
        {key: entry for key, entry in entries.fields.items() if key not in keys},
        {key: name for key, name in entries.headings.items() if key not in keys},
        entries.place,
    )


def off_shared_sheets(settings: Record, component: str) -> Record:
    """The others close up. Sheets that only one would be left on are that one's own."""
    sheets = mapping_in(settings, "shared_sheets")
    for name, members in list(sheets.items()):
        if isinstance(members, list) and component in members:
            rest = [each for each in members if each != component]
            sheets = with_setting(sheets, field_name(name), rest)
            sheets = sheets if len(rest) > 1 else _less(sheets, [name])
            settings = with_setting(settings, "shared_sheets", sheets)
    return settings


def with_namesakes(own: Record, inherited: Record) -> Record:
    """A component with no `kind` is like the extended game's of its name."""
    entries = mapping_in(own, "components")
    for name, entry in list(entries.items()):
        given = Record.of(name.place) if entry in ("", "true", "yes") else entry
        if name in inherited and isinstance(given, Record) and not given.text("kind", "like"):
            like = Record.of(given.place, like=name)
            entries = with_setting(entries, field_name(name), overlaid(like, given, 0))
    return with_setting(own, "components", entries) if entries else own


def doubt_copy(under: Record, over: Record, report: Report) -> None:
    """Deleting a component from a copy of game.yaml does not leave it out."""
    old, new = mapping_in(under, "components"), mapping_in(over, "components")
    said = set(map(field_name, as_cells(over.fields.get("leave_out") or [])))
    rest = [name for name in old if name not in new and field_name(name) not in said]
    if rest and any(_repeats(old.fields.get(key), entry) for key, entry in new.fields.items()):
        message = f"this repeats the game's components but for {', '.join(rest)}, which still print"
        hint = f"add `leave-out: [{', '.join(rest)}]`; or delete the components that do not differ"
        report.warn(message, over.headings["components"].place, hint)


def _repeats(old: "Value | None", new: Value) -> bool:
    if isinstance(old, Record) and isinstance(new, Record):
        return old.fields.keys() == new.fields.keys() and all(
            _repeats(old.fields[key], each) for key, each in new.fields.items()
        )
    return old == new


def _is_null(value: Value) -> bool:
    return isinstance(value, Cell) and value.lower() in _NULL


def overlaid(under: Record, over: Record, depth: int = 99) -> Record:
    """Key by key, and so the mappings within them, to that depth."""
    fields = dict(under.fields)
    for key, value in over.fields.items():
        old = fields.get(key)
        if depth and isinstance(old, Record) and isinstance(value, Record):
            value = overlaid(old, value, depth - 1)
        fields[key] = Cell("", place_of(value)) if _is_null(value) else value
    return Record(fields, over.headings | under.headings, under.place or over.place)


def mapping_in(settings: Record, key: str) -> Record:
    found = settings.fields.get(key)
    return found if isinstance(found, Record) else NOTHING


def with_setting(settings: Record, key: str, value: Value) -> Record:
    return Record(settings.fields | {key: value}, settings.headings, settings.place)


def merged_settings(under: Record, over: Record) -> Record:
    merged = overlaid(under, over, 0)
    for key, entries in over.fields.items():
        if (old := mapping_in(under, key)) and entries == "":
            merged = with_setting(merged, key, old)
        elif old and isinstance(entries, Record):
            both = overlaid(old, entries, 0)
            for name in entries.fields.keys() & old.fields.keys():
                both.fields[name] = merged_entry(key, old.fields[name], entries.fields[name])
            nulls = (name for name, entry in entries.items() if _is_null(entry))
            merged = with_setting(merged, key, _less(both, nulls))
    return merged


def merged_entry(key: str, under: Value, over: Value) -> Value:
    if short := _SHORT.get(key):
        under, over = (
            Record.of(each.place, **{short: each}) if isinstance(each, Cell) else each
            for each in (under, over)
        )
    if key == "components" and isinstance(over, Cell) and not over:
        hint = "to leave it out, write `false`, or name it in `leave-out: [NAME]`"
        raise ContentError("this must be a mapping of the settings that differ", hint, over.place)
    if not (isinstance(under, Record) and isinstance(over, Record)):
        return over
    if key != "components":
        return overlaid(under, over)
    kinds = {each.text("kind").lower() for each in (under, over)} - {""}
    if len(kinds) > 1 or "like" in over:
        # It is another component, but no more public than the one whose name it takes.
        return overlaid(Record.of(over.place, **_only(under, "web")), over, 0)
    # Tables that are crossed are one value.
    merged = overlaid(under, over)
    return Record(merged.fields | _only(over, "data"), merged.headings, merged.place)


def _only(entry: Record, key: str) -> dict[str, Value]:
    return {key: entry.fields[key]} if key in entry.fields else {}
