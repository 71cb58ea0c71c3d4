"""Which part of a stock face each column plays."""

from collections.abc import Sequence
from typing import Any

from make_print.components.rows import Row
from make_print.compose.templating.conversions import as_text
from make_print.edit.look.setting_files import SettingFiles
from make_print.load.data.columns import PARTS, Columns, columns_of, part_named
from make_print.load.data.values import Cell, LanguageHeading, field_name
from make_print.load.settings.schema import Deck
from make_print.model.diagnostic import ContentError

_LABELLED, _LEFT_OFF = "labelled", "left-off"
_CHOICES = {
    "title": "Name",
    "cost": "Cost",
    "type": "Type",
    "text": "Text",
    "flavour": "Flavour",
    "art": "Picture",
    "footer": "Small print",
    _LABELLED: "With its heading",
    "count": "Number of copies",
    "icon": "Icon",
    "back": "Back",
    "focus": "Picture’s focus",
    "zoom": "Picture’s zoom",
    _LEFT_OFF: "Left off",
}


def _chosen(deck: Deck) -> dict[Cell, Cell]:
    return {**({Cell("count"): deck.count} if deck.count else {}), **deck.columns}


def _columns(deck: Deck, rows: Sequence[Row]) -> Columns:
    return columns_of([row.record for row in rows], _chosen(deck), deck.ignore)


def column_list(deck: Deck, rows: Sequence[Row]) -> dict[str, Any]:
    columns, headings = _columns(deck, rows), rows[0].record.headings
    parts = {key: part for part, key in reversed(columns.parts.items())}
    listed = [
        {
            "heading": str(heading),
            "part": parts.get(key) or (_LABELLED if key in columns.others else _LEFT_OFF),
            "example": next(filter(None, (_start_of(row, key) for row in rows)), ""),
        }
        for key, heading in headings.items()
        if not isinstance(heading, LanguageHeading)
    ]
    return {"columns": listed, "parts": [*_CHOICES.items()]}


def _start_of(row: Row, key: str) -> str:
    return " ".join(as_text(row.record.fields.get(key, "")).split())[:80]


def set_part(files: SettingFiles, deck: Deck, rows: Sequence[Row], heading: str, part: str) -> None:
    """The column that had the part is then printed with its heading, and no other changes."""
    key, headings = field_name(heading), rows[0].record.headings
    if key not in headings or part not in _CHOICES:
        raise ContentError(f"the table no longer has a column `{heading}`", "reload the page")
    wanted = {each: its for each, its in _columns(deck, rows).parts.items() if its != key}
    wanted |= {part: key} if part in PARTS else {}
    ignored = [name for name in deck.ignore if field_name(name) != key]
    ignored += [headings[key]] if part == _LEFT_OFF else []
    spelt = {part_named(name): name for name in _chosen(deck)}
    chosen = {name: headings.get(wanted.get(each, ""), Cell("")) for each, name in spelt.items()}
    # What is left to a guess is said outright only if the guess would now be another.
    while True:
        found = columns_of([row.record for row in rows], chosen, ignored).parts
        if not (wrong := [e for e in (part, *PARTS) if found.get(e) != wanted.get(e)]):
            break
        chosen[Cell(wrong[0])] = headings.get(wanted.get(wrong[0], ""), Cell(""))
    for name, column in chosen.items():
        if name not in _chosen(deck) or field_name(_chosen(deck)[name]) != field_name(column):
            files.set_for_component(deck.name, ("columns", str(name)), str(column))
    if not ignored and deck.ignore:
        files.clear_for_component(deck.name, ("ignore",), [])
    elif {*map(field_name, ignored)} != {*map(field_name, deck.ignore)}:
        files.set_for_component(deck.name, ("ignore",), [*map(str, ignored)])
