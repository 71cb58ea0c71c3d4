"""Lays out one card of a deck whose text may continue, and hands back what did not fit.

`Whole` and `Part` are each a function of their fields and the face, so they can be keys of a cache.
"""

import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from make_print.layout.continuing import breaks
from make_print.layout.continuing.marks import marked, room_below
from make_print.layout.continuing.running import (
    RowWords,
    bare,
    running_texts,
    texts_in,
    with_each,
    words_in,
)
from make_print.layout.continuing.sizes import TextSizes, floored, held
from make_print.layout.continuing.story import Key, Story, all_in
from make_print.layout.engine import Layout
from make_print.layout.shaped.placings import Placing, placings
from make_print.model.diagnostic import Diagnostic, Place
from make_print.model.element import Art, Element, Flow, Span, paragraphs_in
from make_print.model.frame import Frame, Note, Overflow, Text
from make_print.model.length import INCH, Size
from make_print.model.walk import find_all

# The share of a card that a picture keeps, if it would give all its room to the text.
_LEAST_ART = 0.15
# Text that is placed with no height may grow to this far from the edge.
_EDGE = INCH / 8
_MOST_TRIED = 4
# Says whether a span prints the card's number or the count of cards.
IsMark = Callable[[Span], bool]


class Fit(NamedTuple):
    """How a face took the whole of its text."""

    # The tags that overflow. With none, it fits.
    overfull: frozenset[Place | None]
    # Those of the smallest of its long running texts, if it has any.
    sizes: TextSizes | None
    # A guess at how many cards it needs.
    cards: int = 1


class Whole(NamedTuple):
    """All of the text on one card, no smaller than can be read."""

    row: RowWords
    number: int = 1
    total: int = 1

    def lay(
        self, layout: Layout, face: Element, size: Size, is_mark: IsMark
    ) -> tuple[Frame | None, Fit]:
        """It gives no frame if there is text that should continue."""
        prose = running_texts(face, self.row, frozenset())
        face = with_each(face, lambda each: floored(each) if each in prose else each)
        frame = layout.lay(face, *size)
        boxes = [*_overfull(frame, face)]
        running = running_texts(face, self.row, frozenset(box.place for box in boxes))
        # A box within a text overflows for a reason of its own, and is left to be reported.
        overfull = frozenset(box.place for box in boxes if {*texts_in(box)} & {*running})
        lengths = {text: len(words_in(text)) for text in running}
        long = (text for text in running if lengths[text] * 2 > max(lengths.values()))
        main = min(long, key=lambda text: text.style.size, default=None)
        if main is None or not overfull:
            return frame, Fit(frozenset(), TextSizes.of(main) if main else None)
        sizes, cards = TextSizes.of(main), 2
        for laid in (each.frame for each in placings(frame) if each.element is main):
            needed = layout.lay(main, laid.width).height * (sizes.readable / sizes.most) ** 2
            cards = max(math.ceil(needed * 1.1 / max(laid.height, sizes.most)), 2)
        return None, Fit(overfull, sizes, cards)


class Rest(NamedTuple):
    """The text that is still to print."""

    keys: tuple[Key, ...]
    # Where it starts in the first of them.
    offset: int = 0


class PartTaken(NamedTuple):
    """What a card took. If it could take nothing, it has no frame."""

    rest: Rest
    # Every passage that runs, and how many characters this card has.
    running: frozenset[Key]
    amount: int = 0
    # Passages that were still to print, and that this card's run of the template did not write.
    missing: frozenset[Key] = frozenset()
    # About how many characters it could have held.
    room: int = 0


class Part(NamedTuple):
    """As much of the text as suits one card of several."""

    row: RowWords
    name: str
    overfull: frozenset[Place | None]
    # For text that can shrink.
    scale: float
    # How full a card must be for a paragraph to end it.
    fullness: float
    number: int = 1
    total: int = 2
    # Passages that the template writes on some cards only, and which therefore do not run.
    fixed: frozenset[Key] = frozenset()
    # What the card before it took.
    before: PartTaken | None = None
    # The amount that it took when the count was guessed otherwise, which may well suit again.
    likely: int = 0
    # Something must be left for the next card.
    holds_back: bool = False

    def lay(
        self, layout: Layout, face: Element, size: Size, is_mark: IsMark
    ) -> tuple[Frame | None, PartTaken]:
        running = running_texts(face, self.row, self.overfull)
        texts: dict[Element, Element] = {text: held(text, self.scale) for text in running}
        names = {text.box.shrink_with for text in running} - {""}

        def prepared(each: Element) -> Element:
            is_tied = each.box.shrink_with in names
            return held(each, self.scale) if is_tied else _keeping_room(each, size)

        face = with_each(face, lambda each: texts.get(each) or prepared(each))
        return _Filler(self, layout, face, {*texts.values()}, size, is_mark).filled()


