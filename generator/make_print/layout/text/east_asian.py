"""Sets Chinese and Japanese: parts their words where a line may end, and spreads a line evenly.

A full-width bracket, comma or stop is half ink and half blank. Here it is just its ink, and the
blank is the gap between two words. So the blank goes at a line's edge, and two marks share one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from make_print.layout.text.words import Word, WordPart
from make_print.model.frame import Shape, Text
from make_print.model.shapes.geometry import Rect, ellipse
from make_print.model.writing.font import Glyph, Shaped
from make_print.model.writing.language import han_form
from make_print.model.writing.scripts import (
    CLOSING_MARKS,
    OPENING_MARKS,
    is_east_asian,
    is_unspaced,
    may_break,
    may_spread,
)
from make_print.resources.fonts.open_fonts import open_font

_ICON = "\ufffc"
# In ems: the blank half of a mark, and then an emphasis dot's radius and its height over the line.
_HALF, _DOT, _ABOVE, _BELOW = 0.5, 0.07, 0.97, -0.19


class _Character(NamedTuple):
    part: WordPart
    # Empty for an anchor.
    text: str
    # In points: the blanks that were taken from its sides.
    before: float = 0.0
    after: float = 0.0


def parted(words: list[Word]) -> list[Word]:
    """Each run of Chinese or Japanese as the shortest words that may stand on a line."""
    return [part for word in words for part in _parts_of(word)]


@lru_cache(maxsize=4096)
def _parts_of(word: Word) -> Sequence[Word]:
    shaped = [piece for piece in word.pieces if isinstance(piece.content, Shaped)]
    if not any(is_unspaced(c) for piece in shaped for c in getattr(piece.content, "text", "")):
        return [word]
    # Korean breaks at its spaces, even among Chinese characters.
    if any(piece.style.level % 2 or han_form(piece.style.language) == "ko" for piece in shaped):
        return [word]
    words: list[Word] = []
    pieces: list[WordPart] = []
    last, anchors = None, []
    for each in (_trimmed(one) for piece in word.pieces for one in _characters(piece)):
        if not each.text:
            # It belongs on the line of the words that it marks.
            anchors.append(each.part)
            continue
        if last:
            blank = 0.0 if each.text[0] in CLOSING_MARKS else last.after
            blank = max(blank, 0.0 if last.text[-1] in OPENING_MARKS else each.before)
            is_raised = each.part.style.rise != 0
            if may_break(last.text[0], each.text[0]) and not is_raised:
                words.append(_word(pieces, replace(word, space=None, gap=blank, ends_line=False)))
                pieces = []
            elif blank:
                pieces[-1] = _widened(pieces[-1], blank)
        pieces += [*anchors, each.part]
        last, anchors = each, []
    return [*words, _word(pieces + anchors, word)]


def _word(pieces: list[WordPart], like: Word) -> Word:
    width = sum([piece.width for piece in pieces])
    return replace(like, pieces=tuple(_joined(pieces)), width=width, is_unspaced=True)


@lru_cache(maxsize=8192)
def _characters(piece: WordPart) -> Sequence[_Character]:
    style, shaped, width = piece
    if not isinstance(shaped, Shaped):
        return [_Character(piece, _ICON if width else "")]
    found: list[_Character] = []
    glyphs: list[Glyph] = []
    for glyph in shaped.glyphs:
        glyphs.append(glyph)
        # The last glyph of a cluster carries its text.
        if text := glyph.text:
            flaws = tuple([flaw for flaw in shaped.flaws if flaw.text in text])
            own = Shaped(shaped.font, text, tuple(glyphs), sum([g.advance for g in glyphs]), flaws)
            found.append(_Character(WordPart(style, own, own.width * style.size), text))
            glyphs = []
    return found


def _trimmed(character: _Character) -> _Character:
    style, shaped, _ = character.part
    if not isinstance(shaped, Shaped) or len(shaped.glyphs) > 1:
        return character
    before, after = _blanks(shaped, glyph := shaped.glyphs[0], style.tracking)
    if not (before or after):
        return character
    glyph = glyph._replace(advance=glyph.advance - _HALF, dx=glyph.dx - before)
    shaped = replace(shaped, glyphs=(glyph,), width=glyph.advance)
    part = WordPart(style, shaped, glyph.advance * style.size)
    return _Character(part, character.text, before * style.size, after * style.size)


def _blanks(shaped: Shaped, glyph: Glyph, tracking: float) -> tuple[float, float]:
    """In ems. Taiwan's fonts centre a comma, and others have narrow marks, so the ink decides."""
    opens = glyph.text in OPENING_MARKS
    if not (opens or glyph.text in CLOSING_MARKS) or abs(glyph.advance - tracking - 1) > 0.02:
        return 0.0, 0.0
    opened = open_font(shaped.font)
    ink = opened.shaper.get_glyph_extents(glyph.id)
    if not ink or not glyph.id:
        return 0.0, 0.0
    left, right = ink.x_bearing / opened.units, (ink.x_bearing + ink.width) / opened.units
    if opens:
        return _HALF * (left > _HALF - 0.03), 0.0
    return 0.0, _HALF * (right < _HALF + 0.03)


