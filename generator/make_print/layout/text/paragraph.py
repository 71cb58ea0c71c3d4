"""Sets a paragraph as one frame for each line."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from make_print.layout.checks import faults, font_faults
from make_print.layout.paint.letter_backings import behind_icon, behind_letters, is_backed
from make_print.layout.text.east_asian import emphasis_dots, spread
from make_print.layout.text.hyphens import fragments, lack_of_patterns
from make_print.layout.text.insets import Inset, drop_capital
from make_print.layout.text.line_breaking import Line, balanced, best_fit, first_fit
from make_print.layout.text.line_order import Directed, directed, runs_in
from make_print.layout.text.words import (
    ICON_BEARING,
    ICON_HEIGHT,
    ICON_MIDDLE,
    Word,
    WordPart,
    has_badges,
    height_of_badges,
    words_of,
)
from make_print.model.element import Paragraph
from make_print.model.frame import Frame, Item, Link, Note, Placed, Shape, Text, plain_frame
from make_print.model.paints.colour import HIGHLIGHT
from make_print.model.shapes.geometry import IDENTITY, Matrix, Path, Rect, quickly
from make_print.model.style import TextStyle
from make_print.model.writing.font import Shaped
from make_print.resources.fonts.open_fonts import open_font

_NOISE = 1e-6
_WIDTH = attrgetter("width")
# In ems below the baseline: the top and the foot of each.
HIGHLIGHT_BAND, UNDERLINE_BAND, STRIKE_BAND = (-0.82, 0.26), (0.12, 0.17), (-0.28, -0.23)
# The role of the colour of a line through curved words, whose bounds do not show it to be thin.
STRIKE = "(strike)"
# Gives each line of some words, and the room taken from its sides.
Breaking = Callable[
    [list[Word], TextStyle, float, float, list[Inset]], Iterable[tuple[Line, float, float]]
]


class SetParagraph(NamedTuple):
    lines: list[Frame]
    # A word was too long for any line and had to be cut.
    cut_a_word: bool
    # The indexes of lines that must not end a page: in mid-word, or beside a drop capital.
    held: list[int]


def set_paragraph(
    paragraph: Paragraph,
    width: float,
    indent: float,
    variable: Callable[[str], str],
    beside: Sequence[Inset] = (),
    broken: Breaking | None = None,
) -> SetParagraph:
    style, words = paragraph.style, words_of(paragraph.spans, variable, paragraph.style)
    extras: list[Item] = [paragraph.anchor] if paragraph.anchor else []
    if not words and not extras and not paragraph.initial:
        return SetParagraph([], False, [])
    insets, capital = [*beside], list[Text]()
    if paragraph.initial:
        capital, inset = drop_capital(paragraph, sum([each.left for each in beside]))
        insets, indent = [*insets, inset], 0.0
    area = quickly(Rect, (0.0, 0.0, width, style.size * style.leading))
    taken = sum([left + right for _, left, right in insets]) if insets else 0.0
    room = (width - indent if indent > 0.0 else width) - taken + _NOISE
    cut_a_word = is_badged = False
    if paragraph.initial or [word for word in words if word.width > room or word.is_remarkable]:
        extras += font_faults.notes(paragraph, variable, area)
        is_badged = has_badges(paragraph.spans)
        cut_a_word = any(word.width > room for word in words)
        extras += faults.cut_words(words, room, paragraph, area)
        words = [part for w in words for part in (fragments(w, room) if w.width > room else [w])]
        if any(word.width > room for word in words):
            extras.append(Note(area, faults.too_narrow(paragraph)))
    has_larger = False
    for span in paragraph.spans:
        has_larger = has_larger or span.style.size > style.size
    frames: list[Frame] = []
    held, how = [], directed(paragraph, words, variable)
    lines = [*(broken or _broken)(words, style, width, indent, insets)]
    if len(lines) > 1 and style.align == "justify" and (lack := lack_of_patterns(style)):
        extras.append(Note(area, replace(lack, place=paragraph.place)))
    for run in capital:
        assert paragraph.initial
        own, end = replace(paragraph.initial.style, size=run.size), lines[0][2] if lines else 0.0
        x = width - end - run.x - run.width if style.is_rtl else run.x
        _add_run(extras, list(run.parts), own, x, x + run.width, run.y, 0.0)
    for line, left, right in lines:
        tallest = _tallest(line, style.size) if has_larger else style.size
        if line.hyphenated:
            held.append(len(frames))
        least = height_of_badges(line.words) if is_badged else 0.0
        if how and not style.is_rtl:
            # In a mirrored layout, what is taken from the sides is mirrored too.
            how = how._replace(left=left)
        frames.append(
            _set_line(line, paragraph, width - right, left + indent, tallest, extras, least, how)
        )
        indent, extras = 0.0, []
    drop = paragraph.box.drop if paragraph.initial else 0
    if not frames or len(frames) < drop:
        blank = area.height * (drop - len(frames)) if drop else 0.0
        frames.append(Frame(width, blank, tuple(extras)))
    if drop:
        held += range(min(drop, len(frames)) - 1)
    return quickly(SetParagraph, (frames, cut_a_word, held))


def _broken(
    words: list[Word], style: TextStyle, width: float, indent: float, insets: list[Inset]
) -> list[tuple[Line, float, float]]:
    """Each line and the room taken from its sides. Where that changes, the rest breaks anew."""
    breaker = breaker_for(style)
    if not insets:
        return [(line, 0.0, 0.0) for line in breaker(words, width, indent)]
    done: list[tuple[Line, float, float]] = []
    while words:
        insets = [inset for inset in insets if inset.lines > len(done)]
        left, right = sum([each.left for each in insets]), sum([each.right for each in insets])
        lines = breaker(words, width - left - right, 0.0 if done else indent)
        count = min([inset.lines - len(done) for inset in insets], default=len(lines))
        done += [(line, left, right) for line in lines[:count]]
        # Words that were divided further down are whole again, since those lines are not kept.
        words = words[sum([len(line.words) - line.hyphenated for line in lines[:count]]) :]
        if words and lines[count - 1].hyphenated:
            words[0] = lines[count].words[0]
    return done


def breaker_for(style: TextStyle) -> Callable[[list[Word], float, float], list[Line]]:
    return best_fit if style.align == "justify" else balanced if style.balance else first_fit


def set_alone(piece: WordPart, paragraph: Paragraph) -> Frame:
    """An icon or badge just as a line would have it, with its origin on the baseline."""
    frame, style = one_line([Word((piece,), piece.width)], paragraph), paragraph.style
    y = -baseline_in(frame.height, style, max(style.size, piece.style.size))
    return Frame(0.0, 0.0, (Placed(Frame(0.0, 0.0, frame.items), 0.0, y),))


def baseline_in(height: float, style: TextStyle, size: float) -> float:
    """Capitals sit in the middle of the line, so that a label looks centred in its box."""
    return (height + size * open_font(style.fonts[0]).cap_height) / 2


def extent(words: list[Word]) -> tuple[float, float]:
    """The widths of the longest word, and of the longest line if only typed breaks end one."""
    lines = first_fit(words, float("inf"), 0.0)
    if not lines:
        return 0.0, 0.0
    return max(map(_WIDTH, words)), max([_natural_width(line.words) for line in lines])


def one_line(words: list[Word], paragraph: Paragraph) -> Frame:
    """As wide as its words."""
    line, width = Line(words, True), _natural_width(words)
    size = _tallest(line, paragraph.style.size)
    # A label is centred in its badge, however tall its letters are.
    how = Directed(False, None) if directed(paragraph, words) else None
    return _set_line(line, paragraph, width, 0.0, size, [], height_of_badges(words), how)


def _natural_width(words: list[Word]) -> float:
    return sum([word.width + word.gap for word in words]) - words[-1].gap


def _tallest(line: Line, least: float) -> float:
    return max([least, *(piece.style.size for word in line.words for piece in word.pieces)])


def _set_line(
    line: Line,
    paragraph: Paragraph,
    width: float,
    x: float,
    size: float,
    items: list[Item],
    least: float,
    how: Directed | None,
) -> Frame:
    style, words = paragraph.style, line.words
    height = size * style.leading
    height = least if least > height else height
    baseline = baseline_in(height, style, size)
    if how and how.reach:
        height, baseline = how.reach.fitted(height, baseline)
    natural, spaces, is_unspaced = _measured(words)
    spare, stretch = width - x - natural, 0.0
    is_justified = style.align == "justify" and not line.is_last
    if is_unspaced:
        words, spare = spread(words, spare) if is_justified else (spread(words, 0.0)[0], spare)
        spaces = _measured(words)[1]
    if spare < 0 or is_justified:
        # A line that fits its box exactly is left with rounding error, which differs by system.
        stretch = spare / spaces if spaces and abs(spare) > _NOISE else 0.0
    elif style.align == "center":
        x += (spare + style.tracking * size) / 2
    elif style.align == "right":
        x += spare
    if how:
        pieces = [piece for word in words[:-1] for piece in word.with_space] + [*words[-1].pieces]
        for own, left in runs_in(pieces, x, stretch, width, how):
            _add_words(items, [Word(tuple(own), 0.0)], style, left, baseline, stretch)
    else:
        _add_words(items, words, style, x, baseline, stretch)
    return plain_frame(width, height, tuple(items), paragraph.role, paragraph)


def _measured(words: list[Word]) -> tuple[float, int, bool]:
    """A line's natural width and number of spaces, and whether any word is unspaced."""
    width, spaces, is_unspaced = 0.0, len(words), False
    for word in words:
        width += word.width + word.gap
        if word.space is None:
            spaces -= 1
        if word.is_unspaced:
            is_unspaced = True
    return width - word.gap, spaces - (word.space is not None), is_unspaced