class _Filler:
    def __init__(
        self,
        part: Part,
        layout: Layout,
        face: Element,
        texts: set[Element],
        size: Size,
        is_mark: IsMark,
    ) -> None:
        self._part, self._size, self._layout = part, size, layout
        self._places = {text.place for text in texts}
        self._story = story = Story(face, texts, part.row.title, is_mark)
        own = tuple(
            each.key for each in story.passages if each.key not in part.fixed and not each.is_mark
        )
        self._before = part.before or PartTaken(Rest(own), frozenset(own))
        (keys, offset), waiting = self._before.rest, {*self._before.rest.keys}
        self._missing = frozenset(waiting - {*own})
        self._rest = [
            (number, passage, offset * (passage.key == keys[0]))
            for number, passage in enumerate(story.passages)
            if passage.key in waiting
        ]
        self._fixed = {
            number: (0, passage.length)
            for number, passage in enumerate(story.passages)
            if passage.key not in self._before.running
        }
        self._is_mark = is_mark
        self._marked: Flow | None = None
        self._is_marking = False
        # The most characters that are known to fit, and the fewest that do not.
        self._known = {True: 0, False: sys.maxsize}

    def filled(self) -> tuple[Frame | None, PartTaken]:
        nothing = self._before._replace(amount=0, missing=self._missing)
        endings = [] if self._missing else [*breaks.endings_in(self._rest)]
        fitting = cache(self._fitting)
        for ending in self._choices(endings, fitting):
            if frame := fitting(ending):
                frame = self._with_mark_at_foot(ending) or frame
                taken = PartTaken(self._left(ending), nothing.running, ending.amount)
                return frame, taken._replace(room=max(ending.amount, self._known[True]))
        return None, nothing

    def _choices(
        self, endings: list[breaks.Ending], fitting: Callable[[breaks.Ending], Frame | None]
    ) -> Iterator[breaks.Ending]:
        part, known = self._part, self._known
        yield from (each for each in endings[:-1] if each.amount == part.likely)
        usable = endings[: len(endings) - part.holds_back]
        if usable and part.number >= part.total and usable[-1].amount < 4 * self._before.amount:
            yield usable[-1]

        def fits(ending: breaks.Ending) -> bool:
            if known[True] < ending.amount < known[False]:
                known[fitting(ending) is not None] = ending.amount
            return ending.amount <= known[True]

        for some in (breaks.likeliest(endings), endings):
            count = breaks.most_that_fit(some[: len(some) - part.holds_back], fits)
            if count == len(some):
                yield from some[-1:]
            elif count and (frame := fitting(some[count - 1])):
                line = _longest_line(frame)
                ranked = breaks.best_first(some, count, self._story.passages, line, part.fullness)
                if some is endings:
                    yield from (*ranked[:_MOST_TRIED], some[count - 1])
                elif ranked[0].kind < breaks.EndingKind.WORD:
                    yield ranked[0]

    def _left(self, ending: breaks.Ending) -> Rest:
        keys = tuple(passage.key for number, passage, _ in self._rest if number >= ending.passage)
        is_whole = ending.offset == self._story.passages[ending.passage].length
        return Rest(keys[1:]) if is_whole else Rest(keys, ending.offset)

    def _fitting(self, ending: breaks.Ending, drop: float = 0.0) -> Frame | None:
        """The card with its text ending there, if that fits."""
        shown = self._fixed | {
            number: (start, passage.length if number < ending.passage else ending.offset)
            for number, passage, start in self._rest
            if number <= ending.passage
        }
        part, face = self._part, self._story.showing(shown)
        self._marked = None
        if not any(self._is_mark(span) for each in paragraphs_in(face) for span in each.spans):
            words, self._is_marking = f"{part.number}/{part.total}", True
            # Without its name, a card that was dropped could not be put back with its set.
            if part.number > 1 and not _has_title(face, part.row.title):
                words = f"{part.name} {words}"

            def mark(text: Element) -> Element:
                self._marked = marked(text, words, drop)
                return self._marked

            face = self._story.showing(shown, mark)
        frame = self._layout.lay(face, *self._size)
        is_over = any(
            text.place in self._places for box in _overfull(frame, face) for text in texts_in(box)
        )
        return None if is_over else frame

    def _with_mark_at_foot(self, ending: breaks.Ending) -> Frame | None:
        frame = self._fitting(ending) if self._is_marking else None
        drop = frame and self._marked and room_below(self._marked, frame, self._layout)
        return self._fitting(ending, drop) if drop else None


def _overfull(frame: Frame, face: Element) -> Iterator[Element]:
    """The boxes that less text might mend."""
    for note, _ in find_all(frame, Note):
        about = note.about
        if type(about) is Overflow and about.way != "wide":
            yield about.element
        elif type(about) is Diagnostic and about.cause == ("spill", about.place):
            yield from (each for each in all_in(face) if each.place == about.place)
    if any(each.box.free for each in all_in(face)):
        yield from (each.element for each in placings(frame) if _runs_off(each, frame))


def _runs_off(placing: Placing, face: Frame) -> bool:
    """What is placed with no height grows past the card's edge, and does not overflow."""
    box = placing.element.box
    if not box.free or box.height or box.lines or (box.y and box.bottom):
        return False
    area, matrix = placing.inner
    bounds, is_centred = matrix.bounds(area), box.anchor == "center"
    is_high, is_low = bounds.top < _EDGE, bounds.bottom > face.height - _EDGE
    return (is_high and bool(is_centred or box.bottom)) or (
        is_low and (is_centred or not box.bottom)
    )


def _keeping_room(art: Element, size: Size) -> Element:
    box = art.box
    if not isinstance(art, Art) or not box.grow or box.min_height or box.height or box.optional:
        return art
    return replace(art, box=replace(box, min_height=size.height * _LEAST_ART), laid=None)


def _has_title(face: Element, title: str) -> bool:
    short = (bare(paragraph.text) for paragraph in paragraphs_in(face))
    return not title or any(title in text and len(text) < len(title) + 30 for text in short)


def _longest_line(frame: Frame) -> int:
    """In characters."""
    lines = Counter[int]()
    for run, matrix in find_all(frame, Text):
        lines[round(matrix.point(run.x, run.y)[1])] += sum([len(part.text) for part in run.parts])
    return max(lines.values(), default=0)
