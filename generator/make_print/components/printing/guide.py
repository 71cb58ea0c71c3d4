"""The two files that every game gets: how-to-print and print-and-play."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from make_print.components.books.flowing import setter_for
from make_print.components.printing.counts import stock_named
from make_print.components.printout import Printable, Printout, printings
from make_print.components.typesetter import Typesetter
from make_print.compose.templating.sayings import said
from make_print.impose.pages import on_sheet
from make_print.load.data.values import Cell, Record
from make_print.load.settings.dividers import DIVIDER_NOTE
from make_print.load.settings.names import GUIDE, PRINT_AND_PLAY
from make_print.load.settings.schema import Component, Deck, SharedSheets, Sheet
from make_print.load.translation.wording import Wording
from make_print.model.diagnostic import LimitError
from make_print.model.document import PageGroup
from make_print.model.frame import Frame
from make_print.model.length import MM, Sides, Size, paper_name
from make_print.model.writing.saying import Saying

_MARGIN = Sides(16 * MM, 18 * MM, 16 * MM, 18 * MM)
_MOST_PAGES = 5000


def how_to_print(
    typesetter: Typesetter, printouts: Sequence[tuple[Component, Printout]]
) -> list[Frame]:
    players = typesetter.printing.players
    files = [
        _entry(typesetter, component, printout, component.copies.for_table(players))
        for component, printout in printouts
    ]
    return _guide(typesetter, GUIDE, Saying("How to print"), files)


def print_and_play(typesetter: Typesetter, kit: Sequence[Printable]) -> list[PageGroup]:
    """A page that says what is where, then every copy of everything that one table needs."""
    printing = typesetter.printing
    needed = [(made, made.component.copies.for_table(printing.players)) for made in kit]
    parts, total = [], 0
    for made, copies in needed:
        total += copies * len(made.one_sided(1).pages) if copies > 1 else 0
        if total > _MOST_PAGES:
            message = f"one table needs more than the limit of {_MOST_PAGES:,} pages of copies"
            raise LimitError(message, "lower `copies` or --players", made.component.place)
        if copies:
            parts.append((made.component, made.one_sided(copies)))
    guide: list[Frame] = []
    # The guide's own length moves the page numbers that it gives.
    for _ in range(3):
        length, files = len(guide) or 1, []
        last = length
        for component, part in parts:
            first, last = last + 1, last + len(part.pages)
            files.append(
                _entry(typesetter, component, part, 1, f"{first}–{last}" if last > first else last)
            )
        guide = _guide(typesetter, PRINT_AND_PLAY, Saying("Print and play"), files)
        if len(guide) == length:
            break
    whole = printing.paper._replace(margin=0.0)
    return [
        PageGroup(guide, typesetter.wording.say("How to print")),
        *(
            PageGroup(
                part.pages if part.stock else [on_sheet(page, whole) for page in part.pages],
                component.label,
            )
            for component, part in parts
        ),
    ]


def _entry(
    typesetter: Typesetter,
    component: Component,
    printout: Printout,
    copies: int,
    pages: object = "",
) -> Record:
    game, wording = typesetter.game, typesetter.wording
    names = component.members if isinstance(component, SharedSheets) else ()
    members = [game.components[name] for name in names]
    pieces = [each.piece for each in members or [component] if isinstance(each, Deck)]
    steps = [] if printout.is_backs else [each for each in dict.fromkeys(pieces) if each != "card"]
    copies = printings(component, copies)
    facts: dict[str, Any] = {
        "file": f"{printout.name}.pdf",
        "title": component.label,
        "holds": said(printout.holds, wording),
        "pages": pages,
        "copies": copies,
        "per_player": component.copies.per_player,
        "sheets": printout.sheets * max(copies, 1),
        "stock": said(printout.stock or stock_named(component.printed_on), wording),
        "duplex": printout.duplex,
        "finish": [*printout.finish, *steps],
        "note": _note(component, wording),
        "signature": printout.signature,
        "is_rtl": printout.is_rtl,
        "members": [
            Record.of(title=member.label, note=_note(member, wording)) for member in members
        ],
    }
    return Record.of(**facts)


def _note(component: Component, wording: Wording) -> str:
    return wording.of(DIVIDER_NOTE) if component.note == DIVIDER_NOTE else component.note


def _guide(typesetter: Typesetter, name: str, title: str, files: list[Record]) -> list[Frame]:
    paper = typesetter.printing.paper
    # The ruler must be true, so a wide margin narrows the text rather than scaling the page.
    margin = Sides(*(max(side, paper.margin + 9 * MM) for side in _MARGIN))
    size = Size(*sorted(paper.size))
    component = Sheet(
        name=name,
        place=None,
        kind="sheet",
        title=Cell(typesetter.wording.of(title)),
        style=Cell("guide"),
    )
    if typesetter.game.settings.large_print:
        component = replace(component, usual=component)
    steps = {str(step) for file in files for step in file.fields["finish"]}
    values = {
        "files": files,
        "steps": sorted(steps),
        "paper": said(stock_named(paper_name(paper.size)), typesetter.wording),
        "stock_from_right": any(file.fields["is_rtl"] for file in files),
        # The files keep their names in a translation, so each needs its title too.
        "stock_is_translated": bool(typesetter.game.translated_from),
        "in_one_file": name == PRINT_AND_PLAY,
        "room": (size.width - margin.left - margin.right) / MM,
    }
    scope = typesetter.context.cascade.root
    if scope.text.is_rtl and component.title == title:
        # It is still in English.
        scope = typesetter.context.cascade.settle(scope, "", (("direction", "ltr"),))[0]
    setter = setter_for(component)(typesetter, component, size, margin, scope, "sheet", values)
    return setter.pour(setter.template_blocks("how-to-print.md"), most=1, must=False)[0]
