"""Puts whole pages on paper, one or two to a side."""

from collections.abc import Sequence

from make_print.impose.marks import FOLD_PEN
from make_print.impose.paper import DEFAULT_MARGIN, Paper
from make_print.model.frame import CutLine, Frame, Item, Placed, Shape, Text, scaled, turned
from make_print.model.length import MM, TOLERANCE, Size
from make_print.model.shapes.geometry import Matrix, Rect, line
from make_print.model.walk import find_all

# Two to a side, larger pages would have to shrink past easy reading.
_SMALLEST_TWO_UP = 0.8
_NEARLY = 0.5 * MM


def on_sheet(page: Frame, paper: Paper) -> Frame:
    sheet = paper.both_ways[page.width > page.height]
    placed = _within(page, sheet.size, _inset(paper), 0.0, 0.0)
    if placed.frame is page and placed.x < TOLERANCE > placed.y:
        return page
    return Frame(*sheet.size, (placed,))


def goes_two_up(page: Size, paper: Paper) -> bool:
    return scale_to_fit(page, _halves(page, paper)[1]) >= _SMALLEST_TWO_UP


def is_half_of(page: Size, paper: Paper) -> bool:
    """A5 is half of A4 but for half a millimetre."""
    half = _halves(page, paper)[1]
    return half.holds(page) and page.holds(half.inset(_NEARLY))


def two_up(
    pages: Sequence[Frame | None], paper: Paper, is_cut: bool = False, is_rtl: bool = False
) -> list[Frame]:
    """None leaves a half empty. A dashed line shows where to fold or cut."""
    first = next(page for page in pages if page)
    sheet, half = _halves(Size(first.width, first.height), paper)
    x, y = sheet.size.width - half.width, sheet.size.height - half.height
    area = sheet.area
    middle = line(x, area.top, x, area.bottom) if x else line(area.left, y, area.right, y)
    whole = line(x, 0.0, x, sheet.size.height) if x else line(0.0, y, sheet.size.width, y)
    cuts = [CutLine(whole)] if is_cut else []
    sheets = []
    for start in range(0, len(pages), 2):
        items: list[Item] = [
            _within(page, half, _inset(paper), x * (place != is_rtl), y * place)
            for place, page in enumerate(pages[start : start + 2])
            if page
        ]
        sheets.append(Frame(*sheet.size, (*items, Shape(middle, None, FOLD_PEN), *cuts)))
    return sheets


def _halves(page: Size, paper: Paper) -> tuple[Paper, Size]:
    sheet = paper.both_ways[not page.is_landscape]
    width, height = sheet.size
    return sheet, Size(width, height / 2) if page.is_landscape else Size(width / 2, height)


def _inset(paper: Paper) -> float:
    """Pages are designed to clear the usual margin, and shrink to clear a wider one."""
    return max(paper.margin - DEFAULT_MARGIN, 0.0)


def scale_to_fit(page: Size, room: Size) -> float:
    return 1.0 if room.holds(page) else min(room.width / page.width, room.height / page.height)


def _within(page: Frame, room: Size, inset: float, x: float, y: float) -> Placed:
    scale = scale_to_fit(Size(page.width, page.height), room.inset(inset))
    page = page if scale == 1 else scaled(page, scale)
    return Placed(page, x + (room.width - page.width) / 2, y + (room.height - page.height) / 2)


def with_backs_moved(
    pages: Sequence[Frame], offset: tuple[float, float], all_backs: bool
) -> list[Frame]:
    """Sideways sheets are turned upright first, since a driver might turn them either way."""
    moved = []
    for index, page in enumerate(pages):
        page = turned(page, 90) if page.width > page.height else page
        is_back = all_backs or index % 2
        moved.append(Frame(page.width, page.height, (Placed(page, *offset),)) if is_back else page)
    return moved


def moves_text_out_of_reach(
    pages: Sequence[Frame], offset: tuple[float, float], all_backs: bool, margin: float
) -> bool:
    """Whether `with_backs_moved` would take some text past `margin`, or further past it."""
    shift = Matrix(x=offset[0], y=offset[1])
    for page in pages if all_backs else pages[1::2]:
        page = turned(page, 90) if page.width > page.height else page
        area = page.rect.grown(TOLERANCE - margin)
        for run, matrix in find_all(page, Text):
            box = matrix.bounds(Rect(run.x, run.y - run.size * 0.7, run.x + run.width, run.y))
            reach = Rect(*map(min, area[:2], box[:2]), *map(max, area[2:], box[2:]))
            if (moved := shift.bounds(box)).within(reach.grown(TOLERANCE)) != moved:
                return True
    return False
