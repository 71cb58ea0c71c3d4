"""The children of a row or grid, as they are when it is taken apart."""

from dataclasses import replace

from make_print.layout.enlarging.fixed import has_words, is_fixed, length_of
from make_print.model.element import Art, Container, Element
from make_print.model.style import NO_SIDES, Box, Track

# The most characters of a number or a mark, which keeps its width.
_LABEL = 4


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


def with_gap(line: Element, gap: float) -> Element:
    margin = line.box.margin._replace(bottom=line.box.margin.bottom + gap)
    return replace(line, box=replace(line.box, margin=margin), laid=None)
