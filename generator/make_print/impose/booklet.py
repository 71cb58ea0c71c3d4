"""Orders a book's pages on sheets that are folded together and stapled."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from make_print.impose.marks import ticks
from make_print.impose.paper import Paper
from make_print.model.frame import Frame, Item, Placed, Text, scaled
from make_print.model.length import MM, TOLERANCE, Size
from make_print.model.shapes.geometry import Rect
from make_print.model.walk import find_all

# Of ordinary paper. Each sheet pushes the next one this far out of the fold.
_THICKNESS = 0.1 * MM


class Booklet(NamedTuple):
    # The front and back of each sheet, outermost first in each signature.
    sides: list[Frame]
    scale: float
    needs_trimming: bool


def impose_booklet(
    pages: Sequence[Frame],
    has_back_cover: bool,
    paper: Paper,
    signature: int = 0,
    is_rtl: bool = False,
) -> Booklet:
    """With a `signature`, each run of that many pages is folded by itself."""
    sheet, page = paper.both_ways[1], Size(pages[0].width, pages[0].height)
    padded = [*pages]
    blanks = [Frame(*page)] * (-len(pages) % 4)
    padded[len(pages) - has_back_cover : len(pages) - has_back_cover] = blanks
    scale, middle = _scale(padded, sheet, is_rtl), sheet.size.width / 2
    width, height = page.width * scale, page.height * scale
    block = sheet.centred(Size(2 * width, height))
    marks = ticks((block.left, block.right), (block.top, block.bottom), block, sheet.area)
    sides = []
    for side, pair in _pairs(padded, signature or len(padded)):
        creep = side // 2 * _THICKNESS
        items: list[Item] = [] if side else [marks]
        for at_right, frame in enumerate(pair[::-1] if is_rtl else pair):
            x = middle - creep if at_right else middle - width + creep
            half = block._replace(**{"left" if at_right else "right": middle})
            placed = Placed(frame if scale == 1 else scaled(frame, scale), x, block.top)
            items.append(Placed(Frame(*sheet.size, (placed,), half.path)))
        sides.append(Frame(*sheet.size, tuple(items)))
    return Booklet(sides, scale, bool(marks.path.steps))


def _pairs(pages: Sequence[Frame], signature: int) -> Iterator[tuple[int, tuple[Frame, ...]]]:
    """The left and right page of each side, which is numbered from its signature's outside."""
    for start in range(0, len(pages), signature):
        run = pages[start : start + signature]
        for side in range(len(run) // 2):
            yield side, (run[-1 - side], run[side])[:: -1 if side % 2 else 1]


def _scale(pages: Sequence[Frame], sheet: Paper, is_rtl: bool) -> float:
    """The most that keeps each page on its half of the sheet, and its text where ink can go."""
    page, (width, height) = pages[0], sheet.size
    scale = min(1.0, (width / 2 + TOLERANCE) / page.width, (height + TOLERANCE) / page.height)
    for number, frame in enumerate(pages):
        for run, matrix in find_all(frame, Text):
            box = matrix.bounds(
                Rect(run.x, run.y - run.size * 0.7, run.x + run.width, run.y + run.size * 0.2)
            )
            outward = page.width - box.left if number % 2 != is_rtl else box.right
            upward = max(page.height / 2 - box.top, box.bottom - page.height / 2)
            room = sheet.printable
            scale = min(scale, room.width / 2 / max(outward, 1), room.height / 2 / max(upward, 1))
    return scale if scale == 1 else int(scale * 100) / 100
