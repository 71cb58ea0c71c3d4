"""Draws cards ahead of time, perhaps in another process, before there is a file to put them in.

Each font and glyph is written as one stand-in character. The file gives them their real codes
later, in page order, so its bytes never depend on who drew what.
"""

from itertools import groupby
from typing import Any

from make_print.model.frame import (
    Anchor,
    Deferred,
    Field,
    Frame,
    Link,
    Picture,
    Placed,
    Predrawn,
    Shape,
    StandIns,
    Text,
)
from make_print.model.memo import FrameMemo
from make_print.model.paints.colour import Colour, Gradient
from make_print.model.shapes.geometry import IDENTITY, Matrix
from make_print.model.writing.font import Compound, Font, Glyph
from make_print.render.content import At, Content
from make_print.render.font_subsets import FontSubset
from make_print.render.pdf_file import PdfFile
from make_print.render.resources import FIRST_STAND_IN, Resources

# Enough for a deck's icons and frames. Art that is on one card only passes through.
_MOST_FORMS = 256


class Predrawer:
    """Draws frames for a file that does not exist yet."""

    def __init__(self, leaves_drawings: bool) -> None:
        """With `leaves_drawings`, the file draws those, once for all the pages that show them."""
        self.resources, self._leaves_drawings = _Borrowed(), leaves_drawings
        self._forms = FrameMemo[Frame](_MOST_FORMS)

    def draw(self, frame: Frame) -> Frame:
        """It prints as before, in a fraction of the memory, but can no longer be looked into."""
        parts = _Deferring(self).parts(frame)
        has_text = not all([part.isascii() for part in parts if isinstance(part, str)])
        drawn = Predrawn(parts, self.resources.stand_ins if has_text else None)
        return frame._replace(items=(drawn,), role=None, element=None)

    def form(self, frame: Frame) -> Frame:
        if self._leaves_drawings and frame.drawing and not frame.embedded:
            return frame
        return self._forms.get(frame, self.draw)


class _StandInFont(FontSubset):
    def __init__(self, font: Font, stand_ins: StandIns) -> None:
        self._stand_ins = stand_ins
        super().__init__(font, self._stand_in(font, None))

    def _stand_in(self, font: Font, glyph: Glyph | Compound | None) -> str:
        self._stand_ins.append((font, glyph))
        return chr(FIRST_STAND_IN + len(self._stand_ins) - 1)

    def _spell(self, code: int, glyph: Glyph | Compound) -> str:
        return self._stand_in(self.font, glyph)


class _Borrowed(Resources):
    def __init__(self) -> None:
        super().__init__(PdfFile((1, 7)), {}, None)
        self.stand_ins = StandIns()

    def _new_font(self, font: Font) -> FontSubset:
        return _StandInFont(font, self.stand_ins)


class _Deferring(Content):
    """Whatever needs a name in the file, or a place on its page, is left for the file to draw."""

    _operators: list[Any]
    _repeats_parts = False

    def __init__(self, predrawer: Predrawer) -> None:
        super().__init__(predrawer.resources)
        self._predrawer = predrawer

    def parts(self, frame: Frame) -> tuple[str | Deferred, ...]:
        self.items(frame, (0.0, 0.0, IDENTITY))
        parts: list[Any] = []
        # Stand-ins are slow to replace, so the operators that have none are kept apart.
        for is_ascii, run in groupby(self._operators, _is_ascii):
            items = list(run)
            parts += items if is_ascii is None else ["\n".join(items)]
        return tuple(parts)

    def _use_form(self, frame: Frame, x: float, y: float, outer: Matrix) -> None:
        self._operators.append(Deferred(Placed(self._predrawer.form(frame)), x, y, outer))

    def _entry(self, frame: Frame, x: float, y: float, outer: Matrix) -> None:
        self._operators.append(Deferred(Placed(frame), x, y, outer))

    def _interact(self, item: Link | Anchor | Field, matrix: Matrix) -> None:
        self._operators.append(Deferred(item, 0.0, 0.0, matrix))

    def text(self, item: Text, at: At) -> None:
        if item.colour.alpha == 1 and not item.colour.gradient:
            super().text(item, at)
        else:
            self._operators.append(Deferred(item, *at))

    def shape(self, item: Shape, at: At) -> None:
        if _is_plain(item.fill) and _is_plain(item.stroke and item.stroke.colour):
            super().shape(item, at)
        else:
            self._operators.append(Deferred(item, *at))

    def picture(self, item: Picture, at: At) -> None:
        self._operators.append(Deferred(item, *at))


def _is_ascii(part: str | Deferred) -> bool | None:
    return part.isascii() if type(part) is str else None


def _is_plain(paint: Colour | Gradient | None) -> bool:
    return paint is None or (isinstance(paint, Colour) and paint.alpha == 1 and not paint.gradient)
