"""The ground and the lettering of a spine."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low

from make_print.components.books.book import MadeBook
from make_print.components.typesetter import Typesetter
from make_print.export.files import pdf_of
from make_print.layout.checks.survey import Survey
from make_print.model.diagnostic import Diagnostic
from make_print.model.frame import Frame, Item, Placed, Shape, scaled, turned
from make_print.model.length import INCH
from make_print.model.paints.colour import BLACK, WHITE, Colour, Wash, contrast
from make_print.model.paper.wrap import in_both_units
from make_print.model.shapes.geometry import Rect, around
from make_print.render.raster import Raster
from make_print.resources.fonts.glyph_outlines import outline_of

# A fold may be out by this much, so lettering keeps this far from each.
_INSET = INCH / 16
_SMALLEST_TYPE, _LEAST_CONTRAST, _LONGEST = 5.0, 3.0, 0.8
_SAMPLES = 64
# Out of 1: what the eye takes for one colour, and the greatest step in a smooth run of them.
_ALIKE, _SMOOTH = 0.03, 0.008


def matching(front: Frame, back: Frame | None, is_rtl: bool = False) -> Colour | Wash:
    """The front's edge if that is plain or a gradient, else the back's, else their main colour."""
    width, height = front[:2]
    strips = (Rect(0.5, 0.0, 2.5, height), Rect(width - 2.5, 0.0, width - 0.5, height))
    edges = [_colours(front, strips[is_rtl])]
    if back:
        edges.append(_colours(back, strips[not is_rtl]))
    for edge in edges:
        main = _middling(edge)
        if sum(_apart(each, main) < _SMOOTH for each in edge) > len(edge) * 0.8:
            return main
        if _is_gradient(edge):
            stops = [((n + 0.5) / len(edge), colour) for n, colour in enumerate(edge)]
            return Wash(((0.0, edge[0]), *stops[1:-1:2], (1.0, edge[-1])), 180.0)
    return _middling([colour for edge in edges for colour in edge])


def _is_gradient(colours: Sequence[Colour]) -> bool:
    """The edge of a picture changes by fits and starts, and would run across as streaks."""
    steps = [
        [b - a for a, b in zip(one[:3], other[:3], strict=True)] for one, other in pairwise(colours)
    ]
    bends = [max(abs(b - a) for a, b in zip(*pair, strict=True)) for pair in pairwise(steps)]
    return max(bends) < 2 * _ALIKE and sum(bend > _SMOOTH for bend in bends) <= 4


def _middling(colours: Sequence[Colour]) -> Colour:
    """The one that most of the others are near, and not a mixture that is in none."""
    red, green, blue = map(median_low, zip(*(colour[:3] for colour in colours), strict=True))
    middle = Colour(red, green, blue)
    return min(colours, key=lambda colour: _apart(colour, middle))


def _apart(one: Colour, other: Colour) -> float:
    return max(abs(a - b) for a, b in zip(one[:3], other[:3], strict=True))


def _colours(frame: Frame, strip: Rect) -> list[Colour]:
    """Those that show down a strip of it."""
    window = Frame(strip.width, strip.height, (Placed(frame, -strip.left, -strip.top),))
    with Raster(pdf_of([window])) as raster:
        data = raster.page(0, (8, 8 * _SAMPLES)).reduce(8).tobytes()
    return [
        Colour(data[n] / 255, data[n + 1] / 255, data[n + 2] / 255) for n in range(0, len(data), 3)
    ]


def lettering(wrap: Frame, spine: Rect, book: MadeBook, typesetter: Typesetter) -> list[Item]:
    """The title, to read from the top down. Its letters, and not their line, are centred."""
    title, own = typesetter.spine_title(BLACK, book.volume), typesetter.spine_look()[1]
    runs, place = Survey(title).runs, book.component.place
    if not runs:
        return []
    ink = around(run.matrix.bounds(outline_of(run.text).bounds) for run in runs)
    room = spine.width - 2 * _INSET
    scale = min(room / max(ink.height, 1.0), spine.height * _LONGEST / max(ink.width, 1.0), 1.0)
    if runs[0].size * scale < _SMALLEST_TYPE and scale < 1:
        message = f"the title is left off a spine of {in_both_units(spine.width)}"
        hint = f"it would be under {_SMALLEST_TYPE:g} pt, with 1/16 in spare at each fold"
        typesetter.report.add(Diagnostic("note", message, place, hint))
        return []
    x, y = (spine.left + spine.right) / 2, (spine.top + spine.bottom) / 2
    across, down = ink.height * scale / 2, ink.width * scale / 2
    grounds = _colours(wrap, Rect(x - across, y - down, x + across, y + down))

    def least(colour: Colour) -> float:
        return min(contrast(colour, ground) for ground in grounds)

    colour, items = max(WHITE, BLACK, key=least), list[Item]()
    if own and least(own) >= _LEAST_CONTRAST:
        colour = own
    elif least(colour) < _LEAST_CONTRAST:
        # No one colour shows all along it, so it gets a label.
        grounds = [_middling(grounds)]
        colour = own if own and least(own) >= _LEAST_CONTRAST else max(WHITE, BLACK, key=least)
        label = Rect(spine.left, y - down - 2 * _INSET, spine.right, y + down + 2 * _INSET)
        items.append(Shape(label.path, grounds[0]))
    if own and colour is not own:
        message = f"the `spine` style's colour would not show on the spine, so {colour.hex} is used"
        typesetter.report.add(Diagnostic("note", message, place, "give that style a `fill`"))
    letters = Placed(typesetter.spine_title(colour, book.volume), -ink.left, -ink.top)
    title = turned(
        scaled(Frame(ink.width, ink.height, (letters,)), scale), -90 if book.is_rtl else 90
    )
    return [*items, Placed(title, x - across, y - down)]
