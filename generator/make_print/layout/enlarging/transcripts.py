"""The words that stay small in a figure, set again as text at the end of its section."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from make_print.layout.enlarging.trials import Lettering, TrialLayout, lettering
from make_print.layout.sizing import height_in, width_in
from make_print.model.element import (
    Art,
    Break,
    Element,
    Flow,
    FullPage,
    Paragraph,
    Span,
    Zoomed,
    children_of,
    paragraphs_in,
)
from make_print.model.frame import Role
from make_print.model.length import Sides
from make_print.model.paints.colour import BLACK, Stroke
from make_print.model.quick_dataclass import dataclass
from make_print.model.style import PLAIN, Box, TextStyle

# The most characters of a label. Labels run on in one paragraph.
_LABEL = 30
# The luminance above which an icon would be lost on paper.
_PALE = 0.4
_MARKER = re.compile(r"[•◦▪–]|\w{1,2}[.)]")


@dataclass
class Transcriber:
    width: float
    least: float
    # That of the body, and of a title over it.
    style: TextStyle
    bold: TextStyle
    # Asked for only if it prints, since it may lack a translation.
    title: Callable[[], str]

    def after_each_section(self, blocks: Sequence[Element]) -> list[Element]:
        """There they interrupt nothing."""
        found: list[Element] = []
        waiting: list[Element] = []
        for block in blocks:
            if _ends_a_section(block):
                found, waiting = found + waiting, []
            found.append(block)
            waiting += (part for each in _figures_in(block) for part in self._transcript(each))
        return found + waiting

    def _transcript(self, figure: Element) -> list[Element]:
        layout, em, place = TrialLayout(), self.style.size, figure.place
        frame = layout.lay(figure, width_in(layout, figure, self.width), height_in(figure, None))
        small = [each for each in lettering(frame) if 0 < each.size < self.least - 1e-6]
        # The figure's own fonts may have signs that the body's lacks.
        own = (part.font for each in small if each.run for part in each.run.parts)
        style = replace(self.style, fonts=tuple(dict.fromkeys((*self.style.fonts, *own))))
        lines = _lines(small, style)
        if not any(letter.isalpha() for line in lines for letter in _words(line)):
            # Bare numbers mean something only by where they lie.
            return []
        shown = figure.content if isinstance(figure, Zoomed) else figure
        alt = shown.role.alt if shown.role else ""
        title = [Span(self.title(), self.bold), *[Span(f" ({alt})", style)] * bool(alt)]
        # Each is a block, so that a figure which waits for room can come between them.
        rule = Box(stroke=style.colour, sides=("left",), padding=Sides(0, 0, 0, em * 0.7))
        rule = replace(rule, margin=Sides(em * 0.4, 0, 0, 0), is_rtl=style.is_rtl)
        first = replace(rule, keep="next", margin=Sides(em, 0, 0, 0))
        rows = [(first, title), *((rule, line) for line in lines)]
        return [
            Flow(box, style, place, [Paragraph(PLAIN, style, place, spans, role=Role("P"))])
            for box, spans in rows
        ]


def _ends_a_section(block: Element) -> bool:
    first = next(paragraphs_in(block), None)
    is_heading = bool(first and first.role and first.role.kind.startswith("H"))
    return is_heading or isinstance(block, Break | FullPage)


def _figures_in(block: Element) -> Iterator[Element]:
    if isinstance(block, Zoomed) or (isinstance(block, Art) and not block.is_icon):
        yield block
    else:
        for child in children_of(block):
            yield from _figures_in(child)


def _lines(small: list[Lettering], style: TextStyle) -> list[list[Span]]:
    texts: list[list[Span]] = []
    for paragraph, group in groupby(small, lambda each: each.paragraph):
        if paragraph and not any(span.variable for span in paragraph.spans):
            own = filter(None, (paragraph.initial, *paragraph.spans))
            spans = [_restyled(span, style) for span in own]
        else:
            runs = ("".join(part.text for part in each.run.parts) for each in group if each.run)
            spans = [Span(" ".join(runs), style)]
        if texts and _MARKER.fullmatch(_words(texts[-1])):
            spans = [*texts.pop(), Span("\xa0", style), *spans]
        texts.append(spans)
    lines: list[list[Span]] = []
    for before, text in pairwise([None, *texts]):
        if before and text and max(len(_words(before)), len(_words(text))) <= _LABEL:
            lines[-1] += [Span("\xa0· ", style), *text]
        elif text:
            lines.append([*text])
    return lines


def _words(spans: list[Span]) -> str:
    return "".join(span.text for span in spans if not span.icon)


def _restyled(span: Span, style: TextStyle) -> Span:
    if span.icon and span.style.colour.luminance > _PALE:
        # It was drawn for a dark ground.
        style = replace(style, icon_outline=Stroke(BLACK, style.size * 0.15, join=1))
    return Span(span.text.replace("\n", " "), style, span.icon)
