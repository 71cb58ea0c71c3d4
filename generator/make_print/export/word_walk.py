"""Finds where a face has words: in paragraphs, along paths, and loose."""

from abc import abstractmethod

from make_print.model.element import Art, Paragraph
from make_print.model.frame import Frame, Item, Placed, Text, transform_of
from make_print.model.shapes.geometry import Matrix, Rect
from make_print.model.walk import Walk


class WordWalk(Walk[Matrix, None]):
    # A badge is a drawing, and may have letters.
    skips_drawings = False

    @abstractmethod
    def paragraph(self, paragraph: Paragraph, frame: Frame, matrix: Matrix) -> None:
        """The frame is one of its lines, or the box that holds them."""

    @abstractmethod
    def art(self, art: Art, frame: Frame, matrix: Matrix) -> None:
        """An icon, a picture, or another component's face."""

    @abstractmethod
    def words(self, words: str, area: Rect) -> None:
        """Those that are in no paragraph."""

    def placed(self, item: Placed, outer: Matrix) -> None:
        frame, matrix = item.frame, transform_of(item, outer)
        if isinstance(frame.element, Art):
            self.art(frame.element, frame, matrix)
        elif isinstance(frame.element, Paragraph):
            self.paragraph(frame.element, frame, matrix)
        elif frame.role and frame.role.reads:
            self.words(frame.role.reads, matrix.bounds(frame.rect))
        elif not (frame.is_shadow or (frame.drawing and self.skips_drawings)):
            self.items(frame, matrix)

    def text(self, item: Text, matrix: Matrix) -> None:
        self.words("".join([part.text for part in item.parts]), matrix.bounds(item.bounds))

    def _nothing(self, item: Item, matrix: Matrix) -> None:
        """It has no words."""

    shape = picture = unprinted = _nothing
