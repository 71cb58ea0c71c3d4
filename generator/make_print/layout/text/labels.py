"""Short texts that the program itself prints: footers, and the marks of a draft."""

from collections.abc import Sequence
from dataclasses import replace

from make_print.layout.engine import Layout
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Flow, Paragraph, Span
from make_print.model.frame import DECORATION, Frame, Item, Placed, Shape, SlotUse
from make_print.model.length import Sides
from make_print.model.paints.colour import BLACK, WHITE, Colour, Stroke
from make_print.model.shapes.geometry import Rect
from make_print.model.style import PLAIN, Box, TextStyle
from make_print.model.writing.direction import isolated

_ALARM = Colour(0.85, 0.0, 0.1)


def label(text: str, style: TextStyle, width: float | None = None, box: Box = PLAIN) -> Frame:
    """With no `width`, one line as long as the text."""
    paragraph = Paragraph(PLAIN, style, None, [Span(text, style)])
    element, layout = Flow(box, style, None, [paragraph], role=DECORATION), Layout()
    return layout.lay(element, layout.extent(element)[1] if width is None else width)


def pixels_needed(rect: Rect) -> tuple[int, int]:
    return round(rect.width * 300 / 72), round(rect.height * 300 / 72)


def marked_up(
    frame: Frame,
    faults: Sequence[tuple[Diagnostic, Rect]],
    slots: Sequence[tuple[SlotUse, Rect]],
    style: TextStyle,
) -> Frame:
    """The frame with its errors outlined and its unfilled slots labelled."""
    items: list[Item] = []

    def tag(text: str, rect: Rect, ink: Colour, ground: Colour) -> None:
        box = Box(fill=ground, padding=Sides(1.5, 2, 1.5, 2))
        note = label(
            text,
            replace(style, colour=ink, align="left", is_rtl=False, direction="ltr"),
            min(max(rect.width, 60), frame.width),
            box,
        )
        left = max(min(rect.left, frame.width - note.width), 0.0)
        items.append(Placed(note, left, max(min(rect.bottom, frame.height) - note.height, 0.0)))

    for slot, rect in slots:
        if slot.filling != "file":
            width, height = pixels_needed(rect)
            name, brief = isolated([slot.name, slot.brief])
            words = (f"{name}: {width} × {height} px", slot.brief and brief)
            tag("\n".join(filter(None, words)), rect, BLACK, WHITE._replace(alpha=0.88))
    for fault, rect in faults:
        if fault.severity == "error":
            items.append(Shape(rect.path, None, Stroke(_ALARM, 1.2)))
            tag(fault.message, rect, WHITE, _ALARM)
    return frame._replace(items=(*frame.items, *items)) if items else frame
