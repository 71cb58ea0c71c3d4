import random

from composing import Composer
from make_print.compose.markdown import blocks
from make_print.compose.markdown.parser import (
    has_inline_markup,
    is_one_paragraph,
    parser,
    simple_emphasis,
)
from make_print.compose.marks import Markdown
from make_print.compose.text import inline
from make_print.model.element import children_of
from make_print.model.source_map import Origin


def test_the_short_cut_for_stars_agrees_with_the_parser():
    dice, taken = random.Random(1), 0
    parts = ["*", "**", " ", " ", "a", "é1", ".", "(", ")", "_", "*b*", "**c d**", "’"]
    for _ in range(5000):
        text = "".join(dice.choices(parts, k=dice.randrange(1, 9))).strip()
        if "*" not in text or not (runs := simple_emphasis(text)):
            continue
        taken += 1
        html = "".join(f"<{style}>{run}</{style}>" if style else run for style, run in runs)
        for dialect in ("cell", "template", "plain"):
            assert html == parser(dialect).renderInline(text), text
    assert taken > 100


PARTS = [
    *"*_`~[]()<>\\&#-+:|!{}.=\"' \t",
    *("**", "___", "a", "a", "b c", "2", "1.", " ", " ", "*b*", "**c d**", "&amp;", "&#42;", "é"),
    *("<b>", "</b>", "<p>", "<li>", "<S>", "<!-- x -->", "[a]: /b", "[^a]: ", "\\page", "{: .a}"),
]


def outline(element):
    """All that layout sees of it."""
    spans = getattr(element, "spans", ())
    letters = [(letter, span.style, span.value is None) for span in spans for letter in span.text]
    role = element.role and element.role.kind
    return type(element), element.box, role, letters, [*map(outline, children_of(element))]


def test_no_short_cut_changes_what_is_composed(tmp_path, monkeypatch):
    composer, dice = Composer(tmp_path), random.Random(2)
    context, texts = composer.context, []
    while len(texts) < 1500:
        if text := "".join(dice.choices(PARTS, k=dice.randrange(1, 6))).strip():
            texts.append(text)

    def composed(source):
        composer.report.clear()
        writer = blocks.BlockWriter(context, None, Origin(None))
        made = writer.write(source, context.cascade.root)
        return [*map(outline, made)], composer.report.diagnostics

    sources = [*texts, *(context.marks.token(Markdown(text)) for text in texts)]
    quick = [*map(composed, sources)]
    monkeypatch.setattr(blocks, "is_one_paragraph", lambda text: not text)
    monkeypatch.setattr(inline, "has_inline_markup", lambda text: True)
    monkeypatch.setattr(inline, "simple_emphasis", lambda text: None)
    monkeypatch.setattr("make_print.compose.markdown.parser._left_to_parse", list)
    for text, source, expected in zip(texts * 2, sources, quick, strict=True):
        assert composed(source) == expected, text
    for short_cut in (is_one_paragraph, has_inline_markup, simple_emphasis):
        assert 100 < sum(bool(short_cut(text)) for text in texts) < 1400