def _widened(piece: WordPart, room: float) -> WordPart:
    style, content, width = piece
    if isinstance(content, Shaped) and content.glyphs:
        ems, last = room / style.size, content.glyphs[-1]
        glyphs = (*content.glyphs[:-1], last._replace(advance=last.advance + ems))
        content = replace(content, glyphs=glyphs, width=content.width + ems)
    return WordPart(style, content, width + room)


def _joined(pieces: list[WordPart]) -> Iterator[WordPart]:
    """Neighbours of one style and font as one, so that a PDF says they have no space between."""
    for (style, font), group in groupby(pieces, lambda p: (p.style, getattr(p.content, "font", 0))):
        own = [*group]
        parts = [piece.content for piece in own if isinstance(piece.content, Shaped)]
        if font and own[1:] and not style.level % 2:
            text, width = "".join([p.text for p in parts]), sum([p.width for p in parts])
            glyphs = tuple([glyph for part in parts for glyph in part.glyphs])
            flaws = tuple([flaw for part in parts for flaw in part.flaws])
            whole = Shaped(parts[0].font, text, glyphs, width, flaws)
            own = [WordPart(style, whole, width * style.size)]
        yield from own


def spread(words: list[Word], spare: float) -> tuple[list[Word], float]:
    """A line's words joined up again, with `spare` shared out between its characters and its
    spaces. Also gives what is left for the spaces."""
    runs: list[list[_Character]] = [[]]
    endings: list[Word] = []
    for at, word in enumerate(words, 1):
        if word.is_unspaced:
            runs[-1] += [each for piece in word.pieces for each in _characters(piece)]
        else:
            runs[-1] += [_Character(piece, _ICON) for piece in word.pieces]
        if word.space or at == len(words):
            endings.append(word)
            runs.append([])
        elif word.gap:
            runs[-1][-1] = runs[-1][-1]._replace(part=_widened(runs[-1][-1].part, word.gap))
    joints = [set(_joints(run)) if spare > 0 else set() for run in runs]
    count = sum(map(len, joints))
    share = spare / (count + len(endings) - 1) if count else 0.0
    joined = []
    for run, own, like in zip(runs, joints, endings, strict=False):
        pieces = [_widened(e.part, share) if at in own else e.part for at, e in enumerate(run)]
        joined.append(_word(pieces, like))
    return joined, spare - share * count


def _joints(run: list[_Character]) -> Iterator[int]:
    printing = [(at, each) for at, each in enumerate(run) if each.text]
    for (at, one), (_, other) in pairwise(printing):
        if may_spread(one.text[0], other.text[0]) and not other.part.style.rise:
            yield at


def emphasis_dots(text: Text, language: str) -> Iterator[Shape]:
    """Over each character, or in China under it."""
    x, size = text.x, text.size
    y = text.y - size * (_BELOW if han_form(language).startswith("zh") else _ABOVE)
    for part in text.parts:
        opened = open_font(part.font)
        for glyph in part.glyphs:
            if glyph.text[:1].isalnum() and is_east_asian(glyph.text[0]):
                middle = x + size * opened.shaper.get_glyph_h_advance(glyph.id) / opened.units / 2
                yield Shape(ellipse(Rect(middle, y, middle, y).grown(_DOT * size)), text.colour)
            x += glyph.advance * size
        x += text.stretch * (part.text == " ")
