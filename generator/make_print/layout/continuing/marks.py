"""The small `1/2` that ends the text of a card whose template does not print its own."""

from dataclasses import replace

from make_print.layout.continuing.sizes import SMALLEST, scaled_style
from make_print.layout.engine import Layout
from make_print.layout.shaped.placings import placings
from make_print.layout.slices import height_of
from make_print.model.element import Element, Flow, Paragraph, Span, Table
from make_print.model.frame import Frame, Role
from make_print.model.length import Sides
from make_print.model.style import Box

_SCALE, _GAP = 0.85, 0.15


def marked(text: Element, words: str, drop: float = 0.0) -> Flow:
    """With the words as its last line, `drop` lower than they need be. There they cover nothing,
    whatever the box's shape, and have a colour that can be read on its ground."""
    if isinstance(text, Table):
        table = replace(text, box=Box(columns=text.box.columns), laid=None)
        text = Flow(replace(text.box, columns=()), text.style, text.place, [table])
    assert isinstance(text, Flow)
    size = text.style.size
    style = scaled_style(text.style, min(max(_SCALE, SMALLEST / size), 1.0))
    align = "center" if style.align == "center" else "right"
    style = replace(style, align=align, indent=0.0, features=("lnum",))
    box = Box(margin=Sides(size * _GAP + drop))
    mark = Paragraph(box, style, text.place, [Span(words, style)], role=Role("P"))
    return replace(text, children=[*text.children, mark], laid=None)


def room_below(text: Flow, face: Frame, layout: Layout) -> float:
    """How far the mark can drop, to lie at the foot of a box that its text does not fill."""
    box, frame = (
        text.box,
        next((each.frame for each in placings(face) if each.element is text), None),
    )
    if frame is None or box.valign not in ("", "top") or box.lines or box.columns or box.rotate:
        return 0.0
    top, right, bottom, left = box.padding
    slices = layout.slices(text, max(frame.width - left - right, 0.0))
    spare = frame.height - top - bottom - height_of(slices)
    # Margins overlap, so the mark's must first outgrow the one above it.
    return spare + slices[-1].before - text.style.size * _GAP if spare > 1 else 0.0
