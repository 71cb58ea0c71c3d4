"""All that a game's frames depend on."""

from typing import NamedTuple

from make_print.components.printout import PrintSettings
from make_print.impose.paper import DEFAULT_MARGIN
from make_print.layout.checks.review import LOWEST_DPI
from make_print.load.game import Game


class Standard(NamedTuple):
    """What a close check asks for. A print shop asks more than a home printer."""

    dpi: int = LOWEST_DPI
    book_inset: float = DEFAULT_MARGIN
    # An e-book has none, so their faults are not reported.
    has_pages: bool = True


class BuildInputs(NamedTuple):
    """It can be pickled, so a worker can make from it just what this process would."""

    game: Game
    printing: PrintSettings
    # Given, it asks for a closer look than a build takes.
    standard: Standard | None = None
