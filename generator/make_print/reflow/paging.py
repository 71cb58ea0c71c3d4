"""Where each element fell in print, so that a page number can lead to the same words."""

from collections.abc import Sequence
from typing import NamedTuple

from make_print.model.element import Element, Paragraph
from make_print.model.frame import DECORATION, Frame, Placed, Text
from make_print.model.walk import Walk


def letters_in(text: str) -> int:
    return sum(map(str.isalnum, text))


class _OnPage(NamedTuple):
    page: int
    paragraph: Paragraph | None = None
    is_repeat: bool = False


class Whereabouts(Walk[_OnPage, None]):
    def __init__(self, pages: Sequence[Frame]) -> None:
        # The frame that each was given, and the index of the page that it starts on.
        self.frames: dict[Element, Frame] = {}
        self.pages: dict[Element, int] = {}
        # For a paragraph that runs over: how many letters come before each later page.
        self.turns: dict[Paragraph, dict[int, int]] = {}
        self._letters: dict[Paragraph, int] = {}
        for index, page in enumerate(pages):
            self.placed(Placed(page), _OnPage(index))

    def placed(self, item: Placed, outer: _OnPage) -> None:
        frame, (page, within, is_repeat) = item.frame, outer
        if frame.drawing or frame.is_shadow:
            return
        # A table's header is decoration on every page but its first.
        is_repeat = is_repeat or frame.role is DECORATION
        if element := frame.element:
            self.frames.setdefault(element, frame)
            first = self.pages.setdefault(element, page)
            if isinstance(element, Paragraph):
                within = element
                if first != page and not is_repeat:
                    turns = self.turns.setdefault(element, {})
                    turns.setdefault(page, self._letters.get(element, 0))
        self.items(frame, _OnPage(page, within, is_repeat))

    def text(self, item: Text, within: _OnPage) -> None:
        if paragraph := within.paragraph:
            letters = sum(letters_in(part.text) for part in item.parts)
            self._letters[paragraph] = self._letters.get(paragraph, 0) + letters

    def _passed_over(self, item: object, within: _OnPage) -> None:
        """It holds no words."""

    shape = picture = unprinted = _passed_over
