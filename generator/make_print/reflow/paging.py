"""Where each element fell in print, so that a page number can lead to the same words."""

from collections.abc import Sequence

from make_print.model.element import Element, Paragraph
from make_print.model.frame import DECORATION, Frame, Placed, Text


def letters_in(text: str) -> int:
    return sum(map(str.isalnum, text))


class Whereabouts:
    def __init__(self, pages: Sequence[Frame]) -> None:
        # The frame that each was given, and the index of the page that it starts on.
        self.frames: dict[Element, Frame] = {}
        self.pages: dict[Element, int] = {}
        # For a paragraph that runs over: how many letters come before each later page.
        self.turns: dict[Paragraph, dict[int, int]] = {}
        self._letters: dict[Paragraph, int] = {}
        for index, page in enumerate(pages):
            self._visit(page, index, None, False)

    def _visit(self, frame: Frame, page: int, within: Paragraph | None, is_repeat: bool) -> None:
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
        for item in frame.items:
            if type(item) is Placed and not (item.frame.drawing or item.frame.is_shadow):
                self._visit(item.frame, page, within, is_repeat)
            elif type(item) is Text and within:
                letters = sum(letters_in(part.text) for part in item.parts)
                self._letters[within] = self._letters.get(within, 0) + letters
