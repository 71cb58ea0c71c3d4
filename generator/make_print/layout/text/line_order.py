"""Where the pieces of a line go, when some of them run from the right."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from make_print.layout.text.directions import base_level
from make_print.layout.text.tall_letters import Reach, reach_of
from make_print.layout.text.words import Word, WordPart
from make_print.model.element import Paragraph
from make_print.model.writing.bidi import visual_order
from make_print.model.writing.font import Shaped

# A line in one of these lies beside a marker or under a heading, and stays on their side.
_RANGED = frozenset(("li", "td", "th"))


class Directed(NamedTuple):
    """How the lines of such a paragraph are set."""

    # They start at the right, so `left` and `right` change places.
    is_mirrored: bool
    reach: Reach | None
    # Where the room that is mirrored begins.
    left: float = 0.0


def directed(
    paragraph: Paragraph, words: list[Word], variable: Callable[[str], str] = str
) -> Directed | None:
    """None if all of it runs from the left."""
    style, spans = paragraph.style, paragraph.spans
    base = base_level(spans, style, variable)
    if base is None:
        return None
    # Hebrew in an English layout starts at the right, unless it was told where to go.
    is_free = style.direction != "ltr" and style.align != "right" and not paragraph.hang
    is_mirrored = style.is_rtl or (base == 1 and is_free and _RANGED.isdisjoint(spans[0].within))
    return Directed(is_mirrored, reach_of(words))


def runs_in(
    pieces: list[WordPart], x: float, stretch: float, width: float, how: Directed
) -> list[tuple[list[WordPart], float]]:
    """Each run of one style and font, in the order that they are read, and where its left is.

    `x` is where the line would begin, in a frame of this width, if it were not mirrored.
    """
    runs = [[*run] for _, run in groupby(enumerate(pieces), _kind)]
    widths = [sum([_stretched(piece, stretch) for _, piece in run]) for run in runs]
    if how.is_mirrored:
        x = how.left + width - x - sum(widths)
    lefts = lefts_of([run[0][1] for run in runs], widths, x)
    return [([piece for _, piece in run], left) for run, left in zip(runs, lefts, strict=True)]


def lefts_of(pieces: Sequence[WordPart], widths: Sequence[float], x: float) -> list[float]:
    """Where each begins, in a line whose left end is at `x`."""
    lefts = [0.0] * len(pieces)
    for at in visual_order([piece.style.level for piece in pieces]):
        lefts[at], x = x, x + widths[at]
    return lefts


def _kind(numbered: tuple[int, WordPart]) -> object:
    """Each icon is a run by itself."""
    number, (style, content, _) = numbered
    return (style, content.font) if type(content) is Shaped else number


def _stretched(piece: WordPart, stretch: float) -> float:
    return piece.width + stretch * (type(piece.content) is Shaped and piece.content.text == " ")