def _add_words(
    items: list[Item],
    words: list[Word],
    style: TextStyle,
    x: float,
    baseline: float,
    stretch: float,
) -> None:
    """As runs of one style and font. The last word's space is left off."""
    run: list[Shaped] = []
    run_style, run_x, font, left = style, x, None, len(words)
    for word in words:
        left -= 1
        if word.style is run_style and left and (word.font is font or not run):
            if not run:
                run_x, font = x, word.font
            run += word.run
            x = x + word.width + stretch + word.gap
            continue
        for piece_style, content, width in word.with_space if left else word.pieces:
            if type(content) is not Shaped:
                if run:
                    _add_run(items, run, run_style, run_x, x, baseline, stretch)
                    run, font = [], None
                items.append(icon := _icon(content, piece_style, x, baseline))
                items[:0] = behind_icon(icon, piece_style)
            elif piece_style is run_style and (content.font is font or content.font == font):
                run.append(content)
            else:
                if run:
                    _add_run(items, run, run_style, run_x, x, baseline, stretch)
                run, run_style, run_x, font = [content], piece_style, x, content.font
            if stretch and run and run[-1].text == " ":
                x += stretch
            x += width
    if run:
        _add_run(items, run, run_style, run_x, x, baseline, stretch)


def _add_run(
    items: list[Item],
    run: list[Shaped],
    style: TextStyle,
    left: float,
    right: float,
    baseline: float,
    stretch: float,
) -> None:
    y, size = baseline - style.rise, style.size
    has_backing = style.outline is not None or style.shadow != ()
    backed = has_backing and is_backed(style)
    text = quickly(Text, (left, y, right - left, size, style.colour, tuple(run), stretch, backed))
    if style.link:
        area = Rect(left, y - size * 0.8, right, y + size * 0.25)
        items.append(Link(area, style.link, "".join([part.text for part in run]).strip() or "link"))
    items.append(text)
    if has_backing:
        # First in the line, so that they lie under the neighbouring runs too.
        items[:0] = behind_letters([(text, IDENTITY)], style)
    if style.highlight:
        items.insert(
            0, Shape(_band(text, HIGHLIGHT_BAND), style.highlight._replace(role=HIGHLIGHT))
        )
    if style.dotted:
        items += emphasis_dots(text, style.language)
    if style.underline:
        items.append(Shape(_band(text, UNDERLINE_BAND), style.colour))
    if style.strike:
        items.append(Shape(_band(text, STRIKE_BAND), style.colour))


def _band(text: Text, edges: tuple[float, float]) -> Path:
    x, y, width, size = text[:4]
    return Rect(x, y + size * edges[0], x + width, y + size * edges[1]).path


def _icon(icon: Frame, style: TextStyle, x: float, baseline: float) -> Placed:
    scale = ICON_HEIGHT * style.size / icon.height
    top = baseline - style.rise - (ICON_MIDDLE + ICON_HEIGHT / 2) * style.size
    return Placed(icon, x + ICON_BEARING * style.size, top, Matrix(scale, 0.0, 0.0, scale))
