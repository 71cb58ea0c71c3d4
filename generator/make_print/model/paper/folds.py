"""The ways to fold a piece: where each panel lies on the sheet, and which way up."""

import re
from itertools import pairwise
from typing import NamedTuple

from make_print.model.diagnostic import ContentError, suggest
from make_print.model.length import MM, Size

SCREEN, MOST_PANELS = "screen", 12


class Fold(NamedTuple):
    # Each side of a landscape sheet, as rows of panels numbered in reading order. The second side
    # is as it is seen when the sheet is turned over like a page.
    sides: tuple[tuple[tuple[int, ...], ...], ...]
    # Short text is spread over this many panels, which are those that are first opened.
    opening: int
    upside_down: tuple[int, ...] = ()
    # The two faces of a leaf that is folded inside the others, and so must be narrower.
    tucked: tuple[int, ...] = ()
    # The columns between whose two rows the sheet is slit.
    slit: tuple[int, ...] = ()
    # Its panels are turned like a book's pages, so they are numbered and face each other.
    has_leaves: bool = False

    @property
    def panels(self) -> int:
        return sum(len(row) for side in self.sides for row in side)

    @property
    def tuck(self) -> float:
        return 2 * MM if self.tucked else 0.0

    def faces_next(self, number: int) -> bool:
        """Whether this panel and the next are seen side by side."""
        rows = (row for side in self.sides for row in side)
        return self.has_leaves or any(
            {number, number + 1} in map(set, pairwise(row)) for row in rows
        )

    def from_the_right(self) -> "Fold":
        """As in a mirror, for a piece that is read from right to left."""
        sides = tuple(tuple(row[::-1] for row in side) for side in self.sides)
        last = len(sides[0][0]) - 1
        return self._replace(sides=sides, slit=tuple(sorted(last - at for at in self.slit)))

    def panel_on(self, paper: Size) -> Size:
        """A tucked panel is as much narrower than this as `tuck` says, at the sheet's edge."""
        rows, (short, long) = self.sides[0], sorted(paper)
        return Size((long + self.tuck) / len(rows[0]), short / len(rows))


FOLDS = {
    "tri-fold": Fold((((5, 6, 1),), ((2, 3, 4),)), 3, tucked=(4, 5)),
    # A zigzag closes with its front on one side of the sheet, and its back on the other.
    "z-fold": Fold((((4, 5, 1),), ((2, 3, 6),)), 2),
    "half-fold": Fold((((4, 1),), ((2, 3),)), 2),
    "zine": Fold(
        (((5, 4, 3, 2), (6, 7, 8, 1)),), 2, upside_down=(2, 3, 4, 5), slit=(1, 2), has_leaves=True
    ),
}
# A screen has a sheet to each panel, and any number of them.
FOLD_NAMES = (*FOLDS, SCREEN)

# Without their spaces and hyphens, or "fold" at the end.
_SPELLINGS = {
    "tri-fold": "tri letter roll pamphlet brochure leaflet triptych trifoldpamphlet",
    "z-fold": "z zigzag accordion concertina",
    "half-fold": "half bi single",
    "zine": "zine minizine onepagezine onesheetzine 8pagezine eightpagezine pocketmod",
    SCREEN: "screen gmscreen dmscreen gmsscreen refereescreen",
}


def is_none(setting: str) -> bool:
    return setting.strip().lower() in ("", "none", "no", "false")


def fold_named(text: str) -> str:
    """One of `FOLD_NAMES`, or nothing."""
    word = re.sub(r"[\s_'’-]", "", text.lower()).removesuffix("fold")
    return next((name for name, ways in _SPELLINGS.items() if word in ways.split()), "")


def has_leaves(fold: str) -> bool:
    return fold in FOLDS and FOLDS[fold].has_leaves


def parse_fold(text: str) -> str:
    """One of `FOLD_NAMES`, or nothing for `none`."""
    if (name := fold_named(text)) or (text and is_none(text)):
        return name
    hint = suggest(text, FOLD_NAMES)
    if "screen" in text.lower():
        hint = "write `screen`; a book's `panels` and `size` give the rest"
    elif text.lower().startswith(("booklet", "saddle")):
        hint = "for sheets that are folded together and stapled, use `booklet: true` or --booklet"
    raise ContentError(f"unknown fold `{text}`", hint)
