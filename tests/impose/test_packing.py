"""Pieces of several sizes on the same sheets, as geometry."""

import itertools
import random

import pytest

from make_print.impose.packing import Lot, pack
from make_print.impose.paper import Paper
from make_print.impose.pattern import Spot
from make_print.model.length import MM, PAPER_SIZES, Size
from make_print.model.shapes.geometry import Rect, around


def overlap(one, other):
    both = one.within(other)
    return both.width > 1e-6 and both.height > 1e-6


@pytest.mark.parametrize("seed", range(60))
def test_every_piece_lies_whole_and_apart_and_can_be_cut_out(seed):
    dice = random.Random(seed)
    lots = [
        Lot(
            Size(dice.uniform(15, 85) * MM, dice.uniform(15, 120) * MM),
            dice.choice([0, 0, 1.5 * MM, 3 * MM]),
            dice.randint(1, 14),
        )
        for _ in range(dice.choice([2, 3, 3, 6]))
    ]
    paper = Paper(PAPER_SIZES[dice.choice(["letter", "a4", "a3"])], dice.uniform(0, 9) * MM)
    fold = dice.random() < 0.4
    grid, sheets = pack(lots, paper, fold)
    assert len(sheets) <= sum(len(pack([lot], paper, fold).sheets) for lot in lots)

    placed, area = [], grid.paper.area.grown(0.05)
    for blocks, dividers in sheets:
        inked = []
        for block in blocks:
            size, bleed, *_ = lots[block.lot]
            for number, cell in enumerate(block.cells, block.first):
                expected = size.turned if block.is_turned else size
                assert (cell.width, cell.height) == pytest.approx(expected)
                placed.append((block.lot, number))
                inked.append(cell.grown(bleed))
            # Cuts along a block's own marks stay in its part of the sheet.
            others = (cell for other in blocks if other is not block for cell in other.cells)
            assert not any(overlap(block.room, cell) for cell in others)
            assert around(block.cells).within(block.room.grown(0.05)) == around(block.cells)
        assert len(dividers) == len(blocks) - 1
        for divider in dividers:
            assert not any(overlap(Rect(*divider.points).grown(3.9 * MM), cell) for cell in inked)
        by_columns = grid.reverses_columns("long-edge")
        backs = [grid.behind(Spot(cell), by_columns).cell for cell in inked]
        assert all(cell.within(area) == cell for cell in (*inked, *backs))
        pairs = itertools.combinations((*inked, *(backs if fold else ())), 2)
        assert not any(overlap(*pair) for pair in pairs)
    assert sorted(placed) == [(n, k) for n, lot in enumerate(lots) for k in range(lot.number)]


def test_a_piece_is_turned_when_that_saves_a_sheet():
    lots = [Lot(Size(190 * MM, 180 * MM), 0, 1), Lot(Size(60 * MM, 170 * MM), 0, 1)]
    [sheet] = pack(lots, Paper(PAPER_SIZES["letter"]), False).sheets
    assert sum(block.is_turned for block in sheet.blocks) == 1
