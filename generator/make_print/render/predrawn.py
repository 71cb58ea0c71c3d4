"""Draws cards ahead of time, perhaps in another process, before there is a file to put them in.

Each font and glyph is written as one stand-in character. The file gives them their real codes
later, in page order, so its bytes never depend on who drew what.
"""

from itertools import groupby
from typing import Any

from make_print.model.colour import Colour, Gradient
from make_print.model.font import Font, Glyph
from make_print.model.frame import Frame, Picture, Placed, Predrawn, Shape, Text
from make_print.model.geometry import IDENTITY, Matrix
from make_print.render.content import Content
from make_print.render.font_subsets import FontSubset
from make_print.render.pdf_file import PdfFile
from make_print.render.resources import FIRST_STAND_IN, Resources

StandIns = list[tuple[Font, Glyph | None]]


class Predrawer:
    def __init__(self) -> None:
        self._shared = _Borrowed()

    def draw(self, frame: Frame) -> Frame:
        """It prints as before, in a fraction of the memory, but can no longer be looked into."""
        drawn = Predrawn(_Deferring(self._shared).parts(frame), self._shared.stand_ins)
        return Frame(frame.width, frame.height, (drawn,))


class _StandInFont(FontSubset):
    def __init__(self, font: Font, stand_ins: StandIns) -> None:
        self._stand_ins = stand_ins
        super().__init__(font, self._stand_in(font, None))

    def _stand_in(self, font: Font, glyph: Glyph | None) -> str:
        self._stand_ins.append((font, glyph))
        return chr(FIRST_STAND_IN + len(self._stand_ins) - 1)

    def _spell(self, code: int, glyph: Glyph) -> str:
        return self._stand_in(self.font, glyph)


class _Borrowed(Resources):
    def __init__(self) -> None:
        super().__init__(PdfFile((1, 7)), {}, None)
        self.stand_ins: StandIns = []

    def _new_font(self, font: Font) -> FontSubset:
        return _StandInFont(font, self.stand_ins)


class _Deferring(Content):
    """Whatever needs a name in the file is left as an item, to be drawn there."""

    _operators: list[Any]

    def parts(self, frame: Frame) -> tuple[Any, ...]:
        self._frame(frame, 0.0, 0.0, IDENTITY)
        parts: list[Any] = []
        for is_text, run in groupby(self._operators, lambda part: type(part) is str):
            items = list(run)
            parts += ["\n".join(items)] if is_text else items
        return tuple(parts)

    def _use_form(self, frame: Frame, x: float, y: float, outer: Matrix) -> None:
        self._operators.append((Placed(frame), x, y, outer))

    def _leaf(self, item: Text | Shape | Picture, x: float, y: float, outer: Matrix) -> None:
        if isinstance(item, Text):
            is_plain = item.colour.alpha == 1
        elif isinstance(item, Shape):
            is_plain = _is_plain(item.fill) and _is_plain(item.stroke and item.stroke.colour)
        else:
            is_plain = False
        if is_plain:
            super()._leaf(item, x, y, outer)
        else:
            self._operators.append((item, x, y, outer))


def _is_plain(paint: Colour | Gradient | None) -> bool:
    return paint is None or (isinstance(paint, Colour) and paint.alpha == 1)
