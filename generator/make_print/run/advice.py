"""What a build's summary suggests for the next one, from the files that this one wrote."""

from make_print.load.game import Game
from make_print.load.settings.schema import Book
from make_print.model.document import Document
from make_print.run.options import Options

# The share of a sheet under ink from which a deck is heavy. A page of plain text has about 5%.
_HEAVY = 0.15
# Only the first sheet of the first few decks is measured, and coarsely, so that it costs little.
# With fewer pixels than this, hairlines would count as solid ink.
_MOST_MEASURED, _PIXELS = 4, (315, 425)
# A row of cards at a time, or the pictures of a sheet would be the peak of a build's memory.
_STRIPS = 3


class Advisor:
    def __init__(self, options: Options) -> None:
        self._to_measure = 0 if options.ink == "low" else _MOST_MEASURED
        self._has_chosen_pages = bool(options.size or options.booklet or options.spreads)
        self._has_backs, self._has_half_pages, self._coverage = False, False, 0.0

    def consider(self, game: Game, component: str, document: Document, pdf: bytes) -> None:
        """`component` is the one that the file holds."""
        kind, book = game.kind_of(component), game.components.get(component)
        # A whole game has a printing guide to say so.
        if game.is_lone and isinstance(book, Book) and not self._has_chosen_pages:
            self._has_half_pages |= book.size.half and not book.fold
        # A book has two sides whatever --backs says.
        self._has_backs |= bool(document.duplex) and kind != "book"
        if kind in ("deck", "shared") and self._to_measure and self._coverage < _HEAVY:
            self._to_measure -= 1
            self._coverage = coverage(pdf, 2 if document.duplex else 1)

    @property
    def advice(self) -> list[str]:
        lines = ["If your printer does one side only, add --backs fold."] if self._has_backs else []
        if self._has_half_pages:
            lines.append("Its pages are half a sheet: add --booklet to fold them, or --size paper.")
        if self._coverage >= _HEAVY:
            share = f"{round(self._coverage * 20) * 5}%"
            lines.append(f"Ink covers about {share} of a sheet; for a prototype, add --ink low.")
        return lines


def coverage(pdf: bytes, pages: int) -> float:
    """The mean share of cyan, magenta and yellow on a file's first pages. Solid black is 1."""
    from PIL import ImageStat

    from make_print.render.raster import Raster

    with Raster(pdf) as raster:
        drawn = (raster.in_strips(index, _PIXELS, _STRIPS) for index in range(pages))
        means = [ImageStat.Stat(each).mean for each in drawn]
    return 1 - sum(map(sum, means)) / (3 * 255 * pages)
