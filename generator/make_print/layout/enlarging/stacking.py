"""The parts of a row, a grid or a block of code, as they are when it is taken apart."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from make_print.layout.enlarging.fixed import is_fixed, length_of
from make_print.model.element import Art, Container, Element, Flow, Paragraph, Zoomed, has_words
from make_print.model.style import NO_SIDES, Box, Track

# The most characters of a number or a mark, which keeps its width.
_LABEL = 4
# And those of a caption, and of a line.
_CAPTION, _LINE = 200, 60
# Of code: a letter's width in ems, and the most letters by which a line is set in.
_LETTER, _DEEPEST = 0.6, 12


def line_of(
    figure: Container, children: list[Element], kind: str, tracks: tuple[Track, ...] = ()
) -> Container:
    gap, align, valign = figure.box.gap, figure.box.align, figure.box.valign
    box = Box(gap=gap, align=align, valign=valign, columns=tracks, is_rtl=figure.box.is_rtl)
    return Container(box, figure.style, figure.place, kind, children)


def with_captions_after(rows: list[list[Element]]) -> list[Element]:
    """A row of words under a row of pictures names them, one by one."""
    ordered: list[Element] = []
    while rows:
        first, *rows = rows
        are_pictures = all(isinstance(each, Art) for each in first)
        if are_pictures and rows and len(rows[0]) == len(first) and all(map(has_words, rows[0])):
            first = [each for pair in zip(first, rows.pop(0), strict=True) for each in pair]
        ordered += first
    return ordered


def with_text_under_headings(blocks: Sequence[Element]) -> list[Element]:
    """A picture that stood beside a section's first words follows them, or it would hold the
    heading back until there was room for it."""
    found = list(blocks)
    for at in range(1, len(found) - 1):
        above, block, text = found[at - 1 : at + 2]
        # Layout holds a lone line to what follows it, too.
        is_held = above.box.keep == "next" or length_of(above) < _LINE
        is_text = isinstance(text, Paragraph | Flow) and text.box.keep == "no" and not text.box.wrap
        if block.box.wrap and is_held and is_text:
            found[at : at + 2] = text, block
    return found


def unshared(child: Element) -> Element:
    """A width that suited its old neighbours and its old type would not suit the new."""
    if not child.box.width or length_of(child) <= _LABEL or is_fixed(child) or child.box.height:
        return child
    return replace(child, box=replace(child.box, width=None), laid=None)


def alone(child: Element) -> Element:
    margin = NO_SIDES._replace(top=child.box.margin.top, bottom=child.box.margin.bottom)
    child = unshared(child)
    align = "center" if isinstance(child, Art) else child.box.align
    return replace(child, box=replace(child.box, grow=0.0, margin=margin, align=align), laid=None)


def stacked_lines(lines: list[Element], gap: float) -> list[Element]:
    """So far apart, and with no page's end between a picture and its caption."""
    found, is_shown = [], False
    for line, after in pairwise(lines):
        is_caption = isinstance(after, Flow) and 0 < length_of(after) <= _CAPTION
        is_shown = is_caption and (is_shown or _is_drawn(line))
        margin = line.box.margin._replace(bottom=line.box.margin.bottom + gap)
        box = replace(line.box, margin=margin, keep="next" if is_shown else line.box.keep)
        if is_shown and isinstance(line, Flow) and line.children[1:] and _is_drawn(line):
            # It may be taller than a page, so only its end stays with the caption.
            *rest, last = line.children
            last = replace(last, box=replace(last.box, keep="next"), laid=None)
            line, box = replace(line, children=[*rest, last]), replace(box, keep=line.box.keep)
        found.append(replace(line, box=box, laid=None))
    return found + lines[-1:]


def _is_drawn(line: Element) -> bool:
    """Whether it ends in something other than running text."""
    if isinstance(line, Flow) and line.children:
        return _is_drawn(line.children[-1])
    return isinstance(line, Art | Zoomed | Container)


def code_lines(code: Element) -> list[Element]:
    """A paragraph for each line, so that one which is now too long hangs under its own start."""
    if not isinstance(code, Paragraph) or len(code.spans) != 1:
        return [code]
    span, lines = code.spans[0], list[Element]()
    for text in span.text.split("\n"):
        depth = min(len(text) - len(text.lstrip()), _DEEPEST) + 2
        spans, role = [span._replace(text=text or "\xa0")], code.role and replace(code.role)
        hang = depth * _LETTER * span.style.size
        lines.append(replace(code, spans=spans, hang=hang, role=role, laid=None))
    return lines
