"""Text that follows a curve: `along`."""

import math
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from make_print.layout.checks import faults, font_faults
from make_print.layout.sizing import ACROSS, DOWN, SLACK
from make_print.layout.text.curved_letters import drawn, letters_of
from make_print.layout.text.curves import Curve, named_curve, path_curve
from make_print.layout.text.line_breaking import first_fit
from make_print.layout.text.line_order import lefts_of
from make_print.layout.text.text_box import reduced, size_for
from make_print.layout.text.words import WordPart, words_of
from make_print.model.diagnostic import Diagnostic
from make_print.model.element import Flow, Paragraph
from make_print.model.frame import Frame, Item, Note, Overflow, Placed
from make_print.model.length import MM
from make_print.model.shapes.geometry import Matrix, Path, Rect
from make_print.model.writing.direction import JOINED
from make_print.model.writing.font import Shaped
from make_print.resources.fonts.open_fonts import open_font

if TYPE_CHECKING:
    from make_print.layout.engine import Layout

# As a share of its width: how far an arch rises, if it has no height.
_RISE = 1 / 8
# In ems: what is left at each end of a part of an ellipse, where another text may begin.
_END = 0.3
# In degrees: letters that turn more than this from one to the next run into each other.
_SHARPEST = 42.0
# In ems: how far above the baseline Arabic letters meet.
_JOIN = 0.04


class _CurvedLine(NamedTuple):
    """One line, at full size."""

    paragraph: Paragraph
    letters: list[WordPart]
    length: float
    # From the top of the first line to the middle of this one.
    middle: float

    @property
    def drop(self) -> float:
        """How far below its middle it is spaced. Joined letters must meet on their baseline."""
        texts = (each.content.text for each in self.letters if type(each.content) is Shaped)
        style = self.paragraph.style
        is_joined = any(map(JOINED.search, texts))
        return style.size * (open_font(style.fonts[0]).cap_height / 2 - _JOIN) * is_joined


def curved_text(
    layout: "Layout", flow: Flow, width: float, height: float | None
) -> tuple[list[Item], float]:
    """Letters are spaced along their middles, so they look the same inside a bend as outside."""
    along, style = flow.box.along, flow.style
    lines, depth = _lines(layout, flow)
    if isinstance(along, Path):
        path, height = _fitted(along, flow.box.view, width, height)
        curve = path_curve(path)
    else:
        usual = depth + width * _RISE if along in ("arch", "sag") else width
        height = usual if height is None else height
        curve = named_curve(along, Rect(0.0, 0.0, width, height), depth)
    area = Rect(0.0, 0.0, width, height)
    if not all(isinstance(block, Paragraph) for block in flow.children):
        return [Note(area, _only_words(flow))], height
    if not lines:
        return [], height
    if curve is None:
        return [Note(area, _no_room(flow, depth))], height
    ends = 2 * _END * style.size * (along in ("top", "bottom", "round"))

    def curves(scale: float) -> list[Curve]:
        top = _top(flow, lines[0], depth, scale)
        return [curve.lowered(top + (line.middle + line.drop) * scale) for line in lines]

    def over(size: float) -> float:
        """The share of its fullest line that does not fit."""
        scale = size / style.size
        pairs = zip(lines, curves(scale), strict=True)
        return max(1 - (own.length + SLACK) / ((line.length + ends) * scale) for line, own in pairs)

    size = size_for(layout, flow, lambda size: over(size) <= 0)
    scale = size / style.size
    items: list[Item] = [flow.anchor] if flow.anchor else []
    for line, own in zip(lines, curves(scale), strict=True):
        items.append(Placed(_set(line, own.enlarged(1 / scale), flow, ends, layout, area)))
    items = reduced(items, width, height, scale)
    if (share := over(size)) > 0:
        items.append(_too_long(flow, lines, share, size, area))
    return items, height


def _lines(layout: "Layout", flow: Flow) -> tuple[list[_CurvedLine], float]:
    """Only a typed break starts another line. With them comes the depth of them all."""
    lines, y = [], 0.0
    for block in flow.children:
        if not isinstance(block, Paragraph):
            continue
        for line in first_fit(words_of(block.spans, layout.variable, block.style), math.inf, 0.0):
            letters = letters_of(line.words)
            size = max([block.style.size, *(letter.style.size for letter in letters)])
            length = sum([letter.width for letter in letters])
            if length > 0:
                lines.append(
                    _CurvedLine(block, letters, length, y + size * block.style.leading / 2)
                )
            y += size * block.style.leading
    return lines, y or flow.style.size * flow.style.leading


