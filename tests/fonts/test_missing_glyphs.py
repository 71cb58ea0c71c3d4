"""A character that cannot be set is named wherever it is printed, and blamed on its own value."""

import pytest

from make_print.layout.text.paragraph import set_paragraph
from make_print.model.element import Paragraph, Span
from make_print.model.frame import Note
from make_print.model.style import PLAIN, TextStyle
from make_print.render.pdf_file import PdfFile
from make_print.render.resources import Resources
from make_print.render.text_runs import text_operators
from make_print.resources.fonts.library import FontLibrary
from support import book

STYLE = TextStyle(FontLibrary().chain("Alegreya", 400, False))


def lines_of(spans, width=500.0):
    return set_paragraph(Paragraph(PLAIN, STYLE, None, spans), width, 0.0, lambda name: "ཁ").lines


def blamed(spans):
    notes = [note for line in lines_of(spans) for note in line.items if isinstance(note, Note)]
    return [(note.value, note.about.message.partition(",")[0]) for note in notes]


def test_each_value_is_blamed_for_its_own_characters():
    texts = ["fine ", "aཀ", "שלום", " also ཀ"]
    spans = [Span(text, STYLE, value=number) for number, text in enumerate(texts)]
    assert blamed([*spans, Span("", STYLE, variable="title")]) == [
        (1, "no font has ཀ (U+0F40)"),
        (3, "no font has ཀ (U+0F40)"),
        (None, "no font has ཁ (U+0F41)"),
    ]


@pytest.mark.parametrize(
    ("text", "named"),
    [("s\u20e0", "\u20e0 (U+20E0)"), ("ཀ\u0301", "ཀ (U+0F40)"), ("\u1680", "(U+1680)")],
)
def test_just_the_missing_part_of_a_letter_is_named(text, named):
    assert blamed([Span(text, STYLE)]) == [(None, f"no font has {named}")]


@pytest.mark.parametrize(
    ("theme", "text"),
    [
        ("lead: {drop: 3}", "ཀ long start. " + "And more. " * 30),
        ("p: {}", "unconventionalཀ " * 60),
        ("p: {}", "x" * 200 + "ཀ"),
    ],
    ids=["drop capital", "hyphenated", "cut"],
)
def test_how_a_paragraph_is_set_hides_no_missing_glyph(desk, theme, text):
    files = book(f"# T\n\n{text}") | {"theme.yaml": f"styles: {{{theme}}}"}
    files["game.yaml"] += "theme: theme.yaml\n"
    assert "U+0F40" in desk.fault(files, "warning", only=["book"]).message


def test_rounding_error_does_not_change_a_lines_operators():
    spans = [Span("one two three", STYLE)]
    (natural,) = lines_of(spans)[0].items

    def operators(error):
        (run,) = lines_of(spans, natural.width + error)[0].items
        shared = Resources(PdfFile((1, 7)), {}, None)
        return text_operators(shared, run, 0.125 + error, error)

    assert operators(-1e-13) == operators(0.0) == operators(1e-13)
