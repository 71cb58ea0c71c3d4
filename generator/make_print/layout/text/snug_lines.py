"""A single line in a box that is tall enough for its letters, though not for its leading."""

import math
from typing import TYPE_CHECKING

from make_print.layout.shaped.course import band_of
from make_print.layout.sizing import SLACK
from make_print.layout.text.tall_letters import reach_of
from make_print.layout.text.words import words_of
from make_print.model.element import Flow, Paragraph

if TYPE_CHECKING:
    from make_print.layout.engine import Layout


def is_snug(layout: "Layout", flow: Flow, width: float, height: float) -> bool:
    """The size is that within its padding, which the letters may reach into."""
    slices, padding = layout.slices(flow, width), flow.box.padding
    if flow.box.fit == "shrink" or flow.box.along or len(slices) != 1 or slices[0].panels:
        return False
    if not isinstance(paragraph := slices[0].element, Paragraph):
        return False
    words = words_of(paragraph.spans, layout.variable, paragraph.style)
    band = band_of(words, paragraph.style, math.inf, reach_of(words))
    lift = (band.height - height) / 2
    return lift <= SLACK + min(band.top + padding.top, band.height - band.bottom + padding.bottom)