def _fitted(
    path: Path, view: Rect | None, width: float, height: float | None
) -> tuple[Path, float]:
    """As a `<path>` is: in millimetres, or stretched from its view."""
    if view is None:
        path = path.transformed(Matrix(MM, 0.0, 0.0, MM))
        return path, max(path.bounds.bottom, 0.0) if height is None else height
    height = width * view.height / view.width if height is None else height
    across, down = width / view.width, height / view.height
    return path.transformed(
        Matrix(across, 0, 0, down, -view.left * across, -view.top * down)
    ), height


def _top(flow: Flow, first: _CurvedLine, depth: float, scale: float) -> float:
    """How far below the curve the lines start. Letters stand on a path, unless aligned."""
    valign, style = flow.box.valign, first.paragraph.style
    if not isinstance(flow.box.along, Path):
        return depth * (1 - scale) * DOWN.get(valign or "middle", 0.0) - depth / 2
    if valign:
        return -depth * scale * DOWN.get(valign, 0.0)
    return -(first.middle + style.size * open_font(style.fonts[0]).cap_height / 2) * scale


def _set(
    line: _CurvedLine, curve: Curve, flow: Flow, ends: float, layout: "Layout", area: Rect
) -> Frame:
    paragraph, letters = line.paragraph, line.letters
    style, spare = paragraph.style, curve.length - ends - line.length
    # What it inherits is meant for straight text.
    align, gap, drop = flow.box.align or "center", 0.0, line.drop
    if style.is_rtl:
        align = {"left": "right", "right": "left"}.get(align, align)
    if drop and align == "justify":
        align = "center"
    if align == "justify" and spare > 0 and letters[1:]:
        gap, spare = spare / (len(letters) - (flow.box.along != "round")), 0.0
    x = ends / 2 + spare * ACROSS.get(align, 0.0) if spare >= 0 else (ends + spare) / 2
    # The last letter's tracking is no part of the line.
    x += style.tracking * style.size * ACROSS.get(align, 0.0)
    starts = lefts_of(letters, [letter.width + gap for letter in letters], x)
    items = drawn(letters, starts, curve, paragraph, drop)
    items += font_faults.notes(paragraph, layout.variable, area)
    places = sorted(zip(starts, [each.width for each in letters], strict=True))
    turns = [curve.at(x + width / 2, width) for x, width in places]
    least = math.cos(math.radians(_SHARPEST))
    if spare >= 0 and not gap and any(a.a * b.a + a.b * b.b < least for a, b in pairwise(turns)):
        message = f"“{paragraph.text[:30]}” bends so sharply that its letters collide or part"
        hint = "make the curve gentler or its box larger, or the text smaller"
        items.append(
            Note(area, Diagnostic("warning", message, flow.place, hint, ("bend", flow.place)))
        )
    return Frame(area.width, area.height, tuple(items), role=paragraph.role, element=paragraph)


def _too_long(flow: Flow, lines: list[_CurvedLine], share: float, size: float, area: Rect) -> Note:
    note = faults.too_long(flow, share, 1, size, area)
    assert isinstance(note.about, Overflow)
    excess = share * max(line.length for line in lines) * size / flow.style.size / MM
    problem = f"is {max(excess, 0.1):.1f} mm too long for its curve"
    problem += note.about.problem.partition("its box")[2]
    more = '; along="round" has the whole ring' * (flow.box.along == "top")
    return note._replace(about=note.about._replace(problem=problem, hint=note.about.hint + more))


def _no_room(flow: Flow, depth: float) -> Diagnostic:
    hint = f"give it a `width` and a `height` of well over its line's {depth / MM:.1f} mm"
    return Diagnostic("error", "this box is too small for its text to curve in", flow.place, hint)


def _only_words(flow: Flow) -> Diagnostic:
    message = "only words and icons can follow a curve, not a list, table, rule or picture"
    return Diagnostic("error", message, flow.place, "print the value without `markdown`")
