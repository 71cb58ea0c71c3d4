"""Seeded random cases: no text is lost or leaves its box, and no card leaves its sheet."""

import itertools
import math
import random

import pytest

from make_print.impose.grid import plan_grid
from make_print.impose.paper import Paper
from make_print.impose.pattern import Pattern
from make_print.impose.tiles import OVERLAP, plan_tiles
from make_print.layout.text.paragraph import set_paragraph
from make_print.model.element import Paragraph, Span
from make_print.model.frame import Text
from make_print.model.length import MM, PAPER_SIZES, Size
from make_print.model.style import PLAIN, TextStyle
from make_print.resources.fonts.library import FontLibrary

WORDS = [
    "a",
    "of",
    "office",
    "extraordinarily",
    "well-known",
    "x" * 45,
    "3♠",
    "Жук",
    "so—then",
    "\n",
]
WORDS += ["https://example.com/a/b?c=d", "in\xadside", "Incomprehensibilities,", "(aside)"]


@pytest.mark.parametrize("seed", range(150))
def test_lines_keep_every_letter_inside_the_box(seed):
    dice, library = random.Random(seed), FontLibrary()
    shared = {
        "align": dice.choice(["left", "justify", "center", "right"]),
        "balance": dice.random() < 0.3,
    }
    styles = [
        TextStyle(library.chain("Alegreya", weight, False), size=size, **shared)
        for weight, size in ((400, 10), (700, 13))
    ]
    texts = (
        " ".join(dice.choices(WORDS, k=dice.randrange(1, 25))) + dice.choice(["", " "])
        for _ in range(dice.randrange(1, 5))
    )
    spans = [Span(text, dice.choice(styles)) for text in texts]
    width = dice.uniform(25, 320)
    paragraph = Paragraph(PLAIN, styles[0], None, spans)
    lines = set_paragraph(paragraph, width, dice.choice([0, 8]), str).lines
    runs = [item for line in lines for item in line.items if isinstance(item, Text)]
    printed = "".join(glyph.text for run in runs for part in run.parts for glyph in part.glyphs)
    assert "".join(printed.replace("\xad", "").split()) == "".join(
        paragraph.text.replace("\xad", "").split()
    )
    assert all(run.x > -0.3 and run.x + run.width < width + 0.3 for run in runs)


@pytest.mark.parametrize("seed", range(150))
def test_cards_keep_to_the_printable_area_and_apart(seed):
    dice = random.Random(seed)
    card = Size(dice.uniform(20, 120) * MM, dice.uniform(20, 120) * MM)
    paper = Paper(
        PAPER_SIZES[dice.choice(["letter", "a4", "a3", "legal"])], dice.uniform(0, 12) * MM
    )
    bleed, fold = dice.choice([0, 3 * MM]), dice.random() < 0.5
    grid = plan_grid(Pattern(card, bleed), paper.both_ways, 10_000, fold)
    fronts = [spot.cell for spot in grid.spots]
    backs = [grid.behind(spot, grid.reverses_columns("long-edge")).cell for spot in grid.spots]
    cells = [cell.grown(bleed) for cell in (*fronts, *(backs if fold else ()))]
    area = grid.paper.area.grown(0.05)
    assert all(cell.within(area) == cell for cell in (*cells, *backs))
    assert all((cell.width, cell.height) == pytest.approx(card) for cell in fronts)
    overlaps = (one.within(other) for one, other in itertools.combinations(cells, 2))
    assert not any(both.width > 1e-6 and both.height > 1e-6 for both in overlaps)
    if not fold:
        pitch = card.inset(-bleed)
        most = max(
            math.prod(int(a / b) for a, b in zip(room, pitch, strict=True))
            for room in (paper.printable, paper.printable.turned)
        )
        assert len(fronts) >= most


@pytest.mark.parametrize("seed", range(50))
def test_tiles_fit_the_paper(seed):
    dice = random.Random(seed)
    mat = Size(dice.uniform(100, 1200) * MM, dice.uniform(100, 1200) * MM)
    plan = plan_tiles(mat, Paper(PAPER_SIZES[dice.choice(["letter", "a4"])]))
    tile = Size(
        (mat.width - OVERLAP) / plan.columns + OVERLAP, (mat.height - OVERLAP) / plan.rows + OVERLAP
    )
    assert plan.paper.printable.holds(tile)
