"""The wording of what can go wrong in layout."""

import math
from collections.abc import Iterator
from pathlib import Path

from make_print.layout.sizing import SLACK
from make_print.layout.text.hyphens import cuts
from make_print.layout.text.words import Word, has_badges
from make_print.model.diagnostic import Diagnostic, Place, counted
from make_print.model.element import Element, Paragraph, paragraphs_in
from make_print.model.frame import Note, Overflow
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.length import MM
from make_print.model.shapes.geometry import Rect
from make_print.resources import bundled

_LONGEST_WORD = 25
# Not an address, which breaks at its punctuation, nor Chinese or Japanese, which break anywhere.
_ONE_WORD = lazy_pattern(r"(?!.*[/.?&=_,;][^\W\d])(?=.*\w).{2,}")
_FIRST_CJK = "\u2e80"
# Thai, Lao, Burmese and Khmer.
_NO_WORD_SPACES = lazy_pattern("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")


def cut_words(words: list[Word], room: float, paragraph: Paragraph, area: Rect) -> Iterator[Note]:
    """Words and numbers that are wider than their box, and cannot be hyphenated to fit."""
    for word in words:
        text = "".join(getattr(piece.content, "text", "") for piece in word.pieces)
        is_ordinary = (
            len(text) <= _LONGEST_WORD and _ONE_WORD.fullmatch(text) and max(text) < _FIRST_CJK
        )
        if word.width > room and _NO_WORD_SPACES.search(text):
            message = f"“{text[:30]}” has no space to break at, so it may be cut within a word"
            hint = "type a zero-width space, &#8203;, between its words"
            fault = Diagnostic("warning", message, paragraph.place, hint, "no word spaces")
            yield Note(area, fault, paragraph.value_printing(text), text)
        elif (
            word.width > room
            and is_ordinary
            and not any(cut.head < room for cut in cuts(word, True))
        ):
            message = f"“{text}” is wider than its box, so it is broken across lines"
            hint = 'widen the box, or add fit="shrink"'
            fault = Diagnostic("warning", message, paragraph.place, hint, ("cut", paragraph.place))
            yield Note(area, fault, paragraph.value_printing(text), text)


def too_narrow(paragraph: Paragraph) -> Diagnostic:
    message = f"the box for “{_opening(paragraph)}” is narrower than one of its letters"
    hint = "widen the box, or make its neighbours narrower"
    if has_badges(paragraph.spans):
        message = f"a badge in “{_opening(paragraph)}” is wider than its box, and is never broken"
        hint = 'shorten it, widen the box, or add fit="shrink"'
    return Diagnostic("error", message, paragraph.place, hint, cause=("narrow", paragraph.place))


def too_long(element: Element, share: float, lines: int, size: float, area: Rect) -> Note:
    """`share` of the text does not fit, which is `lines` lines at `size`."""
    paragraphs = list(paragraphs_in(element))
    if not paragraphs:
        return too_large(element, lines * size, "tall", area)
    longest = max(paragraphs, key=lambda paragraph: len(paragraph.text))
    shrinks = element.box.fit == "shrink"
    problem = (
        f"is {counted(lines, 'line')} too long for its box"
        f"{', even' if shrinks else ''} at {round(size, 2):g} pt"
    )
    words = sum(len(paragraph.text.split()) for paragraph in paragraphs)
    cut, margins = math.ceil(share * words), element.box.margin.top + element.box.margin.bottom
    first, line = f"cut about {counted(cut, 'word')}", size * element.style.leading
    remedy = ("lower `min-size`" if shrinks else 'add fit="shrink"') + _in(element.place)
    if is_stock(element.place):
        remedy = "choose a larger size, or ignore a column"
    elif area.height < size <= area.height + margins:
        first = (
            f"its margins, which may be a stock style's, take {margins / MM:.1f} mm: "
            'add margin="0"'
        )
    elif area.height + SLACK < line and not element.box.along:
        first = f"give it more height (one line takes {line / MM:.1f} mm)"
    elif words == 1:
        first = "make the box larger"
    hint = f"{first}, or {remedy}"
    about = Overflow(f"the text “{_opening(longest)}”", problem, hint, element, "long")
    return Note(area, about)


def value_too_long(words: Element, lines: int, size: float, area: Rect) -> Note:
    problem = f"is {counted(lines, 'line')} too long for its field, even at {round(size, 2):g} pt"
    hint = "shorten it, or give the field more room"
    what = f"the value “{_opening(next(paragraphs_in(words)))}”"
    # The stock sheet takes any column that matches, and its table may be there for other things.
    if is_cut := bool(words.place and bundled.is_stock_or_copy(words.place.file)):
        problem += ", so its end is left off"
        hint = "shorten it, choose a larger sheet or fewer `sections`, or rename its column"
    return Note(area, Overflow(what, problem, hint, words, "long", is_cut))


def cannot_fold(table: Element, runs: int) -> Diagnostic:
    message = f"this table is too wide to fold into {runs} runs here, so it is not folded"
    hint = "give `fold` a lower number, or `auto`; or give the table more room"
    return Diagnostic("warning", message, table.place, hint)


def too_large(element: Element, excess: float, way: str, area: Rect) -> Note:
    problem = f"is {max(excess / MM, 0.1):.1f} mm too {way} for this box"
    hint = "make the box larger, or what it holds smaller"
    if is_stock(element.place):
        problem = problem.replace("this box", "its box")
        hint = "choose a larger size, or put less in it"
    return Note(area, Overflow("the content", problem, hint, element, way))


def is_stock(place: Place | None) -> bool:
    """Whether it is in a template or theme of ours, which a designer cannot mend."""
    return place is not None and Path(place.file).is_relative_to(bundled.TEMPLATES)


def cannot_wrap(block: Element) -> Diagnostic:
    message = "this is too large for text to run beside it, so it stands alone"
    hint = "make it narrower than two thirds of the column, or shorter; or remove `wrap`"
    return Diagnostic("warning", message, block.place, hint)


def no_room(art: Element) -> Diagnostic:
    hint = "give it a `min-height`, or its neighbours less room"
    return Diagnostic("warning", "this picture has no room, so it is not shown", art.place, hint)


def _in(place: Place | None) -> str:
    return f" in {str(place).rpartition(':')[0]}" if place and place.line else ""


def _opening(paragraph: Paragraph) -> str:
    words = paragraph.text.split()
    return " ".join(words[:4])[:40] + ("…" if words[4:] else "")


def taller_than_page(element: Element, excess: float) -> Diagnostic:
    message = f"this is {max(excess / MM, 0.1):.1f} mm too tall for a page, and cannot be broken"
    return Diagnostic("error", message, element.place, "give it a smaller height, or split it")
