"""Lines that go round a picture or a drop capital."""

import pytest

from make_print.layout.text.insets import Inset
from make_print.layout.text.paragraph import set_paragraph
from make_print.model.element import Paragraph, Span
from make_print.model.style import PLAIN, TextStyle
from make_print.resources.fonts.library import FontLibrary

STYLE = TextStyle(FontLibrary().chain("Alegreya", 400, False), align="justify")
TEXT = " ".join(["extraordinarily unconventional characteristics of it"] * 8)


@pytest.mark.parametrize("width", range(130, 200, 10))
def test_below_an_inset_no_hyphen_is_left_inside_a_line(width):
    paragraph = Paragraph(PLAIN, STYLE, None, [Span(TEXT, STYLE)])
    frames = set_paragraph(paragraph, width, 0.0, str, [Inset(2, 37.0)]).lines
    lines = ["".join(part.text for run in frame.items for part in run.parts) for frame in frames]
    assert "\n".join(lines).replace("-\n", "").replace("\n", " ") == TEXT
