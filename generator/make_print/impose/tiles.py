"""Spreads a mat that is larger than the paper over sheets that overlap."""

import math
from typing import NamedTuple

from make_print.impose.marks import FOLD_PEN, ticks
from make_print.impose.paper import Footer, Paper, place_footer
from make_print.model.frame import CutLine, Frame, Item, Placed, Shape
from make_print.model.length import MM, TOLERANCE, Size
from make_print.model.paints.colour import WHITE
from make_print.model.shapes.geometry import Rect, joined, line
from make_print.model.writing.saying import Saying

OVERLAP = 10 * MM


class Tiling(NamedTuple):
    paper: Paper
    columns: int
    rows: int


def plan_tiles(size: Size, paper: Paper) -> Tiling:
    def count(length: float, room: float) -> int:
        return max(math.ceil((length - OVERLAP - TOLERANCE) / (room - OVERLAP)), 1)

    plans = (
        Tiling(sheet, *(count(*pair) for pair in zip(size, sheet.printable, strict=True)))
        for sheet in paper.both_ways
    )
    return min(plans, key=lambda plan: plan.columns * plan.rows)


def tiles(mat: Frame, plan: Tiling, footer: Footer) -> list[Frame]:
    """Each seam runs down the middle of an overlap. The later tile is cut there and laid on top."""
    mat = Frame(mat.width, mat.height, (Placed(mat),), mat.rect.path, shared=True)
    step = Size((mat.width - OVERLAP) / plan.columns, (mat.height - OVERLAP) / plan.rows)
    block = plan.paper.centred(step.inset(-OVERLAP / 2))
    sheets: list[Frame] = []
    for row in range(plan.rows):
        for column in range(plan.columns):
            seam = block.grown(-OVERLAP / 2)
            cuts = Rect(
                seam.left if column else block.left,
                seam.top if row else block.top,
                block.right if column == plan.columns - 1 else seam.right,
                block.bottom if row == plan.rows - 1 else seam.bottom,
            )
            window = Placed(mat, block.left - column * step.width, block.top - row * step.height)
            words = (
                Saying(
                    "tile {number} of {total}",
                    number=len(sheets) + 1,
                    total=plan.columns * plan.rows,
                ),
                Saying("row {row}, column {column}", row=row + 1, column=column + 1),
                Saying("cut on the dashes and lay over its neighbour") if row or column else "",
            )
            label, area = place_footer(footer(*words), plan.paper, block)
            dashes = [line(cuts.left, block.top, cuts.left, block.bottom)] * bool(column)
            dashes += [line(block.left, cuts.top, block.right, cuts.top)] * bool(row)
            items: tuple[Item, ...] = (
                Placed(Frame(*plan.paper.size, (window,), block.path)),
                ticks((cuts.left, cuts.right), (cuts.top, cuts.bottom), block, area),
                # White between the dashes, so that they show on a dark mat too.
                Shape(joined(dashes), None, FOLD_PEN._replace(colour=WHITE, dash=())),
                Shape(joined(dashes), None, FOLD_PEN),
                CutLine(block._replace(left=cuts.left, top=cuts.top).path),
                label,
            )
            sheets.append(Frame(*plan.paper.size, items))
    return sheets
