"""Turns a run of text into PDF operators."""

from dataclasses import replace

from make_print.model.frame import Text
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.paints.colour import Colour, Gradient
from make_print.render import right_to_left
from make_print.render.font_subsets import redrawn
from make_print.render.pdf_file import TIE_BREAK, number, text
from make_print.render.resources import SPACE, UNUSUAL, Resources
from make_print.resources.fonts.glyph_outlines import outline_of

_LAST_KERN = lazy_pattern(r"\)[-\d. ]+\]TJ$")


def text_operators(
    shared: Resources,
    run: Text,
    x: float,
    y: float,
    is_read: bool = False,
    before: Text | None = None,
) -> str:
    """One that `is_read` is within words whose text has been given already.

    `before` is the run that was drawn just before it in its line.
    """
    across, down, _, size, colour, parts, _, _ = run
    if (first := parts[0]).is_rtl:
        font = shared.font(redrawn(first.font))
        shown, needs_text = right_to_left.shown(font, run, before), False
    else:
        font, (shown, needs_text) = shared.font(first.font), _from_the_left(shared, run)
    # Letters that clip a gradient are still text. Spaces alone would leave it unclipped.
    paint = colour.paint(run.bounds) if colour.gradient and outline_of(run).steps else colour
    ink = shared.fill(colour) if type(paint) is Colour else "7 Tr "
    wide = 1
    if is_read:
        # Extractors that ignore what the words read take any gap between two letters for a
        # space. These are drawn as they are, but seem wide enough to leave none.
        wide, shown = 4, f"25 Tz {_LAST_KERN.sub(')]TJ', shown)} 100 Tz"
    operators = (
        f"BT {ink}/{font.name} {number(size)} Tf "
        f"{wide} 0 0 -1 {x + across + TIE_BREAK:.2f} {y + down + TIE_BREAK:.2f} Tm {shown} ET"
    )
    if needs_text and not is_read:
        typed = "".join(glyph.text for part in parts for glyph in part.glyphs)
        operators = f"/Span<</ActualText{text(typed)}>>BDC {operators} EMC"
    if type(paint) is Gradient:
        return f"q {operators} 1 0 0 1 {number(x)} {number(y)} cm {shared.flood(paint)} Q"
    return f"q {operators} Q" if colour.alpha < 1 else operators


def _from_the_left(shared: Resources, run: Text) -> tuple[str, bool]:
    """The operators that show it, and whether its glyphs alone would not copy out as its text."""
    parts, words = run.parts, shared.words
    array, needs_text = "".join(map(words.__getitem__, parts)), False
    if UNUSUAL in array:
        unusual = [words.unusual[part] for part in parts if part in words.unusual]
        array, needs_text = array.replace(UNUSUAL, ""), any([word.needs_text for word in unusual])
        if any([word.rises for word in unusual]):
            return _glyph_by_glyph(shared, run), needs_text
    return f"[{array.replace(SPACE, _word_gap(run) if run.stretch else '')}]TJ", needs_text


def _word_gap(run: Text) -> str:
    """What is added to each space, as an entry of a TJ array."""
    gap = f"{TIE_BREAK - run.stretch * 1000 / run.size:.1f} "
    return "" if gap in ("0.0 ", "-0.0 ") else gap


def _glyph_by_glyph(shared: Resources, run: Text) -> str:
    steps = []
    for part in run.parts:
        font = shared.font(part.font)
        for glyph in part.glyphs:
            array = font.encode(replace(part, glyphs=(glyph,))).array
            gap = _word_gap(run).strip() if part.text == " " else ""
            steps.append(f"{number(glyph.dy * run.size)} Ts [{array}{gap}]TJ")
    return " ".join([*steps, "0 Ts"])
