"""Turns a run of text into PDF operators."""

from dataclasses import replace

from make_print.model.frame import Text
from make_print.render.pdf_file import TIE_BREAK, number, text
from make_print.render.resources import Resources


def text_operators(shared: Resources, run: Text, x: float, y: float) -> str:
    words = [shared.words.get(part) or shared.encode(part) for part in run.parts]
    if any([word.rises for word in words]):
        shown = _glyph_by_glyph(shared, run)
    else:
        arrays = [word.array for word in words]
        if run.stretch and (gap := _word_gap(run)):
            pairs = zip(arrays, run.parts, strict=True)
            arrays = [array + gap if part.text == " " else array for array, part in pairs]
        shown = f"[{''.join(arrays)}]TJ"
    paint = shared.fill(run.colour)
    operators = (
        f"BT {paint}/{shared.font(run.parts[0].font).name} {number(run.size)} Tf "
        f"1 0 0 -1 {x + run.x + TIE_BREAK:.2f} {y + run.y + TIE_BREAK:.2f} Tm {shown} ET"
    )
    if any([word.needs_text for word in words]):
        typed = "".join(glyph.text for part in run.parts for glyph in part.glyphs)
        operators = f"/Span<</ActualText{text(typed)}>>BDC {operators} EMC"
    return f"q {operators} Q" if run.colour.alpha < 1 else operators


def _word_gap(run: Text) -> str:
    """What is added to each space, as an entry of a TJ array."""
    gap = round(TIE_BREAK - run.stretch * 1000 / run.size, 1)
    return f"{gap:.1f} " if gap else ""


def _glyph_by_glyph(shared: Resources, run: Text) -> str:
    steps = []
    for part in run.parts:
        font = shared.font(part.font)
        for glyph in part.glyphs:
            array = font.encode(replace(part, glyphs=(glyph,))).array
            gap = _word_gap(run).strip() if part.text == " " else ""
            steps.append(f"{number(glyph.dy * run.size)} Ts [{array}{gap}]TJ")
    return " ".join([*steps, "0 Ts"])
