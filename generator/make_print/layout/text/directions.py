"""Works out which way a paragraph reads, and the level of each of its spans."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from make_print.model.element import Span
from make_print.model.lazy_pattern import lazy_pattern
from make_print.model.shapes.reflection import is_arrow, turned_round
from make_print.model.style import TextStyle
from make_print.model.writing.bidi import FSI, LRI, PDI, RLI, first_strong, kind_of, levels_of
from make_print.model.writing.direction import CONTROLS, JOINED, RIGHT_TO_LEFT, is_directed, meeting

# An icon or a badge goes with the words on both sides of it, as punctuation does.
_OBJECT = "\ufffc"
_OPENERS = {"ltr": LRI, "rtl": RLI, "auto": FSI}
_UNPRINTED = dict.fromkeys(map(ord, CONTROLS))
# A typed break or a tab parts lines, and not paragraphs.
_SPACES = str.maketrans(dict.fromkeys("\t\n\r\x0b\x0c\x1c\x1d\x1e\x1f\x85\u2029", " "))
_SIGNS = str.maketrans("+-−", "$$$")
# Hebrew and Arabic leave out most vowels, so each letter counts as this many Latin ones.
_WORTH = 1.5
_WORD = lazy_pattern(r"[^\W\d_]+")


def base_level(spans: list[Span], around: TextStyle, variable: Callable[[str], str]) -> int | None:
    """1 if a paragraph in the style `around` reads from the right, and 0 if from the left.

    None if all of it runs from the left, and so has no need of levels.
    """
    if not around.is_rtl:
        for span in spans:
            if (isolates := span.style.isolates) and "rtl" in isolates[len(around.isolates) :]:
                break
            text = variable(span.variable) if span.variable else span.text
            if not text.isascii() and is_directed(text):
                break
        else:
            return None
    return _base("".join(_marked(spans, around, variable)), around.direction, around.is_rtl)


def with_levels(
    spans: list[Span], base: int, around: TextStyle, variable: Callable[[str], str]
) -> list[Span]:
    """The spans, cut wherever their level changes, and each in a style that says its level."""
    marked = _marked(spans, around, variable)
    whole = "".join(marked)
    levels, script = [*_levels(whole, base), base], _script_of(whole)
    found, at = [], 0
    for span, opening, text in zip(spans, marked[::2], marked[1::2], strict=False):
        at += len(opening)
        if span.icon:
            icon = turned_round(span.icon) if levels[at] % 2 and is_arrow(span.text) else span.icon
            found.append(span._replace(style=_at_level(span.style, levels[at], script), icon=icon))
        else:
            for level, run in groupby(enumerate(text, at), lambda pair: levels[pair[0]]):
                if words := "".join([pair[1] for pair in run]).translate(_UNPRINTED):
                    found.append(Span(words, _at_level(span.style, level, script)))
        at += len(text)
    return _joined(found) if JOINED.search(whole) else found


def with_arrows_turned(spans: list[Span], around: TextStyle) -> list[Span]:
    """The spans as they are, but with their icons as they would print."""
    has_arrow = any(span.icon and is_arrow(span.text) for span in spans)
    if not has_arrow or (base := base_level(spans, around, str)) is None:
        return spans
    icons = (span.icon for span in with_levels(spans, base, around, str) if span.icon)
    return [span._replace(icon=next(icons)) if span.icon else span for span in spans]


def _script_of(text: str) -> str:
    """The first letter of the alphabet, Hebrew or Arabic, that the text is first written in."""
    letter = RIGHT_TO_LEFT.search(text)
    return "" if not letter else "\u0627" if JOINED.match(letter[0]) else "\u05d0"


def _marked(spans: list[Span], around: TextStyle, variable: Callable[[str], str]) -> list[str]:
    """For each span, the isolates that end and begin before it, and then its text."""
    parts: list[str] = []
    within: tuple[str, ...] = ()
    for span in spans:
        text = variable(span.variable) if span.variable else span.text
        own = span.style.isolates[len(around.isolates) :] + ("auto",) * _stands_apart(span, text)
        shared = 0
        while shared < min(len(own), len(within)) and own[shared] == within[shared]:
            shared += 1
        opening = PDI * (len(within) - shared) + "".join([_OPENERS[each] for each in own[shared:]])
        parts += (opening, _OBJECT * bool(span.icon.width) if span.icon else text)
        within = own
    return [*parts, PDI * len(within)]


def _stands_apart(span: Span, text: str) -> bool:
    """Code, a footnote's mark and a quoted heading take no part in the words beside them."""
    is_quoted = bool(span.variable and _WORD.search(text))
    return is_quoted or "code" in span.within or "footnote-mark" in span.within


