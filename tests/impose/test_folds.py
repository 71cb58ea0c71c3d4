"""The table of folds, against sheets of paper that are folded here."""

import pytest

from cut_files import cut_files
from make_print.model.paper.folds import FOLDS
from support import book

WORDS = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight"]


def one_to_a_panel(count):
    return "\n\n\\page\n\n".join(WORDS[: count - 1])


def test_a_letter_fold_is_read_from_its_cover_across_its_inside_and_round_to_its_back():
    (outside,), (inside,) = FOLDS["tri-fold"].sides
    # Each leaf as (upper face, lower face), with the inside up. Turning over swaps left and right.
    left, middle, right = zip(inside, reversed(outside), strict=True)
    closed = [left[::-1], right[::-1], middle]
    cover, flap, back = closed[0][0], closed[1][0], closed[-1][1]
    assert [cover, *inside, flap, back] == [1, 2, 3, 4, 5, 6]
    assert FOLDS["tri-fold"].tucked == right


def test_a_z_fold_closes_with_its_covers_outside():
    (outside,), (inside,) = FOLDS["z-fold"].sides
    left, middle, right = zip(inside, reversed(outside), strict=True)
    # One outer leaf is turned over on to the middle one, and the other under it.
    closed = [*left[::-1], *middle, *right[::-1]]
    assert (closed[:3], closed[-1]) == ([1, 2, 3], 6)
    assert outside[:2] == (4, 5)


def test_a_zine_folds_into_eight_upright_pages():
    zine = FOLDS["zine"]
    ((top, bottom),) = zine.sides
    # Folded lengthways, the top row hangs behind the bottom one, and so is turned upright.
    assert {*zine.upside_down} == {*top}
    ring = [(page, column) for column, page in enumerate(bottom)]
    ring += reversed([(page, column) for column, page in enumerate(top)])
    start = ring.index((1, 3))
    ring = ring[start:] + ring[:start]
    assert [page for page, _ in ring] == [1, 2, 3, 4, 5, 6, 7, 8]
    # Pages that the lengthways fold still joins must be the two faces of one leaf.
    for column in range(4):
        first, second = sorted((top[column], bottom[column]))
        assert (first % 2 == 1 and second == first + 1) == (column not in zine.slit)


@pytest.mark.parametrize("paper, width", [("letter", 279.4), ("a4", 297)])
def test_a_tri_fold_has_its_gutters_on_folds_that_match_on_both_sides(desk, paper, width):
    panel = '<row align="spread"><text>H{0}</text><text>{0}H</text></row>'
    text = "\n\n<break/>\n\n".join(map(panel.format, WORDS[:5]))
    sheet = desk.pdf("book", book(text, "fold: tri-fold"), paper=paper)
    wide = (width + 2) / 3
    for side, first, second, fold in [
        (1, "Two", "Three", wide),
        (1, "Three", "Four", 2 * wide),
        (0, "Five", "Six", width - 2 * wide),
    ]:
        gutter = (sheet.find(f"{first}H", side).right + sheet.find(f"H{second}", side).left) / 2
        assert gutter == pytest.approx(fold, abs=0.2)
    assert sheet.find("HFive").left > 6.35 < width - sheet.find("FourH", 1).right
    assert sheet.find("Test").left > width - wide
    assert sheet.reader.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipShortEdge"
    panels = desk.read("book-panels")
    assert [panels.size(n)[0] for n in range(6)] == pytest.approx(
        [wide, wide, wide, wide - 2, wide - 2, wide], abs=0.01
    )
    assert "/StructTreeRoot" in panels.reader.trailer["/Root"]


def test_a_zines_pages_all_have_their_heads_at_the_middle_of_the_sheet(desk):
    sheet = desk.pdf("book", book(one_to_a_panel(8), "fold: zine"))
    assert len(sheet) == 1
    centres = [sheet.find(word).centre for word in WORDS]
    assert [int(x / 69.85) for x, _ in centres] == [3, 2, 1, 0, 0, 1, 2]
    assert [round((y - 107.95) / 10) for _, y in centres] == [-1] * 4 + [1] * 3


def test_a_cutter_slits_a_zine_and_scores_its_folds(desk):
    files = cut_files(desk, book("Words.", "fold: zine"), only=["book"])
    (cut,), folds = (files["book-sheet-1"].strokes[name] for name in ("cut", "fold"))
    assert [n for point in sorted(cut) for n in point] == pytest.approx(
        [69.85, 107.95, 209.55, 107.95], abs=0.01
    )
    assert len(folds) == 5
