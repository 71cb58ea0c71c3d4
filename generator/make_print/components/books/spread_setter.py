"""What lies across two facing pages of a book, checked as one and handed out by halves."""

from collections.abc import Mapping

from make_print.components.checks.inspection import Subject, in_the_game
from make_print.components.inputs import Standard
from make_print.components.typesetter import Typesetter
from make_print.layout.books.spreads import half_of, in_the_gutter, lay_across
from make_print.layout.engine import Layout
from make_print.model.element import FullPage
from make_print.model.frame import Anchor, Frame, Placed
from make_print.model.length import MM, Sides, Size
from make_print.model.walk import find_all

# The margin of a picture that is shown whole, and the space between a band and the text.
_PLATE_MARGIN, _BESIDE_BAND = 12 * MM, 6 * MM


class SpreadSetter:
    def __init__(self, typesetter: Typesetter, size: Size, margin: Sides, is_rtl: bool) -> None:
        self._is_rtl = is_rtl
        self._typesetter, self._size, self._margin = typesetter, size, margin
        self._safe = (typesetter.inputs.standard or Standard()).book_inset
        self._whole: dict[FullPage, Frame] = {}

    def _laid(self, spread: FullPage, variables: Mapping[str, str] | None = None) -> Frame:
        inset = min(max(_PLATE_MARGIN, self._safe), min(self._size) / 8)
        return lay_across(Layout(variables), spread, self._size, max(inset, self._safe))

    def depth(self, band: FullPage) -> float:
        """How much of the text area it takes."""
        margin = self._margin.top if band.box.valign == "top" else self._margin.bottom
        return max(self._laid(band).height + _BESIDE_BAND - margin, 0.0)

    def anchors(self, spread: FullPage, is_first: bool) -> list[Anchor]:
        half = half_of(self._laid(spread), is_first, self._is_rtl)
        return [anchor for anchor, _ in find_all(half, Anchor)]

    def half(
        self, spread: FullPage, is_first: bool, subject: Subject, variables: Mapping[str, str]
    ) -> Frame:
        """They must be asked for in order."""
        if is_first:
            (width, height), laid = self._size, self._laid(spread, variables)
            if spread.box.valign:
                top = height - laid.height if spread.box.valign == "bottom" else 0.0
                laid = Frame(2 * width, height, (Placed(laid, 0.0, top),))
            for fault in in_the_gutter(laid, self._safe) if self._typesetter.minds_pages else ():
                self._typesetter.report.add(in_the_game(fault, spread.place))
            self._whole[spread] = self._typesetter.checked(laid, subject)
        return half_of(self._whole[spread], is_first, self._is_rtl)
