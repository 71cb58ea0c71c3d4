"""Where a word may be divided, and its two halves."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from make_print.layout.text.directions import between
from make_print.layout.text.syllables import divider_for
from make_print.layout.text.words import Word, WordPart, pieces_of
from make_print.model.diagnostic import Diagnostic
from make_print.model.shapes.geometry import quickly
from make_print.model.style import TextStyle
from make_print.model.writing.direction import JOINED, meeting
from make_print.model.writing.font import Shaped
from make_print.model.writing.language import is_right_to_left, primary
from make_print.resources.fonts.choice import clusters

SOFT_HYPHEN = "\xad"
_LETTERS = re.compile(r"\W*([^\W\d_]{6,})\W*")
_AFTER_ELISION = re.compile(r"\W*(?:\w{1,5}’)?([^\W\d_]{6,})\W*")
_ELIDING = ("fr", "it", "ca")
_NEVER_HYPHENATED = ("ja", "ko", "zh", "yue", "th", "lo", "km", "my", "bo", "vi")
# In characters: more than any real word has.
_OPENING = 128


class Cut(NamedTuple):
    """After `offset` characters. The widths are estimates, since the halves kern anew."""

    offset: int
    head: float
    tail: float


@lru_cache(maxsize=1024)
def _hyphen_width(style: TextStyle) -> float:
    return pieces_of("-", style)[0].width


@lru_cache(maxsize=1024)
def lack_of_patterns(style: TextStyle) -> Diagnostic | None:
    language = style.language
    is_spared = primary(language) in _NEVER_HYPHENATED or is_right_to_left(language)
    if is_spared or not style.hyphenate or primary(language) == "en" or divider_for(language):
        return None
    message = f"there are no hyphenation patterns for `{language}`, so its lines may be loose"
    hint = "type &shy; where a long word may be divided, or set `align: left` in the theme"
    return Diagnostic("note", message, None, hint, message)


@lru_cache(maxsize=50_000)
def cuts(word: Word, names_too: bool = False) -> tuple[Cut, ...]:
    if len(word.pieces) != 1 or not isinstance(shaped := word.pieces[0].content, Shaped):
        return ()
    style, text = word.pieces[0].style, shaped.text
    if style.level and JOINED.search(text):
        return ()
    offsets = [at.end() for at in re.finditer(SOFT_HYPHEN, text)] if SOFT_HYPHEN in text else []
    letters = (_AFTER_ELISION if style.language[:2] in _ELIDING else _LETTERS).fullmatch(text)
    # Names are left whole, except in German, where every noun has a capital.
    divisible = letters and (names_too or letters[1].islower() or style.language.startswith("de"))
    if letters and divisible and style.hyphenate and (places := divider_for(style.language)):
        offsets = [letters.start(1) + at for at in places(letters[1])]
    if not offsets:
        return ()
    ends = accumulate([len(glyph.text) for glyph in shaped.glyphs])
    widths = dict(zip(ends, accumulate([glyph.advance for glyph in shaped.glyphs]), strict=True))
    hyphen = _hyphen_width(style)
    heads = [(at, widths[at] * style.size) for at in offsets if at in widths and at < len(text)]
    return tuple([quickly(Cut, (at, head + hyphen, word.width - head)) for at, head in heads])


@lru_cache(maxsize=10_000)
def divide(word: Word, offset: int) -> tuple[Word, Word]:
    style, shaped, _ = word.pieces[0]
    assert isinstance(shaped, Shaped)
    *body, last = pieces_of(shaped.text[:offset].rstrip(SOFT_HYPHEN) + "-", style)
    assert isinstance(last.content, Shaped)
    # A soft hyphen tells whoever copies the text that the word is whole.
    *letters, hyphen = last.content.glyphs
    soft = hyphen._replace(text=hyphen.text[:-1] + SOFT_HYPHEN)
    head = (*body, last._replace(content=replace(last.content, glyphs=(*letters, soft))))
    return _word(head), _word(pieces_of(shaped.text[offset:], style), word)


def fragments(word: Word, width: float) -> list[Word]:
    """A word too long for any line, in parts that fit: cut after punctuation if it has some."""
    lines: list[Word] = []
    if cuts(word, True):
        style, shaped, _ = word.pieces[0]
        assert isinstance(shaped, Shaped)
        start = 0
        while (opening := _opening(shaped.text, start, style, width)).width > width:
            if not (fitting := [cut for cut in cuts(opening, True) if cut.head <= width - 0.5]):
                break
            lines.append(replace(divide(opening, fitting[-1].offset)[0], ends_line=True))
            start += fitting[-1].offset
        word = _word(pieces_of(shaped.text[start:], style), word) if start else word
    return lines + (_unhyphenated(word, width) if word.width > width else [word])


def _opening(text: str, start: int, style: TextStyle, width: float) -> Word:
    """Enough of the text from `start` to choose where a line ends.

    Shaping all the rest for every line would take time as the square of the word's length.
    """
    length = _OPENING
    while True:
        word = _word(pieces_of(text[start : start + length], style))
        if start + length >= len(text) or word.width > 2 * width + 10 * style.size:
            return word
        length *= 2


def _unhyphenated(word: Word, width: float) -> list[Word]:
    parts: list[WordPart] = []
    for piece in word.pieces:
        if isinstance(piece.content, Shaped):
            for run in filter(None, re.split(r"(?<=[/.?&=_,;])(?=\w)", piece.content.text)):
                whole = pieces_of(run, piece.style)
                if sum(part.width for part in whole) <= width:
                    parts += whole
                else:
                    parts += _letters(run, piece.style)
        else:
            parts.append(piece)
    return [*(_word((part,)) for part in parts[:-1]), _word((parts[-1],), word)]


def _letters(text: str, style: TextStyle) -> Iterator[WordPart]:
    """Arabic ones keep the forms that they have in the word."""
    letters = ["", *clusters(text), ""]
    for before, letter, after in zip(letters, letters[1:], letters[2:], strict=False):
        own = between(style, meeting(before, letter)[0], meeting(letter, after)[1])
        yield from pieces_of(letter, own)


def _word(pieces: tuple[WordPart, ...], ending_like: Word | None = None) -> Word:
    width = sum(piece.width for piece in pieces)
    return replace(ending_like, pieces=pieces, width=width) if ending_like else Word(pieces, width)
