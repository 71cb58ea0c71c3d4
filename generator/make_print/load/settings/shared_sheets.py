"""Reads `shared-sheets`, which says what small components are gathered in what further file."""

from collections.abc import Mapping
from dataclasses import replace

from make_print.load.data.values import Cell, Record
from make_print.load.settings.names import check_file_name
from make_print.load.settings.reader import as_cells
from make_print.load.settings.schema import Component, Deck, Mat, SharedSheets, Sheet
from make_print.model.diagnostic import ContentError, Diagnostic, Report, at, unknown
from make_print.model.paper.sheet_layout import AUTOMATIC


def read_shared_sheets(
    entries: Record, components: Mapping[str, Component], report: Report
) -> dict[str, SharedSheets]:
    found: dict[str, SharedSheets] = {}
    gathered: dict[str, str] = {}
    for name, entry in entries.items():
        with report.catching(name.place):
            check_file_name(name, "shared sheets")
            if name.casefold() in map(str.casefold, (*components, *found)):
                message = f"another file of this game is named `{name}` too"
                raise ContentError(message, "give the shared sheets a name of their own")
            if not isinstance(entry, list) or len(entry) < 2:
                hint = f"write it like `{name}: [cards, tokens]`"
                raise ContentError(f"`{name}` must list two components or more", hint)
            names = as_cells(entry)
            for member in names:
                with at(member.place):
                    _check_member(member, components, gathered)
                gathered[member] = name
            stock = components[names[0]].printed_on
            for member in names:
                if (own := components[member].printed_on).casefold() != stock.casefold():
                    message = f"`{member}` is for {own}, but shares sheets that are for {stock}"
                    hint = "give them the same `stock`, or leave it out of this list"
                    report.add(Diagnostic("warning", message, member.place, hint))
            found[str(name)] = SharedSheets(
                name=str(name),
                place=name.place,
                kind="shared",
                stock=Cell(stock),
                members=tuple(map(str, names)),
            )
    return found


def _check_member(
    name: str, components: Mapping[str, Component], gathered: Mapping[str, str]
) -> None:
    if name not in components:
        raise unknown("component", name, components)
    member = components[name]
    if name in gathered:
        raise ContentError(f"`{name}` is already on `{gathered[name]}`", "list it once")
    if not (isinstance(member, Deck) or (isinstance(member, Mat | Sheet) and member.size.fixed)):
        hint = "list only decks, and mats and sheets with a `size` like 100mm x 150mm"
        raise ContentError(f"`{name}` is not cut out, so it cannot share a sheet", hint)
    if isinstance(member, Deck) and replace(member.sheet, nest=None) != AUTOMATIC:
        hint = "leave it out of this list, or remove all but `nest` from its `sheet`"
        raise ContentError(f"`{name}` has a `sheet` of its own, so it cannot share one", hint)
    if not member.copies.number:
        hint = "leave it out of this list, or remove its `copies: 0`"
        raise ContentError(f"`{name}` is optional, and shared sheets are always printed", hint)
