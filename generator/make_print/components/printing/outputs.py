"""Gathers made components into the documents of a build."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from make_print.components.decks.deck import MadeDeck
from make_print.components.printing.shared_sheets import CutOut, MadeSharedSheets
from make_print.components.printout import Made, Printable, Printout, printings
from make_print.components.typesetter import Typesetter
from make_print.impose.ink import Inker
from make_print.impose.pages import moves_text_out_of_reach, with_backs_moved
from make_print.load.game import Game
from make_print.load.settings.names import GUIDE, PRINT_AND_PLAY
from make_print.load.settings.schema import Component
from make_print.model.diagnostic import ContentError, Diagnostic
from make_print.model.document import Document, PageGroup
from make_print.model.writing.saying import Saying


class Output(NamedTuple):
    name: str
    component: str
    holds: str
    document: Document
    # Its pages go on the backs of another file's sheets.
    is_backs: bool = False
    # The sheets of one printing, how many printings one table needs, and any stock of its own.
    sheets: int = 0
    copies: int = 1
    stock: str = ""
    is_reprint: bool = False


def outputs(
    typesetter: Typesetter,
    kit: Sequence[Made],
    names: Sequence[str],
    reprints: Sequence[Made] = (),
    ink: str | None = None,
) -> Iterator[Output]:
    """The documents of the outputs in `names`. `reprints` are extra files, which the printing
    guide does not list. `ink` overrides the settings', for cards that are not yet finished."""
    game, printing, report, inker = (
        typesetter.game,
        typesetter.printing,
        typesetter.report,
        Inker(ink or typesetter.printing.ink),
    )
    guided, whole = (
        name in names and name not in game.components for name in (GUIDE, PRINT_AND_PLAY)
    )

    def document(label: str, sections: Sequence[PageGroup], **settings: Any) -> Document:
        title, label = str(game.settings.title), typesetter.wording.of(label)
        inked = [part._replace(pages=list(map(inker.page, part.pages))) for part in sections]
        title = title if label == title else f"{title}: {label}"
        settings["compression"] = "lossless" if printing.lossless else "compact"
        return Document(title, game.settings.language, inked, **settings)

    asked = [made for made in kit if made.component.name in names]
    listed: list[tuple[Component, Printout]] = []
    gathered = _gathered(kit, typesetter)
    members = {name for each in gathered for name in each.component.members}
    wanted = [each for each in gathered if guided or each.component.name in names]
    printables: list[Printable] = [
        *_among(_joined(asked, typesetter, members), wanted),
        *reprints,
        *(m for m in kit if guided and m not in asked),
    ]
    for made in printables:
        component = made.component
        owner = component.name.partition("+")[0].removesuffix("-changed")
        with report.catching(component.place):
            printouts = made.printouts()
            if made not in reprints and component.name not in members:
                # A booklet is listed before the same book for the screen.
                in_order = sorted(printouts, key=lambda each: "screen" in each.finish)
                listed += ((component, printout) for printout in in_order if printout.is_listed)
            for printout in printouts:
                if owner not in names:
                    continue
                if not printout.is_listed:
                    _check_name(printout.name, component, game)
                pages = printout.pages
                if (
                    any(printing.back_offset)
                    and not printout.folios
                    and (printout.duplex or printout.is_backs)
                ):
                    # A deck's backs were checked as they were put on sheets.
                    if not isinstance(made, MadeDeck | MadeSharedSheets):
                        _check_offset(printout, component, typesetter)
                    pages = with_backs_moved(pages, printing.back_offset, printout.is_backs)
                made_document = document(
                    component.label,
                    [PageGroup(pages)],
                    duplex=printout.duplex,
                    folios=printout.folios,
                    spreads=bool(printout.folios) and printout.is_paired,
                    is_rtl=printout.is_rtl and bool(printout.folios),
                    tagged=printout.is_readable,
                )
                holds = printout.holds
                if printout.stock:
                    holds = Saying("{pieces} on {stock}", pieces=holds, stock=printout.stock)
                yield Output(
                    printout.name,
                    owner,
                    holds,
                    made_document,
                    printout.is_backs,
                    printout.sheets,
                    printings(component, component.copies.for_table(printing.players)),
                    printout.stock,
                    made in reprints,
                )
    if not (guided or whole):
        return
    from make_print.components.printing.guide import how_to_print, print_and_play

    with report.catching():
        if guided:
            guide = document(
                Saying("How to print"), [PageGroup(how_to_print(typesetter, listed))], tagged=True
            )
            yield Output(GUIDE, GUIDE, Saying("read this first"), guide)
        if whole:
            parts = _among(_joined(kit, typesetter, members), gathered)
            sections = print_and_play(
                typesetter, [p for p in parts if p.component.name not in members]
            )
            holds = Saying(
                "everything for {count} player",
                "everything for {count} players",
                count=printing.players,
            )
            yield Output(
                PRINT_AND_PLAY,
                PRINT_AND_PLAY,
                holds,
                document(Saying("Print and play"), sections, fillable=False),
            )


def _check_name(name: str, component: Component, game: Game) -> None:
    """These endings came after the release, so a component may have one."""
    if name.lower() in map(str.lower, game.outputs):
        message = f"`{component.name}` writes {name}.pdf, and so does the component `{name}`"
        raise ContentError(message, "rename one of them", component.place)


def _check_offset(printout: Printout, component: Component, typesetter: Typesetter) -> None:
    offset, margin = typesetter.printing.back_offset, typesetter.printing.paper.margin
    if moves_text_out_of_reach(printout.pages, offset, printout.is_backs, margin):
        message = f"the offset moves text on backs of `{component.name}` out of the printable area"
        hint = "build it with --back-offset 0,0, if its two sides need not line up exactly"
        typesetter.report.add(Diagnostic("warning", message, component.place, hint))


def _gathered(kit: Sequence[Made], typesetter: Typesetter) -> list[MadeSharedSheets]:
    """The game's shared sheets, as far as their members were made."""
    made = {each.component.name: each for each in kit if isinstance(each, CutOut)}
    return [
        MadeSharedSheets(shared, [made[name] for name in shared.members], typesetter)
        for shared in typesetter.game.shared_sheets.values()
        if made.keys() >= {*shared.members}
    ]


def _among(kit: Sequence[Made], shared: Sequence[MadeSharedSheets]) -> list[Printable]:
    """Each of `shared` goes before its first member, or else last."""
    found: list[Printable] = [*kit]
    for each in shared:
        places = (
            n for n, made in enumerate(found) if made.component.name in each.component.members
        )
        found.insert(next(places, len(found)), each)
    return found


def _joined(kit: Sequence[Made], typesetter: Typesetter, gathered: set[str]) -> list[Made]:
    """Decks that are cut and printed alike are joined, if asked and if that saves a sheet."""
    groups: dict[object, list[Made]] = {}
    for made in kit:
        key: object = made
        if typesetter.printing.share_sheets and isinstance(made, MadeDeck):
            deck = made.component
            if deck.name not in gathered and deck.piece != "die":
                cut = (deck.size, deck.shape, deck.piece, deck.base)
                key = (*cut, deck.sheet, deck.stock, deck.copies, deck.stamp)
        groups.setdefault(key, []).append(made)
    found: list[Made] = []
    for group in groups.values():
        decks = [made for made in group if isinstance(made, MadeDeck)]
        joined = decks[0].joined(decks[1:]) if decks[1:] else None
        saves = joined and joined.printouts()[0].sheets < sum(
            d.printouts()[0].sheets for d in decks
        )
        found += [joined] if joined and saves else group
    return found
