"""What lines of text must go round: a picture beside them, or a drop capital."""

from dataclasses import replace
from typing import NamedTuple

from make_print.layout.text.words import pieces_of
from make_print.model.element import Paragraph
from make_print.model.frame import Text
from make_print.model.writing.font import Shaped
from make_print.resources.fonts.open_fonts import open_font


class Inset(NamedTuple):
    """The room taken from each side of a paragraph's first lines."""

    lines: int
    left: float = 0.0
    right: float = 0.0


def drop_capital(paragraph: Paragraph, x: float) -> tuple[list[Text], Inset]:
    """Its top is level with the first line's capitals, and it stands on a later baseline."""
    assert paragraph.initial
    style, lines, (letters, own, *_) = paragraph.style, paragraph.box.drop, paragraph.initial
    pitch, capital = style.size * style.leading, style.size * open_font(style.fonts[0]).cap_height
    size = ((lines - 1) * pitch + capital) / open_font(own.fonts[0]).cap_height
    baseline, left = (pitch + capital) / 2 + (lines - 1) * pitch, x
    items: list[Text] = []
    for _, shaped, _ in pieces_of(letters, replace(own, level=1) if style.is_rtl else own):
        assert isinstance(shaped, Shaped)
        items.append(Text(left, baseline, shaped.width * size, size, own.colour, (shaped,)))
        left += shaped.width * size
    return items, Inset(lines, left - x + style.size * 0.25)
