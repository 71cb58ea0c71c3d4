"""What every kind of component is given, and what it gives back."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from make_print.impose.paper import Paper
from make_print.load.settings.folded import DICE
from make_print.load.settings.schema import Component, Deck
from make_print.model.frame import Frame
from make_print.model.quick_dataclass import dataclass

BACKS = ("long-edge", "short-edge", "fold", "separate", "none")


@dataclass(frozen=True)
class PrintSettings:
    """How the kit is to be printed."""

    paper: Paper
    players: int
    backs: str = "long-edge"
    bleed: float = 0.0
    draft: bool = False
    booklet: bool = False
    # How far to move each back, right and down.
    back_offset: tuple[float, float] = (0.0, 0.0)
    ink: str = "full"
    share_sheets: bool = False
    spreads: bool = False
    lossless: bool = False


class Printout(NamedTuple):
    """The pages of one PDF, and what to tell whoever prints it."""

    name: str
    pages: Sequence[Frame]
    # What it holds, like "9 cards".
    holds: str
    sheets: int
    duplex: str = ""
    # What to do after printing. The printing guide explains each word.
    finish: tuple[str, ...] = ()
    folios: Sequence[str] = ()
    # Its pages are the component's own, in reading order, so it can be tagged.
    is_readable: bool = False
    # Every page is a back, to print on the sheets of another file.
    is_backs: bool = False
    # The sheets to fold together, if a booklet is folded in parts.
    signature: int = 0
    # What to load, if it must go on one kind or size of sheet. Then it is never scaled.
    stock: str = ""
    # If it has folios, a viewer shows its facing pages together.
    is_paired: bool = True
    # A further edition for the screen is nothing to the printing guide.
    is_listed: bool = True
    # It is bound or folded on the right, and its pages turn that way.
    is_rtl: bool = False


def printings(component: Component, copies: int) -> int:
    """How often to print its file, to have that many. A file of dice holds them all."""
    return min(copies, 1) if isinstance(component, Deck) and component.piece in DICE else copies


class Printable(Protocol):
    """What can be put on paper."""

    @property
    def component(self) -> Component: ...

    def printouts(self) -> list[Printout]: ...

    def one_sided(self, copies: int) -> Printout:
        """All its copies, for a printer with no duplexer."""


class Made(Printable, Protocol):
    """A component that has been laid out, but not yet put on paper."""

    def face(self, name: str, side: str) -> Frame:
        """One card, mat or page, for another component to show."""
