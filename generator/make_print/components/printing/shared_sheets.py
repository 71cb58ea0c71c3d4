"""Several small components, gathered on the same sheets."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Protocol, runtime_checkable

from make_print.components.printing.cutting import cut_printouts
from make_print.components.printout import Printout
from make_print.components.typesetter import Typesetter
from make_print.impose.cards import CutLot
from make_print.load.settings.schema import Component, SharedSheets
from make_print.model.diagnostic import ContentError


@runtime_checkable
class CutOut(Protocol):
    """A made component whose pieces can lie among others."""

    @property
    def component(self) -> Component: ...

    def lot(self, copies: int) -> CutLot: ...


class MadeSharedSheets(NamedTuple):
    """Holds every copy of its members that one table needs."""

    component: SharedSheets
    members: Sequence[CutOut]
    typesetter: Typesetter

    def printouts(self) -> list[Printout]:
        return self._printouts(self.typesetter.printing.backs)

    def one_sided(self, copies: int) -> Printout:
        return self._printouts("none" if self.typesetter.printing.backs == "none" else "fold")[0]

    def _printouts(self, backs: str) -> list[Printout]:
        lots: dict[object, CutLot] = {}
        players = self.typesetter.printing.players
        for member in self.members:
            try:
                lot = member.lot(member.component.copies.for_table(players))
            except ContentError as error:
                error.hint += f"; or leave it out of `{self.component.name}`"
                raise
            if earlier := lots.get(key := (lot.size, lot.shape, lot.is_nested, lot.is_one_ply)):
                lot = lot._replace(pieces=[*earlier.pieces, *lot.pieces])
            lots[key] = lot
        holds = ", ".join(member.component.label for member in self.members)
        printed = partial(cut_printouts, self.typesetter, self.component, holds=holds, backs=backs)
        single = [lot for lot in lots.values() if lot.is_one_ply]
        rest = [lot for lot in lots.values() if not lot.is_one_ply]
        if not (backs == "fold" and single and any(p.back for lot in rest for p in lot.pieces)):
            return printed([*lots.values()])
        (first,) = printed(rest, others=(0, printed(single)[0].sheets))
        (last,) = printed(single, others=(len(first.pages) // (1 + ("glue" in first.finish)), 0))
        pages, steps = [*first.pages, *last.pages], dict.fromkeys(first.finish + last.finish)
        return [first._replace(pages=pages, sheets=len(pages), finish=tuple(steps))]