@lru_cache(maxsize=4096)
def _levels(text: str, base: int) -> list[int]:
    # Each typed line stands alone, as after a <br> in a browser, but an isolate may span several.
    if "\n" in text and not any(opener in text for opener in _OPENERS.values()):
        lines = (_levels(line, base) for line in text.split("\n"))
        return [level for line in lines for level in (*line, base)][:-1]
    # Among icons alone, a sign holds to its figure, as a currency's does.
    return levels_of(text.translate(_SPACES if _WORD.search(text) else _SPACES | _SIGNS), base)


@lru_cache(maxsize=4096)
def _base(text: str, direction: str, is_rtl: bool) -> int:
    kinds = list(map(kind_of, text.translate(_SPACES)))
    first = first_strong(kinds)
    if first is None:
        # A figure that stands alone, like +2 or 1–3, reads as figures do. A list's `1.` does not.
        is_figure = "EN" in kinds and not (_OBJECT in text or _WORD.search(text))
        is_figure = is_figure and text.rstrip()[-1] not in ".):"
        return int(is_rtl and not is_figure)
    is_marked = text[0] in "\u200e\u200f\u061c"
    is_mixed = ("R" in kinds or "AL" in kinds) and "L" in kinds
    if is_marked or direction == "auto" or not is_mixed:
        return first
    return int(is_rtl if direction or is_rtl else _is_mostly_rtl(text))


def _is_mostly_rtl(text: str) -> bool:
    """Whether it is Hebrew with some English in it, and not English with a Hebrew name."""
    words = [(word, kind_of(word[0]) != "L") for word in _WORD.findall(text)]
    own = [word for word, is_rtl in words if is_rtl]
    # What is borrowed is mostly names, so a word with no capital is a sign of an English sentence.
    other = sum(len(word) * (1 + word.islower()) for word, is_rtl in words if not is_rtl)
    if _WORTH * sum(map(len, own)) <= other:
        return False
    lead = text[: text.index(own[0])]
    is_label = ":" in lead or any(map(str.islower, _WORD.findall(lead)))
    return words[0][1] or (len(own) > 2 and not is_label)


@lru_cache(maxsize=4096)
def _at_level(style: TextStyle, level: int, script: str) -> TextStyle:
    return replace(style, level=level, script=script) if level or style.level else style


@lru_cache(maxsize=1024)
def between(style: TextStyle, before: str, after: str) -> TextStyle:
    """For part of an Arabic word, whose ends join these letters."""
    return replace(style, neighbours=(before, after)) if before or after else style


def _joined(spans: list[Span]) -> list[Span]:
    """Where the style changes within an Arabic word, each part is told how the word goes on."""
    texts = [_OBJECT * bool(span.icon.width) if span.icon else span.text for span in spans]
    found: list[Span] = []
    for at, span in enumerate(spans):
        # A vowel mark may have a span of its own, and an anchor has no text.
        earlier, later = "".join(texts[max(at - 3, 0) : at]), "".join(texts[at + 1 : at + 4])
        before, after = meeting(earlier, texts[at])[0], meeting(texts[at], later)[1]
        found += _ends(span, before, after) if before or after else [span]
    return found


def _ends(span: Span, before: str, after: str) -> Iterator[Span]:
    """Only its first and last words go on."""
    parts = [*filter(None, re.split(r"(\s.*\s|\s)", span.text, flags=re.DOTALL))]
    for at, part in enumerate(parts, 1):
        yield Span(part, between(span.style, before * (at == 1), after * (at == len(parts))))
